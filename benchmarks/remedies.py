"""Is the remedy that a run offers `better` in at least 8 of 10 different situations?

    python benchmarks/remedies.py FOLDER ['WORKLOAD OPTIONS' ...]

Each situation is measured for one short round, and then the command that it offers is run with a short budget. One
without a remedy does not count, so there are more than ten. A larger batch has no verdict, and counts as a miss. Every
result is kept in FOLDER, so the script can be stopped and started again. Situations on the command line replace the
built-in ones.
"""

import argparse
import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

from benchtrack.workloads.registry import find_workload

COUNTED = 10
TARGET = 8
# These keep the series to minutes. They widen the intervals, which makes `better` harder to reach.
_SHORT_ROUND = ("--samples=5", "--warmup=2")  # the offered command repeats these
_SHORT_BUDGET = "--budget=30s"
_DECODING = "--context-lengths 8 --max-new-tokens 12"
# No rule was tuned on these.
SITUATIONS = (
    "inference --context-lengths 64 --max-new-tokens 2",
    f"inference --dtype float32 --quant 4bit {_DECODING}",
    f"inference --engine onnxruntime {_DECODING}",
    f"inference --model distilbert/distilgpt2 --dtype float32 --quant 8bit {_DECODING}",
    "forward --batch-sizes 8 --seq-lengths 128",
    "forward --batch-sizes 1 --seq-lengths 8",
    "forward --model microsoft/resnet-50 --batch-sizes 2 --threads 1",
    "forward --batch-sizes 2 --seq-lengths 32 --quant int8dq",
    "profile --dtype bfloat16 --mode inference --seq-length 64 --enable-profiler false --enable-memory-profiler false",
    "train_fit --size tiny --batch-size 1 --seq-length 64 --threads 1",
    f"inference --dtype float32 {_DECODING}",
    "forward --model google/vit-base-patch16-224 --batch-sizes 1",
    "inference --model google/flan-t5-small --context-lengths 128 --max-new-tokens 2",
    "forward --batch-sizes 4 --seq-lengths 64 --dtype float16",
)


def _answer(kept: Path, words: list[str]) -> dict[str, Any]:
    """Returns the JSON that the command prints. It is run only if `kept` does not have that yet."""
    if not kept.exists():
        command = [sys.executable, "-m", "benchtrack", *words, "--format=json", "--no-track"]
        done = subprocess.run(command, cwd=kept.parent, capture_output=True, text=True)
        if not done.stdout:
            sys.exit(f"benchtrack {shlex.join(words)} failed:\n{done.stderr}")
        kept.write_text(done.stdout)
    return json.loads(kept.read_text())


def _main_row(answer: dict[str, Any]) -> dict[str, Any] | None:
    """Returns the geometric mean of the main speed, or None if nothing was compared."""
    for comparison in answer["comparisons"]:
        speeds = [metric.name for metric in find_workload(comparison["workload"]).metrics if metric.is_headline_speed]
        return next((row for row in comparison["geometric_means"] if row["metric"] in speeds), None)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("situations", nargs="*", default=SITUATIONS)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)

    offered = 0
    better = 0
    for situation in arguments.situations:
        stem = situation.replace("/", " ")
        print(situation, flush=True)
        words = ["run", *shlex.split(situation), *_SHORT_ROUND, "--rounds=1"]
        first = _answer(arguments.folder / f"{stem}.json", words)
        if not (suggestion := first.get("suggestion")):
            print(f"  no remedy; its bounds are {[one['bound'] for one in first.get('diagnoses', [])]}", flush=True)
            continue
        words = [*shlex.split(suggestion["command"])[1:], _SHORT_BUDGET]
        row = _main_row(_answer(arguments.folder / f"{stem} remedy.json", words))
        outcome = f"{row['metric']} {row['verdict']}, {row['ratio']:.2f}x" if row and row["ratio"] else "no verdict"
        print(f"  {suggestion['phase']} {suggestion['bound']}: {suggestion['changes']}: {outcome}", flush=True)
        offered += 1
        better += bool(row and row["verdict"] == "better")
        if offered == COUNTED:
            break
    print(f"better in {better} of {offered} situations; the target is {TARGET} of {COUNTED}")


if __name__ == "__main__":
    main()
