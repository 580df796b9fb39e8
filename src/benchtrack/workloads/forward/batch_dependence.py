"""Finds whether an input's output depends on the other inputs of its batch, as with one scale for a whole batch."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from benchtrack.instruments.outputs.rounding import rounding_tolerance
from benchtrack.portable.encoder import results_in
from benchtrack.text.numerals import fraction
from benchtrack.workloads.inputs.records import evenly_spread

_PROBED_INPUTS = 4  # each costs a pass
_SMALLEST_NOTABLE_ERROR = 0.01


def one_vector_each(output: Any, batch_size: int) -> torch.Tensor | None:
    """Returns the output if it is one vector for each input, such as an embedding or a classifier's logits."""
    results = results_in(output)
    if len(results) != 1 or results[0].ndim != 2 or len(results[0]) != batch_size:
        return None
    return results[0].detach().cpu().double()


def _error(expected: torch.Tensor, found: torch.Tensor) -> float:
    """Returns the largest distance of two rows, as a share of a usual row's length. One score may well be near 0."""
    return float((found - expected).norm(dim=1).max() / expected.norm(dim=1).square().mean().sqrt())


def batch_dependence_note(
    run: Callable[[list[int]], Any], batch: Sequence[int], dtype: str, embeds: bool
) -> str | None:
    """Runs some inputs of a batch without the others, and returns a note if their outputs change.

    `run` gives the output for the inputs at these positions. An input fills its batch with copies of itself, since a
    compiled or exported model may take no other batch size.
    """
    if len(set(batch)) < 2 or (together := one_vector_each(run(list(batch)), len(batch))) is None:
        return None

    def vectors(indices: list[int]) -> torch.Tensor:
        found = one_vector_each(run(indices), len(batch))
        assert found is not None
        return found

    rows = evenly_spread(range(len(batch)), _PROBED_INPUTS)
    alone = torch.stack([vectors([batch[row]] * len(batch))[row] for row in rows])
    allowed = max(rounding_tolerance(dtype), _SMALLEST_NOTABLE_ERROR)
    error = _error(together[rows], alone)
    if not error > allowed:  # an output that is not finite has no error
        return None
    if _error(together, vectors(list(batch))) > allowed / 2:  # the model draws random numbers
        return None
    extent = f"differs by {error:.1%}"
    if embeds and together.shape[1] > 1:
        extent = f"has a cosine of {fraction(float(torch.cosine_similarity(together[rows], alone).min()))}"
    return f"its output depends on what else is in the batch: an input alone and in a batch of {len(batch)} {extent}"
