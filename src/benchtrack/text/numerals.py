"""Numbers as every table writes them."""

import math
from collections.abc import Callable, Sequence

ABSENT = "-"
_WIDEST_INTERVAL = 10  # its upper end over its lower one; the digits of a wider one say nothing


def number(value: float | None) -> str:
    if value is None:
        return ABSENT
    if abs(value) >= 1e13 or 0 < abs(value) < 1e-3:
        return f"{value:.2e}"
    if isinstance(value, int) or abs(value) >= 1000 or value == 0:
        return f"{value:,.0f}"
    return f"{value:.{max(2 - math.floor(math.log10(abs(value))), 1)}f}"


def fraction(value: float) -> str:
    """With enough digits to tell it from both 0 and 1."""
    if round(value, 9) == 1 or value == 0:
        return f"{value:.0f}"
    if 0.99 < value < 1:
        return f"{value:.{min(1 - math.floor(math.log10(1 - value)), 9)}f}"
    return number(float(value))


def times(ratio: float) -> str:
    return f"{ratio:.2f}" if 0.1 <= ratio < 100 else f"{ratio:.2g}" if ratio < 1 else f"{ratio:,.0f}"


def _bracket(ends: Sequence[float], written: Callable[[float], str]) -> str:
    if not ends:
        return ""
    low, high = sorted(ends)
    return f" [{written(low)}, {written(high)}]" if high <= _WIDEST_INTERVAL * low else " [very wide]"


def speed_change(speedup: float | None, low: float | None = None, high: float | None = None) -> str:
    """Such as "1.20x slower [1.15, 1.25]"."""
    if speedup is None:
        return ABSENT
    ends = [] if low is None or high is None else [low, high]
    if times(speedup) == times(1):
        return f"1.00x{_bracket(ends, times)}"
    if speedup > 1:
        return f"{times(speedup)}x faster{_bracket(ends, times)}"
    return f"{times(1 / speedup)}x slower{_bracket([1 / end for end in ends], times)}"


def _percent(factor: float) -> str:
    if factor >= _WIDEST_INTERVAL:
        return f"{factor:,.0f}x"
    if round(factor, 3) == 1:
        return "0%"
    return f"{factor - 1:+.0%}" if abs(factor - 1) >= 0.02 and factor > 0.01 else f"{factor - 1:+.1%}"


def percent_change(factor: float, *ends: float) -> str:
    """From the new figure over the old one. Such as "+20% [+11%, +30%]"."""
    return _percent(factor) + (_bracket(ends, _percent) if len(set(map(_percent, ends))) > 1 else "")


def plus_minus(share: float) -> str:
    """Beyond a half, an interval is too lopsided to be written so."""
    return "(very noisy)" if share > 0.5 else f"±{share:.0%}" if share >= 0.01 else f"±{max(share, 0.001):.1%}"


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def counted(count: int | str, noun: str) -> str:
    written = f"{count:,}" if isinstance(count, int) else count
    return f"{written} {noun}" if count == 1 else f"{written} {noun}s"


def duration(seconds: float) -> str:
    if seconds >= 5400:
        return f"{seconds / 3600:.1f} h"
    return f"{seconds / 60:.0f} min" if seconds >= 90 else f"{seconds:.0f} s"


def some_of(names: list[str], most: int = 4) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
