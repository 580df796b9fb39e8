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
    verdict = wording.verdict_word(row)
    return [verdict == "worse", verdict == "unclear", row.verdict == "worse", row.verdict != "fixed", by_value]


def quality_verdict(comparison: Comparison) -> Verdict | None:
    """Returns the worst verdict on quality, or None if there is none or the output is wrong."""
    found = {row.verdict for row in quality_rows(comparison) if row.metric.better}
    return None if comparison.is_wrong else next((verdict for verdict in _WORST_FIRST if verdict in found), None)


def _unscored_metrics(comparison: Comparison) -> list[str]:
    """Returns the scores of the user's examples that only the baseline has. No other figure speaks for them."""
    return [name for name in comparison.baseline.scores if name not in comparison.candidate.scores]


def is_quality_unchanged(comparison: Comparison) -> bool:
    is_partly_unchecked = comparison.outputs.unchecked and comparison.outputs.agree
    return quality_verdict(comparison) == "same" and not is_partly_unchecked and not _unscored_metrics(comparison)


def _surely_keeps_limit(row: Row) -> bool:
    return row.keeps_limit and wording.verdict_word(row) != "unclear"


def quality_phrase(comparison: Comparison) -> str | None:
    if comparison.is_wrong:
        return None
    if unscored := _unscored_metrics(comparison):
        return f"{unscored[0]} not measured"
    verdict = quality_verdict(comparison)
    rows = quality_rows(comparison)
    if is_quality_unchanged(comparison):
        return f"{rows[0].metric.name if comparison.outputs.unchecked else 'quality'} unchanged"
    if verdict == "same":
        return "quality partly unchecked"
    if verdict == "unclear":
        unclear = [row for row in rows if row.verdict == "unclear"]
        return "quality within your limit" if all(map(_surely_keeps_limit, unclear)) else "quality unclear"
    if (row := next((row for row in rows if verdict in (row.verdict, None)), None)) is None:
        return None
    if row.candidate is None:
        return "output differs"
    amount = change_text(row) if row.ratio and row.candidate_low is None else wording.figure(row.metric, row.candidate)
    of_workload = workload_of(comparison.candidate).phrases({row.metric.name: row})
    return next(iter(of_workload), f"{row.metric.name} {amount}")


def summary_with_quality(comparison: Comparison) -> str:
    """Returns the summary, with a loss in a metric that a target has named, which its workload's phrases leave out."""
    score = wording.worst_score(comparison)
    is_said = comparison.outputs.differ or not workload_of(comparison.candidate).target_names_metrics
    if is_said or (score and score.verdict == "worse") or quality_verdict(comparison) != "worse":
        return wording.summary(comparison)
    return wording.summary(comparison, quality_phrase(comparison))
