"""The energy of a case's work, from the cards' counters.

A counter moves only about ten times a second, so samples are too short for it. The work is repeated for a window
of its own, after the samples and while the other variants are paused.
"""

from benchtrack import protocol
from benchtrack.results.result import CaseResult
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.metric import JOULES

_RAMP_S, _WINDOW_S = 0.3, 3.0
_MOST_CASES = 32


def _counter_j(run: VariantRun) -> float | None:
    readings = [card.nvml.energy_j() for card in run.cards]
    return None if not readings or None in readings else sum(filter(None, readings))


def _has_company(run: VariantRun) -> bool:
    return any(card.has_other_processes() for card in run.cards)


def _joules_each(run: VariantRun) -> float | None:
    # The counter lags. Both readings follow the same work, so that the lag cancels.
    if not run.call(protocol.RepeatWork(_RAMP_S)):
        return None
    before = _counter_j(run)
    done = run.call(protocol.RepeatWork(_WINDOW_S))
    after = _counter_j(run)
    if not done or before is None or after is None or after <= before or _has_company(run):
        return None
    return (after - before) / done


def add_energy(run: VariantRun, case: CaseResult) -> None:
    """In a variant's first round. Not where the cards have no counter, or it would count another's work."""
    metric = next((metric for metric in run.workload.metrics if metric.unit == JOULES), None)
    if metric is None or len(run.rounds) > 1 or len(run.cases) > _MOST_CASES:
        return
    if _counter_j(run) is None or _has_company(run):
        return
    try:
        if joules := _joules_each(run):
            run.append(case.samples.setdefault(metric.name, []), [joules])
    except StepFailed as failure:
        run.note(f"its energy was not measured, and its timings stand: {failure.reason}")
        run.stop()
    if run.takes_turns:
        run.pause()
