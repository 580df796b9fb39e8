"""Makes a comparison's rows from the rounds of both sides."""

import functools
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from benchtrack.results.result import ByRound, Method
from benchtrack.results.row import Row, Verdict, difference_row, exact_row, has_ratio, ratio_row
from benchtrack.spec.metric import Metric
from benchtrack.spec.workload import Criteria
from benchtrack.stats import intervals
from benchtrack.stats.intervals import Estimate, Mean
from benchtrack.stats.sequential import Stop, confidence_at
from benchtrack.stats.summary import mean, round_summary, typical

ByIndex = dict[int, float]  # a value for each round that has one


@dataclass(frozen=True)
class Side:
    value: float
    rounds: ByRound

    @functools.cached_property
    def summaries(self) -> ByIndex:
        return {index: round_summary(samples) for index, samples in enumerate(self.rounds) if samples}


@dataclass(frozen=True)
class Judge:
    method: Method
    rounds: int  # of the side that has fewer
    criteria: Criteria
    probes: tuple[ByRound, ByRound] | None = None  # the baseline's and the candidate's, if stored on the same hardware
    stopped: Stop = "rounds"
    watched: Collection[str] = ()

    def _criteria(self, metric: Metric, confidence: float) -> Criteria:
        """With the level of a single interval. All speeds follow the ones that had a say in stopping."""
        if metric.kind == "speed" or metric.name in self.watched:
            confidence = confidence_at(self.stopped, self.rounds, confidence)
        return replace(self.criteria, confidence=confidence)

    def row(
        self, case: str | None, metric: Metric, baseline: Side, candidate: Side, confidence: float | None = None
    ) -> Row:
        confidence = confidence or self.criteria.secondary_confidence.get(metric.name, self.criteria.confidence)
        before, after, criteria = baseline.value, candidate.value, self._criteria(metric, confidence)
        if metric.kind == "failures":
            change: Verdict = "broke" if after > before else "fixed" if after < before else "same"
            return Row(case, metric, before, after, change)
        if metric.better and metric.exact:
            return exact_row(case, metric, before, after, criteria)
        if max(abs(before), abs(after)) < metric.resolution and self.rounds > 1:
            return Row(case, metric, before, after, "same")
        sides = self._by_round(baseline, candidate)
        if not metric.better or not all(sides):
            return Row(case, metric, before, after, "same" if before == after and self.rounds > 1 else "unclear")
        if not has_ratio(metric, min(before, after, *sides[0].values(), *sides[1].values())):
            return difference_row(case, metric, before, after, self._rise(*sides), criteria)
        estimate = self._estimate(metric, sides, min(before, after))
        if (row := ratio_row(case, metric, before, after, estimate, criteria)).verdict != "unclear":
            return row
        if min(before, after) < metric.resolution:  # one side is mere noise, and so is the ratio
            by_difference = difference_row(case, metric, before, after, self._rise(*sides), criteria)
            if by_difference.verdict in ("better", "worse"):
                return by_difference
        is_of_each_round = estimate.rounds == self.rounds
        needed = estimate.rounds_to_settle(criteria.margin, confidence) if is_of_each_round else None
        return replace(row, rounds_to_settle=needed, scatter=estimate.scatter)

    def mean_row(self, metric: Metric, cases: Sequence[tuple[Side, Side]], confidence: float | None = None) -> Row:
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
        return self.row(None, metric, sides[0], sides[1], confidence)

    def _by_round(self, baseline: Side, candidate: Side) -> tuple[ByIndex, ByIndex]:
        """A value for each round of each side. After turns, their quotient is that of the samples side by side."""
        before, after = baseline.summaries, dict(candidate.summaries)
        if self.method != "turns":
            return before, after
        for index in before.keys() & after.keys():
            old, new = baseline.rounds[index], candidate.rounds[index]
            if len(old) == len(new) > 1 and min(*old, *new) > 0:
                after[index] = before[index] * intervals.in_turns([new], [old]).ratio
        return before, after

    def _paired_rounds(self, one: ByIndex, other: ByIndex) -> list[int]:
        return [] if self.method == "stored" else sorted(one.keys() & other.keys())

    def _rise(self, before: ByIndex, after: ByIndex) -> Mean:
        if shared := self._paired_rounds(before, after):
            return intervals.mean_of([after[index] - before[index] for index in shared])
        return intervals.difference(intervals.mean_of(list(after.values())), intervals.mean_of(list(before.values())))

    def _estimate(self, metric: Metric, sides: tuple[ByIndex, ByIndex], smaller: float) -> Estimate:
        # A ratio above 1 always means that the candidate is better.
        order = 1 if metric.better == "lower" else -1
        tops, bottoms = sides[::order]
        if shared := self._paired_rounds(tops, bottoms):
            estimate = intervals.paired([tops[index] for index in shared], [bottoms[index] for index in shared])
        else:
            estimate = intervals.unpaired(list(tops.values()), list(bottoms.values()))
        if self.probes and metric.kind in ("speed", "setup"):
            steadied = [_without_drift(side, probe, order) for side, probe in zip(sides, self.probes, strict=True)]
            estimate = replace(estimate, alternative=intervals.unpaired(*steadied[::order]))
        return replace(estimate, allowance=math.log1p(metric.resolution / smaller))


def _without_drift(values: ByIndex, probe: ByRound, order: int) -> list[float]:
    """The value of each round that has a control probe, if the work followed the machine's speed as the probe does."""
    times = Side(0, probe).summaries
    if len(probed := values.keys() & times.keys()) > 1:
        return [values[index] / times[index] ** order for index in probed]
    usual = typical(probe)
    return [value / times.get(index, usual) ** order for index, value in values.items()]
