"""Judges an exported folder against the variant that it is a copy of."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack.analysis.comparison import Comparison
from benchtrack.instruments.outputs.rounding import rounding_tolerance
from benchtrack.results.output_reasons import Unchecked
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.exported import ExpectedAnswers
from benchtrack.spec.metric import DIVERGENCE, OUTPUT_ERROR, QUANTIZED_LAYERS

# The same weights in the same kernels give 0. The mildest recipes give about ten times this.
_MAX_DIVERGENCE_NATS = 1e-4
_SAME_CONFIG = ("threads", "attn_implementation", "head", "text_format")


@dataclass(frozen=True)
class CannotRun:
    """The folder has failed in a case that the variant has run. Without a case, it has failed to load or predict."""

    case: str | None
    reason: str


@dataclass(frozen=True)
class OtherSetting:
    """The loaded folder has another value of a setting than the variant."""

    name: str
    measured: Any
    exported: Any


@dataclass(frozen=True)
class OtherAnswer:
    """The folder's `predict` has given another answer than the variant."""

    expected: Any
    found: Any
    error: float | None  # the relative error, where only their numbers differ


@dataclass(frozen=True)
class OtherOutputs:
    """On the measured inputs, the two are further apart than rounding explains."""

    row: Row


@dataclass(frozen=True)
class NotCompared:
    """The outputs could not be compared, as when their shapes differ."""

    why: Unchecked


@dataclass(frozen=True)
class Slower:
    row: Row


Fault = CannotRun | OtherSetting | OtherAnswer | OtherOutputs | NotCompared | Slower


@dataclass(frozen=True)
class Proof:
    """Says what the proof of a folder has found. It ends at the first step that finds a fault."""

    faults: Sequence[Fault] = ()
    predicted_inputs: int = 0  # how many inputs `predict` was compared on
    parted_replies: int = 0  # this many of them agree only up to a near tie of two tokens
    comparison: Comparison | None = None  # the folder is its candidate; None if the two never took turns

    @property
    def passed(self) -> bool:
        return not self.faults and self.comparison is not None


def tolerance_for(settings: Mapping[str, Any]) -> float:
    """Returns the relative error that rounding explains between a variant and its copy."""
    tolerance = rounding_tolerance(settings["dtype"])
    if settings["device"] != "cpu":  # its float32 convolutions run in TF32
        tolerance = max(tolerance, rounding_tolerance("float16"))
    # Two compilations can round differently, and quantizing the activations turns that into whole steps.
    if settings["compile"] and settings["quant"] != "none":
        tolerance = max(tolerance, rounding_tolerance("bfloat16"))
    return tolerance


def _take_apart(answer: Any, numbers: list[float]) -> Any:
    """Returns the answer without its floats, which it adds to `numbers`."""
    if isinstance(answer, float):
        numbers.append(answer)
        return None
    if isinstance(answer, Mapping):
        return [(key, _take_apart(answer[key], numbers)) for key in sorted(answer)]
    if isinstance(answer, list):
        if all(isinstance(item, Mapping) for item in answer):  # rounding can swap two labels that score alike
            answer = sorted(answer, key=lambda item: repr(_take_apart(item, [])))
        return [_take_apart(item, numbers) for item in answer]
    return answer.strip() if isinstance(answer, str) else answer


def answer_error(expected: Any, found: Any) -> float | None:
    """Returns the relative error of an answer's numbers, or None if anything else in it differs."""
    old: list[float] = []
    new: list[float] = []
    if _take_apart(expected, old) != _take_apart(found, new) or len(old) != len(new):
        return None
    if old == new:
        return 0.0
    size = math.hypot(*old)
    error = math.dist(old, new) / size if size else math.inf
    return error if math.isfinite(error) else None


def judge_answers(expected: ExpectedAnswers, found: Sequence[Any], tolerance: float) -> Proof:
    faults = []
    parted = 0
    for position, (wanted, given) in enumerate(zip(expected.answers, found, strict=True)):
        error = answer_error(wanted, given)
        if error is not None and error <= tolerance:
            continue
        start = expected.certain_starts[position] if expected.certain_starts else None
        if start is not None and isinstance(given, str) and given.strip().startswith(start.strip()):
            parted += 1
        else:
            faults.append(OtherAnswer(wanted, given, error))
    return Proof(faults, len(found), parted)


def _setting_faults(measured: RunResult, exported: RunResult) -> Iterator[OtherSetting]:
    for name in _SAME_CONFIG:
        if measured.config.get(name) != exported.config.get(name):
            yield OtherSetting(name, measured.config.get(name), exported.config.get(name))
    for name, loaded in exported.config.loaded_settings().items():
        yield OtherSetting(name, measured.settings[name], loaded)
    before, after = (round(run.metrics.get(QUANTIZED_LAYERS.name, 0)) for run in (measured, exported))
    if before != after:
        yield OtherSetting(QUANTIZED_LAYERS.name, before, after)


def work_faults(comparison: Comparison) -> list[Fault]:
    """Returns how the folder's work differs from the variant's. One round shows all of that."""
    measured = comparison.baseline
    exported = comparison.candidate
    cases = {case.name: case for case in exported.cases}
    for name in (case.name for case in measured.cases if case.ok):
        if name not in cases:
            return [CannotRun(name, "it has no such case")]
        if not cases[name].ok:
            return [CannotRun(name, str(cases[name].reason))]
    faults: list[Fault] = list(_setting_faults(measured, exported))
    outputs = comparison.outputs
    faults += map(OtherOutputs, comparison.non_finite)
    for row in comparison.rows:
        is_too_far = row.metric.name == OUTPUT_ERROR.name and row.case in outputs.differ
        diverges = row.metric.name == DIVERGENCE.name and (row.candidate or 0) > _MAX_DIVERGENCE_NATS
        if is_too_far or diverges:
            faults.append(OtherOutputs(row))
    reasons = [outputs.mismatch, *outputs.unchecked.values()]
    return faults + [NotCompared(why) for why in reasons if isinstance(why, Unchecked)]


def _speed_rows(comparison: Comparison) -> list[Row]:
    """Returns the main speed, first as a whole and then in each case."""
    if (main := comparison.main_row) is None:
        return []
    return [main, *(row for row in comparison.rows if row.metric == main.metric and row.case)]


def speed_faults(comparison: Comparison) -> list[Slower]:
    rows = [row for row in _speed_rows(comparison) if row.verdict == "worse"]
    worst = rows[0] if rows else comparison.slower_on_average
    return [Slower(worst)] if worst else []


def is_speed_answered(comparison: Comparison) -> bool:
    """Returns False while a speed is unclear and looks slower than the margin, since more rounds may find it worse."""
    slowest = 1 / (1 + comparison.criteria.margin)
    is_open = any(row.verdict == "unclear" and (row.ratio or 1) < slowest for row in _speed_rows(comparison))
    return bool(speed_faults(comparison)) or not is_open
