"""Loads an exported folder. MLflow calls `_load_pyfunc`, since the folder names this module as its loader."""

import importlib
import runpy
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .inputs import as_inputs
from .manifest import LOADING_FILE, Manifest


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


def load_predictor(folder: Path) -> Predictor:
    folder = folder.absolute()
    manifest = Manifest.read(folder)
    module, _, name = manifest.predictor.partition(":")
    predictor_class = getattr(importlib.import_module(f".{module}", __package__), name)
    return predictor_class(folder, manifest, runpy.run_path(str(folder / LOADING_FILE)))


def _load_pyfunc(path: str) -> Predictor:
    return load_predictor(Path(path))
