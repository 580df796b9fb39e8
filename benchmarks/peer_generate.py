"""The same generation under optimum-benchmark, in its own environment. Its last line is its decode rate."""

import sys

from case import MODEL, NEW_TOKENS, PROMPT_TOKENS, SAMPLES, WARMUP
from optimum_benchmark import Benchmark, BenchmarkConfig, InferenceConfig, ProcessConfig, PyTorchConfig
from optimum_benchmark.logging_utils import setup_logging

if __name__ == "__main__":
    setup_logging("INFO")
    scenario = InferenceConfig(
        memory=True,
        warmup_runs=WARMUP,
        iterations=SAMPLES,
        duration=0,
        input_shapes={"batch_size": 1, "sequence_length": PROMPT_TOKENS},
        generate_kwargs={"min_new_tokens": NEW_TOKENS, "max_new_tokens": NEW_TOKENS},
    )
    backend = PyTorchConfig(
        model=MODEL, task="text-generation", library="transformers", torch_dtype="bfloat16", device="cpu"
    )
    report = Benchmark.launch(BenchmarkConfig("peer", backend=backend, scenario=scenario, launcher=ProcessConfig()))
    sys.stdout.flush()
    print(report.decode.throughput.value)
