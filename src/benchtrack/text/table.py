"""Holds tables of plain text, which the terminal, Markdown and HTML only lay out, and writes records as CSV."""

import csv
import enum
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field

from benchtrack.spec.naming import VISIBLE_NAME_LENGTH
from benchtrack.text.numerals import clipped
from benchtrack.text.safe_text import printable

LINE_WIDTH = 100
COLUMN_GAP = 2


class Tone(enum.Enum):
    """A tone tells a format how it may colour a cell or a row. The text always says the same in words."""

    GOOD = "good"
    DOUBTFUL = "doubtful"
    BAD = "bad"
    FAINT = "faint"


class Cell(str):
    """A cell is a string that also has a tone."""

    tone: Tone | None

    def __new__(cls, text: str, tone: Tone | None = None) -> "Cell":
        cell = super().__new__(cls, text)
        cell.tone = tone
        return cell


def tone_of(cell: str) -> Tone | None:
    return cell.tone if isinstance(cell, Cell) else None


@dataclass
class Table:
    header: Sequence[str]
    numeric: Sequence[int] = ()  # the columns that are aligned to the right
    rows: list[Sequence[str]] = field(default_factory=list)
    title: str = ""
    _: KW_ONLY
    row_tones: dict[int, Tone] = field(default_factory=dict)  # by index into `rows`
    # A ranking keeps each row on one line. Where it is too wide, it drops `optional_columns` in their order.
    is_ranking: bool = False
    optional_columns: Sequence[int] = ()
    is_prose: bool = False  # its cells are running text, so a page sets its rows apart

    def add_group(self, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        """Adds rows that start with the same cells, which only the first of them shows."""
        blanks = [""] * len(heads)
        for index, row in enumerate(rows):
            self.rows.append((*(blanks if index else heads), *row))

    def column_widths(self) -> list[int]:
        columns = zip(self.header, *self.rows, strict=True)
        return [max(len(printable(cell)) for cell in column) for column in columns]

    def excess_width(self) -> int:
        """Returns by how many characters it is wider than a line."""
        return sum(width + COLUMN_GAP for width in self.column_widths()) - COLUMN_GAP - LINE_WIDTH

    def least_width(self, longest_word: int | None = None) -> int:
        """Returns its width when each cell breaks at every space, and within any word that is longer than this."""
        columns = zip(self.header, *self.rows, strict=True)
        widths = (max((len(word) for cell in cells for word in cell.split()), default=0) for cells in columns)
        return sum(min(width, longest_word or width) for width in widths)

    def with_columns(self, kept: Sequence[int]) -> "Table":
        header = [self.header[column] for column in kept]
        numeric = [place for place, column in enumerate(kept) if column in self.numeric]
        rows: list[Sequence[str]] = [[row[column] for column in kept] for row in self.rows]
        return Table(header, numeric, rows, self.title, row_tones=self.row_tones)

    def fitted_to_line(self) -> "Table":
        """Returns a ranking without the columns, and then the ends of the names, that make it wider than a line."""
        if not self.is_ranking:
            return self
        kept = list(range(len(self.header)))
        for column in self.optional_columns:
            if self.with_columns(kept).excess_width() > 0:
                kept.remove(column)
        table = self.with_columns(kept)
        table.title = clipped(table.title, LINE_WIDTH)
        if (excess := table.excess_width()) > 0:
            room = max(table.column_widths()[0] - excess, VISIBLE_NAME_LENGTH + 1)
            table.rows = [[clipped(printable(name), room), *cells] for name, *cells in table.rows]
        return table


def _csv_cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    is_formula = re.match(r"\s*[=+@-]", value)  # a spreadsheet would run such a cell
    return f"'{printable(value)}" if is_formula else printable(value)


def as_csv(records: Sequence[dict[str, object]]) -> str:
    """Returns the records as CSV. A value that is absent or None is an empty cell."""
    text = io.StringIO()
    columns = list(dict.fromkeys(key for record in records for key in record))
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: _csv_cell(value) for key, value in record.items()} for record in records)
    return text.getvalue()
