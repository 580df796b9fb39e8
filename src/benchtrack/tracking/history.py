"""Finds the stored runs whose history is asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from benchtrack.analysis.history import LIVE, NeverStarted, OlderRuns, Omission, UnfinishedRun, UnreadableRun
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.stats.change_points import MIN_LASTING_VALUES
from benchtrack.tracking import keys
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.failed_starts import failed_starts
from benchtrack.tracking.heartbeat import live_among
from benchtrack.tracking.lookup import (
    IS_VARIANT,
    Lookup,
    baseline_names,
    in_order,
    is_measured_again,
    state_of,
    title,
    workload_name,
)
from benchtrack.tracking.store import MlflowRun, tag_is


@dataclass
class StoredRuns:
    runs: list[RunResult] = field(default_factory=list)  # all are of one workload, and the oldest comes first
    baselines: dict[str, list[str]] = field(default_factory=dict)  # the tags of the runs that are baselines, by run id
    omissions: list[Omission] = field(default_factory=list)


def _has_metric(run: MlflowRun, metric: str) -> bool:
    return any(key.partition("/")[0] == metric for key in run.data.metrics)


def find_runs(
    lookup: Lookup, metric: str | None, workload: str | None, baseline: str | None, limit: int, is_for_gate: bool
) -> StoredRuns:
    """Returns the newest runs of one workload, which by default is that of the newest run with this metric.

    For a gate it waits to see whether the later runs that are still open are live.
    """
    marked = [run for group in find_baselines(lookup, baseline) for run in group] if baseline else []
    of_workload = [tag_is(keys.WORKLOAD, workload.replace("-", "_"))] if workload else []
    if not (recent := lookup.newest(limit, *of_workload, with_reruns=False)):
        what = f"finished run of {workload}" if workload else "finished run"
        raise BadInput(f"{lookup.store.uri} has no {what}")
    preferred = recent if workload else [*marked, *recent]
    with_metric = (run for run in preferred if not metric or _has_metric(run, metric))
    workload = workload_name(next(with_metric, recent[0]))
    marked = [run for run in marked if workload_name(run) == workload]
    runs = lookup.newest(limit + 1, tag_is(keys.WORKLOAD, workload), with_reruns=False)
    found = StoredRuns()
    unreadable = []
    if len(runs) > limit:
        found.omissions.append(OlderRuns(limit))
    found.baselines = {run.info.run_id: baseline_names(run) for run in marked or filter(baseline_names, runs)}
    for run in in_order(list({run.info.run_id: run for run in (*runs[:limit], *marked)}.values())):
        try:
            found.runs.append(lookup.result(run))
        except WorkFailed as error:
            unreadable.append(error)
            found.omissions.append(UnreadableRun(str(error), is_newest=run is runs[0]))
    if not found.runs:
        raise unreadable[-1]
    since_ms = max((run.info.start_time for run in marked), default=found.runs[0].started_ms)
    user = lookup.store.recorded_user(found.runs[-1].origin.user)
    found.omissions += _unfinished(lookup, found.runs, user, since_ms, limit, is_for_gate)
    experiment = (runs or marked)[0].info.experiment_id
    for failure in failed_starts(lookup.store, experiment, user, workload, since_ms):
        if failure.still_stands(found.runs):
            found.omissions.append(NeverStarted(failure.titles, failure.reason))
    return found


def _unfinished(
    lookup: Lookup, finished: Sequence[RunResult], user: str, since_ms: int, limit: int, is_for_gate: bool
) -> Iterator[UnfinishedRun]:
    """Yields the runs without a result that are the last of a benchmark, or the last of all that this user made."""
    newest = finished[-1]
    conditions = IS_VARIANT, tag_is(keys.WORKLOAD, newest.workload), f"tags.`{keys.STATE}` != 'finished'"
    later = f"attributes.start_time > {since_ms}"

    def is_last(run: MlflowRun) -> bool:
        alike = [one for one in finished if one.identity.settings_id == run.data.tags.get(keys.SETTINGS)]
        ends_a_benchmark = len(alike) >= MIN_LASTING_VALUES and run.info.start_time > alike[-1].started_ms
        return ends_a_benchmark or (run.info.start_time > newest.started_ms and run.data.tags.get(keys.USER) == user)

    found = lookup.store.search(lookup.experiments, *conditions, later, limit=limit)
    runs = [run for run in found if is_last(run) and not is_measured_again(run) and keys.RERUN_OF not in run.data.tags]
    live = live_among(lookup.store, runs) if is_for_gate else set()
    seen = set()
    for run in runs:
        is_live = run.info.run_id in live
        # A live run has not yet made up for an earlier one of its settings.
        if (key := (run.data.tags.get(keys.SETTINGS), is_live)) not in seen:
            seen.add(key)
            yield UnfinishedRun(title(run), LIVE if is_live else state_of(run))
