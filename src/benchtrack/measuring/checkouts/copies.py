"""Gives a variant its own copy of a commit's checkout, with the data that the commit does not track.

Whatever its code writes then stays in that copy. Data that is too large to copy is linked, and read-only for it.
"""

import contextlib
import fnmatch
import itertools
import os
import shutil
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchtrack.spec.values import MIB
from benchtrack.system import read_only
from benchtrack.system.git import Repository
from benchtrack.system.own_files import ARTIFACTS_FOLDER, OWN_NAMES
from benchtrack.workloads.targets.checkout import Checkout

MAX_COPIED_BYTES = 256 * MIB
MAX_COPIED_BYTES_WITHOUT_LINKS = 4096 * MIB  # this limit applies where the machine cannot make anything read-only
_LARGE_FILE_BYTES = 16 * MIB  # a commit's own file of this size counts as data, such as weights in Git LFS
_MAX_PROTECTED_PATHS = 1000  # each costs every worker a mount
MAX_COPIED_FILES = 10_000  # the limit is for each folder
_CODE_SUFFIXES = {".py", ".pyc", ".pyd", ".so", ".dylib", ".dll", ".o", ".a"}


@dataclass(frozen=True)
class DataItem:
    """A data item is a file to copy or to link, or a file or folder that can only be linked."""

    source: Path
    place: Path  # where it goes in the variant's copy
    size: int | None  # None if it can only be linked
    entry: Path | None  # the place of the untracked path or the link that it was found under; None if it is tracked
    reached_through: Path  # where the last link on the way to it leads, or else its own entry


def files_in(folder: Path) -> Iterator[Path]:
    """Yields everything below the folder that is no folder itself. It follows no link."""
    for parent, folders, files in os.walk(folder):
        yield from (Path(parent, name) for name in files)
        yield from filter(Path.is_symlink, (Path(parent, name) for name in folders))


def _is_code(file: Path) -> bool:
    return not _CODE_SUFFIXES.isdisjoint(file.suffixes) or (os.path.isfile(file) and os.access(file, os.X_OK))


def _holds_code(path: Path) -> bool:
    if path.is_symlink() or not path.is_dir():
        return _is_code(path)
    return any(map(_is_code, files_in(path)))


def _untracked_in(repositories: Sequence[Repository]) -> list[Path]:
    """Returns their untracked paths but for our own. `mlruns` is among them, since it may hold the user's models."""
    ours = [pattern for pattern in OWN_NAMES if pattern != ARTIFACTS_FOLDER]
    paths = (repository.root / name for repository in repositories for name in repository.untracked())
    return [path for path in paths if not any(fnmatch.fnmatchcase(path.name, pattern) for pattern in ours)]


def _has_too_many_files(folder: Path) -> bool:
    return any(itertools.islice(files_in(folder), MAX_COPIED_FILES, None))


def _too_large_to_copy(items: Sequence[DataItem], most_bytes: int) -> set[DataItem]:
    """Returns what can only be linked, and the files that are left when the smallest are copied first."""
    files = sorted((item for item in items if item.size is not None), key=lambda item: item.size or 0)
    totals = itertools.accumulate(item.size or 0 for item in files)
    return set(items) - {item for item, total in zip(files, totals, strict=True) if total <= most_bytes}


def _target_of(link: Path, checkout: Path, working_tree: Path) -> Path:
    """Returns where a link of a checkout leads: from the checkout's root if it stays inside, and else absolutely."""
    text = os.readlink(link)
    in_checkout = Path(os.path.normpath(link.parent / text))
    if in_checkout.is_relative_to(checkout):
        return in_checkout.relative_to(checkout)
    named = Path(os.path.normpath(working_tree / link.parent.relative_to(checkout) / text))
    for path in (named, Path(os.path.realpath(named))):
        if path.is_relative_to(working_tree):
            return path.relative_to(working_tree)
    return named


def _link_inside(link: Path, target: Path) -> None:
    link.symlink_to(os.path.relpath(target, link.parent))


def redirect_links(checkout: Path, working_tree: Path) -> list[Path]:
    """Turns the links that lead into the working tree to the checkout's own files. Returns where the others lead."""
    outside = []
    for link in list(filter(Path.is_symlink, files_in(checkout))):
        target = _target_of(link, checkout, working_tree)
        if target.is_absolute():
            outside.append(target)
        else:
            link.unlink()
            _link_inside(link, checkout / target)
    return [target for target in outside if target.is_dir() or target.is_file()]


class _CopyBuilder:
    """Copies a checkout's code, makes the folders of its data, and lists that data in `items`."""

    def __init__(self, checkout: Path, folder: Path, repositories: Sequence[Repository]) -> None:
        self._checkout = checkout
        self._folder = folder
        self._working_tree = repositories[0].root
        self._untracked = _untracked_in(repositories)
        # What was built in the working tree is not the commit's.
        self._left_out = set(filter(_holds_code, self._untracked))
        self.items: list[DataItem] = []

    def add_checkout(self) -> None:
        checkout = self._checkout
        for parent, _, _ in os.walk(checkout):
            (self._folder / Path(parent).relative_to(checkout)).mkdir(parents=True)
        for file in files_in(checkout):
            place = self._folder / file.relative_to(checkout)
            if file.is_symlink():
                self._add_link(self._working_tree / _target_of(file, checkout, self._working_tree), place, place)
            elif file.stat().st_size >= _LARGE_FILE_BYTES and not _is_code(file):
                self.items.append(DataItem(file, place, file.stat().st_size, None, checkout))
            elif file.is_file():
                shutil.copy2(file, place)

    def add_untracked(self) -> None:
        for source in self._untracked:
            place = self._folder / source.relative_to(self._working_tree)
            # The commit may have a file or a link where the working tree has a folder.
            is_blocked = any(folder.is_symlink() or folder.is_file() for folder in place.parents)
            if source not in self._left_out and not is_blocked:
                place.parent.mkdir(parents=True, exist_ok=True)
                self._add_data(source, place, place, [source])

    def _add_link(self, target: Path, place: Path, entry: Path, followed: Sequence[Path] = ()) -> None:
        """Adds what a link leads to. `followed` has the targets on the way here, since links can form a circle."""
        real = Path(os.path.realpath(target))
        if self._is_in_copy(target):
            if not place.exists():
                _link_inside(place, self._folder / target.relative_to(self._working_tree))
        elif real.is_char_device():
            place.symlink_to(real)  # such as /dev/null
        elif self._must_not_be_copied(real):
            self.items.append(DataItem(real, place, None, entry, real))
        elif real not in followed:
            self._add_data(real, place, entry, [*followed, real])

    def _is_in_copy(self, target: Path) -> bool:
        """Returns whether the copy has its own counterpart of this path."""
        if not target.is_relative_to(self._working_tree):
            return False
        if (self._checkout / target.relative_to(self._working_tree)).exists():
            return True
        return self._left_out.isdisjoint((target, *target.parents))

    def _must_not_be_copied(self, real: Path) -> bool:
        """Tells whether this path must not be copied.

        Code of the working tree must not pass for the commit's, and a program looks for the files beside it.
        """
        if real.is_relative_to(self._working_tree):
            return _holds_code(real)
        return os.path.isfile(real) and os.access(real, os.X_OK) and read_only.working_method() is not None

    def _add_data(self, source: Path, place: Path, entry: Path, followed: Sequence[Path]) -> None:
        if place.is_symlink() or place.is_file():  # the commit's own files win
            return
        if source.is_symlink():
            self._add_link(Path(os.path.realpath(source)), place, entry, followed)
        elif os.path.isfile(source):
            self.items.append(DataItem(source, place, source.stat().st_size, entry, followed[-1]))
        elif os.path.isdir(source) and os.access(source, os.R_OK | os.X_OK):
            if self._folder.is_relative_to(source) or (not place.exists() and _has_too_many_files(source)):
                self.items.append(DataItem(source, place, None, entry, followed[-1]))
            else:
                place.mkdir(exist_ok=True)
                for child in source.iterdir():
                    self._add_data(child, place / child.name, entry, followed)


def _paths_to_protect(linked: Collection[DataItem], working_tree: Path) -> list[str]:
    """Returns more than the linked items, since code may follow a link and write beside its target."""
    paths = set()
    for item in linked:
        around = working_tree if item.source.is_relative_to(working_tree) else item.reached_through
        paths.add(around)
        if around.stat().st_dev != item.source.stat().st_dev:  # another mount would stay writable
            paths.add(item.source)
        for link in filter(Path.is_symlink, files_in(item.source)):
            target = Path(os.path.realpath(link))
            if not target.is_relative_to(around) and (os.path.isfile(target) or os.path.isdir(target)):
                paths.add(target)
    if len(paths) > _MAX_PROTECTED_PATHS:
        paths = {path.parent if path.is_file() else path for path in paths}
    return sorted(map(str, paths))


def _put_in_place(item: DataItem, as_link: bool) -> None:
    if os.path.lexists(item.place):
        return
    if as_link:
        item.place.symlink_to(item.source)
        return
    with contextlib.suppress(FileNotFoundError, PermissionError):  # the working tree could not read it either
        shutil.copy2(item.source, item.place)


def _remove_empty_folders(top: Path) -> None:
    for folder, _, _ in os.walk(top, topdown=False):
        with contextlib.suppress(OSError):  # the commit has files of its own there
            os.rmdir(folder)


def make_copy(checkout: Path, commit: str, repositories: Sequence[Repository], folder: Path) -> Checkout:
    """Fills the folder. `repositories` are the commit's, and then those of its submodules."""
    builder = _CopyBuilder(checkout, folder, repositories)
    builder.add_checkout()
    builder.add_untracked()

    linked = _too_large_to_copy(builder.items, MAX_COPIED_BYTES)
    method = read_only.working_method() if linked else None
    untracked = [item for item in builder.items if item.entry]
    withheld = set()
    if method is None:
        linked = set()
        # Whole entries, since code that finds a part of a folder would do less work without a word.
        withheld = {item.entry for item in _too_large_to_copy(untracked, MAX_COPIED_BYTES_WITHOUT_LINKS) if item.entry}
    for item in builder.items:  # in their order, so that the commit's own file wins
        if item.entry not in withheld:
            _put_in_place(item, as_link=item in linked)
    for entry in withheld:
        _remove_empty_folders(entry)

    given = {item.entry for item in untracked if item.entry} - withheld
    return Checkout(
        working_tree=str(repositories[0].root),
        folder=str(folder),
        commit=commit,
        untracked=sorted(str(entry.relative_to(folder)) for entry in given),
        withheld=sorted(str(entry.relative_to(folder)) for entry in withheld),
        read_only=_paths_to_protect(linked, repositories[0].root),
        read_only_method=method,
    )
