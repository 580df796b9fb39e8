"""torch on the CPU and on an Apple GPU, and the choice of a runtime."""

import itertools
import time
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments.interference import probe
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.spec.errors import BadInput
from benchtrack.spec.values import MIB

_WAKE_S = 0.1


class Torch(Runtime):
    """torch on the CPU."""

    def configure(self, threads: int, seed: int) -> None:
        super().configure(threads, seed)
        torch.set_num_threads(threads)
        self._wake_values = torch.ones(2**16 * threads)  # made now, so that no peak includes it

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

    def wake(self) -> None:
        start = time.perf_counter()
        while time.perf_counter() - start < _WAKE_S:
            self._wake_values.mul_(1.0)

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


class Mps(Torch):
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
        return {"gpu_name": "Apple GPU", "gpu_count": 1}


def available_devices() -> list[str]:
    """The fastest kind first."""
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count() if torch.cuda.is_available() else 0)]
    return [*gpus, *(["mps"] if torch.backends.mps.is_available() else []), "cpu"]


def open_device(requested: str) -> Torch:
    if requested == "cpu":
        return Torch()
    available = available_devices()
    name = {"auto": available[0], "cuda": "cuda:0"}.get(requested, requested)
    if name not in available:
        choices = ", ".join(available)
        raise BadInput(f"--device: torch {torch.__version__} finds no {requested} here; choose from {choices}")
    if name.startswith("cuda"):
        from benchtrack.instruments.runtimes.cuda import Cuda

        return Cuda(name)
    return Mps(name) if name == "mps" else Torch()


def time_torch_probe(device: Runtime, cores: int, count: int) -> list[float]:
    """The control probe: matrix products, memory traffic and interpreter time, as a model's step has them."""
    torch.set_num_threads(min(cores, 8))
    width, elements = (256, 2**22) if device.kind == "cpu" else (2048, 2**25)
    matrix = torch.full((width, width), 1 / width, device=device.name)
    product = torch.empty_like(matrix)
    large, small = torch.ones(elements, device=device.name), torch.ones(16, device=device.name)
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
