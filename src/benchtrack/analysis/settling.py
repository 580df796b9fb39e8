"""Says which variants still lack their answer, and what another run would need to settle an unclear comparison."""

import enum
import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from benchtrack.analysis.checklist import Checklist
from benchtrack.analysis.comparison import Comparison, compare_by, compare_runs
from benchtrack.analysis.gate import corrected_criteria
from benchtrack.analysis.pairing import with_references
from benchtrack.analysis.slow_calls import differ_in_slow_calls, has_slow_calls, may_mask_slow_calls
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.results.spread import own_half_width
from benchtrack.spec.common_options import MIN_BUDGET_S
from benchtrack.spec.gate import DEFAULT_MARGIN, Gate
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats.intervals import MAX_ROUNDS, Estimate, quotients
from benchtrack.stats.sequential import confidence_at
from benchtrack.workloads.registry import workload_of

# A lone run is measured to be compared later. A machine's speed drifts by about this much between two runs, so a
# narrower interval of its main speed would not change what that comparison can say.
_DRIFT_BETWEEN_RUNS = 0.1

_SHORT_BUDGET_S = 600  # one that is advised without a second thought
_LONGEST_BUDGET_S = 3600  # unless the run itself took a quarter of that
_MIN_ADVISED_ROUNDS = 10
_ROUNDS_FACTOR_TO_NARROW = 16  # for a quarter of the width

# Asks one question of all variants of an invocation together.
IsAnswered = Callable[[Sequence[RunResult]], bool]


def criteria_of(gate: Gate, runs: Sequence[RunResult]) -> ComparisonCriteria:
    """Returns the criteria by which the runs will be judged at the end."""
    return corrected_criteria(gate, [compare_runs(*pair) for pair in with_references(runs)]).criteria


def answers(
    runs: Sequence[RunResult],
    among: Collection[int],
    gate: Gate,
    criteria: ComparisonCriteria,
    all_speeds: bool = False,
    owed_long_round: Collection[int] = (),
) -> dict[int, bool]:
    """Returns by position whether a candidate or a lone run has its answer, for those that have one to wait for.

    Those in `owed_long_round` may not have shown their rare slow calls yet, so they neither tie nor pass a gate.
    """
    found = {}
    for baseline, candidate in with_references(runs):
        if candidate.position not in among:
            continue
        comparison = compare_by(baseline, candidate, criteria)
        rows = _awaited_rows(gate, comparison)
        if all_speeds:
            rows += [row for row in comparison.rows if row.metric.is_headline_speed and row.has_interval]
        if rows:
            verdicts = {row.verdict for row in rows}
            is_all_clear = "worse" not in verdicts and (gate.takes_verdicts or "same" in verdicts)
            is_limited = _limits_slowdown(gate, candidate)
            is_early = candidate.position in owed_long_round and (is_all_clear or is_limited)
            is_early |= any(calls.is_unsettled if is_limited else calls.is_open for calls in comparison.slow_calls)
            found[candidate.position] = "unclear" not in verdicts and not is_early
    for run in _lone_runs(runs):
        if run.position in among and (speed := workload_of(run).main_speed):
            width = _widest_own_interval(_as_stored(run), [speed.name])
            if width is not None and math.isfinite(width):
                found[run.position] = width <= _DRIFT_BETWEEN_RUNS
    return found


def suspects_slow_calls(runs: Sequence[RunResult], among: Collection[int]) -> bool:
    """Returns whether one of these candidates or lone runs shows slow calls that longer rounds should look into."""
    pairs = [(baseline, candidate) for baseline, candidate in with_references(runs) if candidate.position in among]
    lone_runs = [run for run in _lone_runs(runs) if run.position in among]
    in_pairs = any(differ_in_slow_calls(*pair) or may_mask_slow_calls(*pair) for pair in pairs)
    return in_pairs or any(map(has_slow_calls, lone_runs))


def with_masked_slow_calls(runs: Sequence[RunResult]) -> list[int]:
    """Returns the positions of the candidates whose slow calls may be cancelled out by their baseline's stalls."""
    return [pair[1].position for pair in with_references(runs) if may_mask_slow_calls(*pair)]


def look_worse(runs: Sequence[RunResult], among: Collection[int], gate: Gate) -> Iterator[bool]:
    """Yields for these candidates and lone runs whether they look so much worse that slow calls would not matter."""
    yield from (False for run in _lone_runs(runs) if run.position in among)
    for baseline, candidate in with_references(runs):
        if candidate.position in among:
            rows = _awaited_rows(gate, compare_runs(baseline, candidate, gate.margin))
            is_worse = any(row.ratio and row.ratio * (1 + gate.margin) < 1 for row in rows)
            yield is_worse and not _limits_slowdown(gate, candidate)


def _limits_slowdown(gate: Gate, run: RunResult) -> bool:
    """Returns whether only a limit on a slowdown decides the gate, so that a `worse` speed can still pass."""
    speeds = {metric.name for metric in run.definitions if metric.is_headline_speed}
    return not gate.takes_verdicts and any(limit.needs_baseline and limit.metric in speeds for limit in gate.limit)


def widest_intervals(runs: Sequence[RunResult], among: Collection[int]) -> dict[int, float]:
    """Returns by position the widest half-width of a candidate's headline speedups, or of a lone run's own speeds."""
    widths = {}
    for baseline, candidate in with_references(runs):
        if candidate.position in among:
            rows = [row for row in compare_runs(baseline, candidate).rows if row.metric.is_headline_speed]
            if found := [row.high / row.ratio - 1 if row.high else math.inf for row in rows if row.ratio]:
                widths[candidate.position] = max(found)
    for run in _lone_runs(runs):
        speeds = [metric.name for metric in run.definitions if metric.is_headline_speed]
        if run.position in among and (width := _widest_own_interval(run, speeds)) is not None:
            widths[run.position] = width
    return widths


def turn_ratios(baseline: RunResult, candidate: RunResult, metric: str) -> Iterator[list[list[float]]]:
    """Yields for each case the quotients of the two variants' samples, by round and turn."""
    if candidate.sampling.method != "turns":
        return
    before = {case.name: case.samples.get(metric, []) for case in baseline.cases if case.ok}
    for case in candidate.cases:
        if case.ok:
            rounds = zip(before.get(case.name, []), case.samples.get(metric, []), strict=False)
            yield [quotients(old, new) for old, new in rounds if old and len(old) == len(new) and min(*old, *new) > 0]


def _awaited_rows(gate: Gate, comparison: Comparison) -> list[Row]:
    """Returns the rows that the gate judges, or else the main one and those of --metric, if more rounds narrow them."""
    if gate.takes_verdicts:
        checklist = Checklist(gate, comparison)
        rows = [row for row in comparison.rows if checklist.is_tested(row.metric)]
    else:
        rows = [comparison.main_row] if comparison.main_row else []
        rows += [row for row in comparison.rows if row.metric.name in gate.metric]
    return [row for row in rows if row.has_interval and not row.metric.exact and row.metric.kind != "quality"]


def _widest_own_interval(run: RunResult, metrics: Sequence[str]) -> float | None:
    series = (case.samples[name] for case in run.cases for name in metrics if name in case.metrics)
    widths = [own_half_width(run, rounds) for rounds in series]
    return max((math.inf if width is None else width for width in widths), default=None)


def _as_stored(run: RunResult) -> RunResult:
    """Returns the run with its intervals at the level that a comparison with a later run gives them."""
    return replace(run, sampling=replace(run.sampling, stopped="budget"))


def _lone_runs(runs: Sequence[RunResult]) -> list[RunResult]:
    paired = {run.position for pair in with_references(runs) for run in pair}
    return [run for run in runs if run.position not in paired]


class Outlook(enum.IntEnum):
    """This is what another run would achieve. A larger value is worse."""

    SETTLES = 0  # unless the change is as large as the margin
    MAY_SETTLE = 1
    NARROWS = 2


@dataclass(frozen=True)
class RequiredBudget:
    seconds: int  # 0: the default will do
    metrics: Sequence[str]  # to name with --metric, since a run would not wait for them
    margin: float | None  # another one, where the change lies on the margin itself
    outlook: Outlook
    unsettled: Sequence[str]  # the metrics that it is for
    stops_early: bool = True  # the run ends when it has its answer, and need not use all that time

    def combined_with(self, other: "RequiredBudget") -> "RequiredBudget":
        """Returns what one run needs to serve both comparisons."""
        metrics = list(dict.fromkeys([*self.metrics, *other.metrics]))
        margin = self.margin or other.margin
        seconds = max(self.seconds, other.seconds)
        unsettled = list(dict.fromkeys([*self.unsettled, *other.unsettled]))
        return RequiredBudget(seconds, metrics, margin, max(self.outlook, other.outlook), unsettled, self.stops_early)


def required_budget(gate: Gate, comparison: Comparison) -> RequiredBudget | None:
    """Returns what would settle the comparison, or None if no speed is unclear, and no row that was asked about."""
    rows = _unclear(_awaited_rows(gate, comparison))
    rows += [calls.mean for calls in comparison.slow_calls if calls.is_open and calls.recur]
    metrics = []
    if not rows and not gate.takes_verdicts:
        rows = _unclear([row for row in comparison.rows if row.metric.is_headline_speed and not row.metric.secondary])
        metrics = list(dict.fromkeys(row.metric.name for row in rows))
    if not rows:
        return None
    unsettled = list(dict.fromkeys(row.metric.name for row in rows))
    if comparison.method == "stored":  # its scatter is mostly drift, which turns cancel
        return RequiredBudget(0, metrics, None, Outlook.SETTLES, unsettled)

    other_margin = next(filter(None, (_other_margin(row, gate.margin) for row in rows)), None)
    margin = math.log1p(other_margin or gate.margin)
    longer = max(comparison.baseline, comparison.candidate, key=lambda run: run.rounds)
    round_s = (longer.updated_ms - longer.started_ms) / 1000 / longer.rounds
    done = min(comparison.baseline.rounds, comparison.candidate.rounds)
    longest_s = max(_LONGEST_BUDGET_S, 4 * done * round_s)

    def rounds_for(half_width: Callable[[float], float]) -> float:
        """Returns the rounds to advise. `half_width` gives a row's target, from the logarithm of its ratio."""
        needed = [_rounds_needed(row, half_width, comparison.criteria.confidence) for row in rows]
        return max(2 * done, _MIN_ADVISED_ROUNDS, *needed)

    # A third of the margin settles any change but one on the margin. Half the way to the margin settles this one.
    sure = rounds_for(lambda log_ratio: margin / 3)
    likely = rounds_for(lambda log_ratio: max(abs(log_ratio) - margin, margin) / 2)
    if sure <= MAX_ROUNDS and sure * round_s <= _SHORT_BUDGET_S:
        seconds = sure * round_s
        outlook = Outlook.SETTLES
    elif likely <= MAX_ROUNDS and likely * round_s <= longest_s:
        seconds = max(likely * round_s, min(sure * round_s, _SHORT_BUDGET_S))
        outlook = Outlook.MAY_SETTLE
    else:
        seconds = min(min(_ROUNDS_FACTOR_TO_NARROW * done, MAX_ROUNDS) * round_s, longest_s)
        outlook = Outlook.NARROWS
    whole_minutes = math.ceil(max(seconds, MIN_BUDGET_S) / 60)
    stops_early = workload_of(longer).budget_per_variant_s is None
    return RequiredBudget(60 * whole_minutes, metrics, other_margin, outlook, unsettled, stops_early)


def _unclear(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.verdict == "unclear" and row.has_interval]


def _other_margin(row: Row, margin: float) -> float | None:
    """Returns another margin for a change that is as large as this one, since no number of rounds tells its side."""
    if margin == 0:
        return DEFAULT_MARGIN
    if row.low and row.high and math.log(row.high / row.low) < math.log1p(margin):
        return margin / 2
    return None


def _rounds_needed(row: Row, half_width: Callable[[float], float], confidence: float) -> float:
    if row.ratio is None or row.scatter is None:
        return 0
    of_one_round = Estimate(0, row.scatter, 1, 20).half_width(confidence_at("budget", 0, confidence)) or 0
    return (of_one_round / half_width(math.log(row.ratio))) ** 2
