"""Measures a plan, keeps the results on disk case by case, and records them."""

import contextlib
import shlex
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchtrack.core.artifact_folder import artifact_folder, artifact_root
from benchtrack.core.errors import BenchtrackError, WorkFailed, one_line
from benchtrack.core.plan import Plan
from benchtrack.core.result import CaseResult, RunResult
from benchtrack.core.result_file import ResultFile
from benchtrack.measure.host import now_ms
from benchtrack.report.markdown import describe
from benchtrack.runner.device_lock import DeviceLocks, is_surely_cpu
from benchtrack.runner.interrupts import Interrupts
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.resolving import python_of, resolve_plan
from benchtrack.runner.rounds import Rounds
from benchtrack.tasks.artifacts import write_artifacts
from benchtrack.tasks.uploading import apply_tag
from benchtrack.tracking.baselines import recent_tag
from benchtrack.tracking.placement import find_placement
from benchtrack.tracking.recording import Recording
from benchtrack.tracking.store import Store
from benchtrack.verdicts.speedups import add_speedups, against_references
from benchtrack.workloads.declaration import Workload
from benchtrack.workloads.registry import find_workload


@dataclass
class Measurement:
    runs: list[RunResult] = field(default_factory=list)
    file: Path | None = None  # None once the store holds everything
    problem: str | None = None
    exit_code: int = 0
    baseline_tag: str | None = None  # the newest one that these runs could be compared with
    link: str | None = None


def own_folder() -> Path:
    try:
        (folder := Path(".benchtrack").absolute()).mkdir(exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
    except OSError:
        return Path(tempfile.mkdtemp(prefix="benchtrack-results-"))
    return folder


def _own_result_path(run: RunResult) -> Path:
    return own_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{run.workload}-{run.invocation[:8]}.json"


class _Keeper:
    """Saves as the results come in. A full disk does not stop the measuring, since the store may still work."""

    def __init__(self, path: Path, runs: Sequence[RunResult], progress: Progress) -> None:
        self.file, self._runs, self._progress = ResultFile(path, runs), runs, progress
        self.failure: str | None = None

    def save(self, run: RunResult | None = None, case: CaseResult | None = None) -> None:
        try:
            if run and case and not self.failure:
                run.updated_ms = now_ms()
                self.file.save_case(run, case)
            else:
                self.file.save()
            self.failure = None
        except OSError as error:
            if not self.failure:
                self._progress.warn(f"cannot write {self.file.path}: {error.strerror}")
            self.failure = f"cannot write {self.file.path}: {error.strerror}"


def measure(
    plan: Plan, progress: Progress, check: Callable[[list[RunResult]], None] = lambda runs: None
) -> Measurement:
    """`check` sees the resolved runs before anything is measured or recorded, and may refuse them."""
    workload = find_workload(plan.workload)
    with (
        Interrupts().caught() as interrupts,
        contextlib.closing(progress),
        DeviceLocks(progress) as locks,
        Launcher(plan.verbose) as launcher,
    ):
        locks.take("cpu" for variant in plan.variants if is_surely_cpu(variant.settings["device"]))
        # The workers' imports overlap with MLflow's.
        for python in {sys.executable, *(python_of(variant.settings) for variant in plan.variants)}:
            launcher.warm_up(python)
        store = Store(plan.tracking_uri) if plan.track else None
        placement = find_placement(store, plan.workload, plan.experiment) if store else None
        progress.say(f"preparing {plan.name}")
        entrants = resolve_plan(workload, plan, launcher, progress)
        runs = [entrant.result for entrant in entrants]
        check(runs)
        locks.take(run.environment.get("gpu_uuid") or run.settings["device"] for run in runs)

        interrupts.hold()
        path = Path(plan.output) if plan.output else _own_result_path(runs[0])
        keeper, measurement, recording = _Keeper(path, runs, progress), Measurement(runs, path), None
        for entrant in entrants:
            entrant.context["artifacts"] = str(artifact_folder(path, entrant.result.key))
        if store and placement:
            name = store.experiments().get(placement.experiment)
            for run in runs:
                run.experiment = name
            recording = Recording(store, runs, path, placement)
        keeper.save()
        stopped_by: BaseException | None = None
        try:
            try:
                interrupts.release()
                Rounds(plan, entrants, launcher, progress, keeper.save).run()
            finally:
                interrupts.hold()
        except BaseException as error:
            stopped_by = error
        progress.close()
        _close(measurement, workload, stopped_by)
        keeper.save()
        write_artifacts(plan, entrants, path, progress)
        if store and recording:
            _record(store, recording, plan, measurement, keeper, progress)
        if stopped_by and not isinstance(stopped_by, KeyboardInterrupt | BenchtrackError):
            raise stopped_by
        if keeper.failure and measurement.file:
            measurement.problem, measurement.exit_code = measurement.problem or keeper.failure, 3
        return measurement


def _close(measurement: Measurement, workload: Workload, error: BaseException | None) -> None:
    runs, ended = measurement.runs, now_ms()
    for run in runs:
        run.state = "interrupted" if error else "finished" if workload.hooks.answered(run) else "failed"
        run.updated_ms = ended
    if isinstance(error, KeyboardInterrupt):
        measurement.problem = "interrupted; what was measured is kept"
        measurement.exit_code = getattr(error, "exit_code", 130)
    elif error:
        measurement.problem, measurement.exit_code = one_line(error), getattr(error, "exit_code", 3)
    elif all(run.state == "failed" for run in runs):
        measurement.problem, measurement.exit_code = f"nothing was measured: {runs[0].cases[0].reason}", 3
    for comparison in against_references(runs):
        add_speedups(comparison)
    for run in runs:
        workload.hooks.conclude(run)


def _record(
    store: Store, recording: Recording, plan: Plan, measurement: Measurement, keeper: _Keeper, progress: Progress
) -> None:
    runs, path = measurement.runs, keeper.file.path
    try:
        recording.complete(describe)
        for line in apply_tag(store, recording.experiment, runs):
            progress.say(line)
        measurement.baseline_tag = recent_tag(store, recording.experiment, plan.workload)
    except WorkFailed as error:
        command = ["benchtrack", "upload", str(path), *(["--tracking-uri", store.uri] if plan.tracking_uri else [])]
        remedy = keeper.failure or f"Nothing is lost; complete the run with: {shlex.join(command)}"
        measurement.problem, measurement.exit_code = f"{error}. {remedy}", 3
        return
    measurement.link = store.link(recording.experiment, runs[0].run_id if len(runs) == 1 else runs[0].parent_run_id)
    if not plan.output:
        measurement.file = None
        shutil.rmtree(artifact_root(path), ignore_errors=True)
        with contextlib.suppress(OSError):
            path.unlink()
