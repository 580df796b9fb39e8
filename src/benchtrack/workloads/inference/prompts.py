"""Prompts of an exact number of tokens."""

import itertools
from typing import Any

import torch

from benchtrack.spec.errors import BadInput, one_line
from benchtrack.workloads.inference import OWN_TEXT

_SLOT = "BENCHTRACKSLOT"
_IMAGE_QUESTION = "Describe this picture."


def _frame(tokenizer: Any) -> tuple[list[int], list[int]]:
    """The tokens before and after the user's words: the chat template's, or else the special tokens."""
    if tokenizer.chat_template:
        for content in (_SLOT, [{"type": "text", "text": _SLOT}]):
            try:
                messages = [{"role": "user", "content": content}]
                text = tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
            except Exception:  # a template is a program, and takes only one of these two forms
                continue
            before, slot, after = text.partition(_SLOT)
            if slot:
                before, after = (tokenizer.encode(side, add_special_tokens=False) for side in (before, after))
                return before, after
    bare, framed = tokenizer.encode(_SLOT, add_special_tokens=False), tokenizer.encode(_SLOT)
    start = next((index for index in range(len(framed)) if framed[index : index + len(bare)] == bare), None)
    return ([], []) if start is None else (framed[:start], framed[start + len(bare) :])


def prompt_parts(tokenizer: Any) -> list[list[int]]:
    """The tokens before, of and after the user's words. With them a round need not load the tokenizer."""
    before, after = _frame(tokenizer)
    return [before, tokenizer.encode(OWN_TEXT.read_text(encoding="utf-8"), add_special_tokens=False), after]


def text_prompts(parts: list[list[int]], length: int, batch: int) -> dict[str, torch.Tensor]:
    """Each row starts elsewhere in the text, so that a mixture of experts does not route them all alike."""
    before, filler, after = parts
    if len(before) + len(after) >= length:
        before, after = [], []
    room = length - len(before) - len(after)
    starts = (row * 37 % len(filler) for row in range(batch))
    rows = (itertools.islice(itertools.cycle(filler), start, start + room) for start in starts)
    ids = torch.tensor([[*before, *row, *after] for row in rows])
    return {"input_ids": ids, "attention_mask": torch.ones_like(ids)}


def open_image(path: str) -> Any:
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as image:
            return ImageOps.exif_transpose(image).convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise BadInput(f"--image: cannot read {path} as a picture: {one_line(error)}") from None


def image_prompt(processor: Any) -> str:
    if not getattr(processor, "chat_template", None):
        return f"{getattr(processor, 'image_token', '')}{_IMAGE_QUESTION}"
    content = [{"type": "image"}, {"type": "text", "text": _IMAGE_QUESTION}]
    return processor.apply_chat_template([{"role": "user", "content": content}], add_generation_prompt=True)
