"""Declares the options that say how the user's examples are read and scored."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace

from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.metric import ACCURACY, WORD_ERROR_RATE
from benchtrack.spec.options import Option, added_later, as_flag, split_commas
from benchtrack.spec.settings import Settings
from benchtrack.workloads.inputs.media import is_media
from benchtrack.workloads.targets.target import parse_target, target_of_function

BUILT_IN_SCORERS = ("exact", "contains", "number")
# `tune` holds variants to these if the examples have labels. Each is a share of the baseline's figure.
DEFAULT_LIMITS = ("accuracy=1%", "word_error_rate=5%")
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


def _parse_columns(text: str) -> str:
    """Keeps the names as one text, since a list would make a case of each."""
    if not all(split_commas(text)):
        raise ValueError(f"expected names between commas, got {text!r}")
    return text


def is_function(score: str) -> bool:
    return score not in BUILT_IN_SCORERS


TEXT_COLUMN = added_later(Option("text_column", "case", _TEXT_HELP, _parse_columns, metavar="NAME"))
LABEL_COLUMN = added_later(Option("label_column", "case", _LABEL_HELP, metavar="NAME"))
_SCORE_TYPE = values.Text(_parse_score, "a name, a function, or FILE:FUNCTION", target_of_function)
SCORE = replace(added_later(Option("score", "case", _SCORE_HELP, _SCORE_TYPE, metavar="HOW")), runs_code=is_function)


def check_columns(settings: Settings, source: str) -> None:
    """Raises BadInput for an option that would do nothing. `source` is the setting that names the file or folder."""
    path = settings[source]
    for option in (TEXT_COLUMN, LABEL_COLUMN):
        if settings.get(option.name) and not path:
            raise BadInput(f"{option.flag} names a column of {as_flag(source)}; give that too")
    if settings.get(TEXT_COLUMN.name) and is_media(path):
        raise BadInput(f"{TEXT_COLUMN.flag} is for a file of texts; for transcripts, give {LABEL_COLUMN.flag}")
    if settings.get(SCORE.name) and not settings.get(LABEL_COLUMN.name):
        raise BadInput(f"{SCORE.flag} needs the right answers; name their column in {LABEL_COLUMN.flag}")


def check_labels_given(metrics: Collection[str], variants: Sequence[Settings], folder_option: str) -> None:
    """Raises BadInput if one of the metrics is a score, and no variant has labels. A folder may bring its own."""
    if any(settings[LABEL_COLUMN.name] or os.path.isdir(settings[folder_option] or "") for settings in variants):
        return
    for metric in (ACCURACY, WORD_ERROR_RATE):
        if metric.name in metrics:
            raise BadInput(f"{metric.name} needs examples with their right answers; name those in {LABEL_COLUMN.flag}")
