"""The runner tells whoever is watching how far it is. It speaks only between samples."""

import contextlib
import io
import math
import os
import shutil
import sys
import time
from typing import NamedTuple

from benchtrack.text.numerals import duration
from benchtrack.text.safe_text import printable

_BAR_WIDTH = 24
_SECONDS_BETWEEN_LINES = 10
_WIDEST_RANGE_AS_ONE_FIGURE = 2  # the factor between its ends


class TimeLeft(NamedTuple):
    """This is a range, since a run may find its answer at any round."""

    least_s: float
    most_s: float

    def after(self, seconds: float) -> "TimeLeft":
        return TimeLeft(max(self.least_s - seconds, 0), max(self.most_s - seconds, 0))

    def __str__(self) -> str:
        if self.most_s <= _WIDEST_RANGE_AS_ONE_FIGURE * self.least_s:
            return f"about {duration(math.sqrt(self.least_s * self.most_s))} left"
        if self.least_s < 1:
            return f"at most {duration(self.most_s)} left"
        return f"{duration(self.least_s)} to {duration(self.most_s)} left"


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

    def step(self, text: str, done: int, total: int, left: TimeLeft | None = None) -> None:
        pass

    def close(self) -> None:
        pass


def _bar_line(text: str, done: int, total: int, estimate: str) -> str:
    """Returns the bar as one line of the terminal. Where that is too narrow, the text is cut and the estimate stays."""
    # Importing them takes as long as all else that a command does before it can refuse an option.
    from rich.console import Console
    from rich.progress_bar import ProgressBar
    from rich.text import Text

    width = shutil.get_terminal_size().columns - 1
    bar_width = min(_BAR_WIDTH, width // 4)
    drawn = io.StringIO()  # rich must not touch the terminal, which may be gone
    console = Console(file=drawn, force_terminal=True, width=width)
    line = Text()
    for segment in console.render(ProgressBar(total, done, bar_width)):
        line.append(segment.text, segment.style)
    line.align("left", bar_width)  # without colours, rich draws only the part that is done
    title = Text(f" {printable(text)}")
    title.truncate(max(width - bar_width - len(estimate), 1), overflow="ellipsis")
    console.print(Text.assemble(line, title, estimate), end="", no_wrap=True)
    return drawn.getvalue()


class StderrProgress(Progress):
    """Draws the bar only when it is told of a step, since rich's live display would redraw it during samples."""

    def __init__(self, quiet: bool = False, notes_follow: bool = False) -> None:
        """Prints to standard error. With `notes_follow` it leaves the runs' notes to the report."""
        super().__init__()
        self._quiet = quiet
        self._notes_follow = notes_follow
        self._has_bar = sys.stderr.isatty() and not quiet and os.environ.get("TERM") != "dumb"
        self._bar = ""
        self._has_begun = False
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
        if not (self._notes_follow and self._has_begun):
            super().warn_once(text, about)

    def step(self, text: str, done: int, total: int, left: TimeLeft | None = None) -> None:
        now = time.monotonic()
        self._has_begun = True
        estimate = f", {left}" if left and left.most_s >= 1 else ""
        if self._has_bar:
            self._bar = _bar_line(text, done, total, estimate)
            self._write()
        elif text.partition(":")[0] != self._stage or now - self._last_written > _SECONDS_BETWEEN_LINES:
            self._stage = text.partition(":")[0]
            self._last_written = now
            self.say(text + estimate)

    def close(self) -> None:
        self._bar = ""
        self._has_begun = False
        self._write()
