"""These runtimes run torch on a CPU, on NVIDIA GPUs or on an Apple GPU. `open_device` chooses among them."""

import itertools
import math
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments.interference import probe
from benchtrack.instruments.memory import host_memory
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.results.params import Environment
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.spec.values import MIB

# These are for `CudaRuntime.kernel_ms`.
_FLUSH_CACHE_MULTIPLE = 4  # writing a buffer this many times as large as the L2 cache evicts everything else
_KERNEL_CALLS_MS = 100  # the calls are meant to take this long together
_MIN_KERNEL_CALLS = 5
_MAX_KERNEL_CALLS = 100
_FASTEST_GPU_CLOCK_HZ = 3e9  # turns a time into cycles that last at least as long on any GPU
_LONGEST_HEAD_START_MS = 5


def _has_bfloat16_instructions() -> bool:
    """Returns whether torch's matrix products use this CPU's bfloat16 instructions, or True if torch cannot tell.

    oneDNN follows ONEDNN_MAX_CPU_ISA, but also supports bfloat16 where it emulates that with plain AVX-512.
    """
    try:
        features = torch.cpu.get_capabilities()
        is_supported = torch.ops.mkldnn._is_mkldnn_bf16_supported()
    except (AttributeError, RuntimeError):
        return True
    return is_supported and any(features.get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))


def _has_float16_instructions() -> bool:
    """Returns whether this CPU computes in float16, or True if torch cannot tell. F16C only converts it."""
    try:
        features = torch.cpu.get_capabilities()
    except AttributeError:
        return True
    return any(features.get(name) for name in ("avx512_fp16", "amx_fp16", "fp16_arith"))


class TorchRuntime(Runtime):
    """Runs torch on the CPU, and is the base class of the GPUs' runtimes."""

    def configure(self, threads: int, seed: int) -> None:
        super().configure(threads, seed)
        torch.set_num_threads(threads)

    def seed(self, seed: int) -> None:
        super().seed(seed)
        torch.manual_seed(seed)

    def draw(self) -> dict[str, float]:
        drawn = {f"torch {name}": torch.randint(2**30, (), device=name).item() for name in ("cpu", self.name)}
        return super().draw() | drawn

    def threads(self) -> int:
        return torch.get_num_threads()

    def devices(self) -> list[str]:
        return available_devices()

    def emulated_dtypes(self) -> list[str]:
        return ["bfloat16"] if self.kind == "cpu" and not _has_bfloat16_instructions() else []

    def has_matrix_instructions(self, dtype: str) -> bool:
        if self.kind == "cpu" and dtype == "float16":
            return _has_float16_instructions()
        return dtype not in self.emulated_dtypes()

    def start_counting(self, limit_mib: float | None) -> None:
        # The thread pool starts now, so that its stacks count neither as used nor against the limit.
        torch.ones(2**20).sum()
        super().start_counting(limit_mib)

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        with torch.autograd.profiler.profile(profile_memory=True) as profiler:
            work()
        events = [event for event in profiler.kineto_results.events() if event.name() == "[memory]"]
        sizes = (event.nbytes() for event in sorted(events, key=lambda event: event.start_ns()))
        return max(itertools.accumulate(sizes, initial=0)) / MIB


def _unused_bytes_in_graph_pools(index: int) -> int:
    """Returns the bytes in which CUDA graphs replay. The allocator's counters see none of a graph's activations."""
    segments = (segment for segment in torch.cuda.memory_snapshot() if segment["device"] == index)
    in_pools = (segment for segment in segments if any(segment["segment_pool_id"]))
    return sum(segment["total_size"] - segment["allocated_size"] for segment in in_pools)


class CudaRuntime(TorchRuntime):
    """Runs torch on one or several NVIDIA GPUs.

    It makes no CUDA context until `configure` or the first tensor, so it can describe a GPU that another run locks.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._index = torch.device(name).index
        self._indices = [self._index]  # the indices of all the GPUs that the clock and the memory figures cover
        self._counts_host = False
        self._held_peaks_mib: dict[str, float | None] = {}

    def configure(self, threads: int, seed: int) -> None:
        torch.cuda.set_device(self._index)
        super().configure(threads, seed)

    def uuids(self) -> dict[str, str]:
        gpus = map(torch.cuda.get_device_properties, range(torch.cuda.device_count()))
        return {f"cuda:{index}": str(gpu.uuid) for index, gpu in enumerate(gpus)}

    def span_all_gpus(self) -> None:
        self._indices = list(range(torch.cuda.device_count()))

    def count_host_memory(self) -> None:
        self._counts_host = True

    def synchronize(self) -> None:
        for index in self._indices:
            torch.cuda.synchronize(index)

    def mark(self) -> Any:
        event = torch.cuda.Event(enable_timing=True)
        event.record()
        return event

    def between_ms(self, start: Any, end: Any) -> float:
        end.synchronize()
        return start.elapsed_time(end)

    def release(self) -> None:
        super().release()
        torch.cuda.empty_cache()

    def start_counting(self, limit_mib: float | None) -> None:
        self._memory.mark_base()
        if not limit_mib:
            return
        for index in self._indices:
            total = torch.cuda.get_device_properties(index).total_memory
            torch.cuda.set_per_process_memory_fraction(min(limit_mib * MIB / total, 1.0), index)

    def _sum_mib(self, bytes_of: Callable[[int], int]) -> float:
        return sum(map(bytes_of, self._indices)) / MIB

    def allocated_mib(self) -> float | None:
        on_host = super().allocated_mib() if self._counts_host else 0
        return None if on_host is None else on_host + self._sum_mib(torch.cuda.memory_allocated)

    def reset_peak(self) -> None:
        if self._counts_host:
            super().reset_peak()
        for index in self._indices:
            torch.cuda.reset_peak_memory_stats(index)

    def hold_peak(self) -> None:
        self._held_peaks_mib = self.peaks_by_device_mib()

    def forget_held_peak(self) -> None:
        self._held_peaks_mib = {}

    def peaks_by_device_mib(self) -> dict[str, float | None]:
        if self._held_peaks_mib:
            return self._held_peaks_mib
        peaks: dict[str, float | None] = {
            f"cuda:{index}": (torch.cuda.max_memory_allocated(index) + _unused_bytes_in_graph_pools(index)) / MIB
            for index in self._indices
        }
        if self._counts_host:
            peaks["cpu"] = super().peak_mib()
        return peaks

    def peak_mib(self) -> float | None:
        peaks = list(self.peaks_by_device_mib().values())
        return None if None in peaks else sum(filter(None, peaks))

    def reserved_by_gpu_mib(self) -> dict[str, float]:
        return {f"cuda:{index}": torch.cuda.memory_reserved(index) / MIB for index in self._indices}

    def reserved_mib(self, peak: bool = False) -> float | None:
        return self._sum_mib(torch.cuda.max_memory_reserved if peak else torch.cuda.memory_reserved)

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        self.reset_peak()
        before = self._sum_mib(torch.cuda.memory_allocated)
        work()
        return self._sum_mib(torch.cuda.max_memory_allocated) - before

    def _free_bytes(self, index: int) -> int:
        cached = torch.cuda.memory_reserved(index) - torch.cuda.memory_allocated(index)
        return torch.cuda.mem_get_info(index)[0] + cached

    def free_mib(self) -> float | None:
        return self._sum_mib(self._free_bytes)

    def free_by_device_mib(self) -> dict[str, float | None]:
        on_gpus: dict[str, float | None] = {f"cuda:{index}": self._free_bytes(index) / MIB for index in self._indices}
        return on_gpus | {"cpu": (host_memory.available_bytes() or 0) / MIB}

    def capacity_mib(self) -> float | None:
        return self._sum_mib(lambda index: torch.cuda.get_device_properties(index).total_memory)

    def cache_mib(self) -> float | None:
        return torch.cuda.get_device_properties(self._index).L2_cache_size / MIB

    def sleep(self, milliseconds: float) -> None:
        torch.cuda._sleep(int(milliseconds / 1000 * _FASTEST_GPU_CLOCK_HZ))

    def kernel_ms(self, work: Callable[[], object]) -> float | None:
        cache_bytes = torch.cuda.get_device_properties(self._index).L2_cache_size
        flush_buffer = torch.empty(_FLUSH_CACHE_MULTIPLE * cache_bytes, dtype=torch.uint8, device=self.name)
        start = self.now()
        work()
        launch_ms = time.perf_counter() * 1000 - start
        calls = math.ceil(_KERNEL_CALLS_MS / (self.now() - start))
        # The GPU sleeps while the host queues the call, and so never waits for the host between the marks.
        head_start_ms = min(2 * launch_ms, _LONGEST_HEAD_START_MS)
        marks = []
        late_launches = 0
        for _ in range(min(max(calls, _MIN_KERNEL_CALLS), _MAX_KERNEL_CALLS)):
            self.sleep(head_start_ms)
            flush_buffer.zero_()
            before = self.mark()
            work()
            late_launches += before.query()  # the GPU got there while the host was still in the call
            marks.append((before, self.mark()))
            self.synchronize()  # otherwise a full queue would hold up the host
        if 2 * late_launches >= len(marks):
            raise Unsupported("they wait for the GPU, which then idles for the host")
        return statistics.median(self.between_ms(*pair) for pair in marks)

    def _has_tf32_and_bfloat16(self) -> bool:
        # Both came with compute capability 8.0.
        return bool(torch.version.hip) or torch.cuda.get_device_properties(self._index).major >= 8

    def has_matrix_instructions(self, dtype: str) -> bool:
        return dtype == "float16" or self._has_tf32_and_bfloat16()

    def emulates_bfloat16(self) -> bool:
        return not self._has_tf32_and_bfloat16()

    def numerics(self) -> dict[str, str]:
        if not self._has_tf32_and_bfloat16() or os.environ.get("NVIDIA_TF32_OVERRIDE") == "0":
            return {"tf32": "off"}
        matmul = torch.backends.cuda.matmul
        cudnn = torch.backends.cudnn
        # Where torch has both kinds of setting, reading the older kind raises once the newer was set.
        if hasattr(cudnn, "conv"):
            allowed = {"matmul": matmul.fp32_precision == "tf32", "conv": cudnn.conv.fp32_precision == "tf32"}
        else:
            allowed = {"matmul": matmul.allow_tf32, "conv": cudnn.allow_tf32}
        return {"tf32": "+".join(name for name, is_on in allowed.items() if is_on) or "off"}

    def describe(self) -> dict[str, Any]:
        gpu = torch.cuda.get_device_properties(self._index)
        try:
            cudnn: int | str | None = torch.backends.cudnn.version()
        except RuntimeError:  # it does not suit this torch or GPU, and most work does not need it
            cudnn = "unusable"
        return Environment(
            {"cuda": torch.version.cuda or torch.version.hip, "cudnn": cudnn},
            gpu_name=gpu.name,
            gpu_count=torch.cuda.device_count(),
            gpu_memory_mib=round(gpu.total_memory / MIB),
            gpu_compute_capability=f"{gpu.major}.{gpu.minor}",
            gpu_sm_count=gpu.multi_processor_count,
            gpu_uuid=str(gpu.uuid),
        )


class MpsRuntime(TorchRuntime):
    """Runs torch on an Apple GPU."""

    def synchronize(self) -> None:
        torch.mps.synchronize()

    def mark(self) -> Any:
        event = torch.mps.Event(enable_timing=True)
        event.record()
        return event

    def between_ms(self, start: Any, end: Any) -> float:
        # This waits for `end` itself. After `end.synchronize()`, or twice for one end, torch can wait for ever.
        return start.elapsed_time(end)

    def release(self) -> None:
        super().release()
        torch.mps.empty_cache()

    def start_counting(self, limit_mib: float | None) -> None:
        if limit_mib:
            torch.mps.set_per_process_memory_fraction(min(limit_mib * MIB / torch.mps.recommended_max_memory(), 2.0))

    def allocated_mib(self) -> float | None:
        return torch.mps.current_allocated_memory() / MIB

    def peak_mib(self) -> float | None:
        return None  # its allocator keeps no peak

    def reserved_mib(self, peak: bool = False) -> float | None:
        return None if peak else torch.mps.driver_allocated_memory() / MIB

    def added_peak_mib(self, work: Callable[[], object]) -> float | None:
        return None

    def free_mib(self) -> float | None:
        return (torch.mps.recommended_max_memory() - torch.mps.current_allocated_memory()) / MIB

    def describe(self) -> dict[str, Any]:
        return Environment(gpu_name="Apple GPU", gpu_count=1)


def available_devices() -> list[str]:
    """Returns the names of the devices that torch finds, the fastest kind first."""
    devices = []
    if torch.cuda.is_available():
        devices += [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    if torch.backends.mps.is_available():
        devices.append("mps")
    return [*devices, "cpu"]


def open_device(requested: str) -> TorchRuntime:
    """Returns the runtime for a value of --device."""
    if requested == "cpu":
        return TorchRuntime()
    available = available_devices()
    name = {"auto": available[0], "cuda": "cuda:0"}.get(requested, requested)
    if name not in available:
        choices = ", ".join(available)
        raise BadInput(f"--device: torch {torch.__version__} finds no {requested} here; choose from {choices}")
    if name.startswith("cuda"):
        return CudaRuntime(name)
    return MpsRuntime(name) if name == "mps" else TorchRuntime()


def time_torch_probe(device: Runtime, cores: int, count: int) -> list[float]:
    """Returns `count` times of the control probe, which mixes matrix products, memory traffic and interpreter time."""
    torch.set_num_threads(min(cores, 8))
    width = 256 if device.kind == "cpu" else 2048
    elements = 2**22 if device.kind == "cpu" else 2**25
    matrix = torch.full((width, width), 1 / width, device=device.name)
    product = torch.empty_like(matrix)
    large = torch.ones(elements, device=device.name)
    small = torch.ones(16, device=device.name)
    samples = []
    for _ in range(probe.WARMUP + count):
        start = device.now()
        for _ in range(16):
            torch.mm(matrix, matrix, out=product)
        for _ in range(8):
            large.mul_(1.0)
        for _ in range(1500):
            small.mul_(1.0)
        samples.append(device.now() - start)
    return samples[probe.WARMUP :]
