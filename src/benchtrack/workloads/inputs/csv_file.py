"""Reads CSV and TSV as spreadsheets and scripts write them: with any usual separator, and perhaps below a title."""

import ast
import contextlib
import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from benchtrack.text.numerals import counted
from benchtrack.workloads.inputs.columns import WantedColumns, find_column, first_column, listing, no_such_column, plain
from benchtrack.workloads.inputs.file_records import (
    LONGEST_RECORD,
    BadFile,
    FileRecords,
    Record,
    check_length,
    within_limit,
)

SEPARATORS = (",", "\t", ";", "|")
_ROWS_SEARCHED = 30  # for the header
_QUOTED = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_ITEM = re.compile(rf"{_QUOTED}|-?\d++(?:\.\d*+)?|[Tt]rue|[Ff]alse")
_LIST = re.compile(rf"\[\s*+(?:(?:{_ITEM.pattern})[\s,]*+)*+\]")


class _Row(NamedTuple):
    line: int  # on which it starts
    cells: list[str]  # without the empty ones at its end
    follows_gap: bool  # an empty row is above it


class Layout(NamedTuple):
    separator: str
    columns: list[str]
    header_line: int  # 0 without a header
    has_title: bool = False


def list_in_cell(cell: str) -> list[Any] | None:
    """Returns the list that a cell holds as JSON, Python or NumPy write it, or None for any other text."""
    if not _LIST.fullmatch(cell):
        return None
    # The items are read one by one, since NumPy writes no commas, and Python would join ['a' 'b'] into one text.
    try:
        return [_list_item(item) for item in _ITEM.findall(cell)]
    except (SyntaxError, ValueError):
        return None


def _list_item(item: str) -> Any:
    if item[0] == '"':
        with contextlib.suppress(ValueError):  # Python has escapes that JSON lacks
            return json.loads(item)
    return ast.literal_eval(item if item[0] in "'\"" else item.capitalize())


@contextlib.contextmanager
def _long_cells() -> Iterator[None]:
    """Raises the limit of the csv module, which is one for the whole process."""
    before = csv.field_size_limit(LONGEST_RECORD)
    try:
        yield
    finally:
        csv.field_size_limit(before)


def _rows(text: str, separator: str, has_quoting: bool = True, is_strict: bool = True) -> Iterator[_Row]:
    """Yields the rows that are not empty."""
    quoting: Any = csv.QUOTE_MINIMAL if has_quoting else csv.QUOTE_NONE
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=is_strict
    )
    line = 1
    follows_gap = False
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield _Row(line, cells, follows_gap)
            follows_gap = not cells
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            problem = f"a cell is longer than the limit of {LONGEST_RECORD:,} characters, or its quote is never closed"
        else:
            problem = 'its quotes do not match; a cell that starts with " ends with one, and has "" for any within it'
        raise BadFile(problem, f"line {line}") from None


def _first_rows(text: str, separator: str) -> list[_Row]:
    rows: list[_Row] = []
    with _long_cells(), contextlib.suppress(BadFile):  # reading the whole table reports it, if the separator is right
        rows.extend(islice(_rows(text[: 2 * LONGEST_RECORD], separator, is_strict=False), _ROWS_SEARCHED))
    return rows


def _header(rows: Sequence[_Row], wanted: WantedColumns) -> _Row | None:
    for position, row in enumerate(rows):
        # A row of data can hold a name such as "question", but seldom two names, and few titles are as wide as it.
        is_below_title = row.follows_gap or all(len(above.cells) < len(row.cells) for above in rows[:position])
        if (is_below_title or len(wanted.named) > 1) and wanted.are_in(row.cells):
            return row
    return None


def _likeliest_separator(rows_by_separator: dict[str, list[_Row]]) -> str:
    """Returns the separator that splits the most rows into one number of cells, for a table with no known header."""

    def rows_alike(separator: str) -> int:
        widths = [len(row.cells) for row in rows_by_separator[separator] if len(row.cells) > 1]
        return max(map(widths.count, widths), default=0)

    return max(rows_by_separator, key=rows_alike)


def _by_position(separator: str, rows: Sequence[_Row], wanted: WantedColumns) -> Layout:
    widths = [len(row.cells) for row in rows]
    columns = [str(position + 1) for position in range(max(widths, key=lambda width: (widths.count(width), width)))]
    if missing := next((name for name in wanted.named if name not in columns), None):
        raise BadFile(f"has {counted(len(columns), 'column')}, so none has the number {missing}")
    first = dict(zip(columns, rows[0].cells, strict=False))
    texts = [cell for column, cell in first.items() if column != wanted.label]
    if first_column(wanted.usual, texts) or plain(first.get(wanted.label or "", "")) in ("label", "labels"):
        raise BadFile(f"it is a header, so name the columns: {listing(rows[0].cells)}", f"line {rows[0].line}")
    return Layout(separator, columns, header_line=0)


def _why_no_header(rows: Sequence[_Row], wanted: WantedColumns) -> BadFile:
    widths = [len(row.cells) for row in rows]
    likeliest = rows[widths.index(max(widths, key=widths.count))]
    if missing := next((name for name in wanted.named if not find_column(name, likeliest.cells)), None):
        problem = no_such_column(missing, likeliest.cells)
    else:
        problem = f"none of the columns {listing(likeliest.cells)} has a usual name; name one with --text-column"
    if not problem.endswith("?"):
        problem += ". If that line is no header, give the columns' numbers, as in --text-column 1"
    return BadFile(problem, f"line {likeliest.line}")


def find_layout(text: str, wanted: WantedColumns, usual_separator: str = ",") -> Layout:
    """Finds the separator and the header by the columns that are wanted. Raises BadFile if no row has them."""
    rows_by_separator = {separator: _first_rows(text, separator) for separator in (usual_separator, *SEPARATORS)}
    layouts = []
    for separator, rows in rows_by_separator.items():
        if not wanted.are_positions and (header := _header(rows, wanted)):
            layouts.append(Layout(separator, header.cells, header.line, has_title=header != rows[0]))
    if layouts:
        return min(layouts, key=lambda layout: (layout.header_line, -len(layout.columns)))
    separator = _likeliest_separator(rows_by_separator)
    if not (rows := rows_by_separator[separator]):
        with _long_cells():
            next(_rows(text, separator), None)  # raises if the first row cannot be read
        raise BadFile("is empty")
    if wanted.are_positions:
        return _by_position(separator, rows, wanted)
    raise _why_no_header(rows, wanted)


def _records(text: str, layout: Layout, has_quoting: bool) -> Iterator[Record]:
    # The title is left out unread, since it need not keep the rules of CSV.
    below_header = text.split("\n", layout.header_line - 1)[-1] if layout.header_line else text
    lines_above = max(layout.header_line - 1, 0)
    for row in _rows("\n" * lines_above + below_header, layout.separator, has_quoting):
        place = f"line {row.line}"
        if row.line == layout.header_line or row.cells == layout.columns:  # joined files repeat their header
            continue
        if len(row.cells) > len(layout.columns):
            width = f"it has {len(row.cells)} cells, and the table has {counted(len(layout.columns), 'column')}"
            raise BadFile(f"{width}; put a text that holds {layout.separator!r} in double quotes", place)
        if row.cells == ["```"]:
            raise BadFile("it is a code fence of Markdown; remove both fences", place)
        check_length(sum(map(len, row.cells)), place)
        cells = zip_longest(layout.columns, row.cells, fillvalue="")
        yield Record(row.line, {column: cell for column, cell in cells if column})


def _tab_separated_records(text: str, layout: Layout) -> list[Record]:
    """Reads TSV, in which spreadsheets quote cells, and datasets such as GLUE mean a quote as a part of the text."""
    lines = [line for line in text.split("\n")[layout.header_line :] if line.strip()]
    has_a_row_on_each_line = all(line.count("\t") >= len(layout.columns) - 1 for line in lines)
    try:
        quoted = within_limit(_records(text, layout, has_quoting=True))
    except BadFile:
        if not has_a_row_on_each_line:
            raise
        return within_limit(_records(text, layout, has_quoting=False))
    if has_a_row_on_each_line and len(layout.columns) > 1 and len(quoted) < len(lines):
        # A quote at the start of one text and another at the end of a later one have swallowed the rows between.
        return within_limit(_records(text, layout, has_quoting=False))
    return quoted


def read_csv(text: str, layout: Layout, wanted: WantedColumns) -> FileRecords:
    for name in (*wanted.named, *([] if wanted.text else wanted.usual)):
        if (column := find_column(name, layout.columns)) and layout.columns.count(column) > 1:
            raise BadFile(f"two columns have the name {name!r}; rename one", f"line {layout.header_line}")
    with _long_cells():
        if layout.separator == "\t":
            records = _tab_separated_records(text, layout)
        else:
            records = within_limit(_records(text, layout, has_quoting=True))
    notes = []
    if not layout.header_line:
        notes.append("the columns are given by number, so the first row is an example and no header")
    elif not records:
        raise BadFile("has no rows below its header")
    elif layout.has_title:
        notes.append(f"line {layout.header_line} is the header, and what is above it is passed over")
    return FileRecords(records, notes=notes, has_text_cells=True)
