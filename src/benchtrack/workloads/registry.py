"""The workloads by name."""

from benchtrack.core.errors import BadInput, unknown
from benchtrack.workloads.custom import CUSTOM
from benchtrack.workloads.declaration import Workload
from benchtrack.workloads.inference import INFERENCE

WORKLOADS = {workload.name: workload for workload in (INFERENCE, CUSTOM)}


def find_workload(name: str) -> Workload:
    if (workload := WORKLOADS.get(name.replace("-", "_"))) is None:
        raise BadInput(unknown("workload", name, WORKLOADS))
    return workload
