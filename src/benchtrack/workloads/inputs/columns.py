"""Finds a column of a table, or a key of a JSON record, by the name that the user gave or by a usual one."""

import functools
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack.spec.errors import nearest_name
from benchtrack.text.numerals import clipped, some_of

CHOICES = "choices"
# A column of one of these names is mentioned if no --label-column is given.
LABEL_NAMES = (
    *("label", "labels", "answer", "answers", "answerkey", "target", "class", "category", "sentiment", "intent"),
    *("gold", "gold_label", "ground_truth", "expected", "expected_output", "reference", "output", "response"),
)
_NAMES_SHOWN = 8
_NAME_WIDTH = 30


@functools.lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """Returns a column's name without the letter case and the spaces around it, which do not count."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def find_column(name: str, columns: Collection[str]) -> str | None:
    if name in columns:
        return name
    return next((column for column in columns if plain(column) == plain(name)), None)


def first_column(names: Iterable[str], columns: Collection[str]) -> str | None:
    """Returns the column of the first of these names that has one."""
    return next(filter(None, (find_column(name, columns) for name in names)), None)


def cell_of(record: Any, name: str) -> Any:
    """Returns None if the record lacks the column, as one of a JSON file may."""
    column = find_column(name, record) if isinstance(record, dict) else None
    return None if column is None else record[column]


def listing(columns: Iterable[str]) -> str:
    return some_of([repr(clipped(column, _NAME_WIDTH)) for column in columns], _NAMES_SHOWN) or "none"


def no_such_column(name: str, columns: Collection[str]) -> str:
    if nearest := nearest_name(name, columns):
        return f"there is no column {name!r}; did you mean {nearest!r}?"
    return f"there is no column {name!r}, only {listing(columns)}"


@dataclass(frozen=True)
class WantedColumns:
    """These tell a table's header from a title above it, and a table in a .txt file from lines of text."""

    usual: Sequence[str]  # the names under which the input is found without --text-column
    text: Sequence[str] = ()  # of --text-column
    label: str | None = None  # of --label-column

    @property
    def named(self) -> list[str]:
        return [*self.text, *([self.label] if self.label else [])]

    @property
    def are_positions(self) -> bool:
        """Tells whether the user has given numbers, which count from 1 in a table without a header."""
        return bool(self.named) and all(name.isdecimal() and name[0] != "0" for name in self.named)

    def are_in(self, columns: Collection[str]) -> bool:
        if self.named:
            return all(find_column(name, columns) for name in self.named)
        return first_column(self.usual, columns) is not None
