"""Lists the changes that address a run's bottleneck and can run where it ran, the likeliest to help first.

A change that would probably not help is left out, so a list can be empty.
"""

import os
import shutil
import sys
from collections.abc import Iterator

from benchtrack.engines import onnx_support, registry
from benchtrack.models import recipes
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Bottleneck
from benchtrack.spec.metric import PEAK_MEMORY, WEIGHTS
from benchtrack.spec.workload import Change

_DTYPE_BYTES = {"float32": 4, "bfloat16": 2, "float16": 2}
_WORTHWHILE_RATE = 1.5  # times the present dtype's matrix rate; a model gains less than its products do
_USABLE_MEMORY_SHARE = 0.7  # the rest is for the system, the libraries, and the error of scaling a peak
_CONVERSION_BYTES = 8  # for each weight: converting holds the checkpoint and the graph, both in float32
_BATCH_GROWTH = 4
_LARGE_BATCH = 16  # from here on, a larger one seldom raises the throughput by much
_COMPILED_FOR_THE_GPU = ("int8wo", "int8dq", "int4wo", "float8wo", "float8dq")  # compiling fuses their dequantizing


def _device_kind(run: RunResult) -> str:
    return str(run.settings["device"]).partition(":")[0]


def _recipe(run: RunResult) -> str:
    return str(run.settings.get("quant") or recipes.NONE)


def _has_plain_weights(run: RunResult) -> bool:
    """Tells whether neither a recipe nor the checkpoint has quantized them."""
    return _recipe(run) == recipes.NONE and not _largest(run, "quantized_layers")


def _dtype(run: RunResult, bottleneck: Bottleneck) -> str:
    """Returns the dtype of what no recipe has converted. Integer kernels compute in another."""
    return str(run.settings.get("dtype") or bottleneck.dtype)


# What can run here


def _largest(run: RunResult, metric: str) -> float:
    return max(figures.get(metric, 0) for figures in (run.metrics, *(case.metrics for case in run.cases)))


def _has_memory_for(run: RunResult, needed_mib: float) -> bool:
    total_mib = run.environment.gpu_memory_mib if _device_kind(run) == "cuda" else run.environment.ram_mib
    usable_mib = min(_USABLE_MEMORY_SHARE * (total_mib or 0), run.settings.get("memory_limit") or float("inf"))
    return 0 < needed_mib <= usable_mib


def _fits_grown(run: RunResult, factor: float) -> bool:
    return _has_memory_for(run, factor * _largest(run, PEAK_MEMORY.name))


def _weights_mib_at(run: RunResult, bottleneck: Bottleneck, bytes_each: float) -> float:
    """Returns the most that the weights would take with this many bytes each."""
    if _recipe(run) == recipes.NONE:
        present_bytes: float = _DTYPE_BYTES.get(_dtype(run, bottleneck), 2)
    else:
        present_bytes = (recipes.least_bits(_recipe(run)) or 4) / 8
    return _largest(run, WEIGHTS.name) * bytes_each / present_bytes


def _can_compile(run: RunResult) -> bool:
    if _device_kind(run) == "cuda":
        return run.environment.version_of("triton") is not None
    usual_compiler = "clang++" if sys.platform == "darwin" else "g++"
    return _device_kind(run) == "cpu" and shutil.which(os.environ.get("CXX", usual_compiler)) is not None


def _is_faster_dtype(run: RunResult, dtype: str, than: str) -> bool:
    rates = run.ceilings.gflop_per_s if run.ceilings else {}
    return than in rates and rates.get(dtype, 0) >= _WORTHWHILE_RATE * rates[than]


def _is_native(run: RunResult, dtype: str) -> bool:
    return bool(run.ceilings and dtype in run.ceilings.gflop_per_s and dtype not in run.ceilings.emulated_dtypes)


# The changes


def _native_dtype(run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
    """Yields what replaces an emulated dtype. An older GPU emulates only bfloat16."""
    if _is_native(run, "float16") and _is_faster_dtype(run, "float16", than="float32"):
        yield {"dtype": "float16"}
    elif _is_faster_dtype(run, "float32", than=bottleneck.dtype) and _fits_grown(run, 2):
        yield {"dtype": "float32"}


def _half_precision(run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
    if _dtype(run, bottleneck) != "float32" or not _has_plain_weights(run):
        return
    for dtype in ("bfloat16", "float16"):
        is_faster = _is_faster_dtype(run, dtype, than="float32")
        if _is_native(run, dtype) and (is_faster or bottleneck.bound == "memory"):
            yield {"dtype": dtype}
            return


def _compiling(run: RunResult) -> Iterator[Change]:
    # bitsandbytes calls its kernels from Python of its own, and accelerate's hooks break the graph.
    is_compilable = _recipe(run) not in recipes.BITSANDBYTES and run.settings.get("device_map") != "auto"
    if not run.settings.get("compile") and is_compilable and _can_compile(run):
        yield {"compile": True}


def _cuda_graphs(run: RunResult) -> Iterator[Change]:
    """Yields the mode that replays a compiled step's launches. A KV cache that grows would break it."""
    settings = run.settings
    has_default_mode = settings.get("compile") and settings.get("compile_mode") in (None, "default")
    can_record = settings.get("cache") != "dynamic" and settings.get("device_map") != "auto"
    if _device_kind(run) == "cuda" and has_default_mode and can_record:
        yield {"compile_mode": "reduce-overhead"}


def _without_recipe(run: RunResult, bottleneck: Bottleneck, dtype: str) -> Iterator[Change]:
    """Yields the model with plain weights, if those fit in this dtype."""
    if _recipe(run) == recipes.NONE:
        return
    plain_mib = _weights_mib_at(run, bottleneck, _DTYPE_BYTES.get(dtype, 4))
    if _has_memory_for(run, plain_mib + _largest(run, PEAK_MEMORY.name)):
        yield {"quant": recipes.NONE}


def _fused_attention(run: RunResult) -> Iterator[Change]:
    if run.settings.get("attn_implementation") == "eager":
        yield {"attn_implementation": "auto"}


def _in_onnx_runtime(run: RunResult, bottleneck: Bottleneck, recipe: str) -> Iterator[Change]:
    if _device_kind(run) != "cpu" or onnx_support.ENGINE not in run.convertible_for:
        return
    if _has_memory_for(run, _weights_mib_at(run, bottleneck, _CONVERSION_BYTES)):
        yield {"engine": onnx_support.ENGINE, "quant": recipe}


def _compiled_recipe(run: RunResult, recipe: str) -> Iterator[Change]:
    """Yields one of torchao's recipes for a GPU, where they gain only when they are compiled."""
    has_torchao = run.environment.version_of("torchao") is not None
    if _device_kind(run) == "cuda" and _has_plain_weights(run) and has_torchao and _can_compile(run):
        yield {"quant": recipe, "compile": True}


def _more_threads(run: RunResult) -> Iterator[Change]:
    # A machine's second thread of a core adds little, so half of its logical cores are not worth doubling.
    threads = run.settings["threads"]
    cores = run.environment.cpu_cores or 1
    if _device_kind(run) == "cpu" and (threads == 1 < cores or 4 * threads <= cores):
        yield {"threads": 2 * threads}


def larger_batch(run: RunResult, bottleneck: Bottleneck, setting: str) -> Iterator[Change]:
    """Yields a further case, in which each read of a weight and each dispatch serves more samples."""
    sizes = run.settings.get(setting)
    if bottleneck.bound not in ("memory", "overhead") or not sizes or max(sizes) >= _LARGE_BATCH:
        return
    weights_mib = _largest(run, WEIGHTS.name)
    needed_mib = weights_mib + _BATCH_GROWTH * max(_largest(run, PEAK_MEMORY.name) - weights_mib, 0)
    if all(case.ok for case in run.cases) and _has_memory_for(run, needed_mib):
        yield {setting: [*sizes, _BATCH_GROWTH * max(sizes)]}


# The changes for each bottleneck


def _for_kernels(run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
    is_on_gpu = _device_kind(run) == "cuda"
    if bottleneck.is_slowed_by_emulation:
        yield from _native_dtype(run, bottleneck)
    if is_on_gpu and _recipe(run).startswith(_COMPILED_FOR_THE_GPU):
        yield from _compiling(run)
    # ONNX Runtime has kernels for a CPU that keep what the recipe was chosen for, its few bytes.
    yield from _in_onnx_runtime(run, bottleneck, "int4" if recipes.least_bits(_recipe(run)) == 4 else "int8")
    if bottleneck.is_slowed_by_emulation:
        return
    yield from _without_recipe(run, bottleneck, _dtype(run, bottleneck))
    yield from _fused_attention(run)
    yield from _half_precision(run, bottleneck)
    if is_on_gpu:
        yield from _compiling(run)


def in_torch(run: RunResult, bottleneck: Bottleneck, compiles_phase: bool = True) -> Iterator[Change]:
    """Yields the changes for a PyTorch model. `compiles_phase` says whether --compile reaches the slow phase."""
    match bottleneck.bound:
        case "overhead":
            if compiles_phase:
                yield from _compiling(run)
                yield from _cuda_graphs(run)
            yield from _in_onnx_runtime(run, bottleneck, "int8")
        case "memory":
            yield from _half_precision(run, bottleneck)
            yield from _in_onnx_runtime(run, bottleneck, "int8")
            if compiles_phase:
                yield from _compiled_recipe(run, "int8wo")
        case "compute":
            yield from _half_precision(run, bottleneck)
            yield from _in_onnx_runtime(run, bottleneck, "int8")
            yield from _more_threads(run)
        case "kernels":
            yield from _for_kernels(run, bottleneck)


def in_any_engine(run: RunResult, bottleneck: Bottleneck, compiles_phase: bool = True) -> Iterator[Change]:
    """Yields the changes for a workload that has --engine."""
    engine = run.settings["engine"]
    if registry.engine_class(engine).runs_in_torch:
        yield from in_torch(run, bottleneck, compiles_phase)
        return
    if engine == onnx_support.ENGINE and bottleneck.bound != "overhead":
        if _recipe(run) == recipes.NONE:
            yield from _in_onnx_runtime(run, bottleneck, "int8")
        elif _recipe(run) == "int8" and bottleneck.bound == "memory":
            yield from _in_onnx_runtime(run, bottleneck, "int4")
    if bottleneck.bound == "compute":
        yield from _more_threads(run)


def _mixed_precision(run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
    is_faster = _is_faster_dtype(run, "bfloat16", than=bottleneck.dtype)
    if run.settings["amp"] == "none" and _is_native(run, "bfloat16") and is_faster:
        yield {"amp": "bfloat16"}


def for_training(run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
    """Yields the changes for a training step, which has --amp and can be neither compiled nor converted."""
    has_amp = run.settings["amp"] != "none"
    if bottleneck.is_slowed_by_emulation:
        # float16 weights cannot be trained as they are, so it is float32 on any device.
        if _is_faster_dtype(run, "float32", than=bottleneck.dtype) and _fits_grown(run, 2):
            yield {"amp": "none", "dtype": "float32"} if has_amp else {"dtype": "float32"}
    elif bottleneck.bound == "kernels":
        yield from _without_recipe(run, bottleneck, "float32")  # which is the default without a recipe
        yield from _fused_attention(run)
        yield from _mixed_precision(run, bottleneck)
    elif bottleneck.bound == "compute":
        yield from _mixed_precision(run, bottleneck)
        if run.settings["ranks"] == 1:  # ranks share the cores
            yield from _more_threads(run)
