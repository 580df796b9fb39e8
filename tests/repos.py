"""Git repositories for the tests."""

import hashlib
import os
from pathlib import Path

from support import shell, write

BENCH = """
    from lib.work import VERSION, run

    def build():
        return {"run": run, "evaluate": lambda: {"version": VERSION}}
"""
IDENTITY = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "protocol.file.allow=always")


def git(*words):
    return shell("git", *IDENTITY, *words).out.strip()


def work(ms=1, version=1, mib=0):
    """The text of lib/work.py. Its metric `version` tells which code ran."""
    return f"""
        import time

        VERSION = {version}

        def run():
            held = b"x" * {mib} * 2**20
            time.sleep({ms} / 1000)
            return len(held) > -1
    """


def versions(runs):
    return [run["cases"][0]["metrics"]["version"] for run in runs]


def commit(subject, files=None):
    for name, text in (files or {}).items():
        write(name, text)
    git("add", "--all")
    git("commit", "--quiet", "--allow-empty", "--message", subject)
    return git("rev-parse", "HEAD")


def begin(monkeypatch, name="repo"):
    """Enters a new repository."""
    git("init", "--quiet", "--initial-branch=main", name)
    monkeypatch.chdir(name)
    write(".gitignore", "out.*\n__pycache__\n*.so\ndata/\n")


def snapshot():
    """Every file of the repository, git's own too, but for the results and Python's caches."""
    files = (Path(folder, name) for folder, _, names in os.walk(".") for name in names)
    own = (
        file
        for file in files
        if not file.parts[0].startswith(("out.", ".benchtrack", "mlruns")) and file.suffix != ".pyc"
    )
    return {file: hashlib.sha256(file.read_bytes()).hexdigest() for file in own}
