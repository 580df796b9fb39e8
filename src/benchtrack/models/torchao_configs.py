"""Turns a recipe's name into torchao's config, or raises Unsupported with why this device cannot run it."""

import importlib.util
from typing import Any

import torch

from benchtrack.models import recipes
from benchtrack.spec.errors import Unsupported, one_line

SPARSE_BLOCK = 64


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


def _float8_dynamic(recipe: str, device: str, dtype: torch.dtype) -> Any:
    from torchao import quantization as ao

    _require_gpu(recipe, device, (8, 9))
    granularity = ao.PerRow() if recipe.endswith("-row") else ao.PerTensor()
    return ao.Float8DynamicActivationFloat8WeightConfig(granularity=granularity)


def _intx(recipe: str, device: str, dtype: torch.dtype) -> Any:
    from torchao import quantization as ao

    _, bits, group, asymmetric = recipe.split("-")
    return ao.Int8DynamicActivationIntxWeightConfig(
        weight_dtype=getattr(torch, f"int{bits}"),
        weight_granularity=ao.PerGroup(int(group)),
        weight_mapping_type=ao.MappingType.ASYMMETRIC if asymmetric == "true" else ao.MappingType.SYMMETRIC,
    )


def _gemlite(recipe: str, device: str, dtype: torch.dtype) -> Any:
    from torchao.prototype.quantization.quant_api import UIntxWeightOnlyConfig

    _, bits, group, *hqq = recipe.split("-")
    if bits not in ("4", "8") or hqq:
        raise Unsupported(f"torchao has removed {recipe}; what is left is uintx-4-GROUP and uintx-8-GROUP")
    _require_gpu(recipe, device, (7, 5))
    if not importlib.util.find_spec("gemlite"):
        raise Unsupported(f"{recipe} needs the package gemlite")
    # With 8 bits gemlite has one scale a channel.
    return UIntxWeightOnlyConfig(group_size=int(group) if bits == "4" else None, bit_width=int(bits))


def _microscaled(recipe: str, device: str, dtype: torch.dtype) -> Any:
    _require_gpu(recipe, device, (10, 0))
    from torchao.prototype.mx_formats import inference_workflow as mx

    if recipe == "nvfp4":
        return mx.NVFP4DynamicActivationNVFP4WeightConfig(use_triton_kernel=bool(importlib.util.find_spec("mslk")))
    element = torch.float8_e4m3fn if recipe == "mxfp8" else torch.float4_e2m1fn_x2
    return mx.MXDynamicActivationMXWeightConfig(activation_dtype=element, weight_dtype=element)


def _sparse(recipe: str, sparsity: str, device: str) -> Any:
    from torchao import quantization as ao

    if not recipes.can_pair(recipe, sparsity):
        raise Unsupported(f"torchao has no kernel for {recipe} with {sparsity} sparsity")
    if recipe == "int8dq":
        raise Unsupported("torchao has removed int8dq with semi-sparse weights")
    _require_gpu(f"{sparsity} sparsity", device, (8, 0))
    if recipe == recipes.NONE:
        from torchao.sparsity.sparse_api import BlockSparseWeightConfig, SemiSparseWeightConfig

        return BlockSparseWeightConfig(SPARSE_BLOCK) if sparsity == recipes.BLOCK_SPARSE else SemiSparseWeightConfig()
    from torchao.quantization.quantize_.workflows import Float8PackingFormat

    if recipe == "float8dq-tensor":
        raise Unsupported("torchao's sparse float8 kernel scales by row; use float8dq-row")
    _require_gpu(f"{recipe} with {sparsity} sparsity", device, (9, 0))
    return ao.Float8DynamicActivationFloat8WeightConfig(
        granularity=ao.PerRow(), packing_format=Float8PackingFormat.SPARSE_CUTLASS
    )


_CONFIGS_WITHOUT_OPTIONS = {
    "int8wo": "Int8WeightOnlyConfig",
    "int8dq": "Int8DynamicActivationInt8WeightConfig",
    "float8wo": "Float8WeightOnlyConfig",
}
_BUILDER_BY_FAMILY = {
    "int4wo": _int4_weight_only,
    "float8dq": _float8_dynamic,
    recipes.INTX: _intx,
    **dict.fromkeys(("uintx", "gemlitewo"), _gemlite),
    **dict.fromkeys(("mxfp8", "mxfp4", "nvfp4"), _microscaled),
}


def torchao_config(recipe: str, device: str, dtype: torch.dtype, sparsity: str = recipes.NONE) -> Any:
    if recipe in recipes.REMOVED:
        raise Unsupported(f"torchao has removed {recipe}")
    try:
        if sparsity != recipes.NONE:
            config = _sparse(recipe, sparsity, device)
        elif recipe in _CONFIGS_WITHOUT_OPTIONS:
            config = getattr(importlib.import_module("torchao.quantization"), _CONFIGS_WITHOUT_OPTIONS[recipe])()
        else:
            config = _BUILDER_BY_FAMILY[recipe.partition("-")[0]](recipe, device, dtype)
    except (ImportError, AttributeError) as error:
        raise Unsupported(f"the installed torchao does not have {recipe}: {one_line(error, 200)}") from error
    if hasattr(config, "set_inductor_config"):
        # `Compiler` sets what a recipe needs, for its baseline too.
        config.set_inductor_config = False
    return config
