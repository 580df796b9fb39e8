"""Reads Parquet, with the names of classes that Hugging Face's datasets keep in it."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from benchtrack.spec.errors import one_line
from benchtrack.spec.values import MIB
from benchtrack.workloads.inputs.file_records import (
    MAX_BYTES,
    BadFile,
    FileRecords,
    NamedIndex,
    Record,
    check_count,
    check_length,
)

_TOO_LARGE = f"is larger than the limit of {MAX_BYTES / MIB:g} MiB"
_BATCH_ROWS = 64  # a batch is unpacked before its size is known


def _class_names(metadata: Mapping[bytes, bytes]) -> dict[str, Sequence[str]]:
    """Returns the names of each column whose feature is a ClassLabel, or a list of them."""
    features = json.loads(metadata.get(b"huggingface", "{}")).get("info", {}).get("features", {})
    found = {}
    for column, feature in features.items():
        item = feature[0] if isinstance(feature, list) else feature.get("feature", feature)
        if isinstance(item, dict) and item.get("_type") == "ClassLabel" and item.get("names"):
            found[column] = item["names"]
    return found


def _as_json(value: Any, names: Sequence[str] = ()) -> Any:
    """Returns the value as a JSON file would have it. An index into `names` becomes a NamedIndex."""
    if isinstance(value, list):
        return [_as_json(item, names) for item in value]
    if isinstance(value, dict):  # Parquet gives a struct every field that any row has
        return {key: _as_json(item) for key, item in value.items() if item is not None}
    if names and isinstance(value, int):
        return NamedIndex(names[value], value) if 0 <= value < len(names) else None  # a test set's labels are -1
    if isinstance(value, bytes):
        return {}  # such as an image, which is neither a text nor a label
    return value if isinstance(value, str | int | float | None) else str(value)


def _records(file: Any) -> Iterator[Record]:
    names = _class_names(file.schema_arrow.metadata or {})
    number = unpacked_bytes = 0
    for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
        unpacked_bytes += batch.nbytes
        if unpacked_bytes > MAX_BYTES:
            raise BadFile(f"{_TOO_LARGE} once it is unpacked")
        for row in batch.to_pylist():
            number += 1
            check_length(sum(len(cell) for cell in row.values() if isinstance(cell, str)), f"row {number}")
            if any(cell not in (None, "") for cell in row.values()):
                yield Record(number, {column: _as_json(cell, names.get(column, ())) for column, cell in row.items()})


def read_parquet(path: str) -> FileRecords:
    import pyarrow.parquet  # only the parent has it

    try:
        if os.path.getsize(path) > MAX_BYTES:
            raise BadFile(_TOO_LARGE)
        with pyarrow.parquet.ParquetFile(path) as file:
            check_count(file.metadata.num_rows)
            return FileRecords(list(_records(file)), "row")
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise BadFile(f"cannot be read as Parquet: {one_line(error, 200)}") from None
