"""Times a function that may be too short for the clock."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass

from benchtrack.instruments.runtime import Runtime

_SAMPLE_MS = 20
_LONGEST_REWARMED_MS = 250


@dataclass
class Regime:
    """The other variants' turns leave the caches and the thread pool cold, so a short function is called once before
    each sample. If one variant is treated so, all must be: the parent collects `looped` and hands out `rewarm`.
    """

    looped: bool = False
    rewarm: bool = False


regime = Regime()


class Loop:
    def __init__(self, function: Callable[[], object], device: Runtime) -> None:
        self.function, self._device = function, device
        self.calls, self._last_ms = 1, math.inf

    def call_ms(self) -> float:
        if self.calls > 1 or (regime.rewarm and self._last_ms < _LONGEST_REWARMED_MS):
            self.function()
        while True:
            function, calls = self.function, itertools.repeat(None, self.calls)
            start = self._device.now()
            for _ in calls:
                function()
            elapsed = self._device.now() - start
            if elapsed >= _SAMPLE_MS / 2:
                self._last_ms = elapsed / self.calls
                # With room to spare, so that a function near the limit does not change its treatment later.
                regime.looped |= self._last_ms < 0.75 * _SAMPLE_MS
                return self._last_ms
            self.calls = math.ceil(self.calls * min(_SAMPLE_MS / max(elapsed, 1e-6), 100))
