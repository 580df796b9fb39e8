"""The steps around any measuring: the result file as it grows, an orderly stop, and the recording."""

import contextlib
import shlex
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchtrack.analysis.figures import derive, summarize_case
from benchtrack.commands.uploading import apply_tag
from benchtrack.instruments.host import now_ms
from benchtrack.report.descriptions import describe
from benchtrack.results.artifact_folder import artifact_folder, artifact_root
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.result_file import ResultFile
from benchtrack.runner.bench import Bench
from benchtrack.runner.interrupts import Interrupts
from benchtrack.runner.progress import Progress
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.errors import BenchtrackError, WorkFailed, one_line
from benchtrack.spec.gate import Gate
from benchtrack.spec.plan import Plan
from benchtrack.spec.secrets import redact
from benchtrack.tracking.baselines import recent_tag
from benchtrack.tracking.placement import Placement
from benchtrack.tracking.recording import Recording
from benchtrack.tracking.store import Store
from benchtrack.workloads.repeating import as_command, as_whole_command


@dataclass
class Measurement:
    runs: list[RunResult] = field(default_factory=list)
    file: Path | None = None  # None once the store holds everything
    problem: str | None = None
    exit_code: int = 0
    error: BenchtrackError | None = None  # that cut the measuring short
    baseline_tag: str | None = None  # the newest one that these runs could be compared with
    link: str | None = None


def own_folder() -> Path:
    try:
        (folder := Path(".benchtrack").absolute()).mkdir(exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
    except OSError:
        return Path(tempfile.mkdtemp(prefix="benchtrack-results-"))
    return folder


def next_command(plan: Plan, *words: str) -> str:
    """For the plan's store. With a masked password it would not work, so such a URI is left to the user."""
    uri = plan.tracking_uri
    if uri and redact(uri) != uri:
        return f"{shlex.join(['benchtrack', *words])}  # with the same --tracking-uri"
    return shlex.join(["benchtrack", *words, *(["--tracking-uri", uri] if uri else [])])


def own_result_path(run: RunResult) -> Path:
    return own_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{run.workload}-{run.invocation[:8]}.json"


class Keeper:
    """Saves as the results come in. A full disk does not stop the measuring, since the store may still work."""

    def __init__(self, file: ResultFile, progress: Progress) -> None:
        self.file, self._progress = file, progress
        self.failure: str | None = None

    def save(self, run: VariantRun | None = None, case: CaseResult | None = None) -> None:
        try:
            if run and case and not self.failure:
                run.observed.updated_ms = now_ms()
                self.file.save_case(run.observed, summarize_case(run.observed, case))
            else:
                self.file.save()
            self.failure = None
        except OSError as error:
            if not self.failure:
                self._progress.warn(f"cannot write {self.file.path}: {error.strerror}")
            self.failure = f"cannot write {self.file.path}: {error.strerror}"


def label(runs: Sequence[VariantRun], plan: Plan, gate: Gate, path: Path) -> None:
    whole_command = as_whole_command(runs[0].workload, plan, gate) if plan.given and len(runs) > 1 else ""
    for run in runs:
        observed = run.observed
        observed.invocation_name, observed.tag = plan.name, plan.tag
        observed.invocation_full_name, observed.invocation_command = plan.full_name, whole_command
        observed.suite, observed.suite_name = plan.suite or (None, None)
        observed.bisection = plan.bisection.id if plan.bisection else None
        observed.command = as_command(run.workload, observed.settings, plan)
        run.context["artifacts"] = str(artifact_folder(path, observed.key))


def run_until_stopped(bench: Bench, procedure: Callable[[], None], interrupts: Interrupts) -> BaseException | None:
    """Gives what cut the measuring short, if anything did. Signals are held again afterwards."""
    try:
        try:
            interrupts.release()
            procedure()
        finally:
            interrupts.hold()
            for run in bench.runs:
                run.stop()
    except BaseException as error:
        return error
    return None


def conclude(
    runs: Sequence[VariantRun], path: Path, error: BaseException | None, are_whole: bool = False
) -> Measurement:
    ended = now_ms()
    for run in runs:
        answered = run.workload.is_answered(run.observed)
        run.observed.state = "interrupted" if error and not are_whole else "finished" if answered else "failed"
        run.observed.updated_ms = ended
    measurement = Measurement(derive([run.observed for run in runs]), path)
    if isinstance(error, KeyboardInterrupt):
        measurement.problem = "interrupted; what was measured is kept"
        measurement.exit_code = getattr(error, "exit_code", 130)
    elif error:
        measurement.problem, measurement.exit_code = one_line(error), getattr(error, "exit_code", 3)
        measurement.error = error if isinstance(error, BenchtrackError) else None
    elif all(run.state == "failed" for run in measurement.runs):
        measurement.problem, measurement.exit_code = f"nothing was measured: {measurement.runs[0].cases[0].reason}", 3
    return measurement


def _not_recorded(error: WorkFailed, plan: Plan, measurement: Measurement, keeper: Keeper) -> None:
    upload = next_command(plan, "upload", str(keeper.file.path))
    remedy = keeper.failure or f"Nothing is lost; complete the run with: {upload}"
    measurement.problem, measurement.exit_code = f"{error}. {remedy}", 3


def record(
    store: Store,
    recording: Recording,
    plan: Plan,
    gate: Gate,
    measurement: Measurement,
    keeper: Keeper,
    progress: Progress,
    keeps_files: bool = False,
) -> None:
    runs, path = measurement.runs, keeper.file.path
    try:
        recording.complete(runs, describe(runs, gate))
        for line in apply_tag(store, recording.experiment, runs):
            progress.say(line)
        is_prediction = runs[0].config.get("predict") is True
        measurement.baseline_tag = recent_tag(store, recording.experiment, plan.workload, is_prediction)
    except WorkFailed as error:
        _not_recorded(error, plan, measurement, keeper)
        return
    measurement.link = store.link(recording.experiment, runs[0].run_id if len(runs) == 1 else runs[0].parent_run_id)
    if not plan.output and not keeps_files:
        measurement.file = None
        shutil.rmtree(artifact_root(path), ignore_errors=True)
        with contextlib.suppress(OSError):
            path.unlink()


def finish(measurement: Measurement, keeper: Keeper, stopped_by: BaseException | None) -> None:
    """Once all is kept and recorded: raises an unexpected error, and reports a file that could not be written."""
    if stopped_by and not isinstance(stopped_by, KeyboardInterrupt | BenchtrackError):
        raise stopped_by
    if keeper.failure and measurement.file:
        measurement.problem, measurement.exit_code = measurement.problem or keeper.failure, 3


def open_recording(store: Store, placement: Placement, runs: Sequence[RunResult], path: Path) -> Recording:
    name = store.experiments().get(placement.experiment)
    for run in runs:
        run.experiment = name
    return Recording(store, runs, path, placement)


def record_at_once(
    store: Store,
    placement: Placement,
    plan: Plan,
    gate: Gate,
    measurement: Measurement,
    keeper: Keeper,
    progress: Progress,
) -> None:
    """For a search, whose variants are known only at its end. Its files stay, since the report names them."""
    try:
        recording = open_recording(store, placement, measurement.runs, keeper.file.path)
    except WorkFailed as error:
        _not_recorded(error, plan, measurement, keeper)
        return
    keeper.save()
    record(store, recording, plan, gate, measurement, keeper, progress, keeps_files=True)
