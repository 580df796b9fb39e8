"""Signs that the timed calls did not do the work, or did not all do the same."""

import itertools
import statistics
from collections.abc import Iterator
from typing import NamedTuple

from benchtrack.results.result import ByRound, CaseResult
from benchtrack.text.numerals import number
from benchtrack.workloads.custom.metrics import FIRST_CALL, LATENCY, LAZY_RESULTS

_SUSPICIOUS_FIRST_CALL = 1000  # times the later ones
_ORDINARY_WARM_UP_MS = 10  # a library's first call can take this long, however quick its later ones are
_NO_WORK_MS = 0.0005  # less than any operation of torch or numpy

_SLOWING = 1.25  # a round's last sample over its first
_RISING_SHARE, _FEWEST_PAIRS = 0.85, 10


class Doubt(NamedTuple):
    phrase: str  # for a headline
    note: str


def _works_only_once(first_ms: float, later_ms: float) -> bool:
    return first_ms > max(_SUSPICIOUS_FIRST_CALL * later_ms, 1 if later_ms < _NO_WORK_MS else _ORDINARY_WARM_UP_MS)


def _slowing(rounds: ByRound) -> float | None:
    """By how much, where the samples of a round nearly always rise. Noise does not keep to one direction."""
    rises = [later > earlier for samples in rounds for earlier, later in itertools.combinations(samples[:50], 2)]
    if len(rises) < _FEWEST_PAIRS or statistics.fmean(rises) < _RISING_SHARE:
        return None
    growth = statistics.median(samples[-1] / samples[0] for samples in rounds if samples)
    return growth if growth >= _SLOWING else None


def doubts_of(case: CaseResult) -> Iterator[Doubt]:
    rounds = case.samples.get(LATENCY.name, [])
    later_ms = min(itertools.chain(*rounds), default=0)
    if not case.ok or later_ms <= 0:
        return
    first_ms = min(itertools.chain(*case.samples.get(FIRST_CALL, [])), default=0)
    if LAZY_RESULTS in case.samples:
        yield Doubt(
            "its result is lazy",
            "it returns a lazy result, such as a map or a future, whose work is not timed; "
            "wrap it in list(), or wait for it",
        )
    if _works_only_once(first_ms, later_ms):
        yield Doubt(
            "only its first call seems to work",
            f"its first call took {number(first_ms)} ms, and later calls are {first_ms / later_ms:,.0f} times quicker; "
            "unless that is a warm-up, a cache or a spent iterator does away with the work, and `setup` can renew it",
        )
    if growth := _slowing(rounds):
        yield Doubt(
            "it slows with each call",
            f"it slows with each call, {growth:.1f} times within a round, so its figure depends on --samples; "
            "`setup` can reset what grows",
        )
