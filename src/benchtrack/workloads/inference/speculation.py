"""Speculative decoding: a draft model or the prompt proposes tokens, and the model checks several in one step."""

from collections.abc import Mapping
from typing import Any

import torch

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.protocol import Figures
from benchtrack.spec.errors import Unsupported, WorkFailed, one_line
from benchtrack.workloads.inference import generation
from benchtrack.workloads.inference.generation import Generation, Step

# Checking several tokens at once rounds otherwise than making one, which can break a near tie. In nats.
_TIE_IN_FLOAT32, _TIE_IN_FEWER_BITS = 0.01, 1.0


class _StepClock:
    """A streamer. `generate` gives it the prompt, and then the tokens that each step has accepted."""

    def __init__(self, device: Runtime) -> None:
        self._device = device
        self.marks: list[tuple[Any, int]] = []

    def put(self, tokens: torch.Tensor) -> None:
        self.marks.append((self._device.mark(), tokens.shape[-1]))

    def end(self) -> None:
        pass


class Speculation:
    def __init__(self, model: Any, device: Runtime, options: Mapping[str, Any]) -> None:
        """`options` are those of `generate` that turn it on."""
        self._model, self._device, self._options = model, device, options
        self.draft = options.get("assistant_model")
        self.reset_counts()

    def reset_counts(self) -> None:
        self._proposed = self._accepted = self._steps = 0

    def generate(self, inputs: Mapping[str, Any], new_tokens: int) -> Generation:
        model, clock = self._model, _StepClock(self._device)
        name, fed = "decoder_input_ids" if model.config.is_encoder_decoder else "input_ids", []
        if self.draft:  # what transformers has learnt about it would carry over from sample to sample
            generation.make_greedy(self.draft, "dynamic")
        with model.register_forward_pre_hook(lambda _, args, named: fed.append(named[name].shape[1]), with_kwargs=True):
            self._device.synchronize()
            start = self._device.mark()
            try:
                output = model.generate(**inputs, **self._options, max_new_tokens=new_tokens, streamer=clock)
            except ValueError as error:
                if "assisted" not in str(error).lower():
                    raise
                raise Unsupported(one_line(error, 200)) from error
            self._device.synchronize()
        steps = [Step(self._device.between_ms(start, mark), tokens) for mark, tokens in clock.marks[1:]]
        # Beside the proposals, the first step is fed the prompt, and each later one the newest token.
        self._proposed += sum(fed) - generation.start_of_reply(model, inputs) - (len(fed) - 1)
        self._accepted += new_tokens - len(steps)  # a step's last token is the model's own
        self._steps += len(steps)
        return generation.as_generation(model, inputs, output, steps, new_tokens)

    def figures(self) -> Figures:
        """Since the counts were reset."""
        return {
            "acceptance_rate": self._accepted / self._proposed if self._proposed else None,
            "tokens_per_step": (self._accepted + self._steps) / self._steps,
        }

    def is_unchanged(self, inputs: Mapping[str, Any], tokens: list[int], is_float32: bool) -> bool:
        """Whether plain greedy decoding gives these tokens. Raises where rounding does not explain why it does not."""
        plain = self._model.generate(
            **inputs, max_new_tokens=len(tokens), return_dict_in_generate=True, output_logits=True
        )
        expected = plain.sequences[0, generation.start_of_reply(self._model, inputs) :].tolist()
        if expected == tokens:
            return True
        place = next(place for place, token in enumerate(tokens) if token != expected[place])
        logits = plain.logits[place][0]
        gap = (logits[expected[place]] - logits[tokens[place]]).item()
        if gap > (_TIE_IN_FLOAT32 if is_float32 else _TIE_IN_FEWER_BITS):
            raise WorkFailed(
                f"speculation changes the greedy output: its token {place + 1} is {gap:.2g} nats less likely"
            )
        return False
