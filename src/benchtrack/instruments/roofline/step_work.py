"""This module gives the whole `Work` of a step of torch: its counts and its overhead."""

from collections.abc import Callable
from dataclasses import replace

from torch import nn

from benchtrack.instruments.profiling.overhead import overhead_share
from benchtrack.instruments.roofline.counting import count_work
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.results.roofline import Work

MAX_PROFILED_CALLS = 50_000  # for this many operators the profiler needs about 500 MiB and 3 s


def can_profile(operator_calls: float, device: Runtime) -> bool:
    """Tells whether overhead can be measured on so many operators. Only a CPU's method keeps a record of each."""
    return device.kind != "cpu" or operator_calls <= MAX_PROFILED_CALLS


def with_overhead(work: Work, step: Callable[[], object], device: Runtime) -> Work:
    """Returns the counted work with the overhead of `step`, which is the same work as it was timed."""
    # An uncounted step may have kernels that are no operators, whose time would pass for overhead.
    if work.uncounted or not can_profile(work.operator_calls or 0, device):
        return replace(work, overhead_share=None)
    return replace(work, overhead_share=overhead_share(step, device))


def measure_work(step: Callable[[], object], model: nn.Module, device: Runtime, time_metric: str) -> Work:
    """Runs a warmed-up step a few more times, and returns its work. What it returns counts as written."""
    return with_overhead(count_work(step, model, time_metric=time_metric), step, device)
