"""Builds the small networks of `microbench`, and quantizes them."""

import math
from dataclasses import dataclass

import torch
from torch import nn

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import quantize
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.prepare import prepare_model
from benchtrack.models.weights import Coverage
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.workloads.microbench.shapes import ACTIVATIONS, BLOCK_HEADS, BLOCK_TOKENS, TRANSFORMER_BLOCK, Shape
from benchtrack.workloads.microbench.variants import BASELINE, Recipe

_ROWS_FOR_SQNR = 256  # these rows give a steady figure, and the unquantized output of more would take time and memory


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.out = nn.Linear(width, width, bias=False)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        query, key, value = self.qkv(tokens).unflatten(-1, (3, BLOCK_HEADS, -1)).permute(2, 0, 3, 1, 4)
        return self.out(nn.functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2))


class MLP(nn.Sequential):
    def __init__(self, width: int) -> None:
        super().__init__(nn.Linear(width, 4 * width, bias=False), nn.GELU(), nn.Linear(4 * width, width, bias=False))


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.attention_norm = nn.RMSNorm(width, eps=1e-6)
        self.attention = Attention(width)
        self.mlp_norm = nn.RMSNorm(width, eps=1e-6)
        self.mlp = MLP(width)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        tokens = tokens + self.attention(self.attention_norm(tokens))
        return tokens + self.mlp(self.mlp_norm(tokens))


def _layers(model_type: str, shape: Shape) -> nn.Module:
    if model_type == TRANSFORMER_BLOCK:
        if shape.k % BLOCK_HEADS:
            raise Unsupported(f"a {model_type} has {BLOCK_HEADS} heads, so K must be divisible by {BLOCK_HEADS}")
        return Block(shape.k)
    linear = nn.Linear(shape.k, shape.n, bias=False)
    if model_type == "linear":
        return nn.Sequential(linear)
    activation = getattr(nn, ACTIVATIONS[model_type.removeprefix("ln_linear_")])
    return nn.Sequential(nn.LayerNorm(shape.k, elementwise_affine=False), linear, activation())


def build_network(model_type: str, shape: Shape, device: str, dtype: torch.dtype) -> nn.Module:
    # It starts on the meta device, so that no float32 copy of the weights is ever made.
    with torch.device("meta"):
        model = _layers(model_type, shape)
    model = model.to(dtype).to_empty(device=device).eval().requires_grad_(False)
    for layer in model.modules():
        if isinstance(layer, nn.Linear | nn.RMSNorm):
            layer.reset_parameters()
    return model


def random_inputs(model_type: str, shape: Shape, device: str, dtype: torch.dtype) -> torch.Tensor:
    size = (shape.m, BLOCK_TOKENS, shape.k) if model_type == TRANSFORMER_BLOCK else (shape.m, shape.k)
    return torch.randn(size, device=device, dtype=dtype)


def _sqnr_db(expected: torch.Tensor, actual: torch.Tensor) -> float | None:
    """Returns the ratio of signal to quantization noise, or None where there is no noise at all."""
    signal = expected.float().norm().item()
    noise = (expected.float() - actual.float()).norm().item()
    return 20 * math.log10(signal / noise) if signal > 0 and 0 < noise < math.inf else None


@dataclass
class QuantizedNetwork:
    model: nn.Module
    inputs: torch.Tensor
    coverage: Coverage
    sqnr_db: float | None


@torch.no_grad()
def build_quantized(
    model_type: str, shape: Shape, recipe: Recipe, runtime: Runtime, dtype_name: str
) -> QuantizedNetwork:
    """Builds the network with this recipe, and raises Unsupported unless that converts a layer and runs."""
    dtype = getattr(torch, dtype_name)
    quantize.check_recipe(recipe.quant, recipe.sparsity, runtime.name, dtype)
    model = build_network(model_type, shape, runtime.name, dtype)
    inputs = random_inputs(model_type, shape, runtime.name, dtype)
    config = LoadConfig(dtype_name, quant=recipe.quant, sparsity=recipe.sparsity)
    if recipe == BASELINE:
        return QuantizedNetwork(model, inputs, prepare_model(model, config, runtime).coverage, sqnr_db=None)
    expected = model(inputs[:_ROWS_FOR_SQNR])
    try:
        coverage = prepare_model(model, config, runtime).coverage
        actual = model(inputs)[:_ROWS_FOR_SQNR]
    except Exception as error:
        if isinstance(error, Unsupported) or is_out_of_memory(error):
            raise
        raise Unsupported(f"the recipe does not run on this shape, dtype and device: {one_line(error, 200)}") from error
    if not actual.isfinite().all():
        raise Unsupported("the recipe's output is not finite")
    return QuantizedNetwork(model, inputs, coverage, _sqnr_db(expected, actual))
