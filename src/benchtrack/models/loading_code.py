"""Writes the lines of Python that load a model as benchtrack has, with transformers alone."""

import dataclasses
import enum
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from benchtrack.models import quantize, recipes
from benchtrack.models.torchao_configs import torchao_config


def _call(function: str, arguments: Mapping[str, Any], imports: set[str]) -> str:
    return f"{function}({', '.join(f'{key}={_source(value, imports)}' for key, value in arguments.items())})"


def _source(value: Any, imports: set[str]) -> str:
    kind = type(value)
    if not (isinstance(value, enum.Enum) or dataclasses.is_dataclass(value)):
        return repr(value)
    imports.add(f"from {kind.__module__} import {kind.__name__}")
    if isinstance(value, enum.Enum):
        return f"{kind.__name__}.{value.name}"
    fields = [field for field in dataclasses.fields(value) if field.init]
    own = {one.name: getattr(value, one.name) for one in fields if getattr(value, one.name) != one.default}
    return _call(kind.__name__, own, imports)


def _quantization(recipe: str, device: str, dtype: torch.dtype, head: list[str] | None, imports: set[str]) -> str:
    if recipe in recipes.BITSANDBYTES:
        options = quantize.bitsandbytes_options(recipe, dtype) | (
            {} if head is None else {"llm_int8_skip_modules": head}
        )
        return _call("transformers.BitsAndBytesConfig", options, imports)
    options = {"quant_type": torchao_config(recipe, device, dtype)}
    return _call(
        "transformers.TorchAoConfig", options | ({} if head is None else {"modules_to_not_convert": head}), imports
    )


def from_pretrained_code(
    model_class: str, config: Mapping[str, Any], recipe: str, head: list[str] | None, after: Sequence[str]
) -> str:
    """`config` has the variant's settings. `after` are the lines that follow the loading."""
    imports, device, dtype = set[str](), config["device"], getattr(torch, config["dtype"])
    options = {
        "revision": config["revision"],
        "trust_remote_code": config["trust_remote_code"],
        "dtype": dtype,
        "device_map": "auto" if config.get("device_map") == "auto" else device,
        "attn_implementation": config["attn_implementation"],
    }
    arguments = [repr(config["model"]), *(f"{key}={value!r}" for key, value in options.items() if value)]
    if recipe != recipes.NONE:
        arguments.append(f"quantization_config={_quantization(recipe, device, dtype, head, imports)}")
    before = [f"torch.set_num_threads({config['threads']})"]
    if config["compile"] and device.startswith("cuda"):
        imports.add("import torch._inductor.config")
        before.append("torch._inductor.config.coordinate_descent_tuning = True")
    loading = [f"model = transformers.{model_class}.from_pretrained(", *(f"    {one}," for one in arguments), ")"]
    return "\n".join(["import torch", "import transformers", *sorted(imports), "", *before, *loading, *after, ""])
