"""Records one invocation in MLflow: as one run for a lone variant, or as a parent with a child for each."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.scores import own_mean
from benchtrack.results.artifacts import artifact_folder
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.metric import interval_metrics
from benchtrack.spec.secrets import redact
from benchtrack.tracking import keys
from benchtrack.tracking.parent_run import ParentRun
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import Contents, Placement, complete_run, open_run
from benchtrack.workloads.registry import workload_of


def overall_state(runs: Sequence[RunResult]) -> str:
    """Returns the state of a parent of these runs. It has finished if all have ended, and any has measured."""
    states = {run.state for run in runs}
    return next(state for state in ("running", "interrupted", "finished", "failed") if state in states)


class Recording:
    """Finds or makes the MLflow runs, and writes their ids into the results. `complete` then fills them."""

    def __init__(self, store: Store, runs: Sequence[RunResult], result_file: Path, placement: Placement) -> None:
        self._store = store
        self._file = result_file
        self._parent = self._open_parent(runs, placement) if len(runs) > 1 else None
        if self._parent:
            placement = self._parent.for_children
        self.experiment = placement.experiment
        for run in runs:
            self._open_variant(run, runs[0].started_ms, placement)

    def _tags_of_invocation(self, run: RunResult) -> dict[str, str | None]:
        return {
            keys.WORKLOAD: run.workload,
            keys.INVOCATION: run.invocation.id,
            keys.RESULT_FILE: str(self._file),
            keys.SUITE: run.origin.suite,
            keys.SUITE_NAME: run.origin.suite_name,
            keys.BISECTION: run.origin.bisection,
        }

    def _open_parent(self, runs: Sequence[RunResult], placement: Placement) -> ParentRun:
        first = runs[0]
        tags = self._tags_of_invocation(first)
        tags[keys.FULL_NAME] = first.invocation.full_name
        tags[keys.COMMIT] = runs[-1].environment.git_commit
        return ParentRun(
            self._store,
            placement,
            key=first.invocation.id,
            role="parent",
            name=first.invocation.name,
            user=first.origin.user,
            started_ms=first.started_ms,
            more_tags=tags,
            known_id=first.invocation.parent_run_id,
        )

    def _open_variant(self, run: RunResult, started_ms: int, placement: Placement) -> None:
        tags = self._tags_of_invocation(run) | {
            keys.KEY: run.key,
            keys.ROLE: "variant",
            keys.USER: run.origin.user,
            keys.PARENT: placement.enclosing,
            keys.POSITION: str(run.position),
            keys.SETTINGS: run.identity.settings_id,
            keys.FULL_NAME: run.full_name,
            keys.COMMIT: run.environment.git_commit,
            keys.RERUN_OF: run.origin.rerun_of,
        }
        if run.origin.rerun_of and run.position == run.reference:
            tags[keys.BASELINE_COPY] = "true"
        opened = open_run(self._store, self.experiment, placement.adopted or run.run_id, run.name, started_ms, tags)
        self.experiment = opened.info.experiment_id
        run.run_id = opened.info.run_id
        run.invocation = replace(run.invocation, parent_run_id=placement.enclosing)

    def complete(self, answer: Answer, descriptions: Mapping[str, str]) -> None:
        """Stores the runs that were opened, which the answer has with their figures. The descriptions are by key."""
        runs = answer.runs
        for run in runs:
            contents = Contents(
                [run],
                run.state,
                run.updated_ms,
                descriptions[run.key],
                artifacts=artifact_folder(self._file, run.key),
                params=_params(run),
                metrics=metrics_of(run) | _score_intervals(run) | _compared_metrics(run, answer),
                model_id=run.config.model_id,
                has_error=bool(run.error),
            )
            complete_run(self._store, str(run.run_id), contents)
        if self._parent:
            first = runs[0]
            shared_params = set.intersection(*(set(_params(run).items()) for run in runs))
            contents = Contents(
                runs,
                overall_state(runs),
                first.updated_ms,
                descriptions[first.invocation.id],
                artifacts=artifact_folder(self._file, first.invocation.id),
                params=dict(sorted(shared_params)),
                has_error=any(run.error for run in runs),
            )
            self._parent.complete(contents)


def _param_text(value: Any) -> str:
    if isinstance(value, list) and all(type(item) in (int, str) for item in value):
        value = ",".join(map(str, value))
    return redact(value if isinstance(value, str) else json.dumps(value)).encode(errors="replace").decode()


def _params(run: RunResult) -> dict[str, str]:
    groups = {"config": run.config, "env": run.environment}
    return {
        f"{name}.{keys.safe_key(key)}": _param_text(value) for name in groups for key, value in groups[name].items()
    }


def _metric_key(name: str, case: str | None) -> str:
    return f"{name}/{keys.safe_key(case)}" if case else name


def _score_intervals(run: RunResult) -> dict[str, float]:
    """Returns the ends of the interval of each figure that is a mean over examples, such as `accuracy_low`."""
    metrics: dict[str, float] = {}
    for case in (None, *(case.name for case in run.cases)):
        scores = run.scores_in(case)
        for metric in (metric for metric in run.definitions if metric.name in scores):
            ends = interval_metrics(metric.name, None, *own_mean(metric, scores[metric.name].examples).bounds())
            metrics |= {_metric_key(name, case): value for name, value in ends.items()}
    own = metrics_of(run)
    return {key: value for key, value in metrics.items() if key not in own}


def _paired_metrics(row: Row) -> dict[str, float]:
    """Returns a paired row's figures, such as `accuracy_difference` and `accuracy_lost`."""
    if row.lost is None or row.gained is None:
        return {}
    name = row.metric.name
    figures = interval_metrics(f"{name}_difference", row.difference, row.difference_low, row.difference_high)
    figures |= {f"{name}_lost": row.lost, f"{name}_gained": row.gained}
    return {_metric_key(key, row.case): value for key, value in figures.items()}


def _compared_metrics(run: RunResult, answer: Answer) -> dict[str, float]:
    """Returns the figures that only the comparison with its reference gives, such as `output_error`."""
    comparison = answer.comparison_of(run)
    if comparison is None:
        return {}
    names = {metric.name for metric in workload_of(run).compared_metrics}
    metrics = {
        _metric_key(row.metric.name, row.case): row.candidate
        for row in comparison.rows
        if row.metric.name in names and row.candidate is not None and math.isfinite(row.candidate)
    }
    for row in comparison.rows:
        metrics |= _paired_metrics(row)
    # Outputs of another shape, type or text have no distance, and would look like a variant without a loss.
    outputs = comparison.outputs
    if outputs.agree or outputs.differ or comparison.non_finite:
        metrics[keys.OUTPUT_DIFFERS] = float(bool(outputs.differ or comparison.non_finite))
    own = metrics_of(run)
    return {key: value for key, value in metrics.items() if key not in own}


def metrics_of(run: RunResult) -> dict[str, float]:
    """Returns the run's figures by MLflow's keys. The main one is first, since MLflow's Compare opens on that."""
    metrics = run.figures(run)
    for case in run.cases:
        metrics |= {_metric_key(name, case.name): value for name, value in run.figures(case).items()}
    places = {metric.name: place for place, metric in enumerate(run.definitions) if metric.headline}
    return dict(sorted(metrics.items(), key=lambda item: places.get(item[0].partition("/")[0], len(run.definitions))))
