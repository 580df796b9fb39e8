"""ONNX Runtime for one forward pass: torch's export, the quantizing, and a session on a CPU."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from benchtrack.engines.onnx_genai import import_quietly
from benchtrack.spec.errors import Unsupported, one_line

GRAPH = "model.onnx"
_COVERAGE = "coverage.json"
_QUANTIZED = ("MatMulInteger", "MatMulNBits")
_WITH_WEIGHTS = ("MatMul", "Gemm", "Conv")
_BLOCK = 32


class _Positional(torch.nn.Module):
    """An ONNX graph takes and gives tensors alone, in order."""

    def __init__(self, model: torch.nn.Module, names: Sequence[str], call: Callable[..., Any]) -> None:
        super().__init__()
        self.model, self._names, self._call = model, names, call

    def forward(self, tensors: Sequence[torch.Tensor]) -> tuple[torch.Tensor, ...]:
        return tuple(self._call(self.model, dict(zip(self._names, tensors, strict=True))))


def needs_seven_bits() -> bool:
    """On x86 without VNNI, the sums of full 8-bit products saturate."""
    return torch.backends.cpu.get_cpu_capability().startswith("AVX") and not torch.cpu._is_vnni_supported()


def _quantize(graph: Path, recipe: str) -> None:
    """Of the matrix products with a weight. int8 also quantizes their inputs, at each call."""
    onnx, quantization = import_quietly("onnx"), import_quietly("onnxruntime.quantization")
    model = onnx.load(graph)
    del model.graph.value_info[:]  # the quantizer infers them again, and stumbles over the exporter's
    for file in graph.parent.glob(f"{GRAPH}*"):
        file.unlink()
    if recipe == "int8":
        options = {"op_types_to_quantize": ["MatMul"], "per_channel": True, "reduce_range": needs_seven_bits()}
        quantization.quantize_dynamic(model, graph, use_external_data_format=True, **options)
        return
    blocks = import_quietly("onnxruntime.quantization.matmul_nbits_quantizer")
    quantizer = blocks.MatMulNBitsQuantizer(model, block_size=_BLOCK, is_symmetric=True, accuracy_level=4)
    quantizer.process()
    quantizer.model.save_model_to_file(str(graph), use_external_data_format=True)


def _count_layers(graph: Path) -> tuple[int, int]:
    """Those that are quantized, and all that have a weight."""
    found = import_quietly("onnx").load(graph, load_external_data=False).graph
    weights = {weight.name for weight in found.initializer}
    kinds = [node.op_type for node in found.node if len(node.input) > 1 and node.input[1] in weights]
    return sum(kind in _QUANTIZED for kind in kinds), sum(kind in (*_QUANTIZED, *_WITH_WEIGHTS) for kind in kinds)


def export(
    model: torch.nn.Module,
    call: Callable[..., Sequence[torch.Tensor]],
    example: Mapping[str, torch.Tensor],
    free_axes: int,
    recipe: str | None,
    folder: Path,
) -> None:
    """`call(model, tensors by name)` gives the results. The first `free_axes` of each input can have any size."""
    import_quietly("onnxscript")
    free = torch.export.Dim.AUTO
    shapes = [dict.fromkeys(range(min(free_axes, tensor.ndim)), free) for tensor in example.values()]
    try:
        with torch.no_grad():
            wrapped, arguments = _Positional(model, list(example), call).eval(), (list(example.values()),)
            options: dict[str, Any] = {"input_names": list(example), "dynamic_shapes": (shapes,), "verbose": False}
            torch.onnx.export(wrapped, arguments, folder / GRAPH, external_data=True, **options)
    except torch.onnx.errors.OnnxExporterError as error:
        raise Unsupported(f"torch cannot export it to ONNX: {one_line(error.__cause__ or error, 200)}") from None
    if recipe:
        _quantize(folder / GRAPH, recipe)
    (folder / _COVERAGE).write_text(json.dumps(_count_layers(folder / GRAPH)))


def coverage(folder: Path) -> list[int]:
    return json.loads((folder / _COVERAGE).read_text())


def open_session(folder: Path, threads: int) -> Any:
    runtime = import_quietly("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    return runtime.InferenceSession(folder / GRAPH, options, providers=["CPUExecutionProvider"])
