"""Makes a worker run a commit's checkout in place of the user's working tree."""

import os
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

from benchtrack.instruments.runtimes.import_watch import is_library
from benchtrack.spec.errors import WorkFailed
from benchtrack.system import read_only


@dataclass(frozen=True)
class Checkout:
    """Also a finder for `sys.meta_path`, since an editable install or the target itself may name the working tree."""

    working_tree: str
    folder: str
    commit: str
    untracked: Sequence[str] = ()  # the working tree's data that it has too, from the root
    withheld: Sequence[str] = ()  # untracked data that could be neither copied nor protected
    read_only: Sequence[str] = ()  # what its links lead to
    read_only_method: str | None = None
    # Compiled modules that were asked for, and that only the working tree has.
    unbuilt: list[str] = field(default_factory=list)

    def protect_linked_data(self, writable: Sequence[str]) -> None:
        """Makes what its links lead to read-only for this process, which must not have started a thread yet."""
        if not self.read_only_method:
            return
        # Landlock allows no new file in a folder above a protected one, and /tmp may be such a folder.
        os.environ["TMPDIR"] = tempfile.tempdir = own = os.path.dirname(self.folder)
        try:
            read_only.protect(self.read_only_method, self.read_only, [own, *writable])
        except OSError as error:
            raise WorkFailed(f"cannot make the data of {self.commit[:8]} read-only: {error}") from None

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

    def _original(self, path: str) -> str:
        return str(self.working_tree / Path(path).resolve().relative_to(self.folder))

    def only_in_working_tree(self, path: object) -> bool:
        return isinstance(path, str) and self.holds(path) and os.path.exists(self._original(path))

    def enter(self) -> None:
        if self in sys.meta_path:
            return
        # A Python process that the target starts must import the commit's code too.
        inherited = [self.moved(path) for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if path]
        installed = [self.moved(path) for path in sys.path if path and self._is_of_working_tree(path)]
        if folders := list(dict.fromkeys([*inherited, *installed])):
            os.environ["PYTHONPATH"] = os.pathsep.join(folders)
        sys.path[:] = map(self.moved, sys.path)
        # So that a relative path opens the commit's file.
        os.makedirs(here := self.moved(os.getcwd()), exist_ok=True)
        os.chdir(here)
        sys.meta_path.insert(0, self)

    def _notice_if_unbuilt(self, name: str, folders: list[str]) -> None:
        if (spec := PathFinder.find_spec(name, folders)) and isinstance(spec.loader, ExtensionFileLoader):
            self.unbuilt.append(name)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        others = (finder for finder in sys.meta_path[sys.meta_path.index(self) + 1 :] if hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec is None:
            self._notice_if_unbuilt(name, [self._original(folder) for folder in path or sys.path if self.holds(folder)])
        if spec is None or not spec.has_location or not self._is_of_working_tree(str(spec.origin)):
            return spec
        file = Path(self.moved(str(spec.origin)))
        own = PathFinder.find_spec(name, [str(file.parents[1] if spec.submodule_search_locations else file.parent)])
        if own is None or not own.has_location or not self.holds(str(own.origin)):
            self._notice_if_unbuilt(name, [os.path.dirname(str(spec.origin))])
            raise ModuleNotFoundError(
                f"{name} is in the working tree ({spec.origin}), but not in {self.commit[:8]}; "
                "if a build makes it, give --build-command",
                name=name,
            )
        return own
