"""Results to and from JSON. Reading checks every type, since files are edited, cut and shared."""

import contextlib
import dataclasses
import functools
import json
import math
import re
import types
import typing
from collections.abc import Sequence
from typing import Any, Literal

from benchtrack.core.result import RunResult
from benchtrack.core.safe_text import redact_all

SCHEMA = 1


def as_json(value: Any, indent: int | None = None) -> str:
    text = json.dumps(value, default=vars, allow_nan=False, indent=indent)
    # Only a URI holds a credential, and most results have none.
    return json.dumps(redact_all(json.loads(text)), indent=indent) if "://" in text else text


def dump_runs(runs: Sequence[RunResult]) -> str:
    return as_json({"schema": SCHEMA, "runs": runs}) + "\n"


def load_runs(text: str) -> list[RunResult]:
    """Raises ValueError with the place and the cause."""
    try:
        document = json.loads(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"it is not valid JSON ({error})") from None
    if not isinstance(document, dict) or type(document.get("schema")) is not int or "runs" not in document:
        raise ValueError("it is not a benchtrack result: it lacks `schema` or `runs`")
    if document["schema"] > SCHEMA:
        raise ValueError(f"it has schema {document['schema']}, and this version reads {SCHEMA}; upgrade benchtrack")
    runs: list[RunResult] = convert(document["runs"], list[RunResult], "runs")
    if not runs:
        raise ValueError("it holds no run")
    for index, run in enumerate(runs):
        _check_values(run, f"runs[{index}]")
    return runs


def _unexpected(place: str, value: Any) -> ValueError:
    return ValueError(f"{place} has the unexpected value {repr(value)[:60]}")


def _check_values(run: RunResult, place: str) -> None:
    """What the types alone do not say."""
    for key in ("threads", "samples"):
        # Rounds that found different thread counts are written "1 / 2".
        if not re.fullmatch(r"\d{1,9}( / \d+)*", str(run.config.get(key, 1))):
            raise _unexpected(f"{place}.config.{key}", run.config[key])
    for key in ("position", "reference", "rounds", "started_ms", "updated_ms"):
        if not 0 <= getattr(run, key) < 10**14:
            raise _unexpected(f"{place}.{key}", getattr(run, key))
    if not run.definitions or any(metric.resolution < 0 for metric in run.definitions):
        raise ValueError(f"{place}.definitions is empty, or has a negative resolution")


@functools.cache
def _field_types(record: type) -> dict[str, Any]:
    return typing.get_type_hints(record)


def convert(value: Any, expected: Any, place: str) -> Any:
    """Builds `expected` from parsed JSON. Unknown keys are passed over, so later versions may add some."""
    origin, arguments = typing.get_origin(expected), typing.get_args(expected)
    if expected is Any:
        with contextlib.suppress(ValueError):
            json.dumps(value, allow_nan=False)
            return value
    if origin in (types.UnionType, typing.Union):
        return None if value is None else convert(value, arguments[0], place)
    if origin is Literal and value in arguments:
        return value
    if origin is list and isinstance(value, list):
        return [convert(item, arguments[0], f"{place}[{index}]") for index, item in enumerate(value)]
    if origin is dict and isinstance(value, dict):
        return {key: convert(item, arguments[1], f"{place}.{key}") for key, item in value.items()}
    if isinstance(expected, type) and dataclasses.is_dataclass(expected) and isinstance(value, dict):
        for field in dataclasses.fields(expected):
            if field.name not in value and field.default is field.default_factory:
                raise ValueError(f"{place} lacks `{field.name}`")
        known = _field_types(expected)
        return expected(**{key: convert(value[key], known[key], f"{place}.{key}") for key in known if key in value})
    if expected is float and type(value) in (int, float) and abs(value) < 1e300 and math.isfinite(value):
        return value
    if expected in (str, int, bool) and type(value) is expected:
        return value
    raise _unexpected(place, value)
