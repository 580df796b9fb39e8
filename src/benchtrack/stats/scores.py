"""This module gives intervals for a mean score over examples, and for the difference of two on the same examples."""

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
    variance: float  # of one example
    examples: int
    lowest: float  # the least that an example could have, whether or not one has
    highest: float

    def bounds(self, confidence: float = CONFIDENCE) -> Ends:
        pull = statistics.NormalDist().inv_cdf((1 + confidence) / 2) ** 2 / self.examples
        return self._end(self.lowest, pull), self._end(self.highest, pull)

    def _end(self, extreme: float, pull: float) -> float:
        reach = extreme - self.value
        if reach == 0:
            return self.value
        spread = self.variance / reach**2
        linear = pull * (1 - spread)
        return self.value + reach * (linear + math.sqrt(linear**2 + 4 * (1 + pull) * pull * spread)) / (2 * (1 + pull))

    def examples_until(self, is_settled: Callable[[Ends], bool], confidence: float = CONFIDENCE) -> int | None:
        """Returns the fewest examples whose interval would settle a question, if the new ones are like these."""
        more = range(self.examples + 1, MAX_ADVISED_EXAMPLES + 1)
        index = bisect.bisect(more, False, key=lambda n: is_settled(replace(self, examples=n).bounds(confidence)))
        return more[index] if index < len(more) else None


def mean_score(scores: Sequence[float], weights: Sequence[float], scale: Ends) -> MeanScore:
    total = math.fsum(weights)
    value = math.fsum(score * weight for score, weight in zip(scores, weights, strict=True)) / total
    squares = math.fsum((weight * (score - value)) ** 2 for score, weight in zip(scores, weights, strict=True))
    return MeanScore(value, squares * len(scores) / total**2, len(scores), *scale)


def mean_difference(differences: Sequence[float], weights: Sequence[float], scale: Ends) -> MeanScore:
    return mean_score(differences, weights, (scale[0] - scale[1], scale[1] - scale[0]))
