"""The table and the picture of a pass's units."""

from collections.abc import Sequence
from pathlib import Path

from benchtrack.results.artifact_folder import write_table
from benchtrack.results.chart import Chart
from benchtrack.workloads.duplex.arithmetic import TimedUnit, stages_that_ran

_MOST_UNITS_DRAWN = 300


def write_units(folder: Path, units: Sequence[TimedUnit]) -> None:
    stages = stages_that_ran(units)
    timed = [f"{part}_ms" for part in ("unit", *stages, "other")]
    columns = ["video", "index", "decision", *timed, "context_tokens", "heard", "text"]
    rows = []
    for unit in units:
        parts = (unit.wall_ms, *map(unit.stages.get, stages), unit.other_ms)
        times = [None if ms is None else round(ms, 3) for ms in parts]
        rows.append([unit.video, unit.index, unit.decision, *times, unit.context_tokens, unit.heard, unit.text])
    write_table(folder, "units", columns, rows)


def timeline(units: Sequence[TimedUnit], seconds: float) -> Chart:
    title = "Each unit's stages against the deadline"
    if len(units) > _MOST_UNITS_DRAWN:
        step = -(-len(units) // _MOST_UNITS_DRAWN)
        buckets = (units[start : start + step] for start in range(0, len(units), step))
        units = [max(bucket, key=lambda unit: (unit.decision == "failed", unit.wall_ms)) for bucket in buckets]
        title += f"; the slowest of every {step}"
    series = {stage: [unit.stages.get(stage) for unit in units] for stage in stages_that_ran(units)}
    series["other"] = [max(unit.other_ms, 0) for unit in units]
    labels = [f"{unit.index}\n{unit.decision[0].upper()}" for unit in units]
    x_label = "unit, in the first round (L listen, S speak, F failed)"
    return Chart("timeline.png", title, "bars", x_label, "ms", labels, series, levels={"deadline": seconds * 1000})
