"""A metric's history as tables, a picture and JSON."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack.analysis.history import FEWEST_RUNS, Change, Point, Series, probes_of
from benchtrack.instruments.libraries import MEASURED_LIBRARIES
from benchtrack.report.terminal import local_time
from benchtrack.report.wording import change_or_figures
from benchtrack.results.chart import Chart
from benchtrack.results.result import RunResult
from benchtrack.spec.git_ref import SHORT, WORKING_TREE, ref_of
from benchtrack.spec.metric import Metric
from benchtrack.stats.change_points import LASTING
from benchtrack.stats.summary import typical
from benchtrack.text.numerals import ABSENT, counted, number, percent_change, plus_minus
from benchtrack.text.table import Section, Table
from benchtrack.workloads.options.model_options import has_git_refs
from benchtrack.workloads.registry import workload_of

_BAR_WIDTH = 12
_NOT_FOR_BISECT = ("--git-ref=", "--rounds=", "--precision=", "--budget=")


@dataclass
class History:
    workload: str
    metric: Metric
    case: str | None  # whose runs are shown
    series: list[Series]  # of all cases that were looked at
    baselines: dict[str, list[str]]  # their tags, by run id
    notes: list[str]
    gate: tuple[int, str] | None = None  # its exit code and its words
    flags: Sequence[str] = ()  # of the command, which a bisection should have too

    @property
    def title(self) -> str:
        return f"{self.workload}: {self.metric.name}" + (f"/{self.case}" if self.case else "")

    @property
    def shown(self) -> list[Series]:
        return [series for series in self.series if series.case == self.case]


def _commit(run: RunResult) -> str:
    return str(run.environment.get("git_commit") or "")


def _short_commit(run: RunResult) -> str:
    return _commit(run)[:SHORT] + ("+" if run.environment.get("git_dirty") else "")


def _hardware(run: RunResult) -> str:
    return str(run.environment.get("gpu_name") or run.environment.get("cpu_model") or "unknown hardware")


def _name(run: RunResult) -> str:
    """Without its commit."""
    words = (run.full_name or run.name).split(" git_ref=")
    if len(words) > 1:
        return f"{words[0]} {words[1].removeprefix('working tree').partition(' ')[2]}".strip()
    return run.name if ref_of(run.settings) == WORKING_TREE and run.name == run.invocation_name else words[0]


def _names(history: History) -> dict[str, str]:
    """By the key of a series, after its newest run."""
    newest = {series.key: series.points[-1].run for series in history.series}
    names = {key: _name(run) for key, run in newest.items()}
    if len(set(map(_hardware, newest.values()))) > 1:
        names = {key: f"{name}, on {_hardware(newest[key])}" for key, name in names.items()}
    counts = Counter(names.values())
    return {key: f"{name} ({key[:6]})" if counts[name] > 1 else name for key, name in names.items()}


def _around(series: Series, change: Change) -> tuple[RunResult, RunResult]:
    """The newest run that is surely before it, and the first that is surely after it."""
    return series.points[change.shift.earliest - 1].run, series.points[change.shift.latest].run


def _bisect_command(history: History, series: Series, change: Change) -> str | None:
    before, after = _around(series, change)
    good, bad, workload = _commit(before), _commit(after), workload_of(after)
    can_search = has_git_refs(workload) and after.settings.get("target") and after.command
    if change.row.verdict != "worse" or not (good and bad and good != bad and can_search):
        return None
    try:
        options = [word for word in shlex.split(after.command)[2:] if not word.startswith(_NOT_FOR_BISECT)]
    except ValueError:  # the stored command was edited
        return None
    options += [] if history.metric == workload.main_speed else [f"--metric={history.metric.name}"]
    return shlex.join(["benchtrack", "bisect", good[:12], bad[:12], *options, *history.flags])


def _other_causes(before: RunResult, after: RunResult) -> Iterator[str]:
    for name in ("python", *MEASURED_LIBRARIES, "gpu_driver"):
        if (old := before.environment.get(name)) != (new := after.environment.get(name)):
            yield f"{name} went from {old or 'absent'} to {new or 'absent'} there"
    if any(run.environment.get("git_dirty") for run in (before, after)):
        yield "a run beside it had uncommitted changes (+)"
    elif _commit(before) and _commit(before) == _commit(after):
        yield "the commit is the same on both sides, so look at the machine and the libraries"


def _label(change: Change) -> str:
    word = "changed" if change.row.verdict == "unclear" else change.row.verdict
    return f"{word}, undone" if change.is_undone else word


def _change_section(history: History, series: Series, change: Change, about: str) -> Section:
    before, after = _around(series, change)
    shift, first = change.shift, series.points[change.shift.place].run
    how = f"in a creep over {counted(shift.latest - shift.earliest + 1, 'run')} from" if shift.is_creep else "from"
    size = change_or_figures(change.row)
    text = f"{about}{size} {how} the run {str(first.run_id)[:8]} of {local_time(first.started_ms)}"
    if _commit(before) and _commit(after) and _commit(before) != _commit(after):
        text += f", within the commits {_commit(before)[:SHORT]}..{_commit(after)[:SHORT]}"
    facts = [(_label(change), "; ".join([text, *_other_causes(before, after)]))]
    return Section(facts=facts, command=None if change.is_undone else _bisect_command(history, series, change))


def _interval(point: Point) -> str:
    if point.high is not None:
        return plus_minus(point.high / point.value - 1)
    return "1 round" if point.run.rounds == 1 else ""


def _table(history: History, series: Series, name: str) -> Table:
    points, baselines = series.points, history.baselines
    largest = max(abs(point.value) for one in history.shown for point in one.points) or 1
    base = next((point for point in reversed(points) if point.run.run_id in baselines and point.value), None)
    probes = probes_of(points) if history.metric.kind in ("speed", "setup") else None
    marks = {shift.place: "the machine changed" for shift in series.drifts}
    for change in series.changes:
        size = change_or_figures(change.row, with_interval=False)
        marks[change.shift.place] = "a creep begins" if change.shift.is_creep else size
    header = "started", "commit", "run", history.metric.name, "", "probe" if probes else "", "change" if base else ""
    table = Table((*header, "", ""), (3, 4, 5, 6), title=name)
    for place, point in enumerate(points):
        run = point.run
        tags = [", ".join(baselines[str(run.run_id)]) or "baseline"] if run.run_id in baselines else []
        said = "; ".join([*tags, *([marks[place]] if place in marks else [])])
        table.rows.append(
            (
                local_time(run.started_ms),
                _short_commit(run) or ABSENT,
                str(run.run_id)[:8],
                number(point.value),
                _interval(point),
                percent_change(probes[place] / typical([probes])) if probes else "",
                f"{point.value / base.value - 1:+z.1%}" if base and point is not base else "",
                "#" * round(_BAR_WIDTH * abs(point.value) / largest),
                f"<- {said}" if said else "",
            )
        )
    return table


def _about(history: History, series: Series) -> str:
    """What sets it apart from the other series, before a sentence."""
    names = _names(history)
    words = [names[series.key]] if len(names) > 1 else []
    words += [str(series.case)] if len({one.case for one in history.series}) > 1 else []
    return f"{', '.join(words)}: " if words else ""


def _notes(history: History) -> Iterator[str]:
    for series in history.series:
        if series.stands_out:
            lasting = f"it counts once it has lasted for {LASTING} runs, and `benchtrack compare --rerun` tells now"
            yield f"{_about(history, series)}the newest run looks worse; {lasting}"
        for shift in series.drifts:
            run = str(series.points[shift.place].run.run_id)[:8]
            yield f"{_about(history, series)}the level moves at the run {run}, but so does the control probe's"
    if history.metric.kind == "speed" and any(
        len(one.points) > 1 and not probes_of(one.points) for one in history.shown
    ):
        yield "some runs have no control probe in common, so a change of the machine looks like one of the code"
    yield from history.notes


def _summary(history: History) -> str:
    longest = max(len(series.points) for series in history.series)
    if changes := sum(len(series.changes) for series in history.series):
        return counted(changes, "lasting change")
    if longest < FEWEST_RUNS:
        return f"too few runs to tell a change from noise: it takes {FEWEST_RUNS} of the same settings and hardware"
    return f"no lasting change in {counted(longest, 'run')}"


def history_sections(history: History) -> list[Section]:
    """The answer is last, where a long table leaves it on the screen."""
    names = _names(history)
    sections = [Section(history.title, tables=[_table(history, one, names[one.key]) for one in history.shown])]
    sections.append(Section(_summary(history)))
    for series in history.series:
        sections += [_change_section(history, series, change, _about(history, series)) for change in series.changes]
    facts = [("note", note) for note in _notes(history)] + ([("gate", history.gate[1])] if history.gate else [])
    return sections + ([Section(facts=facts)] if facts else [])


def _moment(run: RunResult) -> str:
    day, _, hour = local_time(run.as_of_ms)[5:].partition(" ")
    return f"{day} {_short_commit(run) or hour}"


def history_chart(history: History) -> Chart:
    names = _names(history)
    runs = sorted((point.run for one in history.shown for point in one.points), key=lambda run: run.as_of_ms)
    moments = {(run.invocation, _commit(run)): _moment(run) for run in runs}
    places = {moment: place for place, moment in enumerate(moments)}
    chart = Chart("", history.title, "lines", "day and commit", history.metric.name, list(moments.values()), {})
    for series in history.shown:
        name, own = names[series.key], [places[point.run.invocation, _commit(point.run)] for point in series.points]
        chart.series[name], chart.bounds[name] = [None] * len(places), [None] * len(places)
        for place, point in zip(own, series.points, strict=True):
            chart.series[name][place] = point.value
            chart.bounds[name][place] = (point.low, point.high) if point.low and point.high else None
            if (run_id := str(point.run.run_id)) in history.baselines:
                chart.marks[f"baseline: {', '.join(history.baselines[run_id]) or run_id[:8]}"] = place
        for change in series.changes:
            run, how = series.points[change.shift.place].run, "creeping from" if change.shift.is_creep else "from"
            size = change_or_figures(change.row, with_interval=False)
            label = f"{_about(history, series)}{size} {how} {_short_commit(run) or str(run.run_id)[:8]}"
            chart.marks[label] = own[change.shift.place]
    return chart


def _change_entry(history: History, series: Series, change: Change, name: str) -> dict[str, Any]:
    before, after = _around(series, change)
    row = change.row
    return {
        "run_id": series.points[change.shift.place].run.run_id,
        "series": name,
        "case": series.case,
        "kind": "creep" if change.shift.is_creep else "step",
        "verdict": row.verdict,
        "undone": change.is_undone,
        "ratio": row.ratio,
        "low": row.low,
        "high": row.high,
        "before": row.baseline,
        "after": row.candidate,
        "commit_before": _commit(before) or None,
        "commit_after": _commit(after) or None,
        "command": _bisect_command(history, series, change),
    }


def history_dict(history: History) -> dict[str, Any]:
    names = _names(history)
    points = [
        {
            "run_id": point.run.run_id,
            "series": names[series.key],
            "started_ms": point.run.started_ms,
            "commit": _commit(point.run) or None,
            "value": point.value,
            "low": point.low,
            "high": point.high,
            "rounds": point.run.rounds,
        }
        for series in history.shown
        for point in series.points
    ]
    return {
        "workload": history.workload,
        "metric": history.metric.name,
        "case": history.case,
        "points": points,
        "changes": [
            _change_entry(history, one, change, names[one.key]) for one in history.series for change in one.changes
        ],
        "notes": list(_notes(history)),
        "gate": {"exit_code": history.gate[0], "summary": history.gate[1]} if history.gate else None,
    }
