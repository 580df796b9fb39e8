"""Compares stored runs, measuring them again when asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from benchtrack.analysis.answer import Answer, Pair, judge
from benchtrack.commands.advising import advise_rerun
from benchtrack.instruments.host import user_name
from benchtrack.report.html import render_html
from benchtrack.report.section import Choice, run_title
from benchtrack.results.result import RunResult
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.gate import Gate
from benchtrack.spec.plan import Plan
from benchtrack.tracking.candidates import select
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
    baseline: str | None
    runs: Sequence[str] = ()
    gate: Gate = field(default_factory=Gate)
    rerun: Rerun | None = None
    explain: bool = False
    experiment: str | None = None
    tracking_uri: str | None = None
    named_by_user: bool = True  # then a gate also judges one model against another


def compare(request: Request, progress: Progress) -> Answer:
    if request.baseline is None and not request.runs:
        raise BadInput("give --baseline TAG, or a run whose variants took turns")
    lookup = Lookup(Store(request.tracking_uri, create=False), request.experiment)
    selection = select(lookup, request.baseline, request.runs, user_name(), request.gate.is_set)
    if not selection.pairs:
        remedy = "run the workload again, or name a run"
        nothing = f"nothing to compare: {user_name()} has no finished run since the baseline; {remedy}"
        raise NothingToCompare("; ".join([nothing, *selection.notes, *selection.gaps]))
    pairs = selection.pairs
    check_metric_names(request.gate, [run for pair in pairs for run in pair])
    if request.rerun:
        pairs = _measure_again(request, request.rerun, pairs, lookup.store, progress)
    answer = judge(request.gate, pairs, across_subjects=request.named_by_user and bool(request.runs))
    answer.comparisons = [
        advise_rerun(one, request.gate, lookup.store, request.tracking_uri) for one in answer.comparisons
    ]
    answer.notes = [*selection.notes, *selection.gaps]
    if answer.gate:
        answer.gate.hints += selection.warnings
        for gap in selection.gaps:
            answer.gate.add_gap(gap)
    answer.links = [link for comparison in answer.best_first if (link := lookup.link(comparison.candidate))]
    return answer


def check_metric_names(gate: Gate, runs: Sequence[RunResult]) -> None:
    workloads = {run.workload: workload_of(run) for run in runs}.values()
    declared = [metric for one in workloads for metric in (*one.metrics, *one.compared_metrics)]
    gate.check_names([*(metric for run in runs for metric in run.definitions), *declared])


def _measure_again(
    request: Request, options: Rerun, pairs: Sequence[Pair], store: Store, progress: Progress
) -> list[Pair]:
    from benchtrack.commands.rerunning import require_consent, rerun

    require_consent([run for pair in pairs for run in pair], store, options.consent, "--rerun")

    def adjust(plan: Plan) -> Plan:
        if options.rounds:
            plan = replace(plan, rounds=options.rounds, adaptive=[name for name in plan.adaptive if name != "rounds"])
        return replace(plan, precision=options.precision, budget=options.budget, tracking_uri=request.tracking_uri)

    again: list[Pair] = []
    for baseline in {baseline.key: baseline for baseline, _ in pairs}.values():
        candidates = [candidate for other, candidate in pairs if other.key == baseline.key]
        measurement = rerun(baseline, candidates, adjust, progress, request.explain, request.gate)
        if measurement.problem:
            raise WorkFailed(measurement.problem, measurement.exit_code)
        again += [(measurement.runs[0], run) for run in measurement.runs[1:]]
    return again


def log_reports(answer: Answer, choice: Choice, tracking_uri: str | None, progress: Progress) -> None:
    """Attaches the HTML report to each candidate's run."""
    store, page = Store(tracking_uri, create=False), render_html(answer, choice)
    for comparison in answer.comparisons:
        path = f"reports/against-{str(comparison.baseline.run_id)[:8]}.html"
        attach(store, str(comparison.candidate.run_id), path, page)
        progress.say(f"attached {path} to {run_title(comparison.candidate)}")
