"""Turns Ctrl-C, SIGTERM and a closed terminal into one orderly stop."""

import contextlib
import signal
import threading
from collections.abc import Iterator

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Interrupted(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.exit_code = 128 + number


class Interrupts:
    """Only the first signal counts: `mlflow run` follows a Ctrl-C with a SIGTERM while we are saving."""

    def __init__(self) -> None:
        self.received: Interrupted | None = None
        self._held = False

    def _handle(self, number: int, frame: object) -> None:
        if self.received is None:
            self.received = Interrupted(number)
            if not self._held:
                raise self.received

    def hold(self) -> None:
        """From here on a signal is noted, and stops nothing."""
        self._held = True

    def release(self) -> None:
        self._held = False
        if self.received:
            raise self.received

    @contextlib.contextmanager
    def caught(self) -> Iterator["Interrupts"]:
        in_main = threading.current_thread() is threading.main_thread()
        # nohup has asked for SIGHUP to be ignored.
        numbers = [n for n in _SIGNALS if in_main and (n.name != "SIGHUP" or signal.getsignal(n) != signal.SIG_IGN)]
        earlier = {number: signal.signal(number, self._handle) for number in numbers}
        try:
            yield self
        finally:
            for number, handler in earlier.items():
                signal.signal(number, handler)
