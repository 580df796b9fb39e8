"""Turns texts into a model's tokens as its own library would: with its prompt, its chat template and its padding."""

import functools
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

_MASK_EVERY = 7  # one token in this many is masked, since BERT is trained with 15% of them masked
_PAIR_ROLES = ("query", "document")  # sentence-transformers' chat templates use these roles

Texts = Sequence[str]  # one text, or a pair


@dataclass(frozen=True)
class TextFormat:
    max_tokens: int  # a longer text is cut
    fixed_length: int | None = None  # every batch is padded to this, for a model that takes no other length
    prompt: str = ""
    lower_case: bool = False
    adds_masks: bool = False  # a text without masks gets some, for a masked language model
    add_special_tokens: bool = True
    chat_options: Mapping[str, Any] | None = None  # None if texts do not go through the chat template
    has_typed_messages: bool = False


class ChatTemplateError(ValueError):
    """The model's chat template does not take these texts."""


class TextPreprocessor:
    """Makes batches of numpy's arrays, so that a model in ONNX Runtime needs no torch."""

    def __init__(self, tokenizer: Any, text_format: TextFormat) -> None:
        self.tokenizer = tokenizer
        self.format = text_format

    @property
    def gives_mask(self) -> bool:
        """Tells whether the model gets an attention mask. SigLIP and FNet were trained without one."""
        return "attention_mask" in self.tokenizer.model_input_names

    @property
    def steps(self) -> list[str]:
        """Returns the names of what is done beside plain tokenizing, for the run's config."""
        steps = {
            "prompt": self.format.prompt,
            "chat template": self.format.chat_options is not None,
            "masked tokens": self.format.adds_masks,
            f"padded to {self.format.fixed_length}": self.format.fixed_length,
            "no attention mask": not self.gives_mask,
        }
        return [name for name, is_done in steps.items() if is_done]

    @property
    def prompt_tokens(self) -> int:
        """Counts the tokens that come before a text's own, which a pooling may leave out."""
        if not self.format.prompt or self.format.chat_options is not None:
            return 0
        tokens = self.tokenizer(self._plain([""]))["input_ids"]
        return len(tokens) - (tokens[-1] in self.tokenizer.all_special_ids)

    def __call__(self, rows: Sequence[Texts], length: int | None = None) -> Any:
        """Returns the tokenizer's encoding, always with a mask. Without `length` it is padded to the longest text."""
        is_chat = self.format.chat_options is not None
        max_tokens = length or self.format.max_tokens
        encoded = self.tokenizer(
            [self._chat(row) if is_chat else self._plain(row) for row in rows],
            add_special_tokens=self.format.add_special_tokens and not is_chat,
            padding="max_length" if length else "longest",
            truncation=True,
            max_length=max_tokens,
            return_attention_mask=True,
            return_tensors="np",
        )
        if self.format.fixed_length:
            encoded.update(self.tokenizer.pad(encoded, padding="max_length", max_length=self.format.fixed_length))
        if is_chat:
            self._restore_endings(encoded, rows, max_tokens)
        if self.format.adds_masks:
            self._add_masks(encoded["input_ids"])
        return encoded

    def _cased(self, text: str) -> str:
        return text.lower() if self.format.lower_case else text

    def _plain(self, row: Texts) -> str | tuple[str, ...]:
        first = self._cased(self.format.prompt + row[0])
        return (first, self._cased(row[1])) if len(row) > 1 else first

    def _chat(self, row: Texts) -> str:
        turns = [("system", self.format.prompt)] if self.format.prompt else []
        turns += zip(_PAIR_ROLES if len(row) > 1 else ["user"], map(self._cased, row), strict=True)
        messages = [
            {"role": role, "content": [{"type": "text", "text": text}] if self.format.has_typed_messages else text}
            for role, text in turns
        ]
        try:
            return self.tokenizer.apply_chat_template(messages, tokenize=False, **self.format.chat_options or {})
        except Exception as error:  # a template can raise anything
            raise ChatTemplateError(f"its chat template fails on {len(row)} of the texts at once") from error

    @functools.cache  # noqa: B019  a worker has one preprocessor
    def _chat_ending(self, text_count: int) -> list[int]:
        """Returns the tokens with which the template ends every text."""
        chats = [self._chat([filler] * text_count) for filler in ("a", "0 b")]
        one, other = self.tokenizer(chats, add_special_tokens=False)["input_ids"]
        backwards = zip(reversed(one), reversed(other), strict=False)
        return [token for token, _ in itertools.takewhile(lambda pair: pair[0] == pair[1], backwards)][::-1]

    def _restore_endings(self, encoded: Any, rows: Sequence[Texts], max_tokens: int) -> None:
        """Ends each text that was cut as the template does, since the model answers at its last token."""
        for tokens, mask, row in zip(encoded["input_ids"], encoded["attention_mask"], rows, strict=True):
            ending = self._chat_ending(len(row))[-max_tokens:]
            if ending and mask.sum() == max_tokens:
                tokens[np.flatnonzero(mask)[-len(ending) :]] = ending

    def is_text(self, tokens: np.ndarray) -> np.ndarray:
        """Marks the tokens that stand for the text's own characters, and so are no padding or separator."""
        special = set(self.tokenizer.all_special_ids) - {self.tokenizer.unk_token_id}
        return ~np.isin(tokens, [*special, self.tokenizer.pad_token_id])

    def is_context(self, encoded: Any, rows: Sequence[Texts]) -> np.ndarray:
        """Marks the tokens in which an answer can lie: those of a pair's second text, or of the only one."""
        is_context = self.is_text(encoded["input_ids"])
        if encoded.is_fast:  # the other tokenizers do not tell which text a token is from
            for row, texts in enumerate(rows):
                is_context[row] &= [owner == len(texts) - 1 for owner in encoded.sequence_ids(row)]
        return is_context

    def _add_masks(self, tokens: np.ndarray) -> None:
        mask_token = self.tokenizer.mask_token_id
        is_text = self.is_text(tokens)
        positions = is_text.cumsum(axis=1) - 1
        # A short text gets its mask in the middle. Its last token, a full stop, would be too easy.
        first = np.minimum(is_text.sum(axis=1, keepdims=True) // 2, _MASK_EVERY // 2)
        has_none = (tokens != mask_token).all(axis=1, keepdims=True)
        tokens[is_text & has_none & (positions % _MASK_EVERY == first)] = mask_token
