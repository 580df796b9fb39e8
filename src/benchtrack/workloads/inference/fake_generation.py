"""The tensors of a generation, from a model whose tensors have shapes and no memory.

`generate` reads the tokens that it chooses, so its steps are taken here: the prompt's, and the last of the reply.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
import transformers

from benchtrack.instruments.memory.tensor_tally import TensorTally, Workspace
from benchtrack.models import weights

_CACHE_NAMES = ("past_key_values", "cache_params", "cache", "state", "mems")  # as `generate` looks for them


class Footprint(NamedTuple):
    """In MiB."""

    peak: float
    cache: float  # after the last token


def _tensors_of(cache: Any, depth: int = 6) -> Iterator[torch.Tensor]:
    if isinstance(cache, torch.Tensor):
        yield cache
    elif depth and not isinstance(cache, torch.nn.Module):
        parts = cache if isinstance(cache, list | tuple) else getattr(cache, "__dict__", cache)
        if isinstance(parts, list | tuple | dict):
            for part in parts.values() if isinstance(parts, dict) else parts:
                yield from _tensors_of(part, depth - 1)


class FakeGeneration:
    def __init__(self, model: Any, has_static_cache: bool, workspace: Workspace) -> None:
        self._model, self._has_static_cache, self._workspace = model, has_static_cache, workspace

    def _tally(self, held: Any = None) -> TensorTally:
        tally = TensorTally("cpu", self._workspace)
        tally.count([*weights.all_weights(self._model), *self._model.buffers()], "weights")
        tally.count(_tensors_of(held))
        return tally

    def _step(self, state: dict[str, Any], batch: int, tokens: int) -> None:
        """`state` is what `generate` carries from one step to the next."""
        model = self._model
        name = "decoder_input_ids" if model.config.is_encoder_decoder else "input_ids"
        last_only = {"logits_to_keep": 1} if model._supports_logits_to_keep() else {}
        output = model(**{name: torch.empty(batch, tokens, dtype=torch.long)}, use_cache=True, **last_only, **state)
        output.logits[:, -1].to(torch.float32, copy=True)  # from which the token is chosen
        state |= {name: output[name] for name in _CACHE_NAMES if name in output}

    def _static_cache(self, length: int, new_tokens: int) -> Any:
        config = self._model.config.get_text_config(decoder=True)
        if not self._model.config.is_encoder_decoder:
            return transformers.StaticCache(config, max_cache_len=length + new_tokens - 1)
        own, cross = (transformers.StaticCache(config, max_cache_len=size) for size in (new_tokens, length))
        return transformers.EncoderDecoderCache(own, cross)

    def _begin(self, length: int, batch: int, new_tokens: int, replied: int = 0) -> dict[str, Any]:
        """Reads the prompt, and so many tokens of the reply with it."""
        state = {"past_key_values": self._static_cache(length, new_tokens)} if self._has_static_cache else {}
        if self._model.config.is_encoder_decoder:
            state["encoder_outputs"] = self._model.get_encoder()(torch.empty(batch, length, dtype=torch.long))
            length = 1
        self._step(state, batch, length + replied)
        return state

    @torch.no_grad()
    def of_prompt(self, length: int, batch: int, new_tokens: int) -> Footprint:
        with self._tally() as tally:
            state = self._begin(length, batch, new_tokens)
        return Footprint(tally.peak_mib(), _cache_mib(state))

    @torch.no_grad()
    def of_last_token(self, length: int, batch: int, new_tokens: int) -> Footprint:
        """For two new tokens or more."""
        with self._tally():  # a shortcut to where the generation then stands, so its peak does not count
            state = self._begin(length, batch, new_tokens, replied=max(new_tokens - 3, 0))
            if new_tokens > 2:  # only a step lets a sliding window drop what it has passed
                self._step(state, batch, 1)
        with self._tally(state) as tally:
            self._step(state, batch, 1)
        return Footprint(tally.peak_mib(), _cache_mib(state))


def _cache_mib(state: dict[str, Any]) -> float:
    tally = TensorTally("cpu")
    tally.count(_tensors_of([state.get(name) for name in _CACHE_NAMES]))
    return tally.peak_mib()
