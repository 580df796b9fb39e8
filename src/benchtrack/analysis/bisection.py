"""The search of `bisect`. A step only chooses where to look; what is reported is confirmed in rounds of its own."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.errors import BadInput, WorkFailed, unknown
from benchtrack.spec.gate import Gate

Purpose = Literal["ends", "halving", "confirming"]
IsAnswered = Callable[[Sequence[RunResult]], bool]
# Measures the commits at these places of the line in turns, until the question is answered. Raises DoesNotRun.
Measure = Callable[[Purpose, Sequence[int], IsAnswered], Sequence[RunResult]]

# A half is left once it surely costs less than half of the whole, and less than this many margins.
_MARGINS_IGNORED = 3


class DoesNotRun(WorkFailed):
    """One of the commits of a step."""


@dataclass(frozen=True)
class Culprit:
    """One commit, or a range that could not be narrowed."""

    good: int
    bad: int
    row: Row  # of `bad` against `good`


@dataclass
class Verdict:
    ends: Row
    culprits: list[Culprit] = field(default_factory=list)
    skipped: dict[int, str] = field(default_factory=dict)  # why, by place
    notes: list[str] = field(default_factory=list)


def _is_worse(row: Row) -> bool:
    return row.verdict in ("worse", "broke")


def _is_open(row: Row) -> bool:
    """Whether more rounds could give it a verdict."""
    return row.verdict == "unclear" and row.has_interval and not row.metric.exact


def _loss(ratio: float | None) -> float:
    return -math.log(ratio) if ratio else 0.0


def _watched_rows(comparison: Comparison, metrics: Sequence[str]) -> list[Row]:
    """The means come first. The cases count too, since a mean hides what happens to one of many."""
    main = comparison.main_row
    names = metrics or ([main.metric.name] if main else [])
    judged = [row for row in (*comparison.means, *comparison.rows) if row.metric.better and row.verdict != "missing"]
    if not (rows := [row for row in judged if row.metric.name in names and row.candidate is not None]):
        known = sorted({row.metric.name for row in judged})
        raise BadInput(f"--metric: {unknown('metric', names[0], known)}" if names else f"give --metric: {known}")
    return rows


class Search:
    def __init__(self, commits: int, measure: Measure, gate: Gate) -> None:
        """The line has this many commits, from the good one to the bad one."""
        self._last, self._measure, self._gate = commits - 1, measure, gate
        self._margin = math.log1p(gate.margin)

    def _compare(self, older: RunResult, newer: RunResult) -> Comparison:
        return compare_runs(older, newer, self._gate.margin, tolerance=self._gate.tolerance)

    def _rows_of_ends(self, runs: Sequence[RunResult]) -> list[Row]:
        return _watched_rows(self._compare(*runs), self._gate.metric)

    def _ends_are_answered(self, runs: Sequence[RunResult]) -> bool:
        rows = self._rows_of_ends(runs)
        return any(map(_is_worse, rows)) or not any(map(_is_open, rows))

    def run(self) -> Verdict:
        runs = self._measure("ends", (0, self._last), self._ends_are_answered)
        rows = self._rows_of_ends(runs)
        worse = sorted(filter(_is_worse, rows), key=lambda row: (row.case is not None, row.ratio or 0))
        unclear = [row for row in rows if row.verdict == "unclear"]
        self._verdict = verdict = Verdict((worse or unclear or rows)[0])
        if not worse:
            return verdict
        self._cases = {case.name for case in runs[0].cases if case.ok} & {
            case.name for case in runs[1].cases if case.ok
        }
        if verdict.ends.case and len(self._cases) > 1:
            verdict.notes.append(f"the search followed the case {verdict.ends.case}, which got worse the most")
        verdict.culprits = self._within(0, self._last, verdict.ends)
        return verdict

    def _row(self, older: RunResult, newer: RunResult) -> Row:
        """Of the metric and the case that got worse between the ends."""
        comparison, ends = self._compare(older, newer), self._verdict.ends
        rows = (*comparison.means, *comparison.rows)
        found = (row for row in rows if (row.metric.name, row.case) == (ends.metric.name, ends.case))
        return next(found, Row(ends.case, ends.metric, None, None, "missing"))

    def _within(self, good: int, bad: int, whole: Row) -> list[Culprit]:
        found = []
        if halved := self._halve(good, bad, whole):
            middle, halves = halved
            for (older, newer), row in zip(itertools.pairwise((good, middle, bad)), halves, strict=True):
                found += self._within(older, newer, row) if self._is_suspect(row) else []
        return found or self._confirmed(good, bad)

    def _is_suspect(self, row: Row) -> bool:
        """Less than a verdict will do, since a wrong turn costs only time."""
        return _is_worse(row) or (row.high is not None and row.high < 1 and _loss(row.ratio) > self._margin)

    def _is_cleared(self, row: Row, whole: Row) -> bool:
        ignored = max(self._margin, min(_loss(whole.ratio) / 2, _MARGINS_IGNORED * self._margin))
        return not _is_open(row) or (row.low is not None and _loss(row.low) < ignored)

    def _halve(self, good: int, bad: int, whole: Row) -> tuple[int, list[Row]] | None:
        """The commit nearest to the middle that runs, and the rows of both halves."""

        def halves(runs: Sequence[RunResult]) -> list[Row]:
            return [self._row(*pair) for pair in itertools.pairwise(runs)]

        def is_answered(runs: Sequence[RunResult]) -> bool:
            rows = halves(runs)
            if not all(self._is_suspect(row) or self._is_cleared(row, whole) for row in rows):
                return False
            return any(map(self._is_suspect, rows)) or not any(map(_is_open, rows))

        skipped = self._verdict.skipped
        for middle in sorted(range(good + 1, bad), key=lambda place: abs(2 * place - good - bad)):
            if middle in skipped:
                continue
            try:
                runs = self._measure("halving", (good, middle, bad), is_answered)
            except DoesNotRun as error:
                skipped[middle] = str(error)
                continue
            lacking = self._cases - {case.name for case in runs[1].cases if case.ok}
            if not lacking and all(row.verdict != "missing" for row in halves(runs)):
                return middle, halves(runs)
            skipped[middle] = f"it has no {whole.metric.name}" + (f" for {min(lacking)}" if lacking else "")
        return None

    def _confirmed(self, good: int, bad: int) -> list[Culprit]:
        runs = self._measure("confirming", (good, bad), lambda runs: not _is_open(self._row(*runs)))
        return [Culprit(good, bad, row)] if _is_worse(row := self._row(*runs)) else []


def unexplained(verdict: Verdict, margin: float) -> float | None:
    """The ratio that the culprits leave of the ends', where the ends' interval shows that there is more."""
    explained = sum(_loss(culprit.row.ratio) for culprit in verdict.culprits)
    at_most = sum(_loss(culprit.row.low) for culprit in verdict.culprits)
    if not explained or _loss(verdict.ends.high) - at_most <= math.log1p(margin):
        return None
    return math.exp(explained - _loss(verdict.ends.ratio))
