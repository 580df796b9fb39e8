"""Measures a plan, keeps the results on disk case by case, and records them."""

import contextlib
import os
import shlex
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchtrack.compare.comparison import Comparison
from benchtrack.compare.speedups import add_speedups, against_references
from benchtrack.core.errors import BenchtrackError, WorkFailed, one_line
from benchtrack.core.result import CaseResult, RunResult
from benchtrack.core.result_file import ResultFile
from benchtrack.core.spec import Plan
from benchtrack.jobs.uploading import complete
from benchtrack.runner.interrupts import Interrupts
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.resolving import now_ms, python_of, resolve_plan
from benchtrack.runner.rounds import Rounds
from benchtrack.tracking.baselines import recent_tag
from benchtrack.tracking.recording import Recording, adoptable_run
from benchtrack.tracking.store import Store
from benchtrack.workloads.registry import find_workload


@dataclass
class Measurement:
    runs: list[RunResult]
    comparisons: list[Comparison] = field(default_factory=list)
    file: Path | None = None  # None once the store holds everything
    problem: str | None = None
    exit_code: int = 0
    baseline_tag: str | None = None  # the newest one that these runs could be compared with


def _own_result_path(run: RunResult) -> Path:
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{run.workload}-{run.invocation[:8]}.json"
    try:
        (folder := Path(".benchtrack").absolute()).mkdir(exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
    except OSError:
        return Path(tempfile.gettempdir(), f"benchtrack-{name}")
    return folder / name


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


def _open_recording(store: Store, plan: Plan) -> tuple[str, str | None]:
    """The experiment, and the run that `mlflow run` has made, if any."""
    run_id = os.environ.get("MLFLOW_RUN_ID")
    if run_id and (adopted := adoptable_run(store, run_id)):
        return adopted.info.experiment_id, run_id
    return store.experiment_for_new_runs(plan.experiment), None


def measure(
    plan: Plan, progress: Progress, check: Callable[[list[RunResult]], None] = lambda runs: None
) -> Measurement:
    """`check` sees the resolved runs before anything is measured or recorded, and may refuse them."""
    with (
        Interrupts().caught() as interrupts,
        contextlib.closing(progress),
        Launcher(plan.verbose) as launcher,
    ):
        # The workers' imports overlap with MLflow's.
        for python in {sys.executable, *(python_of(variant.settings) for variant in plan.variants)}:
            launcher.warm_up(python)
        store = Store(plan.tracking_uri) if plan.track else None
        experiment, adopted = _open_recording(store, plan) if store else ("", None)
        progress.say(f"preparing {plan.name}")
        entrants = resolve_plan(find_workload(plan.workload), plan, launcher, progress)
        runs = [entrant.result for entrant in entrants]
        check(runs)

        interrupts.hold()
        keeper = _Keeper(Path(plan.output) if plan.output else _own_result_path(runs[0]), runs, progress)
        recording = Recording(store, runs, experiment) if store else None
        if store and recording:
            name = store.experiments().get(experiment)
            for run in runs:
                run.experiment = name
            recording.open(keeper.file.path, adopted)
        keeper.save()
        measurement = Measurement(runs, file=keeper.file.path)
        try:
            try:
                interrupts.release()
                Rounds(plan, entrants, launcher, progress, keeper.save).run()
            finally:
                interrupts.hold()
        except BaseException as error:
            _close(measurement, error)
            if not isinstance(error, KeyboardInterrupt | BenchtrackError):
                raise
        else:
            _close(measurement, None)
        finally:
            progress.close()
            keeper.save()
            if store and recording:
                _record(store, recording, plan, measurement, keeper, progress)
        if keeper.failure and measurement.file:
            measurement.problem, measurement.exit_code = measurement.problem or keeper.failure, 3
        return measurement


def _close(measurement: Measurement, error: BaseException | None) -> None:
    runs, ended = measurement.runs, now_ms()
    for run in runs:
        run.state = "interrupted" if error else "finished" if run.measured else "failed"
        run.updated_ms = ended
    if isinstance(error, KeyboardInterrupt):
        measurement.problem, measurement.exit_code = (
            "interrupted; what was measured is kept",
            getattr(error, "exit_code", 130),
        )
    elif error:
        measurement.problem, measurement.exit_code = one_line(error), getattr(error, "exit_code", 3)
    elif not any(run.measured for run in runs):
        measurement.problem, measurement.exit_code = f"nothing was measured: {runs[0].cases[0].reason}", 3
    measurement.comparisons = against_references(runs)
    for comparison in measurement.comparisons:
        add_speedups(comparison)


def _record(
    store: Store,
    recording: Recording,
    plan: Plan,
    measurement: Measurement,
    keeper: _Keeper,
    progress: Progress,
) -> None:
    try:
        for line in complete(store, recording, measurement.runs):
            progress.say(line)
        measurement.baseline_tag = recent_tag(store, recording.experiment, plan.workload)
    except WorkFailed as error:
        command = [
            "benchtrack",
            "upload",
            str(keeper.file.path),
            *(["--tracking-uri", store.uri] if plan.tracking_uri else []),
        ]
        remedy = keeper.failure or f"Nothing is lost; complete the run with: {shlex.join(command)}"
        measurement.problem, measurement.exit_code = f"{error}. {remedy}", 3
        return
    if not plan.output:
        measurement.file = None
        with contextlib.suppress(OSError):
            keeper.file.path.unlink()
