"""Finds the data that a commit's code needs beside its own files, and decides what is too large to copy."""

import fnmatch
import itertools
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchtrack.system.git import Repository
from benchtrack.system.own_files import ARTIFACTS_FOLDER, OWN_NAMES

MOST_COPIED_FILES = 10_000  # of one folder
_CODE_SUFFIXES = {".py", ".pyc", ".pyd", ".so", ".dylib", ".dll", ".o", ".a"}


@dataclass(frozen=True)
class DataItem:
    """A file to copy or to link, or a file or folder that can only be linked."""

    source: Path
    place: Path  # in the variant's copy
    size: int | None  # None if it can only be linked
    entry: Path | None  # the place of the untracked path or the link that it was found under; None if it is tracked
    reached_through: Path  # where the last link on the way to it leads, or else its own entry


def files_in(folder: Path) -> Iterator[Path]:
    """Yields all below the folder that is no folder itself. It follows no link."""
    for parent, folders, files in os.walk(folder):
        yield from (Path(parent, name) for name in files)
        yield from filter(Path.is_symlink, (Path(parent, name) for name in folders))


def is_code(file: Path) -> bool:
    return not _CODE_SUFFIXES.isdisjoint(file.suffixes) or (os.path.isfile(file) and os.access(file, os.X_OK))


def holds_code(path: Path) -> bool:
    if path.is_symlink() or not path.is_dir():
        return is_code(path)
    return any(map(is_code, files_in(path)))


def untracked_in(repositories: Sequence[Repository]) -> list[Path]:
    """Returns their untracked paths but for our own. `mlruns` is among them, since it may hold the user's models."""
    ours = [pattern for pattern in OWN_NAMES if pattern != ARTIFACTS_FOLDER]
    paths = (repository.root / name for repository in repositories for name in repository.untracked())
    return [path for path in paths if not any(fnmatch.fnmatchcase(path.name, pattern) for pattern in ours)]


def has_too_many_files(folder: Path) -> bool:
    return any(itertools.islice(files_in(folder), MOST_COPIED_FILES, None))


def too_large_to_copy(items: Sequence[DataItem], most_bytes: int) -> set[DataItem]:
    """Returns what can only be linked, and the files that are left when the smallest are copied first."""
    files = sorted((item for item in items if item.size is not None), key=lambda item: item.size or 0)
    totals = itertools.accumulate(item.size or 0 for item in files)
    return set(items) - {item for item, total in zip(files, totals, strict=True) if total <= most_bytes}
