"""What became of each of `tune`'s variants, and why."""

import math
from collections.abc import Sequence
from dataclasses import replace

from benchtrack.analysis.race import Race
from benchtrack.results.result import RunResult, Tuned
from benchtrack.results.row import Row
from benchtrack.text.numerals import counted


def _against(race: Race, gain: float, other: RunResult) -> str:
    change = Row(None, race.goal, None, None, "unclear", math.exp(gain)).change()
    if race.goal.kind != "speed":
        return f"{race.goal.name} is {change} against {other.name}"
    return f"as fast as {other.name}" if change == "1.00x" else f"{change} than {other.name}"


def _of_loser(race: Race, runs: Sequence[RunResult], position: int, best: int | None, tuned: Tuned) -> Tuned:
    if why := race.disqualification(position):
        return replace(tuned, outcome="ruled out", reason=why.reason, limited_by=why.metric)
    if beaten := race.beaten.get(position):
        reason = _against(race, beaten.gain, runs[beaten.by])
        reason += f", in {counted(beaten.rounds, 'round')}" if beaten.rounds else ""
        return replace(tuned, outcome="tie" if beaten.is_tie else "behind", reason=reason)
    if position == race.leader and best == race.reference:
        lead = _against(race, race.gain_over(position, race.reference) or 0, runs[race.reference])
        return replace(tuned, outcome="tie", reason=f"{lead}, which is within the margin")
    return replace(tuned, outcome="open", reason="the search ended before it was told from the leader")


def _of_failed_finalist(race: Race, runs: Sequence[RunResult], position: int, fresh: Row | None, tuned: Tuned) -> Tuned:
    if fresh is None:
        lead = _against(race, race.gain_over(position, race.reference) or 0, runs[race.reference])
        return replace(tuned, outcome="open", reason=f"it led the race, {lead}, and no time was left to confirm that")
    reason = f"it led the race, and in fresh rounds it was {fresh.change(with_interval=True)}"
    if fresh.verdict == "unclear":
        return replace(tuned, outcome="open", reason=reason, is_confirmed=True)
    return replace(tuned, outcome="tie" if fresh.verdict == "same" else "behind", reason=reason, is_confirmed=True)


def outcomes(
    race: Race, runs: Sequence[RunResult], finalist: int | None, fresh: Row | None, was_cut_short: bool
) -> list[Tuned]:
    """`fresh` is the finalist against the reference in rounds of its own, if it had any.

    A finalist that is not shown to be better yields to the reference. After an interruption it is the best so far.
    """
    plain, is_shown = Tuned(race.goal.name, race.limits, "best"), fresh is not None and fresh.verdict == "better"
    is_refuted = fresh is not None and fresh.verdict in ("same", "worse")
    yields = not is_shown and (is_refuted or not was_cut_short) and not race.disqualification(race.reference)
    best = race.reference if yields and finalist is not None else finalist
    found = [plain if run.position == best else _of_loser(race, runs, run.position, best, plain) for run in runs]
    if finalist is None or finalist == race.reference:
        return found
    if best != finalist:
        found[finalist] = _of_failed_finalist(race, runs, finalist, fresh, plain)
    elif fresh and fresh.ratio:
        found[finalist] = replace(plain, is_confirmed=is_shown or not was_cut_short)
        if not race.disqualification(race.reference):
            reason = _against(race, -math.log(fresh.ratio), runs[finalist])
            found[race.reference] = replace(plain, outcome="behind" if is_shown else "open", reason=reason)
    return found
