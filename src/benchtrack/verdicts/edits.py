"""Finds figures of a result that somebody has changed by hand."""

import math

from benchtrack.core.result import CaseResult, RunResult
from benchtrack.stats.summary import typical


def note_edits(run: RunResult) -> None:
    """A table shows the figures and its ratios come from the samples, so the two must agree."""
    if run.decisions is not None:
        return  # a stream's figures are from its units, which are not kept under the figures' names
    names = [metric.name for metric in run.definitions if not metric.pooled]
    holders: list[RunResult | CaseResult] = [run, *run.cases]
    for holder in holders:
        for name in names:
            rounds = holder.samples.get(name, [])
            if name in holder.metrics and any(rounds) and not math.isclose(holder.metrics[name], typical(rounds)):
                run.note(
                    f"its result was edited: {name} of {holder.name} is {holder.metrics[name]:g}, and its samples "
                    f"give {typical(rounds):g}; ratios come from the samples"
                )
                return
