"""Says what became of each of `tune`'s variants, and why. `report/tuning_outcomes.py` has the words."""

import math
from dataclasses import dataclass

from benchtrack.analysis.race import Beaten, Disqualification, Race
from benchtrack.results.result import TuningVerdict
from benchtrack.results.row import Row


@dataclass(frozen=True)
class RuledOut:
    why: Disqualification


@dataclass(frozen=True)
class LeadWithinMargin:
    """It led the race, by too little to be worth a change."""

    gain: float  # over the reference


@dataclass(frozen=True)
class LeadUnconfirmed:
    """It led the race, and no time was left for fresh rounds."""

    gain: float  # over the reference


@dataclass(frozen=True)
class LeadNotRepeated:
    """It led the race, and its fresh rounds did not show it to be better."""

    fresh: Row


@dataclass(frozen=True)
class Undecided:
    """The search ended before it was told from the leader."""


@dataclass(frozen=True)
class FirstRoundCutShort:
    """A signal or an error came before it had a whole round."""


Loss = RuledOut | Beaten | LeadWithinMargin | LeadUnconfirmed | LeadNotRepeated | Undecided | FirstRoundCutShort


@dataclass(frozen=True)
class Outcome:
    """`TuningRecord` is how this is stored."""

    verdict: TuningVerdict
    loss: Loss | None = None  # why it is not the best
    is_confirmed: bool = False


def outcomes(race: Race, count: int, finalist: int | None, fresh: Row | None, was_cut_short: bool) -> list[Outcome]:
    """Returns the outcomes of the race's `count` variants. `fresh` is the finalist's row from rounds of its own.

    A finalist that is not shown to be better yields to the reference. After an interruption it is the best so far.
    """
    is_shown = fresh is not None and fresh.verdict == "better"
    is_refuted = fresh is not None and fresh.verdict in ("same", "worse")
    reference_may_win = not race.disqualification(race.reference)
    best = finalist
    if finalist is not None and reference_may_win and not is_shown and (is_refuted or not was_cut_short):
        best = race.reference
    found = [Outcome("best") if position == best else _of_loser(race, position, best) for position in range(count)]
    if finalist is None or finalist == race.reference:
        return found
    if best != finalist:
        found[finalist] = _of_failed_finalist(race, finalist, fresh)
    elif fresh and fresh.ratio:
        found[finalist] = Outcome("best", is_confirmed=is_shown or not was_cut_short)
        if reference_may_win:
            loss = Beaten(finalist, -math.log(fresh.ratio), rounds=0, is_tie=False)
            found[race.reference] = Outcome("behind" if is_shown else "open", loss)
    return found


def _of_loser(race: Race, position: int, best: int | None) -> Outcome:
    if why := race.disqualification(position):
        return Outcome("ruled out", RuledOut(why))
    if beaten := race.beaten.get(position):
        return Outcome("tie" if beaten.is_tie else "behind", beaten)
    if position == race.leader and best == race.reference:
        return Outcome("tie", LeadWithinMargin(race.gain_over(position, race.reference) or 0))
    return Outcome("open", Undecided())


def _of_failed_finalist(race: Race, position: int, fresh: Row | None) -> Outcome:
    if fresh is None:
        return Outcome("open", LeadUnconfirmed(race.gain_over(position, race.reference) or 0))
    if fresh.verdict == "unclear":
        return Outcome("open", LeadNotRepeated(fresh), is_confirmed=True)
    return Outcome("tie" if fresh.verdict == "same" else "behind", LeadNotRepeated(fresh), is_confirmed=True)
