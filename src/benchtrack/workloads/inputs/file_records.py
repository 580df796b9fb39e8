"""Declares what the reader of any format gives, and the limits that hold for all formats."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, NamedTuple

from benchtrack.spec.values import MIB

MAX_BYTES = 256 * MIB
MAX_RECORDS = 500_000
LONGEST_RECORD = 4_000_000  # characters

# What a record's number counts: the lines of a text file, the rows of Parquet, or the items of a JSON array.
Unit = Literal["line", "row", "record"]


class Record(NamedTuple):
    number: int
    value: Any  # a dict by column, a text, or any other JSON value


class NamedIndex(NamedTuple):
    """This is a label that the file has as an index, together with the name of its class."""

    name: str
    position: int


@dataclass(frozen=True)
class FileRecords:
    records: list[Record]
    unit: Unit = "line"
    notes: Sequence[str] = ()  # say how the file was read, where that may surprise
    has_text_cells: bool = False  # as in CSV, where a list is written as a text


class BadFile(Exception):
    """The file cannot be read. Whoever catches this adds the option and the path."""

    def __init__(self, reason: str, place: str = "") -> None:
        super().__init__(reason)
        self.place = place

    def message(self, flag: str, path: str) -> str:
        return f"{flag}: {path}, {self.place}: {self}" if self.place else f"{flag}: {path} {self}"


def check_count(count: int) -> None:
    if count > MAX_RECORDS:
        raise BadFile(f"has more than the limit of {MAX_RECORDS:,} records")


def check_length(characters: int, place: str) -> None:
    if characters > LONGEST_RECORD:
        raise BadFile(f"it has {characters:,} characters, and the limit is {LONGEST_RECORD:,}", place)


def within_limit(records: Iterable[Record]) -> list[Record]:
    """Returns the records, and reads no further than the first that is one too many."""
    found = list(islice(records, MAX_RECORDS + 1))
    check_count(len(found))
    return found
