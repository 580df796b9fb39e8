"""Opens and completes one MLflow run. Both can be repeated, so an upload can complete what was cut short."""

import json
import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchtrack.results.artifacts import TABLE_SUFFIX
from benchtrack.results.codec import dump_runs
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.secrets import redact
from benchtrack.tracking import databricks, keys, result_tags
from benchtrack.tracking.logged_models import has_model
from benchtrack.tracking.mlflow_env import active_run_id
from benchtrack.tracking.store import MlflowRun, Store, tag_is

# MLflow's status for a run that has ended in one of our states. One that is stored while "running" was killed.
_STATUS = {"finished": "FINISHED", "failed": "FAILED", "interrupted": "KILLED", "running": "KILLED"}
_MAX_LISTED_TABLES = 60  # their list must fit into one tag
_LONGEST_PARAM = 6000  # MLflow's limit


def _has_random_name(run: MlflowRun) -> bool:
    """Returns whether MLflow has made up the run's name, such as `bold-owl-42`, so that ours may replace it."""
    from mlflow.utils import name_utils

    if not run.info.run_name:
        return True
    words = run.info.run_name.split("-")
    adjectives = getattr(name_utils, "_GENERATOR_PREDICATES", words)
    nouns = getattr(name_utils, "_GENERATOR_NOUNS", words)
    return len(words) == 3 and words[0] in adjectives and words[1] in nouns


def find_run(store: Store, experiment: str, run_id: str | None, key: str) -> MlflowRun | None:
    """Returns the run of this id, unless it holds another result, and else the run that has this key."""
    run = store.get(run_id) if run_id else None
    if run is None or run.data.tags.get(keys.KEY, key) != key:
        found = store.search([experiment], tag_is(keys.KEY, key))
        run = next((run for run in found if run.data.tags[keys.KEY] == key), None)
    if run and run.info.lifecycle_stage == "deleted":
        run_id = run.info.run_id
        raise BadInput(f"the run {run_id} is deleted; restore it with `mlflow runs restore --run-id {run_id}`")
    return run


def _set_tags(store: Store, run_id: str, tags: Mapping[str, str]) -> None:
    from mlflow.entities import RunTag

    batch = []
    for key, value in tags.items():
        if store.workspace and len(value.encode()) > databricks.LONGEST_VALUE_IN_BATCH:
            store.client.set_tag(run_id, key, value, synchronous=True)
        else:
            batch.append(RunTag(key, value))
    store.client.log_batch(run_id, tags=batch, synchronous=True)


def _fitted_param(store: Store, text: str) -> str:
    """Returns as much of a param as the store takes. result.json has all of it."""
    longest = databricks.LONGEST_VALUE_IN_BATCH if store.workspace else _LONGEST_PARAM
    if len(encoded := text.encode()) <= longest:
        return text
    return encoded[: longest - len("…".encode())].decode(errors="ignore") + "…"


def open_run(
    store: Store, experiment: str, known_id: str | None, name: str, started_ms: int, given: Mapping[str, str | None]
) -> MlflowRun:
    """Finds or makes the run, with those of the given tags that have a value. Its key must be among them."""
    tags = {key: value for key, value in given.items() if value}
    if keys.USER in tags:
        tags[keys.USER] = store.recorded_user(tags[keys.USER])
    with store.writing():
        if (run := find_run(store, experiment, known_id, tags[keys.KEY])) is None:
            return store.client.create_run(experiment, started_ms, tags | {keys.STATE: "running"}, redact(name))
        if keys.KEY not in run.data.tags:  # `mlflow run` has made it
            tags[keys.STATE] = "running"
            if _has_random_name(run):
                tags[keys.NAME] = redact(name)
        changed = {key: value for key, value in tags.items() if run.data.tags.get(key) != value}
        _set_tags(store, run.info.run_id, changed)
        return run


def set_state(store: Store, run_id: str, state: str) -> None:
    """Opens a run again, or closes it as it is."""
    with store.writing():
        if state == "running":
            store.client.update_run(run_id, "RUNNING")
        else:
            store.client.set_terminated(run_id, _STATUS[state])
        store.client.set_tag(run_id, keys.STATE, state, synchronous=True)


@dataclass
class Contents:
    """Holds everything that `complete_run` writes into a run."""

    runs: Sequence[RunResult]
    state: str
    ended_ms: int
    description: str
    artifacts: Path | None = None
    params: dict[str, str] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)
    model_id: str | None = None  # the logged model that gets the metrics too
    has_error: bool = False  # the run was ended by an error, and not by a signal


def _log_folder(store: Store, run_id: str, folder: Path) -> None:
    # A link would send a file from elsewhere on this machine to the server.
    root = folder.resolve()
    files = [file for file in sorted(folder.rglob("*")) if file.is_file() and file.resolve().is_relative_to(root)]
    for file in files:
        inside = file.parent.relative_to(folder).as_posix()
        store.client.log_artifact(run_id, str(file), None if inside == "." else inside)
    _list_tables(store, run_id, [file.relative_to(folder).as_posix() for file in files])


def _list_tables(store: Store, run_id: str, paths: Sequence[str]) -> None:
    """Adds the tables among these artifacts to the tag by which the UI finds them.

    `log_table` sets that tag too, but would append the rows again at a second upload.
    """
    tables = [{"path": path, "type": "table"} for path in paths if path.endswith(TABLE_SUFFIX)]
    if not tables:
        return
    listed = json.loads(store.client.get_run(run_id).data.tags.get(keys.TABLES, "[]"))
    listed += [table for table in tables if table not in listed]
    store.client.set_tag(run_id, keys.TABLES, json.dumps(listed[:_MAX_LISTED_TABLES]), synchronous=True)


def _log_results(store: Store, run: MlflowRun, results: Sequence[RunResult]) -> None:
    text = dump_runs(results)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, keys.RESULT_ARTIFACT)).write_text(text, encoding="utf-8")
        store.client.log_artifact(run.info.run_id, str(path))
    if run.data.tags.get(keys.ROLE) == "variant" and store.is_apart_from(run.info.artifact_uri):
        _set_tags(store, run.info.run_id, result_tags.as_tags(text))


def complete_run(store: Store, run_id: str, contents: Contents) -> None:
    from mlflow.entities import LoggedModelInput, Metric, Param

    client = store.client
    state = contents.state
    with store.writing():
        run = client.get_run(run_id)
        stored = run.data
        if state == "running" and stored.tags.get(keys.STATE) != "running":
            return  # this is a copy of the file from before the run ended
        store.prepare_artifacts(run.info.artifact_uri)
        if contents.runs:
            _log_results(store, run, contents.runs)
        if contents.artifacts and contents.artifacts.is_dir():
            _log_folder(store, run_id, contents.artifacts)
        # The user may have rewritten the description of a finished run.
        if keys.DESCRIPTION not in stored.tags or stored.tags.get(keys.STATE) != "finished":
            client.set_tag(run_id, keys.DESCRIPTION, contents.description, synchronous=True)
        changed = {key: value for key, value in contents.metrics.items() if stored.metrics.get(key) != value}
        model_id = contents.model_id if contents.model_id and has_model(store, contents.model_id) else None
        if model_id and not any(one.model_id == model_id for one in run.inputs.model_inputs):
            client.log_inputs(run_id, models=[LoggedModelInput(model_id)])
        metrics = [Metric(key, value, contents.ended_ms, 0, model_id) for key, value in changed.items()]
        new_params = {key: value for key, value in contents.params.items() if key not in stored.params}
        params = [Param(key, _fitted_param(store, value)) for key, value in new_params.items()]
        # This logs synchronously, since MLflow loses a failed asynchronous batch without a word.
        client.log_batch(run_id, metrics, params, synchronous=True)
        client.set_terminated(run_id, "FAILED" if contents.has_error else _STATUS[state], contents.ended_ms)
        # This comes last, so that only a run that is wholly stored is taken for a finished one.
        client.set_tag(run_id, keys.STATE, "interrupted" if state == "running" else state, synchronous=True)


def attach(store: Store, run_id: str, path: str, text: str) -> None:
    with store.writing():
        store.client.log_text(run_id, text, path)
        _list_tables(store, run_id, [path])


@dataclass(frozen=True)
class Placement:
    experiment: str
    adopted: str | None = None  # the run that `mlflow run` made for this command
    enclosing: str | None = None  # the parent of the new runs: the user's own run, or a ParentRun


def find_placement(store: Store, entry_point: str, experiment: str | None) -> Placement:
    """Returns the place for new runs, and checks before anything is measured that they could be completed there."""
    placement = _choose(store, entry_point, experiment)
    store.check_artifacts(placement.experiment)
    return placement


def _choose(store: Store, entry_point: str, experiment: str | None) -> Placement:
    if (active := active_run_id()) and not experiment and (run := store.get(active)):
        return Placement(run.info.experiment_id, enclosing=active)
    if run_id := os.environ.get("MLFLOW_RUN_ID"):
        if (run := store.get(run_id)) is None:
            raise BadInput(f"MLFLOW_RUN_ID names the run {run_id}, which is not in {store.uri}")
        tags = run.data.tags
        if tags.get(keys.ENTRY_POINT, "").replace("-", "_") == entry_point and keys.KEY not in tags:
            return Placement(run.info.experiment_id, adopted=run_id)
        if not experiment:
            return Placement(run.info.experiment_id, enclosing=run_id)
    return Placement(store.experiment_for_new_runs(experiment))
