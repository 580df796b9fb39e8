"""The default engine is transformers' `generate`. This module declares it, and `engine.py` runs it in a worker."""

import re
from dataclasses import dataclass

from benchtrack.engines.engine import Engine, require
from benchtrack.models.recipes import EXAMPLES, libraries_of, parse_recipe
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import added_later, listed
from benchtrack.spec.settings import Settings

_DEVICE_MAP = listed(
    "device_map",
    "variant",
    "auto spreads the model over all GPUs, then the CPU's memory, then the disk.",
    values.choice("device map", ("none", "auto")),
    "NAME",
)
_CACHE = listed(
    "cache",
    "variant",
    "The KV cache: dynamic, or static, which is the default with --compile.",
    values.choice("cache", ("dynamic", "static")),
    "KIND",
)
_ENGINE_MODULE = "benchtrack.engines.transformers.engine"


@dataclass(frozen=True)
class FreeMemory:
    """This is the memory that --device-map auto may fill. It passes through the parent, which imports no torch."""

    free_mib: dict[str, float]  # by device, in the order in which they are filled
    may_offload: bool  # weights may go to the CPU and the disk

    def why_too_small(self, weights_mib: float) -> str | None:
        total_mib = sum(self.free_mib.values())
        if self.may_offload or weights_mib <= total_mib:
            return None
        return (
            f"not tried: its weights need at least {weights_mib:,.0f} MiB, and {total_mib:,.0f} are available on "
            f"{' and '.join(self.free_mib)}; quantized layers cannot be offloaded"
        )

    def must_offload(self, weights_mib: float, device_kind: str) -> bool:
        on_device_mib = sum(size for name, size in self.free_mib.items() if name.startswith(device_kind))
        return self.may_offload and weights_mib > on_device_mib


class Transformers(Engine):
    own_options = (added_later(_DEVICE_MAP, "none"), _CACHE)
    shared_options = ("dtype", "attn_implementation", "compile", "compile_mode", "draft_model", "prompt_lookup")
    recipes = EXAMPLES
    devices = ("cpu", "cuda", "mps")
    can_sample = True
    runs_in_torch = True
    worker_class = f"{_ENGINE_MODULE}:TransformersEngine"
    forward_class = "benchtrack.engines.transformers.forward_pass:TorchForwardPass"

    def version(self) -> str:
        return str(require("transformers", "run `pip install transformers`").__version__)

    @classmethod
    def has_recipe(cls, recipe: str) -> bool:
        """Accepts more than `recipes` lists, since some names hold numbers, as `int4wo-64` does."""
        try:
            parse_recipe(recipe)
        except ValueError:
            return False
        return True

    @classmethod
    def check_variant(cls, settings: Settings) -> None:
        if cls.spans_devices(settings) and re.fullmatch(r"cuda:0*[1-9]\d*", settings.device):
            raise BadInput("--device-map auto uses every GPU; choose them with CUDA_VISIBLE_DEVICES, not --device")

    @classmethod
    def modules_to_preload(cls, settings: Settings) -> list[str]:
        return ["transformers.modeling_utils", *libraries_of(settings["quant"]), _ENGINE_MODULE]

    @classmethod
    def spans_devices(cls, settings: Settings) -> bool:
        return bool(settings["device_map"] == "auto")
