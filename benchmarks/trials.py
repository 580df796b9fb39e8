"""Real runs on one bench, so that they share the import of torch. Each is kept, and a stopped series goes on."""

import contextlib
import itertools
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchtrack.analysis.figures import summarize
from benchtrack.instruments.environment import now_ms
from benchtrack.measuring.result_writer import ResultWriter
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import ResultFile, read_result_file
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.runner.stop_rules import stop_rule_for
from benchtrack.spec.gate import Gate
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.registry import find_workload

SUBJECT = str(Path(__file__).with_name("subject.py"))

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


def seconds_of(run: RunResult) -> float:
    """Of the whole trial's measuring."""
    return (run.updated_ms - run.started_ms) / 1000


class Trials:
    def __init__(self, bench: Bench, folder: Path) -> None:
        self._bench, self.folder, self.rows = bench, folder, 240
        (run,) = self.of_function("calibration", "100", rounds="5")
        self.rows = round(self.rows * 50 / run.cases[0].metrics["latency_ms"])

    def run(self, name: str, workload: str, margin: str = "2%", **options: str) -> list[RunResult]:
        """As `benchtrack run` does it, with the result file that it keeps up to date."""
        if (path := self.folder / f"{name}.json").exists():
            return read_result_file(path)
        words = {"device": "cpu", "seed": str(sum(name.encode())), **options}
        plan = make_plan(find_workload(workload), words)
        observed = [run.observed for run in self._bench.add_plan(find_workload(workload), plan)]
        self._bench.save_to(ResultWriter(self.folder / "measuring.json", Progress(), summarize))
        started = now_ms()
        self._bench.run(stop_rule_for(self._bench, plan, Gate.parse(margin=margin)))
        runs = [summarize(run) for run in observed]
        for run in runs:
            run.state = "finished"
            run.started_ms = started
            run.updated_ms = now_ms()
        ResultFile(path, runs).save()
        return runs

    def of_function(self, name: str, sizes: str, **options: str) -> list[RunResult]:
        """A size of 100 takes about 50 ms."""
        return self.run(name, "custom", target=SUBJECT, set=f"size={sizes};rows={self.rows}", **options)


def round_overhead_s(runs: list[RunResult]) -> float:
    """What a round of a function costs beyond its calls, timed or not."""
    calls_ms = 0.0
    rewarmed_share = 1 - 1 / len(runs)  # the variant that begins a turn is warm
    for case in (run.cases[0] for run in runs):
        timed = list(itertools.chain(*case.samples["latency_ms"]))
        # One more call checks the output, and in a round's first turn no variant is warm.
        untimed = sum(itertools.chain(*case.warmups)) + 1 + runs[0].rounds * (1 - rewarmed_share)
        repeated = [turn.values["latency_ms"] for turn in case.disturbed if turn.repeated]
        calls_ms += (sum(timed) + sum(repeated)) * (1 + rewarmed_share) + untimed * statistics.median(timed)
    return (seconds_of(runs[0]) - calls_ms / 1000) / runs[0].rounds
