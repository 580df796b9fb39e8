"""This module tells what torch.compile has done in this process, from torch's own counters."""

import functools
import operator
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass, field
from typing import Any

from benchtrack.instruments.runtimes import library_warnings
from benchtrack.protocol import ClockState, RunMetadata
from benchtrack.spec.metric import COMPILED_SHARE


@dataclass(frozen=True)
class CompileStats:
    """This is how much torch.compile has compiled, and how long that took."""

    graphs: int = 0
    seconds: float = 0.0
    cache_misses: int = 0
    cache_hits: int = 0

    def __add__(self, more: "CompileStats") -> "CompileStats":
        return CompileStats(*map(operator.add, astuple(self), astuple(more)))

    def __sub__(self, earlier: "CompileStats") -> "CompileStats":
        return CompileStats(*map(operator.sub, astuple(self), astuple(earlier)))

    def as_metric(self) -> dict[str, float]:
        """Returns the compile time. Cold and cached times are different metrics, so that they are never compared."""
        if not self.graphs:
            return {}
        was_cached = self.cache_hits > 0 and self.cache_misses == 0
        return {"compile_cached_s" if was_cached else "compile_cold_s": self.seconds}


def compiled_so_far() -> CompileStats:
    # Importing dynamo takes seconds, and nothing was compiled if nobody has.
    if (dynamo := sys.modules.get("torch._dynamo.utils")) is None:
        return CompileStats()
    inductor = dynamo.counters["inductor"]
    return CompileStats(
        graphs=dynamo.counters["stats"]["unique_graphs"],
        seconds=dynamo.calculate_time_spent()["total_wall_time"],
        cache_misses=inductor["fxgraph_cache_miss"] + inductor["fxgraph_cache_bypass"],
        cache_hits=inductor["fxgraph_cache_hit"],
    )


def _dynamo_counters(category: str) -> dict[str, int]:
    dynamo = sys.modules.get("torch._dynamo.utils")
    return dynamo.counters[category] if dynamo else {}


def recompile_limit_hits() -> int:
    counts = _dynamo_counters("unimplemented")
    return sum(count for reason, count in counts.items() if re.search("recompile.limit", reason))


def fallback_notes(device_kind: str) -> Iterator[str]:
    """Yields a note for each way in which the compiler fell short. Its own warnings are muted during samples."""
    if recompile_limit_hits():
        yield "torch.compile reached its limit of recompilations, and runs further shapes and values eagerly"
    if breaks := list(_dynamo_counters("graph_break")):
        reason = breaks[0].strip().partition("\n")[0][:120]
        yield f"torch.compile met a graph break, so parts run eagerly: {reason}"
    if device_kind == "cuda" and _dynamo_counters("inductor").get("cudagraph_skips"):
        warning = library_warnings.newest_with("skipping cudagraph") or ""
        reason = warning.partition("due to ")[2].partition("\n")[0][:120]
        yield "torch.compile skipped CUDA graphs" + (f", due to {reason}" if reason else "")


def on_compile(started: Callable[[object], None], ended: Callable[[object], None]) -> None:
    """Registers callbacks around each compilation. Call it again and again, since a reset of dynamo drops them."""
    callbacks = sys.modules.get("torch._dynamo.callback")
    if callbacks and started not in callbacks.callback_handler.start_callbacks:
        callbacks.callback_handler.register_start_callback(started)
        callbacks.callback_handler.register_end_callback(ended)


@dataclass
class GraphTally:
    """Counts how many of the steps that should run compiled really ran one of inductor's graphs."""

    graph_runs: int = 0
    # The others count from the last `restart`.
    graphs: dict[int, Any] = field(default_factory=dict)  # the graphs that ran, by their ids
    steps: int = 0  # the steps that should have run compiled
    compiled_steps: int = 0

    def restart(self) -> None:
        self.graphs = {}
        self.steps = 0
        self.compiled_steps = 0

    def add_steps(self, steps: int, compiled: int) -> None:
        self.steps += steps
        self.compiled_steps += compiled

    def share(self) -> float | None:
        """Returns the share of the steps that ran compiled, or None if no step should have."""
        return self.compiled_steps / self.steps if self.steps else None

    def source_code(self) -> str:
        """Returns the code that inductor generated for the graphs that ran."""
        return "".join(graph.source_code for graph in self.graphs.values())


tally = GraphTally()


def count_graph_runs() -> None:
    """Makes each run of a compiled graph count in `tally`, if inductor has been imported.

    A compiler backend of our own could count too, but is not what users run.
    """
    output_code = sys.modules.get("torch._inductor.output_code")
    if output_code is None or hasattr(run := output_code.CompiledFxGraph.__call__, "__wrapped__"):
        return

    @functools.wraps(run)
    def counted_run(graph: Any, inputs: Any) -> Any:
        tally.graph_runs += 1
        tally.graphs[id(graph)] = graph
        return run(graph, inputs)

    output_code.CompiledFxGraph.__call__ = counted_run


def count_as_step(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a function so that each call counts in `tally` as a step that should run compiled."""

    @functools.wraps(function, updated=())
    def step(*arguments: Any, **named: Any) -> Any:
        before = tally.graph_runs
        result = function(*arguments, **named)
        tally.add_steps(1, tally.graph_runs > before)
        return result

    return step


class CompileWatch:
    def __init__(self, tell_parent: Callable[[object], None]) -> None:
        self._tell_parent = tell_parent
        self._graphs_before_sampling = 0
        self._recorded_cuda_graphs = False

    def _started(self, details: Any) -> None:
        self._recorded_cuda_graphs |= "CUDAGRAPH_RECORDING" in str(details)
        self._tell_parent(ClockState("compiling"))

    def _ended(self, details: object) -> None:
        self._tell_parent(ClockState("running"))

    def listen(self) -> None:
        """Makes the worker tell the parent of any compiling, which does not count against a sample's time limit."""
        on_compile(self._started, self._ended)

    def forget_graphs(self) -> None:
        """Lets go of the last case's graphs, which hold memory."""
        tally.restart()

    def start_sampling(self) -> None:
        self._graphs_before_sampling = compiled_so_far().graphs
        self._recorded_cuda_graphs = False
        count_graph_runs()
        tally.restart()

    def finish(self, findings: RunMetadata, device_kind: str) -> dict[str, float]:
        """Notes what changes the meaning of the samples' times, and returns the share of steps that ran compiled."""
        findings.notes += fallback_notes(device_kind)
        if compiled_so_far().graphs > self._graphs_before_sampling:
            findings.note("torch.compile compiled during timed samples; raise --warmup")
        if self._recorded_cuda_graphs:
            findings.note("CUDA graphs were recorded during timed samples, which slowed those; raise --warmup")
        if (share := tally.share()) is None:
            return {}
        if share < 1:
            findings.note(f"some of its timed steps ran eagerly; see {COMPILED_SHARE.name}")
        return {COMPILED_SHARE.name: share}
