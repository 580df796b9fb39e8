"""`Runtime` is a worker's view of its device: a clock, memory counters, threads and random seeds."""

import contextlib
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from benchtrack.instruments.memory import host_memory
from benchtrack.instruments.memory.account import MemoryAccount
from benchtrack.spec.values import MIB


def default_threads() -> int:
    """Returns the thread count that torch would choose. It is part of a variant's identity, also without torch."""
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
    """This is the runtime of a CPU without torch, and the base class of the others.

    Memory counts from `start_counting`. A figure that the device cannot give is None.
    """

    def __init__(self, name: str = "cpu") -> None:
        self.name = name
        self.kind = name.partition(":")[0]
        self.can_limit_memory = self.kind != "cpu" or sys.platform == "linux"
        self._threads = 0
        self._memory = MemoryAccount()

    # Threads and random numbers

    def configure(self, threads: int, seed: int) -> None:
        """Sets the threads and the seed. The worker calls this once, before it imports the session."""
        self._threads = threads
        self.seed(seed)

    def seed(self, seed: int) -> None:
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed)

    def draw(self) -> dict[str, float]:
        """Draws one number from each generator that `seed` sets. The numbers tell how far each has advanced."""
        drawn = {"random": random.random()}
        if numpy := sys.modules.get("numpy"):
            drawn["numpy"] = numpy.random.random()
        return drawn

    def threads(self) -> int:
        return self._threads or default_threads()

    # Devices

    def devices(self) -> list[str]:
        """Returns the names of the devices that this interpreter can use, the fastest kind first."""
        return ["cpu"]

    def uuids(self) -> dict[str, str]:
        """Returns the UUID of each visible GPU, by device name."""
        return {}

    def span_all_gpus(self) -> None:
        """Makes the clock wait for every visible GPU from now on, and makes memory their sum."""

    def count_host_memory(self) -> None:
        """Adds the host's memory to a GPU's figures, for a model with layers that are offloaded to the host."""

    # Time

    def synchronize(self) -> None:
        """Waits for the work that is queued on the device."""

    def now(self) -> float:
        """Waits for all queued work, and returns the wall clock in milliseconds."""
        self.synchronize()
        return time.perf_counter() * 1000

    def mark(self) -> Any:
        """Returns a point in the device's own time for `between_ms`, such as a CUDA event. It does not synchronize."""
        return self.now()

    def between_ms(self, start: Any, end: Any) -> float:
        return end - start

    def sleep(self, milliseconds: float) -> None:
        """Queues a pause of at least this length on a GPU, while the host goes on."""
        raise NotImplementedError

    def kernel_ms(self, work: Callable[[], object]) -> float | None:
        """Returns a GPU's own time for `work` with a cold cache, without the time that launching it takes."""
        return None

    # Memory

    def release(self) -> None:
        """Gives freed memory back, so that it does not count towards the next peak."""
        host_memory.release()

    def start_counting(self, limit_mib: float | None) -> None:
        """Takes the memory in use now as zero, and limits what may be allocated beyond it."""
        self.release()
        self._memory.start(limit_mib)

    @contextlib.contextmanager
    def uncounted_memory(self) -> Iterator[None]:
        """Leaves the host memory that an instrument's block keeps out of all later figures, and out of the limit."""
        host_memory.release()
        with self._memory.uncounted():
            yield
            host_memory.release()

    def allocated_mib(self) -> float | None:
        return self._memory.allocated_mib()

    def reset_peak(self) -> None:
        self._memory.reset_peak()

    def hold_peak(self) -> None:
        """Freezes `peak_mib` at its present value until `forget_held_peak`, whatever runs or is reset."""
        self._memory.hold_peak()

    def forget_held_peak(self) -> None:
        self._memory.forget_held_peak()

    def has_processes(self) -> bool:
        """Returns whether the samples used child processes, whose memory counts too."""
        return self.kind == "cpu" and self._memory.has_processes()

    def watch_processes(self, work: Callable[[], object], always: bool = False) -> None:
        """Runs `work` once more to see the peak of its child processes, if it has any. Call it before `peak_mib`."""
        if always or self.has_processes():
            self._memory.watch_processes(work)

    def peak_mib(self) -> float | None:
        return self._memory.peak_mib()

    def peaks_by_device_mib(self) -> dict[str, float | None]:
        return {self.name: self.peak_mib()}

    def reserved_by_gpu_mib(self) -> dict[str, float]:
        return {}

    def reserved_mib(self, peak: bool = False) -> float | None:
        """Returns what torch's caching allocator holds. A CPU has no such allocator."""
        return None

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        """Runs `work`, and returns the most memory that the allocator held for it at once."""
        return None

    def free_mib(self) -> float | None:
        free = host_memory.available_bytes()
        return None if free is None else free / MIB

    def free_by_device_mib(self) -> dict[str, float | None]:
        """Returns the free memory of the devices in use, in the order in which a model fills them."""
        return {self.name: self.free_mib()}

    def room_mib(self, limit_mib: float | None) -> float | None:
        """Returns the most memory that a case could use. On a GPU it does not depend on what else is there now."""
        return min(filter(None, (limit_mib, self.capacity_mib() or self.free_mib())), default=None)

    def capacity_mib(self) -> float | None:
        """Returns a GPU's total memory, beyond which a driver may spill into the host's."""
        return None

    # Facts about the hardware

    def cache_mib(self) -> float | None:
        """Returns the size of the last-level cache."""
        sizes = [path.read_text().strip() for path in Path("/sys/devices/system/cpu/cpu0/cache").glob("index*/size")]
        return max((int(size[:-1]) / 1024 for size in sizes if size.endswith("K")), default=None)

    def cache_count(self) -> int:
        """Returns how many last-level caches the device has. A large CPU has one for each group of cores."""
        if self.kind != "cpu" or not hasattr(os, "sched_getaffinity"):
            return 1
        lists = [
            Path(f"/sys/devices/system/cpu/cpu{cpu}/cache/index3/shared_cpu_list") for cpu in os.sched_getaffinity(0)
        ]
        return len({path.read_text() for path in lists if path.exists()}) or 1

    def has_matrix_instructions(self, dtype: str) -> bool:
        """Returns whether the device multiplies "bfloat16", "float16" or "tf32" natively, or True if unknown."""
        return True

    def emulates_bfloat16(self) -> bool:
        return False

    def numerics(self) -> dict[str, str]:
        """Returns the current settings that trade precision for speed, such as TF32, for the run's config."""
        return {}

    def describe(self) -> dict[str, Any]:
        """Returns facts about the device, for the run's environment."""
        return {}

    def emulated_dtypes(self) -> list[str]:
        """Returns the dtypes whose matrix products are known to be emulated here, which is slower than float32."""
        return []


class UnopenedRuntime(Runtime):
    """This stands for a device that must not be touched and may be on another machine: a dry run's, or a server's."""

    def __init__(self, name: str, capacity_mib: float | None) -> None:
        super().__init__(name)
        self._capacity_mib = capacity_mib

    def free_mib(self) -> float | None:
        return None

    def capacity_mib(self) -> float | None:
        return self._capacity_mib
