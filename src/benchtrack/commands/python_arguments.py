"""Turns the arguments of `benchtrack.run` and `benchtrack.tune` into the words that the command line gives."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from benchtrack.spec.common_options import VARIANT
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Limit, limit_word
from benchtrack.spec.options import Option, Unsplit, find_option
from benchtrack.spec.plan import Words
from benchtrack.spec.workload import Workload
from benchtrack.workloads.options.command_line import variant_text
from benchtrack.workloads.targets.target import parse_target, target_of


def as_words(workload: Workload, option: Option, value: object) -> Any:
    """Returns a Python caller's value as if it had been typed."""
    if option is VARIANT and isinstance(value, Mapping | list | tuple):
        listed = [value] if isinstance(value, Mapping) else value
        return [variant_text(workload, one) if isinstance(one, Mapping) else str(one) for one in listed]
    if isinstance(value, Mapping) and option.parse == Limit.parse:
        return [limit_word(*item) for item in value.items()]
    if isinstance(value, Mapping):
        try:
            plain = json.loads(json.dumps(dict(value), allow_nan=False, default=_plain))
        except (TypeError, ValueError) as error:
            raise BadInput(f"{option.name}: its values go to another process, so must be plain data: {error}") from None
        for key in plain:
            if plain[key] == [] or not key.isidentifier():
                raise BadInput(f"{option.name}: {key!r} has no value, or is not the name of an argument")
        return {key: items if isinstance(items, list) else [items] for key, items in plain.items()}
    if value is None:
        return []
    items = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [_as_word(option, item) for item in items]


def _as_word(option: Option, item: object) -> str:
    if option.parse is parse_target and callable(item):
        return Unsplit(target_of(item))
    return Unsplit(os.fspath(item)) if isinstance(item, os.PathLike) else str(item)


def _plain(value: Any) -> Any:
    if isinstance(value, range):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else os.fspath(value)


def words_of(workload: Workload, options: Sequence[Option], arguments: Mapping[str, object]) -> Words:
    return {name: as_words(workload, find_option(options, name), value) for name, value in arguments.items()}
