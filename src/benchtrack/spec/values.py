"""Defines the types of option values. Each takes one value, and raises ValueError with what it expected."""

import math
import numbers
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from benchtrack.spec.errors import unknown

MIB = 2**20

_NUMBER_PATTERN = r"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)"
_BYTES_PER_UNIT = {"b": 1} | {
    prefix + suffix: base**power
    for power, prefix in enumerate("kmgt", start=1)
    for suffix, base in (("", 1024), ("ib", 1024), ("b", 1000))
}
_SECONDS_PER_UNIT = {"": 1, "ms": 0.001, "s": 1, "m": 60, "min": 60, "h": 3600}
_LONGEST_SECONDS = 30 * 24 * 3600
_EXBIBYTE_MIB = 2**40
_DTYPE_ALIASES = {"bf16": "bfloat16", "fp16": "float16", "half": "float16", "fp32": "float32", "float": "float32"}

Value = TypeVar("Value")


class ValueType(ABC, Generic[Value]):
    """A value type is an option's `parse` that takes a Python value as well as text, and checks both by one rule."""

    @abstractmethod
    def __call__(self, given: object) -> Value:
        """Returns the value of a word on the command line, or of a Python caller's argument."""

    def from_mapping(self, given: Mapping[Any, object]) -> list[Value]:
        """Returns the values that a dict stands for."""
        return [self(given)]

    def restore(self, stored: object) -> Value:
        """Checks a value that this type has returned before, such as a stored run's setting."""
        return self(stored)

    def format(self, value: Any) -> str:
        """Returns the word that gives this value on the command line."""
        return str(value).lower() if isinstance(value, bool) else str(value)


def unexpected(given: object, expected: str) -> ValueError:
    """Returns the error for a wrong value. It names only the type of an object, whose text may be long or secret."""
    if given is None or isinstance(given, str | numbers.Number):
        return ValueError(f"expected {expected}, got {given!r}")
    return ValueError(f"expected {expected}, got a value of type {type(given).__name__}")


def _has_text_form(given: object) -> bool:
    """Returns whether `str` gives what a user would type, as for 3, an enum or torch.float16, and no mere repr."""
    if given is None or isinstance(given, numbers.Number) or type(given).__name__ == "dtype":
        return True
    return type(given).__str__ is not object.__str__ and not isinstance(given, bytes)


@dataclass(frozen=True)
class Text(ValueType[Value]):
    """Parses a name or a path. It also wraps a plugin's `parse`, which is promised text."""

    parse: Callable[[str], Value]
    expected: str = "text"
    name_of_function: Callable[[Callable[..., Any]], str] | None = None  # for an option that takes a function

    def __call__(self, given: object) -> Value:
        if isinstance(given, os.PathLike):
            return self.parse(os.fsdecode(given))
        if self.name_of_function and callable(given):
            return self.parse(self.name_of_function(given))
        if not _has_text_form(given):
            raise unexpected(given, self.expected)
        return self.parse(str(given))

    def restore(self, stored: object) -> Value:
        return self.parse(self.format(stored))


def read_number(given: object, units: Mapping[str, float], expected: str) -> float:
    """Returns a finite number, times the factor of its unit. A Python number has the unit ""."""
    number, unit = math.nan, ""
    if isinstance(given, str):
        if match := re.fullmatch(_NUMBER_PATTERN + r"\s*([a-z%]*)", given.strip().lower()):
            number, unit = float(match[1]), match[2]
    elif isinstance(given, numbers.Number) and not isinstance(given, bool):
        number = _as_float(given)
    if unit not in units or not math.isfinite(number * units[unit]):
        raise unexpected(given, expected)
    return number * units[unit]


def _as_float(number: Any) -> float:
    try:
        if isinstance(number, float | numbers.Rational):
            return float(number)
        # Widening would turn numpy's float32 0.1 into 0.10000000149, and so into another variant than 0.1.
        return float(str(number))
    except (OverflowError, ValueError):
        return math.nan


@dataclass(frozen=True)
class Integer(ValueType[int]):
    lowest: int = 1
    highest: int = 10**9

    def __call__(self, given: object) -> int:
        number = None
        if isinstance(given, str) and re.fullmatch(r"[+-]?[0-9]{1,30}", given.strip()):
            number = int(given)
        if isinstance(given, numbers.Integral) and not isinstance(given, bool):
            number = int(given)
        if number is None or not self.lowest <= number <= self.highest:
            raise unexpected(given, f"a whole number from {self.lowest} to {self.highest:,}")
        return number


@dataclass(frozen=True)
class Real(ValueType[float]):
    lowest: float
    highest: float

    def __call__(self, given: object) -> float:
        expected = f"a number from {self.lowest:g} to {self.highest:g}"
        number = read_number(given, {"": 1.0}, expected)
        if not self.lowest <= number <= self.highest:
            raise unexpected(given, expected)
        return number


class Boolean(ValueType[bool]):
    def __call__(self, given: object) -> bool:
        if isinstance(given, str):
            word = given.strip().lower()
            if word in ("true", "yes", "on", "1"):
                return True
            if word in ("false", "no", "off", "0"):
                return False
        elif _is_bool(given) or (isinstance(given, numbers.Integral) and int(given) in (0, 1)):
            return bool(given)
        raise unexpected(given, "true or false")


def _is_bool(given: object) -> bool:
    """Returns whether it is Python's bool or numpy's, which is no subclass of it."""
    return type(given).__name__ in ("bool", "bool_")


class Size(ValueType[float]):
    """Parses a size into MiB. The user must give a unit, since a bare 512 could mean bytes, MiB or GiB."""

    def __call__(self, given: object) -> float:
        size_bytes = read_number(given, _BYTES_PER_UNIT, "a size with its unit, such as 512MiB or 8GB")
        return self._checked(size_bytes / MIB, given)

    def restore(self, stored: object) -> float:
        return self._checked(read_number(stored, {"": 1.0}, "a size in MiB"), stored)

    def _checked(self, mib: float, given: object) -> float:
        if not 0 < mib < _EXBIBYTE_MIB:
            raise unexpected(given, "a size above zero and below an exbibyte")
        return mib

    def format(self, value: float) -> str:
        for unit in ("GiB", "GB", "MiB", "MB"):
            count = value * MIB / _BYTES_PER_UNIT[unit.lower()]
            if count.is_integer():
                return f"{count:.0f}{unit}"
        return f"{value}MiB"


@dataclass(frozen=True)
class Seconds(ValueType[float]):
    within: tuple[float, float] | None = None  # the shortest and the longest time that is allowed

    def __call__(self, given: object) -> float:
        duration = read_number(given, _SECONDS_PER_UNIT, "a time such as 30, 90s or 5min")
        if not 0 < duration <= _LONGEST_SECONDS:
            raise unexpected(given, "a time above zero and up to 30 days")
        if self.within and not self.within[0] <= duration <= self.within[1]:
            raise unexpected(given, f"{self.within[0]:g} to {self.within[1]:g} seconds")
        return duration


@dataclass(frozen=True)
class Fraction(ValueType[float]):
    """Parses `2%` or `0.02`. A bare 2 is refused, since it could mean 2% or 200%."""

    may_be_zero: bool = True

    def __call__(self, given: object) -> float:
        value = read_number(given, {"%": 0.01, "": 1}, "a percentage such as 2%")
        if value < 0:
            raise unexpected(given, "a percentage of zero or more")
        if value == 0 and not self.may_be_zero:
            raise ValueError("expected a percentage above zero, such as 2%")
        if value >= 1 and not (isinstance(given, str) and "%" in given):
            raise ValueError(f"{given!r} is ambiguous; write it with a percent sign, such as {value:g}%")
        return value

    def format(self, value: float) -> str:
        return f"{value * 100:.10g}%"


integer = Integer
real = Real
boolean = Boolean()
size_mib = Size()
seconds = Seconds()
fraction = Fraction()
positive_fraction = Fraction(may_be_zero=False)


def choice(kind: str, names: Sequence[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if (name := text.strip().lower()) not in names:
            raise ValueError(unknown(kind, text, names))
        return name

    return parse


def dtype(text: str) -> str:
    name = text.strip().lower().removeprefix("torch.")
    return choice("dtype", ("bfloat16", "float16", "float32"))(_DTYPE_ALIASES.get(name, name))


def device(text: str) -> str:
    if re.fullmatch(r"cuda:[0-9]{1,3}", name := text.strip().lower()):
        return name
    return choice("device", ("auto", "cpu", "cuda", "mps"))(text)


def absolute_path(text: str) -> str:
    return os.path.abspath(os.path.expanduser(text))


def real_path(text: str) -> str:
    return os.path.realpath(absolute_path(text))


def existing_file(text: str) -> str:
    if not os.path.isfile(path := absolute_path(text)):
        raise ValueError(f"no file {text!r} (looked for {path})")
    return path


def existing_path(text: str) -> str:
    if not os.path.isdir(path := absolute_path(text)) and not os.path.isfile(path):
        raise ValueError(f"no file or folder {text!r} (looked for {path})")
    return path


def existing_folder(text: str) -> str:
    if not os.path.isdir(path := absolute_path(text)):
        raise ValueError(f"no folder {text!r} (looked for {path})")
    return path


def output_file(text: str) -> str:
    path = real_path(text)
    if text == "-" or text.endswith(("/", os.sep)) or (os.path.exists(path) and not os.path.isfile(path)):
        raise ValueError(f"{text!r} is not a regular file; name one, such as result.json")
    folder = os.path.dirname(path)
    while not os.path.exists(folder):
        folder = os.path.dirname(folder)
    if not os.path.isdir(folder) or not os.access(folder, os.W_OK):
        raise ValueError(f"cannot write {path}: {folder} is not a writable folder")
    return path


def output_folder(text: str) -> str:
    return os.path.dirname(output_file(os.path.join(text, "results.csv")))


OUTPUTS = (output_file, output_folder)


def interpreter(text: str) -> str:
    """Returns the Python executable that a path, a name on PATH or the folder of an environment stands for."""
    import shutil

    path = absolute_path(text)
    inside = [os.path.join(path, name) for name in ("bin/python", "Scripts/python.exe", "python.exe")]
    for candidate in (path, *inside, text):
        # Links are not followed: a virtual environment's python is a link to another one.
        if found := shutil.which(candidate):
            return os.path.abspath(found)
    raise ValueError(f"no Python interpreter {text!r} (looked for {path} and on PATH)")


def tag_name(text: str) -> str:
    if not text.strip() or "=" in text or len(text) > 200 or not text.isprintable():
        raise ValueError(f"a tag is 1 to 200 printable characters without '=', got {text!r}")
    return text.strip()
