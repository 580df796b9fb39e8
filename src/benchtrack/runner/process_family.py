"""A worker's family is all that it has started: its process group, and the processes that have left that group."""

import contextlib
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable

import psutil

from benchtrack.runner.reaper import Reaper, kill_group

MARK_VARIABLE = "BENCHTRACK_WORKER"
_GRACE_S = 2  # processes that were asked to end get this long


def _is_alive(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def _each(processes: Iterable[psutil.Process], act: Callable[[psutil.Process], None]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            act(process)


class ProcessFamily:
    def __init__(self, pid: int, mark: str, reaper: Reaper) -> None:
        """Follows the worker with this id. `mark` is its value of MARK_VARIABLE."""
        self.pid = pid
        self._mark = mark
        self._reaper = reaper
        self._detached: dict[int, psutil.Process] = {}  # psutil never signals a later owner of the id

    def adopt(self, pids: Iterable[int]) -> None:
        for pid in set(pids) - self._detached.keys():
            with contextlib.suppress(psutil.Error):
                self._detached[pid] = psutil.Process(pid)
                self._reaper.watch(pid)

    def adopt_descendants(self) -> None:
        with contextlib.suppress(psutil.Error):
            self.adopt(child.pid for child in psutil.Process(self.pid).children(recursive=True))

    def adopt_marked(self) -> None:
        """Finds detached programs by their environment, since after a crash nothing else tells whose they are."""
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error, OSError):
                if process.pid != self.pid and process.environ().get(MARK_VARIABLE) == self._mark:
                    self.adopt([process.pid])

    def set_paused(self, paused: bool) -> None:
        act = psutil.Process.suspend if paused else psutil.Process.resume
        with contextlib.suppress(OSError, psutil.Error):
            if sys.platform == "win32":
                act(psutil.Process(self.pid))
            else:
                os.killpg(self.pid, signal.SIGSTOP if paused else signal.SIGCONT)
        _each(self._detached.values(), act)

    def _adopt_group(self) -> None:
        """Finds the members of the process group, which after a crash are no longer the worker's descendants."""
        for pid in psutil.pids():
            with contextlib.suppress(OSError, AttributeError):
                if pid != self.pid and os.getpgid(pid) == self.pid:
                    self.adopt([pid])

    def end(self) -> None:
        """Kills the worker. The others are asked first, since one of them may be freeing shared memory."""
        try:
            self._adopt_group()
            if others := list(self._detached.values()):
                with contextlib.suppress(psutil.Error):
                    psutil.Process(self.pid).kill()
                _each(others, psutil.Process.terminate)
                self.set_paused(False)
                deadline = time.monotonic() + _GRACE_S
                while any(map(_is_alive, others)) and time.monotonic() < deadline:
                    time.sleep(0.005)
        finally:
            kill_group(self.pid)
            _each(self._detached.values(), psutil.Process.kill)
            for pid in self._detached:
                self._reaper.forget(pid)
