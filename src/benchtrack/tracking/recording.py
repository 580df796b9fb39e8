"""The MLflow runs of one invocation: one for a lone variant, else a parent with a child for each."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.figures import with_references
from benchtrack.results.artifact_folder import artifact_folder
from benchtrack.results.result import RunResult
from benchtrack.spec.secrets import redact
from benchtrack.tracking import keys
from benchtrack.tracking.placement import Placement
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import Contents, complete_run, open_run
from benchtrack.workloads.registry import workload_of

_LONGEST_PARAM = 6000


def overall_state(runs: Sequence[RunResult]) -> str:
    states = {run.state for run in runs}
    return next(state for state in ("running", "interrupted", "finished", "failed") if state in states)


class Recording:
    def __init__(self, store: Store, runs: Sequence[RunResult], result_file: Path, placement: Placement) -> None:
        """Finds or makes the runs, and writes their ids into the results."""
        self._store, self._runs, self._file = store, runs, result_file
        self.experiment, first, parent = placement.experiment, runs[0], placement.enclosing
        if len(runs) > 1:
            known = placement.adopted or first.parent_run_id
            tags = {keys.ROLE: "parent", keys.FULL_NAME: first.invocation_full_name}
            tags[keys.COMMIT] = runs[-1].environment.get("git_commit", "")
            parent = self._open(known, first.invocation_name, first.invocation, parent, tags)
        elif placement.adopted:
            first.run_id = placement.adopted
        for run in runs:
            tags = {keys.ROLE: "variant", keys.POSITION: str(run.position), keys.SETTINGS: run.settings_id}
            tags |= {keys.FULL_NAME: run.full_name, keys.COMMIT: run.environment.get("git_commit", "")}
            tags |= {keys.RERUN_OF: run.rerun_of} if run.rerun_of else {}
            tags |= {keys.BASELINE_COPY: "true"} if run.rerun_of and run.position == run.reference else {}
            run.run_id, run.parent_run_id = self._open(run.run_id, run.name, run.key, parent, tags), parent

    def _open(self, known_id: str | None, name: str, key: str, parent: str | None, own: dict[str, str]) -> str:
        first = self._runs[0]
        tags = {
            keys.KEY: key,
            keys.WORKLOAD: first.workload,
            keys.INVOCATION: first.invocation,
            keys.RESULT_FILE: str(self._file),
            keys.USER: first.user,
            keys.PARENT: parent,
            keys.SUITE: first.suite,
            keys.SUITE_NAME: first.suite_name,
            keys.BISECTION: first.bisection,
        }
        given = {key: value for key, value in (tags | own).items() if value}
        run = open_run(self._store, self.experiment, known_id, name, first.started_ms, given)
        self.experiment = run.info.experiment_id
        return run.info.run_id

    def complete(self, runs: Sequence[RunResult], descriptions: Mapping[str, str]) -> None:
        """`runs` are those that were opened, with their figures. `descriptions` are by key."""
        first = runs[0]
        for run in runs:
            folder, description = artifact_folder(self._file, run.key), descriptions[run.key]
            contents = Contents([run], run.state, run.updated_ms, description, folder, _params(run), metrics_of(run))
            contents.has_error = bool(run.error)
            if model_id := run.config.get("model_id"):
                contents.model_id, contents.metrics = model_id, contents.metrics | _compared_metrics(run, runs)
            complete_run(self._store, str(run.run_id), contents)
        if len(runs) > 1:
            shared = dict(sorted(set.intersection(*(set(_params(run).items()) for run in runs))))
            folder, description = artifact_folder(self._file, first.invocation), descriptions[first.invocation]
            contents = Contents(runs, overall_state(runs), first.updated_ms, description, folder, shared)
            contents.has_error = any(run.error for run in runs)
            complete_run(self._store, str(first.parent_run_id), contents)


def _text(value: Any) -> str:
    if isinstance(value, list) and all(type(item) in (int, str) for item in value):
        value = ",".join(map(str, value))
    text = redact(value if isinstance(value, str) else json.dumps(value)).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_PARAM else text[: _LONGEST_PARAM - 1] + "…"


def _params(run: RunResult) -> dict[str, str]:
    groups = {"config": run.config, "env": run.environment}
    return {f"{name}.{keys.safe_key(key)}": _text(value) for name in groups for key, value in groups[name].items()}


def _compared_metrics(run: RunResult, runs: Sequence[RunResult]) -> dict[str, float]:
    """What only its reference tells, such as `output_error`, so that a model's page has it beside the speedup."""
    names, figures = {metric.name for metric in workload_of(run).compared_metrics}, {}
    for pair in (pair for pair in with_references(runs) if pair[1] is run):
        for row in compare_runs(*pair).rows:
            if row.metric.name in names and row.candidate is not None:
                figures[row.metric.name + (f"/{keys.safe_key(row.case)}" if row.case else "")] = row.candidate
    return figures


def metrics_of(run: RunResult) -> dict[str, float]:
    """The main metric is first, since MLflow's Compare opens on the one that was logged first."""
    metrics = run.figures(run)
    for case in run.cases:
        metrics |= {f"{name}/{keys.safe_key(case.name)}": value for name, value in run.figures(case).items()}
    places = {metric.name: place for place, metric in enumerate(run.definitions) if metric.headline}
    return dict(sorted(metrics.items(), key=lambda item: places.get(item[0].partition("/")[0], len(run.definitions))))
