"""Keeps a suite's state on disk, so that it can go on after any interruption."""

import contextlib
import re
import shutil
import uuid
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from benchtrack.commands.suite.jobs import SuiteJob
from benchtrack.commands.suite.suite_file import Suite
from benchtrack.instruments.environment import now_ms
from benchtrack.measuring.result_writer import locked_state, own_folder, state_path
from benchtrack.spec.common_options import PRECISION_BUDGET_S
from benchtrack.spec.identity import fingerprint, without_implied
from benchtrack.spec.plan import OwningSuite, Plan
from benchtrack.spec.secrets import masked
from benchtrack.workloads.registry import find_workload


def _identity(plan: Plan) -> list[object]:
    """Returns what makes two benchmarks the same. Its hash names stored files, so it never changes."""
    workload = find_workload(plan.workload)
    variants = [
        {"name": one.full_name, "settings": without_implied(workload, one.settings), "reference": one.reference}
        for one in plan.variants
    ]
    budget = plan.budget
    if budget is None and plan.precision:
        budget = PRECISION_BUDGET_S
    return [plan.workload, plan.rounds, plan.precision, budget, variants]


@dataclass(frozen=True)
class Attempt:
    """An attempt is one run of a suite, with all its resumptions. Its folder is named `<start in ms>-<id>`."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name.partition("-")[2]

    @property
    def started_ms(self) -> int:
        return int(self.folder.name.partition("-")[0])

    @property
    def is_stored(self) -> bool:
        """Returns whether MLflow has all of its results, so that its folder may go."""
        return (self.folder / "stored").exists()

    def mark_stored(self, stored: bool) -> None:
        marker = self.folder / "stored"
        if stored:
            marker.touch()
        else:
            marker.unlink(missing_ok=True)

    def jobs(self, suite: Suite) -> list[SuiteJob]:
        """Returns a job for each benchmark. It is known by its settings, so the file may be edited before resuming."""
        seen: Counter[str] = Counter()
        owner = OwningSuite(self.id, suite.name)
        jobs = []
        for plan in suite.plans:
            output = self._result_file(plan.workload, _identity(plan), seen)
            jobs.append(SuiteJob(replace(plan, output=str(output), track=False, suite=owner)))
        return jobs

    def _result_file(self, workload: str, made_of: object, seen: Counter[str]) -> Path:
        """Returns the path of a benchmark's result.

        `seen` counts the benchmarks so far by their keys, since a file may have one twice.
        """
        seen.update({fingerprint(made_of), fingerprint(masked(made_of))})
        return state_path(lambda key: self.folder / f"{workload}-{key}-{seen[key]}.json", made_of)


class State:
    """Holds the attempts of one suite file in the current folder."""

    def __init__(self, suite: Suite) -> None:
        self._folder = own_folder() / "suites" / fingerprint(suite.path)
        self._path = suite.path

    @contextlib.contextmanager
    def locked(self) -> Iterator["State"]:
        self._folder.mkdir(parents=True, exist_ok=True)
        with locked_state(self._folder / "lock", f"{self._path} is already being run from this folder"):
            yield self

    def last(self) -> Attempt | None:
        folders = [folder for folder in self._folder.iterdir() if re.fullmatch(r"\d+-[0-9a-f]{32}", folder.name)]
        return Attempt(max(folders)) if folders else None

    def begin(self) -> Attempt:
        if (last := self.last()) and last.is_stored:
            shutil.rmtree(last.folder)
        folder = self._folder / f"{now_ms()}-{uuid.uuid4().hex}"
        folder.mkdir()
        return Attempt(folder)
