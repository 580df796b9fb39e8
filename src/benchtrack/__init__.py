"""Benchmark PyTorch models, record the runs in MLflow, and compare them with intervals.

The public names are listed here and in `benchtrack.extend`. They load on first use, since MLflow's plugin hooks
import this package at every `import mlflow`.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from benchtrack.commands.compare import compare
    from benchtrack.commands.comparisons import Comparisons
    from benchtrack.commands.export import Export, export
    from benchtrack.commands.run import Results, run
    from benchtrack.commands.tune import Tuning, tune
    from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed
else:
    _MODULES = {
        "BadInput": "spec.errors",
        "BenchtrackError": "spec.errors",
        "WorkFailed": "spec.errors",
        "Comparisons": "commands.comparisons",
        "compare": "commands.compare",
        "Export": "commands.export",
        "export": "commands.export",
        "Results": "commands.run",
        "run": "commands.run",
        "Tuning": "commands.tune",
        "tune": "commands.tune",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'benchtrack' has no attribute {name!r}")
        import importlib

        return getattr(importlib.import_module(f"benchtrack.{_MODULES[name]}"), name)


__version__ = "0.3.0"
__all__ = [
    "BadInput",
    "BenchtrackError",
    "Comparisons",
    "Export",
    "Results",
    "Tuning",
    "WorkFailed",
    "compare",
    "export",
    "run",
    "tune",
]
