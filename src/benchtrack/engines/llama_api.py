"""llama-server tokenizes on request, and gives the log-probabilities of one position at a time."""

import functools
from collections.abc import Callable, Sequence

from benchtrack.engines.generation import Tokens
from benchtrack.engines.http import Request
from benchtrack.portable.llama_client import NO_UTF8, LlamaClient, log_probability
from benchtrack.spec.errors import WorkFailed

# The server writes about 100 bytes for each token's probability, so a whole vocabulary takes seconds at each position.
# It is asked for only where the likeliest tokens do not suffice.
TOP_TOKENS = 4096


class LlamaApi(LlamaClient):
    """This computes likelihoods too. The server is the engine's own, or one that the user runs."""

    def __init__(self, request: Callable[[str], Request]) -> None:
        super().__init__(lambda path, body: request(path).json(body))

    @functools.cached_property
    def _vocab_size(self) -> int:
        return self._ask("/v1/models", None)["data"][0]["meta"]["n_vocab"]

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
            if entry["id"] == token and log_probability(entry) <= log_probability(entry["top_logprobs"][0]):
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
