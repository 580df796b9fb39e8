"""Counts the bytes and FLOPs of an ONNX graph, and measures what ONNX Runtime spends on dispatching its nodes."""

import json
import math
import re
import tempfile
import timeit
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchtrack.engines.decoder_work import AttentionLayer, Decoder, Weight
from benchtrack.engines.onnx_files import import_quietly
from benchtrack.spec.errors import Unsupported
from benchtrack.text.numerals import some_of

_LOOKUPS = ("Gather", "GatherBlockQuantized")
_PRODUCTS = ("MatMul", "MatMulNBits", "MatMulInteger")
_EXPERTS = ("MoE", "QMoE")
# An operator with such a name does too much work to be left out of a total.
_HEAVY_OPERATORS = re.compile("MatMul|Gemm|Conv|Attention|MoE|Einsum|LSTM|GRU|RNN|DFT|STFT|^(If|Loop|Scan)$")
_INT8_ACCURACY_LEVEL = 4  # with this, MatMulNBits quantizes its input and multiplies integers
_DISPATCH_TIMINGS = 20


def _load_graph(file: Path) -> Any:
    return import_quietly("onnx").load(file, load_external_data=False).graph


def _stored_bytes(tensor: Any) -> int:
    """Returns the size of an initializer. Types of less than a byte are packed, so their shape does not tell it."""
    for entry in tensor.external_data:
        if entry.key == "length":
            return int(entry.value)
    return len(tensor.raw_data) or tensor.ByteSize()


def _attributes(node: Any) -> dict[str, int]:
    """Returns the attributes of a node, as integers."""
    return {attribute.name: attribute.i for attribute in node.attribute}


def _refuse_heavy(operators: Iterable[str]) -> None:
    if heavy := {name for name in operators if _HEAVY_OPERATORS.search(name)}:
        raise Unsupported(f"there is no formula for {some_of(sorted(heavy))}")


class GenAiGraph:
    """This is the graph of a decoder, as GenAI's builder writes it. Its weights are not read."""

    def __init__(self, file: Path, head_size: int) -> None:
        graph = _load_graph(file)
        self.nodes = [node for node in graph.node if node.op_type != "Constant"]
        self._head_size = head_size
        self._initializers = {tensor.name: tensor for tensor in graph.initializer}
        self._types = {value.name: value.type.tensor_type for value in (*graph.input, *graph.value_info, *graph.output)}

    def _numpy_dtype(self, value: str) -> Any:
        return import_quietly("onnx").helper.tensor_dtype_to_np_dtype(self._types[value].elem_type)

    def _weights_of(self, node: Any) -> list[Any]:
        return [self._initializers[name] for name in node.input if name in self._initializers]

    def _bytes_of(self, node: Any) -> int:
        return sum(map(_stored_bytes, self._weights_of(node)))

    def _product(self, node: Any) -> Weight:
        attributes = _attributes(node)
        if node.op_type == "MatMulNBits":
            multiply_adds = attributes["K"] * attributes["N"]
        else:
            multiply_adds = math.prod(self._initializers[node.input[1]].dims)
        is_int8 = attributes.get("accuracy_level") == _INT8_ACCURACY_LEVEL
        sizes = self._types[node.output[0]].shape.dim
        is_for_last_token = len(sizes) == 3 and sizes[1].dim_value == 1
        dtype = "int8" if is_int8 else "float32"
        return Weight(self._bytes_of(node), multiply_adds, dtype, is_for_last_token=is_for_last_token)

    def _experts(self, node: Any) -> Weight:
        attributes = _attributes(node)
        # The inputs are the tokens and the router's scores, and then each matrix with its bias and any scales.
        step = 3 if node.op_type == "QMoE" else 2
        matrices = [self._initializers[name] for name in node.input[2::step][:3] if name]
        values_per_element = 8 // attributes.get("expert_weight_bits", 8)
        multiply_adds = values_per_element * sum(math.prod(matrix.dims) for matrix in matrices)
        return Weight(self._bytes_of(node), multiply_adds, chosen_share=attributes["k"] / matrices[0].dims[0])

    def _attention(self, node: Any) -> AttentionLayer:
        attributes = _attributes(node)
        past_key = node.input[3]
        value_bits = attributes.get("kv_cache_bit_width") or 8 * self._numpy_dtype(past_key).itemsize
        window = attributes.get("local_window_size", -1)
        return AttentionLayer(
            multiply_adds=2 * attributes["num_heads"] * self._head_size,
            cache_bytes=2 * attributes["kv_num_heads"] * self._head_size * value_bits / 8,
            window=window if window > 0 else None,
        )

    def describe(self) -> Decoder:
        """Returns the decoder, or raises Unsupported if only a part of its work could be counted."""
        weights = []
        attention = []
        others = []
        for node in self.nodes:
            if node.op_type in ("MatMul", "MatMulNBits") and node.input[1] in self._initializers:
                weights.append(self._product(node))
            elif node.op_type in _EXPERTS:
                weights.append(self._experts(node))
            elif node.op_type == "GroupQueryAttention":
                attention.append(self._attention(node))
            elif node.op_type != "If":  # that chooses between two tables of rotations
                others.append(node)
        _refuse_heavy(node.op_type for node in others)
        # These are norms and biases. Of a table of embeddings or rotations, a token reads only one row.
        vectors = [tensor for node in others for tensor in self._weights_of(node) if len(tensor.dims) == 1]
        return Decoder([*weights, Weight(sum(map(_stored_bytes, vectors)))], attention)


def read_weight_bytes(file: Path) -> int:
    """Returns the size of the weights that every pass reads whole, which leaves out tables that are only looked up."""
    graph = _load_graph(file)
    read = {name for node in graph.node if node.op_type not in _LOOKUPS for name in node.input}
    return sum(_stored_bytes(tensor) for tensor in graph.initializer if tensor.name in read)


@dataclass(frozen=True)
class TracedPasses:
    flops: Counter[str]  # by dtype
    io_bytes: int  # of its inputs and outputs
    nodes: int


def _shapes(described: Sequence[Mapping[str, list[int]]]) -> list[list[int]]:
    return [shape for by_dtype in described for shape in by_dtype.values()]


def _node_flops(node: Mapping[str, Any]) -> int:
    """Returns the FLOPs of a node, from what the profiler has recorded of it."""
    operator = node["op_name"]
    inputs = _shapes(node["input_type_shape"])
    outputs = _shapes(node["output_type_shape"])
    if operator in _PRODUCTS:
        return 2 * math.prod(outputs[0]) * inputs[0][-1]
    if operator == "Gemm":  # its first factor may be transposed
        return 2 * math.prod(inputs[0]) * outputs[0][-1]
    if operator == "Conv":
        return 2 * math.prod(outputs[0]) * math.prod(inputs[1][1:])
    if operator == "ConvTranspose":
        return 2 * math.prod(inputs[0]) * math.prod(inputs[1][1:])
    _refuse_heavy([operator])
    return 0


def _open(model: Path | bytes, options: Any) -> Any:
    return import_quietly("onnxruntime").InferenceSession(model, options, providers=["CPUExecutionProvider"])


def trace_passes(file: Path, batches: Sequence[Mapping[str, Any]], threads: int) -> TracedPasses:
    """Runs an exported graph on each batch, and returns the sum of their work. Only a run tells the nodes' shapes."""
    runtime = import_quietly("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    # Higher levels fuse and pad operators, and the profiler leaves out the shapes of packed weights.
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.add_session_config_entry("session.disable_prepacking", "1")
    options.enable_profiling = True
    with tempfile.TemporaryDirectory() as folder:
        options.profile_file_prefix = str(Path(folder, "profile"))
        session = _open(file, options)
        io_bytes = sum(array.nbytes for batch in batches for array in (*batch.values(), *session.run(None, batch)))
        events = json.loads(Path(session.end_profiling()).read_bytes())
    nodes = [event["args"] for event in events if event["cat"] == "Node" and "input_type_shape" in event["args"]]
    flops: Counter[str] = Counter()
    for node in nodes:
        # Both recipes of the export quantize the inputs of their products.
        dtype = "int8" if node["op_name"] in ("MatMulInteger", "MatMulNBits") else "float32"
        flops[dtype] += _node_flops(node)
    if not nodes:
        raise Unsupported("ONNX Runtime's profiler has recorded no operator")
    return TracedPasses(flops, io_bytes, len(nodes))


def dispatch_ms(nodes: int) -> float:
    """Returns the time of a call of a graph with that many nodes, none of which has anything to compute."""
    import numpy as np

    onnx = import_quietly("onnx")
    runtime = import_quietly("onnxruntime")
    helper = onnx.helper
    chain = [helper.make_node("Add", [str(index), "0"], [str(index + 1)]) for index in range(nodes)]
    first, last = (helper.make_tensor_value_info(str(index), onnx.TensorProto.FLOAT, [1]) for index in (0, nodes))
    graph = helper.make_graph(chain, "empty", [first], [last])
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)])
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = _open(model.SerializeToString(), options)
    inputs = {"0": np.zeros(1, np.float32)}
    return 1000 * min(timeit.repeat(lambda: session.run(None, inputs), number=1, repeat=_DISPATCH_TIMINGS))
