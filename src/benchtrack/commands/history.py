"""A metric's history as a table and a picture."""

from benchtrack.report.terminal import local_time
from benchtrack.results.chart import Chart
from benchtrack.text.numerals import ABSENT, number
from benchtrack.text.table import Section, Table
from benchtrack.tracking.history import History, Point

_BAR_WIDTH = 20


def _series(history: History) -> dict[str, list[Point]]:
    """By settings, under the newest run's name. Settings that never had the figure are left out."""
    by_settings: dict[str, list[Point]] = {}
    for point in history.points:
        by_settings.setdefault(point.settings, []).append(point)
    named: dict[str, list[Point]] = {}
    for settings, points in by_settings.items():
        if any(point.value is not None for point in points):
            named[f"{points[-1].name} ({settings[:6]})" if points[-1].name in named else points[-1].name] = points
    return named


def history_section(history: History) -> Section:
    series, tables = _series(history), []
    largest = max((abs(point.value or 0) for point in history.points), default=0) or 1
    baselines = [point for point in history.points if point.is_baseline and point.value]
    for name, points in series.items():
        base = next((point for point in reversed(baselines) if point in points), None)
        header = ("started", "commit", "run", history.key.partition("/")[0], "change", "", "baseline")
        table = Table(header, (3, 4), title=name)
        for point in points:
            compared = base and base.value and point.value is not None and point is not base
            change = f"{point.value / base.value - 1:+z.1%}" if compared else ""  # type: ignore[operator,union-attr]
            bar = "#" * round(_BAR_WIDTH * abs(point.value or 0) / largest)
            mark = f"<- {', '.join(point.tags) or 'baseline'}" if point.is_baseline else ""
            run = local_time(point.started_ms), point.commit or ABSENT, point.run_id[:8]
            table.rows.append((*run, number(point.value), change, bar, mark))
        tables.append(table)
    notes = [*history.notes, "a change here is no verdict: it includes the machine's drift; use `benchtrack compare`"]
    return Section(f"{history.workload}: {history.key}", [], tables, [("note", note) for note in notes])


def history_chart(history: History) -> Chart:
    series = _series(history)
    drawn = [point for point in history.points if any(point in points for points in series.values())]
    moments = {point.invocation: f"{local_time(point.started_ms)[5:]}\n{point.commit}".strip() for point in drawn}
    title = f"{history.workload}: {history.key}"
    chart = Chart("", title, "lines", "run and commit", history.key, list(moments.values()), {})
    for name, points in series.items():
        values = {point.invocation: point.value for point in points}
        chart.series[name] = [values.get(moment) for moment in moments]
    for point in drawn:
        if point.is_baseline:
            name = ", ".join(point.tags) or point.run_id[:8]
            chart.marks[f"baseline: {name}"] = list(moments).index(point.invocation)
    return chart
