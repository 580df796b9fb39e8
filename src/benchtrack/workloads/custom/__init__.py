"""The `custom` workload: any function of the user's."""

from benchtrack.core.errors import BadInput
from benchtrack.core.metric import Metric
from benchtrack.workloads import model_options
from benchtrack.workloads.declaration import COMPILE_TIMES, PEAK_MEMORY, Workload
from benchtrack.workloads.hooks import Given, Hooks
from benchtrack.workloads.target import target_title


def _check(given: Given) -> None:
    if "target" not in given:
        raise BadInput("custom needs --target file.py:build, a function that returns the function to time")
    model_options.check_target_arguments(given)


WORKLOAD = Workload(
    name="custom",
    summary="Time a function of your own.",
    own_options=(model_options.target_option("the function to time"), model_options.SET),
    own_metrics=(
        Metric("latency_ms", "speed", headline=True),
        PEAK_MEMORY,
        Metric("calls_per_sample", "state", None),
        Metric("build_s", "setup"),
        *COMPILE_TIMES,
    ),
    session="benchtrack.workloads.custom.session:CustomSession",
    hooks=Hooks(check=_check, title=lambda settings: target_title(settings["target"]), named_in_title=("target",)),
)
