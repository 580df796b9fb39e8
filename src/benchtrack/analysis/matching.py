"""Which of a baseline's variants a candidate is compared with."""

import re
from collections.abc import Sequence
from typing import Any

from benchtrack.results.result import RunResult
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.identity import identity, without_implied
from benchtrack.workloads.registry import workload_of


def _as_asked(run: RunResult) -> dict[str, Any]:
    """Its settings, without its commit and those for which the same command has had other values in other versions."""
    changed = {"git_ref", *(option.name for option in workload_of(run).options if option.default_changed)}
    return {key: value for key, value in run.settings.items() if key not in changed}


def _asked_id(run: RunResult) -> str:
    return identity(workload_of(run), _as_asked(run), "variant")


def _without_folders(run: RunResult) -> dict[str, str]:
    """The settings that say what is measured, with each path cut to its last part."""
    workload, found = workload_of(run), {}
    for key, value in without_implied(workload, _as_asked(run)).items():
        if key not in COMMON or COMMON[key].role != "method":
            found[key] = re.sub(r"(?<![\w.])/[^']*/", "", repr(value))
    return found


def _full_names(run: RunResult) -> tuple[str, str]:
    return run.invocation_full_name or run.invocation_name, run.full_name or run.name


def counterpart(candidate: RunResult, baselines: Sequence[RunResult]) -> RunResult | None:
    """The variant of the same settings, else the first; never the candidate itself."""
    if any(run.key == candidate.key for run in baselines):
        # Among its own siblings a variant has its reference, and the reference has nothing.
        siblings = (run for run in baselines if run.invocation == candidate.invocation)
        earlier = [run for run in siblings if run.position < candidate.position]
        if candidate.position == candidate.reference:
            return None
        return next((run for run in earlier if run.position == candidate.reference), next(iter(earlier), None))
    same_settings = [run for run in baselines if run.settings_id == candidate.settings_id]
    if candidate.suite and any(run.suite for run in baselines):
        # Between suites nothing else will do. The names still match when the suite ran from another folder.
        moved = [run for run in baselines if _without_folders(run) == _without_folders(candidate)]
        same_names = [run for run in same_settings or moved if _full_names(run) == _full_names(candidate)]
        return next(iter(same_names or same_settings), None)
    same_variant = [run for run in baselines if run.variant_id == candidate.variant_id]
    if same_settings or same_variant:
        return (same_settings or same_variant)[0]
    asked_alike = (run for run in baselines if _asked_id(run) == _asked_id(candidate))
    return next(asked_alike, next(iter(baselines), None))
