"""This module gives intervals for a mean score over examples, and for the difference of two on the same examples.

A plain interval takes its width from the scatter of the examples, so it has none where no example has changed. This one
is a score interval, as Wilson's is for a share. It asks which share of all possible examples could have an extreme
score although these do not show it, and takes the scatter that there would then be. For a share it is Wilson's.

Bonett and Price's interval is narrower, but covers only 93% where a few examples are lost and none is gained, which
is what quantizing does. `benchmarks/score_intervals.py` measures both.
"""

import bisect
import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from benchtrack.stats.intervals import CONFIDENCE

MAX_ADVISED_EXAMPLES = 1_000_000

Ends = tuple[float, float]


@dataclass(frozen=True)
class MeanScore:
    """This is a weighted mean over examples, with its uncertainty."""

    value: float
    deviation: float  # the standard deviation of one example
    examples: int
    efficiency: float  # what an example is worth on average; it is below 1 where weights differ or examples repeat
    lowest: float  # the least that an example is taken to reach, whether or not one does
    highest: float

    def bounds(self, confidence: float = CONFIDENCE) -> Ends:
        pull = statistics.NormalDist().inv_cdf((1 + confidence) / 2) ** 2 / (self.examples * self.efficiency)
        return self._end(self.lowest, pull), self._end(self.highest, pull)

    def _end(self, extreme: float, pull: float) -> float:
        """Returns the mean after the largest plausible share of the examples has moved to this extreme."""
        reach = extreme - self.value
        if reach == 0:
            return self.value
        # With z squared over the examples as `pull`, this solves: share² = pull (1 - share) (spread + share).
        spread = (self.deviation / reach) ** 2
        linear = pull * (1 - spread)
        root = math.sqrt(linear**2 + 4 * (1 + pull) * pull * spread)
        # These two are equal, and each loses its digits where the other is used.
        share = (root + linear) / (2 * (1 + pull)) if linear >= 0 else 2 * pull * spread / (root - linear)
        return self.value + share * reach

    def examples_until(self, is_settled: Callable[[Ends], bool], confidence: float = CONFIDENCE) -> int | None:
        """Returns the fewest examples whose interval would settle a question, if the new ones are like these."""
        more = range(self.examples + 1, MAX_ADVISED_EXAMPLES + 1)
        index = bisect.bisect(more, False, key=lambda n: is_settled(replace(self, examples=n).bounds(confidence)))
        return more[index] if index < len(more) else None


def weighted_mean(values: Sequence[float], weights: Sequence[float]) -> float:
    return math.fsum(value * weight for value, weight in zip(values, weights, strict=True)) / math.fsum(weights)


def mean_score(scores: Sequence[float], weights: Sequence[float], ids: Sequence[str], is_share: bool) -> MeanScore:
    """Estimates the weighted mean of these scores. Equal ids mark the copies of one example."""
    highest = max(*scores, 1 if is_share or not any(scores) else 0)
    return _estimate(scores, weights, ids, (min(*scores, 0), highest))


def mean_difference(
    before: Sequence[float], after: Sequence[float], weights: Sequence[float], ids: Sequence[str], is_share: bool
) -> MeanScore:
    """Estimates how much the weighted mean rises from one list of scores to another of the same examples.

    Another example might change by as much as any of these has, or by a whole score.
    """
    rises = [new - old for old, new in zip(before, after, strict=True)]
    # A rise of 20 on a clip of one word says little about what an example of the usual weight could do.
    usual = weighted_mean(weights, weights)
    largest = max(abs(rise) * min(weight / usual, 1) for rise, weight in zip(rises, weights, strict=True))
    reach = max(largest, 1 if is_share else _whole_score([*before, *after]))
    return _estimate(rises, weights, ids, (-reach, reach))


def _whole_score(scores: Sequence[float]) -> float:
    """Returns the size of the scores that make up most of their sum. For scores of 0 and 1 that is 1."""
    sizes = list(map(abs, scores))
    largest = max(sizes)
    return weighted_mean(sizes, [size / largest for size in sizes]) if largest else 1


def _estimate(values: Sequence[float], weights: Sequence[float], ids: Sequence[str], scale: Ends) -> MeanScore:
    mean = weighted_mean(values, weights)
    total = math.fsum(weights)
    # Copies are not independent, so they count as one example with the weight of all.
    shares = dict.fromkeys(ids, 0.0)
    residuals = dict.fromkeys(ids, 0.0)
    for value, weight, example in zip(values, weights, ids, strict=True):
        shares[example] += weight / total
        residuals[example] += weight / total * (value - mean)
    effective = math.hypot(*shares.values()) ** -2  # Kish's effective sample size
    deviation = math.hypot(*residuals.values()) * math.sqrt(effective)
    return MeanScore(mean, deviation, len(values), effective / len(values), min(scale[0], mean), max(scale[1], mean))
