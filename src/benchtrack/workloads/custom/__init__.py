"""The `custom` workload: any function of the user's."""

from collections.abc import Sequence

from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import COMPILE_TIMES, PEAK_MEMORY, Metric
from benchtrack.spec.options import Given
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import WorkerSpec, Workload
from benchtrack.workloads import model_options
from benchtrack.workloads.model_options import ModelSettings
from benchtrack.workloads.target import runtime_of, target_title


class Custom(Workload):
    def variants(self, given: Given) -> Sequence[Settings]:
        if "target" not in given:
            raise BadInput("custom needs --target file.py:build, a function that returns the function to time")
        model_options.check_target_arguments(given)
        return self.product(given)

    def title(self, settings: ModelSettings) -> dict[str, str]:
        return {"target": target_title(settings.target)}

    def worker(self, settings: ModelSettings) -> WorkerSpec:
        return WorkerSpec(self.session, runtime_of(settings.target))


WORKLOAD = Custom(
    name="custom",
    summary="Time a function of your own.",
    own_options=(model_options.target_option("the function to time"), model_options.SET),
    own_metrics=(
        Metric("latency_ms", "speed", headline=True, unit="ms"),
        PEAK_MEMORY,
        Metric("calls_per_sample", "state", None),
        Metric("build_s", "setup", unit="s"),
        *COMPILE_TIMES,
    ),
    session="benchtrack.workloads.custom.session:CustomSession",
)
