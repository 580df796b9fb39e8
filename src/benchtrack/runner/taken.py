"""Samples as the parent has them, with what it saw meanwhile."""

from dataclasses import dataclass, field

from benchtrack.instruments.interference.counters import Signs
from benchtrack.protocol import Sample


@dataclass(frozen=True)
class Taken:
    sample: Sample
    passed_ms: float  # with what the session left out of its time
    signs: Signs | None
    card_cause: str | None = None  # of a disturbance on its own GPU
    cause: str | None = None  # of a disturbance in its turn


@dataclass
class Sampled:
    """One variant's samples of a pass."""

    kept: list[Taken] = field(default_factory=list)
    repeated: list[Taken] = field(default_factory=list)
    warmups: int | None = None

    def of_case(self, case: str) -> "Sampled":
        return Sampled([taken for taken in self.kept if taken.sample.case == case], self.repeated, self.warmups)
