"""A sample's figures, from the generations that it consists of."""

import statistics
from collections.abc import Sequence

from benchtrack.protocol import Figures
from benchtrack.workloads.inference.generation import Generation


def decoding_figures(generations: Sequence[Generation]) -> Figures:
    """Of what follows each generation's first step. That step's tokens may be several, and none of them counts."""
    decode_ms = sum(one.steps[-1].ms - one.steps[0].ms for one in generations)
    tokens = sum(len(one.tokens) * step.tokens for one in generations for step in one.steps[1:])
    if not tokens:
        return {}
    return {"decode_ms": decode_ms / len(generations), "decode_tokens_per_s": tokens / decode_ms * 1000}


def text_figures(generations: Sequence[Generation]) -> Figures:
    """Times are those of the mean generation, and counts those of the mean sequence."""
    prompts = [tokens for one in generations for tokens in one.prompt_tokens]
    first_ms = [one.steps[0].ms for one in generations]
    return {
        "prompt_tokens": statistics.mean(prompts),
        "new_tokens": len(generations[0].tokens[0]),
        "ttft_ms": statistics.fmean(first_ms),
        "total_ms": statistics.fmean(one.steps[-1].ms for one in generations),
        "prefill_tokens_per_s": sum(prompts) / sum(first_ms) * 1000,
    } | decoding_figures(generations)
