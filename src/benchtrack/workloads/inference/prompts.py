"""An engine gets its prompts as tokens, and a server as text. This module makes both, and reads the replies."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.engines.generation import ChatPrompt, Tokens
from benchtrack.portable.chat import PLACEHOLDER, PromptText, apply_template, content_format, prompt_text, until_end

OWN_TEXT = Path(__file__).with_name("text.txt")  # the filler, and the default text for quality
_ROW_OFFSET_TOKENS = 37  # each row starts elsewhere, so that a mixture of experts does not route them all alike


@dataclass(frozen=True)
class UserPrompt:
    """This is one of the prompts in --prompts, or in a logged model's input example."""

    number: int  # the number of its line or example
    record: dict[str, Any]  # as `records.as_prompt` gives it

    def as_chat(self) -> ChatPrompt:
        messages = self.record.get("messages") or [{"role": "user", "content": self.record["prompt"]}]
        # Training data ends with the answer, which the model is to write.
        if len(messages) > 1 and messages[-1]["role"] == "assistant":
            messages = messages[:-1]
        return ChatPrompt(messages, self.record.get("tools"))


@dataclass(frozen=True)
class FillerTokens:
    """A filler prompt is a stretch of `text`, within the tokens of the chat template."""

    before: Tokens
    text: Tokens
    after: Tokens
    invocation: Sequence[int] = ()  # of an aLoRA. It ends each prompt, since without it the base model would run


class Vocabulary(NamedTuple):
    tokenizer: Any
    end_tokens: Tokens  # any of these ends a reply


class ReplyText(NamedTuple):
    text: str
    tokens: Tokens  # up to and with the first that ends a text; a server tells none


@dataclass(frozen=True)
class TokenPrompts:
    """The prompts are tokenized only once, so that a round need not load the tokenizer."""

    filler: FillerTokens
    user_prompts: list[Tokens]
    input_id: str  # is equal for variants that get the same user's prompts

    def of_filler(self, length: int, batch_size: int) -> list[Tokens]:
        return filler_prompts(self.filler, length, batch_size)

    def user_sizes(self) -> list[int]:
        return [len(tokens) for tokens in self.user_prompts]

    def read_replies(self, replies: Sequence[Tokens], load_vocabulary: Callable[[], Vocabulary]) -> list[ReplyText]:
        tokenizer, end_tokens = load_vocabulary()
        rows = [until_end(tokens, end_tokens) for tokens in replies]
        return [ReplyText(tokenizer.decode(tokens, skip_special_tokens=True), tokens) for tokens in rows]


@dataclass(frozen=True)
class TextPrompts:
    """A server tokenizes its prompts itself. The methods are those of `TokenPrompts`."""

    fillers: dict[str, str]  # by their length in tokens, as text since JSON has no other keys
    user_prompts: list[ChatPrompt]
    input_id: str

    def of_filler(self, length: int, batch_size: int) -> list[str]:
        # A length that no case has, as that of a first pass, gets the shortest prompt.
        return [self.fillers.get(str(length), "")] * batch_size

    def user_sizes(self) -> list[int]:
        return [len(str(chat)) for chat in self.user_prompts]

    def read_replies(self, replies: Sequence[str], load_vocabulary: Callable[[], Vocabulary]) -> list[ReplyText]:
        return [ReplyText(text, []) for text in replies]


Prompts = TokenPrompts | TextPrompts


def filler_text() -> str:
    return OWN_TEXT.read_text(encoding="utf-8")


def filler_tokens(tokenizer: Any) -> FillerTokens:
    """Tokenizes the filler text, and what surrounds it: the chat template, or else the special tokens."""

    def encode(text: str) -> Tokens:
        return tokenizer.encode(text, add_special_tokens=False)

    text = encode(filler_text())
    if as_content := content_format(tokenizer):
        chat = apply_template(tokenizer, [{"role": "user", "content": as_content(PLACEHOLDER)}])
        before, _, after = chat.partition(PLACEHOLDER)
        return FillerTokens(encode(before), text, encode(after))
    bare = encode(PLACEHOLDER)
    framed = tokenizer.encode(PLACEHOLDER)
    for start in range(len(framed)):
        if framed[start : start + len(bare)] == bare:
            return FillerTokens(framed[:start], text, framed[start + len(bare) :])
    return FillerTokens([], text, [])


def filler_prompts(filler: FillerTokens, length: int, batch_size: int) -> list[Tokens]:
    """Returns prompts of exactly that many tokens. They have the chat template if it leaves room for any text."""
    before = filler.before
    after = [*filler.after, *filler.invocation]
    if len(before) + len(after) >= length:
        before = []
        after = [*filler.invocation[:length]]
    room = length - len(before) - len(after)
    prompts = []
    for row in range(batch_size):
        start = row * _ROW_OFFSET_TOKENS % len(filler.text)
        text = itertools.islice(itertools.cycle(filler.text), start, start + room)
        prompts.append([*before, *text, *after])
    return prompts


def user_prompt_text(tokenizer: Any, prompt: UserPrompt) -> PromptText:
    """Puts a prompt into the chat template. Raises ValueError if the model cannot take it."""
    if "messages" not in prompt.record:
        return prompt_text(tokenizer, prompt.record["prompt"])
    return prompt_text(tokenizer, prompt.as_chat().as_input())


def user_prompt_tokens(tokenizer: Any, prompt: UserPrompt) -> Tokens:
    return user_prompt_text(tokenizer, prompt).tokens(tokenizer)
