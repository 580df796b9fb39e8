"""Whether a peak fits: the reserve that is kept beside it, and the answer in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import PEAK_MEMORY, Metric
from benchtrack.spec.options import Given, Option, as_flag, switch
from benchtrack.text.numerals import number

if TYPE_CHECKING:
    from benchtrack.workloads.session import Session

FITTING_SHARE = 0.95  # the rest is for the allocator's fragmentation
_TIGHT_SHARE = 0.1
_CONTEXT_MIB = 768  # with the libraries' workspaces, and what the driver keeps for itself
_NCCL_MIB = 512
_MALLOC_MIB, _MOST_MALLOC_SHARE = 2048, 0.35  # a CPU's allocator keeps freed blocks of under 32 MiB
_MOST_FIXED_SHARE = 0.25  # a --capacity that is smaller than any card would otherwise have no room at all

PREDICT = switch("predict", "case", "Predict the peak without allocating it.")
CAPACITY = Option("capacity", "case", "With --predict: a card's memory, such as 24GiB.", values.size_mib, None, "SIZE")
AVAILABLE = Metric("available_mib", "state", None, pooled="min", unit="MiB", at_least=True)
PEAK = Metric("predicted_peak_mib", "memory", headline=True, exact=True, unit="MiB")
RESERVE = Metric("predicted_reserve_mib", "state", None, unit="MiB")
FITS = Metric("predicted_fits", "state", "higher", exact=True)

ONLY_TENSORS = (
    "a prediction counts tensors only. It leaves out the CUDA context, most kernels' workspaces and fragmentation, "
    "for which the verdict keeps a reserve"
)
ONCE: Given = {"rounds": [1], "samples": [1], "warmup": [0]}


def check_options(given: Given, *need_real_work: str) -> None:
    predicts = any(given.get("predict", ()))
    if "capacity" in given and not predicts:
        raise BadInput("--capacity goes with --predict; to measure within a size, use --memory-limit")
    for name in (*need_real_work, "enable_profiler", "enable_memory_profiler", "precision", "budget"):
        if predicts and any(given.get(name, ())):
            raise BadInput(f"{as_flag(name)} needs real steps, so it cannot go with --predict")


def is_for_a_card(session: "Session") -> bool:
    return bool(session.settings["capacity"]) or session.device.kind == "cuda"


def _usable_mib(metrics: Mapping[str, float]) -> float:
    available = metrics[AVAILABLE.name]
    return available - metrics.get(RESERVE.name, (1 - FITTING_SHARE) * available)


def is_tight(metrics: Mapping[str, float]) -> bool:
    """Whether a case that fits is near the edge, by its predicted or its measured figures."""
    peak = metrics.get(PEAK.name, metrics.get(PEAK_MEMORY.name, 0))
    return AVAILABLE.name in metrics and _usable_mib(metrics) - peak < _TIGHT_SHARE * metrics[AVAILABLE.name]


def fitting_phrase(cases: Sequence[Mapping[str, float]]) -> str:
    """For the metrics of cases that all fit."""
    return "is a tight fit" if any(map(is_tight, cases)) else "fits"


def levels(cases: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """The line of a chart that a bar has to stay below."""
    usable = [_usable_mib(metrics) for metrics in cases if AVAILABLE.name in metrics]
    return {"what is available, less the reserve": min(usable)} if usable else {}


def predicted_need(metrics: Mapping[str, float]) -> str:
    """Such as "is predicted to need 9,000 of 24,576 MiB"."""
    text = f"is predicted to need {number(metrics[PEAK.name])}"
    if AVAILABLE.name not in metrics:
        return f"{text} MiB"
    reserve = f", beside a reserve of {number(metrics[RESERVE.name])}" if RESERVE.name in metrics else ""
    return f"{text} of {number(metrics[AVAILABLE.name])} MiB{reserve}"


@dataclass(frozen=True)
class Room:
    """Of one rank, in MiB."""

    available: float
    fixed: float = 0.0  # of the reserve
    holder: str = "CUDA itself"  # of that part

    @property
    def reserve(self) -> float:
        return self.fixed + (1 - FITTING_SHARE) * self.available

    @property
    def usable(self) -> float:
        return self.available - self.reserve

    def judge(self, peak_mib: float) -> dict[str, float]:
        fits = int(peak_mib < self.usable)
        return {AVAILABLE.name: self.available, PEAK.name: peak_mib, RESERVE.name: self.reserve, FITS.name: fits}

    def describe(self) -> str:
        share = f"{1 - FITTING_SHARE:.0%} for fragmentation"
        parts = f"{number(self.fixed)} MiB for what {self.holder} holds, and {share}" if self.fixed else share
        return f"the reserve is {parts}; a fit is tight with under {_TIGHT_SHARE:.0%} to spare"


def room_of(session: "Session", ranks: int = 1) -> Room | None:
    """None where the free memory is not known."""
    settings, device = session.settings, session.device
    for_ranks = _NCCL_MIB if ranks > 1 else 0
    if capacity := settings["capacity"]:
        return Room(capacity, min(_CONTEXT_MIB + for_ranks, _MOST_FIXED_SHARE * capacity))
    free = device.free_mib()  # on a card, after its context was made
    if free and device.kind == "cpu":
        free /= ranks
    available = min(filter(None, (free, settings.memory_limit)), default=None)
    if available and device.kind == "cpu":
        return Room(available, min(_MALLOC_MIB, _MOST_MALLOC_SHARE * available), "the process")
    return Room(available, for_ranks if device.kind == "cuda" else 0) if available else None
