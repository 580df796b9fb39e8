"""Words what a run says by itself: its answer, cases and profile, what would fit, and the summary of a suite."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from benchtrack.analysis.scores import own_mean
from benchtrack.report import wording
from benchtrack.report.notes import failures, non_finite_note, run_notes
from benchtrack.report.options import ReportOptions
from benchtrack.report.wording import names_by_message
from benchtrack.results.result import CaseResult, Remedy, RunResult, Speedup
from benchtrack.results.spread import with_spread
from benchtrack.spec.metric import Metric
from benchtrack.spec.naming import ParentName
from benchtrack.stats.summary import mean
from benchtrack.text.document import Code, Fact, Section
from benchtrack.text.numerals import ABSENT, counted, number, some_of, speed_change
from benchtrack.text.table import Cell, Table, Tone
from benchtrack.workloads.registry import workload_of

_TOP_OPERATORS = 20
# With more metrics than this, the table has a row for each case and metric.
_MAX_METRIC_COLUMNS = 5
_MAX_SPEEDS_IN_HEADLINE = 3
_ALWAYS_SHOWN = ("load_s", "compile_cold_s", "compile_cached_s")
_STATUS_TONES = {"unsupported": Tone.DOUBTFUL, "oom": Tone.BAD, "timeout": Tone.BAD, "failed": Tone.BAD}


def _status(case: CaseResult) -> str:
    return case.status if case.reached else "not run"


def metrics_table(run: RunResult, options: ReportOptions) -> Table:
    """Returns a row for each case, or for each case and metric where the columns would not fit on a line."""
    cases = [replace(case, metrics=run.figures(case)) for case in run.cases]
    present = dict.fromkeys(name for case in cases for name in case.metrics)
    metrics = [one for one in run.definitions if (options.shows(one) or one.shown) and one.name in present]
    if options.everything:
        declared = {metric.name for metric in run.definitions}
        metrics += [Metric(name, "state") for name in present if name not in declared]

    def heads(case: CaseResult) -> list[str]:
        return [case.name, Cell(_status(case), _STATUS_TONES.get(_status(case)))]

    def cell(case: CaseResult, metric: Metric) -> str:
        return with_spread(run, case, metric.name) if metric.kind == "speed" else number(case.metrics.get(metric.name))

    if len(metrics) <= _MAX_METRIC_COLUMNS:
        wide = Table(("case", "status", *(metric.name for metric in metrics)), range(2, 2 + len(metrics)))
        wide.rows = [[*heads(case), *(cell(case, metric) for metric in metrics)] for case in cases]
        if wide.excess_width() <= 0:
            return wide
    tall = Table(("case", "status", "metric", "value"), (3,))
    for case in cases:
        rows = [(metric.name, cell(case, metric)) for metric in metrics if metric.name in case.metrics]
        tall.add_group(heads(case), rows or [("", "")])
    return tall


def _profile_tables(case: CaseResult) -> Iterator[Table]:
    if (profile := case.profile) is None or not profile.operators:
        return
    whole_ms = sum(operator.self_ms for operator in profile.operators) or 1
    iterations = counted(profile.iterations, "profiled iteration")
    title = f"{case.name}: on {profile.device}, for each of {iterations}; total and MiB include what an operator calls"
    table = Table(("operator", "self ms", "share", "total ms", "MiB allocated", "calls"), range(1, 6), title=title)
    for operator in profile.operators[:_TOP_OPERATORS]:
        share = f"{operator.self_ms / whole_ms:.1%}"
        with_callees = number(operator.with_callees_ms), number(operator.with_callees_mib)
        table.rows.append((operator.name, number(operator.self_ms), share, *with_callees, f"{operator.calls:g}"))
    yield table
    if profile.modules:
        rows = [(part, number(ms), f"{ms / whole_ms:.1%}") for part, ms in profile.modules.items()]
        yield Table(("module", "ms", "share"), (1, 2), list(rows), f"{case.name}: the same time by module")


def profile_tables(run: RunResult) -> list[Table]:
    return [table for case in run.cases for table in _profile_tables(case)]


def whole_run_facts(run: RunResult, options: ReportOptions) -> list[Fact]:
    names = [one.name for one in run.definitions if options.shows(one) or one.shown or one.name in _ALWAYS_SHOWN]
    if run.complete:  # then the headline has its scores
        names = [name for name in names if name not in run.scores]
    figures = [f"{name} {number(run.metrics[name])}" for name in names if name in run.metrics]
    if (quantized := run.metrics.get("quantized_layers")) and not options.everything:
        figures.append(f"{quantized:.0f} of {run.metrics.get('quantizable_layers', 0):.0f} layers quantized")
    return [Fact("figures", ", ".join(figures))] if figures else []


def _speeds(run: RunResult) -> str:
    cases = [case for case in run.cases if case.ok]
    headlines = [metric for metric in run.definitions if metric.headline and not metric.secondary]
    figures = []
    for metric in [one for one in headlines if one.kind == "speed"] or headlines[:1]:
        if values := [case.metrics[metric.name] for case in cases if metric.name in case.metrics]:
            figures.append(f"{metric.name} {number(mean(values))}")
    text = ", ".join(figures[:_MAX_SPEEDS_IN_HEADLINE])
    return f"{text}; the geometric mean of {len(cases)} cases" if text and len(cases) > 1 else text


def _scores(run: RunResult) -> Iterator[str]:
    """Yields texts such as "accuracy 91.1% [89.0%, 92.8%] on 872 examples". Several cases' scores are in the table."""
    by_metric = run.scores | (run.scores_in(run.cases[0].name) if len(run.cases) == 1 else {})
    for metric in run.definitions:
        if scores := by_metric.get(metric.name):
            interval = wording.figure_interval(metric, *own_mean(metric, scores.examples).bounds())
            score = wording.figure(metric, scores.mean)
            yield f"{metric.name} {score}{interval} on {counted(len(scores.examples), 'example')}"


def figures_headline(run: RunResult) -> str:
    """Returns its speeds and scores alone. A failure's cause is left out, since it can quote a path or an input."""
    return "; ".join(filter(None, [_speeds(run), *_scores(run)]))


def _headline_parts(run: RunResult) -> list[str]:
    """Returns the parts of a run's own answer. What makes its figures mean little comes before them."""
    if not run.complete:
        return ["interrupted: this run did not finish, and its figures are partial"]
    if finding := workload_of(run).run_answer(run):
        return [finding.sentence]
    parts = [*failures(run)[:1], non_finite_note(run), _speeds(run), *_scores(run)]
    return [part for part in parts if part] or ["nothing was measured"]


def run_headline(run: RunResult) -> str:
    return "; ".join(_headline_parts(run))


def _notes_beside_headline(run: RunResult) -> list[str | None]:
    """Returns the run's failures and notes, apart from those that `_headline_parts` has."""
    if not run.complete:
        return [*failures(run), *run_notes(run)]
    if workload_of(run).run_answer(run):
        return [*failures(run), non_finite_note(run), *run.notes]
    return [*failures(run)[1:], *run.notes]


def method_text(run: RunResult, shows_intervals: bool) -> str:
    config = run.config
    if run.is_prediction:
        device = "a GPU" if config.predicted_for == "cuda" else "a CPU"
        return f"{run.workload}, predicted for {device} from the shapes of its tensors; nothing was measured"
    text = run.workload
    if config.device:
        text += f" on {config.device}"
    if threads := config.threads:  # those of a server are not known
        text += f", {counted(threads, 'thread')}"
    if not wording.has_samples(run):
        return f"{text}; nothing was timed"
    text += f"; {counted(run.rounds, 'round')}"
    if config.samples and workload_of(run).schedule != "stream":
        counts = {len(starts) for case in run.cases for starts in case.started_s if starts}
        samples = f"{min(counts)} to {max(counts)}" if len(counts) > 1 else max(counts, default=config.samples)
        text += f" of {counted(samples, 'sample')}"
    text += wording.STOPS[run.sampling.stopped]
    return f"{text}; ± is the 95% interval" if shows_intervals and run.rounds > 1 else text


def run_section(
    run: RunResult, options: ReportOptions, with_notes: bool = True, with_name: bool = True, with_profile: bool = True
) -> Section:
    own_tables = None if options.everything else workload_of(run).tables([run])
    section = Section(run_headline(run))
    if with_name:
        section.facts.append(Fact("run", wording.run_title(run)))
    section.facts.append(Fact("method", method_text(run, shows_intervals=own_tables is None)))
    section.tables = list(own_tables or [metrics_table(run, options)])
    if with_profile:
        section.tables += profile_tables(run)
    section.notes = whole_run_facts(run, options)
    if with_notes:
        notes = [*_notes_beside_headline(run), wording.disturbance(run)]
        section.notes += [Fact("note", note) for note in notes if note]
    return section


def _remedy_text(case: CaseResult, remedy: Remedy) -> str:
    text = f"{case.name} with {remedy.words} is predicted to need {number(remedy.predicted_mib)} MiB"
    return f"{text}, which is tight" if remedy.is_tight else text


def remedy_sections(runs: Sequence[RunResult], labels: Mapping[str, str] | None = None) -> list[Section]:
    """Returns a section for each change with which a case would fit. With `labels`, it names the variants."""
    texts: dict[tuple[str, str], str] = {}
    named = []
    for run in runs:
        for case in run.cases:
            for remedy in case.remedies:
                texts.setdefault((remedy.command, remedy.words), _remedy_text(case, remedy))
                named.append((labels.get(run.key, run.name) if labels else None, (remedy.command, remedy.words)))
    sections = []
    for (command, words), names in names_by_message(named).items():
        text = f"{some_of(names)}: {texts[command, words]}" if names else texts[command, words]
        sections.append(Section(facts=[Fact("would fit", text)], code=[Code("", command)] if command else []))
    return sections


def _suite_row(run: RunResult) -> list[str]:
    statuses = Counter(map(_status, run.cases))
    heads = [run.name, ", ".join(f"{count} {status}" for status, count in statuses.items())]
    for metric in run.definitions:
        values = [case.metrics[metric.name] for case in run.cases if metric.name in case.metrics]
        if metric.headline and values:
            change = speed_change(*run.speedups.get(metric.name, Speedup()))
            return [*heads, f"{metric.name} {number(mean(values))}", change]
    return [*heads, ABSENT, ABSENT]


def suite_section(name: str, runs: Sequence[RunResult], problems: Mapping[str, str]) -> Section:
    """Returns the closing summary of a suite. `problems` says why a benchmark has no result, by its name."""
    table = Table(("benchmark", "variant", "cases", "geometric mean", "against its first"))
    invocations = dict.fromkeys(run.invocation.id for run in runs)
    for invocation in invocations:
        own = [run for run in runs if run.invocation.id == invocation]
        benchmark = ParentName.parse(own[0].invocation.name).shared if len(own) > 1 else own[0].workload
        table.add_group([benchmark], map(_suite_row, own))
    failed = dict.fromkeys(f"{run.name}: {text}" for run in runs for text in failures(run))
    notes = [Fact("FAILED", f"{benchmark}: {why}") for benchmark, why in problems.items()]
    notes += [Fact("note", text) for text in failed]
    title = f"{name}: {counted(len(invocations), 'benchmark')} run"
    if problems:
        title += f", {len(problems)} failed"
    return Section(title, tables=[table] if runs else [], notes=notes)
