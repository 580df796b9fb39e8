"""This module finds a CPU's overhead with torch's profiler, as the time that is not spent in operators' kernels.

Both parts of a share come from one pass, so a machine that is slower in that moment does not change it.
"""

import bisect
import contextlib
import re
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch._C._profiler import _RecordFunctionFast  # the public record_function costs as much as ten operators

from benchtrack.instruments.profiling.phases import PhasedWork
from benchtrack.instruments.runtimes.base import Runtime

_PHASE_MARK = "benchtrack phase"
_FUSED_KERNEL = "inductor::fused_kernel"
# Operators are named library::name. Other events are autograd's nodes, compiled regions and ranges of Python.
_OPERATOR = re.compile(r"\w+::\w+")
_EMPTY_CALLS = 40  # this many calls of an operator with nothing to compute show what a call costs


@dataclass
class _Event:
    name: str
    start_ns: int
    end_ns: int
    thread: int
    is_outermost: bool = True
    children: int = 0  # the events directly within it
    children_ns: int = 0

    @property
    def self_ns(self) -> int:
        return self.end_ns - self.start_ns - self.children_ns


@dataclass
class _PhaseTimes:
    profiled_ns: float = 0
    recording_ns: float = 0  # the estimate of the profiler's own part of that
    kernel_ns: float = 0
    calling_ns: float = 0  # what the outermost operators would take with nothing to compute
    operators: int = 0

    @property
    def wall_ns(self) -> float:
        """Returns the time without the profiler's own."""
        # An estimate from a slow moment can take away all the overhead of many small operators, but calls are not free.
        least_ns = min(self.kernel_ns + self.calling_ns, self.profiled_ns)
        return max(self.profiled_ns - self.recording_ns, least_ns)


def _marked(kernel: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        with _RecordFunctionFast(_FUSED_KERNEL):
            return kernel(*arguments)

    return call


@contextlib.contextmanager
def _fused_kernels_marked() -> Iterator[None]:
    """Shows the profiler inductor's C++ kernels, which its generated Python calls without the dispatcher."""
    code_cache = sys.modules.get("torch._inductor.codecache")
    modules = code_cache.PyCodeCache.modules if code_cache else []
    kernels = [
        (module, name, value)
        for module in modules
        for name, value in vars(module).items()
        if name.startswith("cpp_") and callable(value)
    ]
    for module, name, kernel in kernels:
        setattr(module, name, _marked(kernel))
    try:
        yield
    finally:
        for module, name, kernel in kernels:
            setattr(module, name, kernel)


def _empty_call_ns() -> float:
    """Returns the time of one call of an operator that has next to nothing to compute."""
    one = torch.ones(1, device="cpu")
    times_ns = []
    for _ in range(_EMPTY_CALLS):
        start_ns = time.perf_counter_ns()
        one.neg()
        times_ns.append(time.perf_counter_ns() - start_ns)
    return statistics.median(times_ns)


def _nested_events(profiler: Any) -> list[_Event]:
    """Returns the profiler's events in the order of their starts, each with the sum of those directly within it."""
    events = [
        _Event(event.name(), event.start_ns(), event.end_ns(), event.start_thread_id())
        for event in profiler.kineto_results.events()
    ]
    events.sort(key=lambda event: (event.start_ns, -event.end_ns))
    open_by_thread: dict[int, list[_Event]] = defaultdict(list)
    for event in events:
        around = open_by_thread[event.thread]
        while around and around[-1].end_ns <= event.start_ns:
            around.pop()
        if around:
            event.is_outermost = False
            around[-1].children += 1
            around[-1].children_ns += event.end_ns - event.start_ns
        around.append(event)
    return events


def _times_by_phase(
    events: Sequence[_Event], phases: Sequence[str | None], call_ns: float, recording_ns: float
) -> dict[str | None, _PhaseTimes]:
    """Sums the events of each phase. `phases` has the name of the phase that each mark begins.

    `call_ns` is the time of an empty call under the profiler, of which `recording_ns` are the profiler's.
    """
    starts_ns = [event.start_ns for event in events if event.name == _PHASE_MARK]
    times: dict[str | None, _PhaseTimes] = defaultdict(_PhaseTimes)
    for phase, start_ns, end_ns in zip(phases[:-1], starts_ns[:-1], starts_ns[1:], strict=True):
        times[phase].profiled_ns += end_ns - start_ns
    for event in events:
        if event.start_ns < starts_ns[0]:
            continue
        of_phase = times[phases[bisect.bisect_right(starts_ns, event.start_ns) - 1]]
        of_phase.recording_ns += recording_ns
        if _OPERATOR.fullmatch(event.name):
            of_phase.operators += 1
            of_phase.kernel_ns += max(event.self_ns - call_ns * (1 + event.children), 0)
            if event.is_outermost:
                of_phase.calling_ns += call_ns - recording_ns
    return times


def shares(work: PhasedWork, device: Runtime) -> dict[str, float]:
    """Runs `work` once, and returns the overhead's share of each phase in which an operator ran."""
    phases: list[str | None] = []

    def begin(phase: str | None) -> None:
        phases.append(phase)
        with _RecordFunctionFast(_PHASE_MARK):
            pass

    plain_call_ns = _empty_call_ns()
    with _fused_kernels_marked(), torch.autograd.profiler.profile(use_kineto=True) as profiler:
        call_ns = _empty_call_ns()
        work(begin)
        begin(None)
    times = _times_by_phase(_nested_events(profiler), phases, call_ns, max(call_ns - plain_call_ns, 0))
    return {
        phase: 1 - of_phase.kernel_ns / of_phase.wall_ns
        for phase, of_phase in times.items()
        if phase is not None and of_phase.operators and of_phase.wall_ns > 0
    }
