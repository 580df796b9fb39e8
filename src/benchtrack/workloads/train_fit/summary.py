"""What follows from all rounds: the hours, the largest batch, and the answer."""

import itertools
import statistics
from collections.abc import Iterator, Sequence

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import Row, exact_row
from benchtrack.spec.metric import Metric, interval_metrics
from benchtrack.spec.workload import Criteria, Finding
from benchtrack.stats.summary import percentile
from benchtrack.text.numerals import number, some_of
from benchtrack.workloads.options.sized_cases import without_batch
from benchtrack.workloads.predicting import verdict
from benchtrack.workloads.train_fit import fitting
from benchtrack.workloads.train_fit.variants import TrainFitSettings

_LOADER_BOUND_SHARE = 0.2
LARGEST_BATCHES = tuple(
    Metric(name, "state", "higher", exact=True) for name in ("max_batch_size", "predicted_max_batch_size")
)


def _add_hours(run: RunResult, case: CaseResult, all_epochs: int) -> None:
    """By the mean, since a long training has its share of slow steps. The range is that of the single steps."""
    parts = (itertools.chain(*case.samples[name]) for name in ("step_ms", "data_wait_ms", "data_move_ms"))
    whole = [sum(times) for times in zip(*parts, strict=True)]
    metrics, mean = case.metrics, statistics.fmean(whole)
    if "batches_per_epoch" in metrics:
        steps = metrics["batches_per_epoch"] / TrainFitSettings(run.settings).grad_accum
    elif metrics.get("samples_per_epoch") and metrics.get("samples_per_step"):
        steps = metrics["samples_per_epoch"] / metrics["samples_per_step"]
    else:
        run.note("there are no hours without the samples of an epoch and of a typical step; see --dataset-size")
        return
    ends = (min(percentile(whole, 10), mean), max(percentile(whole, 90), mean)) if len(whole) > 1 else (None, None)
    for span, epochs in (("epoch", 1), ("total", all_epochs)):
        hours = (step_ms and epochs * steps * step_ms / 3.6e6 for step_ms in (mean, *ends))
        case.metrics |= interval_metrics(f"{span}_hours", *hours)


def _add_largest_batch(run: RunResult, predicted: bool) -> None:
    metric, by_length = "predicted_max_batch_size" if predicted else "max_batch_size", fitting.by_length(run)
    for length, cases in by_length.items():
        tried = {batch: fitting.fits(case) for batch, case in cases.items()}
        largest, where = fitting.largest_fitting(tried), "" if length == "default" else f" at {length}"
        if not largest:
            why = "no batch fits" if False in tried.values() else "no batch could be tried"
            run.note(f"{why}{where}" + ("; batch 1 cannot train at all" if tried.get(1, True) is None else ""))
        elif tried.get(largest + 1) is not False:
            run.note(f"batch {largest} fits{where}, but no lack of memory was seen just above it, so it is no maximum")
        else:
            cases[largest].metrics[metric] = largest
            if len(by_length) == 1:
                run.metrics[metric] = largest
            run.note(f"the largest batch that {'is predicted to fit' if predicted else 'fits'}{where} is {largest}")
    run.cases.sort(key=lambda case: [case.data.get(key) or 0 for key in ("voxel_max", "seq_length", "batch_size")])


def _largest_batches(run: RunResult, metric: Metric) -> dict[str, float]:
    """By length. Each is kept on the case of that batch."""
    found = {without_batch(case.name): case.metrics[metric.name] for case in run.cases if metric.name in case.metrics}
    return found or ({"default": run.metrics[metric.name]} if metric.name in run.metrics else {})


def largest_batch_rows(baseline: RunResult, candidate: RunResult, criteria: Criteria) -> Iterator[Row]:
    """Two searches end on different cases, so their answers meet by length."""
    for metric in LARGEST_BATCHES:
        old, new = _largest_batches(baseline, metric), _largest_batches(candidate, metric)
        if metric.name in baseline.metrics and metric.name in candidate.metrics:  # each has one length
            yield exact_row(None, metric, baseline.metrics[metric.name], candidate.metrics[metric.name], criteria)
            continue
        for length in old | new:
            case = length if len(old | new) > 1 else None
            if length in old and length in new:
                yield exact_row(case, metric, old[length], new[length], criteria)
            else:
                yield Row(case, metric, old.get(length), new.get(length), "missing")


def add_figures(run: RunResult) -> None:
    settings = TrainFitSettings(run.settings)
    for case in run.cases:
        if case.status == "oom" and not settings.predict:
            case.metrics["fits"] = 0
        if {"batches_per_epoch", "samples_per_step"} <= case.metrics.keys():
            per_batch = case.metrics["samples_per_step"] / settings.grad_accum
            case.metrics.setdefault("samples_per_epoch", round(case.metrics["batches_per_epoch"] * per_batch))
        if "step_ms" in case.metrics and settings.epochs:
            _add_hours(run, case, settings.epochs)
        if (waited := case.metrics.get("data_wait_ms", 0)) > _LOADER_BOUND_SHARE * case.metrics.get("step_ms", 0):
            waits = f"a step waits {number(waited)} ms for its data"
            run.note(f"{case.name}: the loader is the bottleneck: {waits}; give the loader more workers")
    if settings.find_max_batch and run.complete:
        _add_largest_batch(run, settings.predict)


def _needs(cases: Sequence[CaseResult]) -> str:
    """Of the case that needs the most."""
    if predicted := [case.metrics for case in cases if verdict.PEAK.name in case.metrics]:
        return f"it {verdict.predicted_need(max(predicted, key=lambda metrics: metrics[verdict.PEAK.name]))}"
    metrics = max((case.metrics for case in cases), key=lambda metrics: metrics.get("peak_memory_mib", 0))
    if "peak_memory_mib" not in metrics:
        return "it ran out of memory"
    available = f" of {number(metrics['available_mib'])}" if "available_mib" in metrics else ""
    hours = f", and takes {number(metrics['total_hours'])} hours" if "total_hours" in metrics else ""
    return f"it needs {number(metrics['peak_memory_mib'])}{available} MiB{hours}"


def finding(run: RunResult) -> Finding | None:
    fit, too_large = ([case for case in run.cases if fitting.fits(case) is answer] for answer in (True, False))
    if not fit:
        return Finding("does not fit", f"does not fit: {_needs(too_large)}", True) if too_large else None
    if run.settings.get("find_max_batch"):
        largest = {length: size for metric in LARGEST_BATCHES for length, size in _largest_batches(run, metric).items()}
        sizes = [f"{size:g}" + (f" at {length}" if len(largest) > 1 else "") for length, size in largest.items()]
        phrase = f"fits up to batch {some_of(sizes, 2)}" if sizes else "fits"
    elif len(fit) < len(run.cases):
        phrase = f"fits in {len(fit)} of {len(run.cases)} cases"
        names = some_of([case.name for case in fit])
        return Finding(phrase, f"{phrase} ({names}): {_needs(fit)}")
    else:
        phrase = verdict.fitting_phrase([case.metrics for case in fit])
    return Finding(phrase, f"{phrase.removeprefix('is ')}: {_needs(fit)}")
