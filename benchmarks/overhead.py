"""What benchtrack adds to a measurement, beside a bare script and optimum-benchmark. `speed.py` runs these."""

import contextlib
import itertools
import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import psutil
from case import MODEL, NEW_TOKENS, PROMPT_TOKENS, SAMPLES, WARMUP

from benchtrack.protocol import SetUp, TakeSample
from benchtrack.runner.bench import Bench, Round
from benchtrack.runner.progress import Progress
from benchtrack.runner.worker_handle import Worker
from benchtrack.spec.plan import Plan, make_plan
from benchtrack.stats.intervals import Estimate, in_turns, paired
from benchtrack.workloads.inference import WORKLOAD as INFERENCE
from benchtrack.workloads.inference.prompts import OWN_TEXT
from benchtrack.workloads.registry import find_workload

HERE = Path(__file__).absolute().parent
BENCHTRACK = str(Path(sys.executable).with_name("benchtrack"))
BARE = [sys.executable, str(HERE / "bare_generate.py")]
OPTIONS = {"model": MODEL, "device": "cpu", "context_lengths": PROMPT_TOKENS, "max_new_tokens": NEW_TOKENS}
OPTIONS |= {"rounds": 1, "warmup": WARMUP, "samples": SAMPLES}
OWN = [BENCHTRACK, "run", "inference", *(f"--{name}={value}" for name, value in OPTIONS.items()), "--output=run.json"]


def written(estimate: Estimate) -> str:
    return "{:.3f} [{:.3f}, {:.3f}]".format(estimate.ratio, *estimate.bounds())


def plan_of(**changes: object) -> Plan:
    return make_plan(INFERENCE, {name: [str(value)] for name, value in (OPTIONS | changes).items()})


def timed(command: Sequence[str], code: int = 0) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != code:
        sys.exit(f"{' '.join(command)} exited with {done.returncode}:\n{done.stderr}")
    return time.perf_counter() - start, done.stdout


@contextlib.contextmanager
def bare_turns(command: Sequence[str]) -> Iterator[Any]:
    """Gives a function that lets a fresh bare script work once. Between its turns it is stopped."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as bare:

        def take_turn() -> float:
            psutil.Process(bare.pid).resume()
            print(file=bare.stdin, flush=True)
            rate = float(bare.stdout.readline())
            psutil.Process(bare.pid).suspend()
            return rate

        try:
            take_turn()
            yield take_turn
        finally:
            bare.kill()


def beside_bare(plan: Plan, command: Sequence[str], metric: str, rounds: int) -> tuple[Estimate, float]:
    """A real run, in which the bare script takes a turn after each sample. Gives the ratio, and the script's figure."""
    own, bare = [], []
    with Bench(Progress()) as bench:
        for _ in range(rounds):
            (run,) = bench.add_plan(find_workload(plan.workload), plan)
            with bare_turns(command) as take_turn:
                figures: list[float] = []

                def call(request: Any, run: Any = run, figures: list[float] = figures) -> Any:
                    reply = type(run).call(run, request)
                    if isinstance(request, TakeSample):
                        run.pause()
                        figures.append(take_turn())
                    return reply

                run.call = call
                bench.round(Round([run]))
            own += run.observed.cases[0].samples[metric]
            bare.append(figures[-len(own[-1]) :])
    return in_turns(own, bare), statistics.median(itertools.chain(*bare))


def decode_rate(rounds: int = 24) -> None:
    """Short generations, since the two sides then meet more nearly the same machine."""
    plan = plan_of(warmup=1, samples=16, context_lengths=16, max_new_tokens=8, quality_text=HERE / "case.py")
    ratio, typical = beside_bare(plan, [*BARE, "--turns", "16", "8"], "decode_tokens_per_s", rounds)
    print(f"decode rate over the bare loop's {typical:.1f} tokens/s: {written(ratio)}")


def _make_store() -> None:
    timed([BENCHTRACK, "run", "custom", f"--target={HERE / 'subject.py'}", "--set=size=1;rows=1", "--rounds=1"])


def outside_rounds(repeats: int = 5) -> None:
    """A default run's whole time less that of its rounds, beside a process that only imports the libraries."""
    _make_store()
    imports = "import mlflow, torch; from transformers import AutoTokenizer, LlamaForCausalLM"
    own_s, imports_s = [], []
    for _ in range(repeats):
        whole_s, output = timed([sys.executable, str(HERE / "timed_rounds.py"), "run", "inference"])
        own_s.append(whole_s - float(output.split()[-1]))
        imports_s.append(timed([sys.executable, "-c", imports])[0])
    seconds = f"{statistics.median(own_s):.1f} s over {statistics.median(imports_s):.1f} s"
    print(f"start-up and recording over the imports, {seconds}: {written(paired(own_s, imports_s))}")


def default_runs() -> None:
    """The README's three commands, in a new store, and then one `mlflow run` of each other workload."""
    mlflow = [str(Path(sys.executable).with_name("mlflow")), "run", str(HERE.parent), "-e"]
    seconds = [
        timed([*mlflow, "inference", "-P", "quant=none", "-P", "tag=baseline"])[0],
        timed([*mlflow, "inference", "-P", "quant=4bit"])[0],
        timed([BENCHTRACK, "compare", "--baseline", "baseline"])[0],
    ]
    print(f"the README's commands: {' + '.join(f'{one:.0f}' for one in seconds)} = {sum(seconds):.0f} s")
    for workload in ("forward", "microbench", "profile", "train_fit", "duplex", "custom"):
        options = ["-P", f"target={HERE.parent / 'examples' / 'bench.py'}"] if workload == "custom" else []
        print(f"{workload}: {timed([*mlflow, workload, *options])[0]:.0f} s")


def wall_time(peer: str | None, repeats: int = 6) -> None:
    """Whole commands, in random order. benchtrack records in a store that exists."""
    commands = {"bare": BARE, "scoring": [*BARE, "--score", str(OWN_TEXT)], "benchtrack": OWN}
    if peer:
        commands["peer"] = [peer, str(HERE / "peer_generate.py")]
    _make_store()
    seconds, rates = ({name: [] for name in commands} for _ in range(2))
    for _ in range(repeats):
        for name in random.sample(list(commands), len(commands)):
            took, output = timed(commands[name])
            seconds[name].append(took)
            if name == "benchtrack":
                (run,) = json.loads(Path("run.json").read_text())["runs"]
                rates[name].append(run["cases"][0]["metrics"]["decode_tokens_per_s"])
            else:
                rates[name].append(float(output.split()[-1]))
    for name in commands:
        times = ", ".join(f"{took:.1f}" for took in seconds[name])
        print(f"  {name}: {times} s; {statistics.median(rates[name]):.1f} tokens/s")
    for name in commands.keys() - {"benchtrack"}:
        print(f"wall time over the {name} script's: {written(paired(seconds['benchtrack'], seconds[name]))}")
    if peer:
        print(f"the peer's decode rate over the bare loop's: {written(paired(rates['peer'], rates['bare']))}")


def _beside_the_worker(command: Sequence[str], cue: str, seconds: float) -> float:
    """The cores that all of a command's processes but its worker use, once it has printed `cue` and settled."""
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as parent:
        try:
            next(line for line in parent.stdout if cue in line)
            time.sleep(seconds / 2)
            family = [parent, *parent.children(recursive=True)]
            before = [sum(process.cpu_times()[:2]) for process in family]
            time.sleep(seconds)
            used = [sum(process.cpu_times()[:2]) - earlier for process, earlier in zip(family, before, strict=True)]
        finally:
            for process in (*parent.children(recursive=True), parent):
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
    return (sum(used) - max(used[1:])) / seconds


def parents_cpu(peer: str | None) -> None:
    share = _beside_the_worker([*(word for word in OWN if "samples" not in word), "--samples=1000"], "round 1", 20)
    print(f"CPU beside the worker during samples: {share:.2%} of a core")
    if peer:
        share = _beside_the_worker([peer, str(HERE / "peer_generate.py")], "latency tracking", 6)
        print(f"the same for the peer: {share:.0%} of a core")


def round_cost(rounds: int = 20) -> None:
    """The mean of the rounds after the first, which also measures quality. Setting up is loading, and a first pass."""
    working_s, call = [], Worker.call

    def timed_call(worker: Worker, request: Any, *limit: Any, **deadline: float) -> Any:
        start, reply = time.perf_counter(), call(worker, request, *limit, **deadline)
        if isinstance(request, SetUp | TakeSample):
            working_s.append(time.perf_counter() - start)
        return reply

    with Bench(Progress()) as bench:
        runs = bench.add_plan(INFERENCE, plan_of(samples=1, max_new_tokens=2))
        bench.round(Round(runs))
        with mock.patch.object(Worker, "call", timed_call):
            start = time.perf_counter()
            for _ in range(rounds):
                bench.round(Round(runs))
            cost_s = (time.perf_counter() - start - sum(working_s)) / rounds
    print(f"one more round, beyond setting up and sampling: {cost_s:.2f} s on average")


def start_up(repeats: int = 40) -> None:
    commands = {
        "--help": ([BENCHTRACK, "--help"], 0),
        "run inference --help": ([BENCHTRACK, "run", "inference", "--help"], 0),
        "an unknown option": ([BENCHTRACK, "run", "inference", "--qaunt", "4bit"], 2),
        "a bad value": ([BENCHTRACK, "run", "inference", "--quant", "5bit"], 2),
        "a bad value of compare": ([BENCHTRACK, "compare", "--margin", "2"], 2),
    }
    for name, command in commands.items():
        pairs = [(timed(*command)[0], timed([sys.executable, "-c", "import click"])[0]) for _ in range(repeats)]
        print(f"{name}, over importing click: {written(paired(*zip(*pairs, strict=True)))}")


def without_torch(repeats: int = 20) -> None:
    """One round of a function that sleeps for 10 ms, as a whole command."""
    Path("sleeper.py").write_text("import time\n\ndef build():\n    return lambda: time.sleep(0.01)\n")
    own = [BENCHTRACK, "run", "custom", "--target=sleeper.py", "--rounds=1", "--device=cpu", "--no-track"]
    pairs = [(timed(own)[0], timed([sys.executable, "-c", "import torch"])[0]) for _ in range(repeats)]
    print(f"a round without torch, over importing torch: {written(paired(*zip(*pairs, strict=True)))}")
