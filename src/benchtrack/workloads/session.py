"""What a workload does inside a worker. The parent calls these steps one at a time."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from benchtrack.core.chart import Chart
from benchtrack.core.errors import Unsupported
from benchtrack.core.options import Settings

if TYPE_CHECKING:
    from benchtrack.measure.devices import Device
    from benchtrack.measure.profiling.capture import Profiled

Figures = dict[str, float | None]  # None: not measured, and left out


@dataclass
class Findings:
    """What a session has learnt about the run as a whole. It goes to the parent after every step."""

    metrics: Figures = field(default_factory=dict)
    config: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)
    predictions: dict[str, Any] | None = None
    decisions: str | None = None
    charts: list[Chart] = field(default_factory=list)


@dataclass
class Resolution:
    cases: dict[str, Any]  # each case's name, and what `prepare` needs to know of it
    settings: dict[str, Any] = field(default_factory=dict)  # defaults that depend on the device or model
    context: dict[str, Any] = field(default_factory=dict)  # for the rounds' workers; not recorded
    preload: list[str] = field(default_factory=list)
    refused: dict[str, tuple[str, str]] = field(default_factory=dict)  # cases not worth trying: status, reason


class Session:
    def __init__(
        self,
        settings: Settings,
        context: Settings,
        device: "Device",
        untimed: Callable[[str], AbstractContextManager[None]],
    ) -> None:
        self.settings = settings
        self.context = context
        self.device = device
        self.untimed = untimed  # lifts the time limit, and tells the user why
        self.findings = Findings()

    def report_coverage(self, recipe: str, quantized: int, quantizable: int) -> None:
        """A recipe that converted nothing is not measured under its name."""
        self.findings.metrics |= {"quantized_layers": quantized, "quantizable_layers": quantizable}
        if recipe != "none" and quantized == 0:
            raise Unsupported(f"{recipe} converted none of the model's {quantizable} layers")
        if 0 < quantized < quantizable:
            self.findings.notes.append(
                f"only {quantized} of {quantizable} layers are quantized; the others run in full precision"
            )

    def resolve(self) -> Resolution:
        """Once, in a process of its own: downloads, and raises BadInput for what can never work."""
        return Resolution({"default": None})

    def setup(self) -> None:
        """At the start of each round. Calls `device.start_counting` before it allocates."""
        self.device.start_counting(self.settings["memory_limit"])

    def prepare(self, case: Any) -> None:
        """Before a case's warm-up. Raises Unsupported for a case that cannot run."""

    def start_sampling(self) -> None:
        """Between the warm-up and the samples."""
        self.device.reset_peak()

    def sample(self) -> Figures:
        raise NotImplementedError

    def finish_case(self) -> Figures:
        """Figures that a round has once per case."""
        return {"peak_memory_mib": self.device.peak_mib()}

    def finish_round(self, first: bool) -> None:
        """After the last case. Work that is needed only once belongs in the first round."""

    def profiled(self) -> "Profiled":
        """The work of the prepared case, for the profiler."""
        from benchtrack.measure.profiling.capture import Profiled

        return Profiled(self.sample, None)
