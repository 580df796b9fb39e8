"""`benchtrack history` finds the stored runs, chooses the metric and its cases, and judges their changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchtrack.analysis.comparison import metrics_of
from benchtrack.analysis.history import (
    BreakFinder,
    History,
    HistoryGate,
    OnlyBounds,
    TooManyCases,
    is_gap,
    unclear_losses,
)
from benchtrack.analysis.series import BEGINNING, find_series, find_series_of_means, moment_of
from benchtrack.commands.importing import with_tools_upgrades
from benchtrack.measuring.destinations import Destination, Kind, check_destinations
from benchtrack.report import pictures
from benchtrack.report.history import history_picture
from benchtrack.results.result import RunResult
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, WorkFailed, unknown
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.spec.metric import Metric
from benchtrack.spec.secrets import redact
from benchtrack.tracking import keys
from benchtrack.tracking.history import find_runs
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.store import Store

_MAX_CASES = 100
_PICTURE_ENDINGS = (".png", ".svg", ".pdf")


@dataclass(frozen=True)
class HistoryRequest:
    metric: str | None  # it may end in "/CASE", as MLflow's keys do
    case: str | None
    workload: str | None
    baseline: str | None
    limit: int
    margin: float
    fail_on_regression: bool
    output: str | None  # the file for `save_picture`
    experiment: str | None
    tracking_uri: str | None


def find_history(request: HistoryRequest) -> History:
    """Returns the metric's series and changes. Without a case it looks at all, and shows the first that got worse."""
    if request.output:
        if not request.output.lower().endswith(_PICTURE_ENDINGS):
            raise BadInput(f"--output: {request.output} should end in .png, .svg or .pdf")
        check_destinations([Destination("--output", request.output, Kind.PICTURE)], {})
    name = request.metric
    case = request.case
    if name and "/" in name:
        name, _, case = name.partition("/")
    lookup = Lookup(Store(request.tracking_uri, create=False), request.experiment)
    stored = find_runs(lookup, name, request.workload, request.baseline, request.limit, request.fail_on_regression)
    metric = _metric(stored.runs, name)
    if request.fail_on_regression and metric.better is None:
        raise BadInput(f"--fail-on-regression: {metric.name} is neither better nor worse when it rises")

    runs = with_tools_upgrades(stored.runs)
    cases = _cases(runs, metric.name, case)
    series = find_series(runs, metric, cases[:_MAX_CASES], request.margin)
    # What happened up to a baseline that the user has named is accepted.
    named = [run for run in runs if request.baseline and run.run_id in stored.baselines]
    accepted = max(map(moment_of, named), default=BEGINNING)
    finder = BreakFinder(runs, series, metric, request.margin)
    breaks = finder.breaks_after(accepted)
    series = [*series, *find_series_of_means(series, metric, request.margin)]
    omissions = [*breaks, *unclear_losses(series, request.margin, accepted), *stored.omissions]
    omissions += [OnlyBounds(one) for one in finder.current if one.has_bounds]
    if len(cases) > _MAX_CASES:
        omissions.append(TooManyCases(_MAX_CASES, len(cases)))

    worse = [one for one in series if one.regressions_after()]
    notable = [*worse, *(one.old for one in breaks), *(one for one in series if one.changes)]
    shown = notable[0].case if notable else cases[0]
    others = [str(other) for other in cases if other != shown]
    history = History(
        runs[-1].workload, metric, shown, series, stored.baselines, omissions, others, flags=_flags(request)
    )
    if request.fail_on_regression:
        regressions = sum(one.regressions_after(accepted) for one in series)
        history.gate = HistoryGate(regressions, finder.current, list(filter(is_gap, omissions)))
    return history


def save_picture(history: History, file: str) -> None:
    try:
        pictures.save_picture(history_picture(history), Path(file))
    except OSError as error:
        raise WorkFailed(f"cannot write {file}: {error.strerror}") from None


def _metric(runs: Sequence[RunResult], name: str | None) -> Metric:
    """Returns the metric of this name, or else the first that the newest run declares and some run has."""
    present = {one for run in runs for figures in (run.figures(run), *map(run.figures, run.cases)) for one in figures}
    name = name or next((metric.name for metric in runs[-1].definitions if metric.name in present), "")
    if name not in present:
        raise BadInput(unknown("metric", name, sorted(present)))
    defined = {metric.name: metric for metric in metrics_of(*runs)}
    return defined.get(name, Metric(name, "state", None))  # a speedup has no definition of its own


def _cases(runs: Sequence[RunResult], metric: str, case: str | None) -> list[str | None]:
    """Returns the cases to look at, those of the newest run first. None stands for the run as a whole."""
    having = list(dict.fromkeys(one.name for run in reversed(runs) for one in run.cases if metric in run.figures(one)))
    if case is None:
        return [None] if any(metric in run.figures(run) for run in runs) else list(having)
    if not (named := [name for name in having if case in (name, keys.safe_key(name))]):
        raise BadInput(f"--case: {metric} has an {unknown('case', case, having)}")
    return [named[0]]


def _flags(request: HistoryRequest) -> list[str]:
    """Returns the options that a bisection should have too."""
    flags = []
    if request.margin != DEFAULT_MARGIN:
        flags.append(f"--margin={values.fraction.format(request.margin)}")
    if request.experiment:
        flags.append(f"--experiment={request.experiment}")
    if (uri := request.tracking_uri) and redact(uri) == uri:  # a URI with a password is never shown
        flags.append(f"--tracking-uri={uri}")
    return flags
