"""This module runs transformers' `generate` with a timestamp at every step."""

from collections.abc import Mapping
from typing import Any

import torch
from transformers import GenerationConfig, StoppingCriteria, StoppingCriteriaList

from benchtrack.engines.engine import HandOver
from benchtrack.engines.generation import Generation, Step, check_token_count
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.portable.transformers_replies import sampling_options, start_of_reply


class TokenClock(StoppingCriteria):  # type: ignore[misc]
    """The clock is a stopping criterion, since `generate` asks those once per step, right after it chooses a token.

    It takes marks in the device's own time, so that a GPU never has to wait for it.
    """

    def __init__(self, device: Runtime, batch_size: int, hand_over: HandOver | None = None) -> None:
        """Makes a clock that calls `hand_over` after each step, and does not count the time that this takes."""
        self._device = device
        self._hand_over = hand_over
        self._marks: list[Any] = []
        self._waited_ms = [0.0]  # for other variants, before each mark
        self._never_stop = torch.zeros(batch_size, dtype=torch.bool, device=device.name)

    def __call__(self, input_ids: torch.Tensor, scores: Any, **unused: Any) -> torch.Tensor:
        self._marks.append(self._device.mark())
        self.sequences = input_ids
        waited_ms = self._waited_ms[-1]
        if self._hand_over:
            self._hand_over()
            waited_ms += self._device.between_ms(self._marks[-1], self._device.mark())
        self._waited_ms.append(waited_ms)
        return self._never_stop

    def __deepcopy__(self, memo: Any) -> "TokenClock":
        """Stays the same clock, since peft copies the options of `generate` for an encoder's learned prompt."""
        return self

    def time_steps(self, model: Any, **options: Any) -> tuple[Any, list[Step]]:
        """Calls `generate`, and returns its output and its steps."""
        self._device.synchronize()
        start = self._device.mark()
        output = model.generate(**options, stopping_criteria=StoppingCriteriaList([self]))
        self._device.synchronize()
        marks = zip(self._marks, self._waited_ms, strict=False)
        return output, [Step(self._device.between_ms(start, mark) - waited) for mark, waited in marks]


def decoding_options(saved: Any, cache: str, temperature: float = 0, top_p: float = 1) -> dict[str, Any]:
    """Returns the options of the `GenerationConfig` that replaces the checkpoint's, whose sampling is not measured."""
    return {
        **sampling_options(temperature, top_p),
        "use_cache": True,
        "bos_token_id": saved.bos_token_id,
        "decoder_start_token_id": saved.decoder_start_token_id,
        **_cache_options(cache),
    }


def whisper_options(cache: str) -> dict[str, Any]:
    """Returns what changes in Whisper's settings. The others hold its languages, and tokens that it must not write."""
    return {"do_sample": False, "num_beams": 1, "max_length": None, **_cache_options(cache)}


def _cache_options(cache: str) -> dict[str, Any]:
    # On a GPU a static cache would otherwise compile without being asked.
    return {"cache_implementation": "static" if cache == "static" else None, "disable_compile": True}


def make_greedy(model: Any, cache: str) -> None:
    """Drops the checkpoint's sampling settings and its end-of-text token, which would stop decoding early."""
    model.generation_config = GenerationConfig(**decoding_options(model.generation_config, cache))


def make_sampling(model: Any, temperature: float, top_p: float) -> None:
    model.generation_config.update(**sampling_options(temperature, top_p))


def forget_static_cache(model: Any) -> None:
    """Drops the longest cache so far, which transformers keeps, so that a short case does not attend over it."""
    for name in ("_cache", "_previous_max_cache_length"):
        vars(model).pop(name, None)


def as_generation(model: Any, inputs: Mapping[str, Any], output: Any, steps: list[Step], new_tokens: int) -> Generation:
    """Reads the output of `generate`, and raises unless the work that was asked for was done."""
    tokens = output[:, start_of_reply(model, inputs) :].tolist()
    check_token_count("model", new_tokens, tokens[0], steps)
    mask = inputs.get("attention_mask", torch.ones_like(inputs["input_ids"]))
    return Generation([steps] * len(tokens), mask.sum(dim=1).tolist(), tokens, in_lockstep=True)


def generate(
    model: Any, inputs: Mapping[str, Any], new_tokens: int, device: Runtime, hand_over: HandOver | None = None
) -> Generation:
    clock = TokenClock(device, len(inputs["input_ids"]), hand_over)
    output, steps = clock.time_steps(model, **inputs, max_new_tokens=new_tokens)
    # Where transformers checks for the end one step late, it runs one more step and drops its token.
    if len(steps) == new_tokens + 1:
        steps.pop()
    return as_generation(model, inputs, output, steps, new_tokens)
