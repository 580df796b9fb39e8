"""Derives a run's figures from its samples. The samples stay as they are."""

import math
from collections.abc import Mapping
from dataclasses import replace

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.diagnosis import add_roofline_figures
from benchtrack.analysis.rows import Measured
from benchtrack.results.result import ByRound, CaseResult, RunResult, Speedup
from benchtrack.results.row import Row
from benchtrack.stats.summary import figure_of
from benchtrack.workloads.registry import workload_of


def _figures(run: RunResult, samples: Mapping[str, ByRound]) -> dict[str, float]:
    sampled = (metric for metric in run.definitions if any(samples.get(metric.name, ())))
    return {metric.name: figure_of(samples[metric.name], metric.pooled) for metric in sampled}


def summarize_case(run: RunResult, case: CaseResult) -> CaseResult:
    """Returns a copy with its figures. A case that failed has none, since they would be those of the lucky rounds."""
    return replace(case, metrics=_figures(run, case.samples) if case.ok else {}, speedups={})


def summarize(run: RunResult) -> RunResult:
    """Returns a copy with the figures that come straight from its own samples."""
    cases = [summarize_case(run, case) for case in run.cases]
    metrics = _figures(run, run.samples) | {name: scores.mean for name, scores in run.scores.items()}
    return replace(run, metrics=metrics, speedups={}, cases=cases, notes=list(run.notes))


def with_own_figures(observed: RunResult) -> RunResult:
    """Returns a copy with all the figures that need no other run: the summaries, its workload's and the shares."""
    run = summarize(observed)
    workload_of(run).add_figures(run)
    add_roofline_figures(run)
    return run


def add_speedups(comparison: Comparison) -> None:
    """Gives the candidate and its cases the ratios of their headline speeds."""
    candidate = comparison.candidate
    cases = {case.name: case for case in candidate.cases}
    places: list[tuple[Measured, Row]] = [(cases[row.case], row) for row in comparison.rows if row.case in cases]
    places += [(candidate, row) for row in comparison.means]
    defined = {metric.name for metric in candidate.definitions}  # an untrimmed mean is only a comparison's
    for measured, row in places:
        if row.metric.is_headline_speed and row.ratio and row.metric.name in defined:
            measured.speedups[row.metric.name] = Speedup(row.ratio, row.low, row.high)
    for note in workload_of(candidate).speedup_notes(candidate):
        candidate.note(note)


def note_edits(run: RunResult) -> None:
    """Notes a figure that was changed by hand, since a table shows the figures and takes its ratios from samples."""
    if workload_of(run).schedule == "stream":
        return  # its workload pools the samples of all rounds
    parts: list[Measured] = [run, *run.cases]
    for part in parts:
        for name, figure in _figures(run, part.samples).items():
            if name in part.metrics and not math.isclose(part.metrics[name], figure):
                run.note(
                    f"its result was edited: {name} of {part.name} is {part.metrics[name]:g}, and its samples "
                    f"give {figure:g}; ratios come from the samples"
                )
                return
