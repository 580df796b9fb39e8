"""Intervals that hold although the data decided when to stop.

A run that is looked at after each round gets many chances to be wrong, so each look may take only a part of the risk.
The last look, where the budget ends, comes whatever the data are. It takes half the risk, and so it has the narrowest
interval, which is when an answer is needed most.
"""

import math
from typing import Literal

# rounds: the data had no say.     settled: it stopped once its intervals were good enough.
# budget: it ran out of time.      open: it is still measuring, or it was cut short.
Stop = Literal["rounds", "settled", "budget", "open"]

FIRST_LOOK = 3  # with fewer rounds, a narrow interval is too often luck
# Neighbouring looks mostly err together, so many of them cost no more than these few. Found by simulation.
_LOOKS_PER_LOG_RISK = 5
_FADING_FROM = 30  # later looks take ever less, so that any number of them stays within the risk


def confidence_at(stop: Stop, rounds: int, confidence: float) -> float:
    """The level of one t interval, so that the interval at which a run stops holds at `confidence`."""
    risk = 1 - confidence
    if stop == "rounds":
        return confidence
    if stop == "budget":
        return 1 - risk / 2
    looks = _LOOKS_PER_LOG_RISK * math.log(1 / risk) * max(1, rounds / _FADING_FROM) ** 2
    return 1 - risk / looks
