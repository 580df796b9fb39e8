"""Figures and verdicts in words, the same in every format."""

import json
import re
from typing import Any

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.gate import Outcome
from benchtrack.analysis.gate_items import Status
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


def verdict(row: Row) -> str:
    if row.metric.better is None and row.verdict in ("same", "unclear"):
        return ""
    text = "unclear, slower?" if row.looks_worse else row.verdict
    return f"{text} (~{row.rounds_to_settle} rounds)" if row.rounds_to_settle else text


def method(comparison: Comparison) -> str:
    rounds = dict.fromkeys((comparison.baseline.rounds, comparison.candidate.rounds))
    plural = "" if list(rounds) == [1] else "s"
    return (
        f"{' and '.join(map(str, rounds))} round{plural}, {_METHODS[comparison.method]}; "
        f"{comparison.criteria.confidence * 100:.4g}% intervals, margin {comparison.criteria.margin * 100:g}%"
    )


def _speed_phrase(row: Row) -> str:
    assert row.ratio is not None
    if row.verdict == "same":
        return "same speed"
    change = f"{times(row.ratio)}x faster" if row.ratio >= 1 else f"{times(1 / row.ratio)}x slower"
    if row.verdict == "unclear" and change.startswith("1.00x"):
        return "speed unclear"
    return f"speed unclear (looks {change})" if row.verdict == "unclear" else change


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
    speed = next((row for row in comparison.means if row.metric.is_headline_speed and row.ratio), None)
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


def advice(comparison: Comparison, shown: list[Row]) -> str | None:
    unclear = [row for row in shown if row.verdict == "unclear" and row.metric.kind == "speed" and row.low is not None]
    if not unclear:
        return None
    if comparison.method == "stored":
        return "to settle what is unclear, add --rerun: taking turns cancels the machine's drift"
    if any(row.rounds_to_settle for row in unclear):
        return "~N rounds: about how many would settle that row; use --rounds N, or --precision 1%"
    return "what is unclear lies so near the margin that more rounds are unlikely to settle it"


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
