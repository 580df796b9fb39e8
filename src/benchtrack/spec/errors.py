"""These errors reach the user as one line, each with its exit code."""

import contextlib
import errno
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ParamSpec, TypeVar

from benchtrack.spec.git_ref import SHORT
from benchtrack.spec.secrets import scrub

_NEAR_MISS_SIMILARITY = 0.75  # by difflib's measure, one slip in four letters
_SHORTEST_STEM = 4  # letters; many unrelated words begin with a shorter name, such as `set` or `all`
_MAX_CHOICES = 20  # a message lists at most this many
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


class BenchtrackError(Exception):
    """Every error that benchtrack raises on purpose is one of these."""

    exit_code = 3
    variant_position: int | None = None  # the position of the variant at fault

    def __init__(self, reason: str, *, about: str | None = None) -> None:
        """Makes the message "about: reason". A caller that names the subject in its own way reads `reason` alone."""
        super().__init__(reason)
        self.reason = reason
        self.about = about

    def __str__(self) -> str:
        return f"{self.about}: {self.reason}" if self.about else self.reason


class BadInput(BenchtrackError):
    """The user asked for something that makes no sense."""

    exit_code = 2


class WorkFailed(BenchtrackError):
    """The request was fine, but the work could not be done."""

    def __init__(self, reason: str, exit_code: int = 3, *, about: str | None = None) -> None:
        super().__init__(reason, about=about)
        self.exit_code = exit_code


class TimedOut(WorkFailed):
    """Something outside has not answered within its limit."""


class Unsupported(Exception):
    """This device, library or model cannot run a variant or case."""


def as_known_error(error: BaseException) -> BenchtrackError | None:
    """Returns the error as the user should see it, or None if it is a fault in benchtrack."""
    if isinstance(error, OSError) and error.errno in _DISK_FULL:
        return WorkFailed(f"cannot write {error.filename or 'a file'}: {error.strerror}")
    return error if isinstance(error, BenchtrackError) else None


@contextlib.contextmanager
def about_variant(position: int, commit: str | None = None) -> Iterator[None]:
    """Marks an error of the block as the fault of the variant at this position, and of the commit that it runs."""
    try:
        yield
    except BenchtrackError as error:
        error.variant_position = position
        if commit:
            error.about = f"at {commit[:SHORT]}"
        raise


def nearest_name(word: str, known: Iterable[str]) -> str | None:
    """Returns the known name of which the word is likely a misspelling."""
    import difflib

    # Without the dashes, which would make any two options look alike.
    by_plain_name = {_plain(name): name for name in known}
    nearest = difflib.get_close_matches(_plain(word), by_plain_name, 1, _NEAR_MISS_SIMILARITY)
    return by_plain_name[nearest[0]] if nearest else None


def _only_relative(word: str, known: Sequence[str]) -> str | None:
    """Returns the one option that begins as the word does, or else the one that ends in the same word."""
    typed = _plain(word).replace("_", "-")
    last_word = typed.rpartition("-")[2].removesuffix("s")
    plain = {name: _plain(name).replace("_", "-") for name in known}
    same_start = [name for name, own in plain.items() if own.startswith(f"{typed}-") or typed.startswith(own)]
    same_end = [name for name, own in plain.items() if own.removesuffix("s").endswith(f"-{last_word}")]
    relatives = [name for name in same_start if len(plain[name]) >= _SHORTEST_STEM] or same_end
    return relatives[0] if len(relatives) == 1 else None


def _plain(name: str) -> str:
    return name.lower().lstrip("-")


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """Returns the message for a name that does not exist, with the nearest name or else the choices."""
    names = list({_plain(name): name for name in known}.values())
    message = f"unknown {kind} {word!r}"
    if nearest := nearest_name(word, names):
        return f"{message}; did you mean {nearest!r}?"
    if kind == "option" and (relative := _only_relative(word, names)):
        return f"{message}; did you mean {relative!r}?"
    if kind == "option" and len(names) > _MAX_CHOICES:
        return f"{message}; {'--help' if word.startswith('--') else '`benchtrack COMMAND --help`'} lists the options"
    more = f" and {len(names) - _MAX_CHOICES} more" if len(names) > _MAX_CHOICES else ""
    return f"{message}; choose from {', '.join(names[:_MAX_CHOICES])}{more}" if names else message


def names_nearest_keyword(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Makes the TypeError for a mistaken keyword name the right one, which Python does itself only from 3.13 on."""
    code = function.__code__
    keywords = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]

    @functools.wraps(function)
    def checked(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        for keyword in kwargs:
            if keyword not in keywords:
                raise TypeError(f"{function.__name__}(): {unknown('option', keyword, keywords)}")
        return function(*args, **kwargs)

    return checked


def one_line(error: BaseException, limit: int = 400) -> str:
    """Returns an error's message on one line, without secrets, and with its type unless it is one of ours."""
    text = " ".join(scrub(str(error)).split())
    if len(text) > limit:
        text = text[:limit] + "…"
    if isinstance(error, BenchtrackError | Unsupported):
        return text
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
