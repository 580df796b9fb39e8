"""From samples to one figure. Positive values are averaged as logarithms, so a rate and its time agree."""

import math
import statistics
from collections.abc import Callable, Sequence


def mean(values: Sequence[float]) -> float:
    if min(values) == max(values):
        return values[0]
    return statistics.geometric_mean(values) if min(values) > 0 else statistics.fmean(values)


def round_summary(samples: Sequence[float]) -> float:
    """The mean of the middle half: as deaf to spikes as the median, and steadier."""
    cut = (len(samples) + 1) // 4
    return mean(sorted(samples)[cut : len(samples) - cut])


def typical(rounds: Sequence[Sequence[float]]) -> float:
    return mean([round_summary(samples) for samples in rounds if samples])


_POOLS: dict[str, Callable[[list[float]], float]] = {"min": min, "max": max, "mean": statistics.fmean}


def figure_of(rounds: Sequence[Sequence[float]], pooled: str | None) -> float:
    """`pooled` is a metric's."""
    return _POOLS[pooled]([value for samples in rounds for value in samples]) if pooled else typical(rounds)


def percentile(values: Sequence[float], percent: float) -> float:
    """Linear interpolation between the nearest ranks."""
    ordered = sorted(values)
    rank = (len(ordered) - 1) * percent / 100
    below, above = ordered[math.floor(rank)], ordered[math.ceil(rank)]
    return below + (above - below) * (rank - math.floor(rank))
