"""Replaces the names that can move, such as a branch or an alias, with the versions that runs have found for them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from benchtrack.results.result import CommandGaps, RunResult
from benchtrack.spec.common_options import VARIANT
from benchtrack.spec.git_ref import WORKING_TREE, ref_of
from benchtrack.spec.options import Given
from benchtrack.spec.secrets import MASK, masked
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.workloads.options.model_options import REVISION, has_git_refs

# Variants that agree in these settings have found the same model and the same code.
_SOURCE_SETTINGS = ("model", "revision", "target", "git_ref")


def pins_of(workload: Workload, run: RunResult) -> dict[str, Any]:
    """Returns the settings that name the run's commit and its model's version for good."""
    pins: dict[str, Any] = {}
    commit = run.environment.git_commit
    if has_git_refs(workload) and ref_of(run.settings) != WORKING_TREE and commit:
        pins["git_ref"] = commit
    revision = run.config.remote_revision()
    if revision and workload.names_mlflow_model(run.settings):
        pins |= {"model": revision, "revision": None}
    elif revision and REVISION in workload.options:
        pins["revision"] = revision
    return pins


def remote_revisions(run: RunResult) -> dict[str, str]:
    """Returns the revisions of the run's models that can be fetched again, by their keys in `config`."""
    revisions = {key: run.config.remote_revision(key) for key in run.identity.pinned if key.endswith("revision")}
    return {key: revision for key, revision in revisions.items() if revision}


def command_gaps(workload: Workload, run: RunResult) -> CommandGaps:
    """Returns what a command with the run's settings and pins cannot hold. A draft model has no --revision."""
    pins = pins_of(workload, run)
    settings = {**run.settings, **pins}
    has_commit = bool(run.environment.git_commit and run.settings.get("target"))
    revisions = remote_revisions(run)
    if "model" in pins:  # the URI of an MLflow model holds its version
        revisions.pop("revision", None)
    return CommandGaps(
        lacks_secret=MASK in repr(masked(settings)),
        lacks_commit=has_commit and "git_ref" not in pins,
        revisions=[key for key, revision in revisions.items() if settings.get(key) != revision],
    )


def _source(settings: Mapping[str, Any]) -> str:
    return repr([settings.get(name) for name in _SOURCE_SETTINGS])


class Versions:
    """Knows the versions that some resolved runs have found."""

    def __init__(self, workload: Workload, runs: Iterable[RunResult]) -> None:
        self._pins = {_source(run.settings): pins_of(workload, run) for run in runs}

    def pinned(self, settings: Mapping[str, Any]) -> Settings:
        return Settings({**settings, **self._pins.get(_source(settings), {})})

    def pinned_options(self, given: Given, variants: Sequence[Settings]) -> Given | None:
        """Returns the options that gave these variants, with each name's version in its place.

        Returns None if one name has several versions, as the main branches of two models have.
        """
        pairs = [(settings, self.pinned(settings)) for settings in variants]
        for setting in _SOURCE_SETTINGS:
            changes = {(old.get(setting), new.get(setting)) for old, new in pairs}
            versions = dict(changes)
            if len(versions) < len(changes):
                return None
            given = _with_versions(given, setting, versions)
            if versions.get(None):  # the option was left out
                given.setdefault(setting, [versions[None]])
        return given


def _with_versions(given: Given, setting: str, versions: Mapping[Any, Any]) -> Given:
    changed = dict(given)
    if setting in given:
        changed[setting] = [versions.get(value, value) for value in given[setting]]
        if changed[setting] == [None]:
            del changed[setting]
    if VARIANT.name in given:
        changed[VARIANT.name] = [_with_versions(own, setting, versions) for own in given[VARIANT.name]]
    return changed
