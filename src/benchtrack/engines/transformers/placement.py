"""With --device-map auto, accelerate spreads the model over the GPUs, then the host's memory, then the disk."""

import operator
import tempfile
from collections.abc import Mapping
from typing import Any

import torch

from benchtrack.engines.transformers import FreeMemory
from benchtrack.instruments import tensors
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import weights
from benchtrack.protocol import Figures, RunMetadata
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.metric import Metric
from benchtrack.spec.values import MIB

NOT_COMPILABLE = "a model with layers on the CPU or the disk cannot be compiled"
_SHARE_FOR_WEIGHTS = 0.9  # transformers fills the same share of a device
_ENDLESS_MIB = 2**30


def find_free_memory(device: Runtime, limit_mib: float | None, may_offload: bool) -> FreeMemory:
    """Asks the devices once, while no variant is loaded. Otherwise the layout would depend on who loaded first."""
    free_mib = {}
    for name, size_mib in device.free_by_device_mib().items():
        if name.startswith(device.kind):
            free_mib[name] = min((size for size in (size_mib, limit_mib) if size is not None), default=0)
        elif may_offload:
            free_mib[name] = size_mib or 0
    return FreeMemory(free_mib, may_offload)


def _as_figures(findings: RunMetadata, prefix: str, mib_by_device: Mapping[str, float | None]) -> Figures:
    """Declares a metric for each device, such as `weights_cuda0_mib`, and returns their values."""
    figures = {f"{prefix}_{name.replace(':', '')}_mib": size for name, size in mib_by_device.items()}
    findings.definitions += [Metric(name, "state", None, shown=True, unit="MiB") for name in figures]
    return figures


class Placement:
    def __init__(self, device: Runtime, free_memory: FreeMemory, scratch: str) -> None:
        self._device = device
        self._budgets_mib = {name: _SHARE_FOR_WEIGHTS * size for name, size in free_memory.free_mib.items()}
        if not free_memory.may_offload:  # what does not fit then runs out of memory on the last device
            self._budgets_mib[list(free_memory.free_mib)[-1]] = _ENDLESS_MIB
        # This folder gets the weights that cannot be read from the checkpoint as they are.
        self._folder = tempfile.TemporaryDirectory(dir=scratch)
        self.offloads = False
        self.is_split = False  # the weights lie in several places, or on the disk

    def options(self) -> dict[str, Any]:
        """Returns the options for `from_pretrained`, which names a GPU by its number."""
        max_memory: dict[int | str, int] = {}
        for name, size_mib in self._budgets_mib.items():
            device = torch.device(name)
            max_memory[device.index if device.type == "cuda" else device.type] = int(size_mib * MIB)
        return {"device_map": "auto", "max_memory": max_memory, "offload_folder": self._folder.name}

    def _weights_by_device(self, model: Any) -> dict[str, list[Any]]:
        held: dict[str, list[Any]] = {}
        device_map = getattr(model, "hf_device_map", None) or {"": str(model.device)}
        for path, device in device_map.items():
            part = operator.attrgetter(path)(model) if path else model
            name = f"cuda:{device}" if isinstance(device, int) else device.replace("mps:0", "mps")
            held.setdefault(name, []).extend([part] if torch.is_tensor(part) else weights.all_weights(part))
        return {name: held[name] for name in (*self._budgets_mib, "disk") if held.get(name)}

    def report(self, model: Any, findings: RunMetadata) -> None:
        """Records where the layers went."""
        kind = self._device.kind
        sizes = {name: tensors.size_mib(held) for name, held in self._weights_by_device(model).items()}
        offloaded = {name: size for name, size in sizes.items() if not name.startswith(kind)}
        if offloaded == sizes and kind != "cpu":
            raise Unsupported(f"none of its layers fits on {self._device.name}; use --device cpu")
        self.offloads = bool(offloaded)
        self.is_split = self.offloads or len(sizes) > 1
        if "cpu" in offloaded:
            self._device.count_host_memory()
        findings.metrics |= _as_figures(findings, "weights", sizes)
        findings.config["placement"] = ", ".join(f"{size:,.0f} MiB on {name}" for name, size in sizes.items())
        if offloaded:
            shares = (f"{size / sum(sizes.values()):.0%} went to the {name}" for name, size in offloaded.items())
            where = " and ".join(shares).replace("cpu", "CPU")
            findings.note(f"the weights do not fit, so {where}; they are fetched for every token, which is slow")

    def peaks(self, findings: RunMetadata) -> Figures:
        return _as_figures(findings, "peak_memory", self._device.peaks_by_device_mib())
