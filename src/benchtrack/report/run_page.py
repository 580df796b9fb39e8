"""Builds the report of runs that are compared with nothing: that of a lone run, and that of `show`."""

import functools
from collections.abc import Sequence

from benchtrack.report import wording
from benchtrack.report.diagnosis import ceilings_section, diagnosis_section
from benchtrack.report.environment import environment_facts
from benchtrack.report.options import ReportOptions
from benchtrack.report.pictures import chart_picture
from benchtrack.report.repeat_commands import repeat_run
from benchtrack.report.roofline_plot import roofline_pictures
from benchtrack.report.run_plots import memory_picture, time_pictures, workloads_pictures
from benchtrack.report.runs import metrics_table, profile_tables, remedy_sections, run_section, whole_run_facts
from benchtrack.results.result import RunResult
from benchtrack.text.document import Code, Fact, Report, Section
from benchtrack.text.numerals import number
from benchtrack.text.table import Table
from benchtrack.workloads.registry import workload_of

_EVERYTHING = ReportOptions(everything=True)
_MIB = "MiB"


def run_report(
    runs: Sequence[RunResult], options: ReportOptions, gate: Sequence[Section] = (), locations: Sequence[Fact] = ()
) -> Report:
    """Returns each run's answer and its bound, and then the roofline and where the time goes."""
    sections = []
    for run in runs:
        diagnosis = diagnosis_section(run)
        diagnosis.is_conclusion = len(runs) == 1  # a profile's long tables must not push it off the screen
        sections += [run_section(run, options, with_profile=False), diagnosis]
    labelled = [(run.name, run) for run in runs]
    pictures = [*workloads_pictures(labelled), *roofline_pictures(labelled)]
    sections += [*gate, *remedy_sections(runs), Section(pictures=pictures)]
    if options.everything:
        sections.append(ceilings_section(labelled))
    for run in runs:
        if tables := profile_tables(run):
            sections += [Section(pictures=time_pictures(run)), Section(_of(run, runs, ""), tables=tables)]
    return Report(sections, locations, appendix=functools.partial(_appendix, runs, options))


def _of(run: RunResult, runs: Sequence[RunResult], title: str) -> str:
    """Returns a section's title, with the run's name if there are several."""
    return title if len(runs) == 1 else ": ".join(filter(None, (run.name, title)))


def _memory_section(run: RunResult, title: str) -> Section:
    """Returns the run's figures of memory, with its workload's picture of them or else a plain one."""
    names = [metric.name for metric in run.definitions if metric.kind == "memory" and metric.unit == _MIB]
    table = Table(("case", "metric", _MIB), (2,))
    bars: dict[str, float] = {}
    for case, figures in (("", run.metrics), *((case.name, case.metrics) for case in run.cases)):
        sizes = {name: figures[name] for name in names if name in figures}
        table.add_group([case or "whole run"], [(name, number(size)) for name, size in sizes.items()])
        suffix = f", {case}" if case and len(run.cases) > 1 else ""
        bars |= {name.removesuffix("_mib").replace("_", " ") + suffix: size for name, size in sizes.items()}
    if not bars:
        return Section()
    pictures = [chart_picture(chart) for chart in workload_of(run).charts([run]) if chart.y_label == _MIB]
    if not pictures and len(bars) > 1:
        pictures = [memory_picture(bars)]
    return Section(title, tables=[table], pictures=pictures)


def _settings_section(run: RunResult) -> Section:
    """Returns the run's settings and environment, its tracebacks and the command that repeats it."""
    groups = {"config": run.config, "env": run.environment}
    facts = [Fact(f"{name}.{key}", wording.setting(value)) for name in groups for key, value in groups[name].items()]
    tracebacks = [Code(f"{case.name}:", case.traceback, "text") for case in run.cases if case.traceback]
    return Section(facts=facts, code=[*tracebacks, *repeat_run(run)])


def _appendix(runs: Sequence[RunResult], options: ReportOptions) -> list[Section]:
    sections = [_memory_section(run, _of(run, runs, "Memory")) for run in runs]
    if not options.everything:  # else the report itself has these
        sections.insert(0, ceilings_section([(run.name, run) for run in runs]))
        for run in runs:
            figures = Section(_of(run, runs, "All figures"), tables=[metrics_table(run, _EVERYTHING)])
            figures.notes = whole_run_facts(run, _EVERYTHING)
            sections.append(figures)
    for run in runs:
        facts = environment_facts([(run.name, run)])
        facts += [Fact(f"config.{key}", wording.setting(value)) for key, value in run.config.items()]
        sections.append(Section(_of(run, runs, "Measured on"), facts, code=repeat_run(run)))
    return sections


def show_report(runs: Sequence[RunResult]) -> Report:
    """Returns every metric, setting and failure of the runs."""
    sections = []
    for run in runs:
        sections += [run_section(run, _EVERYTHING), ceilings_section([(run.name, run)])]
        sections += [diagnosis_section(run), *remedy_sections([run]), _settings_section(run)]
    return Report(sections)
