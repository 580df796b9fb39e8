"""Runs one forward pass in ONNX Runtime, on the batches that transformers gets."""

import copy
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from benchtrack.engines import onnx_export, onnx_work
from benchtrack.engines.exported_code import record_loaded, run_loading_code, runs_exported_code
from benchtrack.engines.forward_pass import TIME_METRIC, ForwardPass
from benchtrack.engines.onnx_files import files_mib, import_quietly
from benchtrack.models import batches, encoder_saving, recipes, saving
from benchtrack.models.encoder_code import FORWARD_PREDICTOR, EncoderCode
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading_code import as_program
from benchtrack.portable.encoder import results_in
from benchtrack.portable.onnx_encoder import check_shapes
from benchtrack.portable.tensors import to_device
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.exported import SavedModel, path_in_folder


def _by_name(batch: Any) -> dict[str, Any]:
    """Names the arrays of a model of the pytorch flavor that takes them by position."""
    if isinstance(batch, Mapping):
        return dict(batch)
    return {f"arr_{position}": array for position, array in enumerate(batch[0])}


class OnnxForwardPass(ForwardPass):
    def version(self) -> str:
        return f"ONNX Runtime {import_quietly('onnxruntime').__version__}"

    def conversion_key(self) -> object:
        return onnx_export.needs_seven_bits()

    def convert(self, example: Any, has_any_length: bool, folder: Path) -> None:
        self.model.load(LoadConfig("float32"), self.worker_session.device)
        example = self.model.to_inputs(example)
        arguments = _by_name(example)
        tensors = {name: value for name, value in arguments.items() if isinstance(value, torch.Tensor)}

        def call(module: torch.nn.Module, traced: dict[str, Any]) -> list[torch.Tensor]:
            batch = arguments | traced if isinstance(example, Mapping) else [list(traced.values())]
            return results_in(batches.forward(module, batch))

        recipe = None if self.settings["quant"] == recipes.NONE else self.settings["quant"]
        onnx_export.export(self.model.module, call, tensors, 2 if has_any_length else 1, recipe, folder)

    def import_libraries(self) -> None:
        import_quietly("onnxruntime")

    def load(self, converted: str | None) -> None:
        assert converted
        self._open_graph(converted)
        findings = self.worker_session.findings
        findings.metrics["weights_mib"] = files_mib(Path(converted))
        coverage = onnx_export.read_coverage(Path(converted))
        coverage.record(findings)
        if (recipe := self.settings["quant"]) != recipes.NONE and not coverage.quantized:
            raise Unsupported(
                f"{recipe} converted none of the model's layers: it converts the MatMul operators that have a weight, "
                "and the graph has only others, such as Conv or Gemm; leave out --quant"
            )

    def _open_graph(self, folder: str) -> None:
        self._graph: Any = None
        self.worker_session.device.release()
        if runs_exported_code(job := self.worker_session.job):
            self._graph = run_loading_code(job)["model"]
            threads = self._graph.get_session_options().intra_op_num_threads
            record_loaded(self.worker_session.findings, self.settings, {"threads": threads})
        else:
            self._graph = onnx_export.open_session(Path(folder), self.settings.threads)
        self._input_shapes = {argument.name: argument.shape for argument in self._graph.get_inputs()}
        self._graph_file = Path(folder, onnx_export.GRAPH_FILE)
        self._unused_folder: str | None = folder

    def prepare_case(self, converted: str | None) -> None:
        assert converted
        # ONNX Runtime keeps the buffers of the largest batch that it has met, so each case gets a fresh session.
        if converted != self._unused_folder:
            self._open_graph(converted)
        self._unused_folder = None

    def to_inputs(self, batch: Any) -> Any:
        tensors = to_device(_by_name(batch), "cpu", torch.float32)
        try:
            check_shapes(self._input_shapes, tensors)
        except ValueError as error:
            raise Unsupported(str(error)) from None
        return {name: tensors[name].numpy() for name in self._input_shapes}

    def run(self, inputs: Any) -> Any:
        return self._graph.run(None, inputs)

    def run_for_tensors(self, inputs: Any) -> Any:
        return list(map(torch.from_numpy, self.run(inputs)))

    def count_work(self, timed_batches: Sequence[Any], latency_ms: float) -> Work:
        traced = onnx_work.trace_passes(self._graph_file, timed_batches, self.settings.threads)
        weight_bytes = onnx_work.read_weight_bytes(self._graph_file)
        count = len(timed_batches)
        return Work(
            TIME_METRIC,
            dtype=traced.flops.most_common(1)[0][0],
            flops=round(traced.flops.total() / count),
            moved_bytes=weight_bytes + round(traced.io_bytes / count),
            weight_bytes=weight_bytes,
            overhead_share=min(onnx_work.dispatch_ms(traced.nodes // count) / latency_ms, 1),
        )

    def _loading_code(self, graph: str, code: EncoderCode | None) -> str:
        """`graph` is the expression for its file. Without `code` nothing is known of how its inputs are made."""
        lines = [
            "import onnxruntime",
            "options = onnxruntime.SessionOptions()",
            f"options.intra_op_num_threads = {self.settings.threads}",
            f"model = onnxruntime.InferenceSession({graph}, options, providers={onnx_export.PROVIDERS!r})",
        ]
        if code:
            lines += [
                "import transformers",
                *code.preprocessor_lines(),
                "from benchtrack.portable.onnx_encoder import OnnxEncoder",
                "encoder = OnnxEncoder(model)",
                code.usage_line(),
            ]
        return as_program(lines)

    def loading_code(self, converted: str | None) -> str:
        assert converted
        # A fetched model's files are removed after the run.
        has_checkpoint = self.model.folder and not self.worker_session.job.fetched_model
        code = EncoderCode(self.model, self.settings, is_exported=False) if has_checkpoint else None
        return self._loading_code(repr(str(Path(converted, onnx_export.GRAPH_FILE))), code)

    def export_weights(self, converted: str | None, folder: Path) -> SavedModel:
        source = self.model.folder
        assert converted and source
        onnx_export.copy_conversion(Path(converted), folder)
        config = copy.deepcopy(source.config)
        config.architectures = [source.model_class().__name__]  # an adapter may have brought another head
        config.save_pretrained(folder)
        encoder_saving.save_beside_weights(self.model, folder)
        saving.remove_paths(folder)
        code = EncoderCode(self.model, self.settings, is_exported=True)
        return SavedModel(
            self._loading_code(path_in_folder(onnx_export.GRAPH_FILE), code),
            FORWARD_PREDICTOR,
            ["onnxruntime", *encoder_saving.preprocessor_libraries(self.model)],
        )
