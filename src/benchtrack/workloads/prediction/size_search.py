"""Finds the largest size that fits: by interpolating predicted peaks, or by bisecting real trials."""

import math
from collections.abc import Callable, Mapping

BATCH_SEARCH_LIMIT = 2**20  # no search goes beyond it
_MAX_INTERPOLATIONS = 8  # after these it bisects, so that an odd curve cannot hold it up
_MAX_GROWTH = 8  # a bisection tries at most this multiple of what is known to fit

# This says for each batch size whether it fitted. None stands for a failure of another kind.
Trials = Mapping[int, bool | None]


def largest_within(peak_of: Callable[[int], float], limit: float, start: int, most: int, floor: float) -> int:
    """Returns the largest size from 1 to `most` whose peak is below the limit, or 0 if there is none.

    The peak has to rise with the size, from `floor` at size 0.
    """
    if floor >= limit:
        return 0
    fitting = 0
    too_large = most + 1
    previous_size = 0
    previous_peak = floor
    size = min(start, most)
    predictions = 0
    while too_large - fitting > 1:
        peak = peak_of(size)
        predictions += 1
        if peak < limit:
            fitting = size
        else:
            too_large = size
        slope = (peak - previous_peak) / (size - previous_size)
        if slope > 0 and predictions <= _MAX_INTERPOLATIONS:
            guess = math.floor(size + (limit - peak) / slope)
        else:
            guess = min((fitting + too_large) // 2, _MAX_GROWTH * max(fitting, 1))
        previous_size = size
        previous_peak = peak
        size = min(max(guess, fitting + 1), too_large - 1)
    return fitting


def largest_fitting(trials: Trials) -> int:
    """Returns the largest batch that fitted below all those that did not, or 0 if there is none."""
    too_large = min((batch for batch, fitted in trials.items() if fitted is False), default=BATCH_SEARCH_LIMIT + 1)
    return max((batch for batch, fitted in trials.items() if fitted and batch < too_large), default=0)


def next_to_try(trials: Trials) -> int | None:
    """Doubles the batch until one does not run, and then halves the gap. Returns None when the search is over."""
    low = largest_fitting(trials)
    # A failure of another kind at batch 1, such as BatchNorm's, says nothing about larger batches.
    above = [batch for batch, fitted in trials.items() if batch > low and (batch > 1 or fitted is False)]
    candidate = (low + min(above)) // 2 if above else min(max(2 * low, 2), BATCH_SEARCH_LIMIT)
    return None if candidate in trials or candidate < 1 else candidate
