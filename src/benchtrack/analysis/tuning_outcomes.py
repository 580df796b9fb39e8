"""Says what became of each of `tune`'s variants, and why. `report/tuning_outcomes.py` has the words."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from benchtrack.analysis.disqualifications import Disqualification, NotScored, Unscored
from benchtrack.analysis.race import Beaten, Race, has_rival
from benchtrack.analysis.ranking import Ranking
from benchtrack.results.result import TuningVerdict
from benchtrack.results.row import Row


@dataclass(frozen=True)
class RuledOut:
    why: Disqualification


@dataclass(frozen=True)
class Overran:
    """It took more than its slice of the budget, so nothing is known against it."""

    why: Disqualification


@dataclass(frozen=True)
class Unrivalled:
    """No other variant was measured."""


@dataclass(frozen=True)
class LeadWithinMargin:
    """It led the race, by too little to be worth a change."""

    over: int
    gain: float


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


Loss = (
    RuledOut
    | Overran
    | Unrivalled
    | Beaten
    | LeadWithinMargin
    | LeadUnconfirmed
    | LeadNotRepeated
    | Undecided
    | FirstRoundCutShort
)


@dataclass(frozen=True)
class SearchState:
    """This is what a search knows beside its race. Variants go by their position."""

    count: int  # of the variants that have had a whole round
    fresh: Mapping[int, Row]  # the goal against the reference, from rounds that had no say in choosing the variant
    overrun: Collection[int]


@dataclass(frozen=True)
class Outcome:
    """`TuningRecord` is how this is stored."""

    verdict: TuningVerdict
    loss: Loss | None = None  # why it is not the best
    is_confirmed: bool = False


@dataclass(frozen=True)
class Unmeasured:
    """These are the names of the candidates about which a search can say nothing."""

    overrun: Sequence[str]
    untried: Sequence[str]

    def __bool__(self) -> bool:
        return bool(self.overrun or self.untried)


def unmeasured_of(ranking: Ranking) -> Unmeasured:
    in_order = sorted(ranking.entries, key=lambda entry: entry.run.position)
    overrun = [entry.label for entry in in_order if entry.tuned and entry.tuned.overran]
    return Unmeasured(overrun, ranking.baseline.tuned.untried if ranking.baseline.tuned else ())


def is_unrivalled(ranking: Ranking) -> bool:
    """Returns whether a search has measured one variant and nothing else: the baseline, or its stand-in."""
    return ranking.reference.run.measured and not has_rival([entry.run for entry in ranking.entries])


def confirmed_winner(race: Race, fresh: Mapping[int, Row]) -> int | None:
    """Returns the best of the variants that fresh rounds show to be better than the reference."""
    shown = [position for position, row in fresh.items() if row.verdict == "better"]
    within = [position for position in shown if not race.disqualification(position)]
    return max(within, key=lambda position: fresh[position].ratio or 0, default=None)


def outcomes(race: Race, search: SearchState, was_cut_short: bool) -> list[Outcome]:
    """Returns the outcome of each variant that has had a whole round."""
    best = _best(race, search, was_cut_short)
    found = [_of_loser(race, search, position, best) for position in range(search.count)]
    if best is None:
        return found
    if best == race.reference and not race.has_rival:
        found[best] = Outcome("open", Unrivalled())
        return found
    found[best] = Outcome("best")
    if (fresh := search.fresh.get(best)) and fresh.ratio:
        is_shown = fresh.verdict == "better"
        found[best] = Outcome("best", is_confirmed=is_shown or not was_cut_short)
        if not race.disqualification(race.reference):
            loss = Beaten(best, -math.log(fresh.ratio), rounds=0, is_tie=False)
            found[race.reference] = Outcome("behind" if is_shown else "open", loss)
    return found


def _best(race: Race, search: SearchState, was_cut_short: bool) -> int | None:
    """Returns the position of the best variant, if there is one.

    A finalist that is not shown to be better yields to the reference, unless the search was interrupted.
    """
    if (winner := confirmed_winner(race, search.fresh)) is not None:
        return winner
    finalist = race.checked_finalist()
    if finalist is None or race.disqualification(race.reference):
        return finalist
    fresh = search.fresh.get(finalist)
    is_refuted = fresh is not None and fresh.verdict in ("same", "worse")
    return finalist if was_cut_short and not is_refuted else race.reference


def _of_loser(race: Race, search: SearchState, position: int, best: int | None) -> Outcome:
    if why := race.disqualification(position):
        has_overrun = position in search.overrun or (isinstance(why, NotScored) and why.cause is Unscored.OUT_OF_TIME)
        return Outcome("open", Overran(why)) if has_overrun else Outcome("ruled out", RuledOut(why))
    if fresh := search.fresh.get(position):
        return _after_fresh_rounds(race, position, best, fresh)
    if beaten := race.beaten.get(position):
        return Outcome("tie" if beaten.is_tie else "behind", beaten)
    if position != race.leader or best is None:
        return Outcome("open", Undecided())
    if race.is_ahead(position, best):
        return Outcome("open", LeadUnconfirmed(race.gain_over(position, race.reference) or 0))
    return Outcome("tie", LeadWithinMargin(best, race.gain_over(position, best) or 0))


def _after_fresh_rounds(race: Race, position: int, best: int | None, fresh: Row) -> Outcome:
    if fresh.verdict == "unclear":
        return Outcome("open", LeadNotRepeated(fresh), is_confirmed=True)
    if fresh.verdict == "better" and best is not None:  # and a later variant was better still
        is_tie = not race.is_ahead(best, position)
        loss = Beaten(best, race.gain_over(position, best) or 0, rounds=0, is_tie=is_tie)
        return Outcome("tie" if is_tie else "behind", loss, is_confirmed=True)
    return Outcome("tie" if fresh.verdict == "same" else "behind", LeadNotRepeated(fresh), is_confirmed=True)
