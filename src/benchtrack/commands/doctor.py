"""`benchtrack doctor`: checks the devices, recipes, engines and store, and how small a change can be detected."""

import math
import sys
from dataclasses import replace
from pathlib import Path

from benchtrack.engines import registry
from benchtrack.instruments.environment import describe_host
from benchtrack.instruments.interference.disturbances import gpu_disturbances, host_disturbances
from benchtrack.instruments.interference.nvml import Card
from benchtrack.protocol import Machine
from benchtrack.results.result import CaseResult
from benchtrack.runner.bench import Bench
from benchtrack.runner.launcher import Interpreter
from benchtrack.runner.progress import Progress
from benchtrack.runner.stopping import run_rounds
from benchtrack.spec.errors import BenchtrackError
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.spec.metric import PEAK_MEMORY
from benchtrack.spec.plan import make_plan
from benchtrack.spec.workload import Workload
from benchtrack.stats.intervals import in_turns
from benchtrack.text.numerals import counted, some_of
from benchtrack.text.table import Labelled, Section
from benchtrack.tracking.store import NoStoreYet, Store
from benchtrack.workloads.registry import find_workload

_ROUNDS = 8  # of two identical variants, whose scatter shows the machine's noise
_TARGET = Path(__file__).parents[1] / "workloads" / "custom" / "doctor_target.py"
_RECIPE_CHECK = "benchtrack.workloads.microbench.recipe_check:RecipeCheck"
_RECIPES = Workload("recipes", "", (), (PEAK_MEMORY,), _RECIPE_CHECK, samples=1, warmup=0, rounds=1)
_ENGINES = replace(_RECIPES, name="engines", session="benchtrack.workloads.inference.engine_check:EngineCheck")


def _store(uri: str | None) -> tuple[bool, str]:
    try:
        store = Store(uri, create=False)
        return True, f"{store.uri} answers, with {counted(len(store.experiments()), 'experiment')}"
    except NoStoreYet as error:
        return True, f"there is no MLflow store at {error.file} yet; the first run makes it"
    except BenchtrackError as error:
        return False, f"FAILED: {error}"


def _machine(machine: Machine, devices: list[str]) -> Labelled:
    host, environment = describe_host(), machine.environment
    facts = [("devices", f"{', '.join(devices)}; the checks below are for {machine.device}")]
    if "gpu_name" in environment:
        facts.append(("gpu", f"{environment['gpu_name']}, {environment.get('gpu_memory_mib', '?')} MiB"))
    libraries = ("python", "torch", "transformers", "bitsandbytes", "torchao")
    return [
        *facts,
        ("cpu", f"{host['cpu_model']}, {counted(host['cpu_cores'], 'core')}, {host['ram_mib']:,} MiB"),
        ("libraries", ", ".join(f"{name} {environment.get(name, 'absent')}" for name in libraries)),
    ]


def _measure(bench: Bench, workload: Workload, **arguments: object) -> list[CaseResult]:
    plan = make_plan(workload, arguments)
    runs = bench.add_plan(workload, plan)
    run_rounds(bench, plan)
    return [case for run in runs for case in run.observed.cases]


def _recipes(bench: Bench, device: str) -> Labelled:
    cases = _measure(bench, _RECIPES, device=device)
    reasons = {case.name: str(case.reason) for case in cases if not case.ok}
    refused = [reason if name in reason else f"{name}: {reason}" for name, reason in reasons.items()]
    working = some_of([case.name for case in cases if case.ok], 100) or "none"
    return [("work", working), *(("" if index else "do not", text) for index, text in enumerate(refused))]


def _engines(bench: Bench, machine: Machine) -> Labelled:
    found = {
        registry.TRANSFORMERS: machine.environment.get("transformers", "missing: run `pip install transformers`"),
        registry.OPENAI: "needs only a running server's URL",
    }
    (variant,) = make_plan(_ENGINES, {"device": "cpu"}).variants
    config = bench.add(_ENGINES, variant).observed.config
    return [(name, found.get(name) or config[f"engine {name}"]) for name in registry.engine_names()]


def _smallest_change(bench: Bench, device: str) -> Labelled:
    custom = find_workload("custom")
    cases = _measure(bench, custom, target=[_TARGET, _TARGET], device=device, rounds=_ROUNDS)
    if failed := [case.reason for case in cases if not case.ok]:
        return [("FAILED", str(failed[0]))]
    estimate = in_turns(*(case.samples[custom.metrics[0].name] for case in cases))
    scatter = f"two identical variants, taking turns for {_ROUNDS} rounds, differed by {abs(estimate.ratio - 1):.1%}"
    found, margin = [("scatter", scatter)], f"the margin of {DEFAULT_MARGIN:.0%}"
    for rounds in (custom.rounds, 4 * custom.rounds):
        change = math.expm1(estimate.smallest_detectable(DEFAULT_MARGIN, rounds))
        found.append((f"{rounds} rounds", f"about {change:.1%}, found 9 times in 10 beyond {margin}"))
    return found


def examine(device: str, tracking_uri: str | None, progress: Progress) -> tuple[list[Section], bool]:
    """Also says whether benchmarks can be run and recorded."""
    disturbances = list(host_disturbances())
    answers, about_store = _store(tracking_uri)
    with Bench(progress) as bench:
        machine, everything = (
            bench.surveyor.machine(Interpreter(sys.executable, "torch"), name) for name in (device, "auto")
        )
        disturbances += gpu_disturbances(machine.device, Card(machine.environment.get("gpu_uuid")))
        smallest = _smallest_change(bench, machine.device)
        progress.close()
        progress.say("trying the recipes")
        bench.progress = Progress()  # a refused recipe is a finding here, and no warning
        tried, engines = _recipes(bench, machine.device), _engines(bench, machine)
    sections = [
        Section("This machine", [*_machine(machine, everything.devices), ("store", about_store)]),
        Section("Recipes", tried),
        Section("Engines", engines),
        Section("What disturbs timing", [("warning", text) for text in disturbances] or [("found", "nothing")]),
        Section("The smallest change that it can detect", smallest),
    ]
    return sections, answers and smallest[0][0] != "FAILED"
