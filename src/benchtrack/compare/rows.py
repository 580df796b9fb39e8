"""One row of a comparison: a metric of a case on both sides, its ratio and its verdict."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from benchtrack.core.metric import Metric
from benchtrack.core.result import Rounds
from benchtrack.stats import intervals
from benchtrack.stats.intervals import Estimate
from benchtrack.stats.summary import mean, round_summary

Verdict = Literal["better", "worse", "same", "unclear", "broke", "fixed", "missing"]

DEFAULT_MARGIN = 0.02
# An unclear ratio this far below 1 is pointed out, so that noise cannot hide a large slowdown.
_SUSPICIOUS_RATIO = 1 / 1.1


@dataclass(frozen=True)
class Row:
    case: str | None
    metric: Metric
    baseline: float | None
    candidate: float | None
    verdict: Verdict
    ratio: float | None = None
    low: float | None = None
    high: float | None = None
    rounds_to_settle: int | None = None
    reason: str | None = None

    @property
    def looks_worse(self) -> bool:
        if self.verdict != "unclear" or self.ratio is None or self.metric.kind != "speed":
            return False
        return self.ratio < _SUSPICIOUS_RATIO


@dataclass(frozen=True)
class Side:
    value: float
    rounds: Sequence[float | None]  # each round's summary, by the round's number

    @classmethod
    def of(cls, value: float, rounds: Rounds) -> "Side":
        return cls(value, [round_summary(samples) if samples else None for samples in rounds])

    @classmethod
    def mean_of(cls, sides: Sequence["Side"]) -> "Side":
        """The geometric mean of several cases, round by round, since a round's cases share its luck."""
        by_round = zip(*(side.rounds for side in sides), strict=False)
        rounds = [None if None in values else mean(values) for values in by_round]
        return cls(mean([side.value for side in sides]), rounds)


@dataclass(frozen=True)
class Judge:
    paired: bool
    rounds: int  # of the side that has fewer
    drift: float = 0.0  # the logarithm by which the intervals of times are widened
    margin: float = DEFAULT_MARGIN
    confidence: float = intervals.CONFIDENCE

    def row(self, case: str | None, metric: Metric, baseline: Side, candidate: Side) -> Row:
        before, after = baseline.value, candidate.value
        estimate = self._estimate(metric, baseline, candidate) if metric.better else None
        if estimate is None:
            return Row(case, metric, before, after, "same" if before == after and self.rounds > 1 else "unclear")
        claim = estimate.claim(self.margin, self.confidence)
        needed = estimate.rounds_to_settle(self.margin, self.confidence) if claim == "unclear" else None
        return Row(case, metric, before, after, claim, estimate.ratio, *estimate.bounds(self.confidence), needed)

    def _estimate(self, metric: Metric, baseline: Side, candidate: Side) -> Estimate | None:
        # A ratio above 1 always means that the candidate is better.
        top, bottom = (baseline, candidate) if metric.better == "lower" else (candidate, baseline)
        tops, bottoms = ([value for value in side.rounds if value is not None] for side in (top, bottom))
        if not tops or not bottoms or min(top.value, bottom.value, *tops, *bottoms) <= 0:
            return None
        if metric.exact:
            error = 0.0 if self.rounds > 1 else None
            return Estimate(math.log(top.value / bottom.value), error, self.rounds, self.rounds - 1)
        pairs = [(a, b) for a, b in zip(top.rounds, bottom.rounds, strict=False) if a is not None and b is not None]
        if self.paired and pairs:
            estimate = intervals.paired([a for a, _ in pairs], [b for _, b in pairs])
        else:
            estimate = intervals.unpaired(tops, bottoms)
        drift = self.drift if metric.kind in ("speed", "setup") else 0.0
        return estimate.widened(drift + math.log1p(metric.resolution / min(top.value, bottom.value)))
