"""`benchtrack compare` and `benchtrack.compare` compare stored runs, and measure them again when asked."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from benchtrack.analysis.answer import Answer, judge, judge_comparisons, with_evaluated_metrics
from benchtrack.commands.comparisons import Comparisons
from benchtrack.commands.run import Results
from benchtrack.instruments.environment import user_name
from benchtrack.measuring.advice import advise_rerun
from benchtrack.measuring.destinations import Destination, Kind, check_destinations, inputs_of, store_file
from benchtrack.measuring.reruns import RerunOptions, rerun_pairs
from benchtrack.measuring.unstored_runs import UnstoredRuns, is_result_file, pair_up
from benchtrack.report import changed
from benchtrack.report.answer import answer_report
from benchtrack.report.options import ReportOptions
from benchtrack.report.reasons import reason_text
from benchtrack.report.render import render
from benchtrack.report.wording import run_title
from benchtrack.results.artifacts import table_text
from benchtrack.results.result import RunResult
from benchtrack.runner.progress import Progress, StderrProgress
from benchtrack.spec import values
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.errors import BadInput, WorkFailed, names_nearest_keyword
from benchtrack.spec.gate import Gate
from benchtrack.spec.naming import short_run_id
from benchtrack.spec.options import parse_once
from benchtrack.spec.plan import STOP_RULE_OPTIONS
from benchtrack.text.document import Fact
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.candidates import Selection, select
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import attach
from benchtrack.workloads.registry import workload_of

# Runs are named by an id or name, a tag, a result file, or what `benchtrack.run` returned.
RunSource = str | os.PathLike[str] | Results


class NothingToCompare(WorkFailed):
    pass


@dataclass(frozen=True)
class CompareRequest:
    baseline: str | UnstoredRuns | None
    runs: Sequence[str | UnstoredRuns] = ()
    gate: Gate = field(default_factory=Gate)
    rerun: RerunOptions | None = None
    explain: bool = False
    all: bool = False
    log: bool = False
    experiment: str | None = None
    tracking_uri: str | None = None
    named_by_user: bool = True  # if so, a gate also judges one model against another
    output: str | None = None  # the file that the caller will write the report to

    @property
    def unstored(self) -> list[UnstoredRuns]:
        return [one for one in (self.baseline, *self.runs) if isinstance(one, UnstoredRuns)]


def _select_mixed(request: CompareRequest, lookup: Lookup | None) -> Selection:
    """Pairs the runs where some of them are not in the store."""
    if not request.runs:
        raise BadInput("--baseline is not in the store, so say which runs or result files to compare with it")
    candidates: list[RunResult] = []
    for named in request.runs:
        if isinstance(named, UnstoredRuns):
            candidates += named.runs
        elif lookup:
            candidates += map(lookup.result, lookup.variants(named))
    baselines = request.baseline.runs if isinstance(request.baseline, UnstoredRuns) else None
    if lookup and isinstance(request.baseline, str):
        baselines = [lookup.result(run) for group in find_baselines(lookup, request.baseline) for run in group]
    return pair_up(baselines, candidates)


def _select(request: CompareRequest) -> tuple[Selection, Lookup | None]:
    """Returns the pairs of runs, and the store, which is opened only if a run is in it."""
    names = [one for one in (request.baseline, *request.runs) if isinstance(one, str)]
    try:
        lookup = Lookup(Store(request.tracking_uri, create=False), request.experiment) if names else None
        if request.unstored or lookup is None:
            return _select_mixed(request, lookup), lookup
        baseline = request.baseline if isinstance(request.baseline, str) else None
        runs = [run for run in request.runs if isinstance(run, str)]
        selection = select(lookup, baseline, runs, user_name(), request.gate.is_set)
        # Only the runs can tell whether --metric is a gate, which must see every candidate.
        gate = with_evaluated_metrics(request.gate, [run for pair in selection.pairs for run in pair])
        if gate.is_set and not request.gate.is_set:
            selection = select(lookup, baseline, runs, user_name(), for_gate=True)
        return selection, lookup
    except BadInput as error:
        if files := [name for name in names if name.lower().endswith(".json")]:
            raise BadInput(f"there is no file {files[0]}; {error}") from None
        raise


def find_answer(request: CompareRequest, progress: Progress) -> Answer:
    """Selects the pairs of runs, measures them again if that is asked, and judges them."""
    if request.baseline is None and not request.runs:
        raise BadInput("give --baseline TAG, or a run whose variants took turns")
    selection, lookup = _select(request)
    is_shared = bool(lookup and lookup.store.is_shared) or not all(one.is_own for one in request.unstored)
    if not selection.pairs:
        remedy = "run the workload again, or name a run"
        nothing = f"nothing to compare: {user_name()} has no finished run since the baseline; {remedy}"
        raise NothingToCompare("; ".join([nothing, *map(reason_text, [*selection.notes, *selection.gaps])]))
    pairs = selection.pairs
    _check_metric_names(request.gate, [run for pair in pairs for run in pair])
    files = {run.key: one.file for one in request.unstored for run in one.runs}
    if request.output:
        inputs = inputs_of(run.settings for pair in pairs for run in pair) | store_file(request.tracking_uri)
        check_destinations([Destination("--output", request.output, Kind.REPORT)], inputs)
    across_subjects = request.named_by_user and bool(request.runs)
    if request.rerun:
        again = rerun_pairs(
            pairs,
            request.rerun,
            request.gate,
            progress,
            is_shared=is_shared,
            profiles=request.explain,
            track=lookup is not None,
            tracking_uri=request.tracking_uri,
        )
        files |= again.files
        answer = judge_comparisons(request.gate, again.comparisons, across_subjects, selection.gaps)
    else:
        answer = judge(request.gate, pairs, across_subjects, selection.gaps)
    answer.comparisons = [
        advise_rerun(one, request.gate, is_shared, request.tracking_uri, files) for one in answer.comparisons
    ]
    answer.notes = selection.notes
    if answer.gate:
        for warning in selection.warnings:
            answer.gate.add_warning(warning)
    if lookup:
        answer.links = [link for comparison in answer.best_first if (link := lookup.link(comparison.candidate))]
    return answer


def _check_metric_names(gate: Gate, runs: Sequence[RunResult]) -> None:
    workloads = {run.workload: workload_of(run) for run in runs}.values()
    declared = [metric for one in workloads for metric in (*one.metrics, *one.compared_metrics)]
    gate.check_names([*(metric for run in runs for metric in run.definitions), *declared])


def _log_reports(answer: Answer, options: ReportOptions, tracking_uri: str | None, progress: Progress) -> None:
    """Attaches the HTML report to each candidate's run, and the table of its changed examples."""
    if not all(run.run_id for one in answer.comparisons for run in (one.baseline, one.candidate)):
        raise BadInput("--log attaches the report to recorded runs; upload these first, or use --output")
    store = Store(tracking_uri, create=False)
    page = render(answer_report(answer, options), "html")
    for comparison in answer.comparisons:
        stem = f"reports/against-{short_run_id(comparison.baseline.run_id)}"
        texts = {f"{stem}.html": page}
        if (examples := changed.changed_table([comparison])) is not None:
            texts[f"{stem}/{changed.TABLE_FILE}"] = table_text(changed.ChangedExample._fields, examples)
        for path, text in texts.items():
            attach(store, str(comparison.candidate.run_id), path, text)
            progress.say(f"attached {path} to {run_title(comparison.candidate)}")


def execute(request: CompareRequest, progress: Progress) -> Comparisons:
    options = ReportOptions.of(request.gate, request.all, request.explain)
    with borrowed_mlflow():
        answer = find_answer(request, progress)
        if request.log:
            _log_reports(answer, options, request.tracking_uri, progress)
    for note in (*answer.notes, *answer.gaps):
        progress.warn(reason_text(note))
    links = answer.links if options.is_detailed else answer.links[:1]
    return Comparisons(answer, options, [Fact("in MLflow", link) for link in links])


def locate(given: RunSource) -> list[str] | list[UnstoredRuns]:
    """Returns the names of runs in the store, or the runs of a file or of an unrecorded call."""
    if not isinstance(given, str | os.PathLike | Results):
        raise BadInput(str(values.unexpected(given, "a run's id or name, a result file, or what `run` returned")))
    if not isinstance(given, Results):
        is_file = isinstance(given, os.PathLike) or is_result_file(given)
        return [UnstoredRuns.read(os.fspath(given))] if is_file else [str(given)]
    if not given.location.in_memory.runs:
        raise BadInput("a dry run has no results to compare")
    return given.run_ids or [given.location.in_memory]


def _locate_baseline(baseline: RunSource) -> str | UnstoredRuns:
    """Returns the baseline as one thing. Several variants are named by their parent, so that each meets its own."""
    located = locate(baseline)
    if len(located) > 1 and isinstance(baseline, Results):
        return str(baseline.location.parent_run_id)
    return located[0]


@names_nearest_keyword
def compare(
    *runs: RunSource,
    baseline: RunSource | None = None,
    margin: str | float = "2%",
    metric: str | Sequence[str] = (),
    all: bool = False,
    explain: bool = False,
    fail_on_regression: bool = False,
    fail_on_unclear: bool = False,
    tolerance: str | float | None = None,
    limit: str | Sequence[str] | Mapping[str, str | float] = (),
    rerun: bool = False,
    rounds: int | str | None = None,
    precision: str | float | None = None,
    budget: str | float | None = None,
    trust_stored_code: bool | Callable[[list[str]], bool] = False,
    log: bool = False,
    experiment: str | None = None,
    tracking_uri: str | None = None,
    quiet: bool = False,
) -> Comparisons:
    """Compares runs with a baseline, as `benchtrack compare` does with the flags of these names.

    A run or a baseline can also be a result file, or what `run` returned, recorded or not. `trust_stored_code` can be
    a function that is shown the code and answers.
    A gate that fails raises nothing: see `Comparisons.exit_code`.
    """
    gate = Gate.parse(
        fail_on_regression=fail_on_regression,
        fail_on_unclear=fail_on_unclear,
        margin=margin,
        tolerance=tolerance,
        metric=metric,
        limit=limit,
    )
    given = {"rounds": rounds, "precision": precision, "budget": budget}
    stop_rule = parse_once([COMMON[name] for name in STOP_RULE_OPTIONS], given)
    trust = trust_stored_code if callable(trust_stored_code) else bool(trust_stored_code)
    rerun_options = RerunOptions(trust, **stop_rule).if_rerun(rerun)
    stores = (one.location.tracking_uri for one in (*runs, baseline) if isinstance(one, Results))
    request = CompareRequest(
        baseline=None if baseline is None else _locate_baseline(baseline),
        runs=[one for run in runs for one in locate(run)],
        gate=gate,
        rerun=rerun_options,
        explain=explain,
        all=all,
        log=log,
        experiment=experiment,
        tracking_uri=tracking_uri or next(stores, None),
    )
    return execute(request, StderrProgress(quiet))
