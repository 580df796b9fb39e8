"""The largest size whose peak fits, from as few predictions as will do."""

import math
from collections.abc import Callable

_GUESSES = 8  # after these it bisects, so that an odd curve cannot hold it up


def largest_within(peak_of: Callable[[int], float], room: float, start: int, most: int, floor: float) -> int:
    """From 1 to `most`, or 0 where none fits. The peak rises with the size, from `floor` at size 0."""
    fitting, too_large = 0, most + 1
    size, before, guesses = min(start, most), (0, floor), 0
    while floor < room and too_large - fitting > 1:
        peak = peak_of(size)
        fitting, too_large = (size, too_large) if peak < room else (fitting, size)
        slope, before, guesses = (peak - before[1]) / (size - before[0]), (size, peak), guesses + 1
        if slope > 0 and guesses <= _GUESSES:
            guess = math.floor(size + (room - peak) / slope)
        else:
            guess = min((fitting + too_large) // 2, 8 * max(fitting, 1))
        size = min(max(guess, fitting + 1), too_large - 1)
    return fitting
