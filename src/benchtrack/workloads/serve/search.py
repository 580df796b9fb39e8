"""Chooses the load of each probe: the concurrency that saturates a server, and the rates around its capacity."""

import math
from dataclasses import dataclass, field

from benchtrack.workloads.serve.objective import Objective
from benchtrack.workloads.serve.probes import Probe

MAX_SEARCH_PROBES = 8
_FIRST_STEP = 1.1  # about how far one round's capacity lies from the others'
_LARGEST_STEP = 2.0
# The search ends when a rate that passed and one that missed are within these factors.
_BRACKET_TO_INTERPOLATE = 1.11
_BRACKET_TO_HALVE = 1.04  # where failed requests leave nothing to interpolate
_LEAST_CUT = 0.25  # a further probe cuts at least this share off the bracket

# A probe starts on an empty server, and overstates the capacity unless its queue has time to grow.
# Simulation gave these.
_REQUESTS_PER_QUEUE_MEMORY = 30  # a queue at the utilization u remembers about 1 / (1 - u)² requests
_REQUESTS_FOR_ANY_QUEUE = 3000  # with these, the capacity is overstated by under 3% at any utilization
_REQUESTS_PER_OPEN_REQUEST = 20
_MISSES_AT_CAPACITY = 10
# A rate 10% above the saturated throughput makes the last requests wait for a tenth of the probe's time.
_PROBE_OVER_SLOW_REQUEST = 10


@dataclass
class CapacitySearch:
    """It brackets the rate at which one sequence of arrivals begins to miss the objective, in ever larger steps."""

    objective: Objective
    first_rate_per_s: float
    saturated_per_s: float  # no higher rate is tried
    probes: list[Probe] = field(default_factory=list)

    @property
    def fastest_pass(self) -> Probe | None:
        passed = [probe for probe in self.probes if probe.passes(self.objective)]
        return max(passed, key=lambda probe: probe.rate_per_s, default=None)

    @property
    def slowest_miss(self) -> Probe | None:
        missed = [probe for probe in self.probes if not probe.passes(self.objective)]
        return min(missed, key=lambda probe: probe.rate_per_s, default=None)

    def _crossing(self, passed: Probe, missed: Probe) -> float | None:
        """Returns how far from one to the other, in logarithms, the latencies reach their bounds, if they show it."""
        below = passed.used_share(self.objective)
        above = missed.used_share(self.objective)
        return math.log(1 / below) / math.log(above / below) if below > 0 and math.isfinite(above) else None

    def next_rate(self) -> float | None:
        """Returns None once the capacity is found, or the probes are used up."""
        if not self.probes:
            return min(self.first_rate_per_s, self.saturated_per_s)
        if len(self.probes) == MAX_SEARCH_PROBES:
            return None
        passed = self.fastest_pass
        missed = self.slowest_miss
        if passed and missed:
            bracket = missed.rate_per_s / passed.rate_per_s
            crossing = self._crossing(passed, missed)
            if bracket <= (_BRACKET_TO_HALVE if crossing is None else _BRACKET_TO_INTERPOLATE):
                return None
            cut = 0.5 if crossing is None else min(max(crossing, _LEAST_CUT), 1 - _LEAST_CUT)
            return passed.rate_per_s * bracket**cut
        rate = self.probes[-1].rate_per_s
        step = min(_FIRST_STEP ** (2 ** max(len(self.probes) - 2, 0)), _LARGEST_STEP)
        if missed:
            return rate / step
        return min(rate * step, self.saturated_per_s) if rate < self.saturated_per_s else None

    @property
    def capacity_per_s(self) -> float:
        """Returns the rate at which the objective is just met, or 0 if no rate has passed."""
        if (passed := self.fastest_pass) is None:
            return 0.0
        if (missed := self.slowest_miss) is None:
            return passed.rate_per_s
        crossing = self._crossing(passed, missed)
        return passed.rate_per_s * (missed.rate_per_s / passed.rate_per_s) ** (0.5 if crossing is None else crossing)


def requests_for_sound_capacity(utilization: float, open_requests: float, attainment: float) -> int:
    """Returns how many requests a probe needs so that it does not overstate the capacity.

    `utilization` is the capacity over the saturated throughput, and `open_requests` how many are in flight there.
    """
    for_queue = _REQUESTS_PER_QUEUE_MEMORY / (1 - utilization) ** 2 if utilization < 1 else math.inf
    for_misses = _MISSES_AT_CAPACITY / (1 - attainment)
    return round(max(min(for_queue, _REQUESTS_FOR_ANY_QUEUE), _REQUESTS_PER_OPEN_REQUEST * open_requests, for_misses))


def requests_for_sound_share(rate_per_s: float, slow_request_s: float) -> int:
    """Returns how many requests a probe at a given rate needs, to show that the server keeps up with it."""
    return round(_PROBE_OVER_SLOW_REQUEST * slow_request_s * rate_per_s)
