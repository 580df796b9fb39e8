"""Reads the JSON of `pytest --benchmark-json` and `--benchmark-save`. Each benchmark is a case, with its median."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchtrack.commands.importing.imported import Imported, NotNegative, milliseconds
from benchtrack.results.codec import validated
from benchtrack.results.params import Environment
from benchtrack.workloads.custom.metrics import LATENCY

NAME = "pytest-benchmark"


@dataclass
class _Stats:
    median: NotNegative  # seconds for one call


@dataclass
class _Benchmark:
    fullname: str
    stats: _Stats


@dataclass
class _Cpu:
    brand_raw: str | None = None
    brand: str | None = None  # the field's name before version 4; it is "unknown" with a newer py-cpuinfo
    count: int | None = None


@dataclass
class _Machine:
    node: str = ""
    processor: str = ""
    system: str = ""
    release: str = ""
    python_implementation: str = "CPython"
    python_version: str = ""
    cpu: _Cpu = field(default_factory=_Cpu)


@dataclass
class _Commit:
    id: str | None = None
    dirty: bool = False
    time: dt.datetime | None = None  # from version 3.1 on
    branch: str | None = None


@dataclass
class _File:
    benchmarks: list[_Benchmark]
    datetime: dt.datetime
    machine_info: _Machine
    commit_info: _Commit = field(default_factory=_Commit)


def wrote(document: Any) -> bool:
    return isinstance(document, dict) and {"benchmarks", "machine_info"} <= document.keys()


def lasting_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    return dict(stored)


def read(document: Any, path: Path) -> list[Imported]:
    file: _File = validated(_File, document, "")
    machine = file.machine_info
    commit = file.commit_info
    brands = (brand for brand in (machine.cpu.brand_raw, machine.cpu.brand) if brand and brand != "unknown")
    environment = Environment(
        host=machine.node,
        cpu_model=next(brands, machine.processor),
        cpu_cores=machine.cpu.count,
        system=machine.system,
        platform="-".join(filter(None, (machine.system, machine.release))),
        python=machine.python_version,
    )
    if commit.id not in (None, "unversioned", "unknown"):
        environment |= Environment(git_commit=commit.id, git_dirty=commit.dirty, git_branch=commit.branch)
    # pytest-benchmark keeps these apart too.
    python = f"{machine.python_implementation} {'.'.join(machine.python_version.split('.')[:2])}".strip()
    found = Imported(f"{NAME} {python}", {"interpreter": python}, environment, [LATENCY], milliseconds(file.datetime))
    found.committed_ms = milliseconds(commit.time) if commit.time else 0
    for benchmark in file.benchmarks:
        if benchmark.stats.median:
            found.add_case(benchmark.fullname, {LATENCY.name: [benchmark.stats.median * 1000]})
        else:
            found.notes.append(f"{benchmark.fullname} is left out, since it was too quick for its timer")
    return [found]
