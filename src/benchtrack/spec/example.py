"""An example is one of the user's inputs with its right answer. The parent reads it, and a worker scores it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack.spec.identity import fingerprint

MAX_EXAMPLES = 50_000  # each run stores the score of every one


@dataclass(frozen=True)
class Example:
    place: str  # where the user finds it, such as "line 3" or "cats/1.jpg"
    input: Any  # one text or a pair in a list, a prompt's record, or the path of an image or audio file
    label: Any = None  # as the file has it: a text, a number, a boolean or a list of those
    choices: Sequence[str] = ()  # the answers among which the model chooses by their likelihood
    content_id: str = ""  # of a file, which stands for it in `id`, since its path differs between machines

    @property
    def id(self) -> str:
        """Returns a hash that is equal for equal examples, wherever they stand in their files."""
        return fingerprint([self.content_id or self.input, self.label, list(self.choices)])
