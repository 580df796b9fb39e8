"""The time in which a collective of torch.distributed is under way."""

from collections.abc import Callable, Iterable

import torch


def covered(spans: Iterable[tuple[float, float]]) -> float:
    """The length of their union."""
    total, reached = 0.0, -float("inf")
    for start, end in sorted(spans):
        total += max(end - max(start, reached), 0)
        reached = max(reached, end)
    return total


def collectives_ms(work: Callable[[], object], device_kind: str) -> float | None:
    """During `work`. None where the profiler saw no collective."""
    with torch.autograd.profiler.profile(use_device="cuda" if device_kind == "cuda" else None, use_kineto=True) as seen:
        work()
    # On a card the host only queues a collective, so the time is that of NCCL's kernels.
    prefixes = ("ncclDevKernel", "ncclKernel") if device_kind == "cuda" else ("gloo:",)
    events = [event for event in seen.kineto_results.events() if event.name().startswith(prefixes)]
    return covered((event.start_ns(), event.end_ns()) for event in events) / 1e6 if events else None
