"""Measures a plan whose variants are known: for `run`, a rerun, a suite's benchmark and a bisection's step."""

from collections.abc import Callable

from benchtrack.analysis.settling import IsAnswered
from benchtrack.measuring.lifecycle import Measurement, start_measuring
from benchtrack.runner.progress import Progress
from benchtrack.runner.stop_rules import stop_rule_for
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.errors import BenchtrackError
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.spec.plan import Plan


def measure(
    plan: Plan,
    progress: Progress,
    gate: Gate = NO_GATE,
    on_resolved: Callable[[list[VariantRun]], None] | None = None,
    is_answered: IsAnswered | None = None,
) -> Measurement:
    """Measures known variants until the gate's metrics are settled, or `is_answered` says so, and records them.

    `on_resolved` sees the variants before anything is measured, and may refuse them.
    """
    with start_measuring(plan, gate, progress, entry_point=plan.workload) as lifecycle:
        try:
            runs = lifecycle.resolve(lifecycle.plan.variants)
        except (BenchtrackError, KeyboardInterrupt) as error:
            lifecycle.record_failed_start(error)
            raise
        if on_resolved:
            on_resolved(runs)
        lifecycle.open_runs()
        stop_rule = stop_rule_for(lifecycle.bench, plan, gate, is_answered)
        lifecycle.run(stop_rule, suggests_remedies=not plan.bisection)
        measurement = lifecycle.conclude()
        lifecycle.record(measurement)
        return measurement
