"""What the report of measured runs holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.figures import against_references, own_half_width
from benchtrack.report import wording
from benchtrack.report.comparisons import comparison_section
from benchtrack.report.section import Choice, run_title
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.spec.metric import Metric
from benchtrack.text.numerals import counted, number, some_of
from benchtrack.text.table import Labelled, Section, Table
from benchtrack.workloads.registry import workload_of

_TOP_OPERATORS = 20
_MOST_COLUMNS = 5
_ALWAYS_SHOWN = ("load_s", "compile_cold_s", "compile_cached_s")


def _with_spread(run: RunResult, case: CaseResult, metric: Metric) -> str:
    text = number(case.metrics.get(metric.name))
    half = own_half_width(run, case.samples.get(metric.name, [])) if metric.kind == "speed" and case.ok else None
    return text if half is None else f"{text} ±{half:.0%}" if half < 10 else f"{text} ±>999%"


def _case_table(run: RunResult, choice: Choice) -> Table:
    """A row for each case, or for each case and metric when the columns would not fit."""
    cases = [replace(case, metrics=run.figures(case)) for case in run.cases]
    present = dict.fromkeys(name for case in cases for name in case.metrics)
    metrics = [one for one in run.definitions if (choice.shows(one) or one.shown) and one.name in present]
    declared = {metric.name for metric in run.definitions}
    metrics += [Metric(name, "state") for name in present if choice.everything and name not in declared]
    if len(metrics) <= _MOST_COLUMNS and sum(len(metric.name) for metric in metrics) < 70:
        rows = [(case.name, case.status, *(_with_spread(run, case, metric) for metric in metrics)) for case in cases]
        return Table(("case", "status", *(metric.name for metric in metrics)), range(2, 2 + len(metrics)), list(rows))
    table = Table(("case", "status", "metric", "value"), (3,))
    for case in cases:
        cells = [(metric.name, _with_spread(run, case, metric)) for metric in metrics if metric.name in case.metrics]
        table.add_group([case.name, case.status], cells or [("", "")])
    return table


def _profile_tables(case: CaseResult) -> Iterator[Table]:
    if (profile := case.profile) is None or not profile.operators:
        return
    whole = sum(operator.self_ms for operator in profile.operators) or 1
    iterations = counted(profile.iterations, "profiled iteration")
    title = f"{case.name}: self time on {profile.device} for each of {iterations}"
    table = Table(("operator", "self ms", "share", "calls"), (1, 2, 3), title=title)
    for operator in profile.operators[:_TOP_OPERATORS]:
        share = f"{operator.self_ms / whole:.1%}"
        table.rows.append((operator.name, number(operator.self_ms), share, f"{operator.calls:g}"))
    yield table
    if profile.modules:
        rows = [(part, number(ms), f"{ms / whole:.1%}") for part, ms in profile.modules.items()]
        yield Table(("module", "ms", "share"), (1, 2), list(rows), f"{case.name}: the same time by module")


def _figures(run: RunResult, choice: Choice) -> str:
    names = [one.name for one in run.definitions if choice.shows(one) or one.shown or one.name in _ALWAYS_SHOWN]
    figures = [f"{name} {number(run.metrics[name])}" for name in names if name in run.metrics]
    if (quantized := run.metrics.get("quantized_layers")) and not choice.everything:
        figures.append(f"{quantized:.0f} of {run.metrics.get('quantizable_layers', 0):.0f} layers quantized")
    return ", ".join(figures)


def _notes(run: RunResult) -> list[str]:
    failed: dict[str, list[str]] = {}
    for case in run.cases:
        if not case.ok:
            failed.setdefault(f"{case.status}: {case.reason}", []).append(case.name)
    partial = [] if run.complete else ["this run did not finish, and its figures are partial"]
    disturbed = filter(None, [wording.disturbance(run)])
    return [*partial, *(f"{some_of(names)}: {why}" for why, names in failed.items()), *run.notes, *disturbed]


def _labelled(run: RunResult, choice: Choice) -> Labelled:
    return [*(("run", text) for text in [_figures(run, choice)] if text), *(("note", note) for note in _notes(run))]


def _samples(run: RunResult) -> str:
    counts = sorted({len(starts) for case in run.cases for starts in case.started_s if starts})
    return counted(f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else run.config["samples"], "sample")


def run_section(run: RunResult, choice: Choice) -> Section:
    config, is_stream = run.config, workload_of(run).schedule == "stream"
    samples = f" of {_samples(run)}" if config.get("samples") and not is_stream else ""
    spread = "; ± is the 95% interval" if run.rounds > 1 else ""
    method = (
        f"{run.workload} on {config.get('device')}, {counted(config.get('threads', 0), 'thread')}; "
        f"{counted(run.rounds, 'round')}{samples}{wording.STOPS[run.stopped]}{spread}"
    )
    profiles = [table for case in run.cases for table in _profile_tables(case)]
    return Section(run_title(run), [("method", method)], [_case_table(run, choice), *profiles], _labelled(run, choice))


def details_section(run: RunResult) -> Section:
    groups = {"config": run.config, "env": run.environment}
    facts = [(f"{name}.{key}", wording.setting(value)) for name in groups for key, value in groups[name].items()]
    return Section(facts=facts)


def _overview_notes(runs: Sequence[RunResult]) -> Labelled:
    """What holds for several variants is said once."""
    names: dict[tuple[str, str], list[str]] = {}
    for run in runs:
        for label, text in _labelled(run, Choice()):
            names.setdefault((label, text), []).append(run.name)
    prefixes = {key: "" if len(some) == len(runs) else f"{some_of(some)}: " for key, some in names.items()}
    return [(label, prefix + text) for (label, text), prefix in prefixes.items()]


def invocation_sections(runs: Sequence[RunResult], whole: bool = True) -> list[Section]:
    """The runs of one invocation. Only when they are `whole` can they be compared."""
    return measured_sections(runs, against_references(runs) if whole else [], Choice())


def measured_sections(runs: Sequence[RunResult], comparisons: Sequence[Comparison], choice: Choice) -> list[Section]:
    workload = workload_of(runs[0])
    if (tables := workload.tables(runs)) is None:
        sections = [run_section(run, choice) for run in runs]
    else:
        title = run_title(runs[0]) if len(runs) == 1 else runs[0].invocation_name
        sections = [Section(title, [], tables, _overview_notes(runs))]
    for comparison in comparisons:
        if workload.shows_comparison(comparison.baseline, comparison.candidate) or comparison.is_wrong:
            profiled = any(case.profile for case in comparison.candidate.cases)
            sections.append(comparison_section(comparison, replace(choice, explain=profiled)))
    return sections
