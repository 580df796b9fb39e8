"""Student's t intervals for a ratio, from one positive value per round."""

import bisect
import functools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from benchtrack.stats.summary import round_summary

CONFIDENCE = 0.95
MOST_ROUNDS = 1000

Claim = Literal["better", "worse", "same", "unclear"]


@functools.lru_cache(maxsize=4096)
def _t(freedom: float, confidence: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, (1 + confidence) / 2))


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
        if (ends := self._log_bounds(confidence)) is None:
            return "unclear"
        (low, high), edge = ends, math.log1p(margin)
        if low > edge or high < -edge:
            return "better" if low > edge else "worse"
        return "same" if -edge <= low and high <= edge else "unclear"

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


def single(values: Sequence[float]) -> Estimate:
    """The geometric mean of these values."""
    logs = [math.log(value) for value in values]
    error = statistics.stdev(logs) / math.sqrt(len(logs)) if len(logs) > 1 else None
    return Estimate(statistics.fmean(logs), error, len(logs), len(logs) - 1)


def paired(numerators: Sequence[float], denominators: Sequence[float]) -> Estimate:
    return single([top / bottom for top, bottom in zip(numerators, denominators, strict=True)])


def in_turns(numerators: Sequence[Sequence[float]], denominators: Sequence[Sequence[float]]) -> Estimate:
    """From the samples of each round. Those of one turn are divided first, since they met the same machine."""
    rounds = zip(numerators, denominators, strict=True)
    return single([round_summary([top / bottom for top, bottom in zip(*sides, strict=True)]) for sides in rounds])


def unpaired(numerators: Sequence[float], denominators: Sequence[float]) -> Estimate:
    """Welch's interval."""
    top, bottom = single(numerators), single(denominators)
    log_ratio, rounds = top.log_ratio - bottom.log_ratio, min(top.rounds, bottom.rounds)
    if top.error is None or bottom.error is None:
        return Estimate(log_ratio, None, rounds, 0)
    variance = top.error**2 + bottom.error**2
    if variance == 0:
        return Estimate(log_ratio, 0.0, rounds, rounds - 1)
    sides = (top.error, top.freedom), (bottom.error, bottom.freedom)
    freedom = 1 / sum((error**2 / variance) ** 2 / free for error, free in sides)
    return Estimate(log_ratio, math.sqrt(variance), rounds, freedom)


def corrected_confidence(tests: int) -> float:
    """Bonferroni: all of these intervals together hold at the usual confidence."""
    return 1 - (1 - CONFIDENCE) / max(tests, 1)
