"""Runs of real plans whose times, work and ceilings are made up, so that each share is known."""

from dataclasses import replace

from benchtrack.results.params import Environment
from benchtrack.results.result import CaseResult, Invocation, RunResult, Sampling
from benchtrack.results.roofline import Ceilings, Work
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.registry import find_workload

AVX2 = Ceilings(20, {"float32": 200, "bfloat16": 20, "float16": 25, "int8": 400}, ["bfloat16", "float16"], 32)
GPU = Ceilings(20, {"float32": 200, "bfloat16": 2000, "float16": 2000}, [], 32)
_RESOLVED = {"dtype": "float32", "threads": 2, "batch_sizes": [1], "batch_size": [2]}


def work(metric, ms, memory=0.01, compute=0.01, overhead=0.01, dtype="float32"):
    """Returns the time and the work that reach these shares of 20 GB/s and of 200 GFLOP/s."""
    return ms, Work(metric, dtype, compute * 200e6 * ms, memory * 20e6 * ms, 2**30, overhead)


def case_of(phases, name="case", **metrics):
    """`phases` has what `work` returns, by phase."""
    metrics |= {one.time_metric: ms for ms, one in phases.values()}
    if "decode" in phases:
        metrics["total_ms"] = sum(ms for ms, _ in phases.values())
    samples = {metric: [[value * (1 + index / 10**6)] for index in range(5)] for metric, value in metrics.items()}
    return CaseResult(name, "ok", None, metrics, samples, work={phase: one for phase, (_, one) in phases.items()})


def planned_runs(name, words, *phases_of_variants, ceilings=AVX2, device="cpu", environment=(), **fields):
    """Returns the plan of these options, and a run with one case for each of its variants."""
    workload = find_workload(name)
    plan = make_plan(workload, {option: [word] for option, word in words.items()})
    machine = {"cpu_cores": 2, "ram_mib": 32_000, "gpu_memory_mib": 16_000, **dict(environment)}
    runs = []
    for position, (variant, phases) in enumerate(zip(plan.variants, phases_of_variants, strict=True)):
        resolved = {key: value for key, value in _RESOLVED.items() if variant.settings.get(key, "absent") is None}
        run = RunResult(name, variant.name, Invocation("made up"), position=position, state="finished", rounds=5)
        runs.append(
            replace(
                run,
                settings={**variant.settings, **resolved, "device": device},
                environment=Environment(machine),
                sampling=Sampling("turns"),
                definitions=list(workload.metrics),
                cases=[case_of(phases, peak_memory_mib=1200.0)],
                samples={"weights_mib": [[1000.0]]},
                ceilings=ceilings,
                **fields,
            )
        )
    return plan, runs
