"""Writes the lines below a ranking on the user's examples, on embeddings, and on unclear limits."""

from collections.abc import Iterator, Sequence

from benchtrack.analysis.ranking import Entry
from benchtrack.report.limits import allowance_text, unclear_limit_text
from benchtrack.report.quality import quality_rows
from benchtrack.report.scores import counts_text, difference_text, needed_examples_text
from benchtrack.report.wording import figure, said_once, verdict_word
from benchtrack.results.row import Row
from benchtrack.spec.metric import NEIGHBOR_AGREEMENT, OUTPUT_COSINE_MIN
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


def embedding_facts(entries: Sequence[Entry]) -> list[Fact]:
    """Returns each variant's worst input and its nearest neighbors. A ranking has room for only one quality."""
    texts = []
    for entry in entries:
        rows = quality_rows(entry.for_quality) if entry.for_quality else []
        own = [row for row in rows if row.metric in (OUTPUT_COSINE_MIN, NEIGHBOR_AGREEMENT)]
        if words := [f"{row.metric.name} {figure(row.metric, row.candidate)} {verdict_word(row)}" for row in own]:
            texts.append((entry.label, ", ".join(words)))
    return [Fact("quality", text) for text in said_once(texts)]


def unclear_limit_facts(entries: Sequence[Entry]) -> list[Fact]:
    """Returns why limits are unclear, for a report that has no gate to say it."""
    texts = (
        (label, f"{check.limit} {unclear_limit_text(row, check)}")
        for label, row in _rows(entries)
        if (check := row.limit_check) and check.is_unclear
    )
    return [Fact("unclear", text, Priority.HIGH) for text in said_once(texts)]
