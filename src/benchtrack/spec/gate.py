"""Declares what a gate is asked to judge. The command line, Python and a suite's file all read these options."""

import contextlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.metric import Metric
from benchtrack.spec.options import Option, listed, parse_once, split_commas, switch

DEFAULT_MARGIN = 0.02

_LIMIT_FORMS = "METRIC=PERCENT%, METRIC<=VALUE or METRIC>=VALUE, such as peak_memory_mib=5%"
_TYPO_SIMILARITY = 0.8  # difflib's ratio, from which an unknown name counts as a misspelled metric
_LARGEST_LIKELY_LOSS = 0.1  # whoever writes accuracy=0.01 means a loss, and as a floor it would let anything pass


Relation = Literal["=", "<=", ">="]
_RELATIONS: tuple[Relation, ...] = ("=", "<=", ">=")


class _NoBound(ValueError):
    """A limit's bound is not a number, a percentage or a size."""


def _plain_number(given: object) -> float:
    if isinstance(given, str):
        given = float(given)  # float() also takes 1_000
    return values.read_number(given, {"": 1.0}, "a number")


@dataclass(frozen=True)
class Limit:
    metric: str
    amount: float
    unit: str | None = None  # "%" or "MiB"; None for the metric's own unit
    # With "=", the metric's direction says which side is allowed, and a percentage is of the baseline's value.
    relation: Relation = "="

    @classmethod
    def parse(cls, text: str) -> "Limit":
        if match := re.fullmatch(r"([^<>=]+)([<>]?=[^<>=]+)", text):
            with contextlib.suppress(_NoBound):
                return cls.of(match[1], match[2])
        hint = "; a shell needs quotes around < and >" if text.strip().isidentifier() else ""
        raise ValueError(f"expected {_LIMIT_FORMS}, got {text!r}{hint}")

    @classmethod
    def of(cls, metric: object, bound: object) -> "Limit":
        """Returns the limit of a metric. The bound is a number, or text such as `5%`, `400MiB` or `<=20`."""
        if not isinstance(metric, str) or not re.fullmatch(r"[^<>=]+", metric.strip()):
            raise values.unexpected(metric, "the name of a metric")
        name = metric.strip()
        relation: Relation = "="
        amount = bound
        if isinstance(bound, str):
            amount = bound.strip()
            relation = next((one for one in _RELATIONS if amount.startswith(one)), "=")
            amount = amount.removeprefix(relation).strip()
            if amount.endswith("%"):
                return cls(name, values.fraction(amount), "%", relation)
        with contextlib.suppress(ValueError):
            return cls(name, values.size_mib(amount), "MiB", relation)
        with contextlib.suppress(ValueError):
            return cls(name, _plain_number(amount), None, relation)
        raise _NoBound(f"{name}: {values.unexpected(bound, 'a bound such as 20, 5%, 400MiB or <=20')}")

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
            raise BadInput(f"{self.metric} is not a size; give a percentage or a plain number", about="--limit")
        if self.unit == "%" and not self.needs_baseline and metric.unit not in ("share", "fraction"):
            relative = f"{self.metric}={self.amount * 100:g}%"
            raise BadInput(
                f"{self} is ambiguous; give a plain number, or {relative} for a share of the baseline", about="--limit"
            )
        is_up_to_one = metric.kind == "quality" and metric.better == "higher" and metric.unit in ("share", "fraction")
        if self.unit is None and is_up_to_one:
            forms = f"write {self.metric}=1% for a loss against the baseline, or '{self.metric}>=0.9' for a floor"
            if self.amount > 1:
                raise BadInput(f"{self} is out of range, since the figure is at most 1; {forms}", about="--limit")
            if self.relation == "=" and self.amount <= _LARGEST_LIKELY_LOSS:
                raise BadInput(f"{self} is ambiguous; {forms}", about="--limit")


class _LimitType(values.ValueType[Limit]):
    def __call__(self, given: object) -> Limit:
        if not isinstance(given, str):
            raise values.unexpected(given, f"a dict of bounds by metric, or {_LIMIT_FORMS}")
        return Limit.parse(given)

    def from_mapping(self, given: Mapping[Any, object]) -> list[Limit]:
        return [Limit.of(metric, bound) for metric, bound in given.items()]


class _Tolerance(values.ValueType[float]):
    """Unlike a margin, a tolerance can be 1 or more, which allows any finite output."""

    def __call__(self, given: object) -> float:
        with contextlib.suppress(ValueError):
            if (number := _plain_number(given)) >= 0:
                return number
        return values.fraction(given)


_ABOUT_REGRESSION = "Exit 1 when a headline speed is worse, a case broke or an output is wrong."
_ABOUT_LIMIT = "Exit 1 beyond this: perplexity=5% or 'latency_ms<=20', say."
_ABOUT_TOLERANCE = "The output_error that counts as the same output; by default the dtypes decide."
GATE_OPTIONS = (
    switch("fail_on_regression", "record", _ABOUT_REGRESSION),
    switch("fail_on_unclear", "record", "As --fail-on-regression, and exit 1 for an unclear verdict too."),
    Option("margin", "record", "Smaller changes count as the same; 2% by default.", values.fraction, None, "PERCENT"),
    Option("tolerance", "record", _ABOUT_TOLERANCE, _Tolerance(), None, "ERROR"),
    listed(
        "metric",
        "record",
        "Also show these, and measure until they are settled. A gate judges them too.",
        str,
        "NAME,...",
    ),
    Option("limit", "record", _ABOUT_LIMIT, _LimitType(), None, "NAME=BOUND", split_commas),
)


@dataclass(frozen=True)
class Gate:
    """Says what counts as a change, and what makes a command exit with 1."""

    fail_on_regression: bool = False
    fail_on_unclear: bool = False
    margin: float = DEFAULT_MARGIN
    tolerance: float | None = None
    metric: Sequence[str] = ()  # these metrics are judged beside the headline speeds
    limit: Sequence[Limit] = ()

    @classmethod
    def parse(cls, **arguments: object) -> "Gate":
        """Returns the gate of these words or Python values, or raises BadInput."""
        return cls(**parse_once(GATE_OPTIONS, arguments))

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
        """Returns the flags that give this gate on the command line."""
        wanted = {
            "--fail-on-regression": self.fail_on_regression,
            "--fail-on-unclear": self.fail_on_unclear,
            f"--margin={self.margin * 100:g}%": self.margin != DEFAULT_MARGIN,
            f"--tolerance={self.tolerance}": self.tolerance is not None,
            f"--metric={','.join(dict.fromkeys(self.metric))}": bool(self.metric),
        }
        return [*(flag for flag, is_set in wanted.items() if is_set), *(f"--limit={limit}" for limit in self.limit)]

    def check_names(self, metrics: Iterable[Metric], more_may_come: bool = False) -> None:
        """Refuses unknown metrics. If a target may still name its own, it refuses only what looks like a typo."""
        import difflib

        known = {metric.name: metric for metric in metrics}
        for name in self.named_metrics:
            is_doubtful = not more_may_come or difflib.get_close_matches(name, known, 1, _TYPO_SIMILARITY)
            if name not in known and is_doubtful:
                raise BadInput(unknown("metric", name, known), about="--metric" if name in self.metric else "--limit")
        for limit in self.limit:
            if limit.metric in known:
                limit.check_unit(known[limit.metric])


NO_GATE = Gate()
