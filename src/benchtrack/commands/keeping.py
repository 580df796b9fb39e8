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
from benchtrack.instruments.interrupts import Interrupts
from benchtrack.instruments.own_files import RESULTS_FOLDER
from benchtrack.report.descriptions import describe
from benchtrack.results.artifact_folder import artifact_folder, artifact_root
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.result_file import ResultFile
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.errors import BenchtrackError, WorkFailed, as_known_error, one_line
from benchtrack.spec.gate import Gate
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.plan import Plan
from benchtrack.spec.secrets import masked, redact
from benchtrack.tracking.baselines import recent_tag
from benchtrack.tracking.placement import Placement
from benchtrack.tracking.recording import Recording
from benchtrack.tracking.store import Store
from benchtrack.workloads.repeating import as_command, as_whole_command

_INTERRUPTED = "interrupted; what was measured is kept"


@dataclass
class Measurement:
    runs: list[RunResult] = field(default_factory=list)
    file: Path | None = None  # None once the store holds everything, and where no file could be written
    is_kept: bool = True  # in its file, and in the store if there is one
    problem: str | None = None
    exit_code: int = 0
    error: BenchtrackError | None = None  # that cut the measuring short
    baseline_tag: str | None = None  # the newest one that these runs could be compared with
    link: str | None = None


def own_folder() -> Path:
    try:
        (folder := Path(RESULTS_FOLDER).absolute()).mkdir(exist_ok=True)
        rules = folder / ".gitignore"
        if not rules.exists() or not rules.stat().st_size:  # a full disk leaves it empty
            rules.write_text("*\n")
    except OSError:
        return Path(tempfile.mkdtemp(prefix="benchtrack-results-"))
    return folder


def state_path(path_of: Callable[[str], Path], made_of: object) -> Path:
    """Returns the path of a resumable state by the hash of what it is made of, in which secrets count as masks.

    The path goes into the store. A state of release 0.2 is named by its secrets too, and is found under that name.
    """
    unmasked = path_of(fingerprint(made_of))
    return unmasked if unmasked.exists() else path_of(fingerprint(masked(made_of)))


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
        self.path = file.path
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

    def save_whole(self, runs: Sequence[RunResult]) -> Path | None:
        """Saves the concluded runs and returns where, which is a temporary folder if their own disk is full."""
        self.file = ResultFile(self.path, runs)
        self.save()
        if not self.failure:
            return self.path
        with contextlib.suppress(OSError):
            spare = Path(tempfile.mkdtemp(prefix="benchtrack-results-"), self.path.name)
            ResultFile(spare, runs).save()
            self.failure += f"; the results are in {spare}"
            return spare
        return None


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


def conclude(runs: Sequence[VariantRun], keeper: Keeper, error: BaseException | None) -> Measurement:
    """Gives the runs their last state and their figures, and saves them. `error` is what cut them short."""
    ended, known = now_ms(), as_known_error(error) if error else None
    for run in runs:
        answered = run.workload.is_answered(run.observed)
        run.observed.state = "interrupted" if error else "finished" if answered else "failed"
        run.observed.error = one_line(known or error) if isinstance(error, Exception) else None
        run.observed.updated_ms = ended
    measurement = Measurement(derive([run.observed for run in runs]))
    measurement.file = keeper.save_whole(measurement.runs)
    if isinstance(error, KeyboardInterrupt):
        measurement.problem = _INTERRUPTED
        measurement.exit_code = getattr(error, "exit_code", 130)
    elif error:
        measurement.problem, measurement.exit_code = one_line(known or error), getattr(error, "exit_code", 3)
        measurement.error = known
    elif all(run.state == "failed" for run in measurement.runs):
        measurement.problem, measurement.exit_code = f"nothing was measured: {measurement.runs[0].cases[0].reason}", 3
    return measurement


def _not_recorded(error: WorkFailed, plan: Plan, measurement: Measurement, keeper: Keeper) -> None:
    upload = next_command(plan, "upload", str(measurement.file))
    remedy = f"Nothing is lost; complete the run with: {upload}" if measurement.file else keeper.failure
    measurement.problem, measurement.exit_code = f"{error}. {remedy}", 3
    measurement.is_kept = False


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
    runs, path = measurement.runs, keeper.path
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
        shutil.rmtree(artifact_root(path), ignore_errors=True)
        for file in {path, measurement.file or path}:
            with contextlib.suppress(OSError):
                file.unlink()
        measurement.file = keeper.failure = None


def finish(measurement: Measurement, keeper: Keeper, stopped_by: BaseException | None, interrupts: Interrupts) -> None:
    """Raises an unexpected error once all is recorded, and reports an unwritten file or a signal that has waited."""
    if stopped_by and not isinstance(stopped_by, KeyboardInterrupt) and not as_known_error(stopped_by):
        raise stopped_by
    if keeper.failure:
        measurement.problem, measurement.exit_code = measurement.problem or keeper.failure, 3
        measurement.is_kept = False
    if interrupts.received:
        measurement.problem = measurement.problem or _INTERRUPTED
        measurement.exit_code = interrupts.received.exit_code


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
        recording = open_recording(store, placement, measurement.runs, keeper.path)
    except WorkFailed as error:
        _not_recorded(error, plan, measurement, keeper)
        return
    if not keeper.failure:
        keeper.save()  # with the ids of its runs
    record(store, recording, plan, gate, measurement, keeper, progress, keeps_files=True)
