"""Decides what follows when a signal or an error cuts measuring short: the message, exit code and runs' state."""

from collections.abc import Callable
from dataclasses import dataclass

from benchtrack.spec.errors import BenchtrackError, WorkFailed, as_known_error, one_line
from benchtrack.system import interrupts


@dataclass(frozen=True)
class Interruption:
    """A signal or an error has ended the measuring. What was measured is recorded before the user hears of it."""

    cause: BaseException

    @property
    def is_signal(self) -> bool:
        return isinstance(self.cause, KeyboardInterrupt)

    @property
    def known_error(self) -> BenchtrackError | None:
        return as_known_error(self.cause)

    @property
    def message(self) -> str:
        return "interrupted" if self.is_signal else one_line(self.known_error or self.cause)

    @property
    def exit_code(self) -> int:
        if isinstance(self.cause, KeyboardInterrupt):
            return interrupts.exit_code_of(self.cause)
        return (self.known_error or BenchtrackError).exit_code

    def as_error(self, remedy: str) -> WorkFailed:
        """Returns the error that ends the command."""
        return WorkFailed(f"{self.message}; {remedy}", self.exit_code)

    def raise_if_unexpected(self) -> None:
        """Raises a fault in benchtrack again, so that its traceback is shown."""
        if not self.is_signal and not self.known_error:
            raise self.cause


def run_interruptibly(signals: interrupts.Interrupts, work: Callable[[], object]) -> Interruption | None:
    """Does the work and returns what has cut it short. Afterwards a signal waits, so that all can be recorded."""
    try:
        with signals.released():
            work()
    except BaseException as cause:
        return Interruption(cause)
    return None
