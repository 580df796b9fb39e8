"""Profiles after the last round, in workers of their own, so that it can neither slow nor lose a timing.

A variant's first worker writes the artifacts. The operators' times are then taken in several rounds, in turns.
"""

import random
import statistics
import time
from collections.abc import Iterator, Sequence

from benchtrack import protocol
from benchtrack.results.result import CaseResult, Profile, ProfileRound
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.system.interrupts import raise_if_received

_FEWEST_ROUNDS, _MOST_ROUNDS = 3, 5
_MOST_TURNS, _TURNS_S = 5, 1.0  # of one case in one round


def _cases(run: VariantRun) -> list[CaseResult]:
    return [case for case in run.observed.cases if case.ok]


def _prepare(run: VariantRun, case: CaseResult) -> None:
    raise_if_received()
    if not run.running:
        run.set_up()
    run.call(protocol.Prepare(case.data))
    run.call(protocol.WarmUpProfiler(run.workload.schedule == "stream"))


def _write_artifacts(run: VariantRun) -> None:
    for case in _cases(run):
        run.progress.say(f"profiling {run.observed.name}: {case.name}")
        try:
            _prepare(run, case)
            case.profile = run.call(protocol.ProfileCase(case.name))
        except StepFailed as failure:
            run.stop()
            run.note(f"the profiler failed on {case.name}, and its timings stand: {failure.reason}")
    run.stop()


def _as_round(turns: Sequence[Profile]) -> ProfileRound:
    """The median of each operator's share, so that a disturbance in one turn is charged to none."""
    wall_ms = statistics.median(turn.wall_ms for turn in turns)
    shares = [{one.name: one.self_ms / turn.wall_ms for one in turn.operators} for turn in turns]
    names = dict.fromkeys(name for turn in shares for name in turn)
    self_ms = {name: wall_ms * statistics.median(one.get(name, 0) for one in shares) for name in names}
    plain = [turn.plain_ms / turn.wall_ms for turn in turns if turn.plain_ms]
    return ProfileRound(wall_ms, self_ms, wall_ms * statistics.median(plain) if plain else None)


def _take_turns(runs: Sequence[VariantRun], name: str, order: random.Random) -> None:
    """A variant that fails here keeps the profile that it has."""
    turns: dict[VariantRun, list[Profile]] = {run: [] for run in runs if name in run.cases and run.cases[name].profile}

    def each(step: protocol.ProfileTurn | None) -> None:
        for run in order.sample(list(turns), len(turns)):
            try:
                if step:
                    turns[run].append(run.call(step))
                else:
                    _prepare(run, run.cases[name])
            except StepFailed:
                run.stop()
                del turns[run]
            run.pause()

    each(None)
    deadline = time.monotonic() + _TURNS_S * len(turns)
    for _ in range(_MOST_TURNS):
        each(protocol.ProfileTurn())
        if time.monotonic() > deadline:
            break
    for run, found in turns.items():
        if profile := run.cases[name].profile:
            profile.rounds.append(_as_round(found))


def _groups(runs: Sequence[VariantRun]) -> Iterator[list[VariantRun]]:
    """Those that were alive together when they were timed."""
    for reference in dict.fromkeys(run.observed.reference for run in runs):
        group = [run for run in runs if run.observed.reference == reference]
        if group[0].observed.method == "turns":
            yield group
        else:
            yield from ([run] for run in group)


def profile_all(runs: Sequence[VariantRun]) -> None:
    runs = [run for run in runs if run.settings.enable_profiler or run.settings.enable_memory_profiler]
    for run in runs:
        run.begin_profiling()
        _write_artifacts(run)
    if not (runs := [run for run in runs if any(case.profile for case in _cases(run))]):
        return
    rounds = min(max(len(runs[0].rounds), _FEWEST_ROUNDS), _MOST_ROUNDS) if len(runs) > 1 else _FEWEST_ROUNDS
    order = random.Random(runs[0].settings.seed)
    for number in range(1, rounds + 1):
        runs[0].progress.say(f"profiling the operators, round {number} of {rounds}")
        for group in _groups(runs):
            for name in dict.fromkeys(case.name for run in group for case in _cases(run)):
                _take_turns(group, name, order)
            for run in group:
                run.stop()
