"""Puts a score on the user's examples into words: its change, and the examples that were lost and gained."""

import math
from collections.abc import Callable

from benchtrack.results.row import Row
from benchtrack.spec.metric import ACCURACY, WORD_ERROR_RATE, Metric
from benchtrack.text.numerals import counted

_NAMES_IN_SENTENCES = {WORD_ERROR_RATE.name: "word error rate"}
# A share cannot move by more than 1, so a bound that allows this much rules out nothing that is worth saying.
EMPTY_BOUND = 0.9


def _digits(metric: Metric, amount: float, rounded: Callable[[float], int] = round, sign: str = "") -> str:
    """Writes a share in points, and any other score with two significant digits. Only 0 is written as 0."""
    is_share = metric.unit == "share"
    if is_share:
        amount *= 100
    if round(amount, 12) == 0:
        return "0"
    first_decimal = -math.floor(math.log10(abs(amount)))
    decimals = max(first_decimal, 1) if is_share else max(first_decimal + 1, 0)
    # The inner rounding keeps the error of floats from making 0.9 into 1.0.
    steps = rounded(round(amount * 10**decimals, 6))
    return f"{steps / 10**decimals:{sign},.{decimals}f}"


def amount_text(metric: Metric, amount: float, rounded: Callable[[float], int] = round, sign: str = "") -> str:
    """Returns a difference of two scores, such as "0.9 points"."""
    return _digits(metric, amount, rounded, sign) + (" points" if metric.unit == "share" else "")


def difference_text(row: Row, with_interval: bool = True) -> str:
    """Returns a text such as "-0.1 points [-0.9, +0.6]". The interval is rounded outwards, so that it stays true."""
    assert row.difference is not None and row.difference_low is not None and row.difference_high is not None
    text = amount_text(row.metric, row.difference, sign="+")
    allows_anything = row.metric.unit == "share" and min(-row.difference_low, row.difference_high) >= EMPTY_BOUND
    if not with_interval or allows_anything:
        return text
    low = _digits(row.metric, row.difference_low, math.floor, "+")
    high = _digits(row.metric, row.difference_high, math.ceil, "+")
    return f"{text} [{low}, {high}]"


def change_words(metric: Metric) -> tuple[str, str]:
    """Returns the words for an example whose score is worse, and for one whose score is better."""
    if metric.better is None:
        return "lower", "higher"
    is_right_or_wrong = metric.name == ACCURACY.name or (metric.unit == "share" and metric.better == "higher")
    return ("lost", "gained") if is_right_or_wrong else ("worse", "better")


def counts_text(row: Row) -> str:
    """Returns a text such as "3 of 872 lost, 2 gained"."""
    if not (row.lost or row.gained):
        return f"none of {row.examples:,} changed"
    worse, better = change_words(row.metric)
    return f"{row.lost:,} of {row.examples:,} {worse}, {row.gained:,} {better}"


def _losses(row: Row) -> list[float]:
    """Returns the least and the most that the candidate may lose. A gain is negative."""
    assert row.difference_low is not None and row.difference_high is not None
    sign = 1 if row.metric.better == "lower" else -1
    return sorted([sign * row.difference_low, sign * row.difference_high])


def _allows_any_loss(row: Row) -> bool:
    least, most = _losses(row)
    return row.metric.unit == "share" and least <= 0 and most >= EMPTY_BOUND


def largest_loss_text(row: Row) -> str | None:
    """Returns what the interval rules out, such as "at most 0.9 points worse", or None if that is nothing."""
    if _allows_any_loss(row):
        return None
    most = _losses(row)[1]
    return f"at most {amount_text(row.metric, most, math.ceil)} worse" if most > 0 else "not worse"


def score_phrase(row: Row) -> str:
    """Returns what follows a variant's name: "loses at most 0.9 points of accuracy (3 of 872 lost, 2 gained)"."""
    metric = row.metric
    name = _NAMES_IN_SENTENCES.get(metric.name, metric.name)
    if metric.better is None:
        return f"changes {name} by {difference_text(row)} ({counts_text(row)})"
    if _allows_any_loss(row):
        return f"has too few examples to judge its {name} ({counts_text(row)})"
    worsens, improves = ("loses", "gains") if metric.better == "higher" else ("adds", "saves")
    least, most = _losses(row)
    if least > 0:
        change = f"{worsens} {_digits(metric, least, math.floor)} to {amount_text(metric, most, math.ceil)} of"
    elif most > 0:
        change = f"{worsens} at most {amount_text(metric, most, math.ceil)} of"
    elif most < 0:
        change = f"{improves} at least {amount_text(metric, -most, math.floor)} of"
    else:
        change = f"{worsens} no"
    return f"{change} {name} ({counts_text(row)})"


def needed_examples_text(needed: int | None) -> str:
    """Says how many examples would settle a question. The number is rounded up to two digits, as it is an estimate."""
    if needed is None:
        return "it is too close to call with any likely number of examples"
    step = 10 ** max(len(str(needed)) - 2, 0)
    return f"about {counted(math.ceil(needed / step) * step, 'example')} would settle it"
