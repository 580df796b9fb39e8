"""Student's t intervals for a ratio, from one positive value per round."""

import functools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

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

    @property
    def ratio(self) -> float:
        return _exp(self.log_ratio)

    def widened(self, allowance: float) -> "Estimate":
        return replace(self, allowance=self.allowance + allowance)

    def half_width(self, confidence: float = CONFIDENCE) -> float | None:
        return None if self.error is None else _t(self.freedom, confidence) * self.error + self.allowance

    def bounds(self, confidence: float = CONFIDENCE) -> tuple[float, float] | tuple[None, None]:
        if (half := self.half_width(confidence)) is None:
            return None, None
        return _exp(self.log_ratio - half), _exp(self.log_ratio + half)

    def claim(self, margin: float, confidence: float = CONFIDENCE) -> Claim:
        half, edge = self.half_width(confidence), math.log1p(margin)
        if half is None:
            return "unclear"
        if abs(self.log_ratio) - half > edge:
            return "better" if self.log_ratio > 0 else "worse"
        return "same" if abs(self.log_ratio) + half <= edge else "unclear"

    def rounds_to_settle(self, margin: float, confidence: float = CONFIDENCE) -> int | None:
        """The rounds that would give a verdict if the ratio and the scatter stayed as they are."""
        room = abs(abs(self.log_ratio) - math.log1p(margin)) - self.allowance
        if self.error is None or room <= 0:
            return None
        for rounds in range(self.rounds + 1, MOST_ROUNDS + 1):
            if _t(rounds - 1, confidence) * self.error * math.sqrt(self.rounds / rounds) < room:
                return rounds
        return None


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


def unpaired(numerators: Sequence[float], denominators: Sequence[float]) -> Estimate:
    """Welch's interval."""
    top, bottom = single(numerators), single(denominators)
    log_ratio, rounds = top.log_ratio - bottom.log_ratio, min(top.rounds, bottom.rounds)
    if top.error is None or bottom.error is None:
        return Estimate(log_ratio, None, rounds, 0)
    variance = top.error**2 + bottom.error**2
    if variance == 0:
        return Estimate(log_ratio, 0.0, rounds, rounds - 1)
    freedom = 1 / sum(
        (error**2 / variance) ** 2 / free for error, free in ((top.error, top.freedom), (bottom.error, bottom.freedom))
    )
    return Estimate(log_ratio, math.sqrt(variance), rounds, freedom)


def corrected_confidence(tests: int) -> float:
    """Bonferroni: all of these intervals together hold at the usual confidence."""
    return 1 - (1 - CONFIDENCE) / max(tests, 1)
