"""Measures a model's weights as they really are: their bytes, and which layers are quantized."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import nn

from benchtrack.instruments.tensors import size_mib, stored_values
from benchtrack.models import recipes
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import Unsupported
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


def _saved_tensors(module: nn.Module) -> Iterator[Any]:
    yield from module.parameters(recurse=False)
    yield from _prepacked_weights(module)
    for name, buffer in module.named_buffers(recurse=False):
        if name not in module._non_persistent_buffers_set:
            yield buffer
    if hasattr(state := getattr(module, "state", None), "SCB"):
        yield state  # an 8bit layer moves its scales here when it first runs


def all_weights(model: nn.Module) -> list[Any]:
    return [holder for module in model.modules() for holder in _saved_tensors(module)]


def weights_mib(model: nn.Module) -> float:
    """Returns their size, with scales and zero points. Tied weights count once."""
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


def count_parameters(model: nn.Module) -> int | None:
    """Counts them as before any packing, without scales. Returns None where a layer hides its count."""
    if not are_visible(model):
        return None
    counts: dict[int, int] = {}
    packed_count = 0
    layer: Any
    for layer in model.modules():
        if any(hasattr(layer, name) for name in _PACKED_WEIGHT_NAMES):
            if not (hasattr(layer, "in_features") and hasattr(layer, "out_features")):
                return None
            bias = getattr(layer, "bias", None)
            packed_count += layer.in_features * layer.out_features + (0 if bias is None else bias.numel())
        else:
            counts |= {id(weight): stored_values(weight) for weight in layer.parameters(recurse=False)}
            packed_count += sum(map(stored_values, _prepacked_weights(layer)))
    return sum(counts.values()) + packed_count or None


def _is_packed(weight: Any) -> bool:
    return (
        hasattr(weight, "__tensor_flatten__")
        or getattr(weight, "quant_state", None) is not None
        or (isinstance(weight, torch.Tensor) and (weight.element_size() == 1 or not weight.is_floating_point()))
    )


def _is_quantized(layer: nn.Module) -> bool:
    return any(hasattr(layer, name) for name in _PACKED_WEIGHT_NAMES) or _is_packed(getattr(layer, "weight", None))


def _head(model: Any) -> nn.Module | None:
    return model.get_output_embeddings() if hasattr(model, "get_output_embeddings") else None


class Coverage(NamedTuple):
    """How many of a model's layers are quantized. Its head is not counted, since recipes leave that alone."""

    quantized: int
    quantizable: int

    def record(self, findings: RunMetadata) -> None:
        findings.metrics |= {"quantized_layers": self.quantized, "quantizable_layers": self.quantizable}
        note = f"only {self.quantized} of {self.quantizable} layers are quantized; the rest run as they are"
        if 0 < self.quantized < self.quantizable and note not in findings.notes:
            findings.note(note)

    def require_some(self, recipe: str) -> None:
        """Raises Unsupported for a recipe that converted nothing, which must not be measured under its name."""
        if self.quantizable == 0:
            raise Unsupported(f"{recipe} converts linear layers, and the model has none to convert; a head stays whole")
        if self.quantized == 0:
            hint = "; are their input widths divisible by its group size?" if recipes.has_groups(recipe) else ""
            raise Unsupported(f"{recipe} converted none of the model's {self.quantizable} layers{hint}")


def layer_coverage(model: nn.Module, head_layers: Sequence[str] = ()) -> Coverage:
    head = _head(model)
    quantized = []
    for name, layer in model.named_modules():
        kind = type(layer).__name__
        if hasattr(layer, "base_layer") or ".lora_" in name:  # an adapter, and its wrapper of a layer
            continue
        if name in head_layers:
            continue
        if kind.endswith("Experts"):
            # A mixture of experts keeps most of its bytes in stacked matrices, outside any Linear.
            quantized += [_is_packed(stack) for stack in layer.parameters(recurse=False) if stack.ndim >= 3]
        elif layer is not head and (isinstance(layer, nn.Linear) or kind == "Conv1D" or _is_quantized(layer)):
            quantized.append(_is_quantized(layer))
    return Coverage(sum(quantized), len(quantized))


def _widths_of_experts(layer: nn.Module) -> list[tuple[int, int]]:
    """Most models stack their experts as [experts, output, input]. Llama 4 has the input first, and does not say so."""
    has_input_first = getattr(layer, "is_transposed", type(layer).__name__ == "Llama4TextExperts")
    shapes = (stack.shape for stack in layer.parameters(recurse=False) if stack.ndim == 3)
    return [(rows, columns) if has_input_first else (columns, rows) for _, rows, columns in shapes]


def layer_widths(model: nn.Module) -> list[tuple[int, int]]:
    """Returns the distinct input and output widths of the layers that a recipe would convert."""
    head = _head(model)
    widths = []
    for layer in model.modules():
        if isinstance(layer, nn.Linear) and layer is not head:
            widths.append((layer.in_features, layer.out_features))
        elif type(layer).__name__ == "Conv1D":
            widths += [(weight.shape[0], weight.shape[1]) for weight in layer.parameters() if weight.ndim == 2]
        elif type(layer).__name__.endswith("Experts"):
            widths += _widths_of_experts(layer)
    return list(dict.fromkeys(widths))
