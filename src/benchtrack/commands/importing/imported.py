"""Holds what the reader of another tool's file returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated, Any

import pydantic

from benchtrack.results.params import Environment
from benchtrack.spec.metric import Metric

Positive = Annotated[float, pydantic.Field(gt=0, lt=1e18, strict=True)]
NotNegative = Annotated[float, pydantic.Field(ge=0, lt=1e18, strict=True)]
Samples = Annotated[list[Positive], pydantic.Field(min_length=1)]


@dataclass
class Imported:
    """Holds one variant of another tool's file."""

    name: str
    settings: dict[str, Any]  # as this version of the tool has them; see each reader's `lasting_settings`
    environment: Environment
    metrics: Sequence[Metric]
    started_ms: int
    has_date: bool = True
    committed_ms: int = 0  # when its commit was made, which places it in a history
    cases: dict[str, dict[str, list[float]]] = field(default_factory=dict)  # samples, by case and metric
    samples: dict[str, list[float]] = field(default_factory=dict)  # the samples that belong to the whole run, by metric
    notes: list[str] = field(default_factory=list)

    def add_case(self, name: str, samples: dict[str, list[float]]) -> None:
        if name in self.cases:
            raise ValueError(f"it has {name} twice with the same settings")
        self.cases[name] = samples


def milliseconds(moment: datetime) -> int:
    """Returns the milliseconds since the epoch. A time without a zone counts as UTC."""
    return round((moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp() * 1000)
