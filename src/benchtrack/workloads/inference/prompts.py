"""Prompts as tokens: the user's own, and filler of an exact length."""

import contextlib
import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

from benchtrack.spec.errors import one_line
from benchtrack.workloads.inference import OWN_TEXT

_SLOT = "BENCHTRACKSLOT"
_IMAGE_QUESTION = "Describe this picture."


def _as_parts(content: str) -> list[dict[str, str]]:
    return [{"type": "text", "text": content}]


def _content_form(tokenizer: Any) -> Callable[[str], Any] | None:
    """How its chat template takes a message's text. None without a template that shows it."""
    if not tokenizer.chat_template:
        return None
    for form in (str, _as_parts):
        with contextlib.suppress(Exception):  # a template is a program, and takes only one of these two forms
            if _SLOT in _chat(tokenizer, [{"role": "user", "content": form(_SLOT)}]):
                return form
    return None


def _chat(tokenizer: Any, messages: list[dict[str, Any]], tools: Any = None) -> str:
    return tokenizer.apply_chat_template(messages, tools, tokenize=False, add_generation_prompt=True)


def _frame(tokenizer: Any) -> tuple[list[int], list[int]]:
    """The tokens before and after the user's words: the chat template's, or else the special tokens."""
    if form := _content_form(tokenizer):
        before, _, after = _chat(tokenizer, [{"role": "user", "content": form(_SLOT)}]).partition(_SLOT)
        return tokenizer.encode(before, add_special_tokens=False), tokenizer.encode(after, add_special_tokens=False)
    bare, framed = tokenizer.encode(_SLOT, add_special_tokens=False), tokenizer.encode(_SLOT)
    start = next((index for index in range(len(framed)) if framed[index : index + len(bare)] == bare), None)
    return ([], []) if start is None else (framed[:start], framed[start + len(bare) :])


def messages_of(prompt: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Without an answer at the end, as training data has one: the model is to write it."""
    messages = prompt.get("messages") or [{"role": "user", "content": prompt["prompt"]}]
    return messages[:-1] if len(messages) > 1 and messages[-1]["role"] == "assistant" else messages


def own_prompt_tokens(tokenizer: Any, prompt: Mapping[str, Any]) -> list[int]:
    """Of one of the user's prompts. Raises ValueError."""
    if (form := _content_form(tokenizer)) is None:
        if "messages" in prompt:
            raise ValueError('it has "messages", and the model has no chat template; give "prompt"')
        return tokenizer.encode(prompt["prompt"])
    messages = [message | {"content": form(message["content"])} for message in messages_of(prompt)]
    try:
        text = _chat(tokenizer, messages, prompt.get("tools"))
    except Exception as error:
        raise ValueError(f"the model's chat template refuses it: {one_line(error, 200)}") from None
    return tokenizer.encode(text, add_special_tokens=False)


def in_batches(prompts: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [prompts[start : start + size] for start in range(0, len(prompts), size)]


def padded(rows: Sequence[list[int]], pad: int, on_the_left: bool) -> dict[str, torch.Tensor]:
    width = max(map(len, rows))

    def filled(row: list[int], filler: int) -> list[int]:
        padding = [filler] * (width - len(row))
        return padding + row if on_the_left else row + padding

    ids, mask = [filled(row, pad) for row in rows], [filled([1] * len(row), 0) for row in rows]
    return {"input_ids": torch.tensor(ids), "attention_mask": torch.tensor(mask)}


def prompt_parts(tokenizer: Any) -> list[list[int]]:
    """The tokens before, of and after the user's words. With them a round need not load the tokenizer."""
    before, after = _frame(tokenizer)
    return [before, tokenizer.encode(OWN_TEXT.read_text(encoding="utf-8"), add_special_tokens=False), after]


def filler_rows(parts: list[list[int]], length: int, batch: int) -> list[list[int]]:
    """Each row starts elsewhere in the text, so that a mixture of experts does not route them all alike."""
    before, filler, after = parts
    if len(before) + len(after) >= length:
        before, after = [], []
    room = length - len(before) - len(after)
    starts = (row * 37 % len(filler) for row in range(batch))
    rows = (itertools.islice(itertools.cycle(filler), start, start + room) for start in starts)
    return [[*before, *row, *after] for row in rows]


def text_prompts(parts: list[list[int]], length: int, batch: int) -> dict[str, torch.Tensor]:
    ids = torch.tensor(filler_rows(parts, length, batch))
    return {"input_ids": ids, "attention_mask": torch.ones_like(ids)}


def image_prompt(processor: Any) -> str:
    if not getattr(processor, "chat_template", None):
        return f"{getattr(processor, 'image_token', '')}{_IMAGE_QUESTION}"
    content = [{"type": "image"}, {"type": "text", "text": _IMAGE_QUESTION}]
    return processor.apply_chat_template([{"role": "user", "content": content}], add_generation_prompt=True)
