"""`benchtrack tune` and `benchtrack.tune`: races variants, and keeps the best so far whatever happens."""

import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, NoReturn

from benchtrack import protocol
from benchtrack.analysis.answer import Answer, judge
from benchtrack.analysis.figures import with_references
from benchtrack.analysis.race import BASELINE, Race
from benchtrack.analysis.tuning_outcomes import outcomes
from benchtrack.commands.comparisons import Comparisons, nearby, write_report
from benchtrack.commands.python_arguments import words_of
from benchtrack.measuring.lifecycle import Lifecycle, Measurement, start_measuring
from benchtrack.measuring.plan_files import with_consent
from benchtrack.measuring.stderr_progress import StderrProgress
from benchtrack.report.section import Choice
from benchtrack.report.trade_off import draw_trade_off
from benchtrack.results.artifact_folder import invocation_folder
from benchtrack.results.result import Tuned
from benchtrack.results.result_file import write_atomically
from benchtrack.runner.candidates import Candidates
from benchtrack.runner.progress import Progress
from benchtrack.runner.racing import Racing
from benchtrack.runner.sampling import Pace
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed, one_line
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.requests import MeasureRequest, parse_tune, tune_options
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.text.numerals import counted, duration, some_of
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.workloads.options.command_line import as_comparing_command
from benchtrack.workloads.registry import find_workload

BUDGET_S = 600
_FIRST_SAMPLES = 4
# The picture and the recording get the smaller of these.
_ENDING_S = 20
_ENDING_SHARE_OF_BUDGET = 0.1


@dataclass
class Found:
    measurement: Measurement
    gate: Gate  # with the margin and the tolerance; the limits have done their work
    answer: Answer
    loading_code: str | None = None
    picture: Path | None = None


class Tuning(Comparisons):
    """The variants that `tune` tried, against their baseline. `error` says why it ended early, if it did."""

    def __init__(self, found: Found, shows_all: bool) -> None:
        measurement, runs = found.measurement, found.measurement.runs
        super().__init__(found.answer, Choice.of(found.gate, shows_all), found.gate)
        self._found = found
        self.best: str | None = self._answer.best.run.name if self._answer.best else None
        self.command = runs[0].invocation_command
        self.loading_code = found.loading_code
        self.run_id = runs[0].parent_run_id
        self.error = measurement.failure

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


def _for_racing(workload: Workload, plan: Plan) -> Plan:
    """Returns the plan under its name, with few samples for a first round, since most variants get no second."""
    variants = list(plan.variants)
    if "samples" in plan.adaptive and workload.schedule == "turns" and (workload.samples or 0) > _FIRST_SAMPLES:
        variants = [replace(one, settings=Settings(one.settings, samples=_FIRST_SAMPLES)) for one in variants]
    subject = workload.title_text(variants[0].settings).removesuffix(" none")
    name = next(iter(plan.given.get("label", ())), f"tune {workload.name} {subject}"[:200])
    if len(variants) == 1:
        variants = [replace(variants[0], name="default")]
    return replace(plan, name=name, full_name=name, variants=tuple(variants))


class _Search:
    """One search within its lifecycle. Its budget runs from `began`, by time.monotonic."""

    def __init__(self, lifecycle: Lifecycle, gate: Gate, goal: str, began: float) -> None:
        plan, bench, workload = lifecycle.plan, lifecycle.bench, lifecycle.workload
        self._lifecycle = lifecycle
        self._bench = bench
        self._plan_to_repeat = replace(plan, budget=None)  # a repeated variant has the budget of `run`
        self._budget_s = plan.budget or BUDGET_S
        self._race = Race(gate, goal)
        self._variants: dict[int, Variant] = {}  # by position
        (baseline,) = lifecycle.add_variants(replace(plan, variants=plan.variants[:1]))
        self._on_added(baseline, plan.variants[0])
        bench.pace = Pace.of(plan, workload.metrics, replace(gate, metric=[goal]))
        samples = workload.samples if "samples" in plan.adaptive else None
        began += bench.waited_s
        end = began + self._budget_s - min(_ENDING_S, _ENDING_SHARE_OF_BUDGET * self._budget_s)
        candidates = Candidates(workload, plan, baseline.observed)
        self._racing = Racing(bench, self._race, candidates, (began, end), samples, self._on_added)

    def _on_added(self, run: VariantRun, variant: Variant) -> None:
        self._variants[run.observed.position] = variant
        self._lifecycle.enroll(run, self._plan_to_repeat)
        run.observed.adaptive = list(self._plan_to_repeat.adaptive)
        run.observed.stopped = "settled"
        run.observed.watched = [self._race.goal_name]

    def run(self) -> Found:
        """Races the candidates and records them. Raises only while no candidate has had a whole round."""
        self._lifecycle.run(self._racing.run)
        if not self._racing.has_result:
            self._give_up()
        runs, best = self._decide()
        measurement = self._lifecycle.conclude(runs)
        gate = Gate(margin=self._race.gate.margin, tolerance=self._race.gate.tolerance)
        found = Found(measurement, gate, judge(gate, with_references(measurement.runs)))
        self._add_files(found, best)
        self._lifecycle.record(measurement, gate, keeps_files=True)  # the report names them
        return found

    def _give_up(self) -> NoReturn:
        """Raises why the first round has not ended, and keeps what a signal or a crash has cut short."""
        lifecycle, stopped_by = self._lifecycle, self._lifecycle.stopped_by
        if (
            stopped_by
            and not isinstance(stopped_by, BadInput)
            and any(run.observed.measured for run in self._bench.runs)
        ):
            measurement = lifecycle.conclude(self._bench.runs)
            lifecycle.record(measurement, NO_GATE, keeps_files=True)
            if measurement.file:
                self._bench.progress.say(f"results: {measurement.file}")
        elif not lifecycle.plan.output:  # the user's file may hold an earlier result
            lifecycle.writer.remove()
        if stopped_by:
            raise stopped_by
        if self._racing.untried:
            raise WorkFailed(f"the budget of {duration(self._budget_s)} ended within the first round; raise --budget")
        raise BadInput("there is nothing to choose from; give lists, as in --threads 1,2, or --variant")

    def _decide(self) -> tuple[list[VariantRun], VariantRun | None]:
        """Gives each variant its outcome. Returns those that are recorded, and the best."""
        racing, race = self._racing, self._race
        was_cut_short = self._lifecycle.stopped_by is not None
        runs, in_first_round = self._bench.runs[: racing.tried], self._bench.runs[racing.tried :]
        if racing.untried:
            cause = "the search was cut short" if was_cut_short else "the budget ended"
            count = counted(len(racing.untried), "variant")
            runs[BASELINE].observed.note(f"{cause} before it had tried {count}: {some_of(racing.untried, 6)}")
        found = outcomes(race, racing.summaries(), racing.finalist(), racing.confirmation(), was_cut_short)
        if any(run.observed.measured for run in in_first_round):
            runs += in_first_round
            unfinished = Tuned(race.goal.name, race.limits, "open", "the search was cut short in its first round")
            found += [unfinished] * len(in_first_round)
        best = next((run for run, tuned in zip(runs, found, strict=True) if tuned.outcome == "best"), None)
        shown = dict.fromkeys((race.reference, best.observed.position if best else race.reference))
        pairs = [(self._variants[position].settings, runs[position].observed.settings) for position in shown]
        command = as_comparing_command(self._lifecycle.workload, self._plan_to_repeat, pairs, race.gate)
        for run, tuned in zip(runs, found, strict=True):
            run.observed.tuned = tuned
            run.observed.invocation_command = command
        return runs, best

    def _add_files(self, found: Found, best: VariantRun | None) -> None:
        folder = invocation_folder(self._lifecycle.writer.path, found.measurement.runs)
        try:
            if best and (code := best.ask_afterwards(protocol.WriteLoadingCode())):
                found.loading_code = code
                write_atomically(folder / "load_best.py", code)
            (ranking,) = found.answer.rankings
            found.picture = draw_trade_off(ranking, folder / "trade-off.png")
            if best and not found.picture:
                self._bench.progress.say("there is no picture, since no two variants have a quality or memory figure")
        except (OSError, StepFailed, BenchtrackError) as error:
            self._bench.progress.warn(f"some artifacts could not be written: {one_line(error)}")


def execute(request: MeasureRequest, progress: Progress) -> Tuning:
    """Does what was asked. Once a candidate has had a round, a failure is in the result and is not raised."""
    assert request.goal is not None
    began = time.monotonic()
    plan = with_consent(request.plan) if request.trust_stored_code else request.plan
    plan = _for_racing(find_workload(plan.workload), plan)
    with borrowed_mlflow(), start_measuring(plan, progress, entry_point="tune") as lifecycle:
        found = _Search(lifecycle, request.gate, request.goal, began).run()
    tuning = Tuning(found, request.all)
    if request.report:
        try:
            write_report(tuning, request.report, request.format)
        except WorkFailed as error:
            tuning.error = tuning.error or error
    return tuning


def tune(workload: str, *, quiet: bool = False, **options: object) -> Tuning:
    """Finds the best variant within the limits, as `benchtrack tune WORKLOAD --name value` does.

    Options are as for `run`. It raises only until a candidate has had a round. After Ctrl-C or a later failure it
    gives the best so far, and `Tuning.error` says so.
    """
    declared = find_workload(workload)
    request = parse_tune(declared, words_of(declared, tune_options(declared), options))
    return execute(request, StderrProgress(quiet, notes_follow=True))
