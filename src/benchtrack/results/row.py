"""A row of a comparison holds one metric of one case on both sides, and its verdict."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from benchtrack.results.output_reasons import Unchecked
from benchtrack.results.result import Status
from benchtrack.spec.gate import Limit
from benchtrack.spec.metric import TOP1_AGREEMENT, Metric
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats.intervals import CONFIDENCE, Estimate, Mean, claim
from benchtrack.stats.scores import Ends, MeanScore

Verdict = Literal["better", "worse", "same", "unclear", "broke", "fixed", "missing"]

# A change that looks this large is not passed over while it is unclear, so that noise cannot hide it.
NOTABLE_CHANGE = 0.1
# Resident memory moves by this much from process to process.
_SMALLEST_NOTABLE_MIB = 1
# Rounding alone breaks near ties: bfloat16 against float32 changes about 3% of the top-1 predictions.
_SHARE_OF_NEAR_TIES = 0.05


class CaseStatus(NamedTuple):
    status: Status
    reason: str | None
    reached: bool


@dataclass(frozen=True)
class CaseNotMeasured:
    """The row's case failed on at least one side, or a side does not have it (None)."""

    baseline: CaseStatus | None
    candidate: CaseStatus | None


@dataclass(frozen=True)
class MethodChanged:
    """The two runs measured the metric in different ways; see `Metric.method`."""

    metric: str


@dataclass(frozen=True)
class QualityMismatch:
    """The workload has found that the two runs' quality does not compare."""

    why: Unchecked


@dataclass(frozen=True)
class ScoresNotPaired:
    """The two runs were scored in different ways, or else they have no example in common."""

    metric: str
    baseline_scorer: str
    candidate_scorer: str


@dataclass(frozen=True)
class ExamplesLeftOut:
    """The candidate's `evaluate` has no score for some of the baseline's examples. It may have failed on just those."""

    metric: str
    count: int


@dataclass(frozen=True)
class NoneRight:
    """The baseline has got no example right, so the scores would show no loss, however large."""

    metric: str


@dataclass(frozen=True)
class ScoreEstimates:
    """These are behind the intervals of a metric that is a mean over examples."""

    candidate: MeanScore  # over all its examples
    difference: MeanScore | None = None  # over those that both runs have
    copies: int = 0  # how many of those repeat an earlier one
    confidence: float = CONFIDENCE


RowReason = CaseNotMeasured | MethodChanged | QualityMismatch | ScoresNotPaired | ExamplesLeftOut | NoneRight
# Such a function gives a row its interval and verdict, from what has been estimated already.
Draw = Callable[[ComparisonCriteria], "Row"]


class LimitCheck(NamedTuple):
    """Says how the candidate's figure stands to one of the user's limits."""

    limit: Limit
    figure: float  # the candidate's
    bound: float  # the figure that the candidate must not pass
    looks_beyond: bool  # the figure itself has passed it
    is_unclear: bool  # the figure's interval crosses it


@dataclass(frozen=True)
class Row:
    case: str | None  # None for the run as a whole, and for a geometric mean over the cases
    metric: Metric
    baseline: float | None
    candidate: float | None
    verdict: Verdict
    ratio: float | None = None  # above 1 when the candidate is better
    low: float | None = None
    high: float | None = None
    rounds_to_settle: int | None = None
    reason: RowReason | None = None  # why its figures were not compared
    # The interval of the candidate's figure, where that says more than a ratio's or there is no ratio.
    candidate_low: float | None = None
    candidate_high: float | None = None
    # The standard deviation of the ratio's logarithm from round to round, if the verdict is unclear.
    scatter: float | None = None
    # A mean over examples has the following in place of a ratio, for the examples that both runs have.
    difference: float | None = None  # the candidate's figure minus the baseline's, whichever is better
    difference_low: float | None = None
    difference_high: float | None = None
    lost: int | None = None  # the examples on which the candidate scores worse
    gained: int | None = None
    examples: int | None = None
    unpaired_examples: int | None = None  # those that only one of the runs has, which were left out
    examples_to_settle: int | None = None  # in all, if the verdict is unclear
    estimates: ScoreEstimates | None = field(default=None, compare=False, repr=False)
    draw: Draw | None = field(default=None, compare=False, repr=False)
    # Only the rows of an `Answer` have this. Of several limits on the metric, it is the one that fares worst.
    limit_check: LimitCheck | None = field(default=None, compare=False)

    @property
    def has_interval(self) -> bool:
        """Returns whether an interval is behind its verdict."""
        if self.estimates:
            return self.difference is not None and self.metric.better is not None
        return self.low is not None or self.candidate_low is not None

    @property
    def keeps_limit(self) -> bool:
        """Returns whether its figure is within a limit of the user's, who has thereby accepted a loss in it."""
        return self.limit_check is not None and not self.limit_check.looks_beyond

    @property
    def is_negligible(self) -> bool:
        """Returns whether it is memory that differs by too little for a verdict to be worth reading."""
        if self.metric.unit != "MiB" or self.baseline is None or self.candidate is None or self.reason:
            return False
        if max(self.baseline, self.candidate) < 2 * _SMALLEST_NOTABLE_MIB:
            return True
        return abs(self.candidate - self.baseline) < _SMALLEST_NOTABLE_MIB and self.verdict != "same"

    def looks_worse(self, margin: float) -> bool:
        """Returns whether it is unclear, and seems to be notably worse, and worse than the margin allows."""
        if self.verdict != "unclear" or self.is_negligible or not self.has_interval:
            return False
        allowed = max(margin, NOTABLE_CHANGE)
        if self.ratio is not None:
            return self.ratio < 1 / (1 + allowed)
        assert self.baseline is not None and self.candidate is not None
        loss = self.baseline - self.candidate if self.metric.better == "higher" else self.candidate - self.baseline
        return loss > max(allowed * abs(self.baseline), self.metric.resolution)

    def figure_for_limit(self, is_relative: bool) -> float | None:
        """Returns the candidate's figure. A fixed bound is held against all its examples, also those left unpaired."""
        return self.estimates.candidate.value if self.estimates and not is_relative else self.candidate

    def ends_for_limit(self, is_relative: bool) -> Ends | None:
        """Returns the interval of the candidate's figure that a limit's bound is held against.

        A bound that is relative to the baseline moves with it, so only the paired difference is uncertain.
        """
        if is_relative and self.estimates:
            if self.baseline is None or self.difference_low is None or self.difference_high is None:
                return None
            return self.baseline + self.difference_low, self.baseline + self.difference_high
        if self.candidate_low is None or self.candidate_high is None:
            return None
        return self.candidate_low, self.candidate_high

    def examples_to_clear(self, bound: float, is_relative: bool) -> int | None:
        """Returns how many examples in all would put `ends_for_limit` on one side of a bound that lies within them."""
        if self.estimates is None:
            return None
        estimate = self.estimates.difference if is_relative else self.estimates.candidate
        if estimate is None:
            return None
        if is_relative and self.baseline is not None:
            bound -= self.baseline
        return estimate.examples_until(lambda ends: not ends[0] <= bound <= ends[1], self.estimates.confidence)

    def factor(self, ratio: float) -> float:
        """Returns the candidate's figure divided by the baseline's, for its ratio or an end of its interval."""
        return ratio if self.metric.better == "higher" else 1 / ratio

    def under(self, criteria: ComparisonCriteria) -> "Row":
        """Returns the row with its interval and verdict at the confidence of these criteria."""
        return judged(self.draw, criteria) if self.draw else self


def judged(draw: Draw, criteria: ComparisonCriteria) -> Row:
    """Returns a row whose interval depends on the confidence. A gate corrects that once it has counted the rows."""
    return replace(draw(criteria), draw=draw)


def has_ratio(metric: Metric, smallest: float) -> bool:
    """Returns whether figures down to `smallest` compare by their ratio. The others compare by their difference."""
    return metric.kind != "state" and smallest > 0


def ratio_row(
    case: str | None, metric: Metric, before: float, after: float, estimate: Estimate, criteria: ComparisonCriteria
) -> Row:
    verdict = estimate.claim(criteria.margin, criteria.confidence)
    low, high = estimate.bounds(criteria.confidence)
    return Row(case, metric, before, after, verdict, estimate.ratio, low, high)


def difference_row(
    case: str | None, metric: Metric, before: float, after: float, rise: Mean, criteria: ComparisonCriteria
) -> Row:
    if (ends := rise.bounds(criteria.confidence)) is None:
        return Row(case, metric, before, after, "unclear")
    low, high = ends
    gain = (low, high) if metric.better == "higher" else (-high, -low)
    verdict = claim(gain, max(criteria.margin * abs(before), metric.resolution))
    return Row(case, metric, before, after, verdict, candidate_low=before + low, candidate_high=before + high)


def exact_row(case: str | None, metric: Metric, before: float, after: float, criteria: ComparisonCriteria) -> Row:
    """Returns the row of figures that have no sampling error, and so need no second round."""
    if not has_ratio(metric, min(before, after)):
        return difference_row(case, metric, before, after, Mean(after - before, 0.0, 2, 1), criteria)
    gain = math.log(before / after if metric.better == "lower" else after / before)
    return ratio_row(case, metric, before, after, Estimate(gain, 0.0, 2, 1), criteria)


def agreement_row(
    case: str | None, share: float, ends: tuple[float, float] | None, criteria: ComparisonCriteria
) -> Row:
    """Returns the row of the share of top-1 predictions that are the baseline's."""
    if ends is None:
        return Row(case, TOP1_AGREEMENT, 1.0, share, "unclear")
    low = max(ends[0], 0.0)
    high = min(ends[1], 1.0)
    verdict = claim((low - 1, high - 1), criteria.margin + _SHARE_OF_NEAR_TIES)
    row = Row(case, TOP1_AGREEMENT, 1.0, share, verdict, candidate_low=low, candidate_high=high)
    return replace(row, ratio=share, low=low, high=high) if low > 0 else row
