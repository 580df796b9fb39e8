"""Notices that the measured code imports torch or numpy in a worker whose runtime has not prepared them.

Such a library would be unseeded, on other threads, and counted as the code's own memory. So the worker ends, and
the parent starts it again with the runtime that it needs.
"""

import os
from collections.abc import Callable
from typing import NoReturn

from benchtrack.spec.workload import RuntimeName

_BEYOND: dict[RuntimeName, tuple[RuntimeName, ...]] = {"python": ("numpy", "torch"), "numpy": ("torch",), "torch": ()}


class ImportGuard:
    def __init__(self, runtime: RuntimeName, on_import: Callable[[RuntimeName], NoReturn]) -> None:
        self._guarded, self._on_import, self._pid = _BEYOND[runtime], on_import, os.getpid()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        # By a submodule, since libraries also look for a package without importing it.
        for package in self._guarded:
            if name.startswith(f"{package}.") and os.getpid() == self._pid:
                self._on_import(package)
