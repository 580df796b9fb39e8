"""Keeps credentials out of what is stored or printed, and control characters out of the terminal."""

import re
from typing import Any

MASK = "***"

# Greedy up to the last @ before the path, since passwords often hold an unescaped one.
_USER_INFO = re.compile(r"(?<=://)(?:([^\s/:@]*):(?:[^\s/]*|(?!\d+/)[^\s@]*)|[^\s/:@]+)@")
_QUERY_SECRET = re.compile(r"([?&;][\w-]{0,40}(?:password|passwd|pwd|token|secret|key|sig\w{0,6})=)[^\s&;'\"]+", re.I)


def redact(text: str) -> str:
    if "://" not in text:
        return text
    text = _USER_INFO.sub(lambda match: f"{MASK}@" if match[1] is None else f"{match[1]}:{MASK}@", text)
    return _QUERY_SECRET.sub(rf"\g<1>{MASK}", text)


def redact_all(value: Any) -> Any:
    if isinstance(value, str):
        return redact(value)
    if isinstance(value, list | tuple):
        return [redact_all(item) for item in value]
    if isinstance(value, dict):
        return {key: redact_all(item) for key, item in value.items()}
    return value


_NEEDS_ESCAPE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Control characters become visible, so that a label cannot move the cursor or start a line."""
    return _NEEDS_ESCAPE.sub(lambda match: match[0].encode("unicode_escape").decode(), redact(text))
