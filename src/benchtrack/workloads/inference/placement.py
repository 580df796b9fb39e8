"""--device-map auto: accelerate spreads the model over the cards, then the host's memory, then the disk."""

import operator
import tempfile
from typing import Any

import torch

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.tensors import size_mib
from benchtrack.models import weights
from benchtrack.protocol import Figures, Findings
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.metric import Metric
from benchtrack.spec.values import MIB

NOT_COMPILABLE = "a model with layers on the CPU or the disk cannot be compiled"
_SHARE_FOR_WEIGHTS = 0.9  # as transformers leaves it
_ENDLESS_MIB = 2**30


def rooms_mib(device: Runtime, limit_mib: float | None, may_offload: bool) -> dict[str, float]:
    """Asked once, while no variant is loaded. Otherwise the layers' places would depend on who loaded first."""
    rooms = {}
    for name, free_mib in device.free_by_device_mib().items():
        if name.startswith(device.kind):
            rooms[name] = min((size for size in (free_mib, limit_mib) if size is not None), default=0)
        elif may_offload:
            rooms[name] = free_mib or 0
    return rooms


def _as_figures(findings: Findings, stem: str, by_place: dict[str, Any]) -> Figures:
    figures = {f"{stem}_{place.replace(':', '')}_mib": size for place, size in by_place.items()}
    findings.definitions += [Metric(name, "state", None, shown=True, unit="MiB") for name in figures]
    return figures


class Placement:
    def __init__(self, device: Runtime, rooms: dict[str, float], may_offload: bool, scratch: str) -> None:
        self._device, self.may_offload = device, may_offload
        self._budgets = {name: _SHARE_FOR_WEIGHTS * room for name, room in rooms.items()}
        if not may_offload:  # what is too much then runs out of memory there
            self._budgets[list(rooms)[-1]] = _ENDLESS_MIB
        self._folder = tempfile.TemporaryDirectory(dir=scratch)  # for what cannot be read from the checkpoint as it is
        self.offloads = False

    def options(self) -> dict[str, Any]:
        """For `from_pretrained`, which names a card by its number."""
        sizes = {torch.device(name): int(size * MIB) for name, size in self._budgets.items()}
        by_name = {place.index if place.type == "cuda" else place.type: size for place, size in sizes.items()}
        return {"device_map": "auto", "max_memory": by_name, "offload_folder": self._folder.name}

    def _weights_by_place(self, model: Any) -> dict[str, list[Any]]:
        held: dict[str, list[Any]] = {}
        for path, place in (getattr(model, "hf_device_map", None) or {"": str(model.device)}).items():
            part = operator.attrgetter(path)(model) if path else model
            name = f"cuda:{place}" if isinstance(place, int) else place.replace("mps:0", "mps")
            held.setdefault(name, []).extend([part] if torch.is_tensor(part) else weights.all_weights(part))
        return {name: held[name] for name in (*self._budgets, "disk") if held.get(name)}

    def report(self, model: Any, findings: Findings) -> None:
        """Says where the layers went."""
        kind = self._device.kind
        sizes = {place: size_mib(tensors) for place, tensors in self._weights_by_place(model).items()}
        offloaded = {place: size for place, size in sizes.items() if not place.startswith(kind)}
        if offloaded == sizes and kind != "cpu":
            raise Unsupported(f"none of its layers fits on {self._device.name}; use --device cpu")
        self.offloads = bool(offloaded)
        if "cpu" in offloaded:
            self._device.count_host_memory()
        findings.metrics |= _as_figures(findings, "weights", sizes)
        findings.config["placement"] = ", ".join(f"{size:,.0f} MiB on {place}" for place, size in sizes.items())
        if offloaded:
            shares = (f"{size / sum(sizes.values()):.0%} went to the {place}" for place, size in offloaded.items())
            where = " and ".join(shares).replace("cpu", "CPU")
            findings.note(f"the weights do not fit, so {where}; they are fetched for every token, which is slow")

    def peaks(self, findings: Findings) -> Figures:
        return _as_figures(findings, "peak_memory", self._device.peaks_by_device_mib())
