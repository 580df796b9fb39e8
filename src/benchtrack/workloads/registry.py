"""This module finds workloads by name: the built-in ones, and those of other packages."""

import contextlib
import functools
import importlib
from typing import Any

from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed, one_line, unknown
from benchtrack.spec.requests import RUN_GATE_OPTIONS, SEARCH_OPTIONS
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload

BUILT_IN = ("inference", "serve", "forward", "microbench", "profile", "train_fit", "duplex", "custom")
ENTRY_POINT_GROUP = "benchtrack.workloads"


def _plugins() -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP) if entry.name not in BUILT_IN}


def workload_names() -> list[str]:
    return [*BUILT_IN, *sorted(_plugins())]


def find_workload(spelling: str) -> Workload:
    if (name := spelling.replace("-", "_")) in BUILT_IN:
        return importlib.import_module(f"benchtrack.workloads.{name}").WORKLOAD
    if (entry := _plugins().get(name) or _plugins().get(spelling)) is None:
        raise BadInput(unknown("workload", spelling, workload_names()))
    try:
        workload = entry.load()
    except Exception as error:
        raise WorkFailed(f"the workload {name} ({entry.value}) does not load: {one_line(error)}") from error
    if not isinstance(workload, Workload) or workload.name != entry.name:
        raise WorkFailed(f"{entry.value} should be a Workload named {entry.name!r}")
    reserved = {option.name for option in (*RUN_GATE_OPTIONS, *SEARCH_OPTIONS)}
    for option in workload.own_options:
        if option.name in reserved:
            raise WorkFailed(f"the workload {name} declares {option.flag}, which is benchtrack's own; rename it")
    return workload


@functools.cache
def _installed_or_empty(name: str) -> Workload:
    with contextlib.suppress(BenchtrackError):
        return find_workload(name)
    return Workload(name, "", (), (), "")


def workload_of(run: RunResult) -> Workload:
    """Returns the workload of a run, or an empty one if that is a plugin which is not installed here."""
    return _installed_or_empty(run.workload)


def settings_of(run: RunResult) -> Settings | None:
    """Returns the run's settings, or None if its plugin is not installed or its file lacks some."""
    workload = workload_of(run)
    settings = Settings(run.settings)
    needed = {option.name for option in workload.options if option.role == "variant" and not option.parse_keys}
    # A run has no options of another plugin's engine.
    lacks_some = any(workload.applies(name, settings) for name in needed - settings.keys())
    return settings if workload.session and not lacks_some else None
