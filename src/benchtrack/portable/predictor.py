"""Loads an exported folder. MLflow calls `_load_pyfunc`, since the folder names this module as its loader."""

import importlib
import runpy
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .inputs import as_inputs
from .manifest import CODE_FOLDER, LOADING_FILE, Manifest


class Predictor:
    """Answers inputs with a loaded model. Each engine has a subclass for each workload."""

    def __init__(self, folder: Path, manifest: Manifest, loaded: Mapping[str, Any]) -> None:
        self.folder = folder
        self.manifest = manifest
        self.loaded = loaded  # the names that the folder's loading code has defined, such as "model"

    def predict(self, data: Any, params: Mapping[str, Any] | None = None) -> list[Any]:
        """Returns one output for each input."""
        inputs = as_inputs(self.manifest.input_kind, data)
        return self.answer(inputs, {**self.manifest.params, **(params or {})}) if inputs else []

    def answer(self, inputs: Sequence[Any], params: Mapping[str, Any]) -> list[Any]:
        """Returns one output for each input, as plain data that JSON can hold."""
        raise NotImplementedError


def _look_for_modules_in(folder: Path) -> None:
    """Folders of one version share this package, and the one that it was first imported from may be gone by now."""
    package = sys.modules[str(__package__)]
    copy = folder / CODE_FOLDER / package.__name__
    if copy.is_dir() and str(copy) not in package.__path__:
        package.__path__ = [*package.__path__, str(copy)]


def load_predictor(folder: Path) -> Predictor:
    folder = folder.absolute()
    _look_for_modules_in(folder)
    manifest = Manifest.read(folder)
    module, _, name = manifest.predictor.partition(":")
    predictor_class = getattr(importlib.import_module(f".{module}", __package__), name)
    return predictor_class(folder, manifest, runpy.run_path(str(folder / LOADING_FILE)))


def _load_pyfunc(path: str) -> Predictor:
    return load_predictor(Path(path))
