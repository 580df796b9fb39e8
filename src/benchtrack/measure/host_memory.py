"""This process's memory. Linux gives exact peaks; elsewhere what cannot be measured is None."""

import contextlib
import ctypes
import gc
import re
import sys
from pathlib import Path

from benchtrack.core.errors import Unsupported


def _status() -> dict[str, int]:
    try:
        text = Path("/proc/self/status").read_text()
    except OSError:
        return {}
    return {name: int(kib) * 1024 for name, kib in re.findall(r"(\w+):\s+(\d+) kB", text)}


def resident_bytes() -> int | None:
    if "VmRSS" in (status := _status()):
        return status["VmRSS"]
    try:
        import psutil
    except ImportError:
        return None
    return int(psutil.Process().memory_info().rss)


def allocated_bytes(peak: bool = False) -> int | None:
    """Resident memory less mapped files, which are mostly the libraries' code."""
    status = _status()
    if "RssFile" not in status:
        return None if peak else resident_bytes()
    return status["VmHWM" if peak else "VmRSS"] - status["RssFile"]


def reset_peak() -> bool:
    try:
        Path("/proc/self/clear_refs").write_text("5")
    except OSError:
        return False
    return True


def release() -> None:
    """Gives freed memory back, so that what ran earlier does not count towards the next peak."""
    gc.collect()
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)


def limit_allocations(more_bytes: int) -> None:
    """Lets this process allocate only this much more than it has now."""
    if sys.platform != "linux":
        raise Unsupported("--memory-limit on a CPU needs Linux")
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    limit = _status()["VmData"] + more_bytes
    resource.setrlimit(resource.RLIMIT_DATA, (limit if hard == resource.RLIM_INFINITY else min(limit, hard), hard))
