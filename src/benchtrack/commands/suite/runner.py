"""Runs a suite: measures what is missing, uploads each result as it comes, and judges the whole."""

import contextlib
import math
import shlex
import shutil
import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.reasons import Reason, ReasonKind
from benchtrack.commands import compare
from benchtrack.commands.suite import slurm
from benchtrack.commands.suite.jobs import SuiteJob, run_one_by_one, run_one_per_gpu, visible_gpus
from benchtrack.commands.suite.options import SuiteOptions, flags_to_repeat
from benchtrack.commands.suite.state import Attempt, State
from benchtrack.commands.suite.suite_file import Suite
from benchtrack.instruments.environment import now_ms, user_name
from benchtrack.measuring.interruption import Interruption, run_interruptibly
from benchtrack.measuring.store_runs import apply_tag, record_file
from benchtrack.report.answer import answer_report
from benchtrack.report.descriptions import suite_description
from benchtrack.report.options import ReportOptions
from benchtrack.report.runs import suite_section
from benchtrack.results.artifacts import artifact_root
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import ResultFile
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed
from benchtrack.spec.gate import NO_GATE
from benchtrack.system import interrupts
from benchtrack.text.document import Fact, Report, Section
from benchtrack.text.numerals import counted, duration, some_of
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.candidates import changed_sources
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.parent_run import ParentRun, close_abandoned
from benchtrack.tracking.recording import overall_state
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import Contents, find_placement


@dataclass
class SuiteResult:
    runs: list[RunResult]  # the runs of the benchmarks that have ended
    problems: dict[str, str]  # why a benchmark has no result or a failed one, by its name
    summary: Section
    interruption: Interruption | None
    answer: Answer | None = None  # the comparison with the baseline
    locations: list[Fact] = field(default_factory=list)
    error: BenchtrackError | None = None

    @property
    def state(self) -> str:
        if self.interruption:
            return "interrupted"
        return overall_state(self.runs) if self.runs else "failed"

    @property
    def exit_code(self) -> int:
        """Returns the gate's exit code. An `error` has one of its own."""
        return self.answer.exit_code if self.answer else 0

    def comparison_sections(self) -> list[Section]:
        if self.answer is None:
            return []
        return answer_report(self.answer, ReportOptions(self.answer.asked.named_metrics)).sections

    def report(self) -> Report:
        return Report([self.summary, *self.comparison_sections()], self.locations)


class _Uploader:
    """Uploads results below the suite's run. If the store fails, the files wait, and are tried again at the end."""

    def __init__(self, store: Store, experiment: str | None, attempt: Attempt, name: str) -> None:
        self.store = store
        placement = find_placement(store, "suite", experiment)
        self.parent = ParentRun(store, placement, attempt.id, "suite", name, user_name(), attempt.started_ms)
        self.parent.reopen()
        self._uploaded: set[SuiteJob] = set()
        self.notes: list[str] = []  # about registered versions that could not be tagged

    def upload_once(self, job: SuiteJob, runs: Sequence[RunResult]) -> str | None:
        """Returns why the store has not taken the runs, if it has not."""
        if job in self._uploaded:
            return None
        try:
            self.notes += record_file(self.store, self.parent.for_children, runs, job.result_file)
        except BenchtrackError as error:
            return str(error)
        self._uploaded.add(job)
        return None


class SuiteRunner:
    def __init__(self, suite: Suite, options: SuiteOptions, progress: Progress) -> None:
        self._suite = suite
        self._options = options
        self._progress = progress
        self._baseline = options.baseline
        self._results: dict[SuiteJob, list[RunResult]] = {}
        self._uploader: _Uploader | None = None

    def run(self) -> SuiteResult:
        """Runs the suite. Once the measuring has begun, an expected failure is in the result and is not raised."""
        if self._options.slurm:
            slurm.require_slurm()
        store = None if self._options.no_track else Store(self._options.tracking_uri)
        with interrupts.caught() as signals, State(self._suite).locked() as state:
            if store:
                self._check_baseline(store)
            attempt = self._resume_or_begin(state, store)
            jobs = attempt.jobs(self._suite)
            signals.hold()
            if store:
                self._uploader = _Uploader(store, self._options.experiment, attempt, self._suite.name)
            interruption = run_interruptibly(signals, lambda: self._measure(jobs))
            result = self._conclude(attempt, jobs, interruption)
            if interruption:
                interruption.raise_if_unexpected()
            return result

    def _check_baseline(self, store: Store) -> None:
        """Refuses an unknown baseline before hours are spent. A suite that is its own has none the first time."""
        if not self._baseline:
            return
        try:
            find_baselines(Lookup(store, None), self._baseline)
        except BadInput:
            if self._baseline != self._options.tag:
                raise
            self._progress.warn(f"there is no baseline {self._baseline!r} yet; this run becomes it")
            self._baseline = None

    def _resume_or_begin(self, state: State, store: Store | None) -> Attempt:
        last = state.last()
        if last and self._options.resume:
            if not self._options.slurm and slurm.has_active_jobs(last.folder):
                raise BadInput("this suite has Slurm jobs queued; add --slurm to wait for them, or cancel them")
            last.mark_stored(False)
            return last
        if self._options.resume:
            self._progress.warn("this suite has not been run from this folder, so it starts at the beginning")
        elif last and not last.is_stored:
            self._progress.say(f"starting afresh; the results of the last run stay in {last.folder}")
            slurm.cancel(last.folder)
            if store:
                close_abandoned(store, list(store.experiments()), "suite", last.id)
        return state.begin()

    def _measure(self, jobs: Sequence[SuiteJob]) -> None:
        for job in jobs:
            if job.problem:
                job.reset()
            self._collect(job)
        if changed := changed_sources(run for runs in self._results.values() for run in runs):
            self._progress.warn(f"{some_of(changed)} changed since the kept results, which are not measured again")
        missing = [job for job in jobs if job not in self._results]
        started = time.monotonic()
        self._progress.say(f"{self._suite.name}: {len(missing)} of {counted(len(jobs), 'benchmark')} to measure")
        with contextlib.closing(self._run_jobs(missing)) as ended_jobs:
            for count, job in enumerate(ended_jobs, start=1):
                self._collect(job)
                interrupts.raise_if_received()
                left_s = self._seconds_left(missing, count, time.monotonic() - started)
                outcome = f"failed: {job.problem}" if job.problem else "done"
                estimate = f"; about {duration(left_s)} left" if left_s else ""
                self._progress.say(f"[{count} of {len(missing)}] {job.plan.name}: {outcome}{estimate}")

    def _run_jobs(self, jobs: Sequence[SuiteJob]) -> Generator[SuiteJob, None, None]:
        if self._options.slurm:
            return slurm.run_on_slurm(jobs, self._options.slurm, self._progress)
        if self._options.gpu_ids:
            return run_one_per_gpu(jobs, visible_gpus(self._options.gpu_ids))
        return run_one_by_one(jobs, self._progress)

    def _collect(self, job: SuiteJob) -> None:
        """Keeps and uploads the job's result, if it has a whole one."""
        if job.is_done and (runs := job.runs()):
            self._results[job] = runs
            if self._uploader and (failure := self._uploader.upload_once(job, runs)):
                self._progress.warn(f"{failure}; the result waits in {job.result_file}")

    def _seconds_left(self, missing: Sequence[SuiteJob], ended: int, elapsed_s: float) -> float:
        at_once = len(self._options.gpu_ids) if self._options.gpu_ids else 1
        if self._options.slurm:
            at_once = 1 + sum(job.result_file.exists() and not job.has_ended for job in missing)
        seconds_per_job = elapsed_s / math.ceil(ended / at_once)
        return seconds_per_job * (len(missing) - ended) / at_once

    def _command(self, *flags: str) -> str:
        return shlex.join(["benchtrack", "suite", self._suite.path, *flags])

    @property
    def _how_to_resume(self) -> str:
        return f"go on with: {self._command('--resume')}, and the same options"

    def _conclude(self, attempt: Attempt, jobs: Sequence[SuiteJob], interruption: Interruption | None) -> SuiteResult:
        result = self._summarize(jobs, interruption)
        if self._uploader:
            self._record(self._uploader, attempt, result)
        elif not result.problems:
            for run in result.runs:
                run.origin = replace(run.origin, tag=self._options.tag)  # for a later upload of the file
        if self._options.output:
            self._write_output(jobs, Path(self._options.output), result)
        elif not self._uploader:
            self._write_output(jobs, attempt.folder / "results.json", result)

        if interruption:
            if result.error:
                self._progress.warn(str(result.error))
            result.error = interruption.as_error(self._how_to_resume)
        elif result.state == "failed":
            result.error = result.error or WorkFailed("nothing was measured")
        elif result.problems:
            result.locations.append(Fact("next", f"to measure what failed, {self._how_to_resume}"))
        return result

    def _summarize(self, jobs: Sequence[SuiteJob], interruption: Interruption | None) -> SuiteResult:
        problems = {}
        for number, job in enumerate(jobs, start=1):
            # A job may have ended just as the suite was stopped.
            if job not in self._results and job.is_done and (ended := job.runs()):
                self._results[job] = ended
            if job not in self._results or job.problem:
                problems[f"{job.plan.name} (benchmark {number})"] = job.problem or "the suite stopped before it ended"
        runs = [run for job in jobs for run in self._results.get(job, ())]
        return SuiteResult(runs, problems, suite_section(self._suite.name, runs, problems), interruption)

    def _write_output(self, jobs: Sequence[SuiteJob], path: Path, result: SuiteResult) -> None:
        """Writes all that was measured, by an unfinished benchmark too."""
        try:
            runs = [run for job in jobs for run in self._results.get(job) or job.runs()]
            if runs:
                ResultFile(path, runs).save()
            for folder in filter(Path.is_dir, (artifact_root(job.result_file) for job in jobs)):
                shutil.copytree(folder, artifact_root(path), dirs_exist_ok=True)
        except OSError as error:
            result.error = result.error or WorkFailed(f"cannot write {path}: {error.strerror}; {self._how_to_resume}")
            return
        if runs:
            result.locations.append(Fact("results", str(path)))

    def _record(self, uploader: _Uploader, attempt: Attempt, result: SuiteResult) -> None:
        """Completes the suite's run, compares it with the baseline, and moves the tag."""
        try:
            self._complete_parent(uploader, result)
            if result.runs and not result.interruption:
                self._judge(uploader, result)
                self._move_tag(uploader, result)
        except compare.NothingToCompare as error:
            result.error = error
        except BenchtrackError as error:
            result.error = WorkFailed(f"{error}. Nothing is lost; {self._how_to_resume}", error.exit_code)
        if not result.error and not result.problems:
            with contextlib.suppress(OSError):  # then its files merely stay
                attempt.mark_stored(True)

    def _description(self, sections: Sequence[Section], runs: Sequence[RunResult]) -> str:
        flags = flags_to_repeat(replace(self._options, baseline=self._baseline))
        return suite_description(sections, runs, self._command(*flags))

    def _complete_parent(self, uploader: _Uploader, result: SuiteResult) -> None:
        for job, runs in self._results.items():
            if failure := uploader.upload_once(job, runs):
                raise WorkFailed(failure)
        parent = uploader.parent
        if not result.interruption:
            parent.delete_children_except(result.runs)
        text = self._description([result.summary], result.runs)
        has_error = result.interruption is not None and not result.interruption.is_signal
        parent.complete(Contents(result.runs, result.state, now_ms(), text, has_error=has_error))
        result.locations += [Fact("note", note) for note in uploader.notes]
        result.locations.append(Fact("suite run", parent.link or parent.run_id))

    def _judge(self, uploader: _Uploader, result: SuiteResult) -> None:
        if not self._baseline:
            return
        holders = find_baselines(Lookup(uploader.store, None), self._baseline)
        if {run.info.run_id for group in holders for run in group} & {run.run_id for run in result.runs}:
            return  # it was judged and tagged before this resumption
        suite_id = uploader.parent.run_id
        gate = self._suite.gate or NO_GATE
        uri = self._options.tracking_uri
        request = compare.CompareRequest(self._baseline, [suite_id], gate, tracking_uri=uri, named_by_user=False)
        try:
            answer = compare.find_answer(request, self._progress)
        except compare.NothingToCompare:
            why = f"no variant of this suite has a counterpart in the baseline {self._baseline!r}"
            if self._suite.gate:
                remedy = shlex.join(["benchtrack", "tag", self._baseline, suite_id])
                raise compare.NothingToCompare(f"{why}; to make this run the baseline: {remedy}") from None
            self._progress.warn(why)
            return
        if answer.gate and result.problems:
            answer.gate.add_gap(Reason(ReasonKind.SUITE_LACKS_RESULTS))
        result.answer = answer
        uploader.parent.describe(self._description([*result.comparison_sections(), result.summary], result.runs))

    def _move_tag(self, uploader: _Uploader, result: SuiteResult) -> None:
        if not (tag := self._options.tag):
            return
        if result.problems or result.exit_code:
            self._progress.warn(f"the tag {tag!r} was not moved, since a benchmark or the gate failed")
            return
        for run in result.runs:
            run.origin = replace(run.origin, tag=tag)
        for line in apply_tag(uploader.store, uploader.parent.experiment, result.runs):
            result.locations.append(Fact("note", line))
