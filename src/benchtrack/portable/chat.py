"""Puts a prompt into a model's chat template, and finds where its reply ends."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

Tokens = list[int]
PLACEHOLDER = "BENCHTRACKSLOT"  # stands for the user's words, to find what a chat template puts around them
_MAX_REASON_CHARACTERS = 200


def _as_parts(content: str) -> list[dict[str, str]]:
    return [{"type": "text", "text": content}]


def apply_template(tokenizer: Any, messages: list[dict[str, Any]], tools: Any = None) -> str:
    return tokenizer.apply_chat_template(messages, tools, tokenize=False, add_generation_prompt=True)


def content_format(tokenizer: Any) -> Callable[[str], Any] | None:
    """Returns what turns a text into a message's content for the chat template, or None without a usable template."""
    if not tokenizer.chat_template:
        return None
    for as_content in (str, _as_parts):
        with contextlib.suppress(Exception):  # a template is a program, and takes only one of these two formats
            if PLACEHOLDER in apply_template(tokenizer, [{"role": "user", "content": as_content(PLACEHOLDER)}]):
                return as_content
    return None


class PromptText(NamedTuple):
    """This is all that the model reads before its reply."""

    text: str
    has_template: bool  # a chat template writes the special tokens itself

    def tokens(self, tokenizer: Any) -> Tokens:
        return tokenizer.encode(self.text, add_special_tokens=not self.has_template)


def prompt_text(tokenizer: Any, prompt: str | Mapping[str, Any]) -> PromptText:
    """Puts a text, or `messages` and perhaps `tools`, into the chat template. Raises ValueError if it cannot."""
    as_content = content_format(tokenizer)
    if as_content is None:
        if not isinstance(prompt, str):
            raise ValueError('it has "messages", and the model has no chat template; give "prompt"')
        return PromptText(prompt, has_template=False)
    chat: Mapping[str, Any] = {"messages": [{"role": "user", "content": prompt}]} if isinstance(prompt, str) else prompt
    messages = [message | {"content": as_content(message["content"])} for message in chat["messages"]]
    try:
        return PromptText(apply_template(tokenizer, messages, chat.get("tools")), has_template=True)
    except Exception as error:
        reason = " ".join(str(error).split())[:_MAX_REASON_CHARACTERS] or type(error).__name__
        raise ValueError(f"the model's chat template refuses it: {reason}") from None


def with_image_placeholder(processor: Any, question: str) -> str:
    """Returns the text of a question about one image, for a vision-language model's processor."""
    if not getattr(processor, "chat_template", None):
        return f"{getattr(processor, 'image_token', '')}{question}"
    content = [{"type": "image"}, {"type": "text", "text": question}]
    return processor.apply_chat_template([{"role": "user", "content": content}], add_generation_prompt=True)


def until_end(tokens: Tokens, end_tokens: Sequence[int]) -> Tokens:
    """Returns the tokens up to the first that ends a text, with that one."""
    for position, token in enumerate(tokens):
        if token in end_tokens:
            return tokens[: position + 1]
    return tokens
