"""The runner tells whoever is watching how far it is. It speaks only between samples."""

import contextlib
import os
import shutil
import sys
import time

from benchtrack.text.numerals import duration
from benchtrack.text.safe_text import printable


class Progress:
    """This base class shows nothing. Its subclasses show the progress."""

    def __init__(self) -> None:
        self._warned: set[str] = set()

    def say(self, text: str) -> None:
        pass

    def warn(self, text: str) -> None:
        pass

    def warn_once(self, text: str, about: str) -> None:
        """Gives a warning only for the first variant that it holds for."""
        if text not in self._warned:
            self._warned.add(text)
            self.warn(f"{about}: {text}")

    def step(self, text: str, done: int, total: int, may_end_sooner: bool = False) -> None:
        pass

    def close(self) -> None:
        pass


_BAR_WIDTH = 24
_SECONDS_BETWEEN_LINES = 10


class StderrProgress(Progress):
    """Draws its own bar once a case, since a library's bar would redraw from a thread during samples."""

    def __init__(self, quiet: bool = False, notes_follow: bool = False) -> None:
        """Prints to standard error. With `notes_follow` it leaves the runs' notes to the report."""
        super().__init__()
        self._quiet = quiet
        self._notes_follow = notes_follow
        self._has_bar = sys.stderr.isatty() and not quiet and os.environ.get("TERM") != "dumb"
        self._bar = ""
        self._began: float | None = None
        self._stage = ""  # the newest line's text up to its colon
        self._last_written = 0.0

    def _write(self, line: str = "") -> None:
        # The terminal may be gone, and the results still have to be saved.
        with contextlib.suppress(OSError):
            clear = "\r\x1b[K" if self._has_bar else ""
            sys.stderr.write(clear + (f"{printable(line)}\n" if line else "") + self._bar)
            sys.stderr.flush()

    def say(self, text: str) -> None:
        if not self._quiet:
            self._write(text)

    def warn(self, text: str) -> None:
        self._write(f"warning: {text}")

    def warn_once(self, text: str, about: str) -> None:
        # A note that comes before the measuring is shown at once, since it may be a reason to stop.
        if not (self._notes_follow and self._began):
            super().warn_once(text, about)

    def step(self, text: str, done: int, total: int, may_end_sooner: bool = False) -> None:
        now = time.monotonic()
        if self._began is None:
            self._began = now
        left = (now - self._began) * (total - done) / done if done else 0
        estimate = f", {'at most' if may_end_sooner else 'about'} {duration(left)} left" if left >= 1 else ""
        if self._has_bar:
            filled = _BAR_WIDTH * done // total
            bar = f"[{'#' * filled}{'.' * (_BAR_WIDTH - filled)}] {printable(text)}{estimate}"
            self._bar = bar[: shutil.get_terminal_size().columns - 1]
            self._write()
        elif text.partition(":")[0] != self._stage or now - self._last_written > _SECONDS_BETWEEN_LINES:
            self._stage = text.partition(":")[0]
            self._last_written = now
            self.say(text + estimate)

    def close(self) -> None:
        self._bar = ""
        self._began = None
        self._write()
