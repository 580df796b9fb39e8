"""The picture of `tune`: its goal against quality or memory, with the limit."""

import math
from pathlib import Path
from typing import Any

from benchtrack.analysis.ranking import Entry, Ranking
from benchtrack.report.pictures import plain_text, save
from benchtrack.report.scatter import across_metric, spread_labels
from benchtrack.report.section import Choice
from benchtrack.report.tuning import choice_for, limits_of, tuned_sentence
from benchtrack.spec.gate import Limit
from benchtrack.spec.metric import Metric
from benchtrack.text.numerals import clipped

_MOST_POINTS = 30
_STYLES: dict[str, dict[str, Any]] = {
    "best": {"marker": "*", "markersize": 16, "color": "#1a7f37"},
    "within the limits": {"marker": "o", "color": "#0969da"},
    "ruled out": {"marker": "x", "color": "#cf222e"},
}


def _kind(entry: Entry) -> str:
    return "ruled out" if entry.objection else "best" if entry.verdict == "best" else "within the limits"


def _bounds(ranking: Ranking, metric: Metric) -> list[Limit]:
    limits = limits_of(ranking.baseline)
    return [limit for limit in limits if limit.metric == metric.name and not limit.needs_baseline]


def _draw_names(axes: Any, values: dict[Entry, float]) -> None:
    """In a column at the right, each as near its point's height as the others allow."""
    low, high = axes.get_ylim()
    heights = [100 * math.log(entry.gain / low) / math.log(high / low) for entry in values]
    for place, entry in zip(spread_labels(heights), values, strict=True):
        axes.annotate(
            plain_text(clipped(entry.label, 32)),
            (values[entry], entry.gain),
            (1.04, place / 100),
            textcoords="axes fraction",
            verticalalignment="center",
            fontsize="small",
            color=_STYLES[_kind(entry)]["color"],
            arrowprops={"arrowstyle": "-", "color": "0.85", "linewidth": 0.7, "relpos": (0, 0.5)},
            zorder=1,
        )


def draw_trade_off(ranking: Ranking, path: Path) -> Path | None:
    """None where fewer than two variants have figures."""
    from matplotlib import ticker
    from matplotlib.figure import Figure

    entries = [*[entry for entry in ranking.entries if entry.gain][:_MOST_POINTS], ranking.reference]
    if ranking.goal is None or (across := across_metric(ranking, entries, choice_for(ranking, Choice()))) is None:
        return None
    metric, values = across
    figure = Figure(figsize=(10, 5.5), layout="constrained")
    axes = figure.subplots()
    for kind, style in _STYLES.items():
        if own := [entry for entry in values if _kind(entry) == kind]:
            axes.plot([values[one] for one in own], [one.gain for one in own], linestyle="none", label=kind, **style)
    for entry in ranking.leaders:
        if entry in values and (row := entry.goal) and row.low and row.high:
            axes.vlines(values[entry], row.low, row.high, color=_STYLES["best"]["color"])
    axes.axhline(1, color="black", linewidth=0.8)
    limits = _bounds(ranking, metric)
    for limit in limits:
        axes.axvline(limit.amount, color="black", linestyle="--", linewidth=1, label=plain_text(str(limit)))
    positive = [value for value in (*values.values(), *(limit.amount for limit in limits)) if value > 0]
    if positive and max(positive) > 20 * min(positive):
        nearest = 10 ** math.floor(math.log10(max(min(positive), max(positive) / 1000)))
        axes.set_xscale("symlog", linthresh=nearest, linscale=0.5)
        axes.set_xlim(min(*values.values(), 0) - nearest / 4, 1.5 * max(positive))
    elif metric.kind == "memory":  # from nothing, so that a difference of a few pages does not fill the picture
        axes.set_xlim(0, 1.1 * max(*values.values(), *positive, 1))
    lowest, highest = (extreme(entry.gain for entry in values) for extreme in (min, max))
    axes.set(yscale="log", ylim=(lowest / 1.15, highest * 1.15))
    is_wide = highest > 3 * lowest
    axes.yaxis.set_major_locator(ticker.LogLocator(subs=(1, 1.5, 2, 3, 5, 7)) if is_wide else ticker.MaxNLocator(6))
    axes.yaxis.set_minor_locator(ticker.NullLocator())
    axes.xaxis.set_major_formatter(ticker.FormatStrFormatter("%g"))
    axes.yaxis.set_major_formatter(ticker.FormatStrFormatter("%gx"))
    _draw_names(axes, values)
    direction = f", where {metric.better} is better" if metric.better else ""
    axes.set(xlabel=plain_text(metric.name + direction, 90), ylabel=plain_text(f"gain in {ranking.goal.name}"))
    axes.set_title(plain_text(tuned_sentence(ranking), 90), loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower left", ncols=4, frameon=False, fontsize="small")
    save(figure, path)
    return path
