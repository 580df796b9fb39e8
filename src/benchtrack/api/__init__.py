"""The Python interface, which the command line uses too."""

from benchtrack.api.comparing import compare
from benchtrack.api.comparisons import Comparisons
from benchtrack.api.running import Results, run
from benchtrack.api.tuning import Tuning, tune
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed

__all__ = ["BadInput", "BenchtrackError", "Comparisons", "Results", "Tuning", "WorkFailed", "compare", "run", "tune"]
