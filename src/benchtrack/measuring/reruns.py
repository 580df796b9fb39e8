"""Measures a stored baseline and candidate again, taking turns, or says why it cannot."""

import json
import platform
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from benchtrack.analysis.drift import same_hardware
from benchtrack.analysis.labels import names_apart
from benchtrack.instruments.environment import user_name
from benchtrack.instruments.libraries import MEASURED_LIBRARIES, describe_libraries
from benchtrack.measuring.checkouts.git_refs import in_this_clone, settings_for_its_code
from benchtrack.measuring.lifecycle import Measurement
from benchtrack.measuring.measure import measure
from benchtrack.results.result import RunResult
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate
from benchtrack.spec.git_ref import SHORT
from benchtrack.spec.identity import with_implied
from benchtrack.spec.naming import numbered_apart
from benchtrack.spec.plan import Plan, Variant, make_plan
from benchtrack.spec.secrets import MASK, masked, secrets_of
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.workloads.options.command_line import as_options, assignment
from benchtrack.workloads.registry import find_workload

_ONE_RUN = "list both variants in one `benchtrack run`"


def _code_to_run(run: RunResult) -> list[str]:
    options, settings = find_workload(run.workload).options, Settings(run.settings)
    arguments = [
        f"{key}=${value}" if option.name == "set_env" else assignment(key, masked(value, key))
        for option in options
        if option.parse_keys
        for key, value in settings.keyed(option.name).items()
    ]
    about = ", ".join([*([run.subject] if run.subject else []), *arguments])
    lines = []
    for option in options:
        value = settings.get(option.name)
        if value and (option.runs_code(value) if callable(option.runs_code) else option.runs_code):
            lines.append(f"{option.flag} {value}" + (f" ({about})" if about else ""))
    return lines


def _is_own(run: RunResult) -> bool:
    return run.user == user_name() and run.environment.get("host") == platform.node()


def foreign_code(runs: Sequence[RunResult], is_shared: bool) -> list[str]:
    # Anyone who can write to a shared store, or hand over a file, can claim to be this user.
    foreign = [run for run in runs if is_shared or not _is_own(run)]
    return list(dict.fromkeys(line for run in foreign for line in _code_to_run(run)))


def require_consent(
    runs: Sequence[RunResult], is_shared: bool, consent: Callable[[list[str]], bool], flag: str
) -> None:
    if (code := foreign_code(runs, is_shared)) and not consent(code):
        raise BadInput(
            f"{flag} would run code that a file, a shared store or another user names ({'; '.join(code)}); "
            "add --trust-stored-code to allow it"
        )


def _is_folder(run: RunResult) -> bool:
    """Whether its model is one whose revision cannot be fetched again."""
    return str(run.config.get("revision", "folder-")).startswith("folder-")


def stored_variant(workload: Workload, run: RunResult, method: Mapping[str, Any], flag: str) -> Variant:
    """`method` has the settings that it must share with the variants that it takes turns with."""
    if any(secret.startswith(MASK) for secret in secrets_of(run.settings)) or f"={MASK}" in json.dumps(run.settings):
        remedy = f"give it with --set-env KEY=VARIABLE from now on, or {_ONE_RUN}"
        raise BadInput(f"{flag}: a secret was removed from the settings of {run.name}; {remedy}")
    run = in_this_clone(run)
    try:
        settings = {**with_implied(workload, run.settings), **method, **settings_for_its_code(run)}
    except BadInput as error:
        raise BadInput(f"{flag}: {error}") from None
    if "revision" in settings and not _is_folder(run):
        settings["revision"] = run.config["revision"]
    try:
        # It is the last, since a workload may plan a baseline before it.
        checked = make_plan(workload, as_options(workload, settings)).variants[-1]
    except BadInput as error:
        raise BadInput(f"{flag} cannot repeat {run.name}: {error}") from None
    return Variant(run.name, checked.settings, full_name=run.full_name or run.name)


def _check_libraries(old: RunResult, now: Mapping[str, Any], stored: Sequence[RunResult], flag: str) -> None:
    for library in ("python", *MEASURED_LIBRARIES):
        if (then := old.environment.get(library)) != now.get(library):
            pythons = ",".join(dict.fromkeys(str(run.environment.get("python_executable")) for run in stored))
            versions = f"{library} {then or 'absent'}, and here it is {now.get(library) or 'absent'}"
            remedy = f"keep an environment for each and run `benchtrack run {old.workload} --python OLD,NEW`"
            raise BadInput(
                f"{flag}: {old.name} was measured with {versions}; {remedy} (these runs used {shlex.quote(pythons)})"
            )


def _check_pins(old: RunResult, new: RunResult, pinned: Mapping[str, str], flag: str) -> None:
    for key, what in pinned.items():
        if old.config.get(key) != new.config.get(key):
            raise BadInput(f"{flag}: the {what} has changed since {old.name} was measured; {_ONE_RUN}")


def check_repeatable(baseline: RunResult, candidate: RunResult) -> None:
    """Raises what --rerun would, as far as that is known without a worker."""
    for run in (baseline, candidate):
        stored_variant(find_workload(run.workload), run, {}, "--rerun")
        if not run.settings.get("python"):
            _check_libraries(run, describe_libraries(), [baseline, candidate], "--rerun")
    if baseline.settings.get("python") == candidate.settings.get("python"):
        _check_libraries(baseline, candidate.environment, [baseline, candidate], "--rerun")
    if baseline.settings_id == candidate.settings_id:
        pinned = {key: what for key, what in candidate.pinned.items() if key != "revision" or _is_folder(baseline)}
        _check_pins(baseline, candidate, pinned, "--rerun")


def check_reproduced(stored: Sequence[RunResult], again: Sequence[RunResult], flag: str) -> None:
    for old, new in zip(stored, again, strict=True):
        _check_libraries(old, new.environment, stored, flag)
        _check_pins(old, new, new.pinned, flag)
        if not same_hardware(old, new):
            new.note("measured again on other hardware than the stored run")
        commits = [run.environment.get("git_commit") for run in (old, new)]
        if new.settings.get("target") and all(commits) and commits[0] != commits[1]:
            then = str(commits[0])[:SHORT]
            new.note(f"it ran in the working tree, whose code is as at {then}; --git-ref {then},. takes every file")
        # A pinned revision is still the same settings, so that later comparisons match as before.
        new.rerun_of = old.rerun_of or old.key
        new.variant_id, new.settings_id = old.variant_id, old.settings_id


def name_again(runs: Sequence[RunResult]) -> None:
    """They come from different commands, and only their resolved settings show what differs."""
    baselines = {run.key for run in runs if run.position == run.reference}
    for run, name in zip(runs, numbered_apart(names_apart(runs, baselines)), strict=True):
        run.name = name


def rerun(
    baseline: RunResult,
    candidates: Sequence[RunResult],
    adjust: Callable[[Plan], Plan],
    progress: Progress,
    profiled: bool,
    gate: Gate,
) -> Measurement:
    """`adjust` sets the stop rule and the store."""
    workload, stored = find_workload(baseline.workload), [baseline, *candidates]
    method = {name: baseline.settings.get(name) for name in ("samples", "warmup")}
    method |= {"enable_profiler": True} if profiled else {}
    variants = tuple(stored_variant(workload, run, method, "--rerun") for run in stored)
    name, full_name = f"{workload.name}: rerun against {baseline.name}", f"rerun against {variants[0].full_name}"
    if len({variant.full_name for variant in variants}) < len(variants):
        variants = (replace(variants[0], full_name=f"{variants[0].full_name} (baseline)"), *variants[1:])
    adaptive = list(dict.fromkeys(["rounds", *baseline.adaptive]))
    plan = Plan(
        workload.name,
        name[:200],
        variants,
        workload.rounds,
        adaptive=adaptive,
        experiment=baseline.experiment,
        full_name=full_name[:200],
    )

    def check(again: list[RunResult]) -> None:
        check_reproduced(stored, again, "--rerun")
        name_again(again)

    return measure(adjust(plan), progress, gate, check)
