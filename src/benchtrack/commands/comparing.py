"""Compares stored runs, measuring them again when asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from benchtrack.analysis.answer import Answer, Pair, judge
from benchtrack.commands.advising import advise_rerun
from benchtrack.commands.destinations import Destination, Kind, check_destinations, inputs_of, store_file
from benchtrack.commands.rerunning import require_consent, rerun
from benchtrack.commands.unstored import Unstored, pair_up
from benchtrack.instruments import interrupts
from benchtrack.instruments.host import user_name
from benchtrack.report.html import render_html
from benchtrack.report.section import Choice, run_title
from benchtrack.results.result import RunResult
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.gate import Gate
from benchtrack.spec.plan import Plan
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.candidates import Selection, select
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import attach
from benchtrack.workloads.registry import workload_of


class NothingToCompare(WorkFailed):
    pass


@dataclass(frozen=True)
class Rerun:
    consent: Callable[[list[str]], bool]  # asked before code that a shared store names is run
    rounds: int | None = None
    precision: float | None = None
    budget: float | None = None


@dataclass(frozen=True)
class Request:
    baseline: str | Unstored | None
    runs: Sequence[str | Unstored] = ()
    gate: Gate = field(default_factory=Gate)
    rerun: Rerun | None = None
    explain: bool = False
    experiment: str | None = None
    tracking_uri: str | None = None
    named_by_user: bool = True  # then a gate also judges one model against another
    output: str | None = None  # the file that the caller will write the report to

    @property
    def unstored(self) -> list[Unstored]:
        return [one for one in (self.baseline, *self.runs) if isinstance(one, Unstored)]


def _select_mixed(request: Request, lookup: Lookup | None) -> Selection:
    """Where some of the runs are not in the store."""
    if not request.runs:
        raise BadInput("--baseline is not in the store, so say which runs or result files to compare with it")
    candidates: list[RunResult] = []
    for named in request.runs:
        if isinstance(named, Unstored):
            candidates += named.runs
        elif lookup:
            candidates += map(lookup.result, lookup.variants(named))
    baselines = request.baseline.runs if isinstance(request.baseline, Unstored) else None
    if lookup and isinstance(request.baseline, str):
        baselines = [lookup.result(run) for group in find_baselines(lookup, request.baseline) for run in group]
    return pair_up(baselines, candidates)


def _select(request: Request) -> tuple[Selection, Lookup | None]:
    """The store is opened only if something is in it."""
    names = [one for one in (request.baseline, *request.runs) if isinstance(one, str)]
    try:
        lookup = Lookup(Store(request.tracking_uri, create=False), request.experiment) if names else None
        if request.unstored or lookup is None:
            return _select_mixed(request, lookup), lookup
        baseline, runs = (names[0], names[1:]) if request.baseline is not None else (None, names)
        return select(lookup, baseline, runs, user_name(), request.gate.is_set), lookup
    except BadInput as error:
        if files := [name for name in names if name.lower().endswith(".json")]:
            raise BadInput(f"there is no file {files[0]}; {error}") from None
        raise


def compare(request: Request, progress: Progress) -> Answer:
    if request.baseline is None and not request.runs:
        raise BadInput("give --baseline TAG, or a run whose variants took turns")
    selection, lookup = _select(request)
    is_shared = bool(lookup and lookup.store.is_shared) or not all(one.is_own for one in request.unstored)
    if not selection.pairs:
        remedy = "run the workload again, or name a run"
        nothing = f"nothing to compare: {user_name()} has no finished run since the baseline; {remedy}"
        raise NothingToCompare("; ".join([nothing, *selection.notes, *selection.gaps]))
    pairs = selection.pairs
    check_metric_names(request.gate, [run for pair in pairs for run in pair])
    files = {run.key: one.file for one in request.unstored for run in one.runs}
    if request.output:
        inputs = inputs_of(run.settings for pair in pairs for run in pair) | store_file(request.tracking_uri)
        check_destinations([Destination("--output", request.output, Kind.REPORT)], inputs)
    if request.rerun:
        require_consent([run for pair in pairs for run in pair], is_shared, request.rerun.consent, "--rerun")
        with interrupts.caught():
            pairs = _measure_again(request, request.rerun, pairs, files, progress, track=lookup is not None)
    answer = judge(request.gate, pairs, request.named_by_user and bool(request.runs), selection.gaps)
    answer.comparisons = [
        advise_rerun(one, request.gate, is_shared, request.tracking_uri, files) for one in answer.comparisons
    ]
    answer.notes = [*selection.notes, *selection.gaps]
    if answer.gate:
        answer.gate.hints += selection.warnings
    if lookup:
        answer.links = [link for comparison in answer.best_first if (link := lookup.link(comparison.candidate))]
    return answer


def check_metric_names(gate: Gate, runs: Sequence[RunResult]) -> None:
    workloads = {run.workload: workload_of(run) for run in runs}.values()
    declared = [metric for one in workloads for metric in (*one.metrics, *one.compared_metrics)]
    gate.check_names([*(metric for run in runs for metric in run.definitions), *declared])


def _measure_again(
    request: Request, options: Rerun, pairs: Sequence[Pair], files: dict[str, str], progress: Progress, track: bool
) -> list[Pair]:
    """`files` is told where the runs lie that no store has."""

    def adjust(plan: Plan) -> Plan:
        if options.rounds:
            plan = replace(plan, rounds=options.rounds, adaptive=[name for name in plan.adaptive if name != "rounds"])
        plan = replace(plan, precision=options.precision, budget=options.budget)
        return replace(plan, track=track, tracking_uri=request.tracking_uri)

    again: list[Pair] = []
    for baseline in {baseline.key: baseline for baseline, _ in pairs}.values():
        candidates = [candidate for other, candidate in pairs if other.key == baseline.key]
        measurement = rerun(baseline, candidates, adjust, progress, request.explain, request.gate)
        if measurement.problem:
            raise WorkFailed(measurement.problem, measurement.exit_code)
        if not track:
            progress.say(f"results: {measurement.file}")
            files |= {run.key: str(measurement.file) for run in measurement.runs}
        again += [(measurement.runs[0], run) for run in measurement.runs[1:]]
    return again


def log_reports(answer: Answer, choice: Choice, tracking_uri: str | None, progress: Progress) -> None:
    """Attaches the HTML report to each candidate's run."""
    if not all(run.run_id for one in answer.comparisons for run in (one.baseline, one.candidate)):
        raise BadInput("--log attaches the report to recorded runs; upload these first, or use --output")
    store, page = Store(tracking_uri, create=False), render_html(answer, choice)
    for comparison in answer.comparisons:
        path = f"reports/against-{str(comparison.baseline.run_id)[:8]}.html"
        attach(store, str(comparison.candidate.run_id), path, page)
        progress.say(f"attached {path} to {run_title(comparison.candidate)}")
