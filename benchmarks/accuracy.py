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
from benchtrack.results.result import CaseResult
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.resolving import resolve_plan
from benchtrack.runner.rounds import Rounds
from benchtrack.stats.intervals import in_turns, paired, single
from benchtrack.workloads.microbench import WORKLOAD as MICROBENCH
from benchtrack.spec.planning import make_plan


def measured(workload: str, **options: Any) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        results = benchtrack.run(workload, no_track=True, quiet=True, output=Path(folder, "r.json"), **options)
    return results.to_dict()["runs"]


def _torchs_timer(pipe: Connection, shape: tuple[int, int, int], threads: int) -> None:
    import torch
    from torch.utils.benchmark import Timer

    from benchtrack.workloads.microbench.treatment import build_model

    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    call = functools.partial(*build_model("linear", shape, "cpu", torch.float32))
    timer = Timer("call()", globals={"call": call}, num_threads=threads)
    while True:
        pipe.send(timer.timeit(pipe.recv()).median * 1000)


def _eager_ratio(launcher: Launcher, shape: tuple[int, int, int], threads: int) -> float:
    """Both are fresh processes, since where the weights lie in memory can change the time by half.

    Each is stopped while the other runs. A pause before only one of them would slow that one by 5%.
    """
    words = {"quant": "none", "dtype": "float32", "compile": "false", "device": "cpu", "threads": str(threads)}
    settings = make_plan(MICROBENCH, {name: [word] for name, word in words.items()}).variants[0].settings
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(["torch.utils.benchmark"])
    pipe, its_end = forks.Pipe()
    (timer := forks.Process(target=_torchs_timer, args=(its_end, shape, threads))).start()
    worker, ratios = launcher.start(sys.executable, "cpu"), []
    try:
        worker.ask("setup", session=MICROBENCH.session, settings=settings, context={"first_round": False})
        worker.ask("prepare", case=shape)
        for _ in range(12):
            own = worker.ask("sample")["eager_ms"]
            worker.pause()
            os.kill(timer.pid, signal.SIGCONT)
            pipe.send(max(round(20 / own), 1))
            ratios.append(own / pipe.recv())
            os.kill(timer.pid, signal.SIGSTOP)
    finally:
        worker.kill()
        timer.kill()
    return statistics.median(ratios[2:])


def eager() -> None:
    """A real worker's `eager_ms` and torch.utils.benchmark take turns."""
    with Launcher() as launcher:
        for threads, shape in itertools.product((1, 2), ((1, 1024, 1024), (128, 1024, 1024))):
            estimate = single([_eager_ratio(launcher, shape, threads) for _ in range(40)])
            print(f"{shape}, {threads} threads: {written(estimate)}", flush=True)


def _cases_by_recipe(launcher: Launcher, recipes: list[str]) -> dict[str, CaseResult]:
    words = {"quant": recipes, "shapes": ["16x1024x1024"], "device": ["cpu"], "rounds": ["1"]}
    entrants = resolve_plan(MICROBENCH, plan := make_plan(MICROBENCH, words), launcher, Progress())
    Rounds(plan, entrants, launcher, Progress(), lambda run, case: None).run()
    return {entrant.result.settings["quant"]: entrant.result.cases[0] for entrant in entrants}


def order() -> None:
    """Each recipe's speedup when the recipes are listed backwards, over that when they are listed forwards.

    The listings alternate, since the machine's drift does not move every kernel alike.
    """
    recipes, listings = ["int8wo", "int8dq", "int4wo-32"], {-1: [], 1: []}
    with Launcher() as launcher:
        for step in (1, -1, -1, 1) * 6:
            listings[step].append(_cases_by_recipe(launcher, recipes[::step]))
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
