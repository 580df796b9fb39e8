"""What torch.compile has done in this process, by its own counters."""

import operator
import sys
from collections.abc import Callable
from dataclasses import astuple, dataclass

from benchtrack.spec.errors import Unsupported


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


def compile_afresh(first_calls: Callable[[], object], hint: str = "") -> Compiled:
    """Each case compiles for itself, so that none meets dynamo's limit and runs eagerly."""
    import torch

    torch.compiler.reset()
    before = compiled_so_far()
    first_calls()
    if not (done := compiled_so_far() - before).graphs:
        raise Unsupported(f"torch.compile compiled nothing{hint and ': '}{hint}")
    return done


def on_compile(started: Callable[[object], None], ended: Callable[[object], None]) -> None:
    """Safe to call again, which is needed: dynamo forgets its callbacks when it is reset."""
    callbacks = sys.modules.get("torch._dynamo.callback")
    if callbacks and started not in callbacks.callback_handler.start_callbacks:
        callbacks.callback_handler.register_start_callback(started)
        callbacks.callback_handler.register_end_callback(ended)


def require_compiler(device_kind: str) -> None:
    from torch._inductor import cpp_builder

    if device_kind == "cpu":
        try:
            cpp_builder.get_cpp_compiler()
        except RuntimeError:
            raise Unsupported("torch.compile on a CPU needs a C++ compiler; install g++ or set CXX") from None
