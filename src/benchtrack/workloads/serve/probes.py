"""A probe is one stretch of load on a server that was idle before it. This module holds and stores it."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from benchtrack.results.result import ByRound
from benchtrack.workloads.serve.objective import LATENCIES, Objective

# These are a request's latencies by name, from when it was due. A request that failed, was refused or was cut has None.
Latencies = Mapping[str, float] | None

_ABSENT = -1.0  # stands in a stored series for a latency that a request does not have
_RATE = "probe_rate_per_s"
_REQUESTS = "probe_requests"
_SERIES_OF_LATENCIES = {name: f"request_{name}" for name in LATENCIES}
SERIES = (_RATE, _REQUESTS, *_SERIES_OF_LATENCIES.values())


def quantile(values: Sequence[float], share: float) -> float:
    """Returns the value that one more draw would stay within with this probability, on average.

    The usual rule of interpolation gives a lower one for few values, which flatters a server. Some may be infinite.
    """
    ordered = sorted(values)
    rank = min(max(share * (len(ordered) + 1) - 1, 0), len(ordered) - 1)
    below = ordered[math.floor(rank)]
    above = ordered[math.ceil(rank)]
    return above if math.isinf(above) else below + (above - below) * (rank - math.floor(rank))


@dataclass(frozen=True)
class Probe:
    rate_per_s: float  # of its Poisson arrivals; 0 for a closed loop
    requests: Sequence[Latencies]  # without the first few, which met an empty server

    @property
    def answered_share(self) -> float:
        return sum(request is not None for request in self.requests) / len(self.requests)

    def used_share(self, objective: Objective) -> float:
        """Returns the share of their bounds that the attained requests stay within. It rises smoothly with the rate."""
        shares = [objective.used_share(request) for request in self.requests]
        found = quantile(shares, objective.attainment)
        met = [share for share in shares if share <= 1]
        # In a short probe the quantile can lie on a failure that the attainment allows, and that no lower rate avoids.
        if math.isinf(found) and len(met) >= objective.attainment * len(shares):
            return max(met)
        return found

    def passes(self, objective: Objective) -> bool:
        return self.used_share(objective) <= 1

    def as_series(self) -> dict[str, list[float]]:
        series = {_RATE: [self.rate_per_s], _REQUESTS: [float(len(self.requests))]}
        for name, stored_name in _SERIES_OF_LATENCIES.items():
            series[stored_name] = [(request or {}).get(name, _ABSENT) for request in self.requests]
        return series


def stored_probes(samples: Mapping[str, ByRound]) -> Iterator[list[Probe]]:
    """Yields the probes of each round that has any, from a case's samples."""
    for index, rates in enumerate(samples.get(_RATE, ())):
        if not rates:
            continue
        rows = zip(*(samples[stored_name][index] for stored_name in _SERIES_OF_LATENCIES.values()), strict=True)
        requests = (
            {name: value for name, value in zip(LATENCIES, row, strict=True) if value != _ABSENT} or None
            for row in rows
        )
        counts = samples[_REQUESTS][index]
        yield [
            Probe(rate, list(itertools.islice(requests, int(count)))) for rate, count in zip(rates, counts, strict=True)
        ]
