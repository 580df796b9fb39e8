"""A prediction as the parent sees it: its options, its metrics, its answer and its table."""

from collections.abc import Sequence

from benchtrack.engines.registry import TRANSFORMERS
from benchtrack.results.chart import Chart
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import Metric
from benchtrack.spec.options import as_flag
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Finding
from benchtrack.text.numerals import ABSENT, number, some_of
from benchtrack.text.table import Table
from benchtrack.workloads.inference.decoding_options import NO_DRAFT
from benchtrack.workloads.predicting import verdict

WEIGHTS, CACHE, ACTIVATIONS = _PARTS = tuple(
    Metric(f"predicted_{part}_mib", "memory", exact=True, unit="MiB") for part in ("weights", "kv_cache", "activations")
)
LONGEST_CONTEXT = Metric("predicted_max_context_length", "state", "higher", exact=True)
LARGEST_BATCH = Metric("predicted_max_batch_size", "state", "higher", exact=True)
METRICS = (verdict.PEAK, *_PARTS, verdict.AVAILABLE, verdict.RESERVE, verdict.FITS, LONGEST_CONTEXT, LARGEST_BATCH)

_PART_TITLES = ("weights", "KV cache", "activations")
# What a prediction follows, of each option that it has no use for.
_FOLLOWED = {
    "engine": TRANSFORMERS,
    "compile": False,
    "device_map": "none",
    "draft_model": NO_DRAFT,
    "prompt_lookup": 0,
}
_FOLLOWED |= dict.fromkeys(("prompts", "image", "audio", "quality_text"))


def check(settings: Settings) -> None:
    for name, value in _FOLLOWED.items():
        if settings["predict"] and settings[name] != value:
            raise BadInput(
                f"--predict cannot go with {as_flag(name)}: it follows eager transformers on one device, "
                "for --context-lengths and --batch-sizes"
            )


def _limits(case: CaseResult) -> str:
    longest, largest = (case.metrics.get(metric.name) for metric in (LONGEST_CONTEXT, LARGEST_BATCH))
    ways = [f"a context of {longest:,.0f}" if longest else "", f"a batch of {largest:,.0f}" if largest else ""]
    return f"; {' or '.join(filter(None, ways))} would" if any(ways) else ""


def finding(run: RunResult) -> Finding | None:
    judged = [case for case in run.cases if verdict.FITS.name in case.metrics]
    if not judged:
        return None
    judged.sort(key=lambda case: case.metrics[verdict.PEAK.name])
    if not (fit := [case for case in judged if case.metrics[verdict.FITS.name]]):
        need = verdict.predicted_need(judged[0].metrics)
        subject = "it" if len(judged) == 1 else f"even {judged[0].name}"
        return Finding("does not fit", f"does not fit: {subject} {need}{_limits(judged[0])}", rules_out=True)
    need = verdict.predicted_need(fit[-1].metrics)
    if len(fit) < len(run.cases):
        phrase = f"fits in {len(fit)} of {len(run.cases)} cases"
        return Finding(phrase, f"{phrase} ({some_of([case.name for case in fit])}): it {need}")
    phrase = verdict.fitting_phrase([case.metrics for case in fit])
    return Finding(phrase, f"{phrase.removeprefix('is ')}: it {need}")


def _table(runs: Sequence[RunResult], title: str, header: Sequence[str], metrics: Sequence[Metric]) -> Table:
    """With the variant's name where there are several."""
    names = ["variant"] if len(runs) > 1 else []
    first = len(names) + 1
    table = Table((*names, "case", *header), range(first, first + len(metrics)), title=title)
    for run in runs:
        rows = [[case.name, *(number(case.metrics.get(one.name)) for one in metrics)] for case in run.cases]
        for row, case in zip(rows, run.cases, strict=True):
            row += [_in_words(case)] if len(header) > len(metrics) else []
        table.add_group([run.name] if names else [], rows)
    return table


def _in_words(case: CaseResult) -> str:
    if verdict.FITS.name not in case.metrics:
        return ABSENT if case.ok else f"unknown ({case.status})"
    return ("tight" if verdict.is_tight(case.metrics) else "yes") if case.metrics[verdict.FITS.name] else "no"


def tables(runs: Sequence[RunResult]) -> list[Table] | None:
    if not all(run.settings.get("predict") for run in runs):
        return None
    sizes = (*_PARTS, verdict.PEAK, verdict.RESERVE, verdict.AVAILABLE)
    limits = "What is predicted to fit: the longest context at a case's batch, and the largest batch at its context"
    return [
        _table(runs, "Predicted, not measured, in MiB", (*_PART_TITLES, "peak", "reserve", "of", "fits"), sizes),
        _table(runs, limits, ("longest context", "largest batch"), (LONGEST_CONTEXT, LARGEST_BATCH)),
    ]


def charts(runs: Sequence[RunResult]) -> list[Chart]:
    cases = {
        f"{run.name}\n{case.name}" if len(runs) > 1 else case.name: case.metrics
        for run in runs
        for case in run.cases
        if verdict.PEAK.name in case.metrics
    }
    series: dict[str, list[float | None]] = {
        title: [metrics[part.name] for metrics in cases.values()]
        for title, part in zip(_PART_TITLES, _PARTS, strict=True)
    }
    levels = verdict.levels(list(cases.values()))
    return (
        [Chart("memory.png", "Predicted peak memory", "bars", "", "MiB", list(cases), series, levels=levels)]
        if cases
        else []
    )
