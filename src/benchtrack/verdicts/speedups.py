"""Each variant against its reference, kept as metrics so that MLflow can chart and sort them."""

from collections.abc import Sequence

from benchtrack.core.metric import interval_metrics
from benchtrack.core.result import RunResult
from benchtrack.verdicts.comparison import Comparison, compare_runs
from benchtrack.verdicts.rows import Row


def against_references(runs: Sequence[RunResult]) -> list[Comparison]:
    """By position, since a variant may have been taken out of a file."""
    by_position = {run.position: run for run in runs}
    candidates = (run for run in runs if run.position != run.reference and run.reference in by_position)
    return [compare_runs(by_position[run.reference], run) for run in candidates]


def _as_metrics(row: Row) -> dict[str, float]:
    return interval_metrics(f"{row.metric.stem}_speedup", row.ratio, row.low, row.high)


def add_speedups(comparison: Comparison) -> None:
    cases = {case.name: case for case in comparison.candidate.cases}
    for row in comparison.rows:
        if row.metric.is_headline_speed and row.case and row.ratio:
            cases[row.case].metrics |= _as_metrics(row)
    for row in comparison.means:
        if row.metric.is_headline_speed:
            comparison.candidate.metrics |= _as_metrics(row)
