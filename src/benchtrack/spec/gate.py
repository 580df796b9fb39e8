"""What a gate is asked to judge. The command line, Python and a suite's file all read these options."""

import contextlib
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.metric import Metric
from benchtrack.spec.options import Option, listed, parse_once, split_commas, switch

DEFAULT_MARGIN = 0.02

_LIMIT_FORMS = "METRIC=PERCENT%, METRIC<=VALUE or METRIC>=VALUE, such as peak_memory_mib=5%"
_NEARLY_A_NAME = 0.8  # difflib's similarity


@dataclass(frozen=True)
class Limit:
    metric: str
    amount: float
    unit: str | None = None  # "%" or "MiB"; None for the metric's own unit
    # With "=", the metric's direction says which side is allowed, and a percentage is of the baseline's value.
    relation: Literal["=", "<=", ">="] = "="

    @classmethod
    def parse(cls, text: str) -> "Limit":
        if match := re.fullmatch(r"([^<>=]+)([<>]?=)([^<>=]+)", text):
            metric, amount = match[1].strip(), match[3].strip()
            relation: Literal["=", "<=", ">="] = "<=" if match[2] == "<=" else ">=" if match[2] == ">=" else "="
            if amount.endswith("%"):
                return cls(metric, values.fraction(amount), "%", relation)
            with contextlib.suppress(ValueError):
                return cls(metric, values.size_mib(amount), "MiB", relation)
            with contextlib.suppress(ValueError):
                if math.isfinite(float(amount)):
                    return cls(metric, float(amount), None, relation)
        hint = "; a shell needs quotes around < and >" if text.strip().isidentifier() else ""
        raise ValueError(f"expected {_LIMIT_FORMS}, got {text!r}{hint}")

    def __str__(self) -> str:
        amount = f"{self.amount * 100:.10g}%" if self.unit == "%" else f"{self.amount:.10g}"
        return f"{self.metric}{self.relation}{amount}"

    @property
    def needs_baseline(self) -> bool:
        return self.unit == "%" and self.relation == "="

    def is_floor(self, metric: Metric) -> bool:
        if self.relation == "=":
            return metric.better == "higher" or metric.at_least
        return self.relation == ">="

    def is_broken(self, metric: Metric, value: float, bound: float) -> bool:
        return value < bound if self.is_floor(metric) else value > bound

    def check_unit(self, metric: Metric) -> None:
        if self.unit == "MiB" and metric.unit != "MiB":
            raise BadInput(f"--limit: {self.metric} is not a size; give a percentage or a plain number")
        if self.unit == "%" and not self.needs_baseline and metric.unit not in ("share", "fraction"):
            relative = f"{self.metric}={self.amount * 100:g}%"
            raise BadInput(
                f"--limit: {self} is ambiguous; give a plain number, or {relative} for a share of the baseline"
            )


def limit_word(metric: str, bound: object) -> str:
    """For an entry of a mapping, whose bound may start with its relation."""
    return f"{metric}{bound}" if str(bound).lstrip().startswith(("<", ">")) else f"{metric}={bound}"


def _tolerance(text: str) -> float:
    """Unlike a margin it can be 1 or more, which allows any finite output."""
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    return values.fraction(text)


_ABOUT_REGRESSION = "Exit 1 when a headline speed is worse, a case broke or an output is wrong."
_ABOUT_LIMIT = "Exit 1 beyond this: perplexity=5% or 'latency_ms<=20', say."
_ABOUT_TOLERANCE = "The output_error that counts as the same output; by default the dtypes decide."
GATE_OPTIONS = (
    switch("fail_on_regression", "record", _ABOUT_REGRESSION),
    switch("fail_on_unclear", "record", "As --fail-on-regression, and exit 1 for an unclear verdict too."),
    Option("margin", "record", "Smaller changes count as the same; 2% by default.", values.fraction, None, "PERCENT"),
    Option("tolerance", "record", _ABOUT_TOLERANCE, _tolerance, None, "ERROR"),
    listed(
        "metric",
        "record",
        "Also show these, and measure until they are settled. A gate judges them too.",
        str,
        "NAME,...",
    ),
    Option("limit", "record", _ABOUT_LIMIT, Limit.parse, None, "NAME=BOUND", split_commas),
)


@dataclass(frozen=True)
class Gate:
    fail_on_regression: bool = False
    fail_on_unclear: bool = False
    margin: float = DEFAULT_MARGIN
    tolerance: float | None = None
    metric: Sequence[str] = ()  # judged beside the headline speeds
    limit: Sequence[Limit] = ()

    @classmethod
    def parse(cls, **words: Sequence[str]) -> "Gate":
        return cls(**parse_once(GATE_OPTIONS, words))

    @property
    def takes_verdicts(self) -> bool:
        return self.fail_on_regression or self.fail_on_unclear

    @property
    def is_set(self) -> bool:
        return self.takes_verdicts or bool(self.limit)

    @property
    def named_metrics(self) -> list[str]:
        return [*self.metric, *(limit.metric for limit in self.limit)]

    def flags(self) -> list[str]:
        """As the command line takes it."""
        wanted = {
            "--fail-on-regression": self.fail_on_regression,
            "--fail-on-unclear": self.fail_on_unclear,
            f"--margin={self.margin * 100:g}%": self.margin != DEFAULT_MARGIN,
            f"--tolerance={self.tolerance}": self.tolerance is not None,
            f"--metric={','.join(dict.fromkeys(self.metric))}": bool(self.metric),
        }
        return [*(flag for flag, is_set in wanted.items() if is_set), *(f"--limit={limit}" for limit in self.limit)]

    def check_names(self, metrics: Iterable[Metric], more_may_come: bool = False) -> None:
        """Where a target may still name metrics of its own, only what looks like a typing error is refused."""
        import difflib

        known = {metric.name: metric for metric in metrics}
        for name in self.named_metrics:
            is_doubtful = not more_may_come or difflib.get_close_matches(name, known, 1, _NEARLY_A_NAME)
            if name not in known and is_doubtful:
                raise BadInput(f"{'--metric' if name in self.metric else '--limit'}: {unknown('metric', name, known)}")
        for limit in self.limit:
            if limit.metric in known:
                limit.check_unit(known[limit.metric])


NO_GATE = Gate()
