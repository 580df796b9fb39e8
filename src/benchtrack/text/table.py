"""Tables and sections of a report as plain text. The terminal, Markdown and HTML only lay them out."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from benchtrack.text.safe_text import printable

WIDTH = 100  # of a line of a report


@dataclass
class Table:
    header: Sequence[str]
    numeric: Sequence[int] = ()  # columns that are aligned to the right
    rows: list[Sequence[str]] = field(default_factory=list)
    title: str = ""

    def add_group(self, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        """Rows whose first cells are the same, and so are written once."""
        self.rows += [(*([""] * len(heads) if index else heads), *row) for index, row in enumerate(rows)]


Labelled = list[tuple[str, str]]


@dataclass
class Section:
    title: str = ""
    facts: Labelled = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    notes: Labelled = field(default_factory=list)
    command: str | None = None  # after the notes, in one piece, so that it can be copied
    folds_command: bool = False  # with backslashes, where no line may be too long


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # A spreadsheet would run these as formulas.
    return ("'" if re.match(r"\s*[=+@-]", value) else "") + printable(value)


def as_csv(records: Sequence[dict[str, object]]) -> str:
    """A value that is absent or None is an empty cell."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for record in records for key in record)), lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: _cell(value) for key, value in record.items()} for record in records)
    return text.getvalue()
