"""How well and how fast `tune` chooses: python benchmarks/tuning.py [known] [identical] [exhaustive] [model]

A variant is `subject.py` with a size, and its cost is in proportion to that. Each trial draws its own sizes.
"""

import random
import sys
import tempfile
import time
from typing import Any

from case import MODEL
from trials import SUBJECT

import benchtrack

VARIANTS, TRIALS, ROWS = 24, 10, 120


def _timed(command: Any, workload: str, **options: Any) -> tuple[Any, float]:
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        found = command(workload, device="cpu", no_track=True, quiet=True, output=f"{folder}/out.json", **options)
        return found, time.monotonic() - start


def _on_sizes(command: Any, sizes: list[int], **options: Any) -> tuple[Any, float]:
    return _timed(command, "custom", target=SUBJECT, set={"size": sizes, "rows": ROWS}, **options)


def _sizes(trial: int) -> list[int]:
    """From 100 to 200, so that neighbours are 3% apart on average."""
    return random.Random(f"sizes {trial}").sample(range(100, 201), VARIANTS)


def _half_width(found: Any) -> float | None:
    """Of the best's speedup. None where that is the baseline."""
    own = (one for one in found.to_dict()["comparisons"] if one["candidate"]["name"] == found.best)
    return next((row["high"] / row["ratio"] - 1 for one in own for row in one["geometric_means"][:1]), None)


def known() -> None:
    for trial in range(TRIALS):
        found, seconds = _on_sizes(benchtrack.tune, sizes := _sizes(trial), seed=trial)
        chosen = int(found.best.rpartition("=")[2])
        print(f"known {trial}: {chosen / min(sizes):.3f} of the best cost, in {seconds:.0f} s", flush=True)


def identical() -> None:
    for trial in range(TRIALS):
        found, seconds = _on_sizes(benchtrack.tune, [100] * VARIANTS, seed=trial, budget="60s")
        print(f"identical {trial}: {found.to_dict()['summary']}, in {seconds:.0f} s", flush=True)


def exhaustive() -> None:
    """`run` measures all variants until each speedup is as precise as the one that `tune` has reported."""
    for trial in range(TRIALS, TRIALS + 2):
        found, seconds = _on_sizes(benchtrack.tune, sizes := _sizes(trial), seed=trial)
        precision = _half_width(found) or 0.05
        # It is cut short where the target is met beyond doubt.
        results, all_seconds = _on_sizes(benchtrack.run, sizes, precision=f"{precision:.2%}", budget=5 * seconds)
        was_cut = any(run["stopped"] != "settled" for run in results.to_dict()["runs"])
        share = f"{'under ' if was_cut else ''}{seconds / all_seconds:.2f}"
        print(f"exhaustive {trial}: {seconds:.0f} s over {all_seconds:.0f} s to ±{precision:.1%}: {share}", flush=True)


def model() -> None:
    found, seconds = _timed(benchtrack.tune, "inference", model=MODEL, limit="kl_divergence<=0.01", budget="10min")
    print(f"{found!r}\nin {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    figures = {"known": known, "identical": identical, "exhaustive": exhaustive, "model": model}
    for name in sys.argv[1:] or figures:
        figures[name]()
