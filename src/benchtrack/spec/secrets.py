"""Finds secrets, by the key that holds one and by their form, and masks them."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

MASK = "***"
_SHORTEST_IN_TEXT = 4  # a shorter secret would be found in any text

_PASSWORD = r"pass(?:word|wd|phrase)|pwd|secret"
_KINDS_OF_KEY = "api|access|account|auth|app|client|encryption|licen[sc]e|master|private|secret|signing|subscription"
_SECRET_KEY = re.compile(
    rf"(?:{_PASSWORD}|(?:^|_)(?:pass|pw|pat|auth|authorization|bearer|cookie|credentials?)|token"
    rf"|(?:{_KINDS_OF_KEY}|openai|anthropic|wandb|aws|hf)_?keys?)_?\d*$"
)
# These belong to a tokenizer, or are about time and passes.
_HARMLESS_KEY = re.compile(
    r"(?:^|_)(?:pad|eos|bos|unk|mask|sep|cls|stop|start|end|special|image|audio|video|first|last|next|per|max|min)_token$"
    r"|(?:^|_)(?:one|two|single|multi|first|second|forward|backward|low|high|band)_pass$"
)
# Each has the secret as its last group.
_FORMS = (
    # Greedy up to the last @ before the path, since passwords often hold an unescaped one.
    re.compile(r"(?<=://)[^\s/:@]*:([^\s/]*|(?!\d+/)[^\s@]*)(?=@)"),
    re.compile(r"(?<=://)([^\s/:@]+)(?=@)"),
    re.compile(r"[?&][\w-]{0,40}(?:key|sig\w{0,6})=([^\s&;'\"]+)", re.I),
    re.compile(r"\b(?:Bearer|Basic) ([\w.~+/=-]{12,})"),
    re.compile(r"\b(hf_[A-Za-z0-9]{20,}|sk-[\w-]{20,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{20,})"),
    re.compile(r"\b((?:AKIA|ASIA)[0-9A-Z]{16}|xox[abprs]-[\w-]{10,}|AIza[\w-]{35}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)"),
    re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([^-]+)"),
)
# As in a DSN or a query. `$NAME` and `--set-env` only name a variable.
_PAIR = re.compile(
    r"(?<![\w-])(?<!set-env[= ])([A-Za-z][\w-]{0,60}) ?= ?(?!\$[A-Z_][A-Z0-9_]*(?!\S))"
    r"(?=('[^']*'|\"[^\"]*\"|\{[^}]*\}|[^\s&;'\"]{1,5000}))"
)


def is_secret_key(key: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[-. ]", "_", key).lower()
    return bool(_SECRET_KEY.search(words)) and not _HARMLESS_KEY.search(words)


def _places(text: str) -> list[tuple[int, int]]:
    found = [match.span(match.lastindex or 0) for form in _FORMS for match in form.finditer(text)]
    pairs = (match for match in _PAIR.finditer(text) if is_secret_key(match[1]))
    found += [match.span(2) for match in pairs if match[2].strip("'\"").lower() not in ("true", "false", "null", MASK)]
    return sorted(found)


def redact(text: str) -> str:
    pieces, done = [], 0
    for start, end in _places(text):
        if start >= done:
            pieces += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def masked(value: Any, key: str = "") -> Any:
    """A copy of plain data that can be shown and stored. `key` is the one that holds it."""
    if isinstance(value, Mapping):
        return {name: masked(item, key if is_secret_key(key) else str(name)) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [masked(item, key) for item in value]
    if value in (None, "") or isinstance(value, bool) or key.startswith("set_env."):
        return value
    if is_secret_key(key) and (isinstance(value, str) or re.search(_PASSWORD, key, re.I)):
        return MASK
    return redact(value) if isinstance(value, str) else value


def _secrets_in(value: Any, key: str = "") -> Iterator[str]:
    """What `masked` would remove."""
    if isinstance(value, Mapping):
        for name, item in value.items():
            yield from _secrets_in(item, key if is_secret_key(key) else str(name))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _secrets_in(item, key)
    elif masked(value, key) == MASK:
        yield str(value)
    elif isinstance(value, str):
        yield from (value[start:end].strip("'\"{}") for start, end in _places(value))


def secrets_of(settings: Mapping[str, Any]) -> set[str]:
    """Also the values of the variables that --set-env names."""
    variables = (name for key, name in settings.items() if key.startswith("set_env."))
    return {*_secrets_in(settings), *(os.environ.get(name, "") for name in variables)}


# The secrets that this worker was given. An error of the user's code may repeat one in any form.
known: set[str] = set()


def scrub(text: str, secrets: set[str] = known) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_IN_TEXT:
            text = text.replace(secret, MASK).replace(repr(secret)[1:-1], MASK)
    return redact(text)
