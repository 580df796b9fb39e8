"""What `bisect` has found, for people and as JSON."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.analysis.bisection import Culprit, Verdict, unexplained
from benchtrack.report.wording import change_or_figures
from benchtrack.results.row import Row
from benchtrack.spec.git_ref import SHORT
from benchtrack.text.numerals import clipped, counted, number
from benchtrack.text.table import Labelled, Section, Table

_SUBJECT_WIDTH = 50
_MOST_LISTED = 10  # of the commits of a range, and of those skipped


class Commit(NamedTuple):
    hash: str
    subject: str

    @property
    def short(self) -> str:
        return self.hash[:SHORT]


def _figures(row: Row) -> dict[str, Any]:
    return {"ratio": row.ratio, "low": row.low, "high": row.high, "before": row.baseline, "after": row.candidate}


@dataclass
class Bisection:
    verdict: Verdict
    commits: dict[int, Commit]  # by place in the line: its ends, and those that the verdict names
    margin: float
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
    def outcome(self) -> str:
        if self.verdict.culprits:
            return "worse"
        return self.verdict.ends.verdict if self.verdict.ends.verdict in ("same", "better") else "unclear"

    def suspects(self, culprit: Culprit) -> list[Commit]:
        return [self.commits[place] for place in range(culprit.good + 1, culprit.bad + 1)]

    def _entries(self, culprit: Culprit) -> list[dict[str, Any]]:
        suspects = self.suspects(culprit)
        within = f"{self.commits[culprit.good].hash}..{suspects[-1].hash}" if len(suspects) > 1 else None
        return [
            {"commit": one.hash, "subject": one.subject, **_figures(culprit.row), "range": within} for one in suspects
        ]

    def to_dict(self) -> dict[str, Any]:
        verdict = self.verdict
        return {
            "verdict": self.outcome,
            "metric": verdict.ends.metric.name,
            "case": verdict.ends.case,
            "commits": [entry for culprit in verdict.culprits for entry in self._entries(culprit)],
            "ends": {"good": self.good.hash, "bad": self.bad.hash, **_figures(verdict.ends)},
            "skipped": [
                {"commit": self.commits[at].hash, "reason": why} for at, why in sorted(verdict.skipped.items())
            ],
            "notes": _notes(self),
            "run_id": self.run_id,
        }


def _name(found: Bisection, culprit: Culprit) -> str:
    *earlier, last = found.suspects(culprit)
    return f"{found.commits[culprit.good].short}..{last.short}" if earlier else last.short


def _headline(found: Bisection) -> str:
    ends, culprits = found.verdict.ends, found.verdict.culprits
    metric = ends.metric.name
    if len(culprits) > 1:
        return f"{metric} got worse {len(culprits)} times: at {', '.join(_name(found, one) for one in culprits)}"
    if culprits and len(suspects := found.suspects(culprits[0])) > 1:
        within = f"within {_name(found, culprits[0])} ({counted(len(suspects), 'commit')})"
        return f"{metric} got worse {within}: {change_or_figures(culprits[0].row)}"
    if culprits:
        return f'{suspects[0].short} "{suspects[0].subject}" made {metric} worse: {change_or_figures(culprits[0].row)}'
    if found.outcome != "unclear":
        return f"nothing got worse: {metric} is {'better' if found.outcome == 'better' else 'the same'} at the end"
    return f"no commit is named: it is not clear that {metric} got worse"


def _notes(found: Bisection) -> list[str]:
    verdict, notes = found.verdict, list(found.verdict.notes)
    notes += [f"{_name(found, culprit)}: {note}" for culprit in verdict.culprits for note in culprit.notes]
    for first, second in verdict.cancelled:
        size = change_or_figures(first.row)
        notes.append(f"{_name(found, first)} changed it too ({size}), but {_name(found, second)} took that back")
    notes += [f"{_name(found, gain)} made it better: {change_or_figures(gain.row)}" for gain in verdict.gains]
    for culprit in (one for one in verdict.culprits if one.bad - one.good > 1):
        if all(place in verdict.skipped for place in range(culprit.good + 1, culprit.bad)):
            notes.append(f"{_name(found, culprit)} cannot be narrowed, since the commits inside it were skipped")
        else:
            why = (
                "neither half alone is clearly worse: the loss is spread, or needs a smaller --margin or more --budget"
            )
            notes.append(f"in {_name(found, culprit)}, {why}")
    if rest := unexplained(verdict, found.margin):
        notes.append(
            f"other commits add to that ({replace(verdict.ends, ratio=rest).change()}), each too little to find"
        )
    if found.outcome == "unclear":
        why = (
            "the ends differ at first, but fresh rounds did not confirm it; " if verdict.ends.verdict == "worse" else ""
        )
        notes.append(f"{why}a larger --budget or another --margin may settle it")
    return notes


def _table(found: Bisection) -> Table:
    table = Table(("commit", "subject", "before", "after", "change"), (2, 3))
    for culprit in found.verdict.culprits:
        suspects, row = found.suspects(culprit), culprit.row
        subject = suspects[0].subject if len(suspects) == 1 else f"one or more of {len(suspects)} commits:"
        figures = number(row.baseline), number(row.candidate), change_or_figures(row) if row.ratio else "worse"
        table.rows.append((_name(found, culprit), clipped(subject, _SUBJECT_WIDTH), *figures))
        if len(suspects) > 1:
            table.rows += [
                (f"  {one.short}", clipped(one.subject, _SUBJECT_WIDTH), "", "", "") for one in suspects[:_MOST_LISTED]
            ]
        if len(suspects) > _MOST_LISTED:
            table.rows.append((f"  and {len(suspects) - _MOST_LISTED} more", "", "", "", ""))
    return table


def bisection_section(found: Bisection) -> Section:
    verdict = found.verdict
    facts = [("the ends", f"{found.bad.short} against {found.good.short}: {change_or_figures(verdict.ends)}")]
    skipped = sorted(verdict.skipped.items())
    notes: Labelled = [("skipped", f"{found.commits[place].short}: {why}") for place, why in skipped[:_MOST_LISTED]]
    notes += [("skipped", f"and {len(skipped) - _MOST_LISTED} more")] if len(skipped) > _MOST_LISTED else []
    notes += [("note", note) for note in _notes(found)]
    return Section(_headline(found), facts, [_table(found)] if verdict.culprits else [], notes)
