"""The memory figure of a CPU covers the worker, its mapped weights and its child processes, but no libraries."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from benchtrack.instruments.imports import ImportHook, is_library
from benchtrack.instruments.memory import host_memory, process_tree
from benchtrack.instruments.memory.mappings import maps_data, uncounted_file_bytes
from benchtrack.spec.values import MIB


def _worker_bytes(peak: bool = False) -> int | None:
    """Returns this process's resident bytes, or their peak, without the mapped files that do not count."""
    status = host_memory.status()
    if "RssFile" not in status:
        return None if peak else host_memory.resident_bytes()
    uncounted = uncounted_file_bytes() if maps_data() else status["RssFile"]
    return status["VmHWM" if peak else "VmRSS"] - uncounted


def _children_bytes() -> int:
    return process_tree.own_bytes(process_tree.descendants())


def _anonymous_bytes() -> int:
    host_memory.trim()
    return host_memory.status().get("RssAnon", 0)


class MemoryAccount:
    """Counts host memory from `mark_base`, or from `start`, which also leaves out imports and sets a limit."""

    def __init__(self) -> None:
        self._import_hook = ImportHook(self.uncounted, applies_to=is_library)
        self._limit_mib = 0.0
        self._base_bytes = 0
        self._peak_was_reset = False
        self._held_peak_bytes: int | None = None
        self._children_peak_bytes = 0
        self._ended_children_faults = 0  # their count at the last reset of the peak

    def mark_base(self) -> None:
        self._base_bytes = _worker_bytes() or 0

    def start(self, limit_mib: float | None) -> None:
        self.mark_base()
        self._limit_mib = limit_mib or 0.0
        if limit_mib:
            host_memory.limit_allocations(int(limit_mib * MIB))
        if self._import_hook not in sys.meta_path:
            sys.meta_path.insert(0, self._import_hook)

    @contextlib.contextmanager
    def uncounted(self) -> Iterator[None]:
        """Leaves what the block allocates out of the figures and out of the limit."""
        before = _anonymous_bytes()
        base_bytes = self._base_bytes  # a block within this one, such as an import, must not be left out twice
        try:
            with host_memory.outside_the_limit():
                yield
        finally:
            self._base_bytes = base_bytes + _anonymous_bytes() - before

    def _total_mib(self, worker_bytes: int | None, children_bytes: int) -> float | None:
        if worker_bytes is None:
            return None
        return (max(worker_bytes - self._base_bytes, 0) + children_bytes) / MIB

    def allocated_mib(self) -> float | None:
        return self._total_mib(_worker_bytes(), _children_bytes())

    def reset_peak(self) -> None:
        self._peak_was_reset = host_memory.reset_peak()
        self._children_peak_bytes = 0
        self._ended_children_faults = process_tree.ended_children_faults()

    def hold_peak(self) -> None:
        self._held_peak_bytes = self._held_peak_bytes or _worker_bytes(peak=True)

    def forget_held_peak(self) -> None:
        self._held_peak_bytes = None

    def has_processes(self) -> bool:
        """Returns whether a child process is alive, or has ended since the peak was reset."""
        return any(process_tree.descendants()) or process_tree.ended_children_faults() != self._ended_children_faults

    def watch_processes(self, work: Callable[[], object]) -> None:
        self._children_peak_bytes = process_tree.peak_bytes_during(work)

    def peak_mib(self) -> float | None:
        """Returns the peak since `reset_peak`. Raises MemoryError if the processes together exceed the limit."""
        if not self._peak_was_reset:
            return None
        worker_bytes = self._held_peak_bytes or _worker_bytes(peak=True)
        children_bytes = max(self._children_peak_bytes, _children_bytes())
        peak = self._total_mib(worker_bytes, children_bytes)
        # The kernel only holds each process to the limit by itself.
        if children_bytes and peak and peak > self._limit_mib > 0:
            raise MemoryError(f"with its processes it holds {peak:,.0f} MiB, and the limit is {self._limit_mib:,.0f}")
        return peak
