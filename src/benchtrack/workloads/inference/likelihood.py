"""This module sums the log-probabilities of given tokens, from an engine's logits."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch

from benchtrack.engines.generation import Tokens
from benchtrack.spec.errors import WorkFailed

Logits = Callable[[Tokens, int], Iterator[Any]]  # as `Engine.logits`


def logit_blocks(logits: Logits, tokens: Tokens, start: int) -> Iterator[tuple[torch.Tensor, slice]]:
    """Yields matrices of logits, each with the part of `tokens` that its rows predict."""
    position = start
    for array in logits(tokens, start):
        block = torch.atleast_2d(torch.as_tensor(array))
        predicted = slice(position, position + len(block))
        position = predicted.stop
        if position <= len(tokens):
            yield block, predicted
    if position != len(tokens):
        raise WorkFailed(
            f"asked for the logits of {len(tokens) - start} tokens, and the engine gave {position - start}"
        )


@torch.no_grad()
def from_logits(logits: Logits, sequences: Sequence[Tokens], start: int, is_normalized: bool) -> list[float]:
    """Returns each sequence's log-likelihood from `start` on.

    Sequences that differ only in their last token share a pass, so choices such as A to D take one in all.
    """
    sharing: dict[tuple[int, ...], list[int]] = {}
    for index, tokens in enumerate(sequences):
        sharing.setdefault(tuple(tokens[:-1]), []).append(index)

    sums = [0.0] * len(sequences)
    for indexes in sharing.values():
        for block, predicted in logit_blocks(logits, sequences[indexes[0]], start):
            log_probabilities = block if is_normalized else block.float().log_softmax(dim=-1)
            for index in indexes:
                expected = torch.tensor(sequences[index][predicted], device=block.device)
                sums[index] += sum(log_probabilities.gather(1, expected[:, None])[:, 0].tolist())
    return sums
