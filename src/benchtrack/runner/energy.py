"""Measures the energy of a case's work with the GPUs' counters.

A counter moves only about ten times a second, so samples are too short for it. The work is repeated for a window
of its own, after the samples and while the other variants are paused.
"""

from benchtrack import protocol
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.metric import JOULES

_RAMP_S = 0.3  # the counter lags, so both readings follow the same work and the lag cancels
_WINDOW_S = 3.0  # about thirty steps of the counter
_MAX_CASES = 32  # with more, the windows would take most of the run's time


def _counter_j(run: VariantRun) -> float | None:
    readings = [gpu.nvml.energy_j() for gpu in run.gpus]
    if not readings or None in readings:
        return None
    return sum(filter(None, readings))


def _shares_a_gpu(run: VariantRun) -> bool:
    return any(gpu.has_other_processes() for gpu in run.gpus)


def _joules_per_item(run: VariantRun) -> float | None:
    if not run.call(protocol.RepeatWork(_RAMP_S)):
        return None
    before = _counter_j(run)
    items = run.call(protocol.RepeatWork(_WINDOW_S))
    after = _counter_j(run)
    if not items or before is None or after is None or after <= before or _shares_a_gpu(run):
        return None
    return (after - before) / items


def measure_energy(run: VariantRun, case: str) -> None:
    """Measures a case's energy in the first round, unless the GPUs have no counter or do another's work too."""
    metric = next((metric for metric in run.workload.metrics if metric.unit == JOULES), None)
    if metric is None or len(run.rounds) > 1 or len(run.cases) > _MAX_CASES:
        return
    if _counter_j(run) is None or _shares_a_gpu(run):
        return
    try:
        if joules := _joules_per_item(run):
            run.recorder.record_value(run.cases[case], metric.name, joules)
    except StepFailed as failure:
        run.note(f"its energy was not measured, and its timings stand: {failure.reason}")
        run.stop()
    run.end_turn()
