"""Compares two variants' embeddings input by input, since a mean over all inputs hides the few that are damaged.

The functions import numpy, so that the command line can start without it.
"""

import base64
import math
from collections.abc import Sequence
from typing import Any

from benchtrack.results.result import Output
from benchtrack.results.row import Row
from benchtrack.spec.metric import NEIGHBOR_AGREEMENT, OUTPUT_COSINE_MIN

_STORED_DTYPE = "<f2"  # of unit vectors, whose cosines it changes by less than 1e-6 where they are near 1
_STORAGE_ERROR = 1e-3  # the distance that this dtype can put between two equal unit vectors
_WORST_INPUT_FACTOR = 3  # the worst input may be this many tolerances off, since the tolerance is for all together
_TIED_COSINES = 1e-4  # neighbors whose cosines differ by less are equally near
_MIN_INPUTS_FOR_NEIGHBORS = 3  # of two inputs, each is the other's neighbor whatever the model does


def embeddings_name(case: str) -> str:
    return f"embeddings/{case}"


def _unit_length(vectors: Any) -> Any:
    import numpy as np

    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / np.where(lengths > 0, lengths, 1)


def encode_embeddings(embeddings: Sequence[Sequence[float]]) -> str:
    import numpy as np

    return base64.b64encode(_unit_length(np.array(embeddings)).astype(_STORED_DTYPE).tobytes()).decode()


def decode_embeddings(output: Output, count: int) -> Any:
    """Returns the unit vectors of `count` inputs, or None for an output that is damaged."""
    import numpy as np

    try:
        stored = np.frombuffer(base64.b64decode(str(output.values), validate=True), _STORED_DTYPE).reshape(count, -1)
    except ValueError:
        return None
    return _unit_length(stored.astype(float)) if stored.size and np.isfinite(stored).all() else None


def lowest_cosine(old: Any, new: Any) -> float:
    """Returns the lowest cosine between an input's two unit vectors."""
    cosines = (old * new).sum(axis=1)
    cosines[(old == new).all(axis=1)] = 1  # this holds for two vectors of zeros too
    return float(cosines.min().clip(-1, 1))


def neighbor_agreement(old: Any, new: Any) -> float | None:
    """Returns the share of the inputs whose nearest other input is still the baseline's, or None for too few.

    An input that is repeated counts once, since its copy would be its neighbor whatever the model does.
    """
    import numpy as np

    before = old @ old.T
    is_first = ~np.tril(before > 1 - _TIED_COSINES, k=-1).any(axis=1)
    if is_first.sum() < _MIN_INPUTS_FOR_NEIGHBORS:
        return None
    before = before[is_first][:, is_first]
    after = new[is_first] @ new[is_first].T
    for cosines in (before, after):
        np.fill_diagonal(cosines, -math.inf)
    of_chosen = before[np.arange(len(before)), after.argmax(axis=1)]
    return float((of_chosen >= before.max(axis=1) - _TIED_COSINES).mean())


def embedding_rows(case: str, old: Any, new: Any, tolerance: float, differs: bool, has_neighbors: bool) -> list[Row]:
    """Returns a case's rows. `differs` says that its outputs as a whole are beyond the tolerance.

    The rows have no interval. They describe these inputs, and both figures fall as more inputs are added.
    """
    cosine = lowest_cosine(old, new)
    distance = math.sqrt(2 * (1 - cosine))
    is_damaged = differs or distance > max(_WORST_INPUT_FACTOR * tolerance, _STORAGE_ERROR)
    figures = {OUTPUT_COSINE_MIN: cosine, NEIGHBOR_AGREEMENT: neighbor_agreement(old, new) if has_neighbors else None}
    return [
        Row(case, metric, 1, value, "worse" if is_damaged and value < 1 else "same")
        for metric, value in figures.items()
        if value is not None
    ]
