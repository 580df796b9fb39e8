"""`benchtrack.tune`."""

import time
from typing import IO, TYPE_CHECKING

from benchtrack.api.comparisons import Comparisons, write_report
from benchtrack.api.run_gate import RunGate
from benchtrack.api.running import as_words, nearby
from benchtrack.spec.errors import BadInput, WorkFailed, unknown
from benchtrack.spec.options import find_option, parse_once
from benchtrack.spec.plan import make_plan
from benchtrack.spec.tune_options import SEARCH_OPTIONS, tune_options
from benchtrack.spec.workload import Workload
from benchtrack.workloads.registry import find_workload

if TYPE_CHECKING:
    from benchtrack.commands.tuning import Found


class Tuning(Comparisons):
    """The variants that `tune` tried, against their baseline. `error` says why it ended early, if it did."""

    def __init__(self, found: "Found", shows_all: bool) -> None:
        from benchtrack.report.section import Choice

        measurement, runs = found.measurement, found.measurement.runs
        super().__init__(found.answer, Choice.of(found.gate, shows_all), found.gate)
        self._found, self._format = found, "table"
        self.best: str | None = self._answer.best.run.name if self._answer.best else None
        self.command, self.loading_code = runs[0].invocation_command, found.loading_code
        self.run_id = runs[0].parent_run_id
        self.error = WorkFailed(measurement.problem, measurement.exit_code) if measurement.problem else None

    @property
    def exit_code(self) -> int:
        """1 when no variant is within the limits."""
        return 0 if self.best else 1

    def _ending(self) -> list[str]:
        found, lines = self._found, []
        if self.best:
            lines += ["", "To measure it again:", f"    {self.command}"]
        if self.loading_code:
            lines += ["", "To load it:", *(f"    {line}".rstrip() for line in self.loading_code.splitlines())]
        files = {"picture": found.picture, "results": found.measurement.file}
        places = {label: nearby(file) for label, file in files.items() if file}
        places["in MLflow"] = found.measurement.link or self.run_id or ""
        return [*lines, "", *(f"{label}: {place}" for label, place in places.items() if place)]

    def write(self, file: IO[str], format: str = "table") -> None:
        if format == "table":
            self._print(file, self._ending())
        else:
            super().write(file, format)


def _goal(workload: Workload, named: str | None) -> str:
    if named is None:
        if workload.main_speed is None:
            raise BadInput(f"{workload.name} has no main speed; name a metric with --goal")
        return workload.main_speed.name
    if any(metric.name == named for metric in workload.compared_metrics):
        raise BadInput(f"--goal: {named} is a distance from the baseline, which would always win; give it as a --limit")
    directed = [metric.name for metric in workload.metrics if metric.better]
    if named not in directed and not workload.target_names_metrics:
        raise BadInput(f"--goal: {unknown('metric with a better direction', named, directed)}")
    return named


def tune(workload: str, *, quiet: bool = False, **options: object) -> Tuning:
    """Finds the best variant within the limits, as `benchtrack tune WORKLOAD --name value` does.

    Options are as for `run`. It raises only until a candidate has had a round. After Ctrl-C or a later failure it
    gives the best so far, and `Tuning.error` says so.
    """
    began, declared = time.monotonic(), find_workload(workload)
    own, words, asked_words = {option.name for option in SEARCH_OPTIONS}, {}, {}
    for name, value in options.items():
        option = find_option(tune_options(declared), name)
        if option.name in own:
            asked_words[option.name] = as_words(declared, option, value)
        else:
            words[name] = as_words(declared, option, value)
    named = parse_once(SEARCH_OPTIONS, {"goal": asked_words.pop("goal", ())}).get("goal")
    plan, asked, goal = make_plan(declared, words), RunGate.parse(declared, asked_words), _goal(declared, named)
    plan = asked.with_report(plan)

    from benchtrack.api.progress import StderrProgress
    from benchtrack.commands import tuning
    from benchtrack.commands.fetching import with_consent
    from benchtrack.tracking.mlflow_env import borrowed_mlflow

    with borrowed_mlflow():
        plan = with_consent(plan) if asked.trust_stored_code else plan
        found = Tuning(tuning.tune(plan, asked.gate, goal, began, StderrProgress(quiet, notes_follow=True)), asked.all)
    if asked.report:
        try:
            write_report(found, asked.report, asked.format)
        except WorkFailed as error:
            found.error = found.error or error
    elif asked.format:
        found._format = asked.format
    return found
