"""How often benchtrack's verdicts are right: python benchmarks/verdicts.py FOLDER [--trials 100]

Every trial is a real `custom` run; only the import of torch is shared among them. Each is kept in FOLDER, and
a series that was stopped goes on from there. Run nothing else meanwhile: it takes 80 minutes on two cores.
"""

import argparse
import contextlib
import statistics
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.figures import summarize
from benchtrack.analysis.rows import Row
from benchtrack.instruments.host import now_ms
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import ResultFile, read_result_file
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.runner.stopping import run_rounds
from benchtrack.spec.plan import make_plan
from benchtrack.stats.intervals import paired
from benchtrack.workloads.custom import WORKLOAD as CUSTOM

SUBJECT = str(Path(__file__).with_name("subject.py"))
STORED_GAP = 7  # trials between a stored baseline and its candidate

BURNER = """
import random, time
while True:
    end = time.monotonic() + random.uniform(0.05, 2)
    while time.monotonic() < end:
        pass
    time.sleep(random.uniform(0.05, 2))
"""


@contextlib.contextmanager
def one_core_burning() -> Iterator[None]:
    burner = subprocess.Popen([sys.executable, "-S", "-c", BURNER])
    try:
        yield
    finally:
        burner.kill()
        burner.wait()


class Trials:
    def __init__(self, bench: Bench, folder: Path) -> None:
        self._bench, self._folder, self.rows = bench, folder, 600
        self.rows = round(self.rows * 50 / latency(self.run("calibration", "20")[0]))

    def run(self, name: str, sizes: str, burning: bool = False, **options: str) -> list[RunResult]:
        if (path := self._folder / f"{name}.json").exists():
            return read_result_file(path)
        words = {"target": SUBJECT, "set": f"size={sizes};rows={self.rows}", "device": "cpu", **options}
        plan = make_plan(CUSTOM, {name: [word] for name, word in words.items()})
        variants, started = self._bench.add_plan(CUSTOM, plan), now_ms()
        with one_core_burning() if burning else contextlib.nullcontext():
            run_rounds(self._bench, plan)
        runs = [summarize(variant.observed) for variant in variants]
        for run in runs:
            run.state, run.started_ms, run.updated_ms = "finished", started, now_ms()
        ResultFile(path, runs).save()
        return runs


def latency(run: RunResult) -> float:
    return run.cases[0].metrics["latency_ms"]


def latency_row(baseline: RunResult, candidate: RunResult) -> Row:
    return next(row for row in compare_runs(baseline, candidate).rows if row.metric.name == "latency_ms")


def report(title: str, pairs: list[tuple[RunResult, RunResult]]) -> None:
    rows = [latency_row(*pair) for pair in pairs]
    counts = Counter(row.verdict for row in rows)
    verdicts = ", ".join(f"{verdict} {counts[verdict]}" for verdict in ("better", "worse", "same", "unclear"))
    slowdown = statistics.geometric_mean(1 / row.ratio for row in rows)
    print(f"{title}: {len(rows)} trials: {verdicts}; candidate over baseline {slowdown:.3f}", flush=True)


def spread(title: str, values: list[float]) -> None:
    print(f"  {title}: median {statistics.median(values):.1f}, from {min(values):.1f} to {max(values):.1f}")


def default_settings(bench: Trials, trials: int) -> None:
    turns, lone, half = [], [], []
    for trial in range(trials + STORED_GAP):
        lone += bench.run(f"lone-{trial}", "20")
        half += bench.run(f"half-{trial}", "10") if trial < trials else []
        if trial < trials:
            turns.append(bench.run(f"turns-{trial}", "20,20,22"))
    report("identical, taking turns", [(runs[0], runs[1]) for runs in turns])
    report("10% slower, taking turns", [(runs[0], runs[2]) for runs in turns])
    report("2x slower, stored", list(zip(half, lone[STORED_GAP:], strict=True)))
    report("identical, stored", stored := list(zip(lone, lone[STORED_GAP:], strict=False)))
    spread("minutes apart", [(later.started_ms - run.started_ms) / 60_000 for run, later in stored])
    spread("milliseconds a call", [latency(run) for run in lone])


def small_change(bench: Trials, trials: int) -> None:
    pairs = [bench.run(f"small-{trial}", "20,21", precision="1.5%", budget="28") for trial in range(trials)]
    seconds = [(run.updated_ms - run.started_ms) / 1000 for run, _ in pairs]
    report("5% slower, --precision 1.5% --budget 28", [(old, new) for old, new in pairs])
    spread("seconds of measuring", seconds)
    found = sum(latency_row(*pair).verdict == "worse" and took <= 30 for pair, took in zip(pairs, seconds, strict=True))
    print(f"  found within 30 s: {found}")


def burning(bench: Trials, trials: int) -> None:
    pairs = [bench.run(f"burning-{trial}", "20,20", burning=True) for trial in range(trials)]
    report("identical, taking turns, one core burning on and off", [(old, new) for old, new in pairs])


def thread_bias(bench: Trials, trials: int) -> None:
    """The speedup of two threads over one: taking turns, over that of runs that had the machine alone."""
    together, alone = [], []
    for trial in range(trials):
        together.append(latency_row(*bench.run(f"threads-{trial}", "20", threads="1,2", rounds="1")).ratio)
        order = ("1", "2") if trial % 2 else ("2", "1")
        times = {n: latency(bench.run(f"alone-{trial}-{n}", "20", threads=n, rounds="1")[0]) for n in order}
        alone.append(times["1"] / times["2"])
    bias = paired(together, alone)
    low, high = bias.bounds()
    print(
        f"two threads over one, {trials} trials: {statistics.geometric_mean(together):.3f} taking turns, "
        f"{statistics.geometric_mean(alone):.3f} alone; quotient {bias.ratio:.3f} [{low:.3f}, {high:.3f}]"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--trials", type=int, default=100)
    arguments = parser.parse_args()
    with Bench(Progress()) as shared:
        bench = Trials(shared, arguments.folder)
        default_settings(bench, arguments.trials)
        small_change(bench, arguments.trials)
        burning(bench, arguments.trials)
        thread_bias(bench, max(arguments.trials * 2 // 5, 2))


if __name__ == "__main__":
    main()
