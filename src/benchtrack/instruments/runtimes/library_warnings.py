"""Each warning that a library logs is printed once, and none is made while a sample is timed.

bitsandbytes warns at every matrix product, which would be timed. --verbose shows what a worker prints.
"""

import logging
import sys
from typing import Any

_printed: dict[str, None] = {}  # an ordered set
_default_record_factory = logging.getLogRecordFactory()


def _print_once(record: logging.LogRecord) -> bool:
    """Prints a new warning. As a logger's filter, it keeps warnings from handlers, which some libraries silence."""
    if record.levelno != logging.WARNING:
        return True
    text = record.getMessage()
    if text not in _printed:
        _printed[text] = None
        print(f"{record.name}: {text}", file=sys.stderr)
    return False


def _make_filtered_record(name: str, *fields: Any, **named_fields: Any) -> logging.LogRecord:
    # Loggers do not inherit filters, and a record is made just before its own logger's filters are asked.
    logging.getLogger(name).addFilter(_print_once)
    return _default_record_factory(name, *fields, **named_fields)


def collect() -> None:
    """Starts to collect warnings. A session that times a user's code must not: what that logs is part of its work."""
    logging.setLogRecordFactory(_make_filtered_record)


def set_muted(is_muted: bool) -> None:
    """Stops or resumes the making of warnings, if they are being collected."""
    if logging.getLogRecordFactory() is _make_filtered_record:
        logging.disable(logging.WARNING if is_muted else logging.NOTSET)


def newest_with(words: str) -> str | None:
    """Returns the newest collected warning that contains these words."""
    return next((text for text in reversed(_printed) if words in text), None)
