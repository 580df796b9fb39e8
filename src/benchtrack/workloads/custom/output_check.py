"""This module checks whether a candidate returned what its baseline did."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from benchtrack.instruments.outputs.distance import judge_distances, rows_without_a_distance
from benchtrack.instruments.outputs.returned import OTHER, TEXT, UNREAD_PATH
from benchtrack.instruments.outputs.rounding import DECIMAL, rounding_tolerance, worst_single_error
from benchtrack.instruments.outputs.sketch import error_and_cosine
from benchtrack.results.output_reasons import (
    Distance,
    Measure,
    OtherLayout,
    PartsLeftOut,
    RunSide,
    Unchecked,
    UncheckedKind,
)
from benchtrack.results.result import CaseResult, OutputCall, OutputPart, ReturnedValue, RunResult
from benchtrack.results.row import Row
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import OutputCheck

_SMALLEST_ERROR = 2.0**-64  # this is the error of integers that differ by less than a float64 can show
_SUMMING_ERROR = 1e-12  # equal large integers can differ by this in sketches of different widths
_HALF_AN_INTEGER = 0.5  # a float that is nearer rounds to the integer, as 1e-12 does to the 0 of `max(0, x)`
_MIN_VALUES_BEYOND_CHANCE = 16  # two seeds may well give the same few values, such as one sampled token


class _CannotCompare(Exception):
    def __init__(self, why: Unchecked) -> None:
        self.why = why


class _LayoutsDiffer(Exception):
    def __init__(self, layouts: OtherLayout) -> None:
        self.layouts = layouts


class _PartPair(NamedTuple):
    old: OutputPart
    new: OutputPart

    def distances(self, tolerance: float | None) -> list[Distance]:
        """Returns their distance as a whole, and any difference that this hides. The dtypes give the tolerance."""
        old, new = self
        allowed = self._rounding if tolerance is None else tolerance
        if old.dtype == TEXT:
            return [Distance(float(old.digest != new.digest), None, allowed, old.path)]
        error, cosine = error_and_cosine(old.values, new.values)
        if (old.masked_places, old.non_finite_places) != (new.masked_places, new.non_finite_places):
            error = max(error, 1.0)
        has_same_exact_count = old.exact_values == new.exact_values > 0
        if has_same_exact_count and old.digest == new.digest and not self._rounding and error < _SUMMING_ERROR:
            error, cosine = 0.0, 1.0
        whole = Distance(error, cosine, allowed, old.path)
        if whole.is_beyond_tolerance:
            return [whole]
        if self._has_other_exact_values():
            exact = Distance(max(error, _SMALLEST_ERROR), cosine, tolerance or 0.0, old.path, Measure.EXACT_VALUES)
            return [whole, exact]
        # A tolerance of the user's is for the whole part, as an approximate method needs.
        if error and tolerance is None and (single := self._worst_single_error()):
            return [whole, Distance(single, cosine, allowed, old.path, Measure.SINGLE_VALUE)]
        return [whole]

    def _has_other_exact_values(self) -> bool:
        old, new = self
        if old.digest == new.digest:
            return False
        if old.long_integers > new.exact_values and rounding_tolerance(new.dtype):
            return True
        sums = ((old.integer_sums, old.values, new.values), (old.integer_columns, old.column_sums, new.column_sums))
        for places, before, after in sums:
            changes = (abs(before[at] - after[at]) for at in places if at < len(before) == len(after))
            if any(change >= _HALF_AN_INTEGER for change in changes):
                return True
        # Equally many can also be at other positions, as in [0, 1.0] and [0.0, 1], which only the sums can tell.
        return old.exact_values == new.exact_values > 0 and not self._sums_show_mixed_integers

    @property
    def _sums_show_mixed_integers(self) -> bool:
        old, new = self
        has_sums = bool(old.integer_sums or old.integer_columns) and len(old.values) == len(new.values)
        return has_sums and not old.hides_integers

    @property
    def has_unchecked_integers(self) -> bool:
        """Returns whether the candidate has floats for integers that the kept sums do not show exactly."""
        old, new = self
        may_hide = old.hides_integers or (bool(old.integer_sums) and not self._sums_show_mixed_integers)
        return may_hide and old.digest != new.digest and bool(rounding_tolerance(new.dtype))

    def differs(self, tolerance: float | None) -> bool:
        return any(distance.is_beyond_tolerance for distance in self.distances(tolerance))

    @property
    def _rounding(self) -> float:
        """Returns the tolerance of the coarser dtype. A baseline's integers stay exact in any dtype."""
        old, new = self
        if not rounding_tolerance(old.dtype) and old.dtype != DECIMAL:
            return 0.0
        return max(rounding_tolerance(old.dtype), rounding_tolerance(new.dtype))

    def _worst_single_error(self) -> float | None:
        old, new = self
        sums = ((old.values, new.values), (old.row_sums, new.row_sums), (old.column_sums, new.column_sums))
        errors = (worst_single_error(before, after, (old.dtype, new.dtype)) for before, after in sums)
        return max(filter(None, errors), default=None)

    @property
    def has_new_non_finite(self) -> bool:
        """Returns whether NaNs or infinities are in other positions than before, and have not just become fewer."""
        old, new = self
        if old.non_finite_places == new.non_finite_places:
            return False
        return new.nans > old.nans or new.nans + new.infinities >= old.nans + old.infinities

    @property
    def baseline_is_broken_by_nans(self) -> bool:
        """Returns whether the baseline has more NaNs than the candidate, or NaNs and nothing else to compare."""
        old, new = self
        return old.nans > new.nans or (old.nans > 0 and not any(old.values))


def _inputs(run: RunResult) -> str:
    """Returns a key for all that is meant to change an output. The code, the interpreter and the threads are not."""
    given = [sorted(Settings(run.settings).keyed(option).items()) for option in ("set", "set_env")]
    device = str(run.settings.get("device")).partition(":")[0]
    return repr([given, device, run.config.input_file_sha256, run.config.case_file_sha256])


def _pairs(old: ReturnedValue, new: ReturnedValue) -> list[_PartPair]:
    """Returns the comparable parts that both outputs have."""

    def key(part: OutputPart) -> object:
        return part.path, part.dtype == TEXT, bool(part.values)

    new_parts = {key(part): part for part in new.parts if part.dtype != OTHER}
    old_parts = [part for part in old.parts if part.dtype != OTHER]
    return [_PartPair(part, new_parts[key(part)]) for part in old_parts if key(part) in new_parts]


def deviation(first: ReturnedValue, other: ReturnedValue) -> tuple[float, float]:
    """Returns in how many parts a function's output differs from its first beyond rounding, and the largest error."""
    if other.layout not in (None, first.layout):
        return math.inf, math.inf
    pairs = _pairs(first, other)
    errors = [distance.error for pair in pairs for distance in pair.distances(None)]
    return sum(pair.differs(None) for pair in pairs), max(errors, default=0.0)


def _varying_paths(calls: list[ReturnedValue], kind: OutputCall, tolerance: float | None) -> set[str]:
    """Returns the parts of a function's first output that its other calls of this kind did not repeat."""
    first = calls[0]
    varying = set()
    for other in calls[1:]:
        if other.call != kind or other.layout is None:
            continue
        if other.layout != first.layout:
            return {part.path for part in first.parts}
        for pair in _pairs(first, other):
            # A wide --tolerance is for the candidate, and does not make the baseline steady.
            if pair.differs(None) or pair.differs(tolerance):
                varying.add(pair.old.path)
    return varying


def _why_not_comparable(
    baseline: RunResult, candidate: RunResult, old: CaseResult, new: CaseResult
) -> Unchecked | None:
    sides: dict[RunSide, tuple[RunResult, CaseResult]] = {"candidate": (candidate, new), "baseline": (baseline, old)}
    for side, (run, case) in sides.items():
        if run.settings.get("check_output") is False:
            return Unchecked(UncheckedKind.TURNED_OFF, side)
        if not case.returned:
            return Unchecked(UncheckedKind.NOT_KEPT, side)
        if case.returned[0].layout is None:
            return Unchecked(UncheckedKind.UNREADABLE, side, case.returned[0])
    if baseline.settings.get("seed") != candidate.settings.get("seed"):
        return Unchecked(UncheckedKind.OTHER_SEEDS)
    expected = old.returned[0]
    if not expected.is_read_like(new.returned[0]):
        return Unchecked(UncheckedKind.OTHER_METHOD)
    if all(part.dtype == OTHER for part in expected.parts):
        is_on_both_sides = new.returned[0].layout == expected.layout
        return Unchecked(UncheckedKind.NO_VALUES, None if is_on_both_sides else "baseline", expected)
    return None


def _ignores_its_draws(calls: list[ReturnedValue], paths: set[str]) -> bool:
    """Returns whether these parts of a function's output are shown not to depend on the seed."""
    first = calls[0]
    if not first.draws:
        return True
    reseeded = next((call for call in calls if call.call == "reseeded"), None)
    if reseeded is None or reseeded.layout != first.layout:
        return False
    pairs = [pair for pair in _pairs(first, reseeded) if pair.old.path in paths]
    is_telling = sum(len(pair.old.values) for pair in pairs) >= _MIN_VALUES_BEYOND_CHANCE
    return is_telling and all(pair.old == pair.new for pair in pairs)


class _CaseOutputs:
    """Compares the candidate's calls with the baseline's first, in the parts that the baseline itself repeats."""

    def __init__(self, old: CaseResult, new: CaseResult, rounds: int, tolerance: float | None) -> None:
        self._expected = old.returned[0]
        self._calls = new.returned
        self._rounds = rounds
        self._tolerance = tolerance
        # Random parts differ between the baseline's rounds, and changing ones between the calls of a round.
        self._random = _varying_paths(old.returned, "first", tolerance)
        self._changing = _varying_paths(old.returned, "last", tolerance) - self._random
        self._checkable = {part.path for part in self._expected.parts if part.dtype != OTHER} - self._random
        self._steady = self._checkable - self._changing
        self._ignores_draws = _ignores_its_draws(old.returned, self._steady)
        self._paths_with_rounded_integers: set[str] = set()
        self._paths_with_nans: set[str] = set()  # the parts in which the baseline has NaNs; `distances` finds them

    def _paths_to_compare(self, call: OutputCall) -> set[str]:
        if call == "first":
            return self._checkable
        return self._steady if call == "last" or self._ignores_draws else set()

    def _compared_pairs(self) -> Iterator[_PartPair]:
        for call in self._calls:
            paths = self._paths_to_compare(call.call)
            if call.layout is None or not paths:
                continue
            if call.layout != self._expected.layout:
                raise _LayoutsDiffer(OtherLayout(self._expected, call, is_later_call=call is not self._calls[0]))
            yield from (pair for pair in _pairs(self._expected, call) if pair.old.path in paths)

    @property
    def has_become_random(self) -> bool:
        """Returns whether the candidate's own calls differ where the baseline's do not."""
        between_rounds = _varying_paths(self._calls, "first", self._tolerance) & self._checkable
        within_a_round = _varying_paths(self._calls, "last", self._tolerance) & self._steady
        return bool((between_rounds and self._rounds > 1) or within_a_round)

    def _rule_out_chance(self) -> None:
        """Raises _CannotCompare if chance could explain why the outputs differ."""
        if self.has_become_random:
            return
        if not self._ignores_draws and self._calls[0].draws not in ("", self._expected.draws):
            raise _CannotCompare(Unchecked(UncheckedKind.OTHER_DRAWS))
        if self._changing and self._rounds < 2:
            raise _CannotCompare(Unchecked(UncheckedKind.MAY_BE_RANDOM))

    def distances(self) -> list[Distance] | None:
        """Returns each part's distance, or None if the candidate's output is not finite where the baseline's is."""
        if not self._checkable:
            raise _CannotCompare(Unchecked(UncheckedKind.RANDOM))
        try:
            pairs = list(self._compared_pairs())
        except _LayoutsDiffer:
            if self._calls[0].parts:  # chance can change a shape, and does not return None
                self._rule_out_chance()
            raise
        if any(pair.has_new_non_finite for pair in pairs):
            return None
        self._paths_with_nans = {pair.old.path for pair in pairs if pair.baseline_is_broken_by_nans}
        self._paths_with_rounded_integers = {pair.old.path for pair in pairs if pair.has_unchecked_integers}
        sound = (pair for pair in pairs if pair.old.path not in self._paths_with_nans)
        found = [distance for pair in sound for distance in pair.distances(self._tolerance)]
        if not found:
            kind = UncheckedKind.BASELINE_HAS_NAN if self._paths_with_nans else UncheckedKind.NO_COMMON_PART
            raise _CannotCompare(Unchecked(kind))
        if not any(distance.is_beyond_tolerance for distance in found):
            return found
        self._rule_out_chance()
        has_become_random = self.has_become_random
        return [replace(distance, has_become_random=has_become_random) for distance in found]

    def parts_left_out(self) -> PartsLeftOut:
        others = [part for call in (self._expected, *self._calls) for part in call.parts if part.dtype == OTHER]
        objects = dict.fromkeys((part.path, part.digest) for part in others if part.path != UNREAD_PATH)
        unread = dict.fromkeys(part.digest for part in others if part.path == UNREAD_PATH)
        integers = sorted(self._paths_with_rounded_integers)
        return PartsLeftOut(sorted(self._random), sorted(self._paths_with_nans), list(objects), list(unread), integers)

    def notes(self) -> Iterator[str]:
        if self._changing:
            yield "only the first call's output was checked, as the baseline's changes from call to call"
        if not self._ignores_draws:
            yield "the function draws random numbers; its outputs were compared on the same seed"


def _non_finite_count(case: CaseResult) -> float:
    return case.metrics.get(NON_FINITE.name, 0)


def _judge_case(check: OutputCheck, old: CaseResult, new: CaseResult, outputs: _CaseOutputs) -> None:
    """Adds one case's rows, notes and verdict to the check."""
    try:
        distances = outputs.distances()
    except _CannotCompare as found:
        check.unchecked[new.name] = found.why
        return
    except _LayoutsDiffer as found:
        if check.must_agree:
            check.differ[new.name] = found.layouts
            check.rows += rows_without_a_distance(new.name)
        else:
            check.unchecked[new.name] = Unchecked(UncheckedKind.SHAPES_OF_OTHER_SETTINGS, layouts=found.layouts)
        return
    if distances is None:
        check.rows.append(Row(new.name, NON_FINITE, _non_finite_count(old), _non_finite_count(new), "broke"))
        check.rows += rows_without_a_distance(new.name)
        return
    check.notes += [note for note in outputs.notes() if note not in check.notes]
    judge_distances(check, new.name, distances)
    if new.name in check.agree and (left_out := outputs.parts_left_out()):
        check.unchecked[new.name] = left_out


def _has_infinities_but_no_nan(case: CaseResult) -> bool:
    parts = [part for call in case.returned for part in call.parts]
    return any(part.infinities for part in parts) and not any(part.nans for part in parts)


def check_outputs(baseline: RunResult, candidate: RunResult, tolerance: float | None) -> OutputCheck:
    has_same_inputs = _inputs(baseline) == _inputs(candidate) and not baseline.differs_in_a_secret(candidate)
    check = OutputCheck(must_agree=has_same_inputs)
    old_cases = {case.name: case for case in baseline.cases if case.ok}
    for new in candidate.cases:
        has_baseline = new.name in old_cases and bool(old_cases[new.name].returned)
        if not has_baseline and _has_infinities_but_no_nan(new):
            # They may be a mask's, and nothing says that they are new.
            check.rows.append(Row(new.name, NON_FINITE, None, new.metrics.get(NON_FINITE.name), "missing"))
    for new in candidate.cases:
        if not new.ok or new.name not in old_cases:
            continue
        old = old_cases[new.name]
        if _non_finite_count(old) and _non_finite_count(new):
            # A mask's infinities grow with its size, so only their positions can tell that these are new.
            check.rows.append(Row(new.name, NON_FINITE, _non_finite_count(old), _non_finite_count(new), "same"))
        if why := _why_not_comparable(baseline, candidate, old, new):
            check.unchecked[new.name] = why
        else:
            _judge_case(check, old, new, _CaseOutputs(old, new, baseline.rounds, tolerance))
    return check
