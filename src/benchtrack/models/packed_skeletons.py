"""Gives the skeleton of a quantized checkpoint the weights that loading would leave it with: packed, or dequantized."""

from typing import Any

import torch
from torch import nn
from torch.utils._pytree import tree_map_only

from benchtrack.models import weights
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.packed_sizes import SIZES_BY_METHOD, PackedSizes, decompressed_layers
from benchtrack.models.stored_quantization import BITSANDBYTES, COMPRESSED_TENSORS, StoredQuantization
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.spec.values import MIB
from benchtrack.text.numerals import number

_COPIES_TO_ROUND_AN_INPUT = 4.5  # at once, as counted with compressed-tensors 0.21 for int8 and FP8
_ONLY_FOR_LINEAR_LAYERS = ("awq", "gptq")  # transformers leaves stacked experts whole, and ignores their packed values


class PackedWeight(torch.Tensor):
    """This has the shape and dtype of an unquantized weight, and the memory of a packed one. It has no values.

    An operator gets one number repeated in its place. So, like a fused kernel, it allocates only its result.
    """

    packed: torch.Tensor

    def __new__(cls, packed: torch.Tensor, shape: torch.Size, dtype: torch.dtype) -> "PackedWeight":
        weight = torch.Tensor._make_wrapper_subclass(cls, shape, dtype=dtype, device=packed.device)
        weight.packed = packed
        return weight

    def __tensor_flatten__(self) -> tuple[list[str], torch.dtype]:
        return ["packed"], self.dtype

    @classmethod
    def __tensor_unflatten__(cls, inner: dict[str, Any], dtype: torch.dtype, shape: Any, stride: Any) -> "PackedWeight":
        return cls(inner["packed"], shape, dtype)

    def operand(self) -> torch.Tensor:
        return self.packed.new_empty((), dtype=self.dtype).expand(self.shape)

    @classmethod
    def __torch_dispatch__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:  # type: ignore[override]
        if func is torch.ops.aten.detach.default:  # which makes a parameter of it
            return cls(args[0].packed, args[0].shape, args[0].dtype)
        args, kwargs = tree_map_only(cls, cls.operand, (args, kwargs or {}))
        return func(*args, **kwargs)


class DequantizingWeight(PackedWeight):
    """This is a packed weight that is unpacked for each use.

    An operator gets a whole copy of this one, which autograd then keeps. gptqmodel trains GPTQ's layers that way.
    """

    def operand(self) -> torch.Tensor:
        return self.packed.new_empty(self.shape, dtype=self.dtype)


def check_predictable(stored: StoredQuantization, config: LoadConfig) -> None:
    methods = sorted([BITSANDBYTES, *SIZES_BY_METHOD])
    if stored.method not in methods:
        raise Unsupported(f"a {stored} checkpoint cannot be predicted, only measured; {', '.join(methods)} can")
    if stored.method == COMPRESSED_TENSORS and not stored.why_always_dequantized():
        raise Unsupported(f"a {stored} checkpoint with use_optimized_inference cannot be predicted, only measured")
    if stored.method == "awq" and config.trains_adapter and config.predicted_device == "cpu":
        raise Unsupported(f"a CPU's kernels for training a {stored} checkpoint are not predicted; give a --capacity")


def _why_dequantized(stored: StoredQuantization, config: LoadConfig) -> str | None:
    if stored.method == "mxfp4" and config.trains_adapter:
        return "its kernels have no backward pass"
    if stored.kernels_need and config.predicted_device:
        return stored.why_dequantized_here(config.predicted_device)
    return stored.why_always_dequantized()


def _pack(model: nn.Module, sizes: PackedSizes, kind: type[PackedWeight]) -> None:
    for path, size in sizes.items():
        layer, _, name = path.rpartition(".")
        whole = model.get_parameter(path)
        packed = kind(whole.new_empty(sum(size), dtype=torch.uint8), whole.shape, whole.dtype)
        model.get_submodule(layer).register_parameter(name, nn.Parameter(packed, requires_grad=False))


def _hold_rounding_temporaries(layer: nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
    inputs[0].new_empty(int(_COPIES_TO_ROUND_AN_INPUT * inputs[0].numel()))


def _decompress(model: Any, stored: StoredQuantization) -> None:
    for name, scales, rounds_inputs in decompressed_layers(model, stored):
        layer = model.get_submodule(name)
        layer.register_buffer("weight_scale", layer.weight.new_empty(scales))
        if rounds_inputs:
            layer.register_forward_pre_hook(_hold_rounding_temporaries)


def apply(model: nn.Module, stored: StoredQuantization, config: LoadConfig, findings: RunMetadata) -> None:
    """Changes the skeleton in place. A note gives the size of the form that is not predicted."""
    try:
        sizes = SIZES_BY_METHOD[stored.method](model, stored)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise BadInput(f"--model: cannot read its quantization_config: {one_line(error, 200)}") from error
    whole_mib = weights.weights_mib(model)
    saved_mib = sum(model.get_parameter(path).nbytes - sum(size) for path, size in sizes.items()) / MIB
    if stored.method in _ONLY_FOR_LINEAR_LAYERS and any(not path.endswith(".weight") for path in sizes):
        raise Unsupported(
            f"transformers does not load the quantized experts of a {stored} checkpoint, so it is neither measured "
            f"nor predicted; an engine that loads them holds {number(whole_mib - saved_mib)} MiB of weights"
        )
    if reason := _why_dequantized(stored, config):
        findings.config["quant"] = f"checkpoint:{stored}, dequantized"
        findings.note(
            f"it is predicted dequantized, as transformers would hold it, since {reason}. An engine that keeps it "
            f"packed needs {number(saved_mib)} MiB less, with {number(whole_mib - saved_mib)} MiB of weights"
        )
        if stored.method == COMPRESSED_TENSORS:
            _decompress(model, stored)
        return
    _pack(model, sizes, DequantizingWeight if stored.method == "gptq" and config.trains_adapter else PackedWeight)
    if stored.kernels_need and not config.predicted_device:
        findings.note(
            f"it is predicted packed, which needs {stored.kernels_need}. Otherwise transformers dequantizes it, "
            f"and it needs {number(saved_mib)} MiB more"
        )
