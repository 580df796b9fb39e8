"""Turns one record of a file, or of a logged input example, into an encoder's texts or a language model's prompt."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from benchtrack.workloads.inputs.columns import cell_of, find_column, first_column, listing

Item = TypeVar("Item")

# The first of these that a record has is its input.
_TEXT_KEYS = (
    *(("text", "text_pair"), ("query", "document"), ("query", "passage"), ("query", "text"), ("question", "context")),
    *(("text",), ("prompt",)),
    *(("sentence1", "sentence2"), ("premise", "hypothesis"), ("question1", "question2"), ("question", "sentence")),
    ("sentence",),
)
CHAT_COLUMNS = ("messages", "conversations", "conversation")
# "instruction" comes before "text", which in Alpaca's own file holds the answer as well.
PROMPT_COLUMNS = ("messages", "prompt", "conversations", "conversation", "instruction", "text", "question")
TEXT_COLUMNS = tuple(dict.fromkeys(keys[0] for keys in _TEXT_KEYS))
_ROLE_BY_SHAREGPT_SPEAKER = {
    **dict.fromkeys(("human", "user"), "user"),
    **dict.fromkeys(("gpt", "chatgpt", "bing", "bard", "model", "assistant", "function_call"), "assistant"),
    **dict.fromkeys(("observation", "tool"), "tool"),
    "system": "system",
}


class NoInput(ValueError):
    """The record has none of the usual keys."""


def evenly_spread(items: Sequence[Item], most: int) -> list[Item]:
    """Returns the middle item of each of `most` equal stretches."""
    if len(items) <= most:
        return list(items)
    return [items[(2 * index + 1) * len(items) // (2 * most)] for index in range(most)]


def as_text(value: Any, name: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"{name} should be a text that is not empty, and is {json.dumps(value):.40}")
    return value


def _no_input(expected: str, record: Any) -> ValueError:
    if isinstance(record, dict):
        return NoInput(f"expected {expected}; it has the keys {listing(record)}")
    return ValueError(f"expected {expected}; it is no object")


def as_texts(record: Any) -> list[str]:
    """Returns an encoder's input, which is one text or a pair."""
    if isinstance(record, str):
        return [as_text(record, "it")]
    if isinstance(record, list) and len(record) == 2:
        return [as_text(text, "each of a pair") for text in record]
    for keys in _TEXT_KEYS if isinstance(record, dict) else ():
        if all(cell_of(record, key) is not None for key in keys):
            return [as_text(cell_of(record, key), f'"{key}"') for key in keys]
    raise _no_input('"text", or a pair such as "text" and "text_pair"', record)


def is_chat(value: Any) -> bool:
    """Tells whether the value is a list of messages, as OpenAI or ShareGPT writes them."""
    if not isinstance(value, list) or not value:
        return False
    return all(isinstance(one, dict) and ("role" in one or {"from", "value"} <= one.keys()) for one in value)


def _message(message: Any) -> dict[str, Any]:
    if isinstance(message, dict) and "role" not in message and "from" in message:
        if not (role := _ROLE_BY_SHAREGPT_SPEAKER.get(str(message["from"]).lower())):
            raise ValueError(f'a message is "from" {json.dumps(message["from"]):.40}; expected human, gpt or system')
        message = {"role": role, "content": message.get("value")}
    if not isinstance(message, dict) or not isinstance(message.get("role"), str):
        raise ValueError('each message should be an object with a "role" and a "content", or "from" and "value"')
    content = message.get("content")
    if isinstance(content, list):
        if not all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in content):
            raise ValueError("a message holds something else than text")
        content = "".join(part["text"] for part in content)
    if not isinstance(content, str) and not (content is None and message.get("tool_calls")):
        raise ValueError(f'a message\'s "content" should be a text, and is {json.dumps(content):.40}')
    return message | {"content": content or ""}


def _list(value: Any, name: str) -> list[Any]:
    """Returns a list, which a table's cell holds as JSON."""
    try:
        found = json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, list) or not found:
        raise ValueError(f'"{name}" should be a JSON list that is not empty')
    return found


def as_messages(value: Any, name: str) -> list[dict[str, Any]]:
    return list(map(_message, _list(value, name)))


def _chat(record: dict[str, Any], messages: list[dict[str, Any]]) -> dict[str, Any]:
    """Returns the prompt of these messages, with the system prompt and the tools that the record has beside them."""
    if (system := cell_of(record, "system")) and messages[0]["role"] != "system":
        messages = [{"role": "system", "content": as_text(system, '"system"')}, *messages]
    tools = cell_of(record, "tools")
    if isinstance(tools, str):
        tools = None if tools.strip() in ("", "[]") else _list(tools, "tools")
    return {"messages": messages, "tools": tools}


def _alpaca_prompt(record: dict[str, Any]) -> dict[str, Any]:
    text = as_text(cell_of(record, "instruction"), '"instruction"')
    for key in ("input", "context"):  # Dolly's name is "context"
        if (value := cell_of(record, key)) is not None and str(value).strip():
            text += "\n\n" + as_text(value, f'"{key}"')
    messages = []
    history = cell_of(record, "history")
    for turn in _list(history, "history") if history and history != "[]" else ():
        if not isinstance(turn, list) or len(turn) != 2:
            raise ValueError('each of "history" should be a pair of an instruction and its response')
        messages += [
            _message({"role": "user", "content": turn[0]}),
            _message({"role": "assistant", "content": turn[1]}),
        ]
    chat = _chat(record, [*messages, {"role": "user", "content": text}])
    return chat if len(chat["messages"]) > 1 or chat["tools"] else {"prompt": text}


def as_prompt(record: Any) -> dict[str, Any]:
    """Returns a record with the key `prompt`, or with `messages` and perhaps `tools`."""
    if isinstance(record, str):
        return {"prompt": as_text(record, "it")}
    if is_chat(record):
        return _chat({}, as_messages(record, "messages"))
    if not isinstance(record, dict) or not first_column(PROMPT_COLUMNS, record):
        raise _no_input('"prompt", "messages", "conversations" or "instruction"', record)
    # A table has all columns in every row, and fills those that apply.
    present = [key for key in PROMPT_COLUMNS if find_column(key, record)]
    key = next((key for key in present if cell_of(record, key) not in (None, "")), present[0])
    value = cell_of(record, key)
    if key in CHAT_COLUMNS or is_chat(value):
        return _chat(record, as_messages(value, key))
    if key == "instruction":
        return _alpaca_prompt(record)
    text = as_text(value, f'"{key}"')
    if key == "question" and (passage := cell_of(record, "context") or cell_of(record, "passage")):
        text = as_text(passage, "the question's context") + "\n\n" + text
    return {"prompt": text}


def words_of(prompt: dict[str, Any]) -> str:
    return prompt.get("prompt") or "\n".join(message["content"] for message in prompt["messages"])
