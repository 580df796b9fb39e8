"""Turns what MLflow hands to `predict` into a list of inputs.

| kind | one input |
|---|---|
| text | a str |
| pair | {"text": str, "text_pair": str} |
| chat | {"messages": [{"role": str, "content": str}, ...]} |
| image, audio | the bytes of a file |
| image_and_text | {"image": bytes, "text": str} |

JSON has no bytes, so a file may also come as base64.
"""

import base64
from collections.abc import Mapping
from typing import Any

from .manifest import InputKind

_UNNAMED_KINDS = ("text", "image", "audio")


def _file_bytes(value: Any) -> bytes:
    return base64.b64decode(value) if isinstance(value, str) else bytes(value)


def _one_input(kind: InputKind, value: Any) -> Any:
    if kind in ("image", "audio"):
        return _file_bytes(value)
    if kind == "image_and_text":
        return {**value, "image": _file_bytes(value["image"])}
    if kind == "chat":
        return {"messages": [dict(message) for message in value["messages"]]}
    return value


def as_inputs(kind: InputKind, data: Any) -> list[Any]:
    """Returns the inputs in a DataFrame, an array or a list, or a single input as a list of one."""
    if hasattr(data, "columns"):
        data = data.iloc[:, 0].tolist() if kind in _UNNAMED_KINDS else data.to_dict("records")
    elif isinstance(data, str | bytes | Mapping):
        data = [data]
    return [_one_input(kind, value) for value in data]
