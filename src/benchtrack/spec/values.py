"""Parsers of single option values. Each raises ValueError with what it expected."""

import math
import os
import re
from collections.abc import Callable, Mapping, Sequence

from benchtrack.spec.errors import unknown

MIB = 2**20

_NUMBER = r"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)"
_BYTES = {"b": 1} | {
    prefix + suffix: base**power
    for power, prefix in enumerate("kmgt", start=1)
    for suffix, base in (("", 1024), ("ib", 1024), ("b", 1000))
}
_SECONDS = {"": 1, "ms": 0.001, "s": 1, "m": 60, "min": 60, "h": 3600}
_LONGEST_SECONDS = 30 * 24 * 3600
_DTYPES = {"bf16": "bfloat16", "fp16": "float16", "half": "float16", "fp32": "float32", "float": "float32"}


def integer(lowest: int = 1, highest: int = 10**9) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,30}", text.strip()) or not lowest <= int(text) <= highest:
            raise ValueError(f"expected a whole number from {lowest} to {highest:,}, got {text!r}")
        return int(text)

    return parse


def real(lowest: float, highest: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        expected = f"a number from {lowest:g} to {highest:g}"
        if not lowest <= (value := _quantity(text, {"": 1.0}, expected)) <= highest:
            raise ValueError(f"expected {expected}, got {text!r}")
        return value

    return parse


def boolean(text: str) -> bool:
    word = text.strip().lower()
    if word in ("true", "yes", "on", "1"):
        return True
    if word in ("false", "no", "off", "0"):
        return False
    raise ValueError(f"expected true or false, got {text!r}")


def choice(kind: str, names: Sequence[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if (name := text.strip().lower()) not in names:
            raise ValueError(unknown(kind, text, names))
        return name

    return parse


def dtype(text: str) -> str:
    name = text.strip().lower().removeprefix("torch.")
    return choice("dtype", ("bfloat16", "float16", "float32"))(_DTYPES.get(name, name))


def device(text: str) -> str:
    if re.fullmatch(r"cuda:[0-9]{1,3}", name := text.strip().lower()):
        return name
    return choice("device", ("auto", "cpu", "cuda", "mps"))(text)


def _quantity(text: str, units: Mapping[str, float], expected: str) -> float:
    match = re.fullmatch(_NUMBER + r"\s*([a-z%]*)", text.strip().lower())
    if match is None or match[2] not in units or not math.isfinite(value := float(match[1]) * units[match[2]]):
        raise ValueError(f"expected {expected}, got {text!r}")
    return value


def size_mib(text: str) -> float:
    """A unit is required: a bare 512 could mean bytes, MiB or GiB."""
    size = _quantity(text, _BYTES, "a size with its unit, such as 512MiB or 8GB") / MIB
    if not 0 < size < 2**40:
        raise ValueError(f"expected a size above zero and below an exbibyte, got {text!r}")
    return size


def seconds(text: str) -> float:
    duration = _quantity(text, _SECONDS, "a time such as 30, 90s or 5min")
    if not 0 < duration <= _LONGEST_SECONDS:
        raise ValueError(f"expected a time above zero and up to 30 days, got {text!r}")
    return duration


def fraction(text: str) -> float:
    """`2%` or `0.02`. A bare 2 is refused, since it could mean 2% or 200%."""
    value = _quantity(text, {"%": 0.01, "": 1}, "a percentage such as 2%")
    if value < 0:
        raise ValueError(f"expected a percentage of zero or more, got {text!r}")
    if value >= 1 and "%" not in text:
        raise ValueError(f"{text!r} is ambiguous; write it with a percent sign, such as {text.strip()}%")
    return value


def positive_fraction(text: str) -> float:
    if (value := fraction(text)) == 0:
        raise ValueError("expected a percentage above zero, such as 2%")
    return value


def absolute_path(text: str) -> str:
    return os.path.abspath(os.path.expanduser(text))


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
    path = os.path.realpath(absolute_path(text))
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
    """A Python executable, by path or on PATH, or the folder of an environment."""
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
