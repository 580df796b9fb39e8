"""Writes numbers, ratios, counts and lists of names as every report shows them."""

import math
from collections.abc import Callable, Sequence

ABSENT = "-"
# An interval whose ends differ by more than this factor is written without digits, since they would say nothing.
_WIDEST_INTERVAL = 10
# A figure that has grown by this factor is written as a multiple, and not as a percentage.
_SMALLEST_MULTIPLE = 10


def number(value: float | None) -> str:
    """Returns the value with about three significant digits."""
    if value is None:
        return ABSENT
    if abs(value) >= 1e13 or 0 < abs(value) < 1e-3:
        return f"{value:.2e}"
    if isinstance(value, int) or abs(value) >= 1000 or value == 0:
        return f"{value:,.0f}"
    decimals = max(2 - math.floor(math.log10(abs(value))), 1)
    return f"{value:.{decimals}f}"


def fraction(value: float) -> str:
    """Returns the value with enough digits to tell it from both 0 and 1."""
    if round(value, 9) == 1 or value == 0:
        return f"{value:.0f}"
    if 0.99 < value < 1:
        decimals = min(1 - math.floor(math.log10(1 - value)), 9)
        return f"{value:.{decimals}f}"
    return number(float(value))


def times(ratio: float) -> str:
    if ratio < 0.1:
        return f"{ratio:.2g}"
    return f"{ratio:.2f}" if ratio < 100 else f"{ratio:,.0f}"


def rounds_to_one(ratio: float) -> bool:
    """Returns whether the ratio is written as 1.00x, and so has no direction."""
    return times(ratio) == times(1)


def is_very_wide(low: float, high: float) -> bool:
    return high > _WIDEST_INTERVAL * low


def bracketed(ends: Sequence[float], write: Callable[[float], str]) -> str:
    """Returns the interval of a ratio, such as " [1.15, 1.25]"."""
    low, high = sorted(ends)
    if is_very_wide(low, high):
        return " [very wide]"
    return f" [{write(low)}, {write(high)}]"


def speed_interval(speedup: float, low: float, high: float) -> str:
    """Returns the interval that follows a speed's change, such as " [1.15, 1.25]" after "1.20x slower"."""
    if speedup < 1 and not rounds_to_one(speedup):
        return bracketed([1 / low, 1 / high], times)
    return bracketed([low, high], times)


def speed_change(speedup: float | None, low: float | None = None, high: float | None = None) -> str:
    """Returns a text such as "1.20x slower [1.15, 1.25]"."""
    if speedup is None:
        return ABSENT
    interval = "" if low is None or high is None else speed_interval(speedup, low, high)
    if rounds_to_one(speedup):
        return f"1.00x{interval}"
    if speedup > 1:
        return f"{times(speedup)}x faster{interval}"
    return f"{times(1 / speedup)}x slower{interval}"


def speed_range(low: float, high: float) -> str:
    """Returns the interval of a speedup in words, such as "1.18x slower to 1.26x faster" or "1.01x to 1.30x faster"."""
    if high < 1 or rounds_to_one(high):
        return f"{times(1 / high)}x to {speed_change(low)}"
    if low > 1 or rounds_to_one(low):
        return f"{times(low)}x to {speed_change(high)}"
    return f"{speed_change(low)} to {speed_change(high)}"


def percent_change(factor: float, signed: bool = True) -> str:
    """Returns a text such as "+20%", from the new figure divided by the old one."""
    if factor >= _SMALLEST_MULTIPLE:
        return f"{factor:,.0f}x"
    if round(factor, 3) == 1:
        return "0%"
    decimals = 0 if abs(factor - 1) >= 0.02 and factor > 0.01 else 1
    return f"{factor - 1:+.{decimals}%}" if signed else f"{abs(factor - 1):.{decimals}%}"


def percent_interval(one_end: float, other_end: float) -> str:
    """Returns a text such as " [+11%, +30%]", or nothing if both ends would be written alike."""
    if percent_change(one_end) == percent_change(other_end):
        return ""
    return bracketed([one_end, other_end], percent_change)


def plus_minus(share: float) -> str:
    if share > 0.5:  # such an interval is too lopsided to be written with one number
        return "(very noisy)"
    return f"±{share:.0%}" if share >= 0.01 else f"±{max(share, 0.001):.1%}"


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def counted(count: int | str, noun: str) -> str:
    written = f"{count:,}" if isinstance(count, int) else count
    return f"{written} {noun}" if count == 1 else f"{written} {noun}s"


def duration(seconds: float) -> str:
    if seconds >= 5400:
        return f"{seconds / 3600:.1f} h"
    if seconds >= 300:
        return f"{seconds / 60:.0f} min"
    return f"{round(seconds / 30) / 2:g} min" if seconds >= 120 else f"{seconds:.0f} s"


def some_of(names: Sequence[str], most: int = 4) -> str:
    """Returns the first names, and the number of the rest."""
    listed = ", ".join(names[:most])
    return f"{listed} and {len(names) - most:,} more" if len(names) > most else listed
