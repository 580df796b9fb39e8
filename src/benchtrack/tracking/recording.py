"""Writes results into MLflow. Every step can be repeated, so an upload can complete what was cut short."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchtrack.core.errors import BadInput
from benchtrack.core.result import RunResult
from benchtrack.core.result_json import dump_runs
from benchtrack.core.safe_text import redact
from benchtrack.tracking import keys
from benchtrack.tracking.store import MlflowRun, Store, tag_is

_STATUS = {"finished": "FINISHED", "failed": "FAILED", "interrupted": "KILLED", "running": "KILLED"}
_LONGEST_PARAM = 6000


def adoptable_run(store: Store, run_id: str) -> MlflowRun | None:
    """The run that `mlflow run` made for this command, unless an earlier benchmark has taken it."""
    if (run := store.get(run_id)) is None:
        raise BadInput(f"MLFLOW_RUN_ID names the run {run_id}, which is not in {store.uri}")
    return None if keys.KEY in run.data.tags else run


def _has_random_name(run: MlflowRun) -> bool:
    from mlflow.utils import name_utils

    words = (run.info.run_name or "").split("-")
    adjectives, nouns = (getattr(name_utils, f"_GENERATOR_{kind}", words) for kind in ("PREDICATES", "NOUNS"))
    return not run.info.run_name or (len(words) == 3 and words[0] in adjectives and words[1] in nouns)


class Recording:
    """The MLflow runs of one invocation: one for a lone variant, else a parent with a child for each."""

    def __init__(self, store: Store, runs: Sequence[RunResult], experiment: str) -> None:
        self._store, self._client, self._runs, self.experiment = store, store.client, runs, experiment

    def _tags(self, key: str, role: str) -> dict[str, str]:
        first = self._runs[0]
        return {
            keys.KEY: key,
            keys.ROLE: role,
            keys.WORKLOAD: first.workload,
            keys.INVOCATION: first.invocation,
        }

    def _find(self, run_id: str | None, key: str) -> MlflowRun | None:
        run = self._store.get(run_id) if run_id else None
        if run is None or run.data.tags.get(keys.KEY, key) != key:
            found = self._store.search([self.experiment], tag_is(keys.KEY, key))
            run = next((run for run in found if run.data.tags[keys.KEY] == key), None)
        if run and run.info.lifecycle_stage == "deleted":
            raise BadInput(
                f"the run {run.info.run_id} is deleted; "
                f"restore it with `mlflow runs restore --run-id {run.info.run_id}`"
            )
        return run

    def _open(self, known_id: str | None, name: str, tags: dict[str, str], parent: str | None = None) -> str:
        from mlflow.entities import RunTag

        first = self._runs[0]
        if (run := self._find(known_id, tags[keys.KEY])) is None:
            tags |= {
                keys.USER: first.user,
                keys.STATE: "running",
                **({keys.PARENT: parent} if parent else {}),
            }
            return self._client.create_run(self.experiment, first.started_ms, tags, redact(name)).info.run_id
        self.experiment = run.info.experiment_id
        if keys.KEY not in run.data.tags:
            tags |= {keys.STATE: "running", **({keys.NAME: redact(name)} if _has_random_name(run) else {})}
            self._client.log_batch(run.info.run_id, tags=[RunTag(*item) for item in tags.items()], synchronous=True)
        return run.info.run_id

    def open(self, result_file: Path, adopted: str | None = None) -> None:
        """Finds or makes the runs, and writes their ids into the results."""
        first, where = self._runs[0], {keys.RESULT_FILE: str(result_file)}
        with self._store.errors("cannot write to"):
            parent = None
            if len(self._runs) > 1:
                tags = self._tags(first.invocation, "parent") | where
                parent = self._open(adopted or first.parent_run_id, first.invocation_name, tags)
            elif adopted:
                first.run_id = adopted
            for run in self._runs:
                tags = (
                    self._tags(run.key, "variant")
                    | where
                    | {keys.POSITION: str(run.position), keys.SETTINGS: run.settings_id}
                )
                run.parent_run_id = parent or run.parent_run_id
                run.run_id = self._open(run.run_id, run.name, tags, parent)

    def complete(self) -> None:
        with self._store.errors("cannot write to"):
            for run in self._runs:
                self._complete(run.run_id, [run], run.state, _params(run), metrics_of(run))
            if len(self._runs) > 1:
                states = {run.state for run in self._runs}
                state = next(state for state in ("running", "interrupted", "finished", "failed") if state in states)
                shared = set.intersection(*(set(_params(run).items()) for run in self._runs))
                self._complete(self._runs[0].parent_run_id, self._runs, state, dict(sorted(shared)), {})

    def _complete(
        self,
        run_id: str | None,
        runs: Sequence[RunResult],
        state: str,
        params: dict[str, str],
        metrics: dict[str, float],
    ) -> None:
        from mlflow.entities import Metric, Param

        stored = self._client.get_run(run_id).data
        if state == "running" and stored.tags.get(keys.STATE) != "running":
            return  # a copy of the file from before the run ended
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, keys.RESULT_ARTIFACT)).write_text(dump_runs(runs), encoding="utf-8")
            self._client.log_artifact(run_id, str(path))
        ended = runs[0].updated_ms
        # Synchronously, since MLflow loses a failed asynchronous batch without a word.
        self._client.log_batch(
            run_id,
            metrics=[
                Metric(key, value, ended, 0) for key, value in metrics.items() if stored.metrics.get(key) != value
            ],
            params=[Param(key, value) for key, value in params.items() if key not in stored.params],
            synchronous=True,
        )
        self._client.set_terminated(run_id, _STATUS[state], ended)
        # Last, so that only a run that is wholly stored is taken for a finished one.
        self._client.set_tag(run_id, keys.STATE, "interrupted" if state == "running" else state, synchronous=True)


def _text(value: Any) -> str:
    if isinstance(value, list) and all(type(item) is int for item in value):
        value = ",".join(map(str, value))
    text = redact(value if isinstance(value, str) else json.dumps(value)).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_PARAM else text[: _LONGEST_PARAM - 1] + "…"


def _params(run: RunResult) -> dict[str, str]:
    groups = {"config": run.config, "env": run.environment}
    return {
        f"{prefix}.{keys.safe_key(key)}": _text(value)
        for prefix, group in groups.items()
        for key, value in group.items()
    }


def metrics_of(run: RunResult) -> dict[str, float]:
    by_case = {
        f"{name}/{keys.safe_key(case.name)}": value for case in run.cases for name, value in case.metrics.items()
    }
    return run.metrics | by_case
