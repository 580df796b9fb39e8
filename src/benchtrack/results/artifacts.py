"""A run's artifacts wait in a folder beside its result file, so that an upload finds them."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchtrack.results.result import RunResult

TABLE_SUFFIX = ".table.json"


def artifact_root(result_file: Path) -> Path:
    return result_file.with_name(f"{result_file.stem}.artifacts")


def artifact_folder(result_file: Path, key: str) -> Path:
    # The key comes from a file, and must not lead out of the folder.
    return artifact_root(result_file) / (re.sub(r"[^\w-]", "_", key) or "_")


def invocation_folder(result_file: Path, runs: Sequence[RunResult]) -> Path:
    """Returns the artifact folder of the parent run, or of a lone variant."""
    return artifact_folder(result_file, runs[0].invocation.id if len(runs) > 1 else runs[0].key)


def table_text(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> str:
    """Returns a table in the form of `mlflow.log_table`."""
    return json.dumps({"columns": columns, "data": rows})


def write_table(folder: Path, name: str, columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}{TABLE_SUFFIX}").write_text(table_text(columns, rows), encoding="utf-8")
