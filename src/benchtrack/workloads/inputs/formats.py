"""Tells a file's format from its name or else from its first lines, and reads its records."""

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from benchtrack.text.text_file import read_text
from benchtrack.workloads.inputs import csv_file
from benchtrack.workloads.inputs.columns import WantedColumns
from benchtrack.workloads.inputs.file_records import (
    MAX_BYTES,
    BadFile,
    FileRecords,
    Record,
    check_length,
    within_limit,
)
from benchtrack.workloads.inputs.json_file import read_json
from benchtrack.workloads.inputs.parquet_file import read_parquet

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_PARQUET_SUFFIXES = (".parquet", ".pq")
_SEPARATOR_BY_SUFFIX = {".csv": ",", ".tsv": "\t"}
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")
_PACKED_SUFFIXES = (".gz", ".zip", ".bz2", ".xz", ".zst")

_JSON_LINE = re.compile(r'\{\s*"[^"]*"\s*:.*\}|\[\s*".*"\s*\]')  # also a record with a typo in it
_JSON_START = re.compile(r'\s*(?:(?:\[\s*)*\{\s*"[^"\n]*"\s*:|\[[ \t]*\n\s*["\[])')
_LINES_INSPECTED = 50
_INSPECTED_CHARACTERS = 2000  # of a line
# A file is like a format if this share of its lines is. An indented record has only some lines that show it.
_MIN_SHARE_OF_LINES = 0.25
_LINE_BY_FORMAT = {
    "JSON or Python": re.compile(r"""[\[\]{}],?$|[\[{]\s*["'{].*[\]}],?$|"[^"]+"\s*:\s*["\[{\d]"""),
    "YAML": re.compile(r"(- )?(prompts?|texts?|messages|role|content|instruction|label):( |$)"),
    "XML or HTML": re.compile(r"<\?xml|</?\w+[^<>]*>$|<(\w+)[^<>]*>.*</\1>$"),
    "the format of fastText": re.compile(r"__label__\S"),
}
# Sentences have commas too, so it takes several lines with equally many to make a table.
_MIN_TABLE_LINES = {"\t": 1, "|": 2, ";": 3, ",": 3}


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def is_json(path: str, text: str) -> bool:
    first_line = text.lstrip().partition("\n")[0].rstrip()
    return _suffix(path) in _JSON_SUFFIXES or bool(_JSON_LINE.fullmatch(first_line))


def _lines(text: str) -> Iterator[Record]:
    for number, line in enumerate(text.split("\n"), start=1):
        if line := line.removeprefix("\ufeff").strip():  # files that were joined keep their byte order marks
            check_length(len(line), f"line {number}")
            yield Record(number, line)


def _has_columns(lines: Sequence[str], separator: str) -> bool:
    # A sentence has a space after its comma, and a table seldom has.
    between_cells = re.compile(re.escape(separator) + (r"(?! )" if separator in ",;" else ""))
    counts = [len(between_cells.findall(re.sub(r'"[^"]*"', "", line))) for line in lines]
    alike = max((counts.count(count) for count in counts if count), default=0)
    are_enough = alike >= _MIN_TABLE_LINES[separator] or alike == len(lines) > 1
    return are_enough and alike > len(lines) / 2


def _structure_note(records: Sequence[Record]) -> str | None:
    """Returns a note if the lines seem to be no texts, but parts of some format."""
    lines = [record.value[:_INSPECTED_CHARACTERS] for record in islice(records, _LINES_INSPECTED)]
    for name, pattern in _LINE_BY_FORMAT.items():
        if sum(bool(pattern.match(line)) for line in lines) >= _MIN_SHARE_OF_LINES * len(lines):
            return f"it looks like {name}, and each line is taken as one text; save records as JSONL or CSV"
    if any(_has_columns(lines, separator) for separator in _MIN_TABLE_LINES):
        return "it looks like a table, and each whole line is taken as one text; --text-column picks a column"
    return None


def _read_unnamed_format(text: str, wanted: WantedColumns, takes_pairs: bool) -> FileRecords:
    """Reads a file whose name says nothing of its format, such as a .txt file."""
    if _JSON_START.match(text):
        try:
            return replace(read_json(text, wanted, takes_pairs), notes=["it is read as JSON, and not line by line"])
        except BadFile:
            if wanted.named:
                raise
    if wanted.named:
        return csv_file.read_csv(text, csv_file.find_layout(text, wanted), wanted)
    with contextlib.suppress(BadFile):
        layout = csv_file.find_layout(text, wanted)
        # A sentence such as "Translate this, text, or not" has a usual name between its commas too.
        if len(layout.columns) > 1 and not any(" " in column for column in layout.columns):
            table = csv_file.read_csv(text, layout, wanted)
            return replace(table, notes=["it is read as a table, and not line by line", *table.notes])
    records = within_limit(_lines(text))
    note = _structure_note(records) if records else None
    return FileRecords(records, notes=[note] if note else [])


def parse_text(path: str, text: str, wanted: WantedColumns, takes_pairs: bool = False) -> FileRecords:
    """Returns the records of a text file. Raises BadFile."""
    if is_json(path, text):
        return read_json(text, wanted, takes_pairs)
    if separator := _SEPARATOR_BY_SUFFIX.get(_suffix(path)):
        return csv_file.read_csv(text, csv_file.find_layout(text, wanted, separator), wanted)
    return _read_unnamed_format(text, wanted, takes_pairs)


def read_file(path: str, wanted: WantedColumns, takes_pairs: bool = False) -> FileRecords:
    """Returns the file's records, of which there is at least one. Raises BadFile or BadInput."""
    if _suffix(path) in _WORKBOOK_SUFFIXES:
        raise BadFile("is a workbook; save its sheet as CSV in UTF-8")
    if _suffix(path) in _PACKED_SUFFIXES:
        raise BadFile("is compressed; unpack it first")
    if _suffix(path) in _PARQUET_SUFFIXES:
        found = read_parquet(path)
    else:
        found = parse_text(path, read_text(path, MAX_BYTES), wanted, takes_pairs)
    if not found.records:
        raise BadFile("is empty")
    return found
