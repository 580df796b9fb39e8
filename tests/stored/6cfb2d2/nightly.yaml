name: nightly
tag: nightly
defaults: {rounds: 2, samples: 2, warmup: 1, threads: 1, device: cpu, compile: false}
benchmarks:
  - {workload: microbench, shapes: 2x64x64}
  - {workload: microbench, shapes: 2x64x64, dtype: float32, quant: none}
