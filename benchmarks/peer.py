"""The case of `speed.py` in optimum-benchmark, with latency and memory. It runs in the peer's own environment."""

from optimum_benchmark import Benchmark, BenchmarkConfig, InferenceConfig, ProcessConfig, PyTorchConfig

if __name__ == "__main__":
    scenario = InferenceConfig(
        latency=True,
        memory=True,
        warmup_runs=2,
        iterations=5,
        duration=0,
        input_shapes={"batch_size": 1, "sequence_length": 128},
        generate_kwargs={"min_new_tokens": 32, "max_new_tokens": 32},
    )
    backend = PyTorchConfig(
        model="HuggingFaceTB/SmolLM2-135M-Instruct",
        device="cpu",
        torch_dtype="bfloat16",
        task="text-generation",
        library="transformers",
    )
    report = Benchmark.launch(BenchmarkConfig("peer", backend=backend, scenario=scenario, launcher=ProcessConfig()))
    print(report.decode.throughput.value)
