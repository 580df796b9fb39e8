"""The report of several variants: the sentence, their table, and as much detail as was asked for."""

from collections.abc import Sequence
from dataclasses import replace

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.ranking import BEYOND_LIMITS
from benchtrack.report import wording
from benchtrack.report.comparisons import case_table, comparison_facts, explanation_tables, gate_section
from benchtrack.report.notes import notes_of
from benchtrack.report.quality import summary_with_quality
from benchtrack.report.ranking import by_workload, ranking_table, rows_of
from benchtrack.report.remedies import remedy_sections
from benchtrack.report.runs import profile_tables, run_section
from benchtrack.report.section import Choice
from benchtrack.report.sentence import sentence
from benchtrack.report.tuning import tuned_sections
from benchtrack.results.result import RunResult
from benchtrack.text.table import Labelled, Section
from benchtrack.workloads.registry import workload_of

_FEW = 4  # variants; with more, only the ranking is shown unless more is asked for


def is_brief(answer: Answer, choice: Choice) -> bool:
    return len(rows_of(answer.rankings)) > _FEW and not choice.is_detailed and not answer.is_tuned


def _method_facts(answer: Answer) -> Labelled:
    if len(answer.comparisons) == 1:
        return comparison_facts(answer.comparisons[0])
    if not any(comparison.main_row for comparison in answer.comparisons):  # nothing was timed
        return []
    by_method: dict[str, list[Comparison]] = {}
    for comparison in answer.comparisons:
        by_method.setdefault(comparison.method, []).append(comparison)
    return [("method", wording.method(*comparisons)) for comparisons in by_method.values()]


def closing_section(answer: Answer, choice: Choice) -> Section:
    """How it was measured, what else to know, and how to settle the best of what is unclear."""
    of_gate = " ".join(text for _, text in gate_section(answer.gate).facts) if answer.gate else ""
    # A note is left out where the gate's section gives its reason, which is the note's text after its last colon.
    notes = [
        note for note in notes_of(answer, choice) if note[0] != "note" or note[1].rpartition(": ")[2] not in of_gate
    ]
    section = Section(facts=[*_method_facts(answer), *notes])
    # A ranking shows only the main verdicts, and so needs no advice about the others.
    shows_all = choice.is_detailed or len(answer.comparisons) == 1 or (answer.gate and answer.gate.count("unclear"))
    unclear = (one for one in answer.best_first if shows_all or (one.main_row and one.main_row.verdict == "unclear"))
    # The speed of a variant that breaks a limit decides nothing.
    beyond = {entry.run.key for entry in answer.entries if entry.objection == BEYOND_LIMITS}
    if advice := next(filter(None, (one.advice for one in unclear if one.candidate.key not in beyond)), None):
        section.facts.append(("next", advice.text))
        section.command = advice.command
    return section


def _says_more(comparison: Comparison) -> bool:
    """Whether its table of cases would say more than its row of the ranking."""
    speeds = [row for row in comparison.rows if row.metric.is_headline_speed and row.ratio]
    qualities = {row.metric.name for row in comparison.rows if row.metric.kind == "quality"}
    return len(speeds) > 1 or len(qualities) > 2


def _own_sections(runs: Sequence[RunResult], choice: Choice) -> list[Section]:
    """What the runs of one invocation show beside their comparison."""
    tables = workload_of(runs[0]).tables(runs)
    if tables is None and choice.everything:
        return [replace(run_section(run, choice, with_notes=False), title=run.name) for run in runs]
    profiles = [Section(run.name, tables=own) for run in runs if (own := profile_tables(run))]
    return [Section(tables=tables)] if tables else profiles


def detail_title(answer: Answer, comparison: Comparison) -> str:
    baseline, candidate = (answer.labels[run.key] for run in (comparison.baseline, comparison.candidate))
    return f"{candidate} against {baseline}: {summary_with_quality(comparison)}"


def _detail_sections(answer: Answer, choice: Choice, were_measured: bool) -> list[Section]:
    sections, is_alone = [], len(answer.comparisons) == 1
    for comparison in answer.best_first:
        is_told = were_measured and not workload_of(comparison.candidate).shows_comparison(
            comparison.baseline, comparison.candidate
        )
        has_cases = choice.is_detailed or (is_alone and _says_more(comparison) and not is_told)
        tables = [case_table(comparison, choice)] if has_cases else []
        tables += explanation_tables(comparison) if choice.explain or were_measured else []
        if tables and is_alone:
            sections.append(Section(tables=tables))
        elif tables:
            sections.append(Section(detail_title(answer, comparison), comparison_facts(comparison), tables))
    return sections


def answer_sections(answer: Answer, choice: Choice, measured: Sequence[RunResult] = ()) -> list[Section]:
    """`measured` are the runs of `run`, which also shows their workload's own tables. The gate is last."""
    gate = [gate_section(answer.gate)] if answer.gate else []
    if not answer.rankings:  # a lone run with limits
        return [*(run_section(run, choice) for run in measured), *remedy_sections(measured), *gate]
    if answer.is_tuned:
        details = _detail_sections(answer, choice, False) if choice.is_detailed else []
        return [*tuned_sections(answer.rankings[0], choice), *details, *gate]
    sections = [
        Section(sentence(answer), tables=[ranking_table(some, choice) for some in by_workload(answer.rankings)])
    ]
    ranked = {entry.run.key for entry in answer.entries}
    sections += [run_section(run, choice) for run in measured if run.key not in ranked]
    if not is_brief(answer, choice):
        sections += _own_sections(measured, choice) if measured else []
        sections += _detail_sections(answer, choice, bool(measured))
    return [*sections, closing_section(answer, choice), *remedy_sections(measured, answer.labels), *gate]


def gate_first(answer: Answer, sections: Sequence[Section]) -> list[Section]:
    """Right below the ranking, for a page that is read from its top."""
    return [sections[0], sections[-1], *sections[1:-1]] if answer.gate and len(sections) > 1 else list(sections)
