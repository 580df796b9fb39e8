"""These are the built-in ways to compare a reply with a label: `exact`, `contains` and `number`."""

import re
import unicodedata
from decimal import Decimal

# A number stays whole, so that 5 is neither in 3.5 nor in -5. A letter of a script without spaces is a word by itself:
# these are Thai, Lao, Burmese, Khmer, kana and Chinese characters.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"
_MINUS = r"(?:(?<![\w)-])-)?"  # after a word or a number it is a hyphen, or subtracts
_SIGNED_LETTER = r"(?<!\w)(?i:[a-z]|ab)(?:\+\+?|[-#])(?![\w+#-])"  # a grade, a blood type, a note or a language
_WORD = re.compile(rf"{_MINUS}(?:(?<![\w.])\.)?\d+(?:[.,:/]\d+)*|{_SIGNED_LETTER}|[^\W\d_{UNSPACED}]+|\S")
_THOUSANDS = r"\d{1,3}(?:,\d{3})+(?!\d)"
_PLAIN_NUMBER = re.compile(rf"-?(?:{_THOUSANDS}|\d+)(?:\.\d+)?")
_SENTENCE_PUNCTUATION = ".,;:!?¡¿'\"`‘’‚“”„«»-‐–—。、「」।،؟"  # noqa: RUF001
_WRAPPING = "*_()[]{}"  # of Markdown, or as in (B); within a text these may be arithmetic or code
_ARTICLE = re.compile(r"\W*(?:an?|the)\s+(?=[^\W\d]{2})", re.I)  # the A of "A, B" is none

_NUMBER = re.compile(
    rf"(?P<sign>{_MINUS})[$€£]?"
    rf"(?P<digits>(?:(?:{_THOUSANDS}|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eE][-+]?\d{{1,3}}\b)?)"
    r"(?:/(?P<divisor>0*[1-9]\d*)(?!\.?\d))?"
)
_SUPERSCRIPT = re.compile("[²³]")
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
_FINAL_ANSWER = re.compile(r"(?:####|\\boxed\{)(?= *[-\\$€£]*\.?\d)")  # a Markdown heading has words after its ####
_NUMBERED_HEADING = re.compile(r"#### *\d+[.)] +\S")
_REASONING_START = "<think>"
_REASONING_END = "</think>"


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").replace("\N{FRACTION SLASH}", "/")


def _is_mark(word: str) -> bool:
    return unicodedata.category(word[-1]).startswith("M")


def _continues(word: str, piece: str) -> bool:
    """Tells whether a piece belongs to the word. A combining mark, such as a vowel of Hindi, is no letter to `re`."""
    if not word[0].isalpha():
        return False
    return _is_mark(piece) or (_is_mark(word) and piece.isalpha() and not re.match(f"[{UNSPACED}]", piece))


def words_of(text: str) -> list[str]:
    """Returns the words, numbers and symbols of a text, without its punctuation. 1,000.0 becomes 1000."""
    words: list[str] = []
    end = -1  # of the last word
    for found in _WORD.finditer(_plain(text)):
        piece = found[0]
        if len(piece) == 1 and piece in _SENTENCE_PUNCTUATION:
            continue
        if found.start() == end and _continues(words[-1], piece):
            words[-1] += piece
        elif _PLAIN_NUMBER.fullmatch(piece):
            words.append(re.sub(r"\.0+$", "", piece.replace(",", "")))
        else:
            words.append(piece)
        end = found.end()
    return words


def normalized(text: str) -> str:
    """Returns the words of an answer, without an article before them and brackets or emphasis around them."""
    if article := _ARTICLE.match(text):
        text = text[article.end() :]
    return " ".join(words_of(text)).strip(f"{_WRAPPING} ")


def is_exact(reply: str, label: str) -> bool:
    return normalized(reply).casefold() == normalized(label).casefold()


def contains(reply: str, label: str) -> bool:
    """Tells whether the reply has the label's words in a row. So "no" is not in "I do not know"."""
    wanted = f" {normalized(label)} "
    written = f" {' '.join(words_of(reply))} "
    if re.fullmatch(" [A-Z] ", wanted):  # the choice A is not the article
        return wanted in written or is_exact(reply, label)
    return wanted.casefold() in written.casefold()


def numbers_in(text: str) -> list[Decimal]:
    """Returns the numbers of a text, or only the one that it marks as its answer, as GSM8K and MATH do."""
    text = _SUPERSCRIPT.sub(" ", text)  # which would become a digit, as in m²
    text = _LATEX_FRACTION.sub(r"\1/\2", _plain(text)).replace("{,}", ",")
    marks = [mark for mark in _FINAL_ANSWER.finditer(text) if not _NUMBERED_HEADING.match(text, mark.start())]
    numbers = []
    for found in _NUMBER.finditer(text[marks[-1].end() :] if marks else text):
        number = Decimal(found["sign"] + found["digits"].replace(",", ""))
        numbers.append(number / Decimal(found["divisor"]) if found["divisor"] else number)
    return numbers[:1] if marks else numbers


def has_number(reply: str, label: str) -> bool:
    """Tells whether the reply's last number is the label's."""
    return numbers_in(reply)[-1:] == numbers_in(label)


def starts_reasoning(prompt_end: str) -> bool:
    """Tells whether a chat template has opened the model's reasoning for it."""
    return prompt_end.rstrip().endswith(_REASONING_START)


def without_reasoning(reply: str, is_within_reasoning: bool = False) -> str:
    """Returns what follows the model's reasoning, as servers do. That is nothing if the reasoning did not end."""
    if _REASONING_END in reply:
        return reply.rpartition(_REASONING_END)[2].strip()
    if is_within_reasoning or reply.lstrip().startswith(_REASONING_START):
        return ""
    return reply.strip()
