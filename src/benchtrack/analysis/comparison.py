"""A candidate against its baseline, case by case."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from benchtrack.analysis.drift import Drift, measure_drift
from benchtrack.analysis.rows import Judge, Row, Side, Verdict
from benchtrack.results.result import CaseResult, Method, RunResult
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.spec.identity import with_implied
from benchtrack.spec.metric import Metric
from benchtrack.spec.workload import OutputCheck
from benchtrack.stats.intervals import CONFIDENCE
from benchtrack.workloads.registry import workload_of


@dataclass(frozen=True)
class Comparison:
    baseline: RunResult
    candidate: RunResult
    method: Method
    differences: dict[str, tuple[Any, Any]]
    rows: list[Row]
    means: list[Row]  # the geometric mean of each metric over the cases that both sides measured
    drift: Drift | None
    notes: list[str]
    margin: float
    confidence: float

    @property
    def overall(self) -> list[Row]:
        """The means, and the rows of the run as a whole."""
        return [*self.means, *(row for row in self.rows if row.case is None)]


def _method(one: RunResult, other: RunResult) -> Method:
    if one.invocation != other.invocation:
        return "stored"
    # Variants with different references share their rounds, but not their turns.
    return other.method if one.reference == other.reference else "alternating"


def compare_runs(
    baseline: RunResult, candidate: RunResult, margin: float = DEFAULT_MARGIN, confidence: float = CONFIDENCE
) -> Comparison:
    method = _method(baseline, candidate)
    drift = measure_drift(baseline, candidate) if method == "stored" else None
    judge = Judge(method, min(baseline.rounds, candidate.rounds), drift.probes if drift else None, margin, confidence)
    metrics = list({metric.name: metric for metric in (*baseline.definitions, *candidate.definitions)}.values())
    before, after = ({case.name: case for case in run.cases if case.reached} for run in (baseline, candidate))

    rows = []
    for name in before | after:
        rows += _case_rows(judge, metrics, name, before.get(name), after.get(name))
    outputs = workload_of(candidate).check_outputs(baseline, candidate)
    rows += _with_outputs(judge, list(_measured_rows(judge, metrics, None, baseline, candidate)), outputs)
    shared = [(case, after[name]) for name, case in before.items() if name in after]
    means = [row for metric in metrics if metric.better and (row := _mean_row(judge, metric, shared))]
    notes = [*([drift.note] if drift else []), *_notes(baseline, candidate, rows), *outputs.notes]
    differences = _differences(baseline, candidate)
    return Comparison(baseline, candidate, method, differences, rows, means, drift, notes, margin, confidence)


def _side(holder: CaseResult | RunResult, metric: Metric) -> Side:
    rounds = holder.samples.get(metric.name, [])
    if metric.pooled == "mean":
        rounds = [[statistics.fmean(samples)] if samples else [] for samples in rounds]
    return Side(holder.metrics[metric.name], rounds)


def _measured_rows(
    judge: Judge,
    metrics: list[Metric],
    case: str | None,
    before: CaseResult | RunResult,
    after: CaseResult | RunResult,
) -> Iterator[Row]:
    for metric in metrics:
        old, new = before.metrics.get(metric.name), after.metrics.get(metric.name)
        if old is not None and new is not None:
            yield judge.row(case, metric, _side(before, metric), _side(after, metric))
        elif old is not None or new is not None:
            yield Row(case, metric, old, new, "missing")


def _case_rows(
    judge: Judge, metrics: list[Metric], name: str, before: CaseResult | None, after: CaseResult | None
) -> list[Row]:
    if before and after and before.ok and after.ok:
        return list(_measured_rows(judge, metrics, name, before, after))
    verdict: Verdict = "unclear" if before and after else "missing"
    if before and after and before.ok != after.ok:
        verdict = "broke" if before.ok else "fixed"
    sides = {"baseline": before, "candidate": after}
    absent = [f"not in the {side}" for side, case in sides.items() if not case]
    failed = [f"{side} {case.status}: {case.reason}" for side, case in sides.items() if case and not case.ok]
    reason = "; ".join([*absent, *failed])
    old, new = (case.metrics if case and case.ok else {} for case in sides.values())
    present = [metric for metric in metrics if metric.name in old or metric.name in new] or metrics[:1]
    return [Row(name, metric, old.get(metric.name), new.get(metric.name), verdict, reason=reason) for metric in present]


def _with_outputs(judge: Judge, rows: list[Row], outputs: OutputCheck) -> list[Row]:
    for index, row in enumerate(rows):
        if outputs.mismatch and row.metric.kind == "quality" and row.verdict != "missing":
            rows[index] = Row(None, row.metric, row.baseline, row.candidate, "unclear", reason=outputs.mismatch)
    sides = {metric: [Side(value, [[value]]) for value in pair] for metric, pair in outputs.figures.items()}
    added = [judge.row(None, metric, *pair) for metric, pair in sides.items()]
    place = max((index + 1 for index, row in enumerate(rows) if row.metric.kind == "quality"), default=len(rows))
    return [*rows[:place], *added, *rows[place:]]


def _mean_row(judge: Judge, metric: Metric, shared: list[tuple[CaseResult, CaseResult]]) -> Row | None:
    usable = [pair for pair in shared if all(case.ok and case.metrics.get(metric.name, 0) > 0 for case in pair)]
    return judge.mean_row(metric, [(_side(old, metric), _side(new, metric)) for old, new in usable]) if usable else None


def _differences(baseline: RunResult, candidate: RunResult) -> dict[str, tuple[Any, Any]]:
    found: dict[str, tuple[Any, Any]] = {}
    configs = [with_implied(workload_of(run), run.config) for run in (baseline, candidate)]
    for prefix, (old, new) in (("config", configs), ("env", [baseline.environment, candidate.environment])):
        # By repr, since 1, 1.0 and true are different settings.
        pairs = {f"{prefix}.{key}": (old.get(key), new.get(key)) for key in old | new}
        found |= {key: pair for key, pair in pairs.items() if repr(pair[0]) != repr(pair[1])}
    if baseline.measured and candidate.measured:
        return found
    # What only a running variant finds out is no difference.
    return {key: pair for key, pair in found.items() if None not in pair or key.startswith("config.set.")}


def _notes(baseline: RunResult, candidate: RunResult, rows: list[Row]) -> Iterator[str]:
    shared = [note for note in baseline.notes if note in candidate.notes]
    for side, run in (("baseline", baseline), ("candidate", candidate)):
        if not run.complete:
            yield f"the {side} did not finish, and its figures are partial"
        yield from (f"{side}: {note}" for note in run.notes if note not in shared)
    yield from shared
    if min(baseline.rounds, candidate.rounds) == 1:
        yield "one round gives a ratio and no verdict; measure 5 rounds"
    if unequal := unequal_work(rows):
        yield f"the runs did different work ({', '.join(unequal)}), so their times are not like for like"


def unequal_work(rows: list[Row]) -> list[str]:
    work = (row for row in rows if row.metric.kind == "work" and None not in (row.baseline, row.candidate))
    return sorted({row.metric.name for row in work if row.baseline != row.candidate})
