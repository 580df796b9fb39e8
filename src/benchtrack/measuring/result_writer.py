"""Writes a measurement's result file as it grows and its artifacts at the end, and knows where such files lie."""

import contextlib
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import filelock

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.figures import summarize_case
from benchtrack.report import changed
from benchtrack.report.pictures import save_chart
from benchtrack.results.artifacts import artifact_folder, artifact_root, invocation_folder, write_table
from benchtrack.results.chart import Chart
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.result_file import ResultFile
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import WorkFailed, one_line
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.plan import Plan
from benchtrack.spec.secrets import masked
from benchtrack.system.own_files import RESULTS_FOLDER, ignore_in_git
from benchtrack.workloads.registry import workload_of


def own_folder() -> Path:
    """Returns the folder for results that the user has given no place. It is a temporary one if need be."""
    try:
        folder = Path(RESULTS_FOLDER).absolute()
        folder.mkdir(exist_ok=True)
        if not (folder / ".gitignore").exists():
            ignore_in_git(folder)
    except OSError:
        return Path(tempfile.mkdtemp(prefix="benchtrack-results-"))
    return folder


def state_path(path_of: Callable[[str], Path], made_of: object) -> Path:
    """Returns the path of a resumable state by the hash of what it is made of, in which secrets count as masks.

    The path goes into the store. A state of release 0.2 is named by its secrets too, and is found under that name.
    """
    unmasked = path_of(fingerprint(made_of))
    return unmasked if unmasked.exists() else path_of(fingerprint(masked(made_of)))


@contextlib.contextmanager
def locked_state(lock_file: Path, refusal: str) -> Iterator[None]:
    """Keeps other processes from a resumable state. If one has it already, this raises the refusal."""
    try:
        lock = filelock.FileLock(lock_file, mode=0o666).acquire(timeout=0)
    except filelock.Timeout:
        raise WorkFailed(refusal) from None
    with lock:
        yield


def own_result_path(run: RunResult) -> Path:
    return own_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{run.workload}-{run.invocation.id[:8]}.json"


class ResultWriter:
    """Saves the results as they come in. A full disk does not stop the measuring, since the store may still work."""

    def __init__(self, path: Path, progress: Progress, view: Callable[[RunResult], RunResult]) -> None:
        """Makes a writer for that file. `view` gives what is written of a run that is still being measured."""
        self.path = path
        self.failure: str | None = None  # why the newest attempt has failed
        self._progress = progress
        self._view = view
        self._file = ResultFile(path, [])
        self._spare: Path | None = None

    def artifact_folder(self, run: RunResult) -> Path:
        return artifact_folder(self.path, run.key)

    def follow(self, runs: Sequence[RunResult]) -> None:
        """Makes these the runs that are saved."""
        self._file = ResultFile(self.path, runs, self._view)

    def save(self) -> None:
        with self._noting_failure():
            self._file.save()

    def save_case(self, run: RunResult, case: CaseResult) -> None:
        if self.failure:  # the file may lack earlier cases too
            self.save()
            return
        with self._noting_failure():
            self._file.save_case(run, summarize_case(run, case))

    @contextlib.contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            failure = f"cannot write {self.path}: {error.strerror}"
            if not self.failure:
                self._progress.warn(failure)
            self.failure = failure
        else:
            self.failure = None

    def save_concluded(self, runs: Sequence[RunResult]) -> Path | None:
        """Saves the runs as they are and returns where, which is a temporary folder if their own disk is full."""
        self._file = ResultFile(self.path, runs)
        self.save()
        if not self.failure:
            return self.path
        with contextlib.suppress(OSError):
            self._spare = self._spare or Path(tempfile.mkdtemp(prefix="benchtrack-results-"), self.path.name)
            ResultFile(self._spare, runs).save()
            self.failure += f"; the results are in {self._spare}"
            return self._spare
        return None

    def write_artifacts(self, plan: Plan, answer: Answer, workers_charts: Sequence[list[Chart]]) -> None:
        """Draws the charts, and writes the tables and the workload's files. No artifact is worth the measurements."""
        runs = answer.runs
        workload = workload_of(runs[0])
        try:
            for run, charts in zip(runs, workers_charts, strict=True):
                for chart in (*charts, *workload.charts([run])):
                    save_chart(chart, self.artifact_folder(run) / chart.file)
            if len(runs) > 1:
                for chart in workload.charts(runs):
                    save_chart(chart, invocation_folder(self.path, runs) / chart.file)
        except Exception as error:
            self._progress.warn(f"some pictures could not be drawn: {one_line(error)}")
        try:
            self._write_changed_examples(answer)
            for line in workload.export(runs, self.path, plan):
                self._progress.say(line)
        except Exception as error:
            self._progress.warn(f"some artifacts could not be written: {one_line(error)}")

    def _write_changed_examples(self, answer: Answer) -> None:
        """Gives each candidate the table of its own changed examples, and their parent that of all."""
        if (everything := changed.changed_table(answer.comparisons)) is None:
            return
        columns = changed.ChangedExample._fields
        write_table(invocation_folder(self.path, answer.runs), changed.TABLE_NAME, columns, everything)
        for comparison in answer.comparisons:
            if (own := changed.changed_table([comparison])) is not None:
                write_table(self.artifact_folder(comparison.candidate), changed.TABLE_NAME, columns, own)
        if everything:
            self._progress.say(f"the changed examples are in the artifact {changed.TABLE_FILE}, and in an HTML report")

    def remove(self) -> None:
        """Removes all that it has written, which nobody needs any more."""
        shutil.rmtree(artifact_root(self.path), ignore_errors=True)
        for file in filter(None, (self.path, self._spare)):
            with contextlib.suppress(OSError):
                file.unlink()
        self.failure = None
