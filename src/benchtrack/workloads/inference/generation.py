"""One greedy generation, with a timestamp at every token."""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from transformers import CompileConfig, GenerationConfig, StoppingCriteria, StoppingCriteriaList

from benchtrack.instruments.compiled_steps import as_step
from benchtrack.instruments.runtime import Runtime
from benchtrack.models.compiler import compile_for_growing_cache
from benchtrack.spec.errors import WorkFailed


class _TokenClock(StoppingCriteria):  # type: ignore[misc]
    """`generate` asks its stopping criteria once per step, right after it has chosen the token."""

    def __init__(self, device: Runtime, batch: int, hand_over: Callable[[], None] | None) -> None:
        self.marks: list[Any] = []
        self.waited_ms = [0.0]  # for other variants, before each mark
        self._device, self._hand_over = device, hand_over
        self._never = torch.zeros(batch, dtype=torch.bool, device=device.name)

    def __call__(self, input_ids: torch.Tensor, scores: Any, **unused: Any) -> torch.Tensor:
        self.marks.append(self._device.mark())
        if self._hand_over:
            self._hand_over()
            self.waited_ms.append(self.waited_ms[-1] + self._device.between_ms(self.marks[-1], self._device.mark()))
        else:
            self.waited_ms.append(0.0)
        return self._never


def make_greedy(model: Any, cache: str) -> None:
    """Drops the checkpoint's sampling settings and its end-of-text token, which would stop decoding early."""
    saved = model.generation_config
    model.generation_config = GenerationConfig(
        do_sample=False,
        use_cache=True,
        bos_token_id=saved.bos_token_id,
        decoder_start_token_id=saved.decoder_start_token_id,
        cache_implementation="static" if cache == "static" else None,
        # On a GPU a static cache would otherwise compile without being asked.
        disable_compile=True,
    )


def make_compiled(model: Any, cache: str, mode: str) -> dict[str, str]:
    """Gives how shapes are treated, for the run's config."""
    if cache == "dynamic":
        compile_for_growing_cache(model, mode)
        return {}
    # transformers' own way. A sliding window counts its length in Python, so fixed shapes would compile each token.
    config = CompileConfig(mode=mode, dynamic=None)
    config._compile_all_devices = True
    model.generation_config.compile_config = config
    model.generation_config.disable_compile = False
    get_compiled_call = model.get_compiled_call
    model.get_compiled_call = lambda config: as_step(get_compiled_call(config))
    return {"compile_dynamic": "automatic"}


def forget_static_cache(model: Any) -> None:
    """transformers keeps the longest cache so far, so a short case would attend over a long one's."""
    for name in ("_cache", "_previous_max_cache_length"):
        vars(model).pop(name, None)


def token_times_ms(
    model: Any, inputs: Mapping[str, Any], new_tokens: int, device: Runtime, hand_over: Callable[[], None] | None = None
) -> list[float]:
    """When each token was chosen, from the start of `generate`. `hand_over` is called after each, off the clock."""
    clock = _TokenClock(device, len(inputs["input_ids"]), hand_over)
    device.synchronize()
    start = device.mark()
    output = model.generate(**inputs, max_new_tokens=new_tokens, stopping_criteria=StoppingCriteriaList([clock]))
    device.synchronize()
    generated = output.shape[1] - (1 if model.config.is_encoder_decoder else inputs["input_ids"].shape[1])
    # Where transformers checks for the end one step late, it runs one more step and drops its token.
    if generated != new_tokens or len(clock.marks) - new_tokens not in (0, 1):
        raise WorkFailed(f"asked for {new_tokens} tokens, and the model made {generated} in {len(clock.marks)} steps")
    return [device.between_ms(start, clock.marks[token]) - clock.waited_ms[token] for token in range(new_tokens)]
