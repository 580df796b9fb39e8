"""What a metric means."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Kind = Literal["speed", "memory", "quality", "setup", "work", "state", "failures"]


@dataclass(frozen=True)
class Metric:
    name: str
    kind: Kind
    better: Literal["lower", "higher"] | None = "lower"  # None: shown, never judged
    headline: bool = False
    shown: bool = False  # in a run's own table, though comparisons leave it out
    exact: bool = False  # the same in every round, so it has no sampling error
    resolution: float = 0.0  # differences below this, in the metric's unit, mean nothing
    pooled: Literal["min", "max", "mean"] | None = None  # over all rounds, in place of a typical value

    @property
    def stem(self) -> str:
        """The name without its unit."""
        return re.sub(r"_(tokens_per_s|per_s|ms|s|mib)$", "", self.name)

    @property
    def is_headline_speed(self) -> bool:
        return self.headline and self.kind == "speed"


def interval_names(name: str) -> tuple[str, str, str]:
    """A figure and the ends of its interval are three metrics."""
    return name, f"{name}_low", f"{name}_high"


def interval_metrics(name: str, *figures: float | None) -> dict[str, float]:
    return {key: value for key, value in zip(interval_names(name), figures, strict=True) if value is not None}


def read_interval(metrics: Mapping[str, float], name: str) -> tuple[float | None, ...]:
    return tuple(map(metrics.get, interval_names(name)))
