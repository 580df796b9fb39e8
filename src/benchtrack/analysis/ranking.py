"""The variants that share a baseline, best first, and which of them to ship."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from benchtrack.analysis.comparison import Comparison, compare_by, metrics_of, unequal_work
from benchtrack.analysis.gate import broken_by_baseline
from benchtrack.analysis.gate_items import Checklist
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import Row
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import NON_FINITE, Metric
from benchtrack.workloads.registry import workload_of

# Objections that reports tell apart. Each follows a variant's name.
BEYOND_LIMITS, UNCHECKED = "is beyond your limits", "cannot be held to your limits"
FAILS_GATE, UNFINISHED, OTHER_WORK = "fails the gate", "did not finish", "did other work"
_WRONG = "gives wrong output"
FAILURES = {"unsupported": "cannot run here", "oom": "runs out of memory", "timeout": "times out", "failed": "fails"}


@dataclass(frozen=True, eq=False)
class Entry:
    run: RunResult
    label: str
    comparison: Comparison | None  # with the ranking's reference, which has none itself
    goal: Row | None  # of that comparison: what it is ranked by
    objection: str | None  # why it cannot be the best, however fast it is
    for_quality: Comparison | None  # with the baseline, wherever that has a figure
    outcome: str | None = None  # of `tune`, where its race decides the ranking

    @property
    def gain(self) -> float:
        """Over the reference; 0 where there is no figure."""
        if self.comparison is None:
            return 1.0 if self.run.measured else 0.0
        return (self.goal and self.goal.ratio) or 0.0

    @property
    def is_valid(self) -> bool:
        """Whether its figures mean what they say, whether or not they are good enough."""
        return self.objection in (None, BEYOND_LIMITS, UNCHECKED, FAILS_GATE)

    @property
    def verdict(self) -> str:
        if self.outcome:
            return self.outcome
        if self.is_valid:
            return self.goal.verdict if self.goal else ""
        if self.objection == UNFINISHED:
            return "unfinished" if self.run.measured else ""
        return "wrong" if self.objection == _WRONG else "ruled out" if self.run.measured else ""

    @property
    def part(self) -> str:
        """Such as " in 1 of 2 cases", where its gain is not of all the reference's cases."""
        if self.comparison is None or self.goal is None:
            return ""
        baseline = self.comparison.baseline
        shared = {row.case for row in self.comparison.rows if row.metric == self.goal.metric and row.ratio}
        count = sum(self.goal.metric.name in case.metrics for case in baseline.cases if case.ok)
        is_by_design = workload_of(self.run).may_lack(None, baseline, self.run)
        return f" in {len(shared)} of {count} cases" if len(shared) < count and not is_by_design else ""


@dataclass(frozen=True)
class Ranking:
    entries: list[Entry]
    reference: Entry  # the baseline; if that failed a case, the first variant that failed none
    goal: Metric | None
    leaders: list[Entry]  # of those without an objection, the ones that none is shown to beat
    has_limits: bool
    baseline: Entry
    is_tuned: bool = False  # so its leader is the one that `tune` chose

    @property
    def has_stand_in(self) -> bool:
        return self.reference is not self.baseline

    @property
    def best(self) -> Entry | None:
        """None also where the first only looks better than the reference."""
        if not self.leaders:
            return None
        first = self.leaders[0]
        is_unproven = first is not self.reference and self.reference in self.leaders
        return None if is_unproven else first


def are_regression_checks(rankings: Sequence[Ranking]) -> bool:
    """Whether the question is how each candidate fares against its own baseline, and not which of them is the best."""
    invocations = {entry.run.invocation for ranking in rankings for entry in ranking.entries}
    are_pairs = all(len(ranking.entries) == 2 for ranking in rankings)
    has_copies = any(ranking.baseline.run.rerun_of for ranking in rankings)
    return len(rankings) > 1 and (are_pairs or has_copies or len(invocations) > 1)


def _are_tuned(runs: Sequence[RunResult]) -> bool:
    return all(run.tuned and run.invocation == runs[0].invocation for run in runs)


def _goal(comparisons: Sequence[Comparison]) -> Metric | None:
    """The main speed, or that of `tune`. Where nothing is timed, as in a prediction, memory."""
    if (tuned := comparisons[0].candidate.tuned) and comparisons[0].method != "stored":
        return next(
            (metric for metric in metrics_of(*(one.candidate for one in comparisons)) if metric.name == tuned.goal),
            None,
        )
    speeds = [row for one in comparisons if (row := one.main_row)]
    speeds.sort(key=lambda row: sum(_row_of(one, row.metric) is None for one in comparisons))  # that most have
    sizes = (row for one in comparisons for row in one.means if row.metric.headline and row.metric.kind == "memory")
    return next((row.metric for row in (*speeds, *sizes)), None)


def _row_of(comparison: Comparison | None, goal: Metric | None) -> Row | None:
    rows = comparison.overall if comparison else []
    return next((row for row in rows if goal and row.metric.name == goal.name and row.ratio), None)


def _limit_objections(gate: Gate, comparisons: Sequence[Comparison]) -> dict[str, str]:
    """By key. Only a variant that was shown to be within every limit has none."""
    found, baseline = {}, comparisons[0].baseline
    checklists = {one.candidate.key: list(Checklist(Gate(limit=gate.limit), one).items()) for one in comparisons}
    for limit in gate.limit:
        is_known = limit.needs_baseline or any(r.metric.name == limit.metric for one in comparisons for r in one.rows)
        for key, items in checklists.items():
            statuses = {item.status for item in items if item.subject == str(limit)}
            is_known |= "passed" in statuses
            if "failed" in statuses:
                found[key] = BEYOND_LIMITS
            elif "unjudged" in statuses or "passed" not in statuses:
                found.setdefault(key, UNCHECKED)
        if not is_known:
            found[baseline.key] = UNCHECKED
    if any(any(broken_by_baseline(gate, one)) for one in comparisons):
        found[baseline.key] = BEYOND_LIMITS
    return found


def failed_cases(run: RunResult, runs: Sequence[RunResult]) -> list[CaseResult]:
    """Those that another of the runs has measured."""
    if workload_of(run).may_lack(None, run, run):  # a search ends on cases that fail
        return []
    measured = {case.name for other in runs for case in other.cases if case.ok}
    return [case for case in run.cases if case.reached and not case.ok and case.name in measured]


def _fails_gate(gate: Gate, comparison: Comparison) -> bool:
    failing = ("failed", "unclear") if gate.fail_on_unclear else ("failed",)
    return gate.takes_verdicts and any(item.status in failing for item in Checklist(gate, comparison).items())


def _own_objection(run: RunResult, runs: Sequence[RunResult]) -> str | None:
    finding = workload_of(run).finding(run)
    # A search that was cut short has still judged its variants by their whole rounds.
    if not run.complete and not (run.tuned and all(case.reached for case in run.cases)):
        return UNFINISHED
    if finding and finding.rules_out:
        return finding.phrase
    if not run.measured:
        return FAILURES[run.cases[0].status if run.cases else "failed"]
    if failed := failed_cases(run, runs):
        return f"{FAILURES[failed[0].status]} in {failed[0].name if len(failed) == 1 else f'{len(failed)} cases'}"
    return None


def _doubt(comparison: Comparison, goal: Metric | None) -> str | None:
    """Why its speed does not count."""
    if any(row.verdict == "broke" and row.metric.kind == "failures" and not row.reason for row in comparison.rows):
        return "fails more often"
    if comparison.outputs.doubts:
        return f"is in doubt ({comparison.outputs.doubts[0]})"
    if _row_of(comparison, goal) is None:
        return "has no figure in common with the baseline"
    return OTHER_WORK if unequal_work(comparison.rows) else None


def _is_mended(comparison: Comparison) -> bool:
    """The baseline's output is not finite, and the candidate's is."""
    return any(row.metric == NON_FINITE and row.verdict == "fixed" and not row.candidate for row in comparison.rows)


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
    """`eligible` are by their gain. The first may be too noisy to beat any, so the surest one is tried too."""
    if not eligible:
        return []
    surest = max(eligible, key=lambda entry: (entry.goal.low or 0) if entry.goal else 1)
    rivals = [entry for entry in eligible if entry in (eligible[0], surest, reference)]
    leaders = [entry for entry in eligible if not any(_beats(rival, entry, goal) for rival in rivals)] or [eligible[0]]
    if reference not in leaders:
        return sorted(leaders, key=lambda entry: not _beats(entry, reference, goal))
    if all(entry.goal and entry.goal.verdict == "same" for entry in leaders[: leaders.index(reference)]):
        return sorted(leaders, key=lambda entry: entry is not reference)  # no change is called for
    return leaders


def reference_among(runs: Sequence[RunResult]) -> RunResult:
    """A ratio to a run that lacks a case would rank the others by a part of their work."""
    measured = [run for run in runs if run.measured]
    return next((run for run in measured if not failed_cases(run, runs)), [*measured, runs[0]][0])


def _as_tuned(entries: Sequence[Entry]) -> list[Entry]:
    """With the outcomes of their race, which their few shared rounds would not show."""
    found = [replace(entry, outcome=entry.run.tuned.outcome if entry.run.tuned else None) for entry in entries]
    return sorted(found, key=lambda entry: (entry.outcome != "best", entry.objection is not None, -entry.gain))


def _ruled_out_by_tune(gate: Gate, runs: Sequence[RunResult]) -> dict[str, str]:
    """By key. A new limit on the same metric takes the place of the one that `tune` had."""
    replaced = {limit.metric for limit in gate.limit}
    out = (
        run for run in runs if run.tuned and run.tuned.outcome == "ruled out" and run.tuned.limited_by not in replaced
    )
    return {run.key: BEYOND_LIMITS for run in out} if _are_tuned(runs) else {}


def rank(gate: Gate, comparisons: Sequence[Comparison], labels: Mapping[str, str]) -> Ranking:
    """The comparisons have one baseline."""
    baseline, with_baseline = comparisons[0].baseline, {one.candidate.key: one for one in comparisons}
    runs = [baseline, *(one.candidate for one in comparisons)]
    judged = {key: FAILS_GATE for key, one in with_baseline.items() if _fails_gate(gate, one)}
    judged |= _limit_objections(gate, comparisons) | _ruled_out_by_tune(gate, runs)
    judged |= {key: _WRONG for key, one in with_baseline.items() if one.is_wrong}
    judged |= {baseline.key: _WRONG} if any(map(_is_mended, comparisons)) else {}
    if (reference := reference_among(runs)) is not baseline:
        comparisons = [compare_by(reference, run, comparisons[0].criteria) for run in runs if run is not reference]
    goal, with_reference = _goal(comparisons), {one.candidate.key: one for one in comparisons}

    entries = []
    for run in runs:
        comparison, verdict = with_reference.get(run.key), judged.get(run.key)
        doubt = _doubt(comparison, goal) if comparison and verdict != _WRONG else None
        objection = _own_objection(run, runs) or doubt or verdict
        for_quality = with_baseline.get(run.key) if baseline.measured else comparison
        entries.append(Entry(run, labels[run.key], comparison, _row_of(comparison, goal), objection, for_quality))
    first, own = entries[0], next(entry for entry in entries if entry.run is reference)
    entries.sort(key=lambda entry: (entry.objection is not None, not entry.is_valid, -entry.gain))
    is_rankable = goal is not None or sum(run.measured for run in runs) < 2
    if _are_tuned(runs) and not gate.is_set:
        in_order = _as_tuned(entries)
        best = [entry for entry in in_order if entry.outcome == "best"]
        own, first = (next(one for one in in_order if one.run is entry.run) for entry in (own, first))
        return Ranking(in_order, own, goal, best, True, first, is_tuned=True)
    leaders = _leaders([entry for entry in entries if entry.objection is None and is_rankable], own, goal)
    return Ranking(list(dict.fromkeys([*leaders, *entries])), own, goal, leaders, bool(gate.limit), first)
