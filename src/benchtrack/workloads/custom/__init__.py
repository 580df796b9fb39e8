"""The `custom` workload: any function of the user's."""

import os
from collections.abc import Mapping

from benchtrack.core.errors import BadInput
from benchtrack.core.metric import Metric
from benchtrack.core.options import Option, Settings, split_paths
from benchtrack.workloads.custom.assignments import parse_assignments
from benchtrack.workloads.declaration import COMPILE_TIMES, PEAK_MEMORY, Workload
from benchtrack.workloads.target import parse_target


def _check(given: Mapping[str, list[object]]) -> None:
    if "target" not in given:
        raise BadInput("custom needs --target file.py:build, a function that returns the function to time")
    if "set.device" in given:
        raise BadInput("--set: use --device, so that the clock waits for that device; build() receives it")


def _title(settings: Settings) -> str:
    return os.path.basename(settings["target"]).removesuffix(":build")


CUSTOM = Workload(
    name="custom",
    summary="Time a function of your own.",
    own_options=(
        Option(
            "target",
            "variant",
            "file.py:build, where build(**settings) returns the function to time.",
            parse_target,
            metavar="FILE:FUNCTION",
            split=split_paths,
            runs_code=True,
        ),
        Option(
            "set",
            "variant",
            "Arguments of build, typed as in YAML: 'size=100,110;fused=true'.",
            metavar="KEY=VALUES",
            parse_keys=parse_assignments,
        ),
    ),
    own_metrics=(
        Metric("latency_ms", "speed", headline=True),
        PEAK_MEMORY,
        Metric("calls_per_sample", "state", None),
        Metric("build_s", "setup"),
        *COMPILE_TIMES,
    ),
    session="benchtrack.workloads.custom.session:CustomSession",
    title=_title,
    named_in_title=("target",),
    samples=10,
    warmup=2,
    check=_check,
)
