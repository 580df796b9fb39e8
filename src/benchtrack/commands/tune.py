"""`benchtrack tune` and `benchtrack.tune` race variants, and keep the best so far whatever happens."""

from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from benchtrack import protocol
from benchtrack.analysis.answer import Answer
from benchtrack.analysis.gate import COULD_NOT_JUDGE, FAILED, PASSED
from benchtrack.analysis.race import BASELINE, Race
from benchtrack.analysis.tuning_outcomes import FirstRoundCutShort, Outcome, is_unrivalled, outcomes
from benchtrack.commands.comparisons import Comparisons, nearby, write_asked_report
from benchtrack.commands.export import Export, ExportRequest
from benchtrack.commands.export import execute as export_variant
from benchtrack.commands.run import RunsLocation
from benchtrack.measuring.destinations import store_file
from benchtrack.measuring.exporting import staging
from benchtrack.measuring.exporting.winner import check_has_weights, has_weights
from benchtrack.measuring.lifecycle import Lifecycle, Measurement, start_measuring
from benchtrack.measuring.unstored_runs import UnstoredRuns
from benchtrack.models.recipes import NONE
from benchtrack.report.answer import answer_report
from benchtrack.report.options import ReportOptions
from benchtrack.report.plots import save_trade_off
from benchtrack.report.tuning_outcomes import as_tuned, untried_note
from benchtrack.results.artifacts import invocation_folder
from benchtrack.results.result import TuningRecord
from benchtrack.results.result_file import write_atomically
from benchtrack.runner.progress import Progress, StderrProgress
from benchtrack.runner.tuner import Tuner
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.common_options import MAX_LABEL_LENGTH
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed, as_known_error, one_line
from benchtrack.spec.gate import Gate
from benchtrack.spec.naming import short_run_id
from benchtrack.spec.plan import Plan
from benchtrack.spec.requests import MeasureRequest, parse_tune
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.system.interrupts import exit_code_of
from benchtrack.text.document import Fact, Report
from benchtrack.text.numerals import duration
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.workloads.options.command_line import comparing_command, next_command, search_command
from benchtrack.workloads.registry import find_workload

_DEFAULT_BUDGET_S = 600
_FIRST_ROUND_SAMPLES = 4  # with fewer samples, one slow sample would not be ignored
# The search leaves the smaller of these for drawing the plot and recording the runs.
_MAX_RESERVE_S = 20
_RESERVE_SHARE = 0.1


class Tuning(Comparisons):
    """Holds the variants that `tune` tried, against their baseline. `error` says why it ended early, if it did."""

    def __init__(self, measurement: Measurement, picture: Path | None, request: MeasureRequest) -> None:
        answer = measurement.answer
        self.best: str | None = answer.best.run.name if answer.best else None
        self.command = measurement.runs[0].invocation.command
        self.loading_code = answer.loading_code
        self.run_id = measurement.runs[0].invocation.parent_run_id
        self.error = measurement.failure
        self.exported: Export | None = None
        in_memory = UnstoredRuns(measurement.runs, str(measurement.file), is_own=True)
        self.location = RunsLocation(request.plan.tracking_uri, self.run_id, in_memory)
        files = {"picture": picture, "results": measurement.file}
        locations = [Fact(label, nearby(file)) for label, file in files.items() if file]
        if place := measurement.link or self.run_id:
            locations.append(Fact("in MLflow", place))
        super().__init__(answer, ReportOptions.of(answer.asked, request.all), locations)
        if not (request.export or self.exit_code) and (command := _export_command(request.plan, measurement)):
            locations.append(Fact("to export it", command))

    @property
    def exit_code(self) -> int:
        """Returns 1 when no variant is within the limits, and 3 when only the baseline was measured."""
        if any(map(is_unrivalled, self._answer.rankings)):
            return COULD_NOT_JUDGE
        return PASSED if self.best else FAILED

    def _report(self, with_locations: bool = True) -> Report:
        if self.exported is None or not with_locations:
            return super()._report(with_locations)
        # The folder's own lines say how to load it.
        report = answer_report(replace(self._answer, loading_code=None), self._options, self._locations)
        report.sections += [replace(section, is_conclusion=True) for section in self.exported._report().sections]
        return report


def _export_command(plan: Plan, measurement: Measurement) -> str | None:
    best = measurement.answer.best
    if not (best and find_workload(plan.workload).exports_model and has_weights(best.run.settings)):
        return None
    if best.run.run_id:
        return next_command(plan, "export", short_run_id(best.run.run_id), "best")
    return next_command(plan, "export", nearby(measurement.file), "best") if measurement.file else None


def _search_name(workload: Workload, baseline: Settings) -> str:
    """Returns the name of the parent run. That the baseline has no recipe says nothing about the search."""
    words = [word for setting, word in workload.title(baseline).items() if word and (setting, word) != ("quant", NONE)]
    return f"tune {workload.name} {' '.join(words) or workload.name}"[:MAX_LABEL_LENGTH]


def _plan_search(plan: Plan) -> Plan:
    """Returns the plan of the search. It has few samples, since most variants get only one round."""
    workload = find_workload(plan.workload)
    variants = list(plan.variants)
    if "samples" in plan.adaptive and workload.schedule == "turns" and (workload.samples or 0) > _FIRST_ROUND_SAMPLES:
        variants = [replace(one, settings=Settings(one.settings, samples=_FIRST_ROUND_SAMPLES)) for one in variants]
    name = next(iter(plan.given.get("label", ())), _search_name(workload, variants[0].settings))
    if len(variants) == 1:
        variants = [replace(variants[0], name="default")]
    # The budget is the search's own. The command that repeats a variant has that of `run`.
    return replace(plan, name=name, full_name=name, variants=tuple(variants), budget=None)


def _give_up(lifecycle: Lifecycle, tuner: Tuner, budget_s: float) -> NoReturn:
    """Raises why the first round has not ended, and keeps what a signal or a crash has cut short."""
    stopped_by = lifecycle.stopped_by
    has_samples = any(run.observed.measured for run in lifecycle.bench.runs)
    if stopped_by and not isinstance(stopped_by, BadInput) and has_samples:
        measurement = lifecycle.conclude()
        lifecycle.record(measurement, keeps_files=True)
        if measurement.file:
            lifecycle.bench.progress.say(f"results: {measurement.file}")
    else:
        lifecycle.discard()
    if stopped_by:
        raise stopped_by
    if tuner.has_run_out_scoring:
        cause = f"the budget of {duration(budget_s)} ended before the baseline had answered all examples"
        raise WorkFailed(f"{cause}; raise --budget, or give fewer examples")
    if tuner.untried():
        raise WorkFailed(f"the budget of {duration(budget_s)} ended within the first round; raise --budget")
    if tuner.unprepared:
        name, cause = list(tuner.unprepared.items())[-1]
        raise WorkFailed(f"no candidate could be tried: {name}: {cause}")
    raise BadInput("there is nothing to choose from; give lists, as in --threads 1,2, or --variant")


def _outcomes(lifecycle: Lifecycle, tuner: Tuner, race: Race, command: str) -> list[TuningRecord]:
    """Returns the outcome of each variant that is recorded, and withdraws the others from the bench.

    `command` repeats the search.
    """
    bench = lifecycle.bench
    was_cut_short = lifecycle.stopped_by is not None
    found = outcomes(race, tuner.state(), was_cut_short)
    in_first_round = bench.runs[len(tuner.tried) :]
    if any(run.observed.measured for run in in_first_round):
        found += [Outcome("open", FirstRoundCutShort())] * len(in_first_round)
    else:
        bench.withdraw(in_first_round)
    if untried := tuner.untried():
        bench.runs[BASELINE].note_quietly(untried_note(untried, was_cut_short))
    names = [run.name for run in bench.runs]
    records = [as_tuned(outcome, position, race, names) for position, outcome in enumerate(found)]
    records[BASELINE] = replace(records[BASELINE], untried=[*tuner.unprepared, *untried], command=command)
    return records


def _repeating_command(lifecycle: Lifecycle, race: Race, best: VariantRun | None) -> str:
    """Returns the command that measures the best variant again, beside the reference."""
    runs = [lifecycle.bench.runs[race.reference]]
    if best and best not in runs:
        runs.append(best)
    settings = [(run.variant.settings, run.observed) for run in runs]
    return comparing_command(lifecycle.workload, lifecycle.plan, settings, race.gate)


def _add_artifacts(lifecycle: Lifecycle, answer: Answer, best: VariantRun | None) -> Path | None:
    """Writes the code that loads the best variant, and the plot. Returns the plot's file if there is one."""
    progress = lifecycle.bench.progress
    folder = invocation_folder(lifecycle.result_path, answer.runs)
    try:
        if best and (code := best.ask_new_worker(protocol.WriteLoadingCode())):
            answer.loading_code = code
            write_atomically(folder / "load_best.py", code)
        (ranking,) = answer.rankings
        picture = save_trade_off(ranking, folder / "trade-off.png")
    except (OSError, StepFailed, BenchtrackError) as error:
        progress.warn(f"some artifacts could not be written: {one_line(error)}")
        return None
    if lifecycle.workload.shows_charts:  # `write_artifacts` has drawn them
        charts = (folder / chart.file for chart in lifecycle.workload.charts(answer.runs))
        picture = next(filter(Path.exists, charts), picture)
    if best and not picture:
        progress.say("there is no picture, since no two variants have a quality or memory figure")
    return picture


def _search(request: MeasureRequest, progress: Progress) -> Tuning:
    """Races the candidates and records them. Raises only while no candidate has had a whole round."""
    assert request.goal is not None
    race = Race(request.gate, request.goal)
    gate = Gate(margin=request.gate.margin, tolerance=request.gate.tolerance)  # the race applies the limits
    budget_s = request.plan.budget or _DEFAULT_BUDGET_S
    reserve_s = min(_MAX_RESERVE_S, _RESERVE_SHARE * budget_s)
    with start_measuring(_plan_search(request.plan), gate, progress, entry_point="tune") as lifecycle:
        lifecycle.resolve(lifecycle.plan.variants[:1])
        tuner = Tuner(lifecycle.bench, lifecycle.plan, race, budget_s - reserve_s)
        lifecycle.run(tuner)
        if not tuner.has_result:
            _give_up(lifecycle, tuner, budget_s)
        observed = [run.observed for run in lifecycle.bench.runs]
        command = search_command(lifecycle.workload, request.plan, request.gate, request.goal, observed)
        tuned = _outcomes(lifecycle, tuner, race, command)
        best = next((run for run in lifecycle.bench.runs if tuned[run.position].outcome == "best"), None)
        measurement = lifecycle.conclude(tuned, _repeating_command(lifecycle, race, best))
        picture = _add_artifacts(lifecycle, measurement.answer, best)
        lifecycle.record(measurement, keeps_files=True)  # the report names the files
    return Tuning(measurement, picture, request)


def _check_export(request: MeasureRequest, folder: Path) -> None:
    """Raises BadInput for an export that could only fail after the search."""
    plan = request.plan
    try:
        staging.check_free(folder)
        for variant in plan.variants:
            check_has_weights(variant.settings)
    except BadInput as error:
        raise BadInput(error.reason, about="--export") from None
    written = [(plan.output, "--output"), (request.report, "--report"), *store_file(plan.tracking_uri).items()]
    for path, writer in written:
        if path and Path(path).resolve().is_relative_to(folder):
            raise BadInput(f"--export: {folder} must stay empty, and {writer} writes into it; name another folder")


def _export_best(tuning: Tuning, folder: Path, progress: Progress) -> None:
    """Exports the best variant of a search that has ended as planned. A failure is the search's `error`."""
    if tuning.error or tuning.exit_code:
        cause = "has ended early" if tuning.error else "has no best variant"
        progress.warn(f"nothing is exported, since the search {cause}")
        return
    request = ExportRequest(tuning.location.in_memory, folder, tracking_uri=tuning.location.tracking_uri)
    try:
        tuning.exported = export_variant(request, progress)
    except KeyboardInterrupt as interrupt:
        tuning.error = WorkFailed("interrupted; the search is kept, and nothing is exported", exit_code_of(interrupt))
    except (BenchtrackError, OSError) as error:
        known = as_known_error(error) or WorkFailed(one_line(error))
        tuning.error = WorkFailed(str(known), known.exit_code, about="--export")


def execute(request: MeasureRequest, progress: Progress) -> Tuning:
    """Does what was asked. Once a candidate has had a round, a failure is in the result and is not raised."""
    if request.export:
        _check_export(request, Path(request.export))
    with borrowed_mlflow():
        tuning = _search(request, progress)
    report_failure = write_asked_report(tuning, request)
    if request.export:
        _export_best(tuning, Path(request.export), progress)
    tuning.error = tuning.error or report_failure
    return tuning


def tune(workload: str, *, quiet: bool = False, **options: object) -> Tuning:
    """Finds the best variant within the limits, as `benchtrack tune WORKLOAD --name value` does.

    Options are as for `run`. It raises only until a candidate has had a round. After Ctrl-C or a later failure it
    gives the best so far, and `Tuning.error` says so.
    """
    request = parse_tune(find_workload(workload), options)
    return execute(request, StderrProgress(quiet, notes_follow=True))
