"""Comparisons as JSON. Programs depend on these keys."""

from typing import Any

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.explanation import Explanation, explain
from benchtrack.analysis.gate import Outcome
from benchtrack.analysis.ranking import Entry
from benchtrack.report import wording
from benchtrack.report.sentence import sentence
from benchtrack.results.codec import SCHEMA, as_json
from benchtrack.results.row import Row


def row_fields(row: Row) -> dict[str, Any]:
    return {name: value for name, value in vars(row).items() if name != "scatter"} | {"metric": row.metric.name}


def _explanation(found: Explanation) -> dict[str, Any]:
    changes = [vars(change) | {"change_ms": change.change_ms} for change in found.changes]
    return vars(found) | {"share": found.share, "changes": changes}


def _comparison(comparison: Comparison, explained: bool) -> dict[str, Any]:
    sides = {"baseline": comparison.baseline, "candidate": comparison.candidate}
    return {
        "workload": comparison.candidate.workload,
        "method": comparison.method,
        "stopped": comparison.stopped,
        **{side: {"run_id": run.run_id, "name": run.name, "rounds": run.rounds} for side, run in sides.items()},
        "summary": wording.summary(comparison),
        "margin": comparison.criteria.margin,
        "confidence": comparison.criteria.confidence,
        "machine_speed": comparison.drift.machine_speed if comparison.drift else None,
        "differences": comparison.differences,
        "rows": [row_fields(row) for row in comparison.rows],
        "geometric_means": [row_fields(row) for row in comparison.means],
        "notes": comparison.notes,
        "disturbances": wording.disturbances(comparison),
        "advice": comparison.advice,
        **({"explanations": list(map(_explanation, explain(comparison)))} if explained else {}),
    }


def _gate(outcome: Outcome) -> dict[str, Any]:
    return {
        "passed": outcome.exit_code == 0,
        "summary": wording.gate(outcome),
        "failures": outcome.failures,
        "gaps": outcome.gaps,
        "warnings": outcome.warnings,
        "rows_tested": outcome.rows_tested,
        "unclear": outcome.count("unclear"),
        "items": outcome.items,
    }


def _entry(entry: Entry) -> dict[str, Any]:
    return {"name": entry.run.name, "run_id": entry.run.run_id, "within_limits": entry.objection is None}


def render_json(answer: Answer, explained: bool) -> str:
    document = {
        "schema": SCHEMA,
        "summary": sentence(answer),
        "best": answer.best and answer.best.run.name,
        "ranking": list(map(_entry, answer.entries)),
        "comparisons": [_comparison(comparison, explained) for comparison in answer.comparisons],
        "notes": answer.notes,
        "gate": answer.gate and _gate(answer.gate),
    }
    return as_json(document, indent=2) + "\n"
