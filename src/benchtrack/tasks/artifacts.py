"""Draws the pictures and writes the files that go with a measurement."""

import gzip
import shutil
from collections.abc import Sequence
from pathlib import Path

from benchtrack.core.artifact_folder import artifact_folder
from benchtrack.core.errors import one_line
from benchtrack.core.plan import Plan
from benchtrack.core.result import RunResult
from benchtrack.core.result_file import write_atomically
from benchtrack.core.table import as_csv
from benchtrack.report.pictures import draw
from benchtrack.runner.entrant import Entrant
from benchtrack.runner.progress import Progress


def _export_traces(runs: Sequence[RunResult], result_file: Path, target: Path, progress: Progress) -> None:
    traces = [
        (run, path)
        for run in runs
        for path in sorted(artifact_folder(result_file, run.key).glob("profile/*/trace.json*"))
    ]
    if not traces:
        progress.warn(f"there is no trace to write to {target}")
    for run, source in traces:
        stem, dot, suffix = target.name.partition(".")
        path = (
            target
            if len(traces) == 1
            else target.with_name(f"{stem}-{run.position + 1}-{source.parent.name}{dot}{suffix}")
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        opened = [gzip.open if file.suffix == ".gz" else open for file in (source, path)]
        with opened[0](source, "rb") as reader, opened[1](path, "wb") as writer:
            shutil.copyfileobj(reader, writer)
        progress.say(f"wrote the trace to {path}")


def _write(plan: Plan, entrants: Sequence[Entrant], result_file: Path, progress: Progress) -> None:
    runs, hooks = [entrant.result for entrant in entrants], entrants[0].workload.hooks
    whole = artifact_folder(result_file, runs[0].invocation if len(runs) > 1 else runs[0].key)
    if hooks.records:
        text = as_csv(hooks.records(runs))
        write_atomically(whole / "results.csv", text)
        if folder := plan.extras.get("output_dir"):
            write_atomically(path := Path(folder, "results.csv"), text)
            progress.say(f"wrote {path}")
    if target := plan.extras.get("export_trace"):
        _export_traces(runs, result_file, Path(target), progress)
    for entrant in entrants:
        for chart in (*entrant.charts, *hooks.charts([entrant.result])):
            draw(chart, artifact_folder(result_file, entrant.result.key) / chart.file)
    for chart in hooks.charts(runs) if len(runs) > 1 else ():
        draw(chart, whole / chart.file)


def write_artifacts(plan: Plan, entrants: Sequence[Entrant], result_file: Path, progress: Progress) -> None:
    try:
        _write(plan, entrants, result_file, progress)
    except Exception as error:  # no picture is worth the measurements
        progress.warn(f"some artifacts could not be written: {one_line(error)}")
