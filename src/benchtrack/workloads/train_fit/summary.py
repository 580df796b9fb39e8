"""What follows from all rounds: the hours, the largest batch, and the closing table."""

import itertools
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from benchtrack.core.chart import Chart
from benchtrack.core.metric import interval_metrics, read_interval
from benchtrack.core.numerals import number
from benchtrack.core.table import Table
from benchtrack.workloads.train_fit import fitting

if TYPE_CHECKING:
    from benchtrack.core.result import CaseResult, RunResult

_PARTS = ("weights", "gradients", "optimizer_state", "activations")
_LOADER_BOUND_SHARE = 0.2


def _add_hours(run: "RunResult", case: "CaseResult") -> None:
    """By the mean, since a long training has its share of slow steps. The range is that of the single steps."""
    import statistics

    from benchtrack.stats.summary import percentile

    parts = (itertools.chain(*case.samples[name]) for name in ("step_ms", "data_wait_ms", "data_move_ms"))
    whole = [sum(times) for times in zip(*parts, strict=True)]
    size = case.metrics.get("samples_per_epoch")
    if not size or not case.metrics.get("samples_per_step"):
        run.note("there are no hours, since the size of the data set is not known; give --dataset-size")
        return
    steps, mean = size / case.metrics["samples_per_step"], statistics.fmean(whole)
    ends = (min(percentile(whole, 10), mean), max(percentile(whole, 90), mean)) if len(whole) > 1 else (None, None)
    for span, epochs in (("epoch", 1), ("total", run.settings["epochs"])):
        hours = (step_ms and epochs * steps * step_ms / 3.6e6 for step_ms in (mean, *ends))
        case.metrics |= interval_metrics(f"{span}_hours", *hours)


def _add_largest_batch(run: "RunResult") -> None:
    prefix, by_length = "predicted_" * run.settings["predict"], fitting.outcomes(run)
    cases = {case.name: case for case in run.cases}
    for length, tried in by_length.items():
        largest, where = fitting.largest_fitting(tried), f" at {length}" if length else ""
        if not largest:
            why = "no batch fits" if False in tried.values() else "no batch could be tried"
            run.note(f"{why}{where}" + ("; batch 1 cannot train at all" if tried.get(1, True) is None else ""))
        elif tried.get(largest + 1) is not False:
            run.note(f"batch {largest} fits{where}, but no lack of memory was seen just above it, so it is no maximum")
        else:
            cases["-".join(filter(None, (f"b{largest}", length)))].metrics[f"{prefix}max_batch_size"] = largest
            run.metrics |= {f"{prefix}max_batch_size": largest} if len(by_length) == 1 else {}
            run.note(f"the largest batch that {'is predicted to fit' if prefix else 'fits'}{where} is {largest}")
    run.cases.sort(key=lambda case: [int(size) for size in reversed(re.findall(r"\d+", case.name))])


def conclude(run: "RunResult") -> None:
    for case in run.cases:
        if case.status == "oom" and not run.settings["predict"]:
            case.metrics["fits"] = 0
        if "step_ms" in case.metrics and run.settings["epochs"]:
            _add_hours(run, case)
        if (waited := case.metrics.get("data_wait_ms", 0)) > _LOADER_BOUND_SHARE * case.metrics.get("step_ms", 0):
            run.note(
                f"{case.name}: the loader is the bottleneck: a step waits {number(waited)} ms for its data; "
                "give the loader more workers"
            )
    if run.settings["find_max_batch"] and run.complete:
        _add_largest_batch(run)


def _hours(case: "CaseResult", span: str) -> str:
    value, low, high = read_interval(case.metrics, f"{span}_hours")
    return number(value) if low is None else f"{number(value)} ({number(low)} to {number(high)})"


def overview(runs: Sequence["RunResult"]) -> list[Table]:
    predicted = runs[0].settings["predict"]
    prefix, peak = ("predicted_", "predicted_peak_mib") if predicted else ("", "peak_memory_mib")
    parts = Table(("network", "case", "parameters", "weights", "gradients", "optimizer", "activations"), range(2, 7))
    parts.title = f"{'Predicted tensors' if predicted else 'Tensors'}, in MiB"
    hours = Table(
        ("network", "case", "hours an epoch", "hours in all"), (2, 3), title=f"For {runs[0].settings['epochs']} epochs"
    )
    timed = () if predicted else ("step_ms", "data_wait_ms")
    closing = Table(("network", "case", *timed, peak, "of MiB", "fits"), range(2, 4 + len(timed)))
    closing.title = "Predicted, not measured" if predicted else f"Training on {runs[0].config['device']}"
    for run in runs:
        done, count = [case for case in run.cases if case.ok], run.metrics.get("parameters")
        sizes = [
            (case.name, number(count), *(number(case.metrics.get(f"{prefix}{part}_mib")) for part in _PARTS))
            for case in done
        ]
        parts.add_group([run.name], sizes)
        hours.add_group(
            [run.name],
            [
                (case.name, _hours(case, "epoch"), _hours(case, "total"))
                for case in done
                if "epoch_hours" in case.metrics
            ],
        )
        columns = (*timed, peak, "available_mib")
        closing.add_group(
            [run.name],
            [
                (
                    case.name,
                    *(number(case.metrics.get(name, run.metrics.get(name))) for name in columns),
                    fitting.in_words(case),
                )
                for case in run.cases
            ],
        )
    return [table for table in (parts, hours, closing) if table.rows]


def charts(runs: Sequence["RunResult"]) -> list[Chart]:
    predicted = runs[0].settings["predict"]
    prefix, peak = ("predicted_", "predicted_peak_mib") if predicted else ("", "peak_memory_mib")
    cases = {
        f"{run.name}\n{case.name}" + "\nout of memory" * (case.status == "oom"): case.metrics
        for run in runs
        for case in run.cases
        if peak in case.metrics or case.status == "oom"
    }
    if not any(peak in metrics for metrics in cases.values()):
        return []
    series: dict[str, list[float | None]] = {}
    # Gradients and activations are not at their largest together, so the bar's top is the peak and not their sum.
    left = [metrics.get(peak, 0) for metrics in cases.values()]
    for part in _PARTS[:3]:
        sizes = [
            min(metrics.get(f"{prefix}{part}_mib", 0), room) for metrics, room in zip(cases.values(), left, strict=True)
        ]
        series[part.replace("_", " ")] = list(sizes)
        left = [room - size for room, size in zip(left, sizes, strict=True)]
    series["the rest of the peak, mostly activations"] = list(left)
    available = [metrics["available_mib"] for metrics in cases.values() if "available_mib" in metrics]
    levels = (
        {f"{fitting.FITTING_SHARE:.0%} of what is available": fitting.FITTING_SHARE * min(available)}
        if available
        else {}
    )
    title = f"{'Predicted peak' if predicted else 'Peak'} memory against capacity"
    return [Chart("memory.png", title, "bars", "", "MiB", list(cases), series, levels=levels)]
