"""A tiny process that outlives the parent just long enough to clean up after it, also after `kill -9`.

It reads `+PID` and `-PID` lines. When its input ends it kills the process groups that are left, and
removes the scratch folder. A paused or hung worker could not do that for itself.
"""

import contextlib
import os
import shutil
import signal
import sys


def kill_group(pid: int) -> None:
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)


def main(scratch: str) -> None:
    # A scheduler may signal every process of a job; this one has to be the last to go.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    alive: set[int] = set()
    for line in sys.stdin:
        (alive.add if line[0] == "+" else alive.discard)(int(line[1:]))
    for pid in alive:
        kill_group(pid)
        with contextlib.suppress(OSError):  # a process that was detached may lead no group
            os.kill(pid, 9)
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1])
