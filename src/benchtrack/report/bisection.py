"""Reports what `bisect` has found, for people and as JSON."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.analysis.bisection import Change, SearchResult, SkipKind, limit_met
from benchtrack.report.data_formats import score_fields
from benchtrack.report.notes import run_notes
from benchtrack.report.output_reasons import output_reason_text
from benchtrack.report.ratio_notes import ratio_facts, reason_of_row
from benchtrack.report.reasons import row_reason_text
from benchtrack.report.wording import change_or_figures, change_text
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.git_ref import SHORT
from benchtrack.text.document import Code, Fact, Report, Section
from benchtrack.text.numerals import clipped, counted, number, some_of
from benchtrack.text.table import Table

_SUBJECT_WIDTH = 50  # so that the table fits on a terminal
_MAX_LISTED = 10  # of the commits of a range, and of those that were skipped


class Commit(NamedTuple):
    hash: str
    subject: str

    @property
    def short(self) -> str:
        return self.hash[:SHORT]


def places_shown(result: SearchResult, commits: int) -> set[int]:
    """Returns the places in the line whose commits a report names."""
    places = {0, commits - 1, *result.skipped}
    for change in itertools.chain(result.culprits, result.gains, *result.reverted):
        places.update(range(change.good, change.bad + 1))
    return places


@dataclass
class Bisection:
    result: SearchResult
    commits: dict[int, Commit]  # at `places_shown`
    margin: float
    good_ref: str
    bad_ref: str
    began_before_good: bool  # since that is no first parent of the bad commit
    command: str = ""  # repeats the search between the same commits
    run_id: str | None = None
    link: str | None = None
    folder: Path | None = None  # of the steps' result files, where no store has them

    @property
    def good(self) -> Commit:
        return self.commits[0]

    @property
    def bad(self) -> Commit:
        return self.commits[max(self.commits)]

    @property
    def verdict(self) -> str:
        if self.result.culprits:
            return "worse"
        if self.result.slower_on_average:
            return "unclear"
        return self.result.ends.verdict if self.result.ends.verdict in ("same", "better") else "unclear"

    def suspects(self, change: Change) -> list[Commit]:
        return [self.commits[place] for place in range(change.good + 1, change.bad + 1)]

    def to_dict(self) -> dict[str, Any]:
        result = self.result
        skipped = [{"commit": self.commits[at].hash, "reason": _skip_text(self, at)} for at in sorted(result.skipped)]
        return {
            "verdict": self.verdict,
            "metric": result.ends.metric.name,
            "case": result.ends.case,
            "commits": [entry for culprit in result.culprits for entry in self._entries(culprit)],
            "ends": {"good": self.good.hash, "bad": self.bad.hash, **_figures(result.ends)},
            "skipped": skipped,
            "notes": list(_notes(self)),
            "run_id": self.run_id,
        }

    def _entries(self, culprit: Change) -> list[dict[str, Any]]:
        suspects = self.suspects(culprit)
        within = f"{self.commits[culprit.good].hash}..{suspects[-1].hash}" if len(suspects) > 1 else None
        figures = _figures(culprit.row)
        return [{"commit": one.hash, "subject": one.subject, **figures, "range": within} for one in suspects]


def bisection_report(found: Bisection, with_locations: bool = False) -> Report:
    result = found.result
    ends = Fact("the ends", f"{found.bad.short} against {found.good.short}: {_size(result.ends)}")
    skipped = sorted(result.skipped)
    notes = [Fact("skipped", f"{found.commits[at].short}: {_skip_text(found, at)}") for at in skipped[:_MAX_LISTED]]
    if len(skipped) > _MAX_LISTED:
        notes.append(Fact("skipped", f"and {len(skipped) - _MAX_LISTED} more"))
    notes += [Fact("note", note) for note in _notes(found)]
    confirmed = (culprit for culprit in result.culprits if culprit.runs)
    notes += ratio_facts(reason_of_row(culprit.row, culprit.runs[-1].sampling.method) for culprit in confirmed)
    tables = [_table(found)] if result.culprits else []
    places = {"steps": found.folder, "in MLflow": found.link or found.run_id} if with_locations else {}
    locations = [Fact(label, str(place)) for label, place in places.items() if place]
    code = [Code("To repeat it:", found.command)] if found.command else []
    return Report([Section(_headline(found), [ends], tables, notes, code=code)], locations)


def _figures(row: Row) -> dict[str, Any]:
    figures = {"ratio": row.ratio, "low": row.low, "high": row.high, "before": row.baseline, "after": row.candidate}
    figures |= score_fields(row)
    return figures | {"beyond_limit": failure} if (failure := limit_met(row)) else figures


def _size(row: Row) -> str:
    if (failure := limit_met(row)) is None:
        return change_or_figures(row)
    if row.verdict == "better":
        return f"it is {number(row.candidate)}, and before {failure}"
    return f"it was {number(row.baseline)}, and now {failure}"


def _name(found: Bisection, change: Change) -> str:
    *earlier, last = found.suspects(change)
    return f"{found.commits[change.good].short}..{last.short}" if earlier else last.short


def _headline(found: Bisection) -> str:
    culprits = found.result.culprits
    metric = found.result.ends.metric.name
    if mean := found.result.slower_on_average:
        return f"no commit is named: the typical call is no slower, but {mean.metric.name} is {_size(mean)}"
    if found.verdict == "unclear":
        return f"no commit is named: it is not clear that {metric} got worse"
    if not culprits:
        scope = "nothing that still runs" if found.result.broken_cases else "nothing"
        return f"{scope} got worse: {metric} is {'better' if found.verdict == 'better' else 'the same'} at the end"
    if len(culprits) > 1:
        return f"{metric} got worse {len(culprits)} times: at {', '.join(_name(found, one) for one in culprits)}"
    suspects = found.suspects(culprits[0])
    size = _size(culprits[0].row)
    if len(suspects) > 1:
        return f"{metric} got worse within {_name(found, culprits[0])} ({counted(len(suspects), 'commit')}): {size}"
    return f'{suspects[0].short} "{suspects[0].subject}" made {metric} worse: {size}'


def _skip_text(found: Bisection, place: int) -> str:
    skip = found.result.skipped[place]
    if skip.kind is SkipKind.DOES_NOT_RUN:
        return skip.failure
    if skip.kind is SkipKind.OTHER_OUTPUT:
        return "its output differs from that of both ends, so it does other work"
    if skip.kind is SkipKind.OTHER_EXAMPLES:
        return "it is scored on other examples, or in another way"
    lack = f"it has no {found.result.ends.metric.name}"
    return f"{lack} for {skip.case}" if skip.case else lack


def _notes_of(runs: Sequence[RunResult]) -> list[str]:
    return list(dict.fromkeys(note for run in runs for note in run_notes(run)))


def _doubts(change: Change) -> Iterator[str]:
    if change.output_difference:
        yield f"its output differs: {output_reason_text(change.output_difference)}"
    if change.target_differs:
        yield "the target's file differs from the one before, so the benchmark itself may be what changed"
    yield from _notes_of(change.runs)


def _why_not_narrowed(found: Bisection, culprit: Change) -> str:
    if all(place in found.result.skipped for place in range(culprit.good + 1, culprit.bad)):
        return f"{_name(found, culprit)} cannot be narrowed, since the commits inside it were skipped"
    lacking = "examples" if culprit.row.estimates else "--budget"
    remedy = f"the loss is spread, or needs a smaller --margin or more {lacking}"
    return f"in {_name(found, culprit)}, neither half alone is clearly worse: {remedy}"


def _how_to_settle(ends: Row) -> str:
    if not ends.estimates:
        return "a larger --budget or another --margin may settle it"
    if reason := row_reason_text(ends.reason):
        return reason
    examples = f"about {ends.examples_to_settle:,}" if ends.examples_to_settle else "more"
    return f"{examples} examples or another --margin may settle it"


def _notes(found: Bisection) -> Iterator[str]:
    result = found.result
    yield from _notes_of(result.runs)
    if result.followed_one_of_several_cases:
        yield f"the search followed the case {result.ends.case}, which got worse the most"
    if result.broken_cases:
        yield f"{found.bad.short} no longer runs {some_of(result.broken_cases)}, which the search left out"
    if found.began_before_good:
        yield f"{found.good_ref} is no first parent of {found.bad_ref}, so the search began at {found.good.short}"
    for culprit in result.culprits:
        yield from (f"{_name(found, culprit)}: {doubt}" for doubt in _doubts(culprit))
    for change, by in result.reverted:
        size = _size(change.row)
        yield f"{_name(found, change)} changed it too ({size}), but {_name(found, by)} took that back"
    for gain in result.gains:
        yield f"{_name(found, gain)} made it better: {_size(gain.row)}"
    for culprit in result.culprits:
        if culprit.bad - culprit.good > 1:
            yield _why_not_narrowed(found, culprit)
    if rest := result.unexplained_ratio(found.margin):
        yield f"other commits add to that ({change_text(replace(result.ends, ratio=rest))}), each too little to find"
    if found.verdict == "unclear":
        remedy = _how_to_settle(result.ends)
        if result.ends.verdict == "worse":
            yield f"the ends differ at first, but fresh rounds did not confirm it; {remedy}"
        else:
            yield remedy


def _table(found: Bisection) -> Table:
    table = Table(("commit", "subject", "before", "after", "change"), (2, 3))
    for culprit in found.result.culprits:
        suspects = found.suspects(culprit)
        row = culprit.row
        subject = suspects[0].subject if len(suspects) == 1 else f"one or more of {len(suspects)} commits:"
        figures = number(row.baseline), number(row.candidate), _size(row) if row.ratio else "worse"
        table.rows.append((_name(found, culprit), clipped(subject, _SUBJECT_WIDTH), *figures))
        if len(suspects) > 1:
            for commit in suspects[:_MAX_LISTED]:
                table.rows.append((f"  {commit.short}", clipped(commit.subject, _SUBJECT_WIDTH), "", "", ""))
        if len(suspects) > _MAX_LISTED:
            table.rows.append((f"  and {len(suspects) - _MAX_LISTED} more", "", "", "", ""))
    return table
