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

from benchtrack.instruments import read_only
from benchtrack.instruments.git import Repository
from benchtrack.instruments.own_files import OWN_NAMES
from benchtrack.spec.values import MIB
from benchtrack.workloads.checkout import Checkout

MOST_COPIED_BYTES = 256 * MIB
MOST_COPIED_BYTES_WITHOUT_LINKS = 4096 * MIB  # where this machine cannot make anything read-only
MOST_COPIED_FILES = 10_000  # of one folder of data
_LARGE_FILE_BYTES = 16 * MIB  # a commit's own file of this size counts as data, such as weights in Git LFS
_CODE_SUFFIXES = {".py", ".pyc", ".pyd", ".so", ".dylib", ".dll", ".o", ".a"}


@dataclass(frozen=True)
class _Data:
    source: Path  # a file, or a folder with too many files to copy
    place: Path  # in the copy
    size: float
    part_of: Path | None  # the untracked entry or the link, in the copy; None for a file of the commit's own


def files_in(folder: Path) -> Iterator[Path]:
    """Yields all below the folder that is no folder itself. It follows no link."""
    for parent, folders, files in os.walk(folder):
        yield from (Path(parent, name) for name in files)
        yield from filter(Path.is_symlink, (Path(parent, name) for name in folders))


def _is_code(file: Path) -> bool:
    return not _CODE_SUFFIXES.isdisjoint(file.suffixes) or (os.path.isfile(file) and os.access(file, os.X_OK))


def _holds_code(path: Path) -> bool:
    if path.is_symlink() or not path.is_dir():
        return _is_code(path)
    return any(map(_is_code, files_in(path)))


def _is_ours(path: Path) -> bool:
    return any(fnmatch.fnmatchcase(path.name, pattern) for pattern in OWN_NAMES)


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


def redirect_links(checkout: Path, working_tree: Path) -> None:
    """Turns the links that lead into the working tree to the checkout's own files."""
    for link in list(filter(Path.is_symlink, files_in(checkout))):
        if not (target := _target_of(link, checkout, working_tree)).is_absolute():
            link.unlink()
            _link_inside(link, checkout / target)


class _Copy:
    def __init__(self, folder: Path, working_tree: Path) -> None:
        self._folder = folder
        self._working_tree = working_tree
        self.data: list[_Data] = []  # what is yet to be copied or linked

    def add_checkout(self, checkout: Path) -> None:
        for parent, _, _ in os.walk(checkout):
            (self._folder / Path(parent).relative_to(checkout)).mkdir(parents=True)
        for file in files_in(checkout):
            place = self._folder / file.relative_to(checkout)
            if file.is_symlink():
                target = _target_of(file, checkout, self._working_tree)
                if target.is_absolute():
                    self._add_data(target, place, place)
                else:
                    _link_inside(place, self._folder / target)
            elif file.stat().st_size >= _LARGE_FILE_BYTES and not _is_code(file):
                self.data.append(_Data(file, place, file.stat().st_size, None))
            elif file.is_file():
                shutil.copy2(file, place)

    def add_untracked(self, repository: Repository) -> None:
        """Code is left out, since what was built in the working tree is not the commit's."""
        for name in repository.untracked():
            source = repository.root / name
            place = self._folder / source.relative_to(self._working_tree)
            is_own_folder = place.parent.is_dir() and place.parent.resolve() == place.parent
            if is_own_folder and not _is_ours(source) and not _holds_code(source):
                self._add_data(source, place, place)

    def _add_data(self, source: Path, place: Path, part_of: Path, above: Sequence[Path] = ()) -> None:
        """The commit's own files win. `above` has the folders that led here, since links can form a circle."""
        real = Path(os.path.realpath(source))
        if place.is_symlink() or place.is_file() or real in above or self._folder.is_relative_to(real):
            return
        if source.is_symlink() and real.is_relative_to(self._working_tree):
            if not place.exists():
                _link_inside(place, self._folder / real.relative_to(self._working_tree))
        elif real.is_char_device():
            place.symlink_to(real)  # such as /dev/null
        elif os.path.isfile(real):
            if not place.exists():
                self.data.append(_Data(real, place, real.stat().st_size, part_of))
        elif os.access(real, os.R_OK | os.X_OK) and real.is_dir():
            if not place.exists() and any(itertools.islice(files_in(real), MOST_COPIED_FILES, None)):
                self.data.append(_Data(real, place, float("inf"), part_of))
                return
            place.mkdir(exist_ok=True)
            for child in itertools.filterfalse(_is_ours, real.iterdir()):
                self._add_data(child, place / child.name, part_of, (*above, real))


def _beyond(data: Sequence[_Data], most_bytes: int) -> set[_Data]:
    """Returns what is left when the smallest are copied first."""
    by_size = sorted(data, key=lambda one: one.size)
    totals = itertools.accumulate(one.size for one in by_size)
    return {one for one, total in zip(by_size, totals, strict=True) if total > most_bytes}


def _to_protect(linked: Collection[_Data], roots: Sequence[Path]) -> list[str]:
    """Returns the roots whole, since code may follow a link and write beside its target, and what lies in none."""
    paths = set()
    for source in (one.source for one in linked):
        around = [root for root in roots if source.is_relative_to(root)]
        paths.update(around)
        if all(root.stat().st_dev != source.stat().st_dev for root in around):  # another mount stays writable
            paths.add(source)
    return sorted(map(str, paths))


def _put_in_place(data: _Data, as_link: bool) -> None:
    if os.path.lexists(data.place):
        return
    if as_link:
        data.place.symlink_to(data.source)
        return
    with contextlib.suppress(FileNotFoundError, PermissionError):  # the working tree could not read it either
        shutil.copy2(data.source, data.place)


def make_copy(checkout: Path, commit: str, repositories: Sequence[Repository], folder: Path) -> Checkout:
    """Fills the folder. `repositories` are the commit's, and then those of its submodules."""
    working_tree = repositories[0].root
    copy = _Copy(folder, working_tree)
    copy.add_checkout(checkout)
    for repository in repositories:
        copy.add_untracked(repository)

    linked = _beyond(copy.data, MOST_COPIED_BYTES)
    method = read_only.working_method() if linked else None
    untracked = [one for one in copy.data if one.part_of]
    withheld = set()
    if method is None:
        linked = set()
        # Whole entries, since code that finds a part of a folder would do less work without a word.
        withheld = {one.part_of for one in _beyond(untracked, MOST_COPIED_BYTES_WITHOUT_LINKS)}
    for one in copy.data:  # in their order, so that the commit's own file wins
        if one.part_of not in withheld:
            _put_in_place(one, as_link=one in linked)
    for place in filter(None, withheld):
        for empty, _, _ in os.walk(place, topdown=False):
            with contextlib.suppress(OSError):  # the commit has files of its own there
                os.rmdir(empty)

    def from_root(places: set[Path | None]) -> list[str]:
        return sorted(str(place.relative_to(folder)) for place in places if place)

    return Checkout(
        working_tree=str(working_tree),
        folder=str(folder),
        commit=commit,
        shared=from_root({one.part_of for one in untracked} - withheld),
        withheld=from_root(withheld),
        read_only=_to_protect(linked, [working_tree, checkout]),
        read_only_method=method,
    )
