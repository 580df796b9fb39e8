"""The stop rules for variants that are known from the start: a number of rounds, a budget, or an answer."""

import abc
import math
import statistics
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import NamedTuple

from benchtrack.analysis import settling
from benchtrack.analysis.figures import summarize
from benchtrack.analysis.pairing import Pair, with_references
from benchtrack.analysis.settling import IsAnswered
from benchtrack.analysis.slow_calls import MIN_LONG_SAMPLES
from benchtrack.results.result import RunResult
from benchtrack.runner.bench import Bench, Round, StopRule
from benchtrack.runner.progress import TimeLeft
from benchtrack.runner.sampling import SamplingPolicy
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.common_options import MIN_BUDGET_S, PRECISION_BUDGET_S
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.spec.plan import Plan
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats.intervals import MAX_ROUNDS
from benchtrack.stats.sequential import FIRST_LOOK, Stop, estimate_noise, optimal_samples
from benchtrack.text.numerals import duration

Rounds = Generator[Round, None, None]

_DEFAULT_BUDGET_ROUNDS = 10  # a comparison of slow work gets the time of this many rounds
_MIN_ROUNDS_IF_ALL_SETTLED = 4  # a comparison whose every speed is settled needs no fifth round
_RECENT_ROUNDS = 3  # the next round is expected to take as long as the median of these
_ROUNDS_PER_SKIPPED_LOOK = 20  # a look takes longer with each round, and one more round matters ever less

_MIN_SAMPLES = 4  # the mean of the middle half needs them to ignore a slow one and still average
_MAX_SAMPLES = 50  # beyond this the samples get longer instead
_MAX_STRETCH = 8
# An interval from few rounds is wide however good they are. So rounds grow only once this many are done, and left.
_ROUNDS_BEFORE_GROWING = 8

# Each round is a fresh process, which a short round ends before its twentieth call. So one round is made long.
_ROUNDS_BEFORE_LONG_ONE = 3
_CHEAP_LENGTHENING_S = 10  # what any run spends on a longer round
_LENGTHENING_SHARE = 0.25  # of its budget, which a comparison spends on one while it lacks its answer
_POSTPONING_SHARE = 0.5  # of its budget, for which a comparison that looks worse goes without one
_SAMPLES_TO_PASS_A_GATE = 120  # calls that are slow at random, once in twenty, are absent from 60 in 5% of runs
_MAX_UNAWAITED_LONG_ROUNDS = 5  # where no verdict waits for them; a later comparison needs about as many


class _Costs(NamedTuple):
    sample_s: float  # of one sample of every variant and case
    overhead_s: float  # of a round, beside its samples


def stop_rule_for(bench: Bench, plan: Plan, gate: Gate = NO_GATE, is_answered: IsAnswered | None = None) -> StopRule:
    """Returns the rule that the plan asks for.

    `is_answered` asks one question of all variants together, in place of each one's own verdict.
    """
    needs_all = is_answered is not None
    if per_variant_s := bench.runs[0].workload.budget_per_variant_s:
        return RoundsSharingBudget(bench, plan, plan.budget or per_variant_s * len(plan.variants))
    if plan.precision:
        return UntilPrecise(bench, plan, gate, needs_all, plan.precision)
    if plan.settles and is_answered:
        return UntilJointAnswer(bench, plan, gate, is_answered)
    if plan.settles:
        return UntilSettled(bench, plan, gate)
    if plan.budget:
        return UntilBudgetEnds(bench, plan, gate, needs_all)
    return FixedRounds(bench, plan, gate, needs_all)


class RoundsSharingBudget:
    """Measures the planned rounds, and tells each how much of the budget it has. The results have no say."""

    def __init__(self, bench: Bench, plan: Plan, budget_s: float) -> None:
        self._bench = bench
        self._plan = plan
        self._budget_s = budget_s

    def rounds(self) -> Rounds:
        bench = self._bench
        planned = self._plan.rounds
        share_s = self._budget_s / planned
        end = bench.clock.monotonic() + self._budget_s
        while bench.rounds_done < planned and any(run.has_work for run in bench.runs):
            left_s = max(end - bench.clock.monotonic(), 0)
            # Slow work overruns its share even in its shortest round.
            may_stop = {"rounds", "samples"}.issubset(self._plan.adaptive) and bench.rounds_done >= FIRST_LOOK
            if may_stop and left_s < share_s / 2:
                return
            seconds = min(left_s / (planned - bench.rounds_done), share_s)
            left = None
            if bench.timings:
                paces = seconds, bench.timings[-1].total_s
                left = TimeLeft(*sorted(pace * (planned - bench.rounds_done) for pace in paces))
            yield Round(bench.runs, expected_rounds=planned, left=left, seconds=seconds)
            if bench.rounds_done == 1 < planned:
                bench.progress.say(f"round 1 of {planned} took {duration(bench.timings[0].total_s)}")


class FixedRounds:
    """Measures the planned rounds. The other rules begin with them too."""

    def __init__(self, bench: Bench, plan: Plan, gate: Gate, needs_all_variants: bool = False) -> None:
        self._bench = bench
        self._plan = plan
        self._gate = gate
        self._needs_all_variants = needs_all_variants
        self._active = list(bench.runs)
        self._policy = SamplingPolicy.of(plan, bench.runs[0].workload.metrics, gate)
        self._first_rounds = plan.rounds  # that are measured whatever they show
        self._fewest_rounds = plan.rounds  # that are measured even past the budget
        self._is_comparison = any(run.observed.reference != run.position for run in bench.runs)
        self._sample_counts: list[int] = []  # of each round so far
        self._seeks_slow_calls = not needs_all_variants
        self._long_rounds = 0
        self._suspects_slow_calls = False

    def rounds(self) -> Rounds:
        self._began = self._bench.clock.monotonic()
        while self._bench.rounds_done < self._first_rounds and self._has_work() and not self._has_budget_ended():
            yield from self._round(self._plan.rounds)
            if self._bench.rounds_done == 1:
                self._say_first_forecast()
        if self._has_work():
            yield from self._further_rounds()

    def _further_rounds(self) -> Rounds:
        yield from ()

    def _round(self, expected_rounds: int, may_end_sooner: bool = False) -> Rounds:
        """Yields the next round, which is a long one if that is due."""
        long_samples = self._long_round_samples()
        policy = replace(self._policy, samples=long_samples) if long_samples else self._policy
        left = self._time_left(long_samples) if self._bench.rounds_done else None
        yield Round(self._active, policy, expected_rounds=expected_rounds, may_end_sooner=may_end_sooner, left=left)
        self._sample_counts.append(long_samples or self._usual_samples())
        if long_samples:
            self._long_rounds += 1
            self._suspects_slow_calls = settling.suspects_slow_calls(self._results(), self._active_positions())

    def _long_round_samples(self) -> int | None:
        """Returns the samples of the next round if it should look for rare slow calls, and has the time to."""
        if self._bench.rounds_done < _ROUNDS_BEFORE_LONG_ONE or (samples := self._affordable_long_round()) is None:
            return None
        may_postpone = self._plan.settles and self._seconds_spent() < _POSTPONING_SHARE * self._budget_s()
        # One loss answers a joint question.
        are_enough = any if self._needs_all_variants else all
        may_postpone &= not self._suspects_slow_calls
        if may_postpone and are_enough(settling.look_worse(self._results(), self._active_positions(), self._gate)):
            return None
        return samples

    def _affordable_long_round(self) -> int | None:
        """Returns the samples of a long round, if one is wanted and there is time for it."""
        done = self._bench.rounds_done
        may_lengthen = "samples" in self._plan.adaptive and self._active[0].workload.schedule == "turns"
        is_wanted = self._suspects_slow_calls or self._has_too_few_samples()
        if not (may_lengthen and is_wanted and self._seeks_slow_calls):
            return None
        is_awaited = self._is_comparison and self._plan.settles and done >= self._first_rounds
        if not is_awaited and self._long_rounds >= _MAX_UNAWAITED_LONG_ROUNDS:
            return None
        extra_s = max(_CHEAP_LENGTHENING_S, _LENGTHENING_SHARE * self._budget_s() if is_awaited else 0)
        if self._plan.may_add_rounds:
            rounds_owed = max(self._first_rounds - done, 1)
            extra_s = min(extra_s, self._seconds_left() - rounds_owed * self._usual_round().most_s)
        usual = self._usual_samples()
        sample_s = self._recent_costs().sample_s
        samples = min(usual + int(extra_s / sample_s), _MAX_SAMPLES) if sample_s else 0
        return samples if samples > usual and samples >= MIN_LONG_SAMPLES else None

    def _has_too_few_samples(self) -> bool:
        """Returns whether rare slow calls may not have shown yet. A gate asks for more samples than other runs."""
        needed = _SAMPLES_TO_PASS_A_GATE if self._gate.takes_verdicts and self._is_comparison else 0
        return not self._long_rounds or sum(self._sample_counts) < needed

    def _usual_samples(self) -> int:
        # A stream sets no number of samples, and counts as one.
        return self._policy.samples or self._active[0].settings.samples or 1

    def _recent_costs(self) -> _Costs:
        rounds = list(zip(self._bench.timings, self._sample_counts, strict=True))
        recent = rounds[1:][-_RECENT_ROUNDS:] or rounds  # the first does more than the others
        sample_s = statistics.median(timing.sampling_s / samples for timing, samples in recent)
        return _Costs(sample_s, statistics.median(timing.total_s - timing.sampling_s for timing, _ in recent))

    def _results(self) -> list[RunResult]:
        return [summarize(run.observed) for run in self._bench.runs]

    def _active_positions(self) -> list[int]:
        return [run.position for run in self._active]

    def _has_work(self) -> bool:
        have_work = [run.has_work for run in self._active]
        return all(have_work) if self._needs_all_variants else any(have_work)

    def _round_seconds(self) -> list[float]:
        return [timing.total_s for timing in self._bench.timings]

    def _budget_s(self, lengthening_s: float = 0) -> float:
        """Returns the budget, as it will be if a long round adds this much to the first rounds."""
        if self._plan.budget:
            return self._plan.budget
        if self._plan.precision:
            return PRECISION_BUDGET_S
        if not self._is_comparison:
            return MIN_BUDGET_S
        # What only the first round costs, such as compiling, is counted once.
        first_s, *later_s = self._round_seconds()[: self._first_rounds]
        round_s = statistics.fmean(later_s) if later_s else self._usual_round().most_s
        round_s += lengthening_s / max(self._first_rounds - 1, 1)
        # Half a round more, so that the last one is not lost to a little scatter.
        return max(MIN_BUDGET_S, first_s + (_DEFAULT_BUDGET_ROUNDS - 0.5) * round_s)

    def _seconds_spent(self) -> float:
        return self._bench.clock.monotonic() - self._began

    def _seconds_left(self) -> float:
        return self._budget_s() - self._seconds_spent()

    def _rounds_left(self) -> int:
        fitting = int(self._seconds_left() / self._usual_round().most_s)
        return max(min(fitting, MAX_ROUNDS - self._bench.rounds_done), 0)

    def _has_budget_ended(self) -> bool:
        return self._bench.rounds_done >= self._fewest_rounds and not self._rounds_left()

    def _usual_round(self) -> TimeLeft:
        """Returns how long a round takes from now on, unless it is a long one."""
        sample_s, overhead_s = self._recent_costs()
        sampling_s = self._usual_samples() * sample_s
        if self._bench.rounds_done > 1:
            return TimeLeft(sampling_s + overhead_s, sampling_s + overhead_s)
        # Quality is not measured again. Nothing tells yet how much of the set-up was cold loading and compiling.
        once_s = sum(run.spent.closing_s for run in self._active)
        most_s = sampling_s + max(overhead_s - once_s, 0)
        warmups = 0 if self._active[0].workload.schedule == "stream" else self._active[0].settings.warmup
        return TimeLeft(min(sampling_s + warmups * sample_s, most_s), most_s)

    def _time_left(self, next_samples: int | None = None) -> TimeLeft:
        """Returns the time until the last round ends. `next_samples` is given if the next round is a long one."""
        done = self._bench.rounds_done
        usual = self._usual_round()
        rounds = max(self._first_rounds - done, 1)
        long_s = self._lengthening_s(next_samples, rounds)
        if not self._plan.may_add_rounds:
            return TimeLeft(rounds * usual.least_s + long_s, rounds * usual.most_s + long_s)
        owed = max(self._fewest_rounds - done, 1)
        budget_left_s = self._budget_s(long_s if done < self._first_rounds else 0) - self._seconds_spent()
        may_be_put_off = self._is_comparison and self._plan.settles and next_samples is None
        planned_s = rounds * usual.least_s + (0 if may_be_put_off else long_s)
        least_s = min(planned_s, max(budget_left_s, owed * usual.least_s))
        return TimeLeft(least_s, max(budget_left_s, owed * usual.most_s))

    def _lengthening_s(self, next_samples: int | None, rounds: int) -> float:
        """Returns the time that long rounds are expected to add to this many coming rounds."""
        samples = next_samples
        if self._bench.rounds_done < _ROUNDS_BEFORE_LONG_ONE < self._first_rounds:
            samples = self._affordable_long_round()
        if samples is None:
            return 0
        count = 1
        if self._suspects_slow_calls:
            count = max(min(rounds, _MAX_UNAWAITED_LONG_ROUNDS - self._long_rounds), 1)
        return count * (samples - self._usual_samples()) * self._recent_costs().sample_s

    def _say_first_forecast(self) -> None:
        if self._first_rounds > 1 and self._has_work() and (left := self._time_left()).most_s >= 1:
            self._bench.progress.say(f"round 1 took {duration(self._round_seconds()[0])}; {left}")


class UntilBudgetEnds(FixedRounds):
    """Adds rounds while they fit in the budget, whatever they show."""

    def _further_rounds(self) -> Rounds:
        while (left := self._rounds_left()) and self._has_work():
            yield from self._round(self._bench.rounds_done + left)

    def _time_left(self, next_samples: int | None = None) -> TimeLeft:
        left = super()._time_left(next_samples)
        return left._replace(least_s=max(left.least_s, self._seconds_left() - self._usual_round().most_s))


class _UntilAnswered(FixedRounds, abc.ABC):
    """Looks at the results after each round, and lets the variants go that have their answer."""

    def __init__(self, bench: Bench, plan: Plan, gate: Gate, needs_all_variants: bool = False) -> None:
        super().__init__(bench, plan, gate, needs_all_variants)
        self._watched_metrics = gate.metric
        self._next_choice_of_samples = 0  # in rounds
        if self._is_comparison and not plan.precision:
            self._first_rounds = min(plan.rounds, _MIN_ROUNDS_IF_ALL_SETTLED)

    @abc.abstractmethod
    def _answers(self, results: Sequence[RunResult], active: Sequence[int]) -> dict[int, bool]:
        """Returns by position whether a variant has its answer, for those that have one to wait for."""

    def _on_budget_ended(self) -> None:
        """Lets a rule tell the user what it has not reached."""

    def _further_rounds(self) -> Rounds:
        bench = self._bench
        next_look = FIRST_LOOK
        has_looked = False
        self._record_stop(self._active, "open")
        while self._active and self._has_work():
            if self._has_budget_ended():
                data_had_a_say = bench.rounds_done > max(self._first_rounds, FIRST_LOOK - 1)
                self._record_stop(self._active, "budget" if data_had_a_say else "rounds")
                self._on_budget_ended()
                return
            if bench.rounds_done >= next_look:
                self._look(is_first=not has_looked)
                has_looked = True
                next_look = bench.rounds_done + 1 + bench.rounds_done // _ROUNDS_PER_SKIPPED_LOOK
            if self._active:
                most_rounds = bench.rounds_done + max(self._rounds_left(), 1)
                yield from self._round(most_rounds, may_end_sooner=True)

    def _record_stop(self, runs: Sequence[VariantRun], stop: Stop) -> None:
        for run in runs:
            run.recorder.record_stop(stop, self._watched_metrics)

    def _look(self, is_first: bool) -> None:
        """Lets the variants go that have their answer, and the references that nobody needs any more."""
        results = self._results()
        answers = self._answers(results, self._active_positions())
        needed = set()
        answered = set()
        for result in results:
            if answers.get(result.position):
                answered |= {result.position, result.reference}
            elif result.position in answers:
                needed |= {result.position, result.reference}
        # A variant that has failed leaves without an answer. Where there was never one to wait for, no look counts.
        without_answer: Stop = "rounds" if is_first and not answers else "open"
        for run in self._active:
            if run.position not in needed:
                self._record_stop([run], "settled" if run.position in answered else without_answer)
        self._active = [run for run in self._active if run.position in needed]
        self._suspects_slow_calls = settling.suspects_slow_calls(results, needed)

        may_choose = "samples" in self._plan.adaptive and self._plan.settles and self._policy.stretch == 1
        if may_choose and self._active and self._bench.rounds_done >= self._next_choice_of_samples:
            self._next_choice_of_samples = 2 * self._bench.rounds_done
            self._choose_samples([pair for pair in with_references(results) if pair[1].position in needed])

    def _choose_samples(self, pairs: Sequence[Pair]) -> None:
        """Gives the coming rounds the samples that narrow the pairs' intervals fastest, by the noise and cost so far.

        A lone run has no pair and keeps its samples, so that its figures are like stored ones.
        """
        workload = self._active[0].workload
        if workload.schedule != "turns" or (speed := workload.main_speed) is None:
            return
        ratios = [rounds for pair in pairs for rounds in settling.turn_ratios(*pair, speed.name)]
        noises = [noise for rounds in ratios if (noise := estimate_noise(rounds))]
        planned = self._active[0].settings.samples
        current = self._usual_samples()
        sample_s, overhead_s = self._recent_costs()
        if (best := optimal_samples(noises, sample_s, overhead_s)) is None:
            return
        most: float = planned
        if self._bench.rounds_done >= _ROUNDS_BEFORE_GROWING:
            affordable = (self._seconds_left() / _ROUNDS_BEFORE_GROWING - overhead_s) / sample_s
            most = max(affordable, current)
        # A round with fewer samples than planned gives no figure of memory.
        fewest = planned if self._policy.always_measures_setup else min(planned, _MIN_SAMPLES)
        wanted = max(min(best, most), fewest)
        stretch = min(max(wanted / _MAX_SAMPLES, 1), _MAX_STRETCH)
        self._policy = replace(self._policy, samples=min(round(wanted), _MAX_SAMPLES), stretch=stretch)


class UntilSettled(_UntilAnswered):
    """Measures until each candidate has its verdicts, and each lone run an interval that a later one can use."""

    def __init__(self, bench: Bench, plan: Plan, gate: Gate) -> None:
        super().__init__(bench, plan, gate)
        self._criteria: ComparisonCriteria | None = None  # fixed at the first look
        if not self._is_comparison:  # no verdict waits for more, so slow work keeps to the budget
            self._fewest_rounds = min(plan.rounds, FIRST_LOOK)

    def _answers(self, results: Sequence[RunResult], active: Sequence[int]) -> dict[int, bool]:
        if self._criteria is None:
            self._criteria = settling.criteria_of(self._gate, results)
        is_early = self._bench.rounds_done < self._plan.rounds
        is_long_round_due = self._long_round_samples() is not None
        if is_long_round_due and not self._is_comparison:
            return dict.fromkeys(active, False)
        owed_long_round: Sequence[int] = ()
        if is_long_round_due:
            owed_long_round = active if self._has_too_few_samples() else settling.with_masked_slow_calls(results)
        return settling.answers(results, active, self._gate, self._criteria, is_early, owed_long_round)


class UntilJointAnswer(_UntilAnswered):
    """Measures all variants until one question about them is answered, as in a step of a bisection."""

    def __init__(self, bench: Bench, plan: Plan, gate: Gate, is_answered: IsAnswered) -> None:
        super().__init__(bench, plan, gate, needs_all_variants=True)
        self._is_answered = is_answered
        speeds = {metric.name for metric in bench.runs[0].workload.metrics if metric.is_headline_speed}
        self._seeks_slow_calls = self._is_comparison and speeds.issuperset(gate.metric)

    def _answers(self, results: Sequence[RunResult], active: Sequence[int]) -> dict[int, bool]:
        lacks_long_round = not self._long_rounds and self._long_round_samples() is not None
        return dict.fromkeys(active, not lacks_long_round and self._is_answered(results))


class UntilPrecise(_UntilAnswered):
    """Measures until the interval of every headline speed is within --precision."""

    def __init__(self, bench: Bench, plan: Plan, gate: Gate, needs_all_variants: bool, precision: float) -> None:
        super().__init__(bench, plan, gate, needs_all_variants)
        self._precision = precision
        self._watched_metrics = ()

    def _answers(self, results: Sequence[RunResult], active: Sequence[int]) -> dict[int, bool]:
        widths = settling.widest_intervals(results, active)
        return {position: width <= self._precision for position, width in widths.items()}

    def _on_budget_ended(self) -> None:
        width = max(settling.widest_intervals(self._results(), self._active_positions()).values(), default=0)
        if width <= self._precision:
            return
        done = self._bench.rounds_done
        reached = "unknown"
        remedy = ""
        if math.isfinite(width):
            reached = f"±{width:.1%}" if width <= 0.5 else "very wide"
            # A width falls with the root of the rounds. Half as much again allows for the looks on the way.
            growth = 1.5 * (math.log1p(width) / math.log1p(self._precision)) ** 2
            if growth * done <= MAX_ROUNDS:
                remedy = f", which would take about {duration(growth * sum(self._round_seconds()))}"
        missed = f"the widest interval is {reached}, not the ±{self._precision * 100:g}% asked for"
        stopped = f"stopped after {done} rounds, at the budget of {self._budget_s():g} s"
        self._bench.warn(self._active, f"{stopped}: {missed}{remedy}")
