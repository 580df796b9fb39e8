"""This process's memory. Linux gives exact peaks; elsewhere what cannot be measured is None."""

import contextlib
import ctypes
import gc
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from benchtrack.spec.errors import Unsupported

if sys.platform != "win32":
    import resource


def status() -> dict[str, int]:
    try:
        text = Path("/proc/self/status").read_text()
    except OSError:
        return {}
    return {name: int(kib) * 1024 for name, kib in re.findall(r"(\w+):\s+(\d+) kB", text)}


def resident_bytes() -> int | None:
    if "VmRSS" in (found := status()):
        return found["VmRSS"]
    try:
        import psutil
    except ImportError:
        return None
    return int(psutil.Process().memory_info().rss)


def reset_peak() -> bool:
    try:
        Path("/proc/self/clear_refs").write_text("5")
    except OSError:
        return False
    return True


def trim() -> None:
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)


def release() -> None:
    """Gives freed memory back, so that what ran earlier does not count towards the next peak."""
    gc.collect()
    trim()


def _set_data_limit(limit: int) -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (limit if hard == resource.RLIM_INFINITY else min(limit, hard), hard))


def limit_allocations(more_bytes: int) -> None:
    """Lets this process allocate only this much more than it has now."""
    if sys.platform != "linux":
        raise Unsupported("--memory-limit on a CPU needs Linux")
    _set_data_limit(status()["VmData"] + more_bytes)


def _own_limit() -> int | None:
    if sys.platform != "linux":
        return None
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    return None if soft == hard else soft


@contextlib.contextmanager
def room_for_mapping(file_bytes: int) -> Iterator[None]:
    """The kernel counts a mapped checkpoint against the limit, though nothing is allocated for it."""
    if _own_limit() is None:
        yield
        return
    _set_data_limit((_own_limit() or 0) + file_bytes)
    try:
        yield
    finally:
        _set_data_limit((_own_limit() or 0) - file_bytes)


@contextlib.contextmanager
def outside_the_limit() -> Iterator[None]:
    """The limit rises by what is allocated meanwhile."""
    if (limit := _own_limit()) is None:
        yield
        return
    before = status()["VmData"]
    _set_data_limit(2**62)
    try:
        yield
    finally:
        _set_data_limit(limit + status()["VmData"] - before)


def _cgroup_room() -> Iterator[int]:
    """What each memory cgroup above this process still allows. File pages can be reclaimed."""
    for line in Path("/proc/self/cgroup").read_text().splitlines():
        _, controllers, group = line.split(":", 2)
        if controllers not in ("", "memory"):
            continue
        names = ("memory.limit_in_bytes", "memory.usage_in_bytes") if controllers else ("memory.max", "memory.current")
        for level in (Path(group), *Path(group).parents):
            folder = Path("/sys/fs/cgroup", controllers, level.relative_to("/"))
            with contextlib.suppress(OSError, ValueError):
                limit, used = (int((folder / name).read_text()) for name in names)
                pattern = rf"^{'total_' if controllers else ''}(?:in)?active_file (\d+)$"
                yield limit - used + sum(map(int, re.findall(pattern, (folder / "memory.stat").read_text(), re.M)))


def available_bytes() -> int | None:
    """What can still be allocated without swapping, within the cgroup's limit."""
    with contextlib.suppress(OSError):
        if match := re.search(r"MemAvailable:\s+(\d+) kB", Path("/proc/meminfo").read_text()):
            return min([int(match[1]) * 1024, *_cgroup_room()])
    try:
        import psutil
    except ImportError:
        return None
    return int(psutil.virtual_memory().available)
