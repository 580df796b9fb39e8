"""`WhisperEngine` transcribes audio. Each batch is one window of it, and is decoded up to its natural end."""

import functools
import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import torch

from benchtrack.engines.engine import HandOver
from benchtrack.engines.generation import Batch, Generation, Tokens
from benchtrack.engines.transformers import work
from benchtrack.engines.transformers.engine import TransformersEngine
from benchtrack.engines.transformers.generation import TokenClock, whisper_options
from benchtrack.portable.chat import until_end
from benchtrack.portable.transformers_replies import WHISPER_OPTIONS
from benchtrack.results.roofline import Work


class WhisperEngine(TransformersEngine):
    purpose = "transcribing"

    @functools.cached_property
    def processor(self) -> Any:
        return self.folder.processor()

    def _configure_generation(self) -> None:
        self.model.generation_config.update(**whisper_options(self.settings.cache))
        # By window, the tokens that the decoder was given before it wrote any: its language and task.
        self.decoder_prompts: dict[int, Tokens] = {}

    def _first_pass(self, batch: Batch) -> None:
        self.timed_preprocess([batch])
        self.timed_generate(batch, 1)

    def _prepare_inputs(self, batches: Sequence[Batch]) -> None:
        self.timed_preprocess(batches)

    def _record_attention(self, batch: Batch) -> None:
        """Records nothing, since the kernel is found with a prompt of text."""

    def _generate_untimed(self, batch: Batch, new_tokens: int, after_step: Callable[[], None] | None = None) -> None:
        """Keeps the languages that the samples have detected, since counting computes with zeros."""
        decoder_prompts = dict(self.decoder_prompts)
        try:
            super()._generate_untimed(batch, new_tokens, after_step)
        finally:
            self.decoder_prompts = decoder_prompts

    def _count_phases(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> dict[str, Work]:
        """Counts the first window, since all have one size. Their transcripts differ, so decoding is one mean step."""
        new_tokens = math.ceil(statistics.fmean(window.new_tokens for window in generations))
        shape = work.Shape(1, len(self.decoder_prompts[batches[0].index]))
        generate = functools.partial(self._generate_untimed, batches[0])
        counted = work.count_generation(self.model, generate, shape, new_tokens)
        if decode := counted.get("decode"):
            assert decode.flops is not None and decode.moved_bytes is not None
            steps = new_tokens - 1
            counted["decode"] = replace(
                decode,
                time_metric="token_latency_p50_ms",
                flops=decode.flops / steps,
                moved_bytes=decode.moved_bytes / steps,
                repeats=steps,
            )
        return counted

    def timed_preprocess(self, batches: Sequence[Batch]) -> float:
        extractor = self.processor.feature_extractor
        windows = [batch.prompts[0] for batch in batches]
        start_ms = self.device.now()
        features = extractor(windows, sampling_rate=extractor.sampling_rate, return_tensors="pt")["input_features"]
        on_device = features.to(self.device.name, getattr(torch, self.settings.dtype))
        for batch, inputs in zip(batches, on_device.split(1), strict=True):
            batch.inputs = inputs
        return self.device.now() - start_ms

    def timed_generate(self, batch: Batch, new_tokens: int, hand_over: HandOver | None = None) -> Generation:
        """Transcribes a window, with at most that many tokens."""
        clock = TokenClock(self.device, 1, hand_over)
        _, steps = clock.time_steps(
            self.model,
            input_features=batch.inputs,
            max_new_tokens=new_tokens,
            **WHISPER_OPTIONS,
        )
        sequence = clock.sequences[0].tolist()
        self.decoder_prompts[batch.index] = sequence[: -len(steps)]
        tokens = until_end(sequence[-len(steps) :], [self.processor.tokenizer.eos_token_id])
        return Generation([steps[: len(tokens)]], prompt_tokens=[], tokens=[tokens])

    def transcript_logits(self, batch: Batch, tokens: Tokens, start: int) -> torch.Tensor:
        """Returns the logits with which a preprocessed window predicts `tokens[start:]`."""
        ids = torch.tensor([tokens[:-1]], device=self.device.name)
        logits = self.model(input_features=batch.inputs, decoder_input_ids=ids, use_cache=False).logits
        return logits[0, start - len(tokens) :]
