"""The tables and the picture of an invocation."""

from collections.abc import Callable, Sequence

from benchtrack.results.chart import Chart
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.spread import with_spread
from benchtrack.spec.metric import read_interval
from benchtrack.text.numerals import ABSENT, number
from benchtrack.text.table import Table
from benchtrack.workloads.predicting import verdict
from benchtrack.workloads.train_fit import fitting
from benchtrack.workloads.train_fit.variants import TrainFitSettings

PARTS = ("weights", "gradients", "optimizer_state", "activations", "optimizer_temporaries", "parallel_buffers")
_PART_TITLES = ("weights", "gradients", "optimizer", "activations", "temporaries", "buffers")

Cells = Callable[[RunResult, CaseResult], Sequence[str] | None]  # None: the case has no row


def _network(run: RunResult) -> str:
    return run.name.removeprefix(f"{run.workload} ")


def _table(runs: Sequence[RunResult], title: str, columns: Sequence[str], cells: Cells) -> Table:
    table = Table(("network", "case", *columns), range(2, 2 + len(columns)), title=title)
    for run in runs:
        table.add_group([_network(run)], [(case.name, *row) for case in run.cases if (row := cells(run, case))])
    return table


def _numbers(run: RunResult, case: CaseResult, metrics: Sequence[str]) -> list[str]:
    figures = run.metrics | case.metrics
    return [with_spread(run, case, name) if name == "step_ms" else number(figures.get(name)) for name in metrics]


def _has_ranks(runs: Sequence[RunResult]) -> bool:
    return any(run.settings.get("ranks", 1) > 1 for run in runs)


def _parts(runs: Sequence[RunResult], is_predicted: bool) -> Table:
    metrics = [f"{'predicted_' if is_predicted else ''}{part}_mib" for part in PARTS]
    title = f"{'Predicted tensors' if is_predicted else 'Tensors'}{' of a rank' if _has_ranks(runs) else ''}"
    title += ", in MiB, each at its largest. The optimizer's temporaries come after the activations have gone"
    columns = list(_PART_TITLES)
    if not _has_ranks(runs):
        metrics, columns = ["parameters", *metrics[:-1]], ["parameters", *columns[:-1]]
    return _table(runs, title, columns, lambda run, case: _numbers(run, case, metrics) if case.ok else None)


def _adapter_cells(run: RunResult, case: CaseResult) -> list[str] | None:
    if not (case.ok and "adapted_layers" in run.metrics):
        return None
    losses = [f"{case.metrics[name]:.4f}" for name in ("loss_before", "loss_after") if name in case.metrics]
    counts = _numbers(run, case, ("trainable_parameters", "adapted_layers", "quantized_layers"))
    return [*counts, " to ".join(losses) or ABSENT]


def _ranks(runs: Sequence[RunResult]) -> Table:
    on_one_rank = {run.position for run in runs if run.settings.get("ranks", 1) == 1}

    def cells(run: RunResult, case: CaseResult) -> list[str] | None:
        if "communication_share" not in case.metrics:
            return None
        scaling = efficiency = ABSENT
        ratio, low, high = case.speedups.get("samples_per_s", (None, None, None))
        if ratio and run.reference in on_one_rank:
            scaling = f"{ratio:.2f}x" + (f" [{low:.2f}, {high:.2f}]" if low and high else "")
            efficiency = f"{ratio / run.settings['ranks']:.0%}"
        return [
            *_numbers(run, case, ["samples_per_s"]),
            scaling,
            efficiency,
            f"{case.metrics['communication_share']:.0%}",
        ]

    title = "Ranks: the samples of a second over one rank's, and the share of a step with a collective under way"
    return _table(runs, title, ("samples_per_s", "scaling", "efficiency", "communication"), cells)


def _hours_cells(run: RunResult, case: CaseResult) -> list[str] | None:
    if "epoch_hours" not in case.metrics:
        return None
    spans = (read_interval(case.metrics, f"{span}_hours") for span in ("epoch", "total"))
    return [
        number(value) + ("" if low is None else f" ({number(low)} to {number(high)})") for value, low, high in spans
    ]


def _closing(runs: Sequence[RunResult], is_predicted: bool) -> Table:
    if is_predicted:
        title, columns = (
            "Predicted, not measured",
            {verdict.PEAK.name: verdict.PEAK.name, verdict.RESERVE.name: "reserve"},
        )
    else:
        title = f"Training on {runs[0].config['device']}"
        title += ": the slowest rank's step and the largest rank's peak" if _has_ranks(runs) else ""
        columns = {name: name for name in ("step_ms", "data_wait_ms", "peak_memory_mib")}
    metrics = [*columns, verdict.AVAILABLE.name]
    header = [*columns.values(), "of MiB", "fits"]
    table = _table(runs, title, header, lambda run, case: [*_numbers(run, case, metrics), fitting.in_words(case)])
    table.numeric = table.numeric[:-1]
    return table


def tables(runs: Sequence[RunResult]) -> list[Table]:
    settings = TrainFitSettings(runs[0].settings)
    of_adapters = "trainable", "adapted layers", "quantized layers", "loss on one batch"
    found = (
        _parts(runs, settings.predict),
        _table(runs, "Adapters", of_adapters, _adapter_cells),
        _ranks(runs),
        _table(
            runs, f"For {settings.epochs} epochs, by the mean step", ("hours an epoch", "hours in all"), _hours_cells
        ),
        _closing(runs, settings.predict),
    )
    return [table for table in found if table.rows]


def charts(runs: Sequence[RunResult]) -> list[Chart]:
    predicted = TrainFitSettings(runs[0].settings).predict
    prefix, peak = ("predicted_", "predicted_peak_mib") if predicted else ("", "peak_memory_mib")
    cases = {
        f"{_network(run)}\n{case.name}" + ("\nout of memory" if case.status == "oom" else ""): case.metrics
        for run in runs
        for case in run.cases
        if peak in case.metrics or case.status == "oom"
    }
    if not any(peak in metrics for metrics in cases.values()):
        return []
    series: dict[str, list[float | None]] = {}
    # Gradients and activations are not at their largest together, so the bar's top is the peak and not their sum.
    left = [metrics.get(peak, 0) for metrics in cases.values()]
    for part in PARTS[:3]:
        parts = [metrics.get(f"{prefix}{part}_mib", 0) for metrics in cases.values()]
        sizes = list(map(min, parts, left))
        series[part.replace("_", " ")] = list(sizes)
        left = [room - size for room, size in zip(left, sizes, strict=True)]
    series["the rest: activations, or the optimizer's temporaries"] = list(left)
    available = [metrics["available_mib"] for metrics in cases.values() if "available_mib" in metrics]
    title, levels = "Predicted peak memory" if predicted else "Peak memory", verdict.levels(list(cases.values()))
    if available:
        used = max(metrics.get(peak, 0) for metrics in cases.values()) / (min(available) or 1)
        title += f": up to {used:.{0 if used >= 0.1 else 1}%} of the {number(min(available))} MiB that are available"
    return [Chart("memory.png", title, "bars", "", "MiB", list(cases), series, levels=levels)]
