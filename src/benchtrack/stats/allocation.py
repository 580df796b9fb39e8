"""How many samples a round is worth, from the noise within rounds and between them."""

import itertools
import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from benchtrack.stats.summary import round_summary

_MEDIAN_STEP = 0.954  # between two normal values, in standard deviations
_TRIMMING_COST = 1.2  # the variance of the mean of the middle half, over that of the mean
_LEAST_BETWEEN = 0.1  # times what the samples add to a round, since a few rounds can hide the luck of a process


class Noise(NamedTuple):
    """Variances of logarithms."""

    within: float  # what one sample adds; more samples shrink it
    between: float  # the luck of a process; only more rounds shrink it


def _within_by_neighbours(rounds: Sequence[Sequence[float]]) -> float:
    """Steady after a few rounds, but blind to heavy tails and to noise that lasts for several samples."""
    steps = [abs(math.log(one / other)) for samples in rounds for one, other in itertools.pairwise(samples)]
    return _TRIMMING_COST * (statistics.median(steps) / _MEDIAN_STEP) ** 2


def _within_by_halves(rounds: Sequence[Sequence[float]]) -> float:
    variances = []
    for samples in rounds:
        half = len(samples) // 2
        gap = math.log(round_summary(samples[:half]) / round_summary(samples[half:]))
        variances.append(gap**2 * len(samples) / 4)
    return statistics.fmean(variances)


def noise_of(rounds: Sequence[Sequence[float]]) -> Noise | None:
    """From positive values. It takes two rounds of two samples.

    In doubt, noise counts as that of the samples. Too few of them cost much more than too many.
    """
    if len(rounds) < 2 or min(map(len, rounds)) < 2:
        return None
    within = max(_within_by_neighbours(rounds), _within_by_halves(rounds))
    of_samples = within * statistics.fmean(1 / len(samples) for samples in rounds)
    whole = statistics.variance(math.log(round_summary(samples)) for samples in rounds)
    at_least = whole / (1 + 2 * math.sqrt(2 / (len(rounds) - 1)))  # two standard errors of a variance
    return Noise(within, max(at_least - of_samples, _LEAST_BETWEEN * of_samples))


def best_samples(noises: Sequence[Noise], sample_s: float, overhead_s: float) -> float | None:
    """The number that gives the narrowest interval in a given time. `overhead_s` is the rest of a round."""
    within, between = sum(noise.within for noise in noises), sum(noise.between for noise in noises)
    if between <= 0 or sample_s <= 0:
        return None
    return math.sqrt(overhead_s / sample_s * within / between)
