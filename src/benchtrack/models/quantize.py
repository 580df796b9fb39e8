"""Applies a recipe to a module that is already built, or gives transformers the config for it."""

import importlib
import importlib.util
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import nn

from benchtrack.models import recipes, weights
from benchtrack.models.torchao_configs import SPARSE_BLOCK, torchao_config
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.text.numerals import some_of

_FEWEST_INT8_ROWS = 17  # torch._int_mm takes no fewer rows
_FEWEST_SMS_FOR_TRITON_MATMUL = 68  # with fewer multiprocessors, inductor has only torch._int_mm


_USE_BITSANDBYTES = "--quant 4bit or 8bit converts them"
_USE_TORCHAO = "torchao's recipes, such as --quant int8wo, convert them"
_USE_DTYPE = "a smaller --dtype shrinks them"


def require_library(recipe: str) -> None:
    for library in recipes.libraries_of(recipe):
        try:
            importlib.import_module(library)
        except Exception as error:
            raise Unsupported(f"{recipe} needs {library}: {one_line(error)}") from None


def _uses_torchao(recipe: str, sparsity: str) -> bool:
    return sparsity != recipes.NONE or "torchao" in recipes.libraries_of(recipe)


def check_not_quantized(existing: str, recipe: str) -> None:
    """Raises Unsupported for a recipe on weights that are already quantized. `existing` says how they are.

    transformers and torchao would both keep such weights, which would then be measured under the recipe's name.
    """
    if recipe != recipes.NONE:
        raise Unsupported(
            f"the model is already quantized ({existing}), so {recipe} cannot be applied; "
            "leave out --quant, or give its base model"
        )


def check_recipe(recipe: str, sparsity: str, device: str, dtype: torch.dtype) -> None:
    """Raises Unsupported where that is known without a model."""
    require_library(recipe)
    if _uses_torchao(recipe, sparsity):
        torchao_config(recipe, device, dtype, sparsity)


def kernel_caveat(recipe: str, device: str, rows: int, widths: Sequence[int] = ()) -> str | None:
    """Returns a note if the recipe runs on this GPU, but not with its own kernel."""
    if not device.startswith("cuda"):
        return None
    if recipe == "int8dq" and (rows < _FEWEST_INT8_ROWS or any(width % 8 for width in widths)):
        return "the int8 kernel needs over 16 rows and widths divisible by 8, so eager times torchao's fallback"
    if recipe == "nvfp4" and not importlib.util.find_spec("mslk"):
        return "without the package mslk, nvfp4 quantizes its activations with slower kernels"
    return None


def check_compilable(recipe: str, device: str, rows: int) -> None:
    if recipe != "int8dq" or not device.startswith("cuda") or rows >= _FEWEST_INT8_ROWS:
        return
    if (count := torch.cuda.get_device_properties(device).multi_processor_count) < _FEWEST_SMS_FOR_TRITON_MATMUL:
        needs = f"needs over 16 rows, or a GPU with {_FEWEST_SMS_FOR_TRITON_MATMUL} multiprocessors"
        raise Unsupported(f"compiled int8dq {needs}; this one has {count}")


def _bitsandbytes_layer(linear: Any, recipe: str) -> nn.Module:
    import bitsandbytes as bnb

    weight = linear.weight.data.T.contiguous() if weights.is_conv1d(linear) else linear.weight.data
    sizes = weights.matrix_widths(linear)["weight"]
    if recipe == "4bit":
        layer = bnb.nn.Linear4bit(*sizes, bias=False, compute_dtype=weight.dtype, quant_type="nf4", device="meta")
        layer.weight = bnb.nn.Params4bit(weight.cpu(), requires_grad=False, quant_type="nf4", module=layer)
    else:
        # The threshold for outliers is transformers' default.
        layer = bnb.nn.Linear8bitLt(*sizes, bias=False, has_fp16_weights=False, threshold=6.0, device="meta")
        layer.weight = bnb.nn.Int8Params(weight.cpu(), requires_grad=False, has_fp16_weights=False)
    layer.bias = linear.bias
    return layer.to(weight.device).eval()  # the move quantizes


def check_4bit_widths(model: nn.Module) -> None:
    """Raises Unsupported for a layer whose widths the 4-bit kernel cannot take.

    bitsandbytes' AVX512-BF16 kernel packs whole blocks, and meets other widths with a bare shape error.
    """
    for layer in model.modules():
        has_kernel = getattr(layer, "support_avx512bf16_for_cpu", False) and layer.weight.is_cpu
        if has_kernel and (layer.in_features % 64 or layer.out_features % 32):  # type: ignore[operator]
            raise Unsupported(
                "on a CPU with AVX512-BF16, 4bit needs input widths divisible by 64 and output widths by 32; "
                f"a layer has {layer.in_features} and {layer.out_features}"
            )


def prune(weight: torch.Tensor, sparsity: str) -> None:
    """Zeroes the smaller half: two of every four values, or whole blocks."""
    rows, columns = (1, 4) if sparsity == recipes.SEMI_SPARSE else (SPARSE_BLOCK, SPARSE_BLOCK)
    if weight.shape[0] % rows or weight.shape[1] % columns:
        raise Unsupported(f"{sparsity} sparsity needs widths that are divisible by {columns}")
    if sparsity == recipes.SEMI_SPARSE:
        groups = weight.view(-1, 4)
        groups.scatter_(1, groups.abs().topk(2, largest=False).indices, 0)
    else:
        blocks = weight.view(weight.shape[0] // rows, rows, -1, columns)
        sizes = blocks.float().abs().sum(dim=(1, 3), keepdim=True)
        blocks.mul_(sizes >= sizes.quantile(0.5))


@torch.no_grad()
def apply_recipe(model: nn.Module, recipe: str, sparsity: str, device: str, dtype: torch.dtype) -> None:
    """Converts in place the Linear layers of a model that is already on its device."""
    check_recipe(recipe, sparsity, device, dtype)
    for name, layer in list(model.named_modules()):
        if sparsity != recipes.NONE:
            if isinstance(layer, nn.Linear):
                prune(layer.weight, sparsity)
        elif recipe in recipes.BITSANDBYTES and (isinstance(layer, nn.Linear) or weights.is_conv1d(layer)):
            model.set_submodule(name, _bitsandbytes_layer(layer, recipe))
    check_4bit_widths(model)
    if _uses_torchao(recipe, sparsity):
        from torchao.quantization import quantize_

        quantize_(model, torchao_config(recipe, device, dtype, sparsity))


class ConfigCall(NamedTuple):
    """Names a quantization config of transformers, so that it can be made or written as code."""

    class_name: str
    arguments: dict[str, Any]


def transformers_config_call(recipe: str, device: str, dtype: torch.dtype, head_layers: list[str] | None) -> ConfigCall:
    if recipe not in recipes.BITSANDBYTES:
        skipped = {} if head_layers is None else {"modules_to_not_convert": head_layers}
        return ConfigCall("TorchAoConfig", {"quant_type": torchao_config(recipe, device, dtype), **skipped})
    arguments: dict[str, Any] = {"load_in_8bit": True}
    if recipe == "4bit":
        arguments = {
            "load_in_4bit": True,
            "bnb_4bit_quant_type": "nf4",
            "bnb_4bit_use_double_quant": True,
            "bnb_4bit_compute_dtype": dtype,
        }
    if head_layers is not None:
        arguments["llm_int8_skip_modules"] = head_layers
    return ConfigCall("BitsAndBytesConfig", arguments)


def transformers_config(recipe: str, device: str, dtype: torch.dtype, head_layers: list[str] | None = None) -> Any:
    """Returns the config that quantizes a model while it loads, so that it need not fit the device unquantized."""
    import transformers

    call = transformers_config_call(recipe, device, dtype, head_layers)
    return getattr(transformers, call.class_name)(**call.arguments)


def describe_4bit_kernel(model: torch.nn.Module) -> dict[str, str]:
    """Tells which of bitsandbytes' three CPU kernels a forward pass has used. They are several times apart."""
    weights = [weight for weight in model.parameters() if getattr(weight, "quant_state", None) and weight.is_cpu]
    if not weights:
        return {}
    if not any(getattr(weight.quant_state, "packing_format_for_cpu", False) for weight in weights):  # type: ignore[attr-defined]
        return {"quant_kernel": "fallback"}
    from_hub = getattr(sys.modules.get("bitsandbytes.backends.cpu.ops"), "gemm_4bit_forward_kernel", None)
    return {"quant_kernel": "avx512-bf16 from the Hub" if from_hub else "avx512-bf16"}


def _why_no_linear_layers(model: nn.Module) -> str:
    sizes: Counter[str] = Counter()
    for layer in model.modules():
        sizes[type(layer).__name__] += sum(weight.numel() for weight in layer.parameters(recurse=False))
    reason = "it converts linear layers, and the model has none to convert, since a head stays whole"
    if not sizes.total():
        return reason
    return f"{reason}. Most of its weights are in {max(sizes, key=sizes.__getitem__)} layers; {_USE_DTYPE}"


def _why_widths_do_not_fit(recipe: str, group_size: int, widths: Sequence[int]) -> str:
    reason = f"their input widths ({some_of([str(width) for width in widths])}) are not divisible by its group size"
    fitting = [size for size in recipes.GROUP_SIZES if all(width % size == 0 for width in widths)]
    other = recipe.replace(f"-{group_size}", f"-{max(fitting)}") if fitting else "int8wo"
    return f"{reason}; --quant {other} converts them"


def _why_nothing_converted(model: nn.Module, recipe: str, head_layers: Sequence[str]) -> str:
    layers = list(weights.quantizable_layers(model, head_layers))
    if not layers:
        return _why_no_linear_layers(model)
    kinds = some_of(sorted({type(layer).__name__ for layer in layers}))
    linear = [layer for layer in layers if isinstance(layer, nn.Linear)]
    if not linear:
        remedy = _USE_BITSANDBYTES if any(map(weights.is_conv1d, layers)) else _USE_DTYPE
        return f"it converts torch's Linear, and the model's layers are {kinds}; {remedy}"
    if recipe in recipes.BITSANDBYTES and all(type(layer) is not nn.Linear for layer in linear):
        return f"it converts torch's own Linear, and the model's layers are {kinds}; {_USE_TORCHAO}"
    widths = sorted({layer.in_features for layer in linear})
    if (group_size := recipes.group_size(recipe)) and all(width % group_size for width in widths):
        return _why_widths_do_not_fit(recipe, group_size, widths)
    other = "int8wo" if recipe in recipes.BITSANDBYTES else "8bit"
    return f"its library has passed over the model's {len(layers)} layers ({kinds}); try --quant {other}"


def nothing_converted_error(model: nn.Module, recipe: str, head_layers: Sequence[str]) -> Unsupported:
    """Returns the refusal of a model that would otherwise be measured under the recipe's name."""
    reason = _why_nothing_converted(model, recipe, head_layers)
    return Unsupported(f"{recipe} converted none of the model's layers: {reason}")
