"""Measures a stored baseline and candidate again, taking turns, or says why it cannot."""

import json
import os
import platform
import shlex
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from benchtrack.compare.drift import same_hardware
from benchtrack.core.errors import BadInput
from benchtrack.core.result import RunResult, file_sha256
from benchtrack.core.safe_text import MASK
from benchtrack.core.spec import Plan, Variant
from benchtrack.jobs.measuring import Measurement, measure
from benchtrack.measure.host import user_name
from benchtrack.measure.libraries import MEASURED_LIBRARIES
from benchtrack.runner.progress import Progress
from benchtrack.workloads.declaration import Workload
from benchtrack.workloads.planning import make_plan
from benchtrack.workloads.registry import find_workload

_TWO_CHECKOUTS = "keep both versions side by side, and run `--target old/FILE:build,new/FILE:build`"


def code_to_run(run: RunResult) -> list[str]:
    workload = find_workload(run.workload)
    options = [option for option in workload.options if option.runs_code and run.settings.get(option.name)]
    words = _words(workload, run.settings)
    arguments = [word for option in workload.options if option.parse_keys for word in words.get(option.name, ())]
    about = [*([run.subject] if run.subject else []), *arguments]
    return [
        f"{option.flag} {run.settings[option.name]}" + (f" ({', '.join(about)})" if about else "") for option in options
    ]


def is_own(run: RunResult) -> bool:
    return run.user == user_name() and run.environment.get("host") == platform.node()


def _words(workload: Workload, settings: dict[str, Any]) -> dict[str, list[str]]:
    """Stored settings as a user would type them, so that they pass the same checks."""
    words: dict[str, list[str]] = {}
    for setting, value in settings.items():
        option = workload.option_of(setting)
        if option is None or option.role == "record":
            raise BadInput(f"--rerun: this version of benchtrack has no setting {setting!r}; upgrade it")
        if not option.parse_keys and value is not None:
            unit = "MiB" if option.metavar == "SIZE" else ""
            words[option.name] = [f"{item}{unit}" for item in (value if isinstance(value, list) else [value])]
        elif option.parse_keys:
            words.setdefault(option.name, []).append(f"{setting.partition('.')[2]}={json.dumps(value)}")
    return words


def _variant(workload: Workload, run: RunResult, method_from: RunResult) -> Variant:
    if f"{MASK}@" in (text := json.dumps(run.settings)) or f"={MASK}" in text:
        raise BadInput(
            f"--rerun: a password was removed from the settings of {run.name}; "
            "run both variants in one `benchtrack run`"
        )
    for path, sha256 in run.sources.items():
        if not os.path.isfile(path) or file_sha256(path) != sha256:
            raise BadInput(f"--rerun: {path} has changed or is gone since {run.name} was measured; {_TWO_CHECKOUTS}")
    settings = dict(run.settings)
    # Turns need the same number of samples on both sides.
    settings |= {name: method_from.settings.get(name) for name in ("samples", "warmup")}
    if "revision" in settings and not str(run.config.get("revision", "folder-")).startswith("folder-"):
        settings["revision"] = run.config["revision"]
    typed = {key: value for key, value in settings.items() if "." in key}
    try:
        plan = make_plan(workload, _words(workload, {key: settings[key] for key in settings.keys() - typed.keys()}))
    except BadInput as error:
        raise BadInput(f"--rerun cannot repeat {run.name}: {error}") from None
    return Variant(run.name, {**plan.variants[0].settings, **typed})


def _check_reproduced(stored: Sequence[RunResult], again: Sequence[RunResult]) -> None:
    for old, new in zip(stored, again, strict=True):
        for library in ("python", *MEASURED_LIBRARIES):
            if (then := old.environment.get(library)) != (now := new.environment.get(library)):
                pythons = ",".join(dict.fromkeys(str(run.environment.get("python_executable")) for run in stored))
                raise BadInput(
                    f"--rerun: {old.name} was measured with {library} {then or 'absent'}, "
                    f"and here it is {now or 'absent'}; "
                    f"keep an environment for each and run `benchtrack run {old.workload} --python OLD,NEW` "
                    f"(these runs used {shlex.quote(pythons)})"
                )
        for key, value in new.config.items():
            if (key == "revision" or key.endswith("_sha256")) and old.config.get(key) != value:
                what = "model folder" if key == "revision" else key.removesuffix("_sha256").replace("_", " ")
                raise BadInput(
                    f"--rerun: the {what} has changed since {old.name} was measured; keep both, "
                    "and list them in one `benchtrack run`"
                )
        if not same_hardware(old, new):
            new.note("measured again on other hardware than the stored run")
        # A pinned revision is still the same settings, so that later comparisons match as before.
        new.variant_id, new.settings_id = old.variant_id, old.settings_id


def rerun(
    baseline: RunResult,
    candidates: Sequence[RunResult],
    adjust: Callable[[Plan], Plan],
    progress: Progress,
) -> Measurement:
    """`adjust` sets the rounds and the store."""
    workload, stored = find_workload(baseline.workload), [baseline, *candidates]
    variants = tuple(_variant(workload, run, baseline) for run in stored)
    if len({variant.name for variant in variants}) < len(variants):
        variants = (replace(variants[0], name=f"{variants[0].name} (baseline)"), *variants[1:])
    rounds = max(workload.rounds, *(min(run.rounds, 10 * workload.rounds) for run in stored))
    plan = Plan(
        workload.name,
        f"rerun against {baseline.name}"[:200],
        variants,
        rounds,
        experiment=baseline.experiment,
    )
    return measure(adjust(plan), progress, check=lambda again: _check_reproduced(stored, again))
