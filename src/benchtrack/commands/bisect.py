"""`benchtrack bisect`: measures the steps of the search, keeps them for a resumption, and records them."""

import contextlib
import itertools
import shutil
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from benchtrack.analysis.bisection import DoesNotRun, IsAnswered, Purpose, Search
from benchtrack.instruments.environment import user_name
from benchtrack.measuring.checkouts.git_refs import repository_of
from benchtrack.measuring.measure import measure
from benchtrack.measuring.recording import record_file
from benchtrack.measuring.result_writer import own_folder, state_path
from benchtrack.report.bisection import Bisection, Commit, bisection_section
from benchtrack.report.descriptions import describe_sections
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import read_result_file, write_atomically
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed
from benchtrack.spec.gate import Gate
from benchtrack.spec.git_ref import SHORT
from benchtrack.spec.identity import file_sha256
from benchtrack.spec.plan import Plan, make_plan
from benchtrack.spec.secrets import secrets_of
from benchtrack.spec.workload import Workload
from benchtrack.system import interrupts
from benchtrack.system.git import Repository
from benchtrack.text.numerals import counted
from benchtrack.tracking.bisection_run import BisectionRun
from benchtrack.tracking.placement import Placement
from benchtrack.tracking.store import Store
from benchtrack.workloads.targets.target import target_file

_PURPOSES = {"ends": "the ends", "halving": "halving", "confirming": "confirming"}


def _line(repository: Repository, good_ref: str, bad_ref: str) -> list[str]:
    """The first parents of the bad commit, from the newest that the good one has too."""
    good, bad = repository.commit(good_ref), repository.commit(bad_ref)
    if not (later := repository.first_parents(good, bad)):
        raise BadInput(f"{bad_ref} is not newer than {good_ref}; GOOD is the older commit, and comes first")
    if parents := repository.parents(later[0]):
        return [parents[0], *later]
    remedy = "this clone is shallow, so run `git fetch --unshallow`" if repository.is_shallow else "name another"
    raise BadInput(f"the first parents of {bad_ref} never reach an ancestor of {good_ref}; {remedy}")


class _Steps:
    """Each finished step is a file. The search is decided by its steps alone, so a resumed one takes the same way."""

    def __init__(
        self,
        workload: Workload,
        words: Mapping[str, Sequence[str]],
        line: Sequence[str],
        gate: Gate,
        folder: Path,
        progress: Progress,
    ) -> None:
        self._workload, self._words, self._line = workload, words, line
        self._gate, self._folder, self._progress = gate, folder, progress
        self.parent: BisectionRun | None = None

    def record_earlier(self, store: Store, parent: BisectionRun) -> None:
        """Completes the runs of the steps on disk, since a kill or a lost store may have come before their upload."""
        placement = Placement(parent.recorded.experiment, enclosing=parent.run_id)
        for file in sorted(self._folder.glob("*.json")):
            runs = read_result_file(file)
            with contextlib.suppress(BadInput):  # the user has deleted that step's run
                record_file(store, placement, runs, file, self._gate)
        parent.close_abandoned_steps()

    def measure(self, purpose: Purpose, places: Sequence[int], is_answered: IsAnswered) -> Sequence[RunResult]:
        commits = [self._line[place] for place in places]
        names = [commit[:SHORT] for commit in commits]
        file = self._folder / f"{purpose}-{'-'.join(names)}.json"
        if (failure := file.with_suffix(".failed")).exists():
            raise DoesNotRun(failure.read_text(encoding="utf-8"))
        if not (file.exists() and all(run.complete for run in read_result_file(file))):
            title = f"{_PURPOSES[purpose]}: {', '.join(names)}"
            self._progress.say(f"{title} ({counted(places[-1] - places[0], 'commit')})")
            try:
                self._measure(commits, title, file, is_answered)
            except BenchtrackError as error:
                if error._variant is None:
                    raise
                self._fail(purpose, commits, error._variant, str(error), failure)
        for run in (runs := read_result_file(file)):
            if not run.measured:
                self._fail(purpose, commits, run.position, str(run.cases[0].reason), failure)
        return runs

    def _fail(self, purpose: Purpose, commits: Sequence[str], position: int, reason: str, record: Path) -> None:
        """Only a commit in the middle can be skipped."""
        name = commits[position][:SHORT]
        reason = reason.removeprefix(f"{name}: ").removeprefix(f"at {name}: ")
        if purpose != "halving" or position != 1:
            record.with_suffix(".json").unlink(missing_ok=True)  # so that the next attempt measures it
            raise WorkFailed(f"{name} does not run{'' if purpose == 'ends' else ' any more'}: {reason}")
        self._progress.say(f"skipping {name}: {reason}")
        write_atomically(record, reason)
        raise DoesNotRun(reason)

    def _measure(self, commits: Sequence[str], title: str, file: Path, is_answered: IsAnswered) -> None:
        plan = make_plan(self._workload, {**self._words, "git_ref": commits})
        plan = replace(plan, name=title, output=str(file), bisection=self.parent.recorded if self.parent else None)
        measurement = measure(plan, self._progress, self._gate, is_answered=is_answered)
        if measurement.error and measurement.error._variant is not None:
            raise measurement.error
        does_not_run = measurement.is_kept and all(run.state == "failed" for run in measurement.runs)
        if measurement.problem and not does_not_run:
            resuming = "interrupted" if measurement.was_interrupted and measurement.is_kept else measurement.problem
            raise WorkFailed(f"{resuming}; the same command resumes the search", measurement.exit_code)


def _lone_plan(workload: Workload, words: Mapping[str, Sequence[str]]) -> Plan:
    plan = make_plan(workload, words)
    if len(plan.variants) > 1:
        raise BadInput(f"bisect follows one variant, and these lists make {len(plan.variants)}; give one value of each")
    if not plan.variants[0].settings["target"]:
        raise BadInput("bisect needs --target, since the commits are those of your own code")
    if plan.rounds == 1 and not plan.may_add_rounds:
        raise BadInput("--rounds: one round gives no verdict; leave it out, and each step takes what it needs")
    return plan


def _folder_for(plan: Plan, line: Sequence[str], gate: Gate) -> Path:
    """The same for the same search. The working tree's target counts, since it runs where a commit has none."""
    settings = plan.variants[0].settings
    method = plan.rounds, plan.precision, plan.budget, plan.track, plan.tracking_uri, plan.experiment, gate.flags()
    target = file_sha256(target_file(settings["target"]))
    return state_path(lambda key: own_folder() / f"bisect-{key}", [line, plan.workload, settings, method, target])


def _identify(folder: Path, progress: Progress) -> str:
    if (file := folder / "id").exists():
        progress.say(f"resuming the search that {folder} holds; delete that folder to start anew")
    else:
        write_atomically(file, uuid.uuid4().hex)
    return file.read_text(encoding="utf-8")


def _put_away(folder: Path, is_recorded: bool) -> Path | None:
    """So that the same command measures anew. Gives where the steps are, if no store has them."""
    if is_recorded:
        shutil.rmtree(folder, ignore_errors=True)
        return None
    return folder.rename(folder.with_name(f"{time.strftime('%Y%m%d-%H%M%S')}-{folder.name}"))


def bisect(
    good: str, bad: str, workload: Workload, words: Mapping[str, Sequence[str]], gate: Gate, progress: Progress
) -> Bisection:
    if len(gate.metric) > 1:
        raise BadInput("--metric: a search follows one metric; run it once for each")
    plan = _lone_plan(workload, words)
    repository = repository_of(plan.variants[0].settings)
    line = _line(repository, good, bad)
    folder = _folder_for(plan, line, gate)
    steps = _Steps(workload, words, line, gate, folder, progress)
    with interrupts.caught() as signals, contextlib.ExitStack() as stack:
        try:
            stack.enter_context(FileLock(f"{folder}.lock", timeout=0))
        except Timeout:
            raise WorkFailed("the same search is running in another process") from None
        identifier = _identify(folder, progress)
        if plan.track:
            name = f"bisect {line[0][:SHORT]}..{line[-1][:SHORT]}: {plan.name}"
            store = Store(plan.tracking_uri)
            signals.hold()
            parent = BisectionRun(store, plan.experiment, identifier, name, user_name())
            steps.parent = stack.enter_context(parent)
            steps.record_earlier(store, parent)
        try:
            signals.release()
            verdict = Search(len(line), steps.measure, gate).run()
        except KeyboardInterrupt as signal:
            exit_code = interrupts.exit_code_of(signal)
            raise WorkFailed("interrupted; the same command resumes the search", exit_code) from None
        finally:
            signals.hold()
        if line[0] != repository.commit(good):
            verdict.notes.append(f"{good} is no first parent of {bad}, so the search began at {line[0][:SHORT]}")
        shown = {0, len(line) - 1, *verdict.skipped}
        for change in itertools.chain(verdict.culprits, verdict.gains, *verdict.cancelled):
            shown.update(range(change.good, change.bad + 1))
        secrets = secrets_of(plan.variants[0].settings)
        commits = {place: Commit(line[place], repository.subject(line[place], secrets)) for place in shown}
        found = Bisection(verdict, commits, gate.margin)
        if steps.parent:
            found.run_id, found.link = steps.parent.run_id, steps.parent.link
            steps.parent.complete(describe_sections([bisection_section(found)]), found.to_dict())
        found.folder = _put_away(folder, plan.track)
    return found
