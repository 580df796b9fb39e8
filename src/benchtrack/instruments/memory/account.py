"""A CPU's memory as the user means it: the worker, its mapped weights and its processes, without the libraries."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from benchtrack.instruments.memory import host_memory, process_tree
from benchtrack.instruments.memory.mappings import maps_data, resident_beyond_use
from benchtrack.instruments.runtimes.import_watch import ImportWatch
from benchtrack.spec.values import MIB


def _worker_bytes(peak: bool = False) -> int | None:
    status = host_memory.status()
    if "RssFile" not in status:
        return None if peak else host_memory.resident_bytes()
    return status["VmHWM" if peak else "VmRSS"] - (resident_beyond_use() if maps_data() else status["RssFile"])


def _anonymous_bytes() -> int:
    host_memory.trim()
    return host_memory.status().get("RssAnon", 0)


class MemoryAccount:
    """It counts from `mark_base`, or from `start`, which also leaves out imports and sets a limit."""

    def __init__(self) -> None:
        self._watch, self._limit_mib = ImportWatch(self._uncounted), 0.0
        self._base = self._childrens_peak = self._ended_work = 0
        self._peak_was_reset = False
        self.held_bytes: int | None = None  # the worker's peak

    def mark_base(self) -> None:
        self._base = _worker_bytes() or 0

    def start(self, limit_mib: float | None) -> None:
        self.mark_base()
        self._limit_mib = limit_mib or 0.0
        if limit_mib:
            host_memory.limit_allocations(int(limit_mib * MIB))
        if self._watch not in sys.meta_path:
            sys.meta_path.insert(0, self._watch)

    @contextlib.contextmanager
    def _uncounted(self) -> Iterator[None]:
        before = _anonymous_bytes()
        try:
            with host_memory.outside_the_limit():
                yield
        finally:
            self._base += _anonymous_bytes() - before

    def _mib(self, worker_bytes: int | None, childrens_bytes: int) -> float | None:
        return None if worker_bytes is None else (max(worker_bytes - self._base, 0) + childrens_bytes) / MIB

    def allocated_mib(self) -> float | None:
        return self._mib(_worker_bytes(), process_tree.own_bytes(process_tree.descendants()))

    def reset_peak(self) -> None:
        self._peak_was_reset = host_memory.reset_peak()
        self._childrens_peak, self._ended_work = 0, process_tree.ended_childrens_work()

    def hold_peak(self) -> None:
        self.held_bytes = self.held_bytes or _worker_bytes(peak=True)

    def has_processes(self) -> bool:
        return any(process_tree.descendants()) or process_tree.ended_childrens_work() != self._ended_work

    def watch_processes(self, work: Callable[[], object]) -> None:
        self._childrens_peak = process_tree.most_bytes_during(work)

    def peak_mib(self) -> float | None:
        if not self._peak_was_reset:
            return None
        own = self.held_bytes or _worker_bytes(peak=True)
        children = max(self._childrens_peak, process_tree.own_bytes(process_tree.descendants()))
        peak = self._mib(own, children)
        # The kernel holds each process to the limit by itself.
        if children and peak and peak > self._limit_mib > 0:
            raise MemoryError(f"with its processes it holds {peak:,.0f} MiB, and the limit is {self._limit_mib:,.0f}")
        return peak
