"""`benchtrack upload` completes runs in a store from their result files, and moves their tag."""

from collections.abc import Sequence
from pathlib import Path

from benchtrack.analysis.answer import Answer, judge_runs
from benchtrack.measuring.store_runs import apply_tag, record_answer, tag_versions
from benchtrack.report.descriptions import describe, suite_description
from benchtrack.report.messages import stored_as
from benchtrack.report.runs import suite_section
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput, one_line
from benchtrack.tracking.parent_run import ParentRun
from benchtrack.tracking.recording import overall_state
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import Contents, Placement
from benchtrack.upgrade import read_runs

Family = list[Answer]  # the answer of each invocation of a suite, or of one invocation


def _upload_family(store: Store, path: Path, family: Family, experiment: str) -> list[str]:
    """Returns the lines for the user."""
    runs = [run for answer in family for run in answer.runs]
    first = runs[0]
    placement = Placement(experiment)
    suite = None
    suite_name = first.origin.suite_name or "suite"
    if first.origin.suite:
        suite = ParentRun(
            store, placement, first.origin.suite, "suite", suite_name, first.origin.user, first.started_ms
        )
        placement = suite.for_children
    for answer in family:
        recording = record_answer(store, placement, answer, path)
    if suite and not suite.was_complete:
        text = suite_description([suite_section(suite_name, runs, {})], runs)
        suite.complete(Contents(runs, overall_state(runs), max(run.updated_ms for run in runs), text))
    lines = [*map(stored_as, runs), *apply_tag(store, recording.experiment, runs)]
    return lines + [line for answer in family for line in tag_versions(store, answer, is_upload=True)]


def _read(file: str) -> list[Family]:
    """Reads and judges a file of ours or of another tool."""
    from benchtrack.commands.importing import import_file  # it needs pydantic, and measuring must not

    invocations: dict[str, list[RunResult]] = {}
    for run in import_file(file) or read_runs(file):
        invocations.setdefault(run.invocation.id, []).append(run)
    families: dict[str, Family] = {}
    try:
        for invocation, runs in invocations.items():
            answer = judge_runs(runs)
            describe(answer)  # an edited file then fails before anything is stored
            families.setdefault(runs[0].origin.suite or invocation, []).append(answer)
    except (LookupError, AttributeError, TypeError, ValueError) as error:
        raise BadInput(f"cannot read {file}: it is not as benchtrack wrote it ({one_line(error)})") from error
    return list(families.values())


def upload(files: Sequence[str], tracking_uri: str | None, experiment: str | None) -> list[str]:
    contents = {Path(file).absolute(): _read(file) for file in files}
    store = Store(tracking_uri)
    lines = []
    chosen = store.chosen_experiment(experiment, create=True)
    for path, families in contents.items():
        for family in families:
            own = family[0].runs[0].origin.experiment
            lines += _upload_family(store, path, family, chosen or store.experiment_for_new_runs(own))
    return lines
