"""Puts into words what a limit on quality allows, and why it is unclear."""

from collections.abc import Iterable

from benchtrack.report import wording
from benchtrack.report.scores import amount_text, needed_examples_text
from benchtrack.results.row import LimitCheck, Row
from benchtrack.spec.gate import Limit
from benchtrack.text.numerals import some_of


def allowance_text(row: Row, check: LimitCheck) -> str:
    """Returns a limit in percent of a score as points, such as "allows a loss of 0.9 points, from 91.1% to 90.1%"."""
    assert row.baseline is not None
    change = "loss" if check.limit.is_floor(row.metric) else "rise"
    amount = amount_text(row.metric, abs(check.bound - row.baseline))
    before = wording.figure(row.metric, row.baseline)
    return f"allows a {change} of {amount}, from {before} to {wording.figure(row.metric, check.bound)}"


def _held_figure(row: Row, check: LimitCheck) -> str:
    """Returns the figure or the change that the limit is held against, with its interval."""
    if row.candidate_low is None or (row.difference is not None and check.limit.needs_baseline):
        change = f"the change is {wording.change_text(row, with_interval=True)}"
        return change if check.limit.needs_baseline else f"it is {wording.figure(row.metric, row.candidate)}; {change}"
    return f"it is {wording.figure(row.metric, check.figure)}{wording.own_interval_text(row)}"


def broken_limit_text(row: Row, check: LimitCheck) -> str:
    return f"is not met: {_held_figure(row, check)}"


def unclear_limit_text(row: Row, check: LimitCheck) -> str:
    """Returns what follows the limit, such as "is unclear: it is 91.1% [89.0%, 92.8%]; about 2,900 examples…"."""
    state = "looks unmet, but is unclear" if check.looks_beyond else "is unclear"
    text = f"{state}: {_held_figure(row, check)}"
    if row.estimates is None:
        return text
    return f"{text}; {needed_examples_text(row.examples_to_clear(check.bound, check.limit.needs_baseline))}"


def unclear_limits_clause(named: Iterable[tuple[str | None, Limit]]) -> str:
    """Returns the end of a headline, such as "; the limit accuracy=1% is unclear for 4bit", or nothing."""
    clauses = []
    for limit, names in wording.names_by_message(named).items():
        clauses.append(f"; the limit {limit} is unclear" + (f" for {some_of(names, 2)}" if names else ""))
    return "".join(clauses)
