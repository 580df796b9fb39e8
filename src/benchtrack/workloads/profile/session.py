"""Times the forward pass, and forward plus backward, on one batch."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import torch

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.flops import count_flops
from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.roofline.step_work import measure_work
from benchtrack.instruments.runtimes.compilation import CompileStats
from benchtrack.instruments.runtimes.looping import TimingLoop
from benchtrack.instruments.tensors import count_non_finite, size_mib, stored_values
from benchtrack.models import batches, recipes, weights
from benchtrack.models.compiler import Compiler
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loaders import UNKNOWN_BATCH_SIZE, Feed
from benchtrack.models.prepare import PreparedModel, import_libraries, prepare_model
from benchtrack.models.training import Training
from benchtrack.portable.tensors import tensors_in, to_device
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.hub_models.downloading import SyntheticModel
from benchtrack.workloads.options.sized_cases import DEFAULT_BATCH_SIZE, SizedCase, sized_cases
from benchtrack.workloads.profile import ProfileSettings
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder
from benchtrack.workloads.targets.training import build_training, check_sizes

_LABEL_KEYS = ("labels", "start_positions", "end_positions")  # with these a Hub model computes its loss


class ProfileSession(Session):
    """This session times and profiles a model's passes.

    It imports `synthetic` only for a preset or a Hub model, so that a target's memory has no transformers.
    """

    settings: ProfileSettings
    resolved: SyntheticModel  # a target has none
    # These belong to the prepared case:
    _prepared: PreparedModel | None
    _model: Any
    _timed_model: Any  # the model, or its compiled form
    _batch: Any
    _forward_batch: Any  # for the forward pass alone, which should not compute a Hub model's loss
    _samples: int | None
    _tokens: int | None

    @property
    def _trains(self) -> bool:
        return self.settings.mode == "train"

    @property
    def _load_config(self) -> LoadConfig:
        """Returns how to load the model, without a compiler, since `setup` makes one for all cases."""
        return replace(LoadConfig.from_settings(self.settings), compile=False)

    def resolve(self) -> Resolution:
        return self._resolve_target() if self.settings.target else self._resolve_synthetic()

    def _resolve_target(self) -> Resolution:
        if self.settings.attn_implementation != "auto":
            raise BadInput("--attn-implementation does nothing for --target; pass your own choice with --set")
        sizes = {option: self.settings[option] for option in ("batch_size", "seq_length")}
        check_sizes(TargetBuilder(self), sizes)
        return Resolution(sized_cases(sizes))

    def _resolve_synthetic(self) -> Resolution:
        from benchtrack.workloads.hub_models import synthetic

        model = synthetic.find_model(self)
        sizes = {"batch_size": self.settings["batch_size"] or [DEFAULT_BATCH_SIZE], "seq_length": model.seq_lengths}
        resolution = Resolution(sized_cases(sizes), {**sizes, "dtype": self.settings.dtype or "float32"})
        copies = 2 if self._trains else 1  # a weight and its gradient
        resolution.resolved = synthetic.resolve_weights(self, resolution, model, self._load_config, copies)
        return resolution

    def setup(self) -> None:
        if self.settings.quant != recipes.NONE and self._trains:
            raise Unsupported("quantized weights have no gradients; use --mode inference")
        import_libraries(self._load_config, self.device)
        self._compiler = self._make_compiler() if self.settings.compile else None
        super().setup()
        self._builder = TargetBuilder(self) if self.settings.target else None
        self._compiled = CompileStats()

    def _make_compiler(self) -> Compiler:
        """Makes the compiler. Call it before a target is built, so that what the target sets in inductor stays."""
        # Inductor is tuned for recipes, and so for their baseline too. Training has neither.
        compiler = Compiler(replace(self._load_config, tune_inductor=not self._trains), self.device)
        self.findings.config |= compiler.inductor_settings
        return compiler

    def prepare(self, case: SizedCase) -> None:
        self._release_last_case()
        self._load(case)
        if self._trains and not any(parameter.requires_grad for parameter in self._model.parameters()):
            raise Unsupported("the model has no trainable parameter; use --mode inference")
        self._flops = self._count_flops()
        self._record_weights()
        if self._compiler:
            self._timed_model = self._compiler.compile(self._model)
            self._compiled += self._compiler.warm_up(self._run_both_passes)
        self._forward_loop = TimingLoop(self._forward, self.device, self.settings.compile)
        self._train_loop = TimingLoop(self._forward_backward, self.device, self.settings.compile)
        self.device.release()

    def _release_last_case(self) -> None:
        self._prepared = None
        self._model = None
        self._timed_model = None
        self._batch = None
        self._forward_batch = None
        self.device.release()

    def _build(self, case: SizedCase) -> Training:
        dtype = self.settings.dtype
        if self._builder:
            training = build_training(self._builder, self.device.name, dtype, case.sizes)
            self._prepared = prepare_model(training.model, self._load_config, self.device, self.findings)
            return training
        from benchtrack.workloads.hub_models import synthetic

        assert case.batch_size
        self._prepared = synthetic.prepare(self, self.resolved, self._load_config, self.device, case.seq_length)
        model = self._prepared.model
        return Training(model, synthetic.random_loader(self.resolved, model, dtype, case.batch_size, case.seq_length))

    def _load(self, case: SizedCase) -> None:
        """Keeps the model, its loss and its first batch. The loader and the optimizer are freed on return."""
        training = self._build(case)
        self._model = training.model
        self._timed_model = training.model
        self._loss = training.loss
        feed = Feed(training.loader, training.model, case.batch_size)
        batch, self._samples = next(iter(feed))
        self._tokens = feed.tokens_in(batch)
        if self._samples is None:
            self.findings.note(UNKNOWN_BATCH_SIZE)
        input_dtype = getattr(torch, self.settings.dtype) if self.settings.dtype else None
        self._batch = to_device(batch, self.device.name, input_dtype)
        self._forward_batch = self._batch
        if not self._builder and isinstance(self._batch, Mapping):
            self._forward_batch = {key: value for key, value in self._batch.items() if key not in _LABEL_KEYS}

    def _record_weights(self) -> None:
        """Records the weights. Call it after a first pass, since some models make or unpack them only then."""
        assert self._prepared
        self._prepared.coverage_after_first_pass()
        parameters = list(self._model.parameters())
        trainable = [parameter for parameter in parameters if parameter.requires_grad]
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
            self.findings.config.dtype = weights.dtype_of(self._model)

    def _count_flops(self) -> dict[str, int]:
        """Counts the FLOPs of both passes on the eager model, and returns the metrics that could be counted."""
        counts = {}
        try:
            self._set_training(False)
            counts["forward_flops"] = count_flops(self._forward, self._model)
            if self._trains:
                self._set_training(True)
                counts["flops_per_step"] = count_flops(self._forward_backward, self._model)
            else:
                counts["flops_per_step"] = counts["forward_flops"]
        except Exception as error:
            if is_out_of_memory(error):
                raise
            self.findings.note(f"FLOPs could not be counted: {one_line(error, 200)}")
        return {name: count for name, count in counts.items() if count}

    def _set_training(self, is_training: bool) -> None:
        batches.set_training(self._model, is_training)

    @torch.no_grad()
    def _forward(self) -> object:
        return batches.forward(self._timed_model, self._forward_batch)

    def _forward_backward(self) -> None:
        batches.loss_of(self._timed_model, self._loss, self._batch).backward()
        self._model.zero_grad(set_to_none=True)

    def _run_both_passes(self) -> None:
        self._set_training(False)
        self._forward()
        if self._trains:
            self._set_training(True)
            self._forward_backward()

    def sample(self) -> Figures:
        self._set_training(False)
        forward_ms = self._forward_loop.call_ms()
        figures: Figures = {"forward_ms": forward_ms}
        step_ms = forward_ms
        if self._trains:
            self._set_training(True)
            step_ms = self._train_loop.call_ms()
            figures["forward_backward_ms"] = step_ms
        for name, count in (("tokens_per_s", self._tokens), ("samples_per_s", self._samples)):
            if count is not None:
                figures[name] = count / forward_ms * 1000
        if "flops_per_step" in self._flops:
            figures["gflops_per_s"] = self._flops["flops_per_step"] / step_ms / 1e6
        return figures

    def finish_case(self) -> Figures:
        device = self.device
        figures = super().finish_case()
        figures |= {"reserved_mib": device.reserved_mib(), "peak_reserved_mib": device.reserved_mib(peak=True)}
        device.release()
        figures |= {**self._flops, "allocated_mib": device.allocated_mib()}
        if not self.job.first_round:
            return figures
        if device.kind == "cpu" and self._weights_mib:
            resident_mib = self._weights_mib + size_mib(tensors_in(self._forward_batch))
            figures["tensor_peak_mib"] = resident_mib + (device.added_peak_mib(self.profiled().step) or 0)
        figures[NON_FINITE.name] = count_non_finite(self._results())
        attention.record(self.findings, device.kind, None if self.settings.compile else self._run_both_passes)
        return figures

    def count_case_work(self) -> dict[str, Work]:
        self._set_training(self._trains)
        if self._trains:
            return {"": measure_work(self._gradients, self._model, self.device, "forward_backward_ms")}
        return {"": measure_work(self._forward, self._model, self.device, "forward_ms")}

    def _gradients(self) -> list[torch.Tensor | None]:
        """Runs both passes and returns the gradients, which then count as written to memory."""
        batches.loss_of(self._timed_model, self._loss, self._batch).backward()
        gradients = [weight.grad for weight in self._model.parameters()]
        self._model.zero_grad(set_to_none=True)
        return gradients

    def _results(self) -> Iterator[torch.Tensor]:
        """Yields the outputs of one more pass, and in training also its loss and its gradients."""
        self._set_training(False)
        with torch.no_grad():
            outputs = tensors_in(batches.forward(self._timed_model, self._forward_batch))
        while outputs:  # each is freed before the backward pass
            yield outputs.pop()
        if self._trains:
            self._set_training(True)
            loss = batches.loss_of(self._timed_model, self._loss, self._batch)
            loss.backward()
            if note := batches.without_gradient(self._model):
                self.findings.note(note)
            yield loss
            yield from (weight.grad for weight in self._model.parameters() if weight.grad is not None)
            self._model.zero_grad(set_to_none=True)

    def repeat_work(self) -> float | None:
        self._set_training(self._trains)
        loop = self._train_loop if self._trains else self._forward_loop
        calls = loop.repeat()
        return None if self._samples is None else calls * self._samples

    def finish_round(self, first: bool) -> None:
        self.findings.metrics |= self._compiled.as_metric()
        if self._builder:
            self._builder.record_code()

    def profiled(self) -> ProfiledWork:
        self._set_training(self._trains)
        step = self._forward_backward if self._trains else self._forward
        metric = "forward_backward_ms" if self._trains else "forward_ms"
        model = None if self.settings.compile else self._model  # a compiled one has no table of modules
        return ProfiledWork(step, metric, model, self.settings.num_iters, self.settings.stacks)
