"""The real kernels run here, on a clock that the test sets. `benchmarks/ceilings.py` shows how high they get."""

import itertools

import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode

from benchtrack.instruments.roofline import ceiling_kernels, ceilings
from benchtrack.instruments.roofline.ceiling_kernels import ProductKernel
from benchtrack.instruments.runtimes.torch_devices import TorchRuntime
from benchtrack.spec.errors import Unsupported


class Device(TorchRuntime):
    """Every call takes 10 ms by its clock, unless a kernel advances that further."""

    def __init__(self, cache_mib=1, caches=1, free_mib=128, instructions=True):
        super().__init__()
        self.clock_ms = 0.0
        self.tick_ms = 10
        self.cache_mib = lambda: cache_mib
        self.cache_count = lambda: caches
        self.free_mib = lambda: free_mib
        self.has_matrix_instructions = lambda dtype: instructions

    def configure(self, threads, seed):
        pass  # the tests' process keeps its threads

    def now(self):
        self.clock_ms += self.tick_ms
        return self.clock_ms


def kernel(device, dtype, gflop_per_s, delays_ms=(), max_width=8192):
    delays = itertools.chain(delays_ms, itertools.repeat(0))

    def prepare(width, name):
        if width > max_width:
            raise torch.OutOfMemoryError

        def call():
            device.clock_ms += 2 * width**3 / gflop_per_s(width) / 1e6 + next(delays) - device.tick_ms

        return call

    return ProductKernel(dtype, prepare)


def measure_with(monkeypatch, device, *kernels):
    monkeypatch.setattr(ceiling_kernels, "products_of", lambda device: kernels)
    (found,) = ceilings.measure_ceilings(device, [1], 0)
    return found


def test_the_rates_are_the_work_of_the_real_kernels_over_their_time():
    (found,) = ceilings.measure_ceilings(Device(), [1], 0)
    assert found.gb_per_s == pytest.approx(64 * 2**20 / 0.01 / 1e9)
    assert {"float32", "bfloat16", "float16"} <= found.gflop_per_s.keys()
    assert list(found.gflop_per_s.values()) == pytest.approx([2 * 256**3 / 0.01 / 1e9] * len(found.gflop_per_s))


@pytest.mark.parametrize("product", ceiling_kernels.products_of(TorchRuntime()), ids=lambda product: product.dtype)
def test_each_kernel_does_a_whole_product_on_this_torch(product):
    with FlopCounterMode(display=False) as counter:
        returned = product.prepare(512, "cpu")()
    if returned is None:
        assert counter.get_total_flops() == 2 * 512**3
    else:  # torch has no formula for oneDNN's operators
        assert returned.shape == (512, 512) and returned.std() > 10


@pytest.mark.parametrize("prepare", ceiling_kernels.STREAMS)
def test_each_stream_moves_the_bytes_that_it_claims(prepare):
    rows = torch.ones(2 * torch.get_num_threads(), ceiling_kernels.ROW_LENGTH)
    stream = prepare(rows)
    # A dot product and a copy give one number for every two that they move.
    per_number = 2 if prepare.__name__ in ("_dot_product", "_copy") else 1
    assert stream.moved_bytes == rows.nbytes == stream.call().sum() * per_number * rows.element_size()


def test_matrices_grow_to_the_ceiling_although_the_first_calls_are_disturbed(monkeypatch):
    device = Device()
    rising = kernel(device, "float32", lambda width: min(width, 1536), delays_ms=[50, 50])
    assert measure_with(monkeypatch, device, rising).gflop_per_s == pytest.approx({"float32": 1536})


def test_matrices_stop_growing_where_memory_ends(monkeypatch):
    device = Device()
    rising = kernel(device, "float32", lambda width: width, max_width=512)
    assert measure_with(monkeypatch, device, rising).gflop_per_s == pytest.approx({"float32": 512})


def test_the_best_kernel_counts_and_a_missing_or_fallback_one_gives_no_ceiling(monkeypatch):
    def missing(width, name):
        raise NotImplementedError

    device = Device()
    rates = [("float32", 178), ("float32", 90), ("bfloat16", 19), ("float16", 170), ("int8", 5)]
    kernels = [kernel(device, dtype, lambda width, rate=rate: rate) for dtype, rate in rates]
    found = measure_with(monkeypatch, device, *kernels, ProductKernel("float8", missing))
    assert found.gflop_per_s == pytest.approx({"float32": 178, "bfloat16": 19, "float16": 170})
    assert found.emulated_dtypes == ["bfloat16"]


def test_a_dtype_without_instructions_is_emulated_however_well(monkeypatch):
    device = Device(instructions=False)
    kernels = [kernel(device, dtype, lambda width: 100) for dtype in ("float32", "bfloat16", "float16")]
    assert measure_with(monkeypatch, device, *kernels).emulated_dtypes == ["bfloat16", "float16"]


@pytest.mark.parametrize(
    ("cache_mib", "caches", "free_mib", "expected"),
    [(32, 1, 8000, 512), (None, 1, None, 512), (96, 12, 10**5, 4608), (32, 1, 300, 150)],
)
def test_the_buffer_outgrows_all_caches_within_the_free_memory(cache_mib, caches, free_mib, expected):
    assert ceilings.buffer_mib(Device(cache_mib, caches, free_mib)) == expected


def test_the_cache_is_never_measured_in_place_of_the_memory():
    with pytest.raises(Unsupported, match="too little memory"):
        ceilings.buffer_mib(Device(cache_mib=300, free_mib=1000))


def test_thread_counts_beyond_the_time_are_left_out():
    (found,) = ceilings.measure_ceilings(Device(cache_mib=2, caches=8), [3, 4], 0)
    assert found.cache_mib == 6  # three threads can use three caches
