"""Draws a history. Each benchmark has an axis of its own that fits its levels, so that a small step shows."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from benchtrack.analysis.history import History, Split
from benchtrack.analysis.series import Change, Series, moment_of
from benchtrack.report.pictures import BLUE, GREEN, GREY, RED, label_logarithmic, plain_text
from benchtrack.report.wording import change_or_figures
from benchtrack.results.result import RunResult
from benchtrack.stats.change_points import find_outliers
from benchtrack.text.document import Picture
from benchtrack.text.numerals import number

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_VERDICT_COLORS = {"worse": RED, "better": GREEN}
_WIDTH_INCHES = 10
_PANEL_INCHES = 2.4
_MAX_PANELS = 8
_MAX_TICKS = 25
_SMALLEST_SPAN = 0.1  # an axis spans at least this share of its level, so that noise does not look like a change
_PADDING = 0.2  # the room above and below the values, as a share of their span
_WIDE_RANGE = 3  # an axis is logarithmic if its values differ by more than this factor

_Panel = list[Series]  # a series, and those that it has replaced


def series_picture(
    history: History, title: str, names: Mapping[str, str], label: Callable[[RunResult], str]
) -> Picture:
    """Returns the plot of a history.

    `names` has the name of each series by its key, and `label` gives a run's label on the shared axis.
    """
    panels = _panels(history)
    caption = "Each axis has its own scale, and need not start at 0. A triangle stands for a run beyond it."
    if len(panels) > _MAX_PANELS:
        title += f" ({_MAX_PANELS} of {len(panels)} series, those with a change first)"
    return Picture(title, functools.partial(_draw, history, panels[:_MAX_PANELS], names, label), caption)


def _panels(history: History) -> list[_Panel]:
    """Returns the panels, the most telling first."""
    panels = {series: [series] for series in history.shown}
    for split in history.breaks:
        if not (isinstance(split, Split) and split.old in panels and split.new in panels):
            continue
        # On one axis, the gap between two series would flatten their own changes.
        if not (split.old.changes or split.new.changes):
            panels[split.new] += panels.pop(split.old)

    def rank(panel: _Panel) -> tuple[bool, bool, int]:
        return bool(panel[0].regressions_after()), bool(panel[0].changes or panel[1:]), len(panel[0].points)

    return sorted(panels.values(), key=rank, reverse=True)


def _column_key(run: RunResult) -> tuple[str, object]:
    """Returns a run's column, which the variants of one invocation and commit share."""
    return run.invocation.id, run.environment.git_commit


def _draw(
    history: History,
    panels: Sequence[_Panel],
    names: Mapping[str, str],
    label: Callable[[RunResult], str],
    figure: "Figure",
) -> None:
    runs = sorted((point.run for panel in panels for series in panel for point in series.points), key=moment_of)
    labels = {_column_key(run): label(run) for run in runs}
    columns = {key: column for column, key in enumerate(labels)}
    figure.set_size_inches(_WIDTH_INCHES, 1.4 + _PANEL_INCHES * len(panels))
    all_axes = figure.subplots(len(panels), sharex=True, squeeze=False)[:, 0]
    for axes, panel in zip(all_axes, panels, strict=True):
        _scale(axes, panel)
        for series in panel:
            across = [columns[_column_key(point.run)] for point in series.points]
            _draw_points(axes, series, across, is_replaced=series is not panel[0])
            _draw_baselines(axes, series, across, history.baselines)
            for change in series.changes:
                _draw_change(axes, change, across)
        axes.set_title(plain_text(names[panel[0].key], 100), loc="left", fontsize="medium")
        direction = f"\n{history.metric.better} is better" if history.metric.better else ""
        axes.set_ylabel(plain_text(panel[0].shown_metric(history.metric).name + direction))
        if axes.get_legend_handles_labels()[0]:
            axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize="small")
    step = math.ceil(len(labels) / _MAX_TICKS)
    ticks = [plain_text(text) for text in labels.values()][::step]
    all_axes[-1].set_xticks(range(0, len(labels), step), ticks, rotation=40, ha="right", rotation_mode="anchor")
    all_axes[-1].set(xlim=(-0.6, len(labels) - 0.4), xlabel="day and commit")


def _scale(axes: "Axes", panel: _Panel) -> None:
    """Fits the axis to the values without their outliers, which would flatten all else."""
    by_series = [np.array([point.value for point in series.points], dtype=float) for series in panel]
    is_positive = min(map(min, by_series)) > 0
    usual = np.concatenate([values[~find_outliers(np.log(values) if is_positive else values)] for values in by_series])
    low = float(usual.min())
    high = float(usual.max())
    if low > 0 and high > _WIDE_RANGE * low:
        room = (high / low) ** (_PADDING / 2)
        axes.set(yscale="log", ylim=(low / room, high * room))
        label_logarithmic(axes.yaxis)
        return
    middle = (low + high) / 2
    reach = max((high - low) * (1 + 2 * _PADDING), _SMALLEST_SPAN * abs(middle)) / 2 or 1
    axes.set_ylim(middle - reach, middle + reach)
    axes.yaxis.set_major_formatter("{x:g}")


def _draw_points(axes: "Axes", series: Series, across: Sequence[int], is_replaced: bool) -> None:
    color = GREY if is_replaced else BLUE
    bottom, top = axes.get_ylim()
    values = [point.value for point in series.points]
    label = "the series before" if is_replaced else None
    axes.plot(across, values, marker="s" if is_replaced else "o", markersize=4, ls="none", color=color, label=label)
    for column, point in zip(across, series.points, strict=True):
        if not bottom <= point.value <= top:
            edge, marker, offset = (top, "^", -13) if point.value > top else (bottom, "v", 7)
            axes.plot(column, edge, marker=marker, color=color, clip_on=False)
            text = number(point.value)
            axes.annotate(
                text, (column, edge), (0, offset), textcoords="offset points", ha="center", fontsize="x-small"
            )
        elif point.low and point.high:
            axes.vlines(column, point.low, point.high, color=color, linewidth=1, alpha=0.5)


def _draw_baselines(axes: "Axes", series: Series, across: Sequence[int], tags: Mapping[str, list[str]]) -> None:
    for column, point in zip(across, series.points, strict=True):
        if (own := tags.get(str(point.run.run_id))) is not None:
            label = plain_text(f"baseline: {', '.join(own)}" if own else "baseline", 30)
            axes.axvline(column, color="black", linestyle=":", linewidth=1, label=label)


def _draw_change(axes: "Axes", change: Change, across: Sequence[int]) -> None:
    """Shades the runs between which it happened, and draws the level on each side."""
    shift = change.shift
    row = change.row
    color = _VERDICT_COLORS.get(row.verdict, GREY)
    size = change_or_figures(row, with_interval=False)
    label = plain_text(f"{size}{', a creep' if shift.is_creep else ''}{', undone' if change.is_undone else ''}", 30)
    axes.axvspan(across[shift.earliest - 1], across[shift.latest], color=color, alpha=0.12, linewidth=0)
    last_before, first_after = (shift.earliest - 1, shift.latest) if shift.is_creep else (shift.place - 1, shift.place)
    corners = [across[index] for index in (shift.start, last_before, first_after, shift.end - 1)]
    levels = np.repeat(np.array([row.baseline, row.candidate], dtype=float), 2)
    dashes = "-" if row.verdict == "worse" else "--"
    axes.plot(corners, levels, color=color, linestyle=dashes, linewidth=1.2, label=label)
