"""Reads a YAML file into nodes that know their line. Scalars stay text, so options parse them as if typed."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.values import MIB
from benchtrack.text.text_file import read_text

LARGEST_BYTES = 4 * MIB
MOST_NODES = 200_000  # with every alias expanded
DEEPEST = 30

Parsed = TypeVar("Parsed")


@dataclass
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int
    quoted: bool = False
    size: int = 1
    depth: int = 0
    key_lines: dict[str, int] | None = None

    def error(self, message: str, line: int | None = None) -> BadInput:
        return BadInput(f"{self.file}, line {line or self.line}: {message}")

    def entries(self, what: str) -> dict[str, "Node"]:
        if not isinstance(self.value, dict | None):
            raise self.error(f"{what} should be `key: value` lines")
        return self.value or {}

    def fields(self, what: str, known: Iterable[str] | None = None) -> dict[str, "Node"]:
        """By keys in lower case with underscores. An empty key is one that is not given."""
        found: dict[str, Node] = {}
        for key, node in self.entries(what).items():
            name, line = key.strip().lower().replace("-", "_"), (self.key_lines or {}).get(key)
            if known is not None and name not in known:
                raise self.error(f"{what}: {unknown('key', key, known)}", line)
            if name in found:
                raise self.error(f"{key} is given twice", line)
            if node.value not in (None, "", []):
                found[name] = node
        return found

    def items(self) -> list["Node"]:
        """One value stands for a list of one."""
        return [item for item in (self.value if isinstance(self.value, list) else [self]) if item.value is not None]

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} should be one value")
        return self.value

    def parsed(self, what: str, parse: Callable[[str], Parsed]) -> Parsed:
        try:
            return parse(self.text(what).strip())
        except ValueError as error:
            raise self.error(f"{what}: {error}") from None


def read_yaml(path: str | Path) -> Node:
    import yaml

    text = read_text(path, LARGEST_BYTES)
    # Text pasted from a web page often has no-break spaces where YAML needs plain ones.
    text = re.sub("^[ \xa0]+|(?<=[:,-])\xa0+", lambda match: " " * len(match[0]), text.rstrip("\x1a"), flags=re.M)
    try:
        events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        documents = [node for node in _Builder(str(path), events).documents() if node.value is not None]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or " ".join(str(error).split())
        if mark and re.match(r" *\t", [*text.split("\n"), ""][mark.line]):
            cause = "YAML is indented with spaces, and this line has a tab"
        raise BadInput(f"{path}{f', line {mark.line + 1}' if mark else ''}: not valid YAML: {cause}") from None
    if not documents:
        raise BadInput(f"{path} is empty")
    if len(documents) > 1:
        raise documents[1].error("a second document starts here; keep one in a file")
    return documents[0]


class _Builder:
    def __init__(self, file: str, events: Iterator[Any]) -> None:
        self._file, self._events = file, events
        self._anchors: dict[str, Node] = {}
        self._count = 0

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if type(event).__name__ == "DocumentStartEvent":
                yield self._node(next(self._events), 0)

    def _node(self, event: Any, depth: int) -> Node:
        kind, node, before = type(event).__name__, Node(None, self._file, event.start_mark.line + 1), self._count
        if kind == "AliasEvent" and event.anchor not in self._anchors:
            raise node.error(f"the alias *{event.anchor} has no finished anchor before it")
        known = self._anchors[event.anchor] if kind == "AliasEvent" else node
        self._count += known.size
        if self._count > MOST_NODES:
            raise node.error(f"with its aliases expanded the file is beyond the limit of {MOST_NODES:,} values")
        if depth + known.depth > DEEPEST:
            raise node.error(f"the file is nested beyond the limit of {DEEPEST} levels")
        if kind == "AliasEvent":
            return known
        if kind == "ScalarEvent":
            node.quoted = bool(event.style)
            node.value = None if not node.quoted and event.value.lower() in ("", "~", "null") else event.value
        else:
            children = []
            while not type(child := next(self._events)).__name__.endswith("EndEvent"):
                children.append(self._node(child, depth + 1))
            node.depth = 1 + max((child.depth for child in children), default=0)
            node.value = children if kind == "SequenceStartEvent" else _mapping(node, children)
        node.size = self._count - before
        if event.anchor:
            self._anchors[event.anchor] = node
        return node


def _mapping(node: Node, children: list[Node]) -> dict[str, Node]:
    own: dict[str, Node] = {}
    merged: dict[str, Node] = {}
    node.key_lines = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = key.text("a key")
        if name == "<<":
            for source in value.items():
                merged = source.entries("what is merged") | merged
        elif name in own:
            raise key.error(f"{name} is given twice")
        else:
            own[name], node.key_lines[name] = value, key.line
    return merged | own
