"""Puts an invocation's runs into the store, and moves their tag."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.analysis.answer import Answer, judge_runs
from benchtrack.report import messages
from benchtrack.report.descriptions import describe
from benchtrack.report.version_tags import version_tags
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.tracking.baselines import move_tag
from benchtrack.tracking.recording import Recording, overall_state
from benchtrack.tracking.registry import Version, measured_version, tag_version
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import Placement


def open_recording(store: Store, placement: Placement, runs: Sequence[RunResult], path: Path) -> Recording:
    """Finds or makes their MLflow runs, and writes the ids and the experiment's name into the results."""
    name = store.experiment_name(placement.experiment)
    for run in runs:
        run.origin = replace(run.origin, experiment=name)
    return Recording(store, runs, path, placement)


def record_answer(store: Store, placement: Placement, answer: Answer, path: Path) -> Recording:
    """Records the runs of one invocation that a result file has kept, and writes their ids into the results."""
    recording = open_recording(store, placement, answer.runs, path)
    recording.complete(answer, describe(answer))
    return recording


def record_file(
    store: Store, placement: Placement, runs: Sequence[RunResult], path: Path, gate: Gate = NO_GATE
) -> list[str]:
    """Judges and records the runs of a result file that a suite or a bisection has kept. Returns lines for the user."""
    answer = judge_runs(runs, gate)
    record_answer(store, placement, answer, path)
    return tag_versions(store, answer)


def tag_versions(store: Store, answer: Answer, is_upload: bool = False) -> list[str]:
    """Puts the recorded runs' figures on the registered versions that they measured. Returns the lines for the user.

    Of several variants of one version, the first is the one that the user has taken for the model as it is.
    """
    firsts: dict[Version, RunResult] = {}
    for run in sorted(answer.runs, key=_repeats_baseline):
        if (version := measured_version(run)) and run.state == "finished" and run.measured and not run.is_prediction:
            firsts.setdefault(version, run)
    lines = []
    for version, run in firsts.items():
        try:
            tag_version(store, version, run, version_tags(answer, run), is_upload)
        except WorkFailed as error:  # one may measure a model without the right to change it
            lines.append(messages.version_not_tagged(version.uri, error))
    return lines


def _repeats_baseline(run: RunResult) -> bool:
    return bool(run.origin.rerun_of) and run.position == run.reference


def apply_tag(store: Store, experiment: str, runs: Sequence[RunResult]) -> list[str]:
    """Moves the tag of these runs, an invocation or a suite, to them. Returns the lines for the user."""
    if (tag := runs[0].origin.tag) is None:
        return []
    if overall_state(runs) != "finished":
        return [messages.tag_not_moved(tag)]
    previous = []
    when_ms = max(run.updated_ms for run in runs)
    for workload in dict.fromkeys(run.workload for run in runs):
        run_ids = [str(run.run_id) for run in runs if run.workload == workload]
        previous += move_tag(store, tag, run_ids, experiment, workload, when_ms)
    return [messages.tag_moved(tag, previous)] if previous else []
