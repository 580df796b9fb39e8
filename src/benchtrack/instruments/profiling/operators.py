"""This module sums a trace's self time by operator and by part of the model. Every microsecond counts once."""

import math
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from benchtrack.instruments.profiling.trace import DEVICE_TYPES, OTHER, Span, Trace
from benchtrack.results.result import Operator, Profile
from benchtrack.spec.values import MIB

_MAX_OPERATORS = 500  # a profile keeps at most this many
_GPU_CATEGORIES = ("kernel", "gpu_memcpy", "gpu_memset")


class _SelfTime(NamedTuple):
    operator: str
    span: Span | None  # None for a kernel that no operator has launched
    iteration: int
    microseconds: float


def _stable_name(name: str) -> str:
    """Removes the hash or number that makes one operator look like two in two runs."""
    name = re.sub(r"^(Torch-Compiled Region):.*", r"\1", name)
    return re.sub(r"^## Call CompiledFxGraph .*", "compiled graph", name)


def _host_times(operators: list[Span]) -> Iterator[_SelfTime]:
    own = {span: span.event["dur"] for span in operators}
    for span in operators:
        if outer := next((above for above in span.ancestors() if above in own), None):
            own[outer] -= span.event["dur"]
    for span, microseconds in own.items():
        yield _SelfTime(_stable_name(span.name), span, span.iteration or 0, max(microseconds, 0))


def _gpu_times(trace: Trace, operators: list[Span]) -> Iterator[_SelfTime]:
    """Yields each kernel's time, under the name of the operator that launched it."""
    launchers = {span.event.get("args", {}).get("External id"): span for span in operators}
    launchers.pop(None, None)
    for event in trace.events:
        if event.get("cat") in _GPU_CATEGORIES:
            if span := launchers.get(event.get("args", {}).get("External id")):
                yield _SelfTime(_stable_name(span.name), span, span.iteration or 0, event["dur"])
            elif (iteration := trace.iteration_at(event["ts"])) is not None:
                yield _SelfTime(event["name"], None, iteration, event["dur"])


def _callers(span: Span) -> set[str]:
    """Returns the operators around a span as a set, so that an operator within itself does not count twice."""
    return {_stable_name(above.name) for above in span.ancestors() if above.is_operator}


def allocated_mib(trace: Trace, device_kind: str) -> dict[str, float]:
    """Returns what each operator and its callees allocate in one iteration, whether or not they free it."""
    allocated: dict[str, float] = defaultdict(float)
    for span in trace.spans:
        if span.name != "[memory]" or span.iteration is None:
            continue
        facts = span.event["args"]
        if facts and facts["Device Type"] == DEVICE_TYPES[device_kind] and facts["Bytes"] > 0:
            for caller in _callers(span):
                allocated[caller] += facts["Bytes"] / MIB / len(trace.iterations)
    return allocated


def summarize_trace(trace: Trace, metric: str | None) -> Profile:
    """Returns the profile of a trace, in the GPU's time if the trace has any, and otherwise in the CPU's."""
    count = len(trace.iterations)
    spans = [span for span in trace.spans if span.is_operator and span.iteration is not None]
    on_gpu = list(_gpu_times(trace, spans))
    by_name: dict[str, list[float]] = defaultdict(lambda: [0.0] * count)
    by_part: dict[str, float] = defaultdict(float)
    totals: dict[str, float] = defaultdict(float)
    for name, span, iteration, microseconds in on_gpu or _host_times(spans):
        by_name[name][iteration] += microseconds / 1000
        part = span.part if span else None
        by_part[part or OTHER] += microseconds / 1000 / count
        for caller in {name, *(_callers(span) if span else ())}:
            totals[caller] += microseconds / 1000 / count
    # An operator that hands over to another overload of itself is one call.
    calls = Counter(_stable_name(span.name) for span in spans if not span.parent or span.parent.name != span.name)
    kernel_calls = Counter(time.operator for time in on_gpu)
    operators = []
    for name, times in by_name.items():
        error = statistics.stdev(times) / math.sqrt(count) if count > 1 else 0.0
        own_calls = (calls[name] or kernel_calls[name]) / count
        operators.append(Operator(name, statistics.fmean(times), own_calls, error, totals[name]))
    return Profile(
        device="cuda" if on_gpu else "cpu",
        iterations=count,
        wall_ms=statistics.fmean(mark["dur"] for mark in trace.iterations) / 1000,
        metric=metric,
        operators=sorted(operators, key=lambda operator: -operator.self_ms)[:_MAX_OPERATORS],
        modules={} if set(by_part) <= {OTHER} else dict(sorted(by_part.items(), key=lambda item: -item[1])),
    )
