"""Writes the one sentence that heads the report of several variants. It is also JSON's `summary`."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.ranking import Entry, Ranking, are_regression_checks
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
    short_name,
)
from benchtrack.report.runs import run_headline
from benchtrack.report.scores import score_phrase
from benchtrack.report.tuning_headline import tuning_headline
from benchtrack.report.wording import change_text
from benchtrack.spec.naming import VISIBLE_NAME_LENGTH
from benchtrack.text.numerals import clipped, counted, some_of, times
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
    phrase: str  # follows the candidate's name


def headline(answer: Answer) -> str:
    """Returns the sentence. Long names are cut further where it would not fit on a line."""
    if answer.is_tuned:
        return tuning_headline(answer.rankings[0]) + _capacity_of_leader(answer.rankings[0])
    text = _whole_headline(answer)
    text += unclear_limits_clause((short_name(one), limit) for one in answer.entries for limit in one.unclear_limits)
    if any(entry.run_answer and entry.run_answer.capacity for entry in answer.entries):
        return text  # it takes more than a line anyway
    for name in sorted(set(map(short_name, answer.entries)), key=len, reverse=True):
        if len(text) > LINE_WIDTH:
            text = text.replace(name, clipped(name, VISIBLE_NAME_LENGTH + 1))
    return text


def _whole_headline(answer: Answer) -> str:
    rankings = answer.rankings
    if not rankings:
        if answer.gate:
            return gate_summary(answer.gate)
        return run_headline(answer.runs[0]) if len(answer.runs) == 1 else "Nothing was compared"
    if void := next((entry for entry in answer.entries if entry.is_void), None):
        return f"There is no answer, since {short_name(void)} {run_answer_phrase(void)}"
    if len(rankings) == 1:
        return _about_capacity(rankings[0]) or _about_one_ranking(rankings[0]) + _capacity_of_leader(rankings[0])
    if are_regression_checks(rankings):
        return _about_each_candidate(rankings)
    scope = " within your limits" if rankings[0].has_limits else ""
    return f"The best{scope} for each baseline: {some_of(list(map(_winner, rankings)), 3)}"


def _names(entries: Sequence[Entry]) -> str:
    """Returns the names of two or more variants."""
    names = list(map(short_name, entries))
    if len(names) > 3 or (len(names) > 2 and len("".join(names)) > MAX_NAME_LENGTH):
        return f"{names[0]} and {len(names) - 1} more"
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _is_timed(ranking: Ranking) -> bool:
    return ranking.goal is None or ranking.goal.kind == "speed"


def _counts_requests(entry: Entry) -> bool:
    is_by_rate = entry.goal is not None and entry.goal.metric.better == "higher"
    return is_by_rate and entry.run_answer is not None and bool(entry.run_answer.capacity)


def _gain(entry: Entry, reference: Entry | None = None, with_is: bool = True) -> str:
    """Returns a text such as "is 1.40x faster than none". Without `with_is`, a plain "is" is left out."""
    row = entry.goal
    assert row is not None
    is_same = row.verdict == "same"
    if _counts_requests(entry):
        assert row.ratio is not None
        verb = "takes" if row.verdict in ("better", "worse") or entry.is_shown_same else "seems to take"
        factor = "" if is_same or wording.looks_unchanged(row) else f" {times(row.ratio)}x"
        text = f"{'' if with_is else 'it '}{verb}{factor} as many requests"
        looks_same = True
    elif row.metric.kind == "speed":
        looks_same = is_same or wording.looks_unchanged(row)
        text = "as fast" if looks_same else change_text(row)
        if not is_same and (looks_same or row.verdict == "unclear"):
            text = f"looks {text}"
        elif with_is:
            text = f"is {text}"
    elif looks_same := is_same:
        text = "needs as much memory"
    else:
        verb = "seems to need" if row.verdict == "unclear" else "needs"
        text = f"{verb} {change_text(row, signed=False)} {'less' if entry.gain > 1 else 'more'} memory"
    if reference is None:
        return text
    is_long_baseline = len(reference.label) > VISIBLE_NAME_LENGTH and not reference.for_quality
    return f"{text} {'as' if looks_same else 'than'} {'the baseline' if is_long_baseline else short_name(reference)}"


def _average_gain(comparison: Comparison) -> list[str]:
    """Returns the change of the untrimmed mean, where it differs from that of the only case's typical figure."""
    main = comparison.main_row
    if main is None or comparison.main_mean or comparison.slower_on_average:
        return []
    means = (calls.mean for calls in comparison.slow_calls if calls.has_row and calls.typical.metric == main.metric)
    return [f"{change_text(row)} on average" for row in means if row.verdict in ("better", "worse")]


def _with_other_changes(start: str, entry: Entry, says_run_answer: bool, is_subject: bool) -> str:
    """Adds what else changed. Some of it is left out to keep to one line, but never a loss of speed or quality.

    `is_subject` says that the entry is the subject of the last clause of `start`.
    """
    comparison = entry.comparison
    assert comparison is not None
    size = wording.size_phrase(comparison)
    memory = wording.memory_phrase(comparison)
    start += coverage_text(entry)
    quality = None
    if score := score_of(entry):
        start += f"{' and' if is_subject else f', and {short_name(entry)}'} {score_phrase(score)}"
    elif entry.for_quality:
        quality = quality_phrase(entry.for_quality)
    finding = run_answer_phrase(entry) if says_run_answer else None
    slower = [*wording.slower_phrases(comparison), *_average_gain(comparison)]
    phrases = [*slower, size, memory, quality, f"and it {finding}" if finding else None]
    first_to_go = [memory, size]
    if quality and entry.for_quality and is_quality_unchanged(entry.for_quality):
        first_to_go.append(quality)

    def joined() -> str:
        return ", ".join([start, *filter(None, phrases)])

    while first_to_go and len(joined()) > LINE_WIDTH:
        phrases.remove(first_to_go.pop(0))
    return joined()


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
    examples = [f"{short_name(entry)} {text}" for text, entry in first_with.items()]
    return f"No variant qualifies: {', and '.join(examples[:2])}"


def _scope(ranking: Ranking) -> str:
    """Returns among which variants the first is the fastest, if not among all."""
    if ranking.has_limits:
        return f" {limits_scope(ranking)}"
    passed_over = [one for one in ranking.entries if one.disqualification and one.gain > ranking.leaders[0].gain]
    if not passed_over:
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

    best = f"the {'fastest' if _is_timed(ranking) else 'smallest'}{_scope(ranking)}"
    name = short_name(leaders[0])
    described = next((entry for entry in leaders if entry is not reference), others[0])
    fails_gate = described.is_disqualified_as(ReasonKind.FAILS_GATE)
    if leaders == [described] and score_of(described):
        return _about_scored_winner(ranking, shared, best)
    if reference not in leaders:
        subject = f"{name} is" if len(leaders) == 1 else f"{_names(leaders)} tie as"
        start = f"{subject} {best}: {_gain(described, reference, with_is=False)}"
    elif len(leaders) > 1:
        is_proven = all(entry.goal is None or entry.is_shown_same for entry in leaders)
        tie = "tie" if is_proven else "tie so far"
        gain = _gain(described, reference if len(leaders) > 2 else None)
        scope = "" if any(entry.unclear_limits for entry in ranking.entries) else _scope(ranking)
        start = f"{_names(leaders)} {tie}{scope}: {short_name(described)} {gain}"
    elif described.disqualification is None or (fails_gate and described.gain < 1):
        start = f"{name} is {best}: {short_name(described)} {_gain(described)}"
    elif described.has_valid_figures:
        scope = "to pass the gate" if fails_gate else limits_scope(ranking)
        start = f"{name} is the only variant {scope}: {short_name(described)} {_gain(described)}"
    else:
        rest = f", and {counted(len(others) - 1, 'other')} cannot be ranked" if len(others) > 1 else ""
        return f"{shared}{name} is the only choice: {short_name(described)} {disqualification_text(described)}{rest}"
    return _with_other_changes(shared + start, described, says_run_answer=not shared, is_subject=reference in leaders)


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
    gain = f"{times(max(row.ratio, 1 / row.ratio))}x as many requests as {short_name(other)}"
    text = f"{short_name(winner)} takes {gain}{wording.interval_text(row)}: {winner.run_answer.capacity}"
    return ", ".join([text, *wording.slower_phrases(winner.comparison)]) if winner.comparison else text


def _capacity_of_leader(ranking: Ranking) -> str:
    if not ranking.leaders or (finding := ranking.leaders[0].run_answer) is None or not finding.capacity:
        return ""
    return f"; {short_name(ranking.leaders[0])} {finding.sentence}"


def _about_scored_winner(ranking: Ranking, shared: str, best: str) -> str:
    """Returns the trade that the winner offers. That it is the best is said only where a faster one was passed over."""
    winner = ranking.leaders[0]
    is_rival_faster = any(entry.gain > winner.gain for entry in ranking.entries)
    subject = f"{short_name(winner)} is {best}: it" if is_rival_faster else short_name(winner)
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
        return _Outcome(_OutcomeKind.LOOKS_WORSE, _gain(entry))
    if entry.disqualification:
        return _Outcome(_OutcomeKind.RULED_OUT, disqualification_text(entry))
    if entry.goal.verdict == "better":
        return _Outcome(_OutcomeKind.FASTER if _is_timed(ranking) else _OutcomeKind.SMALLER, _gain(entry))
    return _Outcome(_OutcomeKind.SAME if entry.goal.verdict == "same" else _OutcomeKind.UNCLEAR, _gain(entry))


def _about_each_candidate(rankings: Sequence[Ranking]) -> str:
    """Returns the number of candidates with each fate, and names the worst."""
    phrases: dict[_OutcomeKind, list[str]] = {fate: [] for fate in _OutcomeKind}
    for ranking, entry in sorted(rows_of(rankings), key=lambda row: row.entry.gain):
        outcome = _outcome(ranking, entry)
        phrases[outcome.fate].append(f"{short_name(entry)} {outcome.phrase}")
    fates = [fate for fate in _OutcomeKind if phrases[fate]]
    counts = ", ".join(f"{len(phrases[fate])} {fate.value}" for fate in fates)
    example = "" if fates[0] in (_OutcomeKind.SAME, _OutcomeKind.UNCLEAR) else f"; {phrases[fates[0]][0]}"
    return f"Against their own baselines: {counts}{example}"


def _winner(ranking: Ranking) -> str:
    if not ranking.leaders:
        return f"none beside {short_name(ranking.reference)}"
    return short_name(ranking.leaders[0]) + (" (in a tie)" if len(ranking.leaders) > 1 else "")
