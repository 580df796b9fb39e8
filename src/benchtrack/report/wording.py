"""Figures and verdicts in words, the same in every format."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.gate import Outcome
from benchtrack.analysis.gate_items import Status
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.metric import NON_FINITE, PEAK_MEMORY, WEIGHTS, Metric
from benchtrack.text.numerals import ABSENT, counted, fraction, number, some_of, times, with_interval
from benchtrack.workloads.registry import workload_of

_BAD_STATUSES: dict[Status, str] = {"failed": "failed", "unjudged": "not judged"}
_METHODS = {
    "turns": "taking turns",
    "alternating": "alternating whole processes",
    "stored": "measured at different times",
}
STOPS = {"rounds": "", "settled": " until settled", "budget": " until the budget ended", "open": ""}
_CAUSES = {
    "processes": "other processes on its cores",
    "steal": "the hypervisor (steal)",
    "swapping": "swapping",
}
_DISTURBED_SHARE = 0.1
_WIDEST_WORTH_SAYING = 0.1


def figure(metric: Metric, value: float | None) -> str:
    if value is None or metric.unit not in ("share", "fraction"):
        return number(value)
    return f"{value:.1%}" if metric.unit == "share" else fraction(value)


def setting(value: Any) -> str:
    text = ABSENT if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        text = some_of([str(item) for item in value], 8)
    return text[:12] if re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", text) else text


def speedup(row: Row) -> str:
    """Or the interval of the candidate's own figure, for a row that has one."""
    if row.candidate_low != row.candidate_high:
        return f"[{figure(row.metric, row.candidate_low)}, {figure(row.metric, row.candidate_high)}]"
    if row.candidate_low is not None:
        return ABSENT
    return with_interval(
        row.ratio, *((None, None) if row.metric.exact and row.low == row.high else (row.low, row.high))
    )


def _change(factor: float, rounded: Callable[[float], int]) -> str:
    return f"{rounded(100 * factor - 100)}%" if factor < 2 else f"{rounded(10 * factor) / 10:g}x"


def ruled_out(row: Row) -> str | None:
    """What the interval of an unclear ratio does say. It is rounded outwards, so that it stays true."""
    if row.low is None or row.high is None or row.low < _WIDEST_WORTH_SAYING:
        return None
    worse, better = ("slower", "faster") if row.metric.kind == "speed" else ("worse", "better")
    if row.low >= 1:
        return f"at least {_change(row.low, math.floor)} {better}" if row.low >= 1.01 else f"not {worse}"
    most = _change(1 / row.low, math.ceil)
    if 1 / row.high >= 1.01:
        return f"{_change(1 / row.high, math.floor)} to {most} {worse}"
    return f"at most {most} {worse}"


def verdict(row: Row) -> str:
    if row.metric.better is None and row.verdict in ("same", "unclear"):
        return ""
    return f"unclear: {known}" if row.verdict == "unclear" and (known := ruled_out(row)) else row.verdict


def method(comparison: Comparison) -> str:
    counts, criteria = [comparison.baseline.rounds, comparison.candidate.rounds], comparison.criteria
    counts = list(dict.fromkeys(counts)) if comparison.stopped == "rounds" else [min(counts)]
    rounds = f"{' and '.join(map(str, counts))} round{'' if counts == [1] else 's'}{STOPS[comparison.stopped]}"
    levels = f"{criteria.confidence * 100:.4g}% intervals"
    if criteria.overall_confidence and (mean := comparison.main_mean) and mean.verdict == "worse":
        levels += f", {criteria.overall_confidence * 100:.4g}% to call the geomean worse"
    if criteria.secondary_confidence:
        levels += f", {max(criteria.secondary_confidence.values()) * 100:.4g}% for secondary speeds"
    return f"{rounds}, {_METHODS[comparison.method]}; {levels}, margin {criteria.margin * 100:g}%"


def disturbance(run: RunResult) -> str | None:
    """Only where it was more than the odd turn."""
    found = [one for case in run.cases for one in case.disturbed]
    repeated = sum(one.repeated for one in found)
    turns = repeated + sum(len(starts) for case in run.cases for starts in case.started_s)
    if len(found) < max(2, _DISTURBED_SHARE * turns):
        return None
    causes = " and by ".join(
        _CAUSES.get(cause, cause) for cause, _ in Counter(one.cause for one in found).most_common()
    )
    fate = "all were repeated" if repeated == len(found) else f"{len(found) - repeated:,} are in the figures"
    return f"{len(found):,} of {turns:,} turns were disturbed by {causes}; {fate}"


def disturbances(comparison: Comparison) -> list[str]:
    if comparison.method == "turns":  # they had the same turns
        return list(
            filter(None, [disturbance(min(comparison.candidate, comparison.baseline, key=lambda run: run.rounds))])
        )
    sides = {"baseline": comparison.baseline, "candidate": comparison.candidate}
    return [f"{side}: {text}" for side, run in sides.items() if (text := disturbance(run))]


def _speed_phrase(row: Row) -> str:
    assert row.ratio is not None
    if row.verdict == "same":
        return "same speed"
    change = f"{times(row.ratio)}x faster" if row.ratio >= 1 else f"{times(1 / row.ratio)}x slower"
    if row.verdict != "unclear":
        return change
    known = "; ".join(filter(None, [None if change.startswith("1.00x") else f"looks {change}", ruled_out(row)]))
    return f"speed unclear ({known})" if known else "speed unclear"


def _size_phrase(row: Row, less: str, more: str) -> str | None:
    if row.ratio is None or row.verdict == "same" or (row.verdict == "unclear" and not row.metric.exact):
        return None
    change = 1 / row.ratio - 1
    return f"{abs(change):.0%} {more if change > 0 else less}" if abs(change) >= 0.005 else None


def _output_phrases(comparison: Comparison) -> list[str]:
    """What makes a speed mean little, and so comes before it."""
    outputs, phrases = comparison.outputs, []
    if comparison.non_finite:
        phrases.append("wrong output (not finite)")
    elif outputs.differ:
        phrases.append(f"{'wrong output' if outputs.must_agree else 'output differs'} ({outputs.extent})")
    return [*phrases, *outputs.doubts]


def summary(comparison: Comparison) -> str:
    """Such as "1.40x faster, 59% smaller, perplexity +9%"."""
    rows = {row.metric.name: row for row in comparison.overall}
    speed = comparison.main_row
    phrases: list[str | None] = [_speed_phrase(speed) if speed else None]
    # A recipe can lose when eager and win when compiled.
    gain = next((row for row in comparison.means if row.metric.is_headline_speed and row.verdict == "better"), None)
    if speed and gain and gain is not speed:
        phrases = [f"{_speed_phrase(row)} in {row.metric.name}" for row in (speed, gain)]
    for change in ("broke", "fixed"):
        if count := len({row.case for row in comparison.rows if row.verdict == change and row.metric != NON_FINITE}):
            phrases.append(f"{counted(count, 'case')} {change}")
    # A mean can hide one case that got much worse.
    if speed and speed.verdict != "worse":
        slower = {row.case for row in comparison.rows if row.metric == speed.metric and row.verdict == "worse"}
        phrases.append(f"slower in {counted(len(slower), 'case')}" if slower else None)
        others = (row for row in comparison.rows if row.metric.is_headline_speed and row.metric != speed.metric)
        worse = list(dict.fromkeys(row.metric.name for row in others if row.verdict == "worse"))
        phrases.append(f"worse in {some_of(worse, 2)}" if worse else None)
    if row := rows.get(WEIGHTS.name):
        phrases.append(_size_phrase(row, "smaller", "larger"))
    if row := rows.get(PEAK_MEMORY.name):
        phrases.append(_size_phrase(row, "less peak memory", "more peak memory"))
    # From next to nothing there is no ratio.
    if (row is None or row.ratio is None) and any(
        one.metric == PEAK_MEMORY and one.verdict == "worse" for one in comparison.rows
    ):
        phrases.append("more peak memory")
    phrases += workload_of(comparison.candidate).phrases(rows)
    return ", ".join(filter(None, [*_output_phrases(comparison), *phrases])) or "no case was measured on both sides"


def gate(outcome: Outcome) -> str:
    passed = f"gate passed{' with warnings' if outcome.warnings else ''}"
    verdict = {0: passed, 1: "gate failed", 3: "the gate could not judge everything"}[outcome.exit_code]
    counts = [f"{outcome.count('passed')} passed", f"{outcome.count('unclear')} unclear"]
    for status, words in _BAD_STATUSES.items():
        counts += [f"{count} {words}"] if (count := outcome.count(status)) else []
    return f"{verdict}: of {counted(len(outcome.judged) + outcome.count('unjudged'), 'item')}, {', '.join(counts)}"


def how_to_profile(comparison: Comparison) -> str:
    sides = {"baseline": comparison.baseline, "candidate": comparison.candidate}
    lacking = [side for side, run in sides.items() if not any(case.profile for case in run.cases)]
    if not lacking:
        return "--explain: the runs profiled different cases, passes or devices, so their operators do not compare"
    return f"--explain: the {' and the '.join(lacking)} had no --enable-profiler; measure with it, or add --rerun"
