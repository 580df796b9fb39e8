"""Resolved settings as the options that give them again."""

import csv
import io
import json
import math
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from benchtrack.spec.common_options import COMMON, VARIANT
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate
from benchtrack.spec.identity import in_effect
from benchtrack.spec.options import Option, Unsplit, split_paths
from benchtrack.spec.plan import Plan
from benchtrack.spec.secrets import masked, redact
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import OUTPUTS, size_mib
from benchtrack.spec.workload import Workload
from benchtrack.workloads.options.assignments import typed


def _text(option: Option, value: Any) -> Unsplit:
    if isinstance(value, bool):
        return Unsplit(json.dumps(value))
    if option.parse is size_mib:
        return Unsplit(f"{value}MiB" if value % 1024 else f"{value / 1024:.0f}GiB")
    return Unsplit(value)


def as_options(workload: Workload, settings: Mapping[str, Any]) -> dict[str, Any]:
    """For `make_plan`, so that stored settings pass the checks that typed ones do."""
    options: dict[str, Any] = {}
    for setting, value in settings.items():
        option = workload.option_of(setting)
        if option is None or option.role == "record":
            raise BadInput(f"this version of benchtrack has no setting {setting!r}; upgrade it")
        if option.parse_keys:
            items = [value] if option.role == "variant" else value
            options.setdefault(option.name, {})[setting.partition(".")[2]] = items
        elif value is not None and (value != option.default or setting in ("samples", "warmup")):
            options[option.name] = [_text(option, item) for item in (value if isinstance(value, list) else [value])]
    return options


def _quoted(item: str) -> str:
    """One item of a list that splits on commas."""
    csv.writer(text := io.StringIO(), lineterminator="").writerow([item])
    return text.getvalue()


def assignment(key: str, value: Any) -> str:
    text = json.dumps(value)
    if isinstance(value, str) and not value.isprintable():
        import yaml

        text = "!!str " + yaml.safe_dump(value, default_style='"', width=math.inf).strip()
    elif isinstance(value, str):
        text = value if value.isidentifier() and typed(value) == value else "'" + value.replace("'", "''") + "'"
    return f"{key}={_quoted(text)}" if ";" not in text or _quoted(text) != text else f'{key}="{text}"'


def variant_text(workload: Workload, settings: Mapping[str, Any]) -> str:
    """As --variant takes it."""
    parts = []
    for key, value in settings.items():
        if (option := workload.option_of(key)) is None or option.parse_keys:
            name, _, text = assignment(key, value).partition("=")
        else:
            name, text = key, _quoted(_text(option, value))
        needs_quotes = not text.startswith('"') and (";" in text or "|" in text)
        parts.append(f'{name}="{text}"' if needs_quotes else f"{name}={text}")
    return ";".join(parts)


def _flags(workload: Workload, options: Mapping[str, Any]) -> list[str]:
    declared, flags = {option.name: option for option in workload.options}, []
    for name, given in options.items():
        option = declared[name]
        if option.parse_keys or option is VARIANT:
            flags += as_flags(option, given)
        else:
            flags.append(f"{option.flag}={','.join(map(_quoted, given) if option.split is split_paths else given)}")
    return flags


def as_command(workload: Workload, settings: Mapping[str, Any], plan: Plan) -> str:
    """For one variant."""
    method = {"rounds": plan.rounds, "precision": plan.precision, "budget": plan.budget} | dict.fromkeys(plan.adaptive)
    flags = _flags(workload, as_options(workload, {**settings, **method}))
    return shlex.join(["benchtrack", "run", workload.name, *flags])


def as_short_command(workload: Workload, settings: Mapping[str, Any]) -> str:
    """For one variant as it was planned, with the counts of its samples left to benchtrack."""
    options = as_options(workload, masked(settings) | {"samples": None, "warmup": None})
    switches = {f"{option.flag}=true": option.flag for option in workload.options if option.switch}
    flags = [switches.get(flag, flag) for flag in _flags(workload, options)]
    return shlex.join(["benchtrack", "run", workload.name, *flags])


def as_comparing_command(
    workload: Workload, plan: Plan, variants: Sequence[tuple[Mapping[str, Any], Mapping[str, Any]]], gate: Gate
) -> str:
    """For a baseline, alone or with one more variant. Each has its settings as planned and as resolved."""
    (first, _), (last, _) = variants[0], variants[-1]
    differing = [key for key in {**first, **last} if repr(first.get(key, ...)) != repr(last.get(key, ...))]
    shared = {key: value for key, value in first.items() if key not in differing}
    flags = _flags(workload, as_options(workload, masked(shared) | dict.fromkeys(plan.adaptive)))
    for _, resolved in variants if differing else ():
        own = {key: resolved[key] for key in differing if key in resolved and workload.applies(key, Settings(resolved))}
        flags.append(f"{VARIANT.flag}={variant_text(workload, in_effect(own))}")
    return shlex.join(["benchtrack", "run", workload.name, *flags, *(gate.flags() if differing else ())])


def as_whole_command(workload: Workload, plan: Plan, gate: Gate) -> str:
    """For all variants. It leaves out where the results went, so that it overwrites nothing."""
    options: dict[str, Any] = {}
    for setting, items in masked(plan.given).items():
        option = workload.option_of(setting)
        if option is VARIANT:
            options[setting] = items
        elif option is None or (option.name in COMMON and option.role == "record") or option.parse in OUTPUTS:
            continue
        elif option.parse_keys:
            options.setdefault(option.name, {})[setting.partition(".")[2]] = items
        else:  # one word can stand for several values, as a set of shapes does
            values = (value for item in items for value in (item if isinstance(item, list) else [item]))
            options[option.name] = [_text(option, value) for value in values]
    baseline = [f"--baseline={plan.baseline}"] if plan.baseline else []
    return shlex.join(["benchtrack", "run", workload.name, *_flags(workload, options), *baseline, *gate.flags()])


def as_flags(option: Option, given: Sequence[str] | Mapping[str, list[Any]]) -> list[str]:
    """What was given for an option, on the command line or from Python, as the command line takes it."""
    if isinstance(given, Mapping):
        return [f"{option.flag}={assignment(key, value)}" for key in given for value in given[key]]
    words = [_quoted(word) if isinstance(word, Unsplit) and option.split else word for word in given if word.strip()]
    if option.switch and [word.lower() for word in words] == ["true"]:
        return [option.flag]
    return [f"{option.flag}={word}" for word in words]


def next_command(plan: Plan, *words: str) -> str:
    """Returns a command for the plan's store. A URI with a password is left to the user, since it would be masked."""
    uri = plan.tracking_uri
    if uri and redact(uri) != uri:
        return f"{shlex.join(['benchtrack', *words])}  # with the same --tracking-uri"
    return shlex.join(["benchtrack", *words, *(["--tracking-uri", uri] if uri else [])])
