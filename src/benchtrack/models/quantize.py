"""From a recipe's name to the library's own configuration."""

import importlib
import sys
from typing import Any

import torch

from benchtrack.core.errors import Unsupported, one_line
from benchtrack.models import recipes


def require_library(recipe: str) -> None:
    if library := recipes.library_of(recipe):
        try:
            importlib.import_module(library)
        except Exception as error:
            raise Unsupported(f"{recipe} needs {library}: {one_line(error)}") from None


def _require_gpu(recipe: str, device: str, capability: tuple[int, int]) -> None:
    if not device.startswith("cuda") or torch.cuda.get_device_capability(device) < capability:
        raise Unsupported(f"{recipe} needs a CUDA GPU of compute capability {capability[0]}.{capability[1]} or later")


def _int4_weight_only(recipe: str, device: str, dtype: torch.dtype) -> Any:
    from torchao.quantization import Int4WeightOnlyConfig
    from torchao.quantization.quantize_.workflows import Int4ChooseQParamsAlgorithm, Int4PackingFormat

    options = {
        "group_size": int(recipe.split("-")[1]),
        "int4_choose_qparams_algorithm": Int4ChooseQParamsAlgorithm("hqq" if recipe.endswith("-hqq") else "tinygemm"),
    }
    if device == "cpu":
        from torchao.prototype.quantization.int4.inference_workflow import PrototypeInt4WeightOnlyConfig

        return PrototypeInt4WeightOnlyConfig(**options)
    _require_gpu(recipe, device, (8, 0))
    if dtype != torch.bfloat16:
        raise Unsupported(f"{recipe} needs --dtype bfloat16 on a GPU")
    return Int4WeightOnlyConfig(int4_packing_format=Int4PackingFormat.TILE_PACKED_TO_4D, **options)


def torchao_config(recipe: str, device: str, dtype: torch.dtype) -> Any:
    from torchao import quantization as ao

    family, *details = recipe.split("-")
    if family == "int4wo":
        return _int4_weight_only(recipe, device, dtype)
    if family == "float8dq":
        _require_gpu(recipe, device, (8, 9))
        granularity = ao.PerRow() if details == ["row"] else ao.PerTensor()
        return ao.Float8DynamicActivationFloat8WeightConfig(granularity=granularity)
    return {
        "int8wo": ao.Int8WeightOnlyConfig,
        "int8dq": ao.Int8DynamicActivationInt8WeightConfig,
        "float8wo": ao.Float8WeightOnlyConfig,
    }[family]()


def transformers_config(recipe: str, device: str, dtype: torch.dtype) -> Any:
    """Quantizes while loading, so a model may be larger than the device before, and its head stays whole."""
    from transformers import BitsAndBytesConfig, TorchAoConfig

    require_library(recipe)
    if recipe == "4bit":
        return BitsAndBytesConfig(
            load_in_4bit=True,
            bnb_4bit_quant_type="nf4",
            bnb_4bit_use_double_quant=True,
            bnb_4bit_compute_dtype=dtype,
        )
    if recipe == "8bit":
        return BitsAndBytesConfig(load_in_8bit=True)
    return TorchAoConfig(torchao_config(recipe, device, dtype))


def describe_4bit_kernel(model: torch.nn.Module) -> dict[str, str]:
    """bitsandbytes has three ways to multiply on a CPU, several times apart. Ask after a forward pass."""
    weights = [weight for weight in model.parameters() if getattr(weight, "quant_state", None) and weight.is_cpu]
    if not weights:
        return {}
    if not any(getattr(weight.quant_state, "packing_format_for_cpu", False) for weight in weights):  # type: ignore[attr-defined]
        return {"quant_kernel": "fallback"}
    from_hub = getattr(sys.modules.get("bitsandbytes.backends.cpu.ops"), "gemm_4bit_forward_kernel", None)
    return {"quant_kernel": "avx512-bf16 from the Hub" if from_hub else "avx512-bf16"}
