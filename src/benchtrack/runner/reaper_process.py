"""This script is the reaper: `python -I -S reaper_process.py SCRATCH_FOLDER`.

It reads `+PID` and `-PID` lines. When its input ends it kills the processes that are left, and removes the scratch
folder. Every bench and checkout starts one, so it imports as little as it can: that would be most of its time.
"""

import contextlib
import os
import signal
import sys

# All that is started for a reaper inherits this variable. On Linux it finds those whose ids nobody has told.
OWNER_VARIABLE = "BENCHTRACK_OWNER"
_MAX_SWEEPS = 10


def _kill_with_group(pid: int) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    with contextlib.suppress(OSError):  # a process that was detached may lead no group
        os.kill(pid, 9)


def _kill_marked(scratch: str) -> bool:
    """Kills the processes that have this reaper's variable, and returns whether there were any."""
    try:
        pids = [name for name in os.listdir("/proc") if name.isdecimal()]
    except OSError:
        return False
    mark = os.fsencode(f"{OWNER_VARIABLE}={scratch}")
    found = False
    for pid in pids:
        with contextlib.suppress(OSError), open(f"/proc/{pid}/environ", "rb") as environment:
            if mark in environment.read().split(b"\0"):
                os.kill(int(pid), signal.SIGKILL)
                found = True
    return found


def _remove(folder: str) -> None:
    try:
        os.rmdir(folder)
    except OSError:
        import shutil

        shutil.rmtree(folder, ignore_errors=True)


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
        _kill_with_group(pid)
    for _ in range(_MAX_SWEEPS):  # one of them may just be starting another
        if not _kill_marked(scratch):
            break
    _remove(scratch)


if __name__ == "__main__":
    main(sys.argv[1])
