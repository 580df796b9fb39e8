"""The kernel's counters show whether something else disturbed a worker, however long its own work takes.

The parent reads them just before and after a request. Only Linux has them.
"""

import contextlib
import operator
import os
import time
from dataclasses import astuple, dataclass
from typing import Literal, NamedTuple

import psutil

# The kernel counts a core's time in ticks of 10 ms, so less than two of them may be rounding.
_MIN_LOST_MS = 15
DISTURBING_SHARE = 0.1  # a sample that loses less than this share of its time is not disturbed
# The lost time must explain this share of a sample's excess. It is less than all, since the counters are of one thread
# and one core, and a sample waits for each of them.
_EXPLAINED_SHARE = 0.4
SLOW_CALL_FACTOR = 3  # cold caches after a wait cannot slow a sample this much
_READING_VALID_S = 0.001  # so that the reading after one sample can serve as the one before the next

# These are the columns of a core's row in /proc/stat.
_IDLE_COLUMN = 4
_IOWAIT_COLUMN = 5
_STEAL_COLUMN = 8

HostDisturbance = Literal["processes", "steal", "swapping"]


@dataclass(frozen=True)
class InterferenceCounters:
    """Holds what the kernel's counters gained during one request."""

    run_queue_ms: float = 0.0  # the longest that one of the worker's threads waited for a core
    others_ms: float = 0.0  # the time for which other processes had the worker's cores
    steal_ms: float = 0.0  # the most that the hypervisor took from one core
    major_faults: int = 0
    swapped_pages: int = 0  # the pages that were read back from swap, on the whole machine
    all_waits_ms: float = 0.0  # the sum over all its threads and cores; the worker cannot have lost more

    def __add__(self, other: "InterferenceCounters") -> "InterferenceCounters":
        return InterferenceCounters(
            *(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True))
        )

    def cause(self, passed_ms: float, usual_ms: float) -> HostDisturbance | None:
        """Returns what disturbed a sample that took `passed_ms`, where the others take `usual_ms`.

        What a variant does itself must stay in its figures: waiting for its own threads, reading its own files, and
        being slow now and then. So the lost time has to account for much of what the sample took beyond the usual.
        """
        if self.run_queue_ms + self.steal_ms >= _EXPLAINED_SHARE * (passed_ms - usual_ms):
            notable_ms = DISTURBING_SHARE * passed_ms
            if self.run_queue_ms > notable_ms and self.others_ms > max(notable_ms, _MIN_LOST_MS):
                return "processes"
            if self.steal_ms > max(notable_ms, _MIN_LOST_MS):
                return "steal"
        return "swapping" if self.major_faults and self.swapped_pages else None

    def shows_slow_call(self, passed_ms: float, usual_ms: float) -> bool:
        """Returns whether a sample would have been slow on a quiet machine too."""
        lost_ms = max(self.all_waits_ms, self.run_queue_ms + self.steal_ms)
        return passed_ms - lost_ms > SLOW_CALL_FACTOR * usual_ms and not (self.major_faults and self.swapped_pages)


class _Reading(NamedTuple):
    at_s: float
    waits_ns: dict[str, int]  # by thread
    own_ticks: int
    major_faults: int
    unused_ticks: int  # summed over the worker's cores
    steal_ticks: list[int]  # by core


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.readall()


def _swapped_pages() -> int:
    with contextlib.suppress(OSError, ValueError):
        return int(_read("/proc/vmstat").partition(b"pswpin ")[2].partition(b"\n")[0])
    return 0


class InterferenceMonitor:
    """Watches one worker and the processes that it has started so far. Call `begin` and `end` around a request."""

    def __init__(self, pid: int, *other_ranks: int) -> None:
        self._pids: list[int] = []
        with contextlib.suppress(psutil.Error, OSError, AttributeError):
            self._cores = {b"cpu%d" % core for core in os.sched_getaffinity(pid)}
            children = (
                child for rank in (pid, *other_ranks) for child in psutil.Process(rank).children(recursive=True)
            )
            self._pids = [pid, *other_ranks, *(child.pid for child in children)]
        self.has_processes = len(self._pids) > 1 + len(other_ranks)
        self._last: _Reading | None = None
        self._swapped = _swapped_pages()

    def _waits_ns(self) -> dict[str, int]:
        """Returns how long each of the worker's threads has waited for a core."""
        waits = {}
        folder = f"/proc/{self._pids[0]}/task"
        for thread in os.listdir(folder):
            with contextlib.suppress(OSError):  # it has ended
                waits[thread] = int(_read(f"{folder}/{thread}/schedstat").split()[1])
        return waits

    def _ticks_and_faults(self) -> tuple[int, int]:
        """Returns the CPU time and the major page faults of all the processes."""
        ticks = 0
        faults = 0
        for pid in self._pids:
            with contextlib.suppress(OSError):
                fields = _read(f"/proc/{pid}/stat").rpartition(b")")[2].split()
                ticks += sum(map(int, fields[11:15]))  # utime, stime, and those of its children that have ended
                faults += int(fields[9])
        return ticks, faults

    def _reading(self) -> _Reading | None:
        try:
            if not self._pids or not (waits := self._waits_ns()):
                return None
            rows = [line.split() for line in _read("/proc/stat").splitlines() if line.startswith(b"cpu")]
        except OSError:
            return None
        cores = [row for row in rows if row[0] in self._cores]
        summed = rows[:1] if len(cores) == len(rows) - 1 else cores  # the total is rounded only once
        unused = sum(int(row[column]) for row in summed for column in (_IDLE_COLUMN, _IOWAIT_COLUMN, _STEAL_COLUMN))
        stolen = [int(row[_STEAL_COLUMN]) for row in cores]
        return _Reading(time.monotonic(), waits, *self._ticks_and_faults(), unused, stolen)

    def begin(self) -> None:
        if self._last is None or time.monotonic() - self._last.at_s > _READING_VALID_S:
            self._last = self._reading()

    def end(self) -> InterferenceCounters | None:
        """Returns what the counters have gained since `begin`, or None if they cannot be read."""
        before = self._last
        after = self._reading()
        self._last = after
        if before is None or after is None:
            return None
        tick_ms = 1000 / os.sysconf("SC_CLK_TCK")
        waits_ms = [(wait - before.waits_ns.get(thread, 0)) / 1e6 for thread, wait in after.waits_ns.items()]
        known_ticks = after.unused_ticks - before.unused_ticks + after.own_ticks - before.own_ticks
        others_ms = 1000 * (after.at_s - before.at_s) * len(after.steal_ticks) - known_ticks * tick_ms
        steals_ms = [ticks * tick_ms for ticks in map(operator.sub, after.steal_ticks, before.steal_ticks)]
        faults = max(after.major_faults - before.major_faults, 0)
        swapped = 0
        if faults:
            swapped = _swapped_pages() - self._swapped
            self._swapped += swapped
        all_waits_ms = sum(waits_ms) + sum(steals_ms)
        return InterferenceCounters(max(waits_ms), others_ms, max(steals_ms, default=0), faults, swapped, all_waits_ms)
