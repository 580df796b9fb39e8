"""This module reads an NVIDIA GPU's facts and state through NVML. What the GPU or its driver lacks is left out."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import pynvml

from benchtrack.results.params import Environment
from benchtrack.spec.values import MIB

_Fields = dict[str, Callable[[Any], Any]]
# An old driver lacks new functions, and each release of pynvml drops some old ones.
_UNAVAILABLE = (pynvml.NVMLError, AttributeError)


def _temperature_c(gpu: Any) -> int:
    try:
        return pynvml.nvmlDeviceGetTemperatureV(gpu, pynvml.NVML_TEMPERATURE_GPU)
    except _UNAVAILABLE:
        return pynvml.nvmlDeviceGetTemperature(gpu, pynvml.NVML_TEMPERATURE_GPU)


_FACTS: _Fields = {
    Environment.gpu_driver.key: lambda gpu: pynvml.nvmlSystemGetDriverVersion(),
    Environment.gpu_power_limit_w.key: lambda gpu: pynvml.nvmlDeviceGetEnforcedPowerLimit(gpu) / 1000,
    "gpu_max_clock_mhz": lambda gpu: pynvml.nvmlDeviceGetMaxClockInfo(gpu, pynvml.NVML_CLOCK_SM),
}
_STATE: _Fields = {
    "gpu_temperature_c": _temperature_c,
    "gpu_power_w": lambda gpu: pynvml.nvmlDeviceGetPowerUsage(gpu) / 1000,
    "gpu_clock_mhz": lambda gpu: pynvml.nvmlDeviceGetClockInfo(gpu, pynvml.NVML_CLOCK_SM),
}
# Several GPUs are summed up by their hottest and their slowest. Their other figures are added.
_COMBINE = {"gpu_temperature_c": max, "gpu_clock_mhz": min}

# These are nvml.h's reasons for a lower clock. Their names in pynvml change between releases.
_POWER_CAP = 0x04
_HARDWARE_SLOWDOWN = 0x08
_SOFTWARE_THERMAL_SLOWDOWN = 0x20
_HARDWARE_THERMAL_SLOWDOWN = 0x40
_POWER_BRAKE_SLOWDOWN = 0x80
_SLOWDOWNS = _HARDWARE_SLOWDOWN | _SOFTWARE_THERMAL_SLOWDOWN | _HARDWARE_THERMAL_SLOWDOWN | _POWER_BRAKE_SLOWDOWN


def _ask(read: Callable[[Any], Any], handle: Any) -> Any:
    """Returns `read(handle)`, or None if there is no handle or NVML cannot answer."""
    if handle is not None:
        with contextlib.suppress(*_UNAVAILABLE):
            return read(handle)
    return None


def _find_handle(uuid: str) -> Any:
    pynvml.nvmlInit()
    # torch gives a UUID without the prefix that NVML wants, and does not say whether it is a GPU's or a MIG slice's.
    spellings = [uuid] if uuid.startswith(("GPU-", "MIG-")) else [f"GPU-{uuid}", f"MIG-{uuid}"]
    handles = (_ask(pynvml.nvmlDeviceGetHandleByUUID, spelling) for spelling in spellings)
    return next((handle for handle in handles if handle is not None), None)


def _slowdown_reasons(gpu: Any) -> int:
    try:
        return pynvml.nvmlDeviceGetCurrentClocksEventReasons(gpu)
    except _UNAVAILABLE:
        return pynvml.nvmlDeviceGetCurrentClocksThrottleReasons(gpu)


def describe_gpus() -> dict[str, Any]:
    """Returns the names, number and driver of the machine's GPUs, without starting CUDA."""
    try:
        pynvml.nvmlInit()
        gpus = [pynvml.nvmlDeviceGetHandleByIndex(index) for index in range(pynvml.nvmlDeviceGetCount())]
        names = ", ".join(dict.fromkeys(map(pynvml.nvmlDeviceGetName, gpus)))
        return Environment(gpu_name=names, gpu_count=len(gpus), gpu_driver=pynvml.nvmlSystemGetDriverVersion())
    except pynvml.NVMLError:
        return {}


class GpuMemory(NamedTuple):
    used_mib: float
    total_mib: float


class NvmlDevice:
    """This is a GPU or a MIG slice. It is found by UUID, since CUDA_VISIBLE_DEVICES changes only torch's indices."""

    def __init__(self, uuid: str | None) -> None:
        found = _ask(_find_handle, uuid)
        parent = _ask(lambda handle: pynvml.nvmlDeviceGetDeviceHandleFromMigDeviceHandle(handle), found)
        # Clocks and heat are the whole GPU's.
        self._whole_gpu = found if parent is None else parent
        self._has_mig = bool(_ask(lambda handle: pynvml.nvmlDeviceGetMigMode(handle)[0], self._whole_gpu))
        # Memory and processes are the slice's. A divided GPU's are also those of slices that do not disturb ours.
        self._own_part = None if self._has_mig and parent is None else found

    def _read(self, fields: _Fields) -> dict[str, Any]:
        found = {name: _ask(read, self._whole_gpu) for name, read in fields.items()}
        return {name: value for name, value in found.items() if value is not None}

    def facts(self) -> dict[str, Any]:
        """Returns what does not change, for a run's environment."""
        facts = self._read(_FACTS)
        if self._has_mig:
            facts["gpu_mig"] = True
        return facts

    def state(self) -> dict[str, float]:
        """Returns the temperature, power, clock and used memory of this moment."""
        memory = self.used_and_total_mib()
        state = self._read(_STATE)
        if memory:
            state["gpu_used_mib"] = memory.used_mib
        return state

    def used_and_total_mib(self) -> GpuMemory | None:
        memory = _ask(lambda handle: pynvml.nvmlDeviceGetMemoryInfo(handle), self._own_part)
        return None if memory is None else GpuMemory(memory.used / MIB, memory.total / MIB)

    def process_ids(self) -> list[int]:
        """Returns the ids of the processes that compute on it. In a container they may be the host's ids, or all 0."""
        found = _ask(lambda handle: pynvml.nvmlDeviceGetComputeRunningProcesses(handle), self._own_part)
        return [process.pid for process in found or ()]

    def slowdown(self) -> Literal["throttling", "power_cap"] | None:
        reasons = _ask(_slowdown_reasons, self._whole_gpu) or 0
        if reasons & _SLOWDOWNS:
            return "throttling"
        return "power_cap" if reasons & _POWER_CAP else None

    def energy_j(self) -> float | None:
        """Returns the energy used since the driver was loaded. The counter cannot tell MIG slices apart."""
        if self._has_mig:
            return None
        return _ask(lambda handle: pynvml.nvmlDeviceGetTotalEnergyConsumption(handle) / 1000, self._whole_gpu)


def combined_state(gpus: Sequence[NvmlDevice]) -> dict[str, float]:
    """Returns the highest temperature, the lowest clock, and the total power and memory, where all GPUs report them."""
    states = [gpu.state() for gpu in gpus]
    if not states:
        return {}
    names = [name for name in states[0] if all(name in state for state in states)]
    return {name: _COMBINE.get(name, sum)(state[name] for state in states) for name in names}
