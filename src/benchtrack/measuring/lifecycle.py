"""Every command that measures has this lifecycle: its signals, its bench, its result file and its MLflow runs.

`measure` shows the steps in their order. `tune` takes the same steps with a stop rule of its own.
"""

import contextlib
import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from benchtrack import protocol
from benchtrack.analysis.answer import Answer, analyze
from benchtrack.analysis.figures import summarize, summarize_case
from benchtrack.analysis.settling import IsAnswered
from benchtrack.instruments.environment import user_name
from benchtrack.measuring.destinations import check_plan_destinations
from benchtrack.measuring.interruption import Interruption, run_interruptibly
from benchtrack.measuring.plan_files import with_files
from benchtrack.measuring.result_writer import ResultWriter, own_result_path
from benchtrack.measuring.store_runs import apply_tag, open_recording, tag_versions
from benchtrack.measuring.suggestion import add_suggestion
from benchtrack.report.descriptions import describe
from benchtrack.results.result import CommandGaps, RunResult, TuningRecord
from benchtrack.runner.bench import Bench, StopRule
from benchtrack.runner.profiling import ProfilerRounds
from benchtrack.runner.progress import Progress
from benchtrack.runner.scoring import ScoringRounds
from benchtrack.runner.stop_rules import stop_rule_for
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.spec.plan import Plan, Variant
from benchtrack.system import interrupts
from benchtrack.tracking.baselines import recent_tag
from benchtrack.tracking.failed_starts import FailedStart, record_failed_start
from benchtrack.tracking.heartbeat import beating
from benchtrack.tracking.recording import Recording
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import Placement, find_placement
from benchtrack.workloads.options.command_line import next_command, plan_command, short_variant_command, variant_command
from benchtrack.workloads.options.pinning import command_gaps, pins_of
from benchtrack.workloads.registry import find_workload

_INTERRUPTED = "interrupted; what was measured is kept"


@dataclass
class Measurement:
    """Holds what one invocation has measured, and where that was saved."""

    answer: Answer = field(default_factory=lambda: Answer([]))  # the one comparison of its runs, for every report
    file: Path | None = None  # None once the store holds everything, and where no file could be written
    is_kept: bool = True  # the results are in their file, and in the store if there is one
    problem: str | None = None
    exit_code: int = 0
    error: BenchtrackError | None = None  # the error that cut the measuring short
    baseline_tag: str | None = None  # the newest tag that these runs could be compared with
    link: str | None = None

    @property
    def runs(self) -> Sequence[RunResult]:
        return self.answer.runs

    @property
    def failure(self) -> WorkFailed | None:
        """Returns its problem as the error that ends the command."""
        return WorkFailed(self.problem, self.exit_code) if self.problem else None

    @property
    def was_interrupted(self) -> bool:
        return self.exit_code > interrupts.EXIT_CODE_BASE


class OpenBench(NamedTuple):
    bench: Bench
    plan: Plan  # its variants have their checkouts and MLflow's models


class _Tracking(NamedTuple):
    store: Store
    placement: Placement


class Lifecycle:
    """Takes one invocation from its plan to its runs in the store. `start_measuring` makes it."""

    _writer: ResultWriter  # `resolve` makes it

    def __init__(self, plan: Plan, gate: Gate, bench: Bench, signals: interrupts.Interrupts, entry_point: str) -> None:
        self.plan = plan
        self.bench = bench
        self.workload = find_workload(plan.workload)
        self._interruption: Interruption | None = None
        self._gate = gate
        self._signals = signals
        self._progress = bench.progress
        self._recording: Recording | None = None
        self._heartbeat = contextlib.ExitStack()
        self._opened_runs: dict[str, RunResult] = {}  # the runs with their ids in MLflow, by key
        self._commands: dict[str, tuple[str, CommandGaps]] = {}  # the command that repeats each variant, by key
        self._invocation_command = ""
        bench.preload(self.workload, plan.variants)  # the workers' imports overlap with MLflow's
        self._tracking = self._open_store(entry_point) if plan.track else None
        self._progress.say(f"preparing {plan.name}")

    @property
    def result_path(self) -> Path:
        return self._writer.path

    @property
    def stopped_by(self) -> BaseException | None:
        """Returns the signal or error that has cut `run` short."""
        return self._interruption.cause if self._interruption else None

    def _open_store(self, entry_point: str) -> _Tracking:
        store = Store(self.plan.tracking_uri)
        if bisection := self.plan.bisection:
            return _Tracking(store, Placement(bisection.experiment, enclosing=bisection.run_id))
        return _Tracking(store, find_placement(store, entry_point, self.plan.experiment))

    def resolve(self, variants: Sequence[Variant]) -> list[VariantRun]:
        """Puts these variants of the plan on the bench. Nothing is written yet."""
        plan = self.plan
        runs = self.bench.add_plan(self.workload, replace(plan, variants=tuple(variants)))
        if len(runs) > 1:
            self._invocation_command = plan_command(self.workload, plan, self._gate, [run.observed for run in runs])
        path = Path(plan.output) if plan.output else own_result_path(runs[0].observed)
        self._writer = ResultWriter(path, self._progress, view=lambda run: summarize(self._as_result(run)))
        self.bench.save_to(self._writer)
        return runs

    def record_failed_start(self, error: BaseException) -> None:
        """Leaves a trace in the store, without which a gate would judge the runs before this one and pass."""
        if self._tracking and not self.plan.bisection:
            titles = list(dict.fromkeys(self.workload.title_text(one.settings) for one in self.plan.variants))
            reason = "interrupted" if isinstance(error, KeyboardInterrupt) else str(error)
            failure = FailedStart(user_name(), self.plan.workload, titles, self.bench.clock.epoch_ms(), reason)
            record_failed_start(self._tracking.store, self._tracking.placement.experiment, failure)

    def _as_result(self, observed: RunResult) -> RunResult:
        """Returns a copy of the bench's observations, with all that the bench does not know."""
        plan = self.plan
        if observed.key not in self._commands:
            settings = {**observed.settings, **pins_of(self.workload, observed)}
            command = variant_command(self.workload, settings, plan)
            self._commands[observed.key] = command, command_gaps(self.workload, observed)
        result = copy.copy(observed)
        result.command, result.command_gaps = self._commands[observed.key]
        result.updated_ms = self.bench.clock.epoch_ms()
        result.invocation = replace(
            observed.invocation,
            name=plan.name,
            full_name=plan.full_name,
            command=self._invocation_command,
            gate=self._gate,
        )
        result.sampling = replace(observed.sampling, adaptive=list(plan.adaptive), budget_s=plan.budget)
        result.origin = replace(observed.origin, tag=plan.tag)
        if plan.suite:
            result.origin = replace(result.origin, suite=plan.suite.id, suite_name=plan.suite.name)
        if plan.bisection:
            result.origin = replace(result.origin, bisection=plan.bisection.id)
        if opened := self._opened_runs.get(observed.key):
            result.run_id = opened.run_id
            result.invocation = replace(result.invocation, parent_run_id=opened.invocation.parent_run_id)
            result.origin = replace(result.origin, experiment=opened.origin.experiment)
        return result

    def open_runs(self) -> None:
        """Writes the result file and opens the MLflow runs before the measuring, where the variants are known."""
        self.bench.lock_devices()
        self._signals.hold()
        self._writer.save()  # this comes first, so that an upload can close the runs whenever a kill comes
        if self._tracking:
            results = [self._as_result(run.observed) for run in self.bench.runs]
            self._recording = open_recording(*self._tracking, results, self._writer.path)
            self._opened_runs = {result.key: result for result in results}
            self._writer.save()  # the runs now have their ids
            first = results[0]
            run_id = str(first.run_id if len(results) == 1 else first.invocation.parent_run_id)
            self._heartbeat.enter_context(beating(self._tracking.store, run_id, self.bench.runs[0].sample_lock))

    def close(self) -> None:
        self._heartbeat.close()

    def run(
        self, stop_rule: StopRule, scores: bool = False, profiles: bool = False, suggests_remedies: bool = False
    ) -> None:
        """Measures until the rule is met or something cuts that short. Then a signal waits until all is recorded.

        With `scores`, all variants then answer the user's examples. With `profiles`, those whose settings ask for it
        are profiled. No budget limits either.
        """

        def measure_and_stop() -> None:
            try:
                self.bench.run(stop_rule)
                if scores:
                    self.bench.run(ScoringRounds(self.bench.runs))
                if profiles:
                    self.bench.run(ProfilerRounds(self.bench.runs))
                if suggests_remedies:
                    for run in self.bench.runs:
                        suggest_remedies(run)
            finally:
                self._signals.hold()
                for run in self.bench.runs:
                    run.stop()

        self._interruption = run_interruptibly(self._signals, measure_and_stop)
        self._progress.close()

    def conclude(self, outcomes: Sequence[TuningRecord] = (), command: str | None = None) -> Measurement:
        """Gives the runs their last state, derives their figures and their answer, and saves them.

        `tune` gives the outcome of each variant, and the command that measures the best one again.
        """
        interruption = self._interruption
        error = interruption.message if interruption and not interruption.is_signal else None
        if command is not None:
            self._invocation_command = command
        results = [self._as_result(run.observed) for run in self.bench.runs]
        for result in results:
            if interruption:
                result.state = "interrupted"
            else:
                result.state = "finished" if self.workload.is_answered(result) else "failed"
            result.error = error
            result.updated_ms = results[-1].updated_ms
            result.tuned = outcomes[result.position] if outcomes else None
        measurement = Measurement(analyze(results, self._gate))
        if not (interruption or outcomes or self.plan.bisection):  # a search has its own candidates
            add_suggestion(self.workload, self.plan, measurement.answer)
        measurement.file = self._writer.save_concluded(measurement.runs)
        if interruption:
            measurement.error = interruption.known_error
            measurement.problem = error or _INTERRUPTED
            measurement.exit_code = interruption.exit_code
        elif all(run.state == "failed" for run in measurement.runs):
            measurement.problem = f"nothing was measured: {measurement.runs[0].cases[0].reason}"
            measurement.exit_code = BenchtrackError.exit_code
        self._writer.write_artifacts(self.plan, measurement.answer, [run.charts for run in self.bench.runs])
        return measurement

    def record(self, measurement: Measurement, keeps_files: bool = False) -> None:
        """Completes the runs in the store, and then raises an unexpected error that has cut the measuring short."""
        if self._tracking:
            try:
                self._upload(self._tracking, measurement)
            except WorkFailed as error:
                self._report_lost_store(error, measurement)
            else:
                if not (self.plan.output or keeps_files):
                    self._writer.remove()
                    measurement.file = None
        if self._interruption:
            self._interruption.raise_if_unexpected()
        if self._writer.failure:
            measurement.problem = measurement.problem or self._writer.failure
            measurement.exit_code = BenchtrackError.exit_code
            measurement.is_kept = False
        if self._signals.received:
            measurement.problem = measurement.problem or _INTERRUPTED
            measurement.exit_code = self._signals.received.exit_code

    def discard(self) -> None:
        """Removes what it has written, in place of `conclude` and `record`."""
        if not self.plan.output:  # the user's file may hold an earlier result
            self._writer.remove()

    def _upload(self, tracking: _Tracking, measurement: Measurement) -> None:
        store = tracking.store
        runs = measurement.runs
        first = runs[0]
        if (recording := self._recording) is None:
            recording = open_recording(*tracking, runs, self._writer.path)
            measurement.file = self._writer.save_concluded(runs)  # the runs now have their ids
        recording.complete(measurement.answer, describe(measurement.answer))
        for line in [*apply_tag(store, recording.experiment, runs), *tag_versions(store, measurement.answer)]:
            self._progress.say(line)
        measurement.baseline_tag = recent_tag(store, recording.experiment, self.plan.workload, first.is_prediction)
        measurement.link = store.link(
            recording.experiment, first.run_id if len(runs) == 1 else first.invocation.parent_run_id
        )

    def _report_lost_store(self, error: WorkFailed, measurement: Measurement) -> None:
        remedy = self._writer.failure
        if measurement.file:
            upload = next_command(self.plan, "upload", str(measurement.file))
            remedy = f"Nothing is lost; complete the run with: {upload}"
        measurement.problem = f"{error}. {remedy}"
        measurement.exit_code = BenchtrackError.exit_code
        measurement.is_kept = False


@contextlib.contextmanager
def open_bench(plan: Plan, progress: Progress) -> Iterator[OpenBench]:
    """Opens a bench, and brings the plan's checkouts and MLflow's models onto this machine."""
    # The files are released last, when no worker can be using them.
    with contextlib.ExitStack() as files, Bench(progress, plan.verbose) as bench:
        yield OpenBench(bench, files.enter_context(with_files(plan, progress)))


@contextlib.contextmanager
def start_measuring(plan: Plan, gate: Gate, progress: Progress, entry_point: str) -> Iterator[Lifecycle]:
    """Gives the lifecycle of this plan. `entry_point` is the one of `mlflow run` whose run it may take over."""
    check_plan_destinations(plan)
    with (
        interrupts.caught() as signals,
        contextlib.closing(progress),
        open_bench(plan, progress) as opened,
        contextlib.closing(Lifecycle(opened.plan, gate, opened.bench, signals, entry_point)) as lifecycle,
    ):
        yield lifecycle


def measure(
    plan: Plan,
    progress: Progress,
    gate: Gate = NO_GATE,
    on_resolved: Callable[[list[VariantRun]], None] | None = None,
    is_answered: IsAnswered | None = None,
) -> Measurement:
    """Measures known variants until the gate's metrics are settled, or `is_answered` says so, and records them.

    `on_resolved` gets the variants before anything is measured. A rerun checks, names and identifies its copies there.
    """
    with start_measuring(plan, gate, progress, entry_point=plan.workload) as lifecycle:
        try:
            runs = lifecycle.resolve(lifecycle.plan.variants)
        except (BenchtrackError, KeyboardInterrupt) as error:
            lifecycle.record_failed_start(error)
            raise
        if on_resolved:
            on_resolved(runs)
        lifecycle.open_runs()
        stop_rule = stop_rule_for(lifecycle.bench, plan, gate, is_answered)
        lifecycle.run(stop_rule, scores=True, profiles=True, suggests_remedies=not plan.bisection)
        measurement = lifecycle.conclude()
        lifecycle.record(measurement)
        return measurement


def suggest_remedies(run: VariantRun) -> None:
    """Predicts what would fit in place of a case that does not, with the commands for that."""
    if (name := run.workload.case_to_remedy(summarize(run.observed))) is None:
        return
    case = run.cases[name]
    run.progress.say(f"{run.name}: {name} does not fit; predicting what would")
    try:
        remedies = run.ask_new_worker(protocol.FindRemedies(case.data, summarize_case(run.observed, case).metrics))
    except (StepFailed, BadInput) as failure:
        run.note(f"what would fit could not be predicted: {failure}")
        return
    pins = pins_of(run.workload, run.observed)
    for remedy in remedies:
        remedy.command = short_variant_command(run.workload, run.variant.settings | pins | remedy.changes)
    run.recorder.record_remedies(run.cases[name], remedies)
