"""Puts a comparison's quality into words."""

from benchtrack.analysis.comparison import Comparison
from benchtrack.report import wording
from benchtrack.report.wording import change_text
from benchtrack.results.row import Row, Verdict
from benchtrack.workloads.registry import workload_of

_WORST_FIRST: list[Verdict] = ["worse", "unclear", "better", "same"]


def quality_rows(comparison: Comparison) -> list[Row]:
    """Returns, for each quality metric that the candidate has, the row of its worst case."""
    worst: dict[str, Row] = {}
    for row in comparison.rows:
        if (
            row.metric.kind == "quality"
            and row.metric.headline
            and (row.candidate is not None or row.verdict == "worse")
        ):
            worst[row.metric.name] = max(worst.get(row.metric.name, row), row, key=_badness)
    return list(worst.values())


def _badness(row: Row) -> list[float]:
    value = row.candidate or 0
    by_value = -value if row.metric.better == "higher" else value
    return [row.verdict == "worse", row.verdict == "unclear", row.verdict != "fixed", by_value]


def quality_verdict(comparison: Comparison) -> Verdict | None:
    """Returns the worst verdict on quality, or None if there is none or the output is wrong."""
    found = {row.verdict for row in quality_rows(comparison) if row.metric.better}
    return None if comparison.is_wrong else next((verdict for verdict in _WORST_FIRST if verdict in found), None)


def is_quality_unchanged(comparison: Comparison) -> bool:
    is_partly_unchecked = comparison.outputs.unchecked and comparison.outputs.agree
    return quality_verdict(comparison) == "same" and not is_partly_unchecked


def quality_phrase(comparison: Comparison) -> str | None:
    if comparison.is_wrong:
        return None
    verdict = quality_verdict(comparison)
    rows = quality_rows(comparison)
    if is_quality_unchanged(comparison):
        return f"{rows[0].metric.name if comparison.outputs.unchecked else 'quality'} unchanged"
    if verdict == "same":
        return "quality partly unchecked"
    if verdict == "unclear":
        return "quality unclear"
    if (row := next((row for row in rows if verdict in (row.verdict, None)), None)) is None:
        return None
    if row.candidate is None:
        return "output differs"
    amount = change_text(row) if row.ratio and row.candidate_low is None else wording.figure(row.metric, row.candidate)
    of_workload = workload_of(comparison.candidate).phrases({row.metric.name: row})
    return next(iter(of_workload), f"{row.metric.name} {amount}")


def summary_with_quality(comparison: Comparison) -> str:
    """Returns the summary, with a loss in a metric that a target has named, which its workload's phrases leave out."""
    summary = wording.summary(comparison)
    is_said = comparison.outputs.differ or not workload_of(comparison.candidate).target_names_metrics
    if quality_verdict(comparison) == "worse" and not is_said:
        return f"{summary}, {quality_phrase(comparison)}"
    return summary
