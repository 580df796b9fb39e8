"""Marks each row of a comparison with how it stands to the user's limits."""

from collections.abc import Sequence
from dataclasses import replace

from benchtrack.analysis.checklist import GEOMEAN, Checklist
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.limits import check_limit
from benchtrack.results.row import LimitCheck, Row
from benchtrack.spec.gate import Gate
from benchtrack.workloads.registry import workload_of


def with_limit_checks(gate: Gate, comparison: Comparison) -> Comparison:
    """Returns the comparison with this gate's `limit_check` in each row, so that every report shows the same."""
    items = Checklist(gate, comparison).items() if gate.limit else ()
    objections = {(item.case, item.subject) for item in items if item.status in ("failed", "unjudged")}
    distances = {metric.name for metric in workload_of(comparison.candidate).compared_metrics}

    def check_of(row: Row) -> LimitCheck | None:
        name = row.metric.name
        limits = [limit for limit in gate.limit if limit.metric == name and row.candidate is not None]
        checks = filter(None, (check_limit(limit, row, name in distances) for limit in limits))
        worst = max(checks, key=_severity, default=None)
        if worst is None or worst.looks_beyond or worst.is_unclear:
            return worst
        # The gate may object to a figure that is within its limit: by its verdict, or for its slow calls.
        is_objected_to = any((case, one) in objections for case in (row.case, GEOMEAN) for one in (name, *limits))
        return None if is_objected_to else worst

    rows = [_marked(row, check_of(row)) for row in comparison.rows]
    means = [_marked(mean, _check_of_mean(mean, rows)) for mean in comparison.means]
    return replace(comparison, rows=rows, means=means)


def _marked(row: Row, check: LimitCheck | None) -> Row:
    return row if check == row.limit_check else replace(row, limit_check=check)


def _check_of_mean(mean: Row, rows: Sequence[Row]) -> LimitCheck | None:
    """Returns the check of a case if all cases keep their limit. A gate holds no mean to a limit."""
    cases = [row for row in rows if row.metric == mean.metric]
    return cases[0].limit_check if cases and all(row.keeps_limit for row in cases) else None


def _severity(check: LimitCheck) -> tuple[bool, ...]:
    return check.looks_beyond and not check.is_unclear, check.looks_beyond, check.is_unclear
