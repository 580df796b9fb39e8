"""Benchmark PyTorch models, record the runs in MLflow, and compare them with intervals.

What is public is listed here and in `benchtrack.extend`. It loads on first use, since MLflow's plugin hooks
import this package at every `import mlflow`.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from benchtrack.api import BadInput, BenchtrackError, Comparisons, Results, Tuning, WorkFailed, compare, run, tune
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'benchtrack' has no attribute {name!r}")
        import importlib

        return getattr(importlib.import_module("benchtrack.api"), name)


__version__ = "0.3.0"
__all__ = ["BadInput", "BenchtrackError", "Comparisons", "Results", "Tuning", "WorkFailed", "compare", "run", "tune"]
