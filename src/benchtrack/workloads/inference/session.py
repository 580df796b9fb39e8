"""Loads the model and times its generations."""

import functools
import itertools
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments import attention, host_memory
from benchtrack.instruments.compiling import Compiled, compiled_so_far
from benchtrack.instruments.page_cache import ColdRead
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.models import batches, compiler, hub, kernels, quantize, recipes, weights
from benchtrack.models.loading import ModelFolder, collect_warnings
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.values import MIB
from benchtrack.stats.summary import percentile
from benchtrack.workloads.inference import InferenceSettings, generation, prompts, quality, resolving
from benchtrack.workloads.inference.placement import Placement
from benchtrack.workloads.session import Session

# A model that is smaller finds its weights in the cache when it runs alone, and would not after another's token.
_CACHES_OF_WEIGHTS = 2
_SHORTEST_TURN_MS = 30  # coming back after another variant costs a token about a millisecond
_MOST_SHARED_GRAPHS = 4  # with a case's own, still below dynamo's limit of 8
_WHY_NOTHING_COMPILED = (
    "with a static cache transformers compiles only the steps after the first token, and no bitsandbytes model; "
    "try --cache dynamic"
)


def _rss_mib() -> float | None:
    resident = host_memory.resident_bytes()
    return None if resident is None else resident / MIB


class InferenceSession(Session):
    settings: InferenceSettings

    def resolve(self) -> Resolution:
        return resolving.resolve(self)

    def setup(self) -> None:
        collect_warnings()
        self._folder = ModelFolder(
            self.context["folder"], self.settings.trust_remote_code, adapter=self.context["adapter"]
        )
        self._recipe = recipes.NONE if self._folder.stored_quantization else self.settings.quant
        self._compiled, self._graphs_at_reset = Compiled(), 0
        self._folder.model_class()
        quantize.require_library(self._recipe)
        if self.settings.compile:
            compiler.require_compiler(self.device.kind)
        if self.settings.compile and self.settings.cache == "dynamic":
            compiler.check_growing_cache(self.settings.compile_mode, self.device.kind)
        self._load()
        self.report_coverage(self._recipe, *weights.layer_coverage(self._model))
        # A model's first pass is slow, and must be neither a sample nor a part of compiling.
        if self.context["thorough"] or self.settings.compile or not self.settings.warmup:
            self._first_forward()
        self._eager_forward = self._model.forward
        if self.settings.compile:
            self._make_compiled()

    def _load(self) -> None:
        settings, metrics, device = self.settings, self.findings.metrics, self.device
        self._placement = None
        if settings.device_map == "auto":
            self._placement = Placement(
                device, self.context["rooms_mib"], self.context["may_offload"], self.context["scratch"]
            )
        # The kernel would count the whole checkpoint against the limit for each weight that is read from the disk.
        may_read_weights = device.kind == "cpu" and self._placement and self._placement.may_offload
        device.start_counting(None if may_read_weights else settings.memory_limit)
        metrics["rss_before_load_mib"] = _rss_mib()
        read = ColdRead(hub.weight_files(self._folder.folder)) if self.context["cold"] else None
        start = device.now()
        self._model = self._folder.load(
            device.name,
            settings.dtype,
            self._recipe,
            settings.attn_implementation,
            static_cache=settings.cache == "static",
            placing=self._placement.options() if self._placement else None,
        )
        if read:
            metrics["load_s"] = (device.now() - start) / 1000
            self.findings.config["load_cache"] = read.outcome()
        if self._placement:
            self._placement.report(self._model, self.findings)
        device.release()
        metrics["rss_after_load_mib"] = _rss_mib()
        metrics["weights_mib"] = self._weights_mib = weights.weights_mib(self._model)
        self.findings.notes += self._folder.notes
        generation.make_greedy(self._model, settings.cache)

    def _make_compiled(self) -> None:
        if self._placement and self._placement.offloads:
            raise Unsupported("a model with layers on the CPU or the disk cannot be compiled")
        self.findings.config |= compiler.tune_for_recipes(self.device.kind)
        self.findings.config |= generation.make_compiled(self._model, self.settings.cache, self.settings.compile_mode)

    def _first_forward(self) -> None:
        inputs = self._on_device(prompts.text_prompts(self.context["prompt"], 2, 1))
        generate = functools.partial(generation.token_times_ms, self._model, inputs, device=self.device)
        first_ms = generate(1)[0]
        if not self.context["thorough"]:
            return
        self.findings.metrics["first_forward_ms"] = first_ms
        used = kernels.fast_kernels_used(self._model, lambda: generate(2))
        fast = ", ".join(f"{name}: {'used' if ran else 'fallback'}" for name, ran in used.items()) or "none needed"
        self.findings.config |= {"attn_implementation": kernels.attention_used(self._model), "fast_kernels": fast}
        self.findings.config |= quantize.describe_4bit_kernel(self._model)
        if fallbacks := [name for name, ran in used.items() if not ran]:
            self.findings.note(f"the model ran its slow fallback in place of the kernels of {' and '.join(fallbacks)}")
        self.device.release()
        self.findings.metrics["resident_memory_mib"] = self.device.allocated_mib()

    def _on_device(self, inputs: Any) -> dict[str, Any]:
        return batches.to_device(inputs, self.device.name, getattr(torch, self.settings.dtype))

    def _check_length(self, prompt_tokens: int) -> None:
        new, limit = self.settings.max_new_tokens, self._folder.position_limit
        # The last token is chosen, but never fed back.
        needed = max(prompt_tokens, new) if self._model.config.is_encoder_decoder else prompt_tokens + new - 1
        if limit and needed > limit:
            tokens = f"{prompt_tokens} prompt and {new} new tokens"
            raise Unsupported(f"{tokens} are beyond the model's limit of {limit} positions")

    def prepare(self, case: Any) -> None:
        self._inputs: dict[str, Any] = {}
        self._latencies: list[float] = []
        self._image = None
        generation.forget_static_cache(self._model)
        if self.settings.image and case is None:
            self._image, self._processor = prompts.open_image(self.settings.image), self._folder.processor()
            self._image_prompt = prompts.image_prompt(self._processor)
            self._preprocess()
            self._check_length(self._inputs["input_ids"].shape[1])
        else:
            self._check_length(case[0])
            self._inputs = self._on_device(prompts.text_prompts(self.context["prompt"], *case))
        # The last product of a generation has a row for each sequence, unless it is the prompt's.
        rows = len(self._inputs["input_ids"]) if self.settings.max_new_tokens > 1 else self._inputs["input_ids"].numel()
        if self.settings.compile:
            quantize.check_compilable(self._recipe, self.device.name, rows)
            self._compile_case()
        else:
            self.findings.notes += filter(None, [quantize.kernel_caveat(self._recipe, self.device.name, rows)])
            self.device.release()

    def _compile_case(self) -> None:
        """A static cache has graphs for each shape. Those of a dynamic one serve the later cases too."""
        if self.settings.cache == "static" or compiled_so_far().graphs - self._graphs_at_reset > _MOST_SHARED_GRAPHS:
            torch.compiler.reset()
            self._graphs_at_reset = compiled_so_far().graphs
        self.device.release()
        has_graphs = compiler.uses_cuda_graphs(self.settings.compile_mode, self.device.kind)
        self._compiled += compiler.compile_case(self._generate, has_graphs, _WHY_NOTHING_COMPILED)
        if not has_graphs:  # otherwise the next cache could lie elsewhere, and they would be recorded again
            self.device.release()

    def _preprocess(self) -> float:
        start = self.device.now()
        inputs = self._processor(text=self._image_prompt, images=[self._image], return_tensors="pt")
        self._inputs = self._on_device(inputs)
        return self.device.now() - start

    def _generate(self, hand_over: Callable[[], None] | None = None) -> list[float]:
        return generation.token_times_ms(
            self._model, self._inputs, self.settings.max_new_tokens, self.device, hand_over
        )

    def can_split(self) -> bool:
        """On a GPU each token would have to wait for the device, which a real generation does not."""
        cache_mib = self.device.cache_mib() if self.device.kind == "cpu" else None
        is_beyond_cache = cache_mib is not None and self._weights_mib >= _CACHES_OF_WEIGHTS * cache_mib
        return is_beyond_cache and self._token_ms >= _SHORTEST_TURN_MS

    def start_sampling(self) -> None:
        self._token_ms = percentile(self._latencies, 50) if self._latencies else 0  # in the warm-up
        self._latencies.clear()
        super().start_sampling()

    def sample(self) -> Figures:
        figures: Figures = {}
        if self._image is not None:
            figures = dict.fromkeys(("preprocess_ms", "preprocess_min_ms", "preprocess_max_ms"), self._preprocess())
        times = self._generate(self.hand_over)
        batch, prompt_tokens = self._inputs["input_ids"].shape
        figures |= {
            "prompt_tokens": prompt_tokens,
            "new_tokens": len(times),
            "ttft_ms": times[0],
            "total_ms": times[-1],
            "prefill_tokens_per_s": batch * prompt_tokens / times[0] * 1000,
        }
        if latencies := [later - earlier for earlier, later in itertools.pairwise(times)]:
            self._latencies += latencies
            figures["decode_ms"] = times[-1] - times[0]
            figures["decode_tokens_per_s"] = batch * len(latencies) / (times[-1] - times[0]) * 1000
        return figures

    def finish_case(self) -> Figures:
        figures = super().finish_case()
        if self._latencies:
            figures |= {f"token_latency_p{percent}_ms": percentile(self._latencies, percent) for percent in (50, 99)}
        if self._placement:
            figures |= self._placement.peaks(self.findings)
        if self.context["first_round"]:
            self._record_attention()
        return figures

    def _record_attention(self) -> None:
        """From the steps that run eagerly: a prompt's and a token's, or with compiling a static cache's prompt."""
        tokens = min(self.settings.max_new_tokens, 2)
        if self.settings.compile:
            tokens = 1 if self.settings.cache == "static" else 0
        with attention.recording(self.findings, self.device.kind):
            if tokens:
                generation.token_times_ms(self._model, self._inputs, tokens, self.device)

    def repeat_work(self) -> float | None:
        return len(self._generate()) * len(self._inputs["input_ids"])

    def finish_round(self, first: bool) -> None:
        if self._compiled.graphs:
            self.findings.metrics |= {**self._compiled.as_metric(), "compiled_graphs": self._compiled.graphs}
        if not first:
            return
        self._inputs = {}
        self._model.forward = self._eager_forward
        generation.forget_static_cache(self._model)
        text, limit = self.context["quality_text"], self._folder.position_limit
        found = quality.measure_quality(self._model, self._folder.tokenizer(), text, limit, self.device.name)
        self.findings.outputs |= found.outputs
        self.findings.metrics |= {"perplexity": found.perplexity, NON_FINITE.name: found.non_finite or None}
        if found.perplexity is None:
            self.findings.note("the model's perplexity is not finite: do not use this variant")

    def profiled(self) -> Profiled:
        return Profiled(self._generate, "total_ms", None if self.settings.compile else self._model)
