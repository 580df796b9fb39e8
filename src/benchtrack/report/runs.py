"""What the report of one run holds."""

from collections.abc import Iterator
from dataclasses import replace

from benchtrack.report import wording
from benchtrack.report.notes import failures
from benchtrack.report.section import Choice, run_title
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.spread import with_spread
from benchtrack.spec.metric import Metric
from benchtrack.stats.summary import mean
from benchtrack.text.numerals import counted, number
from benchtrack.text.table import Labelled, Section, Table
from benchtrack.workloads.registry import workload_of

_TOP_OPERATORS = 20
_WIDEST_TABLE = 102  # 100 characters, and the gap after the last column
_MOST_COLUMNS = 5
_ALWAYS_SHOWN = ("load_s", "compile_cold_s", "compile_cached_s")


def _cell(run: RunResult, case: CaseResult, metric: Metric) -> str:
    return with_spread(run, case, metric.name) if metric.kind == "speed" else number(case.metrics.get(metric.name))


def _case_table(run: RunResult, choice: Choice) -> Table:
    """A row for each case, or for each case and metric when the columns would not fit."""
    cases = [replace(case, metrics=run.figures(case)) for case in run.cases]
    present = dict.fromkeys(name for case in cases for name in case.metrics)
    metrics = [one for one in run.definitions if (choice.shows(one) or one.shown) and one.name in present]
    declared = {metric.name for metric in run.definitions}
    metrics += [Metric(name, "state") for name in present if choice.everything and name not in declared]
    if len(metrics) <= _MOST_COLUMNS:
        header = ("case", "status", *(metric.name for metric in metrics))
        rows = [(case.name, case.status, *(_cell(run, case, metric) for metric in metrics)) for case in cases]
        widths = [max(map(len, column)) + 2 for column in zip(header, *rows, strict=True)]
        if sum(widths) <= _WIDEST_TABLE:
            return Table(header, range(2, 2 + len(metrics)), list(rows))
    table = Table(("case", "status", "metric", "value"), (3,))
    for case in cases:
        cells = [(metric.name, _cell(run, case, metric)) for metric in metrics if metric.name in case.metrics]
        table.add_group([case.name, case.status], cells or [("", "")])
    return table


def _profile_tables(case: CaseResult) -> Iterator[Table]:
    if (profile := case.profile) is None or not profile.operators:
        return
    whole = sum(operator.self_ms for operator in profile.operators) or 1
    iterations = counted(profile.iterations, "profiled iteration")
    title = f"{case.name}: on {profile.device}, for each of {iterations}; total and MiB include what an operator calls"
    table = Table(("operator", "self ms", "share", "total ms", "MiB allocated", "calls"), range(1, 6), title=title)
    for operator in profile.operators[:_TOP_OPERATORS]:
        share = f"{operator.self_ms / whole:.1%}"
        with_callees = number(operator.with_callees_ms), number(operator.with_callees_mib)
        table.rows.append((operator.name, number(operator.self_ms), share, *with_callees, f"{operator.calls:g}"))
    yield table
    if profile.modules:
        rows = [(part, number(ms), f"{ms / whole:.1%}") for part, ms in profile.modules.items()]
        yield Table(("module", "ms", "share"), (1, 2), list(rows), f"{case.name}: the same time by module")


def profile_tables(run: RunResult) -> list[Table]:
    return [table for case in run.cases for table in _profile_tables(case)]


def _figures(run: RunResult, choice: Choice) -> str:
    names = [one.name for one in run.definitions if choice.shows(one) or one.shown or one.name in _ALWAYS_SHOWN]
    figures = [f"{name} {number(run.metrics[name])}" for name in names if name in run.metrics]
    if (quantized := run.metrics.get("quantized_layers")) and not choice.everything:
        figures.append(f"{quantized:.0f} of {run.metrics.get('quantizable_layers', 0):.0f} layers quantized")
    return ", ".join(figures)


def _speeds(run: RunResult) -> str:
    figures, cases = [], [case for case in run.cases if case.ok]
    headlines = [metric for metric in run.definitions if metric.headline and not metric.secondary]
    for metric in [one for one in headlines if one.kind == "speed"] or headlines[:1]:
        if values := [case.metrics[metric.name] for case in cases if metric.name in case.metrics]:
            figures.append(f"{metric.name} {number(mean(values))}")
    return ", ".join(figures[:3]) + (f"; the mean of {len(cases)} cases" if len(cases) > 1 and figures else "")


def lead(run: RunResult) -> str:
    """A run's own answer. What makes its figures mean little comes before them."""
    if not run.complete:
        return "interrupted: this run did not finish, and its figures are partial"
    if found := workload_of(run).finding(run):
        return found.sentence
    doubts = [*failures(run)[:1], *(note for note in run.notes if note.startswith("its output is not finite"))]
    return "; ".join(filter(None, [*doubts, _speeds(run)])) or "nothing was measured"


def _notes(run: RunResult) -> Labelled:
    said = lead(run)
    notes = [*failures(run), *run.notes, *filter(None, [wording.disturbance(run)])]
    return [("note", note) for note in notes if note not in said]


def _samples(run: RunResult) -> str:
    counts = sorted({len(starts) for case in run.cases for starts in case.started_s if starts})
    return counted(f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else run.config["samples"], "sample")


def run_section(run: RunResult, choice: Choice, with_notes: bool = True) -> Section:
    config, workload = run.config, workload_of(run)
    samples = f" of {_samples(run)}" if config.get("samples") and workload.schedule != "stream" else ""
    own_tables = None if choice.everything else workload.tables([run])
    spread = "; ± is the 95% interval" if run.rounds > 1 and own_tables is None else ""
    method = (
        f"{run.workload} on {config.get('device')}, {counted(config.get('threads', 0), 'thread')}; "
        f"{counted(run.rounds, 'round')}{samples}{wording.STOPS[run.stopped]}{spread}"
    )
    if config.get("predict"):
        device = "a card" if config.get("predicted_for") == "cuda" else "a CPU"
        method = f"{run.workload}, predicted for {device} from the shapes of its tensors; nothing was measured"
    tables = [*(own_tables or [_case_table(run, choice)]), *profile_tables(run)]
    notes = [("figures", text) for text in [_figures(run, choice)] if text]
    facts = [("run", run_title(run)), ("method", method)]
    return Section(lead(run), facts, tables, [*notes, *_notes(run)] if with_notes else notes)


def details_section(run: RunResult) -> Section:
    groups = {"config": run.config, "env": run.environment}
    facts = [(f"{name}.{key}", wording.setting(value)) for name in groups for key, value in groups[name].items()]
    return Section(facts=facts)
