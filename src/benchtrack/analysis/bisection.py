"""The search of `bisect`. A step only chooses where to look, and what is reported is confirmed in rounds of its own.

Commits go by their place in the line of first parents, from 0 for the good one. A loss is the logarithm of how much
worse something has become.

A commit that is beyond the metric's limit, too slow for --timeout or too large for the memory, has no figure. It is
worse than any commit that has one.
"""

import enum
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.analysis.settling import IsAnswered
from benchtrack.analysis.slow_calls import SlowCalls
from benchtrack.results.output_reasons import OutputDifference
from benchtrack.results.result import RunResult, Status
from benchtrack.results.row import CaseNotMeasured, ExamplesLeftOut, Row, ScoresNotPaired
from benchtrack.spec.errors import BadInput, WorkFailed, unknown
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import Kind, Metric

# A half is left once it surely costs less than half of the whole, and less than this many margins.
_MARGINS_IGNORED = 3
_SHARE_LEFT_OVER = 0.1  # of a change that another is still said to take back
# The figures before and after a spell beyond the limit come from different steps. Within this they count as equal.
_DRIFT_BETWEEN_STEPS = 0.15
_STATUS_BEYOND_LIMIT: dict[Kind, Status] = {"speed": "timeout", "memory": "oom"}


class Purpose(enum.Enum):
    """This says what a step is for. The values name the steps' files."""

    ENDS = "ends"
    HALVING = "halving"
    CONFIRMING = "confirming"


class MeasureStep(Protocol):
    def __call__(
        self, purpose: Purpose, places: Sequence[int], is_answered: IsAnswered, middle: int | None = None
    ) -> Sequence[RunResult]:
        """Measures the commits at these places in turns, until the question is answered.

        Raises DoesNotRun if the one at the place `middle` does not run.
        """


class DoesNotRun(WorkFailed):
    """The commit in the middle of a step does not run."""


class SkipKind(enum.Enum):
    DOES_NOT_RUN = enum.auto()
    LACKS_FIGURE = enum.auto()
    OTHER_OUTPUT = enum.auto()  # than both ends have
    OTHER_EXAMPLES = enum.auto()  # its scores do not pair with its neighbours'


@dataclass(frozen=True)
class Skip:
    """Says why a commit was passed over."""

    kind: SkipKind
    failure: str = ""  # of one that does not run
    case: str | None = None  # that one lacks


@dataclass(frozen=True)
class Change:
    """One commit has changed the metric, or a range that could not be narrowed. Its row says for better or worse."""

    good: int
    bad: int
    row: Row  # of `bad` against `good`
    # These bear on whether like has met like:
    output_difference: OutputDifference | None = None
    target_differs: bool = False
    runs: Sequence[RunResult] = ()  # the two that have confirmed it


class Reverted(NamedTuple):
    change: Change
    by: Change


@dataclass
class SearchResult:
    ends: Row  # of the metric and the case that the search has followed
    culprits: list[Change] = field(default_factory=list)
    gains: list[Change] = field(default_factory=list)
    reverted: list[Reverted] = field(default_factory=list)
    skipped: dict[int, Skip] = field(default_factory=dict)  # by place
    followed_one_of_several_cases: bool = False
    runs: Sequence[RunResult] = ()  # those of the ends, where there was nothing to search for
    slower_on_average: Row | None = None  # of the ends, where slow calls seem to make a loss, and that is unclear
    broken_cases: Sequence[str] = ()  # that fail at the bad commit only, and so were not searched

    def unexplained_ratio(self, margin: float) -> float | None:
        """Returns what the named commits leave of the ends' ratio, if the ends' interval shows that there is more."""
        changes = [*self.culprits, *self.gains]
        explained = sum(_loss(change.row.ratio) for change in changes)
        at_most = sum(_loss(change.row.low) for change in changes)
        has_ratios = all(change.row.ratio for change in changes)
        if not (self.culprits and has_ratios) or _loss(self.ends.high) - at_most <= math.log1p(margin):
            return None
        return math.exp(explained - _loss(self.ends.ratio))


class _Halves(NamedTuple):
    middle: int
    rows: list[Row]  # of the earlier half and of the later one


class Search:
    # These are known once the ends are measured.
    _result: SearchResult
    _outputs_agree: bool
    _cases: set[str]  # that both ends have

    def __init__(self, commits: int, measure: MeasureStep, gate: Gate) -> None:
        """Searches a line of `commits` commits, which runs from the good one to the bad one."""
        self._last = commits - 1
        self._measure = measure
        self._gate = gate
        self._margin = math.log1p(gate.margin)
        self._beyond_limit: dict[int, RunResult] = {}  # by place, the runs that the limit has left without any figure

    def run(self) -> SearchResult:
        first, last = self._measure(Purpose.ENDS, (0, self._last), self._ends_are_answered)
        comparison = self._compare(first, last)
        rows = _watched_rows(comparison, self._gate.metric)
        broken = (row for row in comparison.rows if row.verdict == "broke" and row.reason)
        broken_cases = sorted({str(row.case) for row in broken} - {row.case for row in rows})
        worse = sorted(filter(_is_worse, rows), key=lambda row: (row.case is not None, row.ratio or 0))
        means = [calls.mean for calls in _slow_calls_of(comparison, rows) if calls.hides_slowdown]
        means.sort(key=lambda row: row.ratio or 0)
        worse = worse or list(filter(_is_worse, means))
        if not worse:
            shown = next((row for row in rows if row.verdict == "unclear"), rows[0])
            result = SearchResult(shown, runs=(first, last), broken_cases=broken_cases)
            result.slower_on_average = next(iter(means), None)
            return result
        self._outputs_agree = bool(comparison.outputs.agree and not comparison.outputs.differ)
        self._result = result = SearchResult(worse[0], broken_cases=broken_cases)
        self._cases = self._judged_cases(first) & self._judged_cases(last)
        self._remember_if_beyond_limit(self._last, last)
        result.followed_one_of_several_cases = bool(result.ends.case) and len(self._cases) > 1
        self._sort_out(self._changes_within(0, self._last, result.ends))
        if result.reverted and not result.culprits:
            result.culprits = [change for change in self._confirmed(0, self._last) if _is_worse(change.row)]
        return result

    def _compare(self, older: RunResult, newer: RunResult) -> Comparison:
        return compare_runs(older, newer, self._gate.margin, tolerance=self._gate.tolerance)

    def _ends_are_answered(self, runs: Sequence[RunResult]) -> bool:
        comparison = self._compare(*runs)
        if _follows_quality(comparison, self._gate.metric):
            return True
        rows = _watched_rows(comparison, self._gate.metric)
        rows += [calls.mean for calls in _slow_calls_of(comparison, rows) if calls.is_open or calls.hides_slowdown]
        return any(map(_is_worse, rows)) or not any(map(_is_open, rows))

    def _followed_row(self, comparison: Comparison) -> Row:
        """Returns the row of the metric and the case that got worse between the ends."""
        ends = self._result.ends
        cases = self._cases if ends.case is None else {ends.case}
        of_cases = [row for row in comparison.rows if row.case in cases]
        if crossings := _limit_crossings([row for row in of_cases if row.metric.name == ends.metric.name]):
            return crossings[0]
        sides = comparison.baseline, comparison.candidate
        statuses = {case.status for run in sides for case in run.cases if case.name in cases}
        if statuses == {_STATUS_BEYOND_LIMIT.get(ends.metric.kind)}:
            return Row(ends.case, ends.metric, None, None, "same")
        suspect_means = (calls.mean for calls in comparison.slow_calls if calls.is_suspect)
        for row in (*comparison.means, *comparison.rows, *suspect_means):
            if (row.metric.name, row.case) == (ends.metric.name, ends.case):
                return row
        for row in of_cases:
            if row.metric.untrimmed() == ends.metric:  # where slow calls make no difference, the mean follows this
                return replace(row, metric=ends.metric)
        return Row(ends.case, ends.metric, None, None, "missing")

    def _judged_cases(self, run: RunResult) -> set[str]:
        """Returns the cases that have a figure, or are known to be worse than any figure."""
        statuses = "ok", _STATUS_BEYOND_LIMIT.get(self._result.ends.metric.kind)
        return {case.name for case in run.cases if case.status in statuses}

    def _remember_if_beyond_limit(self, place: int, run: RunResult) -> None:
        if not run.measured:
            self._beyond_limit[place] = run

    def _sort_out(self, changes: Sequence[Change]) -> None:
        """Sets aside each change that a later one took back, since it is no part of what the ends differ by."""
        standing: list[Change] = []
        for change in changes:
            opposed = (other for other in reversed(standing) if _is_worse(other.row) != _is_worse(change.row))
            if earlier := next((other for other in opposed if _cancel_out(other.row, change.row)), None):
                standing.remove(earlier)
                self._result.reverted.append(Reverted(earlier, by=change))
            else:
                standing.append(change)
        self._result.culprits = [change for change in standing if _is_worse(change.row)]
        self._result.gains = [change for change in standing if not _is_worse(change.row)]

    def _changes_within(self, good: int, bad: int, whole: Row) -> list[Change]:
        """Returns the changes in a range, the earliest first. A gain is searched too, since it may hide a loss."""
        found = []
        if halves := self._halve(good, bad, whole):
            for (older, newer), row in zip(itertools.pairwise((good, halves.middle, bad)), halves.rows, strict=True):
                if self._is_suspect(row):
                    found += self._changes_within(older, newer, row)
        is_explained = bool(found) if whole.verdict == "better" else any(_is_worse(change.row) for change in found)
        return found if is_explained else self._confirmed(good, bad)

    def _is_suspect(self, row: Row) -> bool:
        """Tells whether the change may lie in this half.

        A loss needs less than a verdict, since a wrong turn costs only time.
        """
        if _is_worse(row) or row.verdict == "better":
            return True
        return row.high is not None and row.high < 1 and _loss(row.ratio) > self._margin

    def _is_cleared(self, row: Row, whole: Row) -> bool:
        half = math.inf if limit_met(whole) else abs(_loss(whole.ratio)) / 2
        ignored = max(self._margin, min(half, _MARGINS_IGNORED * self._margin))
        return not _is_open(row) or (row.low is not None and _loss(row.low) < ignored)

    def _halve(self, good: int, bad: int, whole: Row) -> _Halves | None:
        """Splits a range at the usable commit that is nearest to its middle."""
        skipped = self._result.skipped
        for middle in sorted(range(good + 1, bad), key=lambda place: abs(2 * place - good - bad)):
            if middle in skipped:
                continue
            try:
                runs = self._measure_halves(good, middle, bad, whole)
            except DoesNotRun as error:
                skipped[middle] = Skip(SkipKind.DOES_NOT_RUN, failure=str(error))
                continue
            comparisons = [self._compare(*pair) for pair in itertools.pairwise(runs)]
            rows = [self._followed_row(comparison) for comparison in comparisons]
            lacking = self._cases - self._judged_cases(runs[1])
            if lacking or any(row.verdict == "missing" for row in rows):
                skipped[middle] = Skip(SkipKind.LACKS_FIGURE, case=min(lacking, default=None))
            elif any(isinstance(row.reason, ScoresNotPaired | ExamplesLeftOut) for row in rows):
                skipped[middle] = Skip(SkipKind.OTHER_EXAMPLES)
            elif self._outputs_agree and comparisons[0].is_wrong:
                skipped[middle] = Skip(SkipKind.OTHER_OUTPUT)
            else:
                self._remember_if_beyond_limit(middle, runs[1])
                return _Halves(middle, rows)
        return None

    def _measure_halves(self, good: int, middle: int, bad: int, whole: Row) -> list[RunResult]:
        """Returns the runs of the three commits. One beyond the limit is not run again, since it would end the step."""
        places = [place for place in (good, middle, bad) if place not in self._beyond_limit]

        def all_three(measured: Sequence[RunResult]) -> list[RunResult]:
            by_place = self._beyond_limit | dict(zip(places, measured, strict=True))
            return [by_place[good], by_place[middle], by_place[bad]]

        def is_answered(runs: Sequence[RunResult]) -> bool:
            rows = [self._followed_row(self._compare(*pair)) for pair in itertools.pairwise(all_three(runs))]
            if not all(self._is_suspect(row) or self._is_cleared(row, whole) for row in rows):
                return False
            return any(map(self._is_suspect, rows)) or not any(map(_is_open, rows))

        return all_three(self._measure(Purpose.HALVING, places, is_answered, middle))

    def _confirmed(self, good: int, bad: int) -> list[Change]:
        """Measures the two commits in fresh rounds, and returns their change if it has a verdict."""

        def is_answered(runs: Sequence[RunResult]) -> bool:
            return not _is_open(self._followed_row(self._compare(*runs)))

        older, newer = self._measure(Purpose.CONFIRMING, (good, bad), is_answered)
        comparison = self._compare(older, newer)
        row = self._followed_row(comparison)
        if not _is_worse(row) and row.verdict != "better":
            return []
        output_difference = next(iter(comparison.outputs.differ.values()), None)
        target_differs = "config.target_sha256" in comparison.differences
        return [Change(good, bad, row, output_difference, target_differs, (older, newer))]


def is_beyond_limit(run: RunResult, metric: Metric) -> bool:
    """Returns whether a case has no figure of this metric because that figure is too bad."""
    return any(case.status == _STATUS_BEYOND_LIMIT.get(metric.kind) for case in run.cases)


def limit_met(row: Row) -> str | None:
    """Returns the failure of a side that is beyond the metric's limit, unless the other side fails in another way."""
    if not isinstance(row.reason, CaseNotMeasured):
        return None
    sides = row.reason.candidate, row.reason.baseline
    beyond = [side for side in sides if side and side.status == _STATUS_BEYOND_LIMIT.get(row.metric.kind)]
    is_only_cause = all(side and (side in beyond or side.status == "ok") for side in sides)
    return str(beyond[0].reason) if beyond and is_only_cause else None


def _limit_crossings(rows: Sequence[Row]) -> list[Row]:
    """Returns the rows in which one side is beyond the limit, the losses first."""
    at_limit = list(filter(limit_met, rows))
    gains = [replace(row, verdict="better") for row in at_limit if row.verdict == "fixed"]
    return [*(row for row in at_limit if row.verdict == "broke"), *gains]


def _is_worse(row: Row) -> bool:
    return row.verdict in ("worse", "broke")


def _is_open(row: Row) -> bool:
    """Returns whether more rounds could give it a verdict."""
    return row.verdict == "unclear" and row.has_interval and not row.metric.exact


def _loss(ratio: float | None) -> float:
    return -math.log(ratio) if ratio else 0.0


def _cancel_out(one: Row, other: Row) -> bool:
    if limit_met(one) and limit_met(other):
        # Either one went beyond the limit and the other came back, or the reverse.
        return (
            not (one.baseline and other.candidate) or abs(_loss(one.baseline / other.candidate)) < _DRIFT_BETWEEN_STEPS
        )
    if None in (one.ratio, other.ratio):
        return one.baseline == other.candidate and one.candidate == other.baseline
    lowest = _loss(one.high or one.ratio) + _loss(other.high or other.ratio)
    highest = _loss(one.low or one.ratio) + _loss(other.low or other.ratio)
    slack = _SHARE_LEFT_OVER * abs(_loss(one.ratio))
    return lowest <= slack and highest >= -slack


def _follows_quality(comparison: Comparison, metrics: Sequence[str]) -> bool:
    """Returns whether no round can add to the figure that is followed. Examples are even scored after the rounds."""
    return any(one.name in metrics and one.kind == "quality" and one.exact for one in comparison.candidate.definitions)


def _slow_calls_of(comparison: Comparison, rows: Sequence[Row]) -> list[SlowCalls]:
    return [calls for calls in comparison.slow_calls if calls.typical in rows]


def _watched_rows(comparison: Comparison, metrics: Sequence[str]) -> list[Row]:
    """Returns the metric's mean and its cases, since a mean hides what happens to one case of many."""
    names = list(metrics)
    crossings = _limit_crossings(comparison.rows)
    if not names:
        speeds = [row for row in (comparison.main_row, *crossings) if row and row.metric.is_headline_speed]
        names = [row.metric.name for row in speeds[:1]]
    judged = [row for row in (*comparison.means, *comparison.rows) if row.metric.better and row.verdict != "missing"]
    measured = [row for row in judged if row.candidate is not None and not limit_met(row)]
    if rows := [row for row in (*crossings, *measured) if row.metric.name in names]:
        return rows
    known = sorted({row.metric.name for row in judged})
    raise BadInput(f"--metric: {unknown('metric', names[0], known)}" if names else f"give --metric: {known}")
