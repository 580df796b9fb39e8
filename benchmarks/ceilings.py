"""Checks the ceilings against an independent script, and the shares of real runs against the ceilings.

python benchmarks/ceilings.py accuracy [TRIALS [THREADS]]
python benchmarks/ceilings.py shares
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from benchtrack.analysis.figures import summarize
from benchtrack.results.result import CaseResult
from benchtrack.results.roofline import Ceilings
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.runner.stop_rules import stop_rule_for
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.registry import find_workload

BARE = Path(__file__).with_name("bare_ceilings.py")
ALLOWED_ERROR = 0.1
MAX_SHARE = 1.05

SMOL = {"model": "HuggingFaceTB/SmolLM2-135M-Instruct"}
GENERATION = {"context_lengths": "128", "batch_sizes": "1", "max_new_tokens": "8"}
MINI_LM = {"model": "sentence-transformers/all-MiniLM-L6-v2", "batch_sizes": "8"}
DECODER = {"size": "tiny", "batch_size": "1", "seq_length": "256"}
# Large plain products come closest to the ceilings, so they are the likeliest to pass them.
PRODUCTS = {"shapes": "1x8192x16384,1024x2048x2048", "compile": "false", "dtype": "float32"}
RUNS = [
    ("microbench", PRODUCTS | {"quant": "none"}),
    ("inference", SMOL | GENERATION | {"dtype": "float32,bfloat16"}),
    ("inference", SMOL | GENERATION | {"engine": "onnxruntime", "dtype": "float32", "quant": "none,int8"}),
    ("forward", MINI_LM | {"dtype": "float32"}),
    ("forward", MINI_LM | {"engine": "onnxruntime", "quant": "none,int8"}),
    ("profile", DECODER | {"enable_profiler": "false", "enable_memory_profiler": "false"}),
    ("train_fit", DECODER),
]


def accuracy(trials: str = "4", threads: str | None = None) -> bool:
    """Measures in turns with the script. How far the script's own trials differ shows the machine's noise."""
    pairs = defaultdict(list)
    seconds = []
    for _ in range(int(trials)):
        with Bench(Progress()) as bench:
            machine = bench.discover_devices("cpu")
            machine = replace(machine, threads=int(threads or machine.threads))
            began = time.monotonic()
            ours = bench.measure_ceilings(machine)
            seconds.append(time.monotonic() - began)
        if not isinstance(ours, Ceilings):
            sys.exit(f"no ceilings: {ours}")
        bare = subprocess.run([sys.executable, BARE, "cpu", str(machine.threads)], capture_output=True, check=True)
        rates = {"memory": ours.gb_per_s, **ours.gflop_per_s}
        found = {name: (rates.get(name, 0), theirs) for name, theirs in json.loads(bare.stdout).items()}
        print(", ".join(f"{name} {pair[0]:.1f} / {pair[1]:.1f}" for name, pair in found.items()), flush=True)
        for name, pair in found.items():
            pairs[name].append(pair)
    medians = []
    for name, measured in pairs.items():
        ratios = [ours / theirs for ours, theirs in measured]
        scripts = [theirs for _, theirs in measured]
        medians.append(statistics.median(ratios))
        within = sum(abs(ratio - 1) <= ALLOWED_ERROR for ratio in ratios)
        print(
            f"{name}: a median of {medians[-1]:.2f} of the script's, {min(ratios):.2f} to {max(ratios):.2f}; "
            f"{within} of {trials} within 10%; the script's trials differ by {max(scripts) / min(scripts) - 1:.0%}"
        )
    print(f"measuring took at most {max(seconds):.2f} s")
    return all(abs(median - 1) <= ALLOWED_ERROR for median in medians)


def raw_shares(case: CaseResult, ceilings: Ceilings) -> dict[str, float]:
    """Works the shares out anew, since benchtrack would hide one that is too high."""
    shares = {}
    for phase, work in case.work.items():
        if not (seconds := case.metrics.get(work.time_metric, 0) / 1000):
            continue
        if work.moved_bytes and (work.weight_bytes or work.moved_bytes) > (ceilings.cache_mib or 0) * 2**20:
            shares[f"{phase} mbu".strip()] = work.moved_bytes / seconds / 1e9 / ceilings.gb_per_s
        dtype = "float32" if work.dtype in ceilings.emulated_dtypes else work.dtype
        if work.flops and dtype in ceilings.gflop_per_s:
            shares[f"{phase} mfu".strip()] = work.flops / seconds / 1e9 / ceilings.gflop_per_s[dtype]
    return shares


def llama_cpp_runs(folder: str) -> list[tuple[str, dict[str, str]]]:
    if not shutil.which("llama-server"):
        print("llama.cpp is not installed, so it is left out")
        return []
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    from gguf_files import save_gguf

    return [("inference", GENERATION | {"model": str(save_gguf(SMOL["model"], Path(folder, "q8.gguf"), "Q8_0"))})]


def shares() -> bool:
    highest = 0.0
    lacking = []
    with tempfile.TemporaryDirectory() as folder, Bench(Progress()) as bench:
        for name, options in RUNS + llama_cpp_runs(folder):
            workload = find_workload(name)
            plan = make_plan(workload, options | {"device": "cpu", "rounds": "1", "samples": "3", "warmup": "1"})
            runs = bench.add_plan(workload, plan)
            bench.run(stop_rule_for(bench, plan))
            for run in (summarize(run.observed) for run in runs):
                for case in run.cases:
                    found = raw_shares(case, run.ceilings) if run.ceilings else {}
                    title = f"{name} {options.get('engine', '')} {run.name} {case.name}"
                    written = ", ".join(f"{share} {value:.2f}" for share, value in found.items())
                    print(f"{title}: {written or case.reason or 'no share'}", flush=True)
                    highest = max([highest, *found.values()])
                    if not found:
                        lacking.append(title)
    if run.ceilings and run.ceilings.was_disturbed:
        print("other processes disturbed the ceilings, so these shares prove nothing")
        return False
    print(f"the highest share is {highest:.2f}, and {len(lacking)} cases have none")
    return highest <= MAX_SHARE and not lacking


if __name__ == "__main__":
    sys.exit(not {"accuracy": accuracy, "shares": shares}[sys.argv[1]](*sys.argv[2:]))
