"""Exports one forward pass to ONNX, quantizes it, and opens it in ONNX Runtime on a CPU."""

import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from benchtrack.engines.onnx_files import import_quietly
from benchtrack.models.weights import Coverage
from benchtrack.spec.errors import Unsupported, one_line

GRAPH_FILE = "model.onnx"
PROVIDERS = ["CPUExecutionProvider"]
_COVERAGE_FILE = "coverage.json"
_QUANTIZED_OPERATORS = ("MatMulInteger", "MatMulNBits")
_UNQUANTIZED_OPERATORS = ("MatMul", "Gemm", "Conv")
_INT4_BLOCK_SIZE = 32


class _PositionalModel(torch.nn.Module):
    """An ONNX graph takes and gives tensors alone, in order."""

    def __init__(self, model: torch.nn.Module, names: Sequence[str], call: Callable[..., Any]) -> None:
        super().__init__()
        self.model = model
        self._names = names
        self._call = call

    def forward(self, tensors: Sequence[torch.Tensor]) -> tuple[torch.Tensor, ...]:
        return tuple(self._call(self.model, dict(zip(self._names, tensors, strict=True))))


def needs_seven_bits() -> bool:
    """Returns whether this is an x86 CPU without VNNI, on which the sums of full 8-bit products saturate."""
    return torch.backends.cpu.get_cpu_capability().startswith("AVX") and not torch.cpu._is_vnni_supported()


def _quantize(graph: Path, recipe: str) -> None:
    """Quantizes the matrix products that have a weight. int8 also quantizes their inputs, at each call."""
    quantization = import_quietly("onnxruntime.quantization")
    model = import_quietly("onnx").load(graph)
    del model.graph.value_info[:]  # the quantizer infers the shapes again, and stumbles over the exporter's
    for file in graph.parent.glob(f"{GRAPH_FILE}*"):
        file.unlink()
    if recipe == "int8":
        options = {"op_types_to_quantize": ["MatMul"], "per_channel": True, "reduce_range": needs_seven_bits()}
        quantization.quantize_dynamic(model, graph, use_external_data_format=True, **options)
        return
    blocks = import_quietly("onnxruntime.quantization.matmul_nbits_quantizer")
    quantizer = blocks.MatMulNBitsQuantizer(model, block_size=_INT4_BLOCK_SIZE, is_symmetric=True, accuracy_level=4)
    quantizer.process()
    quantizer.model.save_model_to_file(str(graph), use_external_data_format=True)


def _count_layers(graph: Path) -> Coverage:
    found = import_quietly("onnx").load(graph, load_external_data=False).graph
    weights = {weight.name for weight in found.initializer}
    kinds = [node.op_type for node in found.node if len(node.input) > 1 and node.input[1] in weights]
    quantized = sum(kind in _QUANTIZED_OPERATORS for kind in kinds)
    return Coverage(quantized, quantized + sum(kind in _UNQUANTIZED_OPERATORS for kind in kinds))


def export(
    model: torch.nn.Module,
    call: Callable[..., Sequence[torch.Tensor]],
    example: Mapping[str, torch.Tensor],
    dynamic_axes: int,
    recipe: str | None,
    folder: Path,
) -> None:
    """Writes the graph of `call(model, tensors by name)`. The first `dynamic_axes` of each input can have any size."""
    import_quietly("onnxscript")
    shapes = [
        dict.fromkeys(range(min(dynamic_axes, tensor.ndim)), torch.export.Dim.AUTO) for tensor in example.values()
    ]
    try:
        with torch.no_grad():
            wrapped = _PositionalModel(model, list(example), call).eval()
            arguments = (list(example.values()),)
            options: dict[str, Any] = {"input_names": list(example), "dynamic_shapes": (shapes,), "verbose": False}
            torch.onnx.export(wrapped, arguments, folder / GRAPH_FILE, external_data=True, **options)
    except torch.onnx.errors.OnnxExporterError as error:
        raise Unsupported(f"torch cannot export it to ONNX: {one_line(error.__cause__ or error, 200)}") from None
    if recipe:
        _quantize(folder / GRAPH_FILE, recipe)
    (folder / _COVERAGE_FILE).write_text(json.dumps(_count_layers(folder / GRAPH_FILE)))


def _remove_metadata(graph: Any) -> None:
    """Removes what torch notes at each node, such as a stack trace with this machine's paths."""
    del graph.metadata_props[:]
    for node in graph.node:
        del node.metadata_props[:]
        node.ClearField("doc_string")
        for attribute in node.attribute:
            if attribute.HasField("g"):  # a branch, or a loop's body
                _remove_metadata(attribute.g)


def copy_conversion(converted: Path, folder: Path) -> None:
    """Copies a cached graph with its weights, for handing it over."""
    for file in (*converted.glob(f"{GRAPH_FILE}.*"), converted / _COVERAGE_FILE):
        shutil.copyfile(file, folder / file.name)
    model = import_quietly("onnx").load(converted / GRAPH_FILE, load_external_data=False)
    for graph in (model.graph, *model.functions):
        _remove_metadata(graph)
    (folder / GRAPH_FILE).write_bytes(model.SerializeToString())


def read_coverage(folder: Path) -> Coverage:
    return Coverage(*json.loads((folder / _COVERAGE_FILE).read_text()))


def open_session(folder: Path, threads: int) -> Any:
    runtime = import_quietly("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    return runtime.InferenceSession(folder / GRAPH_FILE, options, providers=PROVIDERS)
