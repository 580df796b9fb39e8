"""Shares out the time of `tune`: what its rounds will cost, and the slice that each variant may take of one."""

import math
import statistics
from collections.abc import Iterable, Sequence

from benchtrack.runner.launcher import SystemClock
from benchtrack.runner.variant_run import TimeLimits, VariantRun
from benchtrack.spec.workload import BuildingCost

# A variant's slice of a round is this share of the budget.
_SLICE_SHARE = 0.25
_LARGE_SLICE_SHARE = 0.5  # the baseline gets this share of the budget, as does a variant that converts or compiles

_ASSURED_FIRST_ROUNDS = 2  # a candidate gets this many usual first rounds, however little time is left
_LATER_SLICE_FACTOR = 5  # a later round may take this many times as long as expected
_COMPILING_FACTOR = 4  # a first round that compiles is expected to take this many usual ones, until one has
_OVERRUN_FACTOR = 1.5  # what ran out of time is expected to need this many times what it had


class TuningBudget:
    """Learns from each round what a variant costs. Before the first it expects every round to be free."""

    def __init__(self, clock: SystemClock, began: float, total_s: float) -> None:
        self.total_s = total_s
        self.has_slices = True  # a first round may take only a share of the budget
        self._clock = clock
        self._began = began
        self._first_round_s: dict[VariantRun, float] = {}  # the times include resolving, building and scoring
        self._later_round_s: dict[VariantRun, float] = {}
        # A first round takes at least this long, as those that ran out of time show.
        self._least_s: dict[BuildingCost, float] = {}

    @property
    def end(self) -> float:
        return self._began + self.total_s

    @property
    def left_s(self) -> float:
        return self.end - self._clock.monotonic()

    def learn(self, runs: Sequence[VariantRun], round_s: float, growth: float) -> None:
        """Takes in a round of these variants. A later round has `growth` times as many calls."""
        in_workers_s = sum(run.spent.total_s - run.spent.resolving_s for run in runs)
        overhead_s = max(round_s - in_workers_s, 0) / len(runs)
        for run in runs:
            spent = run.spent
            repeated_s = spent.total_s - spent.resolving_s
            if run not in self._first_round_s:
                self._first_round_s[run] = spent.total_s + overhead_s
                repeated_s -= spent.closing_s
                if run.has_overrun:
                    self.learn_of_overrun(run.building_cost, spent.total_s)
            self._later_round_s[run] = repeated_s + (growth - 1) * spent.sampling_s + overhead_s

    def learn_of_overrun(self, building: BuildingCost, seconds: float) -> None:
        """Raises the expected time of the candidates that are built in this way.

        A model that is slow to convert or compile in one way will be slow in the others.
        """
        if building:
            self._least_s[building] = max(self._least_s.get(building, 0), _OVERRUN_FACTOR * seconds)

    def round_s(self, runs: Iterable[VariantRun]) -> float:
        """Returns the expected time of one more round of these variants."""
        return sum(self._later_round_s.get(run, 0) for run in runs if run.has_work)

    def first_round_s(self, building: BuildingCost) -> float:
        """Returns the expected share of a new candidate in its first round."""
        whole = [run for run in self._first_round_s if run.observed.measured and not run.has_overrun]
        if times := [self._first_round_s[run] for run in whole if run.building_cost == building]:
            return statistics.median_low(times)
        usual_s = statistics.median_low([self._first_round_s[run] for run in whole] or [0])
        factor = _COMPILING_FACTOR if building is BuildingCost.COMPILING else 1
        return max(factor * usual_s, self._least_s.get(building, 0))

    def lift_slices(self) -> None:
        """Lets a first round take all the time that is left, since nothing else needs it."""
        self.has_slices = False

    def _slice_s(self, building: BuildingCost) -> float:
        if not self.has_slices:
            return self.total_s
        return (_LARGE_SLICE_SHARE if building else _SLICE_SHARE) * self.total_s

    def candidate_slice(self, building: BuildingCost, spare_s: float, spent_s: float = 0) -> TimeLimits:
        """Returns the limits of a first round. Beyond what is assured, all in it share the next `spare_s` seconds."""
        slice_s = self._slice_s(building)
        if not (assured_s := _ASSURED_FIRST_ROUNDS * self.first_round_s(BuildingCost.NONE)):
            return TimeLimits(slice_s)
        spare_until = self._clock.monotonic() + spare_s
        return TimeLimits(max(slice_s, assured_s), assured_s=spent_s + assured_s, spare_until=spare_until)

    def has_more_time_for(self, run: VariantRun, spare_s: float) -> bool:
        """Returns whether a first round that ran out of time could now have clearly more."""
        had_s = run.spent.total_s - run.spent.resolving_s
        return min(self._slice_s(run.building_cost), spare_s) > _OVERRUN_FACTOR * had_s

    def baseline_slice(self, is_listed: bool) -> TimeLimits:
        """Returns the time limit of the baseline's first round.

        The first of a list may hang like any other. The default has no limit, since nothing can stand in as well.
        """
        return TimeLimits(_LARGE_SLICE_SHARE * self.total_s if is_listed else math.inf)

    def later_slice(self, run: VariantRun) -> TimeLimits:
        """Returns limits that only a hang reaches. A later round has more samples, and can outlast the first."""
        usual_s = max(self._first_round_s.get(run, 0), self._later_round_s.get(run, 0))
        return TimeLimits(self.repeating_slice_s(usual_s))

    def repeating_slice_s(self, usual_s: float) -> float:
        """Returns a time that only a hang reaches, for work that has taken `usual_s` before."""
        return max(_SLICE_SHARE * self.total_s, _LATER_SLICE_FACTOR * usual_s)
