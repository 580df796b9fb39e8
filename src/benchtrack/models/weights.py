"""Measures a model's weights as they really are: their bytes, and which layers are quantized."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import nn

from benchtrack.instruments.tensors import size_mib, stored_values
from benchtrack.protocol import RunMetadata
from benchtrack.spec.values import MIB

_PACKED_WEIGHT_NAMES = ("qweight", "weight_packed")  # GPTQ and AWQ; compressed-tensors


class _HiddenWeights(Exception):
    """A scripted layer holds weights that cannot be unpacked."""


def _prepacked_weights(module: Any) -> list[Any]:
    """Returns the weights that torch.ao's quantized layers keep outside their parameters."""
    if isinstance(module, torch.jit.ScriptModule):
        packed = (getattr(module, name, None) for name in ("_packed_params", "_packed_weight", "param"))
        if (holder := next((one for one in packed if isinstance(one, torch.ScriptObject)), None)) is None:
            return []
        if not holder._has_method("unpack"):  # type: ignore[attr-defined]
            raise _HiddenWeights
        found = holder.unpack()  # type: ignore[attr-defined]
    elif not type(module).__module__.startswith("torch.ao.nn"):
        return []
    elif hasattr(module, "get_weight"):
        found = [*module.get_weight().values(), *module.get_bias().values()]
    else:
        found = [method() for name in ("weight", "bias") if callable(method := getattr(module, name, None))]
    tensors = [tensor for tensor in found if tensor is not None]
    # Weights in float16 are unpacked to float32.
    holders = module, getattr(module, "_packed_params", None)
    is_half = any(isinstance(one, nn.Module) and getattr(one, "dtype", None) == torch.float16 for one in holders)
    return [tensor.half() if is_half and tensor.ndim > 1 else tensor for tensor in tensors]


def are_visible(model: nn.Module) -> bool:
    """Tells whether its weights can be seen. Those of a frozen graph or of some scripted, quantized layers cannot."""
    try:
        return any(isinstance(holder, torch.Tensor) for holder in all_weights(model))
    except _HiddenWeights:
        return False


def _mxfp4_stacks(module: nn.Module) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """Yields the values and scales of gpt-oss's experts, which transformers keeps in objects of Triton's."""
    for name in ("gate_up_proj", "down_proj"):
        if precision := getattr(module, f"{name}_precision_config", None):
            yield getattr(module, name).storage.data, precision.weight_scale.storage.data


def _saved_tensors(module: nn.Module) -> Iterator[Any]:
    yield from module.parameters(recurse=False)
    yield from _prepacked_weights(module)
    for name, buffer in module.named_buffers(recurse=False):
        if name not in module._non_persistent_buffers_set:
            yield buffer
    if hasattr(state := getattr(module, "state", None), "SCB"):
        yield state  # an 8bit layer moves its scales here when it first runs
    if (state := getattr(module, "quant_state", None)) is not None and hasattr(module.weight, "device_mesh"):
        yield state  # a 4bit layer's scales are no part of the weight that FSDP has sharded
    if hasattr(module, "W_q") and isinstance(meta := getattr(module, "meta", None), dict):  # HQQ and SINQ
        yield from (value for value in meta.values() if isinstance(value, torch.Tensor))
    for values, scales in _mxfp4_stacks(module):
        yield from (values, scales)


def all_weights(model: nn.Module) -> list[Any]:
    return [holder for module in model.modules() for holder in _saved_tensors(module)]


def weights_mib(model: nn.Module) -> float:
    """Returns the size of the weights, with scales and zero points. Tied weights count once."""
    return size_mib(all_weights(model))


def dtype_of(model: nn.Module) -> str:
    """Returns the dtype's name of its first floating-point parameter, and float32 if it has none."""
    floats = (weight.dtype for weight in model.parameters() if weight.is_floating_point())
    return str(next(floats, torch.float32)).removeprefix("torch.")


def is_kept_in_float32(model: Any, name: str, dtype: torch.dtype) -> bool:
    """Tells whether transformers loads this weight in float32 when it is asked for `dtype`, as T5's `wo` in float16."""
    return any(re.search(pattern.replace("*", ".*"), name) for pattern in model._get_dtype_plan(dtype))


def cast_unquantized(model: Any, dtype: torch.dtype) -> None:
    """Casts the embeddings, norms and head of a bitsandbytes checkpoint, which transformers 5.27 loads as stored."""
    for name, weight in model.named_parameters():
        is_plain = type(weight) is nn.Parameter and weight.is_floating_point() and name.endswith(".weight")
        if is_plain and weight.dtype != dtype and not is_kept_in_float32(model, name, dtype):
            weight.data = weight.data.to(dtype)


def least_mib(model: nn.Module, bits: int | None) -> float:
    """Returns its size if all matrices but the embeddings and the head had `bits` bits. Tied weights count once."""
    whole = [layer for layer in model.modules() if isinstance(layer, nn.Embedding) or layer is _head(model)]
    kept = {id(weight) for layer in whole for weight in layer.parameters()}
    total_bits = 0
    for weight in model.parameters():
        converted_bits = bits if weight.ndim > 1 and id(weight) not in kept else None
        total_bits += weight.numel() * (converted_bits or 8 * weight.element_size())
    return total_bits / 8 / MIB


def _has_packed_weight(layer: nn.Module) -> bool:
    """Looks for one among the layer's own tensors. quanto's `qweight` is a property, which quantizes at each call."""
    tensors = (*layer.named_parameters(recurse=False), *layer.named_buffers(recurse=False))
    return any(name in _PACKED_WEIGHT_NAMES for name, _ in tensors)


def count_parameters(model: nn.Module) -> int | None:
    """Counts the parameters as before any packing, without scales. Returns None where a layer hides its count."""
    if not are_visible(model):
        return None
    counts: dict[int, int] = {}
    packed_count = 0
    layer: Any
    for layer in model.modules():
        if _has_packed_weight(layer):
            if not (hasattr(layer, "in_features") and hasattr(layer, "out_features")):
                return None
            bias = getattr(layer, "bias", None)
            packed_count += layer.in_features * layer.out_features + (0 if bias is None else bias.numel())
        else:
            counts |= {id(weight): stored_values(weight) for weight in layer.parameters(recurse=False)}
            packed_count += sum(map(stored_values, _prepacked_weights(layer)))
            packed_count += sum(2 * values.numel() for values, _ in _mxfp4_stacks(layer))
    return sum(counts.values()) + packed_count or None


def _is_packed(weight: Any) -> bool:
    return (
        hasattr(weight, "__tensor_flatten__")
        or getattr(weight, "quant_state", None) is not None
        or (isinstance(weight, torch.Tensor) and (weight.element_size() == 1 or not weight.is_floating_point()))
    )


def _is_quantized(layer: nn.Module) -> bool:
    if _has_packed_weight(layer):
        return True
    weight = getattr(layer, "weight", None)
    if isinstance(weight, torch.Tensor) and (torch.nn.parameter.is_lazy(weight) or weight.numel()):
        return _is_packed(weight)
    # Each other library has its own name for the packed values, such as AQLM's `codes` or HQQ's `W_q`.
    if hasattr(layer, "in_features"):
        return any(map(_is_packed, (*layer.parameters(recurse=False), *layer.buffers(recurse=False))))
    # Other kinds of module have integers too, such as counters, and buffers of positions.
    return any(_is_packed(tensor) and tensor.ndim > 1 for tensor in layer.parameters(recurse=False))


def _expert_weights_of(experts: nn.Module) -> dict[str, torch.Tensor]:
    """Returns the stacked matrices of a mixture of experts by name, without their scales."""
    tensors: dict[str, torch.Tensor] = dict(experts.named_parameters(recurse=False))
    tensors |= {str(index): values for index, (values, _) in enumerate(_mxfp4_stacks(experts))}
    return {name: tensor for name, tensor in tensors.items() if tensor.ndim >= 3 and "scale" not in name}


def _head(model: Any) -> nn.Module | None:
    return model.get_output_embeddings() if hasattr(model, "get_output_embeddings") else None


class Coverage(NamedTuple):
    """Counts how many of a model's layers are quantized. Its head is not counted, since recipes leave that alone."""

    quantized: int
    quantizable: int

    def record(self, findings: RunMetadata) -> None:
        findings.metrics |= {"quantized_layers": self.quantized, "quantizable_layers": self.quantizable}
        note = f"only {self.quantized} of {self.quantizable} layers are quantized; the rest run as they are"
        if 0 < self.quantized < self.quantizable and note not in findings.notes:
            findings.note(note)


def is_conv1d(layer: nn.Module) -> bool:
    """Tells whether it is the linear layer of GPT-2, whose weight is transposed. It is no convolution."""
    return type(layer).__name__ == "Conv1D"


def _is_experts(layer: nn.Module) -> bool:
    """Tells whether the layer stacks the matrices of a mixture's experts, outside any Linear."""
    return type(layer).__name__.endswith("Experts")


def quantizable_layers(model: nn.Module, head_layers: Sequence[str] = ()) -> Iterator[nn.Module]:
    head = _head(model)
    for name, layer in model.named_modules():
        # An adapter's layers are peft's wrappers, and the LoRA's own matrices.
        is_of_adapter = hasattr(layer, "base_layer") or ".lora_" in name
        # peft wraps a head that it trains, and for a learned prompt the whole model.
        path = f"{name.removeprefix('base_model.')}."
        is_of_head = layer is head or any(path.startswith(f"{part}.") for part in head_layers)
        if is_of_adapter or is_of_head:
            continue
        if isinstance(layer, nn.Linear) or is_conv1d(layer) or _is_experts(layer) or _is_quantized(layer):
            yield layer


def layer_coverage(model: nn.Module, head_layers: Sequence[str] = ()) -> Coverage:
    quantized: list[bool] = []
    for layer in quantizable_layers(model, head_layers):
        quantized += (
            map(_is_packed, _expert_weights_of(layer).values()) if _is_experts(layer) else [_is_quantized(layer)]
        )
    return Coverage(sum(quantized), len(quantized))


def matrix_widths(layer: nn.Module) -> dict[str, tuple[int, int]]:
    """Returns the input and output width of each matrix, or stack of them, that the layer multiplies by."""
    if isinstance(layer, nn.Linear):
        return {"weight": (layer.in_features, layer.out_features)}
    if is_conv1d(layer):
        inputs, outputs = layer.get_parameter("weight").shape
        return {"weight": (inputs, outputs)}
    if not _is_experts(layer):
        return {}
    # Most models stack their experts as [experts, output, input]. Llama 4 has the input first, and does not say so.
    has_input_first = getattr(layer, "is_transposed", type(layer).__name__ == "Llama4TextExperts")
    shapes = {name: stack.shape for name, stack in _expert_weights_of(layer).items() if stack.ndim == 3}
    return {
        name: (rows, columns) if has_input_first else (columns, rows) for name, (_, rows, columns) in shapes.items()
    }


def layer_widths(model: nn.Module) -> list[tuple[int, int]]:
    """Returns the distinct input and output widths of the layers that a recipe would convert."""
    return list(
        dict.fromkeys(widths for layer in quantizable_layers(model) for widths in matrix_widths(layer).values())
    )
