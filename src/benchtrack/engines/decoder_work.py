"""Counts the FLOPs and bytes of a generation from a list of a decoder's weights and attention layers.

It is for engines whose operators torch does not see. Each makes the list from the file that it has loaded.
"""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from benchtrack.engines.engine import PHASE_TIME_METRICS
from benchtrack.engines.generation import Generation
from benchtrack.results.roofline import Work

_UNKNOWN_EXPERTS = "the engine does not tell which experts several tokens have chosen"


@dataclass(frozen=True)
class Weight:
    """This is a weight that each pass reads. An embedding table is none, unless it is also the head."""

    stored_bytes: float
    multiply_adds: int = 0  # for one token; a norm or a bias has none that count
    dtype: str = "float32"  # its product computes in this
    chosen_share: float = 1  # of stacked experts, a token uses only this share
    is_for_last_token: bool = False  # of a prompt, only the last token goes through it


@dataclass(frozen=True)
class AttentionLayer:
    multiply_adds: int  # for one query and one position, in the scores and the values of all heads
    cache_bytes: float  # of one position's keys and values
    window: int | None = None  # a query sees at most this many positions

    def seen(self, positions: int) -> int:
        """Returns how many positions the last of that many sees."""
        return min(positions, self.window or positions)

    def seen_in_prompt(self, tokens: int) -> int:
        """Returns the sum of `seen` over a prompt."""
        growing = self.seen(tokens)
        return growing * (growing + 1) // 2 + (tokens - growing) * growing


@dataclass(frozen=True)
class Decoder:
    weights: Sequence[Weight]
    attention: Sequence[AttentionLayer]

    @property
    def dtype(self) -> str:
        """Returns the dtype of most of a token's products."""
        by_dtype: Counter[str] = Counter()
        for weight in self.weights:
            by_dtype[weight.dtype] += round(weight.multiply_adds * weight.chosen_share)
        return by_dtype.most_common(1)[0][0]

    @property
    def has_experts(self) -> bool:
        return any(weight.chosen_share < 1 for weight in self.weights)

    @property
    def token_weight_bytes(self) -> float:
        """Returns the bytes of the weights that a pass of one token reads."""
        return sum(weight.stored_bytes * weight.chosen_share for weight in self.weights)

    def weight_flops(self, tokens: int, sequences: int) -> float:
        """Returns the FLOPs of the weights' products, for that many tokens in that many sequences together."""
        return 2 * sum(
            weight.multiply_adds * weight.chosen_share * (sequences if weight.is_for_last_token else tokens)
            for weight in self.weights
        )


class Overhead(NamedTuple):
    """These are the times in which no kernel of the model computes."""

    prefill_ms: float
    step_ms: float  # of one pass in decoding


class _Count(NamedTuple):
    flops: float
    cache_bytes: float
    passes: int
    tokens: int
    ms: float  # the time that it has taken


def _count_prefill(decoder: Decoder, generation: Generation) -> _Count:
    lengths = generation.prompt_tokens
    flops = decoder.weight_flops(sum(lengths), len(lengths))
    cache_bytes = 0.0
    for layer in decoder.attention:
        flops += 2 * layer.multiply_adds * sum(map(layer.seen_in_prompt, lengths))
        cache_bytes += layer.cache_bytes * sum(map(layer.seen, lengths))
    return _Count(flops, cache_bytes, passes=1, tokens=sum(lengths), ms=generation.first_ms)


def _decoded_positions(generation: Generation) -> list[range]:
    """Returns the lengths that each sequence had in the passes that `decode_ms` times.

    That time begins when all sequences have their first token. llama-server may by then have decoded some of others.
    """
    first_ms = generation.first_ms
    found = []
    for prompt_tokens, steps in zip(generation.prompt_tokens, generation.steps, strict=True):
        end = prompt_tokens + sum(step.tokens for step in steps)
        timed_tokens = sum(step.tokens for step in steps[1:] if step.ms >= first_ms)
        found.append(range(end - timed_tokens, end))
    return found


def _count_decode(decoder: Decoder, generation: Generation) -> _Count:
    by_sequence = _decoded_positions(generation)
    lengths = [length for own in by_sequence for length in own]
    flops = decoder.weight_flops(len(lengths), len(lengths))
    cache_bytes = 0.0
    for layer, copies in Counter(decoder.attention).items():
        seen = copies * sum(map(layer.seen, lengths))
        flops += 2 * layer.multiply_adds * seen
        cache_bytes += layer.cache_bytes * seen
    passes = max(map(len, by_sequence))
    return _Count(flops, cache_bytes, passes, tokens=len(lengths), ms=generation.last_ms - generation.first_ms)


def _mean_work(decoder: Decoder, phase: str, counts: Sequence[_Count], pass_overhead_ms: float | None) -> Work:
    flops = round(statistics.fmean(count.flops for count in counts))
    work = Work(PHASE_TIME_METRICS[phase], decoder.dtype, flops)
    if pass_overhead_ms is not None and (total_ms := sum(count.ms for count in counts)):
        overhead_ms = pass_overhead_ms * sum(count.passes for count in counts)
        work = replace(work, overhead_share=min(overhead_ms / total_ms, 1))
    if decoder.has_experts and any(count.tokens > count.passes for count in counts):
        return replace(work, uncounted=_UNKNOWN_EXPERTS)
    weight_bytes = decoder.token_weight_bytes
    moved_bytes = statistics.fmean(count.passes * weight_bytes + count.cache_bytes for count in counts)
    return replace(work, moved_bytes=round(moved_bytes), weight_bytes=round(weight_bytes))


def count_generations(
    decoder: Decoder, generations: Sequence[Generation], overhead: Overhead | None = None
) -> dict[str, Work]:
    """Returns the work of the mean generation, by phase."""
    prefills = [_count_prefill(decoder, generation) for generation in generations]
    decodes = [_count_decode(decoder, generation) for generation in generations]
    return {
        "prefill": _mean_work(decoder, "prefill", prefills, overhead.prefill_ms if overhead else None),
        "decode": _mean_work(decoder, "decode", decodes, overhead.step_ms if overhead else None),
    }
