"""Reports the details of one comparison: its two runs, its cases, and the operators that changed."""

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.explanation import Explanation, OperatorChange, explain
from benchtrack.report import wording
from benchtrack.report.options import ReportOptions
from benchtrack.report.reasons import doubt_text
from benchtrack.results.params import Environment
from benchtrack.results.row import Row
from benchtrack.text.document import Fact
from benchtrack.text.numerals import ABSENT, number
from benchtrack.text.table import Cell, Table

# It repeats a difference that config.threads shows.
_REDUNDANT_DIFFERENCE = Environment.threads.param


def comparison_facts(comparison: Comparison) -> list[Fact]:
    differences = [
        wording.difference(key, *values)
        for key, values in comparison.differences.items()
        if key != _REDUNDANT_DIFFERENCE
    ]
    first, *further = differences or ["nothing in the settings or the environment"]
    return [
        Fact("baseline", wording.run_title(comparison.baseline)),
        Fact("candidate", wording.run_title(comparison.candidate)),
        Fact("differs", first),
        *(Fact("", text) for text in further),
        Fact("method", wording.method(comparison)),
    ]


def grouped_rows(comparison: Comparison, options: ReportOptions) -> list[tuple[str, list[Row]]]:
    """Returns the rows that are shown, after the title of their group: each case, the geomean, and the whole run."""
    by_case: dict[str | None, list[Row]] = {}
    for row in comparison.rows:
        if options.shows(row.metric):
            by_case.setdefault(row.case, []).append(row)
    of_whole_run = by_case.pop(None, [])
    groups = [(str(case), rows) for case, rows in by_case.items()]
    if sum(any(row.ratio for row in rows) for rows in by_case.values()) > 1:
        groups.append(("geomean", [row for row in comparison.means if options.shows(row.metric)]))
    groups.append(("run", of_whole_run))
    return [(title, rows) for title, rows in groups if rows]


def case_table(comparison: Comparison, options: ReportOptions, with_bounds: bool = False) -> Table:
    """Returns the table of cases. `with_bounds` adds what each unclear row rules out, which needs a wide page."""

    def cells(row: Row) -> list[str]:
        figures = [wording.figure(row.metric, value) for value in (row.baseline, row.candidate)]
        verdict = Cell(wording.verdict(row, with_bounds), wording.verdict_tone(row))
        return [row.metric.name, *figures, wording.change(row), verdict]

    table = Table(("case", "metric", "baseline", "candidate", "change [interval]", "verdict"), (2, 3))
    for title, rows in grouped_rows(comparison, options):
        table.add_group([title], map(cells, rows))
    return table


def _calls(change: OperatorChange) -> str:
    before = change.baseline_calls
    after = change.candidate_calls
    if before == after:
        return f"{before:g}" if before else ""
    if not before:
        return f"0 -> {after:g}, new"
    return f"{before:g} -> {after:g}" if after else f"{before:g} -> 0, gone"


def _explanation_table(explanation: Explanation) -> Table:
    decimals = 2 if abs(explanation.change_ms) >= 1 else 4

    def signed(ms: float | None) -> str:
        return f"{ms:+z,.{decimals}f}"

    timed = explanation.metric or "a profiled iteration"
    title = f"{explanation.case}: {timed} changed by {signed(explanation.change_ms)} ms"
    if not explanation.is_clear:
        title += ", which is within the noise"
    elif explanation.doubt:
        title += f"; the profile does not account for that: {doubt_text(explanation.doubt)}"
    header = ("operator", "calls", "baseline ms", "candidate ms", "change", "interval", "share")
    table = Table(header, (2, 3, 4, 6), title=title)
    for change in explanation.changes:
        times = number(change.baseline_ms), number(change.candidate_ms), signed(change.change_ms)
        interval = "" if change.low_ms is None else f"[{signed(change.low_ms)}, {signed(change.high_ms)}]"
        share = ABSENT if change.share is None else f"{change.share:.0%}"
        table.rows.append((change.operator, _calls(change), *times, interval, share))
    return table


def explanation_tables(comparison: Comparison) -> list[Table]:
    return list(map(_explanation_table, explain(comparison)))
