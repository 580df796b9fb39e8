"""`NumberPart` collects the numbers of one part of an output: an array, a list, or the like items of a container."""

import decimal
import hashlib
import math
import sys
from array import array
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from benchtrack.instruments.outputs.conversion import LARGEST_EXACT_INTEGER, fits_64_bits, is_sparse_matrix, is_tensor
from benchtrack.instruments.outputs.rounding import DECIMAL, PYTHON_FLOAT, rounding_tolerance
from benchtrack.instruments.outputs.sketch import SKETCH_WIDTH, Sketch, folded, is_masked
from benchtrack.results.result import OutputPart

_VALUES_AT_ONCE = 2**14  # few, so that the copies in float64 raise no peak
_MIN_AXIS_WIDTH = 16  # sums that a part keeps of its rows, and as many of its columns
_AXIS_SHARE = 16  # or this many times fewer than of its values
_DECIMAL_GUARD_DIGITS = 6  # of the context's precision, which another order of the operations may change
_REAL_DTYPES = {"complex32": "float16", "complex64": "float32", "complex128": "float64", "longdouble": "float64"}

Shape = tuple[int, ...]


def _dtype(values: Any) -> str:
    name = str(values.dtype).removeprefix("torch.")
    return "float8" if name.startswith("float8") else _REAL_DTYPES.get(name, name)


def _blocks(values: Any) -> Iterator[Any]:
    """Yields an array in small flat blocks. Flattening all of it at once would copy a transposed array."""
    size = math.prod(values.shape)
    if is_sparse_matrix(values):
        matrix = values if values.ndim == 2 else values.reshape(1, -1).tocsr()
        rows = max(_VALUES_AT_ONCE // max(matrix.shape[1], 1), 1)
        for start in range(0, matrix.shape[0], rows):
            yield from _blocks(matrix[start : start + rows].toarray())
    elif size <= _VALUES_AT_ONCE:
        yield values.reshape(-1)
    elif rows := _VALUES_AT_ONCE // (size // len(values)):
        yield from (values[start : start + rows].reshape(-1) for start in range(0, len(values), rows))
    else:
        for row in values:
            yield from _blocks(row)


def _in_float64(block: Any) -> Any:
    """Returns a block in float64, with two values for each complex one."""
    if not is_tensor(block):
        return block.astype(complex).view(float) if block.dtype.kind == "c" else block.astype(float)
    block = block.cpu()
    if block.is_complex():
        block = sys.modules["torch"].view_as_real(block.resolve_conj()).reshape(-1)
    return block.double().numpy(force=True) if "numpy" in sys.modules else block.double().tolist()


def _holds_integers(values: Any) -> bool:
    return str(values.dtype).removeprefix("torch.").startswith(("int", "uint", "bool"))


def _integer_bytes(integers: Sequence[int]) -> bytes:
    return array("Q", [integer % 2**64 for integer in integers]).tobytes()


def _in_int64(block: Any) -> bytes:
    """Returns a block of integers as `_integer_bytes` does."""
    if not is_tensor(block):
        return block.astype("int64").tobytes()
    block = block.cpu().long()
    return block.numpy().tobytes() if "numpy" in sys.modules else _integer_bytes(block.tolist())


def _exact_bytes(number: Decimal | Fraction) -> bytes:
    precision = decimal.getcontext().prec
    if isinstance(number, Decimal) and len(number.as_tuple().digits) <= precision > 2 * _DECIMAL_GUARD_DIGITS:
        number = decimal.Context(precision - _DECIMAL_GUARD_DIGITS).plus(number)
    ratio = Fraction(number)
    if ratio.denominator == 1 and fits_64_bits(ratio.numerator):
        return _integer_bytes([ratio.numerator])
    return b"%x/%x;" % (ratio.numerator, ratio.denominator)


class _Places:
    """These are the sums and the columns of a sketch to which some of its values have gone."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self.sums: set[int] = set()
        self.columns: set[int] = set()

    def add(self, positions: Sequence[int]) -> None:
        if isinstance(positions, range):  # further ones share these sums and columns
            positions = positions[:SKETCH_WIDTH]
        if len(self.sums) < SKETCH_WIDTH:
            self.sums.update(position % SKETCH_WIDTH for position in positions)
        if axes := self._sketch.axes:
            self.columns.update(axes.columns_of(positions))


def _apart(ours: set[int], others: set[int], width: int) -> tuple[list[int], bool]:
    """Returns the places that only ours have once they are folded to this width, and whether that is all of ours."""
    own = {place % width for place in ours}
    alone = own - {place % width for place in others}
    return sorted(alone), bool(own) and alone == own


class NumberPart:
    """This collects the numbers of one part of an output.

    All numbers go into a sketch. Integers and decimals are hashed too, since a float64 cannot hold every one.
    A hash says nothing where the other side has floats, so it also keeps which sums only integers make up.
    """

    def __init__(self) -> None:
        self.sketch = Sketch()
        self._dtype: str | None = None
        self._exact = hashlib.sha256()
        self._exact_values = 0
        self._integers = _Places(self.sketch)
        self._others = _Places(self.sketch)
        self._has_hidden_integer = False  # that the sketch rounds, or takes for a mask
        self._long_integers = 0
        self._has_decimal = False

    def begin_item(self, shape: Shape, is_one_of_many: bool) -> None:
        """Tells the sketch of the coming value's rows and columns. An item of a long container counts as one row."""
        sizes = [size for size in shape if size != 1]
        if 0 not in sizes and (is_one_of_many or len(sizes) > 1):
            self.sketch.begin_rows(math.prod(sizes if is_one_of_many else sizes[1:]), sizes[-1] if sizes else 1)

    def add_array(self, values: Any) -> None:
        self._meet(_dtype(values))
        start = self.sketch.size
        for block in _blocks(values):
            self.sketch.add(floats := _in_float64(block))
            if _holds_integers(block):
                self._add_exact(_in_int64(block), len(block))
                if isinstance(floats, list) or (is_masked(floats) | (abs(floats) >= LARGEST_EXACT_INTEGER)).any():
                    self._notice_hidden(block.tolist())
        (self._integers if _holds_integers(values) else self._others).add(range(start, self.sketch.size))

    def add_list(self, numbers: Sequence[float]) -> None:
        """Adds Python's floats and integers."""
        integers = [number for number in numbers if isinstance(number, int)]
        self._meet("int" if len(integers) == len(numbers) else PYTHON_FLOAT)
        start = self.sketch.size
        self._integers.add([start + index for index, number in enumerate(numbers) if isinstance(number, int)])
        self._others.add([start + index for index, number in enumerate(numbers) if not isinstance(number, int)])
        self._notice_hidden(integers)
        self.sketch.add(list(numbers))
        self._add_exact(_integer_bytes(integers), len(integers))

    def add_number(self, number: Any) -> None:
        if isinstance(number, int | float):
            self.add_list([number])
        elif isinstance(number, complex):
            self.add_list([number.real, number.imag])
        else:
            self._meet(DECIMAL)
            self._has_decimal = True
            self._others.add([self.sketch.size])
            self.sketch.add([float(number)])
            self._add_exact(_exact_bytes(number), 1)

    def _notice_hidden(self, integers: Sequence[int]) -> None:
        self._long_integers += sum(float(integer) != integer for integer in integers)
        self._has_hidden_integer |= any(is_masked(one) or abs(one) > LARGEST_EXACT_INTEGER for one in integers)

    def _meet(self, dtype: str) -> None:
        """Makes the part's dtype the coarsest that it has met."""
        self._dtype = max(self._dtype or dtype, dtype, key=rounding_tolerance)

    def _add_exact(self, data: bytes, count: int) -> None:
        self._exact.update(data)
        self._exact_values += count

    def record(self, path: str, width: int) -> OutputPart:
        """Returns the part as it is stored, with at most `width` sums of its values."""
        sketch = self.sketch
        is_folded = sketch.size > width
        axis_width = max(width // _AXIS_SHARE, _MIN_AXIS_WIDTH)
        sums, are_all_apart = _apart(self._integers.sums, self._others.sums, width)
        columns: list[int] = []
        if is_folded and not are_all_apart:
            columns, are_all_apart = _apart(self._integers.columns, self._others.columns, axis_width)
        is_mixed = bool(self._others.sums) and not self._has_decimal
        return OutputPart(
            path,
            self._dtype or "int",
            values=sketch.sums(width),
            digest=self._exact.hexdigest()[:32] if self._exact_values else "",
            nans=sketch.nans,
            infinities=sketch.infinities,
            non_finite_places=sketch.non_finite_places,
            masked_places=sketch.masked_places,
            exact_values=self._exact_values,
            row_sums=folded(sketch.axes.rows, axis_width) if is_folded and sketch.axes else [],
            column_sums=folded(sketch.axes.columns, axis_width) if is_folded and sketch.axes else [],
            integer_sums=sums if is_mixed else [],
            integer_columns=columns if is_mixed else [],
            hides_integers=self._has_hidden_integer or (bool(self._integers.sums) and not are_all_apart),
            long_integers=self._long_integers,
        )
