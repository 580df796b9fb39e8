"""Progress on standard error: a bar on a terminal, plain lines elsewhere."""

import contextlib
import os
import shutil
import sys
import time

from benchtrack.core.safe_text import printable
from benchtrack.runner.progress import Progress

_BAR_WIDTH = 24
_SECONDS_BETWEEN_LINES = 10


class StderrProgress(Progress):
    """Drawn by hand, once a case: a library's bar redraws from a thread of its own, during samples."""

    def __init__(self) -> None:
        self._has_bar = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._bar = ""
        self._began: float | None = None
        self._last_line = ("", 0.0)

    def _write(self, line: str = "") -> None:
        # The terminal may be gone, and the results still have to be saved.
        with contextlib.suppress(OSError):
            sys.stderr.write(
                ("\r\x1b[K" if self._has_bar else "") + (f"{printable(line)}\n" if line else "") + self._bar
            )
            sys.stderr.flush()

    def say(self, text: str) -> None:
        self._write(text)

    def warn(self, text: str) -> None:
        self._write(f"warning: {text}")

    def step(self, text: str, done: int, total: int) -> None:
        now = time.monotonic()
        self._began = self._began or now
        left = (now - self._began) * (total - done) / done if done else 0
        estimate = (
            f", about {left / 60:.0f} min left" if left >= 90 else f", about {left:.0f} s left" if left >= 1 else ""
        )
        if self._has_bar:
            filled = _BAR_WIDTH * done // total
            bar = f"[{'#' * filled}{'.' * (_BAR_WIDTH - filled)}] {printable(text)}{estimate}"
            self._bar = bar[: shutil.get_terminal_size().columns - 1]
            self._write()
        elif (stage := text.partition(":")[0]) != self._last_line[0] or now - self._last_line[
            1
        ] > _SECONDS_BETWEEN_LINES:
            self._last_line = stage, now
            self._write(text + estimate)

    def close(self) -> None:
        self._bar, self._began = "", None
        self._write()
