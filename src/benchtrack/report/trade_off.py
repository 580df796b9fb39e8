"""The picture of `tune`: its goal against quality or memory, with the limit."""

from pathlib import Path
from typing import Any

from benchtrack.analysis.race import SAME_OUTPUT
from benchtrack.analysis.ranking import Entry, Ranking
from benchtrack.report.pictures import plain_text, save
from benchtrack.report.scatter import across_metric
from benchtrack.report.section import Choice
from benchtrack.report.tuning import choice_for, tuned_sentence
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
    texts = ranking.baseline.run.tuned.limits if ranking.baseline.run.tuned else []
    limits = (Limit.parse(text) for text in texts if text != SAME_OUTPUT)
    return [limit for limit in limits if limit.metric == metric.name and not limit.needs_baseline]


def _draw_names(axes: Any, values: dict[Entry, float]) -> None:
    """In a column at the right, in the order of the points' heights, so that none hides another."""
    ordered = sorted(values, key=lambda entry: entry.gain)
    for place, entry in enumerate(ordered):
        axes.annotate(
            plain_text(clipped(entry.label, 32)),
            (values[entry], entry.gain),
            (1.04, (place + 0.5) / len(ordered)),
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
        axes.set_xscale("symlog", linthresh=max(min(positive), max(positive) / 1000), linscale=0.3)
    elif metric.kind == "memory":  # from nothing, so that a difference of a few pages does not fill the picture
        axes.set_xlim(0, 1.1 * max(*values.values(), *positive, 1))
    axes.set_ylim(bottom=0)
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
