"""What torch.compile has done in this process, by its own counters."""

import functools
import operator
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass, field
from typing import Any

from benchtrack.instruments.runtimes import library_warnings


@dataclass(frozen=True)
class Compiled:
    graphs: int = 0
    seconds: float = 0.0
    cache_misses: int = 0
    cache_hits: int = 0

    def __add__(self, more: "Compiled") -> "Compiled":
        return Compiled(*map(operator.add, astuple(self), astuple(more)))

    def __sub__(self, earlier: "Compiled") -> "Compiled":
        return Compiled(*map(operator.sub, astuple(self), astuple(earlier)))

    def as_metric(self) -> dict[str, float]:
        """Cold and cached compilations are different metrics, so that they are never compared."""
        cached = self.cache_hits > 0 and self.cache_misses == 0
        return {"compile_cached_s" if cached else "compile_cold_s": self.seconds} if self.graphs else {}


def compiled_so_far() -> Compiled:
    # Importing dynamo takes seconds, and nothing was compiled if nobody has.
    if (dynamo := sys.modules.get("torch._dynamo.utils")) is None:
        return Compiled()
    inductor = dynamo.counters["inductor"]
    return Compiled(
        graphs=dynamo.counters["stats"]["unique_graphs"],
        seconds=dynamo.calculate_time_spent()["total_wall_time"],
        cache_misses=inductor["fxgraph_cache_miss"] + inductor["fxgraph_cache_bypass"],
        cache_hits=inductor["fxgraph_cache_hit"],
    )


def _reasons(category: str) -> dict[str, int]:
    dynamo = sys.modules.get("torch._dynamo.utils")
    return dynamo.counters[category] if dynamo else {}


def recompile_limit_hits() -> int:
    return sum(count for reason, count in _reasons("unimplemented").items() if re.search("recompile.limit", reason))


def shortcomings(device_kind: str) -> Iterator[str]:
    """Where the compiler did less than it was asked. Its warnings would say so, but none is made during a sample."""
    if recompile_limit_hits():
        yield "torch.compile reached its limit of recompilations, and runs further shapes and values eagerly"
    if breaks := list(_reasons("graph_break")):
        reason = breaks[0].strip().partition("\n")[0][:120]
        yield f"torch.compile met a graph break, so parts run eagerly: {reason}"
    if device_kind == "cuda" and _reasons("inductor").get("cudagraph_skips"):
        warning = library_warnings.newest_with("skipping cudagraph") or ""
        reason = warning.partition("due to ")[2].partition("\n")[0][:120]
        yield "torch.compile skipped CUDA graphs" + (f", due to {reason}" if reason else "")


def on_compile(started: Callable[[object], None], ended: Callable[[object], None]) -> None:
    """Safe to call again, which is needed: dynamo forgets its callbacks when it is reset."""
    callbacks = sys.modules.get("torch._dynamo.callback")
    if callbacks and started not in callbacks.callback_handler.start_callbacks:
        callbacks.callback_handler.register_start_callback(started)
        callbacks.callback_handler.register_end_callback(ended)


@dataclass
class Tally:
    graph_runs: int = 0
    # Since `restart`:
    graphs: dict[int, Any] = field(default_factory=dict)  # those that ran, by their ids
    steps: int = 0  # that should have run compiled
    compiled_steps: int = 0

    def restart(self) -> None:
        self.graphs, self.steps, self.compiled_steps = {}, 0, 0

    def add_steps(self, steps: int, compiled: int) -> None:
        self.steps += steps
        self.compiled_steps += compiled

    def share(self) -> float | None:
        return self.compiled_steps / self.steps if self.steps else None

    def source_code(self) -> str:
        return "".join(graph.source_code for graph in self.graphs.values())


tally = Tally()


def count_graph_runs() -> None:
    """From now on, if inductor has been imported. A backend of our own could count too, but is not what users run."""
    output_code = sys.modules.get("torch._inductor.output_code")
    if output_code is None or hasattr(run := output_code.CompiledFxGraph.__call__, "__wrapped__"):
        return

    @functools.wraps(run)
    def counted_run(graph: Any, inputs: Any) -> Any:
        tally.graph_runs += 1
        tally.graphs[id(graph)] = graph
        return run(graph, inputs)

    output_code.CompiledFxGraph.__call__ = counted_run


def as_step(function: Callable[..., Any]) -> Callable[..., Any]:
    """Each call of the result is a step that should run compiled."""

    @functools.wraps(function, updated=())
    def step(*arguments: Any, **named: Any) -> Any:
        before = tally.graph_runs
        result = function(*arguments, **named)
        tally.add_steps(1, tally.graph_runs > before)
        return result

    return step
