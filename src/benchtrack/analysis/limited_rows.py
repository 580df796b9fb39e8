"""Marks each row of a comparison with how it stands to the user's limits."""

from dataclasses import replace

from benchtrack.analysis.checklist import GEOMEAN, Checklist
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.limits import check_limit
from benchtrack.results.row import LimitCheck, Row
from benchtrack.spec.gate import Gate
from benchtrack.workloads.registry import workload_of


def with_limit_checks(gate: Gate, comparison: Comparison) -> Comparison:
    """Returns the comparison with each limited row's `limit_check`, so that every report shows the same."""
    if not gate.limit:
        return comparison
    items = Checklist(gate, comparison).items()
    objections = [item for item in items if item.status in ("failed", "unjudged")]
    distances = {metric.name for metric in workload_of(comparison.candidate).compared_metrics}

    def check_of(row: Row) -> LimitCheck | None:
        name = row.metric.name
        limits = [limit for limit in gate.limit if limit.metric == name and row.candidate is not None]
        checks = filter(None, (check_limit(limit, row, name in distances) for limit in limits))
        worst = max(checks, key=_severity, default=None)
        # The gate may object to a figure that is within its limit: by its verdict, or for its slow calls.
        is_objected_to = any(
            item.case in (row.case, GEOMEAN) and item.subject in (name, *limits) for item in objections
        )
        return None if worst and is_objected_to and not (worst.looks_beyond or worst.is_unclear) else worst

    rows = [replace(row, limit_check=check_of(row)) for row in comparison.rows]

    def with_shared_check(mean: Row) -> Row:
        cases = [row for row in rows if row.metric == mean.metric]
        return replace(mean, limit_check=cases[0].limit_check if all(row.keeps_limit for row in cases) else None)

    return replace(comparison, rows=rows, means=list(map(with_shared_check, comparison.means)))


def _severity(check: LimitCheck) -> tuple[bool, ...]:
    return check.looks_beyond and not check.is_unclear, check.looks_beyond, check.is_unclear
