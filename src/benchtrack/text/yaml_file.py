"""Reads a YAML file into nodes that know their line. Scalars stay text, so options parse them as if typed."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.values import MIB
from benchtrack.text.text_file import read_text

MAX_BYTES = 4 * MIB
MAX_NODES = 200_000  # nodes are counted with every alias expanded
MAX_LEVELS = 30

Parsed = TypeVar("Parsed")


@dataclass
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int
    quoted: bool = False
    key_lines: dict[str, int] = field(default_factory=dict)

    def error(self, message: str, line: int | None = None) -> BadInput:
        return BadInput(f"{self.file}, line {line or self.line}: {message}")

    def entries(self, what: str) -> dict[str, "Node"]:
        if not isinstance(self.value, dict | None):
            raise self.error(f"{what} should be `key: value` lines")
        return self.value or {}

    def fields(self, what: str, known: Iterable[str] | None = None) -> dict[str, "Node"]:
        """Returns the entries by keys in lower case with underscores. One without a value counts as not given."""
        found: dict[str, Node] = {}
        for key, node in self.entries(what).items():
            name = key.strip().lower().replace("-", "_")
            line = self.key_lines.get(key)
            if known is not None and name not in known:
                raise self.error(f"{what}: {unknown('key', key, known)}", line)
            if name in found:
                raise self.error(f"{key} is given twice", line)
            if node.value not in (None, "", []):
                found[name] = node
        return found

    def items(self) -> list["Node"]:
        """Returns the items of a list. A single value stands for a list of one."""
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


def _with_plain_spaces(text: str) -> str:
    """Replaces the no-break spaces that text from a web page has where YAML needs plain ones, but none in a value."""
    import yaml

    def plain(pattern: str, text: str) -> str:
        return re.sub(pattern, lambda match: " " * len(match[0]), text, flags=re.M)

    if "\xa0" not in text:
        return text
    indented = plain("^[ \xa0]+", text)
    spaced = plain("(?<=[:,-])\xa0+", indented)
    characters = list(spaced)
    for token in yaml.scan(spaced, yaml.SafeLoader):
        if isinstance(token, yaml.ScalarToken):
            span = slice(token.start_mark.index, token.end_mark.index)
            characters[span] = indented[span]
    return "".join(characters)


def _not_valid(path: str | Path, text: str, error: Exception) -> BadInput:
    mark = getattr(error, "problem_mark", None)
    cause = getattr(error, "problem", None) or " ".join(str(error).split())
    if mark is None:
        return BadInput(f"{path}: not valid YAML: {cause}")
    line = "".join(text.splitlines()[mark.line : mark.line + 1])
    if re.match(r" *\t", line):
        cause = "YAML is indented with spaces, and this line has a tab"
    elif line.startswith("```"):
        cause = "this line is the fence of a Markdown code block; delete both fences"
    return BadInput(f"{path}, line {mark.line + 1}: not valid YAML: {cause}")


def _compose(text: str, file: str) -> list[Any]:
    """Returns PyYAML's node of each document. It stops early in a file that is beyond the limits."""
    import yaml

    # libyaml parses, since it takes tabs between words. Its own composer has no limits, and would overflow the stack.
    parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text)
    counter = itertools.count(1)

    class Composer(yaml.composer.Composer, yaml.resolver.Resolver):
        check_event, peek_event, get_event = parser.check_event, parser.peek_event, parser.get_event
        depth = 0

        def compose_node(self, parent: Any, index: Any) -> Any:
            event = parser.peek_event()
            _check_limits(Node(None, file, event.start_mark.line + 1), next(counter), self.depth)
            if not isinstance(event, yaml.AliasEvent):
                self.anchors.pop(event.anchor, None)  # YAML lets a later anchor take a name, and PyYAML does not
            self.depth += 1
            node = super().compose_node(parent, index)
            self.depth -= 1
            return node

    composer = Composer()
    return list(iter(composer.get_node, None)) if composer.check_node() else []


def _check_limits(node: Node, count: int, depth: int) -> None:
    if count > MAX_NODES:
        raise node.error(f"with its aliases expanded the file is beyond the limit of {MAX_NODES:,} values")
    if depth > MAX_LEVELS:
        raise node.error(
            f"the file is nested beyond the limit of {MAX_LEVELS} levels, or an alias is within its anchor"
        )


def _expand(composed: Any, file: str, counter: Iterator[int], depth: int = 0) -> Node:
    """Returns PyYAML's node as ours, with its aliases and merges expanded."""
    node = Node(None, file, composed.start_mark.line + 1)
    _check_limits(node, next(counter), depth)
    if composed.id == "scalar":
        node.quoted = bool(composed.style)
        if node.quoted or composed.value.lower() not in ("", "~", "null"):
            node.value = composed.value
    elif composed.id == "sequence":
        node.value = [_expand(item, file, counter, depth + 1) for item in composed.value]
    else:
        _fill_mapping(node, [[_expand(one, file, counter, depth + 1) for one in pair] for pair in composed.value])
    return node


def _fill_mapping(node: Node, pairs: list[list[Node]]) -> None:
    own: dict[str, Node] = {}
    merged: dict[str, Node] = {}
    for key, value in pairs:
        name = key.text("a key")
        if name == "<<":
            for source in value.items():
                merged = source.entries("what is merged") | merged
        elif name in own:
            raise key.error(f"{name} is given twice")
        else:
            own[name] = value
            node.key_lines[name] = key.line
    node.value = merged | own


def read_yaml(path: str | Path) -> Node:
    import yaml

    text = read_text(path, MAX_BYTES).rstrip("\x1a")
    try:
        composed = _compose(_with_plain_spaces(text), str(path))
    except yaml.YAMLError as error:
        raise _not_valid(path, text, error) from None
    counter = itertools.count(1)
    documents = [node for one in composed if (node := _expand(one, str(path), counter)).value is not None]
    if not documents:
        raise BadInput(f"{path} is empty")
    if len(documents) > 1:
        raise documents[1].error("a second document starts here; keep one in a file")
    return documents[0]
