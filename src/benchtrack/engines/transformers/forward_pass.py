"""Runs one forward pass in torch, eagerly or compiled."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from benchtrack.engines.exported_code import record_loaded, run_loading_code, runs_exported_code
from benchtrack.engines.forward_pass import TIME_METRIC, ForwardPass
from benchtrack.engines.transformers.work import mean_work
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.roofline import counting
from benchtrack.instruments.roofline.step_work import with_overhead
from benchtrack.instruments.runtimes.compilation import CompileStats
from benchtrack.models import batches, encoder_saving, quantize, saving, weights
from benchtrack.models.encoder_code import FORWARD_PREDICTOR, EncoderCode
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.prepare import PreparedModel, import_libraries
from benchtrack.results.roofline import Work
from benchtrack.spec.exported import SavedModel


class TorchForwardPass(ForwardPass):
    _callable: Any  # the model, or its compiled form
    _compiled_by_folder: Any = None  # what an exported folder's code has compiled

    def import_libraries(self) -> None:
        import_libraries(LoadConfig.from_settings(self.settings), self.worker_session.device, self.model.folder)

    def load(self, converted: str | None) -> None:
        device = self.worker_session.device
        config = LoadConfig.from_settings(self.settings)
        if runs_exported_code(job := self.worker_session.job):
            self._prepared = self._adopt(run_loading_code(job)["encoder"], config)
        else:
            self._prepared = self.model.load(config, device, self.worker_session.findings)
        self._compiler = self._prepared.compiler
        self._compiled = CompileStats()
        device.release()

    def _adopt(self, encoder: Any, config: LoadConfig) -> PreparedModel:
        """Sets the compiled call aside, since the first pass and the counting run eagerly."""
        session = self.worker_session
        self._compiled_by_folder = vars(encoder).pop("_compiled_call_impl", None)
        compiles = self._compiled_by_folder is not None
        dtype = str(encoder.model.dtype).removeprefix("torch.")
        record_loaded(session.findings, self.settings, {"compile": compiles, "dtype": dtype})
        return self.model.adopt(encoder, replace(config, compile=compiles), session.device, session.findings)

    def prepare_case(self, converted: str | None) -> None:
        self._callable = self.model.module

    def to_inputs(self, batch: Any) -> Any:
        return self.model.to_inputs(batch)

    @torch.no_grad()
    def run(self, inputs: Any) -> Any:
        return batches.forward(self._callable, inputs)

    def after_first_pass(self, run_every_shape: Callable[[], None], has_one_shape: bool) -> None:
        findings = self.worker_session.findings
        self._prepared.coverage_after_first_pass().record(findings)
        if weights.are_visible(self.model.module):
            findings.metrics["weights_mib"] = weights.weights_mib(self.model.module)
        if self._compiled_by_folder:
            torch.compiler.reset()  # so that each case's first shape is compiled as a fixed one
            self._callable = self._compiled_by_folder
        elif self._compiler:
            self._callable = self._compiler.compile(self.model.module, dynamic=False if has_one_shape else None)
        if self._compiler:
            self._compiled += self._compiler.warm_up(run_every_shape)

    def record_kernels(self, run_case: Callable[[], None]) -> None:
        findings = self.worker_session.findings
        findings.config |= quantize.describe_4bit_kernel(self.model.module)
        attention.record(findings, self.worker_session.device.kind, None if self._compiler else run_case)

    @torch.no_grad()
    def count_work(self, timed_batches: Sequence[Any], latency_ms: float) -> Work:
        module = self.model.module
        works = []
        for batch in timed_batches:
            step = functools.partial(batches.forward, module, batch)
            works.append(counting.count_work(step, module, time_metric=TIME_METRIC))
            if works[-1].uncounted:
                return works[-1]
        middle = len(works) // 2  # the batches are in the order of their sizes
        step = functools.partial(self.run, timed_batches[middle])
        typical = with_overhead(works[middle], step, self.worker_session.device)
        return replace(mean_work(works), overhead_share=typical.overhead_share)

    def finish_round(self) -> None:
        self.worker_session.findings.metrics |= self._compiled.as_metric()

    def profiled_module(self) -> Any:
        return None if self._compiler else self.model.module

    def _lines_after_loading(self, is_exported: bool) -> list[str]:
        code = EncoderCode(self.model, self.settings, is_exported)
        lines = [*code.preprocessor_lines(), *code.encoder_lines()]
        if self.settings["compile"]:
            # The first shape gets a graph of its own, as it had when timed. Further ones then share a graph.
            mode = f"mode={self.settings['compile_mode'] or 'default'!r}"
            lines.append(f"encoder.compile({mode})")
            lines.append(f"model = torch.compile(model, {mode})  # for calling it without the encoder")
        return [*lines, code.usage_line()]

    def loading_code(self, converted: str | None) -> str | None:
        folder = self.model.folder
        if folder is None or self.worker_session.job.fetched_model:  # a fetched model's files are removed after the run
            return None
        return folder.loading_code(self.settings, self._lines_after_loading(is_exported=False))

    def export_weights(self, converted: str | None, folder: Path) -> SavedModel:
        source = self.model.folder
        assert source
        saved = saving.save_weights(source, self.settings, self.worker_session.device, folder)
        encoder_saving.save_beside_weights(self.model, folder)
        saving.remove_paths(folder)
        return SavedModel(
            source.loading_code(self.settings, self._lines_after_loading(is_exported=True), saved.location),
            FORWARD_PREDICTOR,
            list(dict.fromkeys([*saved.libraries, *encoder_saving.preprocessor_libraries(self.model)])),
            applied_on_loading=saved.applied_on_loading,
        )
