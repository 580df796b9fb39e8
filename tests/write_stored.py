"""Writes a folder of tests/stored with the benchtrack that Python imports: python tests/write_stored.py NAME

Run it at a release. It uses only what is public.
"""

import contextlib
import json
import os
import platform
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

import benchtrack

BENCHTRACK = [sys.executable, "-m", "benchtrack"]
SMALL = "--rounds 2 --samples 2 --warmup 1 --threads 1 --device cpu"
TEXT = "--model distilbert/distilgpt2 --max-new-tokens 3"
TRAINING = "--size tiny --batch-size 1 --seq-length 16"
# Two variants each. The last value of the first list is the second variant. A name begins with its workload.
RUNS = {
    "custom": f"--set ms=12,36 --target sleeper.py {SMALL}",
    "custom-cases": f"--set factor=1,2 --cases n=4,8 --target scaler.py {SMALL}",
    "inference": f"--dtype bfloat16,float32 {TEXT} --context-lengths 8,16 --quality-text text.txt {SMALL}",
    "inference-predicted": f"--quant none,4bit {TEXT} --context-lengths 8 --predict --capacity 1GiB "
    "--threads 1 --device cpu",
    "forward": "--dtype float32,bfloat16 --model sentence-transformers/all-MiniLM-L6-v2 --batch-sizes 1 "
    f"--seq-lengths 8 {SMALL}",
    "train_fit-ranks": f"--parallel ddp,fsdp --ranks 2 --lora 4 {TRAINING} {SMALL}",
    "microbench": f"--quant int8wo --shapes 1x64x64,16x64x64 --compile false {SMALL}",
    "profile": f"--mode train,inference --target examples/training.py --enable-memory-profiler false {SMALL}",
    "train_fit": f"--optimizer adamw,sgd --target examples/training.py --batch-size 8,16 --epochs 3 {SMALL}",
    "duplex": "--threads 1,2 --target examples/backend.py --schedule LLS --max-chunks 9 --rounds 2 --device cpu",
}
SEARCHES = {
    "tune custom": "--set ms=36,12,24 --target sleeper.py --threads 1 --device cpu --output tune.json",
    "bisect v1 main custom": "--target bench.py --threads 1 --device cpu --margin 20%",
}
FILES = {
    "sleeper.py": "import time\n\n\ndef build(ms):\n    return lambda: time.sleep(ms / 1000)\n",
    "scaler.py": "def build(factor, n):\n    return lambda: [factor * index / 2 for index in range(n)]\n",
    "text.txt": "The rain fell on the town all night, and in the morning the river was high.\n",
    "nightly.yaml": """\
name: nightly
tag: nightly
defaults: {rounds: 2, samples: 2, warmup: 1, threads: 1, device: cpu, compile: false}
benchmarks:
  - {workload: microbench, shapes: 2x64x64}
  - {workload: microbench, shapes: 2x64x64, dtype: float32, quant: none}
""",
}
FILES["waiting.yaml"] = FILES["nightly.yaml"].replace("nightly", "waiting").replace("2x64x64", "4x64x64")


def output_of(words, check=True):
    return subprocess.run([*BENCHTRACK, *words.split()], stdout=subprocess.PIPE, text=True, check=check).stdout


def flags(help_text):
    return sorted(set(re.findall(r"(?:^  (?:-\w, )?|, )(--[a-z][a-z-]*)", help_text, re.M)))


def public_names(project):
    commands = re.findall(r"^  (\w+) ", output_of("--help").partition("Commands:")[2], re.M)
    entry_points = yaml.safe_load((project / "MLproject").read_text())["entry_points"]
    return {
        "flags": {
            command: flags(output_of(f"{command} --help"))
            for command in (*commands, *(f"run {name}" for name in RUNS if "-" not in name), *SEARCHES)
        },
        "MLproject": {name: sorted(entry.get("parameters", ())) for name, entry in entry_points.items()},
    }


def kill_when(words, condition):
    with subprocess.Popen([*BENCHTRACK, *words.split()]) as process:
        while not condition():
            assert process.poll() is None, "it ended before it could be killed"
            time.sleep(0.01)
        process.kill()


def search():
    """What `tune` and `bisect` answered. Their runs are in the store."""
    tuning, bisection = (f"{command} {options} --format json" for command, options in SEARCHES.items())
    Path("tune.answer.json").write_text(output_of(tuning))
    subprocess.run([sys.executable, "examples/make_repository.py", "demo"], check=True)
    store = f"sqlite:///{Path('mlflow.db').absolute()}"
    with contextlib.chdir("demo"):
        Path("../bisect.answer.json").write_text(output_of(f"{bisection} --tracking-uri {store}"))
    shutil.rmtree("demo")


def measure():
    """In the current folder."""
    comparisons = {}
    for name, options in RUNS.items():
        output_of(f"run {name.partition('-')[0]} {options} --tag {name} --output {name}.json")
        words = f"compare --baseline {name} --explain --fail-on-regression --format json"
        comparisons[name] = json.loads(output_of(words, check=False))
    Path("comparisons.json").write_text(json.dumps(comparisons))
    Path("options.json").write_text(json.dumps(RUNS, indent=2))
    search()
    output_of("suite nightly.yaml --output nightly.json")
    shutil.rmtree(".benchtrack")
    kill_when("suite waiting.yaml", lambda: len(list(Path().glob(".benchtrack/suites/*/*/*.json"))) == 2)
    # A file has a journal only from 64 KiB on.
    shapes, journal = ",".join(f"{rows}x8x8" for rows in range(1, 451)), Path("interrupted.json.journal")
    kill_when(
        f"run microbench --quant none --shapes {shapes} --compile false {SMALL} --output interrupted.json",
        lambda: journal.exists() and journal.read_text().count("\n") >= 5,
    )
    with contextlib.closing(sqlite3.connect("mlflow.db")) as database:
        Path("store.sql").write_text("\n".join(database.iterdump()))


def keep(folder, destination):
    """The small text files, with placeholders for this machine's paths and name."""
    for file in folder.rglob("*"):
        is_large = file.name in ("trace.json", "mlflow.db") or file.suffix in (".png", ".wav", ".pyc", ".lock")
        if file.is_file() and not is_large and file.name not in (".gitignore", "lock"):
            text = file.read_text().replace(str(folder), "{folder}").replace(sys.prefix, "/env")
            (copy := destination / file.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(re.sub(f"(?<=['\"]){re.escape(platform.node())}(?=['\"])", "host", text))


def main(name):
    os.environ.update(MLFLOW_DISABLE_TELEMETRY="true", HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
    project, destination = Path(benchtrack.__file__).parents[2], Path(__file__).absolute().parent / "stored" / name
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copytree(project / "examples", "examples", ignore=shutil.ignore_patterns("make_clip.py"))
        for file, text in FILES.items():
            Path(file).write_text(text)
        Path("public.json").write_text(json.dumps(public_names(project)))
        Path("folder.json").write_text(json.dumps(Path(folder).parts))  # identities are hashes of absolute paths
        measure()
        keep(Path(folder), destination)


if __name__ == "__main__":
    main(sys.argv[1])
