"""Writes the one sentence that heads the report of several variants. It is also JSON's `summary`."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.ranking import Entry, Ranking, are_regression_checks, is_tie_shown
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.report import wording
from benchtrack.report.gate import gate_summary
from benchtrack.report.limits import unclear_limits_clause
from benchtrack.report.quality import is_quality_unchanged, quality_phrase
from benchtrack.report.ranking import (
    MAX_NAME_LENGTH,
    coverage_text,
    disqualification_text,
    limits_scope,
    rows_of,
    run_answer_phrase,
    score_of,
)
from benchtrack.report.runs import run_headline
from benchtrack.report.scores import score_phrase
from benchtrack.report.tuning_headline import tuning_headline
from benchtrack.report.wording import change_text
from benchtrack.spec.naming import VISIBLE_NAME_LENGTH
from benchtrack.text.numerals import counted, is_very_wide, some_of, times
from benchtrack.text.table import LINE_WIDTH


class _OutcomeKind(Enum):
    """Says how a candidate fares against a baseline of its own. The worst news is first."""

    RULED_OUT = "ruled out"
    SLOWER = "slower"
    LARGER = "larger"
    LOOKS_WORSE = "seemingly worse"
    FIXED = "fixed"
    FASTER = "faster"
    SMALLER = "smaller"
    SAME = "the same"
    UNCLEAR = "unclear"
    UNFINISHED = "unfinished"
    NOT_MEASURED = "not measured"


class _Outcome(NamedTuple):
    fate: _OutcomeKind
    phrase: str = ""  # follows the candidate's name, where there is news


def headline(answer: Answer) -> str:
    """Returns the sentence. It has each name whole, even if that takes more than a line."""
    if answer.is_tuned:
        return tuning_headline(answer.rankings[0]) + _capacity_of_leader(answer.rankings[0])
    unclear_limits = ((entry.label, limit) for entry in answer.entries for limit in entry.unclear_limits)
    return _whole_headline(answer) + unclear_limits_clause(unclear_limits)


def _whole_headline(answer: Answer) -> str:
    rankings = answer.rankings
    if not rankings:
        if answer.gate:
            return gate_summary(answer.gate)
        return run_headline(answer.runs[0]) if len(answer.runs) == 1 else "Nothing was compared"
    if void := next((entry for entry in answer.entries if entry.is_void), None):
        return f"There is no answer, since {void.label} {run_answer_phrase(void)}"
    if len(rankings) == 1:
        return _about_capacity(rankings[0]) or _about_one_ranking(rankings[0]) + _capacity_of_leader(rankings[0])
    if are_regression_checks(rankings):
        return _about_each_candidate(rankings)
    scope = " within your limits" if rankings[0].has_limits else ""
    return f"The best{scope} for each baseline: {some_of(list(map(_winner, rankings)), 3)}"


def _names(entries: Sequence[Entry], conjunction: str = "and") -> str:
    names = [entry.label for entry in entries]
    if len(names) > 3 or (len(names) > 2 and len("".join(names)) > MAX_NAME_LENGTH):
        return f"{names[0]} {conjunction} {len(names) - 1} more"
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _is_timed(ranking: Ranking) -> bool:
    return ranking.goal is None or ranking.goal.kind == "speed"


def _counts_requests(entry: Entry) -> bool:
    is_by_rate = entry.goal is not None and entry.goal.metric.better == "higher"
    return is_by_rate and entry.run_answer is not None and bool(entry.run_answer.capacity)


def _is_unsettled(entry: Entry) -> bool:
    return entry.goal is not None and entry.goal.verdict not in ("better", "worse") and not entry.is_shown_same


def _reference_name(reference: Entry) -> str:
    is_long_baseline = len(reference.label) > VISIBLE_NAME_LENGTH and not reference.for_quality
    return "the baseline" if is_long_baseline else reference.label


def _gain(entry: Entry, reference: Entry | None = None, with_is: bool = True) -> str:
    """Returns a settled gain, such as "is 1.40x faster than none". Without `with_is`, a plain "is" is left out."""
    row = entry.goal
    assert row is not None and row.ratio is not None
    is_same = row.verdict == "same"
    if _counts_requests(entry):
        factor = "" if is_same else f" {times(row.ratio)}x"
        text = f"{'' if with_is else 'it '}takes{factor} as many requests"
    elif row.metric.kind == "speed":
        text = f"{'is ' if with_is else ''}{'as fast' if is_same else change_text(row)}"
    elif is_same:
        text = "needs as much memory"
    else:
        text = f"needs {change_text(row, signed=False)} {'less' if entry.gain > 1 else 'more'} memory"
    if reference is None:
        return text
    return f"{text} {'as' if is_same or _counts_requests(entry) else 'than'} {_reference_name(reference)}"


def _unsettled_goal(entry: Entry) -> str:
    """Returns a text such as "speed not settled (1.18x slower to 1.26x faster)"."""
    row = entry.goal
    assert row is not None
    if not _counts_requests(entry):
        return wording.unsettled_text(row) + coverage_text(entry)
    if row.verdict == "same":
        return "capacity not settled (only a bound is known)"
    if row.low and row.high and not is_very_wide(row.low, row.high):
        return f"capacity not settled ({times(row.low)}x to {times(row.high)}x as many requests)"
    return wording.unsettled_text(row, "capacity")


def _average_gain(comparison: Comparison) -> list[str]:
    """Returns the change of the untrimmed mean, where it differs from that of the only case's typical figure."""
    main = comparison.main_row
    if main is None or comparison.main_mean or comparison.slower_on_average:
        return []
    means = (calls.mean for calls in comparison.slow_calls if calls.has_row and calls.typical.metric == main.metric)
    return [f"{change_text(row)} on average" for row in means if row.verdict in ("better", "worse")]


def _fitted_changes(entry: Entry, says_run_answer: bool, sentence: Callable[[list[str]], str]) -> str:
    """Returns the sentence that `sentence` makes of what else changed, apart from the goal and a score.

    Some of that is left out to keep to one line, but never a loss of speed or quality.
    """
    comparison = entry.comparison
    assert comparison is not None
    size = wording.size_phrase(comparison)
    memory = wording.memory_phrase(comparison)
    quality = quality_phrase(entry.for_quality) if entry.for_quality and not score_of(entry) else None
    finding = run_answer_phrase(entry) if says_run_answer else None
    slower = [*wording.slower_phrases(comparison), *_average_gain(comparison)]
    phrases = [*slower, size, memory, quality, f"and it {finding}" if finding else None]
    first_to_go = [memory, size]
    if quality and entry.for_quality and is_quality_unchanged(entry.for_quality):
        first_to_go.append(quality)
    if _is_unsettled(entry):  # these are all that is known, so only the second figure of memory may go
        first_to_go = [memory] if size else []

    def joined() -> str:
        return sentence([phrase for phrase in phrases if phrase])

    while first_to_go and len(joined()) > LINE_WIDTH:
        phrases.remove(first_to_go.pop(0))
    return joined()


def _with_other_changes(start: str, entry: Entry, says_run_answer: bool, is_subject: bool, end: str = "") -> str:
    """Adds what else changed. `is_subject` says that the entry is the subject of the last clause of `start`."""
    start += coverage_text(entry)
    if score := score_of(entry):
        start += f"{' and' if is_subject else f', and {entry.label}'} {score_phrase(score)}"
    return _fitted_changes(entry, says_run_answer, lambda phrases: ", ".join([start, *phrases]) + end)


def _about_unsettled(ranking: Ranking, entry: Entry, shared: str, start: str = "", end: str = "") -> str:
    """Returns what is settled of a variant against the reference, and then the range of its goal, which is not."""
    scores = [score_phrase(score)] if (score := score_of(entry)) else []
    pair = f"{shared}{start}{entry.label} against {_reference_name(ranking.reference)}"

    def sentence(phrases: list[str]) -> str:
        settled = ", ".join([*scores, *phrases]).removeprefix("and ")
        return f"{pair}: {'; '.join(filter(None, [settled, _unsettled_goal(entry)]))}{end}"

    return _fitted_changes(entry, not shared, sentence)


def _passed_over(ranking: Ranking) -> list[Entry]:
    """Returns the variants that are ruled out, although they look better than the first."""
    return [one for one in ranking.entries if one.disqualification and one.gain > ranking.leaders[0].gain]


def _open_questions(ranking: Ranking, rivals: Sequence[Entry]) -> str:
    """Returns the end of a headline that calls no variant the best: who else may be that, and who cannot."""
    clauses = []
    if rivals:
        clauses.append(f"; {_names(rivals, 'or')} may be as {'fast' if _is_timed(ranking) else 'small'}")
    if passed_over := _passed_over(ranking):
        clauses.append(f"; {passed_over[0].label} {disqualification_text(passed_over[0])}")
    return "".join(clauses)


def _without_a_winner(ranking: Ranking) -> str:
    entries = ranking.entries
    if all(entry.is_disqualified_as(ReasonKind.UNFINISHED) for entry in entries):
        return "The run did not finish, so its figures are partial and name no winner"
    if any(entry.disqualification is None for entry in entries):
        return "The variants have no speed or memory in common to be ranked by"
    if any(entry.unclear_limits for entry in entries):
        return "No variant is shown to be within your limits"
    if any(entry.is_disqualified_as(ReasonKind.BEYOND_LIMITS) for entry in entries):
        return "No variant is within your limits"
    first_with = {disqualification_text(entry): entry for entry in reversed(entries)}
    if len(first_with) == 1:
        return f"No variant qualifies: each {disqualification_text(entries[0])}"
    examples = [f"{entry.label} {text}" for text, entry in first_with.items()]
    return f"No variant qualifies: {', and '.join(examples[:2])}"


def _scope(ranking: Ranking) -> str:
    """Returns among which variants the first is the fastest, if not among all."""
    if ranking.has_limits:
        return f" {limits_scope(ranking)}"
    if not (passed_over := _passed_over(ranking)):
        return ""
    if all(entry.is_disqualified_as(ReasonKind.FAILS_GATE) for entry in passed_over):
        return " to pass the gate"
    return " with a valid result"


def _about_one_ranking(ranking: Ranking) -> str:
    reference = ranking.reference
    leaders = ranking.leaders
    others = [entry for entry in ranking.entries if entry is not reference]
    findings = set(map(run_answer_phrase, ranking.entries))
    shared = f"Each {findings.pop()}; " if len(findings) == 1 and None not in findings else ""
    if all(entry.is_disqualified_as(ReasonKind.OTHER_WORK) for entry in others) and others[0].comparison:
        they = f"{shared}they" if shared else "The variants"
        work = some_of(others[0].comparison.unequal_work, 1)
        return f"{they} did different work ({work}), so their times do not compare"
    if not leaders:
        return _without_a_winner(ranking)

    if leaders == [reference]:
        return _about_leading_reference(ranking, shared)
    if reference in leaders:
        return _about_tie_with_reference(ranking, shared)
    return _about_leading_candidate(ranking, shared)


def _superlative(ranking: Ranking) -> str:
    return f"the {'fastest' if _is_timed(ranking) else 'smallest'}{_scope(ranking)}"


def _about_leading_reference(ranking: Ranking, shared: str) -> str:
    name = ranking.reference.label
    next_best, *rest = ranking.entries[1:]
    if not next_best.has_valid_figures:
        others = f", and {counted(len(rest), 'other')} cannot be ranked" if rest else ""
        return f"{shared}{name} is the only choice: {next_best.label} {disqualification_text(next_best)}{others}"
    fails_gate = next_best.is_disqualified_as(ReasonKind.FAILS_GATE)
    if next_best.disqualification is None or (fails_gate and next_best.gain < 1 and not _is_unsettled(next_best)):
        claim = f"{name} is {_superlative(ranking)}"
    else:
        claim = f"{name} is the only variant {'to pass the gate' if fails_gate else limits_scope(ranking)}"
    if _is_unsettled(next_best):
        return _about_unsettled(ranking, next_best, shared, f"{claim}; " if next_best.disqualification else "")
    start = f"{shared}{claim}: {next_best.label} {_gain(next_best)}"
    return _with_other_changes(start, next_best, says_run_answer=not shared, is_subject=True)


def _about_tie_with_reference(ranking: Ranking, shared: str) -> str:
    """Returns the headline for leaders that are not shown to beat the reference. Only `same` makes them a tie."""
    leaders = ranking.leaders
    candidates = [entry for entry in leaders if entry is not ranking.reference]
    if unsettled := next(filter(_is_unsettled, candidates), None):
        rivals = [entry for entry in candidates if entry is not unsettled]
        return _about_unsettled(ranking, unsettled, shared, end=_open_questions(ranking, rivals))
    first = candidates[0]
    gain = _gain(first, ranking.reference if len(leaders) > 2 else None)
    scope = "" if any(entry.unclear_limits for entry in ranking.entries) else _scope(ranking)
    start = f"{shared}{_names(leaders)} tie{scope}: {first.label} {gain}"
    return _with_other_changes(start, first, says_run_answer=not shared, is_subject=True)


def _about_leading_candidate(ranking: Ranking, shared: str) -> str:
    leaders = ranking.leaders
    first = leaders[0]
    if _is_unsettled(first):  # it leads since the reference is ruled out, or is beaten by another
        reference = ranking.reference
        end = _open_questions(ranking, leaders[1:])
        if reference.disqualification and reference not in _passed_over(ranking)[:1]:
            end += f"; {reference.label} {disqualification_text(reference)}"
        return _about_unsettled(ranking, first, shared, end=end)
    if not is_tie_shown(ranking):
        start = f"{shared}{first.label} {_gain(first, ranking.reference)}"
        end = _open_questions(ranking, leaders[1:])
        return _with_other_changes(start, first, says_run_answer=not shared, is_subject=True, end=end)
    if len(leaders) == 1 and score_of(first):
        return _about_scored_winner(ranking, shared)
    subject = f"{first.label} is" if len(leaders) == 1 else f"{_names(leaders)} tie as"
    start = f"{shared}{subject} {_superlative(ranking)}: {_gain(first, ranking.reference, with_is=False)}"
    return _with_other_changes(start, first, says_run_answer=not shared, is_subject=False)


def _about_capacity(ranking: Ranking) -> str | None:
    """Returns the headline for servers of which one is shown to take the most requests, and else None."""
    if len(ranking.leaders) != 1:
        return None
    winner = ranking.leaders[0]
    reference = ranking.reference
    compared = ranking.entries[1] if winner is reference else winner
    row = compared.goal
    is_clear = row is not None and row.verdict == ("worse" if winner is reference else "better")
    is_passed_over = any(entry.gain > winner.gain for entry in ranking.entries)
    if not (is_clear and _counts_requests(compared) and compared.has_valid_figures) or is_passed_over:
        return None
    assert row and row.ratio and winner.run_answer
    other = compared if winner is reference else reference
    gain = f"{times(max(row.ratio, 1 / row.ratio))}x as many requests as {other.label}"
    text = f"{winner.label} takes {gain}{wording.interval_text(row)}: {winner.run_answer.capacity}"
    return ", ".join([text, *wording.slower_phrases(winner.comparison)]) if winner.comparison else text


def _capacity_of_leader(ranking: Ranking) -> str:
    if not ranking.leaders or (finding := ranking.leaders[0].run_answer) is None or not finding.capacity:
        return ""
    return f"; {ranking.leaders[0].label} {finding.sentence}"


def _about_scored_winner(ranking: Ranking, shared: str) -> str:
    """Returns the trade that the winner offers. That it is the best is said only where a faster one was passed over."""
    winner = ranking.leaders[0]
    is_rival_faster = any(entry.gain > winner.gain for entry in ranking.entries)
    subject = f"{winner.label} is {_superlative(ranking)}: it" if is_rival_faster else winner.label
    gain = _gain(winner, ranking.reference if ranking.has_stand_in else None)
    return _with_other_changes(f"{shared}{subject} {gain}", winner, says_run_answer=not shared, is_subject=True)


def _outcome(ranking: Ranking, entry: Entry) -> _Outcome:
    if not entry.run.measured and not ranking.baseline.run.measured:
        return _Outcome(_OutcomeKind.NOT_MEASURED, disqualification_text(entry))
    if entry.is_disqualified_as(ReasonKind.UNFINISHED):
        return _Outcome(_OutcomeKind.UNFINISHED, disqualification_text(entry))
    if entry.is_disqualified_as(ReasonKind.SLOWER_ON_AVERAGE):
        return _Outcome(_OutcomeKind.SLOWER, disqualification_text(entry))
    if not entry.has_valid_figures:
        return _Outcome(_OutcomeKind.RULED_OUT, disqualification_text(entry))
    if entry.goal is None or entry.comparison is None:
        return _Outcome(_OutcomeKind.FIXED, "runs where its baseline fails")
    if entry.goal.verdict == "worse":
        return _Outcome(_OutcomeKind.SLOWER if _is_timed(ranking) else _OutcomeKind.LARGER, _gain(entry))
    if slower := wording.slower_phrases(entry.comparison):
        return _Outcome(_OutcomeKind.SLOWER, f"is {slower[0]}")
    if entry.goal.looks_worse(entry.comparison.criteria.margin):
        known = wording.range_text(entry.goal)
        return _Outcome(_OutcomeKind.LOOKS_WORSE, f"looks worse, but is not settled ({known})")
    if entry.disqualification:
        return _Outcome(_OutcomeKind.RULED_OUT, disqualification_text(entry))
    if entry.goal.verdict == "better":
        return _Outcome(_OutcomeKind.FASTER if _is_timed(ranking) else _OutcomeKind.SMALLER, _gain(entry))
    return _Outcome(_OutcomeKind.UNCLEAR if _is_unsettled(entry) else _OutcomeKind.SAME)


def _about_each_candidate(rankings: Sequence[Ranking]) -> str:
    """Returns the number of candidates with each fate, and names the worst."""
    phrases: dict[_OutcomeKind, list[str]] = {fate: [] for fate in _OutcomeKind}
    for ranking, entry in sorted(rows_of(rankings), key=lambda row: row.entry.gain):
        outcome = _outcome(ranking, entry)
        phrases[outcome.fate].append(f"{entry.label} {outcome.phrase}")
    fates = [fate for fate in _OutcomeKind if phrases[fate]]
    counts = ", ".join(f"{len(phrases[fate])} {fate.value}" for fate in fates)
    example = "" if fates[0] in (_OutcomeKind.SAME, _OutcomeKind.UNCLEAR) else f"; {phrases[fates[0]][0]}"
    return f"Against their own baselines: {counts}{example}"


def _winner(ranking: Ranking) -> str:
    if not ranking.leaders:
        return f"none beside {ranking.reference.label}"
    name = ranking.leaders[0].label
    if len(ranking.leaders) == 1:
        return name
    return f"{name} ({'in a tie' if is_tie_shown(ranking) else 'not settled'})"
