"""This module finds lasting changes in a series: steps, and creeps, which are gradual drifts.

ruptures proposes the steps. Its penalty assumes tame noise, which a shared machine's is not, so each must also pass a
nonparametric test that allows for all the places where it could have been.

Outliers have no say in where a step lies or how high it is. In its test they count unless they are far beyond it, since
a level that single runs keep reaching is weak evidence of a change.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import ruptures
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy import stats

from benchtrack.stats.intervals import Mean

Series = NDArray[np.float64]
Mask = NDArray[np.bool_]

MIN_LASTING_VALUES = 3  # a change needs this many values on each side
_SHORTEST_CREEP = 6  # a creep spans at least this many values
_STEP_PENALTY = 1.5  # a step costs this many deviations, times the logarithm of the series' length
_CREEP_PENALTY = 1.5  # a creep costs as much as this many steps
# Ranks cannot tell much from a few values. A step this many deviations high needs no test.
_UNMISTAKABLE_DEVIATIONS = 8
_PLAUSIBLE_EXTRA_COST = 2.5  # in deviations; a place that costs this much more has about a twentieth of the likelihood
_MAX_PLACES = 200  # no more places are tried for a change, since the time grows with their square
_MEDIAN_ERROR = math.sqrt(math.pi / 2)  # the standard error of a median, over that of a mean
_MAX_EXACT_TEST_SIZE = 10  # the exact test of ranks is slow with more values on both sides
_CLIPPED_DEVIATIONS = 2  # values are clipped this far beyond a level, which hardly touches the level's own values
_OUTLIER_DEVIATIONS = 5  # an outlier lies this far from the median of its neighbors
_MAX_OUTLIER_SHARE = 0.2  # if more values than this stand out, they are the series' own noise
# An outlier lies this many times as far out as any other value, which rules out a machine with two states.
_OUTLIER_LEAD = 2
_NEIGHBORHOOD = 2 * MIN_LASTING_VALUES - 1  # the median of this many values follows only what lasts


@dataclass(frozen=True)
class Shift:
    """A shift is a step or a creep. Its fields are indices into the series, and a change lies just before its index."""

    start: int  # where the level before the change begins
    place: int
    end: int  # one past the end of the level after the change
    earliest: int  # the change happened between `earliest` and `latest`
    latest: int
    is_creep: bool = False

    def levels(self, values: Series) -> tuple[float, Mean]:
        """Returns the level before the shift and the rise from there, in this series or another of the same runs."""
        window = values[self.start : self.end]
        is_usual = ~find_outliers(values)[self.start : self.end]
        if self.is_creep:
            ramp = _ramp(len(window), self.earliest - self.start, self.latest - self.start)
            line = stats.linregress(ramp[is_usual], window[is_usual])
            count = int(is_usual.sum())
            return float(line.intercept), Mean(float(line.slope), float(line.stderr), count, count - 2)
        is_before = np.arange(self.start, self.end) < self.place
        before, after = (_usual(window[side], is_usual[side]) for side in (is_before, ~is_before))
        count = len(before) + len(after)
        error = _MEDIAN_ERROR * _robust_scatter(before, after) * math.sqrt(1 / len(before) + 1 / len(after))
        rise = Mean(float(np.median(after) - np.median(before)), error, count, count - 2)
        return float(np.median(before)), rise


class _Explanation(NamedTuple):
    """These are shifts that could explain a stretch of the series."""

    extra_cost: float  # the cost beyond that of explaining the stretch by its steps; below 0 these shifts fit better
    shifts: list[Shift]


def find_outliers(values: Series) -> Mask:
    """Marks the values that are far from their neighbors, in spells too short to be a level."""
    is_outlier = np.zeros(len(values), dtype=bool)
    most = min(max(int(_MAX_OUTLIER_SHARE * len(values)), MIN_LASTING_VALUES - 1), len(values) - 2 * MIN_LASTING_VALUES)
    if most <= 0:
        return is_outlier
    medians = np.median(sliding_window_view(values, _NEIGHBORHOOD), axis=1)
    distances = np.abs(values - np.pad(medians, _NEIGHBORHOOD // 2, mode="edge"))
    furthest_ordinary = np.sort(distances)[-most - 1]
    furthest = np.argsort(distances)[-most:]
    # The median jump is about one deviation of normal noise. Each outlier makes two jumps, so the suspects stay out.
    noise = np.median(np.abs(np.diff(np.delete(values, furthest))))
    is_outlier[furthest] = distances[furthest] > max(_OUTLIER_DEVIATIONS * noise, _OUTLIER_LEAD * furthest_ordinary)
    return is_outlier


def _usual(level: Series, is_usual: Mask) -> Series:
    """Returns a level without its outliers, unless it has too few other values."""
    return level[is_usual] if is_usual.sum() >= MIN_LASTING_VALUES else level


def deviation(values: Series) -> float:
    """Estimates the standard deviation of the noise from neighbors, so that steps, creeps and outliers hardly count."""
    jumps = np.sort(np.abs(np.diff(values[~find_outliers(values)])))
    ordinary = jumps[: math.floor(0.9 * len(jumps))]
    # The factor turns it into the standard deviation of normal noise.
    return 1.07 * float(ordinary.mean()) if len(ordinary) else 0.0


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


def _costs_by_place(window: Series, place: int, noise: float) -> dict[int, float]:
    """Returns the cost of each place for the step that is now at `place`.

    Values are clipped to its two levels, so that a wild spell elsewhere cannot draw the step to itself.
    """
    low, high = sorted(np.median(level) for level in np.split(window, [place]))
    clipped = np.clip(window, low - _CLIPPED_DEVIATIONS * noise, high + _CLIPPED_DEVIATIONS * noise)
    return {at: _cost(clipped, [at]) for at in range(MIN_LASTING_VALUES, len(window) - MIN_LASTING_VALUES + 1)}


def _without_extremes(before: Series, after: Series) -> tuple[Series, Series]:
    """Drops values that lie beyond the step by more than half of its height. They belong to neither level."""
    low, high = sorted((np.median(before), np.median(after)))
    reach = max((high - low) / 2, _OUTLIER_DEVIATIONS * deviation(np.concatenate([before, after])))
    before, after = (_usual(level, (level >= low - reach) & (level <= high + reach)) for level in (before, after))
    return before, after


def _p_value(before: Series, after: Series, smallest: float) -> float:
    """Returns the chance of seeing such a step at this place if there were none."""
    before, after = _without_extremes(before, after)
    medians = np.median(before), np.median(after)
    height = abs(float(medians[1] - medians[0]))
    if height <= smallest:
        return 1.0
    if height > _UNMISTAKABLE_DEVIATIONS * _scatter(before, after):
        return 0.0
    # The exact method takes no account of ties, which only makes it more careful.
    method = "exact" if min(len(before), len(after)) <= _MAX_EXACT_TEST_SIZE else "asymptotic"
    by_ranks = stats.mannwhitneyu(before, after, method=method).pvalue
    # A few values on the wrong side cost the test of ranks much, and the test of sides little.
    middle = sum(medians) / 2
    sides = [[(level < middle).sum(), (level >= middle).sum()] for level in (before, after)]
    return float(min(by_ranks, stats.fisher_exact(sides).pvalue))


def _level_edges(values: Series, kept: NDArray[np.intp], noise: float, smallest: float, risk: float) -> list[int]:
    """Returns the edges of the levels among the `kept` values, both ends included."""
    usual = values[kept]
    proposer = ruptures.Pelt("l1", min_size=MIN_LASTING_VALUES, jump=_stride(usual))
    edges = [0, *proposer.fit(usual).predict(_penalty(usual, noise))]
    while len(edges) > 2:
        levels = np.split(values, kept[edges[1:-1]])
        p_values = [_p_value(before, after, smallest) for before, after in itertools.pairwise(levels)]
        if max(p_values) * (len(values) - 2 * MIN_LASTING_VALUES + 1) <= risk:
            break
        del edges[1 + p_values.index(max(p_values))]
        for index in range(1, len(edges) - 1):  # the other edges were placed with that one in mind
            start = edges[index - 1]
            costs = _costs_by_place(usual[start : edges[index + 1]], edges[index] - start, noise)
            edges[index] = start + min(costs, key=costs.__getitem__)
    return edges


def _penalty(values: Series, noise: float) -> float:
    return _STEP_PENALTY * noise * math.log(len(values))


def _step_at(values: Series, start: int, place: int, end: int, noise: float) -> Shift:
    """Returns the step at this place, with the range of the places that would fit nearly as well."""
    costs = _costs_by_place(values[start:end], place - start, noise)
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


def _with_original_indices(shift: Shift, kept: NDArray[np.intp], length: int) -> Shift:
    """Returns a shift of the kept values by the indices of all. An outlier beside it may lie on either side."""
    places = [0, *map(int, kept[1:]), length]
    earliest = int(kept[shift.earliest - 1]) + 1
    return Shift(
        places[shift.start], places[shift.place], places[shift.end], earliest, places[shift.latest], shift.is_creep
    )


def find_shifts(values: Series, smallest: float, risk: float) -> list[Shift]:
    """Returns the shifts above `smallest`, the earliest first. `risk` is about the chance of finding a false one."""
    if len(values) < 2 * MIN_LASTING_VALUES or np.ptp(values) <= smallest:
        return []
    kept = np.flatnonzero(~find_outliers(values))
    usual = values[kept]
    noise = max(deviation(values), smallest / 10, 1e-9 * float(np.ptp(values)))
    edges = _level_edges(values, kept, noise, smallest, risk)
    medians = [np.median(level) for level in np.split(usual, edges[1:-1])]
    shifts = []
    for _, group in itertools.groupby(range(1, len(edges) - 1), lambda index: medians[index] > medians[index - 1]):
        alike = list(group)  # steps in a row that go the same way
        shifts += _explain(usual, edges[alike[0] - 1 : alike[-1] + 2], _penalty(usual, noise), noise).shifts
    return [_with_original_indices(shift, kept, len(values)) for shift in shifts]
