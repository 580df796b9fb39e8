"""This module finds lasting changes in a series: steps, and creeps, which are gradual drifts.

ruptures proposes the steps. Its penalty assumes tame noise, which a shared machine's is not, so each must also pass a
test of ranks that allows for all the places where it could have been.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import ruptures
from numpy.typing import NDArray
from scipy import stats

from benchtrack.stats.intervals import Mean

Series = NDArray[np.float64]

MIN_LASTING_VALUES = 3  # a change needs this many values on each side
_SHORTEST_CREEP = 6  # values
_STEP_PENALTY = 1.5  # for a step, in deviations times the logarithm of the length
_CREEP_PENALTY = 1.5  # in steps
# Ranks cannot tell much from a few values. A step this many deviations high needs no test.
_UNMISTAKABLE_DEVIATIONS = 8
_PLAUSIBLE_EXTRA_COST = 2.5  # deviations of extra cost, about a twentieth of the likelihood
_MAX_PLACES = 200  # that are tried for a change, since the time grows with their square
_MEDIAN_ERROR = math.sqrt(math.pi / 2)  # the standard error of a median, over that of a mean
_MAX_EXACT_TEST_SIZE = 10  # the exact test of ranks is slow with more values on both sides


@dataclass(frozen=True)
class Shift:
    """A shift is a step or a creep. Its fields are indices into the series, and a change lies just before its index."""

    start: int  # of the level before it
    place: int
    end: int  # past the level after it
    earliest: int  # the places between which it happened
    latest: int
    is_creep: bool = False

    def levels(self, values: Series) -> tuple[float, Mean]:
        """Returns the level before the shift and the rise from there, in this series or another of the same runs."""
        window = values[self.start : self.end]
        if self.is_creep:
            ramp = _ramp(len(window), self.earliest - self.start, self.latest - self.start)
            line = stats.linregress(ramp, window)
            return float(line.intercept), Mean(float(line.slope), float(line.stderr), len(window), len(window) - 2)
        before, after = np.split(window, [self.place - self.start])
        error = _MEDIAN_ERROR * _robust_scatter(before, after) * math.sqrt(1 / len(before) + 1 / len(after))
        rise = Mean(float(np.median(after) - np.median(before)), error, len(window), len(window) - 2)
        return float(np.median(before)), rise


class _Explanation(NamedTuple):
    """These are shifts that could explain a stretch of the series."""

    extra_cost: float  # beyond that of explaining it by its steps; below 0 the shifts fit better
    shifts: list[Shift]


def deviation(values: Series) -> float:
    """Estimates the standard deviation of the noise from neighbours, so that steps and creeps hardly count."""
    jumps = np.sort(np.abs(np.diff(values)))
    ordinary = jumps[: math.floor(0.9 * len(jumps))]
    return 1.07 * float(ordinary.mean()) if len(ordinary) else 0.0  # the factor makes it a normal noise's deviation


def _scatter(*levels: Series) -> float:
    """Returns the standard deviation around these levels."""
    squares = sum(float(np.var(level)) * len(level) for level in levels)
    return math.sqrt(squares / (sum(map(len, levels)) - len(levels)))


def _robust_scatter(*levels: Series) -> float:
    """Returns the scatter with the furthest tenth winsorized, since an outlier hardly moves a median."""
    residuals = [level - np.median(level) for level in levels]
    bound = np.quantile(np.abs(np.concatenate(residuals)), 0.9, method="lower")
    return 1.1 * _scatter(*(np.clip(one, -bound, bound) for one in residuals))  # the factor is for normal noise


def _cost(values: Series, places: Sequence[int]) -> float:
    """Returns the L1 distance of the values from their levels, if there are steps at these places."""
    return sum(float(np.abs(level - np.median(level)).sum()) for level in np.split(values, places))


def _stride(values: Series) -> int:
    return math.ceil(len(values) / _MAX_PLACES)


def _costs_by_place(window: Series) -> dict[int, float]:
    return {place: _cost(window, [place]) for place in range(MIN_LASTING_VALUES, len(window) - MIN_LASTING_VALUES + 1)}


def _p_value(before: Series, after: Series, smallest: float) -> float:
    """Returns the chance of seeing such a step at this place if there were none."""
    height = abs(float(np.median(after) - np.median(before)))
    if height <= smallest:
        return 1.0
    if height > _UNMISTAKABLE_DEVIATIONS * _scatter(before, after):
        return 0.0
    # The exact method takes no account of ties, which only makes it more careful.
    method = "exact" if min(len(before), len(after)) <= _MAX_EXACT_TEST_SIZE else "asymptotic"
    return float(stats.mannwhitneyu(before, after, method=method).pvalue)


def _level_edges(values: Series, penalty: float, smallest: float, risk: float) -> list[int]:
    """Returns the edges of the levels, both ends of the series included."""
    edges = [0, *ruptures.Pelt("l1", min_size=MIN_LASTING_VALUES, jump=_stride(values)).fit(values).predict(penalty)]
    while len(edges) > 2:
        levels = np.split(values, edges[1:-1])
        p_values = [_p_value(before, after, smallest) for before, after in itertools.pairwise(levels)]
        if max(p_values) * (len(values) - 2 * MIN_LASTING_VALUES + 1) <= risk:
            break
        del edges[1 + p_values.index(max(p_values))]
        for index in range(1, len(edges) - 1):  # the others were placed with that one in mind
            costs = _costs_by_place(values[edges[index - 1] : edges[index + 1]])
            edges[index] = edges[index - 1] + min(costs, key=costs.__getitem__)
    return edges


def _step_at(values: Series, start: int, place: int, end: int, noise: float) -> Shift:
    """Returns the step at this place, with the range of the places that would fit nearly as well."""
    costs = _costs_by_place(values[start:end])
    plausible = [
        start + at for at, cost in costs.items() if cost <= costs[place - start] + _PLAUSIBLE_EXTRA_COST * noise
    ]
    return Shift(start, place, end, min(plausible), max(plausible))


def _ramp(length: int, first: int, last: int) -> Series:
    """Returns a series that is 0 before `first`, then rises evenly, and is 1 from `last` on."""
    return np.clip((np.arange(length) - first + 1) / (last - first + 1), 0, 1)


def _best_creep(values: Series, edges: Sequence[int], penalty: float) -> _Explanation | None:
    """Returns the even rise or fall that comes nearest to these steps, or None if they span too few values."""
    start = edges[0]
    window = values[start : edges[-1]]
    costs = {}
    for first, last in itertools.combinations(range(1, len(window), _stride(values)), 2):
        if last - first + 1 >= _SHORTEST_CREEP:
            ramp = _ramp(len(window), first, last)
            ramp -= ramp.mean()
            costs[start + first, start + last] = _cost(window - ramp * (ramp @ window) / (ramp @ ramp), [])
    if not costs:
        return None
    first, last = min(costs, key=costs.__getitem__)
    of_steps = _cost(window, [edge - start for edge in edges[1:-1]]) + penalty * (len(edges) - 2 - _CREEP_PENALTY)
    return _Explanation(costs[first, last] - of_steps, [Shift(start, first, edges[-1], first, last, is_creep=True)])


def _explain(values: Series, edges: Sequence[int], penalty: float, noise: float) -> _Explanation:
    """Explains steps that go one way: as one creep, or as the highest step and whatever lies on its sides."""
    if len(edges) < 3:
        return _Explanation(0.0, [])
    medians = [np.median(values[start:end]) for start, end in itertools.pairwise(edges)]
    highest = 1 + int(np.abs(np.diff(medians)).argmax())
    before = _explain(values, edges[: highest + 1], penalty, noise)
    after = _explain(values, edges[highest:], penalty, noise)
    extra_cost = before.extra_cost + after.extra_cost
    creep = _best_creep(values, edges, penalty)
    if creep and creep.extra_cost < extra_cost:
        return creep
    step = _step_at(values, edges[highest - 1], edges[highest], edges[highest + 1], noise)
    return _Explanation(extra_cost, [*before.shifts, step, *after.shifts])


def find_shifts(values: Series, smallest: float, risk: float) -> list[Shift]:
    """Returns the shifts above `smallest`, the earliest first. `risk` is about the chance of finding a false one."""
    if len(values) < 2 * MIN_LASTING_VALUES or np.ptp(values) <= smallest:
        return []
    noise = max(deviation(values), smallest / 10, 1e-9 * float(np.ptp(values)))
    penalty = _STEP_PENALTY * noise * math.log(len(values))
    edges = _level_edges(values, penalty, smallest, risk)
    medians = [np.median(level) for level in np.split(values, edges[1:-1])]
    shifts = []
    for _, group in itertools.groupby(range(1, len(edges) - 1), lambda index: medians[index] > medians[index - 1]):
        alike = list(group)  # steps in a row that go the same way
        shifts += _explain(values, edges[alike[0] - 1 : alike[-1] + 2], penalty, noise).shifts
    return shifts
