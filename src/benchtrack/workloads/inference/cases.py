"""Declares the cases of `inference`, and the other data that its parent and workers exchange. It imports no torch."""

from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.engines.engine import ResolvedModel
from benchtrack.spec.example import Example
from benchtrack.workloads.inference.prompts import Prompts, UserPrompt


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
    prompt_unit: str = "line"  # what their numbers count
    recordings: Sequence[Example] = ()  # those of --audio that are timed


@dataclass(frozen=True)
class Resolved:
    """Holds what the worker that resolves a variant passes on to the workers of its rounds."""

    model: ResolvedModel
    first_case: Case | None = None  # the first case that can run; a round loads the model for it
    prompts: Prompts | None = None  # None for audio
    audio_id: str = ""  # this is equal for variants that can be scored on the same transcript
