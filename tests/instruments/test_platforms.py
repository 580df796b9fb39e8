"""What can be checked here of the platforms and drivers that are not here."""

import sys

import pynvml
import pytest
from support import ONCE, SLEEPER, runs_in, shell, write

from benchtrack.instruments.interference.nvml import NvmlDevice

# Only benchtrack's own modules are deceived: torch and the standard library do run on Linux here.
AS_ON_WINDOWS = """
    import builtins, os, sys, types

    def like(module, without=(), **changes):
        names = {name: value for name, value in vars(module).items() if name not in without}
        return types.SimpleNamespace(**names | changes)

    real_import = builtins.__import__
    ABSENT = ["sched_getaffinity", "posix_fadvise", "fdatasync", "pidfd_open", "fork", "killpg", "register_at_fork"]

    def deceiving_import(name, globals=None, *rest, **named):
        module = real_import(name, globals, *rest, **named)
        if "/benchtrack/" not in str((globals or {}).get("__file__")):
            return module
        if name in ("resource", "fcntl", "pwd", "grp", "termios", "pty"):
            raise ImportError(name)
        if name == "sys":
            return like(sys, platform="win32")
        return like(os, ABSENT) if name == "os" else module

    builtins.__import__ = deceiving_import
"""
IMPORT_ALL_AND_RUN = """if True:
    import importlib, pkgutil, sys, benchtrack
    for module in pkgutil.walk_packages(benchtrack.__path__, "benchtrack."):
        if module.name != "benchtrack.__main__":
            importlib.import_module(module.name)
    assert benchtrack.runner.launcher.sys.platform != "linux"
    benchtrack.cli.main.main(sys.argv[1:])
"""


@pytest.mark.slow
def test_without_linux_everything_imports_and_spawned_workers_take_turns(monkeypatch):
    write("site/sitecustomize.py", AS_ON_WINDOWS)
    monkeypatch.setenv("PYTHONPATH", "site")
    options = "--target", write("t.py", SLEEPER), "--set", "ms=12,24", "--no-track", "--output", "out.json"
    shell(sys.executable, "-c", IMPORT_ALL_AND_RUN, "run", "custom", *options, *ONCE)
    assert [(run["method"], run["cases"][0]["status"]) for run in runs_in("out.json")] == [("turns", "ok")] * 2


def test_what_a_driver_or_pynvml_lacks_is_left_out(monkeypatch):
    def not_supported(*arguments):
        raise pynvml.NVMLError(pynvml.NVML_ERROR_NOT_SUPPORTED)

    doubles = {
        "nvmlInit": lambda: None,
        "nvmlDeviceGetHandleByUUID": {"GPU-1f": "the card"}.__getitem__,
        "nvmlDeviceGetTemperatureV": not_supported,
        "nvmlDeviceGetTemperature": lambda card, sensor: 61,
        "nvmlDeviceGetPowerUsage": lambda card: 250_000,
        "nvmlDeviceGetClockInfo": not_supported,
    }
    for name, double in doubles.items():
        monkeypatch.setattr(pynvml, name, double, raising=False)
    monkeypatch.delattr(pynvml, "nvmlDeviceGetMemoryInfo")
    assert NvmlDevice("1f").state() == {"gpu_temperature_c": 61, "gpu_power_w": 250}
