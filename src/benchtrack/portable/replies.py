"""`ReplyPredictor` answers texts and chats with replies, alike for every engine."""

import functools
import itertools
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from .chat import Tokens, prompt_text, until_end
from .predictor import Predictor

NO_SEED = -1  # a parameter of MLflow cannot be None
_ONE_AT_A_TIME = threading.Lock()  # a server calls from several threads, and a model has only one cache


def _check_params(params: Mapping[str, Any]) -> None:
    for name in ("max_new_tokens", "batch_size"):
        if params.get(name, 1) < 1:
            raise ValueError(f"{name} should be at least 1, and is {params[name]}")
    if not params.get("temperature", 0) >= 0:
        raise ValueError(f"temperature should be 0 or more, and is {params['temperature']}")
    if not 0 < params.get("top_p", 1) <= 1:
        raise ValueError(f"top_p should be above 0 and at most 1, and is {params['top_p']}")


class ReplyPredictor(Predictor):
    """An engine's subclass implements `generate`.

    The manifest's details may have `end_tokens`, `positions` and `is_encoder_decoder`.
    """

    @property
    def tokenizer(self) -> Any:
        """Returns a tokenizer with transformers' interface."""
        return self.loaded["tokenizer"]

    @functools.cached_property
    def end_tokens(self) -> Tokens:
        tokens = [*self.manifest.details.get("end_tokens", ()), self.tokenizer.eos_token_id]
        return [token for token in dict.fromkeys(tokens) if token is not None]

    def generate(self, prompts: Sequence[Tokens], max_new_tokens: int, params: Mapping[str, Any]) -> list[Tokens]:
        """Returns at most that many new tokens for each prompt of a batch. Any after the end of a text are dropped."""
        raise NotImplementedError

    def answer(self, inputs: Sequence[Any], params: Mapping[str, Any]) -> list[Any]:
        _check_params(params)
        with _ONE_AT_A_TIME:
            return self.replies(inputs, params)

    def replies(self, inputs: Sequence[Any], params: Mapping[str, Any]) -> list[str]:
        prompts = [prompt_text(self.tokenizer, one).tokens(self.tokenizer) for one in inputs]
        limits = [self.reply_limit(len(prompt), params) for prompt in prompts]
        rows: list[Tokens] = []
        # A long prompt leaves less room, which must not cut the other replies of its batch.
        for limit, group in itertools.groupby(zip(limits, prompts, strict=True), key=lambda pair: pair[0]):
            while batch := [prompt for _, prompt in itertools.islice(group, params["batch_size"])]:
                rows += self.generate(batch, limit, params)
        return [self.text_of(row) for row in rows]

    def reply_limit(self, prompt_tokens: int, params: Mapping[str, Any]) -> int:
        """Returns how many tokens a reply may have. Raises ValueError for a prompt that the model cannot take."""
        if not prompt_tokens:
            raise ValueError("a prompt is empty")
        positions = self.manifest.details.get("positions")
        if not positions:
            return params["max_new_tokens"]
        room = positions if self.manifest.details.get("is_encoder_decoder") else positions - prompt_tokens
        if prompt_tokens > positions or not room:
            raise ValueError(f"a prompt of {prompt_tokens} tokens leaves no room in the model's {positions} positions")
        return min(params["max_new_tokens"], room)

    def text_of(self, tokens: Tokens) -> str:
        return self.tokenizer.decode(until_end(tokens, self.end_tokens), skip_special_tokens=True)
