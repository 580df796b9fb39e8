"""Declares the options that say how the user's examples are read and scored."""

from dataclasses import replace

from benchtrack.spec import values
from benchtrack.spec.errors import unknown
from benchtrack.spec.options import Option, added_later
from benchtrack.workloads.targets.target import parse_target, target_of_function

BUILT_IN_SCORERS = ("exact", "contains", "number")
_TEXT_HELP = "The column or key with the text, or two for a pair; a usual name by default."
_LABEL_HELP = "The column or key with the right answers. Each variant's accuracy is then measured."
_SCORE_HELP = f"{', '.join(BUILT_IN_SCORERS)} or FILE.py:FUNCTION; exact by default, or by likelihood with choices."


def _parse_score(text: str) -> str:
    name = text.strip().lower()
    if name in BUILT_IN_SCORERS:
        return name
    if ":" not in text:
        raise ValueError(unknown("way to score", text, [*BUILT_IN_SCORERS, "FILE.py:FUNCTION"]))
    return parse_target(text)


def is_function(score: str) -> bool:
    return score not in BUILT_IN_SCORERS


TEXT_COLUMN = added_later(Option("text_column", "case", _TEXT_HELP, metavar="NAME"))
LABEL_COLUMN = added_later(Option("label_column", "case", _LABEL_HELP, metavar="NAME"))
_SCORE_TYPE = values.Text(_parse_score, "a name, a function, or FILE:FUNCTION", target_of_function)
SCORE = replace(added_later(Option("score", "case", _SCORE_HELP, _SCORE_TYPE, metavar="HOW")), runs_code=is_function)
