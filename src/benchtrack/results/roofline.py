"""These records place a case on the roofline: what the device can do at most, and what the case needs."""

from dataclasses import dataclass, field
from typing import Any, Literal

from benchtrack.results.numbers import Number

Bound = Literal["memory", "compute", "overhead", "kernels"]


@dataclass(frozen=True)
class Ceilings:
    """These are the highest rates that the device was measured to reach, at a run's threads."""

    gb_per_s: Number
    gflop_per_s: dict[str, Number]  # of a matrix product, by the dtype that it computes in
    emulated_dtypes: list[str] = field(default_factory=list)  # the device has no matrix instructions for these
    cache_mib: Number | None = None  # the size of the last-level caches that those threads can use
    was_disturbed: bool = False  # other processes had the cores during every attempt, so these give no shares


@dataclass(frozen=True)
class Work:
    """This is what one phase of a case needs, in the time that `time_metric` measures."""

    time_metric: str  # in milliseconds
    dtype: str  # its matrix products compute in this
    flops: Number | None = None
    moved_bytes: Number | None = None  # the least that must cross the memory bus
    weight_bytes: Number | None = None  # the weights that one pass reads, which may fit in the cache
    overhead_share: Number | None = None  # the share of the time that Python, dispatch and launches take
    uncounted: str = ""  # why `flops` or `moved_bytes` is None
    repeats: Number = 1  # how often the phase does this work, where that is only one of its steps
    operator_calls: Number | None = None  # of torch's operators in one step, when it runs eagerly
    recomputed_flops: Number = 0  # activation checkpointing does these again; `flops` has them once


@dataclass(frozen=True)
class Bottleneck:
    """This is the phase and the bound that take the largest share of a run's time."""

    case: str  # the slowest case that has it
    phase: str
    bound: Bound
    dtype: str  # its matrix products compute in this
    is_slowed_by_emulation: bool  # its kernels are the bound because the device emulates that dtype


@dataclass(frozen=True)
class Suggestion:
    """This is the one change that is likeliest to make a variant faster, given its bound."""

    case: str  # the diagnosis of this case and phase is its reason
    phase: str
    bound: Bound
    changes: dict[str, Any]  # the settings that it changes
    command: str  # puts the change in turns with the present settings
