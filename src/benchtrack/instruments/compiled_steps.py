"""Proof that timed steps ran compiled: a count of the runs of inductor's graphs."""

import functools
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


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
