"""Checks the capacities and verdicts of `serve` against servers whose capacity is known.

    python benchmarks/capacity.py real --trials 10 --at-once 4    # whole commands, against the tests' mock server
    python benchmarks/capacity.py simulated --trials 40           # the same search on a virtual clock, for more shapes

Each trial has three servers: a base, an identical one, and one that takes 10% longer for each request. The truth comes
from a long simulation of the same queue. A trial's seed is its number, from --first-seed on.
"""

import argparse
import contextlib
import functools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from benchtrack.analysis.answer import Answer, judge_runs
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import read_result_file
from benchtrack.results.spread import own_half_width
from benchtrack.workloads.serve.figures import is_upper_bound

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from server_double import Behaviour, serving_apart
from simulated_serving import NEW_TOKENS, SimulatedServer, simulate

SLOWDOWN = 1.1
BUDGET_S = 260  # this leaves room in five minutes for the ramps, and for a last round that runs over
STAGGER_S = 5  # between the first trials, whose imports would otherwise take both cores at once
TOLERANCE = 0.1


@dataclass(frozen=True)
class Shape:
    slots: int
    first_ms: float
    token_ms: float
    ttft_bound_ms: float

    def servers(self) -> list[Behaviour]:
        base = Behaviour(slots=self.slots, first_ms=self.first_ms, token_ms=self.token_ms)
        return [
            base,
            replace(base),
            replace(base, first_ms=SLOWDOWN * self.first_ms, token_ms=SLOWDOWN * self.token_ms),
        ]

    @functools.cached_property
    def truths(self) -> list[float]:
        return [server.capacity_per_s(NEW_TOKENS, self.ttft_bound_ms) for server in self.servers()]

    @property
    def slo(self) -> str:
        return f"ttft_ms<={self.ttft_bound_ms:g}"


REAL_SHAPE = Shape(4, 16, 8, 56)
SIMULATED_SHAPES = (
    REAL_SHAPE,
    Shape(1, 4, 2, 34),  # one request at a time
    Shape(4, 16, 8, 216),  # a loose objective, which a long queue still meets
    Shape(32, 200, 600, 1000),  # a large batch of slow requests
)


class Figure(NamedTuple):
    error: float  # as a share of the truth
    is_covered: bool
    is_upper_bound: bool


class Trial(NamedTuple):
    figures: list[Figure | None]  # None for a server without a capacity
    verdicts: list[str]  # on the identical and on the slower server
    ratio_error: float | None  # of the slower server against the base
    late_ms: float
    seconds: float


def _figure(run: RunResult, truth: float) -> Figure | None:
    (case,) = run.cases
    if not (capacity := case.metrics.get("capacity_per_s")):
        return None
    half = own_half_width(run, case.samples["capacity_per_s"]) or 0
    return Figure(capacity / truth - 1, 1 / (1 + half) <= truth / capacity <= 1 + half, is_upper_bound(run))


def _trial(answer: Answer, shape: Shape, seconds: float) -> Trial:
    rows = [comparison.main_row for comparison in answer.comparisons]
    ratio = rows[1].ratio if rows[1] else None
    return Trial(
        [_figure(run, truth) for run, truth in zip(answer.runs, shape.truths, strict=True)],
        [row.verdict if row else "no figure" for row in rows],
        ratio * shape.truths[0] / shape.truths[2] - 1 if ratio else None,
        max(run.cases[0].metrics.get("client_late_p99_ms", 0) for run in answer.runs),
        seconds,
    )


def real_trial(seed: int) -> Trial:
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        urls = [stack.enter_context(serving_apart(server)) for server in REAL_SHAPE.servers()]
        output = Path(folder, "result.json")
        command = [sys.executable, "-m", "benchtrack", "run", "serve", "--model", ",".join(urls), "--no-track"]
        command += ["--slo", REAL_SHAPE.slo, "--max-new-tokens", str(NEW_TOKENS), "--context-length", "16"]
        command += ["--budget", str(BUDGET_S), "--seed", str(seed), "--output", str(output)]
        began = time.monotonic()
        # With a lock of its own, it does not wait for the other trials.
        done = subprocess.run(command, env=os.environ | {"BENCHTRACK_LOCK_DIR": folder}, capture_output=True, text=True)
        seconds = time.monotonic() - began
        if not output.exists():
            raise SystemExit(done.stderr)
        answer = judge_runs(read_result_file(output))
    trial = _trial(answer, REAL_SHAPE, seconds)
    errors = [
        f"{one.error:+.1%}" if one else run.cases[0].reason for one, run in zip(trial.figures, answer.runs, strict=True)
    ]
    print(f"seed {seed}: {errors}, {trial.verdicts}, {trial.late_ms:.1f} ms late, {seconds:.0f} s", flush=True)
    return trial


def simulated_trial(shape: Shape, seed: int) -> Trial:
    servers = [SimulatedServer(one.slots, one.first_ms, one.token_ms) for one in shape.servers()]
    answer = simulate(*servers, slo=shape.slo, budget=BUDGET_S, seed=seed)
    return _trial(answer, shape, sum(server.seconds for server in servers))


def report(shape: Shape, trials: Sequence[Trial]) -> None:
    print(f"\n{shape}: truly {shape.truths[0]:.1f} and {shape.truths[2]:.1f} a second; {len(trials)} trials")
    for position, name in enumerate(("base", "identical", "slower")):
        figures = [figure for trial in trials if (figure := trial.figures[position])]
        errors = [figure.error for figure in figures]
        sound = [figure for figure in figures if not figure.is_upper_bound]
        print(
            f"  {name}: {sum(abs(error) <= TOLERANCE for error in errors)} within {TOLERANCE:.0%} "
            f"(mean {statistics.fmean(errors):+.1%}, {min(errors):+.1%} to {max(errors):+.1%}), "
            f"{sum(figure.is_covered for figure in figures)} covered; {len(figures) - len(sound)} upper bounds; "
            f"of the other {len(sound)}, {sum(figure.is_covered for figure in sound)} covered"
        )
    for position, name in enumerate(("identical", "slower")):
        verdicts = [trial.verdicts[position] for trial in trials]
        print(
            f"  verdicts on the {name} one: { {verdict: verdicts.count(verdict) for verdict in sorted(set(verdicts))} }"
        )
    ratio_errors = [trial.ratio_error for trial in trials if trial.ratio_error is not None]
    print(f"  the ratio is off by {min(ratio_errors):+.1%} to {max(ratio_errors):+.1%}")
    print(f"  a trial took up to {max(trial.seconds for trial in trials):.0f} s")
    print(f"  the client was up to {max(trial.late_ms for trial in trials):.1f} ms late at a round's p99", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=["real", "simulated"])
    parser.add_argument("--trials", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--at-once", type=int, default=1, help="real trials side by side")
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.trials)
    if arguments.kind == "simulated":
        for shape in SIMULATED_SHAPES:
            report(shape, [simulated_trial(shape, seed) for seed in seeds])
        return
    print(f"true capacities: {[round(truth, 1) for truth in REAL_SHAPE.truths]}", flush=True)
    with ThreadPoolExecutor(arguments.at_once) as pool:
        trials = []
        for seed in seeds:
            trials.append(pool.submit(real_trial, seed))
            time.sleep(STAGGER_S)
        report(REAL_SHAPE, [trial.result() for trial in trials])


if __name__ == "__main__":
    main()
