"""`--variant 'a=1;b=2'` and `variant=[{"a": 1}]` list variants one by one, where they are no product of lists."""

from collections.abc import Iterator, Mapping
from typing import Any

from benchtrack.spec.errors import BadInput, nearest_name, unknown
from benchtrack.spec.options import Given, Option, split_unquoted
from benchtrack.spec.secrets import splits_a_secret
from benchtrack.spec.workload import Workload


def _find_option(workload: Workload, key: str) -> tuple[Option, str]:
    """Returns the option that a key names, and the key within it, as `size` in `set.size`, or else "".

    A key that names no option is an argument of the target, as `set.KEY` is.
    """
    options = {name: option for option in workload.options for name in (option.name, *option.aliases)}
    name, _, inner_key = key.lstrip("-").replace("-", "_").partition(".")
    if name not in options and "set" in options and not inner_key:
        name, inner_key = "set", name
    option = options.get(name)
    if option is None and (nearest := nearest_name(name, options)) and options[nearest].role != "variant":
        flag = options[nearest].flag
        raise BadInput(f"unknown key {key!r}; did you mean the option {flag}, which all variants share?")
    if option is None or (inner_key and not option.parse_keys):
        raise BadInput(unknown("key", key, [name for name in options if options[name].role == "variant"]))
    if option.role != "variant":
        raise BadInput(f"all variants share {option.flag}, so give it as an option of its own")
    return option, inner_key


def _entries_of_text(workload: Workload, text: str) -> Iterator[Given]:
    if splits_a_secret(text):
        raise BadInput("a password holds a comma or semicolon; use --set-env")
    for assignment in split_unquoted(text, ";"):
        key, equals, value = (part.strip() for part in assignment.partition("="))
        option, inner_key = _find_option(workload, key)
        if option.switch and not equals:
            yield option.values(True)
        elif not value:
            raise BadInput(f"{key} has no value; write KEY=VALUE, with ; between them")
        else:
            yield option.values(f"{inner_key}={value}" if inner_key else value)


def _entries_of_mapping(workload: Workload, mapping: Mapping[Any, object]) -> Iterator[Given]:
    for key, value in mapping.items():
        option, inner_key = _find_option(workload, str(key))
        if inner_key:
            yield option.values({inner_key: [value]})  # one argument of the target, even if it is a list
        elif found := option.values([None] if value is None else value):
            yield found
        elif not option.parse_keys:
            raise BadInput(f"{key} has no value")


def parse_variant(workload: Workload, variant: str | Mapping[Any, object]) -> Given:
    """Returns the checked values that one listed variant overrides."""
    entries = (
        _entries_of_text(workload, variant) if isinstance(variant, str) else _entries_of_mapping(workload, variant)
    )
    given: Given = {}
    try:
        for entry in entries:
            if repeated := entry.keys() & given.keys():
                raise BadInput(f"{min(repeated)} is given twice in one variant")
            given |= entry
    except BadInput as error:
        raise BadInput(f"--variant: {error}") from None
    return given
