"""Folders that are costly to make, such as checkouts and converted models, kept outside the user's tree."""

import contextlib
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

KEPT_DAYS = 30  # after its last use


def cache_of(kind: str) -> Path:
    import platformdirs

    chosen = os.environ.get("BENCHTRACK_CACHE_DIR")
    return Path(chosen or platformdirs.user_cache_dir("benchtrack")).resolve() / kind


def _remove_unused(cache: Path) -> None:
    from filelock import FileLock, Timeout

    for entry in filter(Path.is_dir, cache.iterdir()):
        with contextlib.suppress(OSError, Timeout):
            if time.time() - entry.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                with FileLock(f"{entry}.lock", timeout=0):
                    (entry / ".whole").unlink(missing_ok=True)
                    shutil.rmtree(entry)


def make_once(entry: Path, make: Callable[[], object], refresh: Callable[[], object] = lambda: None) -> None:
    """`make` fills the folder, which counts only once that has returned. Both run under the folder's lock."""
    from filelock import FileLock

    entry.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with FileLock(f"{entry}.lock"):
        if not (entry / ".whole").exists():
            shutil.rmtree(entry, ignore_errors=True)  # what a killed or failed attempt has left
            entry.mkdir()
            make()
            (entry / ".whole").touch()
        entry.touch()
        refresh()
    _remove_unused(entry.parent)
