"""This module measures overhead: the share of a step's time in which no kernel computes.

That is the time of Python, of torch's dispatcher and of launches. A CPU and a GPU each have their own method.
"""

import time
from collections.abc import Callable

from benchtrack.instruments.profiling.phases import BeginPhase, PhasedWork
from benchtrack.instruments.profiling import cpu_overhead, gpu_overhead
from benchtrack.instruments.runtimes.base import Runtime

_ENOUGH_MS = 10  # a shorter step is repeated to fill this time, since one call would mostly show the profiler's start
_MAX_CALLS = 50  # the profiler needs time for each operator, so the shortest steps stop here


def overhead_by_phase(work: PhasedWork, device: Runtime) -> dict[str, float]:
    """Returns the overhead's share of each phase of warmed-up work, which runs once on a CPU and twice on a GPU.

    A phase whose share cannot be told is left out. Nothing is raised, since the samples stand without this figure.
    """
    methods = {"cpu": cpu_overhead.shares, "cuda": gpu_overhead.shares}
    if device.kind not in methods:
        return {}
    try:
        shares = methods[device.kind](work, device)
    except Exception:  # for example, the user's code has a profiler of its own open
        return {}
    return {phase: min(max(share, 0.0), 1.0) for phase, share in shares.items()}


def overhead_share(step: Callable[[], object], device: Runtime) -> float | None:
    """Returns the overhead's share of a warmed-up step, or None if it cannot be told."""
    calls = 0

    def repeat(begin: BeginPhase) -> None:
        nonlocal calls
        begin("")
        if calls:  # a GPU's second pass has to repeat its first
            for _ in range(calls):
                step()
            return
        start_ms = time.perf_counter() * 1000
        while calls < _MAX_CALLS and time.perf_counter() * 1000 - start_ms < _ENOUGH_MS:
            step()
            calls += 1

    return overhead_by_phase(repeat, device).get("")
