"""Finds the operators that account for the change between two profiled runs."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from benchtrack.analysis.comparison import Comparison
from benchtrack.results.result import CaseResult, Profile, ProfileRound
from benchtrack.results.row import Row
from benchtrack.stats.intervals import Mean, difference, mean_of

# The last two changes of an explanation have these in place of an operator's name, in JSON too.
OTHERS = "(other operators)"
OUTSIDE = "(outside operators)"
MAX_CHANGES = 10

# An operator is named only if it changed by this share of the baseline's time.
_SMALLEST_SHARE = 0.002
# The profiler's overhead is taken out only above this factor. Below it, that would add more noise than it removes.
_LARGE_OVERHEAD = 1.4
# The operators account for a change if their share of it lies between these.
_MIN_ACCOUNTED_SHARE = 0.5
_MAX_ACCOUNTED_SHARE = 1.2
# The profiles themselves must show this share of the timed change.
_MIN_SEEN_SHARE = 1 / 3


class DoubtKind(Enum):
    MOSTLY_OUTSIDE = auto()
    OUTSIDE_OPPOSES = auto()
    NOT_IN_PROFILE = auto()


class Doubt(NamedTuple):
    """Says why a profile does not account for the timing."""

    kind: DoubtKind
    timed_change: float = 0.0  # both are shares of the baseline's time
    profiled_change: float = 0.0


@dataclass(frozen=True)
class OperatorChange:
    operator: str
    baseline_ms: float
    candidate_ms: float
    baseline_calls: float
    candidate_calls: float
    share: float | None = None  # its share of the whole change; negative if it goes the other way
    low_ms: float | None = None  # the interval of the change
    high_ms: float | None = None

    @property
    def change_ms(self) -> float:
        return self.candidate_ms - self.baseline_ms

    @property
    def is_beyond_noise(self) -> bool:
        return (self.low_ms or 0) * (self.high_ms or 0) > 0


@dataclass(frozen=True)
class Explanation:
    case: str
    metric: str | None
    change_ms: float
    is_clear: bool  # if not, the change is within the comparison's uncertainty, and a share of it would mean nothing
    changes: list[OperatorChange]  # they add up to `change_ms`, and the last is the time outside operators
    doubt: Doubt | None

    @property
    def share(self) -> float | None:
        """Returns the share of the change that is inside operators."""
        if self.doubt or not self.is_clear:
            return None
        return sum(change.change_ms for change in self.changes[:-1]) / self.change_ms


def explain(comparison: Comparison) -> list[Explanation]:
    """Returns an explanation for each case that both runs profiled alike."""
    baseline_cases = {case.name: case for case in comparison.baseline.cases}
    rows = {(row.case, row.metric.name): row for row in comparison.rows}
    explanations = []
    for after in comparison.candidate.cases:
        before = baseline_cases.get(after.name)
        if not (before and before.ok and before.profile and after.ok and after.profile):
            continue
        if (before.profile.metric, before.profile.device) == (after.profile.metric, after.profile.device):
            without_overhead = max(_overhead(before.profile), _overhead(after.profile)) > _LARGE_OVERHEAD
            old = _OperatorTimes(before, before.profile, without_overhead)
            new = _OperatorTimes(after, after.profile, without_overhead)
            timed = rows.get((after.name, after.profile.metric or ""))
            explanations.append(_explain_case(old, new, timed, comparison.criteria.margin))
    return explanations


def _rounds_of(profile: Profile) -> list[ProfileRound]:
    """Returns the profile's rounds. A variant that failed in them has only its first profile, which counts as one."""
    self_ms = {operator.name: operator.self_ms for operator in profile.operators}
    return profile.rounds or [ProfileRound(profile.wall_ms, self_ms, profile.plain_ms)]


def _overhead(profile: Profile) -> float:
    return statistics.median(one.wall_ms / one.plain_ms if one.plain_ms else 1 for one in _rounds_of(profile))


class _OperatorTimes:
    """Gives the times of one case's operators.

    A profile sees other moments of a noisy machine than the timing did. So on a CPU an operator's time is its share of
    the profiled iteration, times the timed figure. A GPU's kernel times are its own, and stay as they are.
    """

    def __init__(self, case: CaseResult, profile: Profile, without_overhead: bool) -> None:
        self.case = case.name
        self.metric = profile.metric
        self.calls = {operator.name: operator.calls for operator in profile.operators}
        self.is_scaled = profile.device == "cpu"
        self._errors = {operator.name: operator.error_ms for operator in profile.operators}
        self._iterations = profile.iterations
        self._rounds = _rounds_of(profile)
        self._without_overhead = without_overhead
        self.profiled_ms = statistics.median(map(self._iteration_ms, self._rounds))
        self.timed_ms = case.metrics.get(profile.metric or "", self.profiled_ms)
        self.operators_ms = statistics.fmean(sum(one.self_ms.values()) * self._scale(one) for one in self._rounds)

    def _iteration_ms(self, of_round: ProfileRound) -> float:
        if self._without_overhead and of_round.plain_ms:
            return max(of_round.plain_ms, sum(of_round.self_ms.values()))
        return of_round.wall_ms

    def _scale(self, of_round: ProfileRound) -> float:
        iteration_ms = self._iteration_ms(of_round)
        return self.timed_ms / iteration_ms if self.is_scaled and iteration_ms > 0 else 1.0

    def time_of(self, name: str) -> Mean:
        times = [one.self_ms.get(name, 0) * self._scale(one) for one in self._rounds]
        if len(times) > 1 or self._iterations < 2:
            return mean_of(times)
        # One round has no scatter, so the error is that of its iterations.
        return Mean(times[0], self._errors.get(name, 0) * self._scale(self._rounds[0]), 1, self._iterations - 1)


def _explain_case(old: _OperatorTimes, new: _OperatorTimes, timed: Row | None, margin: float) -> Explanation:
    change_ms = new.timed_ms - old.timed_ms
    if timed and timed.low and timed.high:
        uncertainty = math.log(timed.high / timed.low) / 2
        is_clear = (change_ms > 0 and timed.high < 1) or (change_ms < 0 and timed.low > 1)
    else:
        uncertainty = margin
        is_clear = abs(change_ms) > margin * old.timed_ms
    all_changes = [_operator_change(name, old, new, uncertainty) for name in old.calls | new.calls]
    changes = _worth_naming(all_changes, old.timed_ms)
    old_rest = old.operators_ms - sum(change.baseline_ms for change in changes)
    new_rest = new.operators_ms - sum(change.candidate_ms for change in changes)
    changes.append(OperatorChange(OTHERS, old_rest, new_rest, 0, 0))
    changes.append(OperatorChange(OUTSIDE, old.timed_ms - old.operators_ms, new.timed_ms - new.operators_ms, 0, 0))
    doubt = _doubt(old, new, all_changes) if is_clear else None
    if is_clear and not doubt:
        changes = [replace(change, share=change.change_ms / change_ms) for change in changes]
    return Explanation(new.case, new.metric, change_ms, is_clear, changes, doubt)


def _operator_change(name: str, old: _OperatorTimes, new: _OperatorTimes, uncertainty: float) -> OperatorChange:
    """Returns the change with its interval. `uncertainty` is that of the timed ratio, which scales every operator."""
    before = old.time_of(name)
    after = new.time_of(name)
    change = OperatorChange(name, before.value, after.value, old.calls.get(name, 0), new.calls.get(name, 0))
    if (ends := difference(after, before).bounds()) is None:
        return change
    low, high = ends
    half_width = math.hypot((high - low) / 2, uncertainty * after.value if new.is_scaled else 0)
    return replace(change, low_ms=change.change_ms - half_width, high_ms=change.change_ms + half_width)


def _worth_naming(changes: Sequence[OperatorChange], timed_ms: float) -> list[OperatorChange]:
    """Returns the largest changes. Those with other numbers of calls lead, since counts are exact."""
    large = [change for change in changes if abs(change.change_ms) >= _SMALLEST_SHARE * timed_ms]
    large.sort(key=lambda change: -abs(change.change_ms))
    in_calls = [change for change in large if change.baseline_calls != change.candidate_calls]
    in_time = [change for change in large if change not in in_calls and change.is_beyond_noise]
    in_time = in_time[: max(MAX_CHANGES - len(in_calls), MAX_CHANGES // 2)]
    return in_calls[: MAX_CHANGES - len(in_time)] + in_time


def _doubt(old: _OperatorTimes, new: _OperatorTimes, changes: Sequence[OperatorChange]) -> Doubt | None:
    share = (new.operators_ms - old.operators_ms) / (new.timed_ms - old.timed_ms)
    if share < _MIN_ACCOUNTED_SHARE:
        return Doubt(DoubtKind.MOSTLY_OUTSIDE)
    if share > _MAX_ACCOUNTED_SHARE:
        return Doubt(DoubtKind.OUTSIDE_OPPOSES)
    # Scaling would spread a change that the profile never saw over all operators.
    if new.is_scaled and min(old.timed_ms, new.timed_ms, old.profiled_ms, new.profiled_ms) > 0:
        timed = new.timed_ms / old.timed_ms - 1
        seen = [ratio - 1 for ratio in _ratios_in_profiles(old, new, changes)]
        if max(change / timed for change in seen) < _MIN_SEEN_SHARE:
            return Doubt(DoubtKind.NOT_IN_PROFILE, timed, seen[0])
    return None


def _ratios_in_profiles(old: _OperatorTimes, new: _OperatorTimes, changes: Sequence[OperatorChange]) -> list[float]:
    """Returns estimates of the candidate's time over the baseline's, from the profiles alone.

    The first is by their clocks. The others hold at any pace of the machine: one is by the calls that came or went,
    and one by how the bulk of the operators lost share to the rest.
    """
    by_calls_ms = sum(
        one.baseline_ms * (one.candidate_calls / one.baseline_calls - 1) if one.baseline_calls else one.candidate_ms
        for one in changes
    )
    ratios = [new.profiled_ms / old.profiled_ms, 1 + by_calls_ms / old.timed_ms]
    in_both = [one for one in changes if min(one.baseline_ms, one.candidate_ms) > 0]
    passed_ms = 0.0
    for one in sorted(in_both, key=lambda one: one.candidate_ms / one.baseline_ms):
        passed_ms += one.baseline_ms
        if passed_ms >= old.operators_ms / 2:
            return [*ratios, one.baseline_ms / one.candidate_ms * new.timed_ms / old.timed_ms]
    return ratios
