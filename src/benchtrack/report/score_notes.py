"""Writes the lines below a ranking on the user's examples, and on the limits that an interval crosses."""

from collections.abc import Iterator, Sequence

from benchtrack.analysis.ranking import Entry
from benchtrack.report.limits import allowance_text, unclear_limit_text
from benchtrack.report.scores import counts_text, difference_text, needed_examples_text
from benchtrack.report.wording import said_once
from benchtrack.results.row import Row
from benchtrack.text.document import Fact, Priority


def _rows(entries: Sequence[Entry]) -> Iterator[tuple[str, Row]]:
    """Yields each row of the entries' comparisons with their baseline, after the entry's label."""
    for entry in entries:
        if entry.for_quality:
            yield from ((entry.label, row) for row in entry.for_quality.rows)


def _in_case(row: Row, has_cases: bool) -> str:
    return f" in {row.case}" if has_cases and row.case else ""


def _score_text(row: Row, has_cases: bool) -> str:
    text = f"{row.metric.name}{_in_case(row, has_cases)} {difference_text(row)}, {counts_text(row)}"
    # Under a limit, the question is whether that is kept, and the limit's own line answers it.
    if row.verdict == "unclear" and row.metric.better and row.limit_check is None:
        text += f"; {needed_examples_text(row.examples_to_settle)}"
    return text


def score_facts(entries: Sequence[Entry]) -> list[Fact]:
    """Returns each variant's change of score, and what a limit in percent comes to in points."""
    rows = [(label, row) for label, row in _rows(entries) if row.difference is not None]
    has_cases = len({row.case for _, row in rows}) > 1
    changes = said_once((label, _score_text(row, has_cases)) for label, row in rows)
    allowances = dict.fromkeys(
        f"{check.limit}{_in_case(row, has_cases)} {allowance_text(row, check)}"
        for _, row in rows
        if (check := row.limit_check) and check.limit.needs_baseline
    )
    return [*(Fact("examples", text) for text in changes), *(Fact("limit", text) for text in allowances)]


def unclear_limit_facts(entries: Sequence[Entry]) -> list[Fact]:
    """Returns why limits are unclear, for a report that has no gate to say it."""
    texts = (
        (label, f"{check.limit} {unclear_limit_text(row, check)}")
        for label, row in _rows(entries)
        if (check := row.limit_check) and check.is_unclear
    )
    return [Fact("unclear", text, Priority.HIGH) for text in said_once(texts)]
