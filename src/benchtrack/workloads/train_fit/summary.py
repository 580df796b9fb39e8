"""Draws conclusions from a run's cases: the hours, the largest batch, the next batch to try, and the answer."""

import itertools
import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import Row, exact_row
from benchtrack.spec.metric import Metric, interval_metrics
from benchtrack.spec.workload import ComparisonCriteria, RunAnswer
from benchtrack.stats.summary import percentile
from benchtrack.text.numerals import number, some_of
from benchtrack.workloads.options.sized_cases import SizedCase
from benchtrack.workloads.prediction import size_search, verdict
from benchtrack.workloads.train_fit.metrics import MAX_BATCH_SIZE, MAX_BATCH_SIZES, PREDICTED
from benchtrack.workloads.train_fit.variants import TrainFitSettings

_LOADER_BOUND_SHARE = 0.2  # a step that waits for more than this share of its own time gets a note
_LARGE_LOSS_SHARE = 0.1  # where a case does not fit, the answer names a loss of this share of its peak
_MS_PER_HOUR = 3.6e6
_NO_LENGTH = SizedCase()


def _length_of(case: CaseResult) -> SizedCase:
    """Returns the case's sizes without its batch size."""
    return replace(SizedCase.from_name(case.name), batch_size=None)


def _searches(run: RunResult) -> dict[SizedCase, dict[int, CaseResult]]:
    """Returns the cases of --find-max-batch by their length, and then by their batch size."""
    searches: dict[SizedCase, dict[int, CaseResult]] = {}
    for case in run.cases:
        batch_size = SizedCase.from_name(case.name).batch_size
        assert batch_size is not None  # a search always sets it
        searches.setdefault(_length_of(case), {})[batch_size] = case
    return searches


def _trials(by_batch: Mapping[int, CaseResult]) -> size_search.Trials:
    return {batch_size: verdict.fits(case) for batch_size, case in by_batch.items()}


def next_trial(run: RunResult) -> SizedCase | None:
    for length, by_batch in _searches(run).items():
        if batch_size := size_search.next_to_try(_trials(by_batch)):
            return replace(length, batch_size=batch_size)
    return None


def case_to_remedy(run: RunResult) -> str | None:
    """Returns the largest case that does not fit, since its remedies hold for the others too."""

    def size(case: CaseResult) -> int:
        return math.prod(SizedCase.from_name(case.name).sizes.values())

    too_large = [case for case in run.cases if verdict.fits(case) is False]
    if not too_large:
        return None
    if not TrainFitSettings(run.settings).find_max_batch:
        return max(too_large, key=size).name
    # A search ends on such a case by design. It needs a remedy only if not even its smallest batch fits.
    return None if any(map(verdict.fits, run.cases)) else min(too_large, key=size).name


def _add_hours(run: RunResult, case: CaseResult, settings: TrainFitSettings) -> None:
    metrics = case.metrics
    if "batches_per_epoch" in metrics:
        steps_per_epoch = metrics["batches_per_epoch"] / settings.grad_accum
    elif metrics.get("samples_per_epoch") and metrics.get("samples_per_step"):
        steps_per_epoch = metrics["samples_per_epoch"] / metrics["samples_per_step"]
    else:
        run.note("there are no hours without the samples of an epoch and of a typical step; see --dataset-size")
        return
    parts = (itertools.chain(*case.samples[name]) for name in ("step_ms", "data_wait_ms", "data_move_ms"))
    steps_ms = [sum(times) for times in zip(*parts, strict=True)]
    # It takes the mean, since a long training has its share of slow steps. The range is that of the single steps.
    mean_ms = statistics.fmean(steps_ms)
    low_ms = high_ms = None
    if len(steps_ms) > 1:
        low_ms = min(percentile(steps_ms, 10), mean_ms)
        high_ms = max(percentile(steps_ms, 90), mean_ms)
    for name, epochs in (("epoch_hours", 1), ("total_hours", settings.epochs)):
        steps = epochs * steps_per_epoch
        hours = (None if step_ms is None else steps * step_ms / _MS_PER_HOUR for step_ms in (mean_ms, low_ms, high_ms))
        case.metrics |= interval_metrics(name, *hours)


def _add_max_batch(run: RunResult, is_predicted: bool) -> None:
    metric = verdict.MAX_BATCH_SIZE if is_predicted else MAX_BATCH_SIZE
    searches = _searches(run)
    for length, by_batch in searches.items():
        trials = _trials(by_batch)
        largest = size_search.largest_fitting(trials)
        where = "" if length == _NO_LENGTH else f" at {length.name}"
        if not largest:
            outcome = "no batch fits" if False in trials.values() else "no batch could be tried"
            cannot_train = 1 in trials and trials[1] is None
            run.note(f"{outcome}{where}{'; batch 1 cannot train at all' if cannot_train else ''}")
        elif trials.get(largest + 1) is not False:
            run.note(f"batch {largest} fits{where}, but no lack of memory was seen just above it, so it is no maximum")
        else:
            by_batch[largest].metrics[metric.name] = largest
            if len(searches) == 1:
                run.metrics[metric.name] = largest
            run.note(f"the largest batch that {'is predicted to fit' if is_predicted else 'fits'}{where} is {largest}")


def _order_of(case: CaseResult) -> list[int]:
    sizes = SizedCase.from_name(case.name)
    return [size or 0 for size in (sizes.voxel_max, sizes.seq_length, sizes.batch_size)]


def add_figures(run: RunResult) -> None:
    settings = TrainFitSettings(run.settings)
    for case in run.cases:
        metrics = case.metrics
        if case.status == "oom" and not settings.predict:
            metrics[verdict.MEASURED_FITS.name] = 0
        if "batches_per_epoch" in metrics and "samples_per_step" in metrics:
            samples_per_batch = metrics["samples_per_step"] / settings.grad_accum
            metrics.setdefault("samples_per_epoch", round(metrics["batches_per_epoch"] * samples_per_batch))
        if "step_ms" in metrics and settings.epochs:
            _add_hours(run, case, settings)
        if metrics.get("data_wait_ms", 0) > _LOADER_BOUND_SHARE * metrics.get("step_ms", 0):
            wait = f"a step waits {number(metrics['data_wait_ms'])} ms for its data"
            run.note(f"{case.name}: the loader is the bottleneck: {wait}; give the loader more workers")
    if settings.find_max_batch and run.complete:
        _add_max_batch(run, settings.predict)
        run.cases.sort(key=_order_of)


def _max_batches(run: RunResult, metric: Metric) -> dict[str, float]:
    """Returns the largest batch sizes by the name of their length, such as `seq512`."""
    on_cases = {_length_of(case).name: case.metrics[metric.name] for case in run.cases if metric.name in case.metrics}
    if not on_cases and metric.name in run.metrics:
        return {_NO_LENGTH.name: run.metrics[metric.name]}
    return on_cases


def max_batch_rows(baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> Iterator[Row]:
    """Compares the answers of two searches by length, since the searches end on different cases."""
    for metric in MAX_BATCH_SIZES:
        if metric.name in baseline.metrics and metric.name in candidate.metrics:  # each has one length
            yield exact_row(None, metric, baseline.metrics[metric.name], candidate.metrics[metric.name], criteria)
            continue
        old = _max_batches(baseline, metric)
        new = _max_batches(candidate, metric)
        lengths = list(old | new)
        for length in lengths:
            case = length if len(lengths) > 1 else None
            if length in old and length in new:
                yield exact_row(case, metric, old[length], new[length], criteria)
            else:
                yield Row(case, metric, old.get(length), new.get(length), "missing")


def _largest_need(cases: Sequence[CaseResult]) -> str:
    """Returns in words what the case with the highest peak needs."""
    if predicted := [case.metrics for case in cases if verdict.PEAK.name in case.metrics]:
        return f"it {verdict.predicted_need(max(predicted, key=lambda metrics: metrics[verdict.PEAK.name]))}"
    measured = [case.metrics for case in cases if "peak_memory_mib" in case.metrics]
    if not measured:
        return "it ran out of memory"
    metrics = max(measured, key=lambda metrics: metrics["peak_memory_mib"])
    available = f" of {number(metrics['available_mib'])}" if "available_mib" in metrics else ""
    hours = f", and takes {number(metrics['total_hours'])} hours" if "total_hours" in metrics else ""
    return f"it needs {number(metrics['peak_memory_mib'])}{available} MiB{hours}"


def _why_too_large(cases: Sequence[CaseResult]) -> str:
    """Returns what the case with the highest peak needs, and how much of that is logits and loss, if it is much."""
    prefix, peak = "", "peak_memory_mib"
    if any(verdict.PEAK.name in case.metrics for case in cases):
        prefix, peak = PREDICTED, verdict.PEAK.name
    metrics = max((case.metrics for case in cases), key=lambda metrics: metrics.get(peak, 0))
    loss_mib = metrics.get(f"{prefix}loss_mib", 0)
    if loss_mib <= _LARGE_LOSS_SHARE * metrics.get(peak, 0):
        return _largest_need(cases)
    return f"{_largest_need(cases)}; the logits and the loss take {number(loss_mib)} MiB"


def _max_batch_phrase(run: RunResult) -> str:
    by_length = {length: size for metric in MAX_BATCH_SIZES for length, size in _max_batches(run, metric).items()}
    if not by_length:
        return "fits"
    sizes = [f"{size:g} at {length}" if len(by_length) > 1 else f"{size:g}" for length, size in by_length.items()]
    return f"fits up to batch {some_of(sizes, 2)}"


def run_answer(run: RunResult) -> RunAnswer | None:
    fitting = [case for case in run.cases if verdict.fits(case)]
    if not fitting:
        too_large = [case for case in run.cases if verdict.fits(case) is False]
        return verdict.too_large_finding(_why_too_large(too_large)) if too_large else None
    if run.settings.get("find_max_batch"):
        phrase = _max_batch_phrase(run)
        return RunAnswer(phrase, f"{phrase}: {_largest_need(fitting)}")
    return verdict.fitting_finding(run.cases, _largest_need(fitting))
