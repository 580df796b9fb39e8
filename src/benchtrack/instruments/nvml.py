"""An NVIDIA card's fixed facts and its state. A field that the card or driver lacks is left out."""

import contextlib
from collections.abc import Callable
from typing import Any

import pynvml

from benchtrack.spec.values import MIB

_Fields = dict[str, Callable[[Any], Any]]
# An old driver lacks new functions, and each release of pynvml drops some old ones.
_ABSENT = (pynvml.NVMLError, AttributeError)


def _temperature_c(card: Any) -> int:
    try:
        return pynvml.nvmlDeviceGetTemperatureV(card, pynvml.NVML_TEMPERATURE_GPU)
    except _ABSENT:
        return pynvml.nvmlDeviceGetTemperature(card, pynvml.NVML_TEMPERATURE_GPU)


_FACTS: _Fields = {
    "gpu_driver": lambda card: pynvml.nvmlSystemGetDriverVersion(),
    "gpu_power_limit_w": lambda card: pynvml.nvmlDeviceGetEnforcedPowerLimit(card) / 1000,
    "gpu_max_clock_mhz": lambda card: pynvml.nvmlDeviceGetMaxClockInfo(card, pynvml.NVML_CLOCK_SM),
}
_STATE: _Fields = {
    "gpu_temperature_c": _temperature_c,
    "gpu_power_w": lambda card: pynvml.nvmlDeviceGetPowerUsage(card) / 1000,
    "gpu_clock_mhz": lambda card: pynvml.nvmlDeviceGetClockInfo(card, pynvml.NVML_CLOCK_SM),
    "gpu_used_mib": lambda card: pynvml.nvmlDeviceGetMemoryInfo(card).used / MIB,
}
# nvml.h's bits, whose names change: the power cap, and the hardware, two thermal and the power brake's slowdowns.
_THROTTLED = 0x04 | 0x08 | 0x20 | 0x40 | 0x80
_DISTURBANCES: _Fields = {
    "processes": lambda card: len(pynvml.nvmlDeviceGetComputeRunningProcesses(card)),
    "throttled": lambda card: bool(pynvml.nvmlDeviceGetCurrentClocksEventReasons(card) & _THROTTLED),
}


def describe_cards() -> dict[str, Any]:
    """Of the whole machine, without starting CUDA."""
    try:
        pynvml.nvmlInit()
        cards = [pynvml.nvmlDeviceGetHandleByIndex(index) for index in range(pynvml.nvmlDeviceGetCount())]
        names = ", ".join(dict.fromkeys(map(pynvml.nvmlDeviceGetName, cards)))
        return {"gpu_name": names, "gpu_count": len(cards), "gpu_driver": pynvml.nvmlSystemGetDriverVersion()}
    except pynvml.NVMLError:
        return {}


class Card:
    """Found by UUID, since torch's and NVML's indices differ under CUDA_VISIBLE_DEVICES."""

    def __init__(self, uuid: str | None) -> None:
        self._handle = None
        if uuid:
            with contextlib.suppress(pynvml.NVMLError):
                pynvml.nvmlInit()
                prefixed = uuid if uuid.startswith(("GPU-", "MIG-")) else f"GPU-{uuid}"
                self._handle = pynvml.nvmlDeviceGetHandleByUUID(prefixed)

    def _read(self, fields: _Fields) -> dict[str, Any]:
        if self._handle is None:
            return {}
        found = {}
        for name, read in fields.items():
            with contextlib.suppress(*_ABSENT):
                found[name] = read(self._handle)
        return found

    def facts(self) -> dict[str, Any]:
        return self._read(_FACTS)

    def state(self) -> dict[str, float]:
        return self._read(_STATE)

    def disturbances(self) -> dict[str, Any]:
        return self._read(_DISTURBANCES)
