"""This module looks for signs that the timed calls did not do the work, or did not all do the same work."""

import enum
import itertools
import statistics
from collections.abc import Iterator
from typing import NamedTuple

from benchtrack.results.result import ByRound, CaseResult, RunResult
from benchtrack.text.numerals import number
from benchtrack.workloads.custom.metrics import FIRST_CALL, LATENCY, LAZY_RESULTS

_SUSPICIOUS_FIRST_CALL_RATIO = 1000  # over the later calls
_ORDINARY_WARM_UP_MS = 10  # a library's first call can take this long, however quick its later ones are
_NO_WORK_MS = 0.0005  # this is less than any operation of torch or numpy takes
_NO_WORK_WARM_UP_MS = 1  # where later calls use no library, even a first call this short is suspicious

_NOTABLE_SLOWDOWN = 1.25  # a round's last sample over its first
_MIN_RISING_SHARE = 0.85  # of the pairs of samples; noise does not keep to one direction
_MIN_PAIRS = 10
_MAX_PAIRED_SAMPLES = 50  # of a round, since the pairs grow with their square


class DoubtKind(enum.Enum):
    """A kind of doubt has the phrase for a headline as its value."""

    LAZY_RESULT = "its result is lazy"
    WORKS_ONLY_ONCE = "only its first call seems to work"
    SLOWS_DOWN = "it slows with each call"


class Doubt(NamedTuple):
    kind: DoubtKind
    note: str


def _works_only_once(first_ms: float, later_ms: float) -> bool:
    warm_up_ms = _NO_WORK_WARM_UP_MS if later_ms < _NO_WORK_MS else _ORDINARY_WARM_UP_MS
    return first_ms > max(_SUSPICIOUS_FIRST_CALL_RATIO * later_ms, warm_up_ms)


def _slowdown(rounds: ByRound) -> float | None:
    """Returns how many times slower a round's last sample is than its first, if the samples nearly always rise."""
    pairs = (pair for samples in rounds for pair in itertools.combinations(samples[:_MAX_PAIRED_SAMPLES], 2))
    rises = [later > earlier for earlier, later in pairs]
    if len(rises) < _MIN_PAIRS or statistics.fmean(rises) < _MIN_RISING_SHARE:
        return None
    growth = statistics.median(samples[-1] / samples[0] for samples in rounds if samples)
    return growth if growth >= _NOTABLE_SLOWDOWN else None


def doubts_of(case: CaseResult) -> Iterator[Doubt]:
    rounds = case.samples.get(LATENCY.name, [])
    later_ms = min(itertools.chain(*rounds), default=0)
    if not case.ok or later_ms <= 0:
        return
    first_ms = min(itertools.chain(*case.samples.get(FIRST_CALL, [])), default=0)
    if LAZY_RESULTS in case.samples:
        yield Doubt(
            DoubtKind.LAZY_RESULT,
            "it returns a lazy result, such as a map or a future, whose work is not timed; "
            "wrap it in list(), or wait for it",
        )
    if _works_only_once(first_ms, later_ms):
        yield Doubt(
            DoubtKind.WORKS_ONLY_ONCE,
            f"its first call took {number(first_ms)} ms, and later calls are {first_ms / later_ms:,.0f} times quicker; "
            "unless that is a warm-up, a cache or a spent iterator does away with the work, and `setup` can renew it",
        )
    if growth := _slowdown(rounds):
        yield Doubt(
            DoubtKind.SLOWS_DOWN,
            f"it slows with each call, {growth:.1f} times within a round, so its figure depends on --samples; "
            "`setup` can reset what grows",
        )


def doubt_kinds(run: RunResult) -> set[DoubtKind]:
    return {doubt.kind for case in run.cases for doubt in doubts_of(case)}
