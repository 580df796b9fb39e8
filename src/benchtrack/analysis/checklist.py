"""Lists what a gate has to judge in one comparison, and how each item comes out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal, NamedTuple

from benchtrack.analysis.comparison import Comparison, reached_cases
from benchtrack.analysis.limits import check_limit, looks_far_beyond
from benchtrack.analysis.reasons import Reason, ReasonKind
from benchtrack.analysis.rows import heap_luck
from benchtrack.results.row import Row
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import NON_FINITE, Metric
from benchtrack.workloads.registry import workload_of

# unclear: it was judged, and its interval allows both answers.
# unjudged: it could have been judged, and was not; or it is unclear, and looks much worse.
# excused: there is nothing to judge, through no fault of the change.
ItemStatus = Literal["passed", "failed", "unclear", "unjudged", "excused"]

GEOMEAN = "geomean"  # stands in the place of a case for the geometric mean over all cases
_BEYOND_THE_MACHINE = ("oom", "unsupported", "timeout")


class Aspect(Enum):
    """Names what an item is about, if that is no metric or limit. JSON has these values."""

    RUN = "run"
    CASE = "case"
    OUTPUT = "output"
    WORK = "work"


Subject = Aspect | Limit | str  # a str is a metric's name


@dataclass(frozen=True)
class GateItem:
    candidate: str | None  # the candidate's label
    case: str | None
    subject: Subject
    status: ItemStatus
    reason: Reason | None = None


class _Ruling(NamedTuple):
    status: ItemStatus
    reason: Reason | None = None


class Checklist:
    def __init__(self, gate: Gate, comparison: Comparison, label: str | None = None) -> None:
        self._gate = gate
        self._comparison = comparison
        self._label = label or comparison.candidate.name
        self._workload = workload_of(comparison.candidate)
        self._before = reached_cases(comparison.baseline)
        self._after = reached_cases(comparison.candidate)
        # What is in doubt does not pass. Where all that is unclear fails, it fails too.
        self._if_doubted: ItemStatus = "unclear" if gate.fail_on_unclear else "unjudged"
        self._hidden_slowdowns = [calls.mean for calls in comparison.slow_calls if calls.hides_slowdown]
        self._cases = list(self._before | self._after)
        self._has_speeds = any(
            row.metric.is_headline_speed and (row.baseline, row.candidate) != (None, None) for row in comparison.rows
        )

    def is_tested(self, metric: Metric) -> bool:
        """Returns whether the gate takes its verdict: of headline speeds and --metric, or without speeds of memory."""
        is_main = metric.kind == ("speed" if self._has_speeds else "memory") and not metric.secondary
        return self._gate.takes_verdicts and ((metric.headline and is_main) or metric.name in self._gate.metric)

    def is_secondary(self, metric: Metric) -> bool:
        """Returns whether it is a headline speed that is not tested, and so an item only where it is worse or lost."""
        return self._gate.takes_verdicts and metric.is_headline_speed and not self.is_tested(metric)

    def items(self) -> Iterator[GateItem]:
        comparison = self._comparison
        if not (comparison.baseline.complete and comparison.candidate.complete):
            yield self._item(None, Aspect.RUN, "unjudged", Reason(ReasonKind.PAIR_UNFINISHED))
            return
        for row in comparison.non_finite:
            kind = ReasonKind.OUTPUT_NOT_FINITE if row.baseline is None else ReasonKind.OUTPUT_NO_LONGER_FINITE
            yield self._item(row.case, Aspect.OUTPUT, "failed", Reason(kind))
        if self._gate.takes_verdicts:
            yield from self._output_items()
            yield from self._verdict_items()
        for limit in self._gate.limit:
            yield from self._limit_items(limit)

    def _item(self, case: str | None, subject: Subject, status: ItemStatus, reason: Reason | None = None) -> GateItem:
        return GateItem(self._label, case, subject, status, reason)

    def _may_lack(self, metric: str | None) -> bool:
        return self._workload.may_lack(metric, self._comparison.baseline, self._comparison.candidate)

    def _ran_on_both_sides(self, case: str | None) -> bool:
        if case not in self._before and case not in self._after:  # the run as a whole
            return self._comparison.baseline.measured and self._comparison.candidate.measured
        return all(case in cases and cases[case].ok for cases in (self._before, self._after))

    def _output_items(self) -> Iterator[GateItem]:
        outputs = self._comparison.outputs
        for case in outputs.agree:
            yield self._item(case, Aspect.OUTPUT, "passed")
        for case, how in outputs.differ.items():
            if outputs.must_agree:
                yield self._item(case, Aspect.OUTPUT, "failed", Reason(ReasonKind.OUTPUT_WRONG, of_output=how))
            else:
                yield self._item(case, Aspect.OUTPUT, "excused", Reason(ReasonKind.OUTPUT_DIFFERS_BY_SETTINGS))
        for doubt in outputs.doubts:
            yield self._item(None, Aspect.WORK, self._if_doubted, Reason(ReasonKind.WORK_IN_DOUBT, of_output=doubt))
        for case, why in outputs.unchecked.items():
            yield self._item(case, Aspect.OUTPUT, "excused", Reason(ReasonKind.OUTPUT_UNCHECKED, of_output=why))

    def _case_item(self, case: str) -> GateItem:
        return self._item(case, Aspect.CASE, *self._rule_on_case(case))

    def _rule_on_case(self, name: str) -> _Ruling:
        """Rules on a case that has no figures on one side, or on either."""
        before = self._before.get(name)
        after = self._after.get(name)
        if after is None:
            is_lost = before is not None and before.ok and not self._may_lack(None)
            return _Ruling("unjudged" if is_lost else "excused", Reason(ReasonKind.CASE_LOST))
        if after.ok:
            return _Ruling("excused", Reason(ReasonKind.CASE_NEW))
        if (answer := self._workload.run_answer(self._comparison.candidate)) and answer.is_void:
            return _Ruling("unjudged", Reason.of_case(ReasonKind.CASE_VOID, after))
        if before and before.ok:
            kind = ReasonKind.CASE_UNSUPPORTED if after.status == "unsupported" else ReasonKind.CASE_BROKE
            return _Ruling("failed", Reason.of_case(kind, after))
        if after.status not in _BEYOND_THE_MACHINE:
            return _Ruling("unjudged", Reason.of_case(ReasonKind.NEW_CASE_FAILED, after))
        if before and before.status == after.status:
            return _Ruling("excused", Reason(ReasonKind.CASE_FAILS_ON_BOTH_SIDES, status=after.status))
        has_bound = any(not limit.needs_baseline for limit in self._gate.limit)
        if has_bound and after.status != "unsupported" and not self._may_lack(None):
            return _Ruling("unjudged", Reason.of_case(ReasonKind.CASE_LACKS_LIMITED_FIGURE, after))
        return _Ruling("excused", Reason(ReasonKind.NEW_CASE_BEYOND_MACHINE, status=after.status))

    def _verdict_items(self) -> Iterator[GateItem]:
        comparison = self._comparison
        if unequal := comparison.unequal_work:
            reason = Reason(ReasonKind.OTHER_WORK_THAN_BASELINE, names=tuple(unequal))
            yield self._item(None, Aspect.RUN, "unjudged", reason)
        yield from (self._case_item(case) for case in self._cases if not self._ran_on_both_sides(case))
        for row in comparison.rows:
            if self._ran_on_both_sides(row.case) and row.metric != NON_FINITE and (ruling := self._rule_on_row(row)):
                yield self._item(row.case, row.metric.name, *self._allowing_for_bounds(ruling, row, is_relative=True))
        # A slowdown of all cases shows in their geometric mean long before it does in any one of them.
        has_worse_case = any(row.verdict == "worse" and self.is_tested(row.metric) for row in comparison.rows)
        if (mean := comparison.main_mean) and mean.verdict == "worse" and not has_worse_case:
            yield self._item(GEOMEAN, mean.metric.name, "failed", Reason(ReasonKind.WORSE, row=mean))
        for metric in self._workload.compared_metrics:
            if metric.name in self._gate.metric:
                yield from self._uncompared_items(metric.name, metric.name)

    def _allowing_for_bounds(self, ruling: _Ruling, row: Row, is_relative: bool) -> _Ruling:
        """Lets no figure pass that may flatter the candidate, and none fail against one that may flatter the baseline.

        Variants that took turns were flattered alike, so a loss between them stands.
        """
        comparison = self._comparison
        if ruling.status in ("passed", "unclear"):
            flattered = comparison.candidate
        elif ruling.status == "failed" and is_relative and comparison.method == "stored" and row.ratio:
            flattered = comparison.baseline
        else:
            return ruling
        if not self._workload.is_only_bound(flattered, row.metric.name):
            return ruling
        return _Ruling(self._if_doubted, Reason(ReasonKind.ONLY_A_BOUND, names=(flattered.name,), row=row))

    def _rule_on_row(self, row: Row) -> _Ruling | None:
        """Returns None for a row that the gate was not asked about."""
        metric = row.metric
        is_tested = self.is_tested(metric)
        if_absent: ItemStatus = "unjudged" if metric.name in self._gate.metric else "excused"
        if row.verdict == "broke":
            return _Ruling("failed", Reason(ReasonKind.FAILURES_ROSE, row=row))
        if row.verdict == "missing" and row.candidate is None:
            if not is_tested and not (metric.headline and metric.kind in ("speed", "quality")):
                return None
            if not self._may_lack(metric.name):
                return _Ruling("failed", Reason(ReasonKind.FIGURE_LOST))
            return _Ruling(if_absent, Reason(ReasonKind.NOT_MEASURED_BY_SETTINGS))
        if row.verdict == "worse" and self.is_secondary(metric):
            return _Ruling("failed", Reason(ReasonKind.WORSE, row=row))
        is_hidden_slowdown = row.verdict == "unclear" and row in self._hidden_slowdowns
        if is_hidden_slowdown or (is_tested and row.looks_worse(self._gate.margin)):
            return _Ruling(self._if_doubted, Reason(ReasonKind.LOOKS_WORSE, row=row))
        if not is_tested or (metric.better is None and metric.kind != "quality"):
            return None
        if row.verdict == "missing":
            return _Ruling(if_absent, Reason(ReasonKind.NO_BASELINE_FIGURE))
        if row.verdict == "worse":
            return _Ruling("failed", Reason(ReasonKind.WORSE, row=row))
        if row.verdict != "unclear":
            return _Ruling("passed")
        if row.has_interval:
            return _Ruling("unclear")
        if metric.better is None:
            return _Ruling("unjudged", Reason(ReasonKind.NO_DIRECTION))
        return _Ruling("unjudged", Reason(ReasonKind.NO_INTERVAL, row=row))

    def _uncompared_items(self, metric: str, subject: Subject) -> Iterator[GateItem]:
        """Yields the cases that lack a metric which only the output check gives."""
        outputs = self._comparison.outputs
        having = {row.case for row in self._comparison.rows if row.metric.name == metric}
        if None in having:  # the run as a whole has it
            return
        for case in self._cases:
            if self._ran_on_both_sides(case) and case not in having:
                why = outputs.unchecked.get(case) or outputs.mismatch
                yield self._item(case, subject, "unjudged", Reason(ReasonKind.NOT_IN_OUTPUTS, of_output=why))

    def _limit_items(self, limit: Limit) -> Iterator[GateItem]:
        rows = [row for row in self._comparison.rows if row.metric.name == limit.metric]
        is_distance = any(metric.name == limit.metric for metric in self._workload.compared_metrics)
        if is_distance:
            yield from self._uncompared_items(limit.metric, limit)
        elif not rows and limit.metric == NON_FINITE.name:  # this metric has a row only if some value was not finite
            yield self._item(None, limit, "passed")
        elif not rows and self._ran_on_both_sides(None):
            yield self._item(None, limit, "excused", Reason(ReasonKind.LIMIT_DOES_NOT_APPLY))
        if not self._gate.takes_verdicts:  # otherwise they are listed already
            yield from map(self._case_item, self._cases_without_figure(rows))
        for row in rows:
            if row.candidate is not None:
                ruling = self._rule_on_limit(limit, row, is_distance)
                if ruling.status == "passed" and limit.needs_baseline:
                    ruling = self._rule_on_slow_calls(limit, row) or ruling
                yield self._item(row.case, limit, *self._allowing_for_bounds(ruling, row, limit.needs_baseline))
            elif self._comparison.candidate.tuned and limit.metric in self._comparison.baseline.scores:
                yield self._item(row.case, limit, "unjudged", Reason(ReasonKind.NOT_SCORED_BY_TUNE))
            elif self._ran_on_both_sides(row.case):
                yield self._item(row.case, limit, "failed", Reason(ReasonKind.LIMIT_LACKS_CANDIDATE))

    def _rule_on_slow_calls(self, limit: Limit, typical: Row) -> _Ruling | None:
        """Rules on a case whose untrimmed mean has slowed down by more than the limit allows."""
        mean = next((one.mean for one in self._comparison.slow_calls if one.typical == typical and one.add_loss), None)
        if mean is None or self._rule_on_limit(limit, mean, is_distance=False).status != "failed":
            return None
        if mean.verdict == "worse":
            return _Ruling("failed", Reason(ReasonKind.WORSE, row=mean))
        return _Ruling(self._if_doubted, Reason(ReasonKind.LOOKS_WORSE, row=mean))

    def _cases_without_figure(self, rows: Sequence[Row]) -> list[str]:
        answered = {row.case for row in rows if row.candidate is not None}
        # A figure of the whole run, such as the largest batch, answers for its cases.
        if self._comparison.candidate.measured and answered - set(self._cases):
            return []
        return [case for case in self._cases if not self._ran_on_both_sides(case) and case not in answered]

    def _rule_on_limit(self, limit: Limit, row: Row, is_distance: bool) -> _Ruling:
        assert row.candidate is not None
        if limit.relation == "=" and row.metric.kind == "quality" and row.metric.better is None:
            return _Ruling("unjudged", Reason(ReasonKind.LIMIT_LACKS_DIRECTION))
        if (check := check_limit(limit, row, is_distance)) is None:
            if self._ran_on_both_sides(row.case):
                return _Ruling("unjudged", Reason(ReasonKind.LIMIT_LACKS_BASELINE, row=row))
            if row.baseline is None or row.case is None:
                return _Ruling("excused", Reason(ReasonKind.NO_BASELINE_FIGURE))
            return self._rule_on_case(row.case)
        checked = replace(row, limit_check=check)
        if check.is_unclear:
            status = self._if_doubted if looks_far_beyond(row, check) else "unclear"
            return _Ruling(status, Reason(ReasonKind.LIMIT_UNCLEAR, row=checked))
        if not check.looks_beyond:
            return _Ruling("passed")
        if row.estimates:
            return _Ruling("failed", Reason(ReasonKind.SCORE_BEYOND_LIMIT, row=checked))
        bound = check.bound
        case = self._after.get(row.case or "")
        is_across_commands = limit.needs_baseline and self._comparison.method == "stored"
        luck = heap_luck(case, row.metric) if case and is_across_commands else 0
        if not limit.is_broken(row.metric, row.candidate - luck, bound):
            return _Ruling("unjudged", Reason(ReasonKind.LIMIT_WITHIN_HEAP_LUCK, value=row.candidate, bound=bound))
        return _Ruling("failed", Reason(ReasonKind.LIMIT_BROKEN, value=row.candidate, bound=bound))
