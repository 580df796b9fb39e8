"""`benchtrack doctor` checks the devices, ceilings, recipes, engines and store, and the smallest detectable change."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from benchtrack.engines import registry
from benchtrack.instruments.environment import describe_host
from benchtrack.instruments.interference.disturbances import gpu_disturbances, host_disturbances
from benchtrack.instruments.interference.nvml import NvmlDevice
from benchtrack.protocol import Machine
from benchtrack.results.result import CaseResult
from benchtrack.results.roofline import Ceilings
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.runner.stop_rules import stop_rule_for
from benchtrack.spec.errors import BenchtrackError
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.spec.metric import PEAK_MEMORY
from benchtrack.spec.plan import make_plan
from benchtrack.spec.workload import Workload
from benchtrack.stats.intervals import in_turns
from benchtrack.text.document import Fact, Report, Section
from benchtrack.text.numerals import counted, number
from benchtrack.tracking.store import NoStoreYet, Store
from benchtrack.workloads.registry import find_workload

_ROUNDS = 8  # two identical variants run this many rounds, and their scatter shows the machine's noise
_TARGET = Path(__file__).parents[1] / "workloads" / "custom" / "doctor_target.py"
_RECIPE_CHECK = "benchtrack.workloads.microbench.session:RecipeCheck"
_RECIPES = Workload("recipes", "", (), (PEAK_MEMORY,), _RECIPE_CHECK, samples=1, warmup=0, rounds=1)
_ENGINES = replace(_RECIPES, name="engines", session="benchtrack.workloads.inference.engine_check:EngineCheck")


@dataclass(frozen=True)
class _Check:
    facts: list[Fact]
    passed: bool = True


@dataclass(frozen=True)
class Diagnosis:
    report: Report
    is_sound: bool  # benchmarks can be run and recorded here


def _check_store(uri: str | None) -> _Check:
    try:
        store = Store(uri, create=False)
        return _Check([Fact("store", f"{store.uri} answers, with {counted(len(store.experiments()), 'experiment')}")])
    except NoStoreYet as error:
        return _Check([Fact("store", f"there is no MLflow store at {error.file} yet; the first run makes it")])
    except BenchtrackError as error:
        return _Check([Fact("store", f"FAILED: {error}")], passed=False)


def _machine_facts(machine: Machine, devices: list[str]) -> list[Fact]:
    host = describe_host()
    environment = machine.environment
    facts = [Fact("devices", f"{', '.join(devices)}; the checks below are for {machine.device}")]
    if "gpu_name" in environment:
        facts.append(Fact("gpu", f"{environment['gpu_name']}, {environment.get('gpu_memory_mib', '?')} MiB"))
    libraries = ("python", "torch", "transformers", "bitsandbytes", "torchao")
    return [
        *facts,
        Fact("cpu", f"{host['cpu_model']}, {counted(host['cpu_cores'], 'core')}, {host['ram_mib']:,} MiB"),
        Fact("libraries", ", ".join(f"{name} {environment.get(name, 'absent')}" for name in libraries)),
    ]


def _ceiling_facts(ceilings: Ceilings | str) -> list[Fact]:
    if isinstance(ceilings, str):
        return [Fact("not measured", ceilings)]
    if ceilings.was_disturbed:
        return [Fact("not measured", "the machine was busy during every attempt")]
    facts = [Fact("memory", f"{number(ceilings.gb_per_s)} GB/s")]
    if ceilings.cache_mib:
        facts.append(Fact("cache", f"{ceilings.cache_mib:,g} MiB"))
    for dtype, rate in ceilings.gflop_per_s.items():
        emulated = ", emulated" if dtype in ceilings.emulated_dtypes else ""
        facts.append(Fact(dtype, f"{number(rate)} GFLOP/s{emulated}"))
    return facts


def _measure(bench: Bench, workload: Workload, **arguments: object) -> list[CaseResult]:
    plan = make_plan(workload, arguments)
    runs = bench.add_plan(workload, plan)
    bench.run(stop_rule_for(bench, plan))
    return [case for run in runs for case in run.observed.cases]


def _recipe_facts(bench: Bench, device: str) -> list[Fact]:
    cases = _measure(bench, _RECIPES, device=device)
    facts = [Fact("work", ", ".join(case.name for case in cases if case.ok) or "none")]
    for index, case in enumerate(case for case in cases if not case.ok):
        facts.append(Fact("" if index else "do not", f"{case.name}: {case.reason}"))
    return facts


def _engine_facts(bench: Bench) -> list[Fact]:
    (variant,) = make_plan(_ENGINES, {"device": "cpu"}).variants
    config = bench.add(_ENGINES, variant).observed.config
    return [Fact(name, config[f"engine {name}"]) for name in registry.engine_names()]


def _check_noise(bench: Bench, device: str) -> _Check:
    """Measures two identical variants, and derives from their scatter the smallest change that would be found."""
    custom = find_workload("custom")
    cases = _measure(bench, custom, target=[_TARGET, _TARGET], device=device, rounds=_ROUNDS)
    if failed := [case for case in cases if not case.ok]:
        return _Check([Fact("FAILED", str(failed[0].reason))], passed=False)
    estimate = in_turns(*(case.samples[custom.metrics[0].name] for case in cases))
    scatter = f"two identical variants, taking turns for {_ROUNDS} rounds, differed by {abs(estimate.ratio - 1):.1%}"
    facts = [Fact("scatter", scatter)]
    for rounds in (custom.rounds, 4 * custom.rounds):
        change = math.expm1(estimate.smallest_detectable(DEFAULT_MARGIN, rounds))
        text = f"about {change:.1%}, found 9 times in 10 beyond the margin of {DEFAULT_MARGIN:.0%}"
        facts.append(Fact(f"{rounds} rounds", text))
    return _Check(facts)


def examine(device: str, tracking_uri: str | None, progress: Progress) -> Diagnosis:
    disturbances = list(host_disturbances())
    store = _check_store(tracking_uri)
    with Bench(progress) as bench:
        machine = bench.discover_devices(device)
        all_devices = bench.discover_devices("auto").devices
        disturbances += gpu_disturbances(machine.device, NvmlDevice(machine.environment.gpu_uuid))
        ceilings = bench.measure_ceilings(machine)
        noise = _check_noise(bench, machine.device)
        progress.close()
        progress.say("trying the recipes")
        bench.redirect_progress(Progress())  # a refused recipe is a finding here, and no warning
        recipes = _recipe_facts(bench, machine.device)
        engines = _engine_facts(bench)
    threads = f" with {counted(machine.threads, 'thread')}" if machine.device == "cpu" else ""
    sections = [
        Section("This machine", [*_machine_facts(machine, all_devices), *store.facts]),
        Section(f"Its ceilings{threads}", _ceiling_facts(ceilings)),
        Section("Recipes", recipes),
        Section("Engines", engines),
        Section("What disturbs timing", [Fact("warning", text) for text in disturbances] or [Fact("found", "nothing")]),
        Section("The smallest change that it can detect", noise.facts),
    ]
    return Diagnosis(Report(sections), is_sound=store.passed and noise.passed)
