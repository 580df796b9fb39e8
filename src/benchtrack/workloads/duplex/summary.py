"""The table of stages, and whether the model keeps up."""

import itertools
from collections.abc import Sequence

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.spec.workload import Finding
from benchtrack.text.numerals import ABSENT, counted, number
from benchtrack.text.table import Table
from benchtrack.workloads.duplex.arithmetic import FEWEST_FOR_GROWTH, is_supported, time_figures
from benchtrack.workloads.duplex.backend import GROUPS, STAGES

PARTS = ("unit", *(part for group, stages in GROUPS.items() for part in (group, *stages)), "other")
_STATISTICS = ("mean", "min", "max", "p50", "p95")
GROWTH, GROWTH_PER = ("growth", "growth_error"), ("unit", "1k_tokens")
_LIVE_FIGURES = ("real_time_factor", "deadline_miss_share", "backlog_s", "reply_delay_ms")


def _pool_units(case: CaseResult, rounds: int) -> None:
    """Over the units of all rounds, which may have decided differently. Comparisons go by each round's own figures."""
    count = sum(map(len, case.samples["unit_ms"]))
    times = {part: list(itertools.chain(*case.samples.get(f"{part}_ms", ()))) for part in PARTS}
    case.metrics |= time_figures({part: own + [0.0] * (count - len(own)) for part, own in times.items() if own})
    case.metrics["units"] = count / rounds if count % rounds else count // rounds


def add_figures(run: RunResult) -> None:
    for case in (case for case in run.cases if case.ok):
        _pool_units(case, run.rounds)
    if not run.measured:  # what is left is from the rounds before a failure
        run.metrics = {name: value for name, value in run.metrics.items() if name not in _LIVE_FIGURES}
    run.metrics["run_s"] = (run.updated_ms - run.started_ms) / 1000
    if found := finding(run):
        run.note(found.sentence)


def finding(run: RunResult) -> Finding | None:
    if (factor := run.metrics.get("real_time_factor")) is None:
        return None
    spent = {
        stage: sum(case.metrics.get(f"{stage}_mean_ms", 0) * case.metrics.get("units", 0) for case in run.cases)
        for stage in (*STAGES, "other")
    }
    slowest, missed = max(spent, key=spent.__getitem__), run.metrics["deadline_miss_share"]
    verdict = "not real-time here" if factor > 1 else "real-time only on average" if missed else "real-time"
    if failed := run.metrics.get("failed_units"):
        verdict = f"not real-time, with {counted(round(failed), 'failed unit')}"
    return Finding(
        f"is {verdict.partition(',')[0].removesuffix(' here')}",
        f"{verdict}: a unit takes {factor:.2f} times its length, and {missed:.0%} miss their deadline; "
        f"the slowest stage is {slowest}, with {spent[slowest] / (sum(spent.values()) or 1):.0%} of the time",
    )


def _growth_cell(case: CaseResult, per: str) -> str:
    slope, error = (case.metrics.get(f"{name}_ms_per_{per}") for name in GROWTH)
    # Older runs stored it however few their units were.
    if slope is None or error is None or not is_supported(slope, error, case.metrics.get("units", 0)):
        return ABSENT
    return f"{slope:+z,.1f} ±{error:,.1f}"


def _growth_table(run: RunResult) -> Table:
    title = "How much longer a unit gets as the context grows, with the standard error"
    table = Table(("case", "ms for each unit", "ms for each 1,000 tokens"), (1, 2), title=title)
    for case in run.cases:
        if set(cells := [_growth_cell(case, per) for per in GROWTH_PER]) != {ABSENT}:
            table.rows.append((case.name, *cells))
    return (
        table if table.rows else Table((), title=f"Growth with the context needs {FEWEST_FOR_GROWTH} units of a case")
    )


def tables(runs: Sequence[RunResult]) -> list[Table]:
    tables = []
    for run in runs:
        rounds = counted(run.rounds, "round")
        title = f"{run.name}: milliseconds, over {rounds}; decided by {run.config.get('decided_by')}"
        tables.append(table := Table(("case", "units", "stage", *_STATISTICS), (1, *range(3, 8)), title=title))
        for case in run.cases:
            rows = []
            for part in PARTS:
                if f"{part}_mean_ms" in case.metrics:
                    indent = "    " if part in STAGES else "" if part == "unit" else "  "
                    rows.append((indent + part, *(number(case.metrics[f"{part}_{one}_ms"]) for one in _STATISTICS)))
            table.add_group([case.name, number(case.metrics.get("units"))], rows or [(case.status, *[""] * 5)])
        tables.append(_growth_table(run))
    return tables
