"""Notices when a library is imported, however late. The user's own modules are no libraries: they may hold a model."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

_OURS = os.path.join(Path(__file__).parents[2], "")
_STANDARD = os.path.join(os.path.dirname(os.__file__), "")


def is_installed(file: str) -> bool:
    return "site-packages" in file or "dist-packages" in file


def is_library(file: str) -> bool:
    return is_installed(file) or file.startswith((_STANDARD, _OURS))


class ImportWatch:
    """A finder for `sys.meta_path`. Each outermost import of a library runs within `around()`."""

    def __init__(self, around: Callable[[], AbstractContextManager[Any]]) -> None:
        self._around, self._is_importing = around, False

    def find_spec(self, name: str, path: Any, target: ModuleType | None = None) -> ModuleSpec | None:
        # Beside another thread, nobody could tell whose memory is whose.
        if self._is_importing or threading.current_thread() is not threading.main_thread():
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            if spec := hasattr(finder, "find_spec") and finder.find_spec(name, path, target):
                if spec.has_location and is_library(str(spec.origin)) and hasattr(spec.loader, "exec_module"):
                    spec.loader = _WatchedLoader(spec.loader, self)  # type: ignore[assignment]
                return spec
        return None

    def watched(self, step: Callable[[Any], Any], argument: Any) -> Any:
        if self._is_importing:
            return step(argument)
        self._is_importing = True
        try:
            with self._around():
                return step(argument)
        finally:
            self._is_importing = False


class _WatchedLoader:
    def __init__(self, loader: Any, watch: ImportWatch) -> None:
        self._loader, self._watch = loader, watch

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def create_module(self, spec: ModuleSpec) -> Any:
        return self._watch.watched(self._loader.create_module, spec)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader  # the module sees only its real loader
        self._watch.watched(self._loader.exec_module, module)
