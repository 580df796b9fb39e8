"""Finds the labels of a folder of images or audio, in its metadata files or else in the names of its subfolders.

These are the layouts of Hugging Face's ImageFolder and AudioFolder.
"""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example, Labelled
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.inputs import formats, labels, media
from benchtrack.workloads.inputs.columns import WantedColumns, find_column, first_column, listing, no_such_column, plain
from benchtrack.workloads.inputs.csv_file import list_in_cell
from benchtrack.workloads.inputs.file_records import BadFile

_FILE_COLUMN = "file_name"
_CLASS_COLUMNS = ("label", "labels")
_TRANSCRIPT_COLUMNS = ("transcription", "transcript", "sentence", "text")
_TRAINING_SPLITS = {"train", "training"}


def _comparable(path: str) -> str:
    """Returns a path in one form, whether Windows wrote its separators or macOS its accents."""
    return unicodedata.normalize("NFC", os.path.normpath(path.replace("\\", "/")))


class _FolderReader:
    def __init__(self, flag: str, path: str, label_column: str | None, transcripts: bool) -> None:
        self._flag = flag
        self._path = path
        self._label_column = label_column
        self._transcripts = transcripts
        files = media.files_under(path)
        self._metadata_files = list(filter(media.is_metadata, files))
        self._audio = media.of_modality(files, "audio")
        self._files = self._audio if transcripts else sorted(self._audio + media.of_modality(files, "image"))
        self._by_comparable_path = {_comparable(file): file for file in self._files}
        self._examples: dict[str, Example] = {}  # by their files
        self._notes: list[str] = []

    def read(self) -> Labelled:
        for metadata_file in self._metadata_files:
            try:
                self._read_metadata(metadata_file)
            except BadFile as error:
                raise BadInput(error.message(self._flag, metadata_file)) from None
        if not self._examples and not self._transcripts:
            self._read_subfolders()
        examples = [self._examples[file] for file in self._files if file in self._examples]
        self._check(examples)
        notes = [f"{self._flag}: {note}" for note in self._notes]
        if not self._label_column:
            return Labelled(examples, notes)
        # The files that are timed are hashed whole, and so is each one as it is scored.
        described = [[one.place, one.label, self._size(one.input)] for one in examples]
        return Labelled(examples, notes, fingerprint(described))

    def _size(self, file: str) -> int:
        try:
            return os.path.getsize(file)
        except OSError as error:  # such as a link whose target is gone
            raise BadInput(f"{self._flag}: cannot read {file}: {error.strerror}") from None

    def _place(self, file: str) -> str:
        return PurePath(os.path.relpath(file, self._path)).as_posix()

    def _add(self, file: str, cell: Any, is_transcript: bool = False) -> None:
        if (label := labels.as_label(cell)) is not None:
            example = Example(self._place(file), file, label, is_file=True, is_transcript=is_transcript)
            self._examples[file] = replace(example, label_index=labels.index_of(cell))

    def _usual_column(self, columns: Sequence[str]) -> str | None:
        transcript = first_column(_TRANSCRIPT_COLUMNS, columns) if self._audio else None  # an image's text is a caption
        label = first_column(_CLASS_COLUMNS, columns)
        if self._transcripts:
            return transcript
        if label and transcript:
            raise BadFile(f"has both {label!r} and {transcript!r}; name one in --label-column")
        return label or transcript

    def _read_metadata(self, metadata_file: str) -> None:
        file = formats.read_file(metadata_file, WantedColumns((_FILE_COLUMN,), (_FILE_COLUMN,)))
        rows = [record.value for record in file.records if isinstance(record.value, dict)]
        columns = list(dict.fromkeys(column for row in rows for column in row))
        file_column = find_column(_FILE_COLUMN, columns)
        if len(rows) < len(file.records) or not file_column:
            raise BadFile(f"should have a column {_FILE_COLUMN!r}, and has {listing(columns)}")
        column = find_column(self._label_column, columns) if self._label_column else self._usual_column(columns)
        if self._label_column and not column:
            raise BadFile(no_such_column(self._label_column, columns), f"{file.unit} {file.records[0].number}")
        if not column:
            if others := [other for other in columns if other != file_column]:
                name = os.path.basename(metadata_file)
                self._notes.append(f"{name} is not used; to score by one of {listing(others)}, give --label-column")
            return
        is_transcript = self._transcripts or plain(column) in _TRANSCRIPT_COLUMNS
        listed = set()
        for number, row in file.records:
            try:
                path = self._listed_file(metadata_file, row.get(file_column))
                if path in listed:
                    raise ValueError(f"{row[file_column]!r} is listed twice")
                listed.add(path)
                cell = row.get(column)
                if file.has_text_cells and not is_transcript and (items := list_in_cell(cell)) is not None:
                    cell = items
                self._add(path, cell, is_transcript)
            except ValueError as error:
                raise BadFile(str(error), f"{file.unit} {number}") from None

    def _listed_file(self, metadata_file: str, name: Any) -> str:
        path = os.path.join(os.path.dirname(metadata_file), str(name))
        if not (file := self._by_comparable_path.get(_comparable(path))):
            kinds = "audio file" if self._transcripts else "image or audio file"
            raise ValueError(f"the folder has no {kinds} {name!r}; a {_FILE_COLUMN} starts at this file's folder")
        return file

    def _read_subfolders(self) -> None:
        if self._label_column and (self._metadata_files or plain(self._label_column) != "label"):
            return
        folders = {file: PurePath(self._place(file)).parent.name for file in self._files}
        cells = {file: folder for file, folder in folders.items() if folder}
        # One subfolder, such as images/, names no class.
        if self._label_column or len(set(cells.values())) > 1:
            for file, folder in cells.items():
                self._add(file, folder)

    def _check(self, examples: Sequence[Example]) -> None:
        if self._label_column and not examples:
            remedy = f"write a metadata.csv with the columns {_FILE_COLUMN} and {self._label_column}"
            if not self._transcripts:
                remedy += ", or put each class in a subfolder and give --label-column label"
            raise BadInput(f"{self._flag}: {self._path} has no labels; {remedy}")
        if problem := labels.why_too_many(examples):
            raise BadInput(f"{self._flag}: {self._path} {problem}")
        if examples and (unlabelled := [self._place(file) for file in self._files if file not in self._examples]):
            self._notes.append(labels.unlabelled_note(unlabelled, len(self._files)))
        splits = {example.place.partition("/")[0].lower() for example in examples}
        if splits & _TRAINING_SPLITS and splits & {"test", "val", "valid", "validation", "dev"}:
            self._notes.append("it holds a training set beside a test set, and both are used; name one of the two")


def read_folder(flag: str, path: str, label_column: str | None, *, transcripts: bool = False) -> Labelled:
    """Returns the folder's images and audio that have labels. With `transcripts`, only those are labels.

    Without a `label_column` nobody has asked for a score, so labels that cannot be read give a note and no error.
    """
    if not os.path.isdir(path):
        if label_column:
            raise BadInput(f"--label-column: {path} is one file, which has no label; give a folder")
        return Labelled()
    reader = _FolderReader(flag, path, label_column, transcripts)
    try:
        return reader.read()
    except BadInput as error:
        if label_column:
            raise
        return Labelled(notes=[f"no example is scored: {error}"])
