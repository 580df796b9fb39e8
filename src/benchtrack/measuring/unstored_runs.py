"""Reads and pairs runs that are in no store: those of a result file, and what `benchtrack.run` has just returned."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.analysis.figures import note_edits
from benchtrack.analysis.reasons import Reason, ReasonKind
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.tracking.candidates import Selection
from benchtrack.upgrade import read_runs


@dataclass(frozen=True)
class UnstoredRuns:
    runs: Sequence[RunResult]
    file: str  # a command can name the runs by this file
    is_own: bool = False  # this process measured them. A file can be anybody's, whatever it says.

    @classmethod
    def read(cls, file: str) -> "UnstoredRuns":
        runs = read_runs(file)
        for run in runs:
            note_edits(run)
            if run.state == "running":
                run.state = "interrupted"
        return cls(runs, file)


def is_result_file(text: str) -> bool:
    return text.lower().endswith(".json") and os.path.isfile(text)


def pair_up(baselines: Sequence[RunResult] | None, candidates: Sequence[RunResult]) -> Selection:
    """Pairs runs that are at hand, as `select` does stored ones. Without baselines, each meets its own reference."""
    selection = Selection()
    baseline_keys = {run.key for run in baselines or ()}
    unmatched = []
    for candidate in {run.key: run for run in candidates}.values():
        if candidate.origin.rerun_of and candidate.position == candidate.reference:
            continue  # it only measured a baseline again
        alike = [run for run in baselines or candidates if run.workload == candidate.workload]
        if not selection.add_pair(candidate, alike, candidates) and baselines and candidate.key not in baseline_keys:
            unmatched.append(candidate)
    for run in unmatched:
        if not run.origin.suite:
            raise BadInput(f"the run {run.name} is of the workload {run.workload}; the baseline has no such run")
    if not unmatched and not selection.pairs:
        remedy = "name another run" if baselines else "say which is the baseline with --baseline"
        raise BadInput(f"the run {candidates[0].name} would be compared with itself; {remedy}")
    selection.note_only_in_candidate_suite([run.name for run in unmatched])
    if any(run.origin.suite for run in candidates):
        used = {run.key for pair in selection.pairs for run in pair}
        if absent := tuple(run.name for run in baselines or () if run.origin.suite and run.key not in used):
            selection.gaps.append(Reason(ReasonKind.ONLY_IN_BASELINE_SUITE, names=absent))
    return selection
