"""Which operators account for the change between two profiled runs."""

import math
import statistics
from dataclasses import dataclass, replace

from benchtrack.analysis.comparison import Comparison
from benchtrack.results.result import CaseResult, Profile, ProfileRound
from benchtrack.results.row import Row
from benchtrack.stats.intervals import Mean, difference, mean_of

OTHERS, OUTSIDE = "(other operators)", "(outside operators)"
MOST_CHANGES = 10
_SMALLEST_SHARE = 0.002  # of the baseline's time
_LARGE_OVERHEAD = 1.4  # taking a smaller one out would add more noise than it removes
_ACCOUNTED = (0.5, 1.2)  # the operators' share of the change


@dataclass(frozen=True)
class Change:
    operator: str
    baseline_ms: float
    candidate_ms: float
    baseline_calls: float
    candidate_calls: float
    share: float | None = None  # of the whole change; negative for one that goes against it
    low_ms: float | None = None  # the interval of the change
    high_ms: float | None = None

    @property
    def change_ms(self) -> float:
        return self.candidate_ms - self.baseline_ms


@dataclass(frozen=True)
class Explanation:
    case: str
    metric: str | None
    change_ms: float
    is_clear: bool  # False: within the comparison's uncertainty, so a share of it would mean nothing
    changes: list[Change]  # they add up to `change_ms`
    doubt: str | None  # why the profile does not account for the timing

    @property
    def share(self) -> float | None:
        explained = sum(change.change_ms for change in self.changes if change.operator != OUTSIDE)
        return explained / self.change_ms if self.is_clear and not self.doubt else None


def _rounds_of(profile: Profile) -> list[ProfileRound]:
    self_ms = {operator.name: operator.self_ms for operator in profile.operators}
    return profile.rounds or [ProfileRound(profile.wall_ms, self_ms, profile.plain_ms)]


def _overhead(profile: Profile) -> float:
    return statistics.median(one.wall_ms / one.plain_ms if one.plain_ms else 1 for one in _rounds_of(profile))


class _Side:
    """A profile sees other moments of a noisy machine than the timing did. So on a CPU an operator's time is its share
    of the profiled iteration, times the timed figure. A GPU's kernel times are its own, and stay as they are.
    """

    def __init__(self, case: CaseResult, profile: Profile, is_net: bool) -> None:
        """`is_net`: an iteration counts without the profiler's overhead."""
        self.calls = {operator.name: operator.calls for operator in profile.operators}
        self._errors = {operator.name: operator.error_ms for operator in profile.operators}
        self._iterations = profile.iterations
        self._rounds, self._is_net = _rounds_of(profile), is_net
        self.profiled_ms = statistics.median(map(self._iteration_ms, self._rounds))
        self.whole_ms = case.metrics.get(profile.metric or "", self.profiled_ms)
        self.is_scaled = profile.device == "cpu"

    def _iteration_ms(self, of_round: ProfileRound) -> float:
        if self._is_net and of_round.plain_ms:
            return max(of_round.plain_ms, sum(of_round.self_ms.values()))
        return of_round.wall_ms

    def _scale(self, of_round: ProfileRound) -> float:
        iteration_ms = self._iteration_ms(of_round)
        return self.whole_ms / iteration_ms if self.is_scaled and iteration_ms > 0 else 1.0

    def time_of(self, name: str) -> Mean:
        times = [one.self_ms.get(name, 0) * self._scale(one) for one in self._rounds]
        if len(times) > 1 or self._iterations < 2:
            return mean_of(times)
        # An older run has one worker's iterations.
        return Mean(times[0], self._errors.get(name, 0) * self._scale(self._rounds[0]), 1, self._iterations - 1)

    @property
    def operators_ms(self) -> float:
        return statistics.fmean(sum(one.self_ms.values()) * self._scale(one) for one in self._rounds)


def _change(name: str, old: _Side, new: _Side, uncertainty: float) -> Change:
    """`uncertainty` is that of the timed ratio, which scales every operator."""
    before, after = old.time_of(name), new.time_of(name)
    change = Change(name, before.value, after.value, old.calls.get(name, 0), new.calls.get(name, 0))
    if (ends := difference(after, before).bounds()) is None:
        return change
    half = math.hypot((ends[1] - ends[0]) / 2, uncertainty * after.value * new.is_scaled)
    return replace(change, low_ms=change.change_ms - half, high_ms=change.change_ms + half)


def _worth_naming(changes: list[Change], whole_ms: float) -> list[Change]:
    """Changed calls lead, since they are exact. The others must be beyond their noise."""
    large = [change for change in changes if abs(change.change_ms) >= _SMALLEST_SHARE * whole_ms]
    large.sort(key=lambda change: -abs(change.change_ms))
    recounted = [one for one in large if one.baseline_calls != one.candidate_calls]
    retimed = [one for one in large if one not in recounted and (one.low_ms or 0) * (one.high_ms or 0) > 0]
    retimed = retimed[: max(MOST_CHANGES - len(recounted), MOST_CHANGES // 2)]
    return recounted[: MOST_CHANGES - len(retimed)] + retimed


def _ratios_seen(old: _Side, new: _Side, changes: list[Change]) -> list[float]:
    """What the profiles alone say of the candidate's time over the baseline's.

    The first is by their clocks. The others hold at any pace of the machine: by the calls that came or went, and by how
    the bulk of the operators lost share to the rest.
    """
    by_calls = sum(
        one.baseline_ms * (one.candidate_calls / one.baseline_calls - 1) if one.baseline_calls else one.candidate_ms
        for one in changes
    )
    ratios = [new.profiled_ms / old.profiled_ms, 1 + by_calls / old.whole_ms]
    kept = [one for one in changes if min(one.baseline_ms, one.candidate_ms) > 0]
    passed_ms = 0.0
    for one in sorted(kept, key=lambda one: one.candidate_ms / one.baseline_ms):
        if (passed_ms := passed_ms + one.baseline_ms) >= old.operators_ms / 2:
            return [*ratios, one.baseline_ms / one.candidate_ms * new.whole_ms / old.whole_ms]
    return ratios


def _doubt(old: _Side, new: _Side, changes: list[Change]) -> str | None:
    share = (new.operators_ms - old.operators_ms) / (new.whole_ms - old.whole_ms)
    if share < _ACCOUNTED[0]:
        return "most of it is outside operators, in Python or in waiting"
    if share > _ACCOUNTED[1]:
        return "the time outside operators moved the other way"
    # Scaling would spread a change that the profile never saw over all operators.
    if new.is_scaled and min(old.whole_ms, new.whole_ms, old.profiled_ms, new.profiled_ms) > 0:
        timed, seen = new.whole_ms / old.whole_ms - 1, [ratio - 1 for ratio in _ratios_seen(old, new, changes)]
        if max(change / timed for change in seen) < 1 / 3:
            return f"the timing changed by {timed:+.0%}, and the profiled iterations by {seen[0]:+.0%}"
    return None


def _explain_case(before: CaseResult, after: CaseResult, timed: Row | None, margin: float) -> Explanation:
    assert before.profile is not None and after.profile is not None
    is_net = max(_overhead(before.profile), _overhead(after.profile)) > _LARGE_OVERHEAD
    old, new = _Side(before, before.profile, is_net), _Side(after, after.profile, is_net)
    uncertainty = math.log(timed.high / timed.low) / 2 if timed and timed.low and timed.high else margin
    whole = new.whole_ms - old.whole_ms
    is_clear = abs(whole) > margin * old.whole_ms
    if timed and timed.low and timed.high:
        is_clear = timed.high < 1 if whole > 0 else timed.low > 1 and whole < 0
    of_all = [_change(name, old, new, uncertainty) for name in old.calls | new.calls]
    changes = _worth_naming(of_all, old.whole_ms)
    old_rest = old.operators_ms - sum(change.baseline_ms for change in changes)
    new_rest = new.operators_ms - sum(change.candidate_ms for change in changes)
    changes.append(Change(OTHERS, old_rest, new_rest, 0, 0))
    changes.append(Change(OUTSIDE, old.whole_ms - old.operators_ms, new.whole_ms - new.operators_ms, 0, 0))
    doubt = _doubt(old, new, of_all) if is_clear else None
    if is_clear and not doubt:
        changes = [replace(change, share=change.change_ms / whole) for change in changes]
    return Explanation(after.name, after.profile.metric, whole, is_clear, changes, doubt)


def _profiled_work(case: CaseResult) -> tuple[str | None, ...]:
    assert case.profile is not None
    return case.name, case.profile.metric, case.profile.device


def explain(comparison: Comparison) -> list[Explanation]:
    """For each case that both runs profiled alike."""
    baseline = {_profiled_work(case): case for case in comparison.baseline.cases if case.ok and case.profile}
    rows = {(row.case, row.metric.name): row for row in comparison.rows}
    found = []
    for case in comparison.candidate.cases:
        if case.ok and case.profile and (before := baseline.get(_profiled_work(case))):
            timed = rows.get((case.name, case.profile.metric or ""))
            found.append(_explain_case(before, case, timed, comparison.criteria.margin))
    return found
