"""The stored runs whose history is asked for."""

from dataclasses import dataclass, field

from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.tracking import keys
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.lookup import Lookup, baseline_names, in_order, workload_name
from benchtrack.tracking.store import MlflowRun, tag_is


@dataclass
class StoredRuns:
    runs: list[RunResult] = field(default_factory=list)  # of one workload, the oldest first
    baselines: dict[str, list[str]] = field(default_factory=dict)  # the tags of those that are marked, by run id
    notes: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # what a gate cannot judge


def _has(run: MlflowRun, metric: str) -> bool:
    return any(key.partition("/")[0] == metric for key in run.data.metrics)


def find_runs(lookup: Lookup, metric: str | None, workload: str | None, baseline: str | None, limit: int) -> StoredRuns:
    """By default, those of the workload of the newest run with this metric."""
    marked = [run for group in find_baselines(lookup, baseline) for run in group] if baseline else []
    of_workload = [tag_is(keys.WORKLOAD, workload.replace("-", "_"))] if workload else []
    if not (recent := lookup.newest(limit, *of_workload, with_reruns=False)):
        raise BadInput(f"{lookup.store.uri} has no finished run{f' of {workload}' if workload else ''}")
    with_metric = (run for run in (*([] if workload else marked), *recent) if not metric or _has(run, metric))
    workload = workload_name(next(with_metric, recent[0]))
    marked = [run for run in marked if workload_name(run) == workload]
    runs, found = lookup.newest(limit + 1, tag_is(keys.WORKLOAD, workload), with_reruns=False), StoredRuns()
    if len(runs) > limit:
        found.notes.append(f"older runs exist than these {limit}; raise --limit")
    found.baselines = {run.info.run_id: baseline_names(run) for run in marked or filter(baseline_names, runs)}
    for run in in_order(list({run.info.run_id: run for run in (*runs[:limit], *marked)}.values())):
        try:
            found.runs.append(lookup.result(run))
        except WorkFailed as error:
            found.notes.append(f"left out: {error}")
            found.gaps += [str(error)] if run is runs[0] else []
    if not found.runs:
        raise WorkFailed(found.notes[-1].removeprefix("left out: "))
    return found
