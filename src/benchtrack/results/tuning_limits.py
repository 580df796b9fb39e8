"""These are the limits that `tune` holds variants to."""

from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.spec.gate import Limit


@dataclass(frozen=True)
class SameOutput:
    """This is the limit that a variant's output must agree with the baseline's."""

    def __str__(self) -> str:
        return "the baseline's output"


@dataclass(frozen=True)
class TuningLimits:
    given: Sequence[Limit] = ()  # the user's own limits
    default: Limit | SameOutput | None = None  # on quality, where the user gave none

    @property
    def on_metrics(self) -> list[Limit]:
        return [limit for limit in (*self.given, self.default) if isinstance(limit, Limit)]

    @property
    def needs_same_output(self) -> bool:
        return isinstance(self.default, SameOutput)
