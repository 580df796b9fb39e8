"""This module measures overhead: the share of a step's time in which no kernel computes.

That is the time of Python, of torch's dispatcher and of launches. A CPU and a GPU each have their own method.
"""

import statistics
import time
from collections.abc import Callable

from benchtrack.instruments.profiling import cpu_overhead, gpu_overhead
from benchtrack.instruments.profiling.phases import BeginPhase, PhasedWork
from benchtrack.instruments.runtimes.base import Runtime

# A short step is repeated, since one interruption would decide the share of a single call.
_ENOUGH_S = 0.15
_MAX_CALLS = 9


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
    seconds: dict[str, float] = {}  # of each call, which is a phase of its own

    def repeat(begin: BeginPhase) -> None:
        if seconds:  # a GPU's second pass has to repeat its first
            for call in seconds:
                begin(call)
                step()
            return
        while len(seconds) < _MAX_CALLS and sum(seconds.values()) < _ENOUGH_S:
            call = f"call {len(seconds)}"
            begin(call)
            start = time.perf_counter()
            step()
            seconds[call] = time.perf_counter() - start

    shares = overhead_by_phase(repeat, device)
    if not shares:
        return None
    # An interruption within an operator would pass for its kernel's time, and the quickest call had the fewest.
    # A GPU's calls only queue their kernels, so the host's clock says little about them.
    return shares[min(shares, key=seconds.__getitem__)] if device.kind == "cpu" else statistics.median(shares.values())
