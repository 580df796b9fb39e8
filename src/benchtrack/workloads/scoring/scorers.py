"""A scorer gives a generated reply its score, in the way that --score names."""

import inspect
import json
import numbers
from collections.abc import Callable
from typing import Any

from benchtrack.spec.errors import BadInput, WorkFailed, one_line
from benchtrack.spec.identity import file_sha256
from benchtrack.workloads.options.example_options import is_function
from benchtrack.workloads.scoring import matching
from benchtrack.workloads.targets.target import load_target, target_file, target_title

DEFAULT = "exact"
_MATCHES: dict[str, Callable[[str, str], bool]] = {
    "exact": matching.is_exact,
    "contains": matching.contains,
    "number": matching.has_number,
}
_SHOWN_HASH_DIGITS = 8
_USE_A_FUNCTION = "score it with --score FILE.py:FUNCTION"


def as_text(label: Any) -> str:
    return label if isinstance(label, str) else json.dumps(label, ensure_ascii=False)


def right_answers(label: Any) -> list[str]:
    """Returns the texts of a label. A list has several right answers, of which any one will do."""
    return [as_text(answer) for answer in (label if isinstance(label, list) else [label])]


class BuiltInScorer:
    def __init__(self, name: str) -> None:
        self.name = name

    def check_label(self, label: Any) -> None:
        """Raises ValueError for a label that no reply could match, or that every reply would."""
        answers = label if isinstance(label, list) else [label]
        if not answers or not all(isinstance(answer, str | int | float) for answer in answers):
            raise ValueError(f"its label {as_text(label):.60} is no text, number or list of those; {_USE_A_FUNCTION}")
        for answer in right_answers(label):
            if self.name != "number":
                if not matching.normalized(answer):
                    raise ValueError(f"its label {answer!r:.60} has no word or number; {_USE_A_FUNCTION}")
            elif (count := len(matching.numbers_in(answer))) != 1:
                found = f"has {count} numbers" if count else "has no number"
                raise ValueError(f"its label {answer!r:.60} {found}, and --score number needs one, such as 1,234.5")

    def score(self, reply: str, label: Any) -> float:
        return int(any(_MATCHES[self.name](reply, answer) for answer in right_answers(label)))


class FunctionScorer:
    """The user's function gets the reply and the label, and returns a boolean or a number from 0 to 1."""

    def __init__(self, target: str) -> None:
        file = target_file(target)
        self._title = target_title(target)
        # With the hash, the scores of an edited function do not pair with stored ones.
        self.name = f"{self._title} ({file_sha256(file)[:_SHOWN_HASH_DIGITS]})"
        self._function = load_target(target, file, flag="--score")
        try:
            inspect.signature(self._function).bind("reply", "label")
        except TypeError as error:
            raise BadInput(f"--score: {self._title} must take two arguments, (reply, label): {error}") from None

    def check_label(self, label: Any) -> None:
        """Takes any label, since only the function knows what it needs."""

    def score(self, reply: str, label: Any) -> float:
        try:
            score = self._function(reply, label)
        except (Exception, SystemExit) as error:
            raise WorkFailed(f"{self._title} raised {one_line(error)}") from error
        if getattr(score, "ndim", None) == 0:  # a scalar of numpy or torch
            score = score.item()
        if not isinstance(score, numbers.Real) or not 0 <= float(score) <= 1:
            raise WorkFailed(
                f"{self._title} returned {score!r:.60}, and a score is True, False or a number from 0 to 1"
            )
        return float(score)


Scorer = BuiltInScorer | FunctionScorer


def scorer_for(score: str | None) -> Scorer:
    """Returns the scorer of a value of --score. It imports the user's function, so only a worker may call it."""
    return FunctionScorer(score) if score and is_function(score) else BuiltInScorer(score or DEFAULT)
