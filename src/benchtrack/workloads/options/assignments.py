"""Reads `--set 'a=1,2;b=3'`, which has several keys, each with values that are typed as in YAML."""

import json
import re
from collections.abc import Sequence
from typing import Any

from benchtrack.spec.options import check_key, split_paths, split_unquoted
from benchtrack.spec.secrets import is_secret_key, redact, splits_a_secret

ESCAPED_PREFIX = '!!str "'  # starts text with YAML's escapes, such as \n
_LONGEST_VALUE = 5000  # MLflow cuts a param at 6,000 characters
_EXPONENT = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)[eE][+-]?\d+")


def parse_assignments(words: Sequence[str]) -> dict[str, list[Any]]:
    """Returns the values of each key. A word without a key adds values to the key before it."""
    values: dict[str, list[Any]] = {}
    key = None
    if any(map(splits_a_secret, words)):
        raise ValueError(
            "a password holds a comma or semicolon; put its whole value in double quotes, or use --set-env"
        )
    for part in (part for word in words for part in split_unquoted(word, ";")):
        if named := re.fullmatch(r"([^=,\"]*?)\s*=\s*(.*)", part, re.S):
            key, part = named.groups()
            check_key(key)
        if key is None:
            raise ValueError(f"expected KEY=VALUE, got {part!r}")
        try:
            found = _values(part)
        except ValueError as error:
            if is_secret_key(key) or key.lower().endswith(("token", "key")):
                raise ValueError(f"cannot read the value of {key}; give it with --set-env {key}=VARIABLE") from None
            raise ValueError(redact(str(error))) from None
        if not found:
            raise ValueError(f'{key} has no value; write {key}="" for empty text')
        values.setdefault(key, []).extend(found)
    return values


def _values(text: str) -> list[Any]:
    if text == '""':
        return [""]
    return list(map(typed, split_paths(text))) if text else []


def reads_as_itself(text: str) -> bool:
    """Returns whether the text needs no quotes: `relu` does not, and `true` and `1e3` do."""
    return text.isidentifier() and len(text) <= _LONGEST_VALUE and typed(text) == text


def typed(text: str) -> Any:
    """Returns the number, bool, None, list or mapping that YAML reads in the text, or else the text itself."""
    import yaml

    if len(text) > _LONGEST_VALUE:
        raise ValueError(f"a value has at most {_LONGEST_VALUE:,} characters, and one has {len(text):,}")

    class Loader(yaml.SafeLoader):
        pass

    # PyYAML follows YAML 1.1, where 1e-3 is text. Dates stay text, which JSON can carry.
    Loader.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(_EXPONENT.pattern + "$"), list("+-.0123456789"))
    Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)

    is_structured = text.startswith(("[", "{", "'", ESCAPED_PREFIX))
    # 16:9 and 007 are 969 and 7 in YAML 1.1, which nobody means.
    may_be_scalar = re.fullmatch(r"[-+.~]?[\w.+-]*", text) and not re.fullmatch(r"0\d+|-*|\.+", text)
    if not is_structured and not may_be_scalar:
        return text
    try:
        if any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text)):
            raise ValueError("aliases are not allowed")
        return json.loads(json.dumps(yaml.load(text, Loader), allow_nan=False))
    except (yaml.YAMLError, ValueError, TypeError, RecursionError):
        raise ValueError(
            f"cannot read {text!r} as a finite number, list or mapping; a value with commas needs "
            'double quotes around it, as in shape="[2,3]"'
        ) from None
