"""These functions read, limit and free the host memory of this process.

Linux gives exact peaks. Elsewhere, what cannot be measured is None.
"""

import contextlib
import ctypes
import gc
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from benchtrack.spec.errors import Unsupported

if sys.platform != "win32":
    import resource

_RESET_PEAK_COMMAND = "5"  # for /proc/self/clear_refs
_NO_LIMIT_BYTES = 2**62
_COLD_SHARE = 0.75  # a load counts as cold if it read this share of its files' bytes from the disk


def status() -> dict[str, int]:
    """Returns the sizes in /proc/self/status in bytes, such as VmRSS. It returns none without Linux."""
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
    """Resets the kernel's peak of resident memory, and returns whether that worked."""
    try:
        Path("/proc/self/clear_refs").write_text(_RESET_PEAK_COMMAND)
    except OSError:
        return False
    return True


def trim() -> None:
    """Makes malloc give its free pages back to the kernel."""
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)


def trimmed_bytes() -> int:
    """Trims malloc's heap, and returns how much freed memory malloc had kept."""
    before = status().get("RssAnon", 0)
    trim()
    return max(before - status().get("RssAnon", 0), 0)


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
    """Returns the limit that `limit_allocations` has set, if it has."""
    if sys.platform != "linux":
        return None
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    return None if soft == hard else soft


@contextlib.contextmanager
def room_for_mapping(file_bytes: int) -> Iterator[None]:
    """Raises the limit while a checkpoint is mapped. The kernel counts that, though nothing is allocated for it."""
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
    """Lifts the limit within the block, and afterwards raises it by what the block has allocated."""
    if (limit := _own_limit()) is None:
        yield
        return
    before = status()["VmData"]
    _set_data_limit(_NO_LIMIT_BYTES)
    try:
        yield
    finally:
        _set_data_limit(limit + status()["VmData"] - before)


def _cgroup_room() -> Iterator[int]:
    """Yields the bytes that each memory cgroup above this process still allows. File pages count as free."""
    for line in Path("/proc/self/cgroup").read_text().splitlines():
        _, controllers, group = line.split(":", 2)
        if controllers not in ("", "memory"):
            continue
        if controllers:  # cgroup v1
            files = ("memory.limit_in_bytes", "memory.usage_in_bytes")
            file_pages = r"^total_(?:in)?active_file (\d+)$"
        else:
            files = ("memory.max", "memory.current")
            file_pages = r"^(?:in)?active_file (\d+)$"
        for level in (Path(group), *Path(group).parents):
            folder = Path("/sys/fs/cgroup", controllers, level.relative_to("/"))
            with contextlib.suppress(OSError, ValueError):
                limit, used = (int((folder / name).read_text()) for name in files)
                reclaimable = sum(map(int, re.findall(file_pages, (folder / "memory.stat").read_text(), re.M)))
                yield limit - used + reclaimable


def available_bytes() -> int | None:
    """Returns what can still be allocated without swapping, within the cgroup's limit."""
    with contextlib.suppress(OSError):
        if match := re.search(r"MemAvailable:\s+(\d+) kB", Path("/proc/meminfo").read_text()):
            return min([int(match[1]) * 1024, *_cgroup_room()])
    try:
        import psutil
    except ImportError:
        return None
    return int(psutil.virtual_memory().available)


def bytes_written() -> int | None:
    """Returns how much this process has written to files and pipes, or None without Linux."""
    return _io_counter("wchar")


def _bytes_read_from_disk() -> int | None:
    return _io_counter("read_bytes")


def _io_counter(name: str) -> int | None:
    try:
        match = re.search(rf"^{name}: (\d+)$", Path("/proc/self/io").read_text(), re.M)
    except OSError:
        return None
    return int(match[1]) if match else None


class ColdRead:
    """Drops files from the page cache, so that loading them reads the disk, and later tells whether it did.

    The kernel keeps the files that are on a RAM disk or are mapped by another process.
    """

    def __init__(self, files: Sequence[Path]) -> None:
        self._size = sum(file.stat().st_size for file in files)
        for path in files:
            # Only Linux has these calls.
            with contextlib.suppress(OSError, AttributeError), path.open("rb") as file:
                os.fdatasync(file.fileno())  # pages that are not yet written cannot be dropped
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        self._read_before = _bytes_read_from_disk()

    def outcome(self) -> Literal["cold", "warm", "unknown"]:
        after = _bytes_read_from_disk()
        if after is None or self._read_before is None:
            return "unknown"
        return "cold" if after - self._read_before >= _COLD_SHARE * self._size else "warm"
