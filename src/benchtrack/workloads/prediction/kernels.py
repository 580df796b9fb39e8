"""Accounts for the memory of real kernels, where fake tensors on the CPU would not show it.

CUDA's kernels keep other tensors for the backward pass than a CPU's, and some kernels have workspaces.
"""

import contextlib
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal
from unittest import mock

import torch
from torch import Tensor

AttentionKernel = Literal["flash", "efficient", "math"]

_HALF_DTYPES = (torch.float16, torch.bfloat16)
_MAX_FLASH_HEAD_DIM = 256
# CUDA's autocast runs these operators in float32, and the CPU's does not.
_AUTOCAST_TO_FLOAT32 = ("softmax.int", "log_softmax.int", "layer_norm", "group_norm")
_FLOAT32_BYTES = 4
_INT32_BYTES = 4
_CPU_ADAM_8BIT_COPIES = 5  # both moments, the gradient and two steps of the denominator


def attention_kernel(
    query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, has_flash: bool
) -> AttentionKernel:
    """Returns what `scaled_dot_product_attention` chooses on CUDA. cuDNN's kernel keeps the same tensors as flash."""
    if query.ndim != 4 or query.dtype not in (*_HALF_DTYPES, torch.float32):
        return "math"
    is_half = query.dtype in _HALF_DTYPES
    head_dim = query.shape[-1]
    if has_flash and is_half and mask is None and head_dim == value.shape[-1] <= _MAX_FLASH_HEAD_DIM:
        return "flash"
    is_grouped = query.shape[1] != key.shape[1]
    alignment = 8 if is_half else 4
    return "math" if is_grouped or head_dim % alignment or value.shape[-1] % alignment else "efficient"


def _cuda_attention(has_flash: bool, used: set[str]) -> Callable[..., Tensor]:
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
        aten = torch.ops.aten
        kernel = attention_kernel(query, key, value, attn_mask, has_flash)
        used.add(kernel)
        mask = attn_mask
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


def _cuda_dropout(values: Tensor, probability: float, train: bool) -> Tensor:
    """Keeps a mask of one byte for each value, where the CPU keeps one of the values' own dtype."""
    return torch.native_dropout(values, probability, True)[0] if train and probability else values


def _in_float32(name: str) -> Callable[..., Tensor]:
    packet, _, overload = name.partition(".")
    operator = getattr(getattr(torch.ops.aten, packet), overload or "default")

    def run(*args: Any, **kwargs: Any) -> Tensor:
        widened = (arg.float() if isinstance(arg, Tensor) and arg.dtype in _HALF_DTYPES else arg for arg in args)
        with torch.autocast("cpu", enabled=False):
            return operator(*widened, **kwargs)

    return run


def _cuda_int8_matmul() -> contextlib.AbstractContextManager[Any]:
    """Makes bitsandbytes quantize the activations too. To train on a CPU, it multiplies in floating point."""
    functions = sys.modules.get("bitsandbytes.autograd._functions")
    if functions is None:
        return contextlib.nullcontext()
    return mock.patch.object(functions, "MatMul8bitFp", functions.MatMul8bitLt)


@contextlib.contextmanager
def cuda_kernels(has_flash: bool) -> Iterator[set[str]]:
    """Makes tensors on the CPU take CUDA's kernels. Yields a set that collects the attention kernels that are used.

    The choices are made in torch's dispatcher, so they also hold inside torch's own modules and when a checkpoint
    is computed again.
    """
    used: set[str] = set()
    with torch.library._scoped_library("aten", "IMPL") as library, _cuda_int8_matmul():
        library.impl("scaled_dot_product_attention", _cuda_attention(has_flash, used), "AutogradCPU")
        library.impl("dropout", _cuda_dropout, "AutogradCPU")
        for name in _AUTOCAST_TO_FLOAT32:
            library.impl(name, _in_float32(name), "AutocastCPU")
        yield used


@dataclass(frozen=True)
class Workspaces:
    """Tells a TensorTally the bytes that an operator of bitsandbytes or gloo allocates and frees again."""

    on_gpu: bool
    is_training: bool

    def _dequantizes_4bit(self) -> bool:
        from bitsandbytes.functional import has_avx512bf16

        # A GPU does so for all but a few rows, and those come after a prompt's many.
        return self.on_gpu or self.is_training or not has_avx512bf16()

    def __call__(self, operator: Any, args: Sequence[Any]) -> int:
        if operator.namespace not in ("bitsandbytes", "c10d"):
            return 0
        match operator.name().partition("::")[2]:
            case "gemm_4bit" if self._dequantizes_4bit():
                activations, _, weight_shape = args[:3]
                return math.prod(weight_shape) * activations.element_size()
            case "int8_scaled_mm":
                activations, weight = args[:2]
                bytes_per_product = _INT32_BYTES
                if not self.on_gpu:  # a CPU scales them in three float32 copies, and has no result yet
                    result_dtype = args[5]
                    bytes_per_product += 3 * _FLOAT32_BYTES - result_dtype.itemsize
                return math.prod(activations.shape[:-1]) * len(weight) * bytes_per_product
            case "optimizer_update_8bit_blockwise" if not self.on_gpu:
                gradient = args[1]
                copies = _CPU_ADAM_8BIT_COPIES
                if gradient.element_size() < _FLOAT32_BYTES:  # the weight is widened too
                    copies += 1
                return gradient.numel() * _FLOAT32_BYTES * copies
            case "_reduce_scatter_base_" if not self.on_gpu:  # gloo reduces a copy of the whole input
                return args[1].nbytes
            case "_allgather_base_" if not self.on_gpu:  # gloo gathers into a copy of the whole output
                return args[0].nbytes
        return 0
