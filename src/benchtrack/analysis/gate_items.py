"""What a gate has to judge in one comparison, and how each item came out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from benchtrack.analysis.comparison import Comparison
from benchtrack.results.result import CaseResult
from benchtrack.results.row import Row
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import NON_FINITE, Metric
from benchtrack.workloads.registry import workload_of

# unclear: it was judged, and its interval allows both answers.
# unjudged: it could have been judged, and was not.
# excused: there is nothing to judge, through no fault of the change.
Status = Literal["passed", "failed", "unclear", "unjudged", "excused"]

_BEYOND_THE_MACHINE = ("oom", "unsupported", "timeout")


@dataclass(frozen=True)
class Item:
    candidate: str | None
    case: str | None
    subject: str  # a metric, a limit, "output", "case" or "run"
    status: Status
    reason: str | None = None


def _worse_by(row: Row) -> str:
    if row.ratio:
        return row.change() if row.metric.kind == "speed" else f"worse: {row.change()}"
    return "worse" if row.candidate is None else f"worse: {row.candidate:.5g} against {row.baseline:.5g}"


def _bound(limit: Limit, row: Row, is_relative: bool) -> float | None:
    """`is_relative`: the figure is itself a distance from the baseline, as an error is."""
    if not limit.needs_baseline or (is_relative and row.baseline == 0):
        return limit.amount
    if row.baseline is None or row.reason:
        return None
    slack = max(abs(row.baseline) * limit.amount, row.metric.resolution)
    return row.baseline - slack if limit.is_floor(row.metric) else row.baseline + slack


class Checklist:
    def __init__(self, gate: Gate, comparison: Comparison, label: str | None = None) -> None:
        self._gate, self._comparison, self._label = gate, comparison, label or comparison.candidate.name
        self._workload = workload_of(comparison.candidate)
        runs = comparison.baseline, comparison.candidate
        self._before, self._after = ({case.name: case for case in run.cases if case.reached} for run in runs)
        self._cases = list(self._before | self._after)
        self._has_speeds = any(
            row.metric.is_headline_speed and (row.baseline, row.candidate) != (None, None) for row in comparison.rows
        )

    def _item(self, case: str | None, subject: str, status: Status, reason: str | None = None) -> Item:
        return Item(self._label, case, subject, status, reason)

    def _may_lack(self, metric: str | None) -> bool:
        return self._workload.may_lack(metric, self._comparison.baseline, self._comparison.candidate)

    def _ran_on_both_sides(self, case: str | None) -> bool:
        if case not in self._before and case not in self._after:  # the run as a whole
            return self._comparison.baseline.measured and self._comparison.candidate.measured
        return all(case in cases and cases[case].ok for cases in (self._before, self._after))

    def is_tested(self, metric: Metric) -> bool:
        """Whether the gate takes its verdict: a headline speed or a --metric. Without speeds, headline memory."""
        is_main = metric.kind == ("speed" if self._has_speeds else "memory") and not metric.secondary
        return self._gate.takes_verdicts and ((metric.headline and is_main) or metric.name in self._gate.metric)

    def is_secondary(self, metric: Metric) -> bool:
        """Whether it is a headline speed that is not tested. That is an item only where it is worse or lost."""
        return self._gate.takes_verdicts and metric.is_headline_speed and not self.is_tested(metric)

    def items(self) -> Iterator[Item]:
        comparison = self._comparison
        if not (comparison.baseline.complete and comparison.candidate.complete):
            yield self._item(None, "run", "unjudged", "it or its baseline did not finish")
            return
        for row in comparison.non_finite:
            where = "" if row.baseline is None else " where the baseline's is"
            yield self._item(row.case, "output", "failed", f"is not finite{where}")
        if self._gate.takes_verdicts:
            yield from self._outputs()
            yield from self._verdicts()
        for limit in self._gate.limit:
            yield from self._limit(limit)

    def _outputs(self) -> Iterator[Item]:
        outputs = self._comparison.outputs
        yield from (self._item(case, "output", "passed") for case in outputs.agree)
        for case, how in outputs.differ.items():
            if outputs.must_agree:
                yield self._item(case, "output", "failed", f"is wrong: {how}")
            else:
                yield self._item(case, "output", "excused", "differs, as the settings do; --limit can bound it")
        yield from (self._item(None, "work", "unclear", f"is in doubt: {doubt}") for doubt in outputs.doubts)
        for case, why in outputs.unchecked.items():
            yield self._item(case, "output", "excused", f"was not checked: {why}")

    def _lone_case(self, before: CaseResult | None, after: CaseResult | None) -> tuple[Status, str]:
        """For a case that has no figures on one side or on both."""
        if after is None:
            is_lost = before is not None and before.ok and not self._may_lack(None)
            return "unjudged" if is_lost else "excused", "is in the baseline, and not in the candidate"
        if after.ok:
            return "excused", "has no figures in the baseline"
        if before and before.ok:
            if after.status == "unsupported":
                return "failed", f"cannot run here ({after.reason})"
            return "failed", f"broke ({after.status}: {after.reason})"
        if after.status in _BEYOND_THE_MACHINE:
            if before and before.status == after.status:
                return "excused", f"is {after.status} on both sides"
            has_bound = any(not limit.needs_baseline for limit in self._gate.limit)
            if has_bound and after.status != "unsupported" and not self._may_lack(None):
                return "unjudged", f"has no figure to hold to its limit ({after.status}: {after.reason})"
            return "excused", f"ended as {after.status}, and has no baseline"
        return "unjudged", f"failed, and has no baseline ({after.reason})"

    def _case_item(self, case: str) -> Item:
        return self._item(case, "case", *self._lone_case(self._before.get(case), self._after.get(case)))

    def _verdicts(self) -> Iterator[Item]:
        comparison = self._comparison
        if unequal := comparison.unequal_work:
            yield self._item(None, "run", "unjudged", f"it did other work than its baseline ({', '.join(unequal)})")
        yield from (self._case_item(case) for case in self._cases if not self._ran_on_both_sides(case))
        for row in comparison.rows:
            if self._ran_on_both_sides(row.case) and row.metric != NON_FINITE and (found := self._verdict(row)):
                yield self._item(row.case, row.metric.name, *found)
        # A slowdown of all cases shows in their mean long before it does in any one of them.
        has_worse_case = any(row.verdict == "worse" and self.is_tested(row.metric) for row in comparison.rows)
        if (mean := comparison.main_mean) and mean.verdict == "worse" and not has_worse_case:
            yield self._item("geomean", mean.metric.name, "failed", f"is {_worse_by(mean)}")
        for metric in self._workload.compared_metrics:
            if metric.name in self._gate.metric:
                yield from self._uncompared(metric.name, metric.name)

    def _verdict(self, row: Row) -> tuple[Status, str | None] | None:
        """None for a row that the gate was not asked about."""
        metric, is_tested = row.metric, self.is_tested(row.metric)
        is_named = metric.name in self._gate.metric
        if row.verdict == "broke":
            return "failed", f"rose from {row.baseline:g} to {row.candidate:g}"
        if row.verdict == "missing" and row.candidate is None:
            if not is_tested and not (metric.headline and metric.kind in ("speed", "quality")):
                return None
            if not self._may_lack(metric.name):
                return "failed", "is lost: the baseline has it, and the candidate does not"
            return "unjudged" if is_named else "excused", "is not measured with the candidate's settings"
        if row.verdict == "worse" and self.is_secondary(metric):
            return "failed", f"is {_worse_by(row)}"
        if not is_tested or (metric.better is None and metric.kind != "quality"):
            return None
        if row.verdict == "missing":
            return "unjudged" if is_named else "excused", "has no figure in the baseline"
        if row.verdict == "worse":
            return "failed", f"is {_worse_by(row)}"
        if row.verdict != "unclear":
            return "passed", None
        if row.has_interval:
            return "unclear", None
        if metric.better is None:
            return "unjudged", "has no direction"
        return "unjudged", "has no interval, which takes at least 2 rounds on each side"

    def _uncompared(self, metric: str, subject: str) -> Iterator[Item]:
        """For a metric that only a comparison gives: the places where it gave none."""
        comparison, outputs = self._comparison, self._comparison.outputs
        places = {row.case for row in comparison.rows if row.metric.name == metric}
        if None not in places:
            for case in (case for case in self._cases if self._ran_on_both_sides(case) and case not in places):
                why = outputs.unchecked.get(case) or outputs.mismatch or "the outputs do not give it"
                yield self._item(case, subject, "unjudged", f"could not be checked: {why}")

    def _limit(self, limit: Limit) -> Iterator[Item]:
        rows = [row for row in self._comparison.rows if row.metric.name == limit.metric]
        is_compared = any(metric.name == limit.metric for metric in self._workload.compared_metrics)
        if is_compared:
            yield from self._uncompared(limit.metric, str(limit))
        elif not rows and limit.metric == NON_FINITE.name:  # it has a row only where there are some
            yield self._item(None, str(limit), "passed")
        elif not rows and self._ran_on_both_sides(None):
            yield self._item(None, str(limit), "excused", "does not apply: neither side has that figure")
        if not self._gate.takes_verdicts:  # else they are listed already
            yield from map(self._case_item, self._cases_without_figure(rows))
        for row in rows:
            if row.candidate is not None:
                yield self._item(row.case, str(limit), *self._within(limit, row, is_compared))
            elif self._ran_on_both_sides(row.case):
                yield self._item(row.case, str(limit), "failed", "is not met: the candidate has no value")

    def _cases_without_figure(self, rows: list[Row]) -> list[str]:
        answered = {row.case for row in rows if row.candidate is not None}
        # A figure of the whole run, such as the largest batch, answers for its cases.
        if self._comparison.candidate.measured and answered - set(self._cases):
            return []
        return [case for case in self._cases if not self._ran_on_both_sides(case) and case not in answered]

    def _within(self, limit: Limit, row: Row, is_relative: bool) -> tuple[Status, str | None]:
        assert row.candidate is not None
        if limit.relation == "=" and row.metric.kind == "quality" and row.metric.better is None:
            return "unjudged", "could not be checked: the metric has no direction; write the limit with <= or >="
        if (bound := _bound(limit, row, is_relative)) is None:
            if self._ran_on_both_sides(row.case):
                return "unjudged", "could not be checked: the baseline has no value"
            if row.baseline is None or row.case is None:
                return "excused", "has no figure in the baseline"
            return self._lone_case(self._before.get(row.case), self._after.get(row.case))
        if limit.is_broken(row.metric, row.candidate, bound):
            return (
                "failed",
                f"is not met: it is {row.candidate:.5g}, {'below' if row.candidate < bound else 'above'} {bound:.5g}",
            )
        return "passed", None
