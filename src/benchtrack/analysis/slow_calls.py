"""Judges the untrimmed mean of a speed, since its typical figure leaves out calls that are only sometimes slow."""

import functools
import itertools
import math
import statistics
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from benchtrack.analysis.rows import RowJudge, Side, Sides
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import NOTABLE_CHANGE, Row, judged
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.spec.metric import Metric
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats import intervals
from benchtrack.stats.intervals import Mean
from benchtrack.stats.summary import round_summary

MIN_LONG_SAMPLES = 25  # of a round; fewer could not show a call that is slow once in twenty

# The means take this share of the risk of the typical figures, so that under a gate they hold at 99% together.
SHARE_OF_RISK = 1 / 5
# One slow sample passes this level. It is enough to look further, since a run has seen only a few of one in twenty.
_SUSPICION_OF_ONE_CASE = 0.6
# It takes two to pass this one. Among several cases, some has had a stall of the machine.
_SUSPICION_OF_SEVERAL_CASES = 0.8
# A few very slow calls never pass a t test, since they make its scatter too. Stalls of a machine seldom cost this much:
_COSTLY_SHARE = 0.25  # of all the time
_COSTLY_CALLS = 30  # typical calls, so that two stalls among few samples are not enough
# Many mildly slow calls drown in a few stalls. They stand out once no sample counts for more than this many usual ones.
_CLIPPED_AT = 2
_CONFIDENCE_WHEN_CLIPPED = 0.999  # it is a second test of the same samples
_FEWEST_TRIMMED = 3  # the typical figure leaves out none of a round's samples if there are fewer
_WARM_UP_SAMPLES = 3  # that the typical figure absorbs, so that the warm-up is not extended for them
_STILL_WARMING_UP = 1.25  # times the typical time


class _Times(NamedTuple):
    """These are the times of all of one side's samples. Those of a rate are its inverse."""

    rounds: dict[int, list[float]]
    relative: list[float]  # each divided by what is typical in its round, which takes the machine's pace out

    @property
    def excess(self) -> float:
        """Returns the factor by which the mean exceeds the typical time."""
        return statistics.fmean(self.relative)

    @property
    def clipped(self) -> list[float]:
        """Returns each time over its round's median, up to a limit. The typical figure absorbs frequent slow calls."""
        medians = {index: statistics.median(times) for index, times in self.rounds.items()}
        return [min(time / medians[index], _CLIPPED_AT) for index, times in self.rounds.items() for time in times]

    def without_slowest(self, count: int) -> "_Times":
        return self._replace(relative=sorted(self.relative, reverse=True)[count:] or [1.0])


class _CaseTimes(NamedTuple):
    case: str
    metric: Metric
    baseline: _Times
    candidate: _Times

    def differ_by(self, share: float) -> bool:
        return abs(math.log(self.candidate.excess / self.baseline.excess)) > math.log1p(share)

    def surplus(self) -> Mean:
        """Returns the candidate's excess less the baseline's, with the samples as its unit."""
        return intervals.difference(*map(intervals.mean_of, (self.candidate.relative, self.baseline.relative)))

    def are_costly(self, cases: int) -> bool:
        """Returns whether one side loses much time to them, and not to one stall. More cases meet more stalls."""
        steadier, slower = sorted((self.baseline, self.candidate), key=lambda side: side.excess)
        lost_calls = (slower.excess - steadier.excess) * len(slower.relative)
        rest = slower.without_slowest(cases.bit_length())
        is_repeated = rest.excess > steadier.excess * (1 + NOTABLE_CHANGE)
        return self.differ_by(_COSTLY_SHARE) and lost_calls > _COSTLY_CALLS and is_repeated

    def are_frequent(self) -> bool:
        """Returns whether mildly slow calls alone cost the side with the higher mean a notable share more."""
        clipped = intervals.difference(*map(intervals.mean_of, (self.candidate.clipped, self.baseline.clipped)))
        cost = clipped.value if self.candidate.excess > self.baseline.excess else -clipped.value
        return cost > NOTABLE_CHANGE and _excludes_zero(clipped, _CONFIDENCE_WHEN_CLIPPED)

    def may_be_masked(self, cases: int) -> bool:
        """Returns whether the candidate has slow calls, and the samples leave open that they are costly."""
        has_some = self.candidate.without_slowest(cases.bit_length() - 1).excess > 1 + NOTABLE_CHANGE
        ends = self.surplus().bounds()
        return has_some and ends is not None and ends[0] < 0 and ends[1] > _COSTLY_SHARE

    def is_suspect(self, cases: int) -> bool:
        level = _SUSPICION_OF_ONE_CASE if cases == 1 else _SUSPICION_OF_SEVERAL_CASES
        return (self.differ_by(NOTABLE_CHANGE) and _excludes_zero(self.surplus(), level)) or self.are_frequent()


@dataclass(frozen=True)
class SlowCalls:
    """In one case, the slow calls of one side move its mean away from what the typical figures say."""

    typical: Row
    mean: Row
    surplus: Mean
    is_suspect: bool  # they move it far, and more rounds should tell whether that is chance
    stand_out: bool  # by their cost or their number, whatever the surplus's interval says
    criteria: ComparisonCriteria

    @property
    def cost(self) -> float:
        """Returns the factor by which they change the typical ratio. It is below 1 if they are the candidate's."""
        return self.mean.ratio / self.typical.ratio if self.mean.ratio and self.typical.ratio else 1.0

    @property
    def recur(self) -> bool:
        """Returns whether there are too many for chance, even if the rounds are too few to say what they cost."""
        return self.is_suspect and (self.stand_out or _excludes_zero(self.surplus, self.criteria.confidence))

    @property
    def has_row(self) -> bool:
        """Returns whether the mean says something that the typical figure does not."""
        return self.recur or self.mean.verdict in {"better", "worse"} - {self.typical.verdict}

    @property
    def is_unsettled(self) -> bool:
        return self.is_suspect and self.mean.verdict == "unclear"

    @property
    def is_open(self) -> bool:
        """Returns whether more rounds could still turn the case into a loss."""
        return self.is_unsettled and self.typical.verdict != "worse"

    @property
    def hides_slowdown(self) -> bool:
        margin = self.criteria.margin
        # Calls that stand out cost a notable share, even where the baseline's stalls have evened out the two means.
        is_evened_out = self.stand_out and self.is_unsettled and self.cost < 1 and margin <= NOTABLE_CHANGE
        is_slower = self.mean.verdict == "worse" or is_evened_out or (self.recur and self.mean.looks_worse(margin))
        return is_slower and self.typical.verdict != "worse"

    @property
    def add_loss(self) -> bool:
        """Returns whether they hide a slowdown, or make one that the typical figure shows notably larger."""
        is_shown = self.recur or (self.is_suspect and self.mean.verdict == "worse")
        return self.hides_slowdown or (is_shown and self.cost < 1)

    def under(self, criteria: ComparisonCriteria) -> "SlowCalls":
        return replace(self, typical=self.typical.under(criteria), mean=self.mean.under(criteria), criteria=criteria)


def find_slow_calls(judge: RowJudge, baseline: RunResult, candidate: RunResult, rows: Sequence[Row]) -> list[SlowCalls]:
    """Returns the slow calls behind these rows of a comparison, where they change the mean by more than the margin."""
    typical = {(row.case, row.metric.name): row for row in rows if row.ratio}
    # At different times, brief disturbances that no counter shows hit one side only.
    least_margin = NOTABLE_CHANGE if judge.method == "stored" else 0.0
    found = []
    for times in _times_of_cases(baseline, candidate, is_paired=judge.method != "stored"):
        row = typical.get((times.case, times.metric.name))
        if row and times.differ_by(max(judge.criteria.margin, least_margin, DEFAULT_MARGIN)):
            sides = Sides(_mean_side(times.baseline, times.metric), _mean_side(times.candidate, times.metric))
            mean = judge.row(times.case, row.metric.untrimmed(), sides)
            mean = judged(functools.partial(_draw_mean, mean, least_margin), judge.criteria)
            cases = len(candidate.cases)
            stand_out = judge.method != "stored" and (times.are_costly(cases) or times.are_frequent())
            found.append(SlowCalls(row, mean, times.surplus(), times.is_suspect(cases), stand_out, judge.criteria))
    return found


def differ_in_slow_calls(baseline: RunResult, candidate: RunResult) -> bool:
    """Returns whether one of two variants that were measured together may have slow calls that the other has not."""
    return any(times.is_suspect(len(candidate.cases)) for times in _times_of_cases(baseline, candidate, is_paired=True))


def may_mask_slow_calls(baseline: RunResult, candidate: RunResult) -> bool:
    """Returns whether stalls of the baseline may cancel out slow calls of a candidate that was measured with it."""
    all_times = _times_of_cases(baseline, candidate, is_paired=True)
    return any(times.may_be_masked(len(candidate.cases)) for times in all_times)


def has_slow_calls(run: RunResult) -> bool:
    """Returns whether a mean of the run is notably slower than its typical figure."""
    all_times = (_times_of(case, metric) for case in run.cases if case.ok for metric in _trimmed_speeds(run))
    return any(times and times.excess > 1 + NOTABLE_CHANGE for times in all_times)


def untrimmed_factors(cases: Sequence[CaseResult], metric: Metric) -> list[float | None]:
    """Returns each case's untrimmed mean over its typical figure, where its samples tell that.

    Beside cases with a long round, one that has neither that nor slow calls gets None. It may have ended too early.
    """
    if not _is_trimmed_speed(metric):
        return [None] * len(cases)
    are_long = [max(map(len, case.samples.get(metric.name, [])), default=0) >= MIN_LONG_SAMPLES for case in cases]
    factors: list[float | None] = []
    for case, is_long in zip(cases, are_long, strict=True):
        times = _times_of(case, metric)
        if times and (is_long or not any(are_long) or times.excess > 1 + NOTABLE_CHANGE):
            factors.append(times.excess if metric.better == "lower" else 1 / times.excess)
        else:
            factors.append(None)
    return factors


def _is_trimmed_speed(metric: Metric) -> bool:
    return bool(metric.is_headline_speed and metric.better) and not (metric.pooled or metric.exact or metric.secondary)


def _trimmed_speeds(run: RunResult) -> list[Metric]:
    return list(filter(_is_trimmed_speed, run.definitions))


def _times_of_cases(baseline: RunResult, candidate: RunResult, is_paired: bool) -> Iterator[_CaseTimes]:
    before = {case.name: case for case in baseline.cases if case.ok}
    speeds = _trimmed_speeds(candidate)
    for new in candidate.cases:
        if not new.ok or (old := before.get(new.name)) is None:
            continue
        for metric in speeds:
            shared = _sampled_rounds(old, metric) & _sampled_rounds(new, metric) if is_paired else None
            if (old_times := _times_of(old, metric, shared)) and (new_times := _times_of(new, metric, shared)):
                yield _CaseTimes(new.name, metric, old_times, new_times)


def _sampled_rounds(case: CaseResult, metric: Metric) -> set[int]:
    return {index for index, samples in enumerate(case.samples.get(metric.name, [])) if samples}


def _times_of(case: CaseResult, metric: Metric, indices: Collection[int] | None = None) -> _Times | None:
    """Returns the times of these rounds, or of all, unless none were trimmed or some are not positive.

    A disturbed sample counts as a typical one, also if it was repeated. Leaving it out would raise the share of the
    slow calls, which are never taken for disturbed.
    """
    if max(map(len, case.samples.get(metric.name, [])), default=0) < _FEWEST_TRIMMED:
        return None
    disturbed = [sample for sample in case.disturbed if not sample.is_self_inflicted]
    spoiled = {sample.started_s for sample in disturbed if not sample.repeated}
    rounds = {}
    relative: list[float] = []
    for index in sorted(_sampled_rounds(case, metric) if indices is None else indices):
        values = case.samples[metric.name][index]
        if min(values) <= 0:
            return None
        times = list(values) if metric.better == "lower" else [1 / value for value in values]
        usual = round_summary(times)
        starts = case.started_s[index] if index < len(case.started_s) else []
        if len(starts) == len(times):
            times = [usual if start in spoiled else time for start, time in zip(starts, times, strict=True)]
        times = _after_warm_up(times, usual)
        times += [usual for sample in disturbed if sample.repeated and sample.round == index]
        rounds[index] = times
        relative += [time / usual for time in times]
    return _Times(rounds, relative) if rounds else None


def _after_warm_up(times: list[float], usual: float) -> list[float]:
    """Leaves out a round's first samples. What is slow only there, such as a late compilation, does not recur."""
    first = min(len(times) // 4, _WARM_UP_SAMPLES)
    return list(itertools.dropwhile(lambda time: time > _STILL_WARMING_UP * usual, times[first:])) or [usual]


def _mean_side(times: _Times, metric: Metric) -> Side:
    """Returns the mean of all samples. Each round has the value that gives the jackknife's interval for that."""
    power = 1 if metric.better == "lower" else -1
    values = dict(zip(times.rounds, intervals.jackknifed_means(list(times.rounds.values())), strict=True))
    rounds = [[values[index] ** power] if index in values else [] for index in range(max(values) + 1)]
    return Side(statistics.fmean(time for own in times.rounds.values() for time in own) ** power, rounds)


def _draw_mean(mean: Row, least_margin: float, criteria: ComparisonCriteria) -> Row:
    confidence = 1 - SHARE_OF_RISK * (1 - criteria.confidence)
    return mean.under(ComparisonCriteria(max(criteria.margin, least_margin), confidence, criteria.tolerance))


def _excludes_zero(estimate: Mean, confidence: float) -> bool:
    ends = estimate.bounds(confidence)
    return ends is not None and ends[0] * ends[1] > 0
