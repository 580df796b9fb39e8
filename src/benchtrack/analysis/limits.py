"""Holds a row to one of the user's limits. A limit on quality is held against the row's interval."""

from benchtrack.results.row import NOTABLE_CHANGE, LimitCheck, Row
from benchtrack.spec.gate import Limit


def check_limit(limit: Limit, row: Row, is_distance: bool) -> LimitCheck | None:
    """Returns None if the limit needs a baseline, and the row has none that compares.

    `is_distance` says that the figure is an error from the baseline.
    """
    figure = row.figure_for_limit(limit.needs_baseline)
    assert figure is not None
    if (bound := _bound(limit, row, is_distance)) is None:
        return None
    looks_beyond = limit.is_broken(row.metric, figure, bound)
    ends = _quality_interval(limit, row)
    is_unclear = ends is not None and _crosses(limit, row, bound, ends)
    return LimitCheck(limit, figure, bound, looks_beyond, is_unclear)


def looks_far_beyond(row: Row, check: LimitCheck) -> bool:
    """Returns whether the figure is so far beyond the limit that a wide interval must not let it pass."""
    # One changed example in a few dozen is already several times the loss that a usual limit allows.
    scale = check.bound if row.estimates or row.baseline is None else check.bound - row.baseline
    return check.looks_beyond and abs(check.figure - check.bound) > NOTABLE_CHANGE * abs(scale)


def _bound(limit: Limit, row: Row, is_distance: bool) -> float | None:
    """Returns the value that the candidate must not pass."""
    if not limit.needs_baseline or (is_distance and row.baseline == 0):
        return limit.amount
    if row.baseline is None or row.reason:
        return None
    slack = max(abs(row.baseline) * limit.amount, row.metric.resolution)
    return row.baseline - slack if limit.is_floor(row.metric) else row.baseline + slack


def _quality_interval(limit: Limit, row: Row) -> tuple[float, float] | None:
    """Returns the figures that the candidate may truly have. For a limit in percent, the baseline's counts as fixed."""
    if row.metric.kind != "quality":
        return None
    if ends := row.ends_for_limit(limit.needs_baseline):
        return ends
    if row.baseline is not None and row.low and row.high:
        return row.baseline * row.factor(row.low), row.baseline * row.factor(row.high)
    return None


def _crosses(limit: Limit, row: Row, bound: float, ends: tuple[float, float]) -> bool:
    return limit.is_broken(row.metric, ends[0], bound) != limit.is_broken(row.metric, ends[1], bound)
