"""This module makes the record that a run stores of one scored example."""

from benchtrack.results.result import ScoredExample
from benchtrack.spec.example import Example
from benchtrack.text.numerals import clipped

# Every run stores these texts for every example. This much shows a person which one it is, and what went wrong.
_MAX_STORED_CHARACTERS = 300


def scored(example: Example, score: float, shown: str, label: str, answer: str, weight: float = 1) -> ScoredExample:
    """Returns the example's record. `shown`, `label` and `answer` are its input and the two answers, for people."""
    texts = (clipped(text, _MAX_STORED_CHARACTERS) for text in (shown, label, answer))
    return ScoredExample(example.id, score, weight, example.place, *texts)
