"""A worker describes with these types what it has written for an export."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from benchtrack.portable.manifest import WEIGHTS_FOLDER, InputKind

# The loading code of an exported folder finds that folder's Path in this variable.
FOLDER_VARIABLE = "FOLDER"


def path_in_folder(*parts: str) -> str:
    """Returns the expression by which loading code names the exported weights, or a file among them."""
    return f"str({FOLDER_VARIABLE} / {'/'.join([WEIGHTS_FOLDER, *parts])!r})"


@dataclass(frozen=True)
class SavedModel:
    """An engine returns this when it has written a variant's weights."""

    # It defines `model`. It may import from `benchtrack.portable`, which the folder's copy then stands in for.
    loading_code: str
    predictor: str  # "module:Class" of a `Predictor` within `benchtrack.portable`
    libraries: Sequence[str]  # the distributions that loading and predicting need, which the folder pins
    details: dict[str, Any] = field(default_factory=dict)  # plain data for the predictor
    applied_on_loading: Sequence[str] = ()  # settings that change weights and could not be saved, such as "quant"
    programs: dict[str, str] = field(default_factory=dict)  # the versions of what pip cannot install, by name


@dataclass(frozen=True)
class Exported:
    """A session returns this when its engine has written the weights."""

    saved: SavedModel
    input_kind: InputKind
    # A few of the measured inputs as `predict` takes them, with files as base64. One becomes the input example.
    inputs: Sequence[Any]
    are_users_inputs: bool
    output_example: Any  # has the types of one output, for the signature
    params: dict[str, Any] = field(default_factory=dict)  # the parameters of `predict`, with their defaults
    source_paths: Sequence[str] = ()  # the original's folder or file, and those of an adapter's base and a draft
    libraries: dict[str, str] = field(default_factory=dict)  # the worker adds the versions of `saved.libraries`


@dataclass(frozen=True)
class ExpectedAnswers:
    """Holds what the measured variant answers, in the forms of `predict`. Each input was a batch of its own."""

    answers: Sequence[Any]
    params: dict[str, Any] = field(default_factory=dict)  # with these, `predict` must give the same
    # Where rounding can differ, each reply up to its first near tie, or None without one. The rest may differ.
    certain_starts: Sequence[str | None] = ()
