"""The report of `tune`: its sentence, why each variant lost, and how it was measured."""

from dataclasses import replace

from benchtrack.analysis.race import SAME_OUTPUT
from benchtrack.analysis.ranking import Entry, Ranking
from benchtrack.report import wording
from benchtrack.report.quality import quality_rows
from benchtrack.report.ranking import ranking_table
from benchtrack.report.section import Choice
from benchtrack.results.result import Tuned
from benchtrack.spec.gate import Limit
from benchtrack.text.numerals import clipped, counted, some_of
from benchtrack.text.table import Labelled, Section

_LONGEST_NAME, _WORTH_NAMING = 28, 1.1
_OTHER_OUTPUTS = "--limit 'output_error<=0.01' allows some difference, and --check-output false any"


def _tuned(entry: Entry) -> Tuned:
    assert entry.run.tuned is not None
    return entry.run.tuned


def limits_of(entry: Entry) -> list[Limit]:
    """Those on a metric."""
    return [Limit.parse(text) for text in _tuned(entry).limits if text != SAME_OUTPUT]


def choice_for(ranking: Ranking, choice: Choice) -> Choice:
    """With the metrics that decided."""
    limited = [limit.metric for limit in limits_of(ranking.baseline)]
    return replace(choice, metrics=[*choice.metrics, _tuned(ranking.baseline).goal, *limited])


def tuned_sentence(ranking: Ranking) -> str:
    if not ranking.leaders:
        return "No variant is within your limits" if ranking.reference.run.measured else "No variant runs"
    best, goal = ranking.leaders[0], ranking.goal
    name, is_timed = clipped(best.label, _LONGEST_NAME), goal is None or goal.kind == "speed"
    than = clipped(ranking.reference.label, _LONGEST_NAME) if ranking.has_stand_in else "the baseline"
    if best is ranking.reference and ranking.has_stand_in:
        return f"Nothing was shown to beat {name}; the baseline {ranking.baseline.objection}"
    if best is ranking.baseline:
        others = [entry for entry in ranking.entries if entry is not best and entry.objection is None]
        ties, undecided = (sum(entry.verdict == word for entry in others) for word in ("tie", "open"))
        start = "Nothing was shown to beat" if undecided else "Nothing beats"
        scope = " within your limits" if len(others) < len(ranking.entries) - 1 else ""
        if hopeful := next((one for one in others if one.verdict == "open" and one.gain > _WORTH_NAMING), None):
            assert hopeful.goal is not None
            looks = f"{clipped(hopeful.label, _LONGEST_NAME)} looks {hopeful.goal.change()}"
            return f"{start} the baseline in the time: {looks}; raise --budget"
        rest = [f"{count} {word}" for count, word in ((ties, "tied"), (undecided, "undecided")) if count]
        return f"{start} the baseline{scope}: keep {name}" + (f" ({', '.join(rest)})" if rest else "")
    start = f"{name} is the {'fastest' if is_timed or not goal else f'best in {goal.name}'}"
    if best.goal is None:
        return start
    if not _tuned(best).is_confirmed:
        return f"{start} so far, and is not confirmed: it looks {best.goal.change()}"
    change, interval = best.goal.change(), best.goal.change(with_interval=True).removeprefix(best.goal.change())
    scope = " within your limits" if any(one.objection and one.gain > best.gain for one in ranking.entries) else ""
    return f"{start}{scope}: {change} {'than' if is_timed else 'against'} {than}{interval}"


def _reasons(ranking: Ranking) -> Labelled:
    names: dict[str, list[str]] = {}
    for entry in ranking.entries:
        if reason := _tuned(entry).reason:
            names.setdefault(reason, []).append(entry.label)
    return [(clipped(some_of(some, 2), _LONGEST_NAME + 12), reason) for reason, some in names.items()]


def _near_limits(best: Entry) -> Labelled:
    """A limit is held against the figure, whose interval may reach beyond it."""
    limits = limits_of(best)
    found = []
    for row in quality_rows(best.for_quality) if best.for_quality else ():
        ends = [end for end in (row.candidate_low, row.candidate_high) if end is not None]
        for limit in (limit for limit in limits if limit.metric == row.metric.name and limit.relation != "="):
            if any(limit.is_broken(row.metric, end, limit.amount) for end in ends):
                found.append(("but", f"the interval of its {limit.metric}, {wording.change(row)}, crosses the limit"))
    return found


def _facts(ranking: Ranking) -> Labelled:
    baseline, best = ranking.baseline, next(iter(ranking.leaders), None)
    limits, facts = _tuned(baseline).limits, []
    if best and best.comparison:
        facts += [("but", f"{best.label} is {phrase}") for phrase in wording.slower_phrases(best.comparison)]
        facts += _near_limits(best)
    if ranking.has_stand_in:
        what = "speeds are" if baseline.run.measured else "speeds and quality are"
        facts.append(("but", f"the baseline {baseline.objection}, so {what} against {ranking.reference.label}"))
    facts.append(("limits", ", ".join(limits) or "none; the baseline has no output to hold quality to"))
    if SAME_OUTPUT in limits and any(_tuned(entry).reason.startswith("its output") for entry in ranking.entries):
        facts.append(("", _OTHER_OUTPUTS))
    confirmed = next((entry for entry in ranking.entries if _tuned(entry).is_confirmed), None)
    raced = (
        f"{counted(len(ranking.entries), 'variant')} raced at different times, each with its ratio from its own rounds"
    )
    if confirmed and confirmed.comparison:
        facts.append(("method", f"{raced}; {confirmed.label} then had only fresh rounds"))
        facts.append(("", wording.method(confirmed.comparison)))
    else:
        facts.append(("method", raced))
    notes = dict.fromkeys(note for entry in (best, baseline) if entry for note in entry.run.notes)
    return facts + [("note", note) for note in filter(None, (*notes, wording.disturbance(baseline.run)))]


def tuned_sections(ranking: Ranking, choice: Choice) -> list[Section]:
    table = ranking_table([ranking], choice_for(ranking, choice))
    return [
        Section(tuned_sentence(ranking), tables=[table]),
        Section("Why the others lost", _reasons(ranking)),
        Section(facts=_facts(ranking)),
    ]
