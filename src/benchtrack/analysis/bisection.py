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
_SHARE_LEFT_OVER = 0.1  # of a change that another is still said to take back


class DoesNotRun(WorkFailed):
    """One of the commits of a step."""


@dataclass(frozen=True)
class Culprit:
    """One commit, or a range that could not be narrowed. Its row says whether it did harm or good."""

    good: int
    bad: int
    row: Row  # of `bad` against `good`
    notes: Sequence[str] = ()  # on whether like met like


@dataclass
class Verdict:
    ends: Row
    culprits: list[Culprit] = field(default_factory=list)
    cancelled: list[tuple[Culprit, Culprit]] = field(default_factory=list)  # the later one took the earlier one back
    gains: list[Culprit] = field(default_factory=list)
    skipped: dict[int, str] = field(default_factory=dict)  # why, by place
    notes: list[str] = field(default_factory=list)


def _is_worse(row: Row) -> bool:
    return row.verdict in ("worse", "broke")


def _is_open(row: Row) -> bool:
    """Whether more rounds could give it a verdict."""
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


def _notes_on(older: RunResult, newer: RunResult, comparison: Comparison) -> list[str]:
    notes = [f"its output differs: {how}" for how in list(comparison.outputs.differ.values())[:1]]
    if "config.target_sha256" in comparison.differences:
        notes.append("the target's file differs from the one before, so the benchmark itself may be what changed")
    return [*notes, *dict.fromkeys([*older.notes, *newer.notes])]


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
            verdict.notes += dict.fromkeys(note for run in runs for note in run.notes)
            return verdict
        self._outputs_agree = bool((outputs := self._compare(*runs).outputs).agree and not outputs.differ)
        self._cases = {case.name for case in runs[0].cases if case.ok} & {
            case.name for case in runs[1].cases if case.ok
        }
        if verdict.ends.case and len(self._cases) > 1:
            verdict.notes.append(f"the search followed the case {verdict.ends.case}, which got worse the most")
        self._sort_out(self._within(0, self._last, verdict.ends))
        if verdict.cancelled and not verdict.culprits:
            verdict.culprits = [one for one in self._confirmed(0, self._last) if _is_worse(one.row)]
        return verdict

    def _sort_out(self, changes: Sequence[Culprit]) -> None:
        """A change that a later one took back is no part of what the ends differ by."""
        standing: list[Culprit] = []
        for change in changes:
            opposed = (one for one in reversed(standing) if _is_worse(one.row) != _is_worse(change.row))
            if earlier := next((one for one in opposed if _cancel_out(one.row, change.row)), None):
                standing.remove(earlier)
                self._verdict.cancelled.append((earlier, change))
            else:
                standing.append(change)
        self._verdict.culprits = [one for one in standing if _is_worse(one.row)]
        self._verdict.gains = [one for one in standing if not _is_worse(one.row)]

    def _row(self, older: RunResult, newer: RunResult) -> Row:
        """Of the metric and the case that got worse between the ends."""
        comparison, ends = self._compare(older, newer), self._verdict.ends
        rows = (*comparison.means, *comparison.rows)
        found = (row for row in rows if (row.metric.name, row.case) == (ends.metric.name, ends.case))
        return next(found, Row(ends.case, ends.metric, None, None, "missing"))

    def _within(self, good: int, bad: int, whole: Row) -> list[Culprit]:
        """The changes in a range, the earliest first. A gain is searched too, since it may hide a loss."""
        found = []
        if halved := self._halve(good, bad, whole):
            middle, halves = halved
            for (older, newer), row in zip(itertools.pairwise((good, middle, bad)), halves, strict=True):
                found += self._within(older, newer, row) if self._is_suspect(row) else []
        if whole.verdict == "better":
            return found or self._confirmed(good, bad)
        return found if any(_is_worse(one.row) for one in found) else self._confirmed(good, bad)

    def _is_suspect(self, row: Row) -> bool:
        """For a loss, less than a verdict will do, since a wrong turn costs only time."""
        if _is_worse(row) or row.verdict == "better":
            return True
        return row.high is not None and row.high < 1 and _loss(row.ratio) > self._margin

    def _is_cleared(self, row: Row, whole: Row) -> bool:
        ignored = max(self._margin, min(abs(_loss(whole.ratio)) / 2, _MARGINS_IGNORED * self._margin))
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
            if lacking or any(row.verdict == "missing" for row in halves(runs)):
                skipped[middle] = f"it has no {whole.metric.name}" + (f" for {min(lacking)}" if lacking else "")
            elif self._outputs_agree and self._compare(runs[0], runs[1]).is_wrong:
                skipped[middle] = "its output differs from that of both ends, so it does other work"
            else:
                return middle, halves(runs)
        return None

    def _confirmed(self, good: int, bad: int) -> list[Culprit]:
        older, newer = self._measure("confirming", (good, bad), lambda runs: not _is_open(self._row(*runs)))
        row = self._row(older, newer)
        if not _is_worse(row) and row.verdict != "better":
            return []
        return [Culprit(good, bad, row, _notes_on(older, newer, self._compare(older, newer)))]


def unexplained(verdict: Verdict, margin: float) -> float | None:
    """The ratio that the culprits leave of the ends', where the ends' interval shows that there is more."""
    changes = [*verdict.culprits, *verdict.gains]
    explained, at_most = sum(_loss(one.row.ratio) for one in changes), sum(_loss(one.row.low) for one in changes)
    if not verdict.culprits or not explained or _loss(verdict.ends.high) - at_most <= math.log1p(margin):
        return None
    return math.exp(explained - _loss(verdict.ends.ratio))
