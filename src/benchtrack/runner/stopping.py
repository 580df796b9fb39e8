"""The stop rule of `run`: the planned rounds, and then more until each variant has its answer or the time is spent."""

import math
import statistics
import time
from collections.abc import Sequence

from benchtrack.analysis import settling
from benchtrack.analysis.bisection import IsAnswered
from benchtrack.analysis.figures import summarize, with_references
from benchtrack.results.result import RunResult
from benchtrack.runner.bench import Bench
from benchtrack.runner.pacing import RoundTime, choose_samples
from benchtrack.runner.sampling import Pace
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.common_options import LEAST_BUDGET_S, PRECISION_BUDGET_S
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.spec.plan import Plan
from benchtrack.spec.workload import Criteria
from benchtrack.stats.intervals import MOST_ROUNDS
from benchtrack.stats.sequential import FIRST_LOOK, Stop
from benchtrack.text.numerals import duration

_BUDGET_IN_ROUNDS = 10
_QUICKER = 0.75
_FEWEST_ROUNDS = 4  # of a comparison whose every speed is settled by then


def run_rounds(bench: Bench, plan: Plan, gate: Gate = NO_GATE, is_answered: IsAnswered | None = None) -> None:
    """`is_answered` asks one question of all variants together, in place of each one's own."""
    _Rounds(bench, plan, gate, is_answered).run()


class _Rounds:
    def __init__(self, bench: Bench, plan: Plan, gate: Gate, is_answered: IsAnswered | None) -> None:
        self._bench, self._plan, self._gate, self._is_answered = bench, plan, gate, is_answered
        self._active = list(bench.runs)
        self._times: list[RoundTime] = []
        self._next_choice = 0
        self._began = time.monotonic()
        self._criteria: Criteria | None = None
        bench.pace = Pace.of(plan, bench.runs[0].workload.metrics, gate)
        for run in bench.runs:
            run.observed.adaptive = list(plan.adaptive)

    def run(self) -> None:
        bench, plan = self._bench, self._plan
        is_compared = any(run.observed.reference != run.observed.position for run in bench.runs)
        may_end_early = plan.settles and is_compared and not plan.precision
        self._fewest = min(plan.rounds, _FEWEST_ROUNDS) if may_end_early else plan.rounds
        while bench.rounds_done < self._fewest and self._has_work():
            self._round(plan.rounds)
            self._forecast()
        if not plan.may_add_rounds or not self._has_work():
            return
        self._budget_s = self._budget_for(self._seconds)
        if plan.precision or plan.settles:
            self._settle()
        else:
            while self._rounds_left() and self._has_work():
                self._round(bench.rounds_done + self._rounds_left())

    def _budget_for(self, first_rounds_s: Sequence[float]) -> float:
        usual_s = max(LEAST_BUDGET_S, _BUDGET_IN_ROUNDS * statistics.fmean(first_rounds_s))
        return self._plan.budget or (PRECISION_BUDGET_S if self._plan.precision else usual_s)

    def _forecast(self) -> None:
        """After the first round, and after the second where that shows how much of the first was done only once."""
        seconds, done = self._seconds, len(self._times)
        is_news = done == 1 or (done == 2 and seconds[1] < _QUICKER * seconds[0])
        if not is_news or not self._has_work():
            return
        expected = [*seconds, *[seconds[-1]] * (self._fewest - done)]
        least_s = sum(expected[done:])
        most_s = max(self._budget_for(expected) - sum(seconds), (self._plan.rounds - done) * seconds[-1])
        if least_s >= 1:
            more = f", or up to {duration(most_s)} to reach an answer" if self._plan.may_add_rounds else ""
            pace = f"at that pace the run takes another {duration(least_s)}{more}"
            self._bench.progress.say(f"round {done} took {duration(seconds[-1])}; {pace}")

    def _has_work(self) -> bool:
        have_work = [run.has_work for run in self._active]
        return all(have_work) if self._is_answered else any(have_work)

    def _round(self, planned: int, is_bound: bool = False) -> None:
        began, pace = time.monotonic(), self._bench.pace
        pace.sampling_s = 0
        self._bench.round(self._active, planned, is_bound)
        self._times.append(RoundTime(time.monotonic() - began, pace.sampling_s))

    @property
    def _seconds(self) -> list[float]:
        return [one.whole_s for one in self._times]

    def _left_s(self) -> float:
        return self._budget_s - (time.monotonic() - self._began)

    def _rounds_left(self) -> int:
        fitting = int(self._left_s() / statistics.median(self._seconds[-3:]))
        return max(min(fitting, MOST_ROUNDS - self._bench.rounds_done), 0)

    def _settle(self) -> None:
        bench, next_look, is_first = self._bench, FIRST_LOOK, True
        self._mark(self._active, "open")
        while self._active and self._has_work():
            if not self._rounds_left() and bench.rounds_done >= self._plan.rounds:
                self._mark(
                    self._active, "rounds" if bench.rounds_done <= max(self._fewest, FIRST_LOOK - 1) else "budget"
                )
                self._warn_if_imprecise()
                return
            if bench.rounds_done >= next_look:
                self._look(is_first)
                # A look takes longer with each round, and one more round matters ever less.
                next_look, is_first = bench.rounds_done + 1 + bench.rounds_done // 20, False
            if self._active:
                self._round(bench.rounds_done + max(self._rounds_left(), 1), is_bound=True)

    def _mark(self, runs: Sequence[VariantRun], stop: Stop) -> None:
        for run in runs:
            run.observed.stopped = stop
            run.observed.watched = [] if self._plan.precision else list(self._gate.metric)

    def _summaries(self) -> list[RunResult]:
        return [summarize(run.observed) for run in self._bench.runs]

    def _look(self, is_first: bool) -> None:
        """Lets the variants go that have their answer, and the references that nobody needs any more."""
        runs, among = self._summaries(), [run.observed.position for run in self._active]
        if precision := self._plan.precision:
            answers = {key: width <= precision for key, width in settling.widest_intervals(runs, among).items()}
        elif self._is_answered:
            answers = dict.fromkeys(among, self._is_answered(runs))
        else:
            self._criteria = self._criteria or settling.criteria_of(self._gate, runs)
            answers = settling.answers(
                runs, among, self._gate, self._criteria, all_speeds=self._bench.rounds_done < self._plan.rounds
            )
        waiting = [run for run in runs if answers.get(run.position) is False]
        needed = {position for run in waiting for position in (run.position, run.reference)}
        leaving = [run for run in self._active if run.observed.position not in needed]
        answered = {position for run in runs if answers.get(run.position) for position in (run.position, run.reference)}
        for run in leaving:  # one that has failed has no answer
            without_answer: Stop = "rounds" if is_first and not answers else "open"
            self._mark([run], "settled" if run.observed.position in answered else without_answer)
        self._active = [run for run in self._active if run not in leaving]
        may_choose = "samples" in self._plan.adaptive and self._plan.settles and self._bench.pace.stretch == 1
        if may_choose and self._active and self._bench.rounds_done >= self._next_choice:
            self._next_choice = 2 * self._bench.rounds_done
            pairs = [pair for pair in with_references(runs) if pair[1].position in needed]
            choose_samples(self._bench.pace, self._active[0], pairs, self._times, self._left_s())

    def _warn_if_imprecise(self) -> None:
        if not (precision := self._plan.precision):
            return
        among = [run.observed.position for run in self._active]
        width = max(settling.widest_intervals(self._summaries(), among).values(), default=0)
        if width <= precision:
            return
        done, reached, remedy = self._bench.rounds_done, "unknown", ""
        if math.isfinite(width):
            reached, growth = (
                f"±{width:.1%}" if width <= 0.5 else "very wide",
                1.5 * (math.log1p(width) / math.log1p(precision)) ** 2,
            )
            remedy = (
                f", which would take about {duration(growth * sum(self._seconds))}"
                if growth * done <= MOST_ROUNDS
                else ""
            )
        missed = f"the widest interval is {reached}, not the ±{precision * 100:g}% asked for"
        self._bench.warn(
            self._active, f"stopped after {done} rounds, at the budget of {self._budget_s:g} s: {missed}{remedy}"
        )
