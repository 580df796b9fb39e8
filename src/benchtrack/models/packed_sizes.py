"""Works out from a checkpoint's `quantization_config` which weights are packed, and into how many bytes.

It needs neither the weights nor the format's library, so a laptop can predict a checkpoint for a GPU.
"""

import copy
import math
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import torch
from torch import nn

from benchtrack.models import weights
from benchtrack.models.stored_quantization import COMPRESSED_TENSORS, StoredQuantization

_DEFAULT_GROUP_SIZE = 128  # transformers' configs for GPTQ and AWQ have this default
_DEFAULT_BITS = 4  # those configs have this default too
_SCALE_BYTES = 2  # scales are stored in half precision
_GROUP_INDEX_BYTES = 4  # GPTQ has one for each input
_MXFP4_BLOCK_SIZE = 32  # this many values share a scale of one byte


class PackedSize(NamedTuple):
    values_bytes: int
    scales_bytes: int  # this includes zero points and indices


PackedSizes = dict[str, PackedSize]  # by the name of the unquantized parameter


class _Matrices(NamedTuple):
    """This is a linear layer's weight, or a stack with one matrix for each expert."""

    parameter: str
    layer: str  # the layer's name in the checkpoint, where each expert has layers of its own
    inputs: int
    outputs: int  # the outputs of all experts together
    stored_count: int  # the number of matrices in the checkpoint, where an expert's gate and up projections are apart

    def bytes_at(self, bits: int) -> int:
        return self.inputs * self.outputs * bits // 8


def _all_matrices(model: nn.Module) -> Iterator[_Matrices]:
    for name, layer in model.named_modules():
        for own_name, (inputs, outputs) in weights.matrix_widths(layer).items():
            count = layer.get_parameter(own_name).numel() // (inputs * outputs)
            stored_as = name if own_name == "weight" else f"{name}.0.{own_name.replace('gate_up', 'up')}"
            stored_count = 2 * count if own_name.startswith("gate_up") else count
            yield _Matrices(f"{name}.{own_name}", stored_as, inputs, count * outputs, stored_count)


def _is_listed(layer: str, names: list[str] | None) -> bool:
    """Reads the list as transformers does, and also as AutoAWQ does, where `visual` is `model.visual` too."""
    from transformers.quantizers.quantizers_utils import should_convert_module

    return not should_convert_module(layer, names) or any(f".{name}." in f".{layer}." for name in names or ())


def _in_groups(matrices: _Matrices, options: Mapping[str, Any], has_zero_points: bool = True) -> PackedSize:
    bits = options.get("bits", _DEFAULT_BITS)
    group_size = options.get("group_size", _DEFAULT_GROUP_SIZE)
    groups = matrices.outputs * (math.ceil(matrices.inputs / group_size) if group_size > 0 else 1)
    zero_points_bytes = groups * bits // 8 if has_zero_points else 0
    return PackedSize(matrices.bytes_at(bits), groups * _SCALE_BYTES + zero_points_bytes)


def _awq(model: Any, stored: StoredQuantization) -> PackedSizes:
    from transformers.quantizers.base import get_keys_to_not_convert

    options = stored.options
    skipped = [*get_keys_to_not_convert(model), *(options.get("modules_to_not_convert") or ())]
    return {
        matrices.parameter: _in_groups(matrices, options, options.get("zero_point", True))
        for matrices in _all_matrices(model)
        if not _is_listed(matrices.layer, skipped)
    }


def _gptq_options(layer: str, options: Mapping[str, Any]) -> Mapping[str, Any] | None:
    """Returns the options for one layer of a block, or None if it stays whole."""
    listed = [name for names in options.get("modules_in_block_to_quantize") or () for name in names]
    # Experts are listed by their names in the checkpoint, such as Mixtral's `block_sparse_moe.experts.0.w1`.
    is_listed_expert = ".experts." in layer and any(".experts." in f".{name}" for name in listed)
    if listed and not (is_listed_expert or layer.endswith(tuple(listed))):
        return None
    for pattern, own_options in (options.get("dynamic") or {}).items():
        if re.match(pattern.removeprefix("-:").removeprefix("+:"), layer):
            return None if pattern.startswith("-:") else {**options, **own_options}
    return options


def _gptq(model: Any, stored: StoredQuantization) -> PackedSizes:
    """Packs the blocks of the text model, and no vision tower or projection."""
    lists = (module for module in model.get_decoder().modules() if isinstance(module, nn.ModuleList))
    packed = {weight for blocks in lists for weight in blocks.parameters()}
    if stored.options.get("lm_head"):
        packed.add(model.get_output_embeddings().weight)
    sizes = {}
    for matrices in _all_matrices(model):
        options = _gptq_options(matrices.layer, stored.options)
        if options and model.get_parameter(matrices.parameter) in packed:
            values_bytes, scales_bytes = _in_groups(matrices, options)
            indices_bytes = matrices.stored_count * matrices.inputs * _GROUP_INDEX_BYTES
            sizes[matrices.parameter] = PackedSize(values_bytes, scales_bytes + indices_bytes)
    return sizes


def _mxfp4(model: Any, stored: StoredQuantization) -> PackedSizes:
    """Packs only the experts."""
    return {
        matrices.parameter: PackedSize(matrices.bytes_at(4), matrices.bytes_at(8) // _MXFP4_BLOCK_SIZE)
        for matrices in _all_matrices(model)
        if not matrices.parameter.endswith(".weight")
        and not _is_listed(matrices.layer, stored.options.get("modules_to_not_convert"))
    }


def _fp8(model: Any, stored: StoredQuantization) -> PackedSizes:
    """Reads the sizes off transformers' own layers, which need their kernels only to run."""
    quantized = copy.deepcopy(model)
    quantizer = stored.quantizer()
    quantizer.quantization_config.dequantize = False
    with torch.device("meta"):
        quantizer.preprocess_model(quantized)
    found = dict(quantized.named_parameters())
    return {
        name: PackedSize(weight.nbytes, found[f"{name}_scale_inv"].nbytes)
        for name, weight in found.items()
        if f"{name}_scale_inv" in found
    }


def _is_target(layer: str, targets: list[str] | None) -> bool:
    """Tells whether a linear layer is among a config's targets.

    compressed-tensors names layers by their class, their path, or a regular expression after `re:`.
    """
    return any(
        re.match(target.removeprefix("re:"), layer) if target.startswith("re:") else target in ("Linear", layer)
        for target in targets or ()
    )


def _scales_of(matrices: _Matrices, scheme: Mapping[str, Any]) -> int:
    if (scheme.get("group_size") or 0) > 0:
        return matrices.outputs * math.ceil(matrices.inputs / scheme["group_size"])
    if block := scheme.get("block_structure"):
        return math.ceil(matrices.outputs / block[0]) * math.ceil(matrices.inputs / block[1])
    return matrices.outputs if scheme.get("strategy") == "channel" else 1


def _config_groups(model: Any, stored: StoredQuantization) -> Iterator[tuple[_Matrices, Mapping[str, Any]]]:
    """Yields what compressed-tensors has quantized, each with its group of the config."""
    groups = [group for group in (stored.options.get("config_groups") or {}).values() if group.get("weights")]
    groups.sort(key=lambda group: "Linear" in group["targets"])  # a class is the least specific target
    for matrices in _all_matrices(model):
        group = next((group for group in groups if _is_target(matrices.layer, group["targets"])), None)
        if group and not _is_target(matrices.layer, stored.options.get("ignore")):
            yield matrices, group


def _compressed_tensors(model: Any, stored: StoredQuantization) -> PackedSizes:
    sizes = {}
    for matrices, group in _config_groups(model, stored):
        scheme = group["weights"]
        bits = scheme.get("num_bits", 8)
        is_fp4 = bits == 4 and scheme.get("type") == "float"
        scales_bytes = _scales_of(matrices, scheme) * (1 if is_fp4 else _SCALE_BYTES)
        sizes[matrices.parameter] = PackedSize(matrices.bytes_at(bits), scales_bytes)
    return sizes


class DecompressedLayer(NamedTuple):
    """This is a layer whose weights are unpacked.

    compressed-tensors leaves a linear layer its scales, and goes on rounding its inputs if the config says so.
    """

    name: str
    scales: int
    rounds_inputs: bool


def decompressed_layers(model: Any, stored: StoredQuantization) -> Iterator[DecompressedLayer]:
    for matrices, group in _config_groups(model, stored):
        if matrices.parameter.endswith(".weight"):
            scales = _scales_of(matrices, group["weights"])
            yield DecompressedLayer(matrices.layer, scales, bool(group.get("input_activations")))


SIZES_BY_METHOD: dict[str, Callable[[Any, StoredQuantization], PackedSizes]] = {
    "awq": _awq,
    COMPRESSED_TENSORS: _compressed_tensors,
    "fp8": _fp8,
    "gptq": _gptq,
    "mxfp4": _mxfp4,
    "mxfp8": _fp8,
}
