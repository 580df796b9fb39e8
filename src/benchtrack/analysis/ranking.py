"""Ranks the variants that share a baseline, and says which of them to ship."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from benchtrack.analysis.checklist import Checklist, GateItem, ItemStatus
from benchtrack.analysis.comparison import Comparison, compare_by, metrics_of
from benchtrack.analysis.gate import broken_by_baseline, failing_statuses
from benchtrack.analysis.pairing import failed_cases, has_zero_rate, reference_among
from benchtrack.analysis.reasons import Reason, ReasonKind
from benchtrack.results.result import RunResult, TuningRecord
from benchtrack.results.row import Row
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import NON_FINITE, Metric
from benchtrack.spec.workload import RunAnswer
from benchtrack.workloads.registry import workload_of

# A variant that is disqualified for one of these has figures that mean what they say. They are not good enough.
_NOT_GOOD_ENOUGH = (ReasonKind.BEYOND_LIMITS, ReasonKind.LIMITS_UNCHECKED, ReasonKind.FAILS_GATE)


class Coverage(NamedTuple):
    """Counts the reference's cases in which a variant has a ratio."""

    compared: int
    total: int


@dataclass(frozen=True, eq=False)
class Entry:
    """An entry is one variant's place in a ranking."""

    run: RunResult
    label: str
    comparison: Comparison | None  # its comparison with the ranking's reference; None for the reference itself
    goal: Row | None  # the row of that comparison that it is ranked by
    disqualification: Reason | None  # why it cannot be the best, however fast it is
    for_quality: Comparison | None  # its comparison with the baseline, wherever that has a figure
    tuned: TuningRecord | None = None  # set if the race of `tune` decides the ranking
    limits_on_bounds: Sequence[Limit] = ()  # the fixed limits on figures of which it has only a bound

    @property
    def gain(self) -> float:
        """Returns its ratio to the reference, or 0 if it has none."""
        if self.comparison is None:
            return 1.0 if self.run.measured else 0.0
        return self.goal.ratio if self.goal and self.goal.ratio else 0.0

    @property
    def run_answer(self) -> RunAnswer | None:
        return workload_of(self.run).run_answer(self.run)

    @property
    def is_void(self) -> bool:
        """Returns whether its measurement failed through no fault of its own, so that it might have been the best."""
        return self.run_answer is not None and self.run_answer.is_void

    @property
    def is_shown_same(self) -> bool:
        """Returns whether it is proven to tie with the reference. Equal bounds leave room for different figures."""
        if self.comparison is None or self.goal is None or self.goal.verdict != "same":
            return False
        runs = self.comparison.baseline, self.run
        return not any(workload_of(run).is_only_bound(run, self.goal.metric.name) for run in runs)

    @property
    def has_valid_figures(self) -> bool:
        return self.disqualification is None or self.is_disqualified_as(*_NOT_GOOD_ENOUGH)

    @property
    def partial_coverage(self) -> Coverage | None:
        """Returns the number of cases that its gain is of, if it lacks some of the reference's."""
        if self.comparison is None or self.goal is None:
            return None
        reference = self.comparison.baseline
        compared = {row.case for row in self.comparison.rows if row.metric == self.goal.metric and row.ratio}
        total = sum(self.goal.metric.name in case.metrics for case in reference.cases if case.ok)
        if len(compared) >= total or workload_of(self.run).may_lack(None, reference, self.run):
            return None
        return Coverage(len(compared), total)

    @property
    def unclear_limits(self) -> list[Limit]:
        """Returns the limits that an interval of its quality crosses, or that only a bound is known to keep.

        It has none if it is out for another reason anyway.
        """
        of_quality = self.for_quality.unclear_limits if self.for_quality and self.has_valid_figures else []
        return of_quality if self.disqualification else [*of_quality, *self.limits_on_bounds]

    def is_disqualified_as(self, *kinds: ReasonKind) -> bool:
        return self.disqualification is not None and self.disqualification.kind in kinds


@dataclass(frozen=True)
class Ranking:
    entries: list[Entry]  # the best first
    baseline: Entry
    reference: Entry  # the baseline; if that failed a case, the first variant that failed none
    goal: Metric | None
    leaders: list[Entry]  # the entries that are not disqualified, and that no other is shown to beat
    limits: Sequence[Limit] = ()  # the gate's limits
    is_tuned: bool = False  # if so, its leader is the one that `tune` chose

    @property
    def has_limits(self) -> bool:
        return self.is_tuned or bool(self.limits)

    @property
    def has_stand_in(self) -> bool:
        return self.reference is not self.baseline

    @property
    def best(self) -> Entry | None:
        """Returns the first leader, unless that only looks better than the reference."""
        if not self.leaders:
            return None
        first = self.leaders[0]
        is_unproven = first is not self.reference and self.reference in self.leaders
        return None if is_unproven else first


def are_regression_checks(rankings: Sequence[Ranking]) -> bool:
    """Returns whether the question is how each candidate fares against its own baseline, and not which is the best."""
    invocations = {entry.run.invocation.id for ranking in rankings for entry in ranking.entries}
    are_pairs = all(len(ranking.entries) == 2 for ranking in rankings)
    has_copies = any(ranking.baseline.run.origin.rerun_of for ranking in rankings)
    return len(rankings) > 1 and (are_pairs or has_copies or len(invocations) > 1)


def is_tie_shown(ranking: Ranking) -> bool:
    """Returns whether all leaders are shown to be the same as the first. Else they are only not told apart."""
    first, *others = ranking.leaders
    if ranking.reference in ranking.leaders:
        return all(entry.is_shown_same for entry in ranking.leaders if entry is not ranking.reference)
    assert first.comparison is not None
    for other in others:
        comparison = compare_by(first.run, other.run, first.comparison.criteria)
        if not replace(other, comparison=comparison, goal=_row_of(comparison, ranking.goal)).is_shown_same:
            return False
    return True


def rank(gate: Gate, comparisons: Sequence[Comparison], labels: Mapping[str, str]) -> Ranking:
    """Ranks the baseline of these comparisons, which is the same in all, and their candidates."""
    baseline = comparisons[0].baseline
    runs = [baseline, *(comparison.candidate for comparison in comparisons)]
    reference = reference_among(runs)
    with_baseline = {comparison.candidate.key: comparison for comparison in comparisons}
    with_reference = with_baseline
    if reference is not baseline:
        criteria = comparisons[0].criteria
        with_reference = {run.key: compare_by(reference, run, criteria) for run in runs if run is not reference}
    goal = _goal(list(with_reference.values()))
    rulings = _rulings(gate, comparisons, runs)
    is_tuned = _are_tuned(runs) and not gate.is_set

    entries = []
    for run in runs:
        comparison = with_reference.get(run.key)
        entry = Entry(
            run,
            labels[run.key],
            comparison,
            _row_of(comparison, goal),
            _disqualification(run, runs, comparison, goal, rulings.get(run.key)),
            for_quality=with_baseline.get(run.key) if baseline.measured else comparison,
            limits_on_bounds=_limits_on_bounds(run, run.tuned.limits.given if is_tuned and run.tuned else gate.limit),
        )
        entries.append(replace(entry, tuned=run.tuned) if is_tuned else entry)
    of_baseline = entries[0]
    of_reference = next(entry for entry in entries if entry.run is reference)
    entries.sort(key=lambda entry: (entry.disqualification is not None, not entry.has_valid_figures, -entry.gain))

    if is_tuned:  # the race has decided, on more than the few rounds that the variants share
        leaders = [entry for entry in entries if entry.tuned and entry.tuned.outcome == "best"]
        entries.sort(key=lambda entry: (entry.disqualification is not None, -entry.gain))
    elif (goal is None and sum(run.measured for run in runs) > 1) or any(entry.is_void for entry in entries):
        leaders = []
    else:
        leaders = _leaders([entry for entry in entries if entry.disqualification is None], of_reference, goal)
    in_order = list(dict.fromkeys([*leaders, *entries]))
    return Ranking(in_order, of_baseline, of_reference, goal, leaders, gate.limit, is_tuned)


def _limits_on_bounds(run: RunResult, limits: Sequence[Limit]) -> list[Limit]:
    return [limit for limit in limits if not limit.needs_baseline and workload_of(run).is_only_bound(run, limit.metric)]


def _are_tuned(runs: Sequence[RunResult]) -> bool:
    return all(run.tuned and run.invocation.id == runs[0].invocation.id for run in runs)


def _goal(comparisons: Sequence[Comparison]) -> Metric | None:
    """Returns the metric to rank by: the goal of `tune`, or the main speed, or memory where nothing is timed."""
    if (tuned := comparisons[0].candidate.tuned) and comparisons[0].method != "stored":
        metrics = metrics_of(*(comparison.candidate for comparison in comparisons))
        return next((metric for metric in metrics if metric.name == tuned.goal), None)

    # A rate of 0 has no ratio, which must not make a lesser speed the goal of all the others.
    comparisons = [one for one in comparisons if not has_zero_rate(one.candidate)] or comparisons

    def lacking(metric: Metric) -> int:
        return sum(_row_of(comparison, metric) is None for comparison in comparisons)

    if speeds := [row.metric for comparison in comparisons if (row := comparison.main_row)]:
        return min(speeds, key=lacking)
    averaged = (row.metric for comparison in comparisons for row in comparison.means)
    return next((metric for metric in averaged if metric.headline and metric.kind == "memory"), None)


def _row_of(comparison: Comparison | None, goal: Metric | None) -> Row | None:
    if comparison is None or goal is None:
        return None
    return next((row for row in comparison.overall if row.metric.name == goal.name and row.ratio), None)


def _rulings(gate: Gate, comparisons: Sequence[Comparison], runs: Sequence[RunResult]) -> dict[str, ReasonKind]:
    """Returns what the gate, the limits and the output check hold against each run, by its key. The later one wins."""
    rulings = {one.candidate.key: ReasonKind.FAILS_GATE for one in comparisons if _fails_gate(gate, one)}
    rulings |= _rulings_on_limits(gate, comparisons)
    if _are_tuned(runs):
        replaced = {limit.metric for limit in gate.limit}  # a new limit takes the place of tune's on the same metric
        for run in runs:
            if run.tuned and run.tuned.outcome == "ruled out" and run.tuned.limited_by not in replaced:
                rulings[run.key] = ReasonKind.BEYOND_LIMITS
    rulings |= {one.candidate.key: ReasonKind.WRONG_OUTPUT for one in comparisons if one.is_wrong}
    if any(map(_only_baseline_is_not_finite, comparisons)):
        rulings[comparisons[0].baseline.key] = ReasonKind.WRONG_OUTPUT
    return rulings


def _fails_gate(gate: Gate, comparison: Comparison) -> bool:
    failing = failing_statuses(gate.fail_on_unclear)
    return gate.takes_verdicts and any(item.status in failing for item in Checklist(gate, comparison).items())


def _status_in_ranking(item: GateItem) -> ItemStatus:
    """Decides an unclear limit by the figure itself, since a ranking must choose. Its headline names the doubt."""
    is_fixed_limit = isinstance(item.subject, Limit) and not item.subject.needs_baseline
    if is_fixed_limit and item.reason and item.reason.kind is ReasonKind.ONLY_A_BOUND:
        return "passed"
    if item.status != "unclear":
        return item.status
    return (
        "passed"
        if item.reason and item.reason.kind is ReasonKind.LIMIT_UNCLEAR and not item.reason.looks_beyond
        else "unjudged"
    )


def _rulings_on_limits(gate: Gate, comparisons: Sequence[Comparison]) -> dict[str, ReasonKind]:
    """Returns a ruling for each run that was not shown to be within every limit, by its key."""
    rulings: dict[str, ReasonKind] = {}
    baseline = comparisons[0].baseline
    only_limits = Gate(limit=gate.limit)
    checklists = {one.candidate.key: list(Checklist(only_limits, one).items()) for one in comparisons}
    measured = {row.metric.name for comparison in comparisons for row in comparison.rows}
    for limit in gate.limit:
        is_baseline_checked = limit.needs_baseline or limit.metric in measured
        for key, items in checklists.items():
            statuses = {_status_in_ranking(item) for item in items if item.subject == limit}
            is_baseline_checked |= "passed" in statuses
            if "failed" in statuses:
                rulings[key] = ReasonKind.BEYOND_LIMITS
            elif "unjudged" in statuses or "passed" not in statuses:
                rulings.setdefault(key, ReasonKind.LIMITS_UNCHECKED)
        if not is_baseline_checked:
            rulings[baseline.key] = ReasonKind.LIMITS_UNCHECKED
    if any(any(broken_by_baseline(gate, comparison)) for comparison in comparisons):
        rulings[baseline.key] = ReasonKind.BEYOND_LIMITS
    return rulings


def _only_baseline_is_not_finite(comparison: Comparison) -> bool:
    return any(row.metric == NON_FINITE and row.verdict == "fixed" and not row.candidate for row in comparison.rows)


def _disqualification(
    run: RunResult,
    runs: Sequence[RunResult],
    comparison: Comparison | None,
    goal: Metric | None,
    ruling: ReasonKind | None,
) -> Reason | None:
    """Returns the weightiest reason why a run cannot be the best."""
    if failure := _own_failure(run, runs):
        return failure
    if comparison and ruling is not ReasonKind.WRONG_OUTPUT and (doubt := _doubt_about_speed(comparison, goal)):
        return doubt
    return Reason(ruling) if ruling else None


def _own_failure(run: RunResult, runs: Sequence[RunResult]) -> Reason | None:
    # A search that was cut short has still judged its variants by their whole rounds.
    if not run.complete and not (run.tuned and all(case.reached for case in run.cases)):
        return Reason(ReasonKind.UNFINISHED)
    if (finding := workload_of(run).run_answer(run)) and finding.rules_out:
        return Reason(ReasonKind.RULED_OUT_BY_WORKLOAD, finding.phrase)
    if not run.measured:
        return Reason(ReasonKind.DOES_NOT_RUN, status=run.cases[0].status if run.cases else "failed")
    if failed := failed_cases(run, runs):
        return Reason(ReasonKind.FAILS_CASES, status=failed[0].status, names=tuple(case.name for case in failed))
    return None


def _doubt_about_speed(comparison: Comparison, goal: Metric | None) -> Reason | None:
    if any(row.verdict == "broke" and row.metric.kind == "failures" and not row.reason for row in comparison.rows):
        return Reason(ReasonKind.FAILS_MORE_OFTEN)
    if comparison.outputs.doubts:
        return Reason(ReasonKind.IN_DOUBT, of_output=comparison.outputs.doubts[0])
    if _row_of(comparison, goal) is None:
        return Reason(ReasonKind.NO_COMMON_FIGURE)
    if comparison.unequal_work:
        return Reason(ReasonKind.OTHER_WORK)
    if goal and goal.kind == "speed" and (row := comparison.slower_on_average):
        return Reason(ReasonKind.SLOWER_ON_AVERAGE, row=row)
    return None


def _beats(one: Entry, other: Entry, goal: Metric | None) -> bool:
    if one is other:
        return False
    if other.comparison is None:
        return one.goal is not None and one.goal.verdict == "better"
    if one.comparison is None:
        return other.goal is not None and other.goal.verdict == "worse"
    row = _row_of(compare_by(other.run, one.run, one.comparison.criteria), goal)
    return row is not None and row.verdict == "better"


def _leaders(eligible: Sequence[Entry], reference: Entry, goal: Metric | None) -> list[Entry]:
    """Returns the entries that no other is shown to beat. `eligible` has the largest gain first."""
    if not eligible:
        return []
    # The first may be too noisy to beat any, so the one with the surest gain is tried too.
    surest = max(eligible, key=lambda entry: (entry.goal.low or 0) if entry.goal else 1)
    rivals = [entry for entry in eligible if entry in (eligible[0], surest, reference)]
    leaders = [entry for entry in eligible if not any(_beats(rival, entry, goal) for rival in rivals)]
    if not leaders:
        return [eligible[0]]
    if reference not in leaders:
        return sorted(leaders, key=lambda entry: not _beats(entry, reference, goal))
    if all(entry.goal and entry.goal.verdict == "same" for entry in leaders[: leaders.index(reference)]):
        return sorted(leaders, key=lambda entry: entry is not reference)  # all are the same, so the reference leads
    return leaders
