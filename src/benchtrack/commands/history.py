"""`benchtrack history`: chooses the metric and its cases, and judges their changes."""

from collections.abc import Sequence

from benchtrack.analysis.comparison import metrics_of
from benchtrack.analysis.history import FEWEST_RUNS, Series, find_series
from benchtrack.report.history import History
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.metric import Metric
from benchtrack.text.numerals import some_of
from benchtrack.tracking import keys
from benchtrack.tracking.history import StoredRuns

_MOST_CASES = 100


def _metric(runs: Sequence[RunResult], name: str | None) -> Metric:
    names = {one for run in runs for figures in (run.figures(run), *map(run.figures, run.cases)) for one in figures}
    defined = {metric.name: metric for metric in metrics_of(*runs)}
    name = name or next((metric.name for metric in runs[-1].definitions if metric.name in names), "")
    if name not in names:
        raise BadInput(unknown("metric", name, sorted(names)))
    return defined.get(name, Metric(name, "state", None))  # a speedup has no definition of its own


def _cases(runs: Sequence[RunResult], metric: str, case: str | None) -> list[str | None]:
    """Those of the newest run come first."""
    having = list({one.name: None for run in reversed(runs) for one in run.cases if metric in run.figures(one)})
    if case is None:
        return [None] if any(metric in run.figures(run) for run in runs) else list(having)
    if not (named := [name for name in having if case in (name, keys.safe_key(name))]):
        raise BadInput(f"--case: {metric} has an {unknown('case', case, having)}")
    return [named[0]]


def _regressions(series: Series, since_ms: int) -> int:
    starts = (series.points[change.shift.latest].run.as_of_ms for change in series.changes if change.is_regression)
    return sum(start_ms > since_ms for start_ms in starts)


def _judge(history: History, stored: StoredRuns, has_baseline: bool) -> None:
    """What happened up to a baseline that was named is accepted."""
    marked = [run.as_of_ms for run in stored.runs if has_baseline and run.run_id in stored.baselines]
    regressions = sum(_regressions(series, max(marked, default=0)) for series in history.series)
    newest = stored.runs[-1].invocation
    current = [one for one in history.series if any(point.run.invocation == newest for point in one.points)]
    gaps = list(stored.gaps)
    if not any(len(series.points) >= FEWEST_RUNS for series in current):
        gaps.append(f"the newest run is in no series of {FEWEST_RUNS} runs with {history.metric.name}")
    history.gate = (
        (1, f"failed: {regressions} lasting regression{'s' * (regressions > 1)}") if regressions else (0, "passed")
    )
    if gaps and not regressions:
        history.gate = 3, f"cannot judge: {'; '.join(gaps)}"


def find_history(
    stored: StoredRuns, name: str | None, case: str | None, margin: float, is_gate: bool, has_baseline: bool
) -> History:
    """Without a case it looks at all, and shows the first that got worse."""
    metric, notes = _metric(stored.runs, name), list(stored.notes)
    if is_gate and metric.better is None:
        raise BadInput(f"--fail-on-regression: {metric.name} is neither better nor worse when it rises")
    if len(cases := _cases(stored.runs, metric.name, case)) > _MOST_CASES:
        stored.gaps.append(f"only {_MOST_CASES} of {len(cases):,} cases were looked at; name others with --case")
        notes.append(stored.gaps[-1])
    series = find_series(stored.runs, metric, cases[:_MOST_CASES], margin)
    shown = next((one.case for one in series if _regressions(one, 0)), cases[0])
    if others := [str(other) for other in cases if other != shown]:
        notes.append(f"the runs of the case {shown} are shown; choose another with --case: {some_of(others, 9)}")
    history = History(stored.runs[-1].workload, metric, shown, series, stored.baselines, notes)
    if is_gate:
        _judge(history, stored, has_baseline)
    return history
