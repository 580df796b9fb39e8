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


def _narrow(table: Table) -> Table:
    """A table that cannot shrink widens the page too, so the metrics' names in its header may break."""
    columns = zip(table.header, *table.rows, strict=True)
    if sum(max(map(len, " ".join(cells).split()), default=0) for cells in columns) <= _COMMAND_WIDTH:
        return table
    return replace(table, header=[title.replace("_", "_\N{ZERO WIDTH SPACE}") for title in table.header])


def describe_sections(sections: Sequence[Section], *commands: str) -> str:
    sections = [replace(section, tables=list(map(_narrow, section.tables))) for section in sections]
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
