"""`benchtrack run` and `benchtrack.run` measure a workload, record it, and judge its variants."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from benchtrack.commands.comparisons import Comparisons, Reported, nearby, write_asked_report
from benchtrack.measuring.advice import advise_running_again
from benchtrack.measuring.lifecycle import Measurement, measure
from benchtrack.measuring.preview import preview
from benchtrack.measuring.reruns import measure_against
from benchtrack.measuring.unstored_runs import UnstoredRuns
from benchtrack.report.answer import answer_report
from benchtrack.report.messages import after_your_change
from benchtrack.report.options import ReportOptions
from benchtrack.report.render import print_report
from benchtrack.results.artifacts import artifact_root
from benchtrack.results.codec import dump_runs
from benchtrack.runner.progress import Progress, StderrProgress
from benchtrack.spec.naming import short_run_id
from benchtrack.spec.plan import Plan
from benchtrack.spec.requests import MeasureRequest, parse_run
from benchtrack.system.interrupts import EXIT_CODE_BASE
from benchtrack.text.document import Fact, Report, Section
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.workloads.options.command_line import command_as_typed, next_command
from benchtrack.workloads.registry import find_workload

if TYPE_CHECKING:
    import pandas


class RunsLocation(NamedTuple):
    """Tells `compare` where the runs of a `Results` are."""

    tracking_uri: str | None
    parent_run_id: str | None
    in_memory: UnstoredRuns


class Results(Reported):
    """Holds the runs of one invocation. `error` says why they are incomplete, if they are.

    `comparisons` has each variant against its reference, and the gate's exit code. It is None for a lone variant
    without a gate.
    """

    def __init__(self, request: MeasureRequest, measurement: Measurement, preview: Sequence[Section] = ()) -> None:
        self._request = request
        self._measurement = measurement
        self._preview = preview
        self._options = ReportOptions.of(request.gate, request.all)
        runs = measurement.runs
        parent_run_id = runs[0].invocation.parent_run_id if runs else None
        in_memory = UnstoredRuns(runs, str(measurement.file), is_own=True)
        self.location = RunsLocation(request.plan.tracking_uri, parent_run_id, in_memory)
        self.error = measurement.failure
        self._answer = Comparisons(measurement.answer, self._options)
        self.comparisons = self._answer if measurement.answer.comparisons or measurement.answer.gate else None

    @property
    def run_ids(self) -> list[str]:
        """Returns the variants' ids in their order, or none without tracking."""
        return [run.run_id for run in self._measurement.runs if run.run_id]

    def to_dict(self) -> dict[str, Any]:
        """Returns what `result.json` holds."""
        return json.loads(dump_runs(self._measurement.runs))

    def to_dataframe(self) -> "pandas.DataFrame":
        """Returns a row for each variant and case."""
        import pandas

        from benchtrack.report.data_formats import run_records

        return pandas.DataFrame(run_records(self._measurement.runs))

    def write(self, file: IO[str]) -> None:
        """Writes the tables and the command to type next, or the report in the format that `run` was given."""
        if self._measurement.runs and self._request.printed_format != "table":
            self._answer.write(file, self._request.printed_format)
        else:
            print_report(self._report(), file)

    def _report(self) -> Report:
        if any(case.reached for run in self._measurement.runs for case in run.cases):
            return answer_report(self._measurement.answer, self._options, self._locations())
        return Report(list(self._preview), self._locations())

    def _locations(self) -> list[Fact]:
        measurement = self._measurement
        locations = []
        if file := measurement.file:
            locations.append(Fact("results", nearby(file)))
            if artifact_root(file).exists():
                locations.append(Fact("artifacts", nearby(artifact_root(file))))
        if measurement.link:
            locations.append(Fact("in MLflow", measurement.link))
        if measurement.runs and not self.error:
            locations.append(Fact("next", _next_step(self._request.plan, measurement)))
        return locations


def _next_step(plan: Plan, measurement: Measurement) -> str:
    first = measurement.runs[0]
    if not plan.track:
        return shlex.join(["benchtrack", "upload", nearby(Path(str(measurement.file)))])
    if plan.tag:
        return after_your_change(next_command(plan, "compare", "--baseline", plan.tag))
    if first.invocation.parent_run_id and len(measurement.runs) > 1:
        return next_command(plan, "compare", short_run_id(first.invocation.parent_run_id), "--all")
    if measurement.baseline_tag:
        return next_command(plan, "compare", "--baseline", measurement.baseline_tag)
    return next_command(plan, "tag", "baseline", short_run_id(first.run_id))


def execute(request: MeasureRequest, progress: Progress) -> Results:
    """Does what was asked. Once the measuring has begun, a failure is in the results and is not raised."""
    plan = request.plan
    with borrowed_mlflow():
        if plan.dry_run:
            return Results(request, Measurement(), preview(plan))
        if request.baseline:
            measurement = measure_against(plan, request.baseline, request.gate, request.trust_stored_code, progress)
        else:
            measurement = measure(plan, progress, request.gate)
    command = command_as_typed(find_workload(plan.workload), request, measurement.runs)
    measurement.answer.comparisons = advise_running_again(measurement.answer.comparisons, request.gate, command)
    results = Results(request, measurement)
    if measurement.runs:
        report_failure = write_asked_report(results._answer, request)
        results.error = results.error or report_failure
    return results


def run(workload: str, *, check: bool = True, quiet: bool = False, **options: object) -> Results:
    """Measures a workload and records it, as `benchtrack run WORKLOAD --name value` does.

    Options have the command line's names, with underscores. A list makes variants or cases, `set` takes a dict,
    and `target` may be a function that a worker can import.
    Inside an active MLflow run the new run is its child. Raises BadInput before measuring, and WorkFailed when the
    work could not be done; with `check=False`, a failure after measuring began is `Results.error` instead.
    A gate that fails raises nothing: see `Results.comparisons`.
    """
    request = parse_run(find_workload(workload), options)
    results = execute(request, StderrProgress(quiet))
    if check and results.error:
        raise KeyboardInterrupt if results.error.exit_code > EXIT_CODE_BASE else results.error
    return results
