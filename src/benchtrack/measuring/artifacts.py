"""Draws the pictures and writes the files that go with a measurement."""

from collections.abc import Sequence
from pathlib import Path

from benchtrack.report.pictures import save_chart
from benchtrack.results.artifact_folder import artifact_folder, invocation_folder
from benchtrack.results.chart import Chart
from benchtrack.results.result import RunResult
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import one_line
from benchtrack.spec.plan import Plan
from benchtrack.workloads.registry import workload_of


def write_artifacts(
    plan: Plan, runs: Sequence[RunResult], workers_charts: Sequence[list[Chart]], file: Path, progress: Progress
) -> None:
    """Writes them beside the result file. A failure is only a warning, since no artifact is worth the measurements."""
    workload = workload_of(runs[0])
    try:
        for run, charts in zip(runs, workers_charts, strict=True):
            for chart in (*charts, *workload.charts([run])):
                save_chart(chart, artifact_folder(file, run.key) / chart.file)
        if len(runs) > 1:
            for chart in workload.charts(runs):
                save_chart(chart, invocation_folder(file, runs) / chart.file)
    except Exception as error:
        progress.warn(f"some pictures could not be drawn: {one_line(error)}")
    try:
        for line in workload.export(runs, file, plan):
            progress.say(line)
    except Exception as error:
        progress.warn(f"some artifacts could not be written: {one_line(error)}")
