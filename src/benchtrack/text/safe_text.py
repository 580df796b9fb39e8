"""Keeps credentials out of what is stored or printed, and control characters out of the terminal."""

import re
from typing import Any

from benchtrack.spec.secrets import redact


def redact_uris(value: Any) -> Any:
    """Returns plain data without the credentials in its URIs, which need not all come from masked settings."""
    if isinstance(value, str):
        return redact(value) if "://" in value else value
    if isinstance(value, list | tuple):
        return [redact_uris(item) for item in value]
    if isinstance(value, dict):
        return {key: redact_uris(item) for key, item in value.items()}
    return value


_NEEDS_ESCAPE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Returns the text without credentials, and with control characters escaped so that they move no cursor."""
    return _NEEDS_ESCAPE.sub(lambda match: match[0].encode("unicode_escape").decode(), redact(text))
