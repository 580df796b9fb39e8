"""Numbers as every table writes them."""

import math

ABSENT = "-"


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
    return f"{ratio:.2f}" if 0.1 <= ratio < 100 else f"{ratio:.2g}" if ratio < 1 else f"{ratio:.3g}"


def with_interval(ratio: float | None, low: float | None, high: float | None) -> str:
    if ratio is None:
        return ABSENT
    return f"{times(ratio)}x" + ("" if low is None or high is None else f" [{times(low)}, {times(high)}]")


def counted(count: int | str, noun: str) -> str:
    written = f"{count:,}" if isinstance(count, int) else count
    return f"{written} {noun}" if count == 1 else f"{written} {noun}s"


def duration(seconds: float) -> str:
    if seconds >= 5400:
        return f"{seconds / 3600:.1f} h"
    return f"{seconds / 60:.0f} min" if seconds >= 90 else f"{seconds:.0f} s"


def some_of(names: list[str], most: int = 4) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
