"""Errors that reach the user as one line, and their exit codes."""

from collections.abc import Iterable

from benchtrack.spec.secrets import scrub


class BenchtrackError(Exception):
    exit_code = 3


class BadInput(BenchtrackError):
    """The user asked for something that makes no sense."""

    exit_code = 2


class WorkFailed(BenchtrackError):
    """The request was fine, but the work could not be done."""

    def __init__(self, message: str, exit_code: int = 3) -> None:
        super().__init__(message)
        self.exit_code = exit_code


class Unsupported(Exception):
    """This device, library or model cannot run a variant or case."""


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """The message for a name that does not exist, with the nearest name or else the choices."""
    import difflib

    by_lower_case = {name.lower(): name for name in known}
    message = f"unknown {kind} {word!r}"
    if nearest := difflib.get_close_matches(word.lower(), by_lower_case, n=1):
        return f"{message}; did you mean {by_lower_case[nearest[0]]!r}?"
    if by_lower_case:
        return f"{message}; choose from {', '.join(list(by_lower_case.values())[:20])}"
    return message


def one_line(error: BaseException, limit: int = 400) -> str:
    text = " ".join(scrub(str(error)).split())
    if len(text) > limit:
        text = text[:limit] + "…"
    if isinstance(error, BenchtrackError | Unsupported):
        return text
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
