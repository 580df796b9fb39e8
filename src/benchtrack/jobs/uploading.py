"""Completes runs in a store, at the end of a measurement or later from its file."""

from collections.abc import Sequence
from pathlib import Path

from benchtrack.core.result import RunResult
from benchtrack.core.result_file import read_result_file
from benchtrack.tracking.baselines import move_tag
from benchtrack.tracking.recording import Recording
from benchtrack.tracking.store import Store


def complete(store: Store, recording: Recording, runs: Sequence[RunResult]) -> list[str]:
    """Returns what the user should hear about the tag."""
    recording.complete()
    first = runs[0]
    if first.tag is None:
        return []
    if not all(run.complete for run in runs) or not any(run.measured for run in runs):
        return [f"the tag {first.tag!r} was not moved to this run, which did not finish or measured nothing"]
    run_ids = [str(run.run_id) for run in runs]
    previous = move_tag(store, first.tag, run_ids, recording.experiment, first.workload, first.updated_ms)
    return [f"the tag {first.tag!r} moved from {', '.join(previous)}"] if previous else []


def upload(files: Sequence[str], tracking_uri: str | None, experiment: str | None) -> list[str]:
    contents = {Path(file).absolute(): read_result_file(file) for file in files}
    store, lines = Store(tracking_uri), []
    for path, all_runs in contents.items():
        for invocation in dict.fromkeys(run.invocation for run in all_runs):
            runs = [run for run in all_runs if run.invocation == invocation]
            chosen = store.chosen_experiment(experiment, create=True)
            recording = Recording(store, runs, chosen or store.experiment_for_new_runs(runs[0].experiment))
            recording.open(path)
            about_tag = complete(store, recording, runs)
            lines += [f"{run.name}: stored as run {run.run_id}{'' if run.complete else ' (partial)'}" for run in runs]
            lines += about_tag
    return lines
