"""Implements MLflow's plugin hooks. Every `import mlflow` loads this file, so it imports next to nothing."""

import os
import re
import sys
from pathlib import Path

from benchtrack.tracking.keys import DEFAULT_EXPERIMENT


def _project_being_run() -> str | None:
    """Returns the URI that the `mlflow run` command in progress was given."""
    click = sys.modules.get("click")
    context = click.get_current_context(silent=True) if click else None
    if context is None or context.command.name != "run" or "entry_point" not in context.params:
        return None
    return str(context.params.get("uri"))


def _is_this_project(uri: str) -> bool:
    location, _, subfolder = uri.partition("#")
    try:
        text = Path(location.removeprefix("file://"), subfolder, "MLproject").read_text(encoding="utf-8")
    except (OSError, ValueError):
        # MLflow chooses the experiment before it clones, so a git URL has only its name to go by.
        return re.search(r"[/:]benchtrack(\.git)?/?$", location) is not None
    return re.search(r"^name: benchtrack$", text, re.M) is not None


class ExperimentProvider:
    """Sends `mlflow run` of this project to the experiment `benchtrack`. MLflow asks only when the user chose none."""

    def in_context(self) -> bool:
        uri = _project_being_run()
        return uri is not None and _is_this_project(uri)

    def get_experiment_id(self) -> str:
        from benchtrack.tracking.store import Store

        return Store(None).experiment_id(DEFAULT_EXPERIMENT, create=True)


class ContextProvider:
    """Tags the user's own runs with the hardware and the libraries' versions, if BENCHTRACK_TAG_RUNS is true."""

    def in_context(self) -> bool:
        return os.environ.get("BENCHTRACK_TAG_RUNS", "").lower() in ("true", "1", "yes", "on")

    def tags(self) -> dict[str, str]:
        from benchtrack.engines.libraries import describe_libraries
        from benchtrack.instruments.environment import describe_host
        from benchtrack.instruments.interference.nvml import describe_gpus

        facts = describe_host() | describe_libraries() | describe_gpus()
        return {f"benchtrack.env.{name}": str(value) for name, value in facts.items()}
