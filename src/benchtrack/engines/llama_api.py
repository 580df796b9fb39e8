"""llama-server tokenizes on request, and gives the log-probabilities of one position at a time."""

import functools
import math
import re
from collections.abc import Callable, Sequence
from typing import Any

from benchtrack.engines.generation import Tokens
from benchtrack.engines.http import Request
from benchtrack.spec.errors import WorkFailed

# The server writes about 100 bytes for each token's probability, so a whole vocabulary takes seconds at each position.
# It is asked for only where the likeliest tokens do not suffice.
TOP_TOKENS = 4096
# The error that takes the place of a reply's last message when its text is no UTF-8, as a damaged model's may be.
# Older builds word it in the first way, and newer ones in the second.
NO_UTF8 = re.compile("Failed to parse input|output that does not match the expected")
_FORCING_BIAS = 1000


def _log_probability(entry: dict[str, Any]) -> float:
    return math.nan if entry["logprob"] is None else entry["logprob"]


class LlamaApi:
    """This has the part of transformers' tokenizer that prompts are made with, and computes likelihoods.

    The server is the engine's own, or one that the user runs.
    """

    def __init__(self, request: Callable[[str], Request]) -> None:
        self._request = request
        self._special: dict[int, bool] = {}
        facts = request("/props").json()
        self.context_length: int = facts["default_generation_settings"]["n_ctx"]
        self.chat_template = facts.get("chat_template")
        self.bos_token_id = self._token_id(facts.get("bos_token"))
        self.eos_token_id = self._token_id(facts.get("eos_token"))

    def _token_id(self, text: str | None) -> int | None:
        return next(iter(self.encode(text, add_special_tokens=False)), None) if text else None

    def encode(self, text: str, add_special_tokens: bool = True, parse_special: bool = True) -> Tokens:
        body = {"content": text, "add_special": add_special_tokens, "parse_special": parse_special}
        return self._request("/tokenize").json(body)["tokens"]

    def _is_special(self, token: int) -> bool:
        """Returns whether the token's text becomes that token only where special tokens are parsed."""
        if token not in self._special:
            text = self.decode([token])
            self._special[token] = self.encode(text, False) == [token] != self.encode(text, False, parse_special=False)
        return self._special[token]

    def decode(self, tokens: Tokens, skip_special_tokens: bool = False) -> str:
        kept = [token for token in tokens if not (skip_special_tokens and self._is_special(token))]
        return self._request("/detokenize").json({"tokens": kept})["content"]

    def apply_chat_template(self, messages: list[dict[str, Any]], tools: Any, **unused: Any) -> str:
        body = {"messages": messages}
        if tools:
            body["tools"] = tools
        text = self._request("/apply-template").json(body)["prompt"]
        # The server takes the template's first token off where its tokenizer would add that again.
        added = self.encode("")
        return self.decode(added) + text if added == [self.bos_token_id] else text

    @functools.cached_property
    def _vocab_size(self) -> int:
        return self._request("/v1/models").json()["data"][0]["meta"]["n_vocab"]

    def _forced_step(self, before: Tokens, forced: int | str, count: int) -> list[dict[str, Any]]:
        """Makes the server write one token. The probabilities that it tells are from before the bias."""
        body = {"prompt": before, "n_predict": 1, "n_probs": count, "temperature": 0, "cache_prompt": True}
        reply = self._request("/completion").json(body | {"logit_bias": [[forced, _FORCING_BIAS]]})
        return reply.get("completion_probabilities", [])

    def top_log_probabilities(self, before: Tokens, count: int) -> dict[int, float]:
        # A token that ends within a character has no entry, so a letter is forced.
        listed = self._forced_step(before, "a", count)[0]["top_logprobs"]
        return {one["id"]: _log_probability(one) for one in listed}

    def _log_probability_if_forced(self, before: Tokens, token: int) -> float | None:
        """Returns None for a token that the server does not tell of, such as a part of a character."""
        try:
            entries = self._forced_step(before, token, 1)
        except WorkFailed as error:
            if not NO_UTF8.search(str(error)):
                raise
            return None
        for entry in entries:
            # A probability that the server has not filled in is 1, and so above that of its likeliest token.
            if entry["id"] == token and _log_probability(entry) <= _log_probability(entry["top_logprobs"][0]):
                return entry["logprob"]
        return None

    def _log_probability_of_last(self, tokens: tuple[int, ...]) -> float:
        *before, token = tokens
        if (found := self._log_probability_if_forced(before, token)) is not None:
            return found
        listed = self.top_log_probabilities(before, min(TOP_TOKENS, self._vocab_size))
        if token not in listed:
            listed = self.top_log_probabilities(before, self._vocab_size)
        return listed[token]

    def log_likelihoods(self, sequences: Sequence[Tokens], start: int) -> list[float]:
        """Takes one request for each token, and none for a beginning that an earlier sequence has had."""
        of_last = functools.cache(self._log_probability_of_last)
        return [sum(of_last(tuple(tokens[: end + 1])) for end in range(start, len(tokens))) for tokens in sequences]
