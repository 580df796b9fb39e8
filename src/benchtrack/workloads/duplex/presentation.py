"""This module presents a run of `duplex`: whether the model keeps up, the table of stages, and the artifacts."""

import math
from collections.abc import Sequence
from pathlib import Path

from benchtrack.results.artifacts import write_table
from benchtrack.results.chart import Chart
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.spec.workload import RunAnswer
from benchtrack.text.numerals import ABSENT, counted, number
from benchtrack.text.table import Table
from benchtrack.workloads.duplex.backend import STAGES
from benchtrack.workloads.duplex.figures import (
    GROWTH_PER,
    MIN_UNITS_FOR_GROWTH,
    PARTS,
    Growth,
    TimedUnit,
    growth_names,
    stages_that_ran,
)

_STATISTICS = ("mean", "min", "max", "p50", "p95")
_MAX_UNITS_DRAWN = 300


def run_answer(run: RunResult) -> RunAnswer | None:
    factor = run.metrics.get("real_time_factor")
    if factor is None:
        return None
    missed = run.metrics["deadline_miss_share"]
    if failed := run.metrics.get("failed_units"):
        verdict = "not real-time"
        qualifier = f", with {counted(round(failed), 'failed unit')}"
    elif factor > 1:
        verdict = "not real-time"
        qualifier = " here"
    else:
        verdict = "real-time only on average" if missed else "real-time"
        qualifier = ""

    spent_ms = {
        stage: sum(case.metrics.get(f"{stage}_mean_ms", 0) * case.metrics.get("units", 0) for case in run.cases)
        for stage in (*STAGES, "other")
    }
    slowest = max(spent_ms, key=spent_ms.__getitem__)
    share = spent_ms[slowest] / (sum(spent_ms.values()) or 1)
    return RunAnswer(
        f"is {verdict}",
        f"{verdict}{qualifier}: a unit takes {factor:.2f} times its length, and {missed:.0%} miss their deadline; "
        f"the slowest stage is {slowest}, with {share:.0%} of the time",
        is_noted=True,
    )


def _growth_cell(case: CaseResult, per: str) -> str:
    slope_ms, error_ms = map(case.metrics.get, growth_names(per))
    if slope_ms is None or error_ms is None:
        return ABSENT
    # These are means over the rounds, which can be unsupported even where each round's slope was supported.
    if not Growth(slope_ms, error_ms).is_supported(case.metrics.get("units", 0)):
        return ABSENT
    return f"{slope_ms:+z,.1f} ±{error_ms:,.1f}"


def _growth_table(run: RunResult) -> Table:
    title = "How much longer a unit gets as the context grows, with the standard error"
    table = Table(("case", "ms for each unit", "ms for each 1,000 tokens"), (1, 2), title=title)
    for case in run.cases:
        cells = [_growth_cell(case, per) for per in GROWTH_PER]
        if set(cells) != {ABSENT}:
            table.rows.append((case.name, *cells))
    if not table.rows:
        return Table((), title=f"Growth with the context needs {MIN_UNITS_FOR_GROWTH} units of a case")
    return table


def _indented(part: str) -> str:
    if part == "unit":
        return part
    return f"    {part}" if part in STAGES else f"  {part}"


def _stage_table(run: RunResult) -> Table:
    title = f"{run.name}: milliseconds, over {counted(run.rounds, 'round')}; decided by {run.config.decided_by}"
    table = Table(("case", "units", "stage", *_STATISTICS), (1, *range(3, 8)), title=title)
    for case in run.cases:
        rows = [
            (_indented(part), *(number(case.metrics[f"{part}_{statistic}_ms"]) for statistic in _STATISTICS))
            for part in PARTS
            if f"{part}_mean_ms" in case.metrics
        ]
        if not rows:
            rows = [(case.status, *[""] * len(_STATISTICS))]
        table.add_group([case.name, number(case.metrics.get("units"))], rows)
    return table


def tables(runs: Sequence[RunResult]) -> list[Table]:
    return [table for run in runs for table in (_stage_table(run), _growth_table(run))]


def write_units(folder: Path, units: Sequence[TimedUnit]) -> None:
    """Writes `units.table.json`, with a row for each unit."""
    stages = stages_that_ran(units)
    timed = [f"{part}_ms" for part in ("unit", *stages, "other")]
    columns = ["video", "index", "decision", *timed, "context_tokens", "heard", "text"]
    rows = []
    for unit in units:
        parts = (unit.wall_ms, *map(unit.stages.get, stages), unit.other_ms)
        times = [None if ms is None else round(ms, 3) for ms in parts]
        rows.append([unit.video, unit.index, unit.decision, *times, unit.context_tokens, unit.heard, unit.text])
    write_table(folder, "units", columns, rows)


def timeline(units: Sequence[TimedUnit], unit_s: float) -> Chart:
    title = "Each unit's stages against the deadline"
    if len(units) > _MAX_UNITS_DRAWN:
        step = math.ceil(len(units) / _MAX_UNITS_DRAWN)
        buckets = [units[start : start + step] for start in range(0, len(units), step)]
        units = [max(bucket, key=lambda unit: (unit.failed, unit.wall_ms)) for bucket in buckets]
        title += f"; the slowest of every {step}"
    series = {stage: [unit.stages.get(stage) for unit in units] for stage in stages_that_ran(units)}
    series["other"] = [max(unit.other_ms, 0) for unit in units]
    labels = [f"{unit.index}\n{unit.letter}" for unit in units]
    x_label = "unit, in the first round (L listen, S speak, F failed)"
    return Chart("timeline.png", title, "bars", x_label, "ms", labels, series, levels={"deadline": unit_s * 1000})
