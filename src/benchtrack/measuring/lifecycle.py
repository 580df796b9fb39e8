"""The life of a measurement, for every command: its signals, its files, its bench, its result file and its runs.

`measure.py` shows the steps in their order. `tune` takes the same ones with a procedure of its own.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from benchtrack.analysis.figures import derive
from benchtrack.instruments.environment import now_ms, user_name
from benchtrack.measuring.artifacts import write_artifacts
from benchtrack.measuring.destinations import check_plan_destinations
from benchtrack.measuring.plan_files import with_files
from benchtrack.measuring.recording import apply_tag, open_recording
from benchtrack.measuring.result_writer import ResultWriter, own_result_path
from benchtrack.report.descriptions import describe
from benchtrack.results.artifact_folder import artifact_folder
from benchtrack.results.result import RunResult
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.errors import BenchtrackError, WorkFailed, as_known_error, one_line
from benchtrack.spec.gate import Gate
from benchtrack.spec.plan import Plan
from benchtrack.system import interrupts
from benchtrack.tracking.baselines import recent_tag
from benchtrack.tracking.failed_starts import FailedStart, record_failed_start
from benchtrack.tracking.placement import Placement, find_placement
from benchtrack.tracking.recording import Recording
from benchtrack.tracking.store import Store
from benchtrack.workloads.options.command_line import as_command, next_command
from benchtrack.workloads.registry import find_workload

_INTERRUPTED = "interrupted; what was measured is kept"


@dataclass
class Measurement:
    """What one invocation has measured, and what has become of it."""

    runs: list[RunResult] = field(default_factory=list)
    file: Path | None = None  # None once the store holds everything, and where no file could be written
    is_kept: bool = True  # in its file, and in the store if there is one
    problem: str | None = None
    exit_code: int = 0
    error: BenchtrackError | None = None  # that cut the measuring short
    baseline_tag: str | None = None  # the newest one that these runs could be compared with
    link: str | None = None

    @property
    def failure(self) -> WorkFailed | None:
        """Returns its problem as the error that ends the command."""
        return WorkFailed(self.problem, self.exit_code) if self.problem else None

    @property
    def was_interrupted(self) -> bool:
        return self.exit_code > interrupts.EXIT_CODE_BASE


class Lifecycle:
    """Takes one invocation from its plan to its runs in the store. `start_measuring` makes it."""

    writer: ResultWriter  # from `add_variants` on

    def __init__(self, plan: Plan, bench: Bench, signals: interrupts.Interrupts, entry_point: str) -> None:
        self.plan = plan
        self.bench = bench
        self.workload = find_workload(plan.workload)
        self.stopped_by: BaseException | None = None  # the signal or error that has cut `run` short
        self._signals = signals
        self._progress = bench.progress
        self._recording: Recording | None = None
        bench.warm_up(self.workload, plan.variants)  # the workers' imports overlap with MLflow's
        self._store = Store(plan.tracking_uri) if plan.track else None
        self._placement = self._find_placement(self._store, entry_point) if self._store else None
        self._progress.say(f"preparing {plan.name}")

    def _find_placement(self, store: Store, entry_point: str) -> Placement:
        if bisection := self.plan.bisection:
            return Placement(bisection.experiment, enclosing=bisection.run_id)
        return find_placement(store, entry_point, self.plan.experiment)

    def add_variants(self, plan: Plan) -> list[VariantRun]:
        """Resolves the variants of this plan, which may be a part of the whole. Nothing is written yet."""
        runs = self.bench.add_plan(self.workload, plan)
        path = Path(plan.output) if plan.output else own_result_path(runs[0].observed)
        self.writer = ResultWriter(path, self._progress)
        self.bench.on_change = self.writer.save
        return runs

    def record_failed_start(self, error: BaseException) -> None:
        """Leaves a trace in the store, without which a gate would judge the runs before this one and pass."""
        if self._store and self._placement and not self.plan.bisection:
            titles = list(dict.fromkeys(self.workload.title_text(one.settings) for one in self.plan.variants))
            reason = "interrupted" if isinstance(error, KeyboardInterrupt) else str(error)
            failure = FailedStart(user_name(), self.plan.workload, titles, now_ms(), reason)
            record_failed_start(self._store, self._placement.experiment, failure)

    def enroll(self, run: VariantRun, plan: Plan) -> None:
        """Has a variant of the bench saved from now on, with the names and the command that this plan gives it."""
        observed = run.observed
        observed.invocation_name = plan.name
        observed.invocation_full_name = plan.full_name
        observed.tag = plan.tag
        observed.suite, observed.suite_name = plan.suite or (None, None)
        observed.bisection = plan.bisection.id if plan.bisection else None
        observed.command = as_command(run.workload, observed.settings, plan)
        run.job = replace(run.job, artifacts=str(artifact_folder(self.writer.path, observed.key)))
        self.writer.follow([one.observed for one in self.bench.runs])

    def open_runs(self) -> None:
        """Writes the result file and opens the MLflow runs before the measuring, where the variants are known."""
        self.bench.lock_devices()
        self._signals.hold()
        self.writer.save()  # first, so that an upload can close the runs whenever a kill comes
        if self._store and self._placement:
            observed = [run.observed for run in self.bench.runs]
            self._recording = open_recording(self._store, self._placement, observed, self.writer.path)
            self.writer.save()  # with their ids

    def run(self, procedure: Callable[[], None]) -> None:
        """Runs the procedure until it returns or is cut short. From then on a signal waits until all is recorded."""
        try:
            try:
                self._signals.release()
                procedure()
            finally:
                self._signals.hold()
                for run in self.bench.runs:
                    run.stop()
        except BaseException as error:
            self.stopped_by = error
        self._progress.close()

    def conclude(self, runs: Sequence[VariantRun]) -> Measurement:
        """Gives the runs their last state and their figures, and saves them with their artifacts."""
        known = as_known_error(self.stopped_by) if self.stopped_by else None
        error = one_line(known or self.stopped_by) if isinstance(self.stopped_by, Exception) else None
        ended_ms = now_ms()
        for run in runs:
            if self.stopped_by:
                run.observed.state = "interrupted"
            else:
                run.observed.state = "finished" if run.workload.is_answered(run.observed) else "failed"
            run.observed.error = error
            run.observed.updated_ms = ended_ms
        measurement = Measurement(derive([run.observed for run in runs]), error=known)
        measurement.file = self.writer.save_concluded(measurement.runs)
        if isinstance(self.stopped_by, KeyboardInterrupt):
            measurement.problem = _INTERRUPTED
            measurement.exit_code = interrupts.exit_code_of(self.stopped_by)
        elif error:
            measurement.problem = error
            measurement.exit_code = known.exit_code if known else BenchtrackError.exit_code
        elif all(run.state == "failed" for run in measurement.runs):
            measurement.problem = f"nothing was measured: {measurement.runs[0].cases[0].reason}"
            measurement.exit_code = BenchtrackError.exit_code
        write_artifacts(self.plan, measurement.runs, [run.charts for run in runs], self.writer.path, self._progress)
        return measurement

    def record(self, measurement: Measurement, gate: Gate, keeps_files: bool = False) -> None:
        """Completes the runs in the store, and then raises an unexpected error that has cut the measuring short."""
        if self._store and self._placement:
            try:
                self._upload(self._store, self._placement, measurement, gate)
            except WorkFailed as error:
                self._report_lost_store(error, measurement)
            else:
                if not (self.plan.output or keeps_files):
                    self.writer.remove()
                    measurement.file = None
        if self.stopped_by and not isinstance(self.stopped_by, KeyboardInterrupt) and not measurement.error:
            raise self.stopped_by
        if self.writer.failure:
            measurement.problem = measurement.problem or self.writer.failure
            measurement.exit_code = BenchtrackError.exit_code
            measurement.is_kept = False
        if self._signals.received:
            measurement.problem = measurement.problem or _INTERRUPTED
            measurement.exit_code = self._signals.received.exit_code

    def _upload(self, store: Store, placement: Placement, measurement: Measurement, gate: Gate) -> None:
        runs, first = measurement.runs, measurement.runs[0]
        if (recording := self._recording) is None:
            recording = open_recording(store, placement, runs, self.writer.path)
            measurement.file = self.writer.save_concluded(runs)  # with their ids
        recording.complete(runs, describe(runs, gate))
        for line in apply_tag(store, recording.experiment, runs):
            self._progress.say(line)
        is_prediction = first.config.get("predict") is True
        measurement.baseline_tag = recent_tag(store, recording.experiment, self.plan.workload, is_prediction)
        measurement.link = store.link(recording.experiment, first.run_id if len(runs) == 1 else first.parent_run_id)

    def _report_lost_store(self, error: WorkFailed, measurement: Measurement) -> None:
        remedy = self.writer.failure
        if measurement.file:
            upload = next_command(self.plan, "upload", str(measurement.file))
            remedy = f"Nothing is lost; complete the run with: {upload}"
        measurement.problem = f"{error}. {remedy}"
        measurement.exit_code = BenchtrackError.exit_code
        measurement.is_kept = False


@contextlib.contextmanager
def start_measuring(plan: Plan, progress: Progress, entry_point: str) -> Iterator[Lifecycle]:
    """Gives the lifecycle of this plan. `entry_point` is the one of `mlflow run` whose run it may take over."""
    check_plan_destinations(plan)
    with (
        interrupts.caught() as signals,
        with_files(plan, progress) as plan_with_files,
        contextlib.closing(progress),
        Bench(progress, plan.verbose) as bench,
    ):
        yield Lifecycle(plan_with_files, bench, signals, entry_point)
