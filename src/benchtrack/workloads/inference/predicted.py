"""This is the parent's side of --predict: the options that it allows, its metrics, its answer and its tables."""

from collections.abc import Sequence

from benchtrack.engines.registry import TRANSFORMERS
from benchtrack.results.chart import Chart
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import Metric
from benchtrack.spec.options import as_flag
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import RunAnswer
from benchtrack.text.numerals import number
from benchtrack.text.table import Table
from benchtrack.workloads.inference.options import NO_DRAFT
from benchtrack.workloads.prediction import verdict

WEIGHTS = Metric("predicted_weights_mib", "memory", exact=True, unit="MiB")
CACHE = Metric("predicted_kv_cache_mib", "memory", exact=True, unit="MiB")
ACTIVATIONS = Metric("predicted_activations_mib", "memory", exact=True, unit="MiB")
MAX_CONTEXT_LENGTH = Metric("predicted_max_context_length", "state", "higher", exact=True)
_PARTS_OF_THE_PEAK = {"weights": WEIGHTS, "KV cache": CACHE, "activations": ACTIVATIONS}
METRICS = (
    verdict.PEAK,
    *_PARTS_OF_THE_PEAK.values(),
    verdict.AVAILABLE,
    verdict.RESERVE,
    verdict.FITS,
    MAX_CONTEXT_LENGTH,
    verdict.MAX_BATCH_SIZE,
)

# A prediction holds only for these values of these options.
_PREDICTABLE = {
    "engine": TRANSFORMERS,
    "compile": False,
    "device_map": "none",
    "draft_model": NO_DRAFT,
    "prompt_lookup": 0,
    "prompts": None,
    "image": None,
    "audio": None,
    "quality_text": None,
}


def check(settings: Settings) -> None:
    if not settings["predict"]:
        return
    for name, value in _PREDICTABLE.items():
        if settings[name] != value:
            raise BadInput(
                f"--predict cannot go with {as_flag(name)}: it follows eager transformers on one device, "
                "for --context-lengths and --batch-sizes"
            )


def _what_would_fit(case: CaseResult) -> str:
    smaller = []
    if length := case.metrics.get(MAX_CONTEXT_LENGTH.name):
        smaller.append(f"a context of {length:,.0f}")
    if batch_size := case.metrics.get(verdict.MAX_BATCH_SIZE.name):
        smaller.append(f"a batch of {batch_size:,.0f}")
    return f"; {' or '.join(smaller)} would" if smaller else ""


def run_answer(run: RunResult) -> RunAnswer | None:
    judged = [case for case in run.cases if verdict.FITS.name in case.metrics]
    if not judged:
        return None
    judged.sort(key=lambda case: case.metrics[verdict.PEAK.name])
    fitting = [case for case in judged if case.metrics[verdict.FITS.name]]
    if fitting:
        return verdict.fitting_finding(run.cases, f"it {verdict.predicted_need(fitting[-1].metrics)}")
    smallest = judged[0]
    subject = "it" if len(judged) == 1 else f"even {smallest.name}"
    return verdict.too_large_finding(f"{subject} {verdict.predicted_need(smallest.metrics)}{_what_would_fit(smallest)}")


def _table(runs: Sequence[RunResult], title: str, columns: dict[str, Metric], says_fit: bool = False) -> Table:
    """Returns a table with a row for each case, which starts with the variant's name if there are several."""
    labels = ["variant", "case"] if len(runs) > 1 else ["case"]
    header = [*labels, *columns, "fits"] if says_fit else [*labels, *columns]
    table = Table(tuple(header), range(len(labels), len(labels) + len(columns)), title=title)
    for run in runs:
        rows = []
        for case in run.cases:
            row = [case.name, *(number(case.metrics.get(metric.name)) for metric in columns.values())]
            rows.append([*row, verdict.fit_cell(case)] if says_fit else row)
        table.add_group([run.name] if len(runs) > 1 else [], rows)
    return table


def tables(runs: Sequence[RunResult]) -> list[Table] | None:
    if not all(run.settings.get("predict") for run in runs):
        return None
    sizes = _PARTS_OF_THE_PEAK | {"peak": verdict.PEAK, "reserve": verdict.RESERVE, "of": verdict.AVAILABLE}
    limits = {"longest context": MAX_CONTEXT_LENGTH, "largest batch": verdict.MAX_BATCH_SIZE}
    title = "What is predicted to fit: the longest context at a case's batch, and the largest batch at its context"
    return [_table(runs, "Predicted, not measured, in MiB", sizes, says_fit=True), _table(runs, title, limits)]


def memory_chart(runs: Sequence[RunResult]) -> Chart | None:
    bars = {
        f"{run.name}\n{case.name}" if len(runs) > 1 else case.name: case.metrics
        for run in runs
        for case in run.cases
        if verdict.PEAK.name in case.metrics
    }
    if not bars:
        return None
    series: dict[str, list[float | None]] = {
        title: [metrics[part.name] for metrics in bars.values()] for title, part in _PARTS_OF_THE_PEAK.items()
    }
    levels = verdict.chart_levels(list(bars.values()))
    return Chart("memory.png", "Predicted peak memory", "bars", "", "MiB", list(bars), series, levels=levels)
