"""What the report of a comparison holds."""

from collections import Counter
from collections.abc import Collection

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.explanation import Change, Explanation, explain
from benchtrack.analysis.gate import Outcome
from benchtrack.report import wording
from benchtrack.report.section import Choice, run_title
from benchtrack.results.row import Row
from benchtrack.text.numerals import ABSENT, number, some_of
from benchtrack.text.table import Labelled, Section, Table

# These repeat a difference that another key shows.
_REDUNDANT = ("env.threads",)


def grouped_rows(comparison: Comparison, choice: Choice) -> list[tuple[str, list[Row]]]:
    """The cases, then their geometric means, then the run as a whole."""
    groups: dict[str | None, list[Row]] = {}
    for row in comparison.rows:
        if choice.shows(row.metric):
            groups.setdefault(row.case, []).append(row)
    whole_run = groups.pop(None, [])
    titled = [(str(case), rows) for case, rows in groups.items()]
    if sum(any(row.ratio for row in rows) for _, rows in titled) > 1:
        titled.append(("geomean", [row for row in comparison.means if choice.shows(row.metric)]))
    return [(title, rows) for title, rows in (*titled, ("run", whole_run)) if rows]


def row_cells(row: Row) -> tuple[str, ...]:
    figures = (wording.figure(row.metric, value) for value in (row.baseline, row.candidate))
    return row.metric.name, *figures, wording.change(row), wording.verdict(row)


def _percent(share: float | None) -> str:
    return ABSENT if share is None else f"{share:.0%}"


def _calls(change: Change) -> str:
    before, after = change.baseline_calls, change.candidate_calls
    if before == after:
        return f"{before:g}" if before else ""
    return f"{before:g} -> {after:g}" + (", new" if not before else ", gone" if not after else "")


def _explanation_table(found: Explanation) -> Table:
    def signed(ms: float | None) -> str:
        return f"{ms:+z,.{2 if abs(found.change_ms) >= 1 else 4}f}"

    title = f"{found.case}: {found.metric or 'a profiled iteration'} changed by {signed(found.change_ms)} ms"
    if not found.is_clear:
        title += ", which is within the noise"
    elif found.doubt:
        title += f"; the profile does not account for that: {found.doubt}"
    header = ("operator", "calls", "baseline ms", "candidate ms", "change", "interval", "share")
    table = Table(header, (2, 3, 4, 6), title=title)
    for change in found.changes:
        times = number(change.baseline_ms), number(change.candidate_ms), signed(change.change_ms)
        interval = "" if change.low_ms is None else f"[{signed(change.low_ms)}, {signed(change.high_ms)}]"
        table.rows.append((change.operator, _calls(change), *times, interval, _percent(change.share)))
    return table


def explanation_tables(comparison: Comparison) -> list[Table]:
    return list(map(_explanation_table, explain(comparison)))


def comparison_facts(comparison: Comparison) -> Labelled:
    differences = [
        wording.difference(key, *values) for key, values in comparison.differences.items() if key not in _REDUNDANT
    ] or ["nothing in the settings or the environment"]
    return [
        ("baseline", run_title(comparison.baseline)),
        ("candidate", run_title(comparison.candidate)),
        *(("" if index else "differs", text) for index, text in enumerate(differences)),
        ("method", wording.method(comparison)),
    ]


def case_table(comparison: Comparison, choice: Choice) -> Table:
    table = Table(("case", "metric", "baseline", "candidate", "change [interval]", "verdict"), (2, 3))
    for title, rows in grouped_rows(comparison, choice):
        # What is ruled out is said once, for the main speed. In every row it would not fit.
        table.add_group([title], [(*cells[:-1], cells[-1].partition(":")[0]) for cells in map(row_cells, rows)])
    return table


def _asked(outcome: Outcome) -> str:
    asked = [item for item in outcome.items if item.status != "excused" and item.subject not in ("case", "run")]
    subjects = Counter(item.subject for item in asked)
    listed = some_of(
        [subject if count == 1 else f"{subject} ({count} times)" for subject, count in subjects.items()], 12
    )
    candidates = list(dict.fromkeys(item.candidate for item in asked if item.candidate))
    return f"{listed}; of {some_of(candidates)}" if candidates else listed


def _each_once(lines: list[str], candidates: Collection[str | None]) -> list[str]:
    """Lines that differ only in their candidate become one."""
    names: dict[str, list[str]] = {}
    for line in lines:
        name, _, rest = line.partition(": ")
        names.setdefault(rest if name in candidates else line, []).extend([name] if name in candidates else [])
    return [f"{some_of(some, 8)}: {text}" if some else text for text, some in names.items()]


def gate_section(outcome: Outcome) -> Section:
    unclear = [] if outcome.fails_on_unclear else outcome.lines("unclear")
    groups = {
        "asked": list(filter(None, [_asked(outcome)])),
        "unclear": [some_of([line.removesuffix(" is unclear") for line in unclear], 6)] if unclear else [],
        "warning": outcome.warnings,
        "not judged": outcome.gaps,
        "FAILED": outcome.failures,
    }
    names = {item.candidate for item in outcome.items}
    facts = [(label, text) for label, texts in groups.items() for text in _each_once(texts, names)]
    return Section(wording.gate(outcome), facts)
