"""The headline of `tune` says what won, and what the search did not get to."""

from benchtrack.analysis.ranking import Ranking
from benchtrack.analysis.tuning_outcomes import is_unrivalled, unmeasured_of
from benchtrack.report.limits import unclear_limits_clause
from benchtrack.report.ranking import disqualification_text, limits_scope, score_of
from benchtrack.report.scores import score_phrase
from benchtrack.report.wording import change_text, interval_text, range_text
from benchtrack.text.numerals import some_of

_PROMISING_RATIO = 1.1  # an undecided variant is named if it looks this much better than the best


def tuning_headline(ranking: Ranking) -> str:
    unmeasured = unmeasured_of(ranking)
    parts: list[str | None]
    if is_unrivalled(ranking):
        parts = [_about_the_unrivalled(ranking)]
    elif ranking.leaders:
        parts = [_about_the_best(ranking, is_whole=not unmeasured), _about_a_promising_variant(ranking)]
    elif not ranking.reference.run.measured:
        parts = ["No variant that was tried runs" if unmeasured else "No variant runs"]
    else:
        parts = [f"No variant{' that was measured' if unmeasured else ''} is within your limits"]
    if unmeasured.overrun:
        parts.append(f"{some_of(unmeasured.overrun, 1)} ran out of time")
    if unmeasured.untried:
        parts.append(f"not tried: {some_of(unmeasured.untried, 1)}")
    return "; ".join(filter(None, parts)) + _about_unclear_limits(ranking)


def _about_unclear_limits(ranking: Ranking) -> str:
    """Names the unclear limits of the best variant and of faster ones. Those of the rest decide nothing."""
    least_gain = ranking.leaders[0].gain if ranking.leaders else 0
    entries = [entry for entry in ranking.entries if entry.gain >= least_gain]
    return unclear_limits_clause((entry.label, limit) for entry in entries for limit in entry.unclear_limits)


def _about_the_unrivalled(ranking: Ranking) -> str:
    if ranking.has_stand_in:
        only = ranking.reference.label
        cause = disqualification_text(ranking.baseline)
        return f"There is no answer, since only {only} was measured: the baseline {cause}"
    start = "There is no answer, since only the baseline was measured"
    failing = [one for one in ranking.entries if one is not ranking.baseline and one.tuned and not one.tuned.overran]
    if not failing:
        return start
    others = f", and {len(failing) - 1} more gave no figures" if len(failing) > 1 else ""
    return f"{start}: {failing[0].label} {disqualification_text(failing[0])}{others}"


def _about_the_best(ranking: Ranking, is_whole: bool) -> str:
    """Returns the words on the best variant. `is_whole` says that every candidate was measured."""
    best = ranking.leaders[0]
    if best is ranking.reference and ranking.has_stand_in:
        return f"Nothing was shown to beat {best.label}; the baseline {disqualification_text(ranking.baseline)}"
    if best is ranking.baseline:
        return _about_unbeaten_baseline(ranking, is_whole)

    is_timed = ranking.goal is None or ranking.goal.kind == "speed"
    superlative = f"best in {ranking.goal.name}" if ranking.goal and not is_timed else "fastest"
    start = f"{best.label} is the {superlative}"
    trade = f", and it {score_phrase(score)}" if (score := score_of(best)) else ""
    if best.goal and not (best.tuned and best.tuned.is_confirmed):
        return f"{best.label} led the race, but is not confirmed ({range_text(best.goal)}){trade}"
    if not is_whole or _about_a_promising_variant(ranking):
        start += " so far"
    if best.goal is None:
        return start
    if any(entry.disqualification and entry.gain > best.gain for entry in ranking.entries):
        start += f" {limits_scope(ranking)}"
    reference = ranking.reference.label if ranking.has_stand_in else "the baseline"
    against = f"{'than' if is_timed else 'against'} {reference}"
    return f"{start}: {change_text(best.goal)} {against}{interval_text(best.goal)}{trade}"


def _about_unbeaten_baseline(ranking: Ranking, is_whole: bool) -> str:
    rivals = [entry for entry in ranking.entries if entry is not ranking.baseline and not entry.disqualification]
    tied = [entry for entry in rivals if entry.tuned and entry.tuned.outcome == "tie"]
    undecided = [entry for entry in rivals if entry.tuned and entry.tuned.outcome == "open"]
    start = "Nothing beats the baseline" if is_whole and not undecided else "Nothing was shown to beat the baseline"
    if _about_a_promising_variant(ranking):
        return f"{start} in the time"
    if any(entry.tuned and entry.tuned.outcome == "ruled out" and entry.run.measured for entry in ranking.entries):
        start += " within your limits"
    if is_whole:
        start += f": keep {ranking.baseline.label}"
    counts = [f"{len(entries)} {word}" for word, entries in {"tied": tied, "undecided": undecided}.items() if entries]
    return f"{start} ({', '.join(counts)})" if counts else start


def _about_a_promising_variant(ranking: Ranking) -> str | None:
    """Names an undecided variant that looks clearly better than the best."""
    least_gain = _PROMISING_RATIO * ranking.leaders[0].gain
    for entry in ranking.entries:
        is_undecided = entry.tuned and entry.tuned.outcome == "open" and not entry.disqualification
        if is_undecided and entry.goal and entry.gain > least_gain:
            remedy = ", so raise --budget" if entry.run.complete else ""  # else it was interrupted, with time left
            return f"{entry.label} is not settled ({range_text(entry.goal)}){remedy}"
    return None
