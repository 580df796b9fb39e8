"""Which operators account for the change between two profiled runs."""

import math
from dataclasses import dataclass

from benchtrack.analysis.comparison import Comparison
from benchtrack.results.result import CaseResult, Operator

OUTSIDE = "(outside operators)"
MOST_CHANGES = 10
_SMALLEST_SHARE = 0.002  # of the baseline's time


@dataclass(frozen=True)
class Change:
    operator: str
    baseline_ms: float
    candidate_ms: float
    baseline_calls: float
    candidate_calls: float
    share: float | None  # of the whole change; negative for one that goes against it

    @property
    def change_ms(self) -> float:
        return self.candidate_ms - self.baseline_ms


@dataclass(frozen=True)
class Explanation:
    case: str
    metric: str | None
    change_ms: float
    is_clear: bool  # False: within the comparison's uncertainty, so a share of it would mean nothing
    changes: list[Change]  # the largest first, and then what is outside operators

    @property
    def share(self) -> float | None:
        explained = sum(change.change_ms for change in self.changes if change.operator != OUTSIDE)
        return explained / self.change_ms if self.is_clear else None


def _in_timed_terms(case: CaseResult) -> tuple[float, dict[str, Operator]]:
    """A profile sees one moment of a noisy machine, so it is scaled by the timed figure over that moment's.

    A GPU's kernel times are its own, and stay as they are.
    """
    profile = case.profile
    assert profile is not None
    then_ms = profile.plain_ms or profile.wall_ms
    whole = case.metrics.get(profile.metric or "", then_ms)
    scale = whole / then_ms if profile.device == "cpu" and then_ms > 0 else 1.0
    found = {op.name: Operator(op.name, op.self_ms * scale, op.calls, op.error_ms * scale) for op in profile.operators}
    outside = max(whole - sum(operator.self_ms for operator in found.values()), 0)
    return whole, found | {OUTSIDE: Operator(OUTSIDE, outside, 0)}


def _explain_case(before: CaseResult, after: CaseResult, uncertainty: float) -> Explanation:
    (old_whole, old), (new_whole, new) = _in_timed_terms(before), _in_timed_terms(after)
    whole, changes = new_whole - old_whole, []
    is_clear = abs(whole) > uncertainty * old_whole
    for name in old | new:
        was, now = (side.get(name) or Operator(name, 0, 0) for side in (old, new))
        change = now.self_ms - was.self_ms
        noise = uncertainty * max(was.self_ms, now.self_ms) + 2 * math.hypot(was.error_ms, now.error_ms)
        if abs(change) >= _SMALLEST_SHARE * old_whole and (was.calls != now.calls or abs(change) > noise):
            share = change / whole if is_clear else None
            changes.append(Change(name, was.self_ms, now.self_ms, was.calls, now.calls, share))
    outside = [change for change in changes if change.operator == OUTSIDE]
    changes = sorted((one for one in changes if one.operator != OUTSIDE), key=lambda change: -abs(change.change_ms))
    metric = after.profile.metric if after.profile else None
    return Explanation(after.name, metric, whole, is_clear, changes[:MOST_CHANGES] + outside)


def _profiled_work(case: CaseResult) -> tuple[str | None, ...]:
    assert case.profile is not None
    return case.name, case.profile.metric, case.profile.device


def explain(comparison: Comparison) -> list[Explanation]:
    """For each case that both runs profiled alike. An operator that changed no more than the noise is left out."""
    baseline = {_profiled_work(case): case for case in comparison.baseline.cases if case.ok and case.profile}
    widths = {(row.case, row.metric.name): 1 - row.low / row.ratio for row in comparison.rows if row.low and row.ratio}
    found = []
    for case in comparison.candidate.cases:
        if case.ok and case.profile and (before := baseline.get(_profiled_work(case))):
            uncertainty = widths.get((case.name, case.profile.metric or ""), comparison.criteria.margin)
            found.append(_explain_case(before, case, uncertainty))
    return found
