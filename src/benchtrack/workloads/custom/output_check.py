"""Whether a candidate returned what its baseline did."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from benchtrack.instruments.outputs.returned import OTHER, TEXT, rounding_of
from benchtrack.instruments.outputs.sketch import error_and_cosine
from benchtrack.results.result import CaseResult, Part, Returned, RunResult
from benchtrack.results.row import Row, Verdict
from benchtrack.spec.metric import NON_FINITE, OUTPUT_COSINE, OUTPUT_ERROR
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import OutputCheck
from benchtrack.text.numerals import fraction, some_of


class Unchecked(Exception):
    """Says why two outputs cannot be compared."""


class OtherLayout(Exception):
    """Says which shapes the two sides returned."""


class Distance(NamedTuple):
    path: str
    error: float
    cosine: float | None  # None for text
    tolerance: float

    @property
    def is_beyond(self) -> bool:
        return self.error > self.tolerance


class Extent(NamedTuple):
    """Of a case's difference."""

    error: float
    words: str


def _inputs(run: RunResult) -> str:
    """What is meant to change an output. Code, interpreter and threads are not."""
    given = [sorted(Settings(run.settings).keyed(option).items()) for option in ("set", "set_env")]
    device = str(run.settings.get("device")).partition(":")[0]
    return repr([given, device, run.config.get("input_file_sha256"), run.config.get("case_file_sha256")])


def _distance(old: Part, new: Part, tolerance: float | None) -> Distance:
    if tolerance is None:
        tolerance = max(rounding_of(old.dtype), rounding_of(new.dtype))
    if old.dtype == TEXT:
        return Distance(old.path, float(old.digest != new.digest), None, tolerance)
    error, cosine = error_and_cosine(old.values, new.values)
    return Distance(old.path, error if old.masked_places == new.masked_places else max(error, 1.0), cosine, tolerance)


def _pairs(old: Returned, new: Returned) -> list[tuple[Part, Part]]:
    def place(part: Part) -> Any:
        return part.path, part.dtype == TEXT, bool(part.values)

    theirs = {place(part): part for part in new.parts if part.dtype != OTHER}
    return [(part, theirs[place(part)]) for part in old.parts if part.dtype != OTHER and place(part) in theirs]


def _varying(calls: list[Returned], kind: str, tolerance: float | None) -> set[str]:
    """The parts of a function's first output that its other calls of this kind did not repeat."""
    first, varying = calls[0], set()
    for other in (other for other in calls[1:] if other.call == kind):
        if other.layout != first.layout:
            return {part.path for part in first.parts}
        for old, new in _pairs(first, other):
            # A wide --tolerance is for the candidate, and does not make the baseline steady.
            if _distance(old, new, None).is_beyond or _distance(old, new, tolerance).is_beyond:
                varying.add(old.path)
    return varying


def _described(returned: Returned) -> str:
    kinds = [part.digest for part in returned.parts if part.dtype == OTHER]
    if re.fullmatch(r"[\dx]+", str(returned.layout)):
        return f"the shape {returned.layout}"
    return f"an object of type {kinds[0]}" if returned.layout == "an object" and kinds else str(returned.layout)


def _check_comparable(baseline: RunResult, candidate: RunResult, old: CaseResult, new: CaseResult) -> None:
    for side, run, case in (("candidate", candidate, new), ("baseline", baseline, old)):
        if not run.settings.get("check_output", True):
            raise Unchecked(f"the {side} ran with --check-output false")
        if not case.returned:
            raise Unchecked(f"the {side} is from a version that kept no outputs; measure it again, or add --rerun")
        if case.returned[0].layout is None:
            raise Unchecked(f"the {side}'s could not be read: {some_of([p.digest for p in case.returned[0].parts])}")
    if baseline.settings.get("seed") != candidate.settings.get("seed"):
        raise Unchecked("the runs had different seeds, and so different inputs")
    first = old.returned[0]
    if all(part.dtype == OTHER for part in first.parts):
        remedy = "return tensors, arrays, numbers or text" if first.parts else "return its result"
        who = "function" if new.returned[0].layout == first.layout else "baseline"
        raise Unchecked(f"the {who} returns {_described(first)}; {remedy} to have it checked")


class CaseCheck:
    """The candidate's calls against the baseline's first, in the parts that the baseline itself repeats."""

    def __init__(self, old: CaseResult, new: CaseResult, rounds: int, tolerance: float | None) -> None:
        self._first, self._calls, self._rounds, self._tolerance = old.returned[0], new.returned, rounds, tolerance
        self._random = _varying(old.returned, "first", tolerance)
        self._changing = _varying(old.returned, "last", tolerance) - self._random
        self._checkable = {part.path for part in self._first.parts if part.dtype != OTHER} - self._random

    def _compared(self) -> Iterator[tuple[Part, Part]]:
        for call in self._calls:
            paths = self._checkable - self._changing if call.call == "last" else self._checkable
            if call.layout is None or not paths:
                continue
            if call.layout != self._first.layout:
                when = "" if call is self._calls[0] else " later"
                raise OtherLayout(
                    f"the candidate{when} returns {_described(call)}, and the baseline {_described(self._first)}"
                )
            yield from ((old, new) for old, new in _pairs(self._first, call) if old.path in paths)

    def _excuse_chance(self) -> None:
        """Called for outputs that differ."""
        if self._first.draws and self._calls[0].draws not in ("", self._first.draws):
            raise Unchecked("the function is random by itself, and the two sides draw different numbers from the seed")
        if self._changing and self._rounds < 2:
            raise Unchecked("it changes from call to call, and one round cannot tell whether it is random by itself")

    def distances(self) -> list[Distance] | None:
        """None where the candidate's output is not finite in places where the baseline's is."""
        if not self._checkable:
            raise Unchecked("the function is random by itself: the baseline's own rounds gave different outputs")
        try:
            pairs = list(self._compared())
        except OtherLayout:
            if self._calls[0].parts:  # chance can change a shape, and does not return None
                self._excuse_chance()
            raise
        moved = [(old, new) for old, new in pairs if old.non_finite_places != new.non_finite_places]
        if any(new.nans > old.nans or new.nans + new.infinities >= old.nans + old.infinities for old, new in moved):
            return None
        if any(old.nans > new.nans or (old.nans and not any(old.values)) for old, new in pairs):
            raise Unchecked("the baseline's output holds NaN")
        found = [_distance(old, new, self._tolerance) for old, new in pairs]
        if not found:
            raise Unchecked("the two outputs have no part in common")
        if any(distance.is_beyond for distance in found):
            self._excuse_chance()
        return found

    def notes(self) -> Iterator[str]:
        if self._random:
            yield f"not checked, as it is random by itself: output{some_of(sorted(self._random))}"
        if others := [f"output{part.path} ({part.digest})" for part in self._first.parts if part.dtype == OTHER]:
            yield f"not checked, as it is no number or text: {some_of(others)}"
        if self._changing:
            yield "only the first call's output was checked, as the baseline's changes from call to call"
        if self._first.draws:
            yield "the function draws random numbers; its outputs were compared on the same seed"


def _add_distances(check: OutputCheck, case: str, distances: list[Distance]) -> Extent | None:
    beyond = [distance for distance in distances if distance.is_beyond]
    verdict: Verdict = "worse" if beyond else "same"
    check.rows.append(Row(case, OUTPUT_ERROR, 0, max(distance.error for distance in distances), verdict))
    if cosines := [distance.cosine for distance in distances if distance.cosine is not None]:
        check.rows.append(Row(case, OUTPUT_COSINE, 1, min(cosines), verdict if min(cosines) < 1 else "same"))
    if not beyond:
        check.agree.append(case)
        return None
    worst = max(beyond, key=lambda distance: distance.error)
    of_part = f" of {worst.path}" if worst.path else ""
    if worst.cosine is None:
        check.differ[case] = f"the text{of_part} is not the baseline's"
        extent = "another text"
    else:
        check.differ[case] = f"the error{of_part} is {fraction(worst.error)}, and --tolerance is {worst.tolerance:g}"
        extent = f"error {fraction(worst.error)}, cosine {fraction(worst.cosine)}"
    return Extent(worst.error, extent)


def _rows_without_a_distance(case: str) -> list[Row]:
    return [Row(case, OUTPUT_ERROR, 0, None, "worse"), Row(case, OUTPUT_COSINE, 1, None, "worse")]


def _check_case(check: OutputCheck, case: str, found: CaseCheck, counts: tuple[float, float]) -> Extent | None:
    """`counts` are the values that are not finite on each side."""
    try:
        distances = found.distances()
    except OtherLayout as layouts:
        if not check.must_agree:
            raise Unchecked(f"the shapes differ with the settings: {layouts}") from None
        check.differ[case] = str(layouts)
        check.rows += _rows_without_a_distance(case)
        return Extent(math.inf, "another shape")
    if distances is None:
        check.rows.append(Row(case, NON_FINITE, *counts, "broke"))
        check.rows += _rows_without_a_distance(case)
        return None
    check.notes += [note for note in found.notes() if note not in check.notes]
    return _add_distances(check, case, distances)


def check_outputs(baseline: RunResult, candidate: RunResult, tolerance: float | None) -> OutputCheck:
    check = OutputCheck(
        must_agree=_inputs(baseline) == _inputs(candidate) and not baseline.differs_in_a_secret(candidate)
    )
    before, extents = {case.name: case for case in baseline.cases if case.ok}, []
    for case in candidate.cases:
        has_no_baseline = case.name not in before or not before[case.name].returned
        parts = [part for call in case.returned for part in call.parts]
        if has_no_baseline and any(part.infinities for part in parts) and not any(part.nans for part in parts):
            # They may be a mask's, and nothing says that they are new.
            check.rows.append(Row(case.name, NON_FINITE, None, case.metrics.get(NON_FINITE.name), "missing"))
    for new in (case for case in candidate.cases if case.ok and case.name in before):
        old = before[new.name]
        counts = old.metrics.get(NON_FINITE.name, 0), new.metrics.get(NON_FINITE.name, 0)
        if all(counts):
            # A mask's infinities grow with its size, so only their places can tell that these are new.
            check.rows.append(Row(new.name, NON_FINITE, *counts, "same"))
        try:
            _check_comparable(baseline, candidate, old, new)
            extents.append(_check_case(check, new.name, CaseCheck(old, new, baseline.rounds, tolerance), counts))
        except Unchecked as reason:
            check.unchecked[new.name] = str(reason)
    check.extent = max(filter(None, extents), default=Extent(0, "")).words
    return check
