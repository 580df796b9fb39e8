"""`benchtrack run` and `benchtrack.run`: measures a workload, records it, and judges its variants."""

import io
import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from benchtrack.analysis.answer import Answer, judge
from benchtrack.analysis.figures import with_references
from benchtrack.analysis.gate import apply_limits
from benchtrack.commands.comparisons import Comparisons, nearby, write_report
from benchtrack.measuring.advice import advise_running_again
from benchtrack.measuring.lifecycle import Measurement
from benchtrack.measuring.measure import measure
from benchtrack.measuring.preview import preview
from benchtrack.measuring.reruns import measure_against
from benchtrack.measuring.stderr_progress import StderrProgress
from benchtrack.report.remedies import remedy_sections
from benchtrack.report.runs import run_section
from benchtrack.report.section import Choice
from benchtrack.results.artifact_folder import artifact_root
from benchtrack.results.codec import dump_runs
from benchtrack.results.result import RunResult
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.requests import MeasureRequest, parse_run
from benchtrack.system.interrupts import EXIT_CODE_BASE
from benchtrack.text.table import Section
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.workloads.options.command_line import command_as_typed, next_command
from benchtrack.workloads.registry import find_workload

if TYPE_CHECKING:
    import pandas


class Results:
    """The runs of one invocation. `error` says why they are incomplete, if they are.

    `comparisons` has each variant against its reference, and the gate's exit code. It is None for a lone variant
    without a gate.
    """

    def __init__(self, request: MeasureRequest, measurement: Measurement, preview: Sequence[Section] = ()) -> None:
        self._request = request
        self._measurement = measurement
        self._preview = preview
        self.error = measurement.failure
        self.comparisons: Comparisons | None = None

    @property
    def run_ids(self) -> list[str]:
        """Of the variants, in their order. Empty without tracking."""
        return [run.run_id for run in self._measurement.runs if run.run_id]

    def to_dict(self) -> dict[str, Any]:
        """As in `result.json`."""
        return json.loads(dump_runs(self._measurement.runs))

    def to_dataframe(self) -> "pandas.DataFrame":
        """A row for each variant and case."""
        import pandas

        from benchtrack.report.records import run_records
        from benchtrack.text.safe_text import redact_uris

        return pandas.DataFrame(redact_uris(run_records(self._measurement.runs)))

    def _sections(self) -> Sequence[Section]:
        if not self._has_figures:
            return self._preview
        if self.comparisons:
            return self.comparisons._sections(self._measurement.runs)
        runs = self._measurement.runs
        return [*(run_section(run, Choice(everything=self._request.all)) for run in runs), *remedy_sections(runs)]

    @property
    def _has_figures(self) -> bool:
        return any(case.reached for run in self._measurement.runs for case in run.cases)

    def _ending(self) -> list[str]:
        measurement, places = self._measurement, {}
        if file := measurement.file:
            places["results"] = nearby(file)
            places |= {"artifacts": nearby(artifact_root(file))} if artifact_root(file).exists() else {}
        places |= {"in MLflow": measurement.link} if measurement.link else {}
        places |= {"next": self._next_step()} if measurement.runs and not self.error else {}
        return ["", *(f"{label}: {place}" for label, place in places.items())] if places else []

    def write(self, file: IO[str]) -> None:
        """The tables, and the command to type next; or the comparison in the format that `run` was given."""
        from benchtrack.report.terminal import Terminal

        if self.comparisons and self._request.printed_format != "table":
            self.comparisons.write(file, self._request.printed_format)
        elif self.comparisons and self._has_figures:
            self.comparisons._print(file, self._ending(), self._measurement.runs)
        else:
            Terminal(file).report(self._sections(), self._ending())

    def _next_step(self) -> str:
        plan, measurement, first = self._request.plan, self._measurement, self._measurement.runs[0]
        if not plan.track:
            return shlex.join(["benchtrack", "upload", nearby(Path(str(measurement.file)))])
        if plan.tag:
            return "run your change, then: " + next_command(plan, "compare", "--baseline", plan.tag)
        if first.parent_run_id and len(measurement.runs) > 1:
            return next_command(plan, "compare", first.parent_run_id[:8], "--all")
        if measurement.baseline_tag:
            return next_command(plan, "compare", "--baseline", measurement.baseline_tag)
        return next_command(plan, "tag", "baseline", str(first.run_id)[:8])

    def __repr__(self) -> str:
        self.write(text := io.StringIO())
        return text.getvalue()

    def _repr_html_(self) -> str:
        from benchtrack.report.html import render_sections

        return render_sections(self._sections())


def measurement_of(results: Results) -> Measurement:
    return results._measurement


def tracking_uri_of(results: Results) -> str | None:
    return results._request.plan.tracking_uri


def _judge(request: MeasureRequest, runs: Sequence[RunResult]) -> Comparisons | None:
    """Returns the variants' comparisons and the gate's outcome, or None where there is neither."""
    gate = request.gate
    if pairs := with_references(runs):
        answer = judge(gate, pairs)
        answer.comparisons = advise_running_again(
            answer.comparisons, gate, command_as_typed(find_workload(request.plan.workload), request)
        )
    elif gate.is_set:
        answer = Answer([], gate=apply_limits(gate, runs))
    else:
        return None
    return Comparisons(answer, Choice.of(gate, request.all), gate)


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
    results = Results(request, measurement)
    results.comparisons = _judge(request, measurement.runs)
    if results.comparisons and request.report:
        try:
            write_report(results.comparisons, request.report, request.format)
        except WorkFailed as error:
            results.error = results.error or error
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
