"""Loads the model and times its generations."""

import functools
import itertools
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments import host_memory
from benchtrack.instruments.compiling import Compiled, compile_afresh, require_compiler
from benchtrack.instruments.page_cache import ColdRead
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.models import batches, hub, kernels, quantize, recipes, weights
from benchtrack.models.loading import ModelFolder, silence_libraries
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.spec.identity import file_sha256
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.values import MIB
from benchtrack.stats.summary import percentile
from benchtrack.workloads.inference import InferenceSettings, generation, prompts, quality
from benchtrack.workloads.session import Session

_GPU_GRID = {"context_lengths": [512, 2048, 8192], "batch_sizes": [1, 2, 4], "max_new_tokens": 64, "samples": 5}
_CPU_GRID = {"context_lengths": [32, 128], "batch_sizes": [1], "max_new_tokens": 8, "samples": 3}
# A model that is smaller finds its weights in the cache when it runs alone, and would not after another's token.
_CACHES_OF_WEIGHTS = 2
_SHORTEST_TURN_MS = 30  # coming back after another variant costs a token about a millisecond
_WHY_NOTHING_COMPILED = (
    "with a static cache transformers compiles only the steps after the first token, and no bitsandbytes model; "
    "try --cache dynamic"
)


def _open_image(path: str) -> Any:
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as image:
            return ImageOps.exif_transpose(image).convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise BadInput(f"--image: cannot read {path} as a picture: {one_line(error)}") from None


def _rss_mib() -> float | None:
    resident = host_memory.resident_bytes()
    return None if resident is None else resident / MIB


class InferenceSession(Session):
    settings: InferenceSettings

    def resolve(self) -> Resolution:
        given, config = self.settings, self.findings.config
        if given.image:
            _open_image(given.image)
        # The config alone can refuse a request, before gigabytes are downloaded.
        checkpoint = hub.find_checkpoint(given.model, given.revision, self.untimed, weights=False, adapters=True)
        folder = ModelFolder(checkpoint.folder, given.trust_remote_code, adapter=checkpoint.adapter)
        if given.image and not folder.sees_images:
            example = "HuggingFaceTB/SmolVLM-256M-Instruct"
            raise BadInput(f"--image: {given.model} is not a vision-language model; try {example}")
        if stored := folder.stored_quantization:
            config["quant"] = f"checkpoint:{stored}"
            ignored = "" if given.quant == recipes.NONE else f"; --quant {given.quant} is not applied"
            self.findings.note(f"the checkpoint is already quantized ({stored}) and is loaded as it is{ignored}")
        if checkpoint.adapter:
            self.findings.note("its adapter is loaded, unmerged")
        prompt = prompts.prompt_parts(tokenizer := folder.tokenizer())
        folder.check_tokens(quality.text_tokens(tokenizer, self.context["quality_text"]))
        folder.check_tokens(prompts.text_prompts(prompt, 4096, 1)["input_ids"][0].tolist())
        checkpoint = hub.find_checkpoint(given.model, given.revision, self.untimed, adapters=True)
        if not hub.weight_files(checkpoint.folder):
            raise BadInput(f"--model: {given.model} has no .safetensors or .bin weights")
        self.findings.pin("revision", checkpoint.revision, "model")
        for name in ("image", "quality_text"):
            if given[name]:
                self.findings.pin(f"{name}_sha256", file_sha256(given[name]), name.replace("_", " "))

        grid = _CPU_GRID if self.device.kind == "cpu" else _GPU_GRID
        settings: dict[str, Any] = {name: given[name] or default for name, default in grid.items()}
        settings["cache"] = given.cache or ("static" if given.compile else "dynamic")
        settings["compile_mode"] = (given.compile_mode or "default") if given.compile else None
        sizes = itertools.product(settings["context_lengths"], settings["batch_sizes"])
        cases: dict[str, Any] = {f"ctx{length}-b{batch}": [length, batch] for length, batch in sizes}
        if given.image:
            cases["image"] = None
        context = {"folder": checkpoint.folder, "adapter": checkpoint.adapter, "prompt": prompt}
        return Resolution(cases, settings, context, folder.modules())

    def setup(self) -> None:
        silence_libraries()
        self._folder = ModelFolder(
            self.context["folder"], self.settings.trust_remote_code, adapter=self.context["adapter"]
        )
        self._recipe = recipes.NONE if self._folder.stored_quantization else self.settings.quant
        self._compiled = Compiled()
        self._folder.model_class()
        quantize.require_library(self._recipe)
        if self.settings.compile:
            require_compiler(self.device.kind)
        self._load()
        self.report_coverage(self._recipe, *weights.layer_coverage(self._model))
        # A model's first pass is slow, and must be neither a sample nor a part of compiling.
        if self.context["thorough"] or self.settings.compile or not self.settings.warmup:
            self._first_forward()
        self._eager_forward = self._model.forward
        if self.settings.compile:
            generation.make_compiled(self._model, self.settings.cache, self.settings.compile_mode)

    def _load(self) -> None:
        settings, metrics = self.settings, self.findings.metrics
        self.device.start_counting(settings.memory_limit)
        metrics["rss_before_load_mib"] = _rss_mib()
        read = ColdRead(hub.weight_files(self._folder.folder)) if self.context["thorough"] else None
        start = self.device.now()
        self._model = self._folder.load(self.device.name, settings.dtype, self._recipe, settings.attn_implementation)
        if read:
            metrics["load_s"] = (self.device.now() - start) / 1000
            self.findings.config["load_cache"] = read.outcome()
        self.device.release()
        metrics["rss_after_load_mib"] = _rss_mib()
        metrics["weights_mib"] = self._weights_mib = weights.weights_mib(self._model)
        if missing := self._folder.missing_weights:
            self.findings.note(f"{len(missing)} weights are not in the checkpoint and are random, such as {missing[0]}")
        generation.make_greedy(self._model, self.settings.cache)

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
            self._image, self._processor = _open_image(self.settings.image), self._folder.processor()
            self._image_prompt = prompts.image_prompt(self._processor)
            self._preprocess()
            self._check_length(self._inputs["input_ids"].shape[1])
        else:
            self._check_length(case[0])
            self._inputs = self._on_device(prompts.text_prompts(self.context["prompt"], *case))
        if self.settings.compile:
            self._compiled += compile_afresh(self._generate, _WHY_NOTHING_COMPILED)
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
        return figures

    def finish_round(self, first: bool) -> None:
        if self._compiled.graphs:
            self.findings.metrics |= {**self._compiled.as_metric(), "compiled_graphs": self._compiled.graphs}
        if not first:
            return
        self._inputs = {}
        self._model.forward = self._eager_forward
        generation.forget_static_cache(self._model)
        found = quality.measure_quality(
            self._model, self._folder.tokenizer(), self.context["quality_text"], self._folder.position_limit
        )
        self.findings.outputs |= found.outputs
        self.findings.metrics |= {"perplexity": found.perplexity, NON_FINITE.name: found.non_finite or None}
        if found.perplexity is None:
            self.findings.note("the model's perplexity is not finite: do not use this variant")

    def profiled(self) -> Profiled:
        return Profiled(self._generate, "total_ms", None if self.settings.compile else self._model)
