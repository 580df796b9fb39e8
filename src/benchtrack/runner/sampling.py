"""Takes the samples of one pass: it warms up until the times are steady, and repeats disturbed turns."""

import itertools
import random
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from benchtrack import protocol
from benchtrack.instruments.interference.counters import SLOW_CALL_FACTOR
from benchtrack.protocol import Request
from benchtrack.results.result import SELF_INFLICTED
from benchtrack.runner.launcher import SystemClock
from benchtrack.runner.recorder import PassSamples, RecordedSample
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import Metric
from benchtrack.spec.plan import Plan

# Times that never level off must not keep a round from ending.
_MAX_RESTARTS = 4
_MAX_RESTARTING_S = 30

# A round was still warming up if its first times exceed its last ones by these factors.
_WARMUP_FACTOR = 1.15
_WARMUP_FACTOR_OF_FEW_SAMPLES = 1.25  # few samples differ more by chance
_STEEP_WARMUP_FACTOR = 1.5  # noise is likelier against one last sample, or if earlier rounds showed no fall
_FEW_SAMPLES = 6

# Such a function asks each variant in a new order, and returns the replies of those that did not fail.
AskEach = Callable[[list[VariantRun], Request[Any]], dict[VariantRun, Any]]
Turn = dict[VariantRun, RecordedSample]


@dataclass(frozen=True)
class SamplingPolicy:
    """Says how a round takes its samples. By default it does exactly what the variants' settings say."""

    extends_warmup: bool = False
    repeats_disturbed_turns: bool = False
    samples: int | None = None  # if set, this replaces the setting
    stretch: float = 1.0  # the factor on the length of a looped function's samples
    always_measures_setup: bool = False  # set if a stop rule waits for a figure of memory or of setting up
    always_loads_cold: bool = False  # set if a figure of setting up is judged

    @classmethod
    def of(cls, plan: Plan, metrics: Sequence[Metric], gate: Gate) -> "SamplingPolicy":
        """Returns the policy for what the plan leaves to benchtrack, and for what the gate's metrics need."""
        awaited_kinds = {metric.kind for metric in metrics if metric.name in gate.metric}
        return cls(
            extends_warmup="warmup" in plan.adaptive,
            repeats_disturbed_turns="samples" in plan.adaptive,
            always_measures_setup=not awaited_kinds.isdisjoint(("setup", "memory")),
            always_loads_cold=any(metric.kind == "setup" and metric.name in gate.named_metrics for metric in metrics),
        )


@dataclass
class SamplingHistory:
    """This is what sampling remembers from one round of an invocation to the next."""

    timed_s: float = 0.0  # the time of all turns so far, without warm-ups and repeats
    was_warming_up: dict[str, list[bool]] = field(default_factory=dict)  # for each case, in each round


@dataclass(frozen=True)
class _TimedTurns:
    kept: list[Turn]
    repeated: list[Turn]


def is_warming_up(times: list[float], steeply: bool = False) -> bool:
    """Returns whether so many of the first times are slow that the mean of the middle half would feel it."""
    if len(times) < 3:
        return False
    first = times[: (len(times) + 1) // 4 + 1]
    last = times[-(len(times) // 3) :]
    if steeply:
        factor = _STEEP_WARMUP_FACTOR
    elif len(times) < _FEW_SAMPLES:
        factor = _WARMUP_FACTOR_OF_FEW_SAMPLES
    else:
        factor = _WARMUP_FACTOR
    return min(first) > statistics.median(last) * factor or min(times[:-1]) > times[-1] * _STEEP_WARMUP_FACTOR


def _with_disturbances(turns: list[Turn]) -> list[Turn]:
    """Marks a turn as disturbed for all variants if it is for one, since their samples are divided by each other."""
    runs = {run for turn in turns for run in turn}
    usual_ms = {run: statistics.median_low(turn[run].wall_ms for turn in turns if run in turn) for run in runs}
    marked = []
    for turn in turns:
        on_host = [one.signs.cause(one.wall_ms, usual_ms[run]) for run, one in turn.items() if one.signs]
        # A long call is the likeliest to meet another process. Repeating its turn would hide it on a busy machine.
        long = {run: one for run, one in turn.items() if one.wall_ms > SLOW_CALL_FACTOR * usual_ms[run]}
        are_own = [one.signs and one.signs.shows_slow_call(one.wall_ms, usual_ms[run]) for run, one in long.items()]
        if long and all(are_own):
            on_host = []
        on_gpus = [one.gpu_disturbance for one in turn.values()]
        causes = filter(None, on_host + on_gpus)
        cause = min(causes, key=lambda cause: cause in SELF_INFLICTED, default=None)
        marked.append({run: replace(one, disturbance=cause) for run, one in turn.items()})
    return marked


def _is_disturbed(turn: Turn) -> bool:
    return any(one.disturbance and one.disturbance not in SELF_INFLICTED for one in turn.values())


def _samples_of(run: VariantRun, turns: list[Turn]) -> list[RecordedSample]:
    return [turn[run] for turn in turns if run in turn]


class Sampler:
    """Takes the samples of one pass, for variants that are set up and prepared."""

    def __init__(
        self,
        runs: list[VariantRun],
        ask_each: AskEach,
        policy: SamplingPolicy,
        history: SamplingHistory,
        clock: SystemClock,
        order: random.Random,
    ) -> None:
        self._runs = runs
        self._ask_each = ask_each
        self._policy = policy
        self._history = history
        self._clock = clock
        self._order = order
        self._settings = runs[0].settings
        self._workload = runs[0].workload
        self._turns_timed = 0
        self._warm_run: VariantRun | None = None  # the last thing that any worker did was a timed sample of this one

    def sample_case(self, case: str) -> dict[VariantRun, PassSamples]:
        """Samples whose times still fell count as warm-up, and it starts again. So steady work costs nothing more."""
        warmups = self._settings.warmup
        for _ in range(warmups):
            self._turn(self._runs, case)
        deadline = self._clock.monotonic() + _MAX_RESTARTING_S
        for restarts in itertools.count():
            turns = self._timed_turns(case)
            if not self._policy.extends_warmup:
                break
            if not (unsteady := self._unsteady_runs(case, turns.kept, is_first_attempt=restarts == 0)):
                break
            if restarts == _MAX_RESTARTS or (restarts and self._clock.monotonic() > deadline):
                for run in unsteady:
                    run.note("its times still fell when the warm-up reached its bound; give a larger --warmup")
                break
            self._hold_peak()
            warmups += len(turns.kept) + len(turns.repeated)
        return {
            run: PassSamples(_samples_of(run, turns.kept), _samples_of(run, turns.repeated), warmups)
            for run in self._runs
        }

    def sample_stream(self, on_turn: Callable[[int], None]) -> dict[VariantRun, PassSamples]:
        """Samples each stream to its end. Its samples cannot be repeated, so it has to warm itself up."""
        self._start_sampling()
        turns: list[Turn] = []
        streaming = self._runs
        began = self._clock.monotonic()
        while streaming:
            on_turn(len(turns) + 1)
            turns.append(self._turn(streaming, None))
            streaming = list(turns[-1])
        self._history.timed_s += self._clock.monotonic() - began
        turns = _with_disturbances(turns)
        return {run: PassSamples(_samples_of(run, turns)) for run in self._runs}

    def _start_sampling(self) -> bool:
        """Returns whether the variants can take turns within a sample."""
        self._warm_run = None
        ready = self._ask_each(self._runs, protocol.StartSampling())
        for run in ready:
            run.watch_interference()
        # A longer loop changes a call's time a little, so it is for all variants or for none.
        if self._policy.stretch > 1 and any(readiness.is_looped for readiness in ready.values()):
            self._ask_each(self._runs, protocol.StretchSamples(self._policy.stretch))
        return len(ready) > 1 and all(readiness.can_split for readiness in ready.values())

    def _turn(self, runs: list[VariantRun], case: str | None, in_parts: bool = False) -> Turn:
        replies = self._ask_each(runs, protocol.TakeSample(case, in_parts))
        while unfinished := [run for run, reply in replies.items() if isinstance(reply, protocol.HandedOver)]:
            replies = {run: reply for run, reply in replies.items() if run not in unfinished}
            replies |= self._ask_each(unfinished, protocol.Resume())
        return {run: run.with_circumstances(sample) for run, sample in replies.items() if sample}

    def _hold_peak(self) -> None:
        """Fixes the peak memory after the settings' number of samples, since memory may grow with each call.

        Work that is alone on its device is exempt. Its peak may come after the samples, with the largest batch.
        """
        if self._turns_timed == self._settings.samples and self._workload.schedule == "turns":
            self._ask_each(self._runs, protocol.HoldPeak())
            self._warm_run = None

    def _timed_turn(self, case: str, in_parts: bool) -> Turn:
        self._hold_peak()
        self._turns_timed += 1
        if in_parts or len(self._runs) == 1 or self._workload.schedule != "turns":
            return self._turn(self._runs, case, in_parts)
        return self._warm_turn(case)

    def _warm_turn(self, case: str) -> Turn:
        """Lets each sample follow its own variant's work, as it does alone.

        The variant that ended the last turn begins this one, and so needs no untimed work. Longer turns would need
        even less, but the machine's speed would change more between the samples that are divided by each other.
        """
        shuffled = self._order.sample(self._runs, len(self._runs))
        turn: Turn = {}
        for run in sorted(shuffled, key=lambda run: run is not self._warm_run):
            if run is not self._warm_run:
                self._ask_each([run], protocol.Rewarm())
            turn |= self._turn([run], case)
        self._warm_run = next(reversed(turn), None)
        return turn

    def _timed_turns(self, case: str) -> _TimedTurns:
        in_parts = self._start_sampling()
        count = self._policy.samples or self._settings.samples
        began = self._clock.monotonic()
        turns = _with_disturbances([self._timed_turn(case, in_parts) for _ in range(count)])
        self._history.timed_s += self._clock.monotonic() - began
        # Training steps wait for their data in bursts, so none can stand in for another.
        if self._policy.repeats_disturbed_turns and self._workload.schedule == "turns":
            while (repeats := min(count - sum(not _is_disturbed(turn) for turn in turns), 2 * count - len(turns))) > 0:
                more = [self._timed_turn(case, in_parts) for _ in range(repeats)]
                turns = _with_disturbances([*turns, *more])
        calm_first = sorted(range(len(turns)), key=lambda index: _is_disturbed(turns[index]))
        kept = [turns[index] for index in sorted(calm_first[:count])]
        return _TimedTurns(kept, [turns[index] for index in calm_first[count:]])

    def _runs_warming_up(self, turns: list[Turn], steeply: bool = False) -> list[VariantRun]:
        speed = self._workload.main_speed
        if speed is None or speed.pooled:
            return []
        calm_turns = [turn for turn in turns if not _is_disturbed(turn)]
        found = []
        for run in self._runs:
            values = [recorded.sample.values.get(speed.name) for recorded in _samples_of(run, calm_turns)]
            speeds = [value for value in values if isinstance(value, int | float) and value > 0]
            times = speeds if speed.better == "lower" else [1 / value for value in speeds]
            if is_warming_up(times, steeply):
                found.append(run)
        return found

    def _unsteady_runs(self, case: str, turns: list[Turn], is_first_attempt: bool) -> list[VariantRun]:
        found = self._runs_warming_up(turns)
        if not is_first_attempt:
            return found
        # True warming up happens in every round. A gentle fall in the odd round comes from the machine.
        earlier = self._history.was_warming_up.setdefault(case, [])
        is_usual = 2 * sum(earlier) >= len(earlier)
        earlier.append(bool(found))
        return found if is_usual else self._runs_warming_up(turns, steeply=True)
