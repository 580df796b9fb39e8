"""An exported folder is one whole variant, so as --model it brings its own engine, recipe, threads and so on."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benchtrack.engines import registry
from benchtrack.portable.manifest import FORMAT, LOADING_FILE, MANIFEST_FILE, WEIGHTS_FOLDER, Manifest
from benchtrack.spec.errors import BadInput, one_line
from benchtrack.spec.options import Given, as_flag
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import absolute_path
from benchtrack.spec.workload import Workload

# These say where the model is and what runs it. A folder that chose them could run code without consent.
_NEVER_THE_FOLDERS = ("model", "revision", "python")


def is_exported(model: str) -> bool:
    return os.path.isabs(model) and all(os.path.isfile(Path(model, name)) for name in (MANIFEST_FILE, LOADING_FILE))


def parse_folder(text: str) -> str | None:
    """Returns the value of --model for a text that names an exported folder, or else None."""
    path = absolute_path(text)
    return path if is_exported(path) else None


def read_manifest(folder: Path, model: str) -> Manifest:
    """Reads the manifest, or raises BadInput. `model` is the value of --model."""
    try:
        manifest = Manifest.read(folder)
        is_readable = manifest.format <= FORMAT and isinstance(manifest.settings, dict)
    except (OSError, ValueError, TypeError) as error:
        raise BadInput(f"--model: the {MANIFEST_FILE} of {model} cannot be read: {one_line(error, 200)}") from None
    if not is_readable:
        raise BadInput(f"--model: {model} was exported by a later version of benchtrack; upgrade it")
    return manifest


def folder_settings(workload: Workload, manifest: Manifest, model: str) -> dict[str, Any]:
    """Returns the settings that the folder decides, checked as a stored run's are."""
    if manifest.workload != workload.name:
        raise BadInput(f"--model: {model} was exported from {manifest.workload}; measure it with that workload")
    settings = {}
    for option in workload.options:
        if option.role != "variant" or option.name in _NEVER_THE_FOLDERS or option.name not in manifest.settings:
            continue
        value = manifest.settings[option.name]
        try:
            settings[option.name] = None if value is None else option.restore(option.name, [value])[0]
        except BadInput as error:
            raise BadInput(f"--model: {model} was exported with a setting that is not valid here: {error}") from None
    if not (engine := settings.get("engine")) or registry.engine_class(engine).is_server_client:
        raise BadInput(f"--model: the {MANIFEST_FILE} of {model} names no engine that runs weights")
    return settings


def _own_settings(workload: Workload, model: str) -> dict[str, Any]:
    return folder_settings(workload, read_manifest(Path(model), model), model)


def with_folders_settings(workload: Workload, variants: Sequence[Settings]) -> list[Settings]:
    """Gives each exported folder its own settings. Lists of those are for the other models, and multiply no folder."""
    planned: list[Settings] = []
    for settings in variants:
        if is_exported(settings["model"]):
            settings = Settings(settings, **_own_settings(workload, settings["model"]), revision=None)
            if settings in planned and any(other != variants[0] for other in variants):
                continue
        planned.append(settings)
    return planned


def overruled(model: str, setting: str, own: Mapping[str, Any]) -> BadInput:
    """Returns the error for an option whose value is not the folder's."""
    remedy = "leave it out"
    if is_exported(model) and own["engine"] == registry.TRANSFORMERS:
        remedy += f", or vary the weights alone with --model {Path(model, WEIGHTS_FOLDER)}"
    exported_with = f"no {setting}" if own.get(setting) is None else f"{setting}={own[setting]}"
    return BadInput(f"{as_flag(setting)} would be ignored: {model} was exported with {exported_with}; {remedy}")


def check_not_overruled(workload: Workload, parts: Sequence[Given]) -> None:
    """Raises BadInput for a value that only exported folders get, and that none of them has."""
    for given in parts:
        models = given.get("model", ())
        if not (models and all(map(is_exported, models))):
            continue
        owns = [_own_settings(workload, model) | {"revision": None} for model in models]
        for setting in owns[0].keys() & given.keys():
            if any(all(own.get(setting) != value for own in owns) for value in given[setting]):
                raise overruled(models[0], setting, owns[0])
