"""Reads the file of --inputs or --prompts into inputs to time and labelled examples to score. The parent does this."""

import functools
import os
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example, Labelled
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.spec.options import split_commas
from benchtrack.workloads.inputs import formats, labels, records
from benchtrack.workloads.inputs.columns import (
    CHOICES,
    LABEL_NAMES,
    WantedColumns,
    cell_of,
    find_column,
    first_column,
    no_such_column,
    plain,
)
from benchtrack.workloads.inputs.csv_file import list_in_cell
from benchtrack.workloads.inputs.file_records import MAX_BYTES, BadFile, FileRecords, Record, Unit
from benchtrack.workloads.inputs.json_file import read_json


@dataclass(frozen=True)
class InputKind:
    flag: str
    parse: Callable[[Any], Any]  # of one record
    usual_columns: tuple[str, ...]


TEXTS = InputKind("--inputs", records.as_texts, records.TEXT_COLUMNS)
PROMPTS = InputKind("--prompts", records.as_prompt, records.PROMPT_COLUMNS)


@dataclass(frozen=True)
class FileInputs:
    inputs: Sequence[Record] = ()  # all of them, as `InputKind.parse` gives them
    unit: Unit = "line"
    labelled: Labelled = field(default_factory=Labelled)


class _Reader:
    """Makes the inputs and the examples of one file's records."""

    def __init__(self, kind: InputKind, wanted: WantedColumns, file: FileRecords) -> None:
        self._kind = kind
        self._wanted = wanted
        self._file = file
        objects = (record.value for record in file.records if isinstance(record.value, dict))
        self._columns = dict.fromkeys(column for value in objects for column in value)
        self._notes = list(file.notes)
        self._has_lists_in_cells = False

    def read(self) -> FileInputs:
        self._check_columns()
        self._has_lists_in_cells = self._find_lists_in_cells()
        inputs = []
        examples = []
        unlabelled = []
        for number, value in self._file.records:
            place = f"{self._file.unit} {number}"
            try:
                inputs.append(Record(number, self._input(value)))
                if self._wanted.label and (example := self._example(place, value, inputs[-1].value)):
                    examples.append(example)
                else:
                    unlabelled.append(place)
            except records.NoInput as error:
                raise BadFile(f"{error}; name the one with the text in --text-column", place) from None
            except ValueError as error:
                raise BadFile(str(error), place) from None
            if problem := labels.why_too_many(examples):
                raise BadFile(problem)
        self._check_labels(examples, unlabelled)
        notes = [f"{self._kind.flag}: {note}" for note in self._notes]
        sha256 = fingerprint(sorted(example.id for example in examples)) if examples else ""
        return FileInputs(inputs, self._file.unit, Labelled(examples, notes, sha256))

    def _check_columns(self) -> None:
        for name in self._wanted.named:
            if not self._columns:
                raise BadFile(f"has no columns or keys, so none is {name!r}")
            if not find_column(name, self._columns):
                first = f"{self._file.unit} {self._file.records[0].number}"
                raise BadFile(no_such_column(name, self._columns), first)

    def _find_lists_in_cells(self) -> bool:
        """Tells whether the labels are lists that are written as texts. One answer alone may well look like a list."""
        if not (self._wanted.label and self._file.has_text_cells):
            return False
        cells = filter(None, (cell_of(record.value, self._wanted.label) for record in self._file.records))
        lists = (list_in_cell(cell) for cell in cells)
        if self._kind is TEXTS:
            return any(found is not None for found in lists)
        if not all(found is not None and all(isinstance(item, str) for item in found) for found in lists):
            return False
        self._notes.append("the labels are read as lists, and any answer in a list is right")
        return True

    def _is_chat_column(self, name: str) -> bool:
        return self._kind is PROMPTS and plain(name) in records.CHAT_COLUMNS

    def _input(self, record: Any) -> Any:
        if not isinstance(record, dict):
            return self._kind.parse(record)
        if self._wanted.text:
            return self._named_input(record, self._wanted.text)
        label = self._wanted.label
        if label and not self._is_chat_column(label):  # the model must never see the answer
            record = {column: cell for column, cell in record.items() if column != find_column(label, record)}
        try:
            return self._kind.parse(record)
        except records.NoInput:
            others = [column for column in self._columns if plain(column) not in (CHOICES, plain(label or ""))]
            if not (label and len(others) == 1):
                raise
        return self._named_input(record, others)

    def _named_input(self, record: dict[str, Any], names: Sequence[str]) -> Any:
        cells = {name: cell_of(record, name) for name in names}
        first = cells[names[0]]
        if self._kind is PROMPTS and len(names) == 1 and (records.is_chat(first) or self._is_chat_column(names[0])):
            return records.as_prompt({"messages": first} | {key: cell_of(record, key) for key in ("system", "tools")})
        if self._kind is TEXTS:
            return [records.as_text(cell, f'"{name}"') for name, cell in cells.items()]
        filled = {name: cell for name, cell in cells.items() if cell not in (None, "")} or cells
        return {"prompt": "\n\n".join(records.as_text(cell, f'"{name}"') for name, cell in filled.items())}

    def _example(self, place: str, record: Any, parsed: Any) -> Example | None:
        """Returns None for a record without a label."""
        assert self._wanted.label
        cell = cell_of(record, self._wanted.label)
        if cell and self._is_chat_column(self._wanted.label):
            cell = records.as_messages(cell, self._wanted.label)
        elif cell and self._has_lists_in_cells and (items := list_in_cell(cell)) is not None:
            cell = items
        label = labels.as_label(cell)
        # For a multi-label classifier, an empty list says that no class applies.
        if label is None or (label == [] and self._kind is PROMPTS):
            return None
        choices: list[str] = []
        if self._kind is PROMPTS:
            label, choices = labels.with_choices(label, cell_of(record, CHOICES))
        return Example(place, parsed, label, choices, label_index=labels.index_of(cell))

    def _check_labels(self, examples: Sequence[Example], unlabelled: Sequence[str]) -> None:
        if not self._wanted.label:
            unused = [column for column in self._columns if not find_column(column, self._wanted.text)]
            if column := first_column(LABEL_NAMES, unused):
                name = shlex.quote(column)
                self._notes.append(f"the column {column!r} is not used; --label-column {name} measures accuracy by it")
        elif not examples:
            raise BadFile(f"has no labels: the column {self._wanted.label!r} is empty")
        elif unlabelled:
            self._notes.append(labels.unlabelled_note(unlabelled, len(self._file.records)))


# The runner asks several times for each variant, and all variants have the same file.
@functools.lru_cache(maxsize=1)
def _read(kind: InputKind, path: str, wanted: WantedColumns, content_id: str | None) -> FileInputs:
    try:
        return _Reader(kind, wanted, formats.read_file(path, wanted, takes_pairs=kind is TEXTS)).read()
    except BadFile as error:
        raise BadInput(error.message(kind.flag, path)) from None


def _content_id(path: str) -> str | None:
    """Returns None for a file that reading will refuse."""
    try:
        return file_sha256(path) if os.path.getsize(path) <= MAX_BYTES else None
    except OSError:
        return None


def read_inputs(
    kind: InputKind, path: str, text_column: str | None = None, label_column: str | None = None
) -> FileInputs:
    """Returns every input of the file. There are examples only with a `label_column`."""
    wanted = WantedColumns(kind.usual_columns, tuple(split_commas(text_column or "")), label_column)
    if kind is TEXTS and len(wanted.text) > 2:
        raise BadInput(f"--text-column: a model takes one text or a pair, and {text_column!r} names {len(wanted.text)}")
    is_a_chat = kind is PROMPTS and plain(label_column or "") in records.CHAT_COLUMNS
    if label_column and find_column(label_column, wanted.text) and not is_a_chat:
        raise BadInput(f"--label-column: {label_column!r} is in --text-column too, so the model would see the answer")
    return _read(kind, path, wanted, _content_id(path))


def prompts_in_json(text: str) -> list[dict[str, Any]]:
    """Returns the prompts of a JSON text, or none if it holds anything else."""
    try:
        file = read_json(text, WantedColumns(PROMPTS.usual_columns), takes_pairs=False)
        return [records.as_prompt(record.value) for record in file.records]
    except (BadFile, ValueError):
        return []
