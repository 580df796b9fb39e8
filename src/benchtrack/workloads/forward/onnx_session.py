"""Times the model's forward pass in ONNX Runtime, on the batches that transformers gets."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from benchtrack.engines import onnx_export
from benchtrack.engines.conversions import converted
from benchtrack.engines.onnx_genai import files_mib, import_quietly
from benchtrack.instruments.profiling.compilation import Compiled
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.models import batches, recipes
from benchtrack.models.encoders import results_in
from benchtrack.models.loading import collect_warnings
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import Unsupported
from benchtrack.workloads.forward import ForwardSettings, feeds
from benchtrack.workloads.forward.session import ForwardSession
from benchtrack.workloads.hub_models import downloading

_EXAMPLE_TOKENS, _EXAMPLE_SECONDS = 8, 1


def _by_name(batch: Any) -> dict[str, Any]:
    """A model of the pytorch flavor may take its arrays by position."""
    return dict(batch) if isinstance(batch, Mapping) else {f"arr_{place}": one for place, one in enumerate(batch[0])}


class _Batch(dict[str, torch.Tensor]):
    """With the arrays that the graph takes, made before the clock starts."""

    def __init__(self, tensors: Mapping[str, torch.Tensor], arrays: dict[str, Any]) -> None:
        super().__init__(tensors)
        self.arrays = arrays


class OnnxSession(ForwardSession):
    _graph: str | None = None  # the folder of the one that is loaded

    def resolve(self) -> Resolution:
        self.settings = ForwardSettings(self.settings, dtype="float32")
        resolution = super().resolve()
        self.findings.config["dtype"] = resolution.settings["dtype"] = "float32"
        with downloading.failing_the_cases(resolution):
            version = f"ONNX Runtime {import_quietly('onnxruntime').__version__}"
            self.findings.pin("engine_version", version, "engine's version")
            if self.device.kind != "cpu":
                raise Unsupported("onnxruntime runs here on cpu only; add --device cpu")
            if resolution.context.get("recipe", self.settings.quant) != self.settings.quant:
                raise Unsupported("onnxruntime is given only models that are not yet quantized")
            if downloading.needs_weights(self, resolution):
                self.context = {**self.context, **resolution.context, "recipe": recipes.NONE}
                resolution.context["graphs"] = {name: self._convert(case) for name, case in resolution.cases.items()}
                self.findings.config["converted_model"] = next(iter(resolution.context["graphs"].values()))
        return resolution

    def _convert(self, case: Mapping[str, Any]) -> str:
        """Texts and sounds of all lengths share a graph. Each size of a picture has its own."""
        settings, kind = self.settings, self.context["kind"]
        size = {"text": _EXAMPLE_TOKENS, "sound": _EXAMPLE_SECONDS}.get(kind, case["size"])
        title = f"{os.path.basename(settings.model)}-forward-{settings.quant}"
        made_of = [settings.model, self.findings.config["revision"], settings.quant, kind, size]
        made_of.append(onnx_export.needs_seven_bits())

        def convert(folder: Path) -> None:
            with self.untimed(f"converting {os.path.basename(settings.model)} for onnxruntime, {settings.quant}"):
                self._export(size, folder)

        return str(converted(self.context["conversions"], title, made_of, convert))

    def _export(self, size: float | None, folder: Path) -> None:
        recipe = None if self.settings.quant == recipes.NONE else self.settings.quant
        plain = ForwardSession(
            {**self.settings, "quant": recipes.NONE, "memory_limit": None},
            self.context,
            self.device,
            self.untimed,
            self.job,
        )
        plain.setup()
        model, batch = plain.example(size)
        inputs = _by_name(batch)
        tensors = {name: one for name, one in inputs.items() if isinstance(one, torch.Tensor)}

        def call(model: torch.nn.Module, given: dict[str, Any]) -> list[torch.Tensor]:
            return results_in(
                batches.forward(model, inputs | given if isinstance(batch, Mapping) else [[*given.values()]])
            )

        free_axes = 2 if self.context["kind"] in ("text", "sound") else 1
        onnx_export.export(model, call, tensors, free_axes, recipe, folder)

    def setup(self) -> None:
        collect_warnings()
        self._compiled, self._is_classifier, self._model = Compiled(), False, None
        import_quietly("onnxruntime")
        if self.context["kind"] == "arrays":
            self._feed = feeds.Arrays(self.context["example_file"])
        else:
            self._open_folder()
        self.device.start_counting(self.settings.memory_limit)
        self._load(graph := next(iter(self.context["graphs"].values())))
        self.findings.metrics["weights_mib"] = files_mib(Path(graph))
        self.report_coverage(self.settings.quant, *onnx_export.coverage(Path(graph)))
        self._has_run = False

    def _load(self, graph: str) -> None:
        self._model = self._called = None
        self.device.release()
        self._graph, self._model = graph, onnx_export.open_session(Path(graph), self.settings.threads)
        self._inputs = {one.name: one.shape for one in self._model.get_inputs()}

    def prepare(self, case: Any) -> None:
        # A session keeps the buffers of the largest case that it has met.
        if (graph := self.context["graphs"][case["name"]]) != self._graph or self._has_run:
            self._load(graph)
        self._has_run = True
        super().prepare(case)

    def _as_tensors(self, picked: Sequence[Any]) -> Any:
        tensors = batches.to_device(_by_name(self._feed.preprocess(picked, self._case["size"])), "cpu", torch.float32)
        for name, shape in self._inputs.items():
            if any(
                isinstance(fixed, int) and fixed != size for fixed, size in zip(shape, tensors[name].shape, strict=True)
            ):
                raise Unsupported(f"its export takes {name} only as {shape}, and this is {list(tensors[name].shape)}")
        return _Batch(tensors, {name: tensors[name].numpy() for name in self._inputs})

    def _run(self, batch: Any) -> Any:
        return self._model.run(None, batch.arrays)

    def _results(self, batch: Any) -> Any:
        return list(map(torch.from_numpy, self._run(batch)))

    def _record_kernels(self) -> None:
        pass

    def profiled(self) -> Profiled:
        raise Unsupported("the profiler sees torch's operators, and not those of onnxruntime")

    def loading_code(self) -> str:
        graph = os.path.join(next(iter(self.context["graphs"].values())), onnx_export.GRAPH)
        return (
            "import onnxruntime\n\n"
            "options = onnxruntime.SessionOptions()\n"
            f"options.intra_op_num_threads = {self.settings.threads}\n"
            f"model = onnxruntime.InferenceSession({graph!r}, options)\n"
        )
