"""Folders that are costly to make, such as checkouts and converted models, kept outside the user's tree."""

import contextlib
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from benchtrack.spec.time_limits import LONGEST_WAIT_S
from benchtrack.system.own_files import make_ignored_folder

KEPT_DAYS = 30  # after its last use
# BENCHTRACK_CACHE_DIR may hold the user's folders too. Each of ours has a file with this ending beside it.
_MARK = ".made-by-benchtrack"


def cache_of(kind: str) -> Path:
    import platformdirs

    chosen = os.environ.get("BENCHTRACK_CACHE_DIR")
    return Path(chosen or platformdirs.user_cache_dir("benchtrack")).resolve() / kind


def _remove_unused(cache: Path) -> None:
    from filelock import FileLock, Timeout

    for mark in cache.glob(f"?*{_MARK}"):
        entry = mark.with_name(mark.name.removesuffix(_MARK))
        with contextlib.suppress(OSError, Timeout):
            if time.time() - entry.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                with FileLock(f"{entry}.lock", timeout=0):
                    (entry / ".whole").unlink(missing_ok=True)
                    shutil.rmtree(entry)
                    mark.unlink()


def make_once(entry: Path, make: Callable[[], object], is_intact: Callable[[], bool] = lambda: True) -> None:
    """Has `make` fill the folder, unless an earlier call has done that to its end and the folder is intact.

    The folder's name must hold a hash of what it is made of, so that no folder of the user's can have it.
    """
    from filelock import FileLock

    make_ignored_folder(entry.parent, mode=0o700)
    with FileLock(f"{entry}.lock", timeout=LONGEST_WAIT_S):
        entry.with_name(entry.name + _MARK).touch()
        if not ((entry / ".whole").exists() and is_intact()):
            (entry / ".whole").unlink(missing_ok=True)
            shutil.rmtree(entry, ignore_errors=True)  # what a killed or failed attempt has left
            entry.mkdir()
            make()
            (entry / ".whole").touch()
        entry.touch()
    _remove_unused(entry.parent)
