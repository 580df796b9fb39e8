"""Builds the table of variants, with the best first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from benchtrack.analysis.comparison import Comparison, metrics_of
from benchtrack.analysis.ranking import Entry, Ranking, are_regression_checks
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.analysis.rows import in_rounds
from benchtrack.models.recipes import NONE
from benchtrack.report.options import ReportOptions
from benchtrack.report.quality import quality_rows
from benchtrack.report.reasons import reason_text
from benchtrack.report.wording import change_text, figure, interval_text, verdict_tone, verdict_word, worst_score
from benchtrack.results.row import Row
from benchtrack.spec.metric import PEAK_MEMORY, WEIGHTS, Metric
from benchtrack.spec.naming import VISIBLE_NAME_LENGTH
from benchtrack.stats.summary import mean
from benchtrack.text.numerals import ABSENT, clipped, counted
from benchtrack.text.table import Cell, Table, Tone
from benchtrack.workloads.registry import settings_of, workload_of

MAX_NAME_LENGTH = 28  # the lines below a ranking cut a longer name, which a headline never does

_MEMORY_TITLES = {PEAK_MEMORY.name: "peak MiB", WEIGHTS.name: "size MiB"}
_LIMIT_CELLS = {
    ReasonKind.BEYOND_LIMITS: "beyond",
    ReasonKind.LIMITS_UNCHECKED: "unknown",
    ReasonKind.FAILS_GATE: "gate fails",
}


class Ranked(NamedTuple):
    """Holds the entry of one row of the table, with its ranking."""

    ranking: Ranking
    entry: Entry


@dataclass(eq=False)
class _Column:
    title: str
    cells: list[str]
    is_numeric: bool = False


def by_workload(rankings: Sequence[Ranking]) -> list[list[Ranking]]:
    groups: dict[str, list[Ranking]] = {}
    for ranking in rankings:
        groups.setdefault(ranking.reference.run.workload, []).append(ranking)
    return list(groups.values())


def rows_of(rankings: Sequence[Ranking]) -> list[Ranked]:
    """Returns the variants that the table shows. Where each candidate has a baseline of its own, those are left out."""
    rows = [Ranked(ranking, entry) for ranking in rankings for entry in ranking.entries]
    if are_regression_checks(rankings):
        return [row for row in rows if row.entry is not row.ranking.baseline]
    return rows


def short_name(entry: Entry) -> str:
    return clipped(entry.label, MAX_NAME_LENGTH)


def disqualification_text(entry: Entry) -> str:
    return reason_text(entry.disqualification) if entry.disqualification else ""


def coverage_text(entry: Entry) -> str:
    """Returns a text such as " in 1 of 2 cases" if the variant's gain is not of all cases."""
    coverage = entry.partial_coverage
    return f" in {coverage.compared} of {coverage.total} cases" if coverage else ""


def limits_scope(ranking: Ranking) -> str:
    """Returns "within your limits", or weaker words where that is unclear or unknown for a leader or a rival."""
    if any(entry.unclear_limits for entry in ranking.leaders):
        return "that may be within your limits"
    is_rival_unclear = any(entry.unclear_limits and entry.gain > ranking.leaders[0].gain for entry in ranking.entries)
    is_rival_unchecked = any(entry.is_disqualified_as(ReasonKind.LIMITS_UNCHECKED) for entry in ranking.entries)
    return "shown to be within your limits" if is_rival_unclear or is_rival_unchecked else "within your limits"


def score_of(entry: Entry) -> Row | None:
    """Returns the row of its score on the user's examples, which a headline states in place of any other quality."""
    return worst_score(entry.for_quality) if entry.for_quality and not entry.for_quality.is_wrong else None


def verdict_cell(entry: Entry) -> Cell:
    if entry.tuned:
        return Cell(entry.tuned.outcome)
    if entry.has_valid_figures:
        return Cell(verdict_word(entry.goal), verdict_tone(entry.goal)) if entry.goal else Cell("")
    if entry.is_disqualified_as(ReasonKind.WRONG_OUTPUT):
        return Cell("wrong", Tone.BAD)
    if not entry.run.measured:
        return Cell("")
    return Cell("unfinished" if entry.is_disqualified_as(ReasonKind.UNFINISHED) else "ruled out")


def _quality_comparisons(ranking: Ranking) -> list[Comparison]:
    return [entry.for_quality for entry in ranking.entries if entry.for_quality]


def _shared_cases(ranking: Ranking) -> set[str]:
    """Returns the cases of all variants that can be the best, so that a column's figures are of the same work."""
    entries = [entry for entry in ranking.entries if not entry.disqualification] or [ranking.reference]
    return set.intersection(*({case.name for case in entry.run.cases if case.ok} for entry in entries))


def _quality_of(ranking: Ranking, entry: Entry, metric: Metric) -> float | None:
    if entry.for_quality:
        return next((row.candidate for row in quality_rows(entry.for_quality) if row.metric == metric), None)
    if scores := entry.run.scores.get(metric.name):  # `tune` may have scored no other variant
        return scores.mean
    rows = (row for comparison in _quality_comparisons(ranking) for row in quality_rows(comparison))
    return next((row.baseline for row in rows if row.metric == metric), None)


def _speed_in_race(ranking: Ranking, entry: Entry, metric: Metric) -> float | None:
    """Returns a speed only for the first candidate and the reference. The others met the machine at other times."""
    first = next((one for one in ranking.entries if one.comparison), None)
    means = first.comparison.means if first and first.comparison else ()
    if (row := next((row for row in means if row.metric == metric), None)) is None:
        return None
    if entry is first:
        return row.candidate
    return row.baseline if entry is ranking.reference else None


def value_of(ranking: Ranking, entry: Entry, metric: Metric) -> float | None:
    """Returns a variant's figure over the shared cases: the geometric mean of a speed, and the worst of the rest."""
    if metric.kind == "quality":
        return _quality_of(ranking, entry, metric)
    run = entry.run
    if metric.name in run.metrics:
        return run.metrics[metric.name]
    shared = _shared_cases(ranking)
    measured = [case for case in run.cases if case.name in shared and case.ok]
    cases = [case for case in measured if metric.name in case.metrics]
    if len(measured) < len(shared) or not cases:
        return None
    if metric.kind != "speed":
        worst = min if metric.better == "higher" else max
        return worst(case.metrics[metric.name] for case in cases)
    if ranking.is_tuned:
        return _speed_in_race(ranking, entry, metric)
    rounds = min(
        one.run.rounds for one in ranking.entries if one.run.invocation.id == run.invocation.id and one.run.measured
    )
    return mean([in_rounds(case, metric, range(rounds)).value for case in cases])


def quality_metric(rankings: Sequence[Ranking], options: ReportOptions) -> Metric | None:
    """Returns the quality metric that the user named, else a score of examples, else the one most often worse."""
    comparisons = [one for ranking in rankings for one in _quality_comparisons(ranking)]
    rows = [row for one in comparisons for row in quality_rows(one)]
    # The baseline's score is shown also where no candidate has one.
    rows += [row for one in comparisons for row in one.rows if row.metric.name in one.baseline.scores]
    losses = Counter(row.metric.name for one in comparisons for row in quality_rows(one) if row.verdict == "worse")
    scored = {row.metric.name for row in rows if row.estimates}.union(*(one.baseline.scores for one in comparisons))

    def importance(metric: Metric) -> tuple[bool, bool, int]:
        return metric.name in options.metrics, metric.name in scored, losses[metric.name]

    return max((row.metric for row in rows), key=importance, default=None)


def _change_cell(ranking: Ranking, entry: Entry) -> str:
    if entry.goal:
        return change_text(entry.goal) + (coverage_text(entry) or interval_text(entry.goal))
    if not entry.run.measured:
        return disqualification_text(entry)
    if entry is ranking.reference:
        return "reference" if ranking.has_stand_in else "baseline"
    return ABSENT


def _quality_cell(ranking: Ranking, entry: Entry, metric: Metric) -> str:
    value = value_of(ranking, entry, metric)
    words = [] if value is None else [figure(metric, value)]
    if entry.for_quality and entry.for_quality.is_wrong:
        words.append("wrong")
    elif entry.for_quality:
        own = (row for row in quality_rows(entry.for_quality) if row.metric == metric and row.metric.better)
        words += [verdict_word(row) for row in own if row.verdict not in ("missing", "fixed")]
    return " ".join(words) or ABSENT


def _limits_cell(entry: Entry) -> str:
    if entry.unclear_limits:
        return "unclear"
    return _LIMIT_CELLS.get(entry.disqualification.kind, ABSENT) if entry.disqualification else "within"


def run_answer_phrase(entry: Entry) -> str | None:
    finding = entry.run_answer
    return finding.phrase if finding and finding.phrase else None


def _shared(values: Sequence[object]) -> object:
    return values[0] if all(value == values[0] for value in values) else None


def _caption(rankings: Sequence[Ranking]) -> str:
    """Returns what all variants share."""
    runs = [entry.run for ranking in rankings for entry in ranking.entries]
    workload = workload_of(runs[0])
    titles = [workload.title(settings) if settings else {} for settings in map(settings_of, runs)]
    words = (_shared([title.get(key) for title in titles]) for key in titles[0])
    text = workload.name
    if subject := " ".join(str(word) for word in words if word and word != NONE):
        text += f" of {subject}"
    if all(run.is_prediction for run in runs):
        text += ", predicted and not measured"
    else:
        if device := _shared([run.config.device for run in runs]):
            text += f" on {device}"
        if isinstance(threads := _shared([run.config.threads for run in runs]), int):
            text += f", {counted(threads, 'thread')}"
    if (cases := max(len(_shared_cases(ranking)) for ranking in rankings)) > 1:
        is_timed = any(ranking.goal and ranking.goal.kind == "speed" for ranking in rankings)
        text += f"; {cases} cases: {'geometric mean speed, ' if is_timed else ''}largest memory"
    return text


def _figure_column(rows: Sequence[Ranked], metric: Metric) -> _Column:
    cells = [figure(metric, value_of(ranking, entry, metric)) for ranking, entry in rows]
    return _Column(_MEMORY_TITLES.get(metric.name, metric.name), cells, is_numeric=True)


def _row_tones(rankings: Sequence[Ranking], rows: Sequence[Ranked]) -> dict[int, Tone]:
    has_winners = not are_regression_checks(rankings)
    tones = {}
    for index, (ranking, entry) in enumerate(rows):
        if entry.disqualification:
            tones[index] = Tone.FAINT
        elif has_winners and entry in ranking.leaders:
            tones[index] = Tone.GOOD
    return tones


def ranking_table(rankings: Sequence[Ranking], options: ReportOptions) -> Table:
    """Returns one table for these rankings, which are of one workload."""
    rows = rows_of(rankings)
    entries = [row.entry for row in rows]
    goal = next((ranking.goal for ranking in rankings if ranking.goal), None)
    metrics = metrics_of(*(entry.run for entry in entries))
    leading = [
        _Column("variant", [entry.label for entry in entries]),
        _Column(goal.kind if goal else "speed", [_change_cell(ranking, entry) for ranking, entry in rows]),
        _Column("verdict", [verdict_cell(entry) for entry in entries]),
    ]

    further = []
    if len(rankings) > 1:
        references = [ABSENT if entry is ranking.reference else ranking.reference.label for ranking, entry in rows]
        further.append(_Column("against", [clipped(label, 2 * VISIBLE_NAME_LENGTH) for label in references]))
    of_goal: list[_Column] = []
    of_named: list[_Column] = []
    of_speeds: list[_Column] = []
    for metric in metrics:
        if goal and metric.name == goal.name:
            group = of_goal
        elif metric.is_headline_speed and not metric.secondary:
            group = of_speeds
        elif metric.name in options.metrics and metric.kind != "quality" and metric.name not in _MEMORY_TITLES:
            group = of_named
        else:
            continue
        group.append(_figure_column(rows, metric))
        further.append(group[-1])
    further += [_figure_column(rows, metric) for metric in metrics if metric.name in _MEMORY_TITLES and metric != goal]
    if quality := quality_metric(rankings, options):
        further.append(_Column(quality.name, [_quality_cell(ranking, entry, quality) for ranking, entry in rows]))
    further.append(_Column("answer", [run_answer_phrase(entry) or ABSENT for entry in entries]))
    if rankings[0].limits:
        further.append(_Column("limits", list(map(_limits_cell, entries))))

    columns = [*leading, *(column for column in further if set(column.cells) != {ABSENT})]
    first_to_go = reversed([*of_goal, *of_named, *of_speeds])
    return Table(
        [column.title for column in columns],
        [index for index, column in enumerate(columns) if column.is_numeric],
        list(zip(*(column.cells for column in columns), strict=True)),
        _caption(rankings),
        row_tones=_row_tones(rankings, rows),
        is_ranking=True,
        optional_columns=[columns.index(column) for column in first_to_go if column in columns],
    )
