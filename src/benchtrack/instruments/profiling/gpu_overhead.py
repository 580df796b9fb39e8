"""This module finds a GPU's overhead, as the time in which it waits for the host.

One pass is timed as it is. In a second, the GPU sleeps whenever it is about to catch up with the host, so the kernels
between two sleeps are all queued and run without a gap. The profiler could tell the same, but every launch after it
stays slower, which would change the times of the next cases.
"""

import contextlib
import itertools
import sys
from collections import defaultdict
from typing import Any, NamedTuple

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from benchtrack.instruments.profiling.phases import PhasedWork
from benchtrack.instruments.runtimes.base import Runtime

# The host's head start. If it takes longer from one operator to the next, the rest counts as the GPU's time.
_SLEEP_MS = 2


class _Sleep(NamedTuple):
    start: Any  # the marks in the GPU's time
    end: Any
    phase: str | None  # of the kernels that follow it


class _HeadStart(TorchDispatchMode):
    """Keeps a sleep queued on the GPU ahead of each operator."""

    supports_higher_order_operators = True

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True  # compiled code stays compiled

    def __init__(self, device: Runtime) -> None:
        super().__init__()
        self._device = device
        self.sleeps: list[_Sleep] = []

    def begin(self, phase: str | None) -> None:
        start = self._device.mark()
        self._device.sleep(_SLEEP_MS)
        self.sleeps.append(_Sleep(start, self._device.mark(), phase))

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if self.sleeps and self.sleeps[-1].phase is not None and self.sleeps[-1].start.query():
            self.begin(self.sleeps[-1].phase)
        return operator(*args, **(kwargs or {}))


def _wall_ms(work: PhasedWork, device: Runtime) -> dict[str | None, float]:
    marks: list[tuple[str | None, Any]] = []
    device.synchronize()
    work(lambda phase: marks.append((phase, device.mark())))
    marks.append((None, device.mark()))
    wall_ms: dict[str | None, float] = defaultdict(float)
    for (phase, start), (_, end) in itertools.pairwise(marks):
        wall_ms[phase] += device.between_ms(start, end)
    return wall_ms


def _busy_ms(work: PhasedWork, device: Runtime) -> dict[str | None, float]:
    # If the mode made torch compile again, this raises, and the compiled code of the next cases is as it was.
    has_dynamo = "torch._dynamo" in sys.modules
    unchanged = torch.compiler.set_stance("fail_on_recompile") if has_dynamo else contextlib.nullcontext()
    with unchanged, _HeadStart(device) as head_start:
        work(head_start.begin)
        head_start.begin(None)
    busy_ms: dict[str | None, float] = defaultdict(float)
    for sleep, next_sleep in itertools.pairwise(head_start.sleeps):
        busy_ms[sleep.phase] += device.between_ms(sleep.end, next_sleep.start)
    return busy_ms


def shares(work: PhasedWork, device: Runtime) -> dict[str, float]:
    """Runs `work` twice, and returns the share of each phase in which the GPU is idle."""
    if len(device.reserved_by_gpu_mib()) > 1:
        return {}  # one GPU's wait for another would count as its work
    wall_ms = _wall_ms(work, device)
    busy_ms = _busy_ms(work, device)
    return {phase: 1 - busy_ms[phase] / ms for phase, ms in wall_ms.items() if phase is not None and ms > 0}
