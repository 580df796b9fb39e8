"""Turns a `Picture` into a file or into SVG, and draws the charts that workloads describe.

matplotlib is imported only when something is drawn. Series differ in marker or hatching, and never only in colour.
"""

import functools
import io
import itertools
import math
import textwrap
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from benchtrack.results.chart import Chart
from benchtrack.text.document import Picture
from benchtrack.text.numerals import clipped
from benchtrack.text.safe_text import printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis
    from matplotlib.figure import Figure

GREEN = "#0a6b3d"
BLUE = "#1f63c6"
RED = "#b3261e"
AMBER = "#855c00"
GREY = "#586372"
_MARKERS = "osD^vPX*"
WIDTH_INCHES = 8.5
ROW_INCHES = 0.24
MAX_LABEL_LENGTH = 36
_HATCHES = ("", "//", "..", "\\\\", "xx", "--", "oo", "++", "||")
_DOTS_PER_INCH = 110
_MAX_TICKS = 30
_MAX_LEGEND_LINES = 24
_LONGEST_TEXT = 200
# With more characters than this side by side, the labels of an axis are slanted.
_CROWDED_LABELS = 80
# A level this many times above the data is left outside the picture, since it would flatten the data.
_FARTHEST_LEVEL = 20
# A name's height, as a share of the picture's.
_NAME_HEIGHT = 0.055


def plain_text(text: str, width: int = 48) -> str:
    """Returns the text wrapped, and escaped so that matplotlib shows it as it is."""
    lines = (part for line in text.split("\n") for part in textwrap.wrap(printable(line)[:_LONGEST_TEXT], width))
    wrapped = "\n".join(lines).replace("$", r"\$")  # a dollar would start a formula
    return f" {wrapped}" if wrapped.startswith("_") else wrapped  # an underscore would hide a legend's line


def _short_label(text: str) -> str:
    return plain_text(clipped(text, MAX_LABEL_LENGTH), 2 * MAX_LABEL_LENGTH)


def label_rows(axes: "Axes", labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), list(map(_short_label, labels)), fontsize="small")
    axes.set_ylim(len(labels) - 0.5, -0.5)


def label_logarithmic(axis: "Axis", pattern: str = "%g") -> None:
    """Gives a logarithmic axis ticks at round numbers, written without powers."""
    from matplotlib import ticker

    low, high = sorted(axis.get_view_interval())
    if high > 1000 * low:
        axis.set_major_locator(ticker.LogLocator())
    elif high > 4 * low:
        axis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5)))
    else:
        axis.set_major_locator(ticker.MaxNLocator(6, steps=(1, 2, 5, 10)))
    axis.set_major_formatter(ticker.FormatStrFormatter(pattern))
    axis.set_minor_locator(ticker.NullLocator())


def _spread_apart(heights: Sequence[float]) -> list[float]:
    """Returns heights between 0 and 1 that are near the given ones, and far enough apart for a line of text each."""
    gap = min(_NAME_HEIGHT, 1 / len(heights))
    lowest_first = sorted(range(len(heights)), key=heights.__getitem__)
    places = list(heights)
    floor = 0.0
    for index in lowest_first:
        places[index] = max(places[index], floor)
        floor = places[index] + gap
    ceiling = 1.0
    for index in reversed(lowest_first):
        places[index] = min(places[index], ceiling)
        ceiling = places[index] - gap
    return places


class PointName(NamedTuple):
    text: str
    x: float
    y: float
    colour: str


def draw_names(axes: "Axes", names: Sequence[PointName]) -> None:
    """Writes the names in a column at the right, each as near its point's logarithmic height as the others allow."""
    low, high = axes.get_ylim()
    heights = [math.log(name.y / low) / math.log(high / low) for name in names]
    for height, name in zip(_spread_apart(heights), names, strict=True):
        axes.annotate(
            _short_label(name.text),
            (name.x, name.y),
            (1.04, height),
            textcoords="axes fraction",
            verticalalignment="center",
            fontsize="small",
            color=name.colour,
            arrowprops={"arrowstyle": "-", "color": "0.85", "linewidth": 0.7, "relpos": (0, 0.5)},
            zorder=1,
        )


def _drawn(picture: Picture) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(layout="constrained")
    picture.draw(figure)
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    return figure


def save(figure: "Figure", path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings(action="ignore"):  # matplotlib warns about letters that the font lacks
        figure.savefig(path, dpi=_DOTS_PER_INCH)


def save_picture(picture: Picture, path: Path) -> None:
    """Writes the picture with its title, in the format of the path's ending."""
    figure = _drawn(picture)
    figure.suptitle(plain_text(picture.title, 90), x=0.01, horizontalalignment="left")
    save(figure, path)


def as_svg(picture: Picture) -> str:
    """Returns an `svg` element for a page. Its text is escaped, and stays text that a browser can search."""
    import matplotlib

    text = io.StringIO()
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    settings = {"svg.fonttype": "none", "svg.hashsalt": "benchtrack"}  # the salt makes the same page every time
    with matplotlib.rc_context(settings), warnings.catch_warnings(action="ignore"):  # type: ignore[arg-type]
        _drawn(picture).savefig(text, format="svg", metadata=no_metadata)
    document = text.getvalue()
    return document[document.index("<svg") :]


def chart_picture(chart: Chart) -> Picture:
    return Picture(chart.title, functools.partial(_draw_chart, chart), chart.caption)


def save_chart(chart: Chart, path: Path) -> None:
    save_picture(chart_picture(chart), path)


def _draw_chart(chart: Chart, figure: "Figure") -> None:
    panels = [chart, *chart.beside]
    figure.set_size_inches(10, 4 if chart.beside else 5)
    legend: dict[str, Any] = {}
    for axes, panel in zip(figure.subplots(ncols=len(panels), squeeze=False)[0], panels, strict=True):
        _draw_panel(axes, panel)
        handles, labels = axes.get_legend_handles_labels()
        for label, handle in zip(labels, handles, strict=True):
            legend.pop(label, None)  # so that the series follow the levels of all panels
            legend[label] = handle
    handles = list(legend.values())[:_MAX_LEGEND_LINES]
    is_stacked = chart.kind != "lines"
    axes.legend(
        handles=handles, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize="small", reverse=is_stacked
    )


def _draw_panel(axes: "Axes", chart: Chart) -> None:
    has_categories = isinstance(chart.x[0], str)
    x = [float(index if has_categories else value) for index, value in enumerate(chart.x)]  # type: ignore[arg-type]
    if chart.kind == "lines":
        _draw_lines(axes, chart, x, has_categories)
    else:
        _draw_stack(axes, chart, x)
    if has_categories:
        _label_categories(axes, list(map(str, chart.x)))
    if chart.kind == "lines" and not chart.logarithmic:
        low, high = axes.get_ylim()
        near_levels = [level for level in chart.levels.values() if level < _FARTHEST_LEVEL * high]
        axes.set_ylim(min(low, 0), 1.05 * max([high, *near_levels]))
    for name, level in chart.levels.items():
        label = f"{name}: {level:,.0f}" if level >= 100 else f"{name}: {level:.3g}"
        if not chart.logarithmic and level > axes.get_ylim()[1]:
            label += ", above the picture"
        axes.axhline(level, color="black", linestyle="--", linewidth=1, label=plain_text(label))
    if chart.logarithmic:
        axes.set_yscale("log")
        label_logarithmic(axes.yaxis)
    for (name, index), dashes in zip(chart.marks.items(), itertools.cycle((":", "-.", "--")), strict=False):
        if name not in chart.series:
            axes.axvline(x[index], color="black", linestyle=dashes, linewidth=1, label=plain_text(name))
    axes.set(xlabel=plain_text(chart.x_label, 90), ylabel=plain_text(chart.y_label))


def _draw_lines(axes: "Axes", chart: Chart, x: list[float], has_categories: bool) -> None:
    side_by_side = has_categories and bool(chart.bounds)  # so that intervals do not hide each other
    for index, (name, values) in enumerate(chart.series.items()):
        shift = 0.5 * ((index + 0.5) / len(chart.series) - 0.5) if side_by_side else 0
        across, up, below, above = [], [], [], []
        for position, value, bounds in zip(x, values, chart.bounds.get(name) or [None] * len(x), strict=True):
            if value is not None:
                low, high = bounds or (value, value)
                across.append(position + shift)
                up.append(value)
                below.append(value - low)
                above.append(high - value)
        marker = _MARKERS[index % len(_MARKERS)]
        line = "none" if side_by_side else "-"
        style: dict[str, Any] = {"marker": marker, "color": f"C{index}", "linewidth": 1.2}
        axes.errorbar(across, up, [below, above], linestyle=line, label=plain_text(name), **style)
        if dots := [point for point in zip(x, chart.dotted.get(name, ()), strict=False) if point[1] is not None]:
            axes.plot(*zip(*dots, strict=True), linestyle=":", markersize=4, markerfacecolor="white", **style)
        if name in chart.marks:
            axes.axvline(x[chart.marks[name]], color=style["color"], linewidth=1, alpha=0.5)
    are_round = all(position == round(position, 2) for position in x)  # measured positions would make poor ticks
    if not has_categories and len(x) <= _MAX_TICKS and are_round:
        axes.set_xscale("log" if max(x) >= 8 * min(x) > 0 else "linear")
        axes.set_xticks(x, [f"{position:g}" for position in x])
        axes.set_xticks([], minor=True)


def _draw_stack(axes: "Axes", chart: Chart, x: list[float]) -> None:
    from matplotlib import colormaps

    below = [0.0] * len(x)
    for index, (name, values) in enumerate(chart.series.items()):
        heights = [value or 0 for value in values]
        above = [base + height for base, height in zip(below, heights, strict=True)]
        colour = colormaps["tab20"]((2 * index + index // 10) % 20)  # the ten strong colours, then the ten pale ones
        hatch = _HATCHES[index % len(_HATCHES)]
        style: dict[str, Any] = {"hatch": hatch, "facecolor": colour, "edgecolor": "white", "linewidth": 0}
        if chart.kind == "areas":
            axes.fill_between(x, below, above, step="post", label=plain_text(name), **style)
        else:
            axes.bar(x, heights, 0.7, below, label=plain_text(name), **style)
        below = above
    near_levels = [level for level in chart.levels.values() if level < _FARTHEST_LEVEL * max(below)]
    axes.set_ylim(0, 1.08 * max([*below, *near_levels]) or 1)


def _label_categories(axes: "Axes", names: list[str]) -> None:
    step = math.ceil(len(names) / _MAX_TICKS)
    positions = range(0, len(names), step)
    labels = [plain_text(names[position], 28) for position in positions]
    widest = max(len(line) for label in labels for line in label.split("\n"))
    if len(labels) * widest > _CROWDED_LABELS:
        axes.set_xticks(positions, labels, rotation=40, horizontalalignment="right")
    else:
        axes.set_xticks(positions, labels)
    axes.set_xlim(-0.6, len(names) - 0.4)
