"""Which variants of an invocation still lack their answer."""

import math
from collections.abc import Collection, Iterator, Sequence

from benchtrack.analysis.comparison import Comparison, compare_by, compare_runs
from benchtrack.analysis.figures import against_references, with_references
from benchtrack.analysis.gate import corrected_criteria
from benchtrack.analysis.gate_items import Checklist
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.results.spread import own_half_width
from benchtrack.spec.gate import Gate
from benchtrack.spec.workload import Criteria
from benchtrack.stats.intervals import quotients
from benchtrack.workloads.registry import workload_of

USEFUL_HALF_WIDTH = 0.05  # of a lone run's main speed


def awaited_rows(gate: Gate, comparison: Comparison) -> list[Row]:
    """Those that the gate judges, or else the main row and those of --metric. Only ones that more rounds narrow."""
    if gate.takes_verdicts:
        checklist = Checklist(gate, comparison)
        rows = [row for row in comparison.rows if checklist.is_tested(row.metric)]
    else:
        rows = [*filter(None, [comparison.main_row]), *(r for r in comparison.rows if r.metric.name in gate.metric)]
    return [row for row in rows if row.has_interval and not row.metric.exact and row.metric.kind != "quality"]


def _own_width(run: RunResult, names: Sequence[str]) -> float | None:
    """The widest among its cases."""
    series = (case.samples[name] for case in run.cases for name in names if name in case.metrics)
    widths = [own_half_width(run, rounds) for rounds in series]
    return max((math.inf if width is None else width for width in widths), default=None)


def _lone(runs: Sequence[RunResult]) -> list[RunResult]:
    paired = {run.position for pair in with_references(runs) for run in pair}
    return [run for run in runs if run.position not in paired]


def criteria_of(gate: Gate, runs: Sequence[RunResult]) -> Criteria:
    """Those by which the runs will be judged at the end."""
    return corrected_criteria(gate, against_references(runs))[0]


def answers(
    runs: Sequence[RunResult], among: Collection[int], gate: Gate, criteria: Criteria, all_speeds: bool = False
) -> dict[int, bool]:
    """By position, whether it has its answer; for the candidates and lone runs that have any to wait for."""
    found = {}
    for baseline, candidate in with_references(runs):
        if candidate.position not in among:
            continue
        rows = awaited_rows(gate, comparison := compare_by(baseline, candidate, criteria))
        if all_speeds:
            rows += [row for row in comparison.rows if row.metric.is_headline_speed and row.has_interval]
        if rows:
            found[candidate.position] = all(row.verdict != "unclear" for row in rows)
    for run in _lone(runs):
        main = workload_of(run).main_speed
        width = _own_width(run, [main.name]) if main and run.position in among else None
        if width is not None and math.isfinite(width):
            found[run.position] = width <= USEFUL_HALF_WIDTH
    return found


def widest_intervals(runs: Sequence[RunResult], among: Collection[int]) -> dict[int, float]:
    """By position, over the headline speeds: of a candidate's speedups, and of a lone run's own figures."""
    widths = {}
    for baseline, candidate in with_references(runs):
        if candidate.position in among:
            rows = [row for row in compare_runs(baseline, candidate).rows if row.metric.is_headline_speed]
            if found := [row.high / row.ratio - 1 if row.high else math.inf for row in rows if row.ratio]:
                widths[candidate.position] = max(found)
    for run in _lone(runs):
        speeds = [metric.name for metric in run.definitions if metric.is_headline_speed]
        if run.position in among and (width := _own_width(run, speeds)) is not None:
            widths[run.position] = width
    return widths


def turn_ratios(baseline: RunResult, candidate: RunResult, metric: str) -> Iterator[list[list[float]]]:
    """For each case, the quotients of the samples of each round's turns."""
    if candidate.method != "turns":
        return
    before = {case.name: case.samples.get(metric, []) for case in baseline.cases if case.ok}
    for case in (case for case in candidate.cases if case.ok):
        rounds = zip(before.get(case.name, []), case.samples.get(metric, []), strict=False)
        yield [quotients(old, new) for old, new in rounds if old and len(old) == len(new) and min(*old, *new) > 0]
