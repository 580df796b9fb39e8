"""Benchmark PyTorch models, record the runs in MLflow, and compare them with intervals."""

__version__ = "0.1.0"
