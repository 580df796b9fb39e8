"""Words a run's main figures as the tags of a registered version."""

from collections.abc import Iterator

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.report import wording
from benchtrack.report.environment import machine_text
from benchtrack.report.headline import headline
from benchtrack.report.notes import non_finite_note
from benchtrack.report.public_names import against_baseline, has_private_label, public_name
from benchtrack.report.quality import quality_rows
from benchtrack.report.runs import figures_headline
from benchtrack.results.result import RunResult
from benchtrack.spec.model_uri import is_model_uri
from benchtrack.stats.summary import mean
from benchtrack.text.numerals import counted, some_of

_NAMED_CASES = 6


def _own_figures(run: RunResult) -> Iterator[tuple[str, str]]:
    """Yields each headline metric over the cases: the geometric mean of a speed, and the worst of the rest."""
    for metric in (metric for metric in run.definitions if metric.headline):
        values = [case.metrics[metric.name] for case in run.cases if case.ok and metric.name in case.metrics]
        if metric.name in run.metrics:
            yield metric.name, wording.figure(metric, run.metrics[metric.name])
        elif values and metric.kind == "speed":
            yield metric.name, wording.figure(metric, mean(values))
        elif values:
            yield metric.name, wording.figure(metric, min(values) if metric.better == "higher" else max(values))


def _compared_figures(comparison: Comparison) -> Iterator[tuple[str, str]]:
    if main := comparison.main_row:
        yield main.metric.speedup_name, wording.change_text(main, with_interval=True)
    for row in quality_rows(comparison):
        if row.candidate is not None:
            yield row.metric.name, wording.figure(row.metric, row.candidate)


def _baseline_name(comparison: Comparison) -> str:
    """Returns its name, with the version if it is another one, since an alias in the name can move."""
    baseline = comparison.baseline
    revision = baseline.config.revision
    is_other_version = is_model_uri(revision) and revision != comparison.candidate.config.revision
    name = public_name(baseline)
    return f"{name} ({revision})" if is_other_version else name


def _hardware(run: RunResult) -> str:
    threads = run.config.threads and counted(run.config.threads, "thread")
    where = ", ".join(part for part in (run.config.device, threads) if part)
    return "; ".join(part for part in (where, machine_text(run)) if part)


def version_tags(answer: Answer, run: RunResult) -> dict[str, str]:
    """Returns the tags of a run of this answer, by their names without the prefix that marks them as ours."""
    comparison = answer.comparison_of(run)
    cases = [case.name for case in run.cases if case.ok]
    own_answer = "; ".join(filter(None, [non_finite_note(run), figures_headline(run)]))
    tags = {"answer": own_answer, **dict(_own_figures(run))}
    if comparison:
        tags["answer"] = against_baseline(answer, comparison)
        tags |= dict(_compared_figures(comparison))
        tags["baseline"] = _baseline_name(comparison)
    elif answer.comparisons and not any(has_private_label(answer, one) for one in answer.runs):
        tags["overall"] = headline(answer)
    tags["variant"] = f"{run.workload} {public_name(run)}"
    tags["cases"] = some_of(cases, _NAMED_CASES)
    if len(cases) < len(run.cases):
        tags["cases"] = f"only {len(cases)} of {len(run.cases)} ran: {tags['cases']}"
    tags["hardware"] = _hardware(run)
    return {name: text for name, text in tags.items() if text}
