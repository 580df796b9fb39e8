"""How much faster or slower the machine was for the candidate than for a stored baseline."""

from dataclasses import dataclass

from benchtrack.core.result import RunResult
from benchtrack.stats.summary import typical

_HARDWARE = ("cpu_model", "cpu_cores", "gpu_name", "gpu_memory_mib", "gpu_sm_count", "gpu_power_limit_w")


@dataclass(frozen=True)
class Drift:
    machine_speed: float | None  # above 1: faster for the candidate. None: not known.
    note: str


def same_hardware(one: RunResult, other: RunResult) -> bool:
    return all(one.environment.get(key) == other.environment.get(key) for key in _HARDWARE)


def _probe_ms(run: RunResult) -> float | None:
    times = [time for samples in run.probe_ms for time in samples]
    return typical(run.probe_ms) if times and min(times) > 0 else None


def measure_drift(baseline: RunResult, candidate: RunResult) -> Drift:
    if not same_hardware(baseline, candidate):
        return Drift(None, "the runs used different hardware, and the ratios include that difference")
    before, after = _probe_ms(baseline), _probe_ms(candidate)
    if not before or not after or baseline.environment.get("probe") != candidate.environment.get("probe"):
        return Drift(None, "the runs have no control probe in common, so the intervals leave out the machine's drift")
    speed = before / after
    change = f"{speed - 1:.1%} faster" if speed >= 1 else f"{1 / speed - 1:.1%} slower"
    return Drift(
        speed,
        f"the control probe found the machine {change} than at the baseline's time; "
        "the intervals of times are widened to allow for that",
    )
