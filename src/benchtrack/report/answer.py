"""Builds the report of `run`, `compare` and `tune`: the headline, the ranking, the gate, details and notes."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Advice, Comparison
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.report import plots, wording
from benchtrack.report.changed import changed_section
from benchtrack.report.comparisons import case_table, comparison_facts, explanation_tables
from benchtrack.report.diagnosis import LabelledRuns, ceilings_section, comparison_diagnosis
from benchtrack.report.environment import environment_facts
from benchtrack.report.gate import gate_section, is_unclear_limit
from benchtrack.report.headline import headline
from benchtrack.report.limits import unclear_limits_clause
from benchtrack.report.notes import ranking_notes
from benchtrack.report.options import ReportOptions
from benchtrack.report.quality import summary_with_quality
from benchtrack.report.ranking import by_workload, ranking_table, rows_of
from benchtrack.report.ratio_notes import ratio_facts, reasons_of_ranking, reasons_of_rows
from benchtrack.report.reasons import reason_text
from benchtrack.report.repeat_commands import repeat_each, repeat_invocation
from benchtrack.report.roofline_plot import roofline_pictures
from benchtrack.report.run_page import run_report
from benchtrack.report.run_plots import workloads_pictures
from benchtrack.report.runs import profile_tables, remedy_sections, run_section
from benchtrack.report.tuning import tuning_sections, winner_section, with_deciding_metrics
from benchtrack.spec.gate import Limit
from benchtrack.text.document import Code, Fact, Picture, Priority, Report, Section
from benchtrack.text.numerals import counted
from benchtrack.workloads.registry import workload_of

# With more variants than this, only the ranking and its notes are shown unless more is asked for.
_MAX_VARIANTS_IN_DETAIL = 4
# A picture takes about a third of a second to draw, so only the best comparisons and the first rankings get theirs.
_MAX_PICTURED = 24
# A variant with one of these faults is out whatever its speed, so more rounds would decide nothing.
_NO_SPEED_HELPS = (ReasonKind.BEYOND_LIMITS, ReasonKind.WRONG_OUTPUT, ReasonKind.OTHER_WORK)


class _Details(NamedTuple):
    """Says which tables of a comparison a part of the report has."""

    cases: bool
    operators: bool


def answer_report(answer: Answer, options: ReportOptions, locations: Sequence[Fact] = ()) -> Report:
    gate = [gate_section(answer.gate)] if answer.gate else []
    if not answer.rankings:
        report = run_report(answer.runs, options, gate, locations)
        if len(answer.runs) == 1:
            report.sections[0].title += _unclear_limits_of_lone_run(answer)
        return report

    ranking_options = with_deciding_metrics(options, answer.rankings[0]) if answer.is_tuned else options
    tables = [ranking_table(rankings, ranking_options) for rankings in by_workload(answer.rankings)]
    sections = [Section(headline(answer), tables=tables), *gate]
    # On one screen, a gate's lines come before those on the bound.
    diagnosis = comparison_diagnosis(answer, Priority.LOW if answer.gate else Priority.NORMAL)
    sections.append(diagnosis)
    trade_offs = Section(pictures=workloads_pictures(_labelled_runs(answer)))
    trade_offs.pictures += [*_trade_offs(answer, ranking_options), *roofline_pictures(_labelled_runs(answer))]
    details = list(_detail_sections(answer, options, in_appendix=False))
    if diagnosis.facts and not (answer.runs or answer.gate or options.is_detailed):
        # Speed, quality and the bound are the whole answer of `compare`, and are to be seen together.
        details = [replace(section, is_optional=True) for section in details]
    if options.everything:
        details.append(ceilings_section(_labelled_runs(answer)))
    if answer.is_tuned:
        sections += [*tuning_sections(answer.rankings[0], _ratio_facts(answer, options)), trade_offs]
        sections += [winner_section(answer.rankings[0], answer.loading_code), *details]
    else:
        sections += [trade_offs, *_run_sections(answer, options), *details, _closing_section(answer, options)]
        sections += remedy_sections(answer.runs, answer.labels)
    # The command prints these on standard error too.
    notes = answer.notes if answer.gate else [*answer.notes, *answer.gaps]  # a gate lists the gaps itself
    sections.append(Section(facts=[Fact("note", reason_text(note), Priority.LOW) for note in notes]))

    appendix = functools.partial(_appendix, answer, options)
    return Report(sections, locations, is_brief=_is_brief(answer, options), appendix=appendix)


def _labelled_runs(answer: Answer) -> LabelledRuns:
    return list({entry.run.key: (entry.label, entry.run) for entry in answer.entries}.values())


def _unclear_limits_of_lone_run(answer: Answer) -> str:
    items = filter(is_unclear_limit, answer.gate.items if answer.gate else [])
    return unclear_limits_clause((None, item.subject) for item in items if isinstance(item.subject, Limit))


def _is_brief(answer: Answer, options: ReportOptions) -> bool:
    return len(rows_of(answer.rankings)) > _MAX_VARIANTS_IN_DETAIL and not options.is_detailed and not answer.is_tuned


def _trade_offs(answer: Answer, options: ReportOptions) -> list[Picture]:
    rankings = [ranking for ranking in answer.rankings if len(answer.rankings) == 1 or len(ranking.entries) > 2]
    return [picture for ranking in rankings[:_MAX_PICTURED] if (picture := plots.trade_off(ranking, options))]


def _run_sections(answer: Answer, options: ReportOptions) -> list[Section]:
    """Returns what the runs of one invocation show beside their comparison."""
    runs = answer.runs
    sections = [run_section(run, options) for run in runs if run.key not in answer.labels]
    if not runs or _is_brief(answer, options):
        return sections
    tables = workload_of(runs[0]).tables(runs)
    if tables is None and options.everything:
        return sections + [replace(run_section(run, options, with_notes=False), title=run.name) for run in runs]
    if tables:
        return [*sections, Section(tables=tables)]
    return sections + [Section(run.name, tables=profiles) for run in runs if (profiles := profile_tables(run))]


def _cases_say_more(comparison: Comparison) -> bool:
    """Returns whether its table of cases would say more than its row of the ranking."""
    speeds = [row for row in comparison.rows if row.metric.is_headline_speed and row.ratio]
    qualities = {row.metric.name for row in comparison.rows if row.metric.kind == "quality"}
    return len(speeds) > 1 or len(qualities) > 2


def _details_in_body(answer: Answer, comparison: Comparison, options: ReportOptions, is_brief: bool) -> _Details:
    """Returns the tables that every format shows. The appendix has the rest."""
    if answer.is_tuned or is_brief:
        return _Details(options.is_detailed, options.explain)
    was_just_measured = bool(answer.runs)
    workload = workload_of(comparison.candidate)
    is_in_own_tables = was_just_measured and not workload.shows_comparison(comparison.baseline, comparison.candidate)
    is_worth_it = len(answer.comparisons) == 1 and _cases_say_more(comparison) and not is_in_own_tables
    return _Details(options.is_detailed or is_worth_it, options.explain or was_just_measured)


def _detail_title(answer: Answer, comparison: Comparison) -> str:
    pair = f"{answer.labels[comparison.candidate.key]} against {answer.labels[comparison.baseline.key]}"
    tuned = comparison.candidate.tuned
    if answer.is_tuned and tuned and not tuned.is_confirmed:  # the race has decided, whatever its few rounds show
        return f"{pair}: {tuned.outcome} after {counted(comparison.candidate.rounds, 'round')} of the race"
    return f"{pair}: {summary_with_quality(comparison)}"


def _detail_sections(answer: Answer, options: ReportOptions, in_appendix: bool) -> Iterator[Section]:
    is_brief = _is_brief(answer, options)
    for place, comparison in enumerate(answer.best_first):
        in_body = _details_in_body(answer, comparison, options, is_brief)
        section = Section()
        if in_body.cases != in_appendix:
            section.tables.append(case_table(comparison, options, with_bounds=in_appendix))
            if place < _MAX_PICTURED and (picture := plots.intervals(comparison, options)):
                section.pictures.append(picture)
        if in_body.operators != in_appendix:
            section.tables += explanation_tables(comparison)
        if not section.tables:
            continue
        if len(answer.comparisons) > 1:
            section.title = _detail_title(answer, comparison)
            section.facts = comparison_facts(comparison)
        elif in_appendix:
            section.title = "Details"
        yield section


def _method_facts(answer: Answer) -> list[Fact]:
    if len(answer.comparisons) == 1:
        return comparison_facts(answer.comparisons[0])
    if not any(comparison.main_row for comparison in answer.comparisons):  # nothing was timed
        return []
    by_method: dict[str, list[Comparison]] = {}
    for comparison in answer.comparisons:
        by_method.setdefault(comparison.method, []).append(comparison)
    return [Fact("method", wording.method(*comparisons)) for comparisons in by_method.values()]


def _ratio_facts(answer: Answer, options: ReportOptions) -> list[Fact]:
    reasons = [reason for ranking in answer.rankings for reason in reasons_of_ranking(ranking)]
    shows_cases = options.is_detailed or not (answer.is_tuned or _is_brief(answer, options))
    if shows_cases:
        reasons += [reason for comparison in answer.comparisons for reason in reasons_of_rows(comparison, options)]
    return ratio_facts(reasons)


def _advice(answer: Answer, options: ReportOptions) -> Advice | None:
    """Returns how to settle the best variant that is unclear."""
    # A ranking shows only the main verdicts, and so needs no advice about the others.
    shows_all = options.is_detailed or len(answer.comparisons) == 1 or (answer.gate and answer.gate.count("unclear"))
    ruled_out = {entry.run.key for entry in answer.entries if entry.is_disqualified_as(*_NO_SPEED_HELPS)}
    for comparison in answer.best_first:
        is_shown = shows_all or (comparison.main_row and comparison.main_row.verdict == "unclear")
        if comparison.advice and is_shown and comparison.candidate.key not in ruled_out:
            return comparison.advice
    return None


def _closing_section(answer: Answer, options: ReportOptions) -> Section:
    """Returns how it was measured, what else to know, and what to do next."""
    section = Section(facts=[*_method_facts(answer), *ranking_notes(answer, options), *_ratio_facts(answer, options)])
    if advice := _advice(answer, options):
        section.facts.append(Fact("next", advice.text))
        if advice.command:
            section.code.append(Code("", advice.command))
    return section


def _repeating_commands(answer: Answer) -> list[Code]:
    """Returns the command that measured all its runs, or else that of each."""
    runs = [run for _, run in _labelled_runs(answer)]
    if len({run.invocation.id for run in runs}) == 1:
        return repeat_invocation(runs)
    return repeat_each(runs)


def _environment_section(answer: Answer) -> Section:
    facts = environment_facts(_labelled_runs(answer))
    # The report of `tune` has its commands above.
    return Section("Measured on", facts, code=[] if answer.is_tuned else _repeating_commands(answer))


def _appendix(answer: Answer, options: ReportOptions) -> list[Section]:
    sections = [changed_section(answer)]
    if not options.everything:
        sections.append(ceilings_section(_labelled_runs(answer)))
    sections.append(_environment_section(answer))
    sections += _detail_sections(answer, options, in_appendix=True)
    if pictures := [one for ranking in answer.rankings[:_MAX_PICTURED] if (one := plots.samples(ranking, options))]:
        sections.append(Section("The samples behind the figures", pictures=pictures))
    return sections
