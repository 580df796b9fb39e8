"""The declaration of an option, and how typed words become its values."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.values import boolean

# variant: a list makes variants.    case: sets the work that each variant does.
# method: how it is measured.        record: where the results go.
Role = Literal["variant", "case", "method", "record"]
Given = dict[str, list[Any]]  # the values that the user gave, by setting

FROM_THE_START: Any = object()


class Unsplit(str):
    """One value of a list, whatever commas or spaces it has."""


def split_words(text: str) -> list[str]:
    return re.findall(r"[^,\s]+", text)


def split_commas(text: str) -> list[str]:
    import csv

    try:
        return [item.strip() for row in csv.reader([text], skipinitialspace=True, strict=True) for item in row]
    except csv.Error as error:
        raise ValueError(f"cannot split {text!r} at its commas: {error}") from None


def split_unquoted(text: str, separator: str) -> list[str]:
    """At each separator that is outside double quotes."""
    parts = re.findall(rf'(?:"[^"]*"|[^{separator}])+', text)
    return [part.strip() for part in parts if part.strip()]


def split_paths(text: str) -> list[str]:
    """An existing path wins over its commas, also when `:function` follows it."""
    if any(os.path.exists(os.path.expanduser(path)) for path in (text, text.rpartition(":")[0])):
        return [text]
    return [item for item in split_commas(text) if item]


@dataclass(frozen=True)
class Option:
    name: str
    role: Role
    help: str
    parse: Callable[[str], Any] = str
    default: Any = None
    metavar: str = "TEXT"
    split: Callable[[str], list[str]] | None = None  # None: one value, never split
    aliases: tuple[str, ...] = ()
    switch: bool = False
    runs_code: bool | Callable[[Any], bool] = False  # a stored value needs consent before it is used again
    # For an option that holds several keys: words -> {key: values}. Each key is a setting `name.key`.
    parse_keys: Callable[[Sequence[str]], dict[str, list[Any]]] | None = None
    implied: Any = FROM_THE_START  # for an option that is added later: the value that older runs had without it
    default_changed: bool = False  # so an older run of the same command can have another value
    identifies: bool = True  # False for a variant's option that changes nothing in its work, and is in no name

    @property
    def flag(self) -> str:
        return as_flag(self.name)

    @property
    def takes_list(self) -> bool:
        return self.split is not None or self.parse_keys is not None

    def _items(self, word: str) -> list[str]:
        return [str(word)] if self.split is None or isinstance(word, Unsplit) else self.split(word)

    def values(self, words: Sequence[str]) -> Given:
        """The values of each setting that these words give. An empty word means "not given"."""
        words = [word for word in words if word.strip()]
        try:
            if self.parse_keys:
                return {f"{self.name}.{key}": items for key, items in self.parse_keys(words).items()}
            items = [item for word in words for item in self._items(word)]
            if words and not items:
                raise ValueError(f"no value in {words[0]!r}")
            values = [self.parse(item) for item in items]
        except ValueError as error:
            raise BadInput(f"{self.flag}: {error}") from None
        if not self.takes_list and any(value != values[0] for value in values):
            raise BadInput(f"{self.flag} takes one value, but was given {' and '.join(map(repr, words))}")
        return {self.name: values} if values else {}


def switch(name: str, role: Role, help: str, default: bool = False) -> Option:
    """True when it is given alone. One that makes variants also takes `false,true`."""
    return Option(name, role, help, boolean, default, split=split_words if role == "variant" else None, switch=True)


def listed(name: str, role: Role, help: str, parse: Callable[[str], Any], metavar: str, default: Any = None) -> Option:
    """It takes a list of names or numbers."""
    return Option(name, role, help, parse, default, metavar, split_words)


def paths(name: str, role: Role, help: str, parse: Callable[[str], Any], metavar: str, code: bool = False) -> Option:
    """It takes a list of paths, which may hold spaces."""
    return Option(name, role, help, parse, None, metavar, split_paths, runs_code=code)


def added_later(option: Option, default: object = None) -> Option:
    """With a default that is what older runs had."""
    return replace(option, default=default, implied=default)


def parse_once(options: Iterable[Option], words: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """The options that were given, for a command that makes no variants of them."""
    return {
        option.name: list(dict.fromkeys(items)) if option.takes_list else items[0]
        for option in options
        for items in option.values(words.get(option.name, ())).values()
    }


def as_flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def find_option(options: Iterable[Option], spelling: str) -> Option:
    by_flag = {as_flag(name): option for option in options for name in (option.name, *option.aliases)}
    flag = as_flag(spelling.lstrip("-"))
    if flag not in by_flag:
        raise BadInput(unknown("option", flag, by_flag))
    return by_flag[flag]
