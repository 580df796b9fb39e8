"""These are the limits that `tune` holds variants to."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from benchtrack.spec.gate import Limit

SAME_OUTPUT = "the baseline's output"  # result files have these words among the limits, so they never change


@dataclass(frozen=True)
class TuningLimits:
    given: Sequence[Limit] = ()  # the user's own limits
    # Where the user gave no limit on quality, one of these two is set:
    default: Sequence[Limit] = field(default_factory=list)
    needs_same_output: bool = False  # a variant's output must agree with the baseline's

    @property
    def on_metrics(self) -> list[Limit]:
        return [*self.given, *self.default]

    @property
    def default_texts(self) -> list[str]:
        return [SAME_OUTPUT] if self.needs_same_output else list(map(str, self.default))
