"""Names the runs of a report by what differs among them, whichever commands measured them."""

from collections import Counter
from collections.abc import Collection, Sequence

from benchtrack.analysis.pairing import Pair
from benchtrack.results.result import RunResult
from benchtrack.spec.naming import numbered_apart, what_differs
from benchtrack.workloads.registry import settings_of, workload_of


def names_apart(runs: Sequence[RunResult], baseline_keys: Collection[str]) -> list[str]:
    """Returns a different name for each of these runs of one workload."""
    names = {run.key: run.name for run in runs}
    described = [(run, settings) for run in runs if (settings := settings_of(run))]
    differences = what_differs(workload_of(runs[0]), [settings for _, settings in described])
    for (run, _), name in zip(described, differences, strict=True):
        if run.name != run.full_name:  # else the user has named it
            names[run.key] = name
    counts = Counter(names.values())
    found = [f"old {name}" if key in baseline_keys and counts[name] > 1 else name for key, name in names.items()]
    return found if len(set(found)) == len(found) else numbered_apart(found)


def labels_of(pairs: Sequence[Pair]) -> dict[str, str]:
    """Returns the label of each baseline and candidate, by the run's key."""
    labels: dict[str, str] = {}
    for workload in dict.fromkeys(candidate.workload for _, candidate in pairs):
        own = [(baseline, candidate) for baseline, candidate in pairs if candidate.workload == workload]
        runs = {run.key: run for pair in own for run in pair}
        were_named_together = len({run.invocation.id for run in runs.values()}) == 1
        if len(runs) == 1 or (were_named_together and all(run.full_name for run in runs.values())):
            names = [run.name for run in runs.values()]
        else:
            names = names_apart(list(runs.values()), {baseline.key for baseline, _ in own})
        labels |= dict(zip(runs, names, strict=True))
    return labels
