"""One row of a comparison: a metric of a case on both sides, and its verdict."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from benchtrack.spec.metric import TOP1_AGREEMENT, Metric
from benchtrack.spec.workload import Criteria
from benchtrack.stats.intervals import Estimate, Mean, claim
from benchtrack.text.numerals import ABSENT, percent_change, speed_change

Verdict = Literal["better", "worse", "same", "unclear", "broke", "fixed", "missing"]

# An unclear ratio this far below 1 is pointed out, so that noise cannot hide a large slowdown.
_SUSPICIOUS_RATIO = 1 / 1.1
_NOTABLE_MIB = 1
# Rounding alone breaks near ties: bfloat16 against float32 changes about 3% of the top-1 predictions.
_TIES = 0.05


@dataclass(frozen=True)
class Row:
    case: str | None
    metric: Metric
    baseline: float | None
    candidate: float | None
    verdict: Verdict
    ratio: float | None = None  # above 1 when the candidate is better
    low: float | None = None
    high: float | None = None
    rounds_to_settle: int | None = None
    reason: str | None = None
    # The interval of the candidate's figure, where that says more than a ratio's or there is no ratio.
    candidate_low: float | None = None
    candidate_high: float | None = None
    scatter: float | None = None  # of the ratio's logarithm from round to round, where the verdict is unclear

    @property
    def has_interval(self) -> bool:
        return self.low is not None or self.candidate_low is not None

    @property
    def is_negligible(self) -> bool:
        """Memory that differs by too little for a verdict to be worth reading."""
        if self.metric.unit != "MiB" or self.baseline is None or self.candidate is None or self.reason:
            return False
        is_tiny = max(self.baseline, self.candidate) < 2 * _NOTABLE_MIB
        return is_tiny or (abs(self.candidate - self.baseline) < _NOTABLE_MIB and self.verdict != "same")

    def change(self, with_interval: bool = False) -> str:
        """In the words of every report: a speed is so many times faster or slower, and the rest moves by percent."""
        if self.ratio is None:
            return ABSENT
        ends = (self.low, self.high) if self.low and self.high and with_interval else ()
        if self.metric.exact and self.low == self.high:
            ends = ()
        if self.metric.kind == "speed":
            return speed_change(self.ratio, *ends)
        return percent_change(*(gain if self.metric.better == "higher" else 1 / gain for gain in (self.ratio, *ends)))

    @property
    def looks_worse(self) -> bool:
        if self.verdict != "unclear" or self.ratio is None or self.metric.kind != "speed":
            return False
        return self.ratio < _SUSPICIOUS_RATIO


def has_ratio(metric: Metric, smallest: float) -> bool:
    """Whether figures down to `smallest` compare by their ratio. The others compare by their difference."""
    return metric.kind != "state" and smallest > 0


def ratio_row(
    case: str | None, metric: Metric, before: float, after: float, estimate: Estimate, criteria: Criteria
) -> Row:
    verdict, (low, high) = estimate.claim(criteria.margin, criteria.confidence), estimate.bounds(criteria.confidence)
    return Row(case, metric, before, after, verdict, estimate.ratio, low, high)


def difference_row(
    case: str | None, metric: Metric, before: float, after: float, rise: Mean, criteria: Criteria
) -> Row:
    if (ends := rise.bounds(criteria.confidence)) is None:
        return Row(case, metric, before, after, "unclear")
    low, high = ends
    gain = (low, high) if metric.better == "higher" else (-high, -low)
    verdict = claim(gain, max(criteria.margin * abs(before), metric.resolution))
    return Row(case, metric, before, after, verdict, candidate_low=before + low, candidate_high=before + high)


def exact_row(case: str | None, metric: Metric, before: float, after: float, criteria: Criteria) -> Row:
    """For figures without a sampling error, which need no second round."""
    if not has_ratio(metric, min(before, after)):
        return difference_row(case, metric, before, after, Mean(after - before, 0.0, 2, 1), criteria)
    gain = math.log(before / after if metric.better == "lower" else after / before)
    return ratio_row(case, metric, before, after, Estimate(gain, 0.0, 2, 1), criteria)


def agreement_row(case: str | None, share: float, ends: tuple[float, float] | None, criteria: Criteria) -> Row:
    """Of the share of top-1 predictions that are the baseline's."""
    if ends is None:
        return Row(case, TOP1_AGREEMENT, 1.0, share, "unclear")
    low, high = max(ends[0], 0.0), min(ends[1], 1.0)
    verdict = claim((low - 1, high - 1), criteria.margin + _TIES)
    row = Row(case, TOP1_AGREEMENT, 1.0, share, verdict, candidate_low=low, candidate_high=high)
    return replace(row, ratio=share, low=low, high=high) if low > 0 else row
