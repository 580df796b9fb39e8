"""Is the automatic search of five minutes within 10% of the best of all its candidates?

    python benchmarks/tuning_search.py smollm2|minilm FOLDER [--trials 10] [--avx2]

First a search without a tight budget gives every candidate a round, and races the close ones. Then each trial runs the
guide's command with another seed and an empty conversion cache. If it chooses another variant, `run` measures the two.
Every result is printed when it is known and kept in FOLDER, so the script can be stopped and started again.

`--avx2` holds torch to AVX2. ONNX Runtime has no such switch.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

SUBJECTS = {
    "smollm2": ("inference", "HuggingFaceTB/SmolLM2-135M-Instruct", "kl_divergence<=0.01"),
    "minilm": ("forward", "sentence-transformers/all-MiniLM-L6-v2", "output_cosine>=0.98"),
}
# These hold torch to AVX2. ONNX Runtime has no such switch.
AVX2 = {"ATEN_CPU_CAPABILITY": "avx2", "ONEDNN_MAX_CPU_ISA": "AVX2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}
TRIAL_BUDGET_S = 300
AMPLE_BUDGET_S = 1800
MAX_COST = 1.1  # times that of the best
PAIR_ROUNDS = 5


def _benchtrack(kept: Path, *words: str) -> dict[str, Any]:
    """Returns the command's answer, its runs and its time. It is run only if `kept` does not have them yet."""
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            command = [Path(sys.executable).with_name("benchtrack"), *words, "--format=json", "--output=out.json"]
            environment = os.environ | {"BENCHTRACK_CACHE_DIR": f"{folder}/cache"}
            start = time.monotonic()
            done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
            seconds = time.monotonic() - start
            answer = json.loads(done.stdout) if done.stdout else {"best": None, "summary": done.stderr}
            runs = json.loads(Path(folder, "out.json").read_text())["runs"] if done.stdout else []
            kept.write_text(json.dumps({"answer": answer, "runs": runs, "seconds": seconds}))
    return json.loads(kept.read_text())


def _variant_word(search: dict[str, Any]) -> str:
    """Returns the best variant as --variant takes it."""
    (settings,) = (run["settings"] for run in search["runs"] if run["name"] == search["answer"]["best"])
    names = ["engine", "quant", "threads"]
    if settings["engine"] == "transformers":
        names += ["dtype", "attn_implementation", "compile"]
    return ";".join(f"{name}={str(settings[name]).lower()}" for name in names)


def _cost(folder: Path, subject: list[str], best: dict[str, Any], trial: dict[str, Any]) -> float:
    """Returns the time of the trial's choice over that of the best."""
    if trial["answer"]["best"] is None:
        return float("inf")
    variants = _variant_word(best), _variant_word(trial)
    if variants[0] == variants[1]:
        return 1.0
    words = "run", *subject, f"--variant={'|'.join(variants)}", f"--rounds={PAIR_ROUNDS}", "--no-track"
    (comparison,) = _benchtrack(folder / f"pair {trial['answer']['best']}.json", *words)["answer"]["comparisons"]
    return 1 / comparison["geometric_means"][0]["ratio"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("subject", choices=SUBJECTS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--trials", type=int, default=10)
    parser.add_argument("--avx2", action="store_true", help="let torch use only AVX2")
    arguments = parser.parse_args()
    if arguments.avx2:
        os.environ.update(AVX2)
    folder = arguments.folder / (arguments.subject + "-avx2" * arguments.avx2)
    folder.mkdir(parents=True, exist_ok=True)
    workload, model, limit = SUBJECTS[arguments.subject]
    subject = [workload, f"--model={model}", "--device=cpu"]
    search = "tune", *subject, f"--limit={limit}"

    best = _benchtrack(folder / "all.json", *search, f"--budget={AMPLE_BUDGET_S}")
    print(f"all {len(best['runs'])} variants, in {best['seconds']:.0f} s: {best['answer']['summary']}", flush=True)
    if not best["runs"] or best["answer"]["untried"] or any(run["tuned"]["overran"] for run in best["runs"]):
        sys.exit("it has not measured every candidate, so the best is not known")

    hits = 0
    for seed in range(1, arguments.trials + 1):
        trial = _benchtrack(folder / f"trial {seed}.json", *search, f"--budget={TRIAL_BUDGET_S}", f"--seed={seed}")
        cost = _cost(folder, subject, best, trial)
        hits += cost <= MAX_COST and trial["seconds"] <= TRIAL_BUDGET_S
        outcome = f"{cost:.2f} of the best cost, in {trial['seconds']:.0f} s; {hits} of {seed} meet the target"
        print(f"trial {seed}: {outcome}\n  {trial['answer']['summary']}", flush=True)


if __name__ == "__main__":
    main()
