"""Writes the notes on runs and comparisons. Each is said once, with the variants that it holds for."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.explanation import explain
from benchtrack.analysis.ranking import Entry
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.engines.libraries import ENGINE_ENVIRONMENT_KEYS
from benchtrack.report import wording
from benchtrack.report.options import ReportOptions
from benchtrack.report.output_reasons import output_reason_text
from benchtrack.report.quality import quality_rows
from benchtrack.report.ranking import by_workload, quality_metric, score_of
from benchtrack.report.reasons import drift_text, row_reason_text
from benchtrack.report.score_notes import embedding_facts, score_facts
from benchtrack.report.wording import CANNOT_RUN, change_text, said_once
from benchtrack.results.output_reasons import Unchecked
from benchtrack.results.params import Environment
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import QualityMismatch, Row, RowReason
from benchtrack.spec.metric import NON_FINITE
from benchtrack.text.document import Fact, Priority
from benchtrack.text.numerals import counted, some_of
from benchtrack.workloads.registry import workload_of

_MAX_OUTPUT_NOTES = 10
_NOTABLE_SHARE_OF_COPIES = 0.05  # fewer hardly widen an interval
_OF_ENGINES = [f"env.{key}" for key in ENGINE_ENVIRONMENT_KEYS]
# These follow from a setting, or say where and when a run was made.
_ORDINARY_DIFFERENCES = (
    Environment.threads.param,
    Environment.git_commit.param,
    Environment.git_dirty.param,
    Environment.git_branch.param,
    Environment.probe.param,
    Environment.python_executable.param,
    *_OF_ENGINES,
)

# The gate's words for these hold the message of the candidate's case, or of the check of its output.
_WITH_CASE_MESSAGE = (
    ReasonKind.CASE_UNSUPPORTED,
    ReasonKind.CASE_BROKE,
    ReasonKind.CASE_VOID,
    ReasonKind.CASE_LACKS_LIMITED_FIGURE,
    ReasonKind.NEW_CASE_FAILED,
)
_WITH_OUTPUT_MESSAGE = (ReasonKind.OUTPUT_WRONG, ReasonKind.OUTPUT_UNCHECKED, ReasonKind.NOT_IN_OUTPUTS)


@dataclass(frozen=True)
class Shown:
    """Holds what the gate's section has explained about one candidate, so that no note repeats it."""

    failed_cases: Collection[str | None] = ()
    outputs: Collection[str | None] = ()  # the cases whose output was explained
    row_reasons: Collection[RowReason] = ()


_NOTHING_SHOWN = Shown()


def _shown_by_gate(answer: Answer, label: str) -> Shown:
    items = answer.gate.items if answer.gate else []
    reasons = [(item.case, item.reason) for item in items if item.candidate == label and item.reason]
    row_reasons = [reason.row.reason for _, reason in reasons if reason.row and reason.row.reason]
    unchecked = [reason.of_output for _, reason in reasons if reason.kind is ReasonKind.NOT_IN_OUTPUTS]
    row_reasons += [QualityMismatch(why) for why in unchecked if isinstance(why, Unchecked)]
    return Shown(
        failed_cases={case for case, reason in reasons if reason.kind in _WITH_CASE_MESSAGE},
        outputs={case for case, reason in reasons if reason.kind in _WITH_OUTPUT_MESSAGE and reason.of_output},
        row_reasons=row_reasons,
    )


def _failure(case: CaseResult) -> str:
    if not case.reached:
        return "not measured"
    return f"{CANNOT_RUN if case.status == 'unsupported' else case.status}: {case.reason}"


def failures(run: RunResult, shown: Shown = _NOTHING_SHOWN) -> list[str]:
    failed = [case for case in run.cases if not case.ok and case.name not in shown.failed_cases]
    return said_once(((case.name, _failure(case)) for case in failed), everyone=len(run.cases))


def non_finite_note(run: RunResult) -> str | None:
    cases = [case.name for case in run.cases if NON_FINITE.name in case.metrics]
    if cases and len(run.cases) > 1:
        return f"its output is not finite in {some_of(cases)}"
    return "its output is not finite" if cases or NON_FINITE.name in run.metrics else None


def run_notes(run: RunResult) -> list[str]:
    """Returns the notes that follow from the run's figures, and those that it has stored."""
    notes = [non_finite_note(run), *run.notes]
    if (answer := workload_of(run).run_answer(run)) and answer.is_noted:
        notes.append(answer.sentence)
    return list(filter(None, notes))


def _pairing_notes(row: Row) -> Iterator[str]:
    if row.unpaired_examples:
        shared = f"the {counted(row.examples or 0, 'example')} that both runs have"
        yield f"{row.metric.name} is compared on {shared}, without {row.unpaired_examples:,} that only one has"
    if row.estimates and row.estimates.copies > _NOTABLE_SHARE_OF_COPIES * (row.examples or 0):
        yield f"{row.estimates.copies:,} of the {row.examples:,} examples repeat others, so they narrow no interval"


def _remarks(comparison: Comparison, shown: Shown = _NOTHING_SHOWN) -> Iterator[str]:
    """Yields the notes on the two runs together."""
    outputs = comparison.outputs
    texts = {case: f"the output differs: {output_reason_text(how)}" for case, how in outputs.differ.items()}
    for case, why in outputs.unchecked.items():
        extent = "checked only in part" if case in outputs.agree else "not checked"
        texts[case] = f"the output was {extent}: {output_reason_text(why)}"
    unsaid = [(case, text) for case, text in texts.items() if case not in shown.outputs]
    cases = len({*outputs.agree, *outputs.differ, *outputs.unchecked})
    yield from said_once(unsaid, everyone=cases)[:_MAX_OUTPUT_NOTES]
    yield from outputs.notes
    yield from dict.fromkeys(note for row in comparison.rows for note in _pairing_notes(row))
    if comparison.baseline.upgrade.had_free_blas and comparison.candidate.environment.pool_threads("blas"):
        yield "the baseline is from a version whose --threads did not bind BLAS; if the code uses it, add --rerun"
    if comparison.needs_second_round and not comparison.candidate.tuned:
        yield "one round gives a ratio and no verdict; measure more rounds"
    if unequal := comparison.unequal_work:
        yield f"the runs did different work ({', '.join(unequal)}), so their times are not like for like"


def comparison_notes(comparison: Comparison) -> list[str]:
    """Returns all notes on a comparison and on its two runs, as JSON has them."""
    notes = list(_remarks(comparison))
    if comparison.drift:
        notes.append(drift_text(comparison.drift))
    shared = [note for note in run_notes(comparison.baseline) if note in run_notes(comparison.candidate)]
    for side, run in {"baseline": comparison.baseline, "candidate": comparison.candidate}.items():
        if not run.complete:
            notes.append(f"the {side} did not finish, and its figures are partial")
        notes += [f"{side}: {note}" for note in run_notes(run) if note not in shared]
    return notes + shared


def _change_or_same(row: Row) -> str:
    return "the same" if row.verdict == "same" else change_text(row)


def _disagreements(entry: Entry) -> Iterator[str]:
    """Yields the cases, and the other speeds, that have another verdict than the variant. The worst come first."""
    if entry.comparison is None or (main := entry.goal) is None or not entry.has_valid_figures:
        return
    verdicts = {"better", "worse"} if main.verdict == "unclear" else {"better", "worse", "same"} - {main.verdict}

    def worst_first(rows: Iterable[Row]) -> list[Row]:
        return sorted((row for row in rows if row.ratio and row.verdict in verdicts), key=lambda row: row.ratio or 0)

    if cases := worst_first(row for row in entry.comparison.rows if row.metric == main.metric and row.case):
        yield some_of([f"{row.case} is {_change_or_same(row)}" for row in cases], 3)
    others = (row for row in entry.comparison.overall if row.metric.is_headline_speed and row.metric != main.metric)
    if speeds := worst_first(row for row in others if row.verdict != "same"):
        yield some_of([f"{row.metric.name} is {change_text(row)}" for row in speeds], 2)


def _hidden_losses(answer: Answer, options: ReportOptions) -> Iterator[tuple[str, str]]:
    """Yields the label of each variant whose quality is worse only in metrics that the table lacks, and the note."""
    for rankings in by_workload(answer.rankings):
        in_table = quality_metric(rankings, options)
        for entry in (entry for ranking in rankings for entry in ranking.entries):
            rows = quality_rows(entry.for_quality) if entry.for_quality else []
            losses = [row.metric for row in rows if row.verdict == "worse" and not row.keeps_limit]
            if score_of(entry):  # the user's examples show whether a distance from the baseline matters
                distances = {metric.name for metric in workload_of(entry.run).compared_metrics} - {*options.metrics}
                losses = [metric for metric in losses if metric.name not in distances]
            if losses and in_table not in losses:
                yield entry.label, f"quality is worse in {some_of([metric.name for metric in losses], 2)}"


def _unclear_bounds(answer: Answer) -> list[str]:
    bounds = []
    for entry in answer.entries:
        row = entry.goal
        if row and row.verdict == "unclear" and entry.has_valid_figures and (known := wording.ruled_out(row)):
            bounds.append(f"{entry.label} is {known}")
    return bounds


def _row_reasons(comparison: Comparison, options: ReportOptions, shown: Shown) -> list[str]:
    """Returns why rows have no verdict, where it is not that a case failed."""
    failed = {case.name for run in (comparison.baseline, comparison.candidate) for case in run.cases if not case.ok}
    rows = [row for row in comparison.rows if options.shows(row.metric) and row.case not in failed]
    unsaid = [row for row in rows if row.reason not in shown.row_reasons]
    return said_once((row.case or row.metric.name, text) for row in unsaid if (text := row_reason_text(row.reason)))


def _how_to_profile(comparison: Comparison) -> str:
    sides = {"baseline": comparison.baseline, "candidate": comparison.candidate}
    if lacking := [side for side, run in sides.items() if not any(case.profile for case in run.cases)]:
        return f"--explain: the {' and the '.join(lacking)} had no --enable-profiler; measure with it, or add --rerun"
    return "--explain: the runs profiled different cases, passes or devices, so their operators do not compare"


def _about_pairs(answer: Answer, options: ReportOptions) -> Iterator[tuple[str, str]]:
    """Yields the notes on each comparison, each after its candidate's label."""
    for comparison in answer.comparisons:
        label = answer.labels[comparison.candidate.key]
        shown = _shown_by_gate(answer, label)
        texts = [*_remarks(comparison, shown), *_row_reasons(comparison, options, shown)]
        if comparison.drift and comparison.drift.is_notable:
            texts.append(drift_text(comparison.drift))
        unusual = [
            wording.difference(key, *values)
            for key, values in comparison.differences.items()
            if key.startswith("env.") and not key.startswith(_ORDINARY_DIFFERENCES)
        ]
        if unusual and len(answer.comparisons) > 1:  # the report of a lone comparison lists all differences
            texts.append(some_of(unusual, 2))
        if options.explain and not explain(comparison):
            texts.append(_how_to_profile(comparison))
        yield from ((label, text) for text in texts)


def _disturbances(answer: Answer) -> Iterator[tuple[str, str]]:
    """Yields each variant's label and disturbances. After turns, the one with the most rounds speaks for all."""
    for ranking in answer.rankings:
        took_turns = all(entry.comparison is None or entry.comparison.method == "turns" for entry in ranking.entries)
        longest = max((entry.run for entry in ranking.entries), key=lambda run: run.rounds)
        for entry in ranking.entries:
            if text := wording.disturbance(longest if took_turns else entry.run):
                yield entry.label, text


def ranking_notes(answer: Answer, options: ReportOptions) -> list[Fact]:
    """Returns the lines below a ranking, the most important first."""
    entries = answer.entries
    variants = len({entry.label for entry in entries})

    def once(named: Iterable[tuple[str, str]], everyone: int = variants) -> list[str]:
        return said_once(named, everyone, most_names=3)

    exceptions = once((entry.label, text) for entry in entries for text in _disagreements(entry))
    exceptions += once(_hidden_losses(answer, options))
    problems = once(
        (entry.label, text) for entry in entries for text in failures(entry.run, _shown_by_gate(answer, entry.label))
    )
    if any(entry.run.complete for entry in entries):  # else the headline says it
        unfinished = (entry.label for entry in entries if not entry.run.complete)
        problems += once((label, "it did not finish, and its figures are partial") for label in unfinished)
    remarks = once(_about_pairs(answer, options), everyone=len(answer.comparisons))
    remarks += once((entry.label, note) for entry in entries for note in run_notes(entry.run))
    remarks += once(_disturbances(answer))

    facts = [Fact("but", text, Priority.HIGH) for text in exceptions]
    facts += [Fact("note", text) for text in problems]
    facts += [*score_facts(entries), *embedding_facts(entries)]
    if len(answer.comparisons) > 1 and (bounds := _unclear_bounds(answer)):  # else the headline has the range
        facts.append(Fact("unclear", some_of(bounds, 3)))
    return facts + [Fact("note", text) for text in remarks]
