"""From observations to figures. These functions give new records, and leave the samples as they are."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.results.result import ByRound, CaseResult, RunResult, Speedup
from benchtrack.spec.metric import NON_FINITE
from benchtrack.stats.summary import figure_of
from benchtrack.text.numerals import some_of
from benchtrack.workloads.registry import workload_of


def _figures(run: RunResult, samples: Mapping[str, ByRound]) -> dict[str, float]:
    return {
        one.name: figure_of(samples[one.name], one.pooled) for one in run.definitions if any(samples.get(one.name, ()))
    }


def summarize_case(run: RunResult, case: CaseResult) -> CaseResult:
    """A case that failed has no figures: they would be those of the lucky rounds."""
    return replace(case, metrics=_figures(run, case.samples) if case.ok else {}, speedups={})


def summarize(run: RunResult) -> RunResult:
    """With the figures that come straight from its own samples."""
    cases = [summarize_case(run, case) for case in run.cases]
    return replace(run, metrics=_figures(run, run.samples), speedups={}, cases=cases, notes=list(run.notes))


def with_references(runs: Sequence[RunResult]) -> list[tuple[RunResult, RunResult]]:
    """Each candidate after its reference. By position, since a variant may have been taken out of a file."""
    by_position = {run.position: run for run in runs}
    candidates = (run for run in runs if run.position != run.reference and run.reference in by_position)
    return [(by_position[run.reference], run) for run in candidates]


def against_references(runs: Sequence[RunResult]) -> list[Comparison]:
    return [compare_runs(*pair) for pair in with_references(runs)]


def _note_non_finite(run: RunResult) -> None:
    cases = [case.name for case in run.cases if NON_FINITE.name in case.metrics]
    if cases or NON_FINITE.name in run.metrics:
        run.note("its output is not finite" + (f" in {some_of(cases)}" if cases and len(run.cases) > 1 else ""))


def derive(observed: Sequence[RunResult]) -> list[RunResult]:
    """The runs of one invocation with all their figures: summaries, speedups, and those of their workload."""
    runs = list(map(summarize, observed))
    for comparison in against_references(runs):
        cases = {case.name: case for case in comparison.candidate.cases}
        for row in (*comparison.rows, *comparison.means):
            if row.metric.is_headline_speed and row.ratio and (row.case or row in comparison.means):
                holder = cases[row.case] if row.case else comparison.candidate
                holder.speedups[row.metric.name] = Speedup(row.ratio, row.low, row.high)
    for run in runs:
        _note_non_finite(run)
        workload_of(run).add_figures(run)
    return runs


def note_edits(run: RunResult) -> None:
    """Points out a figure that was changed by hand. A table shows the figures, and its ratios come from the samples."""
    if workload_of(run).schedule == "stream":
        return  # its workload pools the samples of all rounds
    holders: list[RunResult | CaseResult] = [run, *run.cases]
    for holder in holders:
        for name, figure in _figures(run, holder.samples).items():
            if name in holder.metrics and not math.isclose(holder.metrics[name], figure):
                run.note(
                    f"its result was edited: {name} of {holder.name} is {holder.metrics[name]:g}, and its samples "
                    f"give {figure:g}; ratios come from the samples"
                )
                return
