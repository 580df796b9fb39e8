"""What another run would need to settle the unclear rows of a comparison."""

import enum
import math
from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.settling import awaited_rows
from benchtrack.results.row import Row
from benchtrack.spec.common_options import LEAST_BUDGET_S
from benchtrack.spec.gate import DEFAULT_MARGIN, Gate
from benchtrack.stats.intervals import MOST_ROUNDS, Estimate
from benchtrack.stats.sequential import confidence_at

_SHORT_BUDGET_S, _LONGEST_BUDGET_S = 600, 3600
_NARROWING = 16  # times the rounds, for a quarter of the width


class Outlook(enum.IntEnum):
    SETTLES = 0  # unless the change is as large as the margin
    MAY_SETTLE = 1
    NARROWS = 2


@dataclass(frozen=True)
class Shortfall:
    budget_s: int
    metrics: Sequence[str]  # to name with --metric, since a run would not wait for them
    margin: float | None  # another one, where the change lies on the margin itself
    outlook: Outlook

    def __or__(self, other: "Shortfall") -> "Shortfall":
        budget_s, metrics = max(self.budget_s, other.budget_s), list(dict.fromkeys([*self.metrics, *other.metrics]))
        return Shortfall(budget_s, metrics, self.margin or other.margin, max(self.outlook, other.outlook))


def _round_budget(seconds: float) -> int:
    """Up to whole minutes."""
    return 60 * math.ceil(max(seconds, LEAST_BUDGET_S) / 60)


def _unclear(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.verdict == "unclear" and row.has_interval]


def _other_margin(row: Row, margin: float) -> float | None:
    """No number of rounds tells on which side of the margin a change lies that is as large as the margin."""
    if margin == 0:
        return DEFAULT_MARGIN
    is_narrow = row.low and row.high and math.log(row.high / row.low) < math.log1p(margin)
    return margin / 2 if is_narrow else None


def _rounds_needed(row: Row, margin: float, confidence: float, as_it_looks: bool) -> float:
    """For an interval of a third of the margin; or, `as_it_looks`, of half the way from its ratio to the margin."""
    if row.ratio is None or row.scatter is None:
        return 0
    edge = math.log1p(margin)
    wanted = max(abs(math.log(row.ratio)) - edge, edge) / 2 if as_it_looks else edge / 3
    of_one_round = Estimate(0, row.scatter, 1, 20).half_width(confidence_at("budget", 0, confidence)) or 0
    return (of_one_round / wanted) ** 2


def shortfall_of(gate: Gate, comparison: Comparison) -> Shortfall | None:
    """None where no speed is unclear, and no row that was asked about."""
    awaited = _unclear(awaited_rows(gate, comparison))
    speeds = (row for row in comparison.rows if row.metric.is_headline_speed and not row.metric.secondary)
    others = [] if awaited or gate.takes_verdicts else _unclear(list(speeds))
    if not (rows := awaited or others):
        return None
    metrics = list(dict.fromkeys(row.metric.name for row in others))
    if comparison.method == "stored":  # its scatter is mostly drift, which turns cancel
        return Shortfall(0, metrics, None, Outlook.SETTLES)

    margin = next(filter(None, (_other_margin(row, gate.margin) for row in rows)), None)
    longer = max(comparison.baseline, comparison.candidate, key=lambda run: run.rounds)
    round_s = (longer.updated_ms - longer.started_ms) / 1000 / longer.rounds
    done = min(comparison.baseline.rounds, comparison.candidate.rounds)
    longest_s, confidence = max(_LONGEST_BUDGET_S, 4 * done * round_s), comparison.criteria.confidence
    sure, likely = (
        max(2 * done, 10, *(_rounds_needed(row, margin or gate.margin, confidence, as_it_looks) for row in rows))
        for as_it_looks in (False, True)
    )
    if sure <= MOST_ROUNDS and sure * round_s <= _SHORT_BUDGET_S:
        return Shortfall(_round_budget(sure * round_s), metrics, margin, Outlook.SETTLES)
    if likely <= MOST_ROUNDS and likely * round_s <= longest_s:
        seconds = max(likely * round_s, min(sure * round_s, _SHORT_BUDGET_S))
        return Shortfall(_round_budget(seconds), metrics, margin, Outlook.MAY_SETTLE)
    seconds = min(min(_NARROWING * done, MOST_ROUNDS) * round_s, longest_s)
    return Shortfall(_round_budget(seconds), metrics, margin, Outlook.NARROWS)
