"""One metric across runs."""

from collections.abc import Iterable
from dataclasses import dataclass

from benchtrack.spec.errors import BadInput, unknown
from benchtrack.tracking import keys
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.lookup import IS_VARIANT, Lookup, baseline_names, family_of, in_order, state_of, workload_name
from benchtrack.tracking.store import MlflowRun, tag_is


@dataclass(frozen=True)
class Point:
    run_id: str
    name: str
    settings: str
    invocation: str
    started_ms: int
    commit: str
    machine: str
    value: float | None  # None: this run has no such figure
    tags: list[str]
    is_baseline: bool


@dataclass(frozen=True)
class History:
    workload: str
    key: str  # the metric, or metric/case
    points: list[Point]  # the oldest first
    notes: list[str]


def _finished(lookup: Lookup, limit: int, *conditions: str) -> list[MlflowRun]:
    finished = tag_is(keys.STATE, "finished")
    found = lookup.store.search(lookup.experiments, IS_VARIANT, finished, *conditions, limit=limit)
    return [run for run in found if state_of(run) == "finished"]


def _names(metric_keys: Iterable[str]) -> set[str]:
    return {key.partition("/")[0] for key in metric_keys}


def _choose_key(runs: list[MlflowRun], metric: str, case: str | None, notes: list[str]) -> str:
    logged = dict.fromkeys(key for run in runs for key in sorted(run.data.metrics))
    if metric not in (names := _names(logged)):
        raise BadInput(unknown("metric", metric, sorted(names)))
    cases = [key.partition("/")[2] for key in logged if key.startswith(f"{metric}/")]
    if case is None and metric in logged:
        return metric
    if case is not None and keys.safe_key(case) not in cases:
        raise BadInput(f"--case: {metric} has an {unknown('case', case, cases)}")
    if case is None and len(cases) > 1:
        notes.append(f"this is the case {cases[0]}; choose another with --case: {', '.join(cases[1:10])}")
    return f"{metric}/{keys.safe_key(case) if case else cases[0]}"


def _point(run: MlflowRun, key: str, is_baseline: bool) -> Point:
    params, tags = run.data.params, run.data.tags
    commit = params.get("env.git_commit", "")[:8] + ("+" if params.get("env.git_dirty") == "true" else "")
    machine, value = params.get("env.gpu_name") or params.get("env.cpu_model", ""), run.data.metrics.get(key)
    names = run.info.run_id, run.info.run_name, tags.get(keys.SETTINGS, ""), family_of(run)
    return Point(*names, run.info.start_time, commit, machine, value, baseline_names(run), is_baseline)


def find_history(
    lookup: Lookup, metric: str | None, case: str | None, workload: str | None, baseline: str | None, limit: int
) -> History:
    """By default, the first speed of the newest run's workload."""
    if metric and "/" in metric:
        metric, _, case = metric.partition("/")
    marked = [run for group in find_baselines(lookup, baseline) for run in group] if baseline else []
    of_workload = [tag_is(keys.WORKLOAD, workload.replace("-", "_"))] if workload else []
    if not (recent := _finished(lookup, limit, *of_workload)):
        raise BadInput(f"{lookup.store.uri} has no finished run{f' of {workload}' if workload else ''}")
    with_metric = [run for run in (*marked, *recent) if not metric or metric in _names(run.data.metrics)]
    newest = next((run for run in with_metric if not workload or run in recent), recent[0])
    workload = workload_name(newest)
    marked = [run for run in marked if workload_name(run) == workload]
    runs = _finished(lookup, limit + 1, tag_is(keys.WORKLOAD, workload))
    notes = [f"older runs exist than these {limit}; raise --limit"] if len(runs) > limit else []
    key = _choose_key(runs, metric or lookup.result(newest).definitions[0].name, case, notes)
    chosen = {run.info.run_id: run for run in (*runs[:limit], *marked)}
    baseline_ids = {run.info.run_id for run in marked or [run for run in runs if baseline_names(run)]}
    points = [_point(run, key, run.info.run_id in baseline_ids) for run in in_order(list(chosen.values()))]
    if len({point.machine for point in points}) > 1:
        notes.append("these runs used different hardware")
    return History(workload, key, points, notes)
