"""Holds the facts of one export, from which the command's answer, the folder's README and the registry's are worded."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.proof import Proof
from benchtrack.portable.manifest import Manifest
from benchtrack.results.result import RunResult
from benchtrack.spec.exported import Exported


@dataclass(frozen=True)
class Winner:
    """This is the stored variant that is exported."""

    run: RunResult
    answer: Answer  # of its whole invocation

    @property
    def comparison(self) -> Comparison | None:
        """Returns its comparison with its baseline. A baseline and a lone run have none."""
        return next((one for one in self.answer.comparisons if one.candidate.key == self.run.key), None)


@dataclass(frozen=True)
class WrittenFolder:
    manifest: Manifest
    exported: Exported
    example: Any  # the one of `exported.inputs` that the folder holds


class LibraryChange(NamedTuple):
    """A library has another version now than when the variant was measured. With None it is absent."""

    name: str
    measured_with: str | None
    exported_with: str | None


@dataclass(frozen=True)
class ExportFacts:
    winner: Winner
    written: WrittenFolder
    library_changes: Sequence[LibraryChange] = ()
    is_on_other_hardware: bool = False
    proof: Proof | None = None  # None only until the folder is proven
    missing_files: Sequence[str] = ()  # the paths of measured inputs that built-in ones stand in for
    changed_inputs: Sequence[str] = ()  # what has another content than was measured, such as "list of inputs"
