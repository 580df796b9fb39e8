"""Opens and completes one MLflow run. Both can be repeated, so an upload can complete what was cut short."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchtrack.results.artifact_folder import TABLE_SUFFIX
from benchtrack.results.codec import dump_runs
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.secrets import redact
from benchtrack.tracking import keys, result_tags
from benchtrack.tracking.logged_models import has_model
from benchtrack.tracking.store import MlflowRun, Store, tag_is

_STATUS = {"finished": "FINISHED", "failed": "FAILED", "interrupted": "KILLED", "running": "KILLED"}


def _has_random_name(run: MlflowRun) -> bool:
    from mlflow.utils import name_utils

    words = (run.info.run_name or "").split("-")
    adjectives, nouns = (getattr(name_utils, f"_GENERATOR_{kind}", words) for kind in ("PREDICATES", "NOUNS"))
    return not run.info.run_name or (len(words) == 3 and words[0] in adjectives and words[1] in nouns)


def find_run(store: Store, experiment: str, run_id: str | None, key: str) -> MlflowRun | None:
    run = store.get(run_id) if run_id else None
    if run is None or run.data.tags.get(keys.KEY, key) != key:
        found = store.search([experiment], tag_is(keys.KEY, key))
        run = next((run for run in found if run.data.tags[keys.KEY] == key), None)
    if run and run.info.lifecycle_stage == "deleted":
        run_id = run.info.run_id
        raise BadInput(f"the run {run_id} is deleted; restore it with `mlflow runs restore --run-id {run_id}`")
    return run


def open_run(
    store: Store, experiment: str, known_id: str | None, name: str, started_ms: int, tags: dict[str, str]
) -> MlflowRun:
    from mlflow.entities import RunTag

    with store.errors("cannot write to"):
        if (run := find_run(store, experiment, known_id, tags[keys.KEY])) is None:
            return store.client.create_run(experiment, started_ms, tags | {keys.STATE: "running"}, redact(name))
        if keys.KEY not in run.data.tags:
            tags = tags | {keys.STATE: "running"} | ({keys.NAME: redact(name)} if _has_random_name(run) else {})
        changed = [RunTag(key, value) for key, value in tags.items() if run.data.tags.get(key) != value]
        store.client.log_batch(run.info.run_id, tags=changed, synchronous=True)
        return run


@dataclass
class Contents:
    runs: Sequence[RunResult]
    state: str
    ended_ms: int
    description: str
    artifacts: Path | None = None
    params: dict[str, str] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)
    model_id: str | None = None  # of the logged model that gets the metrics too
    has_error: bool = False  # so it was no signal that interrupted it


def _log_folder(store: Store, run_id: str, folder: Path) -> None:
    # A link would send a file from elsewhere on this machine to the server.
    root = folder.resolve()
    files = [file for file in sorted(folder.rglob("*")) if file.is_file() and file.resolve().is_relative_to(root)]
    for file in files:
        inside = file.parent.relative_to(folder).as_posix()
        store.client.log_artifact(run_id, str(file), None if inside == "." else inside)
    # What `log_table` leaves for the UI. Calling it would append the rows again at a second upload.
    paths = [file.relative_to(folder).as_posix() for file in files if file.name.endswith(TABLE_SUFFIX)]
    tables = [{"path": path, "type": "table"} for path in paths]
    if tables:
        store.client.set_tag(run_id, keys.TABLES, json.dumps(tables[:60]), synchronous=True)


def _log_results(store: Store, run: MlflowRun, results: Sequence[RunResult]) -> None:
    from mlflow.entities import RunTag

    text = dump_runs(results)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, keys.RESULT_ARTIFACT)).write_text(text, encoding="utf-8")
        store.client.log_artifact(run.info.run_id, str(path))
    if run.data.tags.get(keys.ROLE) == "variant" and store.is_apart_from(run.info.artifact_uri):
        tags = [RunTag(key, value) for key, value in result_tags.as_tags(text).items()]
        store.client.log_batch(run.info.run_id, tags=tags, synchronous=True)


def complete_run(store: Store, run_id: str, contents: Contents) -> None:
    from mlflow.entities import LoggedModelInput, Metric, Param, RunTag

    client, state, ended = store.client, contents.state, contents.ended_ms
    with store.errors("cannot write to"):
        stored = (run := client.get_run(run_id)).data
        if state == "running" and stored.tags.get(keys.STATE) != "running":
            return  # a copy of the file from before the run ended
        store.prepare_artifacts(run.info.artifact_uri)
        if contents.runs:
            _log_results(store, run, contents.runs)
        if contents.artifacts and contents.artifacts.is_dir():
            _log_folder(store, run_id, contents.artifacts)
        # The user may have rewritten the description of a finished run.
        keeps_description = keys.DESCRIPTION in stored.tags and stored.tags.get(keys.STATE) == "finished"
        tags = [] if keeps_description else [RunTag(keys.DESCRIPTION, contents.description)]
        changed = {key: value for key, value in contents.metrics.items() if stored.metrics.get(key) != value}
        model_id = contents.model_id if contents.model_id and has_model(store, contents.model_id) else None
        if model_id and not any(one.model_id == model_id for one in run.inputs.model_inputs):
            client.log_inputs(run_id, models=[LoggedModelInput(model_id)])
        metrics = [Metric(key, value, ended, 0, model_id) for key, value in changed.items()]
        params = [Param(key, value) for key, value in contents.params.items() if key not in stored.params]
        # Synchronously, since MLflow loses a failed asynchronous batch without a word.
        client.log_batch(run_id, metrics, params, tags, synchronous=True)
        client.set_terminated(run_id, "FAILED" if contents.has_error else _STATUS[state], ended)
        # Last, so that only a run that is wholly stored is taken for a finished one.
        client.set_tag(run_id, keys.STATE, "interrupted" if state == "running" else state, synchronous=True)


def attach(store: Store, run_id: str, path: str, text: str) -> None:
    with store.errors("cannot write to"):
        store.client.log_text(run_id, text, path)
