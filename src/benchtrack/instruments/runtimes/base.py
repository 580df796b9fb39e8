"""A worker's clock, memory and threads."""

import contextlib
import os
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchtrack.instruments.memory import host_memory
from benchtrack.instruments.memory.account import MemoryAccount
from benchtrack.spec.values import MIB


def default_threads() -> int:
    """What torch would choose, since the thread count is part of a variant's identity also without it."""
    cores = os.cpu_count() or 1
    with contextlib.suppress(OSError, AttributeError):
        siblings = "/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list"
        cores = len({Path(siblings.format(cpu)).read_text() for cpu in os.sched_getaffinity(0)})
    for variable in ("MKL_NUM_THREADS", "OMP_NUM_THREADS"):
        asked = os.environ.get(variable, "").partition(",")[0].strip()  # a list has a count for each level of nesting
        if asked.isdecimal() and int(asked):
            is_capped = os.environ.get("MKL_DYNAMIC", "").lower() not in ("false", "0")
            return min(int(asked), cores) if is_capped else int(asked)
    return cores


class Runtime:
    """The CPU without torch, and the interface of the others. Memory counts from `start_counting`."""

    def __init__(self, name: str = "cpu") -> None:
        self.name = name
        self.kind = name.partition(":")[0]
        self.can_limit_memory = self.kind != "cpu" or sys.platform == "linux"
        self._threads, self._memory = 0, MemoryAccount()

    def configure(self, threads: int, seed: int) -> None:
        """Called once, before the session is imported."""
        self._threads = threads
        self.seed(seed)

    def seed(self, seed: int) -> None:
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed)

    def draw(self) -> dict[str, float]:
        """The next number of each generator that `seed` sets, which tells how far it has come."""
        numpy = sys.modules.get("numpy")
        return {"random": random.random()} | ({"numpy": numpy.random.random()} if numpy else {})

    def threads(self) -> int:
        return self._threads or default_threads()

    def devices(self) -> list[str]:
        return ["cpu"]

    def uuids(self) -> dict[str, str]:
        """Of all the cards that it can see, by their names."""
        return {}

    def span_all_cards(self) -> None:
        """From now on the clock waits for each of them, and memory is their sum."""

    def count_host_memory(self) -> None:
        """The host holds layers of the model, so its memory is a part of the sum."""

    def wake(self) -> None:
        """Keeps its threads busy for a moment, since a core that another variant left idle is slow to come back."""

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
        self.release()
        self._memory.start(limit_mib)

    def allocated_mib(self) -> float | None:
        return self._memory.allocated_mib()

    def reset_peak(self) -> None:
        self._memory.reset_peak()

    def hold_peak(self) -> None:
        """`peak_mib` stays what it is now, whatever runs or is reset, until `forget_held_peak`."""
        self._memory.hold_peak()

    def forget_held_peak(self) -> None:
        self._memory.held_bytes = None

    def has_processes(self) -> bool:
        """Whether the samples had other processes, whose memory counts."""
        return self.kind == "cpu" and self._memory.has_processes()

    def watch_processes(self, work: Callable[[], object], always: bool = False) -> None:
        """Before `peak_mib`. Where the samples had other processes, it does `work` once more to see their peak."""
        if always or self.has_processes():
            self._memory.watch_processes(work)

    def peak_mib(self) -> float | None:
        return self._memory.peak_mib()

    def peaks_by_device_mib(self) -> dict[str, float | None]:
        return {self.name: self.peak_mib()}

    def reserved_by_card_mib(self) -> dict[str, float]:
        return {}

    def reserved_mib(self, peak: bool = False) -> float | None:
        """What a caching allocator holds. A CPU has none."""
        return None

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        """The most that the allocator holds for `work` at once. It is untimed."""
        return None

    def free_mib(self) -> float | None:
        free = host_memory.available_bytes()
        return None if free is None else free / MIB

    def free_by_device_mib(self) -> dict[str, float | None]:
        """Of those that it spans, in the order in which a model fills them."""
        return {self.name: self.free_mib()}

    def room_mib(self, limit_mib: float | None) -> float | None:
        """What nothing can exceed. On a card it does not depend on what else is there at the moment."""
        return min(filter(None, (limit_mib, self.capacity_mib() or self.free_mib())), default=None)

    def capacity_mib(self) -> float | None:
        """Beyond this a driver may spill into the host's memory."""
        return None

    def cache_mib(self) -> float | None:
        """The last level."""
        sizes = [path.read_text().strip() for path in Path("/sys/devices/system/cpu/cpu0/cache").glob("index*/size")]
        return max((int(size[:-1]) / 1024 for size in sizes if size.endswith("K")), default=None)

    def kernel_ms(self, work: Callable[[], object]) -> float | None:
        """A GPU's own time for `work` with a cold cache, without the time that launching it takes."""
        return None

    def emulates_bfloat16(self) -> bool:
        return False

    def numerics(self) -> dict[str, str]:
        """The settings of the moment that trade precision for speed, for the run's config."""
        return {}

    def describe(self) -> dict[str, Any]:
        return {}


class Unopened(Runtime):
    """A device that must not be disturbed, and may be on another machine: that of a dry run, or a server's."""

    def __init__(self, name: str, capacity_mib: float | None) -> None:
        super().__init__(name)
        self._capacity_mib = capacity_mib

    def free_mib(self) -> float | None:
        return None

    def capacity_mib(self) -> float | None:
        return self._capacity_mib
