"""A `Checkout` makes a worker run a commit's checkout in place of the user's working tree."""

import os
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

from benchtrack.instruments.imports import find_spec_after, is_library
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.git_ref import SHORT
from benchtrack.system import read_only


class NotInCommit(ModuleNotFoundError):
    """The working tree has a module that the commit lacks. The message already gives the remedy."""


@dataclass(frozen=True)
class Checkout:
    """A checkout is a folder with the files of one commit.

    It is also a finder for `sys.meta_path`, since an editable install or the target itself may name the working tree.
    """

    working_tree: str
    folder: str
    commit: str
    untracked: Sequence[str] = ()  # the working tree's data that the checkout has too, relative to the root
    withheld: Sequence[str] = ()  # untracked data that could be neither copied nor protected
    read_only: Sequence[str] = ()  # the folders that the checkout's links lead to
    read_only_method: str | None = None
    # The worker adds each compiled module that is imported and that only the working tree has.
    unbuilt: list[str] = field(default_factory=list)

    def protect_linked_data(self, writable: Sequence[str]) -> None:
        """Makes what its links lead to read-only for this process, which must not have started a thread yet."""
        if not self.read_only_method:
            return
        # Landlock allows no new file in a folder above a protected one, and /tmp may be such a folder.
        temporary = os.path.dirname(self.folder)
        os.environ["TMPDIR"] = temporary
        tempfile.tempdir = temporary
        try:
            read_only.protect(self.read_only_method, self.read_only, [temporary, *writable])
        except OSError as error:
            raise WorkFailed(f"cannot make the data of {self.commit[:SHORT]} read-only: {error}") from None

    def holds(self, path: str) -> bool:
        return Path(path).resolve().is_relative_to(self.folder)

    def _is_of_working_tree(self, path: str) -> bool:
        real = Path(path).resolve()
        is_inside = real.is_relative_to(self.working_tree) and not self.holds(path)
        return is_inside and not is_library(os.path.join(path, ""))  # a virtual environment often lies inside

    def moved(self, path: str) -> str:
        """Returns the checkout's counterpart of a path in the working tree, and any other path as it is."""
        if not self._is_of_working_tree(path):
            return path
        return str(self.folder / Path(path).resolve().relative_to(self.working_tree))

    def _in_working_tree(self, path: str) -> str:
        return str(self.working_tree / Path(path).resolve().relative_to(self.folder))

    def only_in_working_tree(self, path: object) -> bool:
        return isinstance(path, str) and self.holds(path) and os.path.exists(self._in_working_tree(path))

    def enter(self) -> None:
        """Redirects this process's imports and its current folder to the checkout."""
        if self in sys.meta_path:
            return
        # A Python process that the target starts must import the commit's code too.
        inherited = [self.moved(path) for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if path]
        installed = [self.moved(path) for path in sys.path if path and self._is_of_working_tree(path)]
        if folders := list(dict.fromkeys([*inherited, *installed])):
            os.environ["PYTHONPATH"] = os.pathsep.join(folders)
        sys.path[:] = map(self.moved, sys.path)
        # A relative path must open the commit's file.
        here = self.moved(os.getcwd())
        os.makedirs(here, exist_ok=True)
        os.chdir(here)
        sys.meta_path.insert(0, self)

    def _notice_if_unbuilt(self, name: str, folders: list[str]) -> None:
        if (spec := PathFinder.find_spec(name, folders)) and isinstance(spec.loader, ExtensionFileLoader):
            self.unbuilt.append(name)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = find_spec_after(self, name, path, target)
        if spec is None:
            self._notice_if_unbuilt(
                name, [self._in_working_tree(folder) for folder in path or sys.path if self.holds(folder)]
            )
        if spec is None or not spec.has_location or not self._is_of_working_tree(str(spec.origin)):
            return spec
        file = Path(self.moved(str(spec.origin)))
        own = PathFinder.find_spec(name, [str(file.parents[1] if spec.submodule_search_locations else file.parent)])
        if own is None or not own.has_location or not self.holds(str(own.origin)):
            self._notice_if_unbuilt(name, [os.path.dirname(str(spec.origin))])
            raise NotInCommit(
                f"{name} is in the working tree ({spec.origin}), but not in {self.commit[:SHORT]}; "
                "if a build makes it, give --build-command",
                name=name,
            )
        return own
