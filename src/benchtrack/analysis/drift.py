"""Finds what differs between two runs beside their figures: the settings, the environment and the machine's speed."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from benchtrack.results.params import Environment
from benchtrack.results.result import ByRound, RunResult
from benchtrack.spec.secrets import MASK
from benchtrack.stats.summary import round_summary

HARDWARE = (
    Environment.cpu_model.key,
    Environment.cpu_cores.key,
    Environment.gpu_name.key,
    Environment.gpu_memory_mib.key,
    Environment.gpu_sm_count.key,
    Environment.gpu_power_limit_w.key,
)
# Most machines drift by this much, so less gets no note below a ranking.
_ORDINARY_DRIFT = 0.05


class Difference(NamedTuple):
    baseline: Any
    candidate: Any


class Probes(NamedTuple):
    """Holds the times of one control probe in two runs."""

    baseline: ByRound
    candidate: ByRound


@dataclass(frozen=True)
class Drift:
    """Says how the machine changed between a stored baseline and its candidate."""

    is_same_hardware: bool
    probes: Probes | None = None
    machine_speed: float | None = None  # above 1 if the machine was faster for the candidate; None without probes

    @property
    def is_notable(self) -> bool:
        return self.machine_speed is None or abs(math.log(self.machine_speed)) > _ORDINARY_DRIFT


def same_hardware(one: RunResult, other: RunResult) -> bool:
    return all(one.environment.get(key) == other.environment.get(key) for key in HARDWARE)


def common_probe(runs: Sequence[RunResult]) -> list[ByRound] | None:
    """Returns each run's times of a control probe that all have. torch's is preferred, as nearer to their work."""
    probes = [[run.probes.python_ms for run in runs]]
    if all(run.environment.probe == runs[0].environment.probe for run in runs):
        probes.insert(0, [run.probes.torch_ms for run in runs])
    for by_run in probes:
        if all(min(itertools.chain(*rounds), default=0) > 0 for rounds in by_run):
            return by_run
    return None


def measure_drift(baseline: RunResult, candidate: RunResult) -> Drift:
    if not same_hardware(baseline, candidate):
        return Drift(is_same_hardware=False)
    if (times := common_probe([baseline, candidate])) is None:
        return Drift(is_same_hardware=True)
    probes = Probes(*times)
    return Drift(True, probes, _usual_ms(probes.baseline) / _usual_ms(probes.candidate))


def _usual_ms(probe: ByRound) -> float:
    """Returns the probe's time, which a disturbed round does not move."""
    return round_summary([round_summary(samples) for samples in probe if samples])


def _differing(prefix: str, old: dict[str, Any], new: dict[str, Any]) -> dict[str, Difference]:
    # They are compared by repr, since 1, 1.0 and true are different settings.
    keys = (key for key in old | new if repr(old.get(key)) != repr(new.get(key)))
    return {f"{prefix}.{key}": Difference(old.get(key), new.get(key)) for key in keys}


def _config_beside(run: RunResult, other: RunResult) -> dict[str, Any]:
    """Returns the run's config, with its settings of what took effect only in the other run."""
    return run.config | {key: run.settings[key] for key in other.config if key in run.settings.keys() - run.config}


def differences_of(baseline: RunResult, candidate: RunResult) -> dict[str, Difference]:
    """Returns the settings and the facts of the environment that differ, by keys such as "config.quant"."""
    old = _config_beside(baseline, candidate)
    new = _config_beside(candidate, baseline)
    found = _differing("config", old, new) | _differing("env", baseline.environment, candidate.environment)
    if baseline.differs_in_a_secret(candidate):
        secrets = {key: value for key, value in candidate.config.items() if MASK in repr(value)}
        found |= {f"config.{key}": Difference(value, value) for key, value in secrets.items()}
    # A thread pool that one side did not load is no difference, and one that follows --threads is no news.
    threads = Environment.threads.param
    pools = [key for key in found if key.startswith(f"{threads}.") and (None in found[key] or threads in found)]
    found = {key: values for key, values in found.items() if key not in pools}
    if baseline.measured and candidate.measured:
        return found
    # What only a running variant finds out, such as the attention that `auto` stands for, is no difference.
    asked_alike = {key for key, value in baseline.settings.items() if candidate.settings.get(key, ...) == value}
    unresolved = {f"config.{key}" for key in asked_alike - {*baseline.identity.pinned, *candidate.identity.pinned}}
    found = {key: values for key, values in found.items() if key not in unresolved or MASK in repr(values)}
    return {key: values for key, values in found.items() if None not in values or key.startswith("config.set.")}
