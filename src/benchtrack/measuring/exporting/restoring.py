"""Plans a stored variant again on this machine, and finds what has changed since it was measured."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.analysis.export import LibraryChange
from benchtrack.engines import registry
from benchtrack.engines.libraries import MEASURED_LIBRARIES
from benchtrack.measuring.reruns import plan_copy
from benchtrack.portable.manifest import InputKind
from benchtrack.results.params import Config
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import as_flag
from benchtrack.spec.plan import Plan
from benchtrack.workloads.registry import find_workload

# The folder's `predict` takes another kind of input without these, or the variant is another one.
_NEEDED_FILES = ("model", "draft_model", "audio", "image")
# Built-in inputs stand in for these. Each has the settings that mean nothing without it.
_OPTIONAL_FILES = {
    "inputs": ("text_column", "label_column"),
    "prompts": ("text_column", "label_column", "score", "max_reply_tokens"),
    "quality_text": (),
}
_ENGINE_VERSION = "engine_version"


class Restored(NamedTuple):
    plan: Plan
    missing_files: list[str]  # the paths of the inputs that are not on this machine


def _in_working_directory(path: str) -> str | None:
    """Returns the file whose path from here has the longest end in common with this one, as another clone's has."""
    parts = Path(path).parts
    candidates = (Path.cwd().joinpath(*parts[start:]) for start in range(1, len(parts)))
    return next((str(one) for one in candidates if one.exists()), None)


def _is_gone(path: Any) -> bool:
    return isinstance(path, str) and os.path.isabs(path) and not os.path.exists(path)


def restore(run: RunResult, tracking_uri: str | None) -> Restored:
    """Returns the plan of the variant alone, which is not recorded. Raises BadInput if its model is not here."""
    changes: dict[str, Any] = {"enable_profiler": False, "enable_memory_profiler": False}
    missing = []
    for name in (*_NEEDED_FILES, *_OPTIONAL_FILES):
        if not _is_gone(path := run.settings.get(name)):
            continue
        assert path
        changes[name] = _in_working_directory(path)
        if changes[name] is None and name in _NEEDED_FILES:
            remedy = f"put {os.path.basename(path)} there or into the working directory"
            raise BadInput(f"{run.name} was measured with {as_flag(name)} {path}, which is not here; {remedy}")
        if changes[name] is None:
            changes |= {dependent: None for dependent in _OPTIONAL_FILES[name] if dependent in run.settings}
            missing.append(path)
    if _is_gone(run.settings.get("python")):  # `library_changes` then tells how this environment differs
        changes["python"] = None
    if _is_gone((run.settings.get("score") or "").rpartition(":")[0]):  # an export scores nothing
        changes["score"] = None
    workload = find_workload(run.workload)
    variant = plan_copy(run, changes, "export")
    plan = Plan(workload.name, run.name, (variant,), workload.rounds, track=False, tracking_uri=tracking_uri)
    return Restored(plan, missing)


def check_same_model(stored: RunResult, now: RunResult) -> None:
    """Raises BadInput unless the model is the one that the stored figures are of."""
    parts = {Config.revision.key: "model", "draft_revision": "draft model"}
    if stored.config.base_revision:  # an older run has none
        parts[Config.base_revision.key] = "adapter's base model"
    for key, what in parts.items():
        if key not in now.config or stored.config.get(key) == now.config[key]:
            continue
        how = "its files have other sizes or times"
        if revision := stored.config.remote_revision(key):
            how = f"from {revision} to {now.config[key]}"
        raise BadInput(f"the {what} has changed since {stored.name} was measured ({how}); measure it again")


def check_same_variables(stored: RunResult, now: RunResult) -> None:
    """Raises BadInput unless llama.cpp gets the measured variables. The proof cannot tell, since both sides get them.

    They are not taken from the stored run, since they can name any file or address.
    """
    measured = stored.config.llama_cpp_variables
    current = now.config.llama_cpp_variables
    if measured != current:
        problem = f"{stored.name} was measured with {measured or 'no LLAMA_ARG_ variable'}"
        raise BadInput(f"{problem}, and this shell has {current or 'none'}; set them as they were, or measure it again")


def check_same_inputs(stored: RunResult, kind: InputKind, missing_files: Collection[str]) -> None:
    """Raises BadInput if the folder would take another kind of input than was measured, as of a model's other tower."""
    if stored.input_kind is None or kind in (stored.input_kind, "image_and_text"):
        return
    cause = f"without {' and '.join(missing_files)}" if missing_files else "since its inputs have changed"
    problem = f"{stored.name} was measured on inputs of the kind {stored.input_kind}, and {cause} it would take {kind}"
    raise BadInput(f"{problem}; put those inputs back, or into the working directory")


def changed_inputs(stored: RunResult, now: RunResult) -> list[str]:
    """Returns what the inputs are whose content is another now, such as "list of inputs"."""
    pinned = now.identity.pinned
    keys = [key for key in pinned if key.endswith("_sha256") and key != Config.examples_sha256.key]
    return [pinned[key] for key in keys if key in stored.config and stored.config[key] != now.config.get(key)]


def library_changes(stored: RunResult, now: RunResult) -> Iterator[LibraryChange]:
    engine = registry.engine_class(now.settings["engine"])
    of_engines = {name for other in registry.BUILT_IN.values() for name in other.libraries}
    names = [name for name in MEASURED_LIBRARIES if name in engine.libraries or name not in of_engines]
    for name in ("python", *names):
        if stored.environment.version_of(name) != now.environment.version_of(name):
            yield LibraryChange(name, stored.environment.version_of(name), now.environment.version_of(name))
    if stored.config.get(_ENGINE_VERSION) != now.config.get(_ENGINE_VERSION):
        title = f"the engine {now.settings['engine']}"
        yield LibraryChange(title, stored.config.get(_ENGINE_VERSION), now.config.get(_ENGINE_VERSION))
