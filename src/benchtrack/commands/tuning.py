"""`benchtrack tune`: runs the search, keeps what it has found whatever happens, and records it as one invocation."""

import contextlib
from dataclasses import dataclass, replace
from pathlib import Path

from benchtrack import protocol
from benchtrack.analysis.answer import Answer, judge
from benchtrack.analysis.figures import summarize, with_references
from benchtrack.analysis.race import BASELINE, Race
from benchtrack.analysis.tuning_outcomes import outcomes
from benchtrack.commands import keeping
from benchtrack.commands.artifacts import write_artifacts
from benchtrack.commands.fetching import with_files
from benchtrack.commands.keeping import Keeper, Measurement
from benchtrack.instruments.interrupts import caught
from benchtrack.report.trade_off import draw_trade_off
from benchtrack.results.artifact_folder import invocation_folder
from benchtrack.results.result import RunResult, Tuned
from benchtrack.results.result_file import ResultFile, write_atomically
from benchtrack.runner.bench import Bench
from benchtrack.runner.candidates import Candidates
from benchtrack.runner.progress import Progress
from benchtrack.runner.racing import Racing
from benchtrack.runner.sampling import Pace
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed, one_line
from benchtrack.spec.gate import Gate
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.text.numerals import counted, duration, some_of
from benchtrack.tracking.placement import find_placement
from benchtrack.tracking.store import Store
from benchtrack.workloads.registry import find_workload
from benchtrack.workloads.repeating import as_comparing_command

BUDGET_S = 600
_FIRST_SAMPLES = 4
_ENDING_S, _ENDING_SHARE = 20, 0.1  # of the budget, for the picture and the recording


@dataclass
class Found:
    measurement: Measurement
    gate: Gate  # with the margin and the tolerance; the limits have done their work
    answer: Answer
    loading_code: str | None = None
    picture: Path | None = None


def _for_racing(workload: Workload, plan: Plan) -> Plan:
    """A variant's first round has few samples, since most variants get no second."""
    variants = list(plan.variants)
    if "samples" in plan.adaptive and workload.schedule == "turns" and (workload.samples or 0) > _FIRST_SAMPLES:
        variants = [replace(one, settings=Settings(one.settings, samples=_FIRST_SAMPLES)) for one in variants]
    subject = workload.title_text(variants[0].settings).removesuffix(" none")
    name = next(iter(plan.given.get("label", ())), f"tune {workload.name} {subject}"[:200])
    if len(variants) == 1:
        variants = [replace(variants[0], name="default")]
    return replace(plan, name=name, full_name=name, variants=tuple(variants))


class _Tuning:
    def __init__(self, plan: Plan, gate: Gate, goal: str, bench: Bench, began: float) -> None:
        self._plan, self._bench, self._workload = plan, bench, find_workload(plan.workload)
        self._budget_s = plan.budget or BUDGET_S
        self._race = Race(gate, goal)
        self._variants = {BASELINE: plan.variants[0]}
        (baseline,) = bench.add_plan(self._workload, replace(plan, variants=plan.variants[:1]))
        self.path = Path(plan.output) if plan.output else keeping.own_result_path(baseline.observed)
        self._observed: list[RunResult] = []
        self.keeper = Keeper(ResultFile(self.path, self._observed, summarize), bench.progress)
        self._on_added(baseline, plan.variants[0])
        bench.on_change = self.keeper.save
        bench.pace = Pace.of(plan, self._workload.metrics, replace(gate, metric=[goal]))
        samples = self._workload.samples if "samples" in plan.adaptive else None
        began += bench.waited_s
        times = began, began + self._budget_s - min(_ENDING_S, _ENDING_SHARE * self._budget_s)
        candidates = Candidates(self._workload, plan, baseline.observed)
        self.racing = Racing(bench, self._race, candidates, times, samples, self._on_added)

    def _on_added(self, run: VariantRun, variant: Variant) -> None:
        self._variants[run.observed.position] = variant
        keeping.label([run], replace(self._plan, budget=None), Gate(), self.path)
        run.observed.adaptive, run.observed.stopped = list(self._plan.adaptive), "settled"
        run.observed.watched = [self._race.goal_name]
        self._observed[:] = [one.observed for one in self._bench.runs]

    def keep_first_round(self, stopped_by: BaseException | None) -> Measurement | None:
        """Keeps what a search has measured before it was cut short in its first round, if there is anything."""
        runs = self._bench.runs
        if stopped_by and not isinstance(stopped_by, BadInput) and any(run.observed.measured for run in runs):
            return keeping.conclude(runs, self.keeper, stopped_by)
        if not self._plan.output:  # the user's file may hold an earlier result
            with contextlib.suppress(OSError):
                self.path.unlink()
        return None

    def why_nothing_was_found(self) -> BenchtrackError:
        if self.racing.untried:
            return WorkFailed(f"the budget of {duration(self._budget_s)} ended within the first round; raise --budget")
        return BadInput("there is nothing to choose from; give lists, as in --threads 1,2, or --variant")

    def conclude(self, stopped_by: BaseException | None) -> Found:
        racing, race = self.racing, self._race
        runs = self._bench.runs[: racing.tried]
        if racing.untried:
            cause = "the search was cut short" if stopped_by else "the budget ended"
            count = counted(len(racing.untried), "variant")
            runs[BASELINE].observed.note(f"{cause} before it had tried {count}: {some_of(racing.untried, 6)}")
        found = outcomes(race, racing.summaries(), racing.finalist(), racing.confirmation(), stopped_by is not None)
        if any(run.observed.measured for run in self._bench.runs[racing.tried :]):
            runs = self._bench.runs
            unfinished = Tuned(race.goal.name, race.limits, "open", "the search was cut short in its first round")
            found += [unfinished] * (len(runs) - racing.tried)
        best = next((run for run, tuned in zip(runs, found, strict=True) if tuned.outcome == "best"), None)
        shown = dict.fromkeys((race.reference, best.observed.position if best else race.reference))
        pairs = [(self._variants[position].settings, runs[position].observed.settings) for position in shown]
        command = as_comparing_command(self._workload, replace(self._plan, budget=None), pairs, race.gate)
        for run, tuned in zip(runs, found, strict=True):
            run.observed.tuned, run.observed.invocation_command = tuned, command
        measurement = keeping.conclude(runs, self.keeper, stopped_by)
        gate = Gate(margin=race.gate.margin, tolerance=race.gate.tolerance)
        write_artifacts(self._plan, measurement.runs, [run.charts for run in runs], self.path, self._bench.progress)
        answer = judge(gate, with_references(measurement.runs))
        return self._with_files(Found(measurement, gate, answer), best)

    def _with_files(self, found: Found, best: VariantRun | None) -> Found:
        folder = invocation_folder(self.path, found.measurement.runs)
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
        return found


def tune(plan: Plan, gate: Gate, goal: str, began: float, progress: Progress) -> Found:
    """The budget runs from `began`, by time.monotonic. Raises only while no candidate has had a round."""
    workload = find_workload(plan.workload)
    with (
        caught() as interrupts,
        with_files(_for_racing(workload, plan), progress) as plan,
        contextlib.closing(progress),
        Bench(progress, plan.verbose) as bench,
    ):
        bench.warm_up(workload, plan.variants)
        store = Store(plan.tracking_uri) if plan.track else None
        placement = find_placement(store, "tune", plan.experiment) if store else None
        progress.say(f"preparing {plan.name}")
        tuning = _Tuning(plan, gate, goal, bench, began)
        stopped_by = keeping.run_until_stopped(bench, tuning.racing.run, interrupts)
        progress.close()
        found = tuning.conclude(stopped_by) if tuning.racing.has_result else None
        measurement = found.measurement if found else tuning.keep_first_round(stopped_by)
        if measurement is None:
            raise stopped_by or tuning.why_nothing_was_found()
        if store and placement:
            shown_gate = found.gate if found else Gate()
            keeping.record_at_once(store, placement, plan, shown_gate, measurement, tuning.keeper, progress)
        keeping.finish(measurement, tuning.keeper, stopped_by, interrupts)
        if found:
            return found
        if measurement.file:
            progress.say(f"results: {measurement.file}")
        assert stopped_by is not None
        raise stopped_by
