"""Declares the cases of `inference`, and the other data that its parent and workers exchange. It imports no torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from benchtrack.engines.engine import ResolvedModel
from benchtrack.engines.generation import ChatPrompt

if TYPE_CHECKING:
    from benchtrack.workloads.inference.prompts import Prompts


@dataclass(frozen=True)
class FillerCase:
    """The case is one batch of filler text."""

    length: int  # the length of each prompt, in tokens
    batch_size: int


@dataclass(frozen=True)
class PromptsCase:
    """The case is one pass over the user's prompts."""

    batch_size: int
    keeps_replies: bool  # only the case of the smallest batch size does


@dataclass(frozen=True)
class ImageCase:
    """The case is a question about --image."""


@dataclass(frozen=True)
class AudioCase:
    """The case is the transcription of --audio."""


Case = FillerCase | PromptsCase | ImageCase | AudioCase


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
class QualityText:
    text: str
    note: str | None = None  # says how its file was read


@dataclass(frozen=True)
class Inputs:
    """Holds what the parent reads from the user's files, or looks up, for every worker of a variant."""

    engine_class: str  # "module:Class"
    conversion_cache: str | None  # a folder, for an engine that converts checkpoints
    quality_text: QualityText
    prompts: Sequence[UserPrompt] = ()
    prompts_in_file: int = 0  # `prompts` may be only a part of these


@dataclass(frozen=True)
class Resolved:
    """Holds what the worker that resolves a variant passes on to the workers of its rounds."""

    model: ResolvedModel
    first_case: Case | None = None  # the first case that can run; a round loads the model for it
    prompts: "Prompts | None" = None  # None for audio
    audio_id: str = ""  # this is equal for variants that can be scored on the same transcript
