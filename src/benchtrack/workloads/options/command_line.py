"""Writes the commands that repeat a run. Each is `_command` of some checked values."""

import csv
import io
import json
import math
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from benchtrack.results.result import RunResult
from benchtrack.spec.common_options import COMMON, VARIANT
from benchtrack.spec.gate import Gate
from benchtrack.spec.identity import in_effect
from benchtrack.spec.options import Given, Option, Unsplit, split_paths
from benchtrack.spec.plan import STOP_RULE_OPTIONS, Plan, given_of
from benchtrack.spec.requests import MeasureRequest
from benchtrack.spec.secrets import masked, redact
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import OUTPUTS
from benchtrack.spec.workload import Change, Workload
from benchtrack.workloads.options.assignments import reads_as_itself
from benchtrack.workloads.options.model_options import TRUST_REMOTE_CODE
from benchtrack.workloads.options.pinning import Versions


def _csv_quoted(item: str) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="").writerow([item])
    return text.getvalue()


def _quoted_from(separators: str, word: str) -> str:
    """Returns the word in double quotes if it has one of the separators, and is not quoted yet."""
    needs_quotes = not word.startswith('"') and any(separator in word for separator in separators)
    return f'"{word}"' if needs_quotes else word


def _keyed_word(value: Any) -> str:
    """Returns a value of `--set` as the YAML that gives it again, as one item of a list."""
    if not isinstance(value, str):
        text = json.dumps(value)
    elif not value.isprintable():
        import yaml

        text = "!!str " + yaml.safe_dump(value, default_style='"', width=math.inf).strip()
    elif reads_as_itself(value):
        text = value
    else:
        text = "'" + value.replace("'", "''") + "'"
    return _quoted_from(";", _csv_quoted(text))


def assignment(key: str, value: Any) -> str:
    """Returns `KEY=VALUE` as `--set` takes it."""
    return f"{key}={_keyed_word(value)}"


def _words(option: Option, values: Sequence[Any]) -> list[str]:
    if option.parse_keys:
        return [_keyed_word(value) for value in values]
    # One word can give several values, as a set of shapes does.
    flat = [one for value in values for one in (value if isinstance(value, list | tuple) else [value])]
    words = [option.value_type.format(value) for value in flat]
    return [_csv_quoted(word) for word in words] if option.split is split_paths else words


def _option_of(workload: Workload, setting: str) -> Option:
    option = workload.option_of(setting)
    assert option is not None
    return option


def _variant_word(workload: Workload, own: Given) -> str:
    entries = []
    for setting, values in own.items():
        words = [_quoted_from(";|", word) for word in _words(_option_of(workload, setting), values)]
        entries.append(f"{setting}={','.join(words)}")
    return ";".join(entries) or ";"  # an empty word would mean "not given"


def _flags(workload: Workload, given: Given) -> list[str]:
    flags = []
    for setting, values in given.items():
        option = _option_of(workload, setting)
        if option is VARIANT:
            flags += [f"{option.flag}={_variant_word(workload, own)}" for own in values]
        elif option.parse_keys:
            flags += [f"{option.flag}={assignment(setting.partition('.')[2], value)}" for value in values]
        elif option.switch and len(values) == 1 and values[0] is True:
            flags.append(option.flag)
        else:
            flags.append(f"{option.flag}={','.join(_words(option, values))}")
    return flags


def _command(start: Sequence[str], workload: Workload, given: Given, *more_flags: str) -> str:
    return shlex.join(["benchtrack", *start, workload.name, *_flags(workload, masked(given)), *more_flags])


def _is_destination(option: Option) -> bool:
    is_common_record = option.name in COMMON and option.role == "record" and option is not VARIANT
    return is_common_record or option.parse in OUTPUTS


def _without_destinations(workload: Workload, given: Given) -> Given:
    """Leaves out where the results went, so that the command overwrites nothing and moves no tag."""
    return {key: values for key, values in given.items() if not _is_destination(_option_of(workload, key))}


def _store_flags(workload: Workload, plan: Plan, variants: Sequence[Mapping[str, Any]]) -> list[str]:
    """Returns the store in which the variants' models are. A URI with a password is left to the environment."""
    uri = plan.tracking_uri
    is_needed = any(map(workload.names_mlflow_model, variants))
    return [f"--tracking-uri={uri}"] if is_needed and uri and redact(uri) == uri else []


def _given_for(workload: Workload, plan: Plan, settings: Mapping[str, Any]) -> Given:
    """Returns the options for these settings and the plan's stop rule. Counts that were automatic stay so."""
    stop_rule = {"rounds": plan.rounds, "precision": plan.precision, "budget": plan.budget}
    return given_of(workload, {**settings, **stop_rule, **dict.fromkeys(plan.adaptive)})


def variant_command(workload: Workload, settings: Mapping[str, Any], plan: Plan) -> str:
    """Returns the command that measures one variant of the plan again, alone."""
    return _command(["run"], workload, _given_for(workload, plan, settings), *_store_flags(workload, plan, [settings]))


def short_variant_command(workload: Workload, settings: Mapping[str, Any]) -> str:
    """Returns the command for one variant, with all counts left to benchtrack."""
    return _command(["run"], workload, given_of(workload, {**settings, "samples": None, "warmup": None}))


def bisect_command(workload: Workload, run: RunResult, good: str, bad: str, *flags: str) -> str:
    """Returns the command that searches these commits with a stored run's settings, or raises BadInput."""
    settings = {**run.settings, **dict.fromkeys(run.sampling.adaptive), "git_ref": None}
    return _command(["bisect", good, bad], workload, given_of(workload, settings), *flags)


def bisect_plan_command(workload: Workload, plan: Plan, good: str, bad: str, gate: Gate) -> str:
    """Returns the command that repeats a bisection of this plan between two commits."""
    return _command(["bisect", good, bad], workload, _without_destinations(workload, plan.given), *gate.flags())


def _differing_settings(variants: Sequence[Mapping[str, Any]]) -> list[str]:
    keys = dict.fromkeys(key for settings in variants for key in settings)
    return [key for key in keys if len({repr(settings.get(key, ...)) for settings in variants}) > 1]


def _as_listed(workload: Workload, settings: Mapping[str, Any], keys: Sequence[str]) -> Given:
    """Returns these of a variant's settings as one `--variant`."""
    own = {key: settings[key] for key in keys if key in settings and workload.applies(key, Settings(settings))}
    return {key: [value] for key, value in in_effect(own).items()}


def _one_by_one(workload: Workload, plan: Plan, variants: Sequence[Settings]) -> Given | None:
    """Returns the options that list these variants of the plan, or None if no one command measures and pairs them."""
    if any(settings.get(TRUST_REMOTE_CODE.name) for settings in variants):  # all variants share it
        variants = [Settings(settings, trust_remote_code=True) for settings in variants]
    differing = _differing_settings(variants)
    if VARIANT not in workload.options or any(_option_of(workload, key).role != "variant" for key in differing):
        return None
    if workload.references(variants) != [variant.reference for variant in plan.variants]:
        return None
    given = _given_for(workload, plan, {key: value for key, value in variants[0].items() if key not in differing})
    if len(variants) > 1:
        given[VARIANT.name] = [_as_listed(workload, settings, differing) for settings in variants]
    return given


def _pinned_given(workload: Workload, plan: Plan, runs: Sequence[RunResult]) -> Given | None:
    """Returns the options for the plan's variants at the versions that the runs have found, without destinations."""
    versions = Versions(workload, runs)
    variants = [variant.settings for variant in plan.variants]
    has_copies = plan.baseline or not plan.given  # no option has made the copies of stored runs
    given = None if has_copies else versions.pinned_options(_without_destinations(workload, plan.given), variants)
    if given is None:
        return _one_by_one(workload, plan, list(map(versions.pinned, variants)))
    if any(settings.get(TRUST_REMOTE_CODE.name) for settings in variants):  # --trust-stored-code has set it
        given.setdefault(TRUST_REMOTE_CODE.name, [True])
    return given


def _plan_command(name: str, workload: Workload, plan: Plan, runs: Sequence[RunResult], flags: Sequence[str]) -> str:
    if (given := _pinned_given(workload, plan, runs)) is None:
        return ""
    store = _store_flags(workload, plan, [variant.settings for variant in plan.variants])
    return _command([name], workload, given, *flags, *store)


def plan_command(workload: Workload, plan: Plan, gate: Gate, runs: Sequence[RunResult] = ()) -> str:
    """Returns the command for all variants at the versions that their runs have found, or "" if there is none.

    It lists a stored baseline's copy as a variant, since a tag can move and a result file can go.
    """
    return _plan_command("run", workload, plan, runs, gate.flags())


def search_command(workload: Workload, plan: Plan, gate: Gate, goal: str, runs: Sequence[RunResult]) -> str:
    """Returns the command that repeats `tune`. `plan` is the one that the user asked for."""
    default = workload.default_goal(plan.variants[0].settings)
    flags = gate.flags() if default and goal == default.name else [f"--goal={goal}", *gate.flags()]
    return _plan_command("tune", workload, plan, runs, flags)


def comparing_command(
    workload: Workload, plan: Plan, variants: Sequence[tuple[Mapping[str, Any], RunResult]], gate: Gate
) -> str:
    """Returns the command for a baseline, alone or with one more variant.

    Each variant comes as its settings as they were planned, and as its run.
    """
    versions = Versions(workload, (run for _, run in variants))
    planned = [versions.pinned(settings) for settings, _ in variants]
    differing = _differing_settings(planned)
    shared = {key: value for key, value in planned[0].items() if key not in differing}
    given = given_of(workload, shared | dict.fromkeys(plan.adaptive))
    store = _store_flags(workload, plan, planned)
    if not differing:
        return _command(["run"], workload, given, *store)
    given[VARIANT.name] = [_as_listed(workload, versions.pinned(run.settings), differing) for _, run in variants]
    return _command(["run"], workload, given, *gate.flags(), *store)


def options_with_change(
    workload: Workload, plan: Plan, planned: Settings, resolved: Mapping[str, Any], change: Change
) -> Given:
    """Returns the options that measure a variant of the plan and a change of it together.

    The rounds are left to benchtrack, so that the comparison gets its verdict.
    """
    kept = {key: value for key, value in planned.items() if key not in change and workload.applies(key, planned)}
    given = given_of(workload, kept | dict.fromkeys(plan.adaptive))
    present = {key: resolved.get(key) for key in change}
    if all(_option_of(workload, key).role == "case" for key in change):
        return given | {key: list(values) for key, values in change.items()}
    if len(change) == 1 and None not in present.values():
        return given | {key: [present[key], value] for key, value in change.items()}
    given[VARIANT.name] = [{key: [value] for key, value in in_effect(own).items()} for own in (present, change)]
    return given


def run_command(workload: Workload, plan: Plan, given: Given) -> str:
    """Returns the command with these options, for the store that has the plan's models."""
    return _command(["run"], workload, given, *_store_flags(workload, plan, [one.settings for one in plan.variants]))


def _of_option(given: Given, name: str) -> Given:
    return {key: values for key, values in given.items() if key.partition(".")[0] == name}


def command_as_typed(workload: Workload, request: MeasureRequest, runs: Sequence[RunResult] = ()) -> list[str] | None:
    """Returns the user's own command without its gate and its stop rule, or None if it holds a secret.

    Words stay as they were typed, since `bench.py` and `llama` are shorter than the path and the shapes that they give.
    Only a name that can move gives way to the version that the runs have found.
    """
    plan = request.plan
    # A baseline that is tagged keeps its names, so that later runs of those names match it.
    pinned = _pinned_given(workload, plan, () if plan.tag else runs) or plan.given
    flags = []
    for name in dict.fromkeys([*request.arguments, *(key.partition(".")[0] for key in pinned)]):
        option = _option_of(workload, name)
        if name in STOP_RULE_OPTIONS:
            continue
        own = _of_option(plan.given if _is_destination(option) else pinned, name)
        items = request.arguments.get(name, ())
        are_words = all(isinstance(item, str) and not isinstance(item, Unsplit) for item in items)
        if are_words and not option.switch and own == _of_option(plan.given, name):
            flags += [f"{option.flag}={word}" for word in items]
        else:
            flags += _flags(workload, own)
    beside_the_plan = {"--baseline": request.baseline, "--format": request.format, "--report": request.report}
    flags += [f"{flag}={value}" for flag, value in beside_the_plan.items() if value]
    if request.trust_stored_code:
        flags.append("--trust-stored-code")
    has_secret_setting = any(masked(variant.settings) != variant.settings for variant in plan.variants)
    if has_secret_setting or any(redact(flag) != flag for flag in flags):
        return None
    return ["benchtrack", "run", workload.name, *flags]


def next_command(plan: Plan, *words: str) -> str:
    """Returns a command for the plan's store. A URI with a password is left to the user, since it would be masked."""
    uri = plan.tracking_uri
    if uri and redact(uri) != uri:
        return f"{shlex.join(['benchtrack', *words])}  # with the same --tracking-uri"
    return shlex.join(["benchtrack", *words, *(["--tracking-uri", uri] if uri else [])])
