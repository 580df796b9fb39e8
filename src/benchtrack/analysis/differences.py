"""In which settings and facts of the environment two runs differ."""

from typing import Any

from benchtrack.results.result import RunResult
from benchtrack.spec.identity import with_implied
from benchtrack.spec.secrets import MASK
from benchtrack.workloads.registry import workload_of


def differences_of(baseline: RunResult, candidate: RunResult) -> dict[str, tuple[Any, Any]]:
    found: dict[str, tuple[Any, Any]] = {}
    configs = [with_implied(workload_of(run), run.config) for run in (baseline, candidate)]
    for prefix, (old, new) in (("config", configs), ("env", [baseline.environment, candidate.environment])):
        # By repr, since 1, 1.0 and true are different settings.
        pairs = {f"{prefix}.{key}": (old.get(key), new.get(key)) for key in old | new}
        found |= {key: pair for key, pair in pairs.items() if repr(pair[0]) != repr(pair[1])}
    if baseline.differs_in_a_secret(candidate):
        found |= {f"config.{key}": (value, value) for key, value in candidate.config.items() if MASK in repr(value)}
    # A pool that one side did not load is no difference, and one that follows --threads is no news.
    pools = [key for key in found if key.startswith("env.threads.") and (None in found[key] or "env.threads" in found)]
    found = {key: pair for key, pair in found.items() if key not in pools}
    if baseline.measured and candidate.measured:
        return found
    # What only a running variant finds out is no difference.
    return {key: pair for key, pair in found.items() if None not in pair or key.startswith("config.set.")}
