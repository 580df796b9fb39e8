"""This module describes the machine and the caller's checkout, as a run records them.

It reads only the facts that it names. It never copies environment variables, which may hold secrets.
"""

import contextlib
import os
import platform
import re
import subprocess
import sys
import time
from pathlib import Path

from benchtrack import __version__
from benchtrack.results.params import Environment
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.values import MIB
from benchtrack.system.git import Repository

_GPU_DEVICE_FILES = ("/dev/nvidiactl", "/dev/kfd", "/dev/dxg")  # NVIDIA, AMD, and any under WSL2


def _command_output(*command: str) -> str | None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.strip()


def _read_or_empty(path: str | Path) -> str:
    try:
        return Path(path).read_text()
    except OSError:
        return ""


def _cpu_model() -> str:
    if sys.platform == "darwin":
        return _command_output("sysctl", "-n", "machdep.cpu.brand_string") or platform.machine()
    cpuinfo = _read_or_empty("/proc/cpuinfo")
    fields = dict(re.findall(r"^(model name|cpu family|model|CPU part)\s*: (.+)$", cpuinfo, re.M))
    name = fields.get("model name") or platform.processor() or platform.machine()
    # Virtual machines give whole generations of processors the same name.
    if "cpu family" in fields and "model" in fields:
        return f"{name} (family {fields['cpu family']}, model {fields['model']})"
    return f"{name} (part {fields['CPU part']})" if "CPU part" in fields else name


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_surely_cpu(device: str) -> bool:
    """Returns whether --device can only mean the CPU. Importing torch to ask would disturb a running measurement."""
    may_have_gpu = sys.platform != "linux" or any(map(os.path.exists, _GPU_DEVICE_FILES))
    return device == "cpu" or (device == "auto" and not may_have_gpu)


def describe_host() -> Environment:
    import psutil

    facts = Environment(
        {"benchtrack": __version__},
        host=platform.node(),
        platform=platform.platform(),
        cpu_model=_cpu_model(),
        cpu_cores=usable_cores(),
        ram_mib=round(psutil.virtual_memory().total / MIB),
    )
    with contextlib.suppress(WorkFailed):  # there is no repository, or no git
        facts |= Repository.around(Path(os.curdir)).state()
    return facts


def now_ms() -> int:
    """Returns the Unix time in milliseconds."""
    return time.time_ns() // 10**6


def user_name() -> str:
    import getpass

    with contextlib.suppress(OSError, KeyError):
        return getpass.getuser()
    return "unknown"


def oom_kills() -> int | None:
    """Returns how many processes the kernel has killed for memory since it started."""
    match = re.search(r"^oom_kill (\d+)$", _read_or_empty("/proc/vmstat"), re.M)
    return int(match[1]) if match else None
