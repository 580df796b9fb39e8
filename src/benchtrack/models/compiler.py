"""How the workloads use torch.compile, the same for a recipe and its baseline."""

import importlib
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments.profiling.compilation import (
    Compiled,
    as_step,
    compiled_so_far,
    count_graph_runs,
    on_compile,
    recompile_limit_hits,
    tally,
)
from benchtrack.spec.errors import Unsupported

_WITHOUT_CUDA_GRAPHS = {"reduce-overhead": "default", "max-autotune": "max-autotune-no-cudagraphs"}
_MOST_FIRST_CALLS = 6
_starts: list[object] = []  # of compiling, or of recording a CUDA graph


def uses_cuda_graphs(mode: str | None, device_kind: str) -> bool:
    return device_kind == "cuda" and mode in _WITHOUT_CUDA_GRAPHS


def require_compiler(device_kind: str) -> None:
    from torch._inductor import cpp_builder

    importlib.import_module("torch._inductor.output_code")
    count_graph_runs()
    if device_kind == "cpu":
        try:
            cpp_builder.get_cpp_compiler()
        except RuntimeError:
            raise Unsupported("torch.compile on a CPU needs a C++ compiler; install g++ or set CXX") from None


def tune_for_recipes(device_kind: str) -> dict[str, bool]:
    """Gives what it has set, for the run's config.

    Without this inductor does not fuse a product of one row, so int8wo would write its weights out at every call.
    """
    if device_kind != "cuda":
        return {}
    importlib.import_module("torch._inductor.config").coordinate_descent_tuning = True  # type: ignore[attr-defined]
    return {"coordinate_descent_tuning": True}


def check_growing_cache(mode: str | None, device_kind: str) -> None:
    if mode and uses_cuda_graphs(mode, device_kind):
        raise Unsupported(
            f"the CUDA graphs of {mode} overwrite their outputs, and a growing KV cache feeds those back; "
            f"use --compile-mode {_WITHOUT_CUDA_GRAPHS[mode]}"
        )


def compile_for_growing_cache(module: Any, mode: str | None) -> None:
    """In place, for any length."""
    module.forward = as_step(torch.compile(module.forward, mode=mode or "default", dynamic=True))


def _note_start(details: object) -> None:
    _starts.append(details)


def _starts_nothing(call: Callable[[], object]) -> bool:
    _starts.clear()
    on_compile(_note_start, lambda details: None)
    call()
    return not _starts


def compile_case(call: Callable[[], object], cuda_graphs: bool, hint: str = "") -> Compiled:
    """Calls until nothing more is compiled or recorded. Raises Unsupported unless the compiled code then runs."""
    before, hits_before, runs_before = compiled_so_far(), recompile_limit_hits(), tally.graph_runs
    quiet_calls = 0
    for _ in range(_MOST_FIRST_CALLS):
        quiet_calls = quiet_calls + 1 if _starts_nothing(call) else 0
        # A CUDA graph is recorded at its second call, and its first looks like any other.
        if quiet_calls == (2 if cuda_graphs else 1):
            break
    if recompile_limit_hits() > hits_before:
        raise Unsupported("torch.compile compiles it again and again, up to its limit, and then runs it eagerly")
    if tally.graph_runs == runs_before:
        raise Unsupported(f"torch.compile compiled nothing{hint and ': '}{hint}")
    return compiled_so_far() - before
