"""Makes a worker run a commit's checkout in place of the user's working tree."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

from benchtrack.instruments.import_watch import is_library


@dataclass(frozen=True)
class Checkout:
    """Also a finder for `sys.meta_path`, since an editable install or the target itself may name the working tree."""

    working_tree: str
    folder: str
    commit: str

    def holds(self, path: str) -> bool:
        return Path(path).resolve().is_relative_to(self.folder)

    def _is_of_working_tree(self, path: str) -> bool:
        real = Path(path).resolve()
        is_inside = real.is_relative_to(self.working_tree) and not self.holds(path)
        return is_inside and not is_library(os.path.join(path, ""))  # a virtual environment often lies inside

    def moved(self, path: str) -> str:
        """Its place in the checkout, if it has one in the working tree."""
        if not self._is_of_working_tree(path):
            return path
        return str(self.folder / Path(path).resolve().relative_to(self.working_tree))

    def enter(self) -> None:
        if self in sys.meta_path:
            return
        sys.path[:] = map(self.moved, sys.path)
        # So that a relative path opens the commit's file.
        os.makedirs(here := self.moved(os.getcwd()), exist_ok=True)
        os.chdir(here)
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        others = (finder for finder in sys.meta_path[sys.meta_path.index(self) + 1 :] if hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec is None or not spec.has_location or not self._is_of_working_tree(str(spec.origin)):
            return spec
        file = Path(self.moved(str(spec.origin)))
        own = PathFinder.find_spec(name, [str(file.parents[1] if spec.submodule_search_locations else file.parent)])
        if own is None or not own.has_location or not self.holds(str(own.origin)):
            raise ModuleNotFoundError(
                f"{name} is in the working tree ({spec.origin}), but not in {self.commit[:8]}; "
                "if a build makes it, give --build-command",
                name=name,
            )
        return own
