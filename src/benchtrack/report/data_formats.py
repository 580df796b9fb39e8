"""Writes an answer as JSON, and as flat records for CSV and DataFrames. Programs depend on these keys."""

from collections.abc import Sequence
from typing import Any

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.checklist import GateItem
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.diagnosis import Diagnosis, diagnose
from benchtrack.analysis.explanation import Explanation, explain
from benchtrack.analysis.gate import PASSED, GateOutcome
from benchtrack.analysis.ranking import Entry
from benchtrack.analysis.tuning_outcomes import unmeasured_of
from benchtrack.report import gate, wording
from benchtrack.report.headline import headline
from benchtrack.report.notes import comparison_notes
from benchtrack.report.reasons import doubt_text, reason_text, row_reason_text, subject_text
from benchtrack.results.codec import SCHEMA, as_json, bound_fields, stored_reason
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.text.safe_text import redact_uris

_ROW_COLUMNS = ("case", "metric", "baseline", "candidate", "ratio", "low", "high", "verdict", "reason")
# Only the row of a mean over examples has these.
_SCORE_COLUMNS = ("difference", "difference_low", "difference_high", "lost", "gained", "examples")


def score_fields(row: Row) -> dict[str, Any]:
    """Returns the keys that the row of a mean over examples has, or none for any other row."""
    names = (*_SCORE_COLUMNS, "unpaired_examples", "examples_to_settle")
    return {name: getattr(row, name) for name in names} if row.estimates else {}


def row_fields(row: Row) -> dict[str, Any]:
    return {
        "case": row.case,
        "metric": row.metric.name,
        "baseline": row.baseline,
        "candidate": row.candidate,
        "verdict": row.verdict,
        "ratio": row.ratio,
        "low": row.low,
        "high": row.high,
        "rounds_to_settle": row.rounds_to_settle,
        "reason": row_reason_text(row.reason),
        "candidate_low": row.candidate_low,
        "candidate_high": row.candidate_high,
        **score_fields(row),
    }


def _explanation(explanation: Explanation) -> dict[str, Any]:
    return {
        "case": explanation.case,
        "metric": explanation.metric,
        "change_ms": explanation.change_ms,
        "is_clear": explanation.is_clear,
        "changes": [vars(change) | {"change_ms": change.change_ms} for change in explanation.changes],
        "doubt": doubt_text(explanation.doubt) if explanation.doubt else None,
        "share": explanation.share,
    }


def _disturbances(comparison: Comparison) -> list[str]:
    if comparison.method == "turns":  # they had the same turns
        text = wording.disturbance(min(comparison.candidate, comparison.baseline, key=lambda run: run.rounds))
        return [text] if text else []
    sides = {"baseline": comparison.baseline, "candidate": comparison.candidate}
    return [f"{side}: {text}" for side, run in sides.items() if (text := wording.disturbance(run))]


def _comparison(comparison: Comparison, explained: bool) -> dict[str, Any]:
    sides = {"baseline": comparison.baseline, "candidate": comparison.candidate}
    fields = {
        "workload": comparison.candidate.workload,
        "method": comparison.method,
        "stopped": comparison.stopped,
        **{side: {"run_id": run.run_id, "name": run.name, "rounds": run.rounds} for side, run in sides.items()},
        "summary": wording.summary(comparison),
        "margin": comparison.criteria.margin,
        "confidence": comparison.criteria.confidence,
        "machine_speed": comparison.drift.machine_speed if comparison.drift else None,
        "differences": comparison.differences,
        "rows": list(map(row_fields, comparison.rows)),
        "geometric_means": list(map(row_fields, comparison.means)),
        "notes": comparison_notes(comparison),
        "disturbances": _disturbances(comparison),
        "advice": comparison.advice,
    }
    if explained:
        fields["explanations"] = list(map(_explanation, explain(comparison)))
    return fields


def _gate_item(item: GateItem) -> dict[str, Any]:
    return {
        "candidate": item.candidate,
        "case": item.case,
        "subject": subject_text(item),
        "status": item.status,
        "reason": reason_text(item.reason) if item.reason else None,
    }


def _gate(outcome: GateOutcome) -> dict[str, Any]:
    return {
        "passed": outcome.exit_code == PASSED,
        "summary": gate.gate_summary(outcome),
        "failures": list(map(str, gate.failure_lines(outcome))),
        "gaps": list(map(str, gate.gap_lines(outcome))),
        "warnings": list(map(str, gate.warning_lines(outcome))),
        "rows_tested": outcome.rows_tested,
        "unclear": outcome.count("unclear"),
        "items": list(map(_gate_item, outcome.items)),
    }


def _entry(entry: Entry) -> dict[str, Any]:
    is_within: bool | None = entry.disqualification is None
    if is_within and entry.tuned and entry.tuned.is_unscored:
        is_within = None
    return {"name": entry.run.name, "run_id": entry.run.run_id, "within_limits": is_within}


def _diagnosis(run: RunResult, diagnosis: Diagnosis) -> dict[str, Any]:
    names = ("case", "phase", "bound", "mbu", "mfu", "max_gain", "overhead_share")
    return {"name": run.name, "run_id": run.run_id, **{name: getattr(diagnosis, name) for name in names}}


def _roofline_fields(answer: Answer) -> dict[str, Any]:
    """Returns the diagnoses and the suggestion of the answer's runs, or nothing if none has recorded its work."""
    runs = answer.runs or list({entry.run.key: entry.run for entry in answer.entries}.values())
    diagnoses = [_diagnosis(run, one) for run in runs for one in diagnose(run)]
    suggestions = ({"name": run.name, **vars(run.suggestion)} for run in runs if run.suggestion)
    return {"diagnoses": diagnoses, "suggestion": next(suggestions, None)} if diagnoses else {}


def render_json(answer: Answer, explained: bool) -> str:
    document = {
        "schema": SCHEMA,
        "summary": headline(answer),
        "best": answer.best.run.name if answer.best else None,
        "ranking": list(map(_entry, answer.entries)),
        "comparisons": [_comparison(comparison, explained) for comparison in answer.comparisons],
        "notes": list(map(reason_text, [*answer.notes, *answer.gaps])),
        "gate": _gate(answer.gate) if answer.gate else None,
        **_roofline_fields(answer),
    }
    if not answer.comparisons:
        document["cases"] = run_records(answer.runs)
    if answer.is_tuned:
        document["untried"] = unmeasured_of(answer.rankings[0]).untried
    return as_json(document, indent=2) + "\n"


def comparison_records(comparisons: Sequence[Comparison]) -> list[dict[str, object]]:
    has_scores = any(row.estimates for comparison in comparisons for row in comparison.rows)
    return [
        {
            "workload": comparison.candidate.workload,
            "baseline_name": comparison.baseline.name,
            "candidate_name": comparison.candidate.name,
            **{key: fields[key] for key in _ROW_COLUMNS},
            "method": comparison.method,
            "baseline_run_id": comparison.baseline.run_id,
            "candidate_run_id": comparison.candidate.run_id,
            **{key: fields.get(key) for key in _SCORE_COLUMNS if has_scores},
        }
        for comparison in comparisons
        for fields in map(row_fields, comparison.rows)
    ]


def run_records(runs: Sequence[RunResult]) -> list[dict[str, object]]:
    """Returns a record for each case, with the metrics of the whole run where the case has none of that name."""
    records: list[dict[str, object]] = []
    for run in runs:
        config = {f"config.{key}": value for key, value in run.config.items()}
        for case in run.cases:
            names = {"run_id": run.run_id, "name": run.name, "case": case.name}
            outcome = {"status": case.status, "reason": stored_reason(case), **bound_fields(case)}
            records.append({**names, **outcome, **run.metrics, **run.figures(case), **config})
    return redact_uris(records)
