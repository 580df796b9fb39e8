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
from benchtrack.text.numerals import ABSENT, counted, fraction, number, some_of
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
    "gpu_processes": "another process on the GPU",
    "throttling": "the GPU's throttling",
    "power_cap": "throttling at the GPU's power limit",
    "spilling": "spilling from the GPU into the host's memory",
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


def change(row: Row) -> str:
    """With its interval; or the interval of the candidate's own figure, for a row that has one."""
    if row.is_negligible and not row.metric.exact:
        return ""
    if row.candidate_low != row.candidate_high:
        return f"[{figure(row.metric, row.candidate_low)}, {figure(row.metric, row.candidate_high)}]"
    return ABSENT if row.candidate_low is not None else row.change(with_interval=True)


def change_or_figures(row: Row, with_interval: bool = True) -> str:
    """Its ratio, or both figures where it has none."""
    return row.change(with_interval) if row.ratio else f"from {number(row.baseline)} to {number(row.candidate)}"


def difference(key: str, old: Any, new: Any) -> str:
    if old is None or new is None:
        side, value = ("candidate", new) if old is None else ("baseline", old)
        return f"{key}: {setting(value)}, in the {side} only"
    return f"{key}: {setting(old)} -> {setting(new)}"


def _bound(factor: float, rounded: Callable[[float], int]) -> str:
    return f"{rounded(100 * factor - 100)}%" if factor < 2 else f"{rounded(10 * factor) / 10:g}x"


def ruled_out(row: Row) -> str | None:
    """What the interval of an unclear ratio does say. It is rounded outwards, so that it stays true."""
    if row.low is None or row.high is None or row.low < _WIDEST_WORTH_SAYING:
        return None
    worse, better = ("slower", "faster") if row.metric.kind == "speed" else ("worse", "better")
    if row.low >= 1:
        return f"at least {_bound(row.low, math.floor)} {better}" if row.low >= 1.01 else f"not {worse}"
    most = _bound(1 / row.low, math.ceil)
    if 1 / row.high >= 1.01:
        return f"{_bound(1 / row.high, math.floor)} to {most} {worse}"
    return f"at most {most} {worse}"


def verdict(row: Row) -> str:
    if (row.metric.better is None and row.verdict in ("same", "unclear")) or row.is_negligible:
        return ""
    if row.verdict == "missing" and row.metric.kind == "quality" and row.baseline is None and not row.reason:
        return ""  # such as SQNR, which is itself a distance from the baseline
    if row.verdict == "broke" and str(row.reason).startswith("candidate unsupported"):
        return "cannot run here"
    return f"unclear: {known}" if row.verdict == "unclear" and (known := ruled_out(row)) else row.verdict


def method(*comparisons: Comparison) -> str:
    """Of comparisons that were measured in one way."""
    comparison, counts = comparisons[0], list[int]()
    if all(run.config.get("predict") for one in comparisons for run in (one.baseline, one.candidate)):
        return "predicted from the shapes of the tensors; nothing was measured"
    for one in comparisons:
        both = [one.baseline.rounds, one.candidate.rounds]
        counts += both if one.stopped == "rounds" else [min(both)]
    counts, criteria = sorted(set(filter(None, counts))) or [0], comparison.criteria
    stop = "budget" if any(one.stopped == "budget" for one in comparisons) else comparison.stopped
    rounds = counted(counts[0] if len(counts) == 1 else f"{counts[0]} to {counts[-1]}", "round") + STOPS[stop]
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
        shorter = min(comparison.candidate, comparison.baseline, key=lambda run: run.rounds)
        return list(filter(None, [disturbance(shorter)]))
    sides = {"baseline": comparison.baseline, "candidate": comparison.candidate}
    return [f"{side}: {text}" for side, run in sides.items() if (text := disturbance(run))]


def _speed_phrase(row: Row) -> str:
    if row.verdict == "same":
        return "same speed"
    if row.verdict != "unclear":
        return row.change()
    known = "; ".join(filter(None, [None if row.change() == "1.00x" else f"looks {row.change()}", ruled_out(row)]))
    return f"speed unclear ({known})" if known else "speed unclear"


def _size_phrase(row: Row | None, less: str, more: str) -> str | None:
    if row is None or row.verdict not in ("better", "worse") or (row.is_negligible and not row.metric.exact):
        return None
    word = more if row.verdict == "worse" else less
    return f"{row.change().lstrip('+-')} {word}" if row.ratio else word  # from next to nothing there is no ratio


def _largest(comparison: Comparison, metric: Metric) -> Row | None:
    """The row of the case in which the candidate needs the most, which is what a device must have room for."""
    rows = [
        row for row in comparison.rows if row.metric.name == metric.name and None not in (row.baseline, row.candidate)
    ]
    return max(rows, key=lambda row: (row.candidate, row.baseline), default=None)


def size_phrase(comparison: Comparison) -> str | None:
    return _size_phrase(_largest(comparison, WEIGHTS), "smaller", "larger")


def memory_phrase(comparison: Comparison) -> str | None:
    return _size_phrase(_largest(comparison, PEAK_MEMORY), "less peak memory", "more peak memory")


def slower_phrases(comparison: Comparison) -> list[str]:
    """What a main speed that is not worse would hide."""
    if (speed := comparison.main_row) is None or speed.verdict == "worse":
        return []
    worse = [row for row in comparison.rows if row.metric.is_headline_speed and row.verdict == "worse"]
    cases = {row.case for row in worse if row.metric == speed.metric}
    others = list(dict.fromkeys(row.metric.name for row in worse if row.metric != speed.metric))
    phrases = [f"slower in {counted(len(cases), 'case')}"] if cases else []
    return [*phrases, f"worse in {some_of(others, 2)}"] if others else phrases


def _survival_phrases(comparison: Comparison) -> list[str]:
    cases: dict[str, set[str | None]] = {}
    for row in comparison.rows:
        if row.verdict in ("broke", "fixed") and row.metric != NON_FINITE:
            cases.setdefault(verdict(row), set()).add(row.case)
    return [f"{counted(len(names), 'case')} {word}" for word, names in cases.items()]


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
    # Where a figure has no mean, the case in which it is lowest stands for all.
    lowest_last = sorted(comparison.rows, key=lambda row: -(row.candidate or math.inf))
    rows = {row.metric.name: row for row in (*lowest_last, *comparison.overall)}
    speed = comparison.main_row
    phrases: list[str | None] = [_speed_phrase(speed) if speed else None]
    # A recipe can lose when eager and win when compiled.
    gain = next((row for row in comparison.means if row.metric.is_headline_speed and row.verdict == "better"), None)
    if speed and gain and gain is not speed:
        phrases = [f"{_speed_phrase(row)} in {row.metric.name}" for row in (speed, gain)]
    phrases += [*_survival_phrases(comparison), *slower_phrases(comparison)]
    phrases += [size_phrase(comparison), memory_phrase(comparison), *workload_of(comparison.candidate).phrases(rows)]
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
