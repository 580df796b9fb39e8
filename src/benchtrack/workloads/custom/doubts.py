"""This module looks for signs that the timed calls did not do the work, or did not all do the same work."""

import itertools
import statistics
from collections.abc import Iterator
from typing import NamedTuple

from benchtrack.instruments.outputs.returned import OTHER
from benchtrack.results.output_reasons import DoubtKind
from benchtrack.results.result import ByRound, CaseResult, RunResult
from benchtrack.spec.workload import OutputCheck
from benchtrack.text.numerals import number
from benchtrack.workloads.custom import metrics

# A first call that is this many times as slow as the later ones is suspicious:
_RATIO_BY_ITSELF = 100
_RATIO_WITH_LARGE_GAIN = 20
_RATIO_WITH_SAME_OBJECT = 5  # this ratio is enough where each call returns the very same object
# These gains are over the baseline. Without a gain, a slow first call has hidden nothing.
_GAIN = 1.5
_LARGE_GAIN = 3
_GAIN_OF_STORED_RESULT = 20
_GAIN_OF_PUT_OFF_WORK = 100
_ALIKE = 1.25  # times within this factor may be those of the same work
_LONGER_WARM_UP = 2  # up to this many times the baseline's warm-up, both sides may well warm up the same thing

_ORDINARY_WARM_UP_MS = 10  # a library's first call can take this long, however quick its later ones are
_TORCH_WARM_UP_MS = 30  # a few of its operators take 5 ms at their first use
_NO_WORK_MS = 0.0005  # this is less than any operation of torch or numpy takes
_WRAPPING_MS = 0.01  # enough to make a closure or a proxy
_NO_WORK_WARM_UP_MS = 1  # where later calls use no library, even a first call this short is suspicious

_NOTABLE_READING_MS = 0.5  # the time to read a result
_NOTABLE_READING_SHARE = 0.25  # reading a result is notable if it takes this share of the call's time
_LONGER_READING = 1.5  # up to this many times the baseline's reading time may be noise

_NOTABLE_SLOWDOWN = 1.25  # a round's last sample over its first
_MIN_RISING_SHARE = 0.85  # this share of the pairs of samples must rise; noise does not keep to one direction
_MIN_PAIRS = 10
_MAX_PAIRED_SAMPLES = 50  # the limit is for each round, since the pairs grow with the square of the samples


class Doubt(NamedTuple):
    kind: DoubtKind
    note: str


class _Calls(NamedTuple):
    """This is what was seen of a case's calls. Each time is the shortest of all rounds."""

    first_ms: float
    later_ms: float
    reading_ms: float
    ordinary_warm_up_ms: float
    may_have_compiled: bool
    returns_same_object: bool  # each call returns one object, and has not filled it anew
    has_lazy_result: bool
    has_unknown_result: bool  # no part of the result can be compared
    copies_stored_result: bool
    held_code: float | None  # None for a run of a version that looked neither for that nor for a stored copy

    @classmethod
    def of(cls, case: CaseResult) -> "_Calls":
        def shortest(series: str) -> float:
            return min(itertools.chain(*case.samples.get(series, [])), default=0)

        later_ms = shortest(metrics.LATENCY.name) if case.ok else 0
        returns_unfilled_array = metrics.SAME_ARRAY in case.samples and later_ms < _NO_WORK_MS
        dtypes = {part.dtype for returned in case.returned for part in returned.parts}
        return cls(
            shortest(metrics.FIRST_CALL),
            later_ms,
            shortest(metrics.READING),
            ordinary_warm_up_ms=_TORCH_WARM_UP_MS if metrics.USES_TORCH in case.samples else _ORDINARY_WARM_UP_MS,
            may_have_compiled=metrics.MAY_HAVE_COMPILED in case.samples,
            returns_same_object=metrics.SAME_OBJECT in case.samples or returns_unfilled_array,
            has_lazy_result=metrics.LAZY_RESULTS in case.samples,
            has_unknown_result=dtypes == {OTHER},
            copies_stored_result=metrics.STORED_COPY in case.samples,
            held_code=shortest(metrics.HELD_CODE) if metrics.HELD_CODE in case.samples else None,
        )

    def has_slow_first_call(self, ratio: float) -> bool:
        """Returns whether the first call is this many times as slow as the later ones, and no compiler explains it."""
        if self.returns_same_object or self.later_ms < _NO_WORK_MS:
            return self.first_ms > max(ratio * self.later_ms, _NO_WORK_WARM_UP_MS)
        return not self.may_have_compiled and self.first_ms > max(ratio * self.later_ms, self.ordinary_warm_up_ms)


def _slowdown(rounds: ByRound) -> float | None:
    """Returns how many times slower a round's last sample is than its first, if the samples nearly always rise."""
    pairs = (pair for samples in rounds for pair in itertools.combinations(samples[:_MAX_PAIRED_SAMPLES], 2))
    rises = [later > earlier for earlier, later in pairs]
    if len(rises) < _MIN_PAIRS or statistics.fmean(rises) < _MIN_RISING_SHARE:
        return None
    growth = statistics.median(samples[-1] / samples[0] for samples in rounds if samples)
    return growth if growth >= _NOTABLE_SLOWDOWN else None


def doubts_of(case: CaseResult) -> Iterator[Doubt]:
    """Yields the doubts that a case raises by itself."""
    calls = _Calls.of(case)
    if calls.later_ms <= 0:
        return
    if calls.has_lazy_result:
        yield Doubt(
            DoubtKind.LAZY_RESULT,
            "it returns a lazy result, such as a map or a future, whose work is not timed; "
            "wrap it in list(), or wait for it",
        )
    if calls.reading_ms > max(calls.later_ms, _NOTABLE_READING_MS):
        yield Doubt(
            DoubtKind.LAZY_RESULT,
            f"reading its result takes {number(calls.reading_ms)} ms, which is not timed; read it in the function",
        )
    if calls.has_slow_first_call(_RATIO_BY_ITSELF):
        yield Doubt(DoubtKind.WORKS_ONLY_ONCE, _first_call_note(calls))
    if growth := _slowdown(case.samples[metrics.LATENCY.name]):
        yield Doubt(
            DoubtKind.SLOWS_DOWN,
            f"it slows with each call, {growth:.1f} times within a round, so its figure depends on --samples; "
            "`setup` can reset what grows",
        )


def _first_call_note(calls: _Calls) -> str:
    return (
        f"its first call took {number(calls.first_ms)} ms, and later calls are {calls.first_ms / calls.later_ms:,.0f} "
        "times quicker; `setup` can renew a cache or a spent iterator, and a warm-up belongs in `build`"
    )


def _works_like_the_baseline_only_once(old: _Calls, new: _Calls) -> bool:
    """Returns whether its first call takes as long as the baseline's calls, and the later ones next to nothing.

    That is a cache also where the work is short, or where the baseline's own first call is slow.
    """
    is_alike = old.later_ms / _ALIKE < new.first_ms < old.first_ms * _ALIKE
    is_slow = new._replace(ordinary_warm_up_ms=_NO_WORK_WARM_UP_MS).has_slow_first_call(_RATIO_BY_ITSELF)
    return is_alike and is_slow and old.later_ms > _GAIN_OF_STORED_RESULT * new.later_ms


def _has_moved_work_to_first_call(old: _Calls, new: _Calls) -> bool:
    gain = old.later_ms / new.later_ms
    if new.returns_same_object and not old.returns_same_object:
        return gain > _GAIN and new.has_slow_first_call(_RATIO_WITH_SAME_OBJECT)
    if _works_like_the_baseline_only_once(old, new):
        return True
    if new.first_ms - new.later_ms < _LONGER_WARM_UP * (old.first_ms - old.later_ms):
        return False
    # Where both sides return one object, such as a model, that says nothing.
    new = new._replace(returns_same_object=False)
    if new.has_slow_first_call(_RATIO_BY_ITSELF):
        return gain > _GAIN or old.has_slow_first_call(_RATIO_BY_ITSELF)
    return gain > _LARGE_GAIN and new.has_slow_first_call(_RATIO_WITH_LARGE_GAIN)


def _returns_stored_result(old: _Calls, new: _Calls) -> bool:
    has_large_gain = old.later_ms > _GAIN_OF_STORED_RESULT * new.later_ms
    return has_large_gain and new.returns_same_object and not old.returns_same_object


def _copies_stored_result(old: _Calls, new: _Calls) -> bool:
    """Returns whether it copies what the baseline computes. If the baseline copies too, copying is the work."""
    baseline_computes = old.held_code is not None and not old.copies_stored_result
    return new.copies_stored_result and baseline_computes and old.later_ms > _GAIN * new.later_ms


def _may_put_off_work(old: _Calls, new: _Calls) -> bool:
    """Returns whether it only seems to wrap its work, as in a closure. No code can know every way to read a result."""
    holds_more_code = old.held_code is not None and (new.held_code or 0) > old.held_code
    if holds_more_code and old.later_ms > _GAIN * new.later_ms:
        return True
    return new.has_unknown_result and new.later_ms < min(_WRAPPING_MS, old.later_ms / _GAIN_OF_PUT_OFF_WORK)


def doubts_against(baseline: CaseResult, candidate: CaseResult) -> Iterator[Doubt]:
    """Yields the reasons why a candidate's time may not be for the work that the baseline's is for."""
    old = _Calls.of(baseline)
    new = _Calls.of(candidate)
    if min(old.later_ms, new.later_ms) <= 0:
        return
    further_reading_ms = new.reading_ms - _LONGER_READING * old.reading_ms
    if new.has_lazy_result:  # also if the baseline's is, since the untimed work can have changed in any way
        yield Doubt(DoubtKind.LAZY_RESULT, "its result has yet to do its work, which is not timed")
    elif further_reading_ms > max(_NOTABLE_READING_SHARE * new.later_ms, _NOTABLE_READING_MS):
        times = f"{number(new.reading_ms)} ms, and the baseline's {number(old.reading_ms)} ms"
        yield Doubt(DoubtKind.LAZY_RESULT, f"reading its result takes {times}; read it in the function to time that")
    if _has_moved_work_to_first_call(old, new):
        yield Doubt(DoubtKind.WORKS_ONLY_ONCE, _first_call_note(new))
    elif _returns_stored_result(old, new):
        note = "every call returns the very same object, so the work seems to be done before; `setup` can undo that"
        yield Doubt(DoubtKind.STORED_RESULT, note)
    elif _copies_stored_result(old, new):
        note = "its result is copied from an object that it keeps, so the work is done before; `setup` can undo that"
        yield Doubt(DoubtKind.STORED_RESULT, note)
    elif _may_put_off_work(old, new):
        note = "it returns a function or an unknown object, which may do the work when it is read; return the values"
        yield Doubt(DoubtKind.LAZY_RESULT, note)
    if not _slowdown(baseline.samples[metrics.LATENCY.name]):
        yield from (doubt for doubt in doubts_of(candidate) if doubt.kind is DoubtKind.SLOWS_DOWN)


def add_doubts(check: OutputCheck, baseline: RunResult, candidate: RunResult) -> None:
    """Adds the doubts of all cases to the check, with a note where the candidate's own notes do not explain one."""
    old_cases = {case.name: case for case in baseline.cases}
    kinds: set[DoubtKind] = set()
    for case in candidate.cases:
        noted = {doubt.kind for doubt in doubts_of(case)}
        for doubt in doubts_against(old_cases[case.name], case) if case.name in old_cases else ():
            if doubt.kind not in noted | kinds:
                check.notes.append(doubt.note if len(candidate.cases) == 1 else f"{case.name}: {doubt.note}")
            kinds.add(doubt.kind)
    check.doubts = [kind for kind in DoubtKind if kind in kinds]
