"""Makes a folder appear whole or not at all: it is written under a hidden name on the same disk, and then renamed."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from benchtrack.spec.errors import BadInput, WorkFailed, one_line
from benchtrack.system import interrupts
from benchtrack.system.own_files import ignore_in_git

_PREFIX = ".benchtrack-export-"
_LOCK_FILE = "lock"
_CONTENT = "partial"


def _nearest_existing(folder: Path) -> Path:
    return next(parent for parent in folder.parents if parent.exists())


def check_free(folder: Path) -> None:
    """Raises BadInput unless a new folder can take this path, which has no links in it."""
    try:
        if folder.exists() and not folder.is_dir():
            raise BadInput(f"{folder} is a file; name a new or empty folder to export to")
        if folder.exists() and any(folder.iterdir()):
            raise BadInput(f"{folder} is not empty; name a new or empty folder to export to")
        # A rename replaces an empty folder. It cannot do that to a mount, and would leave a shell in a deleted one.
        if os.path.ismount(folder) or folder == Path.cwd():
            what = "a mount point" if os.path.ismount(folder) else "the working directory"
            raise BadInput(f"{folder} is {what}, which cannot be replaced in one step; name a new folder inside it")
        parent = _nearest_existing(folder)
    except OSError as error:
        raise BadInput(f"cannot export to {folder}: {error.strerror}") from None
    if not parent.is_dir() or not os.access(parent, os.W_OK):
        raise BadInput(f"cannot export to {folder}: {parent} is not a writable folder")


def _remove_abandoned(parent: Path) -> None:
    """Removes what killed exports have left. One that is still running holds its lock."""
    for lock in parent.glob(f"{_PREFIX}*/{_LOCK_FILE}"):
        with contextlib.suppress(OSError, Timeout):
            if (lock.parent / _CONTENT).is_dir():
                with FileLock(lock, timeout=0):
                    shutil.rmtree(lock.parent)


@contextlib.contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Gives a path to write the folder at. Whatever `publish` has not moved from there is removed afterwards."""
    parent = _nearest_existing(folder)
    _remove_abandoned(parent)
    hidden = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
    try:
        with FileLock(hidden / _LOCK_FILE):
            ignore_in_git(hidden)
            (hidden / _CONTENT).mkdir()
            yield hidden / _CONTENT / folder.name
    finally:
        with interrupts.postponed():
            shutil.rmtree(hidden, ignore_errors=True)


def _settle(partial: Path) -> None:
    """Gives all files the permissions of new ones, and waits until they are on the disk."""
    for cache in list(partial.rglob("__pycache__")):
        shutil.rmtree(cache)
    # safetensors writes for the owner alone, and a server in a container often runs as another user.
    file_mode = partial.stat().st_mode & 0o666
    for path in partial.rglob("*"):
        if path.is_file():
            path.chmod(file_mode)
            with path.open("rb") as file:
                os.fsync(file.fileno())


def publish(partial: Path, folder: Path) -> None:
    """Moves the finished folder into its place. It never replaces anything but an empty folder."""
    _settle(partial)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        if folder.is_dir():
            shutil.copymode(folder, partial)
        partial.rename(folder)
    except OSError as error:
        raise WorkFailed(f"cannot move the export to {folder}: {error.strerror or one_line(error)}") from None
