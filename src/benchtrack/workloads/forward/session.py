"""Loads the model, and times its forward pass on batches that are ready on the device."""

import statistics
from collections.abc import Sequence
from typing import Any

import torch

from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.compilation import Compiled
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.instruments.runtimes.looping import Loop
from benchtrack.models import batches, compiler, kernels, pytorch_flavor, quantize, recipes, weights
from benchtrack.models.encoders import Encoder, EncoderFolder
from benchtrack.models.loading import collect_warnings
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.forward import ForwardSettings, feeds, resolving
from benchtrack.workloads.forward.outputs import KeptOutputs
from benchtrack.workloads.inputs.records import evenly_spread
from benchtrack.workloads.session import Session

_MOST_TIMED_BATCHES = 8
_SHORT_PASS_MS = 75  # the first pass after another variant's turn takes about 2 ms more, which is 3% of this


def _places_of_batches(count: int, batch_size: int) -> list[list[int]]:
    """In the inputs' own order. The last is filled up with the first ones."""
    return [[place % count for place in range(start, start + batch_size)] for start in range(0, count, batch_size)]


def _by_size(places: list[list[int]], lengths: Sequence[float]) -> list[list[int]]:
    """A batch is padded to its longest input."""
    return sorted(places, key=lambda batch: max(lengths[place] for place in batch))


class ForwardSession(Session):
    settings: ForwardSettings
    _model: Any
    _called: Any  # the model, or its compiled form
    _feed: feeds.Feed

    def resolve(self) -> Resolution:
        return resolving.resolve(self)

    def setup(self) -> None:
        collect_warnings()
        self._dtype = getattr(torch, self.settings.dtype)
        self._recipe = self.context.get("recipe", self.settings.quant)
        self._compiled, self._is_classifier = Compiled(), False
        quantize.require_library(self._recipe)
        if self.settings.compile:
            compiler.require_compiler(self.device.kind)
            self.findings.config |= compiler.tune_for_recipes(self.device.kind)
        if self.context["kind"] == "arrays":
            self._load_pytorch_flavor()
        else:
            self._load_checkpoint()
        self.device.release()
        if weights.are_visible(self._model):
            self.findings.metrics["weights_mib"] = weights.weights_mib(self._model)

    def _open_folder(self) -> EncoderFolder:
        context = self.context
        folder = EncoderFolder(context["folder"], self.settings.trust_remote_code, adapter=context["adapter"])
        self._feed = feeds.FEEDS[context["kind"]](folder.preprocessor(context["kind"]), context["items"], context)
        self._is_classifier = folder.is_classifier
        self._feed.batch([0], None)  # what this imports is no memory of the model's
        return folder

    def _load_checkpoint(self) -> None:
        settings, context, folder = self.settings, self.context, self._open_folder()
        head = folder.head_layers()
        self.device.start_counting(settings.memory_limit)
        model = folder.load(self.device.name, settings.dtype, self._recipe, settings.attn_implementation)
        self._model = Encoder(model, folder, context["kind"]).eval()
        self.findings.notes += folder.notes
        self.findings.config["attn_implementation"] = kernels.attention_used(model)
        self.report_coverage(self._recipe, *weights.layer_coverage(model, head))

    def _load_pytorch_flavor(self) -> None:
        self._feed = feeds.Arrays(self.context["example_file"])
        self.device.start_counting(self.settings.memory_limit)
        assert self.job.fetched_model
        self._model = pytorch_flavor.load_module(self.job.fetched_model.location, self.device.name, self._dtype)
        if self._recipe != recipes.NONE:
            if isinstance(self._model, torch.fx.GraphModule | torch.jit.ScriptModule):
                raise Unsupported("a recipe converts layers, and an exported model has none; log it as a pickle")
            quantize.apply_recipe(self._model, self._recipe, recipes.NONE, self.device.name, self._dtype)
        self.report_coverage(self._recipe, *weights.layer_coverage(self._model))

    def _batch(self, places: Sequence[int]) -> Any:
        return self._as_tensors(self._feed.pick(places, self._case["size"]))

    def _as_tensors(self, picked: Sequence[Any]) -> Any:
        """From the user's texts or files to tensors on the device."""
        inputs = self._feed.preprocess(picked, self._case["size"])
        if isinstance(self._model, Encoder):
            if not self._model.takes("token_type_ids"):
                inputs.pop("token_type_ids", None)
            is_resized = self.context["kind"] == "picture" and self._case["size"] != self.context["own_side"]
            if is_resized and self._model.takes("interpolate_pos_encoding"):
                inputs["interpolate_pos_encoding"] = True
        return batches.to_device(inputs, self.device.name, self._dtype)

    def example(self, size: float | None) -> tuple[Any, Any]:
        """After `setup`: the model and a batch for it. It has two inputs, since an export would fix a size of one."""
        self._case: Any = {"size": size}
        return self._model, self._batch([0, 1 % self._feed.count])

    def _choose_batches(self) -> None:
        """Inputs of their own lengths are timed on some batches that stand for all, and the largest has the peak."""
        self._all_places = _places_of_batches(self._feed.count, self._case["batch_size"])
        self._timed_places, self._largest = self._all_places[:1], None
        if self._case["size"] is None and (lengths := self.context.get("lengths")):
            ordered = _by_size(self._all_places, lengths)
            self._timed_places, self._largest = evenly_spread(ordered, _MOST_TIMED_BATCHES), ordered[-1]

    def _preprocess(self) -> float:
        """The time for a batch."""
        picked = [self._feed.pick(places, self._case["size"]) for places in self._timed_places]
        self._as_tensors(picked[0])  # a first call imports, and starts threads
        start = self.device.now()
        self._batches = list(map(self._as_tensors, picked))
        return (self.device.now() - start) / len(self._batches)

    def prepare(self, case: Any) -> None:
        self._case, self._batches, self._called = case, [], self._model
        if (limit := self.context.get("position_limit")) and (case["size"] or 0) > limit:
            raise Unsupported(f"{case['size']} tokens are beyond the model's limit of {limit} positions")
        self._choose_batches()
        preprocess_ms = self._preprocess()
        self._once: Figures = {} if self.context["kind"] == "arrays" else {"preprocess_ms": preprocess_ms}
        if self._largest:
            self._once["input_length"] = self.context["input_length"]
        if self.context["kind"] == "text":
            tokens = (batch["attention_mask"].sum(dim=1).float().mean().item() for batch in self._batches)
            self._once["tokens_per_sample"] = statistics.fmean(tokens)
        self._first_pass()
        if self.settings.compile:
            self._compile()
        self._loop = Loop(self._pass, self.device, self.settings.compile, _SHORT_PASS_MS)
        self.device.release()

    def _first_pass(self) -> None:
        """A model's first pass is slow, and must be neither a sample nor a part of compiling."""
        try:
            self._run(self._batches[0])
        except AssertionError as error:
            if self.context["kind"] != "arrays":
                raise
            raise Unsupported(f"the model was exported for other inputs: {one_line(error, 200)}") from error

    def _compile(self) -> None:
        """Each case compiles for itself, so that none meets dynamo's limit and runs eagerly."""
        torch.compiler.reset()
        has_one_shape = self._case["size"] is not None or self.context["kind"] == "arrays"
        mode = self.settings.compile_mode or "default"
        self._called = torch.compile(self._model, mode=mode, dynamic=False if has_one_shape else None)

        def every_shape() -> None:
            self._pass()
            self._run_largest()

        self._compiled += compiler.compile_case(every_shape, compiler.uses_cuda_graphs(mode, self.device.kind))

    @torch.no_grad()
    def _run(self, batch: Any) -> Any:
        return batches.forward(self._called, batch)

    def _results(self, batch: Any) -> Any:
        """As tensors."""
        return self._run(batch)

    def _pass(self) -> None:
        for batch in self._batches:
            self._run(batch)

    def _run_largest(self) -> None:
        if self._largest and self._largest not in self._timed_places:
            self._run(self._batch(self._largest))

    def start_sampling(self) -> None:
        super().start_sampling()
        self._run_largest()

    def sample(self) -> Figures:
        latency_ms = self._loop.call_ms() / len(self._batches)
        return {"latency_ms": latency_ms, "samples_per_s": self._case["batch_size"] / latency_ms * 1000}

    def finish_case(self) -> Figures:
        figures = super().finish_case() | self._once
        if self.job.first_round:
            figures[NON_FINITE.name] = self._keep_outputs() or None
            self._record_kernels()
        return figures

    def _record_kernels(self) -> None:
        self.findings.config |= quantize.describe_4bit_kernel(self._model)
        attention.record(self.findings, self.device.kind, None if self.settings.compile else self._pass)

    def _unpadded(self, places: Sequence[int], batch: Any) -> list[float]:
        """For waveforms of their own lengths, which are padded to the longest."""
        is_waveform = self.context["kind"] == "sound" and "input_values" in batch and batch["input_values"].ndim == 2
        if not is_waveform or self._case["size"] or not (lengths := self.context.get("lengths")):
            return []
        longest = max(lengths[place] for place in places)
        return [lengths[place] / longest for place in places]

    def _keep_outputs(self) -> int:
        """Of all inputs, through what was timed. Gives how many values are not finite."""
        kept, batch_size = KeptOutputs(self._is_classifier), self._case["batch_size"]
        with self.untimed(""):
            for index, places in enumerate(self._all_places):
                batch = self._batch(places)
                real = self._feed.count - index * batch_size
                kept.add(self._results(batch), batch, batch_size, real, self._unpadded(places, batch))
        self.findings.outputs |= kept.by_name(self._case["name"])
        return kept.non_finite

    def repeat_work(self) -> float | None:
        return self._loop.repeat() * len(self._batches) * self._case["batch_size"]

    def finish_round(self, first: bool) -> None:
        self.findings.metrics |= self._compiled.as_metric()

    def profiled(self) -> Profiled:
        metric = "latency_ms" if len(self._batches) == 1 else None
        return Profiled(self._pass, metric, None if self.settings.compile else self._model)

    def loading_code(self) -> str | None:
        if self.job.fetched_model:  # its files are removed after the run
            return None
        folder, mode = self._open_folder(), self.settings.compile_mode or "default"
        after = [f"model = torch.compile(model, mode={mode!r})"] if self.settings.compile else []
        after += ["# Its output is yet to be pooled, as its modules.json says."] if folder.has_pooling else []
        return folder.loading_code(self.settings, after)
