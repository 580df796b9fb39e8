"""torch on one or several NVIDIA cards.

Until `configure` or the first tensor it makes no CUDA context, so it can describe a card that another run has locked.
"""

import math
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments.memory import host_memory
from benchtrack.instruments.runtimes.torch_devices import Torch
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.values import MIB

_FLUSHED_CACHES = 4
_FEWEST_KERNEL_CALLS, _MOST_KERNEL_CALLS, _KERNEL_CALLS_MS = 5, 100, 100
_MOST_CYCLES_PER_S = 3e9
_LONGEST_HEAD_START_S = 0.005


def _unused_in_graph_pools(index: int) -> int:
    """A CUDA graph replays in a pool of its own, where the allocator's counters see none of its activations."""
    segments = (segment for segment in torch.cuda.memory_snapshot() if segment["device"] == index)
    in_pools = (segment for segment in segments if any(segment["segment_pool_id"]))
    return sum(segment["total_size"] - segment["allocated_size"] for segment in in_pools)


class Cuda(Torch):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._index = torch.device(name).index
        self._indices = [self._index]
        self._counts_host = False
        self._held_peaks_mib: dict[str, float | None] = {}

    def configure(self, threads: int, seed: int) -> None:
        torch.cuda.set_device(self._index)
        super().configure(threads, seed)

    def uuids(self) -> dict[str, str]:
        cards = map(torch.cuda.get_device_properties, range(torch.cuda.device_count()))
        return {f"cuda:{index}": str(card.uuid) for index, card in enumerate(cards)}

    def span_all_cards(self) -> None:
        self._indices = list(range(torch.cuda.device_count()))

    def count_host_memory(self) -> None:
        self._counts_host = True

    def synchronize(self) -> None:
        for index in self._indices:
            torch.cuda.synchronize(index)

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
        self._memory.mark_base()
        if not limit_mib:
            return
        for index in self._indices:
            total = torch.cuda.get_device_properties(index).total_memory
            torch.cuda.set_per_process_memory_fraction(min(limit_mib * MIB / total, 1.0), index)

    def _sum_mib(self, bytes_of: Callable[[int], int]) -> float:
        return sum(map(bytes_of, self._indices)) / MIB

    def allocated_mib(self) -> float | None:
        on_host = super().allocated_mib() if self._counts_host else 0
        return None if on_host is None else on_host + self._sum_mib(torch.cuda.memory_allocated)

    def reset_peak(self) -> None:
        if self._counts_host:
            super().reset_peak()
        for index in self._indices:
            torch.cuda.reset_peak_memory_stats(index)

    def hold_peak(self) -> None:
        self._held_peaks_mib = self.peaks_by_device_mib()

    def forget_held_peak(self) -> None:
        self._held_peaks_mib = {}

    def peaks_by_device_mib(self) -> dict[str, float | None]:
        if self._held_peaks_mib:
            return self._held_peaks_mib
        peaks: dict[str, float | None] = {
            f"cuda:{index}": (torch.cuda.max_memory_allocated(index) + _unused_in_graph_pools(index)) / MIB
            for index in self._indices
        }
        return peaks | ({"cpu": super().peak_mib()} if self._counts_host else {})

    def peak_mib(self) -> float | None:
        peaks = list(self.peaks_by_device_mib().values())
        return None if None in peaks else sum(filter(None, peaks))

    def reserved_by_card_mib(self) -> dict[str, float]:
        return {f"cuda:{index}": torch.cuda.memory_reserved(index) / MIB for index in self._indices}

    def reserved_mib(self, peak: bool = False) -> float | None:
        return self._sum_mib(torch.cuda.max_memory_reserved if peak else torch.cuda.memory_reserved)

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        self.reset_peak()
        before = self._sum_mib(torch.cuda.memory_allocated)
        work()
        return self._sum_mib(torch.cuda.max_memory_allocated) - before

    def _free_bytes(self, index: int) -> int:
        cached = torch.cuda.memory_reserved(index) - torch.cuda.memory_allocated(index)
        return torch.cuda.mem_get_info(index)[0] + cached

    def free_mib(self) -> float | None:
        return self._sum_mib(self._free_bytes)

    def free_by_device_mib(self) -> dict[str, float | None]:
        on_cards: dict[str, float | None] = {f"cuda:{index}": self._free_bytes(index) / MIB for index in self._indices}
        return on_cards | {"cpu": (host_memory.available_bytes() or 0) / MIB}

    def capacity_mib(self) -> float | None:
        return self._sum_mib(lambda index: torch.cuda.get_device_properties(index).total_memory)

    def cache_mib(self) -> float | None:
        return torch.cuda.get_device_properties(self._index).L2_cache_size / MIB

    def kernel_ms(self, work: Callable[[], object]) -> float | None:
        cache_bytes = torch.cuda.get_device_properties(self._index).L2_cache_size
        flushed = torch.empty(_FLUSHED_CACHES * cache_bytes, dtype=torch.uint8, device=self.name)
        start = self.now()
        work()
        launch_ms = time.perf_counter() * 1000 - start
        calls = math.ceil(_KERNEL_CALLS_MS / (self.now() - start))
        # The card idles while the host queues the call, and so never waits for the host between the marks.
        head_start = int(min(2 * launch_ms / 1000, _LONGEST_HEAD_START_S) * _MOST_CYCLES_PER_S)
        marks, late = [], 0
        for _ in range(min(max(calls, _FEWEST_KERNEL_CALLS), _MOST_KERNEL_CALLS)):
            torch.cuda._sleep(head_start)
            flushed.zero_()
            before = self.mark()
            work()
            late += before.query()  # the card got there while the host was still in the call
            marks.append((before, self.mark()))
            self.synchronize()  # or a full queue would hold up the host
        if 2 * late >= len(marks):
            raise Unsupported("they wait for the card, which then idles for the host")
        return statistics.median(self.between_ms(*pair) for pair in marks)

    def _has_tensor_float(self) -> bool:
        """TF32 and bfloat16 both came with capability 8.0."""
        return bool(torch.version.hip) or torch.cuda.get_device_properties(self._index).major >= 8

    def emulates_bfloat16(self) -> bool:
        return not self._has_tensor_float()

    def numerics(self) -> dict[str, str]:
        if not self._has_tensor_float() or os.environ.get("NVIDIA_TF32_OVERRIDE") == "0":
            return {"tf32": "off"}
        matmul, cudnn = torch.backends.cuda.matmul, torch.backends.cudnn
        # Where torch has both kinds of setting, reading the older kind raises once the newer was set.
        if hasattr(cudnn, "conv"):
            allowed = {"matmul": matmul.fp32_precision == "tf32", "conv": cudnn.conv.fp32_precision == "tf32"}
        else:
            allowed = {"matmul": matmul.allow_tf32, "conv": cudnn.allow_tf32}
        return {"tf32": "+".join(name for name, is_on in allowed.items() if is_on) or "off"}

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
