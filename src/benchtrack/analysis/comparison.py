"""Compares a candidate with its baseline, case by case. This is the one place that asks for the output check."""

import functools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from benchtrack.analysis.drift import Difference, Drift, differences_of, measure_drift
from benchtrack.analysis.rows import Measured, RowJudge, Side, Sides
from benchtrack.analysis.scores import scored_row
from benchtrack.analysis.slow_calls import SlowCalls, find_slow_calls
from benchtrack.results.result import CaseResult, Method, RunResult
from benchtrack.results.row import CaseNotMeasured, CaseStatus, MethodChanged, QualityMismatch, Row, Verdict, judged
from benchtrack.spec.gate import DEFAULT_MARGIN, Limit
from benchtrack.spec.metric import NON_FINITE, Metric
from benchtrack.spec.workload import ComparisonCriteria, OutputCheck
from benchtrack.stats.intervals import CONFIDENCE
from benchtrack.stats.sequential import Stop
from benchtrack.workloads.registry import workload_of
from benchtrack.workloads.targets.edits import doubts_about_edits


@dataclass(frozen=True)
class Advice:
    """Tells the user how to settle an unclear comparison."""

    text: str
    command: str | None = None


@dataclass(frozen=True)
class Comparison:
    baseline: RunResult
    candidate: RunResult
    method: Method
    differences: dict[str, Difference]
    rows: list[Row]
    means: list[Row]  # the geometric mean of each metric over the cases that both sides measured
    drift: Drift | None  # only runs that were measured at different times have one
    criteria: ComparisonCriteria
    outputs: OutputCheck
    slow_calls: list[SlowCalls]  # those that add to the typical figures have a row too
    advice: Advice | None = None

    @property
    def stopped(self) -> Stop:
        return _stop_of_pair(self.baseline, self.candidate)

    @property
    def main_row(self) -> Row | None:
        """Returns the geometric mean of the main speed, whose verdict is that of the whole comparison."""
        return next((row for row in self.means if row.metric.is_headline_speed and row.ratio), None)

    @property
    def main_mean(self) -> Row | None:
        """Returns the main row if it is the geometric mean of several cases."""
        main = self.main_row
        cases = [row for row in self.rows if main and row.metric == main.metric and row.case and row.ratio]
        return main if len(cases) > 1 else None

    @property
    def overall(self) -> list[Row]:
        """Returns the geometric means, and the rows of the run as a whole."""
        return [*self.means, *(row for row in self.rows if row.case is None)]

    @property
    def scored_rows(self) -> list[Row]:
        """Returns the rows that compare scores of the user's examples, one example at a time."""
        return [row for row in self.rows if row.difference is not None]

    @property
    def unclear_limits(self) -> list[Limit]:
        """Returns the limits that an interval crosses, unless another is broken. Only an `Answer` has checked them."""
        checks = [row.limit_check for row in self.rows if row.limit_check]
        if any(check.looks_beyond and not check.is_unclear for check in checks):
            return []
        return list(dict.fromkeys(check.limit for check in checks if check.is_unclear))

    @property
    def non_finite(self) -> list[Row]:
        """Returns the rows in which the candidate's output is not finite and the baseline's is."""
        return [row for row in self.rows if row.metric.name == NON_FINITE.name and row.verdict == "broke"]

    @property
    def is_wrong(self) -> bool:
        return bool(self.non_finite or (self.outputs.differ and self.outputs.must_agree))

    @property
    def slower_on_average(self) -> Row | None:
        """Returns the worst case's untrimmed mean, if slow calls make a loss of a main speed that shows none."""
        main = self.main_row
        if main is None or main.ratio is None or main.verdict == "worse":
            return None
        hiding = [calls for calls in self.slow_calls if calls.hides_slowdown and calls.typical.metric == main.metric]
        if not hiding:
            return None
        cases = sum(row.metric == main.metric and bool(row.case and row.ratio) for row in self.rows)
        with_slow_calls = main.ratio * math.prod(calls.cost ** (1 / cases) for calls in hiding)
        if with_slow_calls * (1 + self.criteria.margin) >= 1:
            return None
        return min((calls.mean for calls in hiding), key=lambda row: row.ratio or 0)

    @property
    def unequal_work(self) -> list[str]:
        """Returns the metrics that show that the two runs did different work, such as a count of tokens."""
        work = (row for row in self.rows if row.metric.kind == "work" and None not in (row.baseline, row.candidate))
        return sorted({row.metric.name for row in work if row.baseline != row.candidate})

    @property
    def needs_second_round(self) -> bool:
        if min(self.baseline.rounds, self.candidate.rounds) != 1:
            return False
        return any(row.metric.headline and row.ratio and not row.has_interval for row in self.rows)

    def under(self, criteria: ComparisonCriteria) -> "Comparison":
        """Returns the comparison by these criteria. Another confidence only redraws its intervals."""
        if criteria == self.criteria:
            return self
        if (criteria.margin, criteria.tolerance) != (self.criteria.margin, self.criteria.tolerance):
            return compare_by(self.baseline, self.candidate, criteria)
        untrimmed = {calls.mean.metric for calls in self.slow_calls}
        rows = [row.under(criteria) for row in self.rows if row.metric not in untrimmed]
        means = [row.under(criteria) for row in self.means]
        slow = [calls.under(criteria) for calls in self.slow_calls]
        return replace(self, rows=_with_untrimmed_means(rows, slow), means=means, criteria=criteria, slow_calls=slow)


def metrics_of(*runs: RunResult) -> list[Metric]:
    """Returns the runs' metrics. The workload's declaration of one takes precedence over the runs' copies."""
    definitions = [metric for run in runs for metric in run.definitions]
    stored = {metric.name: metric for metric in definitions}
    for metric in definitions:
        if metric.better != stored[metric.name].better:  # the targets disagree about a metric of their own
            stored[metric.name] = replace(metric, better=None)
    declared = {metric.name: metric for metric in workload_of(runs[0]).metrics}
    return [declared.get(name, metric) for name, metric in stored.items()]


def reached_cases(run: RunResult) -> dict[str, CaseResult]:
    return {case.name: case for case in run.cases if case.reached}


def compare_runs(
    baseline: RunResult,
    candidate: RunResult,
    margin: float = DEFAULT_MARGIN,
    confidence: float = CONFIDENCE,
    tolerance: float | None = None,
) -> Comparison:
    return compare_by(baseline, candidate, ComparisonCriteria(margin, confidence, tolerance))


def compare_by(baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> Comparison:
    method = _method_of_pair(baseline, candidate)
    drift = measure_drift(baseline, candidate) if method == "stored" else None
    stopped = _stop_of_pair(baseline, candidate)
    if method == "stored" and "settled" in (baseline.sampling.stopped, candidate.sampling.stopped):
        # A run that stopped because its scatter looked small has a little more than it shows. Half the risk covers it.
        stopped = "budget"
    rounds = min(baseline.rounds, candidate.rounds)
    watched = {*baseline.sampling.watched, *candidate.sampling.watched}
    judge = RowJudge(method, rounds, criteria, drift.probes if drift else None, stopped, watched)

    outputs = workload_of(candidate).check_outputs(baseline, candidate, criteria)
    outputs.doubts += doubts_about_edits(baseline, candidate)
    redefined = {metric.name: metric for metric in outputs.redefined}
    metrics = [redefined.get(metric.name, metric) for metric in metrics_of(baseline, candidate)]
    before = reached_cases(baseline)
    after = reached_cases(candidate)

    rows = []
    for name in before | after:
        rows += _case_rows(judge, metrics, name, before.get(name), after.get(name))
    rows += _measured_rows(judge, metrics, None, baseline, candidate)
    if all(metric.name != NON_FINITE.name for metric in baseline.definitions):
        rows = [_against_uncounted(row, baseline, candidate) if row.metric == NON_FINITE else row for row in rows]
    incomparable = _measured_differently(baseline, candidate)
    rows = [_without_verdict(row) if row.metric.name in incomparable else row for row in _with_outputs(rows, outputs)]

    averaged = [metric for metric in metrics if _has_mean(metric) and metric.name not in incomparable]
    means = list(_mean_rows(judge, averaged, before, after))
    differences = differences_of(baseline, candidate)
    slow_calls = find_slow_calls(judge, baseline, candidate, rows)
    rows = _with_untrimmed_means(rows, slow_calls)
    return Comparison(baseline, candidate, method, differences, rows, means, drift, criteria, outputs, slow_calls)


def _method_of_pair(one: RunResult, other: RunResult) -> Method:
    if one.invocation.id != other.invocation.id:
        return "stored"
    # Variants with different references share their rounds, but not their turns.
    return other.sampling.method if one.reference == other.reference else "alternating"


def _stop_of_pair(one: RunResult, other: RunResult) -> Stop:
    if one.invocation.id != other.invocation.id:  # runs of different times could not stop on their ratio
        return "rounds"
    if one.sampling.stopped == other.sampling.stopped:
        return one.sampling.stopped
    if "rounds" in (one.sampling.stopped, other.sampling.stopped):
        return "open"
    return min(one, other, key=lambda run: run.rounds).sampling.stopped


def _measured_rows(
    judge: RowJudge, metrics: Sequence[Metric], case: str | None, before: Measured, after: Measured
) -> Iterator[Row]:
    for metric in metrics:
        old = before.metrics.get(metric.name)
        new = after.metrics.get(metric.name)
        if metric == NON_FINITE and (old or new):  # a run has this figure only where it is above 0
            yield judge.row(case, metric, Sides(Side(old or 0, []), Side(new or 0, [])))
        elif new is not None and (scored := scored_row(case, metric, before, after, judge.criteria)):
            yield scored
        elif old is not None and new is not None:
            yield judge.row(case, metric, judge.sides(before, after, metric))
        elif old is not None or new is not None:
            yield Row(case, metric, old, new, "missing")


def _status_of(case: CaseResult | None) -> CaseStatus | None:
    return CaseStatus(case.status, case.reason, case.reached) if case else None


def _case_rows(
    judge: RowJudge, metrics: Sequence[Metric], name: str, before: CaseResult | None, after: CaseResult | None
) -> list[Row]:
    verdict: Verdict
    if before is None or after is None:
        verdict = "missing"
    elif before.ok and after.ok:
        return list(_measured_rows(judge, metrics, name, before, after))
    else:
        verdict = "broke" if before.ok else "fixed" if after.ok else "unclear"

    # A case that ran out of memory can still have a figure, such as that it does not fit.
    old = before.metrics if before else {}
    new = after.metrics if after else {}
    shown = [metric for metric in metrics if metric.name in old or metric.name in new]
    if not shown or not any(case and case.ok for case in (before, after)):
        shown = list(dict.fromkeys([*metrics[:1], *shown]))
    reason = CaseNotMeasured(_status_of(before), _status_of(after))
    rows = [Row(name, metric, old.get(metric.name), new.get(metric.name), verdict, reason=reason) for metric in shown]
    # With nothing to excuse it, output that is not finite is broken in a new case too.
    return [replace(row, verdict="broke") if row.metric == NON_FINITE and row.candidate else row for row in rows]


def _against_uncounted(row: Row, baseline: RunResult, candidate: RunResult) -> Row:
    """Returns the row of non-finite outputs for a baseline that did not count them. The same work had as many."""
    has_same_inputs = all(baseline.config.get(key) == candidate.config.get(key) for key in candidate.identity.pinned)
    is_same_work = has_same_inputs and baseline.identity.settings_id == candidate.identity.settings_id
    return replace(row, baseline=None, verdict="missing" if is_same_work else row.verdict)


def _measured_differently(baseline: RunResult, candidate: RunResult) -> set[str]:
    """Returns the metrics whose `method` differs between the runs. That of memory applies only on a CPU."""
    changed = []
    for metric in candidate.definitions:
        methods = baseline.methods_of(metric.name)
        if methods and methods.isdisjoint(candidate.methods_of(metric.name)):
            changed.append(metric)
    on_cpu = "cpu" in (baseline.config.device, candidate.config.device)
    return {metric.name for metric in changed if on_cpu or metric.kind != "memory"}


def _without_verdict(row: Row) -> Row:
    if row.reason or None in (row.baseline, row.candidate) or (row.metric.better is None and row.verdict == "same"):
        return row
    return Row(row.case, row.metric, row.baseline, row.candidate, "unclear", reason=MethodChanged(row.metric.name))


def _with_outputs(measured: Sequence[Row], outputs: OutputCheck) -> list[Row]:
    """Merges the output check's rows in. Each stands after the quality rows of its case, or else last in the case."""
    by_case: dict[str | None, list[Row]] = {}
    for row in measured:
        if row.metric.name in outputs.superseded:
            continue
        # Scored examples pair by their ids, whatever else the runs' inputs differ in.
        if outputs.mismatch and row.metric.kind == "quality" and row.verdict != "missing" and not row.estimates:
            reason = QualityMismatch(outputs.mismatch)
            row = Row(row.case, row.metric, row.baseline, row.candidate, "unclear", reason=reason)
        by_case.setdefault(row.case, []).append(row)
    for row in outputs.rows:
        rows = by_case.setdefault(row.case, [])
        names = [other.metric.name for other in rows]
        if row.metric.name in names:
            rows[names.index(row.metric.name)] = row
        else:
            qualities = [index for index, other in enumerate(rows) if other.metric.kind == "quality"]
            rows.insert(qualities[-1] + 1 if qualities else len(rows), row)
    return [row for rows in by_case.values() for row in rows]


def _with_untrimmed_means(rows: Sequence[Row], slow_calls: Sequence[SlowCalls]) -> list[Row]:
    """Puts each untrimmed mean that says something new after the row of its typical figure."""
    means = {(calls.typical.case, calls.typical.metric): [calls.mean] for calls in slow_calls if calls.has_row}
    return [one for row in rows for one in (row, *means.get((row.case, row.metric), ()))]


def _has_mean(metric: Metric) -> bool:
    return metric.better is not None and metric.kind != "state" and metric != NON_FINITE


def _mean_rows(
    judge: RowJudge, metrics: Sequence[Metric], before: dict[str, CaseResult], after: dict[str, CaseResult]
) -> Iterator[Row]:
    shared = [(case, after[name]) for name, case in before.items() if name in after]
    has_main = False
    for metric in metrics:
        usable = [pair for pair in shared if all(case.ok and case.metrics.get(metric.name, 0) > 0 for case in pair)]
        # Cases may share their examples, so a mean of their scores would have no sound interval.
        if not usable or any(metric.name in case.scores for pair in usable for case in pair):
            continue
        is_main = metric.is_headline_speed and not has_main
        has_main |= is_main
        cases = [judge.sides(old, new, metric) for old, new in usable]
        row = judge.mean_row(metric, cases)
        if is_main and len(cases) > 1:
            row = judged(functools.partial(_main_mean_row, row), judge.criteria)
        yield row


def _main_mean_row(mean: Row, criteria: ComparisonCriteria) -> Row:
    """Returns the row of the main geometric mean.

    A gate tests this geometric mean at a confidence of its own, but only to call it worse.
    """
    row = mean.under(criteria)
    if row.verdict != "unclear" or not criteria.overall_confidence:
        return row
    tested = mean.under(replace(criteria, confidence=criteria.overall_confidence, secondary_confidence={}))
    return tested if tested.verdict == "worse" else row
