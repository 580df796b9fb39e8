"""Lays out the tables and the chart of `train_fit`."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from benchtrack.results.chart import Chart
from benchtrack.results.result import CaseResult, RunResult, Speedup
from benchtrack.results.spread import with_spread
from benchtrack.spec.metric import PEAK_MEMORY, read_interval
from benchtrack.text.numerals import ABSENT, bracketed, is_very_wide, number, times
from benchtrack.text.table import Table
from benchtrack.workloads.prediction import verdict
from benchtrack.workloads.train_fit.metrics import PREDICTED
from benchtrack.workloads.train_fit.variants import TrainFitSettings

# These map a heading to its metric.
_PART_COLUMNS = {
    "weights": "weights_mib",
    "gradients": "gradients_mib",
    "optimizer": "optimizer_state_mib",
    "activations": "activations_mib",
    "loss": "loss_mib",
    "temporaries": "optimizer_temporaries_mib",
}
_PART_SERIES = {"weights": "weights_mib", "gradients": "gradients_mib", "optimizer state": "optimizer_state_mib"}
_REST_SERIES = "the rest: activations, or the optimizer's temporaries"

# This gives the cells of a case's row, or None for a case that has no row.
Cells = Callable[[RunResult, CaseResult], Sequence[str] | None]


def _network(run: RunResult) -> str:
    """Returns the name of a run's network.

    A lone variant has its invocation's name, with the workload in it. Its full name is without that.
    """
    is_alone = run.name == run.invocation.name
    return run.full_name if is_alone and run.full_name else run.name


def _table(runs: Sequence[RunResult], title: str, columns: Sequence[str], cells: Cells) -> Table:
    table = Table(("network", "case", *columns), numeric=range(2, 2 + len(columns)), title=title)
    for run in runs:
        table.add_group([_network(run)], [(case.name, *row) for case in run.cases if (row := cells(run, case))])
    return table


def _numbers(run: RunResult, case: CaseResult, metrics: Iterable[str]) -> list[str]:
    figures = run.metrics | case.metrics
    return [with_spread(run, case, name) if name == "step_ms" else number(figures.get(name)) for name in metrics]


def _ranks_of(run: RunResult) -> int:
    return run.settings.get("ranks", 1)


def _has_ranks(runs: Sequence[RunResult]) -> bool:
    return any(_ranks_of(run) > 1 for run in runs)


def _tensors_table(runs: Sequence[RunResult], is_predicted: bool) -> Table:
    prefix = PREDICTED if is_predicted else ""
    subject = "Predicted tensors" if is_predicted else "Tensors"
    columns = {heading: prefix + metric for heading, metric in _PART_COLUMNS.items()}
    has_loss = any(columns["loss"] in case.metrics for run in runs for case in run.cases)
    if not has_loss:
        del columns["loss"]
    if _has_ranks(runs):
        subject += " of a rank"
        columns["buffers"] = f"{prefix}parallel_buffers_mib"
    elif not has_loss:  # a terminal has room for only one more column
        columns = {"parameters": "parameters"} | columns

    def cells(run: RunResult, case: CaseResult) -> list[str] | None:
        return _numbers(run, case, columns.values()) if case.ok else None

    title = f"{subject}, in MiB, each at its largest. The optimizer's temporaries come after the activations have gone"
    if has_loss:
        title += ". The loss, with its logits, is a part of the activations"
    return _table(runs, title, list(columns), cells)


def _adapters_table(runs: Sequence[RunResult]) -> Table:
    def cells(run: RunResult, case: CaseResult) -> list[str] | None:
        if not case.ok or "adapted_layers" not in run.metrics:
            return None
        losses = [f"{case.metrics[name]:.4f}" for name in ("loss_before", "loss_after") if name in case.metrics]
        counts = _numbers(run, case, ("trainable_parameters", "adapted_layers", "quantized_layers"))
        return [*counts, " to ".join(losses) or ABSENT]

    return _table(runs, "Adapters", ("trainable", "adapted layers", "quantized layers", "loss on one batch"), cells)


def _ranks_table(runs: Sequence[RunResult]) -> Table:
    on_one_rank = {run.position for run in runs if _ranks_of(run) == 1}

    def cells(run: RunResult, case: CaseResult) -> list[str] | None:
        if "communication_share" not in case.metrics:
            return None
        scaling = efficiency = ABSENT
        ratio, low, high = case.speedups.get("samples_per_s", Speedup())
        if ratio and run.reference in on_one_rank:
            scaling = f"{ratio:.2f}x" + (bracketed([low, high], times) if low and high else "")
            efficiency = f"{ratio / _ranks_of(run):.0%}"
        communication = f"{case.metrics['communication_share']:.0%}"
        return [number(case.metrics.get("samples_per_s")), scaling, efficiency, communication]

    title = "Ranks: the samples of a second over one rank's, and the share of a step with a collective under way"
    return _table(runs, title, ("samples_per_s", "scaling", "efficiency", "communication"), cells)


def _with_range(metrics: Mapping[str, float], name: str) -> str:
    value, low, high = read_interval(metrics, name)
    if low is None or high is None:
        return number(value)
    ends = "very noisy" if is_very_wide(low, high) else f"{number(low)} to {number(high)}"
    return f"{number(value)} ({ends})"


def _hours_table(runs: Sequence[RunResult], epochs: int) -> Table:
    def cells(run: RunResult, case: CaseResult) -> list[str] | None:
        if "epoch_hours" not in case.metrics:
            return None
        return [_with_range(case.metrics, name) for name in ("epoch_hours", "total_hours")]

    return _table(runs, f"For {epochs} epochs, by the mean step", ("hours an epoch", "hours in all"), cells)


def _verdict_table(runs: Sequence[RunResult], is_predicted: bool) -> Table:
    if is_predicted:
        title = "Predicted, not measured"
        columns = {verdict.PEAK.name: verdict.PEAK.name, "reserve": verdict.RESERVE.name}
    else:
        title = f"Training on {runs[0].config.device}"
        if _has_ranks(runs):
            title += ": the slowest rank's step and the largest rank's peak"
        columns = {name: name for name in ("step_ms", "data_wait_ms", PEAK_MEMORY.name)}
    columns["of MiB"] = verdict.AVAILABLE.name

    def cells(run: RunResult, case: CaseResult) -> list[str]:
        return [*_numbers(run, case, columns.values()), verdict.fit_cell(case)]

    table = _table(runs, title, [*columns, "fits"], cells)
    table.numeric = table.numeric[:-1]  # the verdict is a word
    return table


def tables(runs: Sequence[RunResult]) -> list[Table]:
    settings = TrainFitSettings(runs[0].settings)
    candidates = (
        _tensors_table(runs, settings.predict),
        _adapters_table(runs),
        _ranks_table(runs),
        _hours_table(runs, settings.epochs),
        _verdict_table(runs, settings.predict),
    )
    return [table for table in candidates if table.rows]


def charts(runs: Sequence[RunResult]) -> list[Chart]:
    is_predicted = TrainFitSettings(runs[0].settings).predict
    prefix = PREDICTED if is_predicted else ""
    peak = verdict.PEAK.name if is_predicted else PEAK_MEMORY.name
    bars: dict[str, Mapping[str, float]] = {}  # the metrics, by the label
    for run in runs:
        for case in run.cases:
            if case.status == "oom":
                bars[f"{_network(run)}\n{case.name}\nout of memory"] = case.metrics
            elif peak in case.metrics:
                bars[f"{_network(run)}\n{case.name}"] = case.metrics
    peaks_mib = [metrics[peak] for metrics in bars.values() if peak in metrics]
    if not peaks_mib:
        return []

    series: dict[str, list[float | None]] = {label: [] for label in (*_PART_SERIES, _REST_SERIES)}
    for metrics in bars.values():
        # Gradients and activations are not at their largest together, so the bar's top is the peak and not their sum.
        rest_mib = metrics.get(peak, 0)
        for label, metric in _PART_SERIES.items():
            part_mib = min(metrics.get(prefix + metric, 0), rest_mib)
            series[label].append(part_mib)
            rest_mib -= part_mib
        series[_REST_SERIES].append(rest_mib)

    title = "Predicted peak memory" if is_predicted else "Peak memory"
    if available := [metrics["available_mib"] for metrics in bars.values() if "available_mib" in metrics]:
        used = max(peaks_mib) / (min(available) or 1)
        share = f"{used:.0%}" if used >= 0.1 else f"{used:.1%}"
        title += f": up to {share} of the {number(min(available))} MiB that are available"
    levels = verdict.chart_levels(list(bars.values()))
    return [Chart("memory.png", title, "bars", x_label="", y_label="MiB", x=list(bars), series=series, levels=levels)]
