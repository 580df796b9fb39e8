"""Builds the sections below `tune`'s ranking: why each variant lost, the limits, and how to use the winner."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from benchtrack.analysis.ranking import Entry, Ranking
from benchtrack.report import wording
from benchtrack.report.notes import run_notes
from benchtrack.report.options import ReportOptions
from benchtrack.report.output_reasons import extent_text
from benchtrack.report.ranking import MAX_NAME_LENGTH, disqualification_text
from benchtrack.report.score_notes import embedding_facts, score_facts, unclear_limit_facts
from benchtrack.report.wording import names_by_message
from benchtrack.results.result import TuningRecord
from benchtrack.spec.gate import Limit
from benchtrack.text.document import Code, Fact, Section
from benchtrack.text.numerals import clipped, some_of

_MAX_LABEL_LENGTH = MAX_NAME_LENGTH + len(" and 10 more")


def _tuned(entry: Entry) -> TuningRecord:
    assert entry.tuned is not None
    return entry.tuned


def limits_of(ranking: Ranking) -> list[Limit]:
    """Returns the limits on metrics that the ranking is by: those of `tune`, or else those of the gate."""
    if not ranking.is_tuned:
        return list(ranking.limits)
    return _tuned(ranking.baseline).limits.on_metrics


def with_deciding_metrics(options: ReportOptions, ranking: Ranking) -> ReportOptions:
    """Returns the options with the goal and the limited metrics of `tune` among those that are shown."""
    limited = [limit.metric for limit in limits_of(ranking)]
    return replace(options, metrics=[*options.metrics, _tuned(ranking.baseline).goal, *limited])


def _why_others_lost(ranking: Ranking) -> list[Fact]:
    labels = names_by_message((entry.label, _tuned(entry).reason) for entry in ranking.entries)
    return [Fact(clipped(some_of(names, 2), _MAX_LABEL_LENGTH), reason) for reason, names in labels.items() if reason]


def _caveats(ranking: Ranking) -> Iterator[str]:
    best = ranking.best
    if best and best.comparison:
        yield from (f"{best.label} is {phrase}" for phrase in wording.slower_phrases(best.comparison))
    if best and best.for_quality and (worst := best.for_quality.outputs.worst_difference):
        yield f"its output differs from the baseline's: {extent_text(worst)}"
    if ranking.has_stand_in:
        what = "speeds are" if ranking.baseline.run.measured else "speeds and quality are"
        yield f"the baseline {disqualification_text(ranking.baseline)}, so {what} against {ranking.reference.label}"


def _lost_on_output(entry: Entry) -> bool:
    if _tuned(entry).outcome != "ruled out" or entry.for_quality is None:
        return False
    outputs = entry.for_quality.outputs
    return bool(outputs.differ or (outputs.unchecked and not outputs.agree))


def _limit_facts(ranking: Ranking) -> Iterator[Fact]:
    limits = _tuned(ranking.baseline).limits
    texts = list(map(str, limits.given))
    if limits.default_texts:
        texts.append(f"{', '.join(limits.default_texts)} (the default, since no --limit is on quality)")
    yield Fact("limits", ", ".join(texts) or "none; the baseline has no output to hold quality to")
    if limits.needs_same_output and any(map(_lost_on_output, ranking.entries)):
        yield Fact("", "--limit 'output_error<=0.01' allows some difference, and --check-output false any")


def _method_facts(ranking: Ranking) -> list[Fact]:
    if (measured := sum(entry.run.measured for entry in ranking.entries)) < 2:
        return []
    raced = f"{measured} variants raced at different times, each with its ratio from its own rounds"
    confirmed = next((entry for entry in ranking.entries if _tuned(entry).is_confirmed), None)
    if confirmed is None or confirmed.comparison is None:
        return [Fact("method", raced)]
    return [
        Fact("method", f"{raced}; {confirmed.label} then had only fresh rounds"),
        Fact("", wording.method(confirmed.comparison)),
    ]


def tuning_sections(ranking: Ranking, ratio_facts: Sequence[Fact] = ()) -> list[Section]:
    notes = [note for entry in (*ranking.leaders[:1], ranking.baseline) for note in run_notes(entry.run)]
    if disturbance := wording.disturbance(ranking.baseline.run):
        notes.append(disturbance)
    facts = [
        *(Fact("but", text) for text in _caveats(ranking)),
        *_limit_facts(ranking),
        *score_facts([entry for entry in ranking.entries if _tuned(entry).outcome in ("best", "ruled out")]),
        *embedding_facts(ranking.leaders),
        *unclear_limit_facts(ranking.leaders),
        *_method_facts(ranking),
        *ratio_facts,
        *(Fact("note", note) for note in dict.fromkeys(notes)),
    ]
    return [Section("Why the others lost", _why_others_lost(ranking)), Section(facts=facts)]


def winner_section(ranking: Ranking, loading_code: str | None) -> Section:
    section = Section(is_conclusion=True)
    if ranking.leaders and (command := ranking.baseline.run.invocation.command):
        section.code.append(Code("To measure it again:", command))
    if loading_code:
        section.code.append(Code("To load it:", loading_code, "python"))
    if search_command := _tuned(ranking.baseline).command:
        section.code.append(Code("To repeat the search:", search_command))
    return section
