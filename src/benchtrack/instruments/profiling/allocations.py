"""A trace's allocations become a timeline by owner, and a snapshot for PyTorch's memory viewer."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from benchtrack.instruments.profiling.trace import DEVICE_TYPES, OTHER, Span, Trace
from benchtrack.results.chart import Chart
from benchtrack.spec.values import MIB

MAX_CHANGES = 100_000  # this many allocations and frees bound the size of a snapshot
_MAX_FRAMES = 24  # this many frames of an allocation's stack are kept
_MAX_OWNERS = 9  # the chart names this many; the others share one area
_CHART_POINTS = 800  # about as many as the chart has pixels


@dataclass
class Block:
    address: int
    size: int
    owner: str  # the part of the model or the operator that allocated it
    frames: list[dict[str, Any]] = field(default_factory=list)


class _Change(NamedTuple):
    time_us: float
    sign: int  # 1 for an allocation, and -1 for a free
    block: Block


def _frame(name: str) -> dict[str, Any]:
    if match := re.fullmatch(r"(.+)\((\d+)\): (.+)", name):
        return {"filename": match[1], "line": int(match[2]), "name": match[3]}
    return {"filename": "", "line": 0, "name": name}


def _owner(span: Span) -> str:
    operators = [above.name for above in span.ancestors() if above.is_operator]
    if span.backward:
        return "backward: gradients and temporaries"
    return span.part or (operators[-1] if operators else OTHER)


class MemoryHistory:
    def __init__(self, trace: Trace, held: Sequence[Block], device_kind: str, iterations: int) -> None:
        """Reads the trace's allocations. `held` are the tensors from before it, of which the profiler knows nothing."""
        self._held = held
        self._start_us = trace.iterations[0]["ts"]
        changes = self._read(trace, DEVICE_TYPES[device_kind], iterations)
        self._changes = list(itertools.islice(changes, MAX_CHANGES))
        self.is_truncated = next(changes, None) is not None
        sizes = (sign * block.size for _, sign, block in self._changes)
        # The total at index n is that after n changes.
        self._totals = list(itertools.accumulate(sizes, initial=sum(block.size for block in held)))
        self._peak_index = self._totals.index(max(self._totals))

    def _read(self, trace: Trace, device_type: int, iterations: int) -> Iterator[_Change]:
        live = {block.address: block for block in self._held}
        frames: dict[str, dict[str, Any]] = {}  # shared, so that the pickle holds each once
        for span in trace.spans:
            if span.name != "[memory]" or span.iteration is None or span.iteration >= iterations:
                continue
            facts = span.event["args"]
            time = span.event["ts"]
            if facts["Device Type"] != device_type:
                continue
            # A CPU does not report the freeing of what is older than the trace; its address in use again does.
            if freed := live.pop(facts["Addr"], None):
                yield _Change(time, -1, freed)
            if facts["Bytes"] > 0:
                names = [above.name for above in itertools.islice(span.ancestors(), _MAX_FRAMES)]
                stack = [frames.get(name) or frames.setdefault(name, _frame(name)) for name in names]
                live[facts["Addr"]] = Block(facts["Addr"], facts["Bytes"], _owner(span), stack)
                yield _Change(time, 1, live[facts["Addr"]])

    def _by_owner(self, wanted: set[int]) -> Iterator[tuple[int, Counter[str]]]:
        """Yields each wanted number of changes, with the bytes that each owner holds after that many."""
        sizes: Counter[str] = Counter()
        for block in self._held:
            sizes[block.owner] += block.size
        for index in range(len(self._totals)):
            if index:
                _, sign, block = self._changes[index - 1]
                sizes[block.owner] += sign * block.size
            if index in wanted:
                yield index, sizes.copy()

    def statistics(self) -> dict[str, Any]:
        _, at_peak = next(self._by_owner({self._peak_index}))
        made = [block.size for _, sign, block in self._changes if sign > 0]
        return {
            "tensor_peak_mib": self._totals[self._peak_index] / MIB,
            "held_before_mib": self._totals[0] / MIB,
            "at_peak_mib": {owner: size / MIB for owner, size in at_peak.most_common() if size},
            "allocations": len(made),
            "largest_allocation_mib": max(made, default=0) / MIB,
        }

    def _indices_to_draw(self, clock: Sequence[float]) -> set[int]:
        """Thins the timeline to the highest, longest and last point of each stretch, to lose no spike or plateau."""
        count = len(self._totals)
        durations = [later - earlier for earlier, later in itertools.pairwise(clock)] + [0.0]
        step = count // _CHART_POINTS + 1
        wanted = set()
        for start in range(0, count, step):
            stretch = range(start, min(start + step, count))
            wanted |= {stretch[-1], max(stretch, key=self._totals.__getitem__), max(stretch, key=durations.__getitem__)}
        visible_us = (clock[-1] - clock[0]) / _CHART_POINTS
        return wanted | {index for index, duration in enumerate(durations) if duration > visible_us}

    def chart(self, file: str, title: str) -> Chart:
        clock = [self._start_us, *(change.time_us for change in self._changes)]
        wanted = self._indices_to_draw(clock)
        points = dict(self._by_owner(wanted | {0, self._peak_index}))
        highest: Counter[str] = Counter()
        for sizes in points.values():
            highest |= sizes
        at_peak = points[self._peak_index]
        held = {block.owner for block in self._held}
        owners = [owner for owner, _ in highest.most_common()]
        named = sorted(owners[:_MAX_OWNERS], key=lambda owner: (owner not in held, -at_peak[owner]))
        groups = {owner: [owner] for owner in named}
        if len(owners) > _MAX_OWNERS:
            groups["the rest"] = owners[_MAX_OWNERS:]
        series: dict[str, list[float | None]] = {}
        for name, members in groups.items():
            label = f"{name}: {sum(at_peak[owner] for owner in members) / MIB:,.1f} MiB at the peak"
            series[label] = [sum(sizes[owner] for owner in members) / MIB for sizes in points.values()]
        times = [(clock[index] - self._start_us) / 1000 for index in points]
        marks = {f"peak, {self._totals[self._peak_index] / MIB:,.1f} MiB": list(points).index(self._peak_index)}
        return Chart(file, title, "areas", "ms under the profiler", "tensors, MiB", times, series, marks=marks)

    def snapshot(self) -> dict[str, Any]:
        """Returns the history as `torch.cuda.memory._snapshot` would. malloc has no segments, so each block is one."""
        live: dict[int, Block] = {}
        entries: list[dict[str, Any]] = []
        held = [_Change(self._start_us, 1, block) for block in self._held]
        for time, sign, block in (*held, *self._changes):
            block.frames = block.frames or [_frame(block.owner)]
            actions = ("segment_alloc", "alloc") if sign > 0 else ("free_requested", "free_completed", "segment_free")
            facts = {"addr": block.address, "size": block.size, "stream": 0, "time_us": int(time)}
            entries += [{"action": action, "frames": block.frames, **facts} for action in actions]
            if sign > 0:
                live[block.address] = block
            else:
                del live[block.address]
        return {"segments": [_segment(block) for block in live.values()], "device_traces": [entries]}


def _segment(block: Block) -> dict[str, Any]:
    inside = {"address": block.address, "size": block.size, "requested_size": block.size, "frames": block.frames}
    return {
        "device": 0,
        "stream": 0,
        "address": block.address,
        "segment_type": "large",
        "segment_pool_id": (0, 0),
        "frames": block.frames,
        "blocks": [{**inside, "state": "active_allocated"}],
        **dict.fromkeys(("total_size", "allocated_size", "active_size", "requested_size"), block.size),
    }
