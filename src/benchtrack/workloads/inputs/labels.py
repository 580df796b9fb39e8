"""Reads an example's right answer and its choices from the cells that hold them."""

import json
import math
from collections.abc import Sequence
from typing import Any

from benchtrack.spec.example import MAX_EXAMPLES, Example
from benchtrack.text.numerals import counted
from benchtrack.workloads.inputs import records
from benchtrack.workloads.inputs.csv_file import list_in_cell
from benchtrack.workloads.inputs.file_records import NamedIndex


def _single(value: Any) -> Any:
    if isinstance(value, NamedIndex):
        return value.name
    if not isinstance(value, str | int | float):
        raise ValueError(f"a label should be a text, a number or a list of those, and is {json.dumps(value):.40}")
    return value.strip() if isinstance(value, str) else value


def as_label(value: Any) -> Any:
    """Returns a text, a number, a boolean or a list of those, or None where the label is left empty."""
    if isinstance(value, dict) and "text" in value:  # SQuAD's answers
        value = value["text"]
    if records.is_chat(value):
        last = records.as_messages(value, "messages")[-1]
        value = last["content"] if last["role"] == "assistant" else None
    if isinstance(value, list):
        return list(map(_single, value))
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    label = _single(value)
    return None if label == "" else label


def index_of(value: Any) -> int | list[int] | None:
    """Returns the index, or the indices, that the file has beside the label's name."""
    if isinstance(value, list) and value and all(isinstance(item, NamedIndex) for item in value):
        return [item.position for item in value]
    return value.position if isinstance(value, NamedIndex) else None


def with_choices(label: Any, cell: Any) -> tuple[Any, list[str]]:
    """Returns the label and the choices. Where they have names of their own, as in ARC, the label becomes a text."""
    if cell is None or cell == "":
        return label, []
    names = []
    if isinstance(cell, dict) and isinstance(cell.get("text"), list):
        names = list(map(str, cell.get("label") or ()))
        cell = cell["text"]
    elif isinstance(cell, dict):  # as in {"A": "Paris", "B": "Rome"}
        names = list(cell)
        cell = list(cell.values())
    choices = list_in_cell(cell) if isinstance(cell, str) else cell
    if not isinstance(choices, list) or not all(isinstance(choice, str | int | float) for choice in choices):
        raise ValueError(f'"choices" should be a list such as ["yes", "no"], and is {json.dumps(cell):.40}')
    texts = list(map(str, choices))
    return dict(zip(names, texts, strict=False)).get(str(label), label), texts


def unlabelled_note(unlabelled: Sequence[str], total: int) -> str:
    """Returns the note on the inputs that are not scored. `unlabelled` has their places."""
    verb = "has no label and is" if len(unlabelled) == 1 else "have no label and are"
    first = unlabelled[0] if len(unlabelled) == 1 else f"the first is {unlabelled[0]}"
    return f"{len(unlabelled):,} of {counted(total, 'input')} {verb} not scored ({first})"


def why_too_many(examples: Sequence[Example]) -> str | None:
    if len(examples) <= MAX_EXAMPLES:
        return None
    return f"has more than the limit of {MAX_EXAMPLES:,} labelled examples; keep a random part of them"
