"""This module tells the differences that rounding explains from those that it does not."""

from collections.abc import Iterable, Sequence

from benchtrack.instruments.outputs.sketch import folded

# These two are the dtypes of numbers that are in no array.
PYTHON_FLOAT = "float"
DECIMAL = "decimal"  # this also stands for a Fraction

# This is the relative L2 error that rounding explains, with room for a deep network's many steps.
# Other dtypes are exact. Python's own floats are often a float32's `item()`.
_TOLERANCES = {"float64": 1e-8, PYTHON_FLOAT: 1e-4, "float32": 1e-4, "float16": 1e-2, "bfloat16": 5e-2, "float8": 0.25}
# This share of an array's largest value is a few of its rounding steps. A sum that cancels to zero leaves as much.
_RESOLUTIONS = {"float64": 1e-12, "float32": 5e-7, "float16": 4e-3, "bfloat16": 3e-2, "float8": 0.5}
_ABSOLUTE_TOLERANCES = {"float64": 1e-7, "float32": 1e-5}  # as in torch.testing

_SINGLE_VALUE_FACTOR = 10  # a single value may be this many tolerances off
_NOISE_FACTOR = 30  # it may also be this many times as far off as any of the values that agree
_FEW_VALUES = 16  # where more differ, they may be the noise around a few peaks
_LARGEST_ERROR = 1e280  # a finite bound, since JSON has no infinity


def rounding_tolerance(dtype: str) -> float:
    """Returns the relative error that rounding in this dtype can explain."""
    return _TOLERANCES.get(dtype, 0.0)


def _resolution(dtype: str, largest: float, shows_rounding: bool) -> float:
    """Returns the difference that means nothing beside a value of this size.

    Without a sign of rounding, the large values may be other things, such as timestamps. They then excuse little.
    """
    if dtype == PYTHON_FLOAT:  # it may come from a float32
        as_float32 = _resolution("float32", largest, shows_rounding=False)
        return max(_resolution("float64", largest, shows_rounding), as_float32)
    resolution = _RESOLUTIONS.get(dtype, 0.0) * largest
    return resolution if shows_rounding else min(resolution, _ABSOLUTE_TOLERANCES.get(dtype, resolution))


def worst_single_error(baseline: Sequence[float], candidate: Sequence[float], dtypes: Iterable[str]) -> float | None:
    """Returns the largest relative error of a single value or sum that rounding does not explain, if there is one.

    A value near zero can have any relative error. But rounding then moves the other values by about as much.
    """
    width = min(len(baseline), len(candidate))
    if width < 2:
        return None
    dtypes = list(dtypes)
    tolerance = max(map(rounding_tolerance, dtypes))
    pairs = zip(folded(baseline, width), folded(candidate, width), strict=True)
    sizes_and_changes = [(abs(old), abs(new - old)) for old, new in pairs]
    noise = max((change for size, change in sizes_and_changes if change <= tolerance * size), default=0.0)
    largest = max(size for size, _ in sizes_and_changes)
    differing = sum(change > 0 for _, change in sizes_and_changes)
    shows_rounding = noise > 0 or differing > _FEW_VALUES
    explained = max(_NOISE_FACTOR * noise, *(_resolution(dtype, largest, shows_rounding) for dtype in dtypes))
    errors = [
        min(change / size, _LARGEST_ERROR) if size else 1.0
        for size, change in sizes_and_changes
        if change > max(explained, _SINGLE_VALUE_FACTOR * tolerance * size)
    ]
    return max(errors, default=None)
