"""Says why a variant is as fast as it is: its share of a ceiling, its bound, and the run to try next."""

import math
from collections.abc import Sequence

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.diagnosis import Absence, Diagnosis, Share, diagnose, undisturbed_ceilings
from benchtrack.analysis.ranking import Entry, Ranking, are_regression_checks
from benchtrack.report.ranking import short_name
from benchtrack.report.wording import names_by_message, said_once
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Suggestion, Work
from benchtrack.spec.options import as_flag
from benchtrack.text.document import Code, Fact, Priority, Section
from benchtrack.text.numerals import ABSENT, number, percent_change, some_of
from benchtrack.text.table import COLUMN_GAP, LINE_WIDTH, Table

# Each run comes with the name by which the report knows it.
LabelledRuns = Sequence[tuple[str, RunResult]]

_WHOLE_CASE = "speed"  # the label of a case that has no phases
# Two counts of bytes, or two ceilings, that differ by less than this share are treated as equal.
_NOTABLE_DIFFERENCE = 0.05
# A variant that keeps less than this part of the baseline's share has lost some of what its fewer bytes could give.
_KEPT_SHARE = 0.8
_ABSENCES = {
    Absence.NO_CEILINGS: "no ceiling was measured for it",
    Absence.CEILINGS_DISTURBED: "the machine was busy while its ceilings were measured",
    Absence.SAMPLES_DISTURBED: "the machine was busy during most samples",
    Absence.WEIGHTS_IN_CACHE: "the weights fit in the cache",
    Absence.ABOVE_CEILING: "the rate is above the ceiling that was measured",
    Absence.OVERHEAD_NOT_MEASURED: "its overhead could not be measured",
}
_BOUND_MEANINGS = {
    "memory": "it waits for the memory, so only fewer bytes for each result make it much faster",
    "compute": "the arithmetic units are busy, so only fewer FLOPs or a faster dtype make it much faster",
    "overhead": "Python, dispatch or kernel launches take the largest part of the time",
    "kernels": "the operators themselves run far below both ceilings",
}
_GAIN_MEANING = "from a perfect fix of the bound alone; a change that also saves bytes or FLOPs can gain more"


def rate(value: float) -> str:
    """Returns a measured rate without the decimals that its noise would not bear."""
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def percent(share: float) -> str:
    if share < 0.001:
        return "<0.1%"
    return f"{share:.1%}" if share < 0.01 else f"{share:.0%}"


def _max_gain(diagnosis: Diagnosis) -> str:
    """Returns the factor, rounded upwards so that "at most" stays true."""
    if not diagnosis.max_gain:
        return ""
    tenths = math.ceil(round(10 * diagnosis.max_gain, 6))
    return f"{tenths / 10:.1f}x" if tenths < 100 else f"{math.ceil(tenths / 10):,}x"


def absence_text(work: Work, absence: Absence) -> str:
    if absence is Absence.NOT_COUNTED:
        return work.uncounted or "its work was not counted"
    return _ABSENCES[absence]


def _absences(diagnosis: Diagnosis) -> list[str]:
    """Returns texts such as "no mbu: the weights fit in the cache"."""
    absent = {"mbu": diagnosis.memory.absence, "mfu": diagnosis.compute.absence, "bound": diagnosis.absence}
    named = ((name, absence_text(diagnosis.work, absence)) for name, absence in absent.items() if absence)
    return [f"no {_any_of(names)}: {why}" for why, names in names_by_message(named).items()]


def _any_of(names: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _bound_texts(run: RunResult, diagnosis: Diagnosis) -> list[str]:
    """Returns the ways to name the bound, the longest first."""
    if diagnosis.is_slowed_by_emulation:
        device = "CPU" if run.config.device in (None, "cpu") else "GPU"
        return [f"this {device} emulates {diagnosis.work.dtype}"]
    if diagnosis.bound == "overhead" and diagnosis.overhead_share:
        return [f"bound by overhead ({percent(diagnosis.overhead_share)} of the time)", "bound by overhead"]
    return [f"bound by {diagnosis.bound}" if diagnosis.bound else ""]


def _differs(one: float, other: float) -> bool:
    return not math.isclose(one, other, rel_tol=_NOTABLE_DIFFERENCE)


def _share_texts(diagnosis: Diagnosis, reference: Diagnosis | None, reference_name: str) -> list[str]:
    """Returns ways to say "5% of 26 GB/s (none: 28%)" of the nearer ceiling, the longest first."""
    is_of_memory = diagnosis.nearer_ceiling == "memory"

    def share_of(one: Diagnosis) -> Share:
        return one.memory if is_of_memory else one.compute

    own = share_of(diagnosis)
    if diagnosis.share is None or own.value is None or own.ceiling is None:
        return []
    text = f"{percent(own.value)} of {rate(own.ceiling)} {'GB/s' if is_of_memory else 'GFLOP/s'}"
    if reference is None or (other := share_of(reference)).value is None or other.ceiling is None:
        return [text]
    ceiling = f" of {rate(other.ceiling)}" if _differs(own.ceiling, other.ceiling) else ""
    bounds = [""] if reference.bound in (None, diagnosis.bound) else [f", {reference.bound}", ""]
    return [f"{text} ({reference_name}: {percent(other.value)}{ceiling}{bound})" for bound in bounds]


def _bytes_factor(diagnosis: Diagnosis, reference: Diagnosis | None) -> float | None:
    """Returns its bytes over the reference's, where they differ and the memory is what either is near to."""
    if reference is None or "memory" not in (diagnosis.nearer_ceiling, reference.nearer_ceiling):
        return None
    own = diagnosis.work.moved_bytes
    other = reference.work.moved_bytes
    is_same_work = diagnosis.work.time_metric == reference.work.time_metric
    return own / other if own and other and is_same_work and _differs(own, other) else None


def _reaching(diagnosis: Diagnosis, reference: Diagnosis | None, reference_name: str) -> list[str]:
    """Returns the ways to say what the phase reaches, the longest first. There are none if it has no share."""
    shares = _share_texts(diagnosis, reference, reference_name)
    if reference is None or (factor := _bytes_factor(diagnosis, reference)) is None:
        return [f"reaches {share}" for share in shares]
    reads = f"reads {percent_change(factor, signed=False)} {'fewer' if factor < 1 else 'more'} bytes"
    is_wasted = factor < 1 and (diagnosis.share or 0) < _KEPT_SHARE * (reference.share or 0)
    verbs = (", but reaches" if is_wasted else " and reaches", " at")
    return [f"{reads}{verb} {share}" for share in shares for verb in verbs]


def _line(run: RunResult, diagnosis: Diagnosis, starts: Sequence[str], room: int) -> str:
    """Returns the fullest wording that fits a line. If none does, it is the fullest, since it wraps anyway."""
    gains = [""]
    gain = _max_gain(diagnosis)
    if gain and diagnosis.bound in ("memory", "compute"):
        gains = [f"the same work can run at most {gain} as fast", f"at most {gain} to gain", ""]
    elif gain:  # a remedy that also removes other parts of the time can gain more
        gains = [f"fixing only that gains at most {gain}", ""]
    wordings = [
        "; ".join(filter(None, (": ".join(filter(None, (start, bound))), gain, *_absences(diagnosis))))
        for gain in gains
        for start in starts
        for bound in _bound_texts(run, diagnosis)
    ]
    return next((wording for wording in wordings if len(wording) <= room), wordings[0])


def _phase_label(diagnosis: Diagnosis, of_case: Sequence[Diagnosis]) -> str:
    if diagnosis.phase:
        return diagnosis.phase
    return "eager" if any(one.phase == "compiled" for one in of_case) else _WHOLE_CASE


def _telling_case(diagnoses: Sequence[Diagnosis], suggestion: Suggestion | None) -> str:
    """Returns the case that the suggestion is for, or else the one with the longest phase."""
    if suggestion and any(one.case == suggestion.case for one in diagnoses):
        return suggestion.case
    return max(diagnoses, key=lambda one: one.phase_ms).case


def _facts(run: RunResult, suggestion: Suggestion | None, name: str = "", against: Entry | None = None) -> list[Fact]:
    """Returns a line for each phase of one case."""
    if not run.complete or not (diagnoses := diagnose(run)):
        return []
    case = _telling_case(diagnoses, suggestion)
    own = sorted((one for one in diagnoses if one.case == case), key=lambda one: one.phase)
    others = {one.phase: one for one in diagnose(against.run) if one.case == case} if against else {}
    labels = [_phase_label(one, own) for one in own]
    room = LINE_WIDTH - COLUMN_GAP - max(map(len, labels))
    case_name = case if len(run.cases) > 1 else ""
    lines = []
    for diagnosis in own:
        reaching = _reaching(diagnosis, others.get(diagnosis.phase), short_name(against) if against else "")
        clauses = [f"{name} {text}".lstrip() for text in reaching] or [name]
        lines.append(_line(run, diagnosis, [": ".join(filter(None, (case_name, one))) for one in clauses], room))
    if len(lines) > 1 and len(set(lines)) == 1 and not own[0].bound:
        return [Fact(_WHOLE_CASE, lines[0])]
    return list(map(Fact, labels, lines))


def _suggested_code(suggestion: Suggestion | None, name: str = "") -> list[Code]:
    if suggestion is None or not suggestion.command:
        return []
    flags = some_of(list(map(as_flag, suggestion.changes)))
    caption = f"To measure a change of {flags} beside {name or 'the present settings'}:"
    return [Code(caption, suggestion.command, label="try")]


def diagnosis_section(run: RunResult) -> Section:
    return Section(facts=_facts(run, run.suggestion), code=_suggested_code(run.suggestion))


def _subject(ranking: Ranking) -> Entry:
    """Returns the variant to explain: the winner of a search, or else a candidate, at best one with a known bound."""
    if ranking.is_tuned:
        return ranking.best or ranking.reference
    candidates = [entry for entry in ranking.entries if entry is not ranking.reference and entry.has_valid_figures]
    candidates.sort(key=lambda entry: (entry.run.suggestion is None, not any(one.bound for one in diagnose(entry.run))))
    return next((entry for entry in candidates if diagnose(entry.run)), ranking.reference)


def _has_open_suggestion(ranking: Ranking, entry: Entry) -> bool:
    """Returns whether it suggests a change that no run of another time in this ranking has tried since."""
    if (suggestion := entry.run.suggestion) is None:
        return False
    others = (one.run for one in ranking.entries if one.run.invocation.id != entry.run.invocation.id)
    return not any(all(run.settings.get(key) == value for key, value in suggestion.changes.items()) for run in others)


def comparison_diagnosis(answer: Answer, priority: Priority = Priority.NORMAL) -> Section:
    """Returns the lines on one variant beside its baseline, and the one run to try next."""
    if len(answer.rankings) > 1 and are_regression_checks(answer.rankings):
        return Section()  # no one of a suite's benchmarks speaks for the others
    ranked = [(ranking, entry) for ranking in answer.rankings for entry in ranking.entries]
    suggesting = [(ranking, entry) for ranking, entry in ranked if _has_open_suggestion(ranking, entry)]
    ranking, suggester = suggesting[0] if suggesting else (answer.rankings[0], None)
    suggestion = suggester.run.suggestion if suggester else None
    subject = _subject(ranking)
    against = None if subject is ranking.reference else ranking.reference
    facts = [fact._replace(priority=priority) for fact in _facts(subject.run, suggestion, short_name(subject), against)]
    return Section(facts=facts, code=_suggested_code(suggestion, suggester.label if suggester else ""))


def _share_cell(share: float | None) -> str:
    return ABSENT if share is None else percent(share)


def _ceilings_text(run: RunResult) -> str:
    if (ceilings := undisturbed_ceilings(run)) is None:
        return ""
    rates = [
        f"{rate(gflop_per_s)} GFLOP/s in {dtype}{' (emulated)' if dtype in ceilings.emulated_dtypes else ''}"
        for dtype, gflop_per_s in ceilings.gflop_per_s.items()
    ]
    return ", ".join([f"{rate(ceilings.gb_per_s)} GB/s", *rates])


def _diagnosis_row(diagnosis: Diagnosis) -> list[str]:
    shares = map(_share_cell, (diagnosis.mbu, diagnosis.mfu, diagnosis.overhead_share))
    gain = _max_gain(diagnosis) or ABSENT
    return [diagnosis.case, diagnosis.phase, number(diagnosis.phase_ms), *shares, diagnosis.bound or ABSENT, gain]


def ceilings_section(runs: LabelledRuns) -> Section:
    """Returns every phase's shares and bound, with the ceilings and the reasons for what is absent."""
    diagnosed = [(label, run, own) for label, run in runs if run.complete and (own := diagnose(run))]
    if not diagnosed:
        return Section()
    header = ("variant", "case", "phase", "ms", "mbu", "mfu", "overhead", "bound", "gain at most")
    table = Table(header, (3, 4, 5, 6, 8))
    for label, _, own in diagnosed:
        table.add_group([label], map(_diagnosis_row, own))
    everything = [one for _, _, own in diagnosed for one in own]
    unneeded = {"variant": len(runs) == 1, "phase": not any(one.phase for one in everything)}
    table = table.with_columns([column for column, name in enumerate(header) if not unneeded.get(name)])

    ceilings = [(label, text) for label, run, _ in diagnosed if (text := _ceilings_text(run))]
    caveats = [(label, text) for label, _, own in diagnosed for one in own for text in _absences(one)]
    bounds = {one.bound for one in everything}
    notes = [
        *(Fact("ceilings", text) for text in said_once(ceilings, len(diagnosed))),
        *(Fact(bound, meaning) for bound, meaning in _BOUND_MEANINGS.items() if bound in bounds),
        *([Fact("gain", _GAIN_MEANING)] if any(one.max_gain for one in everything) else []),
        *(Fact("note", text) for text in said_once(caveats, len(diagnosed))),
    ]
    return Section("Distance from the ceilings", tables=[table], notes=notes)
