"""An example is one of the user's inputs with its right answer. The parent reads it, and a worker scores it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack.spec.identity import file_sha256, fingerprint

MAX_EXAMPLES = 50_000  # each run stores the score of every one


def _as_in_a_table(label: Any) -> Any:
    """Returns a label as text, so that the "1" of a CSV file pairs with JSON's 1, and with the 1.0 of pandas."""
    if isinstance(label, list):
        return list(map(_as_in_a_table, label))
    return str(int(label) if isinstance(label, float) and label.is_integer() else label)


@dataclass(frozen=True)
class Example:
    place: str  # where the user finds it, such as "line 3" or "cats/1.jpg"
    input: Any  # one text or a pair in a list, a prompt's record, or the path of an image or audio file
    label: Any = None  # as the file has it: a text, a number, a boolean or a list of those
    choices: Sequence[str] = ()  # the answers among which the model chooses by their likelihood
    is_file: bool = False  # `id` then hashes the file's content, since its path differs between machines
    is_transcript: bool = False  # the label of this audio is from a column with a usual name for transcripts
    label_index: Any = None  # where the file has both a label's name and its index, or lists of both

    @property
    def id(self) -> str:
        """Returns a hash that is equal for equal examples, wherever they stand in their files."""
        content = file_sha256(self.input) if self.is_file else self.input
        return fingerprint([content, _as_in_a_table(self.label), list(self.choices)])


@dataclass(frozen=True)
class Labelled:
    """These are the examples of a file or a folder, for the fields of a `WorkerSpec`."""

    examples: Sequence[Example] = ()
    notes: Sequence[str] = ()  # say how it was read, and what was left out
    sha256: str = ""  # of the examples, if the user has asked for their scores
