"""A skeleton is a model on the meta device: it has shapes and no memory. It gets random weights, or fake ones."""

from collections.abc import Callable
from typing import Any

import torch
from torch import nn
from torch._subclasses.fake_tensor import FakeTensorMode

META = "meta"
_RANDOM_DEVIATION = 0.02  # as transformers initialises a linear layer


def _quantized_weight(layer: Any, weight: torch.Tensor) -> nn.Parameter:
    import bitsandbytes as bnb

    if isinstance(layer, bnb.nn.Linear8bitLt):
        rounded, scales, _ = bnb.functional.int8_vectorwise_quant(weight.half())
        return bnb.nn.Int8Params(rounded, requires_grad=False, CB=rounded, SCB=scales)
    options = {name: getattr(layer.weight, name) for name in ("blocksize", "compress_statistics", "quant_type")}
    packed, layer.quant_state = bnb.functional.quantize_4bit(weight, **options)
    return bnb.nn.Params4bit(packed, quant_state=layer.quant_state, module=layer, bnb_quantized=True, **options)


def build(from_config: Callable[[], Any], device: str, dtype: torch.dtype, bitsandbytes: Any = None) -> Any:
    """With random weights. A BitsAndBytesConfig converts the layers that transformers would convert while loading."""
    with torch.device(device if bitsandbytes is None else META):
        model = from_config()
    if bitsandbytes is not None:
        _quantize(model, bitsandbytes, device, dtype)
    return model


def _quantize(model: Any, config: Any, device: str, dtype: torch.dtype) -> None:
    """One layer at a time, so that the model is never on the device unquantized."""
    import bitsandbytes as bnb
    from transformers.quantizers import AutoHfQuantizer

    AutoHfQuantizer.from_config(config, pre_quantized=False).preprocess_model(model, device_map=None)
    model.is_loaded_in_4bit, model.is_loaded_in_8bit = config.load_in_4bit, config.load_in_8bit  # peft asks
    layers = [layer for layer in model.modules() if isinstance(layer, bnb.nn.Linear4bit | bnb.nn.Linear8bitLt)]
    if device != META:
        for module in set(model.modules()).difference(layers):
            module.to_empty(device=device, recurse=False)
        model.initialize_weights()
        model.tie_weights()
    for layer in layers:
        weight = torch.empty(layer.out_features, layer.in_features, dtype=dtype, device=device)
        layer.weight = _quantized_weight(layer, weight.normal_(std=_RANDOM_DEVIATION))
        if layer.bias is not None:
            layer.bias = nn.Parameter(weight.new_zeros(layer.out_features), requires_grad=False)


class _Faker:
    """Gives one fake tensor for each tensor, so that tied weights stay tied."""

    def __init__(self, mode: FakeTensorMode) -> None:
        self._mode = mode
        self._made: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}  # the original is kept, and so is its id

    def __call__(self, tensor: torch.Tensor) -> torch.Tensor:
        if id(tensor) not in self._made:
            with self._mode:
                fake = torch.empty(tensor.shape, dtype=tensor.dtype)
            if isinstance(tensor, nn.Parameter):
                fake = nn.Parameter(fake, tensor.requires_grad)
            self._made[id(tensor)] = tensor, fake
        return self._made[id(tensor)][1]

    def attributes(self, holder: object) -> None:
        for name, value in vars(holder).items():
            if isinstance(value, torch.Tensor):
                setattr(holder, name, self(value))


def _fake_bitsandbytes(layer: Any, original: Any, fake: _Faker) -> None:
    """Its weight was a subclass that held the scales, and a fake tensor cannot be of that class."""
    if (state := getattr(original, "quant_state", None)) is not None:
        for holder in filter(None, (state, state.state2)):
            fake.attributes(holder)
        layer.weight.quant_state = state
        layer.support_avx512bf16_for_cpu = False  # that kernel reads the values to pack them anew
    elif getattr(original, "SCB", None) is not None:
        layer.weight.CB, layer.weight.SCB = layer.weight.data, fake(original.SCB)
        layer.state.threshold = 0.0  # fake activations have no outliers to keep apart


def make_fake(model: nn.Module, mode: FakeTensorMode) -> None:
    """Gives a skeleton fake tensors on the CPU. peft and bitsandbytes cannot build their layers from those."""
    fake = _Faker(mode)
    for module in model.modules():
        original = module._parameters.get("weight")
        for tensors in (module._parameters, module._buffers):
            tensors.update({name: fake(one) for name, one in tensors.items() if one is not None})  # type: ignore[misc]
        fake.attributes(module)
        _fake_bitsandbytes(module, original, fake)
