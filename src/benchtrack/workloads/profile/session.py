"""Times the forward pass, and forward plus backward, on one batch."""

from collections.abc import Iterator, Mapping
from typing import Any

import torch

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.compilation import Compiled
from benchtrack.instruments.profiling.flops import count_flops
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.instruments.runtimes.looping import Loop
from benchtrack.instruments.tensors import count_non_finite, size_mib, stored_values
from benchtrack.models import batches, compiler, quantize, recipes, weights
from benchtrack.models.loaders import UNKNOWN_BATCH_SIZE, Feed
from benchtrack.models.training import Training
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.options.sized_cases import Sizes, sized_cases
from benchtrack.workloads.profile import ProfileSettings
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder
from benchtrack.workloads.targets.training import build_training, check_sizes

_LABELS = ("labels", "start_positions", "end_positions")
_DEFAULT_SIZES = {"batch_size": [2], "seq_length": [512]}


class ProfileSession(Session):
    settings: ProfileSettings
    _model: Any
    _called: Any  # the model, or its compiled form
    _batch: Any
    _unlabelled: Any

    def resolve(self) -> Resolution:
        settings = self.settings
        sizes = {name: settings[name] for name in _DEFAULT_SIZES}
        if settings.target:
            if settings.attn_implementation != "auto":
                raise BadInput("--attn-implementation does nothing for --target; pass your own choice with --set")
            check_sizes(TargetBuilder(self), sizes)
            return Resolution(sized_cases(sizes))
        from benchtrack.workloads.hub_models import language_models

        sizes = {name: sizes[name] or default for name, default in _DEFAULT_SIZES.items()}
        resolution = Resolution(sized_cases(sizes), sizes | {"dtype": settings.dtype or "float32"})
        language_models.resolve_model(self, resolution, not settings.no_weights, 2 if settings.mode == "train" else 1)
        return resolution

    def setup(self) -> None:
        if self.settings.compile:
            compiler.require_compiler(self.device.kind)
        if self.settings.compile and self.settings.mode == "inference":  # so for a recipe and its baseline alike
            self.findings.config |= compiler.tune_for_recipes(self.device.kind)
        if self.settings.quant != recipes.NONE and self.settings.mode == "train":
            raise Unsupported("quantized weights have no gradients; use --mode inference")
        quantize.require_library(self.settings.quant)
        super().setup()
        self._builder = TargetBuilder(self) if self.settings.target else None
        self._trains = self.settings.mode == "train"
        self._compiled = Compiled()

    def _build(self, sizes: Sizes) -> Training:
        recipe, device = self.settings.quant, self.device.name
        if self._builder:
            training = build_training(self._builder, device, self.settings.dtype, sizes)
            if recipe != recipes.NONE:
                dtype = getattr(torch, weights.dtype_of(training.model))
                quantize.apply_recipe(training.model, recipe, recipes.NONE, device, dtype)
                self.report_coverage(recipe, *weights.layer_coverage(training.model))
            return training
        from benchtrack.workloads.hub_models import language_models

        model = language_models.build_model(self, device, sizes["seq_length"], not self.settings.no_weights)
        return Training(model, language_models.random_loader(self, model, sizes))

    def prepare(self, case: Any) -> None:
        self._model = self._called = self._batch = self._unlabelled = None
        self.device.release()
        training, dtype = self._build(case), self.settings.dtype
        self._model = self._called = training.model
        self._loss = training.loss
        feed = Feed(training.loader, training.model, case["batch_size"])
        batch, samples = next(iter(feed))
        self._counts = {"tokens": feed.tokens_in(batch), "samples": samples}
        if samples is None:
            self.findings.note(UNKNOWN_BATCH_SIZE)
        input_dtype = getattr(torch, dtype) if dtype else None
        self._batch = self._unlabelled = batches.to_device(batch, self.device.name, input_dtype)
        if not self._builder and isinstance(self._batch, Mapping):
            self._unlabelled = {key: value for key, value in self._batch.items() if key not in _LABELS}
        del training, batch, feed
        self._describe_model()
        self._flops = self._count_flops()
        if self.settings.compile:
            self._compile()
        self._forward_loop = Loop(self._forward, self.device, self.settings.compile)
        self._train_loop = Loop(self._train, self.device, self.settings.compile)
        self.device.release()

    def _describe_model(self) -> None:
        parameters = list(self._model.parameters())
        trainable = [parameter for parameter in parameters if parameter.requires_grad]
        if self._trains and not trainable:
            raise Unsupported("the model has no trainable parameter; use --mode inference")
        self._weights_mib = weights.weights_mib(self._model) if weights.are_visible(self._model) else None
        if self._weights_mib is None:
            self.findings.note("the model has no weights that can be seen, so they are not counted")
        self.findings.metrics |= {
            "parameters": weights.count_parameters(self._model),
            "trainable_parameters": sum(map(stored_values, trainable)),
            "weights_mib": self._weights_mib,
            "trainable_weights_mib": size_mib(trainable),
        }
        if any(parameter.is_floating_point() for parameter in parameters):
            self.findings.config["dtype"] = weights.dtype_of(self._model)

    def _set_training(self, is_training: bool) -> None:
        batches.set_training(self._model, is_training)

    def _count_flops(self) -> dict[str, int]:
        counts = {}
        try:
            self._set_training(False)
            counts["forward_flops"] = count_flops(self._forward, self._model)
            self._set_training(self._trains)
            counts["flops_per_step"] = (
                count_flops(self._train, self._model) if self._trains else counts["forward_flops"]
            )
        except Exception as error:
            if is_out_of_memory(error):
                raise
            self.findings.note(f"FLOPs could not be counted: {one_line(error, 200)}")
        return {name: count for name, count in counts.items() if count}

    def _compile(self) -> None:
        """Each case compiles for itself, so that none meets dynamo's limit and runs eagerly."""
        torch.compiler.reset()
        self._called = torch.compile(self._model, mode=self.settings.compile_mode or "default", dynamic=False)
        has_graphs = compiler.uses_cuda_graphs(self.settings.compile_mode, self.device.kind)
        self._compiled += compiler.compile_case(self._each_pass, has_graphs)

    def _each_pass(self) -> None:
        self._set_training(False)
        self._forward()
        if self._trains:
            self._set_training(True)
            self._train()

    @torch.no_grad()
    def _forward(self) -> None:
        batches.forward(self._called, self._unlabelled)

    def _train(self) -> None:
        batches.loss_of(self._called, self._loss, self._batch).backward()
        self._model.zero_grad(set_to_none=True)

    def sample(self) -> Figures:
        self._set_training(False)
        step_ms = forward_ms = self._forward_loop.call_ms()
        figures: Figures = {"forward_ms": forward_ms}
        if self._trains:
            self._set_training(True)
            figures["forward_backward_ms"] = step_ms = self._train_loop.call_ms()
        for name, count in self._counts.items():
            figures[f"{name}_per_s"] = count and count / forward_ms * 1000
        if "flops_per_step" in self._flops:
            figures["gflops_per_s"] = self._flops["flops_per_step"] / step_ms / 1e6
        return figures

    def finish_case(self) -> Figures:
        device = self.device
        figures = super().finish_case()
        figures |= {"reserved_mib": device.reserved_mib(), "peak_reserved_mib": device.reserved_mib(peak=True)}
        device.release()
        figures |= {**self._flops, "allocated_mib": device.allocated_mib()}
        if device.kind == "cpu" and self.job.first_round and self._weights_mib:
            batch_mib = size_mib(batches.tensors_in(self._unlabelled))
            held = self._weights_mib + batch_mib
            figures["tensor_peak_mib"] = held + (device.added_peak_mib(self.profiled().step) or 0)
        if self.job.first_round:
            figures[NON_FINITE.name] = count_non_finite(self._results())
            attention.record(self.findings, device.kind, None if self.settings.compile else self._each_pass)
        return figures

    def repeat_work(self) -> float | None:
        self._set_training(self._trains)
        calls = (self._train_loop if self._trains else self._forward_loop).repeat()
        return self._counts["samples"] and calls * self._counts["samples"]

    def _results(self) -> Iterator[torch.Tensor]:
        """The outputs, and in training the loss and the gradients, from one more pass."""
        self._set_training(False)
        with torch.no_grad():
            outputs = batches.tensors_in(batches.forward(self._called, self._unlabelled))
        while outputs:
            yield outputs.pop()
        if self._trains:
            self._set_training(True)
            (loss := batches.loss_of(self._called, self._loss, self._batch)).backward()
            if note := batches.without_gradient(self._model):
                self.findings.note(note)
            yield loss
            yield from (weight.grad for weight in self._model.parameters() if weight.grad is not None)
            self._model.zero_grad(set_to_none=True)

    def finish_round(self, first: bool) -> None:
        self.findings.metrics |= self._compiled.as_metric()
        if self._builder:
            self._builder.record_code()

    def profiled(self) -> Profiled:
        self._set_training(self._trains)
        step, metric = (self._train, "forward_backward_ms") if self._trains else (self._forward, "forward_ms")
        model = None if self.settings.compile else self._model
        return Profiled(step, metric, model, self.settings.num_iters, self.settings.stacks)
