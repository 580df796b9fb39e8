"""Turns what MLflow hands to `predict` into a list of inputs.

| kind | one input |
|---|---|
| text | a str |
| pair | {"text": str, "text_pair": str} |
| chat | {"messages": [{"role": str, "content": str}, ...]}, and perhaps "tools" |
| image, audio | the bytes of a file |
| image_and_text | {"image": bytes, "text": str} |

JSON has no bytes, so a file may also come as base64.
"""

import base64
from collections.abc import Mapping
from typing import Any

from .manifest import InputKind

OPTIONAL_MESSAGE_KEYS = ("name", "tool_calls", "tool_call_id", "reasoning_content")  # which chat templates read
_UNNAMED_KINDS = ("text", "image", "audio")


def _file_bytes(value: Any) -> bytes:
    return base64.b64decode(value) if isinstance(value, str) else bytes(value)


def _plain(value: Any) -> Any:
    """Turns the arrays that a table makes of lists back, since a chat template writes them as JSON."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(inner) for key, inner in value.items()}
    return [_plain(inner) for inner in value] if isinstance(value, list | tuple) else value


def _one_input(kind: InputKind, value: Any) -> Any:
    if kind in ("image", "audio"):
        return _file_bytes(value)
    if kind == "image_and_text":
        return {**value, "image": _file_bytes(value["image"])}
    if kind == "chat":
        chat = {"messages": _plain(value["messages"])}
        tools = _plain(value.get("tools"))
        return chat | {"tools": tools} if isinstance(tools, list) and tools else chat  # a table has NaN for none
    return value


def _first_column(kind: InputKind, table: Any) -> list[Any]:
    """Returns the column of the inputs. MLflow has dropped all others, so only its name can show that it is theirs."""
    name = str(table.columns[0])
    if name not in ("0", "inputs", kind):
        raise ValueError(f"the table's first column is {name!r}; pass a list, or a table that starts with {kind!r}")
    return table.iloc[:, 0].tolist()


def as_inputs(kind: InputKind, data: Any) -> list[Any]:
    """Returns the inputs in a DataFrame, an array or a list, or a single input as a list of one."""
    if hasattr(data, "columns"):
        data = _first_column(kind, data) if kind in _UNNAMED_KINDS else data.to_dict("records")
    elif isinstance(data, str | bytes | Mapping):
        data = [data]
    return [_one_input(kind, value) for value in data]
