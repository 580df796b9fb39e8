# benchtrack suite examples/nightly.yaml --dry-run
name: nightly
tag: nightly       # this run becomes the baseline, unless the gate fails
baseline: nightly  # after it was compared with the last one
gate:
  margin: 5%
  limits: {peak_memory_mib: 25%}

defaults:
  rounds: 5

benchmarks:
  - workload: inference
    quant: [none, 4bit]  # a list takes turns within one benchmark
    context_lengths: [32, 128]
    matrix:              # a matrix makes separate benchmarks
      model: [HuggingFaceTB/SmolLM2-135M-Instruct, distilbert/distilgpt2]
      dtype: [bfloat16, float32]
    exclude:
      - {model: distilbert/distilgpt2, dtype: bfloat16}

  - workload: custom
    target: bench.py:build
    set: {size: [100, 110]}
