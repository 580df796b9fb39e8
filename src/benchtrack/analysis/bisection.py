"""The search of `bisect`. A step only chooses where to look, and what is reported is confirmed in rounds of its own.

Commits go by their place in the line of first parents, from 0 for the good one. A loss is the logarithm of how much
worse something has become.
"""

import enum
import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.analysis.settling import IsAnswered
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.errors import BadInput, WorkFailed, unknown
from benchtrack.spec.gate import Gate

# A half is left once it surely costs less than half of the whole, and less than this many margins.
_MARGINS_IGNORED = 3
_SHARE_LEFT_OVER = 0.1  # of a change that another is still said to take back


class Purpose(enum.Enum):
    """What a step is for. The values name the steps' files."""

    ENDS = "ends"
    HALVING = "halving"
    CONFIRMING = "confirming"


# Measures the commits at these places in turns, until the question is answered. Raises DoesNotRun.
MeasureStep = Callable[[Purpose, Sequence[int], IsAnswered], Sequence[RunResult]]


class DoesNotRun(WorkFailed):
    """The commit in the middle of a step does not run."""


class SkipKind(enum.Enum):
    DOES_NOT_RUN = enum.auto()
    LACKS_FIGURE = enum.auto()
    OTHER_OUTPUT = enum.auto()  # than both ends have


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
    output_difference: str | None = None
    target_differs: bool = False
    run_notes: Sequence[str] = ()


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
    run_notes: Sequence[str] = ()  # of the ends, where there was nothing to search for

    def unexplained_ratio(self, margin: float) -> float | None:
        """Returns what the named commits leave of the ends' ratio, if the ends' interval shows that there is more."""
        changes = [*self.culprits, *self.gains]
        explained = sum(_loss(change.row.ratio) for change in changes)
        at_most = sum(_loss(change.row.low) for change in changes)
        if not self.culprits or not explained or _loss(self.ends.high) - at_most <= math.log1p(margin):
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
        """The line has this many commits, from the good one to the bad one."""
        self._last = commits - 1
        self._measure = measure
        self._gate = gate
        self._margin = math.log1p(gate.margin)

    def run(self) -> SearchResult:
        first, last = self._measure(Purpose.ENDS, (0, self._last), self._ends_are_answered)
        comparison = self._compare(first, last)
        rows = _watched_rows(comparison, self._gate.metric)
        worse = sorted(filter(_is_worse, rows), key=lambda row: (row.case is not None, row.ratio or 0))
        if not worse:
            shown = next((row for row in rows if row.verdict == "unclear"), rows[0])
            return SearchResult(shown, run_notes=_notes_of(first, last))
        self._outputs_agree = bool(comparison.outputs.agree and not comparison.outputs.differ)
        self._cases = _measured_cases(first) & _measured_cases(last)
        self._result = result = SearchResult(worse[0])
        result.followed_one_of_several_cases = bool(result.ends.case) and len(self._cases) > 1
        self._sort_out(self._changes_within(0, self._last, result.ends))
        if result.reverted and not result.culprits:
            result.culprits = [change for change in self._confirmed(0, self._last) if _is_worse(change.row)]
        return result

    def _compare(self, older: RunResult, newer: RunResult) -> Comparison:
        return compare_runs(older, newer, self._gate.margin, tolerance=self._gate.tolerance)

    def _ends_are_answered(self, runs: Sequence[RunResult]) -> bool:
        rows = _watched_rows(self._compare(*runs), self._gate.metric)
        return any(map(_is_worse, rows)) or not any(map(_is_open, rows))

    def _followed_row(self, comparison: Comparison) -> Row:
        """Returns the row of the metric and the case that got worse between the ends."""
        ends = self._result.ends
        for row in (*comparison.means, *comparison.rows):
            if (row.metric.name, row.case) == (ends.metric.name, ends.case):
                return row
        return Row(ends.case, ends.metric, None, None, "missing")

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
        """A loss needs less than a verdict, since a wrong turn costs only time."""
        if _is_worse(row) or row.verdict == "better":
            return True
        return row.high is not None and row.high < 1 and _loss(row.ratio) > self._margin

    def _is_cleared(self, row: Row, whole: Row) -> bool:
        ignored = max(self._margin, min(abs(_loss(whole.ratio)) / 2, _MARGINS_IGNORED * self._margin))
        return not _is_open(row) or (row.low is not None and _loss(row.low) < ignored)

    def _halve(self, good: int, bad: int, whole: Row) -> _Halves | None:
        """Splits a range at the usable commit that is nearest to its middle."""

        def is_answered(runs: Sequence[RunResult]) -> bool:
            rows = [self._followed_row(self._compare(*pair)) for pair in itertools.pairwise(runs)]
            if not all(self._is_suspect(row) or self._is_cleared(row, whole) for row in rows):
                return False
            return any(map(self._is_suspect, rows)) or not any(map(_is_open, rows))

        skipped = self._result.skipped
        for middle in sorted(range(good + 1, bad), key=lambda place: abs(2 * place - good - bad)):
            if middle in skipped:
                continue
            try:
                runs = self._measure(Purpose.HALVING, (good, middle, bad), is_answered)
            except DoesNotRun as error:
                skipped[middle] = Skip(SkipKind.DOES_NOT_RUN, failure=str(error))
                continue
            comparisons = [self._compare(*pair) for pair in itertools.pairwise(runs)]
            rows = [self._followed_row(comparison) for comparison in comparisons]
            lacking = self._cases - _measured_cases(runs[1])
            if lacking or any(row.verdict == "missing" for row in rows):
                skipped[middle] = Skip(SkipKind.LACKS_FIGURE, case=min(lacking, default=None))
            elif self._outputs_agree and comparisons[0].is_wrong:
                skipped[middle] = Skip(SkipKind.OTHER_OUTPUT)
            else:
                return _Halves(middle, rows)
        return None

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
        return [Change(good, bad, row, output_difference, target_differs, _notes_of(older, newer))]


def _is_worse(row: Row) -> bool:
    return row.verdict in ("worse", "broke")


def _is_open(row: Row) -> bool:
    """Returns whether more rounds could give it a verdict."""
    return row.verdict == "unclear" and row.has_interval and not row.metric.exact


def _loss(ratio: float | None) -> float:
    return -math.log(ratio) if ratio else 0.0


def _cancel_out(one: Row, other: Row) -> bool:
    if None in (one.ratio, other.ratio):
        return one.baseline == other.candidate and one.candidate == other.baseline
    lowest = _loss(one.high or one.ratio) + _loss(other.high or other.ratio)
    highest = _loss(one.low or one.ratio) + _loss(other.low or other.ratio)
    slack = _SHARE_LEFT_OVER * abs(_loss(one.ratio))
    return lowest <= slack and highest >= -slack


def _measured_cases(run: RunResult) -> set[str]:
    return {case.name for case in run.cases if case.ok}


def _notes_of(older: RunResult, newer: RunResult) -> list[str]:
    return list(dict.fromkeys([*older.notes, *newer.notes]))


def _watched_rows(comparison: Comparison, metrics: Sequence[str]) -> list[Row]:
    """Returns the metric's mean and then its cases, since a mean hides what happens to one case of many."""
    names = list(metrics)
    if not names and comparison.main_row:
        names = [comparison.main_row.metric.name]
    judged = [row for row in (*comparison.means, *comparison.rows) if row.metric.better and row.verdict != "missing"]
    if rows := [row for row in judged if row.metric.name in names and row.candidate is not None]:
        return rows
    known = sorted({row.metric.name for row in judged})
    raise BadInput(f"--metric: {unknown('metric', names[0], known)}" if names else f"give --metric: {known}")
