"""Decides which of `tune`'s variants answer the user's examples. That is slow, so only those do that can still win."""

from collections.abc import Generator, Sequence

from benchtrack.analysis.disqualifications import Unscored
from benchtrack.analysis.race import Race
from benchtrack.runner.launcher import SystemClock
from benchtrack.runner.scoring import ScoringRound
from benchtrack.runner.tuning_budget import TuningBudget
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.metric import ACCURACY


class TuningScorer:
    """Gives each variant at most one attempt, and learns how long that takes."""

    def __init__(self, clock: SystemClock, race: Race, budget: TuningBudget) -> None:
        self._clock = clock
        self._race = race
        self._budget = budget
        self._failures: dict[VariantRun, Unscored] = {}
        self._durations_s: list[float] = []  # of the attempts that gave scores

    @property
    def reserve_s(self) -> float:
        """Returns the time that a new leader's scores will take, if it cannot win without them."""
        return min(self._durations_s) if self._durations_s and self._race.needs_scores else 0

    def unscored(self, runs: Sequence[VariantRun]) -> dict[int, Unscored]:
        """Returns why each variant that has examples has no scores, by position."""
        lacking = (run for run in runs if run.lacks_scores)
        return {run.position: self._failures.get(run, Unscored.PENDING) for run in lacking}

    def is_pending(self, run: VariantRun) -> bool:
        return run.lacks_scores and run not in self._failures

    def has_run_out_of_time(self, run: VariantRun) -> bool:
        return self._failures.get(run) is Unscored.OUT_OF_TIME

    def check_baseline(self, run: VariantRun) -> None:
        """Raises WorkFailed if its scores can judge no variant, since the search would spend its budget in vain."""
        for limit in self._race.limits_against_scores:
            if run.lacks_scores:  # its last note says why, and no report follows that would show it
                raise WorkFailed(f"no variant can be held to {limit}; {run.name}: {run.observed.notes[-1]}")
            scores = run.observed.scores.get(limit.metric)
            if limit.metric == ACCURACY.name and scores and scores.mean == 0:
                cause = f"no variant can be held to {limit}, since the baseline gets no example right"
                first = scores.examples[0]
                raise WorkFailed(f"{cause}; at {first.place} it answers {first.answer!r:.80} for {first.label!r:.80}")

    def next_run(self, runs: Sequence[VariantRun]) -> VariantRun | None:
        """Returns a variant whose scores decide how the search goes on.

        A clear leader is scored at once, since later candidates build on it. One that is about as fast as a scored
        variant waits until it is to be confirmed.
        """
        race = self._race
        within = [run for run in runs if not race.disqualification(run.position)]
        scored = [run.position for run in within if run.observed.scores]
        for run in filter(self.is_pending, within):
            is_clear_leader = run.position == race.finalist() and all(
                race.is_ahead(run.position, one) for one in scored
            )
            if race.is_goal_scored or run.position == race.reference or (is_clear_leader and race.needs_scores):
                return run
        return None

    def rounds(self, run: VariantRun, kept_back_s: float = 0) -> Generator[ScoringRound, None, None]:
        """Yields the variant's scoring round, unless only the time that is kept back is left."""
        began = self._clock.monotonic()
        deadline = self._budget.end - kept_back_s
        if self._durations_s:
            deadline = min(deadline, began + self._budget.repeating_slice_s(max(self._durations_s)))
        if began < deadline:
            yield ScoringRound(run, deadline)
        now = self._clock.monotonic()
        if run.observed.scores:
            self._durations_s.append(now - began)
        else:
            self._failures[run] = Unscored.OUT_OF_TIME if now >= deadline else Unscored.FAILED
