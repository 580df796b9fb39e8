"""The headline of `tune` says what won, and what the search did not get to."""

from collections.abc import Sequence

from benchtrack.analysis.ranking import Ranking
from benchtrack.analysis.tuning_outcomes import is_unrivalled, unmeasured_of
from benchtrack.report.limits import unclear_limits_clause
from benchtrack.report.ranking import MAX_NAME_LENGTH, disqualification_text, limits_scope, score_of, short_name
from benchtrack.report.scores import score_phrase
from benchtrack.report.wording import change_text, interval_text
from benchtrack.text.numerals import clipped, some_of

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
        parts.append(f"{_first_of(unmeasured.overrun)} ran out of time")
    if unmeasured.untried:
        parts.append(f"not tried: {_first_of(unmeasured.untried)}")
    return "; ".join(filter(None, parts)) + _about_unclear_limits(ranking)


def _about_unclear_limits(ranking: Ranking) -> str:
    """Names the unclear limits of the best variant and of faster ones. Those of the rest decide nothing."""
    least_gain = ranking.leaders[0].gain if ranking.leaders else 0
    entries = [entry for entry in ranking.entries if entry.gain >= least_gain]
    return unclear_limits_clause((short_name(entry), limit) for entry in entries for limit in entry.unclear_limits)


def _first_of(names: Sequence[str]) -> str:
    return some_of([clipped(name, MAX_NAME_LENGTH) for name in names], 1)


def _about_the_unrivalled(ranking: Ranking) -> str:
    if ranking.has_stand_in:
        only = short_name(ranking.reference)
        cause = disqualification_text(ranking.baseline)
        return f"There is no answer, since only {only} was measured: the baseline {cause}"
    start = "There is no answer, since only the baseline was measured"
    failing = [one for one in ranking.entries if one is not ranking.baseline and one.tuned and not one.tuned.overran]
    if not failing:
        return start
    others = f", and {len(failing) - 1} more gave no figures" if len(failing) > 1 else ""
    return f"{start}: {short_name(failing[0])} {disqualification_text(failing[0])}{others}"


def _about_the_best(ranking: Ranking, is_whole: bool) -> str:
    """Returns the words on the best variant. `is_whole` says that every candidate was measured."""
    best = ranking.leaders[0]
    if best is ranking.reference and ranking.has_stand_in:
        return f"Nothing was shown to beat {short_name(best)}; the baseline {disqualification_text(ranking.baseline)}"
    if best is ranking.baseline:
        return _about_unbeaten_baseline(ranking, is_whole)

    is_timed = ranking.goal is None or ranking.goal.kind == "speed"
    superlative = f"best in {ranking.goal.name}" if ranking.goal and not is_timed else "fastest"
    start = f"{short_name(best)} is the {superlative}"
    trade = f", and it {score_phrase(score)}" if (score := score_of(best)) else ""
    if best.goal and not (best.tuned and best.tuned.is_confirmed):
        return f"{start} so far, and is not confirmed: it looks {change_text(best.goal)}{trade}"
    if not is_whole or _about_a_promising_variant(ranking):
        start += " so far"
    if best.goal is None:
        return start
    if any(entry.disqualification and entry.gain > best.gain for entry in ranking.entries):
        start += f" {limits_scope(ranking)}"
    reference = short_name(ranking.reference) if ranking.has_stand_in else "the baseline"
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
        start += f": keep {short_name(ranking.baseline)}"
    counts = [f"{len(entries)} {word}" for word, entries in {"tied": tied, "undecided": undecided}.items() if entries]
    return f"{start} ({', '.join(counts)})" if counts else start


def _about_a_promising_variant(ranking: Ranking) -> str | None:
    """Names an undecided variant that looks clearly better than the best."""
    least_gain = _PROMISING_RATIO * ranking.leaders[0].gain
    for entry in ranking.entries:
        is_undecided = entry.tuned and entry.tuned.outcome == "open" and not entry.disqualification
        if is_undecided and entry.goal and entry.gain > least_gain:
            return f"{short_name(entry)} looks {change_text(entry.goal)}, so raise --budget"
    return None
