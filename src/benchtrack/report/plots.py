"""Draws the pictures of a comparison: speed against quality or memory, the intervals of its rows, and its samples."""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from benchtrack.analysis.comparison import Comparison, metrics_of
from benchtrack.analysis.ranking import Entry, Ranking
from benchtrack.analysis.rows import Measured
from benchtrack.report import wording
from benchtrack.report.comparisons import grouped_rows
from benchtrack.report.options import ReportOptions
from benchtrack.report.pictures import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    MAX_LABEL_LENGTH,
    RED,
    ROW_INCHES,
    WIDTH_INCHES,
    PointName,
    draw_names,
    label_logarithmic,
    label_rows,
    plain_text,
    save_picture,
)
from benchtrack.report.quality import quality_rows
from benchtrack.report.ranking import quality_metric, value_of
from benchtrack.report.tuning import limits_of, with_deciding_metrics
from benchtrack.report.tuning_headline import tuning_headline
from benchtrack.results.result import ByRound
from benchtrack.results.row import Row
from benchtrack.spec.gate import Limit
from benchtrack.spec.metric import PEAK_MEMORY, WEIGHTS, Metric
from benchtrack.text.document import Picture
from benchtrack.text.numerals import clipped
from benchtrack.text.table import Tone

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_TONE_COLOURS = {Tone.GOOD: GREEN, Tone.DOUBTFUL: AMBER, Tone.BAD: RED, None: GREY}
_BEST: dict[str, Any] = {"marker": "*", "markersize": 15, "color": GREEN}
_ELIGIBLE: dict[str, Any] = {"marker": "o", "color": BLUE}
_RULED_OUT: dict[str, Any] = {"marker": "x", "color": RED}

# More than these would make a picture unreadable, or slow to draw. The tables have all.
_MAX_VARIANTS = 30
_MAX_INTERVALS = 80
_MAX_SAMPLED_METRICS = 8
_MAX_SAMPLE_ROWS = 40  # the limit is for each metric
_MAX_DOTS = 200  # the limit is for each row
_ROOM_AROUND_GAINS = 1.15
# An axis is logarithmic if its values differ by more than this factor.
_WIDE_RANGE = 20
# The axis of the intervals grows for a wide one only up to this ratio.
_WIDEST_REACH = 4


class _Costs(NamedTuple):
    """Holds what each variant pays for its gain, in quality or memory."""

    metric: Metric
    values: dict[Entry, float]


def _costs(ranking: Ranking, options: ReportOptions) -> _Costs | None:
    """Returns the quality of the variants if it differs, and else their memory or size."""
    entries = [*[entry for entry in ranking.entries if entry.gain][:_MAX_VARIANTS], ranking.reference]
    costs = None
    for metric in filter(None, (quality_metric([ranking], options), PEAK_MEMORY, WEIGHTS)):
        values = {entry: value for entry in entries if (value := value_of(ranking, entry, metric)) is not None}
        if len(values) > 1 and ranking.reference in values:
            costs = _Costs(metric, values)
            if len(set(values.values())) > 1:
                break
    return costs


def trade_off(ranking: Ranking, options: ReportOptions) -> Picture | None:
    """Returns the picture of each variant's gain against its quality or memory, if two variants have both."""
    goal = ranking.goal
    if goal is None or not (goal.kind == "speed" or ranking.is_tuned) or (costs := _costs(ranking, options)) is None:
        return None
    title = f"{'Speed' if goal.kind == 'speed' else goal.name} against {costs.metric.name}"
    caption = "A bar is an interval, and an arrow says that it goes on beyond the axis."
    return Picture(title, functools.partial(_draw_trade_off, ranking, goal, costs), caption)


def save_trade_off(ranking: Ranking, path: Path) -> Path | None:
    """Writes the picture of `tune` under its headline. Returns None if there is none."""
    if (picture := trade_off(ranking, with_deciding_metrics(ReportOptions(), ranking))) is None:
        return None
    save_picture(replace(picture, title=tuning_headline(ranking)), path)
    return path


def _style(ranking: Ranking, entry: Entry) -> dict[str, Any]:
    if entry.disqualification:
        return _RULED_OUT
    return _BEST if entry in ranking.leaders else _ELIGIBLE


def _score_interval(entry: Entry, metric: Metric) -> tuple[float, float] | None:
    """Returns the interval that the variant's score is judged by, which is the paired one unless it has a floor."""
    rows = quality_rows(entry.for_quality) if entry.for_quality else []
    if (row := next((row for row in rows if row.metric == metric and row.estimates), None)) is None:
        return None
    return row.ends_for_limit(row.limit_check is None or row.limit_check.limit.needs_baseline)


def _bounds(ranking: Ranking, metric: Metric) -> dict[Limit, float]:
    """Returns where each limit on the metric lies. One in percent has a single place only for a score."""
    limits = [limit for limit in limits_of(ranking) if limit.metric == metric.name]
    rows = [row for entry in ranking.entries if entry.for_quality for row in entry.for_quality.scored_rows]
    checks = [row.limit_check for row in rows if row.metric == metric and row.case is None and row.limit_check]
    bounds = {limit: limit.amount for limit in limits if not limit.needs_baseline}
    return bounds | {check.limit: check.bound for check in checks}


def _draw_trade_off(ranking: Ranking, goal: Metric, costs: _Costs, figure: "Figure") -> None:
    metric, values = costs
    figure.set_size_inches(WIDTH_INCHES, max(3.8, 1.4 + 0.19 * len(values)))
    axes = figure.subplots()
    legend = {
        "tied as the best" if len(ranking.leaders) > 1 else "best": _BEST,
        "within the limits" if limits_of(ranking) else "others": _ELIGIBLE,
        "ruled out": _RULED_OUT,
    }
    for label, style in legend.items():
        if own := [entry for entry in values if _style(ranking, entry) is style]:
            axes.plot([values[one] for one in own], [one.gain for one in own], linestyle="none", label=label, **style)
    gains = [entry.gain for entry in values]
    lowest = min(gains) / _ROOM_AROUND_GAINS
    highest = max(gains) * _ROOM_AROUND_GAINS
    # Of `tune`, only the winner has an interval that is free of the bias of choosing.
    for entry in ranking.leaders if ranking.is_tuned else ranking.entries:
        if entry in values and (row := entry.goal) and row.low and row.high:
            colour = _style(ranking, entry)["color"]
            axes.vlines(values[entry], row.low, row.high, color=colour, linewidth=1)
            if row.low < lowest:
                axes.plot(values[entry], lowest, marker="v", color=colour, clip_on=False)
            if row.high > highest:
                axes.plot(values[entry], highest, marker="^", color=colour, clip_on=False)
    for entry in values:
        if ends := _score_interval(entry, metric):
            axes.hlines(entry.gain, *ends, color=_style(ranking, entry)["color"], linewidth=1)
    axes.axhline(1, color="black", linewidth=0.8)
    bounds = _bounds(ranking, metric)
    for limit, bound in bounds.items():
        axes.axvline(bound, color="black", linestyle="--", linewidth=1, label=plain_text(str(limit)))

    _scale_costs(axes, metric, [*values.values(), *bounds.values()])
    axes.set(yscale="log", ylim=(lowest, highest))
    label_logarithmic(axes.yaxis, "%gx")
    draw_names(axes, [PointName(one.label, values[one], one.gain, _style(ranking, one)["color"]) for one in values])
    direction = f", where {metric.better} is better" if metric.better else ""
    axes.set(xlabel=plain_text(metric.name + direction, 90), ylabel=plain_text(f"gain in {goal.name}"))
    figure.legend(loc="outside lower left", ncols=4, frameon=False, fontsize="small")


def _scale_costs(axes: "Axes", metric: Metric, values: Sequence[float]) -> None:
    positive = [value for value in values if value > 0]
    if positive and max(positive) > _WIDE_RANGE * min(positive):
        # The axis is linear near 0, where the baseline's distance from itself lies.
        linear_up_to = 10 ** math.floor(math.log10(max(min(positive), max(positive) / 1000)))
        axes.set_xscale("symlog", linthresh=linear_up_to, linscale=0.5)
        axes.set_xlim(min(*values, 0) - linear_up_to / 4, 1.5 * max(positive))
    elif metric.kind == "memory":  # the axis starts at 0, so that a difference of a few pages does not fill the picture
        axes.set_xlim(0, 1.1 * max(*values, 1))
    axes.xaxis.set_major_formatter("{x:g}")


class _LabelledRow(NamedTuple):
    label: str
    row: Row


def intervals(comparison: Comparison, options: ReportOptions) -> Picture | None:
    """Returns the picture of each row's ratio and interval beside the margin."""
    groups = grouped_rows(comparison, options)
    rows = [
        _LabelledRow(f"{row.metric.name}, {title}" if len(groups) > 1 else row.metric.name, row)
        for title, members in groups
        for row in members
        if row.ratio and not row.is_negligible
    ]
    if not rows:
        return None
    margin = comparison.criteria.margin
    caption = (
        f"The grey band is the margin of {margin * 100:g}%: a row is better or worse only when its whole interval is "
        "beyond it. An arrow points to what lies beyond the axis."
    )
    if len(rows) > _MAX_INTERVALS:
        caption += f" These are the first {_MAX_INTERVALS} of {len(rows):,} rows."
    return Picture("Ratios and intervals", functools.partial(_draw_intervals, rows[:_MAX_INTERVALS], margin), caption)


def _axis_limit(rows: Sequence[Row], margin: float) -> float:
    """Returns the ratio at which the axis ends. The speeds set it, so that one wild row of memory flattens none."""
    rows = [row for row in rows if row.metric.kind == "speed"] or rows
    logarithms = [1.25 * abs(math.log(row.ratio)) for row in rows if row.ratio]
    ends = [end for row in rows for end in (row.low, row.high) if end]
    logarithms += [min(1.1 * abs(math.log(end)), math.log(_WIDEST_REACH)) for end in ends]
    return math.exp(max(*logarithms, 2.5 * math.log1p(margin), 0.01))


def _draw_intervals(rows: Sequence[_LabelledRow], margin: float, figure: "Figure") -> None:
    figure.set_size_inches(WIDTH_INCHES, 0.7 + ROW_INCHES * len(rows))
    axes = figure.subplots()
    reach = _axis_limit([one.row for one in rows], margin)
    axes.set(xscale="log", xlim=(1 / reach, reach), xlabel="ratio, where above 1x is better")
    axes.axvspan(1 / (1 + margin), 1 + margin, color="0.87", linewidth=0)
    axes.axvline(1, color=GREY, linewidth=0.8)
    for place, (_, row) in enumerate(rows):
        assert row.ratio is not None
        colour = _TONE_COLOURS[wording.verdict_tone(row)]
        low = row.low or row.ratio
        high = row.high or row.ratio
        axes.plot([low, row.ratio, high], [place] * 3, marker="o", markevery=[1], markersize=5, color=colour)
        if low < 1 / reach:
            axes.plot(1 / reach, place, marker="<", color=colour, clip_on=False)
        if high > reach:
            axes.plot(reach, place, marker=">", color=colour, clip_on=False)
    label_logarithmic(axes.xaxis, "%gx")
    label_rows(axes, [one.label for one in rows])


class _SampleRow(NamedTuple):
    label: str
    rounds: ByRound  # only those that have samples
    is_baseline: bool


def _sample_rows(ranking: Ranking, metric: Metric) -> list[_SampleRow]:
    """Returns a row for each case and variant that has samples of the metric. Those of one case are neighbours."""
    by_case: dict[str, list[_SampleRow]] = {}
    for entry in dict.fromkeys([ranking.baseline, *ranking.entries]):
        run = entry.run
        parts: list[Measured] = [run, *(case for case in run.cases if case.ok)]
        for part in parts:
            rounds = [samples for samples in part.samples.get(metric.name, []) if samples]
            if rounds and metric.name in part.metrics:
                case = "" if part is run or len(run.cases) == 1 else part.name
                label = f"{clipped(entry.label, MAX_LABEL_LENGTH // 2)}, {case}" if case else entry.label
                by_case.setdefault(case, []).append(_SampleRow(label, rounds, entry is ranking.baseline))
    return [row for rows in by_case.values() for row in rows]


def samples(ranking: Ranking, options: ReportOptions) -> Picture | None:
    """Returns the picture of the variants' samples, with an axis for each metric that has several."""
    by_metric = {}
    for metric in metrics_of(*(entry.run for entry in ranking.entries)):
        rows = _sample_rows(ranking, metric) if options.shows(metric) and not metric.exact else []
        if any(sum(map(len, row.rounds)) > 1 for row in rows):
            by_metric[metric] = rows
    if not by_metric:
        return None
    drawn = {metric: by_metric[metric][:_MAX_SAMPLE_ROWS] for metric in list(by_metric)[:_MAX_SAMPLED_METRICS]}
    caption = "Each round has its own line of dots, the first at the top. The baseline's are grey."
    if ranking.is_tuned:
        caption += " The variants raced at different times, so only the ratios above compare them."
    if drawn != by_metric:
        caption += f" These are the first {_MAX_SAMPLED_METRICS} metrics and {_MAX_SAMPLE_ROWS} rows of each."
    title = f"Against {ranking.baseline.label}"
    return Picture(title, functools.partial(_draw_samples, drawn), caption)


def _draw_samples(by_metric: dict[Metric, list[_SampleRow]], figure: "Figure") -> None:
    counts = [len(rows) for rows in by_metric.values()]
    figure.set_size_inches(WIDTH_INCHES, 0.65 * len(counts) + 1.5 * ROW_INCHES * sum(counts))
    grid = figure.subplots(len(counts), squeeze=False, height_ratios=counts)
    for axes, (metric, rows) in zip(grid[:, 0], by_metric.items(), strict=True):
        for place, row in enumerate(rows):
            dots = [
                (value, place - 0.35 + 0.7 * (index + 0.5) / len(row.rounds))
                for index, of_round in enumerate(row.rounds)
                for value in of_round
            ]
            across, down = zip(*dots[:: math.ceil(len(dots) / _MAX_DOTS)], strict=True)
            colour = GREY if row.is_baseline else BLUE
            axes.plot(across, down, linestyle="none", marker="o", markersize=3, color=colour, alpha=0.6)
            if place % 2:
                axes.axhspan(place - 0.5, place + 0.5, color="0.96", linewidth=0, zorder=0)
        low, high = axes.dataLim.intervalx
        if 0 < _WIDE_RANGE * low < high:
            axes.set_xscale("log")
            label_logarithmic(axes.xaxis)
        else:
            axes.xaxis.set_major_formatter("{x:g}")
            if high - low < metric.resolution:  # differences that mean nothing must not fill the picture
                axes.set_xlim(low - metric.resolution, high + metric.resolution)
        axes.set_xlabel(plain_text(metric.name))
        label_rows(axes, [row.label for row in rows])
