"""This module measures a device's ceilings: its memory's bandwidth, and the rate of a matrix product in each dtype.

A ceiling is the best call of the best of several kernels. The calls are short and take turns, so that a disturbed
moment costs each ceiling only some of its calls.
"""

import itertools
import math
import time
from collections.abc import Callable, Sequence

import numpy as np
import torch

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.roofline import ceiling_kernels
from benchtrack.instruments.roofline.ceiling_kernels import Call, ProductKernel
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.results.roofline import Ceilings
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.values import MIB

_MIN_PASSES = 2  # the first also pays for page faults, and for a GPU's clocks to rise
_GPU_CALLS = 4  # these are queued at once, so that launching and waiting are a small part of their time

_BUFFER_CACHE_MULTIPLE = 4  # STREAM's rule for a buffer that the cache cannot help with
_MIN_CACHE_MULTIPLE = 2  # with less memory than this, the cache would be measured
_CPU_BUFFER_MIB = 512  # at least; a cache that keeps a part of a stream then adds little
_GPU_BUFFER_MIB = 2048  # the fastest GPUs read less in too short a time
_FREE_MEMORY_SHARE = 0.5  # the buffer takes at most this much, which leaves room for the matrices
_SLICE_MIB_PER_THREAD = 64  # a call on a CPU reads this much, which takes a few milliseconds

# At the first, even a dtype that is emulated element by element takes only milliseconds. The steps are small, since
# a CPU's rate falls by a tenth once the matrices outgrow its caches.
_WIDTHS = (256, 512, 768, 1024, 1536, 2048, 4096, 8192)
_MAX_CPU_WIDTH = 4096  # making larger matrices would take much of the time
_MIN_PRODUCT_MS = 4  # a quicker product is too small to reach the ceiling, so it gets the next width
_PRODUCT_TURN_MS = 15  # a kernel is repeated for this long, since its first call finds the caches cold

_EMULATED_SHARE = 0.5  # a 16-bit dtype with less than this share of float32's rate runs on no matrix instructions


def _call_ms(call: Call, device: Runtime) -> float:
    count = 1 if device.kind == "cpu" else _GPU_CALLS
    start = device.now()
    for _ in range(count):
        call()
    return (device.now() - start) / count


class _Product:
    """Times one kernel on square matrices, which grow until a call is long enough."""

    def __init__(self, kernel: ProductKernel, device: Runtime) -> None:
        self.dtype = kernel.dtype
        self.best_gflop_per_s = 0.0  # it stays 0 if the device or this torch lacks the kernel
        self._kernel = kernel
        self._device = device
        self._max_width = _MAX_CPU_WIDTH if device.kind == "cpu" else _WIDTHS[-1]
        self._width = 0
        self._call: Call | None = None
        self._grow()

    def _grow(self) -> None:
        width = next(width for width in _WIDTHS if width > self._width)
        try:
            call = self._kernel.prepare(width, self._device.name)
            if not self._width:
                call()  # a library's first call takes long, and would end the growth
        except (RuntimeError, AttributeError, TypeError, MemoryError) as error:
            if self._width and not is_out_of_memory(error):
                raise
            self._max_width = self._width
        else:
            self._call = call
            self._width = width

    def measure(self) -> None:
        """Times a few calls. Each may grow the matrices, so a disturbed one cannot leave them too small."""
        spent_ms = 0.0
        while self._call:
            call_ms = _call_ms(self._call, self._device)
            self.best_gflop_per_s = max(self.best_gflop_per_s, 2 * self._width**3 / call_ms / 1e6)
            if call_ms < _MIN_PRODUCT_MS and self._width < self._max_width:
                self._grow()
                continue
            spent_ms += call_ms
            if spent_ms >= _PRODUCT_TURN_MS:
                return


class _Bandwidth:
    """Times the kernels that stream memory. Each call gets the slice of the buffer that was used longest ago."""

    def __init__(self, buffer: torch.Tensor, device: Runtime) -> None:
        self.best_gb_per_s = 0.0
        self._device = device
        slice_bytes = _SLICE_MIB_PER_THREAD * MIB * device.threads() if device.kind == "cpu" else buffer.nbytes
        self._slices = itertools.cycle(buffer.tensor_split(max(buffer.nbytes // slice_bytes, 1)))

    def measure(self) -> None:
        for prepare in ceiling_kernels.STREAMS:
            stream = prepare(next(self._slices))
            call_ms = _call_ms(stream.call, self._device)
            self.best_gb_per_s = max(self.best_gb_per_s, stream.moved_bytes / call_ms / 1e6)


def _cache_mib(device: Runtime, threads: int) -> float | None:
    """Returns the size of the last-level caches that so many threads can use."""
    size_mib = device.cache_mib()
    return size_mib and size_mib * min(device.cache_count(), threads)


def buffer_mib(device: Runtime) -> int:
    """Returns the size of the buffer whose streaming shows the bandwidth. Raises Unsupported if there is no room."""
    cache_mib = (device.cache_mib() or 0) * device.cache_count()
    least_mib = _CPU_BUFFER_MIB if device.kind == "cpu" else _GPU_BUFFER_MIB
    free_mib = device.free_mib()
    room_mib = math.inf if free_mib is None else _FREE_MEMORY_SHARE * free_mib
    size_mib = int(min(max(least_mib, _BUFFER_CACHE_MULTIPLE * cache_mib), room_mib))
    if size_mib < max(_MIN_CACHE_MULTIPLE * cache_mib, _SLICE_MIB_PER_THREAD):
        raise Unsupported("too little memory is free for a buffer that is larger than the cache")
    return size_mib


def _make_buffer(device: Runtime) -> torch.Tensor:
    shape = (
        buffer_mib(device) * MIB // (ceiling_kernels.ROW_LENGTH * torch.float32.itemsize),
        ceiling_kernels.ROW_LENGTH,
    )
    if device.kind != "cpu":
        return torch.ones(shape, device=device.name)
    # numpy asks for huge pages, which are filled several times as fast. torch's threads touch them first, so that
    # they are spread over the NUMA nodes.
    return torch.from_numpy(np.empty(shape, np.float32)).fill_(1)


def _take_turns(measurements: Sequence[Callable[[], None]], until: float) -> None:
    """Makes passes over the measurements, as long as another would end by `until` of the monotonic clock."""
    for done in itertools.count(1):
        began = time.monotonic()
        for measure in measurements:
            measure()
        now = time.monotonic()
        if done >= _MIN_PASSES and now + (now - began) > until:
            return


def _best_rates(products: Sequence[_Product]) -> dict[str, float]:
    rates: dict[str, float] = {}
    for product in products:
        if product.best_gflop_per_s > rates.get(product.dtype, 0):
            rates[product.dtype] = product.best_gflop_per_s
    # A slower 8-bit product is torch's fallback, which says nothing of what another engine's kernels can reach.
    fallbacks = [dtype for dtype in ("int8", "float8") if rates.get(dtype, 0) < rates.get("float32", 0)]
    return {dtype: rate for dtype, rate in rates.items() if dtype not in fallbacks}


def _emulated_dtypes(device: Runtime, rates: dict[str, float]) -> list[str]:
    """Returns the 16-bit dtypes for which the device has no instructions, or torch no kernel that uses them."""
    return [
        dtype
        for dtype in ("bfloat16", "float16")
        if not device.has_matrix_instructions(dtype) or 0 < rates.get(dtype, 0) < _EMULATED_SHARE * rates["float32"]
    ]


def measure_ceilings(device: Runtime, thread_counts: Sequence[int], seconds: float) -> list[Ceilings]:
    """Returns the ceilings at each count of threads, which share the time. It leaves out those that found none left."""
    end = time.monotonic() + seconds
    device.configure(max(thread_counts), seed=0)
    buffer = _make_buffer(device)
    found: list[Ceilings] = []
    for index, threads in enumerate(thread_counts):
        now = time.monotonic()
        if found and now > end:
            break
        device.configure(threads, seed=0)
        bandwidth = _Bandwidth(buffer, device)
        products = [_Product(kernel, device) for kernel in ceiling_kernels.products_of(device)]
        until = now + (end - now) / (len(thread_counts) - index)
        _take_turns([bandwidth.measure, *(product.measure for product in products)], until)
        rates = _best_rates(products)
        emulated = _emulated_dtypes(device, rates)
        found.append(Ceilings(bandwidth.best_gb_per_s, rates, emulated, _cache_mib(device, threads)))
    return found


def measure_matmul(device: Runtime, dtypes: Sequence[str]) -> float:
    """Returns the best GFLOP/s of a matrix product in any of these dtypes, from few calls at the present threads."""
    products = [_Product(kernel, device) for kernel in ceiling_kernels.products_of(device) if kernel.dtype in dtypes]
    _take_turns([product.measure for product in products], until=0)
    return max(product.best_gflop_per_s for product in products)
