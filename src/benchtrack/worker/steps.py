"""The steps that the parent can ask of a worker."""

import contextlib
import gc
import importlib
import math
import random
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from benchtrack.core.channel import Message
from benchtrack.core.errors import BadInput, one_line
from benchtrack.measure import probe
from benchtrack.measure.compiling import compiled_so_far, on_compile
from benchtrack.measure.devices import available_devices, open_device
from benchtrack.measure.libraries import describe_libraries
from benchtrack.measure.looping import regime
from benchtrack.measure.profiling.capture import capture
from benchtrack.workloads.session import Figures, Findings, Session

_WAKE_S = 0.1


def _measured(figures: Figures) -> dict[str, float]:
    return {name: value for name, value in figures.items() if value is not None and math.isfinite(value)}


class Steps:
    def __init__(self, tell_parent: Callable[[Message], None]) -> None:
        self._tell_parent = tell_parent
        self._session: Session

    def take_findings(self) -> dict[str, Any]:
        if not hasattr(self, "_session"):
            return {}
        findings, self._session.findings = self._session.findings, Findings()
        found = asdict(findings) | {"metrics": _measured(findings.metrics)}
        return {name: value for name, value in found.items() if value}

    @contextlib.contextmanager
    def _untimed(self, activity: str) -> Iterator[None]:
        self._tell_parent({"clock": "stop", "activity": activity})
        try:
            yield
        finally:
            self._tell_parent({"clock": "resume"})

    def _compile_started(self, details: object) -> None:
        self._tell_parent({"clock": "compile"})

    def _compile_ended(self, details: object) -> None:
        self._tell_parent({"clock": "resume"})

    def survey(self, device: str) -> dict[str, Any]:
        opened = open_device(device)
        return {
            "device": opened.name,
            "devices": available_devices(),
            "threads": torch.get_num_threads(),
            "environment": describe_libraries() | opened.describe(),
        }

    def probe(self, device: str, cores: int) -> dict[str, Any]:
        opened = open_device(device if device == "cpu" or device in available_devices() else "cpu")
        return {"kind": f"{opened.kind}-{probe.PROBE_VERSION}", "samples": probe.time_probe(opened, cores)}

    def try_recipe(self, recipe: str, sparsity: str, device: str) -> None:
        from benchtrack.workloads.microbench.treatment import build_treated

        build_treated("linear", (32, 256, 256), recipe, sparsity, open_device(device).name, torch.bfloat16)

    def _open(self, session: str, settings: dict[str, Any], context: dict[str, Any]) -> Session:
        module, _, name = session.partition(":")
        torch.set_num_threads(settings["threads"])
        sys.path.append(str(Path.cwd()))
        try:
            session_class = getattr(importlib.import_module(module), name)
        except ImportError as error:
            raise BadInput(f"{sys.executable} lacks a library that this workload needs: {one_line(error)}") from error
        gc.freeze()
        random.seed(settings["seed"])
        torch.manual_seed(settings["seed"])
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(settings["seed"])
        self._session = session_class(settings, context, open_device(settings["device"]), self._untimed)
        return self._session

    def resolve(self, session: str, settings: dict[str, Any]) -> dict[str, Any]:
        return vars(self._open(session, settings, {}).resolve())

    def setup(self, session: str, settings: dict[str, Any], context: dict[str, Any]) -> None:
        opened = self._open(session, settings, context)
        # Before the session counts memory, so that no peak includes it.
        self._wake_values = torch.ones(2**16 * settings["threads"])
        opened.setup()

    def prepare(self, case: Any) -> None:
        regime.looped = regime.rewarm = False
        self._session.prepare(case)

    def start_sampling(self) -> bool:
        self._graphs = compiled_so_far().graphs
        self._session.start_sampling()
        return regime.looped

    def wake(self) -> None:
        """Keeps every thread busy for a moment, since a core that another variant left idle is slow to come back."""
        start = time.perf_counter()
        while time.perf_counter() - start < _WAKE_S:
            self._wake_values.mul_(1.0)

    def rewarm(self) -> None:
        regime.rewarm = True

    def sample(self) -> dict[str, float]:
        on_compile(self._compile_started, self._compile_ended)
        return _measured(self._session.sample())

    def finish_case(self) -> dict[str, float]:
        figures = _measured(self._session.finish_case())
        findings = self._session.findings
        # Read last, since the measured code may have set its own.
        findings.config["threads"] = torch.get_num_threads()
        if compiled_so_far().graphs > self._graphs:
            findings.notes.append("torch.compile compiled during timed samples; raise --warmup")
        return figures

    def finish_round(self, first: bool) -> None:
        self._session.finish_round(first)

    def next_unit(self) -> bool:
        """A stream's sample. False when the stream has ended."""
        on_compile(self._compile_started, self._compile_ended)
        return self._session.next_unit()  # type: ignore[attr-defined]

    def finish_stream(self) -> dict[str, Any]:
        return self._session.finish_stream()  # type: ignore[attr-defined]

    def profile(self, case: str) -> dict[str, Any] | None:
        session, settings = self._session, self._session.settings
        wanted = settings["enable_profiler"], settings["enable_memory_profiler"]
        found = capture(session.profiled(), session.device, Path(session.context["artifacts"]), case, *wanted)
        session.findings = Findings(notes=found.notes, charts=found.charts)
        return asdict(found.profile) if found.profile else None
