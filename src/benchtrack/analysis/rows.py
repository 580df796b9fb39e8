"""Gives one metric its ratio, interval and verdict, from the rounds of both sides."""

import functools
import math
import statistics
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from benchtrack.analysis.drift import Probes
from benchtrack.instruments.interference.probe import PROBED_ROUNDS
from benchtrack.results.result import ByRound, CaseResult, Method, RunResult
from benchtrack.results.row import Row, Verdict, difference_row, exact_row, has_ratio, judged, ratio_row
from benchtrack.spec.metric import FREED_MEMORY, PEAK_MEMORY, Metric
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats import intervals
from benchtrack.stats.intervals import Estimate, Mean
from benchtrack.stats.sequential import Stop, confidence_at
from benchtrack.stats.summary import figure_of, mean, round_summary

# This is a case, or a run with the figures that belong to none of its cases.
Measured = CaseResult | RunResult
# A value for each round that has one, by the round's index.
RoundValues = dict[int, float]

_PROBE_SCATTER = 1.3  # an undisturbed probe stays within this factor of its quickest round


def _round_values(rounds: ByRound) -> RoundValues:
    return {index: round_summary(samples) for index, samples in enumerate(rounds) if samples}


@dataclass(frozen=True)
class Side:
    """Holds one run's figure of a metric, and the samples behind it."""

    value: float
    rounds: ByRound
    luck: float = 0.0  # how much lower it could be in another command, which its own rounds do not show

    @functools.cached_property
    def round_values(self) -> RoundValues:
        return _round_values(self.rounds)


class Sides(NamedTuple):
    baseline: Side
    candidate: Side


class _Change(NamedTuple):
    """Holds what the rounds say of one metric, at any confidence."""

    case: str | None
    metric: Metric
    before: float
    after: float
    ratio: Estimate | None
    rise: Mean | None  # the difference, for figures that are too small to be judged by their ratio alone


def in_rounds(measured: Measured, metric: Metric, indices: Collection[int]) -> Side:
    """Returns the figure of only these rounds. The machine may have changed in those that another variant lacks."""
    value = measured.metrics[metric.name]
    rounds = measured.samples.get(metric.name, [])
    kept = [samples if index in indices else [] for index, samples in enumerate(rounds)]
    if not any(kept) or kept == rounds:
        return Side(value, rounds)
    # The figure is scaled and not computed anew, since a workload may have pooled it in a way of its own.
    whole = figure_of(rounds, metric.pooled)
    return Side(value * figure_of(kept, metric.pooled) / whole if whole else value, kept)


def heap_luck(measured: Measured, metric: Metric) -> float:
    """Returns how much of a CPU's peak memory is freed blocks that malloc has kept.

    Their number depends on the layout of the heap, and can double the peak. The rounds of one command inherit one
    layout from their fork server, so they agree, and another command need not.
    """
    freed = [value for samples in measured.samples.get(FREED_MEMORY, []) for value in samples]
    return statistics.fmean(freed) if freed and metric.name == PEAK_MEMORY.name else 0.0


def _with_round_means(side: Side) -> Side:
    return Side(side.value, [[statistics.fmean(samples)] if samples else [] for samples in side.rounds])


def _mean_side(cases: Sequence[Side], by_case: Sequence[RoundValues]) -> Side:
    shared = set.intersection(*map(set, by_case))
    indices = range(max(shared, default=-1) + 1)
    rounds = [[mean([case[index] for case in by_case])] if index in shared else [] for index in indices]
    value = mean([case.value for case in cases])
    return Side(value, rounds, value * statistics.fmean(case.luck / case.value for case in cases))


def _allowing_for_luck(estimate: Estimate, sides: Sides) -> Estimate:
    """Widens the interval towards a tie, as far as the larger figure may be its command's bad luck."""
    smaller, larger = sorted(sides, key=lambda side: side.value)
    if not larger.luck:
        return estimate
    by_luck = math.log(larger.value / max(larger.value - larger.luck, smaller.value))
    luckier = replace(estimate, log_ratio=estimate.log_ratio - math.copysign(by_luck, estimate.log_ratio))
    return replace(estimate, alternative=luckier)


def _undisturbed(probe_ms: RoundValues, work_times: RoundValues) -> RoundValues:
    """Leaves out the rounds in which the probe slowed down and the work did not. A disturbance only adds time."""
    calmest = min(probe_ms, key=probe_ms.__getitem__)

    def slowdown_of_work(index: int) -> float:
        return max(work_times[index] / work_times[calmest], 1) if {index, calmest} <= work_times.keys() else 1

    most_ms = _PROBE_SCATTER * probe_ms[calmest]
    return {index: time for index, time in probe_ms.items() if time <= most_ms * slowdown_of_work(index)}


def _without_drift(values: RoundValues, probe: ByRound, metric: Metric) -> list[float]:
    """Returns the rounds' values on a steady machine, if the work followed the machine's speed as the probe does."""
    power = 1 if metric.better == "lower" else -1
    times = _undisturbed(_round_values(probe), {index: value**power for index, value in values.items()})
    usual = mean(list(times.values()))
    probed = [index for index in values if index in times]
    # Too few rounds would make the interval useless, so others join them, with the probe's usual time.
    others = [index for index in values if index not in times][: max(PROBED_ROUNDS - len(probed), 0)]
    return [values[index] / times.get(index, usual) ** power for index in (*probed, *others)]


@dataclass(frozen=True)
class RowJudge:
    """Makes the rows of one pair of runs."""

    method: Method
    rounds: int  # the rounds of the side that has fewer
    criteria: ComparisonCriteria
    probes: Probes | None  # set for runs that were measured at different times on the same hardware
    stopped: Stop
    watched: Collection[str]  # the metrics beside the speeds that had a say in stopping

    def sides(self, before: Measured, after: Measured, metric: Metric) -> Sides:
        shared: set[int] = set()
        if self.method != "stored" and metric.kind in ("speed", "setup", "memory") and self.stopped != "rounds":
            pairs = zip(before.samples.get(metric.name, []), after.samples.get(metric.name, []), strict=False)
            shared = {index for index, pair in enumerate(pairs) if all(pair)}
        sides = Sides(in_rounds(before, metric, shared), in_rounds(after, metric, shared))
        if self.method == "stored":
            lucks = heap_luck(before, metric), heap_luck(after, metric)
            sides = Sides(*(replace(side, luck=luck) for side, luck in zip(sides, lucks, strict=True)))
        return Sides(*map(_with_round_means, sides)) if metric.pooled == "mean" else sides

    def row(self, case: str | None, metric: Metric, sides: Sides) -> Row:
        before = sides.baseline.value
        after = sides.candidate.value
        if metric.kind == "failures":
            verdict: Verdict = "broke" if after > before else "fixed" if after < before else "same"
            return Row(case, metric, before, after, verdict)
        if metric.better and metric.exact:
            return exact_row(case, metric, before, after, self.criteria)
        if max(abs(before), abs(after)) < metric.resolution and self.rounds > 1:
            return Row(case, metric, before, after, "same")

        old, new = self._round_values(sides)
        if not (metric.better and old and new):
            return Row(case, metric, before, after, "same" if before == after and self.rounds > 1 else "unclear")
        ratio = None
        if has_ratio(metric, min(before, after, *old.values(), *new.values())):
            ratio = _allowing_for_luck(self._estimate(metric, old, new, min(before, after)), sides)
        # Where one side is mere noise, so is the ratio.
        rise = self._rise(old, new) if ratio is None or min(before, after) < metric.resolution else None
        return judged(functools.partial(self._draw, _Change(case, metric, before, after, ratio, rise)), self.criteria)

    def mean_row(self, metric: Metric, cases: Sequence[Sides]) -> Row:
        """Returns the geometric mean of several cases. It is taken round by round, since cases share a round's luck."""
        old, new = zip(*map(self._round_values, cases), strict=True)
        baseline = _mean_side([case.baseline for case in cases], old)
        candidate = _mean_side([case.candidate for case in cases], new)
        return self.row(None, metric, Sides(baseline, candidate))

    def _draw(self, change: _Change, asked: ComparisonCriteria) -> Row:
        case, metric, before, after, ratio, rise = change
        confidence = asked.secondary_confidence.get(metric.name, asked.confidence)
        criteria = replace(asked, confidence=self._level_of_interval(metric, confidence))
        by_difference = difference_row(case, metric, before, after, rise, criteria) if rise else None
        if ratio is None:
            assert by_difference is not None
            return by_difference
        row = ratio_row(case, metric, before, after, ratio, criteria)
        if row.verdict != "unclear":
            return row
        if by_difference and by_difference.verdict in ("better", "worse"):
            return by_difference
        has_every_round = ratio.rounds == self.rounds
        needed = ratio.rounds_to_settle(criteria.margin, confidence) if has_every_round else None
        return replace(row, rounds_to_settle=needed, scatter=ratio.scatter)

    def _level_of_interval(self, metric: Metric, confidence: float) -> float:
        """Raises the confidence of the metrics that had a say in stopping. All speeds follow those that had."""
        if metric.kind == "speed" or metric.name in self.watched:
            return confidence_at(self.stopped, self.rounds, confidence)
        return confidence

    def _round_values(self, sides: Sides) -> tuple[RoundValues, RoundValues]:
        """Returns the baseline's and the candidate's. After turns, their quotient is that of neighbouring samples."""
        old = sides.baseline.round_values
        new = dict(sides.candidate.round_values)
        if self.method != "turns":
            return old, new
        for index in old.keys() & new.keys():
            before = sides.baseline.rounds[index]
            after = sides.candidate.rounds[index]
            if len(before) == len(after) > 1 and min(*before, *after) > 0:
                new[index] = old[index] * intervals.in_turns([after], [before]).ratio
        return old, new

    def _paired_rounds(self, one: RoundValues, other: RoundValues) -> list[int]:
        return [] if self.method == "stored" else sorted(one.keys() & other.keys())

    def _rise(self, old: RoundValues, new: RoundValues) -> Mean:
        if shared := self._paired_rounds(old, new):
            return intervals.mean_of([new[index] - old[index] for index in shared])
        return intervals.difference(intervals.mean_of(list(new.values())), intervals.mean_of(list(old.values())))

    def _estimate(self, metric: Metric, old: RoundValues, new: RoundValues, smaller: float) -> Estimate:
        """Returns the ratio, which is above 1 when the candidate is better."""
        is_lower_better = metric.better == "lower"
        above, below = (old, new) if is_lower_better else (new, old)
        if shared := self._paired_rounds(above, below):
            estimate = intervals.paired([above[index] for index in shared], [below[index] for index in shared])
        else:
            estimate = intervals.unpaired(list(above.values()), list(below.values()))
        if self.probes and metric.kind in ("speed", "setup"):
            before = _without_drift(old, self.probes.baseline, metric)
            after = _without_drift(new, self.probes.candidate, metric)
            steadied = intervals.unpaired(before, after) if is_lower_better else intervals.unpaired(after, before)
            estimate = replace(estimate, alternative=steadied)
        return replace(estimate, allowance=math.log1p(metric.resolution / smaller))
