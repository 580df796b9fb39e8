"""What a workload does inside a worker. The parent calls these steps one at a time."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

from benchtrack.core.options import Settings
from benchtrack.measure.devices import Device

Figures = dict[str, float | None]  # None: not measured, and left out


@dataclass
class Findings:
    """What a session has learnt about the run as a whole. It goes to the parent after every step."""

    metrics: Figures = field(default_factory=dict)
    config: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)
    predictions: dict[str, Any] | None = None


@dataclass
class Resolution:
    cases: dict[str, Any]  # each case's name, and what `prepare` needs to know of it
    settings: dict[str, Any] = field(default_factory=dict)  # defaults that depend on the device or model
    context: dict[str, Any] = field(default_factory=dict)  # for the rounds' workers; not recorded
    preload: list[str] = field(default_factory=list)


class Session:
    def __init__(
        self,
        settings: Settings,
        context: Settings,
        device: Device,
        untimed: Callable[[str], AbstractContextManager[None]],
    ) -> None:
        self.settings = settings
        self.context = context
        self.device = device
        self.untimed = untimed  # lifts the time limit, and tells the user why
        self.findings = Findings()

    def resolve(self) -> Resolution:
        """Once, in a process of its own: downloads, and raises BadInput for what can never work."""
        raise NotImplementedError

    def setup(self) -> None:
        """At the start of each round. Calls `device.start_counting` before it allocates."""
        raise NotImplementedError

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
