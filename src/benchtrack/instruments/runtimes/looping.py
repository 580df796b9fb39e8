"""A loop times a function that may be too short for the clock, by calling it several times in one sample."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.compilation import tally

_SAMPLE_MS = 20  # the length that a loop aims at
_MAX_LOOP_GROWTH = 8  # a function can be instant at first and slow afterwards, so a loop grows in small steps


@dataclass
class LoopPolicy:
    """All loops of a worker share this."""

    stretch: float = 1.0  # multiplies the length of a sample; the parent keeps it alike in all variants
    has_looped: bool = False  # a sample of this case had several calls
    # For each loop of this sample, whether it made an untimed call first.
    started_warm: list[bool] = field(default_factory=list)

    def reset(self) -> None:
        """Forgets the last case."""
        self.stretch = 1.0
        self.has_looped = False

    @property
    def warms_itself(self) -> bool:
        """Tells whether all the work of the last sample came after an untimed call of its own."""
        return bool(self.started_warm) and all(self.started_warm)


loop_policy = LoopPolicy()


class TimedCalls(NamedTuple):
    timed_ms: float  # the time of the calls themselves
    passed_ms: float  # this includes any untimed work between the calls
    compiled_calls: int = 0  # the calls that ran a compiled graph


class TimingLoop:
    def __init__(self, function: Callable[[], Any], device: Runtime, is_compiled: bool = False) -> None:
        self.function = function
        self.device = device
        self.is_compiled = is_compiled  # if so, its calls count towards `compiled_share`
        self.calls = 1  # the number of calls in the last sample
        self._next_calls = 1

    def time_calls(self, calls: int) -> TimedCalls:
        function = self.function
        repeats = itertools.repeat(None, calls)
        compiled_calls = 0
        start = self.device.now()
        if self.is_compiled:
            for _ in repeats:  # each call is checked by itself, since one may run several graphs
                before = tally.graph_runs
                function()
                compiled_calls += tally.graph_runs > before
        else:
            for _ in repeats:
                function()
        elapsed_ms = self.device.now() - start
        return TimedCalls(elapsed_ms, elapsed_ms, compiled_calls)

    def repeat(self) -> int:
        """Makes as many calls as the last sample had, and returns their number."""
        self.time_calls(self.calls)
        return self.calls

    def call_ms(self) -> float:
        """Takes one sample, and returns the mean time of its calls."""
        is_looped = self._next_calls > 1
        if is_looped:
            self.time_calls(1)  # warms the caches, at less cost than a whole untimed sample
        loop_policy.started_warm.append(is_looped)
        sample_ms = _SAMPLE_MS * loop_policy.stretch
        while True:
            self.calls = self._next_calls
            sample = self.time_calls(self.calls)
            calls_that_fit = math.ceil(self.calls * sample_ms / max(sample.passed_ms, 1e-6))
            if sample.passed_ms >= sample_ms / 2:
                break
            self._next_calls = min(calls_that_fit, _MAX_LOOP_GROWTH * self.calls if self.calls > 1 else 2)
        loop_policy.has_looped |= self.calls > 1
        if self.is_compiled:
            tally.add_steps(self.calls, sample.compiled_calls)
        if sample.passed_ms > 4 * sample_ms:
            self._next_calls = calls_that_fit
        return sample.timed_ms / self.calls
