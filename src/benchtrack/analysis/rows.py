"""One row of a comparison: a metric of a case on both sides, its ratio and its verdict."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from benchtrack.results.result import ByRound, Method
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.spec.metric import Metric
from benchtrack.stats import intervals
from benchtrack.stats.intervals import Estimate
from benchtrack.stats.summary import mean, round_summary, typical

Verdict = Literal["better", "worse", "same", "unclear", "broke", "fixed", "missing"]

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
    rounds: ByRound

    @property
    def summaries(self) -> dict[int, float]:
        return {index: round_summary(samples) for index, samples in enumerate(self.rounds) if samples}


@dataclass(frozen=True)
class Judge:
    method: Method
    rounds: int  # of the side that has fewer
    probes: tuple[ByRound, ByRound] | None = None  # the baseline's and the candidate's, if stored on the same hardware
    margin: float = DEFAULT_MARGIN
    confidence: float = intervals.CONFIDENCE

    def row(self, case: str | None, metric: Metric, baseline: Side, candidate: Side) -> Row:
        before, after = baseline.value, candidate.value
        if metric.kind == "failures":
            change: Verdict = "broke" if after > before else "fixed" if after < before else "same"
            return Row(case, metric, before, after, change)
        if max(before, after) < metric.resolution and self.rounds > 1:
            return Row(case, metric, before, after, "same")
        estimate = self._estimate(metric, baseline, candidate) if metric.better else None
        if estimate is None:
            return Row(case, metric, before, after, "same" if before == after and self.rounds > 1 else "unclear")
        claim, (low, high) = estimate.claim(self.margin, self.confidence), estimate.bounds(self.confidence)
        needed = estimate.rounds_to_settle(self.margin, self.confidence) if claim == "unclear" else None
        return Row(case, metric, before, after, claim, estimate.ratio, low, high, needed)

    def mean_row(self, metric: Metric, cases: Sequence[tuple[Side, Side]]) -> Row:
        """The geometric mean of several cases, round by round, since a round's cases share its luck."""
        values = [mean([case[side].value for case in cases]) for side in (0, 1)]
        by_case = [self._by_round(*case) for case in cases]
        sides = []
        for side, value in enumerate(values):
            shared = set.intersection(*(set(case[side]) for case in by_case))
            rounds = [
                [mean([case[side][index] for case in by_case])] if index in shared else []
                for index in range(max(shared, default=-1) + 1)
            ]
            sides.append(Side(value, rounds))
        return self.row(None, metric, *sides)

    def _by_round(self, baseline: Side, candidate: Side) -> tuple[dict[int, float], dict[int, float]]:
        """A value for each round of each side. After turns, their quotient is that of the samples side by side."""
        before, after = baseline.summaries, candidate.summaries
        if self.method != "turns":
            return before, after
        for index in before.keys() & after.keys():
            old, new = baseline.rounds[index], candidate.rounds[index]
            if len(old) == len(new) > 1 and min(*old, *new) > 0:
                after[index] = before[index] * intervals.in_turns([new], [old]).ratio
        return before, after

    def _estimate(self, metric: Metric, baseline: Side, candidate: Side) -> Estimate | None:
        sides = self._by_round(baseline, candidate)
        if not all(sides) or min(baseline.value, candidate.value, *sides[0].values(), *sides[1].values()) <= 0:
            return None
        # A ratio above 1 always means that the candidate is better.
        order = 1 if metric.better == "lower" else -1
        if metric.exact:
            error = 0.0 if self.rounds > 1 else None
            return Estimate(order * math.log(baseline.value / candidate.value), error, self.rounds, self.rounds - 1)
        tops, bottoms = sides[::order]
        if self.method != "stored" and (shared := sorted(tops.keys() & bottoms.keys())):
            estimate = intervals.paired([tops[index] for index in shared], [bottoms[index] for index in shared])
        else:
            estimate = intervals.unpaired(list(tops.values()), list(bottoms.values()))
        if self.probes and metric.kind in ("speed", "setup"):
            steadied = [_without_drift(side, probe, order) for side, probe in zip(sides, self.probes, strict=True)]
            estimate = replace(estimate, alternative=intervals.unpaired(*steadied[::order]))
        return replace(estimate, allowance=math.log1p(metric.resolution / min(baseline.value, candidate.value)))


def _without_drift(values: dict[int, float], probe: ByRound, order: int) -> list[float]:
    """Each round's value if the work followed the machine's speed as the control probe does."""
    times, usual = Side(0, probe).summaries, typical(probe)
    return [value / times.get(index, usual) ** order for index, value in values.items()]
