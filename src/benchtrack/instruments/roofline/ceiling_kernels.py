"""These are the kernels that come closest to a device's ceilings. Which of them is best depends on the device."""

import functools
from collections.abc import Callable
from typing import NamedTuple

import torch

from benchtrack.instruments.runtimes.base import Runtime

Call = Callable[[], object]

ROW_LENGTH = 4096  # of the buffer that is streamed, as in a large model's weights
_TILE_WIDTH = 256  # drawing all the numbers of a large matrix would take longer than multiplying it
_INT8_SCALE = 16  # spreads normal numbers over the range in which AVX2's sums of pairs do not saturate


class Stream(NamedTuple):
    call: Call
    moved_bytes: int  # read and written


def _sum(rows: torch.Tensor) -> Stream:
    return Stream(rows.sum, rows.nbytes)


def _dot_product(rows: torch.Tensor) -> Stream:
    return Stream(functools.partial(torch.dot, *rows.view(2, -1)), rows.nbytes)


def _matrix_vector_products(rows: torch.Tensor) -> Stream:
    """Each thread gets a matrix of its own, since MKL gives `torch.mv` only one thread on AMD's processors."""
    threads = torch.get_num_threads()
    matrices = rows[: len(rows) - len(rows) % threads].view(threads, -1, ROW_LENGTH)
    return Stream(functools.partial(torch.bmm, rows.new_ones(threads, 1, ROW_LENGTH), matrices.mT), matrices.nbytes)


def _copy(rows: torch.Tensor) -> Stream:
    half = len(rows) // 2
    source = rows[:half]
    return Stream(functools.partial(rows[-half:].copy_, source), 2 * source.nbytes)


STREAMS = (_sum, _dot_product, _matrix_vector_products, _copy)


class ProductKernel(NamedTuple):
    dtype: str  # its name in `Ceilings.gflop_per_s`
    prepare: Callable[[int, str], Call]  # makes square matrices of a width on a device, and returns their product


def _matrix(width: int, device: str, dtype: torch.dtype) -> torch.Tensor:
    """Returns random numbers. A GPU multiplies constants with less power, and so at clocks that no model gets."""
    tile = torch.randn(_TILE_WIDTH, _TILE_WIDTH, device=device)
    if not dtype.is_floating_point:
        tile *= _INT8_SCALE
    if dtype == torch.uint8:
        tile.abs_()
    return tile.to(dtype).repeat(width // _TILE_WIDTH, width // _TILE_WIDTH)


def _float_product(dtype: torch.dtype, precision: str, width: int, device: str) -> Call:
    matrix = _matrix(width, device, dtype)
    weight = matrix.clone().T  # laid out as a linear layer has it
    product = torch.zeros_like(matrix)

    def call() -> None:
        torch.set_float32_matmul_precision(precision)
        torch.mm(matrix, weight, out=product)

    return call


def _onednn_float32_product(width: int, device: str) -> Call:
    """MKL, which `torch.mm` calls, does not use all the instructions of AMD's processors."""
    matrix = _matrix(width, device, torch.float32)
    weight = torch.ops.mkldnn._reorder_linear_weight(matrix, width)
    return functools.partial(torch.ops.mkldnn._linear_pointwise, matrix, weight, None, "none", [], "")


def _onednn_int8_product(width: int, device: str) -> Call:
    """Without VNNI instructions, `torch._int_mm` is a plain loop."""
    inputs = _matrix(width, device, torch.uint8), 1.0, 0
    packed = torch.ops.onednn.qlinear_prepack(_matrix(width, device, torch.int8), [width, width])
    weight = packed, torch.ones(1), torch.zeros(1, dtype=torch.long)
    output = 1.0, 0, torch.float32
    return functools.partial(torch.ops.onednn.qlinear_pointwise, *inputs, *weight, None, *output, "none", [], "")


def _int8_product(width: int, device: str) -> Call:
    matrix = _matrix(width, device, torch.int8)
    return functools.partial(torch._int_mm, matrix, matrix.clone().T)


def _float8_product(width: int, device: str) -> Call:
    matrix = _matrix(width, device, torch.bfloat16).to(torch.float8_e4m3fn)
    scale = torch.ones((), device=device)
    weight = matrix.clone().T
    return lambda: torch._scaled_mm(matrix, weight, scale, scale, out_dtype=torch.bfloat16, use_fast_accum=True)


def products_of(device: Runtime) -> list[ProductKernel]:
    """Returns the kernels to try on a device. One that the device or this torch lacks raises when it is used."""
    kernels = [
        ProductKernel(dtype, functools.partial(_float_product, getattr(torch, dtype), "highest"))
        for dtype in ("float32", "bfloat16", "float16")
    ]
    if device.kind == "cpu":
        kernels.append(ProductKernel("float32", _onednn_float32_product))
        kernels.append(ProductKernel("int8", _onednn_int8_product))
    if device.kind == "cuda":
        kernels.append(ProductKernel("int8", _int8_product))
        kernels.append(ProductKernel("float8", _float8_product))
        if device.has_matrix_instructions("tf32"):
            kernels.append(ProductKernel("tf32", functools.partial(_float_product, torch.float32, "high")))
    return kernels
