"""Finds an interpreter that has benchtrack's dependencies, and runs this checkout's code in it.

This file runs under whichever python3 is on PATH, so it keeps to old syntax and the standard library.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import Iterator, NoReturn

PROJECT = Path(__file__).resolve().parents[1]
NEEDED = "torch transformers accelerate mlflow click psutil rich scipy filelock pynvml pydantic".split()  # noqa: SIM905
_CHECK_LIMIT_S = 300
_BUILD_LIMIT_S = 3 * 3600
_PR_SET_PDEATHSIG = 1
_SHELLS = ("bash", "sh", "dash", "zsh")
_CHECK_SCRIPT = (
    "import importlib.util, sys;"
    "print(*[name for name in sys.argv[1:] if not importlib.util.find_spec(name)],"
    " *['Python 3.11'] * (sys.version_info < (3, 11)), sep=', ')"
)
_START_SCRIPT = (
    "import sys; sys.path.insert(0, sys.argv[1]);"
    "from benchtrack.cli.project import run_entry_point;"
    "run_entry_point(sys.argv[3], sys.argv[4:], int(sys.argv[2]))"
)


def _parent_and_command(pid: int) -> tuple[int, str]:
    try:
        parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[1]
        command = os.fsdecode(Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")[0])
    except OSError:
        listed = subprocess.check_output(["ps", "-o", "ppid=", "-o", "comm=", "-p", str(pid)], text=True)
        parent, command = listed.strip().split(None, 1)
    return int(parent), command


def _mlflow_process() -> tuple[int, str]:
    """Returns the id and the interpreter of `mlflow run`, or 0 when this file was started by hand."""
    if "MLFLOW_RUN_ID" not in os.environ:
        return 0, ""
    pid = os.getppid()
    while True:
        parent, command = _parent_and_command(pid)
        if os.path.basename(command) not in _SHELLS or parent <= 1:
            return pid, command
        pid = parent


def _missing(python: str) -> str:
    """Returns what this interpreter lacks, in words, or "" if it has everything."""
    try:
        command = [python, "-c", _CHECK_SCRIPT, *NEEDED]
        return subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL, timeout=_CHECK_LIMIT_S).strip()
    except (OSError, subprocess.SubprocessError):
        return "a working Python"


def _die_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _conda_python() -> str | None:
    """Returns the Python of conda.yaml's environment, which is built once and shared by all checkouts."""
    conda = next(filter(None, map(shutil.which, (os.environ.get("CONDA_EXE", ""), "conda", "mamba"))), None)
    if conda is None:
        return None
    digest = hashlib.sha256((PROJECT / "conda.yaml").read_bytes()).hexdigest()[:12]
    prefix = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "benchtrack", f"conda-{digest}")
    prefix.parent.mkdir(parents=True, exist_ok=True)
    import fcntl

    with open(f"{prefix}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / ".complete").exists():
            print(f"building the environment of conda.yaml in {prefix}; later runs reuse it", file=sys.stderr)
            shutil.rmtree(prefix, ignore_errors=True)
            command = [
                conda,
                "env",
                "create",
                "--quiet",
                "--yes",
                "--prefix",
                str(prefix),
                "--file",
                str(PROJECT / "conda.yaml"),
            ]
            try:
                subprocess.check_call(command, stdout=sys.stderr, timeout=_BUILD_LIMIT_S, preexec_fn=_die_with_parent)
            except subprocess.SubprocessError:
                _fail(f"conda could not build the environment; see above, or run `make install` in {PROJECT}")
            (prefix / ".complete").touch()
    return str(prefix / "bin" / "python")


def _interpreters(mlflow_python: str) -> Iterator[str]:
    # `.venv/bin/mlflow` may be called without activating its environment.
    if os.path.isabs(mlflow_python) and os.path.basename(mlflow_python).lower().startswith("python"):
        yield mlflow_python
    yield sys.executable
    yield str(PROJECT / ".venv" / "bin" / "python")
    conda_python = _conda_python()
    if conda_python:
        yield conda_python


def _fail(message: str) -> NoReturn:
    print(f"error: {message}", file=sys.stderr)
    sys.exit(3)


def run(entry_point: str) -> NoReturn:
    if os.name != "posix":
        _fail("`mlflow run` of this project needs Linux or macOS; use `benchtrack run`")
    mlflow_pid, mlflow_python = _mlflow_process()
    first_lack = ""
    for python in _interpreters(mlflow_python):
        missing = _missing(python)
        if not missing:
            if first_lack:
                print(f"{first_lack}; measuring with {python}", file=sys.stderr, flush=True)
            os.execv(
                python,
                [python, "-P", "-c", _START_SCRIPT, str(PROJECT / "src"), str(mlflow_pid), entry_point, *sys.argv[1:]],
            )
        first_lack = first_lack or f"{python} lacks {missing}"
    _fail(f"{first_lack}; in a clone of benchtrack run `pip install .` or `make install`, or install conda")
