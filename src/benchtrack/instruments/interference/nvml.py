"""An NVIDIA card's fixed facts and its state. A field that the card or driver lacks is left out."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any, Literal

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
}
# nvml.h's bits, whose names change: the power cap; and the hardware, two thermal and the power brake's slowdowns.
_POWER_CAP, _SLOWDOWNS = 0x04, 0x08 | 0x20 | 0x40 | 0x80


def _ask(read: Callable[[Any], Any], handle: Any) -> Any:
    if handle is not None:
        with contextlib.suppress(*_ABSENT):
            return read(handle)
    return None


def _find(uuid: str) -> Any:
    """torch gives a UUID without the prefix that NVML wants, and does not say whether it is a card's or a slice's."""
    pynvml.nvmlInit()
    spellings = [uuid] if uuid.startswith(("GPU-", "MIG-")) else [f"GPU-{uuid}", f"MIG-{uuid}"]
    handles = (_ask(pynvml.nvmlDeviceGetHandleByUUID, spelling) for spelling in spellings)
    return next((handle for handle in handles if handle is not None), None)


def _slowdown_reasons(card: Any) -> int:
    try:
        return pynvml.nvmlDeviceGetCurrentClocksEventReasons(card)
    except _ABSENT:
        return pynvml.nvmlDeviceGetCurrentClocksThrottleReasons(card)


def describe_cards() -> dict[str, Any]:
    """Of the whole machine, without starting CUDA."""
    try:
        pynvml.nvmlInit()
        cards = [pynvml.nvmlDeviceGetHandleByIndex(index) for index in range(pynvml.nvmlDeviceGetCount())]
        names = ", ".join(dict.fromkeys(map(pynvml.nvmlDeviceGetName, cards)))
        return {"gpu_name": names, "gpu_count": len(cards), "gpu_driver": pynvml.nvmlSystemGetDriverVersion()}
    except pynvml.NVMLError:
        return {}


_OF_SEVERAL = {"gpu_temperature_c": max, "gpu_clock_mhz": min}  # the others add up


class Card:
    """A card or a MIG slice. Found by UUID, since torch's and NVML's indices differ under CUDA_VISIBLE_DEVICES."""

    def __init__(self, uuid: str | None) -> None:
        found = _ask(_find, uuid)
        parent = _ask(lambda handle: pynvml.nvmlDeviceGetDeviceHandleFromMigDeviceHandle(handle), found)
        # Clocks and heat are the whole card's.
        self._whole = found if parent is None else parent
        self._is_divided = bool(_ask(lambda handle: pynvml.nvmlDeviceGetMigMode(handle)[0], self._whole))
        # Memory and processes are the slice's. A divided card's are also those of slices that do not disturb ours.
        self._own = None if self._is_divided and parent is None else found

    def _read(self, fields: _Fields) -> dict[str, Any]:
        found = {name: _ask(read, self._whole) for name, read in fields.items()}
        return {name: value for name, value in found.items() if value is not None}

    def facts(self) -> dict[str, Any]:
        return self._read(_FACTS) | ({"gpu_mig": True} if self._is_divided else {})

    def state(self) -> dict[str, float]:
        memory = self.used_and_total_mib()
        return self._read(_STATE) | ({"gpu_used_mib": memory[0]} if memory else {})

    def used_and_total_mib(self) -> tuple[float, float] | None:
        memory = _ask(lambda handle: pynvml.nvmlDeviceGetMemoryInfo(handle), self._own)
        return None if memory is None else (memory.used / MIB, memory.total / MIB)

    def process_ids(self) -> list[int]:
        """Of those that compute on it. In a container they may be the host's ids, or all 0."""
        found = _ask(lambda handle: pynvml.nvmlDeviceGetComputeRunningProcesses(handle), self._own)
        return [process.pid for process in found or ()]

    def slowdown(self) -> Literal["throttling", "power_cap"] | None:
        reasons = _ask(_slowdown_reasons, self._whole) or 0
        return "throttling" if reasons & _SLOWDOWNS else "power_cap" if reasons & _POWER_CAP else None

    def energy_j(self) -> float | None:
        """Since the driver was loaded. The counter cannot tell slices apart."""
        if self._is_divided:
            return None
        return _ask(lambda handle: pynvml.nvmlDeviceGetTotalEnergyConsumption(handle) / 1000, self._whole)


def state_of(cards: Sequence[Card]) -> dict[str, float]:
    """What all of them report: the hottest, the slowest, and the sums of power and memory."""
    states = [card.state() for card in cards]
    names = [name for name in states[0] if all(name in state for state in states)] if states else []
    return {name: _OF_SEVERAL.get(name, sum)(state[name] for state in states) for name in names}
