"""benchtrack's own cost, as ratios: python benchmarks/speed.py [PART...] [--peer PYTHON]

The peer is optimum-benchmark 0.6.0, in an environment of its own with transformers==4.57.*, datasets==4.1.1 and
huggingface_hub<1, and without kernels. Run nothing else meanwhile.
"""

import argparse
import contextlib
import os
import random
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.core.result import CaseResult, RunResult
from benchtrack.core.result_file import ResultFile
from benchtrack.measure.host import user_name
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.resolving import resolve_plan
from benchtrack.runner.rounds import Rounds
from benchtrack.stats.intervals import paired
from benchtrack.workloads.planning import make_plan
from benchtrack.workloads.registry import find_workload

HERE = Path(__file__).absolute().parent
BENCHTRACK = str(Path(sys.executable).with_name("benchtrack"))
BARE = [sys.executable, str(HERE / "bare_generate.py")]
CASE = {"context_lengths": "128", "max_new_tokens": "32", "device": "cpu"}
PLUGIN_AGAIN = """
import sys, time, mlflow
for name in [name for name in sys.modules if name.startswith("benchtrack")]:
    del sys.modules[name]
start = time.perf_counter()
import benchtrack.tracking.plugin
print(time.perf_counter() - start)
"""


def cost(command: Sequence[str], exit_code: int = 0) -> tuple[float, float]:
    """Seconds, and the peak MiB of that process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == exit_code, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def show(title: str, tops: Sequence[float], bottoms: Sequence[float], unit: str = "s") -> None:
    estimate = paired(tops, bottoms)
    low, high = estimate.bounds()
    interval = "" if low is None else f" [{low:.3f}, {high:.3f}]"
    sides = f"{statistics.geometric_mean(tops):.3g} over {statistics.geometric_mean(bottoms):.3g} {unit}"
    print(f"{title}: {estimate.ratio:.3f}{interval} ({sides})", flush=True)


def side_by_side(commands: dict[str, tuple[Sequence[str], int]], repeats: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(repeats):
        for name in random.sample(list(commands), len(commands)):
            times[name].append(cost(*commands[name])[0])
    return times


def resolved(workload: str, launcher: Launcher, **options: str) -> tuple:
    declared = find_workload(workload)
    plan = make_plan(declared, {name: [word] for name, word in options.items()})
    return plan, resolve_plan(declared, plan, launcher, Progress())


def decoding(turns: int) -> None:
    """A real worker and the bare loop take turns, and the one that waits is stopped."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with Launcher() as launcher, subprocess.Popen(BARE, text=True, bufsize=1, **pipes) as bare:
        _, (entrant,) = resolved("inference", launcher, **CASE)
        entrant.set_up()
        entrant.ask("prepare", case=entrant.case_inputs["ctx128-b1"])
        rates: dict[str, list[float]] = {"ours": [], "bare": []}
        cpu_s = wall_s = 0.0
        for turn in range(turns + 1):
            for side in ("bare", "ours")[:: -1 if turn % 2 else 1]:
                if side == "bare":
                    bare.send_signal(signal.SIGCONT)
                    print(file=bare.stdin)
                    rates[side].append(float(bare.stdout.readline()))
                    bare.send_signal(signal.SIGSTOP)
                else:
                    cpu, wall = time.process_time(), time.perf_counter()
                    rates[side].append(entrant.ask("sample")["decode_tokens_per_s"])
                    cpu_s, wall_s = cpu_s + time.process_time() - cpu, wall_s + time.perf_counter() - wall
                    entrant.pause()
        bare.kill()
    show("decode rate over a bare loop's", rates["ours"][1:], rates["bare"][1:], "tokens/s")
    print(f"the parent's share of a core during samples: {cpu_s / wall_s:.3%}")


def wall_time(peer: str | None) -> None:
    flags = [f"--{name}={value}" for name, value in CASE.items()]
    commands = {
        "ours": [BENCHTRACK, "run", "inference", *flags, "--rounds=1", "--warmup=2", "--samples=5"],
        "bare": [*BARE, "2", "5"],
    }
    commands |= {"peer": [peer, str(HERE / "peer.py")]} if peer else {}
    cost([BENCHTRACK, "upload", str(made_up_file("first", 1))])  # a store that exists
    times = side_by_side({name: (command, 0) for name, command in commands.items()}, 2)
    for other in list(commands)[1:]:
        show(f"wall time of one round over the {other} script's", times["ours"], times[other])


def round_cost() -> None:
    """A round of a function that does nothing: the probe, two forks, and one sample of 20 ms."""
    Path("nothing.py").write_text("def build():\n    return int\n")
    with Launcher() as launcher:
        plan, entrants = resolved(
            "custom", launcher, target="nothing.py", device="cpu", rounds="30", samples="1", warmup="0"
        )
        start = time.perf_counter()
        Rounds(plan, entrants, launcher, Progress(), lambda run, case: None).run()
        print(f"one more round: {(time.perf_counter() - start) / 30:.3f} s")


def start_up() -> None:
    commands = {
        "click": ([sys.executable, "-c", "import click"], 0),
        "--help": ([BENCHTRACK, "--help"], 0),
        "refusing an option": ([BENCHTRACK, "run", "inference", "--qaunt", "4bit"], 2),
        "refusing a value": ([BENCHTRACK, "run", "inference", "--quant", "5bit"], 2),
    }
    times = side_by_side(commands, 20)
    for name in list(commands)[1:]:
        show(f"{name} over importing click", times[name], times["click"])
    command = [sys.executable, "-c", PLUGIN_AGAIN]
    seconds = float(subprocess.run(command, capture_output=True, check=True).stdout)
    print(f"the plugin's part of `import mlflow`: {seconds * 1000:.1f} ms")


def made_up_file(name: str, cases: int, tag: str | None = None) -> Path:
    samples = [{"latency_ms": [[random.uniform(99, 101) for _ in range(10)] for _ in range(5)]} for _ in range(cases)]
    results = [CaseResult(f"c{index}", "ok", None, {"latency_ms": 100.0}, one) for index, one in enumerate(samples)]
    run = RunResult(
        "custom", name, uuid.uuid4().hex, cases=results, state="finished", rounds=5, tag=tag, user=user_name()
    )
    now, definitions = time.time_ns() // 10**6, list(find_workload("custom").metrics)
    run = replace(run, started_ms=now, updated_ms=now, settings_id=name, definitions=definitions)
    ResultFile(path := Path(f"{run.invocation}.json"), [run]).save()
    return path


def fill_with_copies(database: str, count: int) -> None:
    """Older copies of the newest run, by SQL, since logging 10,000 runs would take half an hour."""
    import sqlite3

    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        (newest,) = connection.execute("SELECT run_uuid FROM runs ORDER BY start_time DESC").fetchone()
        ids = [uuid.uuid4().hex for _ in range(count)]
        for table in ("runs", "tags", "params", "metrics", "latest_metrics"):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            changed = {"run_uuid": ":id", "start_time": "start_time - 1000000 - :index"}
            chosen = ", ".join(changed.get(name, name) for name in columns)
            copy = f"INSERT INTO {table} SELECT {chosen} FROM {table} WHERE run_uuid = :old"
            connection.executemany(copy, [{"id": one, "index": index, "old": newest} for index, one in enumerate(ids)])


def large_store() -> None:
    files = [str(made_up_file("base", 5, "base")), str(made_up_file("new", 5))]
    cost([BENCHTRACK, "upload", *files, "--tracking-uri=sqlite:///10.db"])
    shutil.copy("10.db", "10000.db")
    commands = {}
    for size in (10, 10_000):
        fill_with_copies(f"{size}.db", size - 2)
        commands[size] = [BENCHTRACK, "compare", "--baseline=base", f"--tracking-uri=sqlite:///{size}.db"], 0
    times = side_by_side(commands, 4)
    show("compare among 10,000 runs over 10", times[10_000], times[10])


def many_cases() -> None:
    cost([BENCHTRACK, "upload", str(made_up_file("first", 1))])
    costs = {}
    for cases in (100, 1000):
        files = [str(made_up_file("base", cases, "base")), str(made_up_file("new", cases))]
        steps = [cost([BENCHTRACK, "upload", *files]), cost([BENCHTRACK, "compare", "--baseline=base"])]
        costs[cases] = sum(seconds for seconds, _ in steps), max(mib for _, mib in steps)
    show("recording and comparing 1,000 cases over 100, time", [costs[1000][0]], [costs[100][0]])
    show("the same, memory", [costs[1000][1]], [costs[100][1]], "MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="start_up, round_cost, large_store, many_cases, decoding, wall_time")
    parser.add_argument("--peer", type=os.path.abspath, help="the Python that has optimum-benchmark")
    parser.add_argument("--turns", type=int, default=30, help="for decoding")
    arguments = parser.parse_args()
    parts = {part.__name__: part for part in (start_up, round_cost, large_store, many_cases)}
    parts |= {"decoding": lambda: decoding(arguments.turns), "wall_time": lambda: wall_time(arguments.peer)}
    for name in arguments.parts or parts:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            parts[name]()


if __name__ == "__main__":
    main()
