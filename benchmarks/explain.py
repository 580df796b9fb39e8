"""How often `--explain` names a planted regression first: python benchmarks/explain.py [TRIALS] [SEED]

The subject has five kinds of operator. Each trial gives one of them more work, in more calls or in larger ones, until
the whole takes about 25% longer.
"""

import math
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import torch

import benchtrack
from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.explanation import explain
from benchtrack.results.result_file import read_result_file

OPERATORS = {
    "aten::mm": lambda rows: rows @ rows[:256],
    "aten::sort": lambda rows: rows[::16].sort(),
    "aten::_softmax": lambda rows: rows.softmax(-1),
    "aten::cumsum": lambda rows: rows.cumsum(-1),
    "aten::erfinv": lambda rows: rows[::4].erfinv(),
}
ROWS, MS_FOR_EACH = 512, 8


def build(calls: dict[str, int], planted: str = "", how: str = "") -> Callable[[], None]:
    """Each kind takes a fifth of the time, so 2.25 times its work adds 25%."""
    plain, larger = torch.rand(ROWS, 256), torch.rand(round(2.25 * ROWS), 256)

    def step() -> None:
        for name, operator in OPERATORS.items():
            is_planted = name == planted
            for _ in range(round(calls[name] * (2.25 if is_planted and how == "calls" else 1))):
                operator(larger if is_planted and how == "size" else plain)

    return step


def _calls_for_equal_times() -> dict[str, int]:
    torch.set_num_threads(1)
    rows, calls = torch.rand(ROWS, 256), {}
    for name, operator in OPERATORS.items():
        times = []
        for _ in range(50):
            start = time.perf_counter()
            operator(rows)
            times.append(1000 * (time.perf_counter() - start))
        calls[name] = math.ceil(MS_FOR_EACH / sorted(times)[25])
    return calls


def main(trials: int = 20, seed: int = 0) -> None:
    calls, generator, right, explained = _calls_for_equal_times(), random.Random(seed), 0, 0
    for trial in range(trials):
        planted, how = generator.choice(list(OPERATORS)), ("calls", "size")[trial % 2]
        options = {"set": {"calls": calls, "how": how, "planted": ["", planted]}, "threads": 1, "seed": seed + trial}
        with tempfile.TemporaryDirectory() as folder:
            options |= {"no_track": True, "output": Path(folder, "r.json"), "quiet": True}
            benchtrack.run("custom", target=__file__, enable_profiler=True, **options)
            comparison = compare_runs(*read_result_file(options["output"]))
        (found,) = explain(comparison)
        right += found.changes[0].operator == planted
        explained += found.share is not None
        slowdown = 1 / comparison.rows[0].ratio - 1
        print(
            f"{planted}, by {how}: {slowdown:+.0%}; first is {found.changes[0].operator}; {found.doubt or found.share}"
        )
    print(f"the right operator is first in {right} of {trials}; the profile accounts for the timing in {explained}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
