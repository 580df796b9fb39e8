"""Lists the examples whose score differs between a baseline and a candidate, each with both answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison, reached_cases
from benchtrack.analysis.scores import changed_examples
from benchtrack.report.scores import change_words, counts_text
from benchtrack.results.artifacts import TABLE_SUFFIX
from benchtrack.results.row import Row
from benchtrack.text.document import Fact, Section
from benchtrack.text.numerals import number
from benchtrack.text.table import Cell, Table, Tone

TABLE_NAME = "changed"
TABLE_FILE = TABLE_NAME + TABLE_SUFFIX
# A page has this many examples for each row of a comparison. The artifact has all.
_MAX_ON_PAGE = 1000


class ChangedExample(NamedTuple):
    """This is one row of the artifact. The names of the fields are its columns, so programs depend on them."""

    change: str
    place: str
    input: str
    label: str
    baseline_answer: str
    candidate_answer: str
    baseline_score: float
    candidate_score: float
    metric: str
    case: str | None
    baseline: str
    candidate: str


def _changed_in(comparison: Comparison, row: Row) -> Iterator[ChangedExample]:
    worse, better = change_words(row.metric)
    runs = comparison.baseline, comparison.candidate
    old, new = (run if row.case is None else reached_cases(run)[row.case] for run in runs)
    for pair in changed_examples(old, new, row.metric):
        before, after = pair
        yield ChangedExample(
            change=worse if pair.gain(row.metric) < 0 else better,
            place=after.place,
            input=after.input,
            label=after.label,
            baseline_answer=before.answer,
            candidate_answer=after.answer,
            baseline_score=before.score,
            candidate_score=after.score,
            metric=row.metric.name,
            case=row.case,
            baseline=comparison.baseline.name,
            candidate=comparison.candidate.name,
        )


def changed_table(comparisons: Sequence[Comparison]) -> list[ChangedExample] | None:
    """Returns the rows of the artifact, or None if no examples were paired."""
    rows = [(comparison, row) for comparison in comparisons for row in comparison.scored_rows]
    return [example for comparison, row in rows for example in _changed_in(comparison, row)] if rows else None


def _page_table(examples: Sequence[ChangedExample], row: Row, baseline: str, candidate: str) -> Table:
    """Returns the examples without the columns that are empty, as those of a target's own scores are."""
    worse, _ = change_words(row.metric)
    tones = (Tone.BAD, Tone.GOOD) if row.metric.better else (None, None)
    columns: list[tuple[str, Sequence[str]]] = [
        ("change", [Cell(one.change, tones[one.change != worse]) for one in examples]),
        ("example", [one.place for one in examples]),
        ("input", [one.input for one in examples]),
        ("label", [one.label for one in examples]),
    ]
    columns = [(title, cells) for title, cells in columns if any(cells)]
    has_answers = any(one.baseline_answer or one.candidate_answer for one in examples)
    if has_answers:
        columns.append((f"answer of {baseline}", [one.baseline_answer for one in examples]))
        columns.append((f"answer of {candidate}", [one.candidate_answer for one in examples]))
    is_graded = any({one.baseline_score, one.candidate_score} != {0, 1} for one in examples)
    if is_graded or not has_answers:
        scores = [f"{number(one.baseline_score)} -> {number(one.candidate_score)}" for one in examples]
        columns.append(("score", scores))
    header, cells = zip(*columns, strict=True)
    subject = f"{row.metric.name} in {row.case}" if row.case else row.metric.name
    title = f"{candidate} against {baseline}, {subject}: {counts_text(row)}"
    return Table(header, rows=list(zip(*cells, strict=True)), title=title, is_prose=True)


def changed_section(answer: Answer) -> Section:
    """Returns a table for each candidate and score that has changed examples. Without any, the section is empty."""
    section = Section()
    for comparison in answer.best_first:
        baseline = answer.labels[comparison.baseline.key]
        candidate = answer.labels[comparison.candidate.key]
        for row in comparison.scored_rows:
            if examples := list(_changed_in(comparison, row)):
                section.title = "The examples that changed"
                section.tables.append(_page_table(examples[:_MAX_ON_PAGE], row, baseline, candidate))
            if len(examples) > _MAX_ON_PAGE:
                shown = f"{candidate}: these are the worst {_MAX_ON_PAGE:,} of {len(examples):,} changes"
                section.facts.append(Fact("note", f"{shown}; the artifact {TABLE_FILE} has all"))
    return section
