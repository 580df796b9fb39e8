"""These functions let the profiler measure the collectives of torch.distributed."""

import contextlib
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from unittest import mock

import torch

_PAUSE_S = 0.02  # gloo's threads need this time to drop a collective's tensors


def union_length(spans: Iterable[tuple[float, float]]) -> float:
    """Returns the length of the union of these (start, end) spans."""
    total = 0.0
    reached = -float("inf")
    for start, end in sorted(spans):
        total += max(end - max(start, reached), 0)
        reached = max(reached, end)
    return total


def collectives_ms(work: Callable[[], object], device_kind: str) -> float | None:
    """Runs `work`, and returns the time in which a collective was running, or None if the profiler saw none."""
    with torch.autograd.profiler.profile(
        use_device="cuda" if device_kind == "cuda" else None, use_kineto=True
    ) as profiler:
        work()
    # On a GPU the host only queues a collective, so the time is that of NCCL's kernels.
    prefixes = ("ncclDevKernel", "ncclKernel") if device_kind == "cuda" else ("gloo:",)
    events = [event for event in profiler.kineto_results.events() if event.name().startswith(prefixes)]
    return union_length((event.start_ns(), event.end_ns()) for event in events) / 1e6 if events else None


@contextlib.contextmanager
def freeing_in_this_thread() -> Iterator[None]:
    """Pauses after each collective, so that gloo's threads drop its tensors first and this thread frees them.

    The profiler misses what gloo's threads free.
    """
    wait = torch.distributed.Work.wait

    def wait_and_pause(work: Any, *arguments: Any) -> bool:
        is_done = wait(work, *arguments)
        time.sleep(_PAUSE_S)
        return is_done

    with mock.patch.object(torch.distributed.Work, "wait", wait_and_pause):
        yield
