"""Times a function that may be too short for the clock."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from benchtrack.instruments.profiling.compilation import tally
from benchtrack.instruments.runtimes.base import Runtime

_SAMPLE_MS = 20
# With room to spare, so that a function near the limit of looping does not change its treatment later.
_SHORT_MS = 0.75 * _SAMPLE_MS
_LONGEST_REWARMED_MS = 250


@dataclass
class Regime:
    """The other variants' turns leave the caches and the thread pool cold, so a short function is called once before
    each sample. If one variant is treated so, all must be: the parent collects `looped` and hands out `rewarm`.
    """

    looped: bool = False
    rewarm: bool = False
    stretch: float = 1.0  # of a sample's length


regime = Regime()


class Loop:
    def __init__(
        self, function: Callable[[], Any], device: Runtime, is_compiled: bool = False, short_ms: float = _SHORT_MS
    ) -> None:
        """A function that takes under `short_ms` asks for the untimed call before each sample."""
        self.function, self._device, self._short_ms = function, device, short_ms
        self.is_compiled = is_compiled  # so that its calls are tallied
        self.calls = self._next_calls = 1  # of the last sample, and of the next
        self._last_ms = math.inf
        self._compiled_calls = 0  # of those that were timed last

    def _time_ms(self, calls: int) -> tuple[float, float]:
        """The time of the calls, and the time that passed meanwhile."""
        function, repeats = self.function, itertools.repeat(None, calls)
        compiled, start = 0, self._device.now()
        if self.is_compiled:
            for _ in repeats:  # each by itself, since one call may run several graphs
                before = tally.graph_runs
                function()
                compiled += tally.graph_runs > before
        else:
            for _ in repeats:
                function()
        elapsed, self._compiled_calls = self._device.now() - start, compiled
        return elapsed, elapsed

    def repeat(self) -> int:
        """The calls of the last sample, untimed. Gives their number."""
        self._time_ms(self.calls)
        return self.calls

    def call_ms(self) -> float:
        if self._next_calls > 1 or (regime.rewarm and self._last_ms < _LONGEST_REWARMED_MS):
            self._time_ms(1)
        sample_ms = _SAMPLE_MS * regime.stretch
        while True:
            self.calls = self._next_calls
            timed_ms, passed_ms = self._time_ms(self.calls)
            fitting = math.ceil(self.calls * sample_ms / max(passed_ms, 1e-6))
            if passed_ms >= sample_ms / 2:
                break
            # In small steps, since a function can be instant at first and slow afterwards.
            self._next_calls = min(fitting, 8 * self.calls if self.calls > 1 else 2)
        if self.is_compiled:
            tally.add_steps(self.calls, self._compiled_calls)
        if passed_ms > 4 * sample_ms:
            self._next_calls = fitting
        self._last_ms = timed_ms / self.calls
        regime.looped |= self._last_ms < self._short_ms
        return self._last_ms
