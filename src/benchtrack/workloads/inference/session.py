"""Times generations of text."""

import functools
import statistics
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.models import batches, kernels, quantize, weights
from benchtrack.models.loading import ModelFolder
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.inference import generation, prompts, quality, replies, resolving
from benchtrack.workloads.inference.decoding_options import speculates
from benchtrack.workloads.inference.figures import text_figures
from benchtrack.workloads.inference.generating import GeneratingSession
from benchtrack.workloads.inference.generation import Generation
from benchtrack.workloads.inference.speculation import Speculation
from benchtrack.workloads.inputs.pictures import open_picture


class InferenceSession(GeneratingSession):
    """A case's data is a length and a batch size, a dict for the user's prompts, or None for the image."""

    def resolve(self) -> Resolution:
        return resolving.resolve(self)

    def _configure(self) -> None:
        settings, saved_ends = self.settings, self._model.generation_config.eos_token_id
        self._ends = [saved_ends] if isinstance(saved_ends, int) else saved_ends or []
        generation.make_greedy(self._model, settings.cache)
        if settings.temperature:
            generation.make_sampling(self._model, settings.temperature, settings.top_p)
        self._speculation = None
        if speculates(settings):
            lookup = {"prompt_lookup_num_tokens": settings.prompt_lookup}
            self._speculation = Speculation(
                self._model, self.device, lookup if settings.prompt_lookup else self._draft()
            )

    def _draft(self) -> dict[str, Any]:
        """Loads it, and gives the options of `generate`."""
        where = self.context["draft"]
        folder = ModelFolder(where["folder"], self.settings.trust_remote_code, adapter=where["adapter"])
        draft = folder.load(self.device.name, self.settings.dtype)
        self._draft_mib = weights.weights_mib(draft)
        if draft.config.get_text_config().vocab_size == self._model.config.get_text_config().vocab_size:
            return {"assistant_model": draft}
        return {
            "assistant_model": draft,
            "tokenizer": self._folder.tokenizer(),
            "assistant_tokenizer": folder.tokenizer(),
        }

    def _first_forward(self) -> None:
        inputs = self._on_device(prompts.text_prompts(self.context["prompt"], 2, 1))
        generate = functools.partial(generation.generate, self._model, inputs, device=self.device)
        first_ms = generate(1).steps[0].ms
        if not self.job.measures_setup:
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
        if reason := resolving.why_too_long(self._folder, prompt_tokens, self.settings.max_new_tokens):
            raise Unsupported(reason)

    def _own_prompts(self, batch_size: int) -> list[dict[str, Any]]:
        """In the order of their file. A decoder's replies must start in one place, so it is padded on the left."""
        rows, on_the_left = self.context["prompt_tokens"], not self._model.config.is_encoder_decoder
        groups = prompts.in_batches(rows, batch_size)
        return [self._on_device(prompts.padded(group, self.context["pad"], on_the_left)) for group in groups]

    def prepare(self, case: Any) -> None:
        self._batches: list[dict[str, Any]] = []
        self._newest: list[Generation] = []
        self._case, self._image = case, None
        self._begin_case()
        if self.settings.image and case is None:
            self._image, self._processor = open_picture("--image", self.settings.image), self._folder.processor()
            self._image_prompt = prompts.image_prompt(self._processor)
            self._preprocess()
            self._check_length(self._batches[0]["input_ids"].shape[1])
        elif isinstance(case, dict):
            self._batches = self._own_prompts(case["batch_size"])
        else:
            self._batches = [self._on_device(prompts.text_prompts(self.context["prompt"], *case))]
        ids = self._batches[0]["input_ids"]
        if self._speculation and len(ids) > 1:
            raise Unsupported("transformers speculates on one sequence at a time; use --batch-sizes 1")
        # The last product of a generation has a row for each sequence, unless it is the prompt's.
        rows = len(ids) if self.settings.max_new_tokens > 1 else ids.numel()
        if self.settings.compile:
            quantize.check_compilable(self._recipe, self.device.name, rows)
            self._compile_case()
        else:
            self.findings.notes += filter(None, [quantize.kernel_caveat(self._recipe, self.device.name, rows)])
            self.device.release()

    def _preprocess(self) -> float:
        start = self.device.now()
        inputs = self._processor(text=self._image_prompt, images=[self._image], return_tensors="pt")
        self._batches = [self._on_device(inputs)]
        return self.device.now() - start

    def _generate_one(self, index: int, hand_over: Callable[[], None] | None) -> Generation:
        inputs, new_tokens = self._batches[index], self.settings.max_new_tokens
        if self.settings.temperature:  # so that each sample and round draws the same tokens
            self.device.seed((self.settings.seed + index) % 2**32)
        if self._speculation:
            return self._speculation.generate(inputs, new_tokens)
        return generation.generate(self._model, inputs, new_tokens, self.device, hand_over)

    def _generate(self, hand_over: Callable[[], None] | None = None) -> list[Generation]:
        return [self._generate_one(index, hand_over) for index in range(len(self._batches))]

    def can_split(self) -> bool:
        """A step of speculation is no match for a token of another variant."""
        return super().can_split() and not self._speculation

    def start_sampling(self) -> None:
        super().start_sampling()
        if self._speculation:
            self._speculation.reset_counts()

    def sample(self) -> Figures:
        figures: Figures = {}
        if self._image is not None:
            figures = dict.fromkeys(("preprocess_ms", "preprocess_min_ms", "preprocess_max_ms"), self._preprocess())
        if self._is_warming_up:  # a whole file of prompts would double the run's time
            largest = max(range(len(self._batches)), key=lambda index: self._batches[index]["input_ids"].numel())
            self._newest = [self._generate_one(largest, self.hand_over)]
        else:
            self._newest = self._generate(self.hand_over)
        self._keep_latencies(self._newest)
        return figures | text_figures(self._newest)

    def finish_case(self) -> Figures:
        figures = super().finish_case()
        if isinstance(self._case, dict):  # the name of a case of prompts may not tell its batch size
            figures["batch_size"] = self._case["batch_size"]
        if self._speculation:
            figures |= self._speculation_figures(self._speculation)
        if self.job.first_round:
            self._record_attention()
            if isinstance(self._case, dict) and self._case["keeps_replies"]:
                self._keep_replies()
        return figures

    def _speculation_figures(self, speculation: Speculation) -> Figures:
        figures = speculation.figures()
        if figures["acceptance_rate"] is None:
            self.findings.note("no token was proposed in a case, which therefore has no acceptance rate")
        if not isinstance(self._case, dict):
            self.findings.note("what is accepted on filler text says little; give --prompts")
        if self.job.first_round and not self.settings.temperature:
            is_float32 = self.settings.dtype == "float32" and self.settings.quant == "none"
            pairs = zip(self._batches, self._newest, strict=True)
            same = [speculation.is_unchanged(inputs, made.tokens[0], is_float32) for inputs, made in pairs]
            figures["greedy_unchanged"] = statistics.fmean(same)
            if not all(same):
                self.findings.note("speculation changes some greedy replies, each at a near tie that rounding breaks")
        return figures

    def _keep_replies(self) -> None:
        rows = [row for made in self._newest for row in made.tokens]
        self.findings.outputs[replies.NAME] = replies.of_tokens(
            self.context, rows, self._folder.tokenizer(), self._ends
        )

    def _record_attention(self) -> None:
        """From the steps that run eagerly: a prompt's and a token's, or with compiling a static cache's prompt."""
        tokens = min(self.settings.max_new_tokens, 2)
        if self.settings.compile:
            tokens = 1 if self.settings.cache == "static" else 0
        work = functools.partial(generation.generate, self._model, self._batches[0], tokens, self.device)
        attention.record(self.findings, self.device.kind, work if tokens else None)

    def _quality(self) -> quality.Quality | None:
        self._batches = []
        if (rows := self.context.get("prompt_tokens")) and not self.settings.quality_text:
            found = replies.first_for(self.outputs_to_score, fingerprint(rows))
            return quality.on_replies(self._model, rows, found, self.device.name) if found else None
        text, limit = self.context["quality_text"], self._folder.position_limit
        return quality.on_text(self._model, self._folder.tokenizer(), text, limit, self.device.name)

    def profiled(self) -> Profiled:
        """The first generation, since the trace of a whole file of prompts would be too large."""
        metric = "total_ms" if len(self._batches) == 1 else None
        return Profiled(lambda: self._generate_one(0, None), metric, None if self.settings.compile else self._model)
