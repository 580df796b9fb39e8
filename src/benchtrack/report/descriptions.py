"""The descriptions of runs' pages in MLflow. About four lines show at first, so the answer leads."""

from collections.abc import Sequence
from dataclasses import replace

from benchtrack.analysis.answer import judge
from benchtrack.analysis.figures import with_references
from benchtrack.analysis.ranking import UNFINISHED, Entry, Ranking
from benchtrack.report import wording
from benchtrack.report.answer import answer_sections, gate_first
from benchtrack.report.markdown import fenced, render_markdown
from benchtrack.report.quality import summary_with_quality
from benchtrack.report.remedies import remedy_sections
from benchtrack.report.runs import run_section
from benchtrack.report.section import Choice, run_title
from benchtrack.report.sentence import sentence
from benchtrack.results.result import RunResult
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.text.table import Section, Table
from benchtrack.workloads.registry import workload_of

_LONGEST_DESCRIPTION = 7900  # MLflow cuts a tag at 8,000
_COMMAND_WIDTH = 64  # a longer line widens a run's page, and pushes its status off the screen
_WIDEST_TABLE = 72  # in characters of a wide font, such as DejaVu Sans
_MAY_BREAK = "\N{ZERO WIDTH SPACE}"


def _least_width(table: Table) -> int:
    """Returns its width in characters when every line that can break does."""
    columns = zip(table.header, *table.rows, strict=True)
    texts = (" ".join(cells).replace(_MAY_BREAK, " ") for cells in columns)
    return sum(max(map(len, text.split()), default=0) for text in texts)


def _with_columns(table: Table, kept: Sequence[int], title: str) -> Table:
    header, *rows = ([row[column] for column in kept] for row in (table.header, *table.rows))
    return Table(header, [place for place, column in enumerate(kept) if column in table.numeric], [*rows], title)


def _narrow(table: Table) -> list[Table]:
    """A table that cannot shrink widens the page too. So its header may break, or else it becomes two tables."""
    if _least_width(table) <= _COMMAND_WIDTH:
        return [table]
    table = replace(table, header=[title.replace("_", f"_{_MAY_BREAK}") for title in table.header])
    if _least_width(table) <= _WIDEST_TABLE or len(table.numeric) < 2:
        return [table]
    labels, middle = range(min(table.numeric)), sorted(table.numeric)[len(table.numeric) // 2]
    return [
        _with_columns(table, range(middle), table.title),
        _with_columns(table, [*labels, *range(middle, len(table.header))], ""),
    ]


def describe_sections(sections: Sequence[Section], *commands: str) -> str:
    sections = [replace(one, tables=[part for table in one.tables for part in _narrow(table)]) for one in sections]
    script = fenced(*commands, width=_COMMAND_WIDTH)
    repeat = script and f"\nTo repeat {'it' if len(commands) == 1 else 'each variant'}:\n\n{script}\n"
    text = render_markdown(sections, _LONGEST_DESCRIPTION - len(repeat), "see `benchtrack show RUN`, or result.json")
    # MLflow gives a cell no padding. This space takes the place of one, so the length stays the same.
    return text.replace(" | ", "\N{EM SPACE}\N{ZERO WIDTH SPACE}|") + repeat


def _own_section(run: RunResult) -> Section:
    """Without its name and id, which the page has."""
    section = run_section(run, Choice())
    return replace(section, facts=[fact for fact in section.facts if fact[0] != "run"])


def _variant_section(overall: str, ranking: Ranking, entry: Entry) -> Section:
    run, reference = entry.run, ranking.reference
    section, facts = _own_section(run), []
    if entry is reference:
        title = f"{entry.label} {'stands in for' if ranking.has_stand_in else 'is'} the baseline: {section.title}"
    elif entry.comparison is None or entry.goal is None or entry.objection == UNFINISHED:
        title = f"{entry.label} against {reference.label}: {section.title}"
    else:
        title = f"{entry.label} against {reference.label}: {summary_with_quality(entry.comparison)}"
        if workload_of(run).finding(run) or not all(case.ok for case in run.cases):
            facts.append(("answer", section.title))
        facts.append(("verdict", f"{entry.verdict}: {entry.goal.metric.name} {wording.change(entry.goal)}"))
    if run.tuned and run.tuned.reason:
        facts.append(("why", run.tuned.reason))
    facts.append(("overall", overall))
    if entry is not reference:
        facts.append(("baseline", run_title(reference.run)))
    return replace(section, title=title, facts=[*facts, *section.facts])


def describe(runs: Sequence[RunResult], gate: Gate = NO_GATE) -> dict[str, str]:
    """For the runs of one invocation by their keys, and for their parent by the invocation."""
    answer, first = judge(gate, with_references(runs)), runs[0]
    overall, sections = sentence(answer), dict[str, Section]()
    for ranking in answer.rankings:
        sections |= {entry.run.key: _variant_section(overall, ranking, entry) for entry in ranking.entries}
    texts = {
        run.key: describe_sections([sections.get(run.key) or _own_section(run), *remedy_sections([run])], run.command)
        for run in runs
    }
    if len(runs) > 1:
        whole = gate_first(answer, answer_sections(answer, Choice(gate.named_metrics), runs))
        commands = [first.invocation_command] if first.invocation_command else [run.command for run in runs]
        texts[first.invocation] = describe_sections(whole, *commands)
    return texts
