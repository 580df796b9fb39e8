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
        return self.answer.comparison_of(self.run)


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
class Licence:
    """Says what is known of the terms of one model that went into the export."""

    source: str  # a Hub id, a URI of MLflow, or the last part of a path
    name: str | None = None  # as its model card or its GGUF file has it
    link: str | None = None
    files: Sequence[str] = ()  # the copies, within the exported folder
    left_out: Sequence[str] = ()  # links that are broken or lead elsewhere, and names that the export uses itself
    card_url: str | None = None
    is_hub_unread: bool = False  # the Hub did not answer, so only what the cache had was copied
    lay_beside_file: bool = False  # the model is one file, so its folder's licence may be that of something else


class Registration(NamedTuple):
    uri: str  # such as models:/searcher/3
    link: str | None  # its page, if a server shows it


@dataclass(frozen=True)
class ExportFacts:
    winner: Winner
    written: WrittenFolder
    library_changes: Sequence[LibraryChange] = ()
    is_on_other_hardware: bool = False
    proof: Proof | None = None  # None only until the folder is proven
    missing_files: Sequence[str] = ()  # the paths of measured inputs that built-in ones stand in for
    changed_inputs: Sequence[str] = ()  # what has another content than was measured, such as "list of inputs"
    licences: Sequence[Licence] = ()
    registration: Registration | None = None
