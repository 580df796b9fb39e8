"""A comparison's quality in a word, and in a phrase."""

from benchtrack.analysis.comparison import Comparison
from benchtrack.report import wording
from benchtrack.results.row import Row
from benchtrack.workloads.registry import workload_of


def quality_rows(comparison: Comparison) -> list[Row]:
    """For each metric that the candidate has, the case in which it is worst."""
    worst: dict[str, Row] = {}
    measured = (row for row in comparison.rows if row.metric.kind == "quality" and row.metric.headline)
    for row in (row for row in measured if row.candidate is not None or row.verdict == "worse"):
        worst[row.metric.name] = max(worst.get(row.metric.name, row), row, key=_badness)
    return list(worst.values())


def _badness(row: Row) -> tuple[bool, bool, bool, float]:
    value = row.candidate or 0
    return (
        row.verdict == "worse",
        row.verdict == "unclear",
        row.verdict != "fixed",
        -value if row.metric.better == "higher" else value,
    )


def quality_verdict(comparison: Comparison) -> str:
    """Empty where nothing was judged."""
    if comparison.is_wrong:
        return "wrong"
    found = {row.verdict for row in quality_rows(comparison) if row.metric.better}
    return next((word for word in ("worse", "unclear", "better", "same") if word in found), "")


def quality_phrase(comparison: Comparison) -> str | None:
    verdict, rows = quality_verdict(comparison), quality_rows(comparison)
    if verdict == "same":
        if not comparison.outputs.unchecked:
            return "quality unchanged"
        return "quality partly unchecked" if comparison.outputs.agree else f"{rows[0].metric.name} unchanged"
    if verdict == "unclear":
        return "quality unclear"
    if (row := next((row for row in rows if row.verdict == verdict or not verdict), None)) is None:
        return None
    if row.candidate is None:
        return "output differs"
    has_change = row.ratio and row.candidate_low is None
    plain = f"{row.metric.name} {row.change() if has_change else wording.figure(row.metric, row.candidate)}"
    return next(iter(workload_of(comparison.candidate).phrases({row.metric.name: row})), plain)


def summary_with_quality(comparison: Comparison) -> str:
    """A workload's own phrases leave out the metrics that a target names."""
    summary, losses = wording.summary(comparison), quality_verdict(comparison) == "worse"
    is_said = comparison.outputs.differ or not workload_of(comparison.candidate).target_names_metrics
    return f"{summary}, {quality_phrase(comparison)}" if losses and not is_said else summary
