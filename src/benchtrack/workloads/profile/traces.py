"""--export-trace: copies of the Chrome traces."""

import gzip
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchtrack.results.artifact_folder import artifact_folder
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import WorkFailed


def export_traces(runs: Sequence[RunResult], result_file: Path, target: Path) -> Iterator[str]:
    """Several are told apart by their variant's number and their case."""
    folders = {run.position + 1: artifact_folder(result_file, run.key) for run in runs}
    traces = [(number, path) for number in folders for path in sorted(folders[number].glob("profile/*/trace.json*"))]
    if not traces:
        raise WorkFailed(f"there is no trace to write to {target}")
    target.parent.mkdir(parents=True, exist_ok=True)
    stem, dot, suffix = target.name.partition(".")
    for number, source in traces:
        path = target.with_name(f"{stem}-{number}-{source.parent.name}{dot}{suffix}") if traces[1:] else target
        open_source, open_copy = (gzip.open if file.suffix == ".gz" else open for file in (source, path))
        with open_source(source, "rb") as reader, open_copy(path, "wb") as writer:
            shutil.copyfileobj(reader, writer)
        yield f"wrote the trace to {path}"
