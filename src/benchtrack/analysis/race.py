"""Decides which of `tune`'s variants leads, which are out, and which are worth another round.

Variants go by their position. A gain is the logarithm of a ratio, and is positive where a variant is better.
"""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from benchtrack.analysis.comparison import Comparison, compare_runs, metrics_of
from benchtrack.analysis.disqualifications import (
    Disqualification,
    GoalMissing,
    NotRankable,
    NotScored,
    OutputDiffers,
    OutputUnchecked,
    Unscored,
    limit_of_baseline,
    limit_of_candidate,
    limited_metric,
)
from benchtrack.analysis.pairing import failed_cases, reference_among
from benchtrack.analysis.ranking import Entry, rank
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.tuning_limits import TuningLimits
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import ACCURACY, WORD_ERROR_RATE, Metric
from benchtrack.stats import sequential
from benchtrack.stats.intervals import quotients
from benchtrack.stats.summary import round_summary
from benchtrack.workloads.registry import workload_of

BASELINE = 0
_ROUNDS_TO_BREAK_A_TIME_LIMIT = 3  # one slow round may be noise
_GAIN_TO_COME_BACK = math.log(1.05)  # beyond the noise of fresh rounds, so that a tie is not raced twice
_SCORED_METRICS = (ACCURACY.name, WORD_ERROR_RATE.name)  # a variant with examples gets them from a scoring round

Holder = RunResult | CaseResult  # of figures and their samples


@dataclass(frozen=True)
class Beaten:
    """The variant cannot be ahead of another by the margin."""

    by: int
    gain: float
    rounds: int  # that show it; 0 for a goal without noise
    is_tie: bool


def has_rival(runs: Sequence[RunResult]) -> bool:
    """Returns whether a variant was measured beside the baseline, or beside its stand-in if it has no figures.

    One that timed out in a case was not.
    """
    runs = sorted(runs, key=lambda run: run.position)
    standard = runs[BASELINE] if runs[BASELINE].measured else reference_among(runs)
    measured = (run for run in runs if run.measured and run is not standard)
    return any(all(case.status != "timeout" for case in failed_cases(run, runs)) for run in measured)


class Race:
    """Others read its public attributes. Only its methods change them."""

    goal: Metric  # from the first `look` on, since a target can name its metrics only when it has run

    def __init__(self, gate: Gate, goal: str) -> None:
        self.limits = TuningLimits(gate.limit)
        self.goal_name = goal
        self.reference = BASELINE  # if that fails a case, the first variant that fails none, as in a ranking
        self.leader: int | None = None
        self.beaten: dict[int, Beaten] = {}
        self._users_gate = gate
        self._has_begun = False
        self._ruled_out: dict[int, Disqualification] = {}
        self._doubted: dict[int, Disqualification] = {}  # beyond a limit on a time, in too few rounds to be sure
        self._runs: Mapping[int, RunResult] = {}
        self._unscored: Mapping[int, Unscored] = {}
        self._metrics: Mapping[str, Metric] = {}

    @property
    def contenders(self) -> list[int]:
        """Returns the variants that are still in the race, the leader included."""
        return [position for position in self._runs if position not in self.beaten and position not in self._ruled_out]

    @property
    def is_decided(self) -> bool:
        return self.contenders in ([], [self.leader])

    @property
    def gate(self) -> Gate:
        """Returns the user's gate, with the default limits on metrics."""
        return replace(self._users_gate, limit=self.limits.on_metrics)

    @property
    def has_rival(self) -> bool:
        return has_rival(list(self._runs.values()))

    @property
    def is_goal_scored(self) -> bool:
        return self.goal_name in _SCORED_METRICS

    @property
    def needs_scores(self) -> bool:
        """Returns whether a variant that has examples can win only with their scores."""
        return self.is_goal_scored or any(limit.metric in _SCORED_METRICS for limit in self.limits.on_metrics)

    @property
    def limits_against_scores(self) -> list[Limit]:
        """Returns the user's limits that are relative to the baseline's scores."""
        return [limit for limit in self.limits.given if limit.metric in _SCORED_METRICS and limit.needs_baseline]

    def lacks_needed_scores(self, position: int) -> bool:
        return position in self._unscored and self.needs_scores

    def disqualification(self, position: int) -> Disqualification | None:
        return self._ruled_out.get(position) or self._doubted.get(position)

    def fails_on_quality(self, position: int) -> bool:
        if position not in self._ruled_out:
            return False
        metric = self._metrics.get(limited_metric(self._ruled_out[position]))
        return metric is not None and metric.kind == "quality"

    def gain_over(self, position: int, other: int) -> float | None:
        """Returns the mean gain in the rounds that both had. If they have not met, it goes by the reference."""
        if found := _gains(self._runs[position], self._runs[other], self.goal):
            return statistics.fmean(found)
        if self.reference in (position, other):
            return None
        ours = self.gain_over(position, self.reference)
        theirs = self.gain_over(other, self.reference)
        return None if ours is None or theirs is None else ours - theirs

    def is_ahead(self, position: int, other: int) -> bool:
        """Returns whether it looks better than the other by more than the margin, or they cannot be compared."""
        gain = self.gain_over(position, other)
        return gain is None or gain > math.log1p(self.gate.margin)

    def finalist(self) -> int | None:
        """Returns the leader, unless it is no more than the margin ahead of a reference that is within the limits."""
        return self._unless_tied_with_reference(self.leader)

    def checked_finalist(self) -> int | None:
        """Returns the finalist. If that still awaits its scores, the best variant that has them takes its place."""
        if self.leader is None or not self.lacks_needed_scores(self.leader):
            return self.finalist()
        checked = [one for one in self._runs if not (self.disqualification(one) or self.lacks_needed_scores(one))]
        best = max(checked, key=lambda position: self.gain_over(position, self.reference) or 0, default=None)
        return self._unless_tied_with_reference(best)

    def _unless_tied_with_reference(self, position: int | None) -> int | None:
        if position is None or self.disqualification(self.reference):
            return position
        return position if self.is_ahead(position, self.reference) else self.reference

    def readmit(self, position: int) -> None:
        """Forgets why a variant was ruled out, since it has been measured anew."""
        self._ruled_out.pop(position, None)

    def reconsider(self, position: int) -> None:
        """Puts a beaten variant back among the contenders."""
        del self.beaten[position]

    def look(self, runs: Sequence[RunResult], unscored: Mapping[int, Unscored] | None = None) -> None:
        """Judges the runs after a round, chooses the leader, and drops those that it has beaten.

        `unscored` has the variants that have examples and no scores.
        """
        self._unscored = unscored or {}
        self._judge(runs)
        self._choose_leader()
        while (position := next(filter(self._comes_back, self.beaten), None)) is not None:
            self.reconsider(position)
            self._choose_leader()
        if self.leader is not None:
            self._drop_the_beaten(self._runs[self.leader])

    def _choose_leader(self) -> None:
        for position in self.contenders:
            if self.disqualification(position):
                continue
            if self.leader is None or (self.gain_over(position, self.leader) or 0) > 0:
                self.leader = position

    def _comes_back(self, position: int) -> bool:
        """Returns whether later rounds have undone its loss, as when the leader's first round was a lucky one."""
        if self.leader is None:
            return False
        if position == self.reference:
            return not self.is_ahead(self.leader, position)
        return (self.gain_over(position, self.leader) or 0) > _GAIN_TO_COME_BACK

    def _judge(self, runs: Sequence[RunResult]) -> None:
        """Rules out what fails or breaks a limit. The runs must have their figures."""
        runs = [replace(run, state="finished") for run in runs]
        reference = reference_among(runs)
        self._runs = {run.position: run for run in runs}
        self._metrics = {one.name: one for one in (*metrics_of(*runs), *workload_of(reference).compared_metrics)}
        self.goal = self._metrics.get(self.goal_name) or Metric(self.goal_name, "state")
        self.reference = reference.position
        quality_standard = self.quality_standard(runs)
        comparisons = {
            run.position: compare_runs(quality_standard, run, self.gate.margin, tolerance=self.gate.tolerance)
            for run in runs
            if run is not quality_standard
        }
        if not self._has_begun and quality_standard.measured:
            self._check_names()
            self._add_default_quality_limit(quality_standard)
            self._has_begun = True
        self._apply_limits(comparisons)
        # What lost to a variant that is now out gets another chance.
        self.beaten = {position: loss for position, loss in self.beaten.items() if not self.disqualification(loss.by)}
        if self.leader is not None and self.disqualification(self.leader):
            self.leader = None

    def quality_standard(self, runs: Sequence[RunResult]) -> RunResult:
        """Returns the baseline. If that has failed, a variant stands in whose output was not found to be wrong."""
        if runs[BASELINE].measured:
            return runs[BASELINE]
        trusted = [run for run in runs if run.measured and not self.fails_on_quality(run.position)]
        return reference_among(trusted or runs)

    def _check_names(self) -> None:
        if self.goal_name not in self._metrics:
            raise BadInput(f"--goal: {unknown('metric', self.goal_name, self._metrics)}")
        if self.goal.better is None:
            raise BadInput(f"--goal: {self.goal.name} has no direction in which it is better")
        self.gate.check_names(self._metrics.values())

    def _add_default_quality_limit(self, standard: RunResult) -> None:
        """Adds the workload's limit where the user gave none on quality, if there is an output to compare."""
        if any(self._metrics[limit.metric].kind == "quality" for limit in self.gate.limit):
            return
        # The standard meets itself too, which shows whether it has an output while no other variant has run.
        comparisons = [compare_runs(standard, run) for run in self._runs.values()]
        if not (declared := workload_of(standard).default_quality_limits):
            self.limits = replace(self.limits, needs_same_output=any(one.outputs.agree for one in comparisons))
            return
        available = {row.metric.name for comparison in comparisons for row in comparison.rows}
        if standard.metrics.get(ACCURACY.name) == 0:  # no variant could lose any
            available.discard(ACCURACY.name)
        for alternative in declared:
            limits = map(Limit.parse, alternative.split(","))
            if usable := [limit for limit in limits if limit.metric in available]:
                self.limits = replace(self.limits, default=usable)
                return

    def _apply_limits(self, comparisons: Mapping[int, Comparison]) -> None:
        speeds = {name for name, metric in self._metrics.items() if metric.kind == "speed"}
        untimed_limits = [limit for limit in self.gate.limit if limit.metric not in speeds]
        sure = self._disqualifications(replace(self.gate, limit=untimed_limits), comparisons)
        has_timed_limits = len(untimed_limits) < len(self.gate.limit)
        found = self._disqualifications(self.gate, comparisons) if has_timed_limits else sure
        self._doubted = {}
        for position, why in found.items():
            if position in sure or self._runs[position].rounds >= _ROUNDS_TO_BREAK_A_TIME_LIMIT:
                self._ruled_out.setdefault(position, sure.get(position, why))
            else:
                self._doubted[position] = why

    def _disqualifications(self, gate: Gate, comparisons: Mapping[int, Comparison]) -> dict[int, Disqualification]:
        """Holds a variant that lacks its scores to the other limits."""
        found = self._disqualifications_under(gate, comparisons)
        if not (self._unscored and self.needs_scores):
            return found
        other_limits = [limit for limit in gate.limit if limit.metric not in _SCORED_METRICS]
        without_scores = self._disqualifications_under(replace(gate, limit=other_limits), comparisons)
        for position, cause in self._unscored.items():
            found.pop(position, None)
            if why := without_scores.get(position):
                found[position] = why
            elif cause is not Unscored.PENDING:
                found[position] = NotScored(cause)
        return found

    def _disqualifications_under(
        self, gate: Gate, comparisons: Mapping[int, Comparison]
    ) -> dict[int, Disqualification]:
        labels = {run.key: run.name for run in self._runs.values()}
        ranking = rank(gate, list(comparisons.values()), labels)
        has_candidate = any(comparison.candidate.measured for comparison in comparisons.values())
        found = {}
        for entry in ranking.entries:
            # Only a rival's comparison shows that the standard is within a limit on the distance from itself.
            is_unchecked = entry is ranking.baseline and entry.is_disqualified_as(ReasonKind.LIMITS_UNCHECKED)
            if is_unchecked and (not has_candidate or self._meets_the_users_limits(gate, comparisons, labels)):
                continue
            if why := self._disqualification_of(entry, gate, comparisons):
                found[entry.run.position] = why
        return found

    def _meets_the_users_limits(
        self, gate: Gate, comparisons: Mapping[int, Comparison], labels: Mapping[str, str]
    ) -> bool:
        """Returns whether the standard is within all limits but the defaults, for which rivals may lack a figure."""
        own_gate = replace(gate, limit=[limit for limit in gate.limit if limit not in self.limits.default])
        return rank(own_gate, list(comparisons.values()), labels).baseline.disqualification is None

    def _disqualification_of(
        self, entry: Entry, gate: Gate, comparisons: Mapping[int, Comparison]
    ) -> Disqualification | None:
        run = entry.run
        comparison = comparisons.get(run.position)
        if reason := entry.disqualification:
            if reason.kind not in (ReasonKind.BEYOND_LIMITS, ReasonKind.LIMITS_UNCHECKED):
                return NotRankable(reason, next((one.reason for one in run.cases if one.reached and not one.ok), None))
            if comparison:
                return limit_of_candidate(gate, comparison) or NotRankable(reason)
            return limit_of_baseline(gate, comparisons.values()) or NotRankable(reason)
        if not _holders(run, self.goal) and not (self.is_goal_scored and run.position in self._unscored):
            return GoalMissing(self.goal.name)
        if not self.limits.needs_same_output or comparison is None:
            return None
        outputs = comparison.outputs
        if worst := outputs.worst_difference:
            return OutputDiffers(worst)
        if outputs.unchecked and not outputs.agree:
            return OutputUnchecked(next(iter(outputs.unchecked.values())))
        return None

    def _drop_the_beaten(self, leader: RunResult) -> None:
        others = (run for run in self._runs.values() if run is not leader and run.position not in self._ruled_out)
        all_gains = {run.position: _gains(run, leader, self.goal) for run in others}
        # A new leader has met the others only once. Their rounds with the reference show the noise too.
        reference = self._runs[self.reference]
        earlier = [self._runs[position] for position in all_gains if position != self.reference]
        with_reference = [] if leader is reference else [_gains(run, reference, self.goal) for run in earlier]
        pooled_scatter = sequential.pooled_scatter([*all_gains.values(), *with_reference])
        margin = math.log1p(self.gate.margin)
        is_exact = all(_is_exact(holder, self.goal) for holder in _holders(leader, self.goal).values())
        lead = self.gain_over(leader.position, self.reference)
        for position in all_gains.keys() & self.contenders:
            gains = all_gains[position]
            scatter = pooled_scatter
            if not gains and lead is not None:  # they have not met, but each has met the reference
                gains = [gain - lead for gain in _gains(self._runs[position], reference, self.goal)]
                scatter *= math.sqrt(2)
            if not gains:
                continue
            gain = statistics.fmean(gains)
            highest_gain = gain if is_exact else sequential.highest_gain(gains, scatter)
            if highest_gain <= margin:
                self.beaten[position] = Beaten(leader.position, gain, 0 if is_exact else len(gains), gain > -margin)


def _holders(run: RunResult, metric: Metric) -> dict[str | None, Holder]:
    """Returns the run itself if the metric is one of the whole run, and else the cases that have it, by name."""
    if metric.name in run.metrics:
        return {None: run}
    return {case.name: case for case in run.cases if case.ok and metric.name in case.metrics}


def _is_exact(holder: Holder, metric: Metric) -> bool:
    return metric.exact or metric.kind == "quality" or not any(holder.samples.get(metric.name, ()))


def _gain_in_round(ours: Sequence[float], theirs: Sequence[float], metric: Metric) -> float:
    """Divides the samples of each turn first, as a comparison does."""
    ours = [max(value, metric.resolution) for value in ours]
    theirs = [max(value, metric.resolution) for value in theirs]
    if min(*ours, *theirs) <= 0:
        raise BadInput(f"--goal: variants are ranked by ratios, and {metric.name} is not always above 0")
    if len(ours) != len(theirs):
        ours = [round_summary(ours)]
        theirs = [round_summary(theirs)]
    log_ratio = math.log(round_summary(quotients(ours, theirs)))
    return log_ratio if metric.better == "higher" else -log_ratio


def _gains_by_round(ours: Holder, theirs: Holder, metric: Metric) -> dict[int, float]:
    if _is_exact(ours, metric) or _is_exact(theirs, metric):
        return {0: _gain_in_round([ours.metrics[metric.name]], [theirs.metrics[metric.name]], metric)}
    pairs = zip(ours.samples[metric.name], theirs.samples[metric.name], strict=False)
    return {index: _gain_in_round(*pair, metric) for index, pair in enumerate(pairs) if all(pair)}


def _gains(run: RunResult, over: RunResult, metric: Metric) -> list[float]:
    """Returns the gain in each round that both had, as the mean of their cases."""
    ours = _holders(run, metric)
    theirs = _holders(over, metric)
    cases = [_gains_by_round(ours[name], theirs[name], metric) for name in ours if name in theirs]
    rounds = set.intersection(*map(set, cases)) if cases else ()
    return [statistics.fmean(case[index] for case in cases) for index in sorted(rounds)]
