"""Measures a plan whose variants are known: for `run`, a rerun, a suite's benchmark and a bisection's step."""

from collections.abc import Callable, Sequence

from benchtrack import protocol
from benchtrack.analysis.bisection import IsAnswered
from benchtrack.analysis.figures import summarize, summarize_case
from benchtrack.measuring.lifecycle import Measurement, start_measuring
from benchtrack.results.result import RunResult
from benchtrack.runner.profiling import profile_all
from benchtrack.runner.progress import Progress
from benchtrack.runner.stopping import run_rounds
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.errors import BadInput, BenchtrackError
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.spec.plan import Plan, Variant
from benchtrack.workloads.options.command_line import as_short_command, as_whole_command


def _add_remedies(runs: Sequence[VariantRun], variants: Sequence[Variant]) -> None:
    """Predicts what would fit in place of a case that does not, with the commands for that."""
    for run, variant in zip(runs, variants, strict=True):
        if (name := run.workload.case_to_remedy(summarize(run.observed))) is None:
            continue
        case = run.cases[name]
        run.progress.say(f"{run.observed.name}: {name} does not fit; predicting what would")
        try:
            case.remedies = run.ask_afterwards(
                protocol.FindRemedies(case.data, summarize_case(run.observed, case).metrics)
            )
        except (StepFailed, BadInput) as failure:
            run.note(f"what would fit could not be predicted: {failure}")
        for remedy in case.remedies:
            remedy.command = as_short_command(run.workload, variant.settings | remedy.changes)


def measure(
    plan: Plan,
    progress: Progress,
    gate: Gate = NO_GATE,
    check: Callable[[list[RunResult]], None] | None = None,
    is_answered: IsAnswered | None = None,
) -> Measurement:
    """Measures until the gate's metrics are settled, or until `is_answered` says so, and records the runs.

    `check` sees the runs before anything is measured, and may refuse them.
    """
    with start_measuring(plan, progress, entry_point=plan.workload) as lifecycle:
        plan, bench = lifecycle.plan, lifecycle.bench
        try:
            runs = lifecycle.add_variants(plan)
        except (BenchtrackError, KeyboardInterrupt) as error:
            lifecycle.record_failed_start(error)
            raise
        if check:
            check([run.observed for run in runs])
        whole_command = as_whole_command(lifecycle.workload, plan, gate) if plan.given and len(runs) > 1 else ""
        for run in runs:
            lifecycle.enroll(run, plan)
            run.observed.invocation_command = whole_command
        lifecycle.open_runs()

        def procedure() -> None:
            run_rounds(bench, plan, gate, is_answered)
            profile_all(runs)
            if not plan.bisection:
                _add_remedies(runs, plan.variants)

        lifecycle.run(procedure)
        measurement = lifecycle.conclude(runs)
        lifecycle.record(measurement, gate)
        return measurement
