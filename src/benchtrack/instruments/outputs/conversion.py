"""This module converts the objects that functions return to numbers, dense arrays, text, lists, tuples and dicts.

It imports no library. An object of a library can only exist where the measured code has imported that.
"""

import dataclasses
import datetime
import enum
import math
import numbers
import sys
from array import array
from collections import UserDict, UserList, deque
from collections.abc import Mapping, Set
from decimal import Decimal
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any
from uuid import UUID

MAX_OBJECTS = 2_000_000  # reading more would take too long
LARGEST_EXACT_INTEGER = 2**53  # a float64 holds every integer up to this

_LARGEST_DENSE = 2**27  # in elements; a larger sparse tensor or matrix is not made dense
_PLAIN_TYPES = (float, str, bytes, list, tuple, dict, type(None))


def is_instance(value: Any, module: str, name: str) -> bool:
    """Returns whether a value is of a library's class, without importing that library."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def is_tensor(value: Any) -> bool:
    return is_instance(value, "torch", "Tensor")


def is_sparse_matrix(value: Any) -> bool:
    return is_instance(value, "scipy.sparse", "sparray") or is_instance(value, "scipy.sparse", "spmatrix")


def is_array(value: Any) -> bool:
    return is_instance(value, "numpy", "ndarray") or is_tensor(value) or is_sparse_matrix(value)


def fits_64_bits(integer: int) -> bool:
    return -(2**63) <= integer < 2**64


def _plain_repr(key: Any) -> str:
    """Returns one text for equal keys, whether they hold numpy's numbers or Python's, and in any order of a set."""
    if type(key) is tuple:
        return f"({', '.join(map(_plain_repr, key))}{',' if len(key) == 1 else ''})"
    if type(key) is frozenset and key:
        return f"frozenset({{{', '.join(sorted(map(_plain_repr, key)))}}})"
    return repr(key.item() if is_instance(key, "numpy", "generic") else key)


def _has_array_interface(value: Any) -> bool:
    return "numpy" in sys.modules and any(hasattr(type(value), name) for name in ("__array__", "__array_interface__"))


def _holds_numbers(values: Any) -> bool:
    return values.dtype.kind in "biufc" or values.dtype.name.startswith(("bfloat16", "float8"))


def _dense_tensor(tensor: Any) -> Any:
    torch = sys.modules["torch"]
    if tensor.is_nested:
        return list(tensor.unbind())
    if tensor.is_meta or (tensor.layout != torch.strided and tensor.numel() > _LARGEST_DENSE):
        return NotImplemented
    if tensor.is_quantized:
        return tensor.dequantize()
    return tensor.detach() if tensor.layout == torch.strided else tensor.detach().to_dense()


def _with_mask(values: Any, is_masked: Any) -> Any:
    """Returns an array with its mask. What lies under a mask is arbitrary, so it becomes zero."""
    if not is_masked.any():
        return values
    values = values.copy()
    values[is_masked] = sys.modules["numpy"].zeros((), values.dtype)
    return {"values": values, "mask": is_masked}


def _times(values: Any) -> dict[str, Any]:
    """Returns numpy's dates or durations as integers that do not depend on their unit."""
    kind = values.dtype.kind
    seconds = values.astype(f"{kind}8[s]")
    rest = (values - seconds).astype("m8[ns]")
    return {"epoch_seconds" if kind == "M" else "seconds": seconds.astype("int64"), "nanoseconds": rest.astype("int64")}


def _special_array(values: Any) -> Any:
    """Converts an array that is more than its list of values. Returns None for any other."""
    if values.dtype.names:
        return {name: values[name] for name in values.dtype.names}
    if is_instance(values, "numpy.ma", "MaskedArray"):
        return _with_mask(values.data, sys.modules["numpy.ma"].getmaskarray(values))
    if values.dtype.kind in "Mm":
        return _times(values)
    return values if values.dtype.kind not in "biufc" and _holds_numbers(values) else None


def _pandas_values(column: Any) -> Any:
    """Returns the values of a Series or an Index."""
    if is_instance(column, "pandas", "MultiIndex"):
        return tuple(_pandas_values(column.get_level_values(level)) for level in range(column.nlevels))
    if is_instance(column.dtype, "pandas", "CategoricalDtype") and not column.hasnans:
        column = column.astype(column.dtype.categories.dtype)
    dtype = column.dtype
    if zone := getattr(dtype, "tz", None):
        return {"utc": column.to_numpy(f"M8[{dtype.unit}]"), "zone": str(zone)}
    if is_instance(dtype, "numpy", "dtype") and dtype.kind != "O":
        return column.to_numpy()
    is_missing = sys.modules["numpy"].asarray(column.isna())
    if dtype.kind in "biuf" and hasattr(dtype, "numpy_dtype"):
        return _with_mask(column.to_numpy(dtype.numpy_dtype, na_value=0), is_missing)
    return [None if missing else item for item, missing in zip(column.tolist(), is_missing, strict=True)]


def _labels(index: Any) -> Any:
    values = _pandas_values(index)
    return {"labels": values, "names": list(index.names)} if any(name is not None for name in index.names) else values


def _table(names: Any, columns: list[Any]) -> dict[str, Any]:
    """Returns columns under their names, with the names' order. Names that repeat are replaced by positions."""
    keys = names if len(set(names)) == len(names) else range(len(names))
    return {"columns": list(names), "values": dict(zip(keys, columns, strict=True))}


def _pandas(value: Any) -> Any:
    pandas = sys.modules["pandas"]
    if isinstance(value, pandas.DataFrame):
        table = _table(list(value.columns), [_pandas_values(column) for _, column in value.items()])
        return table | {"index": _labels(value.index), "column_levels": list(value.columns.names)}
    if isinstance(value, pandas.Series):
        if value.name is None and value.index.name is None and value.index.equals(pandas.RangeIndex(len(value))):
            return _pandas_values(value)  # it says no more than an array does
        return {"values": _pandas_values(value), "index": _labels(value.index), "name": value.name}
    if isinstance(value, pandas.Index):
        return _labels(value)
    if isinstance(value, pandas.api.extensions.ExtensionArray):
        return _pandas_values(pandas.Series(value))
    return str(value) if isinstance(value, pandas.Period | pandas.Interval | type(pandas.NA)) else None


def _arrow(value: Any) -> Any:
    arrow = sys.modules["pyarrow"]
    if isinstance(value, arrow.Table | arrow.RecordBatch):
        return _table(value.column_names, value.columns)
    if not isinstance(value, arrow.Array | arrow.ChunkedArray):
        return None
    is_numeric = arrow.types.is_integer(value.type) or arrow.types.is_floating(value.type)
    if not is_numeric or "numpy" not in sys.modules:
        return value.to_pylist()
    numpy = sys.modules["numpy"]
    return _with_mask(numpy.asarray(value.fill_null(0)), numpy.asarray(value.is_null()))


def _polars(value: Any) -> Any:
    polars = sys.modules["polars"]
    if isinstance(value, polars.DataFrame):
        return _table(value.columns, value.get_columns())
    if not isinstance(value, polars.Series):
        return None
    if (value.dtype.is_integer() or value.dtype.is_float()) and "numpy" in sys.modules:
        values = _with_mask(value.fill_null(0).to_numpy(), value.is_null().to_numpy())
    else:
        values = value.to_list()
    return {"values": values, "name": value.name} if value.name else values


def _image(image: Any) -> dict[str, Any]:
    pixels = sys.modules["numpy"].asarray(image) if "numpy" in sys.modules else image.tobytes()
    return {"pixels": pixels, "mode": image.mode, "size": image.size, "palette": image.getpalette()}


def _record(value: Any) -> Any:
    """Returns the fields of a pydantic model or an attrs class, or None for anything else."""
    if is_instance(value, "pydantic.main", "BaseModel"):
        return dict(value)
    if fields := getattr(type(value), "__attrs_attrs__", None):
        return {field.name: getattr(value, field.name) for field in fields}
    return None


def _whole_object(value: Any) -> Any:
    """Converts an object that the first method read only in part, or not at all. Returns None for any other."""
    if is_instance(value, "numpy", "ndarray") or is_instance(value, "numpy", "generic"):
        return _special_array(sys.modules["numpy"].asanyarray(value))
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        return repr((value.days, value.seconds, value.microseconds, getattr(value, "nanoseconds", 0)))
    if isinstance(value, PurePath | UUID) or (isinstance(value, enum.Enum) and not isinstance(value, int | str)):
        return str(value)
    if is_sparse_matrix(value):
        return value.tocsr() if math.prod(value.shape) <= _LARGEST_DENSE else NotImplemented
    if is_instance(value, "torch.masked", "MaskedTensor"):
        return {"values": value.to_tensor(0), "mask": ~value.get_mask()}
    if is_instance(value, "xarray", "DataArray"):
        labels = {name: coordinate.values for name, coordinate in value.coords.items()}
        return {"values": value.values, "dims": value.dims, "coords": labels, "name": value.name, "attrs": value.attrs}
    if isinstance(value, UserList):
        return list(value)
    if is_instance(value, "PIL.Image", "Image"):
        return _image(value)
    for library, convert in (("pandas", _pandas), ("pyarrow", _arrow), ("polars", _polars)):
        if library in sys.modules and (converted := convert(value)) is not None:
            return converted
    return _record(value)


def _container(value: Any) -> Any:
    """Converts a container of Python's. Returns anything else as it is."""
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    if isinstance(value, tuple):
        return tuple(value)
    if isinstance(value, list | deque | array | type({}.values())):
        return list(value)
    if isinstance(value, range):
        return list(value) if len(value) <= MAX_OBJECTS else repr(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return vars(value) if isinstance(value, SimpleNamespace) else value


class Converter:
    """Converts the objects of one output, each by one level, and keeps account of what it met."""

    def __init__(self) -> None:
        self.differs_from_first_method = False  # if so, runs that were stored with that method have another layout
        self.unread: dict[str, None] = {}  # what the objects hold besides what is read, such as `Frame.unit`

    def plain(self, value: Any) -> Any:
        """Returns a number, an array, text, a list, a tuple or a dict. Anything else cannot be compared."""
        if type(value) in _PLAIN_TYPES:
            return value
        if type(value) in (int, bool):
            return self._integer(value)
        if (whole := _whole_object(value)) is not None:
            self.differs_from_first_method = True
            needs_another_step = is_instance(whole, "numpy", "ndarray") and not _holds_numbers(whole)
            return self.plain(whole) if needs_another_step else whole
        converted = self._common_object(value)
        if converted is not value:
            self._notice_attributes(value, converted)
        return converted

    def spelled(self, key: Any) -> str:
        """Returns the text by which a dict's key or a set's item is named and sorted."""
        if not isinstance(key, tuple | frozenset):
            return repr(key)
        text = _plain_repr(key)
        self.differs_from_first_method |= text != repr(key)
        return text

    def _integer(self, value: int) -> int | str:
        if not fits_64_bits(value):
            return hex(value)
        self.differs_from_first_method |= abs(value) > LARGEST_EXACT_INTEGER
        return int(value)

    def _common_object(self, value: Any) -> Any:
        if is_tensor(value):
            return _dense_tensor(value)
        if isinstance(value, str | bytes):
            return value
        if isinstance(value, Mapping):
            return dict(value)
        if isinstance(value, Set):
            return sorted(value, key=self.spelled)
        if _has_array_interface(value):
            return self._array_like(value)
        if isinstance(value, int):
            return self._integer(value)
        if isinstance(value, numbers.Rational) or (isinstance(value, Decimal) and value.is_finite()):
            return value
        if isinstance(value, numbers.Real | Decimal):
            return float(value)
        self.differs_from_first_method |= isinstance(value, complex)
        return _container(value)

    def _array_like(self, value: Any) -> Any:
        numpy = sys.modules["numpy"]
        # The arrays of JAX, CuPy and TensorFlow have `__dlpack__`, and nothing besides their values.
        if not isinstance(value, numpy.generic) and not hasattr(value, "__dlpack__"):
            self.unread[f"all that a {type(value).__name__} holds besides its values"] = None
        values = numpy.asarray(value)
        if values.dtype.kind in "biufc":
            return values
        return self.plain(values.tolist() if _special_array(values) is None else values)

    def _notice_attributes(self, value: Any, converted: Any) -> None:
        """Records the public attributes that a subclass has added to a container or an array, such as a unit."""
        if isinstance(value, enum.Enum) or is_tensor(value) or is_instance(value, "numpy", "memmap"):
            return
        if _has_array_interface(value) and not is_instance(value, "numpy", "ndarray"):
            return
        read = converted if isinstance(converted, dict) else ()
        is_subclass_of_array = is_instance(value, "numpy", "ndarray") and not is_instance(value, "numpy", "matrix")
        for name, attribute in getattr(value, "__dict__", {}).items():
            is_its_content = name in read or (name == "data" and isinstance(value, UserDict))
            if attribute is not None and not is_its_content and (is_subclass_of_array or not name.startswith("_")):
                self.unread[f"{type(value).__name__}.{name}"] = None
