"""The generation that benchtrack, the bare script and optimum-benchmark all time, in bfloat16 on the CPU."""

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROMPT_TOKENS, NEW_TOKENS = 128, 32
WARMUP, SAMPLES = 2, 5
