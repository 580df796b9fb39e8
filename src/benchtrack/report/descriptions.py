"""Writes the descriptions on runs' pages in MLflow. About four lines show at first, so the answer leads."""

from collections.abc import Sequence
from dataclasses import replace

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.gate import GateOutcome
from benchtrack.analysis.ranking import Entry, Ranking
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.report import wording
from benchtrack.report.answer import answer_report
from benchtrack.report.diagnosis import diagnosis_section
from benchtrack.report.gate import failure_lines, gate_section
from benchtrack.report.headline import headline
from benchtrack.report.markdown import Venue, as_markdown, code_block
from benchtrack.report.options import ReportOptions
from benchtrack.report.quality import summary_with_quality
from benchtrack.report.ranking import verdict_cell
from benchtrack.report.repeat_commands import repeat_benchmarks, repeat_invocation, repeat_run
from benchtrack.report.runs import remedy_sections, run_section
from benchtrack.results.result import RunResult
from benchtrack.text.document import Code, Fact, Report, Section
from benchtrack.text.numerals import some_of
from benchtrack.text.table import Table
from benchtrack.workloads.registry import workload_of

# A longer line widens a run's page, and pushes its status off the screen.
_WIDEST_LINE = 64
# A table may be a little wider than a line of code. This is in characters of a wide font, such as DejaVu Sans.
_WIDEST_TABLE = 72
_MLFLOW = Venue(
    longest_text=7900,  # MLflow cuts a tag at 8,000
    where_else="see `benchtrack show RUN`, or the artifacts",
    command_width=_WIDEST_LINE,
    cell_separator="&emsp;|",  # MLflow gives a cell no padding
    line_width=_WIDEST_LINE,
)
_REGISTRY = replace(_MLFLOW, longest_text=5000, where_else="see README.md among its files")  # an SQL store's limit


def describe(answer: Answer) -> dict[str, str]:
    """Returns the description of each run of one invocation by its key, and that of their parent by the invocation."""
    runs = answer.runs
    overall = headline(answer)
    ranked = {
        entry.run.key: _variant_section(overall, ranking, entry, answer.gate)
        for ranking in answer.rankings
        for entry in ranking.entries
    }
    texts = {}
    for run in runs:
        sections = [ranked.get(run.key) or _own_section(run)]
        if answer.gate and len(runs) == 1:  # else the parent has it
            sections.append(gate_section(answer.gate))
        texts[run.key] = description(
            Report([*sections, diagnosis_section(run), *remedy_sections([run])]), repeat_run(run)
        )
    if len(runs) > 1:
        report = answer_report(answer, ReportOptions(answer.asked.named_metrics))
        commands = [] if answer.is_tuned else repeat_invocation(runs)  # the report of `tune` has its own
        texts[runs[0].invocation.id] = description(report, commands)
    return texts


def suite_description(sections: Sequence[Section], runs: Sequence[RunResult], command: str = "") -> str:
    """Returns the description of a suite. An uploaded one has no `command`, since its file is not known."""
    whole = [Code("To run the suite's file as it is now:", command)] if command else []
    return description(Report(list(sections)), whole, repeat_benchmarks(runs))


def description(report: Report, *scripts: Sequence[Code]) -> str:
    """Returns the report as MLflow's page can show it, followed by a block for each script's commands."""
    repeat = "".join(f"\n{code_block(script[0].caption, script, _MLFLOW)}\n" for script in scripts if script)
    narrow = Report(list(map(_narrow_section, _with_outcome_on_top(report.sections))), report.locations)
    return as_markdown(narrow, replace(_MLFLOW, longest_text=_MLFLOW.longest_text - len(repeat))) + repeat


def version_description(report: Report) -> str:
    """Returns the report as the page of a registered version can show it."""
    text = as_markdown(Report(list(map(_narrow_section, report.sections))), _REGISTRY)
    return text.removeprefix("### ")  # the list of versions shows the start as plain text


def _with_outcome_on_top(sections: Sequence[Section]) -> Sequence[Section]:
    """Repeats a gate's outcome below the headline, since the page hides what follows the first table."""
    first, *rest = sections
    outcomes = [Fact("outcome", section.title) for section in rest if section.is_conclusion and section.title]
    return [replace(first, facts=[*outcomes, *first.facts]), *rest]


def _own_section(run: RunResult) -> Section:
    return run_section(run, ReportOptions(), with_name=False)  # the page has its name and id


def _variant_section(overall: str, ranking: Ranking, entry: Entry, gate: GateOutcome | None) -> Section:
    run = entry.run
    reference = ranking.reference
    section = _own_section(run)
    failed = [line.text for line in failure_lines(gate) if line.candidate == entry.label] if gate else []
    facts = [Fact("fails the gate", some_of(failed, 2))] if failed else []
    if entry is reference:
        title = f"{entry.label} {'stands in for' if ranking.has_stand_in else 'is'} the baseline: {section.title}"
    elif entry.comparison is None or entry.goal is None or entry.is_disqualified_as(ReasonKind.UNFINISHED):
        title = f"{entry.label} against {reference.label}: {section.title}"
    else:
        title = f"{entry.label} against {reference.label}: {summary_with_quality(entry.comparison)}"
        if workload_of(run).run_answer(run) or not all(case.ok for case in run.cases):
            facts.append(Fact("answer", section.title))
        facts.append(Fact("verdict", f"{verdict_cell(entry)}: {entry.goal.metric.name} {wording.change(entry.goal)}"))
    if run.tuned and run.tuned.reason:
        facts.append(Fact("why", run.tuned.reason))
    facts.append(Fact("overall", overall))
    if entry is not reference:
        facts.append(Fact("baseline", wording.run_title(reference.run)))
    return replace(section, title=title, facts=[*facts, *section.facts])


def _narrow_section(section: Section) -> Section:
    tables = [part for table in section.tables for part in _narrow_tables(table.fitted_to_line())]
    too_wide = [code for code in section.code if _is_too_wide(code)]
    pointers = [Fact(code.caption, "see the artifacts; its lines are too long for this page") for code in too_wide]
    fitting = [code for code in section.code if code not in too_wide]
    return replace(section, tables=tables, notes=[*section.notes, *pointers], code=fitting)


def _is_too_wide(code: Code) -> bool:
    """Returns whether it would widen the page. A command never does, since it can be folded."""
    return code.language != "sh" and any(len(line) > _WIDEST_LINE for line in code.text.splitlines())


def _narrow_tables(table: Table) -> Sequence[Table]:
    """Splits a wide table into several with the same labels, since it would widen the page too."""
    if table.least_width() <= _WIDEST_TABLE or len(table.numeric) < 2:
        return [table]
    labels = range(min(table.numeric))
    middle = sorted(table.numeric)[len(table.numeric) // 2]
    first = table.with_columns(range(middle))
    second = table.with_columns([*labels, *range(middle, len(table.header))])
    return [*_narrow_tables(first), *_narrow_tables(replace(second, title=""))]
