"""Which of `tune`'s variants leads, which are out, and which are worth another round. Variants go by position."""

import math
import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from benchtrack.analysis.comparison import Comparison, compare_runs, metrics_of
from benchtrack.analysis.gate import broken_by_baseline
from benchtrack.analysis.gate_items import Checklist
from benchtrack.analysis.ranking import BEYOND_LIMITS, UNCHECKED, Entry, rank, reference_among
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import Row
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import OUTPUT_ERROR, Metric
from benchtrack.stats import racing
from benchtrack.stats.intervals import quotients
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


class Disqualification(NamedTuple):
    reason: str
    metric: str = ""  # whose limit it is about


def _is_exact(holder: RunResult | CaseResult, metric: Metric) -> bool:
    return metric.exact or metric.kind == "quality" or not any(holder.samples.get(metric.name, ()))


def _gain(ours: Sequence[float], theirs: Sequence[float], metric: Metric) -> float:
    """Of one round. As in a comparison, the samples of one turn are divided first."""
    ours, theirs = ([max(value, metric.resolution) for value in values] for values in (ours, theirs))
    if min(*ours, *theirs) <= 0:
        raise BadInput(f"--goal: variants are ranked by ratios, and {metric.name} is not always above 0")
    if len(ours) != len(theirs):
        ours, theirs = [round_summary(ours)], [round_summary(theirs)]
    return math.log(round_summary(quotients(ours, theirs))) * (1 if metric.better == "higher" else -1)


def _gains_by_round(ours: RunResult | CaseResult, theirs: RunResult | CaseResult, metric: Metric) -> dict[int, float]:
    if _is_exact(ours, metric) or _is_exact(theirs, metric):
        return {0: _gain([ours.metrics[metric.name]], [theirs.metrics[metric.name]], metric)}
    pairs = zip(ours.samples[metric.name], theirs.samples[metric.name], strict=False)
    return {index: _gain(*pair, metric) for index, pair in enumerate(pairs) if all(pair)}


def _holders(run: RunResult, metric: Metric) -> dict[str | None, RunResult | CaseResult]:
    if metric.name in run.metrics:
        return {None: run}
    return {case.name: case for case in run.cases if case.ok and metric.name in case.metrics}


def gains(run: RunResult, over: RunResult, metric: Metric) -> list[float]:
    """The logarithms in the rounds that both had, each the mean of their cases."""
    ours, theirs = _holders(run, metric), _holders(over, metric)
    cases = [_gains_by_round(ours[name], theirs[name], metric) for name in ours if name in theirs]
    rounds = set.intersection(*map(set, cases)) if cases else ()
    return [statistics.fmean(case[index] for case in cases) for index in sorted(rounds)]


def _not_met(limit: Limit, rows: Sequence[Row], figure_of: Callable[[Row], float | None]) -> Disqualification:
    """With the worst figure of its cases."""
    own, reason = [row for row in rows if row.metric.name == limit.metric], f"{limit} is not met"
    if not limit.needs_baseline and (figures := [figure for row in own if (figure := figure_of(row)) is not None]):
        reason += f": it is {number(min(figures) if limit.is_floor(own[0].metric) else max(figures))}"
    return Disqualification(reason, limit.metric)


def _broken_limit(gate: Gate, comparison: Comparison) -> Disqualification | None:
    items = [item for item in Checklist(gate, comparison).items() if item.status in ("failed", "unjudged")]
    for limit in gate.limit:
        if any(item.subject == str(limit) and item.status == "failed" for item in items):
            return _not_met(limit, comparison.rows, lambda row: row.candidate)
    return next((Disqualification(f"{item.subject} {item.reason}") for item in items), None)


def _broken_by_baseline(gate: Gate, comparisons: Iterable[Comparison]) -> Disqualification | None:
    broken = ((limit, one) for one in comparisons for limit in broken_by_baseline(gate, one))
    return next((_not_met(limit, one.rows, lambda row: row.baseline) for limit, one in broken), None)


class Race:
    goal: Metric

    def __init__(self, gate: Gate, goal: str) -> None:
        self.gate, self.goal_name = gate, goal
        self.reference = BASELINE  # if that fails a case, the first variant that fails none, as in a ranking
        self.leader: int | None = None
        self.beaten: dict[int, Beaten] = {}
        self.ruled_out: dict[int, Disqualification] = {}
        self.default_quality_limit: str | None = None  # that it has added
        self._has_begun = False
        self._doubted: dict[int, Disqualification] = {}  # beyond a limit on a time, in too few rounds to be sure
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
        return [*map(str, self.gate.limit), *([SAME_OUTPUT] if self.default_quality_limit == SAME_OUTPUT else [])]

    def disqualification(self, position: int) -> Disqualification | None:
        return self.ruled_out.get(position) or self._doubted.get(position)

    def fails_on_quality(self, position: int) -> bool:
        metric = self._metrics.get(self.ruled_out[position].metric) if position in self.ruled_out else None
        return metric is not None and metric.kind == "quality"

    def gain_over(self, position: int, other: int) -> float | None:
        found = gains(self._runs[position], self._runs[other], self.goal)
        return statistics.fmean(found) if found else None

    def _begin(self, standard: RunResult) -> None:
        """Once a variant has run, and so has named its metrics. Quality is held to `standard`."""
        workload = workload_of(standard)
        if self.goal_name not in self._metrics:
            raise BadInput(f"--goal: {unknown('metric', self.goal_name, self._metrics)}")
        if self.goal.better is None:
            raise BadInput(f"--goal: {self.goal.name} has no direction in which it is better")
        self.gate.check_names(self._metrics.values())
        self._has_begun = True
        if any(self._metrics[limit.metric].kind == "quality" for limit in self.gate.limit):
            return
        comparisons = [compare_runs(standard, run) for run in self._runs.values()]
        if workload.cautious_limit is None:
            self.default_quality_limit = SAME_OUTPUT if any(one.outputs.agree for one in comparisons) else None
            return
        limit = Limit.parse(workload.cautious_limit)
        if any(row.metric.name == limit.metric for one in comparisons for row in one.rows):
            self.gate, self.default_quality_limit = replace(self.gate, limit=[*self.gate.limit, limit]), str(limit)

    def _why(self, entry: Entry, gate: Gate, comparisons: Mapping[int, Comparison]) -> Disqualification | None:
        run, comparison = entry.run, comparisons.get(entry.run.position)
        if entry.objection in (BEYOND_LIMITS, UNCHECKED):
            found = _broken_limit(gate, comparison) if comparison else _broken_by_baseline(gate, comparisons.values())
            return found or Disqualification(f"it {entry.objection}")
        if entry.objection:
            failure = next((case.reason for case in run.cases if case.reached and not case.ok), None)
            return Disqualification(f"it {entry.objection}" + (f": {failure}" if failure else ""))
        if not _holders(run, self.goal):
            return Disqualification(f"it has no {self.goal.name}")
        if self.default_quality_limit != SAME_OUTPUT or comparison is None:
            return None
        if (outputs := comparison.outputs).differ:
            return Disqualification(f"its output differs from the baseline's ({outputs.extent})", OUTPUT_ERROR.name)
        if outputs.unchecked and not outputs.agree:
            return Disqualification(f"its output was not checked: {next(iter(outputs.unchecked.values()))}")
        return None

    def _objections(self, gate: Gate, comparisons: Mapping[int, Comparison]) -> dict[int, Disqualification]:
        labels = {run.key: run.name for run in self._runs.values()}
        entries = rank(gate, list(comparisons.values()), labels).entries
        standard = next(iter(comparisons.values())).baseline
        if not any(one.candidate.measured for one in comparisons.values()):
            # No comparison shows yet that it is within a limit on the distance from itself.
            entries = [one for one in entries if one.run is not standard or one.objection != UNCHECKED]
        return {entry.run.position: why for entry in entries if (why := self._why(entry, gate, comparisons))}

    def judge(self, runs: Sequence[RunResult]) -> None:
        """Rules out what fails or breaks a limit. `runs` have their figures."""
        runs = [replace(run, state="finished") for run in runs]
        self._runs, reference = {run.position: run for run in runs}, reference_among(runs)
        self._metrics = {one.name: one for one in (*metrics_of(*runs), *workload_of(reference).compared_metrics)}
        self.goal = self._metrics.get(self.goal_name) or Metric(self.goal_name, "state")
        self.reference, standard = reference.position, runs[BASELINE] if runs[BASELINE].measured else reference
        if not self._has_begun and standard.measured:
            self._begin(standard)
        gate, others = self.gate, (run for run in runs if run is not standard)
        comparisons = {
            run.position: compare_runs(standard, run, gate.margin, tolerance=gate.tolerance) for run in others
        }
        timed = {name for name, metric in self._metrics.items() if metric.kind == "speed"}
        untimed = replace(gate, limit=[limit for limit in gate.limit if limit.metric not in timed])
        sure = self._objections(untimed, comparisons)
        found = sure if untimed.limit == list(gate.limit) else self._objections(gate, comparisons)
        self._doubted = {}
        for position, why in found.items():
            if position in sure or self._runs[position].rounds >= _ROUNDS_FOR_TIMED_LIMITS:
                self.ruled_out.setdefault(position, sure.get(position, why))
            else:
                self._doubted[position] = why
        # What lost to a variant that is out gets another chance.
        self.beaten = {key: one for key, one in self.beaten.items() if not self.disqualification(one.by)}
        if self.leader is not None and self.disqualification(self.leader):
            self.leader = None

    def look(self, runs: Sequence[RunResult]) -> None:
        """After a round."""
        self.judge(runs)
        for position in (position for position in self.contenders if not self.disqualification(position)):
            if self.leader is None or (self.gain_over(position, self.leader) or 0) > 0:
                self.leader = position
        if self.leader is not None:
            self._drop_the_beaten(self._runs[self.leader])

    def _drop_the_beaten(self, leader: RunResult) -> None:
        others = (run for run in self._runs.values() if run is not leader and run.position not in self.ruled_out)
        found = {run.position: gains(run, leader, self.goal) for run in others}
        scatter, edge = racing.pooled_scatter(found.values()), math.log1p(self.gate.margin)
        is_exact = all(_is_exact(holder, self.goal) for holder in _holders(leader, self.goal).values())
        lead = self.gain_over(leader.position, self.reference)
        for position in found.keys() & self.contenders:
            own, its_scatter = found[position], scatter
            if not own and lead is not None:  # they have not met, but each has met the reference
                own = [gain - lead for gain in gains(self._runs[position], self._runs[self.reference], self.goal)]
                its_scatter *= math.sqrt(2)
            if not own:
                continue
            gain = statistics.fmean(own)
            if (gain if is_exact else racing.highest_gain(own, its_scatter)) <= edge:
                self.beaten[position] = Beaten(leader.position, gain, 0 if is_exact else len(own), gain > -edge)

    def finalist(self) -> int | None:
        """The leader, unless it is no more than the margin ahead of a reference that is within the limits."""
        if self.leader is None or self.disqualification(self.reference):
            return self.leader
        gain = self.gain_over(self.leader, self.reference)
        return self.leader if gain is None or gain > math.log1p(self.gate.margin) else self.reference
