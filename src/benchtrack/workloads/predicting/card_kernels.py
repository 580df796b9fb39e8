"""Makes fake tensors on the CPU take a CUDA card's kernels, where those keep other tensors for the backward pass.

The choices are made in torch's dispatcher, so they also hold inside torch's own modules and when a checkpoint
is computed again.
"""

import contextlib
import math
import sys
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import torch
from torch import Tensor

_HALVES = (torch.float16, torch.bfloat16)
_WIDEST_FLASH_HEAD = 256
# CUDA's autocast runs these in float32, and the CPU's does not.
_IN_FLOAT32 = ("softmax.int", "log_softmax.int", "layer_norm", "group_norm")


def attention_kernel(query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, has_flash: bool) -> str:
    """As `scaled_dot_product_attention` chooses on CUDA. cuDNN's kernel keeps what the flash kernel keeps."""
    if query.ndim != 4 or query.dtype not in (*_HALVES, torch.float32):
        return "math"
    is_half, width = query.dtype in _HALVES, query.shape[-1]
    if has_flash and is_half and mask is None and width == value.shape[-1] <= _WIDEST_FLASH_HEAD:
        return "flash"
    is_grouped, alignment = query.shape[1] != key.shape[1], 8 if is_half else 4
    return "math" if is_grouped or width % alignment or value.shape[-1] % alignment else "efficient"


def _attention(has_flash: bool, used: set[str]) -> Callable[..., Tensor]:
    def attend(
        query: Tensor,
        key: Tensor,
        value: Tensor,
        attn_mask: Tensor | None = None,
        dropout_p: float = 0.0,
        is_causal: bool = False,
        *,
        scale: float | None = None,
        enable_gqa: bool = False,
    ) -> Tensor:
        used.add(kernel := attention_kernel(query, key, value, attn_mask, has_flash))
        aten, mask = torch.ops.aten, attn_mask
        if mask is not None and mask.dtype == torch.bool:
            mask = torch.where(mask, torch.zeros((), dtype=query.dtype), -math.inf)
        if kernel == "flash":
            return aten._scaled_dot_product_flash_attention(query, key, value, dropout_p, is_causal, scale=scale)[0]
        if kernel == "efficient":
            bias = None if mask is None else mask.expand(*query.shape[:3], key.shape[2])
            return aten._scaled_dot_product_efficient_attention(
                query, key, value, bias, True, dropout_p, is_causal, scale=scale
            )[0]
        return aten._scaled_dot_product_attention_math(
            query, key, value, mask, dropout_p, is_causal, scale=scale, enable_gqa=enable_gqa
        )[0]

    return attend


def _dropout(values: Tensor, share: float, train: bool) -> Tensor:
    """A card keeps a mask of one byte for each value, and the CPU one of the values' own dtype."""
    return torch.native_dropout(values, share, True)[0] if train and share else values


def _in_float32(name: str) -> Callable[..., Tensor]:
    packet, _, overload = name.partition(".")
    operator = getattr(getattr(torch.ops.aten, packet), overload or "default")

    def run(*arguments: Any, **named: Any) -> Tensor:
        cast = (one.float() if isinstance(one, Tensor) and one.dtype in _HALVES else one for one in arguments)
        with torch.autocast("cpu", enabled=False):
            return operator(*cast, **named)

    return run


def _int8_products() -> contextlib.AbstractContextManager[Any]:
    """To train on a CPU, bitsandbytes multiplies in floating point. On a card it quantizes the activations too."""
    if (functions := sys.modules.get("bitsandbytes.autograd._functions")) is None:
        return contextlib.nullcontext()
    return mock.patch.object(functions, "MatMul8bitFp", functions.MatMul8bitLt)


@contextlib.contextmanager
def card_kernels(has_flash: bool) -> Iterator[set[str]]:
    """Gives the names of the attention kernels, as they are used."""
    used: set[str] = set()
    with torch.library._scoped_library("aten", "IMPL") as library, _int8_products():
        library.impl("scaled_dot_product_attention", _attention(has_flash, used), "AutogradCPU")
        library.impl("dropout", _dropout, "AutogradCPU")
        for name in _IN_FLOAT32:
            library.impl(name, _in_float32(name), "AutocastCPU")
        yield used
