"""Reads JSONL and JSON: records that follow each other, or one array of them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from benchtrack.workloads.inputs.columns import WantedColumns, first_column
from benchtrack.workloads.inputs.file_records import BadFile, FileRecords, Record, check_length, within_limit
from benchtrack.workloads.inputs.records import is_chat

_CHARACTERS_SHOWN = 12  # on each side of a mistake
_SPACE = re.compile(r"[\s\ufeff]*")  # files that were joined keep their byte order marks


def _problem(error: json.JSONDecodeError, first_line: int) -> str:
    where = f"column {error.colno}" if error.lineno == first_line else f"line {error.lineno}, column {error.colno}"
    around = error.doc[max(error.pos - _CHARACTERS_SHOWN, 0) : error.pos + _CHARACTERS_SHOWN]
    return f"{error.msg.removesuffix(' at')} at {where}, near {around!r}"


def _values(text: str) -> Iterator[Record]:
    """Yields each JSON value with the line on which it starts."""
    decoder = json.JSONDecoder()
    line = 1
    start = end = 0
    while (gap := _SPACE.match(text, end)) and gap.end() < len(text):
        if end and "\n" not in gap[0]:
            place = f"line {line + text.count(chr(10), start, end)}"
            raise BadFile(f"it is not JSON ({text[gap.end()]!r} follows a record); write one record to a line", place)
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise BadFile(f"it is not JSON ({_problem(error, line)})", f"line {line}") from None
        except RecursionError:
            raise BadFile("it is nested too deeply", f"line {line}") from None
        except ValueError:
            raise BadFile("it holds a number with too many digits", f"line {line}") from None
        yield Record(line, value)


def _is_list_of_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def _items(document: Any, wanted: WantedColumns) -> list[Any] | None:
    """Returns the records that a file's only value holds, or None if it is one record itself."""
    if isinstance(document, list):
        return None if is_chat(document) else document
    if not isinstance(document, dict):
        return None
    if not (key := first_column(wanted.text or wanted.usual, document)):
        arrays = list(filter(_is_list_of_objects, document.values()))  # as in {"version": 1, "data": [...]}
        return arrays[0] if len(arrays) == 1 and not is_chat(arrays[0]) else None
    columns = list(document.values())
    if all(isinstance(column, dict) and column.keys() == document[key].keys() for column in [document[key], *columns]):
        return [{name: column[row] for name, column in document.items()} for row in document[key]]  # pandas' default
    if all(isinstance(column, list) and len(column) == len(document[key]) for column in [document[key], *columns]):
        rows = [dict(zip(document, row, strict=True)) for row in zip(*columns, strict=True)]
        return None if is_chat(document[key]) else rows
    return None


def _check(record: Record, unit: str) -> None:
    place = f"{unit} {record.number}"
    try:
        written = json.dumps(record.value, ensure_ascii=False)
        written.encode()
    except UnicodeEncodeError:
        raise BadFile("it holds half of a surrogate pair, which is no character", place) from None
    except RecursionError:
        raise BadFile("it is nested too deeply", place) from None
    check_length(len(written), place)


def read_json(text: str, wanted: WantedColumns, takes_pairs: bool) -> FileRecords:
    """Returns the records. With `takes_pairs`, a single line of two texts is one pair, as it is in a longer file."""
    found = FileRecords(within_limit(_values(text)))
    items = _items(found.records[0].value, wanted) if len(found.records) == 1 else None
    if items is not None:
        is_pair = len(items) == 2 and all(isinstance(item, str) for item in items) and "\n" not in text.strip()
        if not (takes_pairs and is_pair):
            found = FileRecords(within_limit(Record(*item) for item in enumerate(items, start=1)), "record")
    for record in found.records:
        _check(record, found.unit)
    return found
