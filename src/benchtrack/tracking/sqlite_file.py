"""Creates a SQLite store atomically, since MLflow's migrations cannot go on after an interruption."""

import contextlib
import os
import re
import shlex
import sqlite3
from pathlib import Path

from benchtrack.spec.errors import BadInput
from benchtrack.spec.time_limits import QUERY_LIMIT_S


def is_absent(file: Path) -> bool:
    return not file.exists() or (file.is_file() and file.stat().st_size == 0)


def create_if_absent(file: Path) -> None:
    """Creates the store under another name, and renames it. Only this locks, so a reader needs no right to write."""
    if file.is_dir():
        raise BadInput(f"--tracking-uri: {file} is a folder, not a database file")
    if not is_absent(file):
        return
    from filelock import FileLock
    from mlflow.store.tracking import DEFAULT_LOCAL_FILE_AND_ARTIFACT_PATH
    from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

    file = file.resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{file}.lock", timeout=QUERY_LIMIT_S, mode=0o666):
        if not is_absent(file):
            return
        _remove_partial_files(file)  # a process that was killed may have left some
        # MLflow keeps a connection for each URI, so no name may come twice.
        partial = file.with_name(f".{file.name}.{os.urandom(4).hex()}.partial")
        uri = "sqlite:///" + str(partial).replace("%", "%25").replace("?", "%3F")
        try:
            SqlAlchemyStore(uri, DEFAULT_LOCAL_FILE_AND_ARTIFACT_PATH).engine.dispose()
            partial.replace(file)
        finally:
            _remove_partial_files(file)


def _remove_partial_files(file: Path) -> None:
    ours = re.compile(rf"\.{re.escape(file.name)}\.[0-9a-f]{{8}}\.partial(-journal|-wal|-shm)?")
    for path in file.parent.iterdir():
        if ours.fullmatch(path.name):
            path.unlink(missing_ok=True)


def remedy_if_cut_short(file: Path) -> str | None:
    """Returns what to do about a store that does not open, if its creation or an upgrade was interrupted."""
    quoted = shlex.quote(str(file))
    with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(file)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        quoted_tables = ('"' + name.replace('"', '""') + '"' for name in tables if "alembic" not in name)
        if not any(database.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchone() for name in quoted_tables):
            return f"its creation was cut short, and it holds nothing; remove it with `rm {quoted}` and run again"
        if left := [name for name in tables if name.startswith("_alembic_tmp_")]:
            return f"an upgrade was cut short; keep a copy, drop its table {left[0]}, and run `mlflow db upgrade` on it"
    return None
