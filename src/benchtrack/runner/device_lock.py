"""Two measurements on one device would spoil each other's timings, so the second waits."""

import contextlib
import os
import platform
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import filelock

from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.time_limits import LONGEST_WAIT_S
from benchtrack.text.numerals import duration


class DeviceLocks(contextlib.ExitStack):
    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress
        self._held: set[str] = set()
        self.waited_s = 0.0

    def take(self, devices: Iterable[str]) -> None:
        """`cpu`, `mps` or a GPU's UUID. All take them in the same order, so two never wait for each other."""
        # Not TMPDIR, which is often a user's or a job's own.
        shared = "/tmp" if os.name == "posix" else tempfile.gettempdir()
        folder = Path(os.environ.get("BENCHTRACK_LOCK_DIR") or Path(shared, "benchtrack-locks"))
        machine = os.environ.get("SLURMD_NODENAME") or platform.node().partition(".")[0]
        for device in sorted(set(devices) - self._held, key=lambda device: (device != "cpu", device)):
            try:
                with contextlib.suppress(FileExistsError):
                    folder.mkdir()
                    folder.chmod(0o777)  # every user's measurements count
                self._wait_for(filelock.FileLock(folder / f"{machine}-{device}.lock", mode=0o666), device)
            except OSError as error:
                self._progress.warn(f"cannot check whether another benchtrack uses {device}: {error}")
            self._held.add(device)

    def _wait_for(self, lock: filelock.BaseFileLock, device: str) -> None:
        try:
            lock.acquire(timeout=0)
        except filelock.Timeout:
            self._progress.say(f"waiting: another benchtrack process is measuring on {device}")
            began = time.monotonic()
            try:
                lock.acquire(timeout=LONGEST_WAIT_S, poll_interval=0.5)
            except filelock.Timeout:
                waited = duration(LONGEST_WAIT_S)
                raise WorkFailed(f"another benchtrack has held {device} for {waited}; is it suspended?") from None
            self.waited_s += time.monotonic() - began
        self.callback(lock.release)
