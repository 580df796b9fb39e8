"""The reaper is a tiny process that outlives the parent just long enough to clean up after it, also after `kill -9`.

It reads `+PID` and `-PID` lines. When its input ends it kills the processes that are left, and removes the
scratch folder. A paused or hung process could not do that for itself. It needs only the standard library.
"""

import contextlib
import glob
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

# All that is started for a reaper inherits this variable. On Linux it finds those whose ids nobody has told.
_OWNER_VARIABLE = "BENCHTRACK_OWNER"
_MAX_SWEEPS = 10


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
        self.variables = {_OWNER_VARIABLE: str(self.scratch)}
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", __file__, str(self.scratch)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            env=os.environ | {_OWNER_VARIABLE: ""},  # so that another reaper lets it finish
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


def _kill_marked(scratch: str) -> bool:
    """Kills the processes that have this reaper's variable, and returns whether there were any."""
    mark = os.fsencode(f"{_OWNER_VARIABLE}={scratch}")
    found = False
    for file in map(Path, glob.glob("/proc/[0-9]*/environ")):
        with contextlib.suppress(OSError):
            if mark in file.read_bytes().split(b"\0"):
                os.kill(int(file.parent.name), signal.SIGKILL)
                found = True
    return found


def main(scratch: str) -> None:
    # A scheduler may signal every process of a job; this one has to be the last to go.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    alive: set[int] = set()
    for line in sys.stdin:
        if line[0] == "+":
            alive.add(int(line[1:]))
        else:
            alive.discard(int(line[1:]))
    for pid in alive:
        kill_group(pid)
        with contextlib.suppress(OSError):  # a process that was detached may lead no group
            os.kill(pid, 9)
    for _ in range(_MAX_SWEEPS):  # one of them may just be starting another
        if not _kill_marked(scratch):
            break
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1])
