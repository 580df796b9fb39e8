name: waiting
tag: waiting
defaults: {rounds: 2, samples: 2, warmup: 1, threads: 1, device: cpu, compile: false}
benchmarks:
  - {workload: microbench, shapes: 4x64x64}
  - {workload: microbench, shapes: 4x64x64, dtype: float32, quant: none}
