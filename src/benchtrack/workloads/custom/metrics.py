"""This module declares the metrics of `custom`, and makes those that a target's `evaluate` names."""

import re

from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import (
    COMPILE_TIMES,
    COMPILED_SHARE,
    GPU_STATE,
    NON_FINITE,
    OUTPUT_COSINE,
    OUTPUT_ERROR,
    PEAK_MEMORY,
    Metric,
    energy_metric,
    interval_names,
)

LATENCY = Metric("latency_ms", "speed", headline=True, unit="ms")
MEASURED = (
    LATENCY,
    Metric("items_per_s", "speed", "higher", headline=True, unit="1/s"),
    PEAK_MEMORY,
    NON_FINITE,
    Metric("calls_per_sample", "state", None),
    Metric("build_s", "setup", unit="s"),
    *COMPILE_TIMES,
    energy_metric("call"),
)

# These are sampled once a round, only so that `doubts.py` can notice skipped work.
FIRST_CALL = "first_call_ms"  # without imports and torch.compile
MAY_HAVE_COMPILED = "first_call_may_compile"  # 1 if a compiler may account for the rest
USES_TORCH = "first_call_has_torch"  # 1 if torch is imported, whose operators start slowly
LAZY_RESULTS = "lazy_results"
HELD_CODE = "code_in_result"  # how many functions it has, with the iterators of its unknown objects
# Only the first round has these.
READING = "reading_result_ms"
SAME_OBJECT = "returns_same_object"  # 1 if two calls return one object
SAME_ARRAY = "returns_same_array"  # the same for an array, which may be a buffer that each call fills anew
STORED_COPY = "returns_stored_copy"  # 1 if its result is copied from an object that it holds
SERIES = (
    FIRST_CALL,
    MAY_HAVE_COMPILED,
    USES_TORCH,
    LAZY_RESULTS,
    HELD_CODE,
    READING,
    SAME_OBJECT,
    SAME_ARRAY,
    STORED_COPY,
)

_BUILT_IN = (*MEASURED, COMPILED_SHARE, *GPU_STATE, OUTPUT_ERROR, OUTPUT_COSINE)
_SPEEDUPS = (name for metric in MEASURED for name in interval_names(metric.speedup_name))
_RESERVED_NAMES = {*(metric.name for metric in _BUILT_IN), *_SPEEDUPS, *SERIES}
_SUGGESTS_LOWER_IS_BETTER = re.compile(
    r"loss|error|perplex|distance|diverg|(^|[_.-])(errs?|dist|diff(erence)?|r?mse|mae|mape|[wc]er|ppl|kl|nll|fid)\d*($|[_.-])",
    re.I,
)


def evaluated_metric(name: object, better: object) -> Metric:
    """Returns the metric for one key of what `evaluate` returned.

    Higher is better unless the user says otherwise. A name that suggests the opposite is not judged on a guess.
    """
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z]([\w.-]{0,58}\w)?", name, re.ASCII):
        raise BadInput(
            f"evaluate: {name!r} cannot name a metric; use up to 60 letters, digits and _, as in recall_at_5"
        )
    if name in _RESERVED_NAMES:
        raise BadInput(f"evaluate: {name} is one of benchtrack's own metrics; choose another name")
    if better not in (None, "lower", "higher"):
        raise BadInput(f'evaluate: {name} should be a number or a list of scores, (that, "lower") or (that, "higher")')
    if better is None and _SUGGESTS_LOWER_IS_BETTER.search(name):
        return Metric(name, "quality", None, headline=True, exact=True, unit="")
    return Metric(name, "quality", "lower" if better == "lower" else "higher", headline=True, exact=True, unit="")
