"""This module gives Student's t intervals for a mean, a difference and a ratio, from one value per round."""

import bisect
import functools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from benchtrack.stats.summary import round_summary

CONFIDENCE = 0.95
MAX_ROUNDS = 1000  # no stop rule goes on, or advises going on, beyond this
_DETECTION_CONFIDENCE = 0.8  # a two-sided 80% quantile is the one-sided 90% that `smallest_detectable` promises
_MAX_EXPONENT = 700.0  # math.exp overflows a little beyond it

Claim = Literal["better", "worse", "same", "unclear"]


@functools.lru_cache(maxsize=4096)
def _t_quantile(freedom: float, confidence: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, (1 + confidence) / 2))


class Mean(NamedTuple):
    """This is an estimated mean with its uncertainty."""

    value: float
    error: float | None  # the standard error; None when one value cannot give it
    size: int
    freedom: float  # degrees of freedom

    def bounds(self, confidence: float = CONFIDENCE) -> tuple[float, float] | None:
        if self.error is None:
            return None
        half = _t_quantile(self.freedom, confidence) * self.error
        return self.value - half, self.value + half


def mean_of(values: Sequence[float]) -> Mean:
    error = statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
    return Mean(statistics.fmean(values), error, len(values), len(values) - 1)


def difference(one: Mean, other: Mean) -> Mean:
    """Returns the difference of two independent means, by Welch's method."""
    value = one.value - other.value
    size = min(one.size, other.size)
    if one.error is None or other.error is None:
        return Mean(value, None, size, 0)
    error = math.hypot(one.error, other.error)
    if error == 0:
        return Mean(value, 0.0, size, size - 1)
    freedom = 1 / ((one.error / error) ** 4 / one.freedom + (other.error / error) ** 4 / other.freedom)
    return Mean(value, error, size, freedom)


def share_bounds(share: float, count: int, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """Returns Wilson's interval for a share, which has a width also where all of `count` trials agree."""
    z = statistics.NormalDist().inv_cdf((1 + confidence) / 2)
    pull = z * z / count
    middle = share + pull / 2
    half = z * math.sqrt(share * (1 - share) / count + pull / (4 * count))
    return min((middle - half) / (1 + pull), share), max((middle + half) / (1 + pull), share)


def claim(gain: tuple[float, float] | None, edge: float) -> Claim:
    """Returns what the interval of a gain supports. A gain within `edge` of zero counts as none."""
    if gain is None:
        return "unclear"
    low, high = gain
    if low > edge:
        return "better"
    if high < -edge:
        return "worse"
    return "same" if -edge <= low and high <= edge else "unclear"


@dataclass(frozen=True)
class Estimate:
    """This is an estimated ratio with its uncertainty, both in logarithms."""

    log_ratio: float
    error: float | None  # the standard error; None when one round cannot give it
    rounds: int
    freedom: float  # degrees of freedom
    allowance: float = 0.0  # the part of the uncertainty that more rounds do not shrink
    alternative: "Estimate | None" = None  # the same ratio under another assumption; the interval covers both

    @property
    def ratio(self) -> float:
        return _bounded_exp(self.log_ratio)

    @property
    def scatter(self) -> float | None:
        """Returns the standard deviation of one round."""
        return None if self.error is None else self.error * math.sqrt(self.rounds)

    def half_width(self, confidence: float = CONFIDENCE) -> float | None:
        """Returns half the width of the interval in logarithms, without the alternative."""
        return None if self.error is None else _t_quantile(self.freedom, confidence) * self.error + self.allowance

    def _log_bounds(self, confidence: float) -> tuple[float, float] | None:
        other = self.alternative._log_bounds(confidence) if self.alternative else None
        # Where the two differ, the alternative covers one side, so this estimate's risk is all on the other.
        if (half := self.half_width(2 * confidence - 1 if other else confidence)) is None:
            return None
        ends = [self.log_ratio - half, self.log_ratio + half, *(other or ())]
        return min(ends), max(ends)

    def bounds(self, confidence: float = CONFIDENCE) -> tuple[float, float] | tuple[None, None]:
        ends = self._log_bounds(confidence)
        return (None, None) if ends is None else (_bounded_exp(ends[0]), _bounded_exp(ends[1]))

    def claim(self, margin: float, confidence: float = CONFIDENCE) -> Claim:
        return claim(self._log_bounds(confidence), math.log1p(margin))

    def _projected(self, rounds: int) -> "Estimate":
        """Returns the estimate that this many rounds would give if the ratio and the scatter stayed as they are."""
        error = (self.error or 0.0) * math.sqrt(self.rounds / rounds)
        alternative = self.alternative._projected(rounds) if self.alternative else None
        return replace(self, error=error, rounds=rounds, freedom=rounds - 1, alternative=alternative)

    def rounds_to_settle(self, margin: float, confidence: float = CONFIDENCE) -> int | None:
        """Returns the fewest rounds that would give a verdict if the ratio and the scatter stayed as they are."""
        if self.error is None:
            return None
        more = range(self.rounds + 1, MAX_ROUNDS + 1)
        index = bisect.bisect(
            more, False, key=lambda count: self._projected(count).claim(margin, confidence) != "unclear"
        )
        return more[index] if index < len(more) else None

    def smallest_detectable(self, margin: float, rounds: int) -> float:
        """Returns the logarithm of the change that this many rounds would find nine times in ten, at this scatter."""
        error = self._projected(rounds).error or 0
        return (
            math.log1p(margin)
            + (_t_quantile(rounds - 1, CONFIDENCE) + _t_quantile(rounds - 1, _DETECTION_CONFIDENCE)) * error
        )


def _bounded_exp(logarithm: float) -> float:
    # Two rounds at a corrected confidence can put a bound beyond what a float holds.
    return math.exp(max(-_MAX_EXPONENT, min(_MAX_EXPONENT, logarithm)))


def _mean_logarithm(values: Sequence[float]) -> Mean:
    return mean_of([math.log(value) for value in values])


def single(values: Sequence[float]) -> Estimate:
    """Estimates the geometric mean of these values."""
    return Estimate(*_mean_logarithm(values))


def quotients(numerators: Sequence[float], denominators: Sequence[float]) -> list[float]:
    return [top / bottom for top, bottom in zip(numerators, denominators, strict=True)]


def paired(numerators: Sequence[float], denominators: Sequence[float]) -> Estimate:
    """Estimates a ratio from values of the same rounds."""
    return single(quotients(numerators, denominators))


def in_turns(numerators: Sequence[Sequence[float]], denominators: Sequence[Sequence[float]]) -> Estimate:
    """Estimates a ratio from each round's samples. Those of a turn met the same machine, and are divided first."""
    rounds = zip(numerators, denominators, strict=True)
    return single([round_summary(quotients(*sides)) for sides in rounds])


def unpaired(numerators: Sequence[float], denominators: Sequence[float]) -> Estimate:
    """Estimates a ratio from values of independent rounds."""
    return Estimate(*difference(_mean_logarithm(numerators), _mean_logarithm(denominators)))


def jackknifed_means(rounds: Sequence[Sequence[float]]) -> list[float]:
    """Returns a value for each round, such that `single` estimates the arithmetic mean of all their positive samples.

    Rounds differ in length, and a long one says more about rare samples. The scatter of the values is the jackknife's,
    which shows how much the mean depends on each round.
    """
    sums = list(map(math.fsum, rounds))
    total = math.fsum(sums)
    count = sum(map(len, rounds))
    if len(rounds) == 1:
        return [total / count]
    # The rest is at least the smallest round, which rounding loses beside a huge one.
    smallest = min(sums)
    without = [math.log(max(total - own, smallest) / (count - len(one))) for own, one in zip(sums, rounds, strict=True)]
    centre = statistics.fmean(without)
    return [_bounded_exp(math.log(total / count) + (len(rounds) - 1) * (centre - one)) for one in without]


def corrected_confidence(tests: int, together: float = CONFIDENCE) -> float:
    """Returns the level that each of several intervals needs so that all hold at `together` (Bonferroni)."""
    return 1 - (1 - together) / max(tests, 1)
