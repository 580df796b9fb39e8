"""Everything that differs between cpu, cuda and mps."""

import itertools
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from benchtrack.core.errors import BadInput
from benchtrack.core.values import MIB
from benchtrack.measure import host_memory


class Device:
    """The CPU, and the interface of the others. Memory counts from `start_counting`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.kind = name.partition(":")[0]
        self.can_limit_memory = self.kind != "cpu" or sys.platform == "linux"
        self._base = 0
        self._peak_was_reset = False

    def synchronize(self) -> None:
        pass

    def now(self) -> float:
        """The wall clock in milliseconds, once all queued work is done."""
        self.synchronize()
        return time.perf_counter() * 1000

    def mark(self) -> Any:
        """A point in the device's own time. Taking one does not make a GPU wait."""
        return self.now()

    def between_ms(self, start: Any, end: Any) -> float:
        return end - start

    def release(self) -> None:
        host_memory.release()

    def start_counting(self, limit_mib: float | None) -> None:
        # The thread pool starts now, so that its stacks count neither as used nor against the limit.
        torch.ones(2**20).sum()
        self.release()
        self._base = host_memory.allocated_bytes() or 0
        if limit_mib:
            host_memory.limit_allocations(int(limit_mib * MIB))

    def _above_base(self, used: int | None) -> float | None:
        return None if used is None else max(used - self._base, 0) / MIB

    def allocated_mib(self) -> float | None:
        return self._above_base(host_memory.allocated_bytes())

    def reset_peak(self) -> None:
        self._peak_was_reset = host_memory.reset_peak()

    def peak_mib(self) -> float | None:
        return self._above_base(host_memory.allocated_bytes(peak=True)) if self._peak_was_reset else None

    def reserved_mib(self, peak: bool = False) -> float | None:
        """What a caching allocator holds. A CPU has none."""
        return None

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        """The most that the allocator holds for `work` at once. Untimed: on a CPU it needs the profiler."""
        with torch.autograd.profiler.profile(profile_memory=True) as profiler:
            work()
        events = [event for event in profiler.kineto_results.events() if event.name() == "[memory]"]
        sizes = (event.nbytes() for event in sorted(events, key=lambda event: event.start_ns()))
        return max(itertools.accumulate(sizes, initial=0)) / MIB

    def free_mib(self) -> float | None:
        free = host_memory.available_bytes()
        return None if free is None else free / MIB

    def capacity_mib(self) -> float | None:
        """Beyond this a driver may spill into the host's memory."""
        return None

    def cache_mib(self) -> float | None:
        """The last level."""
        sizes = [path.read_text().strip() for path in Path("/sys/devices/system/cpu/cpu0/cache").glob("index*/size")]
        return max((int(size[:-1]) / 1024 for size in sizes if size.endswith("K")), default=None)

    def describe(self) -> dict[str, Any]:
        return {}


class Cuda(Device):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._index = torch.device(name).index
        torch.cuda.set_device(self._index)

    def synchronize(self) -> None:
        torch.cuda.synchronize(self._index)

    def mark(self) -> Any:
        event = torch.cuda.Event(enable_timing=True)
        event.record()
        return event

    def between_ms(self, start: Any, end: Any) -> float:
        end.synchronize()
        return start.elapsed_time(end)

    def release(self) -> None:
        super().release()
        torch.cuda.empty_cache()

    def start_counting(self, limit_mib: float | None) -> None:
        if limit_mib:
            total = torch.cuda.get_device_properties(self._index).total_memory
            torch.cuda.set_per_process_memory_fraction(min(limit_mib * MIB / total, 1.0), self._index)

    def allocated_mib(self) -> float | None:
        return torch.cuda.memory_allocated(self._index) / MIB

    def reset_peak(self) -> None:
        torch.cuda.reset_peak_memory_stats(self._index)

    def peak_mib(self) -> float | None:
        return torch.cuda.max_memory_allocated(self._index) / MIB

    def reserved_mib(self, peak: bool = False) -> float | None:
        return (torch.cuda.max_memory_reserved if peak else torch.cuda.memory_reserved)(self._index) / MIB

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        self.reset_peak()
        before = torch.cuda.memory_allocated(self._index)
        work()
        return (torch.cuda.max_memory_allocated(self._index) - before) / MIB

    def free_mib(self) -> float | None:
        cached = torch.cuda.memory_reserved(self._index) - torch.cuda.memory_allocated(self._index)
        return (torch.cuda.mem_get_info(self._index)[0] + cached) / MIB

    def capacity_mib(self) -> float | None:
        return torch.cuda.get_device_properties(self._index).total_memory / MIB

    def cache_mib(self) -> float | None:
        return torch.cuda.get_device_properties(self._index).L2_cache_size / MIB

    def describe(self) -> dict[str, Any]:
        card = torch.cuda.get_device_properties(self._index)
        try:
            cudnn: int | str | None = torch.backends.cudnn.version()
        except RuntimeError:  # it does not suit this torch or card, and most work does not need it
            cudnn = "unusable"
        return {
            "cuda": torch.version.cuda or torch.version.hip,
            "cudnn": cudnn,
            "gpu_name": card.name,
            "gpu_count": torch.cuda.device_count(),
            "gpu_memory_mib": round(card.total_memory / MIB),
            "gpu_compute_capability": f"{card.major}.{card.minor}",
            "gpu_sm_count": card.multi_processor_count,
            "gpu_uuid": str(card.uuid),
        }


class Mps(Device):
    def synchronize(self) -> None:
        torch.mps.synchronize()

    def release(self) -> None:
        super().release()
        torch.mps.empty_cache()

    def start_counting(self, limit_mib: float | None) -> None:
        if limit_mib:
            torch.mps.set_per_process_memory_fraction(min(limit_mib * MIB / torch.mps.recommended_max_memory(), 2.0))

    def allocated_mib(self) -> float | None:
        return torch.mps.current_allocated_memory() / MIB

    def peak_mib(self) -> float | None:
        return None  # its allocator keeps no peak

    def reserved_mib(self, peak: bool = False) -> float | None:
        return None if peak else torch.mps.driver_allocated_memory() / MIB

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        return None

    def free_mib(self) -> float | None:
        return (torch.mps.recommended_max_memory() - torch.mps.current_allocated_memory()) / MIB

    def describe(self) -> dict[str, Any]:
        return {"gpu_name": "Apple GPU", "gpu_count": 1}


def available_devices() -> list[str]:
    """The fastest kind first."""
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count() if torch.cuda.is_available() else 0)]
    return [*gpus, *(["mps"] if torch.backends.mps.is_available() else []), "cpu"]


def open_device(requested: str) -> Device:
    if requested == "cpu":
        return Device("cpu")
    available = available_devices()
    name = {"auto": available[0], "cuda": "cuda:0"}.get(requested, requested)
    if name not in available:
        raise BadInput(
            f"--device: torch {torch.__version__} finds no {requested} here; choose from {', '.join(available)}"
        )
    return {"cpu": Device, "cuda": Cuda, "mps": Mps}[name.partition(":")[0]](name)
