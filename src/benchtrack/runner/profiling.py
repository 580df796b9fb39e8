"""Profiles the variants after their last timed round, in workers of their own, so that it can spoil no timing.

A variant's first worker writes the traces. The operators' times are then taken in several rounds, in turns.
"""

import random
import statistics
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass

from benchtrack import protocol
from benchtrack.results.result import Profile, ProfileRound
from benchtrack.runner.groups import by_reference
from benchtrack.runner.launcher import SystemClock
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.system.interrupts import raise_if_received

_MIN_ROUNDS = 3  # for an interval on an operator's time
_MAX_ROUNDS = 5  # each round takes seconds to start the profiler
_MAX_TURNS = 5  # the limit is for one case in one round
_TURNS_S_PER_VARIANT = 1.0  # slow work gets fewer turns


@dataclass(frozen=True)
class ProfilerRound:
    """In this round each of the variants gets a fresh worker under the profiler."""

    runs: Sequence[VariantRun]
    order: random.Random
    writes_traces: bool = False


class ProfilerRounds:
    """This stop rule gives the profiler's rounds, for the variants whose settings ask for them."""

    def __init__(self, runs: Sequence[VariantRun]) -> None:
        self._runs = [run for run in runs if run.settings.enable_profiler or run.settings.enable_memory_profiler]

    def rounds(self) -> Generator[ProfilerRound, None, None]:
        if not self._runs:
            return
        order = random.Random(self._runs[0].settings.seed)
        yield ProfilerRound(self._runs, order, writes_traces=True)
        runs = [run for run in self._runs if any(run.cases[case].profile for case in _measured_cases(run))]
        if not runs:
            return
        count = _MIN_ROUNDS
        if len(runs) > 1:
            count = min(max(len(runs[0].rounds), _MIN_ROUNDS), _MAX_ROUNDS)
        for number in range(1, count + 1):
            runs[0].progress.step(f"profiling the operators, round {number} of {count}", number - 1, count)
            yield ProfilerRound(runs, order)


def run_profiler_round(profiler_round: ProfilerRound, clock: SystemClock) -> None:
    if profiler_round.writes_traces:
        for run in profiler_round.runs:
            run.begin_profiling()
            _write_traces(run)
        return
    for group in _groups_as_timed(profiler_round.runs):
        for case in dict.fromkeys(case for run in group for case in _measured_cases(run)):
            _take_turns(group, case, profiler_round.order, clock)
        for run in group:
            run.stop()


def _measured_cases(run: VariantRun) -> list[str]:
    return [name for name, case in run.cases.items() if case.ok]


def _groups_as_timed(runs: Sequence[VariantRun]) -> list[list[VariantRun]]:
    """Returns the groups of variants that were alive together when they were timed."""
    groups = []
    for group in by_reference(runs):
        if group[0].observed.sampling.method == "turns":
            groups.append(group)
        else:
            groups += [[run] for run in group]
    return groups


def _prepare(run: VariantRun, case: str) -> None:
    raise_if_received()
    if not run.is_running:
        run.set_up()
    run.call(protocol.Prepare(run.cases[case].data))
    run.call(protocol.WarmUpProfiler(run.workload.schedule == "stream"))


def _write_traces(run: VariantRun) -> None:
    cases = _measured_cases(run)
    for done, case in enumerate(cases):
        run.progress.step(f"profiling {run.name}: {case}", done, len(cases))
        try:
            _prepare(run, case)
            run.recorder.record_profile(run.cases[case], run.call(protocol.ProfileCase(case)))
        except StepFailed as failure:
            run.stop()
            run.note(f"the profiler failed on {case}, and its timings stand: {failure.reason}")
    run.stop()


def _take_turns(group: Sequence[VariantRun], case: str, order: random.Random, clock: SystemClock) -> None:
    """Adds one round to the case's profiles. A variant that fails here keeps the profile that it has."""
    turns: dict[VariantRun, list[Profile]] = {run: [] for run in group if case in run.cases and run.cases[case].profile}

    def in_turn(step: Callable[[VariantRun], None]) -> None:
        for run in order.sample(list(turns), len(turns)):
            try:
                step(run)
            except StepFailed:
                run.stop()
                del turns[run]
            run.pause()

    in_turn(lambda run: _prepare(run, case))
    deadline = clock.monotonic() + _TURNS_S_PER_VARIANT * len(turns)
    for _ in range(_MAX_TURNS):
        in_turn(lambda run: turns[run].append(run.call(protocol.ProfileTurn())))
        if clock.monotonic() > deadline:
            break
    for run, profiles in turns.items():
        run.recorder.record_profile_round(run.cases[case], _summarize_turns(profiles))


def _summarize_turns(turns: Sequence[Profile]) -> ProfileRound:
    """Takes the median of each operator's share, so that a disturbance in one turn is charged to none."""
    wall_ms = statistics.median(turn.wall_ms for turn in turns)
    shares = [{operator.name: operator.self_ms / turn.wall_ms for operator in turn.operators} for turn in turns]
    names = dict.fromkeys(name for turn in shares for name in turn)
    self_ms = {name: wall_ms * statistics.median(turn.get(name, 0) for turn in shares) for name in names}
    plain_shares = [turn.plain_ms / turn.wall_ms for turn in turns if turn.plain_ms]
    plain_ms = wall_ms * statistics.median(plain_shares) if plain_shares else None
    return ProfileRound(wall_ms, self_ms, plain_ms)
