"""Resolved settings as a user would type them."""

import csv
import io
import json
import shlex
from typing import Any

from benchtrack.core.errors import BadInput
from benchtrack.core.options import Option, Settings, split_paths
from benchtrack.workloads.declaration import Workload


def quoted(item: str) -> str:
    """One item of a list that splits on commas."""
    csv.writer(text := io.StringIO(), lineterminator="").writerow([item])
    return text.getvalue()


def _word(option: Option, value: Any) -> str:
    text = json.dumps(value) if isinstance(value, bool) else f"{value}{'MiB' * (option.metavar == 'SIZE')}"
    return quoted(text) if option.split is split_paths else text


def _assignment(key: str, value: Any) -> str:
    from benchtrack.workloads.assignments import typed

    text = json.dumps(value)
    if isinstance(value, str):
        text = value if value.isidentifier() and typed(value) == value else "'" + value.replace("'", "''") + "'"
    return f"{key}={quoted(text)}" if ";" not in text or quoted(text) != text else f'{key}="{text}"'


def as_words(workload: Workload, settings: Settings) -> dict[str, list[str]]:
    words: dict[str, list[str]] = {}
    for setting, value in settings.items():
        option = workload.option_of(setting)
        if option is None or option.role == "record":
            raise BadInput(f"this version of benchtrack has no setting {setting!r}; upgrade it")
        if option.parse_keys:
            words.setdefault(option.name, []).append(_assignment(setting.partition(".")[2], value))
        elif value is not None and value != option.default:
            words[option.name] = [_word(option, item) for item in (value if isinstance(value, list) else [value])]
    return words


def as_command(workload: Workload, settings: Settings, rounds: int) -> str:
    options = {option.name: option for option in workload.options}
    words = as_words(workload, {**settings, "rounds": rounds})
    flags = [
        f"{options[name].flag}={word}"
        for name, given in words.items()
        for word in (given if options[name].parse_keys else [",".join(given)])
    ]
    return shlex.join(["benchtrack", "run", workload.name, *flags])
