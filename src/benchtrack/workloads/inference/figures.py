"""A sample's figures, from the generations that it consists of."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.protocol import Figures
from benchtrack.stats.summary import percentile
from benchtrack.workloads.inference.generation import Generation, Step, latencies_of


@dataclass
class Streams:
    """The times of one batch. A server's sequences each have their own, and others share theirs."""

    steps: Sequence[Sequence[Step]]  # of each sequence
    prompt_tokens: Sequence[int]
    cached_tokens: int = 0  # of all prompts; the engine did not compute them

    @property
    def first_ms(self) -> float:
        """When all have their first token."""
        return max(steps[0].ms for steps in self.steps)

    @property
    def last_ms(self) -> float:
        return max(steps[-1].ms for steps in self.steps)

    @property
    def decoded_tokens(self) -> int:
        """Those after `first_ms`. A server that answers one request after another has made the others earlier."""
        first_ms = self.first_ms
        return sum(step.tokens for steps in self.steps for step in steps[1:] if step.ms >= first_ms)

    def token_latencies_ms(self) -> list[float]:
        return [ms for steps in self.steps for ms in latencies_of(steps)]


def _as_streams(generations: Sequence[Generation | Streams]) -> list[Streams]:
    return [
        Streams([one.steps] * len(one.tokens), one.prompt_tokens) if isinstance(one, Generation) else one
        for one in generations
    ]


def decoding_figures(generations: Sequence[Generation | Streams]) -> Figures:
    """Of what follows each generation's first step. That step's tokens may be several, and none of them counts."""
    batches = _as_streams(generations)
    decode_ms = sum(one.last_ms - one.first_ms for one in batches)
    if not (tokens := sum(one.decoded_tokens for one in batches)) or not decode_ms:
        return {}
    return {"decode_ms": decode_ms / len(batches), "decode_tokens_per_s": tokens / decode_ms * 1000}


def text_figures(generations: Sequence[Generation | Streams]) -> Figures:
    """Times are those of the mean generation, and counts those of the mean sequence."""
    batches = _as_streams(generations)
    prompts = [tokens for one in batches for tokens in one.prompt_tokens]
    first_ms = [one.first_ms for one in batches]
    return {
        "prompt_tokens": statistics.mean(prompts),
        "new_tokens": statistics.mean(sum(step.tokens for step in steps) for one in batches for steps in one.steps),
        "ttft_ms": statistics.fmean(first_ms),
        "total_ms": statistics.fmean(one.last_ms for one in batches),
        "prefill_tokens_per_s": (sum(prompts) - sum(one.cached_tokens for one in batches)) / sum(first_ms) * 1000,
    } | decoding_figures(batches)


def latency_figures(latencies_ms: Sequence[float]) -> Figures:
    """Of all tokens of a round."""
    return {f"token_latency_p{percent}_ms": percentile(latencies_ms, percent) for percent in (50, 99) if latencies_ms}
