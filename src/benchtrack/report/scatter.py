"""The picture of speed against quality or memory. Places are percentages, so that it fits any width."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.analysis.ranking import Entry, Ranking
from benchtrack.report.ranking import quality_metric, value_of
from benchtrack.report.section import Choice
from benchtrack.report.wording import figure
from benchtrack.spec.metric import PEAK_MEMORY, WEIGHTS, Metric
from benchtrack.text.numerals import clipped, speed_change

_MOST_POINTS = 24
_LINE = 5.5  # the height of a label
_PADDING = 6


@dataclass
class Point:
    label: str
    kind: str  # "best", "ruled-out" or "other"
    text: str
    x: float
    y: float
    ends: tuple[float, float]  # of its interval, within the picture
    is_cut: tuple[bool, bool]  # whether that goes on below and above
    label_y: float = 0.0


@dataclass
class Scatter:
    title: str
    points: list[Point]
    x_ends: tuple[str, str]
    y_ends: tuple[str, str]  # the lowest and the highest
    baseline_y: float


def across_metric(
    ranking: Ranking, entries: Sequence[Entry], choice: Choice
) -> tuple[Metric, dict[Entry, float]] | None:
    """Quality where it differs, else memory or size."""
    found = []
    for metric in filter(None, (quality_metric([ranking], choice), PEAK_MEMORY, WEIGHTS)):
        values = {entry: value for entry in entries if (value := value_of(ranking, entry, metric)) is not None}
        if len(values) > 1 and ranking.reference in values:
            found.append((metric, values))
    return next((one for one in found if len(set(one[1].values())) > 1), found[-1] if found else None)


def spread_labels(heights: Sequence[float]) -> list[float]:
    """From points' places to their labels'. No two share a line, since a label can be half as wide as a picture."""
    line, order = min(_LINE, 100 / len(heights)), sorted(range(len(heights)), key=heights.__getitem__)
    places, floor = list(heights), -line
    for index in order:
        places[index] = floor = max(heights[index], floor + line)
    ceiling = 98 + line
    for index in reversed(order):
        places[index] = ceiling = round(min(places[index], ceiling - line), 2)
    return places


def scatter_of(ranking: Ranking, choice: Choice) -> Scatter | None:
    entries = [entry for entry in ranking.entries if entry.gain]
    entries = list(dict.fromkeys([*entries[:_MOST_POINTS], ranking.reference]))
    if (
        ranking.goal is None
        or ranking.goal.kind != "speed"
        or (across := across_metric(ranking, entries, choice)) is None
    ):
        return None
    metric, values = across
    left, right = min(values.values()), max(values.values())
    if metric.kind == "memory":  # from nothing, so that a difference of a few pages does not fill the picture
        left, right = 0, max(right, 1)
    gains = [math.log(entry.gain) for entry in values]
    room = max(0.15 * (max(gains) - min(gains)), 0.05)
    lowest, highest = min(gains) - room, max(gains) + room

    def height(gain: float) -> float:
        return round(100 * (highest - math.log(gain)) / (highest - lowest), 2)

    points = []
    for entry, value in values.items():
        row = entry.goal
        below, above = (height(end or entry.gain) for end in ((row.low, row.high) if row else (None, None)))
        kind = "ruled-out" if entry.objection else "best" if entry in ranking.leaders else "other"
        text = f"{entry.label}: {row.change(with_interval=True) if row else 'baseline'}, {figure(metric, value)}"
        x = _PADDING + (100 - 2 * _PADDING) * ((value - left) / (right - left) if right > left else 0.5)
        ends, is_cut = (min(below, 100), max(above, 0)), (below > 100, above < 0)
        points.append(Point(clipped(entry.label, 24), kind, text, round(x, 2), height(entry.gain), ends, is_cut))
    for point, place in zip(points, spread_labels([point.y for point in points]), strict=True):
        point.label_y = place
    title = f"Speed against {metric.name}" + (f", where {metric.better} is better" if metric.better else "")
    y_ends = speed_change(math.exp(lowest)), speed_change(math.exp(highest))
    return Scatter(title, points, (figure(metric, left), figure(metric, right)), y_ends, height(1))
