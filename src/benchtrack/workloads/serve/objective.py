"""An objective says how quickly a server has to answer, and for what share of the requests."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from benchtrack.spec import values
from benchtrack.spec.errors import unknown

LATENCIES = ("ttft_ms", "tpot_ms", "total_ms")
DEFAULT_ATTAINMENT = 0.95
_BOUND_MS = values.real(0.001, 3_600_000)
_EXAMPLE = "'ttft_ms<=500,tpot_ms<=50'"


def _bounds_in(text: str) -> dict[str, float]:
    bounds = {}
    for part in text.split(","):
        if not (match := re.fullmatch(r"([^<>=]+)<=([^<>=]+)", part)):
            hint = "; a shell needs quotes around <" if part.strip().isidentifier() else ""
            raise ValueError(f"expected upper bounds such as {_EXAMPLE}, got {part!r}{hint}")
        name = match[1].strip()
        if name not in LATENCIES:
            raise ValueError(unknown("latency", name, LATENCIES))
        if name in bounds:
            raise ValueError(f"{name} has two bounds")
        bounds[name] = _BOUND_MS(match[2].strip())
    return {name: bounds[name] for name in LATENCIES if name in bounds}


def parse_slo(text: str) -> str:
    """Returns the bounds in one spelling, so that equal objectives are equal settings."""
    return ",".join(f"{name}<={bound:.10g}" for name, bound in _bounds_in(text).items())


@dataclass(frozen=True)
class Objective:
    bounds: Mapping[str, float] = field(default_factory=dict)  # by the names in `LATENCIES`; empty without --slo
    attainment: float = DEFAULT_ATTAINMENT  # the share of the requests that must meet every bound

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> "Objective":
        return cls(_bounds_in(settings["slo"]) if settings["slo"] else {}, settings["attainment"])

    def used_share(self, latencies: Mapping[str, float] | None) -> float:
        """Returns the largest share of a bound that a request has used. Above 1 it is a miss.

        None stands for a request that failed. A reply of one token has no `tpot_ms`, and so cannot miss that bound.
        """
        if latencies is None:
            return math.inf
        return max((latencies.get(name, 0.0) / bound for name, bound in self.bounds.items()), default=0.0)

    def is_met_by(self, latencies: Mapping[str, float] | None) -> bool:
        return self.used_share(latencies) <= 1
