"""Tells the workers of an exported folder where its weights are, and whether they may run its code.

A folder's code runs if this user has exported just that code, or has consented. Otherwise benchtrack's own loader
gets the folder's weights and settings.
"""

import contextlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack.engines import registry
from benchtrack.models.recipes import NONE
from benchtrack.portable.manifest import CODE_FOLDER, LOADING_FILE, MANIFEST_FILE, WEIGHTS_FOLDER, Manifest
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import file_sha256, fingerprint, local_revision
from benchtrack.spec.job import ExportedFolder, Job
from benchtrack.spec.plan import Variant
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.system.own_files import cache_folder, make_ignored_folder
from benchtrack.workloads.options import exported_folders

_WEIGHT_SUFFIXES = (".safetensors", ".onnx", ".data", ".gguf")  # these formats hold no code
_DRAFT_FOLDER = "draft"
_OWN_EXPORTS = "exports"  # in the cache, which has an empty file for each


def _loaded_files(folder: Path) -> list[Path]:
    """Returns the files that loading can read. Workers import a copy of the code, which leaves the bytecode behind."""
    inner = (file for name in (CODE_FOLDER, WEIGHTS_FOLDER) for file in sorted((folder / name).rglob("*")))
    files = [folder / MANIFEST_FILE, folder / LOADING_FILE, *inner]
    return [file for file in files if file.is_file() and "__pycache__" not in file.relative_to(folder).parts]


def _code_digest(folder: Path) -> str:
    """Returns a hash of all but the weights, since a config can name code too."""
    files = (file for file in _loaded_files(folder) if file.suffix not in _WEIGHT_SUFFIXES)
    return fingerprint([[file.relative_to(folder).as_posix(), file_sha256(str(file))] for file in files])


def remember_as_own(folder: Path) -> None:
    """Lets this folder's code run from now on, wherever it is moved or registered."""
    with contextlib.suppress(OSError):  # it is then measured as another's folder is
        make_ignored_folder(cache_folder(_OWN_EXPORTS), mode=0o700)
        (cache_folder(_OWN_EXPORTS) / _code_digest(folder)).touch()


def _is_own(folder: Path) -> bool:
    if any(path.is_symlink() for path in folder.rglob("*")):  # the hash does not follow a link to a folder
        return False
    return (cache_folder(_OWN_EXPORTS) / _code_digest(folder)).is_file()


def _weights_of(folder: Path, manifest: Manifest) -> str:
    """Returns the folder or file that the engine would take as --model."""
    weights = folder / WEIGHTS_FOLDER
    if not weights.is_dir():
        raise BadInput(f"--model: the exported folder has no {WEIGHTS_FOLDER}/, which holds its weights")
    if not (suffixes := tuple(registry.engine_class(manifest.settings["engine"]).suffixes)):
        return str(weights)
    # Of a model in several parts, the engine takes the first.
    return str(min((file for file in weights.iterdir() if file.name.lower().endswith(suffixes)), default=weights))


def job_for_folder(folder: Path, manifest: Manifest, runs_code: bool) -> Job:
    in_worker: dict[str, Any] = {"model": _weights_of(folder, manifest), "revision": None}
    runs_in_torch = registry.engine_class(manifest.settings["engine"]).runs_in_torch
    if runs_in_torch and "quant" not in manifest.applied_on_loading:
        in_worker["quant"] = NONE  # the recipe is in the weights already
    if manifest.settings.get("draft_model") not in (None, NONE):
        in_worker["draft_model"] = str(folder / WEIGHTS_FOLDER / _DRAFT_FOLDER)
    stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in _loaded_files(folder)]
    exported = ExportedFolder(str(folder), local_revision(stamps), manifest.input_kind, runs_code)
    return Job(exported=exported, replaced_settings=in_worker)


def with_exported_folder(workload: Workload, variant: Variant, folder: Path) -> Variant:
    """Returns the variant of a model that is this folder. Raises BadInput for a setting that is not the folder's."""
    model = variant.settings["model"]
    manifest = exported_folders.read_manifest(folder, model)
    own = exported_folders.folder_settings(workload, manifest, model)
    for option in workload.options:  # a registered folder's settings were not known while planning
        if option.name in own and variant.settings.get(option.name) not in (None, option.default, own[option.name]):
            raise exported_folders.overruled(model, option.name, own)
    runs_code = variant.settings["trust_remote_code"] or _is_own(folder)
    return replace(variant, settings=Settings(variant.settings, **own), job=job_for_folder(folder, manifest, runs_code))
