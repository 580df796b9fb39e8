"""This module manages the folders that benchtrack makes, and keeps them out of git.

Results and MLflow's store lie in the user's folder. What is costly to make, such as a checkout or a converted model,
lies in a cache outside it.
"""

import contextlib
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from benchtrack.spec.time_limits import MAX_WAIT_S

RESULTS_FOLDER = ".benchtrack"
ARTIFACTS_FOLDER = "mlruns"
# These are glob patterns. SQLite keeps its journals beside the database, and we keep its lock there.
OWN_NAMES = (RESULTS_FOLDER, ARTIFACTS_FOLDER, "mlflow.db", "mlflow.db.lock", "mlflow.db-*", ".mlflow.db.*")

_CACHE_KEPT_DAYS = 30  # the days are counted from an entry's last use
# BENCHTRACK_CACHE_DIR may hold the user's folders too. Each of ours has a file with this ending beside it.
_OWNER_MARK = ".made-by-benchtrack"
_COMPLETE_FILE = ".whole"  # this file is written into an entry last


def ignore_in_git(folder: Path) -> None:
    rules = folder / ".gitignore"
    try:
        rules.write_text("*\n")
    except OSError:
        rules.unlink(missing_ok=True)  # a full disk leaves it empty, and it would never be written again
        raise


def make_ignored_folder(folder: Path, mode: int = 0o777) -> None:
    """Makes a folder that ignores itself in git.

    A folder that holds something already may be the user's, and is left as it is.
    """
    folder.mkdir(mode, parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        ignore_in_git(folder)


def ignores_itself(folder: Path) -> bool:
    rules = folder / ".gitignore"
    return rules.is_file() and "*" in rules.read_text(errors="replace").splitlines()


def cache_folder(kind: str) -> Path:
    """Returns the folder in which entries of this kind are cached."""
    import platformdirs

    chosen = os.environ.get("BENCHTRACK_CACHE_DIR")
    return Path(chosen or platformdirs.user_cache_dir("benchtrack")).resolve() / kind


def _remove_unused(cache: Path) -> None:
    from filelock import FileLock, Timeout

    for mark in cache.glob(f"?*{_OWNER_MARK}"):
        entry = mark.with_name(mark.name.removesuffix(_OWNER_MARK))
        with contextlib.suppress(OSError, Timeout):
            if time.time() - entry.stat().st_mtime > _CACHE_KEPT_DAYS * 24 * 3600:
                with FileLock(f"{entry}.lock", timeout=0):
                    (entry / _COMPLETE_FILE).unlink(missing_ok=True)
                    shutil.rmtree(entry)
                    mark.unlink()


def make_once(entry: Path, make: Callable[[], object], is_intact: Callable[[], bool] = lambda: True) -> None:
    """Has `make` fill the folder, unless an earlier call has done that to its end and the folder is intact.

    The folder's name must hold a hash of what it is made of, so that no folder of the user's can have it.
    """
    from filelock import FileLock

    complete = entry / _COMPLETE_FILE
    make_ignored_folder(entry.parent, mode=0o700)
    with FileLock(f"{entry}.lock", timeout=MAX_WAIT_S):
        entry.with_name(entry.name + _OWNER_MARK).touch()
        if not (complete.exists() and is_intact()):
            complete.unlink(missing_ok=True)
            shutil.rmtree(entry, ignore_errors=True)  # a killed or failed attempt may have left files
            entry.mkdir()
            make()
            complete.touch()
        entry.touch()
    _remove_unused(entry.parent)
