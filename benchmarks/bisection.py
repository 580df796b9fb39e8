"""How often `bisect` names the right commits: python benchmarks/bisection.py FOLDER [SERIES...] [--trials 10]

Each trial is the real command, with its defaults and a new store, on a new repository of 32 commits. Trials are kept
in FOLDER, and a stopped series goes on. Run nothing else meanwhile: all series take one to three hours on two cores.
"""

import argparse
import contextlib
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from overhead import BENCHTRACK
from trials import SUBJECT, Trials

from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress

COMMITS = 32
SERIES = {"one": (1, 0), "none": (0, 0), "two": (2, 3)}  # how many commits add 10%, and how many do not import
TARGET = """import subject
from sizes import ROWS, SIZE


def build():
    return subject.build(SIZE, ROWS)
"""


def git(*words: str) -> str:
    identity = "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"
    return subprocess.run(["git", *identity, *words], check=True, capture_output=True, text=True).stdout.strip()


def make_commits(rows: int, slow: list[int], broken: list[int]) -> list[str]:
    git("init", "--quiet")
    Path("bench.py").write_text(TARGET)
    Path("subject.py").write_text(Path(SUBJECT).read_text())
    commits = []
    for place in range(COMMITS):
        size = round(100 * 1.1 ** sum(at <= place for at in slow))
        fault = "import missing_module" if place in broken else ""
        Path("sizes.py").write_text(f"# {place}\n{fault}\nROWS, SIZE = {rows}, {size}\n")
        git("add", "--all")
        git("commit", "--quiet", "--message", f"Change {place}")
        commits.append(git("rev-parse", "HEAD"))
    return commits


def trial(series: str, number: int, rows: int) -> dict[str, Any]:
    generator, (slow_count, broken_count) = random.Random(f"{series} {number}"), SERIES[series]
    slow = sorted(generator.sample(range(1, COMMITS), slow_count))
    # Nothing could tell a slow commit from its parent, if that does not run.
    free = [place for place in range(1, COMMITS - 1) if place not in slow and place + 1 not in slow]
    with tempfile.TemporaryDirectory() as cache, tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        commits = make_commits(rows, slow, generator.sample(free, broken_count))
        command = [BENCHTRACK, "bisect", commits[0], commits[-1], "custom", "--target=bench.py", "--format=json"]
        began = time.monotonic()
        variables = os.environ | {"BENCHTRACK_CACHE_DIR": cache}
        answer = subprocess.run(command, env=variables, check=True, stdout=subprocess.PIPE).stdout
        seconds = time.monotonic() - began
    return {"seconds": seconds, "slow": [commits[at] for at in slow], "answer": json.loads(answer)}


def report(series: str, trials: list[dict[str, Any]]) -> None:
    named = [[one["commit"] for one in found["answer"]["commits"]] for found in trials]
    right = sum(commits == found["slow"] for commits, found in zip(named, trials, strict=True))
    alone = [(one, found) for found in trials for one in found["answer"]["commits"] if not one["range"]]
    innocent = sum(one["commit"] not in found["slow"] for one, found in alone)
    seconds = [found["seconds"] for found in trials]
    time_taken = f"median {statistics.median(seconds):.0f} s, from {min(seconds):.0f} to {max(seconds):.0f}"
    print(f"{series}: exactly right in {right} of {len(trials)}; innocent commits named: {innocent}; {time_taken}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("series", nargs="*", default=list(SERIES), help=", ".join(SERIES))
    parser.add_argument("--trials", type=int, default=10)
    arguments = parser.parse_args()
    with Bench(Progress()) as bench:
        rows = Trials(bench, arguments.folder).rows
    for series in arguments.series:
        files = [arguments.folder / f"bisect-{series}-{number}.json" for number in range(arguments.trials)]
        for number, file in enumerate(files):
            if not file.exists():
                file.write_text(json.dumps(trial(series, number, rows)))
        report(series, [json.loads(file.read_text()) for file in files])


if __name__ == "__main__":
    main()
