"""Declares the data that the parent and the workers of `forward` pass to each other. It imports no torch."""

from dataclasses import dataclass, field
from typing import Literal

from benchtrack.models.hub import Checkpoint

# "arrays" is the input example of a model of MLflow's pytorch flavor.
InputKind = Literal["text", "image", "audio", "arrays"]
Indices = list[int]  # the positions of the inputs in one batch


@dataclass(frozen=True)
class ForwardInputs:
    """This is what the parent has read or found for a variant."""

    sample_photo: str
    conversions_folder: str
    # These are the texts of --inputs, thinned out. Each is one text or a pair.
    texts: list[list[str]] = field(default_factory=list)
    text_count: int = 0  # the number of texts before they were thinned out


@dataclass(frozen=True)
class ForwardCase:
    name: str
    batch_size: int
    size: float | None  # tokens, pixels or seconds; None leaves each input its own


@dataclass(frozen=True)
class Dataset:
    """These are the inputs that a variant runs on. Without texts or files, built-in ones are used."""

    kind: InputKind
    texts: list[list[str]] = field(default_factory=list)
    files: list[str] = field(default_factory=list)  # images, audio, or the one file of arrays

    # Only for the user's texts and audio, where they keep their own lengths:
    lengths: list[float] = field(default_factory=list)  # in tokens or seconds
    mean_length: float | None = None  # in characters or seconds, which do not depend on the model

    # Only for text:
    position_limit: int | None = None

    # Only for images:
    sample_photo: str = ""
    native_side: int | None = None  # the side of the squares that the model's processor makes, if it makes squares
    keeps_image_shapes: bool = False  # the processor neither crops images to one shape nor pads them


@dataclass(frozen=True)
class ResolvedForward:
    dataset: Dataset
    checkpoint: Checkpoint | None  # None for a model of MLflow's pytorch flavor
    conversions: dict[str, str] = field(default_factory=dict)  # the folder of each case's model, if the engine converts


def split_into_batches(count: int, batch_size: int) -> list[Indices]:
    """Keeps the inputs' own order, and fills up the last batch with the first inputs."""
    return [[index % count for index in range(start, start + batch_size)] for start in range(0, count, batch_size)]
