"""This module makes the record that a run stores of one scored example."""

from benchtrack.results.result import ScoredExample
from benchtrack.spec.example import Example

# Every run stores these texts for every example. This much shows a person which one it is, and what went wrong.
_MAX_STORED_CHARACTERS = 300


def _shortened(text: str) -> str:
    """Leaves out the middle, since the question of a long prompt and the result of a long reply are at the end."""
    if len(text) <= _MAX_STORED_CHARACTERS:
        return text
    half = _MAX_STORED_CHARACTERS // 2
    return f"{text[: half - 1]}…{text[-half:]}"


def scored(example: Example, score: float, shown: str, label: str, answer: str, weight: float = 1) -> ScoredExample:
    """Returns the example's record. `shown`, `label` and `answer` are its input and the two answers, for people."""
    texts = map(_shortened, (shown, label, answer))
    return ScoredExample(example.id, score, weight, example.place, *texts)
