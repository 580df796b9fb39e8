"""The reaper is a tiny process that outlives the parent just long enough to clean up after it, also after `kill -9`.

A paused or hung process could not do that for itself. This is the parent's side, and `reaper_process.py` is the reaper.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benchtrack.runner import reaper_process
from benchtrack.runner.reaper_process import OWNER_VARIABLE


def kill_group(pid: int) -> None:
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)


class Reaper:
    """This is the parent's handle on a reaper. Leaving its `with` statement ends all that was started through it."""

    def __init__(self) -> None:
        self.scratch = Path(tempfile.mkdtemp(prefix="benchtrack-")).resolve()
        self.variables = {OWNER_VARIABLE: str(self.scratch)}
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", reaper_process.__file__, str(self.scratch)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            env=os.environ | {OWNER_VARIABLE: ""},  # so that another reaper lets it finish
            bufsize=0,
            start_new_session=True,
        )

    def __enter__(self) -> "Reaper":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._process.communicate()

    def _tell(self, line: str) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):
            self._process.stdin.write(f"{line}\n".encode())

    def watch(self, pid: int) -> None:
        self._tell(f"+{pid}")

    def forget(self, pid: int) -> None:
        self._tell(f"-{pid}")

    def start(
        self, command: str | Sequence[str], environment: Mapping[str, str], **options: Any
    ) -> "subprocess.Popen[bytes]":
        """Starts a watched process in a process group of its own. `options` are Popen's."""
        process = subprocess.Popen(command, env={**environment, **self.variables}, start_new_session=True, **options)
        self.watch(process.pid)
        return process
