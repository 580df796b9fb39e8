"""Draws the pictures of one run: its time by module and by operator, its memory, and its workload's own charts."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from benchtrack.report.pictures import BLUE, ROW_INCHES, WIDTH_INCHES, chart_picture, label_rows, plain_text
from benchtrack.results.result import Profile, RunResult
from benchtrack.text.document import Picture
from benchtrack.text.numerals import number
from benchtrack.workloads.registry import workload_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# The smaller parts of a time share one more bar. The tables have them.
_MAX_PARTS = 10
# A picture takes about a third of a second to draw.
_MAX_PROFILED_CASES = 8
_MAX_MEMORY_BARS = 40
_ROOM_FOR_FIGURES = 1.25  # the axis is this much longer than the longest bar
_INCHES_AROUND_BARS = 0.7

# The length of each bar, by its label.
_Bars = Mapping[str, float]


def _largest(parts: _Bars) -> _Bars:
    """Returns the largest parts and the sum of the others, so that the bars add up to the whole."""
    names = sorted(parts, key=parts.__getitem__, reverse=True)
    bars = {name: parts[name] for name in names[:_MAX_PARTS]}
    if others := names[_MAX_PARTS:]:
        bars[f"({len(others):,} more)"] = sum(parts[name] for name in others)
    return bars


def _time_bars(profile: Profile) -> dict[str, _Bars]:
    operators = {operator.name: operator.self_ms for operator in profile.operators}
    by_axis = {"ms by module": profile.modules, "ms by operator": operators}
    return {axis: _largest(parts) for axis, parts in by_axis.items() if sum(parts.values()) > 0}


def time_pictures(run: RunResult) -> list[Picture]:
    """Returns a picture for each case that was profiled."""
    by_case = {case.name: bars for case in run.cases if case.profile and (bars := _time_bars(case.profile))}
    caption = "These are the operators' own times under the profiler. The time between operators is in no bar."
    title = "Where the time goes" if len(run.cases) == 1 else "Where the time of {case} goes"
    return [
        Picture(title.format(case=case), functools.partial(_draw_bars, bars, True), caption)
        for case, bars in list(by_case.items())[:_MAX_PROFILED_CASES]
    ]


def workloads_pictures(labelled: Sequence[tuple[str, RunResult]]) -> list[Picture]:
    """Returns the charts that the runs' workloads want in a report, each with all runs under their labels."""
    by_workload: dict[str, list[RunResult]] = {}
    for label, run in labelled:
        if workload_of(run).shows_charts:
            by_workload.setdefault(run.workload, []).append(replace(run, name=label))
    return [chart_picture(chart) for runs in by_workload.values() for chart in workload_of(runs[0]).charts(runs)]


def memory_picture(sizes_mib: _Bars) -> Picture:
    drawn = dict(list(sizes_mib.items())[:_MAX_MEMORY_BARS])
    caption = "The bars overlap in what they count, so they do not add up." if len(drawn) > 1 else ""
    if len(drawn) < len(sizes_mib):
        caption += f" These are the first {len(drawn)} of {len(sizes_mib):,} figures."
    return Picture("The sizes side by side", functools.partial(_draw_bars, {"MiB": drawn}, False), caption)


def _draw_bars(by_axis: Mapping[str, _Bars], with_shares: bool, figure: "Figure") -> None:
    heights = [_INCHES_AROUND_BARS + ROW_INCHES * len(bars) for bars in by_axis.values()]
    figure.set_size_inches(WIDTH_INCHES, sum(heights))
    column = figure.subplots(len(by_axis), squeeze=False, height_ratios=list(map(len, by_axis.values())))[:, 0]
    for axes, (axis, bars) in zip(column, by_axis.items(), strict=True):
        lengths = list(bars.values())
        texts = list(map(number, lengths))
        if with_shares:
            texts = [f"{number(length)} ({length / sum(lengths):.0%})" for length in lengths]
        axes.bar_label(axes.barh(range(len(bars)), lengths, 0.7, color=BLUE), texts, padding=3, fontsize="small")
        axes.set(xlabel=plain_text(axis), xlim=(0, _ROOM_FOR_FIGURES * max(lengths) or 1))
        label_rows(axes, list(bars))
