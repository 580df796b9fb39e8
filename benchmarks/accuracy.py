"""benchtrack's figures beside an independent one: python benchmarks/accuracy.py [eager|order|prediction]"""

import functools
import itertools
import multiprocessing
import os
import signal
import statistics
import sys
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from overhead import written

import benchtrack
from benchtrack.analysis.figures import summarize
from benchtrack.protocol import Prepare, TakeSample
from benchtrack.results.result import CaseResult
from benchtrack.runner.bench import Bench, Round
from benchtrack.runner.progress import Progress
from benchtrack.spec.plan import make_plan
from benchtrack.stats.intervals import in_turns, paired, single
from benchtrack.workloads.microbench import WORKLOAD as MICROBENCH
from benchtrack.workloads.microbench.shapes import Shape


def measured(workload: str, **options: Any) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        results = benchtrack.run(workload, no_track=True, quiet=True, output=Path(folder, "r.json"), **options)
    return results.to_dict()["runs"]


def _torchs_timer(pipe: Connection, shape: tuple[int, int, int], threads: int) -> None:
    import torch
    from torch.utils.benchmark import Timer

    from benchtrack.workloads.microbench.networks import build_network, random_inputs

    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    layer = "linear", Shape(*shape), "cpu", torch.float32
    call = functools.partial(build_network(*layer), random_inputs(*layer))
    timer = Timer("call()", globals={"call": call}, num_threads=threads)
    while True:
        pipe.send(timer.timeit(pipe.recv()).median * 1000)


def _eager_ratio(bench: Bench, shape: tuple[int, int, int], threads: int) -> float:
    """Both are fresh processes, since where the weights lie in memory can change the time by half.

    Each is stopped while the other runs. A pause before only one of them would slow that one by 5%.
    """
    words = {"quant": "none", "dtype": "float32", "compile": "false", "device": "cpu", "threads": str(threads)}
    (run,) = bench.add_plan(MICROBENCH, make_plan(MICROBENCH, {name: [word] for name, word in words.items()}))
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(["torch.utils.benchmark"])
    pipe, its_end = forks.Pipe()
    (timer := forks.Process(target=_torchs_timer, args=(its_end, shape, threads))).start()
    ratios = []
    try:
        run.set_up()
        run.call(Prepare(Shape(*shape)))
        for _ in range(12):
            own = run.call(TakeSample("any")).values["eager_ms"]
            run.pause()
            os.kill(timer.pid, signal.SIGCONT)
            pipe.send(max(round(20 / own), 1))
            ratios.append(own / pipe.recv())
            os.kill(timer.pid, signal.SIGSTOP)
    finally:
        run.stop()
        timer.kill()
    return statistics.median(ratios[2:])


def eager() -> None:
    """A real worker's `eager_ms` and torch.utils.benchmark take turns."""
    with Bench(Progress()) as bench:
        for threads, shape in itertools.product((1, 2), ((1, 1024, 1024), (128, 1024, 1024))):
            estimate = single([_eager_ratio(bench, shape, threads) for _ in range(40)])
            print(f"{shape}, {threads} threads: {written(estimate)}", flush=True)


def _cases_by_recipe(bench: Bench, recipes: list[str]) -> dict[str, CaseResult]:
    words = {"quant": recipes, "shapes": ["16x1024x1024"], "device": ["cpu"], "rounds": ["1"]}
    runs = bench.add_plan(MICROBENCH, make_plan(MICROBENCH, words))
    bench.round(Round(runs))
    return {run.settings.quant: summarize(run.observed).cases[0] for run in runs}


def order() -> None:
    """Each recipe's speedup when the recipes are listed backwards, over that when they are listed forwards.

    The listings alternate, since the machine's drift does not move every kernel alike.
    """
    recipes, listings = ["int8wo", "int8dq", "int4wo-32"], {-1: [], 1: []}
    with Bench(Progress()) as bench:
        for step in (1, -1, -1, 1) * 6:
            listings[step].append(_cases_by_recipe(bench, recipes[::step]))
    for recipe in recipes:
        for metric in ("eager_ms", "compiled_ms"):
            backwards, forwards = (
                [in_turns(cases["none"].samples[metric], cases[recipe].samples[metric]).ratio for cases in runs]
                for runs in listings.values()
            )
            print(f"{recipe}, {metric}: {written(paired(backwards, forwards))}")
        exact = ("sqnr_db", "weights_mib", "peak_memory_mib", "compiled_peak_memory_mib")
        found = {tuple(cases[recipe].metrics[name] for name in exact) for runs in listings.values() for cases in runs}
        print(f"{recipe}, quality and memory: {'equal' if len(found) == 1 else f'differ: {found}'}")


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
    figures = {"eager": eager, "order": order, "prediction": prediction}
    for name in sys.argv[1:] or figures:
        figures[name]()
