"""Runs a suite: measures what is missing, uploads each result as it comes, and judges the whole."""

import contextlib
import math
import shlex
import shutil
import time
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchtrack.analysis.answer import Answer
from benchtrack.commands import compare
from benchtrack.commands.suite import local, slurm
from benchtrack.commands.suite.job import Job
from benchtrack.commands.suite.state import Attempt, State
from benchtrack.commands.suite.suite_file import Suite
from benchtrack.instruments.environment import now_ms, user_name
from benchtrack.measuring.recording import apply_tag, record_file
from benchtrack.report.answer import answer_sections, gate_first
from benchtrack.report.descriptions import describe_sections
from benchtrack.report.section import Choice
from benchtrack.report.suites import suite_section
from benchtrack.results.artifact_folder import artifact_root
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import ResultFile
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed, as_known_error
from benchtrack.spec.gate import Gate
from benchtrack.spec.identity import file_sha256
from benchtrack.system import interrupts
from benchtrack.text.numerals import counted, duration, some_of
from benchtrack.text.table import Section
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.placement import find_placement
from benchtrack.tracking.store import Store
from benchtrack.tracking.suite_run import SuiteRun, close_abandoned


@dataclass
class SuiteResult:
    summary: Section
    answer: Answer | None = None
    lines: list[str] = field(default_factory=list)
    error: BenchtrackError | None = None


class _Uploader:
    """A store that fails does not stop the suite: the files wait, and are tried again at the end."""

    def __init__(self, suite: Suite, options: Mapping[str, Any], store: Store, attempt: Attempt) -> None:
        self.store, self.uploaded = store, set[Job]()
        placement = find_placement(store, "suite", options["experiment"])
        self.parent = SuiteRun(store, placement, attempt.id, suite.name, user_name(), attempt.started_ms)
        self.experiment = self.parent.for_children.experiment
        self.parent.reopen()

    def upload(self, job: Job, runs: Sequence[RunResult]) -> str | None:
        """Returns why the store has not taken the runs, if it has not."""
        try:
            record_file(self.store, self.parent.for_children, runs, job.result_file)
        except BenchtrackError as error:
            return str(error)
        self.uploaded.add(job)
        return None


class SuiteRunner:
    def __init__(self, suite: Suite, options: Mapping[str, Any], progress: Progress) -> None:
        self._suite, self._options, self._progress = suite, options, progress
        self._results: dict[Job, list[RunResult]] = {}
        self._uploader: _Uploader | None = None
        self._baseline = options["baseline"]

    def run(self) -> SuiteResult:
        store = None if self._options["no_track"] else Store(self._options["tracking_uri"])
        with interrupts.caught() as signals, State(self._suite).locked() as state:
            self._check_baseline(store)
            attempt = self._attempt(state, store)
            jobs, stopped = attempt.jobs(self._suite), None
            signals.hold()
            self._uploader = _Uploader(self._suite, self._options, store, attempt) if store else None
            try:
                try:
                    signals.release()
                    self._measure(jobs)
                finally:
                    signals.hold()
            except (KeyboardInterrupt, Exception) as error:
                stopped = as_known_error(error) or error
            result = self._close(attempt, jobs, stopped)
            if isinstance(stopped, Exception) and not isinstance(stopped, BenchtrackError):
                raise stopped
            return result

    def _check_baseline(self, store: Store | None) -> None:
        """Before the night is spent. A suite that is its own baseline has none the first time."""
        if store and self._baseline:
            try:
                find_baselines(Lookup(store, None), self._baseline)
            except BadInput:
                if self._baseline != self._options["tag"]:
                    raise
                self._progress.warn(f"there is no baseline {self._baseline!r} yet; this run becomes it")
                self._baseline = None

    def _attempt(self, state: State, store: Store | None) -> Attempt:
        last = state.last()
        if last and self._options["resume"]:
            if not self._options["slurm"] and slurm.has_active_jobs(last.folder):
                raise BadInput("this suite has Slurm jobs queued; add --slurm to wait for them, or cancel them")
            last.mark_stored(False)
            return last
        if self._options["resume"]:
            self._progress.warn("this suite has not been run from this folder, so it starts at the beginning")
        elif last and not last.is_stored:
            self._progress.say(f"starting afresh; the results of the last run stay in {last.folder}")
            slurm.cancel(last.folder)
            if store:
                close_abandoned(store, last.id)
        return state.begin()

    def _ending(self, jobs: Sequence[Job]) -> Generator[Job, None, None]:
        if self._options["slurm"]:
            return slurm.on_slurm(jobs, self._options, self._progress)
        if self._options["gpu_ids"]:
            return local.one_to_a_gpu(jobs, local.visible_gpus(self._options["gpu_ids"]))
        return local.one_by_one(jobs, self._progress)

    def _collect(self, job: Job) -> None:
        if job.done and (runs := job.runs()):
            self._results[job] = runs
            if self._uploader and (failure := self._uploader.upload(job, runs)):
                self._progress.warn(f"{failure}; the result waits in {job.result_file}")

    def _measure(self, jobs: Sequence[Job]) -> None:
        for job in jobs:
            if job.problem:
                job.reset()
            self._collect(job)
        self._warn_of_changed_code()
        missing, start = [job for job in jobs if job not in self._results], time.monotonic()
        self._progress.say(f"{self._suite.name}: {len(missing)} of {counted(len(jobs), 'benchmark')} to measure")
        with contextlib.closing(self._ending(missing)) as ending:
            for count, job in enumerate(ending, start=1):
                self._collect(job)
                interrupts.raise_if_received()
                left = self._seconds_left(missing, count, time.monotonic() - start)
                outcome = f"failed: {job.problem}" if job.problem else "done"
                estimate = f"; about {duration(left)} left" if left else ""
                self._progress.say(f"[{count} of {len(missing)}] {job.plan.name}: {outcome}{estimate}")

    def _seconds_left(self, missing: Sequence[Job], ended: int, elapsed_s: float) -> float:
        at_once = len(self._options["gpu_ids"] or [0])
        if self._options["slurm"]:
            at_once = 1 + sum(job.result_file.exists() and not job.done and not job.problem for job in missing)
        return elapsed_s / math.ceil(ended / at_once) * (len(missing) - ended) / at_once

    def _warn_of_changed_code(self) -> None:
        sources = {item for runs in self._results.values() for run in runs for item in run.sources.items()}
        if changed := sorted(
            {path for path, sha256 in sources if not Path(path).is_file() or file_sha256(path) != sha256}
        ):
            self._progress.warn(f"{some_of(changed)} changed since the kept results, which are not measured again")

    def _write_output(self, jobs: Sequence[Job], path: Path) -> bool:
        """Writes all that was measured, by an unfinished benchmark too, and returns whether there was anything."""
        runs = [run for job in jobs for run in self._results.get(job) or job.runs()]
        if runs:
            ResultFile(path, runs).save()
        for folder in filter(Path.is_dir, (artifact_root(job.result_file) for job in jobs)):
            shutil.copytree(folder, artifact_root(path), dirs_exist_ok=True)
        return bool(runs)

    def _close(self, attempt: Attempt, jobs: Sequence[Job], stopped: BaseException | None) -> SuiteResult:
        for job in jobs:
            if job not in self._results and job.done and (ended := job.runs()):  # just as the suite was stopped
                self._results[job] = ended
        runs = [run for job in jobs for run in self._results.get(job, ())]
        problems = {
            f"{job.plan.name} (benchmark {number})": job.problem or "the suite stopped before it ended"
            for number, job in enumerate(jobs, start=1)
            if job not in self._results or job.problem
        }
        result = SuiteResult(suite_section(self._suite.name, runs, problems))
        state = "interrupted" if stopped else "finished" if any(run.state == "finished" for run in runs) else "failed"
        again = f"go on with: {shlex.join(['benchtrack', 'suite', self._suite.path, '--resume'])}, and the same options"
        try:
            if self._uploader:
                self._record(
                    self._uploader,
                    result,
                    runs,
                    state,
                    has_gaps=bool(problems),
                    has_error=isinstance(stopped, Exception),
                )
                if not problems:
                    with contextlib.suppress(OSError):  # then its files merely stay
                        attempt.mark_stored(True)
            elif not problems:
                for run in runs:
                    run.tag = self._suite.options.get("tag")
        except compare.NothingToCompare as error:
            result.error = error
        except BenchtrackError as error:
            result.error = WorkFailed(f"{error}. Nothing is lost; {again}", error.exit_code)
        if output := self._options["output"] or (None if self._uploader else attempt.folder / "results.json"):
            try:
                if self._write_output(jobs, Path(output)):
                    result.lines.append(f"results: {output}")
            except OSError as error:
                result.error = result.error or WorkFailed(f"cannot write {output}: {error.strerror}; {again}")
        if stopped and result.error:
            self._progress.warn(str(result.error))
        if isinstance(stopped, KeyboardInterrupt):
            result.error = WorkFailed(f"interrupted; {again}", interrupts.exit_code_of(stopped))
        elif isinstance(stopped, BenchtrackError):
            result.error = WorkFailed(f"{stopped}; {again}", stopped.exit_code)
        elif state == "failed":
            result.error = result.error or WorkFailed("nothing was measured")
        elif problems:
            result.lines.append(f"to measure what failed, {again}")
        return result

    def _record(
        self,
        uploader: _Uploader,
        result: SuiteResult,
        runs: list[RunResult],
        state: str,
        has_gaps: bool,
        has_error: bool,
    ) -> None:
        for job, its_runs in self._results.items():
            if job not in uploader.uploaded and (failure := uploader.upload(job, its_runs)):
                raise WorkFailed(failure)
        if state != "interrupted":
            uploader.parent.drop_superseded(runs)
        baseline = [f"--baseline={self._baseline}"] if self._baseline else []
        command = shlex.join(["benchtrack", "suite", self._suite.path, *baseline])
        uploader.parent.complete(runs, state, now_ms(), describe_sections([result.summary], command), has_error)
        link = uploader.store.link(uploader.experiment, uploader.parent.run_id)
        result.lines.append(f"suite run: {link or uploader.parent.run_id}")
        if state == "interrupted" or not runs:
            return
        if self._baseline:
            result.answer = self._compare(uploader, runs, has_gaps)
        if answer := result.answer:
            judged = gate_first(answer, answer_sections(answer, Choice()))
            uploader.parent.describe(describe_sections([*judged, result.summary], command))
        if tag := self._options["tag"]:
            if has_gaps or (result.answer and result.answer.gate and result.answer.gate.exit_code):
                self._progress.warn(f"the tag {tag!r} was not moved, since a benchmark or the gate failed")
                return
            for run in runs:
                run.tag = tag
            result.lines += apply_tag(uploader.store, uploader.experiment, runs)

    def _compare(self, uploader: _Uploader, runs: list[RunResult], has_gaps: bool) -> Answer | None:
        holders = find_baselines(Lookup(uploader.store, None), self._baseline)
        if {run.info.run_id for group in holders for run in group} & {run.run_id for run in runs}:
            return None  # it was judged and tagged before this resumption
        gate, uri, runs_named = self._suite.gate or Gate(), self._options["tracking_uri"], [uploader.parent.run_id]
        request = compare.CompareRequest(self._baseline, runs_named, gate, tracking_uri=uri, named_by_user=False)
        try:
            answer = compare.find_answer(request, self._progress)
        except compare.NothingToCompare:
            why = f"no variant of this suite has a counterpart in the baseline {self._baseline!r}"
            if self._suite.gate:
                remedy = shlex.join(["benchtrack", "tag", self._baseline, uploader.parent.run_id])
                raise compare.NothingToCompare(f"{why}; to make this run the baseline: {remedy}") from None
            self._progress.warn(why)
            return None
        if answer.gate and has_gaps:
            answer.gate.add_gap("some benchmarks of the suite have no result")
        return answer
