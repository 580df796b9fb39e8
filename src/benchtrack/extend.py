"""This module has the names that a target or a plugin imports. It needs only the standard library."""

from benchtrack.engines.engine import Engine
from benchtrack.models.training import Training
from benchtrack.protocol import Resolution, Sample
from benchtrack.results.chart import Chart
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.spec.metric import PEAK_MEMORY, Metric
from benchtrack.spec.options import Option, split_words
from benchtrack.spec.workload import WorkerSpec, Workload
from benchtrack.text.table import Table
from benchtrack.workloads.duplex.backend import Backend, Reply, Stages, Unit
from benchtrack.workloads.session import Session

__all__ = ["Backend", "BadInput", "Reply", "Stages", "Training", "Unit", "Unsupported"]  # for a target
__all__ += ["PEAK_MEMORY", "Metric", "Option", "WorkerSpec", "Workload", "split_words"]  # for a declaration
__all__ += ["Chart", "Resolution", "Sample", "Session", "Table"]  # for a session, and for showing its results
__all__ += ["Engine"]
