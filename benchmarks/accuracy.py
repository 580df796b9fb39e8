"""benchtrack's figures beside an independent one: python benchmarks/accuracy.py [eager|prediction]"""

import functools
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import benchtrack
from benchtrack.core.numerals import with_interval
from benchtrack.runner.launcher import Launcher
from benchtrack.stats.intervals import single
from benchtrack.workloads.microbench import WORKLOAD as MICROBENCH
from benchtrack.workloads.planning import make_plan


def measured(workload: str, **options: Any) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        results = benchtrack.run(workload, no_track=True, quiet=True, output=Path(folder, "r.json"), **options)
    return results.to_dict()["runs"]


def eager() -> None:
    """A real worker's `eager_ms` and torch.utils.benchmark take turns, each in a process of its own."""
    import torch
    from torch.utils.benchmark import Timer

    from benchtrack.workloads.microbench.treatment import build_model

    torch.set_grad_enabled(False)
    with Launcher() as launcher:
        for threads, shape in ((1, (1, 1024, 1024)), (1, (128, 1024, 1024)), (2, (128, 1024, 1024))):
            words = {"quant": "none", "dtype": "float32", "compile": "false", "device": "cpu", "threads": str(threads)}
            settings = make_plan(MICROBENCH, {name: [word] for name, word in words.items()}).variants[0].settings
            ratios = []
            for _ in range(12):
                call = functools.partial(*build_model("linear", shape, "cpu", torch.float32))
                timer = Timer("call()", globals={"call": call}, num_threads=threads)
                worker = launcher.start(sys.executable, "cpu")
                worker.ask("setup", session=MICROBENCH.session, settings=settings, context={"first_round": False})
                worker.ask("prepare", case=shape)
                turns = []
                for _ in range(12):
                    own = worker.ask("sample")["eager_ms"]
                    worker.pause()
                    turns.append((own, timer.timeit(max(round(20 / own), 1)).median * 1000))
                    time.sleep(0.02)  # until this process's threads have stopped spinning
                worker.kill()
                ratios.append(statistics.median(own / other for own, other in turns[2:]))
            estimate = single(ratios)
            print(f"{shape}, {threads} threads: {with_interval(estimate.ratio, *estimate.bounds())}", flush=True)


def prediction() -> None:
    """The truth is the allocator's peak during a real step."""
    options = {"cfgs": "pointnet pointnet++msg pointnext-xl pointvector-xl", "size": "tiny small"}
    options |= {"voxel_max": "4096", "seq_length": "256", "device": "cpu"}
    real = measured("train_fit", rounds=1, iters=1, warmup=1, **options)
    for run, predicted in zip(real, measured("train_fit", predict=True, **options), strict=True):
        truth, foreseen = (
            run["cases"][0]["metrics"]["tensor_peak_mib"],
            predicted["cases"][0]["metrics"]["predicted_peak_mib"],
        )
        print(f"{run['name']} {run['cases'][0]['name']}: {foreseen:.1f} over {truth:.1f} MiB = {foreseen / truth:.3f}")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("eager", "prediction"):
        {"eager": eager, "prediction": prediction}[name]()
