"""Installs benchtrack afresh and uses it outside the checkout: python tests/check_installs.py FOLDER [WAY...]

The ways are wheel, git, oldest and conda. Each takes minutes and downloads gigabytes, so this is for a release and
not a part of `make test`. It takes the committed code. The environments stay in FOLDER, for the next time.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).absolute().parents[1]
SMALL = "--rounds 1 --samples 1 --warmup 0"
TEXT = "--context-lengths 8 --max-new-tokens 2"
TRAINING = "--size tiny --batch-size 1 --seq-length 16"
WORKING = (
    f"run inference {TEXT} --quant none,4bit,int8wo --quality-text words.py {SMALL} --tag first",
    f"run forward --model sentence-transformers/all-MiniLM-L6-v2 --batch-sizes 1 --seq-lengths 8 {SMALL}",
    f"run microbench --shapes 1x64x64 --compile false {SMALL}",
    f"run profile {TRAINING} {SMALL}",
    f"run train_fit {TRAINING} --lora 4 --quant none,4bit {SMALL}",
    f"run train_fit {TRAINING} --parallel fsdp --ranks 2 {SMALL}",
    f"run train_fit {TRAINING} --lora 4 --quant 4bit --parallel ddp --ranks 4 --predict --capacity 24GiB",
    f"run inference {TEXT} --predict --capacity 24GiB",
    "run duplex --max-chunks 2 --rounds 1",
    f"run custom --target bench.py {SMALL}",
    "tune custom --target bench.py --git-ref v1,main --margin 20%",
    "bisect v1 main custom --target bench.py --margin 20%",
    "compare --baseline first --format html",
    "history",
)
NEEDING_AN_EXTRA = {
    f"run inference {TEXT} --engine onnxruntime {SMALL}": "onnxruntime",
    f"run forward --model sentence-transformers/all-MiniLM-L6-v2 --engine onnxruntime {SMALL}": "onnxruntime",
}


def call(*words, **options):
    subprocess.run([str(word) for word in words], check=True, **options)


def environment(folder, *requirements):
    """Gives the folder of its programs."""
    if not folder.exists():
        call(sys.executable, "-m", "venv", folder)
    call(folder / "bin/pip", "uninstall", "--quiet", "--yes", "mlflow-benchtrack")
    call(folder / "bin/pip", "install", "--quiet", *requirements)
    return folder / "bin"


def works(command, folder, variables, advice=None):
    """A run may go on without a case or a variant, so their reasons count as failures too."""
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, check=False)
    output = done.stdout + done.stderr
    if advice:
        is_right = advice in output and "install" in output and "Traceback" not in output
    else:
        is_right = done.returncode == 0 and not re.search(r": (failed|unsupported|timeout|oom): ", output)
    print("ok    " if is_right else "FAILED", shlex.join(map(str, command[1:])), flush=True)
    if not is_right:
        print(output[-3000:], flush=True)
    return is_right


def through_mlflow(programs, clone, folder, variables, workload, *parameters):
    """Without the host's name, MLflow would run the folder in place."""
    options = [word for parameter in parameters for word in ("-P", parameter)]
    return works([programs / "mlflow", "run", f"file://localhost{clone}", "-e", workload, *options], folder, variables)


def check(way, root, clone, folder):
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    tested_torch = next(line for line in (PROJECT / "constraints.txt").read_text().split() if "torch==" in line)
    if way == "conda":  # where nothing but MLflow is installed, the entry points build conda.yaml
        programs = environment(root / "mlflow-alone", "mlflow")
        variables |= {"PATH": f"{programs}:{os.defpath}", "XDG_CACHE_HOME": str(root / "cache")}
        variables["CONDA_EXE"] = shutil.which("conda") or shutil.which("mamba") or shutil.which("micromamba") or ""
        return through_mlflow(programs, clone, folder, variables, "inference", "quant=4bit", "rounds=1", "samples=1")
    if way == "wheel":
        call(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=clone)
        programs = environment(root / "newest", tested_torch, *clone.glob("dist/*.whl"))
    elif way == "git":
        programs = environment(root / "newest", tested_torch, f"git+file://{clone}")
    else:
        programs = environment(root / "oldest", "uv")
        lowest = "--resolution", "lowest-direct", "--requirements", clone / "pyproject.toml", clone
        call(programs / "uv", "pip", "install", "--quiet", "--python", programs / "python", *lowest)
    variables["PATH"] = f"{programs}:{os.defpath}"
    advices = dict.fromkeys(WORKING) | NEEDING_AN_EXTRA
    outcomes = [works([programs / "benchtrack", *one.split()], folder, variables, advices[one]) for one in advices]
    return through_mlflow(programs, clone, folder, variables, "custom", "target=bench.py", "rounds=1") and all(outcomes)


def main(root, *ways):
    os.environ.update(MLFLOW_DISABLE_TELEMETRY="true", HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
    failed = []
    for way in ways or ("wheel", "git", "oldest", "conda"):
        print(f"\n{way}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            clone, folder = Path(scratch, "benchtrack.git"), Path(scratch, "demo")
            call("git", "clone", "--quiet", PROJECT, clone)
            call(sys.executable, clone / "examples/make_repository.py", folder)
            if not check(way, Path(root).absolute(), clone, folder):
                failed.append(way)
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
