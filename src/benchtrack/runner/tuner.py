"""The stop rule of `tune` gives each candidate a first round, races those that are left, and confirms the leader."""

import math
from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace

from benchtrack.analysis.bottleneck import find_bottleneck
from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.diagnosis import add_roofline_figures
from benchtrack.analysis.figures import summarize
from benchtrack.analysis.race import BASELINE, Race
from benchtrack.analysis.tuning_outcomes import SearchState, confirmed_winner
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.runner.bench import Bench, Round
from benchtrack.runner.candidates import Candidates
from benchtrack.runner.progress import TimeLeft
from benchtrack.runner.sampling import SamplingPolicy
from benchtrack.runner.scoring import ScoringRound
from benchtrack.runner.tuning_budget import TuningBudget
from benchtrack.runner.tuning_scores import TuningScorer
from benchtrack.runner.variant_run import TimeLimits, VariantRun
from benchtrack.runner.worker_handle import OutOfTime, SampleLimit
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.workload import BuildingCost
from benchtrack.stats.intervals import MAX_ROUNDS
from benchtrack.stats.sequential import Stop
from benchtrack.text.numerals import counted, duration, some_of

Rounds = Generator[Round | ScoringRound, None, None]

# While a leader awaits its fresh rounds, time is kept back for them.
_RESERVED_ROUNDS = 5
_CLEAR_LEAD = 1.5  # a ratio for which those rounds are enough
_CONFIRMING_SHARE = 0.25  # of the budget, for a smaller lead
_RACING_SHARE = 0.13  # of the budget, kept back too while others are close to the leader
_MAX_RESERVED_SHARE = 2 / 3

# New candidates are tried in batches, which share the cost of the baseline's round.
_FIRST_BATCH_SIZE = 2  # the time of a round is not known yet
_MAX_BATCH_SIZE = 8  # its workers are alive together
_BATCH_SHARE = 0.5  # of the time that is left for trying, so that slow candidates leave some for the next batch

# Some recipes have no kernel for this machine, and would take minutes to show that.
_HOPELESS_SLOWDOWN = 5  # times the leader's longest sample
_MIN_CPU_SAMPLE_LIMIT_S = 3
_MIN_GPU_SAMPLE_LIMIT_S = 20  # a first call loads its kernels

# A workload that sizes its own rounds gets the time with which the budget has room for these.
_PLANNED_ROUNDS_EACH = 4  # for trying and racing a variant
_PLANNED_FRESH_ROUNDS = 16  # of the leader and the reference together

_MIN_CONFIRMING_ROUNDS = 4
_ENOUGH_CONFIRMING_ROUNDS = 10  # a gain that is sure by then needs no narrower interval
_USEFUL_HALF_WIDTH = 0.05  # of the winner's speedup


class Tuner:
    """This is the stop rule of `tune`.

    The bench starts with only the baseline. Whenever the rounds are cut short, the race is up to date.
    """

    def __init__(self, bench: Bench, plan: Plan, race: Race, budget_s: float) -> None:
        """The budget runs from the opening of the bench."""
        self.has_result = False  # a candidate has had a whole round
        self.unprepared: dict[str, str] = {}  # why each candidate failed or ran out of time before a round, by its name
        self._bench = bench
        self._race = race
        self._budget = TuningBudget(bench.clock, bench.began_at, budget_s)
        self._scorer = TuningScorer(bench.clock, race, self._budget)
        self._baseline = bench.runs[BASELINE]
        self._workload = self._baseline.workload
        self._candidates = Candidates(self._workload, plan, self._baseline.observed, self._emulated_dtypes())
        self._first_policy = SamplingPolicy.of(
            plan, self._workload.metrics, replace(race.gate, metric=[race.goal_name])
        )
        # The plan has few samples, for the first rounds. The later ones get the workload's usual number.
        usual_samples = self._workload.samples if "samples" in plan.adaptive else None
        self._later_policy = replace(self._first_policy, samples=usual_samples)
        self._variant_round_s = budget_s / (_PLANNED_ROUNDS_EACH * len(plan.variants) + _PLANNED_FRESH_ROUNDS)
        self._tried_count = 1
        self._confirmed: set[int] = set()  # the positions of the variants that have had fresh rounds
        self._winner: int | None = None  # the best that those have shown to be better than the reference
        self._overrun: set[int] = set()  # as the race knows them
        self._first_round_began: float | None = None
        self._record_stop([self._baseline], "settled")

    def _emulated_dtypes(self) -> Sequence[str]:
        if self._baseline.interpreter.runtime != "torch" or self._baseline.settings.device != "cpu":
            return ()
        return self._bench.discover_devices("cpu").emulated_dtypes

    @property
    def tried(self) -> Sequence[VariantRun]:
        """Returns the bench's variants without those that are still in their first round."""
        return self._bench.runs[: self._tried_count]

    @property
    def has_run_out_scoring(self) -> bool:
        """Returns whether the budget ended while a variant answered the examples."""
        return any(map(self._scorer.has_run_out_of_time, self._bench.runs))

    def untried(self) -> list[str]:
        """Returns the names of the candidates that it has not got to."""
        remaining = self._candidates.remaining(self._leaders())
        return [variant.name for variant in remaining if not self._is_known_to_fail(variant)]

    def state(self) -> SearchState:
        """Returns what it knows beside the race."""
        return SearchState(self._tried_count, self._fresh_rows(), self._overrun)

    def rounds(self) -> Rounds:
        """Tries, then races, then confirms. Each step leaves the time that the later ones need."""
        try:
            while self._bench.rounds_done < MAX_ROUNDS:
                if self.has_result and (run := self._scorer.next_run(self.tried)):
                    yield from self._score(run)
                    continue
                batch = self._next_batch()
                is_cheap = batch and self._building_cost(batch[0]) is not BuildingCost.COMPILING
                if not is_cheap and (run := self._crowded_out()):
                    yield from self._try_again(run)
                elif batch:
                    yield from self._try_batch(batch)
                elif self._should_race():
                    yield from self._race_contenders()
                elif (finalist := self._unconfirmed_finalist()) is not None:
                    yield from self._confirm(finalist)
                elif (doubted := self._beaten_while_disturbed()) is not None:
                    self._race.reconsider(doubted)
                elif self._budget.has_slices:
                    self._budget.lift_slices()
                else:
                    return
        except OutOfTime:
            self._bench.withdraw(self._bench.runs[self._tried_count :])

    def _results(self) -> list[RunResult]:
        """Returns the tried variants with their figures so far."""
        results = [summarize(run.observed) for run in self.tried]
        for result in results:
            self._workload.add_figures(result)
            add_roofline_figures(result)
        return results

    def _fresh_rows(self) -> dict[int, Row]:
        """Returns the goal of each confirmed variant against the reference, by position."""
        race = self._race
        results = self._results() if self._confirmed else []
        fresh: dict[int, Row] = {}
        for position in self._confirmed - {race.reference}:
            pair = results[race.reference], results[position]
            for row in compare_runs(*pair, race.gate.margin, tolerance=race.gate.tolerance).overall:
                if row.metric.name == race.goal.name:
                    fresh.setdefault(position, row)
        return fresh

    def _update_race(self) -> Rounds:
        """Judges the variants. The one that their quality is held against is scored first."""
        race = self._race
        standard = self._bench.runs[race.quality_standard(self._results()).position]
        if self._scorer.is_pending(standard):
            yield from self._scorer.rounds(standard)
            if self._scorer.has_run_out_of_time(standard) and not self.has_result:
                raise OutOfTime
            if not self.has_result:
                self._scorer.check_baseline(standard)
        earlier_limits = race.limits
        earlier_reference = race.reference
        results = self._results()
        race.look(results, self._scorer.unscored(self.tried))
        if not self.has_result:
            self._order_candidates(results[BASELINE])
        self.has_result = True
        self._overrun = {run.position for run in self.tried if run.has_overrun}
        if race.reference != earlier_reference:
            self._confirmed.clear()
        self._winner = confirmed_winner(race, self._fresh_rows())
        if race.limits != earlier_limits:
            self._bench.progress.say(f"no limit on quality was given, so it is {', '.join(race.limits.default_texts)}")

    def _order_candidates(self, baseline: RunResult) -> None:
        """Lets the remedies for the baseline's bound come next. Its first round has shown that bound."""
        goal = self._race.goal
        if goal.kind == "speed" and (bottleneck := find_bottleneck(baseline, goal.name)):
            self._candidates.prefer_remedies_for(bottleneck.bound)

    def _score(self, run: VariantRun) -> Rounds:
        """Leaves the time for the fewest fresh rounds, without which it could not win."""
        race = self._race
        needs_confirming = run.position != race.reference and not race.disqualification(race.reference)
        kept_back_s = _MIN_CONFIRMING_ROUNDS * self._round_s([run.position]) if needs_confirming else 0
        yield from self._scorer.rounds(run, kept_back_s)
        yield from self._update_race()

    def _record_stop(self, runs: Sequence[VariantRun], stop: Stop) -> None:
        for run in runs:
            run.recorder.record_stop(stop, [self._race.goal_name])

    # A round

    def _with_reference(self, positions: Sequence[int]) -> list[VariantRun]:
        """Returns these variants and the reference, which is in every round so that each has a ratio to it."""
        return [self._bench.runs[position] for position in sorted({self._race.reference, *positions})]

    def _round_s(self, positions: Sequence[int]) -> float:
        return self._budget.round_s(self._with_reference(positions))

    def _round(
        self,
        activity: str,
        positions: Sequence[int],
        policy: SamplingPolicy,
        first_limits: Mapping[VariantRun, TimeLimits] | None = None,
    ) -> Rounds:
        """Yields one round, and raises OutOfTime if the end of the budget cut that short."""
        runs = self._with_reference(positions)
        limits = {run: self._budget.later_slice(run) for run in runs} | dict(first_limits or {})
        self._show_progress(activity)
        yield Round(runs, policy, self._budget.end, limits, seconds=len(runs) * self._variant_round_s)
        timing = self._bench.timings[-1]
        if timing.hit_deadline:
            raise OutOfTime
        self._budget.learn(runs, timing.total_s, self._calls_of(self._later_policy) / self._calls_of(policy))

    def _calls_of(self, policy: SamplingPolicy) -> int:
        settings = self._baseline.settings
        return settings.warmup + (policy.samples or settings.samples or 1)

    def _show_progress(self, activity: str) -> None:
        now = self._bench.clock.monotonic()
        if self._first_round_began is None:
            self._first_round_began = now
        elapsed_ms = int(1000 * (now - self._first_round_began))
        available_ms = elapsed_ms + int(1000 * max(self._budget.left_s, 1))
        self._bench.progress.step(activity, elapsed_ms, available_ms, TimeLeft(0, self._budget.left_s))

    # The time that is kept back

    def _unconfirmed_finalist(self) -> int | None:
        """Returns the leader if it awaits fresh rounds. It must be ahead of any earlier winner by the margin."""
        race = self._race
        finalist = race.finalist()
        if finalist is None or finalist == race.reference or finalist in self._confirmed:
            return None
        return finalist if self._winner is None or race.is_ahead(finalist, self._winner) else None

    def _reserve_s(self, for_racing_too: bool, fears_a_hang: bool = False) -> float:
        """Returns the time that confirming the leader will take.

        Where a hang could take all the rest, it is kept also for a contender that may yet become the leader.
        """
        race = self._race
        finalist = self._unconfirmed_finalist()
        if finalist is None and fears_a_hang:
            finalist = next((position for position in race.contenders if position != race.leader), None)
        if finalist is None:
            return 0
        total_s = self._budget.total_s
        reserve_s = _RESERVED_ROUNDS * self._round_s([finalist])
        if (race.gain_over(finalist, race.reference) or 0) < math.log(_CLEAR_LEAD):
            reserve_s = max(reserve_s, _CONFIRMING_SHARE * total_s)
        if for_racing_too and not race.is_decided:
            reserve_s += _RACING_SHARE * total_s
        return min(reserve_s, _MAX_RESERVED_SHARE * total_s)

    def _trying_s(self, fears_a_hang: bool = False) -> float:
        """Returns the time that new candidates may still take, beside the variants that they meet."""
        reserve_s = self._reserve_s(for_racing_too=True, fears_a_hang=fears_a_hang or bool(self._overrun))
        return self._budget.left_s - reserve_s - self._scorer.reserve_s - self._round_s(self._leader_to_meet())

    # Trying: each candidate gets one round.

    def _leaders(self) -> list[str]:
        """Returns the names of the variants that are within the limits so far, the best first."""
        if not self.has_result:
            return []
        race = self._race
        within = [run for run in self.tried if not race.disqualification(run.position)]
        within.sort(key=lambda run: (run.position != race.leader, -(race.gain_over(run.position, race.reference) or 0)))
        return [run.name for run in within]

    def _leader_to_meet(self) -> list[int]:
        """Returns the leader, unless it has had its fresh rounds, which place it well enough."""
        leader = self._race.leader
        return [] if leader is None or leader in self._confirmed else [leader]

    def _building_cost(self, variant: Variant) -> BuildingCost:
        return self._workload.building_cost(variant.settings)

    def _is_known_to_fail(self, variant: Variant) -> bool:
        """Returns whether it only compiles a variant whose quality broke a limit, which compiling does not mend."""
        if self._candidates.are_listed:
            return False
        eager = {**variant.settings, "compile": False}
        return any(run.variant.settings == eager and self._race.fails_on_quality(run.position) for run in self.tried)

    def _ready_candidates(self) -> list[Variant]:
        while True:
            ready = self._candidates.ready(self._leaders())
            if not (hopeless := list(filter(self._is_known_to_fail, ready))):
                break
            for variant in hopeless:
                self._candidates.remove(variant)
        # A search has the likeliest to be fast first. Without such an order, the quickest to try lead.
        is_for_speed = any(one.name == self._race.goal_name and one.kind == "speed" for one in self._workload.metrics)
        return ready if is_for_speed and not self._candidates.are_listed else sorted(ready, key=self._building_cost)

    def _next_batch(self) -> list[Variant]:
        """Returns the candidates to try now. One that there is no time for does not hold up the later stages."""
        while True:
            batch = self._batch_among(self._ready_candidates())
            if batch or not self._candidates.begin_next_stage(self._leaders()):
                return batch

    def _batch_among(self, candidates: Sequence[Variant]) -> list[Variant]:
        """Returns the first of them that there is time for. One that compiles is tried alone."""
        trying_s = self._trying_s()
        most = _MAX_BATCH_SIZE if self._budget.first_round_s(BuildingCost.NONE) else _FIRST_BATCH_SIZE
        # A second batch is not worth it where most of its time would go to the baseline and the leader.
        has_second_batch = (1 - _BATCH_SHARE) * trying_s > 2 * self._round_s(self._leader_to_meet())
        most_s = _BATCH_SHARE * trying_s if has_second_batch else trying_s
        batch: list[Variant] = []
        batch_s = 0.0
        for variant in candidates:
            building = self._building_cost(variant)
            if (expected_s := self._budget.first_round_s(building)) >= trying_s:
                continue
            if building is BuildingCost.COMPILING:
                return batch or [variant]
            batch_s += expected_s
            if len(batch) == most or (batch and batch_s > most_s):
                break
            batch.append(variant)
        return batch

    def _try_batch(self, batch: Sequence[Variant]) -> Rounds:
        added: list[VariantRun] = []
        for variant in batch:
            if added and self._trying_s() <= 0:
                break
            if run := self._add(variant):
                added.append(run)
        if not added:
            return
        # Half of the time would seldom do for compiling, and the other half not for the next that compiles.
        may_take_all = len(self.untried()) == 1 or added[0].building_cost is BuildingCost.COMPILING
        if not self.has_result or any(run.has_work for run in added):
            # Without a model to convert or compile, a round that takes far longer than the others' is likely a hang.
            trying_s = self._trying_s(fears_a_hang=not any(run.building_cost for run in added))
            yield from self._first_round(added, trying_s * (1 if may_take_all else _BATCH_SHARE))
        for run in added:
            self._candidates.remove(run.variant)
        self._tried_count = len(self._bench.runs)
        yield from self._update_race()

    def _first_round(self, runs: Sequence[VariantRun], spare_s: float) -> Rounds:
        limits = {run: self._first_round_limits(run, spare_s) for run in runs}
        if not self.has_result:
            limits[self._baseline] = self._budget.baseline_slice(self._candidates.are_listed)
        positions = [*self._leader_to_meet(), *(run.position for run in runs)]
        yield from self._round(f"trying {some_of([run.name for run in runs])}", positions, self._first_policy, limits)

    def _crowded_out(self) -> VariantRun | None:
        """Returns a candidate whose first round ran out of time, if it can have more now.

        One that compiles is not among them, since its second attempt would not show the time of a cold compilation.
        """
        for run in self.tried[BASELINE + 1 :]:
            may_repeat = len(run.rounds) == 1 and run.building_cost is not BuildingCost.COMPILING
            if run.has_overrun and may_repeat and self._budget.has_more_time_for(run, self._trying_s()):
                return run
        return None

    def _try_again(self, run: VariantRun) -> Rounds:
        fresh = self._bench.start_over(run, self._budget.end)
        self._confirmed.discard(fresh.position)
        self._record_stop([fresh], "settled")
        yield from self._first_round([fresh], self._trying_s())
        self._race.readmit(fresh.position)
        yield from self._update_race()

    def _add(self, variant: Variant) -> VariantRun | None:
        """Resolves a candidate, which may download and convert its model. Returns None if that fails."""
        now = self._bench.clock.monotonic()
        building = self._building_cost(variant)
        deadline = self._budget.candidate_slice(building, self._trying_s()).deadline(now, spent_s=0)
        try:
            run = self._bench.add(self._workload, variant, deadline=min(deadline, self._budget.end))
        except OutOfTime:
            if deadline >= self._budget.end:
                raise
            self._budget.learn_of_overrun(building, deadline - now)
            self._pass_over(variant, f"preparing it took over {duration(deadline - now)}; raise --budget")
            return None
        except (BadInput, WorkFailed) as error:
            if self._candidates.are_listed and isinstance(error, BadInput):
                raise
            self._pass_over(variant, str(error))
            return None
        self._record_stop([run], "settled")
        return run

    def _pass_over(self, variant: Variant, cause: str) -> None:
        self._bench.warn([self._baseline], f"{variant.name} could not be tried: {cause}")
        self._candidates.remove(variant)
        self.unprepared[variant.name] = cause

    def _first_round_limits(self, run: VariantRun, spare_s: float) -> TimeLimits:
        race = self._race
        limits = self._budget.candidate_slice(run.building_cost, spare_s, run.spent.total_s)
        if self._candidates.are_listed or race.leader is None or race.goal.kind != "speed":
            return limits
        hopeless_s = math.ceil(_HOPELESS_SLOWDOWN * self._bench.runs[race.leader].longest_sample_ms / 1000)
        least_s = _MIN_CPU_SAMPLE_LIMIT_S if run.settings.device == "cpu" else _MIN_GPU_SAMPLE_LIMIT_S
        return replace(limits, sample=SampleLimit(max(hopeless_s, least_s), f"{_HOPELESS_SLOWDOWN} times the leader's"))

    # Racing: those that are left get more rounds.

    def _should_race(self) -> bool:
        race = self._race
        racing_s = self._budget.left_s - self._reserve_s(for_racing_too=False)
        if race.leader is not None and race.lacks_needed_scores(race.leader):
            racing_s -= self._scorer.reserve_s
        return not race.is_decided and self._round_s(race.contenders) < racing_s

    def _beaten_while_disturbed(self) -> int | None:
        """Returns a variant that has lost in its only round while the machine was busy, if there is time to race it."""
        race = self._race
        for position, loss in sorted(race.beaten.items(), key=lambda item: -item[1].gain):
            run = self._bench.runs[position]
            kept = (one for case in run.cases.values() for one in case.disturbed if not one.repeated)
            is_doubtful = loss.rounds == len(run.rounds) == 1 and any(not one.is_self_inflicted for one in kept)
            if is_doubtful and self._round_s([*race.contenders, position]) < self._budget.left_s:
                return position
        return None

    def _race_contenders(self) -> Rounds:
        contenders = self._race.contenders
        yield from self._round(f"racing {counted(len(contenders), 'variant')}", contenders, self._later_policy)
        yield from self._update_race()

    # Confirming: the leader meets the reference in fresh rounds.

    def _confirm(self, position: int) -> Rounds:
        """Yields fresh rounds for the finalist, since those that chose it were its lucky ones."""
        bench = self._bench
        finalist = bench.runs[position]
        if self._scorer.is_pending(finalist):
            yield from self._score(finalist)  # that may rule it out
            return
        pair = bench.runs[self._race.reference], finalist
        bench.reset_method([finalist])  # two may fit in memory together where more did not
        self._record_stop(pair, "open")
        try:
            yield from self._fresh_rounds(pair)
        except OutOfTime:
            self._record_stop(pair, "budget")
            raise
        yield from self._update_race()

    def _fresh_rounds(self, pair: tuple[VariantRun, VariantRun]) -> Rounds:
        bench = self._bench
        _, finalist = pair
        position = finalist.position
        first_fresh_round = bench.rounds_done
        while True:
            yield from self._round(f"confirming {finalist.name}", [position], self._later_policy)
            finalist.recorder.forget_rounds_before(first_fresh_round)
            self._confirmed.add(position)
            row = self._fresh_rows().get(position)
            if row and self._is_confirmation_settled(row, len(finalist.rounds)):
                self._record_stop(pair, "settled")
                return
            has_time = self._round_s([position]) < self._budget.left_s and bench.rounds_done < MAX_ROUNDS
            if not (row and has_time and all(run.has_work for run in pair)):
                self._record_stop(pair, "budget")
                return

    def _is_confirmation_settled(self, row: Row, rounds: int) -> bool:
        if rounds < _MIN_CONFIRMING_ROUNDS or row.verdict == "unclear":
            return False
        if row.verdict != "better" or rounds >= _ENOUGH_CONFIRMING_ROUNDS or not (row.ratio and row.high):
            return True
        # An untried candidate is a better use of the time than a narrower interval.
        return row.high / row.ratio - 1 <= _USEFUL_HALF_WIDTH or bool(self.untried())
