"""These statistics steer a measurement while it runs: when it may stop, who leaves a race, and how long a round is."""

import itertools
import math
import statistics
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from benchtrack.stats.summary import round_summary

# Stopping

# This is why a measurement ended.
# rounds: the number of rounds was fixed, so the data had no say.
# settled: its intervals were good enough.
# budget: it ran out of time.
# open: it is still measuring, or it was cut short.
Stop = Literal["rounds", "settled", "budget", "open"]

FIRST_LOOK = 3  # this is the first round after which to stop; with fewer, a narrow interval is too often luck
# Neighbouring looks mostly err together, so many of them cost no more than these few. Simulation gave the number.
_LOOKS_PER_LOG_RISK = 5
_FADING_FROM_ROUND = 30  # later looks take ever less risk, so that any number of them stays within the whole


def confidence_at(stop: Stop, rounds: int, confidence: float) -> float:
    """Returns the level that one t interval needs, so that the interval at which a run stops holds at `confidence`.

    A run that is looked at after each round gets many chances to be wrong, so each look may take only a part of the
    risk. The last look, where the budget ends, comes whatever the data are. It takes half the risk, and so has the
    narrowest interval, just when an answer is needed most.
    """
    risk = 1 - confidence
    if stop == "rounds":
        return confidence
    if stop == "budget":
        return 1 - risk / 2
    looks = _LOOKS_PER_LOG_RISK * math.log(1 / risk) * max(1, rounds / _FADING_FROM_ROUND) ** 2
    return 1 - risk / looks


# Racing. A gain is the logarithm of a variant's speed over the leader's, in a round that both had.
# These bounds only decide where the time goes. What is claimed comes from fresh rounds afterwards.

_PRIOR_SCATTER = 0.1  # the assumed scatter of one round's gain, until the rounds have shown theirs
_POOL_WEIGHT_ROUNDS = 3  # the scatter of all variants counts for this many rounds beside a variant's own
_PLAUSIBLE_STANDARD_ERRORS = 2.0


def _sum_of_squares(gains: Sequence[float]) -> float:
    return statistics.pvariance(gains) * len(gains)


def pooled_scatter(all_gains: Iterable[Sequence[float]]) -> float:
    """Returns the standard deviation of one round's gain. A race has many variants and few rounds, so they share it."""
    repeated = [gains for gains in all_gains if len(gains) > 1]
    weight = 1 + sum(len(gains) - 1 for gains in repeated)
    return math.sqrt((sum(map(_sum_of_squares, repeated)) + _PRIOR_SCATTER**2 / weight) / weight)


def highest_gain(gains: Sequence[float], scatter: float) -> float:
    """Returns the highest mean gain that these rounds leave plausible."""
    variance = (_sum_of_squares(gains) + _POOL_WEIGHT_ROUNDS * scatter**2) / (len(gains) - 1 + _POOL_WEIGHT_ROUNDS)
    return statistics.fmean(gains) + _PLAUSIBLE_STANDARD_ERRORS * math.sqrt(variance / len(gains))


# Samples per round

_MEDIAN_STEP = 0.954  # the median distance between two normal values, in standard deviations
_TRIMMING_COST = 1.2  # the variance of the mean of the middle half, over that of the mean
# The noise between rounds is at least this share of what the samples add, since a few rounds can hide it.
_MIN_BETWEEN_ROUNDS = 0.1


class Noise(NamedTuple):
    """Both kinds of noise are variances of logarithms."""

    within: float  # what one sample adds; more samples shrink it
    between: float  # what differs from process to process; only more rounds shrink it


def _within_by_neighbours(rounds: Sequence[Sequence[float]]) -> float:
    """Estimates the noise from neighbouring samples. This is steady, but blind to heavy tails and to lasting noise."""
    steps = [abs(math.log(one / other)) for samples in rounds for one, other in itertools.pairwise(samples)]
    return _TRIMMING_COST * (statistics.median(steps) / _MEDIAN_STEP) ** 2


def _within_by_halves(rounds: Sequence[Sequence[float]]) -> float:
    """Estimates the noise from the difference between the halves of each round."""
    variances = []
    for samples in rounds:
        half = len(samples) // 2
        gap = math.log(round_summary(samples[:half]) / round_summary(samples[half:]))
        variances.append(gap**2 * len(samples) / 4)
    return statistics.fmean(variances)


def estimate_noise(rounds: Sequence[Sequence[float]]) -> Noise | None:
    """Estimates the noise of positive values. It returns None without two rounds of two samples.

    In doubt, noise counts as that of the samples. Too few of them cost much more than too many.
    """
    if len(rounds) < 2 or min(map(len, rounds)) < 2:
        return None
    within = max(_within_by_neighbours(rounds), _within_by_halves(rounds))
    of_samples = within * statistics.fmean(1 / len(samples) for samples in rounds)
    whole = statistics.variance(math.log(round_summary(samples)) for samples in rounds)
    at_least = whole / (1 + 2 * math.sqrt(2 / (len(rounds) - 1)))  # two standard errors of a variance
    return Noise(within, max(at_least - of_samples, _MIN_BETWEEN_ROUNDS * of_samples))


def optimal_samples(noises: Sequence[Noise], sample_s: float, overhead_s: float) -> float | None:
    """Returns the samples per round that give the narrowest interval in a given time.

    `overhead_s` is the time that a round takes apart from its samples.
    """
    within = sum(noise.within for noise in noises)
    between = sum(noise.between for noise in noises)
    if between <= 0 or sample_s <= 0:
        return None
    return math.sqrt(overhead_s / sample_s * within / between)
