"""Times a function that may be too short for the clock."""

import itertools
import math
from collections.abc import Callable

from benchtrack.measure.devices import Device

_SAMPLE_MS = 20


class Loop:
    def __init__(self, function: Callable[[], object], device: Device) -> None:
        self.function, self._device = function, device
        self.calls = 1

    def call_ms(self) -> float:
        function = self.function
        if self.calls > 1:
            function()  # the other variants' turns have left the caches and the thread pool cold
        while True:
            calls = itertools.repeat(None, self.calls)
            start = self._device.now()
            for _ in calls:
                function()
            elapsed = self._device.now() - start
            if elapsed >= _SAMPLE_MS / 2:
                return elapsed / self.calls
            self.calls = math.ceil(self.calls * min(_SAMPLE_MS / max(elapsed, 1e-6), 100))
