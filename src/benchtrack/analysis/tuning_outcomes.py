"""What became of each of `tune`'s variants, and why."""

import math
from collections.abc import Sequence
from dataclasses import replace

from benchtrack.analysis.race import BASELINE, Race
from benchtrack.results.result import RunResult, Tuned
from benchtrack.results.row import Row
from benchtrack.text.numerals import counted


def _against(race: Race, gain: float, other: RunResult) -> str:
    change = Row(None, race.goal, None, None, "unclear", math.exp(gain)).change()
    if race.goal.kind != "speed":
        return f"{race.goal.name} is {change} against {other.name}"
    return f"as fast as {other.name}" if change == "1.00x" else f"{change} than {other.name}"


def _of_loser(race: Race, runs: Sequence[RunResult], position: int, best: int | None, tuned: Tuned) -> Tuned:
    if why := race.objection(position):
        return replace(tuned, outcome="ruled out", reason=why)
    if beaten := race.beaten.get(position):
        reason = _against(race, beaten.gain, runs[beaten.by])
        reason += f", in {counted(beaten.rounds, 'round')}" if beaten.rounds else ""
        return replace(tuned, outcome="tie" if beaten.is_tie else "behind", reason=reason)
    if position == race.leader and best == BASELINE:
        lead = _against(race, race.gain_over(position, BASELINE) or 0, runs[BASELINE])
        return replace(tuned, outcome="tie", reason=f"{lead}, which is within the margin")
    return replace(tuned, outcome="open", reason="the search ended before it was told from the leader")


def outcomes(race: Race, runs: Sequence[RunResult], finalist: int | None, confirmation: Row | None) -> list[Tuned]:
    """`confirmation` is the finalist against the baseline in fresh rounds, if there were any."""
    plain, best = Tuned(race.goal.name, race.limits, "best"), finalist
    # One that was cut short says too little to take back the race's choice.
    is_settled = confirmation is not None and runs[BASELINE].stopped != "open"
    if confirmation and is_settled and confirmation.verdict != "better" and not race.objection(BASELINE):
        best = BASELINE
    found = [plain if run.position == best else _of_loser(race, runs, run.position, best, plain) for run in runs]
    if finalist is None or confirmation is None:
        return found
    if best != finalist:
        reason = f"it led the race, and in fresh rounds it was {confirmation.change(with_interval=True)}"
        found[finalist] = replace(plain, outcome="open", reason=reason)
        if confirmation.verdict != "unclear":
            found[finalist].outcome = "tie" if confirmation.verdict == "same" else "behind"
    elif not race.objection(BASELINE) and confirmation.ratio:
        reason = _against(race, -math.log(confirmation.ratio), runs[finalist])
        found[BASELINE] = replace(plain, outcome="behind" if is_settled else "open", reason=reason)
    found[finalist] = replace(found[finalist], is_confirmed=is_settled or confirmation.verdict == "better")
    return found
