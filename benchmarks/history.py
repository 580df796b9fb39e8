"""How often `history` is right: python benchmarks/history.py FOLDER [--runs 10]

It measures the 50 ms function in separate runs, keeps them in FOLDER, and draws series of 60 from them. A slowdown
multiplies the figures of a run, and leaves its control probe alone.
"""

import argparse
import random
import statistics
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from trials import Trials

from benchtrack.analysis.history import Change, find_series
from benchtrack.results.result import RunResult
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.workloads.custom.metrics import LATENCY

LENGTH, HISTORIES = 60, 100


def drawn(pool: Sequence[RunResult], block: int, generator: random.Random) -> list[RunResult]:
    """In blocks of neighbours, which keep the machine's slow and fast spells."""
    starts = (generator.randrange(len(pool)) for _ in range(LENGTH // block))
    return [pool[(start + offset) % len(pool)] for start in starts for offset in range(block)]


def changes(runs: Sequence[RunResult], factors: Sequence[float]) -> list[Change]:
    slowed = []
    for night, (run, factor) in enumerate(zip(runs, factors, strict=True)):
        case = replace(run.cases[0], metrics={LATENCY.name: run.cases[0].metrics[LATENCY.name] * factor})
        slowed.append(replace(run, cases=[case], started_ms=night))
    (series,) = find_series(slowed, LATENCY, [runs[0].cases[0].name], DEFAULT_MARGIN)
    return series.changes


def report(pool: Sequence[RunResult], block: int) -> None:
    generator, false, placed, noticed, as_creep = random.Random(block), 0, 0, 0, 0
    for _ in range(HISTORIES):
        false += bool(changes(drawn(pool, block, generator), [1] * LENGTH))
        place = generator.randrange(5, LENGTH - 5)
        found = changes(drawn(pool, block, generator), [1] * place + [1.2] * (LENGTH - place))
        placed += any(one.is_regression and abs(one.shift.place - place) <= 2 for one in found)
        found = changes(drawn(pool, block, generator), [1.01 ** max(night - 30, 0) for night in range(LENGTH)])
        noticed += any(one.is_regression for one in found)
        as_creep += any(one.is_regression and one.shift.is_creep for one in found)
    print(
        f"blocks of {block}, of {HISTORIES} each: flat with a change {false}; "
        f"20% step placed within two runs {placed}; "
        f"1% a run over the last 30 noticed {noticed}, and called a creep {as_creep}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runs", type=int, default=10)
    arguments = parser.parse_args()
    with Bench(Progress()) as bench:
        trials = Trials(bench, arguments.folder)
        pool = [trials.of_function(f"lone-{number}", "100")[0] for number in range(arguments.runs)]
    times = [run.cases[0].metrics[LATENCY.name] for run in pool]
    scatter = statistics.stdev(times) / statistics.fmean(times)
    print(f"{len(pool)} runs: from {min(times):.1f} to {max(times):.1f} ms, with a deviation of {scatter:.1%}")
    for block in (1, 3):
        report(pool, block)


if __name__ == "__main__":
    main()
