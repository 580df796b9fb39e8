"""vLLM tokenizes on request, and gives the log-probabilities of a prompt's own tokens. OpenAI's interface does not."""

from collections.abc import Callable, Sequence
from typing import Any

from benchtrack.engines.generation import Tokens
from benchtrack.engines.http import Request
from benchtrack.spec.errors import WorkFailed


class VllmApi:
    """This has the part of transformers' tokenizer that prompts are made with, and computes likelihoods."""

    chat_template = True  # the server tells only what its template makes

    def __init__(self, request: Callable[[str], Request], model: str) -> None:
        self._request = request
        self._model = model
        self.context_length: int = self._post("/tokenize", prompt="a")["max_model_len"]

    def _post(self, path: str, **body: Any) -> dict[str, Any]:
        return self._request(path).json({"model": self._model, **body})

    def encode(self, text: str, add_special_tokens: bool = True) -> Tokens:
        return self._post("/tokenize", prompt=text, add_special_tokens=add_special_tokens)["tokens"]

    def apply_chat_template(self, messages: list[dict[str, Any]], tools: Any, **unused: Any) -> str:
        with_tools = {"tools": tools} if tools else {}
        tokens = self._post("/tokenize", messages=messages, add_generation_prompt=True, **with_tools)["tokens"]
        text = self._post("/detokenize", tokens=tokens)["prompt"]
        if self.encode(text, add_special_tokens=False) != tokens:
            raise WorkFailed("the server's tokenizer does not give back the text of its chat template")
        return text

    def log_likelihoods(self, sequences: Sequence[Tokens], start: int) -> list[float]:
        reply = self._post("/v1/completions", prompt=sequences, echo=True, logprobs=1, max_tokens=1, temperature=0)
        by_index = {one.get("index"): one.get("logprobs") or {} for one in reply.get("choices", ())}
        sums = []
        for index, tokens in enumerate(sequences):
            # The list has an entry for each token of the prompt, and then one for the new token.
            listed = by_index.get(index, {}).get("token_logprobs") or []
            if len(listed) != len(tokens) + 1 or None in listed[start:-1]:
                raise WorkFailed("the server did not echo the log-probability of each of the prompt's tokens")
            sums.append(sum(listed[start:-1]))
        return sums
