"""Keeps credentials out of what is stored or printed, and control characters out of the terminal."""

import re
from typing import Any

from benchtrack.spec.secrets import redact


def redact_uris(value: Any) -> Any:
    """In plain data. Settings are masked when a run is planned, and a URI can also come from elsewhere."""
    if isinstance(value, str):
        return redact(value) if "://" in value else value
    if isinstance(value, list | tuple):
        return [redact_uris(item) for item in value]
    if isinstance(value, dict):
        return {key: redact_uris(item) for key, item in value.items()}
    return value


_NEEDS_ESCAPE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Control characters become visible, so that a label cannot move the cursor or start a line."""
    return _NEEDS_ESCAPE.sub(lambda match: match[0].encode("unicode_escape").decode(), redact(text))
