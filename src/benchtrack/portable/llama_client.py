"""Asks llama-server for tokens and replies."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .chat import Tokens

# The error that takes the place of a reply's last message when its text is no UTF-8, as a damaged model's may be.
# Older builds word it in the first way, and newer ones in the second.
NO_UTF8 = re.compile("Failed to parse input|output that does not match the expected")
_FORCING_BIAS = 1000
_SEED_STEP = 1_000_003  # a reply that is drawn again does not become that of a neighboring seed


def log_probability(entry: dict[str, Any]) -> float:
    return math.nan if entry["logprob"] is None else entry["logprob"]


def completion_body(prompt: Tokens, new_tokens: int, temperature: float, top_p: float, seed: int) -> dict[str, Any]:
    """Returns a request for /completion, without the server's default samplers. A seed of -1 is a random one."""
    body = {
        "prompt": prompt,
        "n_predict": new_tokens,
        "ignore_eos": False,
        "cache_prompt": False,
        "return_tokens": True,
        "temperature": temperature,
        "top_p": top_p,
    }
    if temperature:
        return body | {"samplers": ["temperature", "top_p"], "seed": seed}
    return body | {"samplers": ["top_k"], "top_k": 1}


class LlamaClient:
    """This has the part of transformers' tokenizer that prompts are made with."""

    def __init__(self, ask: Callable[[str, dict[str, Any] | None], dict[str, Any]]) -> None:
        """`ask` sends a body to a path of the server, and returns the JSON."""
        self._ask = ask
        self._special: dict[int, bool] = {}
        facts = ask("/props", None)
        self.context_length: int = facts["default_generation_settings"]["n_ctx"]
        self.chat_template = facts.get("chat_template")
        self.bos_token_id = self._token_id(facts.get("bos_token"))
        self.eos_token_id = self._token_id(facts.get("eos_token"))

    def _token_id(self, text: str | None) -> int | None:
        return next(iter(self.encode(text, add_special_tokens=False)), None) if text else None

    def encode(self, text: str, add_special_tokens: bool = True, parse_special: bool = True) -> Tokens:
        body = {"content": text, "add_special": add_special_tokens, "parse_special": parse_special}
        return self._ask("/tokenize", body)["tokens"]

    def _is_special(self, token: int) -> bool:
        """Returns whether the token's text becomes that token only where special tokens are parsed."""
        if token not in self._special:
            text = self.decode([token])
            self._special[token] = self.encode(text, False) == [token] != self.encode(text, False, parse_special=False)
        return self._special[token]

    def decode(self, tokens: Tokens, skip_special_tokens: bool = False) -> str:
        kept = [token for token in tokens if not (skip_special_tokens and self._is_special(token))]
        return self._ask("/detokenize", {"tokens": kept})["content"]

    def apply_chat_template(self, messages: list[dict[str, Any]], tools: Any, **unused: Any) -> str:
        body = {"messages": messages}
        if tools:
            body["tools"] = tools
        text = self._ask("/apply-template", body)["prompt"]
        # The server takes the template's first token off where its tokenizer would add that again.
        added = self.encode("")
        return self.decode(added) + text if added == [self.bos_token_id] else text

    def _forced_step(self, before: Tokens, forced: int | str, count: int) -> list[dict[str, Any]]:
        """Makes the server write one token. The probabilities that it tells are from before the bias."""
        body = {"prompt": before, "n_predict": 1, "n_probs": count, "temperature": 0, "cache_prompt": True}
        reply = self._ask("/completion", body | {"logit_bias": [[forced, _FORCING_BIAS]]})
        return reply.get("completion_probabilities", [])

    def top_log_probabilities(self, before: Tokens, count: int) -> dict[int, float]:
        # A token that ends within a character has no entry, so a letter is forced.
        listed = self._forced_step(before, "a", count)[0]["top_logprobs"]
        return {one["id"]: log_probability(one) for one in listed}

    def reply(self, body: Mapping[str, Any], end_tokens: Sequence[int] = (), draws: int = 1) -> Tokens:
        """Returns the tokens that the server writes for a `completion_body`.

        A sampled reply that is no UTF-8 is drawn again, up to `draws` times in all.
        """
        request = dict(body)
        for _ in range(draws if "seed" in body else 1):
            try:
                return self._ask("/completion", request)["tokens"]
            except Exception as error:  # its class is the choice of `ask`
                if not NO_UTF8.search(str(error)):
                    raise
            if request.get("seed", -1) >= 0:
                request = request | {"seed": (request["seed"] + _SEED_STEP) % 2**31}
        tokens: Tokens = []
        for _ in range(body["n_predict"]):  # the greedy reply, which is all that the server still tells
            tokens += self.top_log_probabilities(body["prompt"] + tokens, 1)
            if tokens[-1] in end_tokens:
                break
        return tokens
