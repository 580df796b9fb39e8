"""`benchtrack bisect` measures the steps of the search, keeps them for a resumption, and records them."""

import contextlib
import json
import shutil
import time
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from benchtrack.analysis.bisection import DoesNotRun, Purpose, Search, SearchResult, is_beyond_limit
from benchtrack.analysis.settling import IsAnswered
from benchtrack.instruments.environment import now_ms, user_name
from benchtrack.measuring.checkouts.git_refs import repository_of
from benchtrack.measuring.interruption import Interruption
from benchtrack.measuring.lifecycle import measure
from benchtrack.measuring.result_writer import locked_state, own_folder, state_path
from benchtrack.measuring.store_runs import record_file
from benchtrack.report.bisection import Bisection, Commit, bisection_report, places_shown
from benchtrack.report.descriptions import description
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import write_atomically
from benchtrack.runner.progress import Progress
from benchtrack.spec.common_options import MAX_LABEL_LENGTH
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed
from benchtrack.spec.gate import Gate
from benchtrack.spec.git_ref import SHORT
from benchtrack.spec.identity import file_sha256
from benchtrack.spec.options import Arguments
from benchtrack.spec.plan import Plan, RecordedBisection, make_plan
from benchtrack.spec.secrets import secrets_of
from benchtrack.spec.workload import Workload
from benchtrack.system import interrupts
from benchtrack.system.git import Repository
from benchtrack.text.numerals import counted
from benchtrack.tracking.parent_run import ParentRun
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import Contents, Placement, find_placement
from benchtrack.upgrade import read_runs
from benchtrack.workloads.options.command_line import bisect_plan_command
from benchtrack.workloads.targets.target import target_file

_TITLES = {Purpose.ENDS: "the ends", Purpose.HALVING: "halving", Purpose.CONFIRMING: "confirming"}
_HOW_TO_RESUME = "the same command resumes the search"


@dataclass(frozen=True)
class BisectRequest:
    good: str
    bad: str
    workload: Workload
    arguments: Arguments  # the arguments of the one variant that the search follows
    gate: Gate


@dataclass(frozen=True)
class _Step:
    purpose: Purpose
    commits: Sequence[str]
    folder: Path
    middle: str | None  # the commit that the search can do without

    @property
    def names(self) -> list[str]:
        return [commit[:SHORT] for commit in self.commits]

    @property
    def title(self) -> str:
        return f"{_TITLES[self.purpose]}: {', '.join(self.names)}"

    @property
    def result_file(self) -> Path:
        return self.folder / f"{self.purpose.value}-{'-'.join(self.names)}.json"

    @property
    def failure_file(self) -> Path:
        """Returns the file that says why its middle commit does not run."""
        return self.result_file.with_suffix(".failed")

    @property
    def is_measured(self) -> bool:
        return self.result_file.exists() and all(run.complete for run in read_runs(self.result_file))


@dataclass(frozen=True)
class _Steps:
    """This measures the steps of a search, and keeps them.

    Each finished step is a file. The search is decided by its steps alone, so a resumed one takes the same way.
    """

    request: BisectRequest
    line: Sequence[str]
    folder: Path
    recorded: RecordedBisection | None
    progress: Progress

    def measure(
        self, purpose: Purpose, places: Sequence[int], is_answered: IsAnswered, middle: int | None = None
    ) -> Sequence[RunResult]:
        commits = [self.line[place] for place in places]
        step = _Step(purpose, commits, self.folder, None if middle is None else self.line[middle])
        if step.failure_file.exists():
            raise DoesNotRun(step.failure_file.read_text(encoding="utf-8"))
        if not step.is_measured:
            self.progress.say(f"{step.title} ({counted(places[-1] - places[0], 'commit')})")
            try:
                self._measure_anew(step, is_answered)
            except BenchtrackError as error:
                if error.variant_position is None:
                    raise
                self._fail(step, error.variant_position, error.reason)
        runs = read_runs(step.result_file)
        has_nothing_to_compare = purpose is Purpose.ENDS and not any(run.measured for run in runs)
        for run in runs:
            if not run.measured and (has_nothing_to_compare or not self._is_beyond_limit(run)):
                self._fail(step, run.position, str(run.cases[0].reason))
        return runs

    def _is_beyond_limit(self, run: RunResult) -> bool:
        workload = self.request.workload
        named = self.request.gate.metric
        followed = next((one for one in workload.metrics if one.name in named), None) if named else workload.main_speed
        return followed is not None and is_beyond_limit(run, followed)

    def _measure_anew(self, step: _Step, is_answered: IsAnswered) -> None:
        plan = make_plan(self.request.workload, {**self.request.arguments, "git_ref": step.commits})
        plan = replace(
            plan, name=step.title, output=str(step.result_file), bisection=self.recorded, keeps_own_targets=True
        )
        measurement = measure(plan, self.progress, self.request.gate, is_answered=is_answered)
        if measurement.error and measurement.error.variant_position is not None:
            raise measurement.error
        does_not_run = measurement.is_kept and all(run.state == "failed" for run in measurement.runs)
        if measurement.problem and not does_not_run:
            problem = "interrupted" if measurement.was_interrupted and measurement.is_kept else measurement.problem
            raise WorkFailed(f"{problem}; {_HOW_TO_RESUME}", measurement.exit_code)

    def _fail(self, step: _Step, position: int, reason: str) -> NoReturn:
        """Skips a commit in the middle that does not run. The search cannot do without any other."""
        name = step.names[position]
        if step.commits[position] == step.middle:
            self.progress.say(f"skipping {name}: {reason}")
            write_atomically(step.failure_file, reason)
            raise DoesNotRun(reason)
        step.result_file.unlink(missing_ok=True)  # so that the next attempt measures it
        problem = "does not run" if step.purpose is Purpose.ENDS else "does not run any more"
        raise WorkFailed(f"{name} {problem}: {reason}")


def bisect(request: BisectRequest, progress: Progress) -> Bisection:
    plan = _plan_of_one_variant(request)
    repository = repository_of(plan.variants[0].settings)
    line = _line_of_commits(repository, request.good, request.bad)
    folder = _state_folder(plan, line, request.gate)
    lock = locked_state(Path(f"{folder}.lock"), "the same search is running in another process")
    with interrupts.caught() as signals, lock, contextlib.ExitStack() as stack:
        identifier = _identify(folder, progress)
        parent = recorded = None
        if plan.track:
            store = Store(plan.tracking_uri)
            signals.hold()
            parent = stack.enter_context(_open_parent_run(store, plan, line, identifier).running())
            recorded = RecordedBisection(identifier, parent.experiment, parent.run_id)
            _record_earlier_steps(store, parent, folder, request.gate)
        result = _search(_Steps(request, line, folder, recorded, progress), signals)

        secrets = secrets_of(plan.variants[0].settings)
        commits = {
            at: Commit(line[at], repository.subject(line[at], secrets)) for at in places_shown(result, len(line))
        }
        began_before_good = line[0] != repository.commit(request.good)
        found = Bisection(result, commits, request.gate.margin, request.good, request.bad, began_before_good)
        found.command = bisect_plan_command(request.workload, plan, line[0], line[-1], request.gate)
        # The folder goes either way, so that the same command measures anew.
        if parent:
            found.run_id = parent.run_id
            found.link = parent.link
            parent.attach("bisection.json", json.dumps(found.to_dict(), indent=2))
            parent.complete(Contents([], "finished", now_ms(), description(bisection_report(found))))
            shutil.rmtree(folder, ignore_errors=True)
        else:
            found.folder = folder.rename(folder.with_name(f"{time.strftime('%Y%m%d-%H%M%S')}-{folder.name}"))
    return found


def _search(steps: _Steps, signals: interrupts.Interrupts) -> SearchResult:
    """Runs the search. Afterwards a signal waits until the answer is recorded."""
    try:
        with signals.released():
            return Search(len(steps.line), steps.measure, steps.request.gate).run()
    except KeyboardInterrupt as signal:
        raise Interruption(signal).as_error(_HOW_TO_RESUME) from None


def _plan_of_one_variant(request: BisectRequest) -> Plan:
    if len(request.gate.metric) > 1:
        raise BadInput("--metric: a search follows one metric; run it once for each")
    plan = make_plan(request.workload, request.arguments)
    if len(plan.variants) > 1:
        raise BadInput(f"bisect follows one variant, and these lists make {len(plan.variants)}; give one value of each")
    if not plan.variants[0].settings["target"]:
        raise BadInput("bisect needs --target, since the commits are those of your own code")
    if plan.rounds == 1 and not plan.may_add_rounds:
        raise BadInput("--rounds: one round gives no verdict; leave it out, and each step takes what it needs")
    return plan


def _line_of_commits(repository: Repository, good_ref: str, bad_ref: str) -> list[str]:
    """Returns the first parents of the bad commit, from the newest that the good one has too, and the bad one."""
    later = repository.first_parents(repository.commit(good_ref), repository.commit(bad_ref))
    if not later:
        raise BadInput(f"{bad_ref} is not newer than {good_ref}; GOOD is the older commit, and comes first")
    if parents := repository.parents(later[0]):
        return [parents[0], *later]
    remedy = "this clone is shallow, so run `git fetch --unshallow`" if repository.is_shallow else "name another"
    raise BadInput(f"the first parents of {bad_ref} never reach an ancestor of {good_ref}; {remedy}")


def _state_folder(plan: Plan, line: Sequence[str], gate: Gate) -> Path:
    """Returns the same folder for the same search."""
    settings = plan.variants[0].settings
    method = plan.rounds, plan.precision, plan.budget, plan.track, plan.tracking_uri, plan.experiment, gate.flags()
    target = file_sha256(target_file(settings["target"]))  # the working tree's runs where a commit has none
    return state_path(lambda key: own_folder() / f"bisect-{key}", [line, plan.workload, settings, method, target])


def _identify(folder: Path, progress: Progress) -> str:
    """Returns the id by which a resumed search finds its run in MLflow."""
    file = folder / "id"
    if file.exists():
        progress.say(f"resuming the search that {folder} holds; delete that folder to start anew")
    else:
        write_atomically(file, uuid.uuid4().hex)
    return file.read_text(encoding="utf-8")


def _open_parent_run(store: Store, plan: Plan, line: Sequence[str], identifier: str) -> ParentRun:
    name = f"bisect {line[0][:SHORT]}..{line[-1][:SHORT]}: {plan.name}"[:MAX_LABEL_LENGTH]
    placement = find_placement(store, "bisect", plan.experiment)
    if placement.adopted:  # a resumed search goes on in its earlier run, so it cannot take over that of `mlflow run`
        placement = Placement(placement.experiment, enclosing=placement.adopted)
    return ParentRun(store, placement, identifier, "bisection", name, user_name(), now_ms())


def _record_earlier_steps(store: Store, parent: ParentRun, folder: Path, gate: Gate) -> None:
    """Completes the runs of the steps on disk, since a kill or a lost store may have come before their upload."""
    for file in sorted(folder.glob("*.json")):
        runs = read_runs(file)
        with contextlib.suppress(BadInput):  # the user has deleted that step's run
            record_file(store, parent.for_children, runs, file, gate)
    parent.close_abandoned_children()
