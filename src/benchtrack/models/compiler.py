"""`Compiler` is how every workload uses torch.compile, in the same way for a recipe and its baseline."""

import importlib
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.compilation import (
    CompileStats,
    compiled_so_far,
    count_as_step,
    count_graph_runs,
    on_compile,
    recompile_limit_hits,
    tally,
)
from benchtrack.models import quantize
from benchtrack.models.load_config import LoadConfig
from benchtrack.spec.errors import Unsupported

# Each mode that uses CUDA graphs, with the nearest that does not.
_WITHOUT_CUDA_GRAPHS = {"reduce-overhead": "default", "max-autotune": "max-autotune-no-cudagraphs"}
_MAX_WARM_UP_CALLS = 6
_starts: list[object] = []  # one entry for each start of compiling, or of recording a CUDA graph


def _uses_cuda_graphs(mode: str | None, device_kind: str) -> bool:
    return device_kind == "cuda" and mode in _WITHOUT_CUDA_GRAPHS


def check_growing_cache(mode: str | None, device_kind: str) -> None:
    """Raises Unsupported for a mode that cannot compile a model with a dynamic KV cache."""
    if mode and _uses_cuda_graphs(mode, device_kind):
        raise Unsupported(
            f"the CUDA graphs of {mode} overwrite their outputs, and a growing KV cache feeds those back; "
            f"use --compile-mode {_WITHOUT_CUDA_GRAPHS[mode]}"
        )


def _import_inductor(device_kind: str) -> None:
    from torch._inductor import cpp_builder

    importlib.import_module("torch._inductor.output_code")
    count_graph_runs()
    if device_kind == "cpu":
        try:
            cpp_builder.get_cpp_compiler()
        except RuntimeError:
            raise Unsupported("torch.compile on a CPU needs a C++ compiler; install g++ or set CXX") from None


def _note_start(details: object) -> None:
    _starts.append(details)


def _compiles_nothing(call: Callable[[], object]) -> bool:
    _starts.clear()
    on_compile(_note_start, lambda details: None)
    call()
    return not _starts


def count_compiled_steps(model: Any) -> None:
    """Counts the decoding steps that `generate` compiles for a static cache."""
    get_compiled_call = model.get_compiled_call
    model.get_compiled_call = lambda config: count_as_step(get_compiled_call(config))


class Compiler:
    """Compiles a model with one of the `compile` methods. `warm_up` then proves that compiled code runs."""

    def __init__(self, config: LoadConfig, runtime: Runtime) -> None:
        """Imports inductor and configures it. Raises Unsupported where it cannot work."""
        _import_inductor(runtime.kind)
        self.mode = config.compile_mode or "default"
        self.uses_cuda_graphs = _uses_cuda_graphs(self.mode, runtime.kind)
        self.inductor_settings: dict[str, bool] = {}  # what was set, for the run's config
        if config.tune_inductor and runtime.kind == "cuda":
            # Without this inductor does not fuse a matmul of one row, so int8wo would dequantize at every call.
            importlib.import_module("torch._inductor.config").coordinate_descent_tuning = True  # type: ignore[attr-defined]
            self.inductor_settings["coordinate_descent_tuning"] = True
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
        module.forward = count_as_step(torch.compile(module.forward, mode=self.mode, dynamic=True))

    def compile_for_static_cache(self, model: Any) -> None:
        """Has `generate` compile its decoding steps, which is transformers' own way."""
        from transformers import CompileConfig

        # A sliding window counts its length in Python, so fixed shapes would compile each token.
        config = CompileConfig(mode=self.mode, dynamic=None)
        config._compile_all_devices = True
        model.generation_config.compile_config = config
        model.generation_config.disable_compile = False
        count_compiled_steps(model)

    def warm_up(self, call: Callable[[], object], hint: str = "") -> CompileStats:
        """Calls until nothing more is compiled or recorded. Raises Unsupported unless the compiled code then runs."""
        before = compiled_so_far()
        limit_hits_before = recompile_limit_hits()
        graph_runs_before = tally.graph_runs
        # A CUDA graph is recorded at its second call, and its first looks like any other.
        quiet_calls_needed = 2 if self.uses_cuda_graphs else 1
        quiet_calls = 0
        for _ in range(_MAX_WARM_UP_CALLS):
            quiet_calls = quiet_calls + 1 if _compiles_nothing(call) else 0
            if quiet_calls == quiet_calls_needed:
                break
        if recompile_limit_hits() > limit_hits_before:
            raise Unsupported("torch.compile compiles it again and again, up to its limit, and then runs it eagerly")
        if tally.graph_runs == graph_runs_before:
            raise Unsupported(f"torch.compile compiled nothing: {hint}" if hint else "torch.compile compiled nothing")
        return compiled_so_far() - before
