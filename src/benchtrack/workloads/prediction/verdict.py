"""Decides whether a peak, measured or predicted, fits into the memory, and words that answer."""

import enum
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from benchtrack.results.result import CaseResult
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import PEAK_MEMORY, Metric
from benchtrack.spec.options import Given, Option, as_flag, switch
from benchtrack.spec.workload import RunAnswer
from benchtrack.text.numerals import number, some_of

if TYPE_CHECKING:
    from benchtrack.workloads.session import Session

USABLE_SHARE = 0.95  # the rest of the available memory is for the allocator's fragmentation
_TIGHT_SHARE = 0.1  # a fit with less than this share to spare is tight
_CUDA_CONTEXT_MIB = 768  # this includes the libraries' workspaces, and what the driver keeps for itself
_NCCL_BUFFERS_MIB = 512
_MAX_GPU_OVERHEAD_SHARE = 0.25  # a --capacity that is smaller than any GPU would otherwise have no room at all
_MALLOC_CACHE_MIB = 2048  # malloc keeps freed blocks of under 32 MiB
_MAX_MALLOC_CACHE_SHARE = 0.35  # a small --memory-limit would otherwise have no room at all
_BYTES_PER_GB = 10**9

PREDICT = switch("predict", "case", "Predict the peak without allocating it.")
CAPACITY = Option("capacity", "case", "With --predict: a GPU's memory, such as 24GiB.", values.size_mib, None, "SIZE")
# A prediction is exact, so there is nothing to warm up or repeat.
ONCE: Given = {"rounds": [1], "samples": [1], "warmup": [0]}

AVAILABLE = Metric("available_mib", "state", None, pooled="min", unit="MiB", at_least=True)
MEASURED_FITS = Metric("fits", "state", "higher", exact=True, pooled="min")
SPILLED = Metric("spilled", "state", None, pooled="max")
PEAK = Metric("predicted_peak_mib", "memory", headline=True, exact=True, unit="MiB")
RESERVE = Metric("predicted_reserve_mib", "state", None, unit="MiB")
FITS = Metric("predicted_fits", "state", "higher", exact=True)
MAX_BATCH_SIZE = Metric("predicted_max_batch_size", "state", "higher", exact=True)

_ONLY_TENSORS = (
    "a prediction counts tensors only. It leaves out the CUDA context, most kernels' workspaces and fragmentation, "
    "for which the verdict keeps a reserve"
)


def check_options(given: Given, *need_real_work: str) -> None:
    """Refuses what cannot go with --predict. A workload names its own such options in `need_real_work`."""
    predicts = any(given.get("predict", ()))
    if "capacity" in given and not predicts:
        raise BadInput("--capacity goes with --predict; to measure within a size, use --memory-limit")
    for name in (*need_real_work, "enable_profiler", "enable_memory_profiler", "precision", "budget"):
        if predicts and any(given.get(name, ())):
            raise BadInput(f"{as_flag(name)} needs real steps, so it cannot go with --predict")


def add_notes(session: "Session") -> None:
    """Notes what a prediction leaves out, and that a --capacity in GB is less than a card of that name has."""
    session.findings.note(_ONLY_TENSORS)
    capacity_mib = session.settings["capacity"] or 0
    gigabytes = round(capacity_mib * values.MIB / _BYTES_PER_GB)
    if gigabytes and math.isclose(gigabytes * _BYTES_PER_GB, capacity_mib * values.MIB):
        session.findings.note(
            f"{gigabytes}GB is {number(capacity_mib)} MiB, but a card sold as {gigabytes} GB has about "
            f"{gigabytes} GiB: give --capacity {gigabytes}GiB, or the MiB that nvidia-smi shows"
        )


def is_for_gpu(session: "Session") -> bool:
    """Returns whether a prediction answers for a GPU, which this machine need not have."""
    return bool(session.settings["capacity"]) or session.device.kind == "cuda"


@dataclass(frozen=True)
class MemoryBudget:
    """A budget divides one rank's memory into a reserve and what tensors may use."""

    available_mib: float
    overhead_mib: float = 0.0  # the part of the reserve that is not for fragmentation
    is_host_memory: bool = False

    @property
    def reserve_mib(self) -> float:
        return self.overhead_mib + (1 - USABLE_SHARE) * self.available_mib

    @property
    def usable_mib(self) -> float:
        return self.available_mib - self.reserve_mib

    def judge(self, peak_mib: float) -> dict[str, float]:
        """Returns the metrics of the verdict on a predicted peak."""
        return {
            AVAILABLE.name: self.available_mib,
            PEAK.name: peak_mib,
            RESERVE.name: self.reserve_mib,
            FITS.name: int(peak_mib < self.usable_mib),
        }

    def describe(self) -> str:
        parts = f"{1 - USABLE_SHARE:.0%} for fragmentation"
        if self.overhead_mib:
            purpose = "the freed blocks that the process keeps" if self.is_host_memory else "CUDA's context and buffers"
            parts = f"{number(self.overhead_mib)} MiB for {purpose}, and {parts}"
        return f"the reserve is {parts}; a fit is tight with under {_TIGHT_SHARE:.0%} to spare"


def memory_budget(session: "Session", ranks: int = 1) -> MemoryBudget | None:
    """Returns the budget of one of these ranks, or None if the free memory is not known."""
    settings = session.settings
    device = session.device
    nccl_mib = _NCCL_BUFFERS_MIB if ranks > 1 else 0
    if capacity_mib := settings["capacity"]:
        return MemoryBudget(capacity_mib, min(_CUDA_CONTEXT_MIB + nccl_mib, _MAX_GPU_OVERHEAD_SHARE * capacity_mib))
    free_mib = device.free_mib()  # on a GPU the CUDA context is already taken off
    if free_mib and device.kind == "cpu":
        free_mib /= ranks
    available_mib = min((size for size in (free_mib, settings.memory_limit) if size), default=None)
    if available_mib is None:
        return None
    if device.kind == "cpu":
        malloc_mib = min(_MALLOC_CACHE_MIB, _MAX_MALLOC_CACHE_SHARE * available_mib)
        return MemoryBudget(available_mib, malloc_mib, is_host_memory=True)
    return MemoryBudget(available_mib, nccl_mib if device.kind == "cuda" else 0)


def judge_measured_peak(
    peak_mib: float, available_mib: float, reserved_mib: float | None, gpu_memory_mib: float | None
) -> dict[str, float]:
    """Returns the metrics of the verdict on a step that completed.

    One that took more than the GPU had left was spilled into host memory, as WSL2 allows.
    """
    spilled = gpu_memory_mib is not None and max(peak_mib, reserved_mib or 0) > min(available_mib, gpu_memory_mib)
    has_room = peak_mib < USABLE_SHARE * available_mib
    return {MEASURED_FITS.name: int(has_room and not spilled), SPILLED.name: int(spilled)}


class Fit(enum.Enum):
    """This is the verdict on one case."""

    YES = enum.auto()
    TIGHT = enum.auto()
    PREDICTED_TOO_LARGE = enum.auto()
    NO_HEADROOM = enum.auto()  # the step completed, with nothing to spare
    OUT_OF_MEMORY = enum.auto()
    SPILLING = enum.auto()
    UNKNOWN = enum.auto()  # the case says nothing about memory


def fit_of(case: CaseResult) -> Fit:
    metrics = case.metrics
    if case.status == "oom":
        return Fit.OUT_OF_MEMORY
    if metrics.get(MEASURED_FITS.name) or metrics.get(FITS.name):
        return Fit.TIGHT if is_tight(metrics) else Fit.YES
    if FITS.name in metrics:
        return Fit.PREDICTED_TOO_LARGE
    if MEASURED_FITS.name in metrics:
        return Fit.SPILLING if metrics.get(SPILLED.name) else Fit.NO_HEADROOM
    return Fit.UNKNOWN


def fits(case: CaseResult) -> bool | None:
    """Returns None for a case that says nothing about memory."""
    fit = fit_of(case)
    return None if fit is Fit.UNKNOWN else fit in (Fit.YES, Fit.TIGHT)


def _usable_mib(metrics: Mapping[str, float]) -> float:
    available_mib = metrics[AVAILABLE.name]
    return available_mib - metrics.get(RESERVE.name, (1 - USABLE_SHARE) * available_mib)


def is_tight(metrics: Mapping[str, float]) -> bool:
    """Returns whether a case that fits is near the edge, by its predicted or its measured figures."""
    if AVAILABLE.name not in metrics:
        return False
    peak_mib = metrics.get(PEAK.name, metrics.get(PEAK_MEMORY.name, 0))
    return _usable_mib(metrics) - peak_mib < _TIGHT_SHARE * metrics[AVAILABLE.name]


_FIT_CELLS = {
    Fit.YES: "yes",
    Fit.TIGHT: "tight",
    Fit.PREDICTED_TOO_LARGE: "no",
    Fit.NO_HEADROOM: f"no (over {USABLE_SHARE:.0%})",
    Fit.OUT_OF_MEMORY: "no (out of memory)",
    Fit.SPILLING: "no (spilling)",
    Fit.UNKNOWN: "unknown",
}


def fit_cell(case: CaseResult) -> str:
    """Returns the case's entry in a table's column `fits`."""
    fit = fit_of(case)
    if fit is Fit.UNKNOWN and not case.ok:
        return f"unknown ({case.status})"
    return _FIT_CELLS[fit]


def fitting_finding(cases: Sequence[CaseResult], reason: str) -> RunAnswer:
    """Returns the answer of a run with these cases, of which some or all fit. `reason` gives the figures."""
    fitting = [case.name for case in cases if fits(case)]
    if len(fitting) < len(cases):
        phrase = f"fits in {len(fitting)} of {len(cases)} cases"
        return RunAnswer(phrase, f"{phrase} ({some_of(fitting)}): {reason}")
    if any(fit_of(case) is Fit.TIGHT for case in cases):
        return RunAnswer("is a tight fit", f"a tight fit: {reason}")
    return RunAnswer("fits", f"fits: {reason}")


def too_large_finding(reason: str) -> RunAnswer:
    """Returns the answer of a run in which no case fits."""
    return RunAnswer("does not fit", f"does not fit: {reason}", rules_out=True)


def predicted_need(metrics: Mapping[str, float]) -> str:
    """Returns words such as "is predicted to need 9,000 of 24,576 MiB"."""
    need = f"is predicted to need {number(metrics[PEAK.name])}"
    if AVAILABLE.name not in metrics:
        return f"{need} MiB"
    reserve = f", beside a reserve of {number(metrics[RESERVE.name])}" if RESERVE.name in metrics else ""
    return f"{need} of {number(metrics[AVAILABLE.name])} MiB{reserve}"


def chart_levels(cases: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """Returns the line of a chart that the bars of these cases' metrics have to stay below."""
    usable = [_usable_mib(metrics) for metrics in cases if AVAILABLE.name in metrics]
    return {"what is available, less the reserve": min(usable)} if usable else {}
