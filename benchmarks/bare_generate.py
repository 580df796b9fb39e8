"""The plainest loop that times SmolLM2's decoding: python bare_generate.py WARMUPS SAMPLES

With no arguments it times one generation for each line of its input.
"""

import sys
import time

import torch
from transformers import AutoModelForCausalLM

MODEL, PROMPT_TOKENS, NEW_TOKENS = "HuggingFaceTB/SmolLM2-135M-Instruct", 128, 32


def main() -> None:
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.bfloat16)
    prompt, starts = torch.randint(1000, 20_000, (1, PROMPT_TOKENS)), []
    model.register_forward_pre_hook(lambda module, inputs: starts.append(time.perf_counter()))
    for _ in range(sum(map(int, sys.argv[1:]))) or sys.stdin:
        starts.clear()
        model.generate(
            prompt, attention_mask=torch.ones_like(prompt), min_new_tokens=NEW_TOKENS, max_new_tokens=NEW_TOKENS
        )
        print((NEW_TOKENS - 1) / (time.perf_counter() - starts[1]), flush=True)


if __name__ == "__main__":
    main()
