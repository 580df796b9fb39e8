"""Finds the one bottleneck of a run with several cases and phases, for its remedy and for the order of `tune`."""

from collections import defaultdict

from benchtrack.analysis.diagnosis import Diagnosis, diagnose_case
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Bottleneck


def _deciding_phases(diagnoses: list[Diagnosis], goal: str | None) -> list[Diagnosis]:
    """Returns the phases that a goal is the time or the rate of, or else all."""
    own = [one for one in diagnoses if goal and (goal == one.work.time_metric or goal.startswith(f"{one.phase}_"))]
    return own or diagnoses


def find_bottleneck(run: RunResult, goal: str | None = None) -> Bottleneck | None:
    """Returns the phase and bound that take the largest share of the cases' times, or None if that bound is unknown.

    Each case counts alike, as in a comparison's geometric mean. A lesser bottleneck is never returned, since its remedy
    may cost the larger one more than it gains: float32 prefills faster than an emulated dtype, and decodes slower.
    """
    weights: dict[object, float] = defaultdict(float)
    members: dict[object, list[Diagnosis]] = defaultdict(list)
    for case in run.cases:
        phases = _deciding_phases(diagnose_case(run, case), goal)
        for one in phases:
            key = one.phase, one.bound, one.is_slowed_by_emulation
            weights[key] += one.phase_ms / sum(phase.phase_ms for phase in phases)
            members[key].append(one)
    if not weights:
        return None
    slowest = max(members[max(weights, key=weights.__getitem__)], key=lambda one: one.phase_ms)
    if slowest.bound is None:
        return None
    return Bottleneck(slowest.case, slowest.phase, slowest.bound, slowest.work.dtype, slowest.is_slowed_by_emulation)
