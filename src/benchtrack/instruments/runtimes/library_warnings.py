"""The libraries' logged warnings: each is printed once, and none is made while a sample is timed.

bitsandbytes warns at every matrix product, which would be timed. What a worker prints is shown by --verbose.
"""

import logging
import sys
from typing import Any

_texts: dict[str, None] = {}
_usual_factory = logging.getLogRecordFactory()


def _print_once(record: logging.LogRecord) -> bool:
    """A logger's filter. It takes the warnings from the handlers, which some libraries leave silent."""
    if record.levelno != logging.WARNING:
        return True
    if (text := record.getMessage()) not in _texts:
        _texts[text] = None
        print(f"{record.name}: {text}", file=sys.stderr)
    return False


def _filtered_record(name: str, *fields: Any, **more: Any) -> logging.LogRecord:
    # Loggers do not inherit filters, and a record is made just before its own logger's are asked.
    logging.getLogger(name).addFilter(_print_once)
    return _usual_factory(name, *fields, **more)


def collect() -> None:
    """For the sessions that run our own choice of libraries. What a user's code logs is part of its work."""
    logging.setLogRecordFactory(_filtered_record)


def set_muted(is_muted: bool) -> None:
    if logging.getLogRecordFactory() is _filtered_record:
        logging.disable(logging.WARNING if is_muted else logging.NOTSET)


def newest_with(words: str) -> str | None:
    return next((text for text in reversed(_texts) if words in text), None)
