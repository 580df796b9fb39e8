"""Writes the folder of a resolved variant: a worker writes the weights, and the parent makes them an MLflow model."""

import hashlib
import json
import os
import re
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack import portable, protocol
from benchtrack.analysis.export import WrittenFolder
from benchtrack.portable.manifest import CODE_FOLDER, LOADING_FILE, WEIGHTS_FOLDER, Manifest
from benchtrack.results.params import Config
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.exported import FOLDER_VARIABLE, Exported
from benchtrack.tracking.model_folder import save_pyfunc

_PORTABLE_IMPORT = re.compile(rf"^(\s*from ){re.escape(portable.__name__)}\b", re.MULTILINE)
_DIGEST_LENGTH = 10


def _copy_package(parent: Path) -> Path:
    """Copies `portable` under a name that its text decides, so that one process can load folders of any versions."""
    sources = sorted(Path(portable.__file__).parent.glob("*.py"))
    digest = hashlib.sha256(b"".join(file.name.encode() + file.read_bytes() for file in sources)).hexdigest()
    package = parent / f"exported_{digest[:_DIGEST_LENGTH]}"
    package.mkdir()
    for file in sources:
        shutil.copyfile(file, package / file.name)
    return package


def _loading_file(code: str, package: str) -> str:
    """Returns the engine's loading code, after the lines with which it finds its folder."""
    code, imports = _PORTABLE_IMPORT.subn(rf"\g<1>{package}", code)
    lines = ['"""Loads the model of this folder as it was measured."""', ""]
    lines += ["import sys"] if imports else []
    lines += ["from pathlib import Path", "", f"{FOLDER_VARIABLE} = Path(__file__).absolute().parent"]
    if imports:
        lines += [
            f"sys.path.append(str({FOLDER_VARIABLE} / {CODE_FOLDER!r}))",
            f"import {package}",
            "# Another folder may have brought this package before, and may be gone.",
            f"{package}.__path__.append(str({FOLDER_VARIABLE} / {f'{CODE_FOLDER}/{package}'!r}))",
        ]
    return "\n".join([*lines, "", code])


def _without_path(value: Any) -> Any:
    return os.path.basename(value) if isinstance(value, str) and os.path.isabs(value) else value


def _manifest(run: VariantRun, exported: Exported, run_id: str | None) -> Manifest:
    settings = {}
    for name, value in run.observed.settings.items():
        option = run.workload.option_of(name)
        if option and option.role == "variant" and name not in ("model", "revision", "python"):
            settings[name] = _without_path(value)
    return Manifest(
        workload=run.workload.name,
        engine=run.observed.settings["engine"],
        input_kind=exported.input_kind,
        predictor=exported.saved.predictor,
        details=exported.saved.details,
        params=exported.params,
        settings=settings,
        applied_on_loading=list(exported.saved.applied_on_loading),
        source=_without_path(run.observed.settings["model"]),
        revision=run.observed.config.get(Config.revision.key),
        run_id=run_id,
    )


def _as_chats(exported: Exported) -> Exported:
    chats = [{"messages": [{"role": "user", "content": text}]} for text in exported.inputs]
    return replace(exported, input_kind="chat", inputs=chats)


def write_folder(run: VariantRun, folder: Path, run_id: str | None, takes_chats: bool = False) -> WrittenFolder:
    """Makes the folder, without its README and licences. Raises WorkFailed for a variant that cannot be exported.

    With `takes_chats`, the folder takes chats even if the variant's inputs on this machine are texts.
    """
    (folder / WEIGHTS_FOLDER).mkdir(parents=True)
    try:
        exported = run.ask_new_worker(protocol.Export(str(folder / WEIGHTS_FOLDER)))
    except StepFailed as failure:
        raise WorkFailed(f"cannot export {run.name}: {failure.reason}") from None
    if takes_chats and exported.input_kind == "text":
        exported = _as_chats(exported)
    manifest = _manifest(run, exported, run_id)
    manifest.write(folder)
    example = min(exported.inputs, key=lambda one: len(json.dumps(one)))  # the shortest gives the least away
    with tempfile.TemporaryDirectory() as scratch:
        package = _copy_package(Path(scratch))
        (folder / LOADING_FILE).write_text(_loading_file(exported.saved.loading_code, package.name), encoding="utf-8")
        save_pyfunc(folder, package, manifest, example, exported.output_example, exported.libraries)
    return WrittenFolder(manifest, exported, example)
