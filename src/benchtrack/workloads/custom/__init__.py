"""The `custom` workload times any function of the user's."""

from collections.abc import Sequence
from dataclasses import replace

from benchtrack.results.result import ReturnedValue, RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import OUTPUT_COSINE, OUTPUT_ERROR
from benchtrack.spec.options import Given, Option, switch
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import ComparisonCriteria, OutputCheck, WorkerSpec, Workload
from benchtrack.workloads.custom import metrics, output_check
from benchtrack.workloads.custom.doubts import add_doubts, doubts_of
from benchtrack.workloads.options import model_options
from benchtrack.workloads.options.assignments import parse_assignments
from benchtrack.workloads.options.model_options import ModelSettings
from benchtrack.workloads.targets.target import runtime_of, target_title

_CASES = Option(
    "cases",
    "case",
    "Arguments that make cases, written as --set is: 'n=64,512'. The variants meet at each.",
    metavar="KEY=VALUES",
    parse_keys=parse_assignments,
    implied=None,
)
_CHECK_OUTPUT = switch("check_output", "method", "Keep what the function returns, and compare it.", default=True)


class CustomSettings(ModelSettings):
    check_output: bool


class Custom(Workload):
    def variants(self, given: Given) -> Sequence[Settings]:
        if "target" not in given:
            raise BadInput("custom needs --target file.py:build, a function that returns the function to time")
        model_options.check_target_arguments(given)
        for key in Settings(given).keyed("cases"):
            if key == "device":
                raise BadInput("--cases: use --device, so that the clock waits for that device; build() receives it")
            if f"set.{key}" in given:
                raise BadInput(
                    f"{key} is in both --set and --cases; --set makes variants of it, and --cases makes cases"
                )
        return self.product(given)

    def title(self, settings: CustomSettings) -> dict[str, str]:
        return {"target": target_title(settings.target)}

    def worker(self, settings: CustomSettings) -> WorkerSpec:
        return WorkerSpec(self.session, runtime_of(settings.target))

    def add_figures(self, run: RunResult) -> None:
        for case in run.cases:
            for doubt in doubts_of(case):
                run.note(doubt.note if len(run.cases) == 1 else f"{case.name}: {doubt.note}")

    def output_deviation(self, first: ReturnedValue, other: ReturnedValue) -> tuple[float, ...]:
        return output_check.deviation(first, other)

    def check_outputs(self, baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> OutputCheck:
        check = output_check.check_outputs(baseline, candidate, criteria.tolerance)
        add_doubts(check, baseline, candidate)
        return check

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        return False


WORKLOAD = Custom(
    name="custom",
    summary="Time a function of your own.",
    own_options=(
        model_options.target_option("the function to time, or a dict with it under 'run'"),
        *model_options.OF_A_TARGET,
        _CASES,
        replace(_CHECK_OUTPUT, implied=True),
    ),
    own_metrics=metrics.MEASURED,
    session="benchtrack.workloads.custom.session:CustomSession",
    series=metrics.SERIES,
    compared_metrics=(OUTPUT_ERROR, OUTPUT_COSINE),
    target_names_metrics=True,
)
