"""Puts an invocation's runs into the store, and moves their tag."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.analysis.answer import judge_runs
from benchtrack.report.descriptions import describe
from benchtrack.results.result import RunResult
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.text.numerals import some_of
from benchtrack.tracking.baselines import move_tag
from benchtrack.tracking.recording import Recording, overall_state
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import Placement


def open_recording(store: Store, placement: Placement, runs: Sequence[RunResult], path: Path) -> Recording:
    """Finds or makes their MLflow runs, and writes the ids and the experiment's name into the results."""
    name = store.experiments().get(placement.experiment)
    for run in runs:
        run.origin = replace(run.origin, experiment=name)
    return Recording(store, runs, path, placement)


def record_file(
    store: Store, placement: Placement, runs: Sequence[RunResult], path: Path, gate: Gate = NO_GATE
) -> None:
    """Records the runs of a result file that a suite or a bisection has kept."""
    recording = open_recording(store, placement, runs, path)
    answer = judge_runs(runs, gate)
    recording.complete(answer, describe(answer))


def apply_tag(store: Store, experiment: str, runs: Sequence[RunResult]) -> list[str]:
    """Moves the tag of these runs, an invocation or a suite, to them. Returns the lines for the user."""
    if (tag := runs[0].origin.tag) is None:
        return []
    if overall_state(runs) != "finished":
        return [f"the tag {tag!r} was not moved to this run, which did not finish or measured nothing"]
    previous = []
    when_ms = max(run.updated_ms for run in runs)
    for workload in dict.fromkeys(run.workload for run in runs):
        run_ids = [str(run.run_id) for run in runs if run.workload == workload]
        previous += move_tag(store, tag, run_ids, experiment, workload, when_ms)
    return [f"the tag {tag!r} moved from {some_of(previous, 10)}"] if previous else []
