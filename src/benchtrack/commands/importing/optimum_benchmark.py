"""Reads optimum-benchmark's `benchmark.json`, or its `benchmark_report.json`. Each phase but loading is a case."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic

from benchtrack.commands.importing.imported import Imported, NotNegative
from benchtrack.results.codec import validated
from benchtrack.results.params import Environment
from benchtrack.results.result_file import MAX_BYTES
from benchtrack.spec.metric import PEAK_MEMORY, Metric, energy_metric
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
# These settings say how long the tool measured, what it recorded, or where a server listened, not what the work was.
_NOT_SETTINGS = {"_target_", "version", "ports", "volumes", "environment", "iterations", "duration", "warmup_runs"}
_NOT_SETTINGS |= {"memory", "latency", "energy", "hub_kwargs"}
_LAUNCHER_SETTINGS = ("nproc_per_node", "numactl_kwargs")  # its other keys change nothing in the work
_ENERGY = energy_metric("call")
_JOULES_PER_KWH = 3.6e6
_LIBRARIES = ("transformers", "accelerate", "diffusers", "optimum", "timm", "peft", "optimum_benchmark")
# The methods are this tool's, and stay when benchtrack measures in a new way.
_PEAK = replace(PEAK_MEMORY, method=2)
# Without PyTorch's allocator, the GPU's peak is all that the process holds, with its CUDA context.
_PROCESS_PEAK = replace(PEAK_MEMORY, method=3)
_TRAINING_RATE = replace(_RATES["samples/s"], method=2)  # the first method took the file's own figure

# These repeat other settings or name a folder, and only some versions write them.
_REDUNDANT = {"backend.model_type", "backend.library", "scenario.new_tokens", "backend.model_kwargs.cache_dir"}
_REDUNDANT |= {"scenario.training_arguments.output_dir"}
# Only some versions, or only some launchers, write these defaults out. Each is the last part of a setting's name.
_DEFAULTS = {
    "revision": "main",
    "num_choices": 2,
    "max_new_tokens": 100,
    "min_new_tokens": 100,
    "num_beams": 1,
    "num_return_sequences": 1,
    "use_cache": True,
    "evaluation_strategy": "no",
    "eval_strategy": "no",
    "save_strategy": "no",
}


@dataclass
class _Latency:
    unit: Literal["s"]
    mean: NotNegative
    values: list[NotNegative] | None = None


@dataclass
class _Throughput:
    unit: str
    value: NotNegative


@dataclass
class _Memory:
    unit: Literal["MB"]
    max_ram: NotNegative | None = None
    max_global_vram: NotNegative | None = None  # the memory of all processes on the GPU
    max_process_vram: NotNegative | None = None  # 0 where NVML does not see the process, as in a container
    max_allocated: NotNegative | None = None  # only with the backend pytorch


@dataclass
class _Energy:
    unit: Literal["kWh"]
    # It can be negative, since the energy of decoding is a difference.
    total: Annotated[float, pydantic.Field(gt=-1e18, lt=1e18)]


@dataclass
class _Phase:
    latency: _Latency | None = None
    throughput: _Throughput | None = None
    memory: _Memory | None = None
    energy: _Energy | None = None


@dataclass
class _Environment:
    cpu: str = ""
    cpu_count: int | None = None
    cpu_ram_mb: NotNegative | None = None
    gpu: list[str] | str = ""
    gpu_count: int | None = None
    gpu_vram_mb: NotNegative | None = None  # in bytes despite its name, and summed over all GPUs
    system: str | None = None
    platform: str | None = None
    python_version: str | None = None


@dataclass
class _Training:
    per_device_train_batch_size: NotNegative = 0
    gradient_accumulation_steps: NotNegative = 1


@dataclass
class _Config:
    name: str = NAME
    backend: dict[str, Any] = field(default_factory=dict)
    scenario: dict[str, Any] = field(default_factory=dict)
    launcher: dict[str, Any] = field(default_factory=dict)
    environment: dict[str, Any] = field(default_factory=dict)


def _is_report(document: Any) -> bool:
    phases = document.values() if isinstance(document, dict) else ()
    return any(isinstance(phase, dict) and {"latency", "throughput"} <= phase.keys() for phase in phases)


def _nested(document: dict[str, Any]) -> dict[str, Any]:
    """Returns a file that was saved with `flat=True` as it is without that."""
    nested: dict[str, Any] = {}
    for key, value in document.items():
        *parents, name = key.split(".")
        holder = nested
        for parent in parents:
            if not isinstance(holder.get(parent), dict):
                holder[parent] = {}
            holder = holder[parent]
        holder[name] = value
    return nested


def wrote(document: Any) -> bool:
    return isinstance(document, dict) and (_is_report(nested := _nested(document)) or _is_report(nested.get("report")))


def _config(document: dict[str, Any], path: Path) -> _Config | None:
    if "report" in document:
        return validated(_Config, document.get("config", {}), "config")
    if (beside := path.with_name("benchmark_config.json")).is_file():
        config = validated(dict, json.loads(read_text(beside, MAX_BYTES)), beside.name)
        return validated(_Config, _nested(config), beside.name)
    return None


def _settings(config: _Config) -> dict[str, Any]:
    launcher = {key: config.launcher.get(key) for key in _LAUNCHER_SETTINGS}
    parts = {"backend": config.backend, "scenario": config.scenario, "launcher": launcher}
    return {
        f"{part}.{key}": value
        for part in parts
        for key, value in parts[part].items()
        if value and key not in _NOT_SETTINGS
    }


def _flat(settings: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        inner = _flat(value) if isinstance(value, dict) else None
        flat |= {key: value} if inner is None else {f"{key}.{name}": its for name, its in inner.items()}
    return flat


def lasting_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    settings = dict(stored)
    for own, default in (("processor", "model"), ("processor_kwargs", "model_kwargs")):
        if settings.get(f"backend.{own}") == settings.get(f"backend.{default}"):
            settings.pop(f"backend.{own}", None)
    lasting = {}
    for key, value in _flat(settings).items():
        name = key.rpartition(".")[2]
        is_default = value == _DEFAULTS[name] if name in _DEFAULTS else not value and "_config." not in key
        if not is_default and key not in _REDUNDANT:
            lasting[key] = value
    return lasting


def _environment(config: _Config) -> Environment:
    machine: _Environment = validated(_Environment, config.environment, "config.environment")
    gpus = [machine.gpu] if isinstance(machine.gpu, str) else machine.gpu
    found = Environment(
        cpu_model=machine.cpu.strip(),
        cpu_cores=machine.cpu_count,
        ram_mib=round(machine.cpu_ram_mb * 1e6 / MIB) if machine.cpu_ram_mb else None,
        gpu_name=", ".join(gpus),
        system=machine.system,
        platform=machine.platform,
        python=machine.python_version,
    )
    if machine.gpu_vram_mb and machine.gpu_count:
        found.gpu_memory_mib = round(machine.gpu_vram_mb / machine.gpu_count / MIB)
    found |= {library: config.environment.get(f"{library}_version") for library in _LIBRARIES}
    if isinstance(backend := config.backend.get("name"), str):
        found.setdefault("torch" if backend == "pytorch" else backend, config.backend.get("version"))
    # Each is the commit of the repository around that library's folder. If they differ, none stands for the run.
    commits = {str(commit) for library in _LIBRARIES if (commit := config.environment.get(f"{library}_commit"))}
    if len(commits) == 1:
        found.git_commit = commits.pop()
    return found


def _peak_mb(memory: _Memory, config: _Config) -> float | None:
    """Returns the peak on the device that did the work, if the file has that."""
    if memory.max_allocated is not None:
        return memory.max_allocated
    if memory.max_global_vram is not None or memory.max_process_vram is not None:
        return memory.max_process_vram
    runs_in_docker = config.backend.get("name") == "py-txi"
    return memory.max_ram if config.backend.get("device", "cpu") == "cpu" and not runs_in_docker else None


def _is_training(phases: Mapping[str, _Phase]) -> bool:
    return "train" in phases


def _rate(name: str, phases: Mapping[str, _Phase], config: _Config) -> float | None:
    """Returns the phase's throughput, where the file's own figure is right or can be put right."""
    phase = phases[name]
    if name == "generate" and "per_token" in phases:
        return None  # the file calls this a rate of samples, but it counts tokens
    if not _is_training(phases):
        return phase.throughput.value if phase.throughput else None
    # The file divides the samples of all steps by the time of one.
    arguments: _Training = validated(_Training, config.scenario.get("training_arguments", {}), "training_arguments")
    samples = arguments.per_device_train_batch_size * arguments.gradient_accumulation_steps
    return samples / phase.latency.mean if phase.latency and phase.latency.mean else None


def _samples(name: str, phases: Mapping[str, _Phase], config: _Config) -> dict[str, list[float]]:
    phase = phases[name]
    found = {}
    if phase.latency and phase.latency.mean:
        values = phase.latency.values
        found[LATENCY.name] = [
            seconds * 1000 for seconds in (values if values and all(values) else [phase.latency.mean])
        ]
    if phase.throughput and phase.throughput.unit in _RATES and (rate := _rate(name, phases, config)):
        found[_RATES[phase.throughput.unit].name] = [rate]
    if phase.memory and (megabytes := _peak_mb(phase.memory, config)):
        found[PEAK_MEMORY.name] = [megabytes * 1e6 / MIB]
    # The other scenarios give the energy of a whole data set.
    if phase.energy and phase.energy.total > 0 and config.scenario.get("name") == "inference":
        found[_ENERGY.name] = [phase.energy.total * _JOULES_PER_KWH]
    return found


def _metrics(phases: Mapping[str, _Phase]) -> list[Metric]:
    memories = [phase.memory for phase in phases.values() if phase.memory]
    is_of_process = any(memory.max_allocated is None and memory.max_process_vram for memory in memories)
    rates = _RATES | {"samples/s": _TRAINING_RATE} if _is_training(phases) else _RATES
    peak = _PROCESS_PEAK if is_of_process else _PEAK
    return [replace(LATENCY, pooled="mean"), *rates.values(), peak, _LOAD, _ENERGY]


def read(document: Any, path: Path) -> list[Imported]:
    document = _nested(document)
    given = _config(document, path)
    config = given or _Config()
    report = validated(dict, document.get("report", document), "report")
    phases: dict[str, _Phase] = {name: validated(_Phase, about or {}, name) for name, about in report.items()}
    changed_ms = path.stat().st_mtime_ns // 10**6
    found = Imported(config.name, _settings(config), _environment(config), _metrics(phases), changed_ms, has_date=False)
    found.notes.append("the file has no date, so the time at which it was last changed stands for one")
    if not given:
        found.notes.append("no benchmark_config.json lay beside it, so its model, settings and machine are unknown")
    if any(phase.memory and not _peak_mb(phase.memory, config) for phase in phases.values()):
        found.notes.append(
            "its memory is left out where the file has none for the device and process that did the work"
        )
    for name, phase in phases.items():
        if name in ("load", "load_model"):
            if phase.latency and phase.latency.mean:
                found.samples[_LOAD.name] = [phase.latency.mean]
        elif samples := _samples(name, phases, config):
            found.add_case(name, samples)
    return [found]
