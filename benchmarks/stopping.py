"""Whether intervals hold at the moment of stopping, by seeded simulation: python benchmarks/stopping.py [TRIALS]

The samples are made up, and the looks, the comparison and the gate are benchtrack's own. It takes ten minutes.

A trial has a budget of 40 rounds. Heavy tails are Student's t with three degrees of freedom, and stalls.
"""

import itertools
import math
import random
import statistics
import sys
from collections.abc import Callable

from benchtrack.analysis import settling
from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.figures import summarize
from benchtrack.analysis.gate import apply_gate
from benchtrack.results.result import CaseResult, Invocation, RunResult, Sampling
from benchtrack.results.spread import own_half_width
from benchtrack.spec.gate import Gate
from benchtrack.workloads.custom.metrics import LATENCY

FEWEST_ROUNDS = 4
SAMPLES = 4
Draw = Callable[[random.Random], float]


def normal(generator: random.Random) -> float:
    return generator.gauss()


def heavy(generator: random.Random) -> float:
    """Student's t with three degrees of freedom, and now and then a stall."""
    stall = 12 * generator.expovariate(1) if generator.random() < 0.03 else 0
    return generator.gauss() / math.sqrt(generator.gammavariate(1.5, 2)) + stall


def measure(
    seed: str, draw: Draw, drift: float, levels: list[float], cases: int, rounds: int, is_done: Callable
) -> list[RunResult]:
    """Variants of these true times take turns. `drift` is the machine's random step from turn to turn."""
    generator, machine, runs = random.Random(seed), 0.0, []
    for position in range(len(levels)):
        made = [CaseResult(str(case), "ok", None, samples={LATENCY.name: []}) for case in range(cases)]
        fields = {"position": position, "sampling": Sampling("turns", stopped="open"), "state": "finished"}
        runs.append(RunResult("custom", str(position), Invocation(seed), cases=made, definitions=[LATENCY], **fields))
    for done in range(1, rounds + 1):
        luck = [0.012 * draw(generator) for _ in runs]
        for case in range(cases):
            for run in runs:
                run.cases[case].samples[LATENCY.name].append([])
            for _ in range(SAMPLES):
                for run in generator.sample(runs, len(runs)):
                    machine += drift * generator.gauss()
                    noise = machine + luck[run.position] + 0.03 * draw(generator)
                    run.cases[case].samples[LATENCY.name][-1].append(levels[run.position] * math.exp(noise))
        for run in runs:
            run.rounds = done
        if FEWEST_ROUNDS + (len(runs) == 1) <= done < rounds and is_done(list(map(summarize, runs))):
            break
    for run in runs:
        run.sampling = Sampling("turns", stopped="budget" if done == rounds else "settled")
    return list(map(summarize, runs))


def is_answered(gate: Gate) -> Callable:
    criteria = []

    def look(runs: list[RunResult]) -> bool:
        if not criteria:
            criteria.append(settling.criteria_of(gate, runs))
        return all(settling.answers(runs, [0, 1], gate, criteria[0]).values())

    return look


def is_precise(runs: list[RunResult]) -> bool:
    return max(settling.widest_intervals(runs, [0, 1]).values()) <= 0.03


def covers(runs: list[RunResult], levels: list[float]) -> bool:
    if len(runs) == 1:
        case = runs[0].cases[0]
        half = own_half_width(runs[0], case.samples[LATENCY.name])
        return abs(math.log(case.metrics[LATENCY.name] / levels[0])) <= math.log1p(half)
    row = compare_runs(*runs).main_row
    return row.low <= levels[0] / levels[1] <= row.high


def lone_runs(trials: int, noise: float) -> None:
    """A round scatters by 2% times `noise`."""

    def scattered(generator: random.Random) -> float:
        return noise * generator.gauss()

    lone = [measure(f"lone{n}", scattered, 0, [1], 1, 40, is_answered(Gate()))[0] for n in range(2 * trials)]
    covered = sum(covers([run], [1]) for run in lone) / len(lone)
    rounds = statistics.median(run.rounds for run in lone)
    print(f"a lone run that scatters by {2 * noise:g}%: {covered:.1%} covered, in a median of {rounds:g} rounds")
    pairs = list(zip(lone[::2], lone[1::2], strict=True))
    print(f"  two of them, stored: {sum(covers(list(pair), [1, 1]) for pair in pairs) / trials:.1%} covered")
    for slower in (1.1, 1.2, 1.5):
        later = (measure(f"{slower}{n}", scattered, 0, [slower], 1, 40, is_answered(Gate()))[0] for n in range(trials))
        found = sum(compare_runs(*pair).main_row.verdict == "worse" for pair in zip(lone, later, strict=False))
        print(f"  {slower - 1:.0%} slower, stored: {found / trials:.1%} found", flush=True)


def main(trials: int) -> None:
    noises = {"normal": (normal, 0.0), "heavy tails": (heavy, 0.0), "heavy tails and drift": (heavy, 0.01)}
    rules = {f"{100 * (slow - 1):.0f}% slower": ([1, slow], is_answered(Gate())) for slow in (1, 1.02, 1.05)}
    rules["--precision 3%"] = [1, 1], is_precise
    for (noise, (draw, drift)), (rule, (levels, is_done)) in itertools.product(noises.items(), rules.items()):
        found = (measure(f"{noise}{rule}{n}", draw, drift, levels, 1, 40, is_done) for n in range(trials))
        print(f"{noise}, {rule}: {sum(covers(runs, levels) for runs in found) / trials:.1%} covered", flush=True)

    for noise in (2.5, 5):
        lone_runs(trials, noise)

    for gate, (noise, (draw, drift)) in itertools.product((Gate(True), Gate(True, margin=0)), noises.items()):
        found = (measure(f"gate{noise}{n}", draw, drift, [1, 1], 50, 10, is_answered(gate)) for n in range(trials // 5))
        failed = [apply_gate(gate, [compare_runs(*runs)])[1].exit_code == 1 for runs in found]
        print(
            f"50 unchanged rows, margin {gate.margin:.0%}, {noise}: {sum(failed) / len(failed):.1%} failed", flush=True
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
