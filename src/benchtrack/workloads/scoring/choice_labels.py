"""This module finds which of an example's choices its label names: by their text, their position or a letter."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.text.numerals import clipped

_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:\.0*)?")  # a spreadsheet may have written 1 as 1.0
_LETTER = re.compile(r"\(?([a-z])[.)]?")
_MAX_QUOTED_CHARACTERS = 60


class _Reading(NamedTuple):
    """This is one way to understand labels."""

    name: str
    find: Callable[[str, Sequence[str]], str | None]  # returns the choice that a label names


class RightChoices(NamedTuple):
    texts: list[list[str]]  # for each example; a label that is a list names several
    note: str | None  # says how the labels were read, if another way fits them too and gives other answers


def _loosely(text: str) -> str:
    number = _WHOLE_NUMBER.fullmatch(text.strip())
    return number[1] if number else text.strip().casefold()


def _by_text(label: str, choices: Sequence[str]) -> str | None:
    for form in (str.strip, _loosely):  # choices may differ only in their letter case
        for choice in choices:
            if form(choice) == form(label):
                return choice
    return None


def _at(position: int, choices: Sequence[str]) -> str | None:
    return choices[position] if 0 <= position < len(choices) else None


def _by_position(first: int) -> Callable[[str, Sequence[str]], str | None]:
    def find(label: str, choices: Sequence[str]) -> str | None:
        number = _WHOLE_NUMBER.fullmatch(label)
        return _at(int(number[1]) - first, choices) if number else None

    return find


def _by_letter(label: str, choices: Sequence[str]) -> str | None:
    letter = _LETTER.fullmatch(label.lower())
    return _at(ord(letter[1]) - ord("a"), choices) if letter else None


# If several fit all labels, the first of them is taken.
_READINGS = (
    _Reading("the choices' texts", _by_text),
    _Reading("positions from 0", _by_position(0)),
    _Reading("positions from 1", _by_position(1)),
    _Reading("letters from A", _by_letter),
)


def _read_while_it_fits(reading: _Reading, examples: Sequence[Example]) -> list[list[str]]:
    """Returns the right choices of the examples before the first one whose label names none."""
    texts = []
    for example in examples:
        labels = example.label if isinstance(example.label, list) else [example.label]
        found = [reading.find(str(label).strip(), example.choices) for label in labels if label is not None]
        if not found or None in found:
            break
        texts.append([choice for choice in found if choice is not None])
    return texts


def _quoted(value: Any) -> str:
    return clipped(repr(value), _MAX_QUOTED_CHARACTERS)


def right_choices(examples: Sequence[Example]) -> RightChoices:
    """Reads all labels in the same way, since one alone can mislead: the 1 of `["3", "2", "1"]` may be a position."""
    read = {reading.name: _read_while_it_fits(reading, examples) for reading in _READINGS}
    name = max(read, key=lambda name: len(read[name]))
    texts = read[name]
    if len(texts) < len(examples):
        example = examples[len(texts)]
        how = f"the labels before it are {name}" if texts else "give a choice's text, its position or its letter"
        raise BadInput(
            f"--label-column: {example.place}: the label {_quoted(example.label)} names none of the "
            f"{len(example.choices)} choices {_quoted(list(example.choices))}; {how}"
        )
    others = [other for other, found in read.items() if len(found) == len(examples) and found != texts]
    return RightChoices(texts, f"the labels are read as {name}, and could also be {others[0]}" if others else None)
