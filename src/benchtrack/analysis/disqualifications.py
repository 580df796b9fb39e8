"""These are the reasons why one of `tune`'s variants cannot win. `report/tuning_outcomes.py` has the words."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from benchtrack.analysis.checklist import Checklist, GateItem
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.gate import broken_by_baseline
from benchtrack.analysis.reasons import Reason
from benchtrack.results.output_reasons import OutputDifference, PartsLeftOut, Unchecked
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import OUTPUT_ERROR


@dataclass(frozen=True)
class LimitBroken:
    limit: Limit
    worst_value: float | None  # among its cases; None for a limit that is relative to the baseline


@dataclass(frozen=True)
class ChecklistFailed:
    item: GateItem


@dataclass(frozen=True)
class NotRankable:
    reason: Reason
    failure: str | None = None  # the message of its first failed case


@dataclass(frozen=True)
class GoalMissing:
    metric: str


@dataclass(frozen=True)
class OutputDiffers:
    worst: OutputDifference


@dataclass(frozen=True)
class OutputUnchecked:
    why: Unchecked | PartsLeftOut


class Unscored(Enum):
    """This is why a variant has no scores for the user's examples."""

    PENDING = auto()  # it stays in the race, and cannot be the answer yet
    FAILED = auto()
    OUT_OF_TIME = auto()


@dataclass(frozen=True)
class NotScored:
    cause: Unscored


# Why a variant cannot win, however fast it is.
Disqualification = (
    LimitBroken | ChecklistFailed | NotRankable | GoalMissing | OutputDiffers | OutputUnchecked | NotScored
)


def limited_metric(disqualification: Disqualification) -> str:
    """Returns the metric whose limit has ruled a variant out, or "" if something else has."""
    match disqualification:
        case LimitBroken(limit):
            return limit.metric
        case OutputDiffers():
            return OUTPUT_ERROR.name
    return ""


def _broken(limit: Limit, comparison: Comparison, by_baseline: bool) -> LimitBroken:
    rows = [row for row in comparison.rows if row.metric.name == limit.metric]
    values = [value for row in rows if (value := row.baseline if by_baseline else row.candidate) is not None]
    if limit.needs_baseline or not values:
        return LimitBroken(limit, None)
    return LimitBroken(limit, min(values) if limit.is_floor(rows[0].metric) else max(values))


def limit_of_candidate(gate: Gate, comparison: Comparison) -> Disqualification | None:
    items = list(Checklist(gate, comparison).items())
    # A figure that is beyond its limit rules a variant out, also where its interval reaches back within it.
    beyond = [item for item in items if item.status == "failed" or (item.reason and item.reason.looks_beyond)]
    for limit in gate.limit:
        if any(item.subject == limit for item in beyond):
            return _broken(limit, comparison, by_baseline=False)
    return next((ChecklistFailed(item) for item in items if item.status in ("failed", "unjudged")), None)


def limit_of_baseline(gate: Gate, comparisons: Iterable[Comparison]) -> Disqualification | None:
    for comparison in comparisons:
        for limit in broken_by_baseline(gate, comparison):
            return _broken(limit, comparison, by_baseline=True)
    return None
