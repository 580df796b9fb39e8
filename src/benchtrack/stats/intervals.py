"""Student's t intervals for a mean, a difference and a ratio, from one value per round."""

import bisect
import functools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from benchtrack.stats.summary import round_summary

CONFIDENCE = 0.95
MOST_ROUNDS = 1000

Claim = Literal["better", "worse", "same", "unclear"]


@functools.lru_cache(maxsize=4096)
def _t(freedom: float, confidence: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, (1 + confidence) / 2))


class Mean(NamedTuple):
    value: float
    error: float | None  # the standard error; None when one value cannot give it
    size: int
    freedom: float

    def bounds(self, confidence: float = CONFIDENCE) -> tuple[float, float] | None:
        if self.error is None:
            return None
        half = _t(self.freedom, confidence) * self.error
        return self.value - half, self.value + half


def mean_of(values: Sequence[float]) -> Mean:
    error = statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
    return Mean(statistics.fmean(values), error, len(values), len(values) - 1)


def difference(one: Mean, other: Mean) -> Mean:
    """Of independent means, by Welch's method."""
    value, size = one.value - other.value, min(one.size, other.size)
    if one.error is None or other.error is None:
        return Mean(value, None, size, 0)
    error = math.hypot(one.error, other.error)
    if error == 0:
        return Mean(value, 0.0, size, size - 1)
    freedom = 1 / ((one.error / error) ** 4 / one.freedom + (other.error / error) ** 4 / other.freedom)
    return Mean(value, error, size, freedom)


def share_bounds(share: float, count: int, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """Wilson's interval, which has a width also where all of `count` trials agree."""
    z = statistics.NormalDist().inv_cdf((1 + confidence) / 2)
    pull = z * z / count
    middle, half = share + pull / 2, z * math.sqrt(share * (1 - share) / count + pull / (4 * count))
    return min((middle - half) / (1 + pull), share), max((middle + half) / (1 + pull), share)


def claim(gain: tuple[float, float] | None, edge: float) -> Claim:
    """From the interval of a gain. One within `edge` of zero counts as none."""
    if gain is None:
        return "unclear"
    low, high = gain
    if low > edge or high < -edge:
        return "better" if low > edge else "worse"
    return "same" if -edge <= low and high <= edge else "unclear"


@dataclass(frozen=True)
class Estimate:
    """A ratio and its uncertainty, in logarithms."""

    log_ratio: float
    error: float | None  # the standard error; None when one round cannot give it
    rounds: int
    freedom: float
    allowance: float = 0.0  # uncertainty that more rounds do not shrink
    alternative: "Estimate | None" = None  # the same ratio under another assumption; the interval covers both

    @property
    def ratio(self) -> float:
        return _exp(self.log_ratio)

    @property
    def scatter(self) -> float | None:
        """The standard deviation of one round."""
        return None if self.error is None else self.error * math.sqrt(self.rounds)

    def half_width(self, confidence: float = CONFIDENCE) -> float | None:
        """Of this estimate alone."""
        return None if self.error is None else _t(self.freedom, confidence) * self.error + self.allowance

    def _log_bounds(self, confidence: float) -> tuple[float, float] | None:
        other = self.alternative._log_bounds(confidence) if self.alternative else None
        # Where the two differ, the alternative covers one side, so this estimate's risk is all on the other.
        if (half := self.half_width(2 * confidence - 1 if other else confidence)) is None:
            return None
        ends = [self.log_ratio - half, self.log_ratio + half, *(other or ())]
        return min(ends), max(ends)

    def bounds(self, confidence: float = CONFIDENCE) -> tuple[float, float] | tuple[None, None]:
        ends = self._log_bounds(confidence)
        return (None, None) if ends is None else (_exp(ends[0]), _exp(ends[1]))

    def claim(self, margin: float, confidence: float = CONFIDENCE) -> Claim:
        return claim(self._log_bounds(confidence), math.log1p(margin))

    def _after(self, rounds: int) -> "Estimate":
        error = (self.error or 0.0) * math.sqrt(self.rounds / rounds)
        alternative = self.alternative and self.alternative._after(rounds)
        return replace(self, error=error, rounds=rounds, freedom=rounds - 1, alternative=alternative)

    def rounds_to_settle(self, margin: float, confidence: float = CONFIDENCE) -> int | None:
        """The rounds that would give a verdict if the ratio and the scatter stayed as they are."""
        if self.error is None:
            return None
        more = range(self.rounds + 1, MOST_ROUNDS + 1)
        index = bisect.bisect(more, False, key=lambda count: self._after(count).claim(margin, confidence) != "unclear")
        return more[index] if index < len(more) else None

    def smallest_detectable(self, margin: float, rounds: int) -> float:
        """The logarithm of the change that this many rounds would find nine times in ten, at this scatter."""
        error = self._after(rounds).error or 0
        return math.log1p(margin) + (_t(rounds - 1, CONFIDENCE) + _t(rounds - 1, 0.8)) * error


def _exp(logarithm: float) -> float:
    # Two rounds at a corrected confidence can put a bound beyond what a float holds.
    return math.exp(max(-700.0, min(700.0, logarithm)))


def _mean_logarithm(values: Sequence[float]) -> Mean:
    return mean_of([math.log(value) for value in values])


def single(values: Sequence[float]) -> Estimate:
    """The geometric mean of these values."""
    return Estimate(*_mean_logarithm(values))


def quotients(numerators: Sequence[float], denominators: Sequence[float]) -> list[float]:
    return [top / bottom for top, bottom in zip(numerators, denominators, strict=True)]


def paired(numerators: Sequence[float], denominators: Sequence[float]) -> Estimate:
    return single(quotients(numerators, denominators))


def in_turns(numerators: Sequence[Sequence[float]], denominators: Sequence[Sequence[float]]) -> Estimate:
    """From the samples of each round. Those of one turn are divided first, since they met the same machine."""
    rounds = zip(numerators, denominators, strict=True)
    return single([round_summary(quotients(*sides)) for sides in rounds])


def unpaired(numerators: Sequence[float], denominators: Sequence[float]) -> Estimate:
    return Estimate(*difference(_mean_logarithm(numerators), _mean_logarithm(denominators)))


def corrected_confidence(tests: int, together: float = CONFIDENCE) -> float:
    """Bonferroni: the level of each of these intervals, so that they all hold at `together`."""
    return 1 - (1 - together) / max(tests, 1)
