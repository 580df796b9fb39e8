"""Builds a model from its config. On the meta device that is a skeleton, which has shapes and no memory."""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from safetensors import safe_open
from torch import nn
from torch._subclasses.fake_tensor import FakeTensorMode

from benchtrack.models import weights
from benchtrack.models.hub import weight_files

META = "meta"
_ROWS_COMPARED = 16
_INITIALIZER_STD = 0.02  # transformers initialises a linear layer with this


def _quantized_weight(layer: Any, weight: torch.Tensor) -> nn.Parameter:
    import bitsandbytes as bnb

    if isinstance(layer, bnb.nn.Linear8bitLt):
        rounded, scales, _ = bnb.functional.int8_vectorwise_quant(weight.half())
        return bnb.nn.Int8Params(rounded, requires_grad=False, CB=rounded, SCB=scales)
    options = {name: getattr(layer.weight, name) for name in ("blocksize", "compress_statistics", "quant_type")}
    packed, layer.quant_state = bnb.functional.quantize_4bit(weight, **options)
    if weight.is_meta:  # bitsandbytes caches a lookup table on this device, which real weights could not use later
        bnb.functional.name2qmap.clear()
    return bnb.nn.Params4bit(packed, quant_state=layer.quant_state, module=layer, bnb_quantized=True, **options)


def build(from_config: Callable[[], Any], device: str, dtype: torch.dtype, quantization: Any = None) -> Any:
    """Returns a model with random weights, whose layers have the types and dtypes that `from_pretrained` gives them.

    `quantization` is a BitsAndBytesConfig or a TorchAoConfig. transformers' own quantizer chooses the layers.
    """
    from transformers import BitsAndBytesConfig
    from transformers.quantizers import AutoHfQuantizer

    is_bitsandbytes = isinstance(quantization, BitsAndBytesConfig)
    with torch.device(META if is_bitsandbytes else device):
        model = from_config()
    _keep_in_float32(model, dtype)
    if quantization is None:
        return model
    quantizer = AutoHfQuantizer.from_config(quantization, pre_quantized=False)
    quantizer.preprocess_model(model, device_map=None)
    if is_bitsandbytes:
        _fill_bitsandbytes_layers(model, device, dtype)
    else:
        _quantize_with_torchao(model, quantizer)
    model.hf_quantizer = quantizer  # peft asks it how to wrap a quantized layer
    quantizer.postprocess_model(model)
    return model


def _keep_in_float32(model: Any, dtype: torch.dtype) -> None:
    for name, tensor in model.state_dict(keep_vars=True).items():
        if tensor.is_floating_point() and weights.is_kept_in_float32(model, name, dtype):
            tensor.data = tensor.data.float()


@torch.no_grad()
def _quantize_with_torchao(model: Any, quantizer: Any) -> None:
    from torchao.quantization import quantize_

    def is_converted(layer: nn.Module, name: str) -> bool:
        return isinstance(layer, nn.Linear) and quantizer.param_needs_quantization(model, f"{name}.weight")

    quantize_(model, quantizer.quantization_config.get_apply_tensor_subclass(), is_converted)


def _fill_bitsandbytes_layers(model: Any, device: str, dtype: torch.dtype) -> None:
    """Quantizes one layer at a time, so that the model is never on the device unquantized."""
    import bitsandbytes as bnb

    layers = [layer for layer in model.modules() if isinstance(layer, bnb.nn.Linear4bit | bnb.nn.Linear8bitLt)]
    if device != META:
        for module in set(model.modules()).difference(layers):
            module.to_empty(device=device, recurse=False)
        model.initialize_weights()
        model.tie_weights()
    for layer in layers:
        weight = torch.empty(layer.out_features, layer.in_features, dtype=dtype, device=device)
        layer.weight = _quantized_weight(layer, weight.normal_(std=_INITIALIZER_STD))
        if layer.bias is not None:
            layer.bias = nn.Parameter(weight.new_zeros(layer.out_features), requires_grad=False)


class _FakeTensors:
    """Gives one fake tensor for each tensor, so that tied weights stay tied."""

    def __init__(self, mode: FakeTensorMode) -> None:
        self._mode = mode
        self._made: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}  # the original is kept, and so is its id

    def __call__(self, tensor: torch.Tensor) -> torch.Tensor:
        if id(tensor) not in self._made:
            fake = self._fake_of(tensor)
            if isinstance(tensor, nn.Parameter):
                fake = nn.Parameter(fake, tensor.requires_grad)
            self._made[id(tensor)] = tensor, fake
        return self._made[id(tensor)][1]

    def _fake_of(self, tensor: Any) -> torch.Tensor:
        if hasattr(tensor, "__tensor_flatten__"):  # torchao's weights wrap their values and scales
            names, attributes = tensor.__tensor_flatten__()
            inner = {name: self(getattr(tensor, name)) for name in names}
            return type(tensor).__tensor_unflatten__(inner, attributes, tensor.shape, tensor.stride())
        with self._mode:
            return torch.empty(tensor.shape, dtype=tensor.dtype)

    def replace_attributes(self, holder: object) -> None:
        for name, value in vars(holder).items():
            if isinstance(value, torch.Tensor):
                setattr(holder, name, self(value))


def _fake_bitsandbytes(layer: Any, original: Any, fake: _FakeTensors) -> None:
    """Puts back the scales. bitsandbytes keeps them in a tensor subclass, which a fake tensor cannot be."""
    if (state := getattr(original, "quant_state", None)) is not None:
        for holder in filter(None, (state, state.state2)):
            fake.replace_attributes(holder)
        layer.weight.quant_state = state
        layer.support_avx512bf16_for_cpu = False  # that kernel reads the values to pack them anew
    elif getattr(original, "SCB", None) is not None:
        layer.weight.CB, layer.weight.SCB = layer.weight.data, fake(original.SCB)
        layer.state.threshold = 0.0  # fake activations have no outliers to keep apart


def make_fake(model: nn.Module, mode: FakeTensorMode) -> None:
    """Gives a skeleton fake tensors on the CPU. peft and bitsandbytes cannot build their layers from those."""
    fake = _FakeTensors(mode)
    for module in model.modules():
        original = module._parameters.get("weight")
        for tensors in (module._parameters, module._buffers):
            tensors.update({name: fake(real) for name, real in tensors.items() if real is not None})  # type: ignore[misc]
        fake.replace_attributes(module)
        _fake_bitsandbytes(module, original, fake)


def _first_rows(folder: str, names: set[str]) -> dict[str, torch.Tensor]:
    """Returns the start of each of these weights that the folder has. A prediction may have downloaded none."""
    found: dict[str, torch.Tensor] = {}
    for path in weight_files(folder):
        if path.suffix == ".safetensors":
            with safe_open(path, "pt") as file:
                found |= {name: file.get_slice(name)[:_ROWS_COMPARED] for name in names & set(file.keys())}
    return found


def _config_says_untied(config: Any, written: Mapping[str, Any]) -> bool:
    """Tells whether an encoder-decoder's config file has a head of its own.

    T5's config overwrites the flag that was written. When it is saved again, only its scaling tells.
    """
    flags = written.get("tie_word_embeddings"), written.get("scale_decoder_outputs")
    return config.is_encoder_decoder and False in flags


def untie_as_loading_would(model: Any, folder: str, written_config: Mapping[str, Any]) -> None:
    """Unties a head that the model's class ties to its embedding, if the checkpoint has a head of its own.

    transformers builds every T5 tied, so flan-t5 and mT5 would otherwise be built without their largest matrix.
    """
    head = model.get_output_embeddings()
    head_name = next((f"{name}.weight" for name, layer in model.named_modules() if layer is head), "")
    if not (embedding_name := getattr(model, "all_tied_weights_keys", {}).get(head_name)):
        return
    stored = _first_rows(folder, {head_name, embedding_name})
    if embedding_name in stored:
        has_own_head = head_name in stored and not torch.equal(stored[head_name], stored[embedding_name])
    else:
        has_own_head = _config_says_untied(model.config, written_config)
    if has_own_head:
        head.weight = nn.Parameter(head.weight.detach().clone())
        del model.all_tied_weights_keys[head_name]
