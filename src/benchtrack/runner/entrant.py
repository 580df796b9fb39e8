"""One variant in a measurement: its worker of the moment, and the result that it fills."""

import os
import statistics
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from benchtrack.core.chart import Chart
from benchtrack.core.errors import WorkFailed
from benchtrack.core.result import ByRound, CaseResult, Predictions, RunResult
from benchtrack.measure.nvml import Card
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.worker_handle import SAMPLE_STEPS, StepFailed, Worker
from benchtrack.stats.summary import typical
from benchtrack.workloads.declaration import Workload

_POOLS: dict[str, Callable[[list[float]], float]] = {"min": min, "max": max, "mean": statistics.fmean}


def _chosen_compiler_cache() -> str | None:
    """In a process that has imported torch's compiler the variable holds torch's default, which nobody chose."""
    folder = os.environ.get("TORCHINDUCTOR_CACHE_DIR", "")
    is_default = folder.startswith(os.path.abspath(os.path.join(tempfile.gettempdir(), "torchinductor_")))
    return None if is_default else folder


@dataclass(eq=False)
class Entrant:
    workload: Workload
    result: RunResult
    python: str
    launcher: Launcher
    progress: Progress
    card: Card
    warned: set[str]  # shared by the variants, so that what holds for all is said once
    context: dict[str, Any] = field(default_factory=dict)
    case_inputs: dict[str, Any] = field(default_factory=dict)
    cases: dict[str, CaseResult] = field(default_factory=dict)
    worker: Worker | None = None
    round_index: int = 0
    finished_a_round: bool = False
    profiling: bool = False  # the figures of that pass are not measurements
    charts: list[Chart] = field(default_factory=list)
    _facts: dict[str, list[Any]] = field(default_factory=dict)

    @property
    def running(self) -> bool:
        return self.worker is not None and self.worker.alive

    def wants(self, case: str) -> bool:
        """A case that failed is not tried again: it can no longer be `ok`."""
        return case in self.cases and (self.cases[case].ok or not self.cases[case].reached)

    def has_measured(self, case: str) -> bool:
        return any(len(rounds) > self.round_index for rounds in self.cases[case].samples.values())

    def add_case(self, name: str, given: Any) -> None:
        self.cases[name], self.case_inputs[name] = CaseResult(name), given
        self.result.cases.append(self.cases[name])

    def launch(self) -> Worker:
        # A compiler cache of its own makes the first round's compilation cold and the later ones cached.
        cache = _chosen_compiler_cache() or str(self.launcher.scratch / f"compiled-{self.result.position}")
        self.worker = self.launcher.start(
            self.python, self.result.settings["device"], {"TORCHINDUCTOR_CACHE_DIR": cache}
        )
        self.worker.on_findings = self._absorb
        self.worker.on_activity = self.progress.say
        return self.worker

    def set_up(self) -> None:
        context = self.context | {"first_round": self.round_index == 0 and not self.profiling}
        context["scratch"] = str(self.launcher.scratch)
        self.launch().ask("setup", session=self.workload.session, settings=self.result.settings, context=context)

    def ask(self, step: str, **arguments: Any) -> Any:
        assert self.worker is not None
        if step in SAMPLE_STEPS:
            arguments["limit"] = self.result.settings["timeout"]
        return self.worker.ask(step, **arguments)

    def pause(self) -> None:
        if self.worker:
            self.worker.pause()

    def stop(self) -> None:
        if self.worker:
            self.worker.kill()

    def note(self, text: str) -> None:
        if text not in self.result.notes:
            self.result.note(text)
        if text not in self.warned:
            self.warned.add(text)
            self.progress.warn(f"{self.result.name}: {text}")

    def _absorb(self, findings: dict[str, Any]) -> None:
        result = self.result
        for text in findings.get("notes", ()):
            self.note(text)
        self.charts += [Chart(**chart) for chart in findings.get("charts", ())]
        if self.profiling:
            return
        for key, value in findings.get("config", {}).items():
            seen = self._facts.setdefault(key, [])
            if value not in seen:
                seen.append(value)
            result.config[key] = value if len(seen) == 1 else " / ".join(map(str, seen))
            if len(seen) > 1 and key.endswith(("_sha256", "_hash")):
                self.note("its code changed during the run, so the rounds did not all measure the same thing")
        result.environment["threads"] = result.config["threads"]
        result.sources = findings.get("sources", {}) | result.sources
        if decisions := findings.get("decisions"):
            if result.decisions not in (None, decisions):
                self.note("the rounds made different decisions, so they did not all do the same work")
            result.decisions = result.decisions or decisions
        if "predictions" in findings:
            result.predictions = Predictions(**findings["predictions"])
        self._add(
            result.samples,
            result.metrics,
            {name: [value] for name, value in findings.get("metrics", {}).items()},
        )

    def keep(self, samples: dict[str, ByRound], new: Mapping[str, list[float]]) -> None:
        for name, values in new.items():
            rounds = samples.setdefault(name, [])
            rounds += [[] for _ in range(self.round_index + 1 - len(rounds))]
            rounds[self.round_index] += values

    def _add(self, samples: dict[str, ByRound], metrics: dict[str, float], new: Mapping[str, list[float]]) -> None:
        pooled = {metric.name: metric.pooled for metric in self.result.definitions}
        for name in new.keys() - pooled.keys():
            raise WorkFailed(f"the workload {self.workload.name} gave the metric {name!r}, which it does not declare")
        self.keep(samples, new)
        for name in new:
            if how := pooled[name]:
                metrics[name] = _POOLS[how]([value for values in samples[name] for value in values])
            else:
                metrics[name] = typical(samples[name])

    def record(self, name: str, samples: Mapping[str, list[float]]) -> CaseResult:
        case = self.cases[name]
        state = {name: [value] for name, value in self.card.state().items()}
        self._add(case.samples, case.metrics, {**samples, **state})
        case.status, case.reason = "ok", None
        self.result.rounds = self.round_index + 1
        return case

    def fail(self, name: str, failure: StepFailed) -> CaseResult:
        """Earlier rounds keep their samples, but give no figure: it would be that of the lucky rounds."""
        case = self.cases[name]
        where = f"in round {self.round_index + 1}: " if case.samples else ""
        case.status, case.reason, case.metrics = failure.status, where + failure.reason, {}
        case.traceback = None if failure.status == "unsupported" else failure.traceback
        return case
