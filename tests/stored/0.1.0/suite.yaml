name: nightly
defaults: {rounds: 2}
benchmarks:
  - workload: custom
    target: bench.py:build
    set: {size: [5, 15]}
