"""`TransformersEngine` runs a causal, encoder-decoder or vision-language model with transformers' `generate`."""

import copy
import functools
import statistics
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

import torch

from benchtrack.engines.engine import HandOver, WorkerSession
from benchtrack.engines.exported_code import record_loaded, runs_exported_code
from benchtrack.engines.generation import Batch, Generation, ImagePrompt, Tokens, why_too_long
from benchtrack.engines.transformers import FreeMemory, Transformers, exporting, generation, placement, scoring, work
from benchtrack.engines.transformers.adopted import AdoptedModel
from benchtrack.engines.transformers.placement import Placement
from benchtrack.engines.transformers.settings import (
    TransformersSettings,
    check_can_run,
    check_can_run_in_wrapper,
    default_settings,
)
from benchtrack.engines.transformers.speculation import Speculation, resize_vocabulary, size_for_draft, vocab_size
from benchtrack.instruments.memory import host_memory
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.roofline.step_work import can_profile
from benchtrack.instruments.runtimes.compilation import CompileStats, compiled_so_far
from benchtrack.models import adapters, hub, kernels, quantize, recipes, weights
from benchtrack.models.adapters import WRAPPED_ADAPTER
from benchtrack.models.compiler import Compiler
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder, Purpose
from benchtrack.models.prepare import PreparedModel, adopt_model, import_libraries, prepare_model
from benchtrack.portable.chat import with_image_placeholder
from benchtrack.portable.tensors import to_device
from benchtrack.portable.transformers_replies import padded, start_of_reply
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.exported import SavedModel
from benchtrack.spec.metric import PEAK_MEMORY
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import MIB

# A smaller model finds its weights in the CPU's cache when it runs alone, and would not after another's token.
_MIN_WEIGHTS_IN_CPU_CACHES = 2
_SHORTEST_TURN_MS = 30  # coming back after another variant costs a token about a millisecond
_MAX_SHARED_GRAPHS = 4  # with a case's own, this is still below dynamo's limit of 8
_WHY_NOTHING_COMPILED = (
    "with a static cache transformers compiles only the steps after the first token, and no bitsandbytes model; "
    "try --cache dynamic"
)


def _rss_mib() -> float | None:
    resident = host_memory.resident_bytes()
    return None if resident is None else resident / MIB


class TransformersEngine(Transformers):
    settings: TransformersSettings
    purpose: ClassVar[Purpose] = "generating"
    reloads_for_each_size = False

    def __init__(self, settings: Settings, worker_session: WorkerSession) -> None:
        super().__init__(TransformersSettings(settings), worker_session)
        self.device = worker_session.device
        self._placement: Placement | None = None
        self._speculation: Speculation | None = None
        self._adopted: AdoptedModel | None = None
        self._compiled = CompileStats()
        self._graphs_at_reset = 0

    def open_folder(self, checkpoint: hub.Checkpoint) -> ModelFolder:
        return ModelFolder(checkpoint.folder, self.settings.trust_remote_code, self.purpose, checkpoint.adapter)

    @functools.cached_property
    def folder(self) -> ModelFolder:
        checkpoint = self.worker_session.model.checkpoint
        assert checkpoint is not None
        return self.open_folder(checkpoint)

    # Resolving

    def resolve_details(self, resolution: Resolution, folder: ModelFolder | None) -> FreeMemory | None:
        assert folder is not None
        resolution.settings |= default_settings(self.settings, self.device.kind, folder.has_wrapper)
        free_memory = None
        # A dry run does not open the GPU, so it cannot tell what is free there.
        if self.spans_devices(self.settings) and not (self.worker_session.job.dry_run and self.device.kind != "cpu"):
            # bitsandbytes' layers cannot be offloaded, and torchao's would be read from the disk unquantized.
            may_offload = self.settings.quant == recipes.NONE and not folder.stored_quantization
            free_memory = placement.find_free_memory(self.device, self.settings.memory_limit, may_offload)
            if reason := free_memory.why_too_small(resolution.least_mib or 0):
                resolution.refused = dict.fromkeys(resolution.cases, ("oom", reason))
        settings = TransformersSettings(self.settings | resolution.settings)
        try:
            if folder.has_wrapper:
                check_can_run_in_wrapper(settings, self.purpose)
            check_can_run(settings, self.device.kind, free_memory, resolution.least_mib)
        except Unsupported as error:
            resolution.refused = dict.fromkeys(resolution.cases, ("unsupported", str(error)))
        return free_memory

    # Loading

    def before_load(self) -> None:
        self._config = LoadConfig.from_settings(self.settings)
        import_libraries(self._config, self.device, self.folder)
        limit_mib = self.settings.memory_limit
        if free_memory := self.worker_session.model.details:
            self._placement = Placement(self.device, free_memory, self.worker_session.job.scratch)
            self._config = replace(self._config, device_map=self._placement.options())
            # The kernel would count the whole checkpoint against the limit for each weight that is read from the disk.
            if self.device.kind == "cpu" and free_memory.may_offload:
                limit_mib = None
        self.device.start_counting(limit_mib)
        self.findings.metrics["rss_before_load_mib"] = _rss_mib()

    def files_to_load(self, model: str) -> list[Path]:
        return hub.weight_files(model)

    def load(self, model: str, sequences: int, length: int) -> None:
        """Loads the model for all cases, since `generate` allocates what each of them needs."""
        self._use(prepare_model(self.folder, self._config, self.device, self.findings))

    def adopt(self, loaded: Mapping[str, Any], model: str, sequences: int, length: int) -> None:
        self._adopted = adopted = AdoptedModel(loaded, self.device.kind)
        found = adopted.settings()
        if "assistant_model" not in adopted.speculation_options:
            found["draft_model"] = "none"
        record_loaded(self.findings, self.settings, found)
        self.settings.update(found)
        config = replace(self._config, compile=adopted.compiles)
        self._use(adopt_model(adopted.model, self.folder, config, self.device, self.findings))

    def _use(self, prepared: PreparedModel) -> None:
        self._prepared = prepared
        self.model = prepared.model
        self._unwrapped = adapters.without_wrapper(self.model)
        self.positions = self.folder.position_limit

    def timed_load(self, model: str, sequences: int, length: int) -> float | None:
        """Returns the time of reading the checkpoint, without that of the checks around it."""
        if runs_exported_code(self.worker_session.job):
            return super().timed_load(model, sequences, length)
        self.load(model, sequences, length)
        return self._prepared.load_s

    def may_load_in_another_process(self) -> bool:
        return False

    def after_load(self, short_batch: Batch) -> None:
        findings = self.findings
        if self._placement:
            self._placement.report(self._unwrapped, findings)
        self._configure_generation()
        self.device.release()
        findings.metrics["rss_after_load_mib"] = _rss_mib()

        # A model's first pass is slow, and must be neither a sample nor a part of compiling.
        # It can also unpack a quantized checkpoint's weights, so those are counted again after it.
        self._weights_mib = weights.weights_mib(self.model)
        needs_first_pass = self.settings.compile or not self.settings.warmup or self._prepared.stored_quantization
        has_first_pass = self.worker_session.job.measures_setup or needs_first_pass
        if has_first_pass:
            self._first_pass(short_batch)
        self._prepared.coverage_after_first_pass().record(findings)
        # A pass unties the placeholders of offloaded weights, which would then count twice.
        if not any(weight.is_meta for weight in self.model.parameters()):
            self._weights_mib = weights.weights_mib(self.model)
        if self._speculation and self._speculation.draft:
            self._weights_mib += weights.weights_mib(self._speculation.draft)
        if has_first_pass:  # which repacks 4-bit weights on some CPUs, so a round without it would find another size
            findings.metrics["weights_mib"] = self._weights_mib

        self._eager_forward = self._unwrapped.forward
        if self._prepared.compiler:
            self._compile_model(self._prepared.compiler)

    def _configure_generation(self) -> None:
        settings = self.settings
        if adopted := self._adopted:
            adopted.run_past_end_of_text()
            if adopted.speculation_options:
                self._speculation = Speculation(self.model, self.device, adopted.speculation_options)
            return
        generation.make_greedy(self._unwrapped, settings.cache)
        if settings.temperature:
            generation.make_sampling(self._unwrapped, settings.temperature, settings.top_p)
        if settings.prompt_lookup:
            options = {"prompt_lookup_num_tokens": settings.prompt_lookup}
            self._speculation = Speculation(self.model, self.device, options)
        elif draft := self.worker_session.model.draft:
            self._speculation = Speculation(self.model, self.device, self._load_draft(draft))

    def _load_draft(self, checkpoint: hub.Checkpoint) -> dict[str, Any]:
        """Loads the draft model, and returns the options with which `generate` uses it."""
        folder = self.open_folder(checkpoint)
        if folder.has_wrapper:
            raise Unsupported(f"the draft model cannot propose tokens: {WRAPPED_ADAPTER}")
        draft = prepare_model(folder, LoadConfig(self.settings.dtype), self.device).model
        shares_tokenizer = self.worker_session.model.draft_shares_tokenizer
        resize_vocabulary(draft, size_for_draft(vocab_size(self.model), vocab_size(draft), shares_tokenizer))
        if shares_tokenizer:
            return {"assistant_model": draft}
        return {
            "assistant_model": draft,
            "tokenizer": self.folder.tokenizer(),
            "assistant_tokenizer": folder.tokenizer(),
        }

    def _first_pass(self, batch: Batch) -> None:
        findings = self.findings
        generate = functools.partial(generation.generate, self.model, self._text_inputs(batch), device=self.device)
        first_ms = generate(1).first_ms
        if not self.worker_session.job.measures_setup:
            return
        findings.metrics["first_forward_ms"] = first_ms
        used = kernels.fast_kernels_used(self.model, lambda: generate(2))
        described = [f"{name}: {'used' if ran else 'fallback'}" for name, ran in used.items()]
        findings.config["fast_kernels"] = ", ".join(described) or "none needed"
        findings.config |= quantize.describe_4bit_kernel(self.model)
        if fallbacks := [name for name, ran in used.items() if not ran]:
            findings.note(f"the model ran its slow fallback in place of the kernels of {' and '.join(fallbacks)}")
        self.device.release()
        findings.metrics["resident_memory_mib"] = self.device.allocated_mib()

    def _compile_model(self, model_compiler: Compiler) -> None:
        if self._placement and self._placement.offloads:
            raise Unsupported(placement.NOT_COMPILABLE)
        if self._adopted:
            self._adopted.resume_compiling()
        elif self.settings.cache == "static":
            model_compiler.compile_for_static_cache(self.model)
            self.findings.config["compile_dynamic"] = "automatic"
        else:
            model_compiler.compile_for_dynamic_cache(self._unwrapped)

    # A case

    def prepare_case(self, batches: Sequence[Batch]) -> None:
        generation.forget_static_cache(self.model)
        self._prepare_inputs(batches)
        if self._prepared.compiler:
            self._compile_case(self._prepared.compiler, batches)
        else:
            self.device.release()

    def _prepare_inputs(self, batches: Sequence[Batch]) -> None:
        """Fills in each batch's `inputs`, and raises Unsupported for a case that cannot run."""
        settings = self.settings
        if isinstance(prompt := batches[0].prompts[0], ImagePrompt):
            if self.folder.invocation_tokens:
                raise Unsupported("the question about the image does not activate its aLoRA")
            self._processor = self.folder.processor()
            self._image_text = with_image_placeholder(self._processor, prompt.question)
            self.timed_preprocess(batches)
            if reason := why_too_long(self.folder, batches[0].inputs["input_ids"].shape[1], settings.max_new_tokens):
                raise Unsupported(reason)
        else:
            for batch in batches:
                batch.inputs = self._text_inputs(batch)

        input_ids = batches[0].inputs["input_ids"]
        if self._speculation and len(input_ids) > 1:
            raise Unsupported("transformers speculates on one sequence at a time; use --batch-sizes 1")
        # The last matrix product of a generation has a row for each sequence, unless it is the prefill's.
        rows = len(input_ids) if settings.max_new_tokens > 1 else input_ids.numel()
        if self._prepared.compiler:
            self._prepared.compiler.check_rows(rows)
        elif caveat := quantize.kernel_caveat(settings.quant, self.device.name, rows):
            self.findings.note(caveat)

    def _on_device(self, inputs: Any) -> dict[str, Any]:
        return to_device(inputs, self.device.name, getattr(torch, self.settings.dtype))

    def _text_inputs(self, batch: Batch) -> dict[str, Any]:
        # A decoder's replies must all start at one position, so its prompts are padded on the left.
        return self._on_device(padded(batch.prompts, on_the_left=not self.model.config.is_encoder_decoder))

    def _compile_case(self, model_compiler: Compiler, batches: Sequence[Batch]) -> None:
        # A static cache has graphs for each shape. Those of a dynamic one serve the later cases too.
        if self.settings.cache == "static" or compiled_so_far().graphs - self._graphs_at_reset > _MAX_SHARED_GRAPHS:
            torch.compiler.reset()
            self._graphs_at_reset = compiled_so_far().graphs
        self.device.release()

        def generate_all() -> None:
            for batch in batches:
                self.timed_generate(batch, self.settings.max_new_tokens)

        self._compiled += model_compiler.warm_up(generate_all, _WHY_NOTHING_COMPILED)
        # After a release the next cache could lie elsewhere, and CUDA graphs would be recorded again.
        if not model_compiler.uses_cuda_graphs:
            self.device.release()

    def start_sampling(self) -> None:
        if self._speculation:
            self._speculation.reset_counts()

    def can_split(self, token_ms: float) -> bool:
        # On a GPU each token would have to wait for the device, which a real generation does not.
        # A step of speculation is no match for a token of another variant.
        if self.device.kind != "cpu" or self._speculation:
            return False
        cache_mib = self.device.cache_mib()
        is_beyond_cache = cache_mib is not None and self._weights_mib >= _MIN_WEIGHTS_IN_CPU_CACHES * cache_mib
        return is_beyond_cache and token_ms >= _SHORTEST_TURN_MS

    def rewarm(self, batch: Batch, new_tokens: int) -> None:
        self._generate_untimed(batch, new_tokens)

    def _generate_untimed(self, batch: Batch, new_tokens: int, after_step: Callable[[], None] | None = None) -> None:
        """Generates as a sample does, and changes no figure."""
        if self._speculation:  # the copy takes the counts of this generation with it
            self._seed_for(batch)
            copy.copy(self._speculation).generate(batch.inputs, new_tokens, after_step)
        else:
            self.timed_generate(batch, new_tokens, after_step)

    def _seed_for(self, batch: Batch) -> None:
        if self.settings.temperature:  # so that each sample and round draws the same tokens
            self.device.seed((self.settings.seed + batch.index) % 2**32)

    def timed_preprocess(self, batches: Sequence[Batch]) -> float | None:
        prompt = batches[0].prompts[0]
        if not isinstance(prompt, ImagePrompt):
            return None
        start_ms = self.device.now()
        inputs = self._processor(text=self._image_text, images=[prompt.image], return_tensors="pt")
        batches[0].inputs = self._on_device(inputs)
        return self.device.now() - start_ms

    def timed_generate(self, batch: Batch, new_tokens: int, hand_over: HandOver | None = None) -> Generation:
        """Times the tokens by the device's own clock, since reading the wall clock would make a GPU wait."""
        self._seed_for(batch)
        if self._speculation:
            return self._speculation.generate(batch.inputs, new_tokens)
        return generation.generate(self.model, batch.inputs, new_tokens, self.device, hand_over)

    def generate_until_end(
        self, prompts: Sequence[Tokens], max_tokens: int, end_tokens: Tokens, seed: int
    ) -> list[Tokens]:
        inputs = self._text_inputs(Batch(prompts))
        options = dict(self._speculation.options) if self._speculation else {}
        if self._speculation and self._speculation.draft:
            generation.make_greedy(self._speculation.draft, "dynamic")
        if end_tokens:  # a sequence that has ended is filled up with the padding token
            options |= {"eos_token_id": end_tokens, "pad_token_id": end_tokens[0]}
        if self.settings.temperature:
            self.device.seed(seed)
        output = self.model.generate(**inputs, **options, max_new_tokens=max_tokens)
        return output[:, start_of_reply(self.model, inputs) :].tolist()

    def finish_case(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> Figures:
        # The peaks come first, since the checks below generate again.
        figures = {PEAK_MEMORY.name: self.device.peak_mib()}
        if self._placement:
            figures |= self._placement.peaks(self.findings)
        if self._speculation:
            figures |= self._speculation_figures(self._speculation, batches, generations)
        if self.worker_session.job.first_round:
            self._record_attention(batches[0])
        return figures

    def _speculation_figures(
        self, speculation: Speculation, batches: Sequence[Batch], generations: Sequence[Generation]
    ) -> Figures:
        figures = speculation.figures()
        if figures["acceptance_rate"] is None:
            self.findings.note("no token was proposed in a case, which therefore has no acceptance rate")
        if self.worker_session.job.first_round and not self.settings.temperature:
            is_float32 = self.settings.dtype == "float32" and self.settings.quant == recipes.NONE
            unchanged = [
                speculation.is_unchanged(batch.inputs, generated.tokens[0], is_float32)
                for batch, generated in zip(batches, generations, strict=True)
            ]
            figures["greedy_unchanged"] = statistics.fmean(unchanged)
            if not all(unchanged):
                self.findings.note("speculation changes some greedy replies, each at a near tie that rounding breaks")
        return figures

    def _record_attention(self, batch: Batch) -> None:
        """Records the kernel of the steps that run eagerly. With compiling, that is only a static cache's prefill."""
        eager_steps = min(self.settings.max_new_tokens, 2)
        if self.settings.compile:
            eager_steps = 1 if self.settings.cache == "static" else 0
        steps = functools.partial(generation.generate, self.model, batch.inputs, eager_steps, self.device)
        with work.without_arithmetic(self.model):
            attention.record(self.findings, self.device.kind, steps if eager_steps else None)

    def count_case_work(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> dict[str, Work]:
        if self._placement and self._placement.is_split:
            raise Unsupported("its layers lie on several devices, which have no one ceiling")
        counted = self._count_phases(batches, generations)
        # A fallback that loops over the prompt's tokens in Python, as Mamba's does, would fill the profiler's memory.
        if not can_profile(work.profiled_calls(counted), self.device):
            return counted
        typical = sorted(batches, key=lambda batch: batch.size)[len(batches) // 2]
        generate = functools.partial(self._generate_untimed, typical)
        overheads = work.overhead_shares(generate, self.settings.max_new_tokens, self.device)
        return {phase: replace(found, overhead_share=overheads.get(phase)) for phase, found in counted.items()}

    def _count_phases(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> dict[str, Work]:
        """Returns the work of the mean batch. Of a file of prompts, only a few batches are run for that."""
        if self._speculation:
            return self._count_speculation(self._speculation, batches)
        shapes = [work.Shape(*batch.inputs["input_ids"].shape) for batch in batches]
        counted: dict[str, dict[work.Shape, Work]] = {}  # by phase
        for shape in work.shapes_to_count(shapes):
            batch = batches[shapes.index(shape)]
            generate = functools.partial(self._generate_untimed, batch)
            decoder_shape = shape._replace(length=start_of_reply(self.model, batch.inputs))
            phases = work.count_generation(self.model, generate, decoder_shape, self.settings.max_new_tokens)
            for phase, found in phases.items():
                counted.setdefault(phase, {})[shape] = found
        return {
            phase: work.mean_work([work.interpolate(known, shape) for shape in shapes])
            for phase, known in counted.items()
        }

    def _count_speculation(self, speculation: Speculation, batches: Sequence[Batch]) -> dict[str, Work]:
        models = [self._unwrapped, speculation.draft] if speculation.draft else [self._unwrapped]
        counted: dict[str, list[Work]] = {}  # by phase
        for batch in batches:
            generate = functools.partial(self._generate_untimed, batch)
            for phase, found in work.count_speculation(models, generate, self.settings.max_new_tokens).items():
                counted.setdefault(phase, []).append(found)
        return {phase: work.mean_work(works) for phase, works in counted.items()}

    def repeat_generation(self, batches: Sequence[Batch]) -> float:
        return sum(self.timed_generate(batch, self.settings.max_new_tokens).new_tokens for batch in batches)

    def profiled_batch(self, batch: Batch, metric: str | None) -> ProfiledWork:
        step = functools.partial(self.timed_generate, batch, self.settings.max_new_tokens)
        return ProfiledWork(step, metric, None if self.settings.compile else self.model)

    # After the cases

    def finish_round(self) -> None:
        if self._compiled.graphs:
            self.findings.metrics |= {**self._compiled.as_metric(), "compiled_graphs": self._compiled.graphs}
        self._unwrapped.forward = self._eager_forward
        generation.forget_static_cache(self.model)

    def logits(self, tokens: Tokens, start: int) -> Iterator[Any]:
        yield scoring.logits(self.model, tokens, start, self.device.name, self.folder.invocation_tokens)

    def loading_code(self, model: str) -> str | None:
        if self.worker_session.job.fetched_model:  # its files are removed after the run
            return None
        return exporting.loading_code(self)

    def export_weights(self, model: str, folder: Path) -> SavedModel:
        return exporting.export_weights(self, folder)
