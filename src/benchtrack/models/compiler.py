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
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import quantize
from benchtrack.models.load_config import LoadConfig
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


class Compiler:
    """Compiles a model with one of the `compile` methods. `warm_up` then proves that compiled code runs."""

    def __init__(self, config: LoadConfig, runtime: Runtime) -> None:
        """Imports inductor and configures it. Raises Unsupported where it cannot work."""
        require_compiler(runtime.kind)
        self.mode = config.compile_mode or "default"
        self.uses_cuda_graphs = uses_cuda_graphs(self.mode, runtime.kind)
        self.inductor_settings = tune_for_recipes(runtime.kind) if config.tune_inductor else {}
        self._recipe = config.quant
        self._runtime = runtime

    def check_rows(self, rows: int) -> None:
        """Raises Unsupported if the recipe has no compiled kernel for a matrix product with so few rows."""
        quantize.check_compilable(self._recipe, self._runtime.name, rows)

    def compile(self, model: Any, dynamic: bool | None = False, fullgraph: bool = False) -> Any:
        """Returns the model compiled for one case. It drops earlier graphs, which count to dynamo's limit."""
        torch.compiler.reset()
        return torch.compile(model, mode=self.mode, dynamic=dynamic, fullgraph=fullgraph)

    def compile_for_dynamic_cache(self, module: Any) -> None:
        """Compiles the module's `forward` in place, for a KV cache of any length."""
        check_growing_cache(self.mode, self._runtime.kind)
        compile_for_growing_cache(module, self.mode)

    def compile_for_static_cache(self, model: Any) -> None:
        """Has `generate` compile its decoding steps, which is transformers' own way."""
        from transformers import CompileConfig

        # A sliding window counts its length in Python, so fixed shapes would compile each token.
        config = CompileConfig(mode=self.mode, dynamic=None)
        config._compile_all_devices = True
        model.generation_config.compile_config = config
        model.generation_config.disable_compile = False
        get_compiled_call = model.get_compiled_call
        model.get_compiled_call = lambda config: as_step(get_compiled_call(config))

    def warm_up(self, call: Callable[[], object], hint: str = "") -> Compiled:
        """Calls until nothing more is compiled or recorded. Raises Unsupported unless the compiled code then runs."""
        return compile_case(call, self.uses_cuda_graphs, hint)
