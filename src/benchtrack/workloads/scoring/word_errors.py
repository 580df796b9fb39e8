"""This module scores transcripts by their word error rate.

jiwer counts the same errors, but a worker has only the model's own libraries.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

from benchtrack.results.result import Scores
from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.workloads.scoring.matching import UNSPACED
from benchtrack.workloads.scoring.scored import scored

# Transcripts are taken for English if this share of them has only the letters a to z. The rest allows for names.
_MIN_ENGLISH_SHARE = 0.9
_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
_ANNOTATION = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|\([^()]*\)")  # such as [noise], which Whisper's rules drop too
# Only Whisper's checkpoints have the list of British spellings, and all models must be scored alike.
_normalize_english = EnglishTextNormalizer(english_spelling_mapping={})


def _is_english(transcripts: Sequence[str]) -> bool:
    plain = sum(all(letter.isascii() for letter in text if letter.isalpha()) for text in transcripts)
    return plain >= _MIN_ENGLISH_SHARE * len(transcripts)


def _normalize_any_language(text: str) -> str:
    """Drops case and punctuation. Whisper's basic normalizer also drops marks, which are the vowels of Hindi."""
    text = _ANNOTATION.sub("", unicodedata.normalize("NFKC", text).casefold())
    return "".join(" " if unicodedata.category(character)[0] in "PS" else character for character in text)


def words_of(text: str, is_english: bool) -> list[str]:
    """Returns the normalized words of a transcript."""
    normalize = _normalize_english if is_english else _normalize_any_language
    words = _WORD.findall(normalize(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")))
    return [word for word in words if word.strip(".")]  # Whisper's rules leave a dot of an ellipsis


def count_errors(right: Sequence[str], written: Sequence[str]) -> int:
    """Returns the fewest substitutions, deletions and insertions that make one list of words from the other."""
    written_words = np.array(written, dtype=object)
    insertions = np.arange(len(written) + 1)
    errors = insertions  # against each beginning of `written`, for the right words so far
    for word in right:
        best = errors + 1  # a deletion
        best[1:] = np.minimum(best[1:], errors[:-1] + (written_words != word))  # a match or a substitution
        errors = np.minimum.accumulate(best - insertions) + insertions
    return int(errors[-1])


def _transcript_of(example: Example) -> str:
    if type(example.label) not in (str, int, float):
        raise BadInput(
            f"--label-column: the transcript of {example.place} should be text, and is {example.label!r:.60}"
        )
    return str(example.label)


def check_transcripts(examples: Sequence[Example]) -> None:
    """Raises BadInput unless the examples' labels are transcripts."""
    transcripts = [_transcript_of(example) for example in examples]
    is_english = _is_english(transcripts)
    if transcripts and not any(words_of(text, is_english) for text in transcripts):
        raise BadInput("--label-column: no transcript has a word, so there is no word error rate")


def score_transcripts(
    examples: Sequence[Example], answers: Iterable[str], report_scored: Callable[[int], None]
) -> Scores:
    """Scores the answers, which come in the examples' order. The mean is all errors over all right words."""
    transcripts = [_transcript_of(example) for example in examples]
    is_english = _is_english(transcripts)
    records = []
    for example, transcript, answer in zip(examples, transcripts, answers, strict=True):
        right = words_of(transcript, is_english)
        errors = count_errors(right, words_of(answer, is_english))
        weight = max(len(right), 1)  # so that words which are made up for a silence count
        records.append(scored(example, errors / weight, example.place, transcript, answer.strip(), weight))
        report_scored(len(records))
    return Scores("English words" if is_english else "words", records)
