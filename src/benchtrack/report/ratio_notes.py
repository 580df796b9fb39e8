"""Says why a ratio is not the quotient of the two figures beside it, where a reader could notice that."""

import math
from collections.abc import Iterable, Iterator

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.ranking import Ranking
from benchtrack.report.options import ReportOptions
from benchtrack.report.ranking import value_of
from benchtrack.results.result import Method
from benchtrack.results.row import Row
from benchtrack.text.document import Fact

# Figures have three digits, so rounding alone can move their quotient by this share.
_ROUNDING = 0.01
_IN_TURNS = "a ratio compares samples taken side by side, so it can differ from the times' quotient"
_BY_ROUND = "a ratio is taken round by round, so it can differ from the figures' quotient"
_OTHER_SAMPLES = "the table has the rounds and cases that all variants share; a ratio can rest on more"


def _differs(factor: float, before: float | None, after: float | None) -> bool:
    return bool(before and after and not math.isclose(factor, after / before, rel_tol=_ROUNDING))


def reason_of_row(row: Row, method: Method) -> str | None:
    """Returns why the row's ratio is not the quotient of its figures, or None if it is."""
    if row.metric.kind == "quality" or row.is_negligible or not row.ratio:
        return None
    if not _differs(row.factor(row.ratio), row.baseline, row.candidate):
        return None
    return _IN_TURNS if method == "turns" and row.metric.kind == "speed" else _BY_ROUND


def reasons_of_rows(comparison: Comparison, options: ReportOptions) -> list[str | None]:
    """Returns the reason of each row in a table of cases."""
    rows = [*comparison.means, *comparison.rows]
    return [reason_of_row(row, comparison.method) for row in rows if options.shows(row.metric)]


def reasons_of_ranking(ranking: Ranking) -> Iterator[str | None]:
    """Yields the reasons for the ratios in a ranking's table, whose figures are of what all its variants share."""
    for entry in ranking.entries:
        row = entry.goal
        if not (entry.comparison and row and row.ratio and row.baseline and row.candidate):
            continue
        before, after = (value_of(ranking, one, row.metric) for one in (ranking.reference, entry))
        if not _differs(row.factor(row.ratio), before, after):
            continue
        if _differs(row.candidate / row.baseline, before, after):
            yield _OTHER_SAMPLES
        else:  # two small differences can add up to a visible one
            yield reason_of_row(row, entry.comparison.method) or _BY_ROUND


def ratio_facts(reasons: Iterable[str | None]) -> list[Fact]:
    """Returns a line for each different reason. The one about turns covers that about rounds."""
    different = dict.fromkeys(filter(None, reasons))
    if _IN_TURNS in different:
        different.pop(_BY_ROUND, None)
    return [Fact("ratio", reason) for reason in different]
