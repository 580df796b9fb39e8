"""Words the outcomes of `tune`. The words are stored with each run, since a race cannot be judged again later."""

import math
from collections.abc import Sequence

from benchtrack.analysis import disqualifications
from benchtrack.analysis import tuning_outcomes as losses
from benchtrack.analysis.disqualifications import Disqualification, limited_metric
from benchtrack.analysis.race import Beaten, Race
from benchtrack.analysis.tuning_outcomes import Loss, Outcome
from benchtrack.report.output_reasons import extent_text, output_reason_text
from benchtrack.report.reasons import reason_text, subject_text
from benchtrack.report.wording import change_text
from benchtrack.results.result import TuningRecord
from benchtrack.results.row import Row
from benchtrack.spec.metric import Metric
from benchtrack.text.numerals import counted, number, rounds_to_one, some_of

_MAX_UNTRIED_NAMES = 20  # this is enough for all variants of an automatic search


def as_tuned(outcome: Outcome, position: int, race: Race, names: Sequence[str]) -> TuningRecord:
    """Returns the record of an outcome. `names` are those of all variants, by position."""
    loss = outcome.loss
    reason = _loss_text(loss, race, names) if loss else ""
    limited_by = limited_metric(loss.why) if isinstance(loss, losses.RuledOut) else ""
    return TuningRecord(
        race.goal.name,
        race.limits,
        outcome.verdict,
        reason,
        limited_by,
        outcome.is_confirmed,
        overran=isinstance(loss, losses.Overran),
        is_unscored=race.lacks_needed_scores(position),
    )


def untried_note(names: Sequence[str], was_cut_short: bool) -> str:
    cause = "the search was cut short" if was_cut_short else "the budget ended"
    return f"{cause} before it had tried {counted(len(names), 'variant')}: {some_of(names, _MAX_UNTRIED_NAMES)}"


def _against(goal: Metric, gain: float, other: str) -> str:
    ratio = math.exp(gain)
    change = change_text(Row(None, goal, None, None, "unclear", ratio))
    if goal.kind != "speed":
        return f"{goal.name} is {change} against {other}"
    if rounds_to_one(ratio):
        return f"as fast as {other}"
    return f"{change} than {other}"


def _loss_text(loss: Loss, race: Race, names: Sequence[str]) -> str:
    reference = names[race.reference]
    match loss:
        case losses.RuledOut(why) | losses.Overran(disqualifications.NotRankable() as why):
            return _disqualification_text(why)
        case losses.Overran(why):  # it ran out of time after its samples, so no case says so
            return f"it ran out of time, and {_disqualification_text(why)}"
        case losses.Unrivalled():
            return "no other variant was measured"
        case Beaten(by, gain, rounds):
            against = _against(race.goal, gain, names[by])
            return f"{against}, in {counted(rounds, 'round')}" if rounds else against
        case losses.LeadWithinMargin(over, gain):
            return f"{_against(race.goal, gain, names[over])}, which is within the margin"
        case losses.LeadUnconfirmed(gain):
            return f"it led the race, {_against(race.goal, gain, reference)}, and no time was left to confirm that"
        case losses.LeadNotRepeated(fresh):
            return f"it led the race, and in fresh rounds it was {change_text(fresh, with_interval=True)}"
        case losses.Undecided():
            return "the search ended before it was told from the leader"
        case losses.FirstRoundCutShort():
            return "the search was cut short in its first round"


def _disqualification_text(why: Disqualification) -> str:
    match why:
        case disqualifications.LimitBroken(limit, worst_value):
            return f"{limit} is not met" if worst_value is None else f"{limit} is not met: it is {number(worst_value)}"
        case disqualifications.ChecklistFailed(item):
            return f"{subject_text(item)} {reason_text(item.reason) if item.reason else f'is {item.status}'}"
        case disqualifications.NotRankable(reason, failure):
            return f"it {reason_text(reason)}: {failure}" if failure else f"it {reason_text(reason)}"
        case disqualifications.NotScored():
            return "its examples were not scored"
        case disqualifications.GoalMissing(metric):
            return f"it has no {metric}"
        case disqualifications.OutputDiffers(worst):
            return f"its output differs from the baseline's ({extent_text(worst)})"
        case disqualifications.OutputUnchecked(cause):
            return f"its output was not checked: {output_reason_text(cause)}"
