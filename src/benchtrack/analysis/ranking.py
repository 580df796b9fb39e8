"""The variants that share a baseline, best first, and which of them to ship."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from benchtrack.analysis.comparison import Comparison, compare_by, unequal_work
from benchtrack.analysis.gate import broken_by_baseline
from benchtrack.analysis.gate_items import Checklist
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import Row
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import NON_FINITE, Metric
from benchtrack.workloads.registry import workload_of

# Objections that reports tell apart. Each follows a variant's name.
BEYOND_LIMITS, UNCHECKED = "is beyond your limits", "cannot be held to your limits"
UNFINISHED, OTHER_WORK = "did not finish", "did other work"
FAILURES = {"unsupported": "cannot run here", "oom": "runs out of memory", "timeout": "times out", "failed": "fails"}


@dataclass(frozen=True, eq=False)
class Entry:
    run: RunResult
    label: str
    comparison: Comparison | None  # with the ranking's reference, which has none itself
    goal: Row | None  # of that comparison: what it is ranked by
    objection: str | None  # why it cannot be the best, however fast it is

    @property
    def gain(self) -> float:
        """Over the reference; 0 where there is no figure."""
        if self.comparison is None:
            return 1.0 if self.run.measured else 0.0
        return (self.goal and self.goal.ratio) or 0.0


@dataclass(frozen=True)
class Ranking:
    entries: list[Entry]
    reference: Entry  # the baseline; if that measured nothing, the first variant that did
    goal: Metric | None
    leaders: list[Entry]  # the first, and those that cannot be told from it; none that has an objection
    has_limits: bool

    @property
    def best(self) -> Entry | None:
        """None also where the first only looks better than the reference."""
        if not self.leaders:
            return None
        first = self.leaders[0]
        is_unproven = first is not self.reference and self.reference in self.leaders
        return None if is_unproven else first


def _goal(comparisons: Sequence[Comparison]) -> Metric | None:
    """The main speed. Where nothing is timed, as in a prediction, memory."""
    speeds = (row for one in comparisons if (row := one.main_row))
    sizes = (row for one in comparisons for row in one.means if row.metric.headline and row.metric.kind == "memory")
    return next((row.metric for row in (*speeds, *sizes)), None)


def _row_of(comparison: Comparison | None, goal: Metric | None) -> Row | None:
    return next((row for row in comparison.means if row.metric == goal and row.ratio), None) if comparison else None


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


def _own_objection(run: RunResult, runs: Sequence[RunResult]) -> str | None:
    finding = workload_of(run).finding(run)
    if not run.complete:
        return UNFINISHED
    if finding and finding.rules_out:
        return finding.phrase
    if not run.measured:
        return FAILURES[run.cases[0].status if run.cases else "failed"]
    if failed := failed_cases(run, runs):
        return f"{FAILURES[failed[0].status]} in {failed[0].name if len(failed) == 1 else f'{len(failed)} cases'}"
    return None


def _objection_against(comparison: Comparison, goal: Metric | None) -> str | None:
    if comparison.is_wrong:
        return "gives wrong output"
    if any(row.verdict == "broke" and row.metric.kind == "failures" and not row.reason for row in comparison.rows):
        return "fails more often"
    if comparison.outputs.doubts:
        return f"is in doubt ({comparison.outputs.doubts[0]})"
    if _row_of(comparison, goal) is None:
        return "has no case in common with the baseline"
    return OTHER_WORK if unequal_work(comparison.rows) else None


def _is_mended(comparison: Comparison) -> bool:
    """The baseline's output is not finite, and the candidate's is."""
    return any(row.metric == NON_FINITE and row.verdict == "fixed" and not row.candidate for row in comparison.rows)


def _between(one: Entry, other: Entry, goal: Metric | None) -> Row | None:
    if one.comparison is None or other.comparison is None:
        return one.goal or other.goal
    return _row_of(compare_by(one.run, other.run, one.comparison.criteria), goal)


def _ties(first: Entry, other: Entry, goal: Metric | None) -> bool:
    """Also where the two, seen side by side, come out the other way round."""
    if (row := _between(first, other, goal)) is None:
        return True
    return row.verdict != ("better" if other.comparison is None else "worse")


def rank(gate: Gate, comparisons: Sequence[Comparison], labels: Mapping[str, str]) -> Ranking:
    """The comparisons have one baseline."""
    runs = [comparisons[0].baseline, *(one.candidate for one in comparisons)]
    limits = _limit_objections(gate, comparisons)
    reference = next((run for run in runs if run.measured), runs[0])
    if reference is not runs[0]:
        limits |= {one.candidate.key: "gives wrong output" for one in comparisons if one.is_wrong}
        comparisons = [compare_by(reference, run, comparisons[0].criteria) for run in runs if run is not reference]
    goal, by_key = _goal(comparisons), {one.candidate.key: one for one in comparisons}

    entries = []
    for run in runs:
        comparison, objection = by_key.get(run.key), _own_objection(run, runs)
        if comparison:
            objection = objection or _objection_against(comparison, goal)
        elif any(map(_is_mended, comparisons)):
            objection = objection or "gives wrong output"
        objection = objection or limits.get(run.key)
        entries.append(Entry(run, labels[run.key], comparison, _row_of(comparison, goal), objection))
    own = next(entry for entry in entries if entry.run is reference)

    entries.sort(key=lambda entry: (entry.objection is not None, -entry.gain))
    eligible = [entry for entry in entries if entry.objection is None]
    ahead = eligible[: eligible.index(own)] if own in eligible else []
    if ahead and all(entry.goal and entry.goal.verdict == "same" for entry in ahead):  # so no change is called for
        entries.sort(key=lambda entry: entry is not own)
        eligible.sort(key=lambda entry: entry is not own)
    leaders = [*eligible[:1], *(entry for entry in eligible[1:] if _ties(eligible[0], entry, goal))]
    return Ranking(entries, own, goal, leaders, bool(gate.limit))
