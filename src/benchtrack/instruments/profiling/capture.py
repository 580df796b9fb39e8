"""Runs a step under torch's profiler, within limits of time and size, and writes the artifacts."""

import contextlib
import gc
import gzip
import json
import math
import pickle
import shutil
import statistics
from dataclasses import dataclass, field, replace
from pathlib import Path

import torch
from torch.profiler import ProfilerActivity

from benchtrack.instruments.profiling import allocations, operators
from benchtrack.instruments.profiling.allocations import Allocations, Block
from benchtrack.instruments.profiling.parts import parts_marked
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.instruments.profiling.trace import ITERATION, Trace
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.looping import Loop
from benchtrack.instruments.tensors import plain_tensors
from benchtrack.results.artifact_folder import write_table
from benchtrack.results.chart import Chart
from benchtrack.results.result import Profile
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.values import MIB

MOST_EVENTS = 300_000  # about 100 MiB of trace
LONGEST_S = 30
_EVENTS_WITH_STACKS = 3  # for each event without them
_MEMORY_ITERATIONS = 2
_HARMLESS_OVERHEAD = 1.15
_TURN_MS, _LONG_ITERATION_MS = 20, 250
_LARGEST_PLAIN_TRACE = 64 * MIB


@dataclass
class Capture:
    profile: Profile | None = None
    charts: list[Chart] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _profiler(
    device: Runtime, memory: bool = True, shapes: bool = False, stacks: bool = False
) -> torch.profiler.profile:
    activities = [ProfilerActivity.CPU, *([ProfilerActivity.CUDA] if device.kind == "cuda" else [])]
    return torch.profiler.profile(activities=activities, record_shapes=shapes, profile_memory=memory, with_stack=stacks)


def _within_limits(work: Profiled, device: Runtime, notes: list[str]) -> tuple[int, bool]:
    """The iterations and stacks that fit, from one light iteration, which also warms the profiler up."""
    with _profiler(device) as trial:
        start = device.now()
        work.step()
        seconds = (device.now() - start) / 1000
    events = len(trial.profiler.kineto_results.events())
    if events > 4 * MOST_EVENTS:
        raise Unsupported(f"one iteration has {events:,} events, beyond {4 * MOST_EVENTS:,}; profile a smaller case")
    stacks = work.stacks and events * _EVENTS_WITH_STACKS <= MOST_EVENTS
    if work.stacks and not stacks:
        notes.append(f"the trace has no stacks, to keep it near {MOST_EVENTS:,} events")
    room = min(MOST_EVENTS / max(events * (_EVENTS_WITH_STACKS if stacks else 1), 1), LONGEST_S / max(seconds, 1e-6))
    iterations = max(min(work.iterations, int(room)), 1)
    if iterations < work.iterations:
        notes.append(
            f"the trace is cut to {iterations} of {work.iterations} iterations, "
            f"to keep it near {MOST_EVENTS:,} events and {LONGEST_S} s"
        )
    return iterations, stacks


def _held_tensors(device: Runtime) -> list[Block]:
    gc.collect()
    tensors = [found for found in gc.get_objects() if issubclass(type(found), torch.Tensor)]
    blocks: dict[int, Block] = {}
    for tensor in sorted(tensors, key=lambda tensor: not isinstance(tensor, torch.nn.Parameter)):
        owner = "weights" if isinstance(tensor, torch.nn.Parameter) else "held before: inputs, buffers, state"
        # The compiler leaves fake tensors behind, which have no bytes.
        with contextlib.suppress(RuntimeError, NotImplementedError):
            for storage in (plain.untyped_storage() for plain in plain_tensors(tensor)):
                if storage.device.type == device.kind and storage.nbytes():
                    blocks.setdefault(storage.data_ptr(), Block(storage.data_ptr(), storage.nbytes(), owner))
    return list(blocks.values())


def _cuda_snapshot(work: Profiled) -> object:
    """The allocator's own, which also shows what it caches."""
    torch.cuda.memory._record_memory_history(max_entries=allocations.MOST_CHANGES, stacks="python")
    try:
        work.step()
        return torch.cuda.memory._snapshot()
    finally:
        torch.cuda.memory._record_memory_history(enabled=None)


def _record(work: Profiled, device: Runtime, profiler: torch.profiler.profile, iterations: int, path: Path) -> Trace:
    with parts_marked(work.model), profiler:
        for index in range(iterations):
            with torch.profiler.record_function(f"{ITERATION}{index + 1}"):
                work.step()
                device.synchronize()
    profiler.export_chrome_trace(str(path))
    return Trace(json.loads(path.read_text(encoding="utf-8", errors="replace"), strict=False)["traceEvents"])


def _operator_times(work: Profiled, device: Runtime, trace: Trace, folder: Path) -> Profile:
    """Where stacks, shapes and memory slowed the pass, the times come from another without them."""
    profile, plain = operators.summarise(trace, work.metric), Loop(work.step, device)
    plain_ms = statistics.median(plain.call_ms() for _ in range(min(profile.iterations, 3)))
    if profile.device == "cpu" and profile.wall_ms > _HARMLESS_OVERHEAD * plain_ms:
        light = _record(work, device, _profiler(device, memory=False), profile.iterations, folder / "light.json")
        (folder / "light.json").unlink()
        profile = operators.summarise(light, work.metric)
    if allocated := operators.allocated_mib(trace, device.kind):
        for operator in profile.operators:
            operator.with_callees_mib = allocated.get(operator.name, 0.0)
    return replace(profile, plain_ms=plain_ms)


def _write_operators(folder: Path, profile: Profile) -> None:
    whole, rows = sum(operator.self_ms for operator in profile.operators) or 1, []
    for one in profile.operators:
        figures = one.self_ms, one.self_ms / whole, one.calls, one.with_callees_ms, one.with_callees_mib
        rows.append((one.name, *(figure and round(figure, 4) for figure in figures)))
    write_table(folder, "operators", ("operator", "self_ms", "share", "calls", "total_ms", "allocated_mib"), rows)


def light_profile(work: Profiled, device: Runtime, scratch: Path) -> Profile:
    """Times alone, of as many iterations as take a moment. The first wakes the profiler and the caches."""
    path, plain = scratch / "light.json", replace(work, model=None)
    try:
        first = operators.summarise(_record(plain, device, _profiler(device, memory=False), 1, path), work.metric)
        if first.wall_ms > _LONG_ITERATION_MS:
            return first
        iterations = min(math.ceil(_TURN_MS / max(first.wall_ms, 1e-3)), 20)
        trace = _record(plain, device, _profiler(device, memory=False), iterations, path)
        return replace(operators.summarise(trace, work.metric), plain_ms=Loop(work.step, device).call_ms())
    finally:
        path.unlink(missing_ok=True)


def capture(work: Profiled, device: Runtime, root: Path, case: str, time: bool, memory: bool) -> Capture:
    found, folder = Capture(), root / "profile" / case
    iterations, stacks = _within_limits(work, device, found.notes)
    iterations = iterations if time else min(iterations, _MEMORY_ITERATIONS)
    held = _held_tensors(device) if memory else []
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "trace.json"
    trace = _record(work, device, _profiler(device, shapes=time, stacks=stacks), iterations, path)

    if time and path.stat().st_size > _LARGEST_PLAIN_TRACE:
        with path.open("rb") as plain, gzip.open(f"{path}.gz", "wb", compresslevel=3) as packed:
            shutil.copyfileobj(plain, packed)
    if not time or path.stat().st_size > _LARGEST_PLAIN_TRACE:
        path.unlink()
    if time:
        found.profile = profile = _operator_times(work, device, trace, folder)
        _write_operators(folder, profile)
        if profile.device != device.kind:
            found.notes.append(f"the profiler saw no kernel on {device.name}, so the operators' times are the CPU's")
    if memory:
        history = Allocations(trace, held, device.kind, _MEMORY_ITERATIONS)
        snapshot = _cuda_snapshot(work) if device.kind == "cuda" else history.snapshot()
        (folder / "memory_snapshot.pickle").write_bytes(pickle.dumps(snapshot))
        figures = history.statistics() | ({"allocator": torch.cuda.memory_stats()} if device.kind == "cuda" else {})
        (folder / "memory_stats.json").write_text(json.dumps(figures, indent=2), encoding="utf-8")
        found.charts.append(history.chart(f"profile/{case}/memory_timeline.png", f"Memory of {case}, by what made it"))
        if history.cut:
            found.notes.append(f"the memory history is cut after {allocations.MOST_CHANGES:,} allocations and frees")
    return found
