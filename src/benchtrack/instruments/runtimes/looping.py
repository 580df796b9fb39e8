"""A loop times a function that may be too short for the clock, by calling it several times in one sample."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.compilation import tally

_SAMPLE_MS = 20  # the length that a loop aims at
# This is well above the 10 ms under which a function is looped, so that one near that limit keeps its treatment.
_SHORT_MS = 0.75 * _SAMPLE_MS
_LONGEST_REWARMED_MS = 250  # cold caches hardly slow a longer call
_MAX_LOOP_GROWTH = 8  # a function can be instant at first and slow afterwards, so a loop grows in small steps


@dataclass
class LoopPolicy:
    """All loops of a worker share this, and the parent keeps it alike in all variants.

    The other variants' turns leave the caches and the thread pool cold, so a short function is called once before each
    sample. If one variant is treated so, all must be: the parent collects `looped` and hands out `rewarm`.
    """

    looped: bool = False  # a function of this case is short
    rewarm: bool = False  # make an untimed call before each sample
    stretch: float = 1.0  # multiplies the length of a sample


loop_policy = LoopPolicy()


class TimedCalls(NamedTuple):
    timed_ms: float  # of the calls themselves
    passed_ms: float  # with any untimed work between them
    compiled_calls: int = 0  # that ran a compiled graph


class TimingLoop:
    def __init__(
        self, function: Callable[[], Any], device: Runtime, is_compiled: bool = False, short_ms: float = _SHORT_MS
    ) -> None:
        """A function that takes under `short_ms` asks for the untimed call before each sample."""
        self.function = function
        self.device = device
        self.is_compiled = is_compiled  # if so, its calls count towards `compiled_share`
        self.calls = 1  # in the last sample
        self._next_calls = 1
        self._short_ms = short_ms
        self._last_call_ms = math.inf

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
        if self._next_calls > 1 or (loop_policy.rewarm and self._last_call_ms < _LONGEST_REWARMED_MS):
            self.time_calls(1)
        sample_ms = _SAMPLE_MS * loop_policy.stretch
        while True:
            self.calls = self._next_calls
            sample = self.time_calls(self.calls)
            calls_that_fit = math.ceil(self.calls * sample_ms / max(sample.passed_ms, 1e-6))
            if sample.passed_ms >= sample_ms / 2:
                break
            self._next_calls = min(calls_that_fit, _MAX_LOOP_GROWTH * self.calls if self.calls > 1 else 2)
        if self.is_compiled:
            tally.add_steps(self.calls, sample.compiled_calls)
        if sample.passed_ms > 4 * sample_ms:
            self._next_calls = calls_that_fit
        self._last_call_ms = sample.timed_ms / self.calls
        if self._last_call_ms < self._short_ms:
            loop_policy.looped = True
        return self._last_call_ms
