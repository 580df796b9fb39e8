"""Reads optimum-benchmark's `benchmark.json`, or its `benchmark_report.json`. Each phase but loading is a case."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from benchtrack.commands.importing.imported import Imported, Positive
from benchtrack.results.codec import validated
from benchtrack.results.result_file import MAX_BYTES
from benchtrack.spec.metric import PEAK_MEMORY, Metric
from benchtrack.spec.values import MIB
from benchtrack.text.text_file import read_text
from benchtrack.workloads.custom.metrics import LATENCY

NAME = "optimum-benchmark"

_RATES = {
    "tokens/s": Metric("tokens_per_s", "speed", "higher", headline=True, unit="tokens/s"),
    "samples/s": Metric("samples_per_s", "speed", "higher", headline=True, unit="1/s"),
    "images/s": Metric("images_per_s", "speed", "higher", headline=True, unit="1/s"),
}
_LOAD = Metric("load_s", "setup", shown=True, unit="s")
# They say how long it measured, what it recorded, or where a server listened; not what the work was.
_NOT_SETTINGS = {"_target_", "version", "ports", "volumes", "environment", "iterations", "duration", "warmup_runs"}
_NOT_SETTINGS |= {"memory", "latency", "energy", "hub_kwargs"}


@dataclass
class _Latency:
    unit: Literal["s"]
    mean: Positive
    values: list[Positive] | None = None


@dataclass
class _Throughput:
    unit: str
    value: float


@dataclass
class _Memory:
    unit: Literal["MB"]
    max_ram: float | None = None
    max_allocated: float | None = None


@dataclass
class _Phase:
    latency: _Latency | None = None
    throughput: _Throughput | None = None
    memory: _Memory | None = None


@dataclass
class _Environment:
    cpu: str = ""
    cpu_count: int | None = None
    gpu: list[str] | str = ""
    python_version: str | None = None
    transformers_version: str | None = None


@dataclass
class _Config:
    name: str = NAME
    backend: dict[str, Any] = field(default_factory=dict)
    scenario: dict[str, Any] = field(default_factory=dict)
    environment: _Environment = field(default_factory=_Environment)


def _is_report(document: Any) -> bool:
    phases = document.values() if isinstance(document, dict) else ()
    return any(isinstance(phase, dict) and {"latency", "throughput"} <= phase.keys() for phase in phases)


def wrote(document: Any) -> bool:
    return isinstance(document, dict) and (_is_report(document) or _is_report(document.get("report")))


def _config(document: dict[str, Any], path: Path) -> _Config | None:
    if "report" in document:
        return validated(_Config, document.get("config", {}), "config")
    if (beside := path.with_name("benchmark_config.json")).is_file():
        return validated(_Config, json.loads(read_text(beside, MAX_BYTES)), beside.name)
    return None


def _samples(phase: _Phase) -> dict[str, list[float]]:
    found = {}
    if phase.latency:
        found[LATENCY.name] = [seconds * 1000 for seconds in phase.latency.values or [phase.latency.mean]]
    if phase.throughput and phase.throughput.unit in _RATES and phase.throughput.value > 0:
        found[_RATES[phase.throughput.unit].name] = [phase.throughput.value]
    if phase.memory and (megabytes := phase.memory.max_allocated or phase.memory.max_ram):
        found[PEAK_MEMORY.name] = [megabytes * 1e6 / MIB]
    return found


def read(document: Any, path: Path) -> list[Imported]:
    given = _config(document, path)
    config = given or _Config()
    parts = {"backend": config.backend, "scenario": config.scenario}
    machine = config.environment
    settings = {
        f"{part}.{key}": value
        for part in parts
        for key, value in parts[part].items()
        if value and key not in _NOT_SETTINGS
    }
    environment = {
        "cpu_model": machine.cpu.strip(),
        "cpu_cores": machine.cpu_count,
        "gpu_name": machine.gpu if isinstance(machine.gpu, str) else ", ".join(machine.gpu),
        "python": machine.python_version,
        "transformers": machine.transformers_version,
    }
    metrics = [replace(LATENCY, pooled="mean"), *_RATES.values(), PEAK_MEMORY, _LOAD]
    changed_ms = path.stat().st_mtime_ns // 10**6
    found = Imported(config.name, settings, environment, metrics, changed_ms, has_date=False)
    found.notes.append("the file has no date, so the time at which it was last changed stands for one")
    if not given:
        found.notes.append("no benchmark_config.json lay beside it, so its model, settings and machine are unknown")
    for name, about in document.get("report", document).items():
        phase: _Phase = validated(_Phase, about or {}, name)
        if name in ("load", "load_model"):
            if phase.latency:
                found.samples[_LOAD.name] = [phase.latency.mean]
        elif samples := _samples(phase):
            found.add_case(name, samples)
    return [found]
