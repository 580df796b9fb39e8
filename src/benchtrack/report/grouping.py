"""Says a message once, with the variants or cases that it holds for."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from benchtrack.text.numerals import some_of

Message = TypeVar("Message", bound=Hashable)


def names_by_message(named: Iterable[tuple[str | None, Message]]) -> dict[Message, list[str]]:
    """Returns each different message with its different names, both in the order of their first appearance."""
    names: dict[Message, dict[str | None, None]] = {}
    for name, message in named:
        names.setdefault(message, {})[name] = None
    return {message: [name for name in own if name] for message, own in names.items()}


def said_once(named: Iterable[tuple[str | None, str]], everyone: int | None = None, most_names: int = 4) -> list[str]:
    """Returns lines such as "a, b: text". A text that has `everyone` names, or none, stands without them."""
    return [
        text if len(names) in (0, everyone) else f"{some_of(names, most_names)}: {text}"
        for text, names in names_by_message(named).items()
    ]
