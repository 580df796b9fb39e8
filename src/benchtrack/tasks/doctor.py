"""Checks this machine: its devices, its recipes, the store, and how small a change it can detect."""

import math
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchtrack.core.errors import BenchtrackError
from benchtrack.core.numerals import counted, some_of
from benchtrack.measure.disturbances import gpu_disturbances, host_disturbances
from benchtrack.measure.host import describe_host
from benchtrack.measure.nvml import Card
from benchtrack.models import recipes
from benchtrack.report.section import Labelled, Section
from benchtrack.runner.device_lock import DeviceLocks
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.resolving import resolve_plan, survey
from benchtrack.runner.rounds import Rounds
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.stats.intervals import in_turns
from benchtrack.tracking.store import NoStoreYet, Store
from benchtrack.verdicts.rows import DEFAULT_MARGIN
from benchtrack.workloads.planning import make_plan
from benchtrack.workloads.registry import find_workload
from benchtrack.workloads.repeating import quoted

_ROUNDS = 8


def _store(uri: str | None) -> tuple[bool, str]:
    try:
        store = Store(uri, create=False)
        return True, f"{store.uri} answers, with {counted(len(store.experiments()), 'experiment')}"
    except NoStoreYet as error:
        return True, f"there is no MLflow store at {error.file} yet; the first run makes it"
    except BenchtrackError as error:
        return False, f"FAILED: {error}"


def _machine(found: dict[str, Any]) -> Labelled:
    host, environment = describe_host(), found["environment"]
    libraries = ("python", "torch", "transformers", "bitsandbytes", "torchao")
    gpu = (
        [("gpu", f"{environment['gpu_name']}, {environment.get('gpu_memory_mib', '?')} MiB")]
        if "gpu_name" in environment
        else []
    )
    return [
        ("devices", f"{', '.join(found['devices'])}; the checks below are for {found['device']}"),
        *gpu,
        ("cpu", f"{host['cpu_model']}, {counted(host['cpu_cores'], 'core')}, {host['ram_mib']:,} MiB"),
        ("libraries", ", ".join(f"{name} {environment.get(name, 'absent')}" for name in libraries)),
    ]


def _recipes(launcher: Launcher, device: str) -> Iterator[tuple[str, str]]:
    """Each is applied to a real layer and run."""
    sparse = [(recipes.NONE, kind) for kind in (recipes.SEMI_SPARSE, recipes.BLOCK_SPARSE)]
    worker, working, refused = launcher.start(sys.executable, device), [], []
    for recipe, sparsity in (*((name, recipes.NONE) for name in recipes.EXAMPLES), *sparse):
        name = sparsity if recipe == recipes.NONE else recipe
        try:
            worker = worker if worker.alive else launcher.start(sys.executable, device)
            worker.ask("try_recipe", recipe=recipe, sparsity=sparsity, device=device)
            working.append(name)
        except StepFailed as failure:
            refused.append(failure.reason if name in failure.reason else f"{name}: {failure.reason}")
    worker.kill()
    yield "work", some_of(working, 100) or "none"
    yield from (("" if index else "do not", text) for index, text in enumerate(refused))


def _smallest_change(launcher: Launcher, device: str, progress: Progress) -> Labelled:
    custom, target = (
        find_workload("custom"),
        quoted(str(Path(__file__).parents[1] / "workloads" / "custom" / "doctor_target.py")),
    )
    plan = make_plan(custom, {"target": [target, target], "device": [device], "rounds": [str(_ROUNDS)]})
    entrants = resolve_plan(custom, plan, launcher, progress)
    Rounds(plan, entrants, launcher, progress, lambda run, case: None).run()
    cases = [entrant.result.cases[0] for entrant in entrants]
    if failed := [case.reason for case in cases if not case.ok]:
        return [("FAILED", str(failed[0]))]
    estimate = in_turns(*(case.samples["latency_ms"] for case in cases))
    found = [
        (
            "scatter",
            f"two identical variants, taking turns for {_ROUNDS} rounds, differed by {abs(estimate.ratio - 1):.1%}",
        )
    ]
    for rounds in (custom.rounds, 4 * custom.rounds):
        change = math.expm1(estimate.smallest_detectable(DEFAULT_MARGIN, rounds))
        found.append(
            (f"{rounds} rounds", f"about {change:.1%}, found 9 times in 10 beyond the margin of {DEFAULT_MARGIN:.0%}")
        )
    return found


def examine(device: str, tracking_uri: str | None, progress: Progress) -> tuple[list[Section], bool]:
    """Also says whether benchmarks can be run and recorded."""
    disturbances = list(host_disturbances())
    answers, about_store = _store(tracking_uri)
    with Launcher() as launcher, DeviceLocks(progress) as locks:
        found = survey(launcher, sys.executable, device)
        device, uuid = found["device"], found["environment"].get("gpu_uuid")
        disturbances += gpu_disturbances(device, Card(uuid))
        locks.take([uuid or device])
        progress.say("trying the recipes")
        tried = list(_recipes(launcher, device))
        smallest = _smallest_change(launcher, device, progress)
    progress.close()
    sections = [
        Section("This machine", [*_machine(found), ("store", about_store)]),
        Section("Recipes", tried),
        Section("What disturbs timing", [("warning", text) for text in disturbances] or [("found", "nothing")]),
        Section("The smallest change that it can detect", smallest),
    ]
    return sections, answers and smallest[0][0] != "FAILED"
