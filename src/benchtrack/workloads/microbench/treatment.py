"""Builds a small model, applies a recipe, and proves that it took."""

import math
from dataclasses import dataclass

import torch
from torch import nn

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.models import quantize, recipes, weights
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.workloads.microbench.model_types import ACTIVATIONS, BLOCK, BLOCK_HEADS, BLOCK_TOKENS, Shape

_ROWS_FOR_SQNR = 256


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.qkv, self.out = nn.Linear(width, 3 * width, bias=False), nn.Linear(width, width, bias=False)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        query, key, value = self.qkv(tokens).unflatten(-1, (3, BLOCK_HEADS, -1)).permute(2, 0, 3, 1, 4)
        return self.out(nn.functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2))


class MLP(nn.Sequential):
    def __init__(self, width: int) -> None:
        super().__init__(nn.Linear(width, 4 * width, bias=False), nn.GELU(), nn.Linear(4 * width, width, bias=False))


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.attention_norm, self.attention = nn.RMSNorm(width, eps=1e-6), Attention(width)
        self.mlp_norm, self.mlp = nn.RMSNorm(width, eps=1e-6), MLP(width)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        tokens = tokens + self.attention(self.attention_norm(tokens))
        return tokens + self.mlp(self.mlp_norm(tokens))


def build_model(model_type: str, shape: Shape, device: str, dtype: torch.dtype) -> tuple[nn.Module, torch.Tensor]:
    m, k, n = shape
    if model_type == BLOCK and k % BLOCK_HEADS:
        raise Unsupported(f"a {BLOCK} has {BLOCK_HEADS} heads, so K must be divisible by {BLOCK_HEADS}")
    # Without memory first, so that no float32 copy of the weights is ever made.
    with torch.device("meta"):
        model: nn.Module = Block(k) if model_type == BLOCK else nn.Sequential(nn.Linear(k, n, bias=False))
    if model_type.startswith("ln_linear"):
        activation = getattr(nn, ACTIVATIONS[model_type.removeprefix("ln_linear_")])
        model = nn.Sequential(nn.LayerNorm(k, elementwise_affine=False), *model.children(), activation())
    model = model.to(dtype).to_empty(device=device).eval().requires_grad_(False)
    for layer in model.modules():
        if isinstance(layer, nn.Linear | nn.RMSNorm):
            layer.reset_parameters()
    return model, torch.randn((m, BLOCK_TOKENS, k) if model_type == BLOCK else (m, k), device=device, dtype=dtype)


def sqnr_db(expected: torch.Tensor, actual: torch.Tensor) -> float | None:
    """None where there is no noise at all."""
    signal, noise = expected.float().norm().item(), (expected.float() - actual.float()).norm().item()
    return 20 * math.log10(signal / noise) if signal > 0 and 0 < noise < math.inf else None


@dataclass
class Treated:
    model: nn.Module
    inputs: torch.Tensor
    coverage: tuple[int, int]
    sqnr_db: float | None


@torch.no_grad()
def build_treated(
    model_type: str, shape: Shape, recipe: str, sparsity: str, device: str, dtype: torch.dtype
) -> Treated:
    quantize.check_recipe(recipe, sparsity, device, dtype)
    model, inputs = build_model(model_type, shape, device, dtype)
    if recipe == sparsity == recipes.NONE:
        return Treated(model, inputs, weights.layer_coverage(model), None)
    expected = model(inputs[:_ROWS_FOR_SQNR])
    try:
        quantize.apply_recipe(model, recipe, sparsity, device, dtype)
        converted, layers = weights.layer_coverage(model)
        if not converted:
            raise Unsupported("the recipe converted no layer; is K divisible by its group size?")
        actual = model(inputs)[:_ROWS_FOR_SQNR]
    except Exception as error:
        if isinstance(error, Unsupported) or is_out_of_memory(error):
            raise
        raise Unsupported(f"the recipe does not run on this shape, dtype and device: {one_line(error, 200)}") from error
    if not actual.isfinite().all():
        raise Unsupported("the recipe's output is not finite")
    return Treated(model, inputs, (converted, layers), sqnr_db(expected, actual))
