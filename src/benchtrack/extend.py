"""What a target or a plugin's workload imports. It needs only the standard library."""

from benchtrack.core.errors import BadInput, Unsupported
from benchtrack.core.metric import Metric
from benchtrack.core.options import Option, split_words
from benchtrack.models.training import Training
from benchtrack.workloads.declaration import PEAK_MEMORY, Workload
from benchtrack.workloads.duplex.backend import Backend, Reply, Stages, Unit
from benchtrack.workloads.session import Resolution, Session

__all__ = [
    "PEAK_MEMORY",
    "Backend",
    "BadInput",
    "Metric",
    "Option",
    "Reply",
    "Resolution",
    "Session",
    "Stages",
    "Training",
    "Unit",
    "Unsupported",
    "Workload",
    "split_words",
]
