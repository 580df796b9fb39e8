"""Puts figures, verdicts and methods into words, which are the same in every format."""

import json
import math
import re
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar

from benchtrack.analysis.comparison import Comparison
from benchtrack.report.output_reasons import extent_text, output_reason_text
from benchtrack.report.scores import EMPTY_BOUND, counts_text, difference_text, largest_loss_text, score_phrase
from benchtrack.results.result import RunResult
from benchtrack.results.row import CaseNotMeasured, Row
from benchtrack.spec.metric import NON_FINITE, PEAK_MEMORY, WEIGHTS, Metric
from benchtrack.text.numerals import (
    ABSENT,
    counted,
    fraction,
    is_very_wide,
    number,
    percent_change,
    percent_interval,
    rounds_to_one,
    some_of,
    speed_change,
    speed_interval,
    speed_range,
)
from benchtrack.text.table import Tone
from benchtrack.workloads.registry import workload_of

CANNOT_RUN = "cannot run here"
_WITHIN_LIMIT = "within limit"
_BEYOND_LIMIT = "beyond limit"
STOPS = {"rounds": "", "settled": " until settled", "budget": " until the budget ended", "open": ""}
_VERDICT_TONES = {
    "better": Tone.GOOD,
    "fixed": Tone.GOOD,
    "unclear": Tone.DOUBTFUL,
    "worse": Tone.BAD,
    "broke": Tone.BAD,
    _BEYOND_LIMIT: Tone.BAD,
}
_METHODS = {
    "turns": "taking turns",
    "alternating": "alternating whole processes",
    "stored": "measured at different times",
}
_DISTURBANCES = {
    "processes": "other processes on its cores",
    "steal": "the hypervisor (steal)",
    "swapping": "swapping",
    "gpu_processes": "another process on the GPU",
    "throttling": "the GPU's throttling",
    "power_cap": "throttling at the GPU's power limit",
    "spilling": "spilling from the GPU into the host's memory",
}
# Every machine disturbs the odd turn, so fewer than this share of them get no note.
_NOTABLE_DISTURBED_SHARE = 0.1
# An interval that reaches below this ratio rules out nothing that is worth saying.
_LOWEST_USEFUL_BOUND = 0.1
# A headline gives the worse end of a very wide interval alone only down to this ratio, as a lower one would mislead.
_LOWEST_BOUND_ALONE = 0.5
_HASH = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")


Message = TypeVar("Message", bound=Hashable)


def local_time(milliseconds: int, pattern: str = "%Y-%m-%d %H:%M") -> str:
    return time.strftime(pattern, time.localtime(milliseconds / 1000))


def run_title(run: RunResult) -> str:
    return f"{run.name} ({run.run_id[:8]})" if run.run_id else run.name


def figure(metric: Metric, value: float | None) -> str:
    if value is None or metric.unit not in ("share", "fraction"):
        return number(value)
    return f"{value:.1%}" if metric.unit == "share" else fraction(value)


def setting(value: Any) -> str:
    if value is None:
        return ABSENT
    if isinstance(value, list):
        text = some_of([str(item) for item in value], 8)
    else:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text[:12] if _HASH.fullmatch(text) else text


def difference(key: str, old: Any, new: Any) -> str:
    if old is None:
        return f"{key}: {setting(new)}, in the candidate only"
    if new is None:
        return f"{key}: {setting(old)}, in the baseline only"
    return f"{key}: {setting(old)} -> {setting(new)}"


def change_text(row: Row, with_interval: bool = False, signed: bool = True) -> str:
    """Returns a text such as "1.20x faster" for a speed, "-0.1 points" for a score, and "+20%" for the rest."""
    if row.difference is not None:
        return difference_text(row, with_interval)
    if row.ratio is None:
        return ABSENT
    interval = interval_text(row) if with_interval else ""
    if row.metric.kind == "speed":
        return speed_change(row.ratio) + interval
    return percent_change(row.factor(row.ratio), signed) + interval


def interval_text(row: Row) -> str:
    """Returns the interval that follows the change, such as " [1.15, 1.25]", or nothing."""
    if not (row.ratio and row.low and row.high) or (row.metric.exact and row.low == row.high):
        return ""
    if row.metric.kind == "speed":
        return speed_interval(row.ratio, row.low, row.high)
    return percent_interval(row.factor(row.low), row.factor(row.high))


def figure_interval(metric: Metric, low: float | None, high: float | None) -> str:
    """Returns the interval that follows a figure, such as " [89.0%, 92.8%]", or nothing if it would say nothing."""
    if low is None or high is None or (metric.unit == "share" and high - low >= EMPTY_BOUND):
        return ""
    ends = figure(metric, low), figure(metric, high)
    return "" if ends[0] == ends[1] else f" [{ends[0]}, {ends[1]}]"


def own_interval_text(row: Row) -> str:
    return figure_interval(row.metric, row.candidate_low, row.candidate_high)


def change(row: Row) -> str:
    """Returns the change with its interval, or the interval of the candidate's own figure if the row has one."""
    if row.is_negligible and not row.metric.exact:
        return ""
    if row.difference is not None:
        return difference_text(row)
    if row.candidate_low is not None:
        return own_interval_text(row).lstrip() or ABSENT
    return change_text(row, with_interval=True)


def change_or_figures(row: Row, with_interval: bool = True) -> str:
    """Returns the change, or both figures where they have no ratio."""
    if row.difference is not None:
        return f"{difference_text(row, with_interval)} ({counts_text(row)})"
    return change_text(row, with_interval) if row.ratio else f"from {number(row.baseline)} to {number(row.candidate)}"


def looks_unchanged(row: Row) -> bool:
    return row.ratio is not None and rounds_to_one(row.ratio)


def _bound(factor: float, rounded: Callable[[float], int]) -> str:
    return f"{rounded(100 * factor - 100)}%" if factor < 2 else f"{rounded(10 * factor) / 10:g}x"


def ruled_out(row: Row) -> str | None:
    """Returns what the interval of an unclear ratio does say. It is rounded outwards, so that it stays true."""
    if row.difference is not None:
        return largest_loss_text(row) if row.metric.better else None
    if row.low is None or row.high is None or row.low < _LOWEST_USEFUL_BOUND:
        return None
    worse, better = ("slower", "faster") if row.metric.kind == "speed" else ("worse", "better")
    if row.low >= 1:
        return f"at least {_bound(row.low, math.floor)} {better}" if row.low >= 1.01 else f"not {worse}"
    most = _bound(1 / row.low, math.ceil)
    if 1 / row.high >= 1.01:
        return f"{_bound(1 / row.high, math.floor)} to {most} {worse}"
    return f"at most {most} {worse}"


def range_text(row: Row) -> str:
    """Returns all that is known of a ratio that is not settled, such as "1.18x slower to 1.26x faster"."""
    if row.low is None or row.high is None:
        return f"{change_text(row)} in a single round"
    if is_very_wide(row.low, row.high):
        worst_end = ruled_out(row) if row.low >= _LOWEST_BOUND_ALONE else None
        return worst_end or "too noisy to give a range"
    if row.metric.kind == "speed":
        return speed_range(row.low, row.high)
    return " to ".join(map(percent_change, sorted([row.factor(row.low), row.factor(row.high)])))


def unsettled_text(row: Row, subject: str = "") -> str:
    """Returns a text such as "speed not settled (1.18x slower to 1.26x faster)"."""
    return f"{subject or row.metric.kind} not settled ({range_text(row)})"


def shows_verdict(row: Row) -> bool:
    if row.is_negligible or (row.metric.better is None and row.verdict in ("same", "unclear")):
        return False
    # A figure such as SQNR is itself a distance from the baseline, which therefore has none.
    return not (row.verdict == "missing" and row.metric.kind == "quality" and row.baseline is None and not row.reason)


def verdict_word(row: Row) -> str:
    """Returns the verdict. Under a limit of the user's, how the row stands to that counts for more than the margin."""
    check = row.limit_check
    if check is None:
        return row.verdict
    if check.is_unclear:
        return "unclear"
    is_quality_unclear = row.verdict == "unclear" and row.metric.kind == "quality"
    if check.looks_beyond:
        return _BEYOND_LIMIT if is_quality_unclear else row.verdict
    return _WITHIN_LIMIT if row.verdict == "worse" or is_quality_unclear else row.verdict


def verdict_tone(row: Row) -> Tone | None:
    return _VERDICT_TONES.get(verdict_word(row))


def verdict(row: Row, with_bound: bool = True) -> str:
    if not shows_verdict(row):
        return ""
    ending = row.reason.candidate if isinstance(row.reason, CaseNotMeasured) else None
    if row.verdict == "broke" and ending and ending.status == "unsupported":
        return CANNOT_RUN
    word = verdict_word(row)
    if word == "unclear" and with_bound and (known := ruled_out(row)):
        return f"unclear: {known}"
    return word


def has_samples(run: RunResult) -> bool:
    """Returns whether any of its rounds gave a figure. A variant that could not start has rounds too."""
    return any(case.metrics for case in run.cases)


def method(*comparisons: Comparison) -> str:
    """Returns the rounds, confidence and margin of comparisons that were measured in one way."""
    if all(run.is_prediction for one in comparisons for run in (one.baseline, one.candidate)):
        return "predicted from the shapes of the tensors; nothing was measured"
    timed = [one for one in comparisons if has_samples(one.baseline) and has_samples(one.candidate)]
    if not timed:
        return "nothing was timed on both sides"
    counts: set[int] = set()
    for comparison in timed:
        both = [comparison.baseline.rounds, comparison.candidate.rounds]
        counts.update(both if comparison.stopped == "rounds" else [min(both)])
    fewest = min(counts - {0}, default=0)
    rounds = counted(fewest if fewest == max(counts) else f"{fewest} to {max(counts)}", "round")

    first = timed[0]
    stop = "budget" if any(comparison.stopped == "budget" for comparison in timed) else first.stopped
    criteria = first.criteria
    levels = f"{criteria.confidence * 100:.4g}% intervals"
    if criteria.overall_confidence and (mean := first.main_mean) and mean.verdict == "worse":
        levels += f", {criteria.overall_confidence * 100:.4g}% to call the geomean worse"
    scores = {row.metric.name for one in comparisons for row in one.rows if row.estimates}
    own_levels = criteria.secondary_confidence
    if of_speeds := [level for name, level in own_levels.items() if name not in scores]:
        levels += f", {max(of_speeds) * 100:.4g}% for secondary speeds"
    if of_scores := [level for name, level in own_levels.items() if name in scores and level != criteria.confidence]:
        levels += f", {max(of_scores) * 100:.4g}% for the examples"
    return f"{rounds}{STOPS[stop]}, {_METHODS[first.method]}; {levels}, margin {criteria.margin * 100:g}%"


def disturbance(run: RunResult) -> str | None:
    """Returns what disturbed the run, if that was more than the odd turn."""
    disturbed = [turn for case in run.cases for turn in case.disturbed]
    repeated = sum(turn.repeated for turn in disturbed)
    turns = repeated + sum(len(starts) for case in run.cases for starts in case.started_s)
    if len(disturbed) < max(2, _NOTABLE_DISTURBED_SHARE * turns):
        return None
    commonest = Counter(turn.cause for turn in disturbed).most_common()
    causes = " and by ".join(_DISTURBANCES.get(cause, cause) for cause, _ in commonest)
    fate = "all were repeated" if repeated == len(disturbed) else f"{len(disturbed) - repeated:,} are in the figures"
    return f"{len(disturbed):,} of {turns:,} turns were disturbed by {causes}; {fate}"


def _memory_phrase(comparison: Comparison, metric: Metric, less: str, more: str) -> str | None:
    """Returns the change in the case in which the candidate needs the most, since a device must have room for that."""
    rows = [row for row in comparison.rows if row.metric.name == metric.name]
    in_both = (row for row in rows if None not in (row.baseline, row.candidate))
    row = max(in_both, key=lambda row: (row.candidate, row.baseline), default=None)
    if row is None or row.verdict not in ("better", "worse") or (row.is_negligible and not row.metric.exact):
        return None
    words = more if row.verdict == "worse" else less
    return f"{change_text(row, signed=False)} {words}" if row.ratio else words  # a change from almost zero has no ratio


def size_phrase(comparison: Comparison) -> str | None:
    return _memory_phrase(comparison, WEIGHTS, "smaller", "larger")


def memory_phrase(comparison: Comparison) -> str | None:
    return _memory_phrase(comparison, PEAK_MEMORY, "less peak memory", "more peak memory")


def slower_phrases(comparison: Comparison) -> list[str]:
    """Returns the slower cases and speeds that a main speed which is not worse would hide."""
    if (main := comparison.main_row) is None or main.verdict == "worse":
        return []
    worse = [row for row in comparison.rows if row.metric.is_headline_speed and row.verdict == "worse"]
    phrases = []
    if cases := {row.case for row in worse if row.metric == main.metric}:
        phrases.append(f"slower in {counted(len(cases), 'case')}")
    if others := list(
        dict.fromkeys(row.metric.name for row in worse if row.metric != main.metric and not row.keeps_limit)
    ):
        phrases.append(f"worse in {some_of(others, 2)}")
    return phrases


def _broken_or_fixed_phrases(comparison: Comparison) -> list[str]:
    cases: dict[str, set[str | None]] = {}
    for row in comparison.rows:
        if row.verdict in ("broke", "fixed") and row.metric != NON_FINITE:
            cases.setdefault(verdict(row), set()).add(row.case)
    return [f"{counted(len(names), 'case')} {words}" for words, names in cases.items()]


def _output_phrases(comparison: Comparison) -> list[str]:
    outputs = comparison.outputs
    doubts = list(map(output_reason_text, outputs.doubts))
    if comparison.non_finite:
        return ["wrong output (not finite)", *doubts]
    if worst := outputs.worst_difference:
        return [f"{'wrong output' if outputs.must_agree else 'output differs'} ({extent_text(worst)})", *doubts]
    return doubts


class _SpeedPhrases(NamedTuple):
    settled: list[str]
    unsettled: list[str]


def _speed_phrases(comparison: Comparison) -> _SpeedPhrases:
    phrases = _SpeedPhrases([], [])
    if (main := comparison.main_row) is None:
        return phrases
    # A recipe can lose when eager and win when compiled.
    gain = next((row for row in comparison.means if row.metric.is_headline_speed and row.verdict == "better"), None)
    rows = [main, gain] if gain and gain is not main else [main]
    for row in rows:
        name = row.metric.name if len(rows) > 1 else ""
        if row.verdict == "unclear":
            phrases.unsettled.append(unsettled_text(row, name))
        else:
            text = "same speed" if row.verdict == "same" else change_text(row)
            phrases.settled.append(f"{text} in {name}" if name else text)
    return phrases


def worst_score(comparison: Comparison) -> Row | None:
    """Returns the row that speaks for the user's examples. Only a target's own scores can have several."""

    def badness(row: Row) -> tuple[bool, bool, bool, int]:
        word = verdict_word(row)
        net_losses = (row.lost or 0) - (row.gained or 0)
        return bool(row.metric.better), word in ("worse", _BEYOND_LIMIT), word == "unclear", net_losses

    return max(comparison.scored_rows, key=badness, default=None)


def summary(comparison: Comparison, quality: str | None = None) -> str:
    """Returns a text such as "1.40x faster, 59% smaller, perplexity +9%".

    What makes a speed mean little leads, and a speed that is not settled comes last. `quality` is one more phrase.
    """
    speeds = _speed_phrases(comparison)
    # Where a metric has no mean, the case in which it is lowest stands for all.
    lowest_last = sorted(comparison.rows, key=lambda row: -(row.candidate or math.inf))
    by_metric = {row.metric.name: row for row in (*lowest_last, *comparison.overall)}
    phrases = [
        *_output_phrases(comparison),
        *speeds.settled,
        *_broken_or_fixed_phrases(comparison),
        *slower_phrases(comparison),
        size_phrase(comparison),
        memory_phrase(comparison),
        score_phrase(score) if (score := worst_score(comparison)) else None,
        *workload_of(comparison.candidate).phrases(by_metric),
        quality,
    ]
    settled = ", ".join(filter(None, phrases))
    return "; ".join(filter(None, [settled, *speeds.unsettled])) or "no case was measured on both sides"


def names_by_message(named: Iterable[tuple[str | None, Message]]) -> dict[Message, list[str]]:
    """Returns each different message with its different names, both in the order of their first appearance."""
    names: dict[Message, dict[str | None, None]] = {}
    for name, message in named:
        names.setdefault(message, {})[name] = None
    return {message: [name for name in own if name] for message, own in names.items()}


def said_once(named: Iterable[tuple[str | None, str]], everyone: int | None = None, most_names: int = 4) -> list[str]:
    """Returns lines such as "a, b: text". A text that has `everyone` names, or none, stands without them."""
    return [
        text if len(names) in (0, everyone) else f"{some_of(names, most_names)}: {text}"
        for text, names in names_by_message(named).items()
    ]
