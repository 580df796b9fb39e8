"""This module finds secrets, by the key that holds one and by their form, and masks them."""

import functools
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

MASK = "***"
_MIN_LENGTH_IN_TEXT = 4  # a shorter secret would be found in any text
_MIN_LENGTH_IN_ENVIRONMENT = 10  # a shorter value is often a placeholder or a plain word, such as `postgres`
_MIN_PIECE_LENGTH = 12  # no other text has this many characters of a secret by chance

_KEY_PREFIXES = (
    "api|access|account|auth|bearer|client|encryption|hf|license|master|private|refresh|secret|session|signing"
)
_SECRET_KEY = re.compile(
    rf"(?:pass(?:word|wd|phrase)|(?:^|_)(?:pwd|secrets?|authorization|cookie|credentials?)"
    rf"|(?:{_KEY_PREFIXES})_?(?:key|token))"
    r"(?:\d|_|$)|[a-z]_(?:pass|pw)$"
)
# These say something about a secret, or are about passes over data.
_HARMLESS_KEY = re.compile(
    r"_(?:file|path|dir|env|var|name|id|length|len|size|count|type)$"
    r"|(?:^|_)(?:one|two|single|multi|first|second|forward|backward|low|high|band)_pass$"
)
# A tokenizer's special tokens, and bounds on tokens.
_TOKEN_OF_A_MODEL = re.compile(
    r"(?:^|_)(?:eos|eot|bos|pad|unk|sep|cls|mask|stop|start|end|image|special|max|min)_token$"
)
# With such a key the value decides, since `eos_token` and `sort_key` hold no secret.
_MAY_BE_SECRET = (
    (re.compile(r"(?:token|(?:^|_)(?:pass|pw|pat|auth))$"), re.compile(r"[^\s<>\[\]]{12,}|(?=.*\d)[^\s<>\[\]]{6,}")),
    (re.compile(r"key$"), re.compile(r"(?=.*\d)(?=.*[A-Za-z0-9]{12})[\w.+/=~-]{16,}")),
)
# Greedy up to the last @ before the path, since passwords often hold an unescaped one.
_URI_PASSWORD = re.compile(r"(?<=://)[^\s/:@]*:([^\s/]*|(?!\d+/)[^\s@]{0,500})(?=@)")
# These recognise a secret by its form alone. Each has the secret as its group.
_SECRET_FORMS = (
    _URI_PASSWORD,
    re.compile(r"(?<=://)([^\s/:@]+)(?=@)"),
    re.compile(r"\b\w{1,60}:([^\s/]{1,200})@(?:tcp|unix)\("),
    re.compile(r"[?&][\w-]{0,40}(?:key|token|sig\w{0,6})=([^\s&;'\"]+)", re.I),
    re.compile(r"\b(?:Authorization: (?:\w+ )?|X-[\w-]{0,40}(?:Key|Token): |Bearer (?=\S{0,200}\d))([\w.~+/=*-]+)"),
    re.compile(r"\b((?:hf|gsk|gh[pousr]|github_pat)_\w{20,}|(?:sk|glpat)-(?=[\w-]{0,40}[A-Za-z0-9]{16})[\w-]+)"),
    re.compile(r"\b((?:AKIA|ASIA)[0-9A-Z]{16}|xox[abprs]-[\w-]{10,}|AIza[\w-]{35})"),
    re.compile(r"(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)"),
    re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([^-]+)"),
)
_KEY = r"([A-Za-z][\w-]{0,60})"
_VALUE = r"(?=('[^']{0,5000}'|\"[^\"]{0,5000}\"|\{[^}]{0,5000}\}|(?:(?!&\w+=)[^\s;'\"]){1,500}))"
_KEY_VALUE_FORMS = (
    # As in a DSN or a query. `$NAME`, `os.environ` and `--set-env` only name a variable.
    re.compile(rf"(?<![\w-])(?<!set-env[= ])-{{0,2}}{_KEY} ?= ?(?!\$[A-Z_][A-Z0-9_]*(?!\S)|os\.environ){_VALUE}"),
    re.compile(rf"(?<![\w-])--{_KEY} (?!-){_VALUE}"),
    re.compile(rf"\"{_KEY}\": ?(?=(\"[^\"]{{0,5000}}\"))"),
)


def _snake_case(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[-. ]", "_", key).lower()


def is_secret_key(key: str) -> bool:
    """Tells whether a key such as `password` holds a secret, whatever its value looks like."""
    return bool(_SECRET_KEY.search(words := _snake_case(key))) and not _HARMLESS_KEY.search(words)


@functools.lru_cache(maxsize=1024)  # `scrub` asks about every variable, for each of a loaded server's refusals
def _is_secret(key: str, value: str) -> bool:
    if value.lower() in ("", "true", "false", "null", "none"):
        return False
    if _TOKEN_OF_A_MODEL.search(_snake_case(key)) or (_snake_case(key).endswith("token") and value.isdecimal()):
        return is_secret_key(key)
    return is_secret_key(key) or any(
        keys.search(_snake_case(key)) and form.fullmatch(value) for keys, form in _MAY_BE_SECRET
    )


def _secret_spans(text: str) -> list[tuple[int, int]]:
    found = [match.span(1) for form in _SECRET_FORMS for match in form.finditer(text)]
    for match in (match for form in _KEY_VALUE_FORMS for match in form.finditer(text)):
        if (value := match[2].strip("'\"")) != MASK and _is_secret(match[1], value):
            found.append(match.span(2))
    return sorted(found)


def _masked_at(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces = []
    done = 0
    for start, end in spans:
        if start >= done:
            pieces += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def redact(text: str) -> str:
    """Masks whatever looks like a secret in a text."""
    return _masked_at(text, _secret_spans(text))


def masked(value: Any, key: str = "") -> Any:
    """Returns a copy of plain data that can be shown and stored. `key` is the key that holds the value."""
    if isinstance(value, Mapping):
        return {name: masked(item, key if is_secret_key(key) else str(name)) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [masked(item, key) for item in value]
    if value in (None, "") or isinstance(value, bool) or key.startswith("set_env."):
        return value
    if _is_secret(key, str(value)):
        return MASK
    return redact(value) if isinstance(value, str) else value


def _secrets_in(value: Any, key: str = "") -> Iterator[str]:
    """Yields what `masked` would remove."""
    if isinstance(value, Mapping):
        for name, item in value.items():
            yield from _secrets_in(item, key if is_secret_key(key) else str(name))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _secrets_in(item, key)
    elif masked(value, key) == MASK:
        yield str(value)
    elif isinstance(value, str):
        yield from (value[start:end].strip("'\"{}") for start, end in _secret_spans(value))


def splits_a_secret(text: str) -> bool:
    """Tells whether a comma or semicolon that would separate values lies within a password."""
    text = re.sub(r'"[^"]*"', '""', text)
    in_uris = any(re.search(r",|;(?!\s*\w+=)", match[1]) for match in _URI_PASSWORD.finditer(text))
    in_brackets = any(";" in text[start:end] for start, end in _secret_spans(text) if text[start] in "{'")
    values = (part.partition("=")[2] for part in text.split(";"))
    return (
        in_uris
        or in_brackets
        or any("," in value[start:end] for value in values for start, end in _secret_spans(value))
    )


def secrets_of(settings: Mapping[str, Any]) -> set[str]:
    """Returns the secrets among the settings, and the values of the variables that --set-env names."""
    variables = (name for key, name in settings.items() if key.startswith("set_env."))
    return {*_secrets_in(settings), *(os.environ.get(name, "") for name in variables)}


# The secrets that this worker was given. An error of the user's code may repeat one in any form.
known: set[str] = set()


def _in_environment() -> set[str]:
    """Returns the values of variables such as HF_TOKEN. A path, such as that of PWD, is no secret."""
    values = (value for name, value in os.environ.items() if _is_secret(name, value))
    return {value for value in values if len(value) >= _MIN_LENGTH_IN_ENVIRONMENT and not os.path.isabs(value)}


def _spans_of(secret: str, text: str) -> Iterator[tuple[int, int]]:
    """Yields where the text has the secret, or a long piece of it, as when a server has cut or wrapped it."""
    pieces = re.findall(rf"(?=([\w+=-]{{{_MIN_PIECE_LENGTH}}}))", secret, re.ASCII)
    for piece in {secret, repr(secret)[1:-1], *pieces}:
        start = text.find(piece)
        while start >= 0:
            yield start, start + len(piece)
            start = text.find(piece, start + 1)


def without_secrets(text: str, secrets: Iterable[str] = known) -> str:
    """Masks these secrets, and nothing that only looks like one."""
    long_enough = (secret for secret in secrets if len(secret) >= _MIN_LENGTH_IN_TEXT)
    return _masked_at(text, sorted(span for secret in long_enough for span in _spans_of(secret, text)))


def scrub(text: str, secrets: Iterable[str] = ()) -> str:
    """Masks all secrets in a text from outside. Call it before the text is cut, since a part would not be known."""
    return redact(without_secrets(text, {*known, *secrets, *_in_environment()}))
