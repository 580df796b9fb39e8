"""This module reads what a target's `evaluate` returned: for each metric one number, or a score for each example."""

import contextlib
import itertools
import math
from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from typing import Any, NamedTuple

from benchtrack.results.result import EVALUATE_SCORER, ScoredExample, Scores
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.example import MAX_EXAMPLES, Example
from benchtrack.spec.metric import ACCURACY, Metric
from benchtrack.workloads.custom.metrics import evaluated_metric
from benchtrack.workloads.scoring.scored import scored

_TEXT_KEYS = ("input", "label", "answer")
_KEYS = ("score", "weight", *_TEXT_KEYS)


class Evaluated(NamedTuple):
    metric: Metric
    value: float
    scores: Scores | None = None  # `value` is their mean


def read_evaluation(returned: object) -> list[Evaluated]:
    """Returns the metrics of the dict that `evaluate` returned. Raises BadInput for anything else."""
    if not isinstance(returned, Mapping):
        raise BadInput(f'evaluate returned a {type(returned).__name__}; return a dict, such as {{"accuracy": 0.93}}')
    return [_read_metric(name, value) for name, value in returned.items()]


def _as_number(value: Any) -> float | None:
    with contextlib.suppress(TypeError, ValueError, RuntimeError, OverflowError):
        return float(value)
    return None


def _as_python(value: Any) -> Any:
    """Returns an array, a tensor or a series as a list, and one of their elements as a number or a boolean."""
    return value.tolist() if hasattr(value, "tolist") else value


def _has_direction(value: object) -> bool:
    if not isinstance(value, tuple | list) or len(value) != 2:
        return False
    # A tuple of two numbers is more likely a mean and its deviation than two examples, and is refused.
    return isinstance(value, tuple) or isinstance(value[1], str | None)


def _read_metric(name: str, given: Any) -> Evaluated:
    value, better = given if _has_direction(given) else (given, None)
    metric = evaluated_metric(name, better)
    if (number := _as_number(value)) is not None:
        return Evaluated(metric, number)

    entries = _entries(name, value)
    examples = [_read_example(name, key, entry, index, len(entries)) for index, (key, entry) in enumerate(entries)]
    scores = Scores(EVALUATE_SCORER, examples)
    if not math.isfinite(scores.mean):  # a mean of the other examples would hide these
        return Evaluated(metric, math.nan)
    is_pass_or_fail = all(isinstance(_as_python(entry.get("score")), bool) for _, entry in entries)
    is_accuracy = name == ACCURACY.name and all(0 <= example.score <= 1 for example in examples)
    return Evaluated(replace(metric, unit="share") if is_pass_or_fail or is_accuracy else metric, scores.mean, scores)


def _entries(name: str, value: Any) -> list[tuple[str | None, Mapping[str, Any]]]:
    """Returns each example's name, if it has one, and its record."""
    value = _as_python(value)
    # A set has dropped the equal scores.
    if not isinstance(value, Iterable) or isinstance(value, str | bytes | Set):
        raise BadInput(f"evaluate: {name} should be one number or a score for each example, and is {value!r:.60}")
    pairs: Iterable[tuple[str | None, Any]]
    if isinstance(value, Mapping):
        pairs = ((str(_as_python(key)), entry) for key, entry in value.items())
    else:
        pairs = ((None, entry) for entry in value)
    taken = list(itertools.islice(pairs, MAX_EXAMPLES + 1))
    if not taken:
        raise BadInput(f"evaluate: {name} has no scores")
    if len(taken) > MAX_EXAMPLES:
        raise BadInput(f"evaluate: {name} has more scores than the limit of {MAX_EXAMPLES:,}; return their mean")
    return [(key, entry if isinstance(entry, Mapping) else {"score": entry}) for key, entry in taken]


def _read_example(name: str, key: str | None, record: Mapping[str, Any], index: int, count: int) -> ScoredExample:
    place = f"index {index}" if key is None else key
    where = f"evaluate: {name}[{index if key is None else key!r:.60}]"
    for field in record:
        if field not in _KEYS:
            raise BadInput(f"{where} has an {unknown('key', str(field), _KEYS)}")
    score = _as_number(record.get("score"))
    if score is None:
        raise BadInput(f"{where} should have one number or boolean as its score, and has {record.get('score')!r:.60}")
    weight = _as_number(record.get("weight", 1))
    if weight is None or not 0 < weight < math.inf:
        raise BadInput(f"{where} should have a weight above 0, and has {record['weight']!r:.60}")

    shown, label, answer = (str(_as_python(record.get(field, ""))) for field in _TEXT_KEYS)
    # Positions pair only in lists of one length, since an example that one side left out shifts the rest.
    identity = key or shown or [index, count]
    return scored(Example(place, identity, label), score, shown, label, answer, weight)
