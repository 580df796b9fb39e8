"""Reads files that have one text or prompt to a line, as plain text or as JSON. Only the parent does this."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from benchtrack.spec.errors import BadInput
from benchtrack.spec.values import MIB
from benchtrack.text.text_file import read_text

Item = TypeVar("Item")

MAX_BYTES = 32 * MIB
_MAX_LINES = 500_000
_LONGEST_LINE = 4_000_000  # characters
_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_PAIR_KEYS = (
    ("text", "text_pair"),
    ("query", "document"),
    ("query", "passage"),
    ("query", "text"),
    ("question", "context"),
)
_LOOKS_LIKE_JSON = re.compile(r'\{\s*"[^"]*"\s*:.*\}|\[\s*".*"\s*\]')  # also a record with a typo in it


def evenly_spread(items: Sequence[Item], most: int) -> list[Item]:
    """Returns the middle item of each of `most` equal stretches."""
    if len(items) <= most:
        return list(items)
    return [items[(2 * index + 1) * len(items) // (2 * most)] for index in range(most)]


def is_json_lines(path: str, text: str) -> bool:
    first_line = text.lstrip().partition("\n")[0].rstrip()
    return path.lower().endswith(_JSON_SUFFIXES) or bool(_LOOKS_LIKE_JSON.fullmatch(first_line))


def _from_json(line: str) -> Any:
    try:
        record = json.loads(line)
        json.dumps(record, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON ({error.msg} at column {error.colno}); write one record to a line") from None
    except UnicodeEncodeError:
        raise ValueError("it holds half of a surrogate pair, which is no character") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    return record


def parse_records(flag: str, path: str, text: str, parse: Callable[[Any], Item]) -> list[tuple[int, Item]]:
    """Returns each record with its line number, and skips blank lines. `parse` raises ValueError for a bad record."""
    is_json = is_json_lines(path, text)
    found = []
    if text.rstrip().count("\n") >= _MAX_LINES:
        raise BadInput(f"{flag}: {path} has more than the limit of {_MAX_LINES:,} lines")
    if path.lower().endswith((".csv", ".tsv")):
        raise BadInput(f"{flag}: {path} is a table, and its columns are not read; save it as JSONL, or as plain lines")
    # Files that were joined keep their byte order marks.
    lines = (line.removeprefix("\ufeff").strip() for line in text.split("\n"))
    for number, line in enumerate(lines, start=1):
        try:
            if len(line) > _LONGEST_LINE:
                raise ValueError(f"it has {len(line):,} characters, and the limit is {_LONGEST_LINE:,}")
            if line:
                found.append((number, parse(_from_json(line) if is_json else line)))
        except ValueError as error:
            raise BadInput(f"{flag}: {path}, line {number}: {error}") from None
    if not found:
        raise BadInput(f"{flag}: {path} is empty")
    return found


def read_records(flag: str, path: str, parse: Callable[[Any], Item]) -> list[tuple[int, Item]]:
    return parse_records(flag, path, read_text(path, MAX_BYTES), parse)


def _text(value: Any, name: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"{name} should be a text that is not empty, and is {json.dumps(value):.40}")
    return value


def _described(record: Any) -> str:
    return f"has the keys {', '.join(record) or 'of none':.80}" if isinstance(record, dict) else "is no object"


def as_texts(record: Any) -> list[str]:
    """Returns an encoder's input, which is one text or a pair."""
    if isinstance(record, str):
        return [_text(record, "it")]
    if isinstance(record, list) and len(record) == 2:
        return [_text(text, "each of a pair") for text in record]
    for keys in (*_PAIR_KEYS, ("text",), ("prompt",)):
        if isinstance(record, dict) and all(record.get(key) is not None for key in keys):
            return [_text(record[key], f'"{key}"') for key in keys]
    raise ValueError(f'expected "text", or a pair such as "text" and "text_pair"; it {_described(record)}')


def _message(message: Any) -> dict[str, Any]:
    if not isinstance(message, dict) or not isinstance(message.get("role"), str):
        raise ValueError('each of "messages" should be an object with a "role" and a "content"')
    content = message.get("content")
    if isinstance(content, list):
        if not all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in content):
            raise ValueError("a message holds something else than text")
        content = "".join(part["text"] for part in content)
    if not isinstance(content, str) and not (content is None and message.get("tool_calls")):
        raise ValueError(f'a message\'s "content" should be a text, and is {json.dumps(content):.40}')
    return message | {"content": content or ""}


def as_prompt(record: Any) -> dict[str, Any]:
    """Returns a record with the key `prompt`, or with `messages` and perhaps `tools`."""
    if isinstance(record, str):
        return {"prompt": _text(record, "it")}
    if isinstance(record, dict) and record.get("messages") is not None:
        if not isinstance(record["messages"], list) or not record["messages"]:
            raise ValueError('"messages" should be a list that is not empty')
        return {"messages": list(map(_message, record["messages"])), "tools": record.get("tools")}
    for key in ("prompt", "text"):
        if isinstance(record, dict) and key in record:
            return {"prompt": _text(record[key], f'"{key}"')}
    raise ValueError(f'expected "prompt" or "messages"; it {_described(record)}')


def words_of(prompt: dict[str, Any]) -> str:
    return prompt.get("prompt") or "\n".join(message["content"] for message in prompt["messages"])
