"""The samples of one case in one round: warming up until the times are steady, and repeating disturbed turns."""

import itertools
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from benchtrack import protocol
from benchtrack.protocol import Request
from benchtrack.runner.taken import Sampled, Taken
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import Metric
from benchtrack.spec.plan import Plan

_MOST_RESTARTS, _LONGEST_RESTARTS_S = 4, 30
_FALL, _FALL_OF_FEW, _STEEP_FALL = 1.15, 1.25, 1.5  # of a time, over that at the end of its round
_FEW = 6
# A variant does these to itself. Leaving out the turns that show them would keep its lucky ones.
_NOT_REPEATED = ("power_cap", "spilling")

# Asks each of these variants in a new order, and gives the replies of those that did not fail.
Ask = Callable[[list[VariantRun], Request[Any]], dict[VariantRun, Any]]
Turn = dict[VariantRun, Taken]


@dataclass
class Pace:
    """How the rounds of an invocation take their samples. By default: exactly as their settings say."""

    steadies: bool = False
    repeats: bool = False
    samples: int | None = None  # in place of the setting
    stretch: float = 1.0  # of the samples of a function that is looped
    is_thorough: bool = False  # in every round, since a metric that is no speed is waited for
    loads_cold: bool = False  # in every round, since a figure of setting up is judged
    sampling_s: float = 0.0  # in the round in progress
    fell: dict[str, list[bool]] = field(default_factory=dict)  # by case: whether the times fell, in each round so far

    @classmethod
    def of(cls, plan: Plan, metrics: Sequence[Metric], gate: Gate) -> "Pace":
        """What is left to benchtrack, and what the gate's metrics need."""
        awaited = {metric.kind for metric in metrics if metric.name in gate.metric}
        return cls(
            steadies="warmup" in plan.adaptive,
            repeats="samples" in plan.adaptive,
            is_thorough=not awaited.isdisjoint(("setup", "memory")),
            loads_cold=any(metric.kind == "setup" and metric.name in gate.named_metrics for metric in metrics),
        )


def is_warming_up(times: list[float], steeply: bool = False) -> bool:
    """Whether so many of the first are slow that the mean of the middle half would feel it."""
    if len(times) < 3:
        return False
    first, last = times[: (len(times) + 1) // 4 + 1], times[-(len(times) // 3) :]
    fall = _STEEP_FALL if steeply else _FALL if len(times) >= _FEW else _FALL_OF_FEW
    return min(first) > statistics.median(last) * fall or min(times[:-1]) > times[-1] * _STEEP_FALL


def with_causes(turns: list[Turn]) -> list[Turn]:
    """A turn is disturbed for all if it is for one, since their samples are divided by each other."""
    runs = {run for turn in turns for run in turn}
    usual_ms = {run: statistics.median_low(turn[run].passed_ms for turn in turns if run in turn) for run in runs}
    judged = []
    for turn in turns:
        causes = (taken.signs.cause(taken.passed_ms, usual_ms[run]) for run, taken in turn.items() if taken.signs)
        found = [*filter(None, causes), *filter(None, (taken.card_cause for taken in turn.values()))]
        cause = min(found, key=lambda cause: cause in _NOT_REPEATED, default=None)
        judged.append({run: replace(taken, cause=cause) for run, taken in turn.items()})
    return judged


def _is_disturbed(turn: Turn) -> bool:
    return any(taken.cause and taken.cause not in _NOT_REPEATED for taken in turn.values())


class Sampling:
    def __init__(self, players: list[VariantRun], ask: Ask, pace: Pace, may_split: bool) -> None:
        self._players, self._ask, self._pace, self._may_split = players, ask, pace, may_split
        self._settings, self._workload = players[0].settings, players[0].workload
        self._timed = 0

    def _start(self) -> bool:
        """Says whether the turns can be finer than a sample."""
        ready = self._ask(self._players, protocol.StartSampling())
        for run in ready:
            run.watch_interference()
        if any(one.looped for one in ready.values()):
            self._ask(self._players, protocol.Rewarm(self._pace.stretch))
        return self._may_split and len(ready) > 1 and all(one.can_split for one in ready.values())

    def _turn(self, players: list[VariantRun], case: str | None, in_parts: bool = False) -> Turn:
        replies = self._ask(players, protocol.TakeSample(case, in_parts))
        while unfinished := [run for run, reply in replies.items() if isinstance(reply, protocol.HandedOver)]:
            replies = {run: reply for run, reply in replies.items() if run not in unfinished}
            replies |= self._ask(unfinished, protocol.Resume())
        return {
            run: Taken(sample, run.passed_ms, run.signs, run.card_cause) for run, sample in replies.items() if sample
        }

    def _hold_peak(self) -> None:
        """Where memory grows with each call, more samples than the settings say would raise the peak.

        Not for work that is alone on its device, whose peak may come after the samples, with the largest batch.
        """
        if self._timed == self._settings.samples and self._workload.schedule == "turns":
            self._ask(self._players, protocol.HoldPeak())

    def _timed_turn(self, case: str, in_parts: bool) -> Turn:
        self._hold_peak()
        self._timed += 1
        return self._turn(self._players, case, in_parts)

    def _timed_turns(self, case: str) -> tuple[list[Turn], list[Turn]]:
        """Those that count, and those that were repeated."""
        in_parts, count = self._start(), self._pace.samples or self._settings.samples
        began = time.monotonic()
        turns = with_causes([self._timed_turn(case, in_parts) for _ in range(count)])
        self._pace.sampling_s += time.monotonic() - began
        # Training steps wait for their data in bursts, so none can stand in for another.
        may_repeat = self._pace.repeats and self._workload.schedule == "turns"
        while (
            may_repeat and len(turns) < 2 * count and (lacking := count - sum(not _is_disturbed(t) for t in turns)) > 0
        ):
            more = [self._timed_turn(case, in_parts) for _ in range(min(lacking, 2 * count - len(turns)))]
            turns = with_causes([*turns, *more])
        best = sorted(range(len(turns)), key=lambda index: _is_disturbed(turns[index]))
        return [turns[index] for index in sorted(best[:count])], [turns[index] for index in best[count:]]

    def _warming_up(self, turns: list[Turn], steeply: bool = False) -> Iterator[VariantRun]:
        if (speed := self._workload.main_speed) is None or speed.pooled:
            return
        for run in self._players:
            found = [
                turn[run].sample.values.get(speed.name) for turn in turns if run in turn and not _is_disturbed(turn)
            ]
            values = [value for value in found if isinstance(value, int | float) and value > 0]
            if is_warming_up(values if speed.better == "lower" else [1 / value for value in values], steeply):
                yield run

    def _unsteady(self, case: str, turns: list[Turn], is_first: bool) -> list[VariantRun]:
        """Warming up happens in every round. A gentle fall in the odd one is the machine's."""
        found = list(self._warming_up(turns))
        if not is_first:
            return found
        earlier = self._pace.fell.setdefault(case, [])
        is_usual = 2 * sum(earlier) >= len(earlier)
        earlier.append(bool(found))
        return found if is_usual else list(self._warming_up(turns, steeply=True))

    def of_case(self, case: str) -> dict[VariantRun, Sampled]:
        """Samples whose times still fell were warm-up, and it starts again. So steady work costs nothing more."""
        warmups = self._settings.warmup
        for _ in range(warmups):
            self._turn(self._players, case)
        deadline = time.monotonic() + _LONGEST_RESTARTS_S
        for restarts in itertools.count():
            kept, repeated = self._timed_turns(case)
            if not self._pace.steadies or not (unsteady := self._unsteady(case, kept, is_first=not restarts)):
                break
            if restarts == _MOST_RESTARTS or (restarts and time.monotonic() > deadline):
                for run in unsteady:
                    run.note("its times still fell when the warm-up reached its bound; give a larger --warmup")
                break
            self._hold_peak()
            warmups += len(kept) + len(repeated)
        return {run: Sampled(_own(run, kept), _own(run, repeated), warmups) for run in self._players}

    def of_stream(self, on_turn: Callable[[int], None]) -> dict[VariantRun, Sampled]:
        """Its samples cannot be repeated, so it warms itself up."""
        self._start()
        turns: list[Turn] = []
        streaming = self._players
        while streaming:
            on_turn(len(turns) + 1)
            turns.append(self._turn(streaming, None))
            streaming = list(turns[-1])
        turns = with_causes(turns)
        return {run: Sampled(_own(run, turns)) for run in self._players}


def _own(run: VariantRun, turns: list[Turn]) -> list[Taken]:
    return [turn[run] for turn in turns if run in turn]
