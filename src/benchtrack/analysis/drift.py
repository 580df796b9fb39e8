"""How much faster or slower the machine was for the candidate than for a stored baseline."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.results.result import ByRound, RunResult
from benchtrack.stats.summary import typical

HARDWARE = ("cpu_model", "cpu_cores", "gpu_name", "gpu_memory_mib", "gpu_sm_count", "gpu_power_limit_w")
MEASURE_AGAIN = "add --rerun, or measure the baseline again"
_ORDINARY_DRIFT = 0.05


@dataclass(frozen=True)
class Drift:
    machine_speed: float | None  # above 1: faster for the candidate. None: not known.
    note: str
    probes: tuple[ByRound, ByRound] | None = None  # the baseline's and the candidate's

    @property
    def is_notable(self) -> bool:
        return self.machine_speed is None or abs(math.log(self.machine_speed)) > _ORDINARY_DRIFT


def same_hardware(one: RunResult, other: RunResult) -> bool:
    return all(one.environment.get(key) == other.environment.get(key) for key in HARDWARE)


def common_probe(runs: Sequence[RunResult]) -> list[ByRound] | None:
    """Each run's times of a control probe that they all have; torch's if they do, since it is nearer to their work."""
    kinds = [[run.python_probe_ms for run in runs]]
    if all(run.environment.get("probe") == runs[0].environment.get("probe") for run in runs):
        kinds.insert(0, [run.probe_ms for run in runs])
    for by_run in kinds:
        if all(min(itertools.chain(*rounds), default=0) > 0 for rounds in by_run):
            return by_run
    return None


def measure_drift(baseline: RunResult, candidate: RunResult) -> Drift:
    if not same_hardware(baseline, candidate):
        return Drift(None, "the runs used different hardware, and the ratios include that difference")
    if (probes := common_probe([baseline, candidate])) is None:
        lacking = "the runs have no control probe in common, so the intervals leave out the machine's drift"
        return Drift(None, f"{lacking}; {MEASURE_AGAIN}")
    before, after = probes
    speed = typical(before) / typical(after)
    change = f"{speed - 1:.1%} faster" if speed >= 1 else f"{1 / speed - 1:.1%} slower"
    found = f"the control probe found the machine {change} than at the baseline's time"
    return Drift(speed, f"{found}; the intervals of times are widened to allow for that", (before, after))
