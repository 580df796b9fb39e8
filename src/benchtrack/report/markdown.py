"""Draws a report as Markdown, for a pull request's comment or a run's description in MLflow."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchtrack.text.document import Code, Fact, Report, Section
from benchtrack.text.numerals import ABSENT
from benchtrack.text.safe_text import printable
from benchtrack.text.shell import command_lines
from benchtrack.text.table import Table

# Longer code is left out, so that it cannot push the answer out of a place with a limit.
_LONGEST_CODE = 2000
# This much of a place is kept for the sentence that says that the tables are left out.
_ROOM_FOR_APOLOGY = 200
# A table's words are cut at the first of these lengths with which it fits. The last spares the names of metrics.
_WORD_LENGTHS_IN_CELLS = (60, 40, 30, 20)

# An underscore inside a word, brackets that make no link, and a number's sign are harmless and stay readable.
_MARKUP = re.compile(
    r"[&<|`*~$#\\]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]|:(?=//)|(?<=www)\.|^[>=]|^[-+\[](?!\d)|:(?=[a-z+-]\w*:)"
)
# GitHub would notify @name and link an e-mail address, also when they are written as entities, but not within code.
_MENTION_OR_ADDRESS = re.compile(r"((?:(?<![A-Za-z0-9])@[A-Za-z0-9]|(?<![\w.+-])[\w.+-]+@[\w-]+\.\w)[\w@.+-]*)")


@dataclass(frozen=True)
class Venue:
    """Describes the place where the Markdown will be shown."""

    longest_text: int
    where_else: str  # tells the reader where to find what does not fit
    command_width: int = _LONGEST_CODE
    cell_separator: str = " | "
    # Where text is never broken within a word, this many characters fit beside each other. A longer word is cut.
    line_width: int | None = None


PULL_REQUEST = Venue(65_000, "use `--format html`")  # GitHub refuses more than 65,536 characters


def _as_entities(text: str) -> str:
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", text)


def _escape_line(text: str) -> str:
    parts = _MENTION_OR_ADDRESS.split(text)
    return "".join(f"`{part}`" if index % 2 else _as_entities(part) for index, part in enumerate(parts))


def _cut_long_words(text: str, longest: int) -> list[str]:
    """Returns the text as lines that end within its long words, and after a slash where there is one."""
    piece = rf"\S{{{longest // 2},{longest - 1}}}/|\S{{{longest}}}"
    return re.sub(rf"(?=\S{{{longest + 1}}})(?:{piece})", "\\g<0>\n", text).split("\n")


def _escape(text: str, longest_word: int | None) -> str:
    """Writes markup as entities, which all dialects read alike. It adds nothing invisible, since readers copy text."""
    text = printable(text)
    return "<br>".join(map(_escape_line, _cut_long_words(text, longest_word) if longest_word else [text]))


def _cell(text: str, longest_word: int | None) -> str:
    """Keeps the leading spaces, which Markdown drops, with which a stage stands below its group."""
    if text == ABSENT:
        return text
    inner = text.lstrip(" ")
    return "&ensp;" * (len(text) - len(inner)) + _escape(inner, longest_word)


def _longest_word_in(table: Table, venue: Venue) -> int | None:
    if venue.line_width is None:
        return None
    fitting = (length for length in _WORD_LENGTHS_IN_CELLS if table.least_width(length) <= venue.line_width)
    return next(fitting, _WORD_LENGTHS_IN_CELLS[-1])


def _table(table: Table, venue: Venue) -> Iterator[str]:
    if table.title:
        yield _escape(table.title, venue.line_width)
    if table.header:
        longest_word = _longest_word_in(table, venue)
        cells = ([_cell(text, longest_word) for text in row] for row in (table.header, *table.rows))
        header, *rows = (f"| {venue.cell_separator.join(row)} |" for row in cells)
        rule = "|".join("--:" if index in table.numeric else "---" for index in range(len(table.header)))
        yield "\n".join([header, f"|{rule}|", *rows])


def _facts(facts: Sequence[Fact], venue: Venue) -> str:
    lines = []
    label = ""
    for fact in facts:
        label = fact.label or label
        lines.append(f"- **{_escape(label, venue.line_width)}** {_escape(fact.text, venue.line_width)}")
    return "\n".join(lines)


def code_block(caption: str, pieces: Sequence[Code], venue: Venue) -> str:
    """Returns one fenced block with all the pieces, below its caption."""
    caption = _escape(caption, venue.line_width)
    if sum(len(code.text) for code in pieces) > _LONGEST_CODE:
        return f"{caption} This is too long for this place; {venue.where_else}.".lstrip()
    lines = []
    for code in pieces:
        if code.language == "sh":
            lines += command_lines(code.text, venue.command_width)
        else:
            lines += map(printable, code.text.splitlines())
    script = "\n".join(lines)
    fence = "`" * max(3, *(len(ticks) + 1 for ticks in re.findall("`*", script)))
    block = f"{fence}\n{script}\n{fence}"
    return f"{caption}\n\n{block}" if caption else block


def _section(section: Section, venue: Venue, with_tables: bool) -> Iterator[str]:
    if section.title:
        yield f"### {_escape(section.title, venue.line_width)}"
    yield _facts(section.facts, venue)
    if with_tables:
        for table in section.tables:
            yield from _table(table, venue)
    yield _facts(section.notes, venue)
    for code in section.code:
        yield code_block(code.caption, [code], venue)


def as_markdown(report: Report, venue: Venue = PULL_REQUEST) -> str:
    """Returns the report. Where it is too long for its venue, the tables go first and the verdicts last."""

    def text(with_tables: bool) -> str:
        blocks = [block for section in report.sections for block in _section(section, venue, with_tables)]
        blocks.append(_facts(report.locations, venue))
        return "\n\n".join(filter(None, blocks)) + "\n"

    room = venue.longest_text - _ROOM_FOR_APOLOGY
    if len(whole := text(with_tables=True)) <= room:
        return whole
    if len(kept := text(with_tables=False)) > room:
        kept = kept[:room].rpartition("\n")[0]
    return f"{kept}\n\nThe tables are too long for this place; {venue.where_else}.\n"
