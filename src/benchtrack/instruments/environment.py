"""Facts about the machine and the caller's checkout. Only named facts are read, never the environment."""

import contextlib
import os
import platform
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from benchtrack import __version__
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.values import MIB
from benchtrack.system.git import Repository


def _output(*command: str) -> str | None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.strip()


def _read(path: str | Path) -> str:
    try:
        return Path(path).read_text()
    except OSError:
        return ""


def _cpu_model() -> str:
    if sys.platform == "darwin":
        return _output("sysctl", "-n", "machdep.cpu.brand_string") or platform.machine()
    fields = dict(re.findall(r"^(model name|cpu family|model|CPU part)\s*: (.+)$", _read("/proc/cpuinfo"), re.M))
    name = fields.get("model name") or platform.processor() or platform.machine()
    # Virtual machines give whole generations of processors the same name.
    if "cpu family" in fields and "model" in fields:
        return f"{name} (family {fields['cpu family']}, model {fields['model']})"
    return f"{name} (part {fields['CPU part']})" if "CPU part" in fields else name


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_surely_cpu(device: str) -> bool:
    """Known without importing torch, which would itself disturb a measurement that is running."""
    has_gpu = sys.platform != "linux" or any(map(os.path.exists, ("/dev/nvidiactl", "/dev/kfd", "/dev/dxg")))
    return device == "cpu" or (device == "auto" and not has_gpu)


def describe_host() -> dict[str, Any]:
    import psutil

    facts = {
        "benchtrack": __version__,
        "host": platform.node(),
        "platform": platform.platform(),
        "cpu_model": _cpu_model(),
        "cpu_cores": usable_cores(),
        "ram_mib": round(psutil.virtual_memory().total / MIB),
    }
    with contextlib.suppress(WorkFailed):  # there is no repository, or no git
        facts |= Repository.around(Path(os.curdir)).state()
    return facts


def now_ms() -> int:
    return time.time_ns() // 10**6


def user_name() -> str:
    import getpass

    with contextlib.suppress(OSError, KeyError):
        return getpass.getuser()
    return "unknown"


def oom_kills() -> int | None:
    """How many processes the kernel has killed for memory since it started."""
    match = re.search(r"^oom_kill (\d+)$", _read("/proc/vmstat"), re.M)
    return int(match[1]) if match else None
