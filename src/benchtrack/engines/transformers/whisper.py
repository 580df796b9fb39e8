"""`WhisperEngine` transcribes audio. Each batch is one window of it, and is decoded up to its natural end."""

import functools
from collections.abc import Sequence
from typing import Any

import torch

from benchtrack.engines.engine import HandOver
from benchtrack.engines.generation import Batch, Generation, Tokens, until_end
from benchtrack.engines.transformers.engine import TransformersEngine
from benchtrack.engines.transformers.generation import TokenClock


class WhisperEngine(TransformersEngine):
    purpose = "transcribing"

    @functools.cached_property
    def processor(self) -> Any:
        return self.folder.processor()

    def _configure_generation(self) -> None:
        # Whisper's own settings stay, since they hold its languages and the tokens that it must not write.
        self.model.generation_config.update(
            do_sample=False,
            num_beams=1,
            max_length=None,
            cache_implementation="static" if self.settings.cache == "static" else None,
            disable_compile=True,
        )
        # By window, the tokens that the decoder was given before it wrote any: its language and task.
        self.decoder_prompts: dict[int, Tokens] = {}

    def _first_pass(self, batch: Batch) -> None:
        self.timed_preprocess([batch])
        self.timed_generate(batch, 1)

    def _prepare_inputs(self, batches: Sequence[Batch]) -> None:
        self.timed_preprocess(batches)

    def _record_attention(self, batch: Batch) -> None:
        """Records nothing, since the kernel is found with a prompt of text."""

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
            return_timestamps=False,
            force_unique_generate_call=True,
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
