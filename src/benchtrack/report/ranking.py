"""The table of variants, best first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.analysis.comparison import Comparison, in_rounds, metrics_of
from benchtrack.analysis.labels import settings_of
from benchtrack.analysis.ranking import BEYOND_LIMITS, FAILS_GATE, UNCHECKED, Entry, Ranking, are_regression_checks
from benchtrack.models.recipes import NONE
from benchtrack.report.quality import quality_rows
from benchtrack.report.section import Choice
from benchtrack.report.wording import figure
from benchtrack.spec.metric import PEAK_MEMORY, WEIGHTS, Metric
from benchtrack.spec.naming import VISIBLE
from benchtrack.stats.summary import mean
from benchtrack.text.numerals import ABSENT, clipped, counted
from benchtrack.text.safe_text import printable
from benchtrack.text.table import WIDTH, Table
from benchtrack.workloads.registry import workload_of

_GAP = 2
_TITLES = {PEAK_MEMORY.name: "peak MiB", WEIGHTS.name: "size MiB"}


@dataclass
class Column:
    title: str
    cells: list[str]
    is_numeric: bool = False
    spare: int = 0  # where the table is too wide, the highest goes first; 0 never does

    @property
    def width(self) -> int:
        return max(len(printable(text)) for text in (self.title, *self.cells))


def _quality_comparisons(ranking: Ranking) -> list[Comparison]:
    return [entry.for_quality for entry in ranking.entries if entry.for_quality]


def shared_cases(ranking: Ranking) -> set[str]:
    """Those of all variants that can be the best, so that a column's figures are of the same work."""
    entries = [entry for entry in ranking.entries if not entry.objection] or [ranking.reference]
    return set.intersection(*({case.name for case in entry.run.cases if case.ok} for entry in entries))


def _time_in_a_race(ranking: Ranking, entry: Entry, metric: Metric) -> float | None:
    """Only of the first and its reference, in the rounds that they share. The others met the machine at other times."""
    first = next((one for one in ranking.entries if one.comparison), None)
    rows = first.comparison.means if first and first.comparison else ()
    if (row := next((row for row in rows if row.metric == metric), None)) is None:
        return None
    return row.candidate if entry is first else row.baseline if entry is ranking.reference else None


def value_of(ranking: Ranking, entry: Entry, metric: Metric) -> float | None:
    """Of the shared cases: the geometric mean of a speed, and the worst of anything else."""
    if metric.kind == "quality":
        if entry.for_quality:
            return next((row.candidate for row in quality_rows(entry.for_quality) if row.metric == metric), None)
        rows = (row for one in _quality_comparisons(ranking) for row in quality_rows(one) if row.metric == metric)
        return next((row.baseline for row in rows), None)
    run, names = entry.run, shared_cases(ranking)
    cases = [case for case in run.cases if case.name in names and case.ok]
    if metric.name in run.metrics:
        return run.metrics[metric.name]
    if len(cases) < len(names) or not (cases := [case for case in cases if metric.name in case.metrics]):
        return None
    if metric.kind != "speed":
        return (min if metric.better == "higher" else max)(case.metrics[metric.name] for case in cases)
    if ranking.is_tuned:
        return _time_in_a_race(ranking, entry, metric)
    rounds = min(one.run.rounds for one in ranking.entries if one.run.invocation == run.invocation and one.run.measured)
    return mean([in_rounds(case, metric, range(rounds)).value for case in cases])


def quality_metric(rankings: Sequence[Ranking], choice: Choice) -> Metric | None:
    """The one that the user named, else the one that is most often worse, else the first."""
    rows = [row for ranking in rankings for one in _quality_comparisons(ranking) for row in quality_rows(one)]
    losses = Counter(row.metric.name for row in rows if row.verdict == "worse")
    metrics = (row.metric for row in rows)
    return max(metrics, key=lambda metric: (metric.name in choice.metrics, losses[metric.name]), default=None)


def _change(ranking: Ranking, entry: Entry) -> str:
    if entry.goal:
        return entry.goal.change(with_interval=not entry.part) + entry.part
    if entry is ranking.reference and entry.run.measured:
        return "reference" if ranking.has_stand_in else "baseline"
    return ABSENT if entry.run.measured else str(entry.objection)


def _quality(ranking: Ranking, entry: Entry, metric: Metric) -> str:
    value = value_of(ranking, entry, metric)
    verdict = ""
    if comparison := entry.for_quality:
        own = (row.verdict for row in quality_rows(comparison) if row.metric == metric and row.metric.better)
        verdict = "wrong" if comparison.is_wrong else next((one for one in own if one not in ("missing", "fixed")), "")
    return " ".join(filter(None, [None if value is None else figure(metric, value), verdict])) or ABSENT


def _limits(entry: Entry) -> str:
    return {None: "within", BEYOND_LIMITS: "beyond", UNCHECKED: "unknown", FAILS_GATE: "gate fails"}.get(
        entry.objection, ABSENT
    )


def _finding(entry: Entry) -> str:
    found = workload_of(entry.run).finding(entry.run)
    return found.phrase.removeprefix("is ") if found else ABSENT


def rows_of(rankings: Sequence[Ranking]) -> list[tuple[Ranking, Entry]]:
    rows = [(ranking, entry) for ranking in rankings for entry in ranking.entries]
    if are_regression_checks(rankings):
        return [(ranking, entry) for ranking, entry in rows if entry is not ranking.baseline]
    return rows


def columns(rankings: Sequence[Ranking], choice: Choice) -> list[Column]:
    """For rankings of one workload. The first three are the name, the change and its verdict."""
    rows = rows_of(rankings)
    entries, goal = [entry for _, entry in rows], next(filter(None, (one.goal for one in rankings)), None)

    def figures(metric: Metric, spare: int) -> Column:
        cells = [figure(metric, value_of(*row, metric)) for row in rows]
        return Column(_TITLES.get(metric.name, metric.name), cells, is_numeric=True, spare=spare)

    found = [
        Column("variant", [entry.label for entry in entries]),
        Column("speed" if goal is None else goal.kind, [_change(*row) for row in rows]),
        Column("verdict", [entry.verdict for entry in entries]),
    ]
    if len(rankings) > 1:
        references = [ABSENT if entry is one.reference else one.reference.label for one, entry in rows]
        found.append(Column("against", [clipped(label, 2 * VISIBLE) for label in references]))
    metrics = metrics_of(*(entry.run for entry in entries))
    for place, metric in enumerate(metrics):
        if goal and metric.name == goal.name:
            found.append(figures(metric, spare=1))
        elif metric.is_headline_speed and not metric.secondary:
            found.append(figures(metric, spare=2 + len(metrics) + place))
        elif metric.name in choice.metrics and metric.kind != "quality" and metric.name not in _TITLES:
            found.append(figures(metric, spare=2 + place))
    found += [figures(metric, spare=0) for metric in metrics if metric.name in _TITLES and metric != goal]
    if quality := quality_metric(rankings, choice):
        found.append(Column(quality.name, [_quality(*row, quality) for row in rows]))
    found.append(Column("answer", list(map(_finding, entries))))
    if rankings[0].has_limits and not rankings[0].is_tuned:
        found.append(Column("limits", list(map(_limits, entries))))
    return [*found[:3], *(column for column in found[3:] if set(column.cells) != {ABSENT})]


def caption(rankings: Sequence[Ranking]) -> str:
    """What all variants share."""
    runs = [entry.run for ranking in rankings for entry in ranking.entries]
    workload = workload_of(runs[0])

    def shared(values: Sequence[object]) -> object:
        return values[0] if all(value == values[0] for value in values) else None

    titles = [workload.title(settings) if settings else {} for settings in map(settings_of, runs)]
    words = (shared([title.get(key) for title in titles]) for key in titles[0])
    subject = " ".join(str(word) for word in words if word and word != NONE)
    device, threads = (shared([run.config.get(key) for run in runs]) for key in ("device", "threads"))
    text = workload.name + (f" of {subject}" if subject else "")
    if all(run.config.get("predict") for run in runs):
        text += ", predicted and not measured"
    else:
        text += f" on {device}" if device else ""
        text += f", {counted(threads, 'thread')}" if isinstance(threads, int) else ""
    if (cases := max(len(shared_cases(ranking)) for ranking in rankings)) > 1:
        is_timed = any(ranking.goal and ranking.goal.kind == "speed" for ranking in rankings)
        text += f"; {cases} cases: {'mean speed, ' if is_timed else ''}largest memory"
    return text


def ranking_table(rankings: Sequence[Ranking], choice: Choice) -> Table:
    """It is never wider than a line."""
    kept = columns(rankings, choice)

    def excess() -> int:
        return sum(column.width + _GAP for column in kept) - _GAP - WIDTH

    while excess() > 0 and (column := max(kept, key=lambda column: column.spare)).spare:
        kept.remove(column)
    if excess() > 0:
        room = max(kept[0].width - excess(), VISIBLE + 1)
        kept[0].cells = [clipped(printable(name), room) for name in kept[0].cells]
    numeric = [index for index, column in enumerate(kept) if column.is_numeric]
    rows: list[Sequence[str]] = list(zip(*(column.cells for column in kept), strict=True))
    return Table([column.title for column in kept], numeric, rows, clipped(caption(rankings), WIDTH))


def by_workload(rankings: Sequence[Ranking]) -> list[list[Ranking]]:
    groups: dict[str, list[Ranking]] = {}
    for ranking in rankings:
        groups.setdefault(ranking.reference.run.workload, []).append(ranking)
    return list(groups.values())
