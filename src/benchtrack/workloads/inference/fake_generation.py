"""This module counts the tensors of a generation on a model whose tensors have shapes, but no memory.

`generate` reads the tokens that it chooses, so its steps are taken here: the prompt's, and the last of the reply.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
import transformers

from benchtrack.instruments.memory.tensor_tally import TensorTally, Workspace
from benchtrack.models import weights

CACHE_NAMES = ("past_key_values", "cache_params", "cache", "state", "mems")  # as `generate` looks for them


class Footprint(NamedTuple):
    peak_mib: float
    cache_mib: float  # after the last token


def _tensors_of(cache: Any, depth: int = 6) -> Iterator[torch.Tensor]:
    """Yields the tensors within a cache of any class, up to that many levels deep."""
    if isinstance(cache, torch.Tensor):
        yield cache
    elif depth and not isinstance(cache, torch.nn.Module):
        parts = cache if isinstance(cache, list | tuple) else getattr(cache, "__dict__", cache)
        if isinstance(parts, dict):
            parts = list(parts.values())
        if isinstance(parts, list | tuple):
            for part in parts:
                yield from _tensors_of(part, depth - 1)


class FakeGeneration:
    def __init__(self, model: Any, has_static_cache: bool, workspace: Workspace) -> None:
        self._model = model
        self._has_static_cache = has_static_cache
        self._workspace = workspace

    def _tally(self, held: Any = None) -> TensorTally:
        tally = TensorTally("cpu", self._workspace)
        tally.count([*weights.all_weights(self._model), *self._model.buffers()], "weights")
        tally.count(_tensors_of(held))
        return tally

    def _step(self, state: dict[str, Any], batch: int, tokens: int) -> None:
        """Runs one forward pass, and updates `state`, which `generate` carries from one step to the next."""
        model = self._model
        name = "decoder_input_ids" if model.config.is_encoder_decoder else "input_ids"
        last_only = {"logits_to_keep": 1} if model._supports_logits_to_keep() else {}
        output = model(**{name: torch.empty(batch, tokens, dtype=torch.long)}, use_cache=True, **last_only, **state)
        output.logits[:, -1].to(torch.float32, copy=True)  # `generate` makes this copy to choose the token from
        state |= {name: output[name] for name in CACHE_NAMES if name in output}

    def _static_cache(self, length: int, new_tokens: int) -> Any:
        config = self._model.config.get_text_config(decoder=True)
        if not self._model.config.is_encoder_decoder:
            return transformers.StaticCache(config, max_cache_len=length + new_tokens - 1)
        self_attention = transformers.StaticCache(config, max_cache_len=new_tokens)
        cross_attention = transformers.StaticCache(config, max_cache_len=length)
        return transformers.EncoderDecoderCache(self_attention, cross_attention)

    def _prefill(self, length: int, batch: int, new_tokens: int, replied: int = 0) -> dict[str, Any]:
        """Reads the prompt and `replied` tokens of the reply in one step, and returns the state after it."""
        state = {"past_key_values": self._static_cache(length, new_tokens)} if self._has_static_cache else {}
        if self._model.config.is_encoder_decoder:
            state["encoder_outputs"] = self._model.get_encoder()(torch.empty(batch, length, dtype=torch.long))
            length = 1
        self._step(state, batch, length + replied)
        return state

    @torch.no_grad()
    def prefill_footprint(self, length: int, batch: int, new_tokens: int) -> Footprint:
        with self._tally() as tally:
            state = self._prefill(length, batch, new_tokens)
        return Footprint(tally.peak_mib(), _cache_mib(state))

    @torch.no_grad()
    def last_token_footprint(self, length: int, batch: int, new_tokens: int) -> Footprint:
        """Returns the footprint of the last step of a reply that has at least two tokens."""
        with self._tally():  # a shortcut to where the generation then stands, so its peak does not count
            state = self._prefill(length, batch, new_tokens, replied=max(new_tokens - 3, 0))
            if new_tokens > 2:  # only a step lets a sliding window drop what it has passed
                self._step(state, batch, 1)
        with self._tally(state) as tally:
            self._step(state, batch, 1)
        return Footprint(tally.peak_mib(), _cache_mib(state))


def _cache_mib(state: dict[str, Any]) -> float:
    tally = TensorTally("cpu")
    tally.count(_tensors_of([state.get(name) for name in CACHE_NAMES]))
    return tally.peak_mib()
