"""The table of stages, and whether the model keeps up."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from benchtrack.core.numerals import counted, number
from benchtrack.core.table import Table
from benchtrack.workloads.duplex.backend import GROUPS, STAGES

if TYPE_CHECKING:
    from benchtrack.core.result import CaseResult, RunResult

PARTS = ("unit", *(part for group, stages in GROUPS.items() for part in (group, *stages)), "other")
_STATISTICS = ("mean", "min", "max", "p50", "p95")


def _pool_percentiles(case: "CaseResult") -> None:
    """Over the units of all rounds, like the mean and the extremes beside them. Comparisons go by each round's own."""
    from benchtrack.stats.summary import percentile

    for part in (part for part in PARTS if f"{part}_p50_ms" in case.metrics):
        times = [time for units in case.samples[f"{part}_ms"] for time in units]
        case.metrics |= {f"{part}_p{percent}_ms": percentile(times, percent) for percent in (50, 95)}


def conclude(run: "RunResult") -> None:
    for case in run.cases:
        _pool_percentiles(case)
    run.metrics["run_s"] = (run.updated_ms - run.started_ms) / 1000
    if (factor := run.metrics.get("real_time_factor")) is None:
        return
    spent = {
        stage: sum(case.metrics.get(f"{stage}_mean_ms", 0) * case.metrics.get("units", 0) for case in run.cases)
        for stage in (*STAGES, "other")
    }
    slowest, missed = max(spent, key=spent.__getitem__), run.metrics["deadline_miss_share"]
    verdict = "not real-time here" if factor > 1 else "real-time on average" if missed else "real-time"
    if failed := run.metrics.get("failed_units"):
        verdict = f"not real-time, with {counted(round(failed), 'failed unit')}"
    run.note(
        f"{verdict}: a unit takes {factor:.2f} times its length, and {missed:.0%} miss their deadline; "
        f"the slowest stage is {slowest}, with {spent[slowest] / sum(spent.values()):.0%} of the time"
    )


def overview(runs: Sequence["RunResult"]) -> list[Table]:
    tables = []
    for run in runs:
        title = (
            f"{run.name}: milliseconds, over {counted(run.rounds, 'round')}; decided by {run.config.get('decided_by')}"
        )
        tables.append(table := Table(("case", "units", "stage", *_STATISTICS), (1, *range(3, 8)), title=title))
        for case in run.cases:
            rows = [
                (
                    "  " * (part != "unit") + "  " * (part in STAGES) + part,
                    *(number(case.metrics[f"{part}_{one}_ms"]) for one in _STATISTICS),
                )
                for part in PARTS
                if f"{part}_mean_ms" in case.metrics
            ]
            table.add_group([case.name, number(case.metrics.get("units"))], rows or [(case.status, *[""] * 5)])
    return tables
