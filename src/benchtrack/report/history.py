"""Presents a metric's history as a report, a picture and JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from benchtrack.analysis.drift import differences_of
from benchtrack.analysis.history import (
    LIVE,
    Ended,
    History,
    HistoryGate,
    NeverStarted,
    OlderRuns,
    Omission,
    OnlyBounds,
    Split,
    TooManyCases,
    UnclearLoss,
    UnfinishedRun,
    UnreadableRun,
)
from benchtrack.analysis.scores import examples_key
from benchtrack.analysis.series import FEWEST_RUNS, HARDWARE_FACTS, Change, Point, Series, length_settings, probes_of
from benchtrack.engines.libraries import MEASURED_LIBRARIES
from benchtrack.report.data_formats import score_fields
from benchtrack.report.history_plot import series_picture
from benchtrack.report.wording import change_or_figures, local_time, setting
from benchtrack.results.params import Environment
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.errors import BadInput
from benchtrack.spec.git_ref import SHORT, WORKING_TREE, ref_of
from benchtrack.spec.naming import short_run_id, what_differs
from benchtrack.spec.settings import Settings
from benchtrack.stats.change_points import MIN_LASTING_VALUES
from benchtrack.stats.summary import typical
from benchtrack.text.document import Code, Fact, Picture, Report, Section
from benchtrack.text.numerals import ABSENT, counted, number, percent_change, plus_minus, some_of
from benchtrack.text.table import Table
from benchtrack.workloads.options.command_line import bisect_command
from benchtrack.workloads.options.model_options import has_git_refs
from benchtrack.workloads.registry import workload_of

_BAR_WIDTH = 12
_MAX_GAPS = 3  # the gate's line names at most this many; the notes have all
_WITHOUT_RESULT = {
    "failed": "measured nothing",
    "interrupted": "was interrupted",
    "running": "is still running, or was killed",
    LIVE: "was still being measured, and is left to its own job's gate",
}


class _Neighbours(NamedTuple):
    """Holds the newest run that is surely before a change, and the first that is surely after it."""

    before: RunResult
    after: RunResult


def _neighbours(series: Series, change: Change) -> _Neighbours:
    return _Neighbours(series.points[change.shift.earliest - 1].run, series.points[change.shift.latest].run)


def _title(history: History) -> str:
    title = f"{history.workload}: {history.metric.name}"
    return f"{title}/{history.case}" if history.case else title


def _commit(run: RunResult) -> str:
    return run.environment.git_commit or ""


def _short_commit(run: RunResult) -> str:
    return _commit(run)[:SHORT] + ("+" if run.environment.git_dirty else "")


def _short_id(run: RunResult) -> str:
    return short_run_id(run.run_id)


def _hardware(run: RunResult) -> str:
    return run.environment.gpu_name or run.environment.cpu_model or "unknown hardware"


def _names_without_commits(history: History, runs: Sequence[RunResult]) -> Iterator[str]:
    """Yields each run's own name. Where that may hold a git ref, the name comes from its other settings."""
    measured = (point.run for series in history.series for point in series.points)
    with_refs = {run.invocation.id for run in measured if ref_of(run.settings) != WORKING_TREE}
    workload = workload_of(runs[0])
    for position, run in enumerate(runs):
        invocation = run.invocation
        if invocation.id not in with_refs:
            yield run.name if run.name == invocation.name else run.full_name or run.name
            continue
        all_settings = [Settings(one.settings, git_ref=WORKING_TREE) for one in runs]
        has_label = invocation.name == invocation.full_name
        title = invocation.name if has_label else workload.title_text(all_settings[position])
        words = what_differs(workload, all_settings)[position] if len(runs) > 1 else title
        yield title if words == title else f"{title} {words}"


def _series_names(history: History) -> dict[str, str]:
    """Returns a name for each series by its key, from its newest run."""
    newest = {series.key: series.last for series in history.series if not series.mean_of}
    names = dict(zip(newest, _names_without_commits(history, list(newest.values())), strict=True))
    if len(set(map(_hardware, newest.values()))) > 1:
        names = {key: f"{name}, on {_hardware(newest[key])}" for key, name in names.items()}
    counts = Counter(names.values())
    names = {key: f"{name} ({key[:6]})" if counts[name] > 1 else name for key, name in names.items()}
    return names | {one.key: f"{names[one.mean_of.key]}, mean of all calls" for one in history.series if one.mean_of}


def _prefix(history: History, series: Series) -> str:
    """Returns what sets a series apart from the others, to stand before a sentence about it."""
    names = _series_names(history)
    words = [names[series.key]] if len(names) > 1 else []
    if len({other.case for other in history.series}) > 1:
        words.append(str(series.case))
    return f"{', '.join(words)}: " if words else ""


def _bisect_command(history: History, series: Series, change: Change) -> str | None:
    before, after = _neighbours(series, change)
    good = _commit(before)
    bad = _commit(after)
    workload = workload_of(after)
    can_search = has_git_refs(workload) and after.settings.get("target")
    if change.row.verdict != "worse" or not (good and bad and good != bad and can_search):
        return None
    metric = [f"--metric={history.metric.name}"] if history.metric != workload.main_speed else []
    try:
        return bisect_command(workload, after, good[:12], bad[:12], *metric, *history.flags)
    except BadInput:  # it has a setting that this version lacks
        return None


def _other_causes(before: RunResult, after: RunResult) -> Iterator[str]:
    for name in ("python", *MEASURED_LIBRARIES, Environment.gpu_driver.key):
        old = before.environment.version_of(name)
        new = after.environment.version_of(name)
        if old != new:
            yield f"{name} went from {old or 'absent'} to {new or 'absent'} there"
    if any(run.environment.git_dirty for run in (before, after)):
        yield "a run beside it had uncommitted changes (+)"
    elif _commit(before) and _commit(before) == _commit(after):
        yield "the commit is the same on both sides, so look at the machine and the libraries"


def _change_section(history: History, series: Series, change: Change) -> Section:
    before, after = _neighbours(series, change)
    shift = change.shift
    first = series.points[shift.place].run
    text = _prefix(history, series) + change_or_figures(change.row)
    if shift.is_creep:
        text += f" in a creep over {counted(shift.latest - shift.earliest + 1, 'run')}"
    text += f" from the run {_short_id(first)} of {local_time(first.started_ms)}"
    if _commit(before) and _commit(after) and _commit(before) != _commit(after):
        text += f", within the commits {_commit(before)[:SHORT]}..{_commit(after)[:SHORT]}"
    label = "changed" if change.row.verdict == "unclear" else change.row.verdict
    fact = Fact(f"{label}, undone" if change.is_undone else label, "; ".join([text, *_other_causes(before, after)]))
    command = None if change.is_undone else _bisect_command(history, series, change)
    return Section(facts=[fact], code=[Code("", command)] if command else [], is_conclusion=True)


def _figure(history: History, point: Point) -> str:
    if not point.is_bound:
        return number(point.value)
    return f"{'≥' if history.metric.better == 'lower' else '≤'}{number(point.value)}"


def _interval(point: Point) -> str:
    if point.high is not None:
        return plus_minus(point.high / point.value - 1)
    return "1 round" if point.run.rounds == 1 else ""


def _marks(history: History, series: Series) -> dict[int, list[str]]:
    """Returns the baselines and the changes, by their place in the series."""
    events = {shift.place: "the machine changed" for shift in series.drifts}
    for change in series.changes:
        size = change_or_figures(change.row, with_interval=False)
        events[change.shift.place] = "a creep begins" if change.shift.is_creep else size
    marks: dict[int, list[str]] = {}
    for place, point in enumerate(series.points):
        if (tags := history.baselines.get(str(point.run.run_id))) is not None:
            marks[place] = [", ".join(tags) or "baseline"]
        if place in events:
            marks.setdefault(place, []).append(events[place])
    return marks


def _series_table(history: History, series: Series, name: str) -> Table:
    points = series.points
    largest = max(abs(point.value) for point in points) or 1
    base = next((point for point in reversed(points) if point.run.run_id in history.baselines and point.value), None)
    probes = probes_of(points) if history.metric.kind in ("speed", "setup") else None
    marks = _marks(history, series)
    name_of_figure = series.shown_metric(history.metric).name
    header = "started", "commit", "run", name_of_figure, "", "probe" if probes else "", "change" if base else ""
    table = Table((*header, "", ""), (3, 4, 5, 6), title=name)
    for place, point in enumerate(points):
        row = (
            local_time(point.run.started_ms),
            _short_commit(point.run) or ABSENT,
            _short_id(point.run),
            _figure(history, point),
            _interval(point),
            percent_change(probes[place] / typical([probes])) if probes else "",
            f"{point.value / base.value - 1:+z.1%}" if base and point is not base else "",
            "#" * round(_BAR_WIDTH * abs(point.value) / largest),
            f"<- {'; '.join(marks[place])}" if place in marks else "",
        )
        table.rows.append(row)
    return table


def _what_split(history: History, split: Split) -> str:
    """Returns what differs between the last run of a series and the first of its successor."""
    old = split.old.last
    new = split.new.first
    differences = {
        key.partition(".")[2]: sides
        for key, sides in differences_of(old, new).items()
        if key.removeprefix("env.") in HARDWARE_FACTS or (key.startswith("config.") and _is_setting(key, old, new))
    }
    texts = [f"{name} went from {setting(before)} to {setting(after)}" for name, (before, after) in differences.items()]
    if split.old.has_bounds != split.new.has_bounds:
        texts.append("the figure became only a bound" if split.new.has_bounds else "the figure stopped being a bound")
    elif split.new.has_bounds and length_settings(old) != length_settings(new):
        texts.append("--budget, --samples or --rounds changed, on which a bound depends")
    before, after = (run.scores_in(split.new.case).get(history.metric.name) for run in (old, new))
    if before and after and examples_key(before) != examples_key(after):
        texts.append("the examples changed" if before.scorer == after.scorer else "the scorer changed")
    return some_of(texts, 3) if texts else "the metric is measured in a new way"


def _is_setting(key: str, *runs: RunResult) -> bool:
    """Returns whether a key of the config makes series. Another tool's run has only such keys."""
    name = key.removeprefix("config.")
    return name != "git_ref" and any(name in run.settings or not run.settings for run in runs)


def _loss_text(history: History, loss: Row) -> str:
    return change_or_figures(loss) + ("" if loss.metric == history.metric else " in the mean of all calls")


def _split_text(history: History, split: Split) -> str:
    new = split.new
    begins = f"a new series begins at the run {_short_id(new.first)}, where {_what_split(history, split)}"
    if split.loss:
        return f"{_prefix(history, new)}{begins}, and against the old one it is {_loss_text(history, split.loss)}"
    return f"{_prefix(history, new)}{begins}, and it has only {len(new.points)} of the {FEWEST_RUNS} runs that it needs"


def _omission_text(history: History, omission: Omission) -> str:
    match omission:
        case OlderRuns(limit):
            return f"older runs exist than these {limit}; raise --limit"
        case UnreadableRun(error):
            return f"left out: {error}"
        case TooManyCases(looked_at, cases):
            return f"only {looked_at} of {cases:,} cases were looked at; name others with --case"
        case UnfinishedRun(title, state):
            return f"the later run {title} {_WITHOUT_RESULT.get(state, 'has no result')}"
        case NeverStarted(titles, reason):
            return f"a later run of {some_of(titles)} failed before it measured anything: {reason}"
        case UnclearLoss(series, change):
            run = _short_id(series.points[change.shift.place].run)
            needed = change.row.examples_to_settle
            remedy = f"about {needed:,} examples would tell" if needed else "more examples may tell"
            return f"{_prefix(history, series)}it looks worse from the run {run} on, and {remedy}"
        case OnlyBounds(series):
            return f"{_prefix(history, series)}its figures are only bounds, which can hide a loss; raise --budget"
        case Split():
            return _split_text(history, omission)
        case Ended(old, failure):
            since = f"since the run {_short_id(old.last)} of {local_time(old.last.started_ms)}"
            return f"{_prefix(history, old)}it has had no figure {since}" + (f": {failure}" if failure else "")


def _notes(history: History) -> Iterator[str]:
    for series in history.series:
        if series.stands_out:
            yield (
                f"{_prefix(history, series)}the newest run looks worse; it counts once it has lasted for "
                f"{MIN_LASTING_VALUES} runs, and `benchtrack compare --rerun` tells now"
            )
        for shift in series.drifts:
            run = _short_id(series.points[shift.place].run)
            yield f"{_prefix(history, series)}the level moves at the run {run}, but so does the control probe's"
    several = (series.points for series in history.shown if len(series.points) > 1)
    if history.metric.kind == "speed" and not all(map(probes_of, several)):
        yield "some runs have no control probe in common, so a change of the machine looks like one of the code"
    yield from (_omission_text(history, omission) for omission in history.omissions)
    if history.other_cases:
        others = some_of(history.other_cases, 9)
        yield f"the runs of the case {history.case} are shown; choose another with --case: {others}"


def _headline(history: History) -> str:
    longest = max(len(series.points) for series in history.series)
    if changes := sum(len(series.changes) for series in history.series):
        text = counted(changes, "lasting change")
    elif longest < FEWEST_RUNS:
        text = f"too few runs to tell a change from noise: it takes {FEWEST_RUNS} of the same settings and hardware"
    else:
        text = f"no lasting change {'within a series' if history.breaks else 'in ' + counted(longest, 'run')}"
    if losses := [one.loss for one in history.breaks if isinstance(one, Split) and one.loss]:
        worst = min(losses, key=lambda row: row.ratio or 1)
        return f"{text}, but a new series is worse than the one before it: {_loss_text(history, worst)}"
    return f"{text}, but {len(history.breaks)} series stopped" if history.breaks else text


def gate_text(history: History, gate: HistoryGate) -> str:
    if gate.regressions:
        return f"failed: {counted(gate.regressions, 'lasting regression')}"
    gaps = [_omission_text(history, gap) for gap in gate.gaps[:_MAX_GAPS]]
    if len(gate.gaps) > _MAX_GAPS:
        gaps.append(f"and {len(gate.gaps) - _MAX_GAPS} more")
    if not gate.has_long_series:
        gaps.append(f"the newest run is in no series of {FEWEST_RUNS} runs with {history.metric.name}")
    elif history.breaks:
        gaps.append("if that is meant, tag a later run and give that tag as --baseline")
    if gaps:
        return f"cannot judge: {'; '.join(gaps)}"
    short = sum(not series.is_long_enough for series in gate.current)
    return f"passed, without {short} new series of under {FEWEST_RUNS} runs" if short else "passed"


def history_report(history: History) -> Report:
    sections = [Section(_headline(history), is_conclusion=True)]
    sections += [_change_section(history, series, change) for series in history.series for change in series.changes]
    facts = [Fact("note", note) for note in _notes(history)]
    if history.gate:
        facts.append(Fact("gate", gate_text(history, history.gate)))
    sections.append(Section(facts=facts, pictures=[history_picture(history)], is_conclusion=True))
    names = _series_names(history)
    tables = [_series_table(history, series, names[series.key]) for series in history.shown]
    return Report([*sections, Section(_title(history), tables=tables)])


def _tick_label(run: RunResult) -> str:
    return f"{local_time(run.as_of_ms, '%m-%d')} {_short_commit(run) or local_time(run.as_of_ms, '%H:%M')}"


def history_picture(history: History) -> Picture:
    return series_picture(history, _title(history), _series_names(history), _tick_label)


def _point_fields(point: Point, series_name: str) -> dict[str, Any]:
    return {
        "run_id": point.run.run_id,
        "series": series_name,
        "started_ms": point.run.started_ms,
        "commit": _commit(point.run) or None,
        "value": point.value,
        "low": point.low,
        "high": point.high,
        "is_bound": point.is_bound,
        "rounds": point.run.rounds,
    }


def _change_fields(history: History, series: Series, change: Change, series_name: str) -> dict[str, Any]:
    before, after = _neighbours(series, change)
    row = change.row
    return {
        "run_id": series.points[change.shift.place].run.run_id,
        "series": series_name,
        "case": series.case,
        "metric": row.metric.name,
        "kind": "creep" if change.shift.is_creep else "step",
        "verdict": row.verdict,
        "undone": change.is_undone,
        "ratio": row.ratio,
        "low": row.low,
        "high": row.high,
        "before": row.baseline,
        "after": row.candidate,
        **score_fields(row),
        "commit_before": _commit(before) or None,
        "commit_after": _commit(after) or None,
        "command": _bisect_command(history, series, change),
    }


def history_dict(history: History) -> dict[str, Any]:
    names = _series_names(history)
    gate = history.gate
    return {
        "workload": history.workload,
        "metric": history.metric.name,
        "case": history.case,
        "points": [_point_fields(point, names[series.key]) for series in history.shown for point in series.points],
        "changes": [
            _change_fields(history, series, change, names[series.key])
            for series in history.series
            for change in series.changes
        ],
        "notes": list(_notes(history)),
        "gate": {"exit_code": gate.exit_code, "summary": gate_text(history, gate)} if gate else None,
    }
