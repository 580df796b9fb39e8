"""A candidate against its baseline, case by case."""

import statistics
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from benchtrack.analysis.differences import differences_of
from benchtrack.analysis.drift import MEASURE_AGAIN, Drift, measure_drift
from benchtrack.analysis.rows import Judge, Side
from benchtrack.results.result import CaseResult, Method, RunResult
from benchtrack.results.row import Row, Verdict
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.spec.metric import NON_FINITE, Metric
from benchtrack.spec.workload import Criteria, OutputCheck
from benchtrack.stats.intervals import CONFIDENCE
from benchtrack.stats.sequential import Stop
from benchtrack.stats.summary import figure_of
from benchtrack.text.numerals import some_of
from benchtrack.workloads.registry import workload_of

_MOST_OUTPUT_NOTES = 10


@dataclass(frozen=True)
class Advice:
    """How to settle what is unclear."""

    text: str
    command: str | None = None


@dataclass(frozen=True)
class Comparison:
    baseline: RunResult
    candidate: RunResult
    method: Method
    differences: dict[str, tuple[Any, Any]]
    rows: list[Row]
    means: list[Row]  # the geometric mean of each metric over the cases that both sides measured
    drift: Drift | None
    remarks: list[str]  # the notes that are about the two runs together
    criteria: Criteria
    outputs: OutputCheck
    advice: Advice | None = None

    @property
    def stopped(self) -> Stop:
        return _stop(self.baseline, self.candidate)

    @property
    def notes(self) -> list[str]:
        return [*self.remarks, *([self.drift.note] if self.drift else []), *_own_notes(self.baseline, self.candidate)]

    @property
    def main_row(self) -> Row | None:
        """The speed that sums it up. Its verdict is the main verdict."""
        return next((row for row in self.means if row.metric.is_headline_speed and row.ratio), None)

    @property
    def main_mean(self) -> Row | None:
        """The main row, where it is the mean of several cases."""
        main = self.main_row
        cases = [row for row in self.rows if main and row.metric == main.metric and row.case and row.ratio]
        return main if len(cases) > 1 else None

    @property
    def non_finite(self) -> list[Row]:
        """Where the candidate's output is not finite and the baseline's is."""
        return [row for row in self.rows if row.metric.name == NON_FINITE.name and row.verdict == "broke"]

    @property
    def is_wrong(self) -> bool:
        return bool(self.non_finite or (self.outputs.differ and self.outputs.must_agree))

    @property
    def overall(self) -> list[Row]:
        """The means, and the rows of the run as a whole."""
        return [*self.means, *(row for row in self.rows if row.case is None)]


def _method(one: RunResult, other: RunResult) -> Method:
    if one.invocation != other.invocation:
        return "stored"
    # Variants with different references share their rounds, but not their turns.
    return other.method if one.reference == other.reference else "alternating"


def _stop(one: RunResult, other: RunResult) -> Stop:
    """Runs of different times could not stop on their ratio."""
    if one.invocation != other.invocation:
        return "rounds"
    if one.stopped == other.stopped:
        return one.stopped
    if "rounds" in (one.stopped, other.stopped):
        return "open"
    return min(one, other, key=lambda run: run.rounds).stopped


def metrics_of(*runs: RunResult) -> list[Metric]:
    """As declared today where they still are, since an older run may hold a direction that has been corrected."""
    stored = {metric.name: metric for run in runs for metric in run.definitions}
    for metric in (metric for run in runs for metric in run.definitions):
        if metric.better != stored[metric.name].better:  # the targets disagree about a metric of their own
            stored[metric.name] = replace(metric, better=None)
    declared = {metric.name: metric for metric in workload_of(runs[0]).metrics}
    return [declared.get(name, metric) for name, metric in stored.items()]


def compare_runs(
    baseline: RunResult,
    candidate: RunResult,
    margin: float = DEFAULT_MARGIN,
    confidence: float = CONFIDENCE,
    tolerance: float | None = None,
) -> Comparison:
    return compare_by(baseline, candidate, Criteria(margin, confidence, tolerance))


def compare_by(baseline: RunResult, candidate: RunResult, criteria: Criteria) -> Comparison:
    method, rounds = _method(baseline, candidate), min(baseline.rounds, candidate.rounds)
    drift = measure_drift(baseline, candidate) if method == "stored" else None
    probes, watched = drift.probes if drift else None, {*baseline.watched, *candidate.watched}
    # A run that stopped because its scatter looked small has a little more than it shows. Half the risk covers that.
    looked_steady = method == "stored" and "settled" in (baseline.stopped, candidate.stopped)
    judge = Judge(method, rounds, criteria, probes, "budget" if looked_steady else _stop(baseline, candidate), watched)
    outputs = workload_of(candidate).check_outputs(baseline, candidate, criteria)
    redefined = {metric.name: metric for metric in outputs.redefined}
    metrics = [redefined.get(metric.name, metric) for metric in metrics_of(baseline, candidate)]
    before, after = ({case.name: case for case in run.cases if case.reached} for run in (baseline, candidate))

    rows = []
    for name in before | after:
        rows += _case_rows(judge, metrics, name, before.get(name), after.get(name))
    rows += _measured_rows(judge, metrics, None, baseline, candidate)
    if NON_FINITE.name not in {metric.name for metric in baseline.definitions}:
        rows = [_against_unchecked(row, baseline, candidate) if row.metric == NON_FINITE else row for row in rows]
    changed = _measured_otherwise(baseline, candidate)
    rows = [_without_verdict(row) if row.metric.name in changed else row for row in _with_outputs(rows, outputs)]
    shared = [(case, after[name]) for name, case in before.items() if name in after]
    averaged = (metric for metric in metrics if metric.better and metric.kind != "state" and metric != NON_FINITE)
    means = list(_mean_rows(judge, [metric for metric in averaged if metric.name not in changed], shared))
    remarks = [*_output_notes(outputs), *_remarks(rounds, rows)]
    differences = differences_of(baseline, candidate)
    return Comparison(baseline, candidate, method, differences, rows, means, drift, remarks, criteria, outputs)


def _against_unchecked(row: Row, baseline: RunResult, candidate: RunResult) -> Row:
    """The baseline's version did not count what is not finite. If it ran the same, it had as many."""
    pins = all(baseline.config.get(key) == candidate.config.get(key) for key in candidate.pinned)
    is_the_same = pins and baseline.settings_id == candidate.settings_id
    return replace(row, baseline=None, verdict="missing" if is_the_same else row.verdict)


def _measured_otherwise(baseline: RunResult, candidate: RunResult) -> set[str]:
    """The metrics whose method has changed between the versions that made the two runs."""
    methods = {metric.name: metric.method for metric in baseline.definitions}
    on_cpu = "cpu" in (baseline.config.get("device"), candidate.config.get("device"))
    changed = (metric for metric in candidate.definitions if methods.get(metric.name, metric.method) != metric.method)
    return {metric.name for metric in changed if on_cpu or metric.kind != "memory"}


def _without_verdict(row: Row) -> Row:
    if row.reason or None in (row.baseline, row.candidate) or (row.metric.better is None and row.verdict == "same"):
        return row
    reason = f"{row.metric.name} is measured in another way than in the older run's version, so it has no verdict; "
    return Row(row.case, row.metric, row.baseline, row.candidate, "unclear", reason=reason + MEASURE_AGAIN)


def in_rounds(holder: CaseResult | RunResult, metric: Metric, indices: Collection[int]) -> Side:
    """The figure in these rounds, to set beside a variant that had no others: the machine may have changed since."""
    value, rounds = holder.metrics[metric.name], holder.samples.get(metric.name, [])
    kept = [samples if index in indices else [] for index, samples in enumerate(rounds)]
    if not any(kept) or kept == rounds:
        return Side(value, rounds)
    # Scaled, since a workload may have pooled it in a way of its own.
    whole = figure_of(rounds, metric.pooled)
    return Side(value * figure_of(kept, metric.pooled) / whole if whole else value, kept)


def _sides(
    judge: Judge, before: CaseResult | RunResult, after: CaseResult | RunResult, metric: Metric
) -> tuple[Side, Side]:
    shared: set[int] = set()
    if judge.method != "stored" and metric.kind in ("speed", "setup", "memory") and judge.stopped != "rounds":
        pairs = zip(before.samples.get(metric.name, []), after.samples.get(metric.name, []), strict=False)
        shared = {index for index, pair in enumerate(pairs) if all(pair)}
    sides = [in_rounds(holder, metric, shared) for holder in (before, after)]
    if metric.pooled == "mean":
        sides = [Side(one.value, [[statistics.fmean(some)] if some else [] for some in one.rounds]) for one in sides]
    return sides[0], sides[1]


def _measured_rows(
    judge: Judge,
    metrics: list[Metric],
    case: str | None,
    before: CaseResult | RunResult,
    after: CaseResult | RunResult,
) -> Iterator[Row]:
    for metric in metrics:
        old, new = before.metrics.get(metric.name), after.metrics.get(metric.name)
        if metric == NON_FINITE and (old or new):
            yield judge.row(case, metric, Side(old or 0, []), Side(new or 0, []))
        elif old is not None and new is not None:
            yield judge.row(case, metric, *_sides(judge, before, after, metric))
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
    # A case that ran out of memory can still have an answer, such as that it does not fit.
    old, new = (case.metrics if case else {} for case in sides.values())
    present = [metric for metric in metrics if metric.name in old or metric.name in new]
    if not any(case and case.ok for case in sides.values()):
        present = list(dict.fromkeys([*metrics[:1], *present]))
    rows = [
        Row(name, one, old.get(one.name), new.get(one.name), verdict, reason=reason) for one in present or metrics[:1]
    ]
    # With nothing to excuse it, output that is not finite is broken in a new case too.
    return [replace(row, verdict="broke") if row.metric == NON_FINITE and row.candidate else row for row in rows]


def _with_outputs(measured: list[Row], outputs: OutputCheck) -> list[Row]:
    """The rows of the outputs stand after the quality of their case, or else last in it."""
    by_case: dict[str | None, list[Row]] = {}
    for row in (row for row in measured if row.metric.name not in outputs.superseded):
        if outputs.mismatch and row.metric.kind == "quality" and row.verdict != "missing":
            row = Row(row.case, row.metric, row.baseline, row.candidate, "unclear", reason=outputs.mismatch)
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


def _output_notes(outputs: OutputCheck) -> Iterator[str]:
    """What holds for several cases is said once."""
    cases = len(outputs.agree) + len(outputs.differ) + len(outputs.unchecked)
    texts = {case: f"the output differs: {how}" for case, how in outputs.differ.items()}
    texts |= {case: f"the output was not checked: {why}" for case, why in outputs.unchecked.items()}
    by_text: dict[str, list[str]] = {}
    for case, text in texts.items():
        by_text.setdefault(text, []).append(case)
    for text, names in list(by_text.items())[:_MOST_OUTPUT_NOTES]:
        yield text if len(names) == cases else f"{some_of(names)}: {text}"
    yield from outputs.notes


def _mean_rows(judge: Judge, metrics: list[Metric], shared: list[tuple[CaseResult, CaseResult]]) -> Iterator[Row]:
    has_main = False
    for metric in metrics:
        usable = [pair for pair in shared if all(case.ok and case.metrics.get(metric.name, 0) > 0 for case in pair)]
        if not usable:
            continue
        is_main = metric.is_headline_speed and not has_main
        has_main |= is_main
        sides = [_sides(judge, old, new, metric) for old, new in usable]
        row = judge.mean_row(metric, sides)
        if is_main and len(sides) > 1 and row.verdict == "unclear" and judge.criteria.overall_confidence:
            keener = judge.mean_row(metric, sides, judge.criteria.overall_confidence)
            row = keener if keener.verdict == "worse" else row
        yield row


def _own_notes(baseline: RunResult, candidate: RunResult) -> Iterator[str]:
    shared = [note for note in baseline.notes if note in candidate.notes]
    for side, run in (("baseline", baseline), ("candidate", candidate)):
        if not run.complete:
            yield f"the {side} did not finish, and its figures are partial"
        yield from (f"{side}: {note}" for note in run.notes if note not in shared)
    yield from shared


def _remarks(rounds: int, rows: list[Row]) -> Iterator[str]:
    needs_rounds = any(row.metric.headline and row.ratio and not row.has_interval for row in rows)
    if needs_rounds and rounds == 1:
        yield "one round gives a ratio and no verdict; measure more rounds"
    if unequal := unequal_work(rows):
        yield f"the runs did different work ({', '.join(unequal)}), so their times are not like for like"


def unequal_work(rows: list[Row]) -> list[str]:
    work = (row for row in rows if row.metric.kind == "work" and None not in (row.baseline, row.candidate))
    return sorted({row.metric.name for row in work if row.baseline != row.candidate})
