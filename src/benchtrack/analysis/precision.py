"""How narrow the intervals of a running measurement are."""

import math
from collections.abc import Sequence

from benchtrack.analysis.comparison import compare_runs
from benchtrack.results.result import RunResult
from benchtrack.stats import intervals
from benchtrack.stats.summary import round_summary


def own_half_width(rounds: Sequence[Sequence[float]]) -> float | None:
    """Half the interval of one run's own figure, as a share of it."""
    summaries = [round_summary(samples) for samples in rounds if samples]
    half = intervals.single(summaries).half_width() if summaries and min(summaries) > 0 else None
    return None if half is None else math.expm1(min(half, 700))


def widest_interval(runs: Sequence[RunResult]) -> float:
    """Over the headline speeds: of the speedups where variants are compared, else of the figures themselves."""
    widths = [
        row.high / row.ratio - 1 if row.high else None
        for run in runs
        if run.position != run.reference
        for row in compare_runs(runs[run.reference], run).rows
        if row.metric.is_headline_speed and row.ratio
    ] or [
        own_half_width(case.samples[metric.name])
        for run in runs
        for case in run.cases
        for metric in run.definitions
        if metric.is_headline_speed and metric.name in case.metrics
    ]
    return max((math.inf if width is None else width for width in widths), default=0.0)
