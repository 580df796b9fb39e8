"""This module counts the floating-point operations of matrix products, convolutions and attention.

torch's own counter passes over what it does not know, takes sparse matrices for dense ones, and ignores the groups in a
convolution's backward pass.
"""

import contextlib
import functools
import math
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from benchtrack.instruments.tensors import stored_values
from benchtrack.spec.errors import Unsupported
from benchtrack.text.numerals import some_of

# For each kind of product, this gives the position of its left factor among the arguments.
_PRODUCTS = {
    r"aten\.(b?mm|mv|v?dot|linear|mkldnn_linear|_int_mm|_scaled_mm(_v2)?|_weight_int[48]pack_mm(_for_cpu)?)": 0,
    r"aten\.(addmm|addmv|addbmm|baddbmm|_addmm_activation|_sparse_addmm)_?": 1,
    r"quantized\.(linear|matmul)(_relu)?(_dynamic)?(_fp16)?": 0,
    r"bitsandbytes\.(gem[mv]_4bit|int8_(mixed_)?scaled_mm|int8_linear_matmul)": 0,
}
# These multiply each group of rows with one of a stack of matrices, as a mixture of experts does.
GROUPED_PRODUCTS = ("aten._grouped_mm", "transformers.grouped_mm_fallback")
ATTENTION = r"aten\._scaled_dot_product_(flash|efficient|cudnn)_attention(_for_cpu)?(_backward)?"
FLASH_ATTENTION = "flash_attn._flash_attn_forward"  # of the package flash-attn, for a batch without padding
# An operator with such a name does too much work to be left out of a total.
_HEAVY_OPERATORS = re.compile(
    r"[._]((sp|hsp|ssp|s)?(add|badd)?b?mm|matmul|q?linear|trilinear|q?conv(\dd|olution)?|attention|transformer|rnn|lstm"
    r"|gru|fft|cdist|pdist|euclidean|cholesky|solve|linalg(?!_vector_norm|_cross))(_|$)"
)
_KNOWN_LIBRARIES = (
    "aten",
    "prim",
    "prims",
    "profiler",
    "quantized",
    "c10d",
    "_c10d_functional",
    "fsdp",
    "bitsandbytes",
)


def _density(factor: Any) -> float:
    """Returns the share of its elements that a sparse matrix stores, and 1 for any other factor."""
    is_sparse = isinstance(factor, torch.Tensor) and factor.layout not in (torch.strided, torch._mkldnn)  # type: ignore[attr-defined]
    return stored_values(factor) / max(factor.numel(), 1) if is_sparse else 1


def _product_flops(factors: Sequence[Any], output: Any) -> int:
    left, right = factors[:2]
    is_with_vector = isinstance(right, torch.Tensor) and right.ndim == 1 and output.ndim < left.ndim
    columns = 1 if is_with_vector else output.shape[-1]
    return round(2 * left.numel() * columns * _density(left) * _density(right))


def _convolution_flops(inputs: Any, weight: Any, output: Any, transposed: bool) -> int:
    # Each weight meets each position of the smaller side once. The weight's shape allows for the groups.
    return 2 * weight.numel() * len(inputs) * math.prod((inputs if transposed else output).shape[2:])


def _attention_flops(query: Any, key: Any, value: Any) -> int:
    # There are two products over the whole square, whether or not it is causal.
    return 2 * math.prod(query.shape[:-1]) * key.shape[-2] * (query.shape[-1] + value.shape[-1])


@functools.cache
def left_factor_position(name: str) -> int | None:
    """Returns where a matrix product has its left factor among its arguments, and None for any other operator."""
    return next((left for pattern, left in _PRODUCTS.items() if re.fullmatch(pattern, name)), None)


def _flops(name: str, arguments: Sequence[Any], result: Any) -> int | None:
    """Returns the FLOPs of one call, or None for an operator that has no formula here."""
    output = result[0] if isinstance(result, tuple | list) and result else result
    if (left := left_factor_position(name)) is not None:
        return _product_flops(arguments[left:], output)
    if name in GROUPED_PRODUCTS and arguments[0].ndim == 2:
        return _product_flops(arguments, output)
    if name in ("aten.convolution", "aten._convolution"):
        return _convolution_flops(arguments[0], arguments[1], output, arguments[6])
    if name == "aten.convolution_backward":
        gradients = sum(arguments[10][:2])  # backward can give the gradients of the input and of the weight
        return gradients * _convolution_flops(arguments[1], arguments[2], arguments[0], arguments[7])
    if re.fullmatch(r"quantized\.conv\dd(_relu)?(_dynamic)?", name):
        return _convolution_flops(arguments[0], arguments[1].unpack()[0], output, False)
    if name == "aten.linalg_solve_triangular":  # linear attention has it. It is a product with half of a matrix
        return output.numel() * arguments[0].shape[-1]
    if name == FLASH_ATTENTION:  # its heads come after the positions
        return _attention_flops(*(tensor.transpose(1, 2) for tensor in arguments[:3]))
    if match := re.fullmatch(ATTENTION, name):
        # Backward has four products. The fifth, which recomputes the scores, is no work of the model's.
        return 2 * _attention_flops(*arguments[1:4]) if match[3] else _attention_flops(*arguments[:3])
    return None


@functools.cache
def _does_real_work(name: str) -> bool:
    """Returns whether a total without this operator would be wrong. Another library's operator may hold anything."""
    if re.search(r"upsample|_fused_\w+_cell|quantize(_|$)|qparams|_quant$", name):
        return False
    return bool(_HEAVY_OPERATORS.search(name)) or name.partition(".")[0] not in _KNOWN_LIBRARIES


class FlopCounter(TorchDispatchMode):
    """This dispatch mode adds up FLOPs. Enter it within `unfused`."""

    supports_higher_order_operators = True

    def __init__(self) -> None:
        super().__init__()
        self.total = 0
        self._uncounted: dict[str, None] = {}  # an ordered set of operators' names

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        """Keeps torch from importing dynamo, which takes seconds and memory. Nothing compiles within `unfused`."""
        return False

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if isinstance(operator, torch._ops.HigherOrderOperator):  # such as cond and flex_attention
            self._uncounted[operator.name()] = None
            return operator(*args, **kwargs)
        name = str(operator.overloadpacket)
        if _does_real_work(name):
            with self:
                if (result := operator.decompose(*args, **kwargs)) is not NotImplemented:
                    return result
        result = operator(*args, **kwargs)
        is_ragged = any(getattr(argument, "is_nested", False) for argument in args)
        flops = None if is_ragged else _flops(name, args, result)
        if flops is None and _does_real_work(name):
            self._uncounted[name.replace(".", "::")] = None
        if flops and args[0].is_complex():
            flops *= 4
        self.add_call(operator, args, kwargs, result, flops or 0)
        return result

    def add_call(self, operator: Any, args: Any, kwargs: Any, result: Any, flops: int) -> None:
        self.total += flops

    def check_complete(self) -> None:
        """Raises Unsupported if only a part of the work could be counted."""
        if self._uncounted:
            raise Unsupported(f"there is no formula for {some_of(list(self._uncounted))}")


def _is_recurrent(layer: torch.nn.Module) -> bool:
    return isinstance(layer, torch.nn.RNNBase) or getattr(layer, "original_name", None) in ("LSTM", "GRU", "RNN")


@contextlib.contextmanager
def unfused(model: torch.nn.Module | None) -> Iterator[None]:
    """Turns off compiled code and the fused kernels of transformer and recurrent layers, which hide their operators."""
    backends: Any = torch.backends
    had_fastpath = backends.mha.get_fastpath_enabled()
    had_mkldnn = backends.mkldnn.enabled
    had_cudnn = backends.cudnn.enabled
    backends.mha.set_fastpath_enabled(False)
    if model is not None and any(map(_is_recurrent, model.modules())):
        backends.mkldnn.enabled = False
        backends.cudnn.enabled = False
    # Nothing is compiled unless dynamo has been imported.
    eagerly = torch.compiler.set_stance("force_eager") if "torch._dynamo" in sys.modules else contextlib.nullcontext()
    try:
        with eagerly:
            yield
    finally:
        backends.mha.set_fastpath_enabled(had_fastpath)
        backends.mkldnn.enabled = had_mkldnn
        backends.cudnn.enabled = had_cudnn


def count_flops(work: Callable[[], object], model: torch.nn.Module | None = None) -> int:
    """Runs `work`, and returns its FLOPs. Raises Unsupported if only a part of them could be counted."""
    with unfused(model), FlopCounter() as counter:
        work()
    counter.check_complete()
    return counter.total
