"""When a variant can leave a race, from the logarithms of its gain over the leader in the rounds that both had.

These bounds only decide where the time goes. What is claimed comes from fresh rounds afterwards.
"""

import math
import statistics
from collections.abc import Iterable, Sequence

_FIRST_SCATTER = 0.1  # of one round's gain, until the rounds have shown theirs
_ROUNDS_OF_POOL = 3  # that the scatter of all variants counts for, beside a variant's own
_ERRORS = 2.0


def _squares(gains: Sequence[float]) -> float:
    return statistics.pvariance(gains) * len(gains)


def pooled_scatter(all_gains: Iterable[Sequence[float]]) -> float:
    """The standard deviation of one round's gain. A race has many variants and few rounds, so they share it."""
    repeated = [gains for gains in all_gains if len(gains) > 1]
    weight = 1 + sum(len(gains) - 1 for gains in repeated)
    return math.sqrt((sum(map(_squares, repeated)) + _FIRST_SCATTER**2 / weight) / weight)


def highest_gain(gains: Sequence[float], scatter: float) -> float:
    """The highest mean gain that these rounds leave plausible."""
    variance = (_squares(gains) + _ROUNDS_OF_POOL * scatter**2) / (len(gains) - 1 + _ROUNDS_OF_POOL)
    return statistics.fmean(gains) + _ERRORS * math.sqrt(variance / len(gains))
