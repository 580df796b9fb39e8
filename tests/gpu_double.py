"""This is a double of CUDA and NVML. benchtrack's own code runs unchanged against it, in real workers.

The cards live in a folder, which the parent and the workers share. Tensors stay on the CPU, and a target
takes a card's memory with `allocate`.
"""

import fcntl
import importlib.machinery
import json
import os
import platform
import sys
import time
from pathlib import Path
from types import SimpleNamespace

MIB = 2**20
VARIABLE = "GPU_DOUBLE"
_USUAL = {
    "mib": 1000,
    "major": 9,  # of its compute capability
    "reasons": 0,  # NVML's bits for a lower clock
    "strangers": [],  # the id and the MiB of each other process that has it open
    "joules": None,  # its energy counter, if it has one
    "exclusive": False,  # it allows one context at a time
    "spills": False,  # into the host's memory, as under WSL2
    "slice": False,  # it is a MIG slice
    "hides_ids": False,  # all processes have the id 0, as in a container
}


def _path(name):
    return Path(os.environ[VARIABLE], name)


def cards():
    return json.loads(_path("cards").read_text())


def change(index=0, **fields):
    all_cards = cards()
    all_cards[index] |= fields
    _path("cards").write_text(json.dumps(all_cards))


def spend(joules):
    if cards()[0]["joules"] is not None:
        change(joules=cards()[0]["joules"] + joules)


def _log(what, index, **fields):
    with _path("events").open("a") as file:
        print(json.dumps({"what": what, "card": index, "pid": os.getpid(), **fields}), file=file)


def events(what):
    lines = _path("events").read_text().splitlines() if _path("events").exists() else []
    return [event for event in map(json.loads, lines) if event["what"] == what]


def _contexts(index):
    """Returns the MiB that each process holds on a card."""
    files = {int(path.suffix[1:]): path for path in _path("").glob(f"context{index}.*")}
    ours = {pid: float(path.read_text()) for pid, path in files.items() if os.path.exists(f"/proc/{pid}")}
    return ours | dict(map(tuple, cards()[index]["strangers"]))


def is_locked(device):
    path = Path(os.environ["BENCHTRACK_LOCK_DIR"], f"{platform.node().partition('.')[0]}-{device}.lock")
    if not path.exists():
        return False
    with path.open() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


# In a worker.

_held = {}
_peak = {}
graph_pools = []


def _open(index):
    if index in _held:
        return
    if cards()[index]["exclusive"] and _contexts(index):
        raise RuntimeError("CUDA error: CUDA-capable device(s) is/are busy or unavailable")
    _log("open", index, locked=is_locked(cards()[index]["uuid"]), parent=os.getppid())
    _hold(index, 0)


def _hold(index, mib):
    _held[index], _peak[index] = mib, max(_peak.get(index, 0), mib)
    _path(f"context{index}.{os.getpid()}").write_text(str(mib))


def allocate(mib, index=0):
    _open(index)
    card = cards()[index]
    if sum(_contexts(index).values()) + mib > card["mib"] and not card["spills"]:
        raise RuntimeError("CUDA driver error: out of memory")
    _hold(index, _held[index] + mib)


class _Event:
    def __init__(self, enable_timing):
        assert enable_timing

    def record(self):
        spend(1)
        self._at = time.perf_counter()

    def synchronize(self):
        pass

    def query(self):
        return cards()[0].get("catches_up", False)

    def elapsed_time(self, end):
        return 1000 * (end._at - self._at)


def _properties(index):
    card = cards()[index]
    sizes = {"total_memory": card["mib"] * MIB, "L2_cache_size": MIB, "multi_processor_count": 132}
    return SimpleNamespace(name="Double", uuid=card["uuid"], major=card["major"], minor=0, **sizes)


def _synchronize(index):
    _open(index)
    if not any(event["card"] == index and event["pid"] == os.getpid() for event in events("synchronize")):
        _log("synchronize", index)


def _memory_info(index):
    _open(index)
    total = cards()[index]["mib"]
    return max(total - sum(_contexts(index).values()), 0) * MIB, total * MIB


def _visible():
    return 0 if os.environ.get("CUDA_VISIBLE_DEVICES") == "" else len(cards())


_CUDA = SimpleNamespace(
    is_available=lambda: _visible() > 0,
    device_count=_visible,
    get_device_properties=_properties,
    set_device=_open,
    synchronize=_synchronize,
    Event=_Event,
    empty_cache=lambda: None,
    set_per_process_memory_fraction=lambda fraction, index: _log("limit", index, fraction=fraction),
    memory_allocated=lambda index: _held.get(index, 0) * MIB,
    memory_reserved=lambda index: _held.get(index, 0) * MIB,
    max_memory_allocated=lambda index: _peak.get(index, 0) * MIB,
    max_memory_reserved=lambda index: _peak.get(index, 0) * MIB,
    reset_peak_memory_stats=lambda index: _peak.update({index: _held.get(index, 0)}),
    mem_get_info=_memory_info,
    memory_snapshot=lambda: graph_pools,
    _sleep=lambda cycles: None,
)


class _Torch:
    cuda = _CUDA

    def __getattr__(self, name):
        return getattr(sys.modules["torch"], name)


_RUNTIMES = "benchtrack.instruments.runtimes.torch_devices"


def _deceive(module):
    """Gives the module of the torch runtimes the double in place of `torch.cuda`."""
    module.torch = _Torch()
    module.time_torch_probe = lambda device, cores, count: [1.0] * count  # minutes of work for a CPU
    configure = module.CudaRuntime.configure

    def configure_for_the_cpu(runtime, threads, seed):
        configure(runtime, threads, seed)
        runtime.name = "cpu"  # where its tensors go; its kind stays

    module.CudaRuntime.configure = configure_for_the_cpu


class _Finder:
    def find_spec(self, name, path, target=None):
        if name != _RUNTIMES:
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_deceive(module):
            execute(module)
            _deceive(module)

        spec.loader.exec_module = execute_and_deceive
        return spec


def install_in_worker():
    sys.meta_path.insert(0, _Finder())


def install_in_forked_worker():
    if os.environ["GPU_DOUBLE_DEVICE"] != "cpu":
        del os.environ["CUDA_VISIBLE_DEVICES"]
    _deceive(importlib.import_module(_RUNTIMES))
    ceilings = importlib.import_module("benchtrack.instruments.roofline.ceilings")
    ceilings._GPU_BUFFER_MIB = 64  # a CPU would stream a card's for seconds


# In the parent. A handle is a card's index, and whether it is that of a slice.


def _nvml(pynvml):
    def refuse(*arguments):
        raise pynvml.NVMLError(pynvml.NVML_ERROR_NOT_SUPPORTED)

    def by_uuid(uuid):
        for index, card in enumerate(cards()):
            if uuid == ("MIG-" if card["slice"] else "GPU-") + card["uuid"]:
                return index, card["slice"]
        raise pynvml.NVMLError(pynvml.NVML_ERROR_NOT_FOUND)

    def of_whole(read):
        return lambda handle, *more: refuse() if handle[1] else read(cards()[handle[0]])

    def memory(handle):
        total = cards()[handle[0]]["mib"]
        return SimpleNamespace(used=min(sum(_contexts(handle[0]).values()), total) * MIB, total=total * MIB)

    def processes(handle):
        return [SimpleNamespace(pid=0 if cards()[handle[0]]["hides_ids"] else pid) for pid in _contexts(handle[0])]

    return {
        "Init": lambda: None,
        "SystemGetDriverVersion": lambda: "580.1",
        "DeviceGetHandleByUUID": by_uuid,
        "DeviceGetDeviceHandleFromMigDeviceHandle": lambda handle: (handle[0], False) if handle[1] else refuse(),
        "DeviceGetMigMode": of_whole(lambda card: [1, 1] if card["slice"] else refuse()),
        "DeviceGetEnforcedPowerLimit": of_whole(lambda card: 700_000),
        "DeviceGetMaxClockInfo": of_whole(lambda card: 1980),
        "DeviceGetTemperatureV": of_whole(lambda card: 60 + card["major"]),
        "DeviceGetPowerUsage": of_whole(lambda card: 250_000),
        "DeviceGetClockInfo": of_whole(lambda card: 1755),
        "DeviceGetCurrentClocksEventReasons": of_whole(lambda card: card["reasons"]),
        "DeviceGetTotalEnergyConsumption": of_whole(
            lambda card: refuse() if card["joules"] is None else 1000 * card["joules"]
        ),
        "DeviceGetMemoryInfo": memory,
        "DeviceGetComputeRunningProcesses": processes,
    }


def _fork_workers(monkeypatch):
    """A real card's workers are spawned, and each then takes seconds to import torch. The double can be forked."""
    from shared_fork_server import patch_workers

    from benchtrack.runner.launcher import Launcher

    def start(launcher, interpreter, device, environment=None, real=Launcher.start):
        return real(launcher, interpreter, "cpu", {**(environment or {}), "GPU_DOUBLE_DEVICE": device})

    monkeypatch.setattr(Launcher, "start", start)
    code = f"import sys\nsys.path.append({os.path.dirname(__file__)!r})\n"
    patch_workers(monkeypatch, code + "import gpu_double\ngpu_double.install_in_forked_worker()")


def install(monkeypatch, folder, *wanted, spawns=False):
    """Installs a card for each of `wanted`, which has the fields in which that card differs from the usual one."""
    import pynvml

    folder.mkdir()
    monkeypatch.setenv(VARIABLE, str(folder))
    if spawns:
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder), os.path.dirname(__file__)]), prepend=os.pathsep)
        monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
        _path("sitecustomize.py").write_text("import gpu_double\ngpu_double.install_in_worker()")
    else:
        _fork_workers(monkeypatch)
    _path("cards").write_text(json.dumps([_USUAL | {"uuid": f"c0ffee{at}"} | one for at, one in enumerate(wanted)]))
    for name, double in _nvml(pynvml).items():
        assert hasattr(pynvml, f"nvml{name}"), name
        monkeypatch.setattr(pynvml, f"nvml{name}", double)
