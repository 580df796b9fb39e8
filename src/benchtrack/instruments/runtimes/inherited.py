"""The libraries that a worker has inherited from its fork server.

A worker need not look at those. Doing so takes long, since the kernel copies each page that it touches.
"""

import sys
from collections.abc import Iterator
from types import ModuleType

from benchtrack.instruments.runtimes.import_watch import is_library

_modules: set[str] = set()
packages: set[str] = set()


def other_module_files() -> Iterator[tuple[str, ModuleType, str]]:
    """The name, module and file of each imported module that is no inherited library."""
    for name in [name for name in list(sys.modules) if name not in _modules]:
        module = sys.modules.get(name)
        # Some lazy modules import on any attribute access, which vars() avoids.
        if isinstance(module, ModuleType) and isinstance(file := vars(module).get("__file__"), str):
            yield name, module, file


def record() -> None:
    """In the fork server."""
    names = [name for name, _, file in other_module_files() if is_library(file)]
    _modules.update(names)
    packages.update(name.partition(".")[0] for name in names)
