"""What would disturb timing on this machine right now."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchtrack.instruments.environment import usable_cores
from benchtrack.instruments.interference.nvml import Card


def _cpu_quota() -> float | None:
    """In cores."""
    root = Path("/sys/fs/cgroup")
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with contextlib.suppress(OSError):
            if match := re.fullmatch(r"(\d+)\s+(\d+)\s*", " ".join((root / name).read_text() for name in files)):
                return int(match[1]) / int(match[2])
    return None


def host_disturbances() -> Iterator[str]:
    """Takes a second."""
    swapped = psutil.swap_memory().sout
    share = psutil.cpu_times_percent(interval=1)
    stolen, cores = getattr(share, "steal", 0), psutil.cpu_count() or 1
    if (busy := (100 - share.idle - stolen - getattr(share, "iowait", 0)) / 100 * cores) > 0.25:
        yield f"other processes use {busy:.1f} of {cores} cores; stop them"
    if stolen > 2:
        yield f"the hypervisor takes {stolen:.0f}% of the CPU time for other machines; let variants take turns"
    if psutil.swap_memory().sout > swapped:
        yield "the machine is swapping; free some memory"
    if (quota := _cpu_quota()) and quota < usable_cores():
        yield f"the cgroup throttles the CPU to {quota:g} cores; use --threads {max(int(quota), 1)}"
    with contextlib.suppress(OSError):
        governor = Path("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor").read_text().strip()
        if governor != "performance":
            yield f"the CPU's governor is {governor}, so its clock varies; set it to performance"
    if (battery := getattr(psutil, "sensors_battery", lambda: None)()) and battery.power_plugged is False:
        yield "the machine runs on its battery; plug it in"


def gpu_disturbances(device: str, card: Card) -> Iterator[str]:
    """Call it while no worker is alive."""
    if others := card.process_ids():
        yield f"{len(others)} other processes use {device}; stop them or choose another GPU"
    if card.slowdown():
        yield f"{device} is throttled by its power limit or its temperature"
