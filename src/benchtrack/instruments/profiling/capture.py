"""This module runs a step under torch's profiler, within limits of time and size, and writes the artifacts."""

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
from typing import NamedTuple

import torch
from torch.profiler import ProfilerActivity

from benchtrack.instruments.profiling import allocations, operators
from benchtrack.instruments.profiling.allocations import Block, MemoryHistory
from benchtrack.instruments.profiling.parts import parts_marked
from benchtrack.instruments.profiling.trace import ITERATION_PREFIX, ProfiledWork, Trace
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.looping import TimingLoop
from benchtrack.instruments.tensors import plain_tensors
from benchtrack.results.artifacts import write_table
from benchtrack.results.chart import Chart
from benchtrack.results.result import Profile
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.values import MIB

MAX_EVENTS = 300_000  # about 100 MiB of trace
_MAX_TRACE_S = 30
_EVENTS_WITH_STACKS = 3  # recording stacks multiplies the number of events by about this
_MEMORY_ITERATIONS = 2  # the memory history covers this many iterations
_HARMLESS_OVERHEAD = 1.15  # a pass that the profiler slows more than this is repeated with less recording
_LARGEST_PLAIN_TRACE = 64 * MIB  # a larger one is compressed

# These are for `light_profile`.
_TURN_MS = 20  # a turn fills this time with iterations
_MAX_TURN_ITERATIONS = 20
_LONG_ITERATION_MS = 250  # such an iteration needs no warm-up, and is profiled once


@dataclass
class Capture:
    profile: Profile | None = None
    charts: list[Chart] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class _TraceSize(NamedTuple):
    iterations: int
    has_stacks: bool


def _profiler(
    device: Runtime, memory: bool = True, shapes: bool = False, stacks: bool = False
) -> torch.profiler.profile:
    activities = [ProfilerActivity.CPU, *([ProfilerActivity.CUDA] if device.kind == "cuda" else [])]
    return torch.profiler.profile(activities=activities, record_shapes=shapes, profile_memory=memory, with_stack=stacks)


def _size_within_limits(work: ProfiledWork, device: Runtime, notes: list[str]) -> _TraceSize:
    """Returns how much can be traced, judging by one light iteration, which also warms the profiler up."""
    with _profiler(device) as trial:
        start = device.now()
        work.step()
        seconds = (device.now() - start) / 1000
    events = len(trial.profiler.kineto_results.events())
    if events > 4 * MAX_EVENTS:
        raise Unsupported(f"one iteration has {events:,} events, beyond {4 * MAX_EVENTS:,}; profile a smaller case")
    stacks = work.stacks and events * _EVENTS_WITH_STACKS <= MAX_EVENTS
    if work.stacks and not stacks:
        notes.append(f"the trace has no stacks, to keep it near {MAX_EVENTS:,} events")
    events_per_iteration = events * _EVENTS_WITH_STACKS if stacks else events
    room = min(MAX_EVENTS / max(events_per_iteration, 1), _MAX_TRACE_S / max(seconds, 1e-6))
    iterations = max(min(work.iterations, int(room)), 1)
    if iterations < work.iterations:
        notes.append(
            f"the trace is cut to {iterations} of {work.iterations} iterations, "
            f"to keep it near {MAX_EVENTS:,} events and {_MAX_TRACE_S} s"
        )
    return _TraceSize(iterations, stacks)


def _held_tensors(device: Runtime) -> list[Block]:
    """Returns the storages that are on the device before the trace starts."""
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


def _cuda_snapshot(work: ProfiledWork) -> object:
    """Runs one more step, and returns the CUDA allocator's own snapshot, which also shows what it caches."""
    torch.cuda.memory._record_memory_history(max_entries=allocations.MAX_CHANGES, stacks="python")
    try:
        work.step()
        return torch.cuda.memory._snapshot()
    finally:
        torch.cuda.memory._record_memory_history(enabled=None)


def _record(
    work: ProfiledWork, device: Runtime, profiler: torch.profiler.profile, iterations: int, path: Path
) -> Trace:
    with parts_marked(work.model), profiler:
        for index in range(iterations):
            with torch.profiler.record_function(f"{ITERATION_PREFIX}{index + 1}"):
                work.step()
                device.synchronize()
    profiler.export_chrome_trace(str(path))
    return Trace(json.loads(path.read_text(encoding="utf-8", errors="replace"), strict=False)["traceEvents"])


def _operator_times(work: ProfiledWork, device: Runtime, trace: Trace, folder: Path) -> Profile:
    """Returns the trace's profile. If recording stacks, shapes and memory slowed it, a lighter pass gives the times."""
    profile = operators.summarize_trace(trace, work.metric)
    plain = TimingLoop(work.step, device)
    plain_ms = statistics.median(plain.call_ms() for _ in range(min(profile.iterations, 3)))
    if profile.device == "cpu" and profile.wall_ms > _HARMLESS_OVERHEAD * plain_ms:
        light = _record(work, device, _profiler(device, memory=False), profile.iterations, folder / "light.json")
        (folder / "light.json").unlink()
        profile = operators.summarize_trace(light, work.metric)
    if allocated := operators.allocated_mib(trace, device.kind):
        for operator in profile.operators:
            operator.with_callees_mib = allocated.get(operator.name, 0.0)
    return replace(profile, plain_ms=plain_ms)


def _write_operators(folder: Path, profile: Profile) -> None:
    whole = sum(operator.self_ms for operator in profile.operators) or 1
    rows = []
    for one in profile.operators:
        figures = one.self_ms, one.self_ms / whole, one.calls, one.with_callees_ms, one.with_callees_mib
        rows.append((one.name, *(None if figure is None else round(figure, 4) for figure in figures)))
    write_table(folder, "operators", ("operator", "self_ms", "share", "calls", "total_ms", "allocated_mib"), rows)


def light_profile(work: ProfiledWork, device: Runtime, scratch: Path) -> Profile:
    """Returns a brief profile of times alone, for a turn. A first iteration warms the profiler and the caches."""
    path = scratch / "light.json"
    plain = replace(work, model=None)
    try:
        first = operators.summarize_trace(_record(plain, device, _profiler(device, memory=False), 1, path), work.metric)
        if first.wall_ms > _LONG_ITERATION_MS:
            return first
        iterations = min(math.ceil(_TURN_MS / max(first.wall_ms, 1e-3)), _MAX_TURN_ITERATIONS)
        trace = _record(plain, device, _profiler(device, memory=False), iterations, path)
        return replace(operators.summarize_trace(trace, work.metric), plain_ms=TimingLoop(work.step, device).call_ms())
    finally:
        path.unlink(missing_ok=True)


def _compress_if_large(path: Path) -> None:
    if path.stat().st_size > _LARGEST_PLAIN_TRACE:
        with path.open("rb") as plain, gzip.open(f"{path}.gz", "wb", compresslevel=3) as packed:
            shutil.copyfileobj(plain, packed)
        path.unlink()


def _write_memory_files(folder: Path, history: MemoryHistory, work: ProfiledWork, device: Runtime) -> None:
    snapshot = _cuda_snapshot(work) if device.kind == "cuda" else history.snapshot()
    (folder / "memory_snapshot.pickle").write_bytes(pickle.dumps(snapshot))
    figures = history.statistics()
    if device.kind == "cuda":
        figures["allocator"] = torch.cuda.memory_stats()
    (folder / "memory_stats.json").write_text(json.dumps(figures, indent=2), encoding="utf-8")


def capture(work: ProfiledWork, device: Runtime, root: Path, case: str, time: bool, memory: bool) -> Capture:
    """Profiles one case's time, memory or both, and writes the files to `root/profile/case`."""
    result = Capture()
    iterations, stacks = _size_within_limits(work, device, result.notes)
    if not time:
        iterations = min(iterations, _MEMORY_ITERATIONS)
    held = _held_tensors(device) if memory else []
    folder = root / "profile" / case
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "trace.json"
    trace = _record(work, device, _profiler(device, shapes=time, stacks=stacks), iterations, path)

    if time:
        _compress_if_large(path)
        result.profile = _operator_times(work, device, trace, folder)
        _write_operators(folder, result.profile)
        if result.profile.device != device.kind:
            result.notes.append(f"the profiler saw no kernel on {device.name}, so the operators' times are the CPU's")
    else:
        path.unlink()
    if memory:
        history = MemoryHistory(trace, held, device.kind, _MEMORY_ITERATIONS)
        _write_memory_files(folder, history, work, device)
        result.charts.append(history.chart(f"profile/{case}/memory_timeline.png", f"Memory of {case}, by what made it"))
        if history.is_truncated:
            result.notes.append(f"the memory history is cut after {allocations.MAX_CHANGES:,} allocations and frees")
    return result
