"""Reads the user's examples from a file of records. Only the parent does this."""

import csv
import io
from collections.abc import Callable
from typing import Any

from benchtrack.spec.example import Example
from benchtrack.text.text_file import read_text
from benchtrack.workloads.inputs import records


def read_examples(
    flag: str, path: str, parse: Callable[[Any], Any], text_column: str | None, label_column: str | None
) -> list[Example]:
    """Returns every record of the file. They have labels only with a `label_column`."""
    if path.lower().endswith((".csv", ".tsv")):
        delimiter = "," if path.lower().endswith(".csv") else "\t"
        reader = csv.DictReader(io.StringIO(read_text(path, records.MAX_BYTES)), delimiter=delimiter)
        rows: list[tuple[int, Any]] = [(reader.line_num, row) for row in reader]
    else:
        rows = records.read_records(flag, path, lambda record: record)
    return [
        Example(
            f"line {number}",
            parse(row[text_column] if text_column else row),
            row[label_column] if label_column else None,
            row.get("choices", ()) if label_column else (),
        )
        for number, row in rows
    ]
