"""Declares what an option is, and how words from a shell or values from Python become its values."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.values import Text, ValueType, boolean, unexpected

# variant: a list makes variants.    case: sets the work that each variant does.
# method: how it is measured.        record: where the results go.
Role = Literal["variant", "case", "method", "record"]
# What a caller passes, by any spelling of an option: words as a shell gives them, or Python values.
Arguments = Mapping[str, object]
# The checked values of the options that were given, by setting.
Given = dict[str, list[Any]]

FROM_THE_START: Any = object()  # as `Option.implied`: every stored run has this option
_LONGEST_KEY = 60  # a key is a part of the names of runs and of MLflow's params


class Unsplit(str):
    """Marks a string as one value of a list, whatever commas or spaces it has."""


def split_words(text: str) -> list[str]:
    return re.findall(r"[^,\s]+", text)


def split_commas(text: str) -> list[str]:
    import csv

    try:
        return [item.strip() for row in csv.reader([text], skipinitialspace=True, strict=True) for item in row]
    except csv.Error as error:
        raise ValueError(f"cannot split {text!r} at its commas: {error}") from None


def split_unquoted(text: str, separator: str) -> list[str]:
    """Splits at each separator that is outside double quotes."""
    parts = re.findall(rf'(?:"[^"]*"|[^{separator}])+', text)
    return [part.strip() for part in parts if part.strip()]


def split_paths(text: str) -> list[str]:
    """Splits at commas, unless the whole text is an existing path, with or without `:function` after it."""
    if any(os.path.exists(os.path.expanduser(path)) for path in (text, text.rpartition(":")[0])):
        return [text]
    return [item for item in split_commas(text) if item]


def check_key(key: object) -> str:
    """Checks a key of an option that holds several, which becomes an argument of the user's function."""
    if not isinstance(key, str) or not key.isidentifier() or len(key) > _LONGEST_KEY:
        raise ValueError(f"{key!r} is not the name of an argument")
    return str(key)


def _json_default(value: Any) -> Any:
    if isinstance(value, range):
        return list(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise unexpected(value, "numbers, text, lists and dicts")


def _keyed_values(mapping: Mapping[Any, object]) -> dict[str, list[Any]]:
    """Returns the values of each key as a worker will get them, which is as JSON. A list holds several values."""
    found = {}
    for key, given in mapping.items():
        name = check_key(key)
        try:
            plain = json.loads(json.dumps(given, allow_nan=False, default=_json_default))
        except (TypeError, ValueError, RecursionError) as error:
            raise ValueError(f"{name} goes to another process, so it must be plain data: {error}") from None
        if plain == []:
            raise ValueError(f"{name} has no value")
        found[name] = plain if isinstance(plain, list) else [plain]
    return found


def argument_items(argument: object) -> list[object]:
    """Returns an argument as a list. None and empty words mean "not given", and are left out."""
    if argument is None:
        return []
    is_list = isinstance(argument, Iterable) and not isinstance(argument, str | bytes | Mapping)
    if not is_list or getattr(argument, "ndim", None) == 0:
        argument = [argument]
    assert isinstance(argument, Iterable)
    return [item for item in argument if not isinstance(item, str) or item.strip()]


@dataclass(frozen=True)
class Option:
    name: str
    role: Role
    help: str
    parse: Callable[[str], Any] = str  # a function of text, or a ValueType, which takes Python values too
    default: Any = None
    metavar: str = "TEXT"
    split: Callable[[str], list[str]] | None = None  # with None the option has one value, which is never split
    aliases: tuple[str, ...] = ()
    switch: bool = False
    runs_code: bool | Callable[[Any], bool] = False  # a stored value needs consent before it is used again
    # For an option that holds several keys: words -> {key: values}. Each key is a setting `name.key`.
    parse_keys: Callable[[Sequence[str]], dict[str, list[Any]]] | None = None
    implied: Any = FROM_THE_START  # for an option that is added later: the value that older runs had without it
    default_changed: bool = False  # if so, an older run of the same command can have another value
    identifies: bool = True  # False for a variant's option that changes nothing in its work, and is in no name

    @property
    def flag(self) -> str:
        return as_flag(self.name)

    @property
    def takes_list(self) -> bool:
        return self.split is not None or self.parse_keys is not None

    @property
    def value_type(self) -> ValueType[Any]:
        return self.parse if isinstance(self.parse, ValueType) else Text(self.parse)

    def values(self, argument: object) -> Given:
        """Returns the checked values of each setting that the argument gives, or raises BadInput.

        The argument is a word, a Python value, or a list of either. Only words are split.
        """
        items = argument_items(argument)
        try:
            if self.parse_keys:
                return {f"{self.name}.{key}": values for key, values in self._values_by_key(items).items()}
            values = [value for item in items for value in self._values_of(item)]
            if items and not values and isinstance(items[0], str):
                raise ValueError(f"no value in {items[0]!r}")
        except ValueError as error:
            raise BadInput(str(error), about=self.flag) from None
        if not self.takes_list and any(value != values[0] for value in values):
            raise BadInput(f"it takes one value, but was given {' and '.join(map(repr, items))}", about=self.flag)
        return {self.name: values} if values else {}

    def _values_of(self, item: object) -> list[Any]:
        if isinstance(item, Mapping):
            return self.value_type.from_mapping(item)
        if isinstance(item, str) and self.split and not isinstance(item, Unsplit):
            return [self.value_type(word) for word in self.split(item)]
        if isinstance(item, bool) and self.switch:
            return [self.value_type.restore(item)]  # a plugin's switch gets the "true" of the command line
        return [self.value_type(item)]

    def _values_by_key(self, items: Sequence[object]) -> dict[str, list[Any]]:
        assert self.parse_keys is not None
        found = self.parse_keys([item for item in items if isinstance(item, str)])
        for item in items:
            if isinstance(item, Mapping):
                for key, values in _keyed_values(item).items():
                    found.setdefault(key, []).extend(values)
            elif not isinstance(item, str):
                raise unexpected(item, "a dict, or KEY=VALUE")
        return found

    def restore(self, setting: str, stored: Sequence[object]) -> list[Any]:
        """Checks the stored values of one of its settings by the rule for new ones, or raises BadInput."""
        if self.parse_keys:
            return self.values({setting.partition(".")[2]: stored})[setting]
        try:
            return [self.value_type.restore(value) for value in stored]
        except ValueError as error:
            raise BadInput(str(error), about=self.flag) from None


def switch(name: str, role: Role, help: str, default: bool = False) -> Option:
    """Returns an option that is true when it is given alone. One that makes variants also takes `false,true`."""
    return Option(name, role, help, boolean, default, split=split_words if role == "variant" else None, switch=True)


def listed(name: str, role: Role, help: str, parse: Callable[[str], Any], metavar: str, default: Any = None) -> Option:
    """Returns an option that takes a list of names or numbers."""
    return Option(name, role, help, parse, default, metavar, split_words)


def paths(name: str, role: Role, help: str, parse: Callable[[str], Any], metavar: str, code: bool = False) -> Option:
    """Returns an option that takes a list of paths, which may hold spaces."""
    return Option(name, role, help, parse, None, metavar, split_paths, runs_code=code)


def added_later(option: Option, default: object = None) -> Option:
    """Returns the option with a default that also describes the runs from before it existed."""
    return replace(option, default=default, implied=default)


def parse_once(options: Iterable[Option], arguments: Arguments) -> dict[str, Any]:
    """Returns the value of each option that was given, for a command that makes no variants of them."""
    return {
        option.name: list(dict.fromkeys(values)) if option.takes_list else values[0]
        for option in options
        for values in option.values(arguments.get(option.name)).values()
    }


def by_option(options: Sequence[Option], arguments: Arguments) -> dict[str, list[object]]:
    """Returns the arguments under their options' own names. Raises BadInput for a name that no option has."""
    found: dict[str, list[object]] = {}
    for spelling, argument in arguments.items():
        found.setdefault(find_option(options, spelling).name, []).extend(argument_items(argument))
    return found


def as_flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def as_keyword(flag: str) -> str:
    """Returns an option's name as Python, suite files and `mlflow run -P` spell it."""
    return flag.removeprefix("--").replace("-", "_")


def find_option(options: Iterable[Option], spelling: str) -> Option:
    by_flag = {as_flag(name): option for option in options for name in (option.name, *option.aliases)}
    flag = as_flag(spelling.lstrip("-"))
    if flag not in by_flag:
        raise BadInput(unknown("option", spelling, by_flag if spelling.startswith("-") else map(as_keyword, by_flag)))
    return by_flag[flag]
