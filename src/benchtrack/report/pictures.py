"""Draws a chart as a PNG. Series differ in marker or hatching too, so colour is never the only signal."""

import itertools
import math
import textwrap
import warnings
from pathlib import Path
from typing import Any

from benchtrack.results.chart import Chart
from benchtrack.text.safe_text import printable

_MARKERS = "osD^vPX*"
_HATCHES = ("", "//", "..", "\\\\", "xx", "--", "oo", "++", "||")
_MOST_TICKS, _MOST_LEGEND_LINES = 30, 24
_LEVEL_REACH = 20  # a level further above the data than this would flatten it


def plain_text(text: str, width: int = 48) -> str:
    """A dollar would start a formula, and a leading underscore would hide a legend's line."""
    lines = (part for line in text.split("\n") for part in textwrap.wrap(printable(line)[:200], width))
    wrapped = "\n".join(lines).replace("$", r"\$")
    return f" {wrapped}" if wrapped.startswith("_") else wrapped


def _draw_lines(axes: Any, chart: Chart, x: list[float]) -> None:
    categories = isinstance(chart.x[0], str)
    for index, ((name, values), marker) in enumerate(
        zip(chart.series.items(), itertools.cycle(_MARKERS), strict=False)
    ):
        bounds = chart.bounds.get(name) or [None] * len(x)
        columns = zip(x, values, bounds, strict=True)
        points = [(at, value, bound or (value, value)) for at, value, bound in columns if value is not None]
        # Side by side, so that intervals do not hide each other.
        apart = categories and bool(chart.bounds)
        shift = 0.5 * ((index + 0.5) / len(chart.series) - 0.5) if apart else 0
        errors = [[value - low for _, value, (low, _) in points], [high - value for _, value, (_, high) in points]]
        across, up = [at + shift for at, _, _ in points], [value for _, value, _ in points]
        line = "none" if apart else "-"
        axes.errorbar(across, up, errors, marker=marker, linestyle=line, linewidth=1.2, label=plain_text(name))
    if not categories and len(x) <= _MOST_TICKS:
        axes.set_xscale("log" if max(x) >= 8 * min(x) > 0 else "linear")
        axes.set_xticks(x, [f"{at:g}" for at in x])
        axes.set_xticks([], minor=True)


def _draw_stack(axes: Any, chart: Chart, x: list[float]) -> None:
    from matplotlib import colormaps

    palette, below = colormaps["tab20"], [0.0] * len(x)
    for index, ((name, values), hatch) in enumerate(zip(chart.series.items(), itertools.cycle(_HATCHES), strict=False)):
        above = [base + (value or 0) for base, value in zip(below, values, strict=True)]
        colour = palette((2 * index + index // 10) % 20)
        style = {"label": plain_text(name), "hatch": hatch, "facecolor": colour, "edgecolor": "white", "linewidth": 0}
        if chart.kind == "areas":
            axes.fill_between(x, below, above, step="post", **style)
        else:
            axes.bar(x, [value or 0 for value in values], 0.7, below, **style)
        below = above
    near_levels = [level for level in chart.levels.values() if level < _LEVEL_REACH * max(below)]
    axes.set_ylim(0, 1.08 * max([*below, *near_levels]) or 1)


def draw(chart: Chart, path: Path) -> None:
    from matplotlib import ticker
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 5), layout="constrained")
    axes = figure.subplots()
    x = [float(index if isinstance(at, str) else at) for index, at in enumerate(list[Any](chart.x))]
    (_draw_lines if chart.kind == "lines" else _draw_stack)(axes, chart, x)
    if isinstance(chart.x[0], str):
        step = math.ceil(len(x) / _MOST_TICKS)
        labels = [plain_text(str(at), 28) for at in chart.x[::step]]
        crowded = len(labels) * max(len(line) for label in labels for line in label.split("\n")) > 80
        axes.set_xticks(x[::step], labels, rotation=40 * crowded, horizontalalignment="right" if crowded else "center")
        axes.set_xlim(-0.6, len(x) - 0.4)
    if chart.logarithmic:
        axes.set_yscale("log")
        low, high = axes.get_ylim()
        axes.yaxis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5)) if high > 4 * low else ticker.MaxNLocator(6))
        axes.yaxis.set_major_formatter(ticker.FormatStrFormatter("%g"))
        axes.yaxis.set_minor_formatter(ticker.NullFormatter())
    elif chart.kind == "lines":
        axes.set_ylim(min(axes.get_ylim()[0], 0), axes.get_ylim()[1] * 1.05)
    for name, level in chart.levels.items():
        beyond = ", above the picture" if chart.kind != "lines" and level > axes.get_ylim()[1] else ""
        label = f"{name}: {level:,.0f}{beyond}" if level >= 100 else f"{name}: {level:.3g}"
        axes.axhline(level, color="black", linestyle="--", linewidth=1, label=plain_text(label))
    for (name, index), dashes in zip(chart.marks.items(), itertools.cycle((":", "-.", "--")), strict=False):
        axes.axvline(x[index], color="black", linestyle=dashes, linewidth=1, label=plain_text(name))
    axes.set(xlabel=plain_text(chart.x_label, 90), ylabel=plain_text(chart.y_label))
    axes.set_title(plain_text(chart.title, 80), loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    handles = axes.get_legend_handles_labels()[0][:_MOST_LEGEND_LINES]
    stacked = chart.kind != "lines"
    figure.legend(handles=handles, loc="outside right upper", frameon=False, fontsize="small", reverse=stacked)
    save(figure, path)


def save(figure: Any, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings(action="ignore"):  # about letters that the font lacks
        figure.savefig(path, dpi=110)
