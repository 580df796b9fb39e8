"""This module turns Ctrl-C, SIGTERM and a closed terminal into one orderly stop."""

import contextlib
import signal
import threading
from collections.abc import Iterator

EXIT_CODE_BASE = 128  # a shell adds the number of the signal that has ended a command
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Interrupted(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.exit_code = EXIT_CODE_BASE + number


def exit_code_of(interrupt: KeyboardInterrupt) -> int:
    return interrupt.exit_code if isinstance(interrupt, Interrupted) else EXIT_CODE_BASE + signal.SIGINT


class Interrupts:
    """This receives the signals of one command. Only the first counts: `mlflow run` follows a Ctrl-C with a SIGTERM."""

    def __init__(self) -> None:
        self.received: Interrupted | None = None
        self.is_held = False

    def handle(self, number: int, frame: object) -> None:
        if self.received is None:
            self.received = Interrupted(number)
            if not self.is_held:
                raise self.received

    def hold(self) -> None:
        """Makes a signal wait until `release`."""
        self.is_held = True

    def release(self) -> None:
        """Ends a `hold`, and raises the signal if one has come."""
        self.is_held = False
        if self.received:
            raise self.received

    @contextlib.contextmanager
    def released(self) -> Iterator[None]:
        """Lets a signal stop the block, and makes a later one wait."""
        try:
            self.release()
            yield
        finally:
            self.hold()

    def dismiss(self) -> None:
        """Forgets a signal that was the usual way to end."""
        self.received = None


_active: list[Interrupts] = []  # holds the running command's handler, if there is one


def _in_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def was_received() -> bool:
    return bool(_active and _active[0].received)


def raise_if_received() -> None:
    """Raises a signal again that Python has swallowed, as it does in a destructor or a weak reference's callback."""
    if _active and _active[0].received and _in_main_thread():
        raise _active[0].received


@contextlib.contextmanager
def postponed() -> Iterator[None]:
    """Lets a signal wait until the end of the block."""
    if not _active or _active[0].is_held or not _in_main_thread():
        yield
        return
    interrupts = _active[0]
    try:
        interrupts.hold()
        yield
    finally:
        interrupts.release()


@contextlib.contextmanager
def _handlers_installed(interrupts: Interrupts) -> Iterator[None]:
    # Under nohup SIGHUP is ignored, and must stay so.
    numbers = [number for number in _SIGNALS if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN]
    earlier = {number: signal.getsignal(number) for number in numbers}
    try:
        _active.append(interrupts)
        for number in numbers:
            signal.signal(number, interrupts.handle)
        yield
    finally:
        _active.clear()
        for number, handler in earlier.items():
            signal.signal(number, handler)


@contextlib.contextmanager
def caught() -> Iterator[Interrupts]:
    """Catches the signals of a command or of one of its steps.

    The steps share their command's signals, so one that came while a step was saving stops the next at its start.
    """
    if not _in_main_thread():
        yield Interrupts()
    elif not _active:
        interrupts = Interrupts()
        with _handlers_installed(interrupts):
            yield interrupts
    else:
        interrupts = _active[0]
        was_held = interrupts.is_held
        try:
            interrupts.release()
            yield interrupts
        finally:
            interrupts.is_held = was_held
