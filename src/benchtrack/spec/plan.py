"""The frozen description of one invocation."""

from dataclasses import dataclass, field
from typing import Any

from benchtrack.spec.settings import Settings


@dataclass(frozen=True)
class Variant:
    name: str
    settings: Settings
    reference: int = 0  # position of the variant that this one is compared with


@dataclass(frozen=True)
class Plan:
    workload: str
    name: str
    variants: tuple[Variant, ...]
    rounds: int
    precision: float | None = None
    budget: float | None = None
    tag: str | None = None
    output: str | None = None
    track: bool = True
    experiment: str | None = None
    tracking_uri: str | None = None
    verbose: bool = False
    suite: tuple[str, str] | None = None  # its id and name
    extras: dict[str, Any] = field(default_factory=dict)  # the workload's own options for where results go
