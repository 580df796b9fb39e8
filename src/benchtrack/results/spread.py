"""Gives one run's own figure an interval, from the scatter of its rounds."""

import math
from collections.abc import Sequence

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.stats import intervals
from benchtrack.stats.sequential import confidence_at
from benchtrack.stats.summary import round_summary
from benchtrack.text.numerals import number, plus_minus

_LARGEST_EXPONENT = 700  # math.expm1 overflows soon after it


def own_half_width(run: RunResult, rounds: Sequence[Sequence[float]]) -> float | None:
    """Returns half the width of a figure's interval, as a share of the figure."""
    summaries = [round_summary(samples) for samples in rounds if samples]
    if not summaries or min(summaries) <= 0:
        return None
    half = intervals.single(summaries).half_width(confidence_at(run.sampling.stopped, run.rounds, intervals.CONFIDENCE))
    return None if half is None else math.expm1(min(half, _LARGEST_EXPONENT))


def with_spread(run: RunResult, case: CaseResult, name: str) -> str:
    """Returns a case's figure for a table, such as "14.8 ±3%"."""
    text = number(case.metrics.get(name))
    half = own_half_width(run, case.samples.get(name, [])) if case.ok else None
    return text if half is None else f"{text} {plus_minus(half)}"
