"""Which of `tune`'s variants leads, which are out, and which are worth another round. Variants go by position."""

import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from benchtrack.analysis.comparison import Comparison, compare_runs, metrics_of
from benchtrack.analysis.gate import broken_by_baseline
from benchtrack.analysis.gate_items import Checklist
from benchtrack.analysis.ranking import BEYOND_LIMITS, UNCHECKED, Entry, rank
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import Row
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import Metric
from benchtrack.stats import racing
from benchtrack.stats.summary import round_summary
from benchtrack.text.numerals import number
from benchtrack.workloads.registry import workload_of

BASELINE = 0
SAME_OUTPUT = "the baseline's output"
_ROUNDS_FOR_TIMED_LIMITS = 3


class Beaten(NamedTuple):
    by: int
    gain: float  # its logarithm; below 0
    rounds: int
    is_tie: bool


def _scores(holder: RunResult | CaseResult, metric: Metric) -> dict[int, float]:
    """By round, higher for better. A figure that has no noise stands alone, as round -1."""
    rounds = [] if metric.exact else holder.samples.get(metric.name, [])
    values = {index: round_summary(samples) for index, samples in enumerate(rounds) if samples}
    if metric.name in holder.metrics and (not values or metric.kind == "quality"):
        values = {-1: holder.metrics[metric.name]}
    if min(values.values(), default=1) <= 0 and not metric.resolution:
        raise BadInput(f"--goal: variants are ranked by ratios, and {metric.name} is not always above 0")
    sign = 1 if metric.better == "higher" else -1
    return {index: sign * math.log(max(value, metric.resolution)) for index, value in values.items()}


def _holders(run: RunResult, metric: Metric) -> dict[str | None, RunResult | CaseResult]:
    if metric.name in run.metrics:
        return {None: run}
    return {case.name: case for case in run.cases if case.ok and metric.name in case.metrics}


def gains(run: RunResult, over: RunResult, metric: Metric) -> list[float]:
    """The logarithms in the rounds that both had, each the mean of their cases."""
    ours, theirs = _holders(run, metric), _holders(over, metric)
    pairs = [(_scores(ours[name], metric), _scores(theirs[name], metric)) for name in ours if name in theirs]
    rounds = set.intersection(*(set(scores) for pair in pairs for scores in pair)) if pairs else ()
    return [statistics.fmean(one[index] - other[index] for one, other in pairs) for index in sorted(rounds)]


def _not_met(limit: Limit, rows: Sequence[Row], figure_of: Callable[[Row], float | None]) -> str:
    """With the worst figure of its cases."""
    own = [row for row in rows if row.metric.name == limit.metric]
    if limit.needs_baseline or not (figures := [figure for row in own if (figure := figure_of(row)) is not None]):
        return f"{limit} is not met"
    return f"{limit} is not met: it is {number(min(figures) if limit.is_floor(own[0].metric) else max(figures))}"


def _broken_limit(gate: Gate, comparison: Comparison) -> str | None:
    items = [item for item in Checklist(gate, comparison).items() if item.status in ("failed", "unjudged")]
    for limit in gate.limit:
        if any(item.subject == str(limit) and item.status == "failed" for item in items):
            return _not_met(limit, comparison.rows, lambda row: row.candidate)
    return next((f"{item.subject} {item.reason}" for item in items), None)


def _broken_by_baseline(gate: Gate, comparisons: Sequence[Comparison]) -> str | None:
    broken = ((limit, one) for one in comparisons for limit in broken_by_baseline(gate, one))
    return next((_not_met(limit, one.rows, lambda row: row.baseline) for limit, one in broken), None)


class Race:
    def __init__(self, gate: Gate, goal: str) -> None:
        self.gate, self.goal_name = gate, goal
        self.leader: int | None = None
        self.beaten: dict[int, Beaten] = {}
        self.ruled_out: dict[int, str] = {}  # why
        self.needs_same_output = False
        self._doubted: dict[int, str] = {}  # beyond a limit on a time, in too few rounds to be sure
        self._runs: Mapping[int, RunResult] = {}

    @property
    def contenders(self) -> list[int]:
        """With the leader."""
        return [position for position in self._runs if position not in self.beaten and position not in self.ruled_out]

    @property
    def is_decided(self) -> bool:
        return self.contenders in ([], [self.leader])

    @property
    def limits(self) -> list[str]:
        return [*map(str, self.gate.limit), *([SAME_OUTPUT] if self.needs_same_output else [])]

    def objection(self, position: int) -> str | None:
        return self.ruled_out.get(position) or self._doubted.get(position)

    def fails_on_quality(self, position: int) -> bool:
        why = self.ruled_out.get(position, "")
        return any(why.startswith(f"{limit} ") for limit in self._quality_limits)

    def gain_over(self, position: int, other: int) -> float | None:
        found = gains(self._runs[position], self._runs[other], self.goal)
        return statistics.fmean(found) if found else None

    def begin(self, runs: Sequence[RunResult]) -> bool:
        """After the first round, when a target has named its metrics. Says whether it adds a limit on quality."""
        baseline, workload = runs[BASELINE], workload_of(runs[BASELINE])
        metrics = {metric.name: metric for metric in metrics_of(*runs)}
        if self.goal_name not in metrics:
            raise BadInput(f"--goal: {unknown('metric', self.goal_name, metrics)}")
        self.goal = metrics[self.goal_name]
        if self.goal.better is None:
            raise BadInput(f"--goal: {self.goal.name} has no direction in which it is better")
        metrics |= {metric.name: metric for metric in workload.compared_metrics}
        self.gate.check_names(metrics.values())
        self._quality_limits = [limit for limit in self.gate.limit if metrics[limit.metric].kind == "quality"]
        if self._quality_limits:
            return False
        with_itself = compare_runs(baseline, baseline)
        if workload.cautious_limit is None:
            self.needs_same_output = bool(with_itself.outputs.agree)
            return self.needs_same_output
        limit = Limit.parse(workload.cautious_limit)
        if has_figure := any(row.metric.name == limit.metric for row in with_itself.rows):
            self.gate, self._quality_limits = replace(self.gate, limit=[*self.gate.limit, limit]), [limit]
        return has_figure

    def _why(self, entry: Entry, gate: Gate, comparisons: Mapping[int, Comparison]) -> str | None:
        run, comparison = entry.run, comparisons.get(entry.run.position)
        if entry.objection in (BEYOND_LIMITS, UNCHECKED):
            found = (
                _broken_limit(gate, comparison) if comparison else _broken_by_baseline(gate, [*comparisons.values()])
            )
            return found or f"it {entry.objection}"
        if entry.objection:
            failure = next((case.reason for case in run.cases if case.reached and not case.ok), None)
            return f"it {entry.objection}" + (f": {failure}" if failure else "")
        if not _holders(run, self.goal):
            return f"it has no {self.goal.name}"
        if self.needs_same_output and comparison and (outputs := comparison.outputs).differ:
            return f"its output differs from the baseline's ({outputs.extent})"
        if self.needs_same_output and comparison and outputs.unchecked and not outputs.agree:
            return f"its output was not checked: {next(iter(outputs.unchecked.values()))}"
        return None

    def _objections(self, gate: Gate, comparisons: Mapping[int, Comparison]) -> dict[int, str]:
        labels = {run.key: run.name for run in self._runs.values()}
        entries = rank(gate, list(comparisons.values()), labels).entries
        return {entry.run.position: why for entry in entries if (why := self._why(entry, gate, comparisons))}

    def judge(self, runs: Sequence[RunResult]) -> None:
        """Rules out what fails or breaks a limit. `runs` have their figures."""
        self._runs = {run.position: replace(run, state="finished") for run in runs}
        baseline, *others = self._runs.values()
        comparisons = {
            run.position: compare_runs(baseline, run, self.gate.margin, tolerance=self.gate.tolerance) for run in others
        }
        timed = {metric.name for metric in metrics_of(*runs) if metric.kind == "speed"}
        untimed = replace(self.gate, limit=[limit for limit in self.gate.limit if limit.metric not in timed])
        sure = self._objections(untimed, comparisons)
        found = sure if untimed.limit == list(self.gate.limit) else self._objections(self.gate, comparisons)
        self._doubted = {}
        for position, why in found.items():
            if position in sure or self._runs[position].rounds >= _ROUNDS_FOR_TIMED_LIMITS:
                self.ruled_out.setdefault(position, sure.get(position, why))
            else:
                self._doubted[position] = why
        # What lost to a variant that is out gets another chance.
        self.beaten = {key: one for key, one in self.beaten.items() if not self.objection(one.by)}
        if self.leader is not None and self.objection(self.leader):
            self.leader = None

    def look(self, runs: Sequence[RunResult]) -> None:
        """After a round."""
        self.judge(runs)
        for position in (position for position in self.contenders if not self.objection(position)):
            if self.leader is None or (self.gain_over(position, self.leader) or 0) > 0:
                self.leader = position
        if self.leader is None:
            return
        leader, edge = self._runs[self.leader], math.log1p(self.gate.margin)
        others = (run for run in self._runs.values() if run is not leader and run.position not in self.ruled_out)
        found = {run.position: gains(run, leader, self.goal) for run in others}
        scatter = racing.pooled_scatter(found.values())
        is_exact = all(-1 in _scores(holder, self.goal) for holder in _holders(leader, self.goal).values())
        lead = self.gain_over(self.leader, BASELINE)
        for run in (self._runs[position] for position in self.contenders if position != self.leader):
            own, its_scatter = found[run.position], scatter
            if not own and lead is not None:  # they have not met, but each has met the baseline
                own = [gain - lead for gain in gains(run, self._runs[BASELINE], self.goal)]
                its_scatter *= math.sqrt(2)
            if not own:
                continue
            gain = statistics.fmean(own)
            if (gain if is_exact else racing.highest_gain(own, its_scatter)) <= edge:
                self.beaten[run.position] = Beaten(self.leader, gain, 0 if is_exact else len(own), gain > -edge)

    def finalist(self) -> int | None:
        """The leader, unless it is no more than the margin ahead of a baseline that is within the limits."""
        if self.leader in (None, BASELINE) or self.objection(BASELINE):
            return self.leader
        assert self.leader is not None
        is_ahead = (self.gain_over(self.leader, BASELINE) or 0) > math.log1p(self.gate.margin)
        return self.leader if is_ahead else BASELINE
