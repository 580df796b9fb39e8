"""These checks tell `doctor` what would disturb timing on this machine right now, and how to stop it."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchtrack.instruments.environment import usable_cores
from benchtrack.instruments.interference.nvml import NvmlDevice

_NOTABLE_BUSY_CORES = 0.25
_NOTABLE_STEAL_PERCENT = 2


def _cpu_quota() -> float | None:
    """Returns the cgroup's CPU quota in cores, if it has one."""
    root = Path("/sys/fs/cgroup")
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with contextlib.suppress(OSError):
            if match := re.fullmatch(r"(\d+)\s+(\d+)\s*", " ".join((root / name).read_text() for name in files)):
                return int(match[1]) / int(match[2])
    return None


def host_disturbances() -> Iterator[str]:
    """Watches the host for a second, and yields a sentence for each problem."""
    swapped = psutil.swap_memory().sout
    percent = psutil.cpu_times_percent(interval=1)
    stolen = getattr(percent, "steal", 0)
    cores = psutil.cpu_count() or 1
    busy = (100 - percent.idle - stolen - getattr(percent, "iowait", 0)) / 100 * cores
    if busy > _NOTABLE_BUSY_CORES:
        yield f"other processes use {busy:.1f} of {cores} cores; stop them"
    if stolen > _NOTABLE_STEAL_PERCENT:
        yield f"the hypervisor takes {stolen:.0f}% of the CPU time for other machines; let variants take turns"
    if psutil.swap_memory().sout > swapped:
        yield "the machine is swapping; free some memory"
    if (quota := _cpu_quota()) and quota < usable_cores():
        yield f"the cgroup throttles the CPU to {quota:g} cores; use --threads {max(int(quota), 1)}"
    with contextlib.suppress(OSError):
        governor = Path("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor").read_text().strip()
        if governor != "performance":
            yield f"the CPU's governor is {governor}, so its clock varies; set it to performance"
    battery = psutil.sensors_battery() if hasattr(psutil, "sensors_battery") else None
    if battery and battery.power_plugged is False:
        yield "the machine runs on its battery; plug it in"


def gpu_disturbances(device: str, gpu: NvmlDevice) -> Iterator[str]:
    """Yields a sentence for each problem of a GPU. Call it while no worker is alive, or that would be one."""
    if others := gpu.process_ids():
        yield f"{len(others)} other processes use {device}; stop them or choose another GPU"
    if gpu.slowdown():
        yield f"{device} is throttled by its power limit or its temperature"
