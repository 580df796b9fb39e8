"""Puts a gate's outcome into words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from benchtrack.analysis.checklist import Aspect, GateItem, ItemStatus
from benchtrack.analysis.gate import COULD_NOT_JUDGE, FAILED, GateOutcome, failing_statuses
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.report.reasons import reason_text, subject_text
from benchtrack.report.wording import names_by_message, said_once
from benchtrack.spec.gate import Limit
from benchtrack.text.document import Fact, Priority, Section
from benchtrack.text.numerals import counted, some_of

# The lines of such items name no subject, since their case or their candidate is it.
_UNNAMED = (Aspect.CASE, Aspect.RUN)


class Line(NamedTuple):
    candidate: str | None
    text: str

    def __str__(self) -> str:
        return f"{self.candidate}: {self.text}" if self.candidate else self.text


def is_unclear_limit(item: GateItem) -> bool:
    return item.reason is not None and item.reason.kind is ReasonKind.LIMIT_UNCLEAR


def _worst_first(item: GateItem) -> float:
    """Returns a sort key. What has no ratio, such as a case that broke, comes before any that has."""
    return item.reason.row.ratio or 0 if item.reason and item.reason.row else 0


def _lines(outcome: GateOutcome, status: ItemStatus, says_status: bool = True) -> list[Line]:
    """Returns a line for the items of this status. What holds for several cases of a candidate is said once."""

    def line_without_case(item: GateItem) -> Line:
        words = [] if item.subject in _UNNAMED else [subject_text(item)]
        row = item.reason.row if item.reason else None
        if row and isinstance(item.subject, Limit) and row.metric.name != item.subject.metric:
            words = [f"{item.subject}: {row.metric.name}"]  # its untrimmed mean
        if item.reason:
            words.append(reason_text(item.reason))
        elif says_status:
            words.append(f"is {status}")
        return Line(item.candidate, " ".join(words))

    items = sorted((item for item in outcome.items if item.status == status), key=_worst_first)
    cases = names_by_message((item.case, line_without_case(item)) for item in items)
    return [Line(line.candidate, f"{some_of(names)} {line.text}") if names else line for line, names in cases.items()]


def failure_lines(outcome: GateOutcome) -> list[Line]:
    return [line for status in failing_statuses(outcome.fails_on_unclear) for line in _lines(outcome, status)]


def gap_lines(outcome: GateOutcome) -> list[Line]:
    return _lines(outcome, "unjudged")


def warning_lines(outcome: GateOutcome) -> list[Line]:
    warnings = [Line(warning.candidate, reason_text(warning.reason)) for warning in outcome.warnings]
    return [*_lines(outcome, "excused"), *warnings]


def gate_summary(outcome: GateOutcome) -> str:
    if outcome.exit_code == FAILED:
        verdict = "gate failed"
    elif outcome.exit_code == COULD_NOT_JUDGE:
        verdict = "the gate could not judge everything"
    elif any(map(is_unclear_limit, outcome.items)):
        verdict = "gate passed, but a limit is unclear"
    elif outcome.warnings or outcome.count("excused"):
        verdict = "gate passed with warnings"
    else:
        verdict = "gate passed"
    counts = [f"{outcome.count('passed')} passed", f"{outcome.count('unclear')} unclear"]
    if failed := outcome.count("failed"):
        counts.append(f"{failed} failed")
    if unjudged := outcome.count("unjudged"):
        counts.append(f"{unjudged} not judged")
    return f"{verdict}: of {counted(len(outcome.judged) + unjudged, 'item')}, {', '.join(counts)}"


def _asked(outcome: GateOutcome) -> str:
    asked = [item for item in outcome.items if item.status != "excused" and item.subject not in _UNNAMED]
    subjects = Counter(map(subject_text, asked))
    listed = some_of([name if count == 1 else f"{name} ({count} times)" for name, count in subjects.items()], 12)
    candidates = list(dict.fromkeys(item.candidate for item in asked if item.candidate))
    return f"{listed}; of {some_of(candidates)}" if candidates else listed


def _facts(label: str, lines: Iterable[Line], priority: Priority = Priority.NORMAL) -> list[Fact]:
    return [Fact(label, text, priority) for text in said_once(lines, most_names=8)]


def _unclear_facts(outcome: GateOutcome) -> list[Fact]:
    """Returns a line for each unclear limit, and one for all unclear verdicts."""
    of_limits = replace(outcome, items=list(filter(is_unclear_limit, outcome.items)))
    of_verdicts = replace(outcome, items=[item for item in outcome.items if not is_unclear_limit(item)])
    facts = _facts("unclear", _lines(of_limits, "unclear"))
    if unclear := _lines(of_verdicts, "unclear", says_status=False):
        facts.append(Fact("unclear", some_of(list(map(str, unclear)), 6)))
    return facts


def gate_section(outcome: GateOutcome) -> Section:
    facts = [
        *_facts("FAILED", failure_lines(outcome), Priority.HIGH),
        *_facts("not judged", gap_lines(outcome), Priority.HIGH),
        *_facts("warning", warning_lines(outcome)),
    ]
    if not outcome.fails_on_unclear:
        facts += _unclear_facts(outcome)
    if asked := _asked(outcome):
        facts.append(Fact("asked", asked, Priority.LOW))
    return Section(gate_summary(outcome), facts, is_conclusion=True)
