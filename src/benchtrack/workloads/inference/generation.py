"""One generation, with a timestamp at every step."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from transformers import CompileConfig, GenerationConfig, StoppingCriteria, StoppingCriteriaList

from benchtrack.instruments.profiling.compilation import as_step
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models.compiler import compile_for_growing_cache
from benchtrack.spec.errors import WorkFailed


class Step(NamedTuple):
    ms: float  # when it ended, from the start of `generate`
    tokens: int = 1  # that it gave each sequence


def latencies_of(steps: Sequence[Step]) -> list[float]:
    """Of each token after the first step, in ms. The tokens of one step share its time."""
    pairs = itertools.pairwise(steps)
    return [(step.ms - before.ms) / step.tokens for before, step in pairs for _ in range(step.tokens)]


@dataclass
class Generation:
    steps: list[Step]
    tokens: list[list[int]]  # the new ones of each sequence
    prompt_tokens: list[int]  # of each sequence, without padding

    @property
    def new_tokens(self) -> int:
        """Of all sequences."""
        return sum(map(len, self.tokens))

    def token_latencies_ms(self) -> list[float]:
        return latencies_of(self.steps)


class TokenClock(StoppingCriteria):  # type: ignore[misc]
    """`generate` asks its stopping criteria once per step, right after it has chosen the token."""

    def __init__(self, device: Runtime, batch: int, hand_over: Callable[[], None] | None = None) -> None:
        """`hand_over` is called after each step, off the clock."""
        self._marks: list[Any] = []
        self._waited_ms = [0.0]  # for other variants, before each mark
        self._device, self._hand_over = device, hand_over
        self._never = torch.zeros(batch, dtype=torch.bool, device=device.name)

    def __call__(self, input_ids: torch.Tensor, scores: Any, **unused: Any) -> torch.Tensor:
        self._marks.append(self._device.mark())
        self.sequences = input_ids
        waited_ms = self._waited_ms[-1]
        if self._hand_over:
            self._hand_over()
            waited_ms += self._device.between_ms(self._marks[-1], self._device.mark())
        self._waited_ms.append(waited_ms)
        return self._never

    def time_steps(self, model: Any, **options: Any) -> tuple[Any, list[Step]]:
        """Gives what `generate` returns, too."""
        self._device.synchronize()
        start = self._device.mark()
        output = model.generate(**options, stopping_criteria=StoppingCriteriaList([self]))
        self._device.synchronize()
        marks = zip(self._marks, self._waited_ms, strict=False)
        return output, [Step(self._device.between_ms(start, mark) - waited) for mark, waited in marks]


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


def make_sampling(model: Any, temperature: float, top_p: float) -> None:
    """Without top_k=0 transformers would keep only the 50 likeliest tokens."""
    model.generation_config.update(do_sample=True, temperature=temperature, top_p=top_p, top_k=0)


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


def start_of_reply(model: Any, inputs: Mapping[str, Any]) -> int:
    """In what `generate` returns."""
    return 1 if model.config.is_encoder_decoder else inputs["input_ids"].shape[1]


def check_token_count(maker: str, asked: int, tokens: Sequence[int], steps: Sequence[Step]) -> None:
    """Raises unless a sequence has as many new tokens as were asked for, and all of them were timed."""
    timed = sum(step.tokens for step in steps)
    if len(tokens) != asked or timed != asked:
        raise WorkFailed(f"asked for {asked} tokens, and the {maker} made {len(tokens)}, of which {timed} were timed")


def as_generation(model: Any, inputs: Mapping[str, Any], output: Any, steps: list[Step], new_tokens: int) -> Generation:
    """Raises unless the work that was asked for was done."""
    tokens = output[:, start_of_reply(model, inputs) :].tolist()
    check_token_count("model", new_tokens, tokens[0], steps)
    mask = inputs.get("attention_mask", torch.ones_like(inputs["input_ids"]))
    return Generation(steps, tokens, mask.sum(dim=1).tolist())


def generate(
    model: Any, inputs: Mapping[str, Any], new_tokens: int, device: Runtime, hand_over: Callable[[], None] | None = None
) -> Generation:
    clock = TokenClock(device, len(inputs["input_ids"]), hand_over)
    output, steps = clock.time_steps(model, **inputs, max_new_tokens=new_tokens)
    # Where transformers checks for the end one step late, it runs one more step and drops its token.
    return as_generation(model, inputs, output, steps[:-1] if len(steps) == new_tokens + 1 else steps, new_tokens)
