"""What a gate is asked to judge. The command line, Python and a suite's file all read these options."""

import contextlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.metric import Metric
from benchtrack.spec.options import Option, listed, parse_once, split_commas, switch

DEFAULT_MARGIN = 0.02


@dataclass(frozen=True)
class Limit:
    metric: str
    amount: float
    unit: str | None = None  # "%" for a share of the baseline's value; None for the metric's own unit

    @classmethod
    def parse(cls, text: str) -> "Limit":
        metric, _, amount = (part.strip() for part in text.partition("="))
        if amount.endswith("%"):
            return cls(metric, values.fraction(amount), "%")
        with contextlib.suppress(ValueError):
            return cls(metric, values.size_mib(amount), "MiB")
        with contextlib.suppress(ValueError):
            if math.isfinite(float(amount)):
                return cls(metric, float(amount))
        raise ValueError(f"expected METRIC=PERCENT% or METRIC=VALUE, such as peak_memory_mib=5%, got {text!r}")


GATE_OPTIONS = (
    switch("fail_on_regression", "record", "Exit 1 when a headline speed is worse or a case broke."),
    Option("margin", "record", "Smaller changes count as the same; 2% by default.", values.fraction, None, "PERCENT"),
    listed("metric", "record", "Also show these, and gate on them.", str, "NAME,..."),
    Option("limit", "record", "Exit 1 beyond this: perplexity=5%, say.", Limit.parse, None, "NAME=BOUND", split_commas),
)


@dataclass(frozen=True)
class Gate:
    fail_on_regression: bool = False
    margin: float = DEFAULT_MARGIN
    metric: Sequence[str] = ()  # judged beside the headline speeds
    limit: Sequence[Limit] = ()

    @classmethod
    def parse(cls, **words: Sequence[str]) -> "Gate":
        return cls(**parse_once(GATE_OPTIONS, words))

    @property
    def is_set(self) -> bool:
        return self.fail_on_regression or bool(self.limit)

    def check_names(self, metrics: Iterable[Metric]) -> None:
        units = {metric.name: metric.unit for metric in metrics}
        for name in self.metric:
            if name not in units:
                raise BadInput(f"--metric: {unknown('metric', name, units)}")
        for limit in self.limit:
            if limit.metric not in units:
                raise BadInput(f"--limit: {unknown('metric', limit.metric, units)}")
            if limit.unit not in (None, "%", units[limit.metric]):
                raise BadInput(f"--limit: {limit.metric} is not a size; give a percentage or a plain number")
