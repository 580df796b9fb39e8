"""Runs that are compared without a store: those of a result file, and what `benchtrack.run` has just returned."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.analysis.figures import note_edits
from benchtrack.analysis.matching import counterpart
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import read_result_file
from benchtrack.spec.errors import BadInput
from benchtrack.text.numerals import some_of
from benchtrack.tracking.candidates import Selection


@dataclass(frozen=True)
class UnstoredRuns:
    runs: Sequence[RunResult]
    file: str  # by which a command can name them
    is_own: bool = False  # this process measured them. A file can be anybody's, whatever it says.

    @classmethod
    def read(cls, file: str) -> "UnstoredRuns":
        for run in (runs := read_result_file(file)):
            note_edits(run)
            if run.state == "running":
                run.state = "interrupted"
        return cls(runs, file)


def is_result_file(text: str) -> bool:
    return text.lower().endswith(".json") and os.path.isfile(text)


def _baseline_for(
    candidate: RunResult, baselines: Sequence[RunResult], beside: Sequence[RunResult]
) -> RunResult | None:
    """The candidate's counterpart; or the copy of that which took turns with it, if `beside` has one."""
    found = counterpart(candidate, [run for run in baselines if run.workload == candidate.workload])
    siblings = (run for run in beside if run.invocation == candidate.invocation and run is not candidate)
    copies = (run for run in siblings if found and (run.position, run.rerun_of) == (candidate.reference, found.key))
    return next(copies, found)


def pair_up(baselines: Sequence[RunResult] | None, candidates: Sequence[RunResult]) -> Selection:
    """Without baselines, each variant meets the one that it took turns with."""
    selection, unmatched = Selection(), []
    for candidate in {run.key: run for run in candidates}.values():
        if candidate.rerun_of and candidate.position == candidate.reference:
            continue  # a baseline's copy
        if baseline := _baseline_for(candidate, baselines or candidates, candidates):
            selection.pairs.append((baseline, candidate))
        elif baselines and candidate.key not in {run.key for run in baselines}:
            unmatched.append(candidate)
    if unmatched and not all(run.suite for run in unmatched):
        run = next(run for run in unmatched if not run.suite)
        raise BadInput(f"the run {run.name} is of the workload {run.workload}; the baseline has no such run")
    if unmatched:
        selection.notes.append(f"no counterpart in the baseline's suite: {some_of([run.name for run in unmatched])}")
    elif not selection.pairs:
        remedy = "name another run" if baselines else "say which is the baseline with --baseline"
        raise BadInput(f"the run {candidates[0].name} would be compared with itself; {remedy}")
    used = {run.key for pair in selection.pairs for run in pair}
    absent = [run.name for run in baselines or () if run.suite and run.key not in used]
    if absent and any(run.suite for run in candidates):
        selection.gaps.append(f"in the baseline's suite, and not in the candidate's: {some_of(absent)}")
    return selection
