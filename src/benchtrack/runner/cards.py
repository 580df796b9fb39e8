"""The GPUs as the parent sees them between requests: who else is on them, and what slows them."""

import contextlib
import platform
import sys

import psutil

from benchtrack.instruments.interference.nvml import Card
from benchtrack.runner.worker_handle import Worker

_FULL_SHARE = 0.9
_CONTEXT_MIB = 512  # that a process holds on a card beside what torch has reserved


def driver_pages() -> bool:
    """Under Windows and WSL2 it does when a card is full. Elsewhere an allocation fails."""
    return sys.platform == "win32" or "microsoft" in platform.release().lower()


class SharedCard:
    """One card, with the workers of all variants that use it."""

    def __init__(self, name: str, uuid: str) -> None:
        self.name, self.uuid, self.nvml = name, uuid, Card(uuid)
        self._workers: list[Worker] = []
        self._others_mib = 0.0

    def _alive(self) -> list[Worker]:
        self._workers = [worker for worker in self._workers if worker.alive]
        return self._workers

    def add(self, worker: Worker) -> None:
        """Before it opens the card."""
        if not self._alive():
            self._others_mib = (self.nvml.used_and_total_mib() or (0, 0))[0]
        self._workers.append(worker)

    def is_spilling(self) -> bool:
        """Whether more is allocated than it has."""
        if not driver_pages() or (memory := self.nvml.used_and_total_mib()) is None:
            return False
        used_mib, total_mib = memory
        ours_mib = sum(worker.held_mib.get(self.name, 0) + _CONTEXT_MIB for worker in self._alive())
        return used_mib > _FULL_SHARE * total_mib and ours_mib + self._others_mib > total_mib

    def has_other_processes(self) -> bool:
        listed, ours = self.nvml.process_ids(), {worker.pid for worker in self._alive()}
        # In a container NVML may give other ids, so a worker that is not listed accounts for one stranger.
        unlisted = len(ours - set(listed))
        strangers = [pid for pid in listed if pid not in ours]
        if len(strangers) > unlisted:
            with contextlib.suppress(psutil.Error):
                children = {child.pid for pid in ours for child in psutil.Process(pid).children(recursive=True)}
                strangers = [pid for pid in strangers if pid not in children]
        return len(strangers) > unlisted

    def disturbance(self) -> str | None:
        if self.is_spilling():
            return "spilling"
        return "gpu_processes" if self.has_other_processes() else self.nvml.slowdown()
