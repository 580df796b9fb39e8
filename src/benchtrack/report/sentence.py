"""The one sentence that heads every report."""

from collections.abc import Sequence

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import unequal_work
from benchtrack.analysis.ranking import (
    BEYOND_LIMITS,
    FAILS_GATE,
    OTHER_WORK,
    UNCHECKED,
    UNFINISHED,
    Entry,
    Ranking,
    are_regression_checks,
)
from benchtrack.report import wording
from benchtrack.report.quality import quality_phrase
from benchtrack.report.ranking import rows_of
from benchtrack.report.tuning import tuned_sentence
from benchtrack.spec.naming import VISIBLE
from benchtrack.text.numerals import clipped, counted, some_of
from benchtrack.text.table import WIDTH
from benchtrack.workloads.registry import workload_of

_LONGEST_NAME = 28
_OUTCOMES = (
    "ruled out",
    "slower",
    "larger",
    "fixed",
    "faster",
    "smaller",
    "the same",
    "unclear",
    "unfinished",
    "not measured",
)


def _name(entry: Entry) -> str:
    return clipped(entry.label, _LONGEST_NAME)


def _names(entries: Sequence[Entry]) -> str:
    names = list(map(_name, entries))
    if len(names) > 3 or (len(names) > 2 and len("".join(names)) > _LONGEST_NAME):
        return f"{names[0]} and {len(names) - 1} more"
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _finding(entry: Entry) -> str | None:
    found = workload_of(entry.run).finding(entry.run)
    return found.phrase if found else None


def _is_timed(ranking: Ranking) -> bool:
    return ranking.goal is None or ranking.goal.kind == "speed"


def _gain(entry: Entry, than: Entry | None = None) -> str:
    """Such as "is 1.40x faster than none"."""
    row = entry.goal
    assert row is not None
    other = "" if than is None else than.label if len(than.label) <= VISIBLE or than.for_quality else "the baseline"
    other = clipped(other, _LONGEST_NAME)
    if row.metric.kind != "speed":
        if row.verdict == "same":
            return f"needs as much memory{other and f' as {other}'}"
        amount = f"{row.change().lstrip('+-')} {'less' if entry.gain > 1 else 'more'} memory"
        return f"{'seems to need' if row.verdict == 'unclear' else 'needs'} {amount}{other and f' than {other}'}"
    if row.verdict == "same" or row.change() == "1.00x":
        return f"{'is' if row.verdict == 'same' else 'looks'} as fast{other and f' as {other}'}"
    return f"{'looks' if row.verdict == 'unclear' else 'is'} {row.change()}{other and f' than {other}'}"


def _with_the_rest(start: str, entry: Entry, says_finding: bool) -> str:
    """What else changed. Some of it is left out to keep to one line, but never a loss of speed or quality."""
    comparison = entry.comparison
    assert comparison is not None
    size, memory = wording.size_phrase(comparison), wording.memory_phrase(comparison)
    finding = f"and it {found}" if says_finding and (found := _finding(entry)) else None
    quality = quality_phrase(entry.for_quality) if entry.for_quality else None
    phrases = [*wording.slower_phrases(comparison), size, memory, quality, finding]
    unchanged = quality if quality and quality.endswith(" unchanged") else None
    for spare in ((), (memory,), (memory, size), (memory, size, unchanged)):
        text = ", ".join([start + entry.part, *(phrase for phrase in phrases if phrase and phrase not in spare)])
        if len(text) <= WIDTH:
            break
    return text


def _without_a_choice(ranking: Ranking) -> str:
    objections = {entry.objection for entry in ranking.entries}
    if objections == {UNFINISHED}:
        return "The run did not finish, so its figures are partial and name no winner"
    if None in objections:
        return "The variants have no speed or memory in common to be ranked by"
    if BEYOND_LIMITS in objections:
        return "No variant is within your limits"
    if len(objections) == 1:
        return f"No variant qualifies: each {objections.pop()}"
    by_objection = {one.objection: f"{_name(one)} {one.objection}" for one in reversed(ranking.entries)}
    return f"No variant qualifies: {', and '.join(list(by_objection.values())[:2])}"


def _scope(ranking: Ranking) -> str:
    """Among which the first is the fastest."""
    passed_over = {one.objection for one in ranking.entries if one.objection and one.gain > ranking.leaders[0].gain}
    if ranking.has_limits:
        return " within your limits"
    if passed_over == {FAILS_GATE}:
        return " to pass the gate"
    return " with a valid result" if passed_over else ""


def _about_one(ranking: Ranking) -> str:
    reference, leaders = ranking.reference, ranking.leaders
    others = [entry for entry in ranking.entries if entry is not reference]
    findings = set(map(_finding, ranking.entries))
    shared = f"Each {next(iter(findings))}; " if len(findings) == 1 and None not in findings else ""
    if all(entry.objection == OTHER_WORK for entry in others) and others[0].comparison:
        work = some_of(unequal_work(others[0].comparison.rows), 1)
        return (
            f"{shared}{'they' if shared else 'The variants'} did different work ({work}), so their times do not compare"
        )
    if not leaders:
        return _without_a_choice(ranking)

    best = f"the {'fastest' if _is_timed(ranking) else 'smallest'}{_scope(ranking)}"
    first, name = leaders[0], _name(leaders[0])
    if reference not in leaders and len(leaders) == 1:
        start = f"{name} is {best}: {_gain(first, reference).removeprefix('is ')}"
    elif reference not in leaders:
        start = f"{_names(leaders)} tie as {best}: {_gain(first, reference).removeprefix('is ')}"
    elif len(leaders) > 1:
        first = next(entry for entry in leaders if entry is not reference)
        is_proven = all(entry.goal is None or entry.goal.verdict == "same" for entry in leaders)
        tie = "tie" if is_proven else "tie so far"
        than = reference if len(leaders) > 2 else None
        start = f"{_names(leaders)} {tie}{_scope(ranking)}: {_name(first)} {_gain(first, than)}"
    elif (first := others[0]).objection is None or (first.objection == FAILS_GATE and first.gain < 1):
        start = f"{name} is {best}: {_name(first)} {_gain(first)}"
    elif first.objection in (BEYOND_LIMITS, UNCHECKED, FAILS_GATE):
        which = "to pass the gate" if first.objection == FAILS_GATE else "within your limits"
        start = f"{name} is the only variant {which}: {_name(first)} {_gain(first)}"
    else:
        rest = f", and {counted(len(others) - 1, 'other')} cannot be ranked" if len(others) > 1 else ""
        return f"{shared}{name} is the only choice: {_name(first)} {first.objection}{rest}"
    return _with_the_rest(shared + start, first, says_finding=not shared)


def _outcome(ranking: Ranking, entry: Entry) -> tuple[str, str]:
    """Against its baseline: one of `_OUTCOMES`, and a phrase."""
    if not entry.run.measured and not ranking.baseline.run.measured:
        return "not measured", str(entry.objection)
    if entry.objection == UNFINISHED:
        return "unfinished", entry.objection
    if not entry.is_valid:
        return "ruled out", str(entry.objection)
    if entry.goal is None or entry.comparison is None:
        return "fixed", "runs where its baseline fails"
    if entry.goal.verdict == "worse":
        return "slower" if _is_timed(ranking) else "larger", _gain(entry)
    if slower := wording.slower_phrases(entry.comparison):
        return "slower", f"is {slower[0]}"
    if entry.objection:
        return "ruled out", entry.objection
    kinds = {"better": "faster" if _is_timed(ranking) else "smaller", "same": "the same"}
    return kinds.get(entry.goal.verdict, "unclear"), _gain(entry)


def _about_each(rankings: Sequence[Ranking]) -> str:
    """The counts, and the worst news by name."""
    found: dict[str, list[str]] = {kind: [] for kind in _OUTCOMES}
    for ranking, entry in sorted(rows_of(rankings), key=lambda row: row[1].gain):
        kind, phrase = _outcome(ranking, entry)
        found[kind].append(f"{_name(entry)} {phrase}")
    kinds = [kind for kind, texts in found.items() if texts]
    counts = ", ".join(f"{len(found[kind])} {kind}" for kind in kinds)
    example = "" if kinds[0] in ("the same", "unclear") else f"; {found[kinds[0]][0]}"
    return f"Against their own baselines: {counts}{example}"


def _winner(ranking: Ranking) -> str:
    if not ranking.leaders:
        return f"none beside {_name(ranking.reference)}"
    return _name(ranking.leaders[0]) + (" (in a tie)" if len(ranking.leaders) > 1 else "")


def _in_full(answer: Answer) -> str:
    rankings = answer.rankings
    if not rankings:
        return wording.gate(answer.gate) if answer.gate else "Nothing was compared"
    if len(rankings) == 1:
        return tuned_sentence(rankings[0]) if rankings[0].is_tuned else _about_one(rankings[0])
    if are_regression_checks(rankings):
        return _about_each(rankings)
    limits = " within your limits" if rankings[0].has_limits else ""
    return f"The best{limits} for each baseline: {some_of(list(map(_winner, rankings)), 3)}"


def sentence(answer: Answer) -> str:
    """Long names are cut further where it would not fit on a line."""
    text = _in_full(answer)
    for name in sorted(set(map(_name, answer.entries)), key=len, reverse=True):
        if len(text) > WIDTH:
            text = text.replace(name, clipped(name, VISIBLE + 1))
    return text
