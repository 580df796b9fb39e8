"""A sketch keeps any number of values in a few thousand, so that the distance of two outputs can be found later.

It is a count sketch: each value gets a fixed random sign and is added to one of the sums. It is linear and keeps
lengths and angles, exactly while each value has a sum of its own, and else to about 2% of the distance. Unlike a
sample of the values it notices a single wrong one. Stored runs depend on its constants, so they never change.
"""

import functools
import hashlib
import math
import sys
import zlib
from array import array
from collections.abc import Sequence
from typing import Any

SKETCH_WIDTH = 4096  # the number of sums; a "row" is this many consecutive values

_AXIS_WIDTH = 256  # sums of an array's rows, and as many of its columns; further ones share them
_PLUS_OR_MINUS_ONE = bytes([1, 255]) * 128
_LARGEST = 1e280  # so that no sum overflows


@functools.lru_cache(maxsize=4)
def _signs(row: int) -> "array[int]":
    """Returns the fixed random signs of one row."""
    return array("b", hashlib.shake_128(b"benchtrack %d" % row).digest(SKETCH_WIDTH).translate(_PLUS_OR_MINUS_ONE))


def is_masked(values: Any) -> Any:
    """Returns where a number or an array is minus infinity, a dtype's lowest value, or -1e9 as any dtype rounds it."""
    return (values <= -1e30) | (values == -65504) | ((values >= -1.002e9) & (values <= -0.998e9))


def folded(sums: Sequence[float], width: int) -> list[float]:
    """Returns the sketch in at most `width` sums, which must be a power of two."""
    if len(sums) <= width:
        return list(sums)
    return [math.fsum(sums[place::width]) for place in range(width)]


class AxisSums:
    """These are the signed sums of each row and each column of an array.

    The sketch's own sums mix the columns of a long table, so that a column of timestamps would drown one of prices.
    """

    def __init__(self) -> None:
        self.rows = array("d")
        self.columns = array("d")
        self._start = 0  # the position of the first value of the array that is being added
        self._first_row = 0
        self._row_length = 1
        self._column_count = 1

    def begin(self, start: int, row_length: int, column_count: int) -> None:
        """Begins the next array, whose rows follow those of the earlier ones."""
        if self.rows:
            self._first_row += -(-(start - self._start) // self._row_length)
        self._start = start
        self._row_length = row_length
        self._column_count = column_count

    def _places(self, position: Any) -> tuple[Any, Any]:
        """Returns the row and the column of a position, or those of an array of positions."""
        offset = position - self._start
        return (self._first_row + offset // self._row_length) % _AXIS_WIDTH, offset % self._column_count % _AXIS_WIDTH

    def columns_of(self, positions: Sequence[int]) -> set[int]:
        if isinstance(positions, range):
            positions = positions[: self._column_count]
        return {self._places(position)[1] for position in positions}

    def add_value(self, position: int, signed: float) -> None:
        for sums, place in zip((self.rows, self.columns), self._places(position), strict=True):
            if place >= len(sums):
                sums.frombytes(bytes(8 * (place + 1 - len(sums))))
            sums[place] += signed

    def add_array(self, position: int, signed: Any) -> None:
        numpy = sys.modules["numpy"]
        positions = numpy.arange(position, position + len(signed))
        for sums, places in zip((self.rows, self.columns), self._places(positions), strict=True):
            added = numpy.bincount(places, signed, len(sums))
            sums.frombytes(bytes(8 * (len(added) - len(sums))))
            numpy.frombuffer(sums)[:] += added


class Sketch:
    """This keeps a few thousand sums in place of an output's values.

    A value that is not finite or stands for "masked" would drown the others, so a sketch keeps only its position.
    """

    def __init__(self) -> None:
        self.size = 0
        self.nans = 0
        self.infinities = 0
        # These two are checksums of the positions.
        self.non_finite_places = 0
        self.masked_places = 0
        self.axes: AxisSums | None = None
        self._sums = array("d")

    def begin_rows(self, row_length: int, column_count: int) -> None:
        """Sums the coming values by rows and columns too."""
        self.axes = self.axes or AxisSums()
        self.axes.begin(self.size, row_length, column_count)

    def sums(self, width: int) -> list[float]:
        return folded(self._sums, width)

    def add(self, values: Any) -> None:
        """Adds a list of numbers, or a flat numpy array of float64."""
        start = 0
        while start < len(values):
            row, column = divmod(self.size, SKETCH_WIDTH)
            piece = values[start : start + SKETCH_WIDTH - column]
            if row == 0:
                self._sums.frombytes(bytes(8 * len(piece)))
            add_piece = self._add_list if isinstance(piece, list) else self._add_array
            add_piece(piece, column, _signs(row))
            start += len(piece)
            self.size += len(piece)

    def _add_list(self, piece: list[float], column: int, signs: "array[int]") -> None:
        for index, value in enumerate(piece):
            signed = 0.0
            if is_masked(value):
                self.masked_places = zlib.crc32(array("q", [self.size + index + 1]), self.masked_places)
            elif math.isfinite(value):
                signed = signs[column + index] * min(float(value), _LARGEST)
                self._sums[column + index] += signed
            if self.axes:
                self.axes.add_value(self.size + index, signed)
            if not math.isfinite(value):
                self._count_non_finite([4 * (self.size + index) + (value > 0) + 2 * (value < 0)])

    def _add_array(self, piece: Any, column: int, signs: "array[int]") -> None:
        numpy = sys.modules["numpy"]
        if (masked := is_masked(piece)).any():
            places = self.size + 1 + numpy.flatnonzero(masked).astype(numpy.int64)
            self.masked_places = zlib.crc32(places, self.masked_places)
        if not (finite := numpy.isfinite(piece)).all():
            places = numpy.flatnonzero(~finite)
            self._count_non_finite((4 * (self.size + places) + (piece[places] > 0) + 2 * (piece[places] < 0)).tolist())
        piece = numpy.where(finite & ~masked, piece, 0.0)
        signed = numpy.frombuffer(signs, numpy.int8, len(piece), column) * piece.clip(max=_LARGEST)
        numpy.frombuffer(self._sums)[column : column + len(piece)] += signed
        if self.axes:
            self.axes.add_array(self.size, signed)

    def _count_non_finite(self, places_and_kinds: list[int]) -> None:
        """Counts values that are each coded as 4 times the position, plus 0 for NaN, 1 for inf and 2 for -inf."""
        nans = sum(code % 4 == 0 for code in places_and_kinds)
        self.nans += nans
        self.infinities += len(places_and_kinds) - nans
        self.non_finite_places = zlib.crc32(array("q", places_and_kinds), self.non_finite_places)


def error_and_cosine(baseline: Sequence[float], candidate: Sequence[float]) -> tuple[float, float]:
    """Returns the relative L2 error and the cosine of sketches of equally many values. Zeros give an error of 1."""
    width = min(len(baseline), len(candidate))
    old = folded(baseline, width)
    new = folded(candidate, width)
    if old == new:
        return 0.0, 1.0
    old_length = math.hypot(*old)
    new_length = math.hypot(*new)
    if old_length == 0 or new_length == 0:
        return 1.0, 0.0
    cosine = math.fsum(one / old_length * (other / new_length) for one, other in zip(old, new, strict=True))
    return min(math.dist(old, new) / old_length, _LARGEST), max(min(cosine, 1.0), -1.0)
