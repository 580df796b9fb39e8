"""These are the time that a stop rule allows a variant in one round, and the time that it has spent."""

import math
from dataclasses import dataclass
from typing import Any

from benchtrack import protocol
from benchtrack.protocol import Request
from benchtrack.runner.worker_handle import SampleLimit


@dataclass(frozen=True)
class TimeLimits:
    """A stop rule can hold a variant to these in one round, beside --timeout."""

    total_s: float = math.inf  # for all its requests, and in its first round resolving too; beyond it, it times out
    sample: SampleLimit | None = None
    # What goes beyond `assured_s` has to end by this time of the clock, which several variants can share.
    assured_s: float = math.inf
    spare_until: float = math.inf

    def deadline(self, now: float, spent_s: float) -> float:
        return min(now + self.total_s - spent_s, max(now + self.assured_s - spent_s, self.spare_until))

    def sample_limit(self, timeout_s: float) -> SampleLimit:
        """Returns its own limit for a sample or that of --timeout, whichever is stricter."""
        if self.sample and self.sample.seconds < timeout_s:
            return self.sample
        return SampleLimit(timeout_s, "--timeout")


NO_LIMITS = TimeLimits()


@dataclass
class SpentTime:
    """This is the time of a variant's requests in one round, and some parts of that."""

    total_s: float = 0.0
    resolving_s: float = 0.0  # counts towards its first round
    sampling_s: float = 0.0
    closing_s: float = 0.0  # after the samples, where a first round measures quality

    def add(self, request: Request[Any], seconds: float, is_resolving: bool) -> None:
        self.total_s += seconds
        if is_resolving:
            self.resolving_s += seconds
        elif isinstance(request, protocol.TakeSample | protocol.Resume | protocol.Rewarm):
            self.sampling_s += seconds
        elif isinstance(request, protocol.FinishCase | protocol.FinishRound):
            self.closing_s += seconds
