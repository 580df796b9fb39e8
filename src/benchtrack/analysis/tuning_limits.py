"""Holds the limits that `tune` sets its variants. Only this module writes and reads their stored texts."""

from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.results.result import TuningRecord
from benchtrack.spec.gate import Limit

# This is a mark of the stored format, so it never changes.
_STORED_SAME_OUTPUT = "the baseline's output"


@dataclass(frozen=True)
class SameOutput:
    """This is the limit that a variant's output must agree with the baseline's."""

    def __str__(self) -> str:
        return _STORED_SAME_OUTPUT


@dataclass(frozen=True)
class TuningLimits:
    given: Sequence[Limit] = ()  # the user's own limits
    default: Limit | SameOutput | None = None  # the workload's limit on quality, if the user gave none

    @classmethod
    def of(cls, record: TuningRecord) -> "TuningLimits":
        limits = [Limit.parse(text) for text in record.limits if text != _STORED_SAME_OUTPUT]
        if _STORED_SAME_OUTPUT in record.limits:
            return cls(limits, SameOutput())
        if record.has_default_limit and limits:
            return cls(limits[:-1], limits[-1])
        return cls(limits)

    def stored(self) -> list[str]:
        """Returns the texts for `TuningRecord.limits`. The default limit is the last."""
        return [str(limit) for limit in (*self.given, self.default) if limit]

    @property
    def on_metrics(self) -> list[Limit]:
        return [limit for limit in (*self.given, self.default) if isinstance(limit, Limit)]

    @property
    def needs_same_output(self) -> bool:
        return isinstance(self.default, SameOutput)
