"""Each variant against its reference, kept as metrics so that MLflow can chart and sort them."""

from collections.abc import Sequence

from benchtrack.core.result import RunResult
from benchtrack.verdicts.comparison import Comparison, compare_runs
from benchtrack.verdicts.rows import Row


def against_references(runs: Sequence[RunResult]) -> list[Comparison]:
    return [compare_runs(runs[run.reference], run) for run in runs if run.position != run.reference]


def speedup_metrics(name: str, row: Row) -> dict[str, float]:
    figures = {name: row.ratio, f"{name}_low": row.low, f"{name}_high": row.high}
    return {key: value for key, value in figures.items() if value is not None}


def add_speedups(comparison: Comparison) -> None:
    cases = {case.name: case for case in comparison.candidate.cases}
    for row in comparison.rows:
        if row.metric.is_headline_speed and row.case and row.ratio:
            cases[row.case].metrics |= speedup_metrics(f"{row.metric.stem}_speedup", row)
    for row in comparison.means:
        if row.metric.is_headline_speed:
            comparison.candidate.metrics |= speedup_metrics(f"{row.metric.stem}_speedup", row)
