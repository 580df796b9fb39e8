"""Watches the collectives of torch.distributed with the profiler."""

import contextlib
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from unittest import mock

import torch

_LETTING_GO_S = 0.02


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


@contextlib.contextmanager
def freeing_in_this_thread() -> Iterator[None]:
    """Pauses after each collective, so that gloo's threads drop its tensors first and this thread frees them.

    The profiler misses what gloo's threads free.
    """
    wait = torch.distributed.Work.wait

    def wait_and_pause(work: Any, *arguments: Any) -> bool:
        is_done = wait(work, *arguments)
        time.sleep(_LETTING_GO_S)
        return is_done

    with mock.patch.object(torch.distributed.Work, "wait", wait_and_pause):
        yield
