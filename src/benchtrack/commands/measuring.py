"""Measures a plan, keeps the results on disk case by case, and records them."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from benchtrack.analysis.bisection import IsAnswered
from benchtrack.analysis.figures import summarize
from benchtrack.commands.artifacts import write_artifacts
from benchtrack.commands.fetching import with_files
from benchtrack.commands.keeping import (
    Keeper,
    Measurement,
    conclude,
    finish,
    label,
    open_recording,
    own_result_path,
    record,
    run_until_stopped,
)
from benchtrack.commands.remedying import add_remedies
from benchtrack.instruments.host import now_ms, user_name
from benchtrack.instruments.interrupts import Interrupts, caught
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import ResultFile
from benchtrack.runner.bench import Bench
from benchtrack.runner.profiling import profile_all
from benchtrack.runner.progress import Progress
from benchtrack.runner.stopping import run_rounds
from benchtrack.spec.errors import BenchtrackError
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.spec.plan import Plan
from benchtrack.tracking.failed_starts import FailedStart, record_failed_start
from benchtrack.tracking.placement import Placement, find_placement
from benchtrack.tracking.store import Store
from benchtrack.workloads.registry import find_workload


def measure(
    plan: Plan,
    progress: Progress,
    gate: Gate = NO_GATE,
    check: Callable[[list[RunResult]], None] | None = None,
    is_answered: IsAnswered | None = None,
) -> Measurement:
    """`gate` says what has to be settled, unless `is_answered` does.

    `check` sees the runs before anything is measured, and may refuse them.
    """
    with caught() as interrupts, with_files(plan, progress) as fetched:
        return _measure(fetched, progress, gate, check, is_answered, interrupts)


def _measure(
    plan: Plan,
    progress: Progress,
    gate: Gate,
    check: Callable[[list[RunResult]], None] | None,
    is_answered: IsAnswered | None,
    interrupts: Interrupts,
) -> Measurement:
    workload = find_workload(plan.workload)
    with contextlib.closing(progress), Bench(progress, plan.verbose) as bench:
        bench.warm_up(workload, plan.variants)  # the workers' imports overlap with MLflow's
        store = Store(plan.tracking_uri) if plan.track else None
        placement = _placement(store, plan) if store else None
        progress.say(f"preparing {plan.name}")
        try:
            observed = [run.observed for run in bench.add_plan(workload, plan)]
        except (BenchtrackError, KeyboardInterrupt) as error:
            if store and placement and not plan.bisection:
                titles = list(dict.fromkeys(workload.title_text(variant.settings) for variant in plan.variants))
                reason = "interrupted" if isinstance(error, KeyboardInterrupt) else str(error)
                failure = FailedStart(user_name(), plan.workload, titles, now_ms(), reason)
                record_failed_start(store, placement.experiment, failure)
            raise
        if check:
            check(observed)
        bench.lock_devices()

        interrupts.hold()
        path = Path(plan.output) if plan.output else own_result_path(observed[0])
        label(bench.runs, plan, gate, path)
        keeper = Keeper(ResultFile(path, observed, summarize), progress)
        recording = None
        if store and placement:
            keeper.save()  # so that an upload can close the runs, whenever a kill comes
            recording = open_recording(store, placement, observed, path)
        keeper.save()
        bench.on_change = keeper.save

        def procedure() -> None:
            run_rounds(bench, plan, gate, is_answered)
            profile_all(bench.runs)
            if not plan.bisection:
                add_remedies(bench.runs, plan.variants)

        stopped_by = run_until_stopped(bench, procedure, interrupts)
        progress.close()

        measurement = conclude(bench.runs, keeper, stopped_by)
        write_artifacts(plan, measurement.runs, [run.charts for run in bench.runs], path, progress)
        if store and recording:
            record(store, recording, plan, gate, measurement, keeper, progress)
        finish(measurement, keeper, stopped_by, interrupts)
        return measurement


def _placement(store: Store, plan: Plan) -> Placement:
    if plan.bisection:
        return Placement(plan.bisection.experiment, enclosing=plan.bisection.run_id)
    return find_placement(store, plan.workload, plan.experiment)
