"""How often a default gate finds rare slow calls, and fails unchanged code: python benchmarks/slow_calls.py [TRIALS]

The samples are seeded and made up, and the whole command is benchtrack's own, on a scripted clock.
A second argument is the number of the first seed, for trials that no rule was tuned on.

On the noisy machine, samples scatter by 4%, and 2% of them stall for up to ten times as long, unseen by any counter.
At 100 ms a call the budget holds only about 200 samples a side, so stalls can hide slow calls or look like them.
"""

import collections
import contextlib
import random
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import pytest

import benchtrack

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import scripted_bench

# The scatter of a sample, and the share of samples that a stall makes up to ten times as long, unseen by any counter.
MACHINES = {"quiet": (0.01, 0.0), "noisy": (0.04, 0.02)}
# The factor on the candidate's call, from its number in the process and a random share.
CHANGES: dict[str, Callable[[int, float], float]] = {
    "unchanged": lambda call, luck: 1,
    "every 20th call 21x": lambda call, luck: 21 if call % 20 == 19 else 1,
    "a random 5% 21x": lambda call, luck: 21 if luck < 0.05 else 1,
    "a random 20% 2x": lambda call, luck: 2 if luck < 0.2 else 1,
}


def trial(seed: str, machine: str, change: str, ms: float) -> tuple[int, str, float]:
    """Returns the exit code, the verdict of the typical figure, and the seconds that the command would take."""
    generator = random.Random(seed)
    scatter, stalls = MACHINES[machine]

    def script(at: scripted_bench.Moment, side: str) -> float:
        stall = generator.uniform(1, 10) if generator.random() < stalls else 1
        own = CHANGES[change](at.call, generator.random()) if side == "new" else 1
        return ms * generator.lognormvariate(0, scatter) * stall * own

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), pytest.MonkeyPatch.context() as patch:
        patch.setenv("BENCHTRACK_LOCK_DIR", folder)  # it times nothing, so it need not wait for real runs
        launcher = scripted_bench.install(patch, script)
        launcher.rewarms = True
        options = {"fail_on_regression": True, "no_track": True, "output": "r.json", "quiet": True}
        found = benchtrack.run("custom", target="t.py", set="side=old,new", **options).comparisons
        return found.exit_code, found.to_dict()["comparisons"][0]["rows"][0]["verdict"], launcher.clock.monotonic()


def main(trials: int = 100, first_seed: int = 0) -> None:
    seeds = range(first_seed, first_seed + trials)
    for ms in (20, 100):
        for machine in MACHINES:
            for change in CHANGES:
                found = [trial(f"{machine}{change}{ms}{number}", machine, change, ms) for number in seeds]
                codes = collections.Counter(code for code, _, _ in found)
                same = sum(verdict == "same" for _, verdict, _ in found)
                print(
                    f"{ms} ms, {machine}, {change}: {codes[0]} passed, {codes[1]} failed, {codes[3]} not judged; "
                    f"{same} typically the same; median {statistics.median(one[2] for one in found):.0f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
