"""This module reduces what a function returned to a layout and a few parts. It imports neither torch nor numpy.

The layout is a short text that shows the structure, such as `{'logits': 2x8, 'label': text}`. A part is a sketch of
numbers or a digest of text, under a path such as `['logits']`. Runs store both, so their spelling never changes.
"""

import dataclasses
import hashlib
import math
import numbers
import re
import sys
from array import array
from collections import deque
from collections.abc import Iterator, Mapping, Set
from decimal import Decimal
from types import SimpleNamespace
from typing import Any, NamedTuple

from benchtrack.instruments.outputs.sketch import Sketch
from benchtrack.results.result import OutputPart
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.secrets import without_secrets

# These are the dtypes of the parts that are not numbers.
TEXT = "text"
OTHER = "other"  # an object that cannot be compared

OBJECT_LAYOUT = "an object"  # the layout of such an object

_MAX_NAMED_ITEMS = 32  # of one container; the items of a longer one share their parts
_MAX_PARTS = 64  # further ones share one
_MAX_OBJECTS = 2_000_000  # reading more would take too long
_MIN_SKETCH_WIDTH = 64  # sums that a part keeps, however many parts there are
_MAX_KEY_LENGTH = 40
_MAX_LAYOUT_LENGTH = 100  # a longer layout is replaced by its hash
_VALUES_AT_ONCE = 2**14  # few, so that the copies in float64 raise no peak
_LARGEST_DENSE = 2**27  # elements; a larger sparse tensor is not made dense
_LARGEST_EXACT_INTEGER = 2**53  # in a float64

# This is the relative L2 error that rounding explains, with room for a deep network's many steps.
# Other dtypes are exact. Python's own floats are often a float32's `item()`.
_ROUNDING = {"float64": 1e-8, "float": 1e-4, "float32": 1e-4, "float16": 1e-2, "bfloat16": 5e-2, "float8": 0.25}
_REAL_DTYPES = {"complex32": "float16", "complex64": "float32", "complex128": "float64", "longdouble": "float64"}

Shape = tuple[int, ...]


class OutputDescription(NamedTuple):
    layout: str
    parts: list[OutputPart]


def rounding_tolerance(dtype: str) -> float:
    """Returns the relative error that rounding in this dtype can explain."""
    return _ROUNDING.get(dtype, 0.0)


def is_shape_layout(layout: str) -> bool:
    """Returns whether a layout is that of one array, such as `2x8`."""
    return bool(re.fullmatch(r"[\dx]+", layout))


class TooManyObjects(Exception):
    def __str__(self) -> str:
        return f"it holds more than {_MAX_OBJECTS:,} objects"


def _is_tensor(value: Any) -> bool:
    return isinstance(value, getattr(sys.modules.get("torch"), "Tensor", ()))


def _is_array(value: Any) -> bool:
    return isinstance(value, getattr(sys.modules.get("numpy"), "ndarray", ()))


def _plain_tensor(tensor: Any) -> Any:
    torch = sys.modules["torch"]
    if tensor.is_nested:
        return list(tensor.unbind())
    if tensor.is_meta or (tensor.layout != torch.strided and tensor.numel() > _LARGEST_DENSE):
        return NotImplemented
    if tensor.is_quantized:
        return tensor.dequantize()
    return tensor.detach() if tensor.layout == torch.strided else tensor.detach().to_dense()


def _plain(value: Any) -> Any:
    """Converts a value to a number, a dense array, text, a list, a tuple or a dict, where it can be one."""
    if type(value) in (float, str, bytes, list, tuple, dict, type(None)):
        return value
    if _is_tensor(value):
        return _plain_tensor(value)
    if isinstance(value, str | bytes):
        return value
    if isinstance(value, Mapping):
        return dict(value)
    if "numpy" in sys.modules and any(hasattr(type(value), name) for name in ("__array__", "__array_interface__")):
        values = sys.modules["numpy"].asarray(value)
        return values if values.dtype.kind in "biufc" else _plain(values.tolist())
    if isinstance(value, int):
        return int(value) if abs(value) <= _LARGEST_EXACT_INTEGER else hex(value)
    if isinstance(value, numbers.Real | Decimal):
        return float(value)
    if isinstance(value, complex):
        return [value.real, value.imag]
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    if isinstance(value, Set):
        return sorted(value, key=repr)
    if isinstance(value, tuple):
        return tuple(value)
    if isinstance(value, list | deque | array | type({}.values())):
        return list(value)
    if isinstance(value, range):
        return list(value) if len(value) <= _MAX_OBJECTS else repr(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return vars(value) if isinstance(value, SimpleNamespace) else value


def _dtype(values: Any) -> str:
    name = str(values.dtype).removeprefix("torch.")
    return "float8" if name.startswith("float8") else _REAL_DTYPES.get(name, name)


def _blocks(values: Any) -> Iterator[Any]:
    """Yields an array in small flat blocks. Flattening all of it at once would copy a transposed array."""
    size = math.prod(values.shape)
    if size <= _VALUES_AT_ONCE:
        yield values.reshape(-1)
    elif rows := _VALUES_AT_ONCE // (size // len(values)):
        yield from (values[start : start + rows].reshape(-1) for start in range(0, len(values), rows))
    else:
        for row in values:
            yield from _blocks(row)


def _in_float64(block: Any) -> Any:
    """Returns a block in float64, with two values for each complex one."""
    if not _is_tensor(block):
        return block.astype(complex).view(float) if block.dtype.kind == "c" else block.astype(float)
    block = block.cpu()
    if block.is_complex():
        block = sys.modules["torch"].view_as_real(block.resolve_conj()).reshape(-1)
    return block.double().numpy(force=True) if "numpy" in sys.modules else block.double().tolist()


def _is_list_of_numbers(items: Any) -> bool:
    kinds = set(map(type, items))
    if not kinds <= {float, int, bool}:
        return False
    return int not in kinds or all(abs(item) <= _LARGEST_EXACT_INTEGER for item in items if type(item) is int)


def _shape(value: Any) -> Shape | None:
    """Returns the shape of numbers in even rows, or else None. So a list equals the array that it could be."""
    if isinstance(value, int | float):
        return ()
    if _is_tensor(value) or _is_array(value):
        return tuple(value.shape)
    if not isinstance(value, list | tuple):
        return None
    if _is_list_of_numbers(value):
        return (len(value),)
    first = _shape(_plain(value[0]))
    if first is None or any(_shape(_plain(item)) != first for item in value[1:]):
        return None
    return len(value), *first


class _PartCollector:
    """This walks through a nested value, and collects its parts by path."""

    def __init__(self) -> None:
        self.sketches: dict[str, Sketch] = {}
        self.dtypes: dict[str, str] = {}
        self.texts: dict[str, Any] = {}
        self.others: dict[str, str] = {}
        self._objects = 0

    def visit(self, path: str, given: Any) -> str:
        """Adds a value to the parts, and returns its layout."""
        self._objects += 1
        if self._objects > _MAX_OBJECTS:
            raise TooManyObjects
        value = _plain(given)
        if (shape := _shape(value)) is not None:
            self._add_numbers(self._path_within_limit(self.sketches, path), value)
            # A tuple's items are different things, and a large one must not hide a small one's error.
            if isinstance(value, tuple) and len(value) <= _MAX_NAMED_ITEMS:
                self._visit_items(path, list(enumerate(value)))
            return "x".join(map(str, shape)) or "a number"
        if isinstance(value, str | bytes):
            self._add_text(self._path_within_limit(self.texts, path), value)
            return "text"
        if isinstance(value, dict):
            items = sorted(value.items(), key=lambda item: repr(item[0]))
            return "{" + self._visit_items(path, items, has_keys=True) + "}"
        if isinstance(value, list | tuple):
            return "(" + self._visit_items(path, list(enumerate(value))) + ")"
        if value is None:
            return "None"
        self.others[self._path_within_limit(self.others, path)] = type(given).__name__
        return OBJECT_LAYOUT

    def _visit_items(self, path: str, items: list[tuple[Any, Any]], has_keys: bool = False) -> str:
        layouts = []
        for key, item in items:
            name = without_secrets(repr(key.item() if hasattr(key, "item") else key))
            step = name[:_MAX_KEY_LENGTH] if len(items) <= _MAX_NAMED_ITEMS else "*"
            layout = self.visit(f"{path}[{step}]", item)
            layouts.append(f"{name}: {layout}" if has_keys else layout)
        text = ", ".join(layouts)
        return text if len(text) <= _MAX_LAYOUT_LENGTH else f"{len(items):,} items, #{fingerprint(text)[:8]}"

    @staticmethod
    def _path_within_limit(parts: Mapping[str, Any], path: str) -> str:
        return path if path in parts or len(parts) < _MAX_PARTS else "[…]"

    def _add_text(self, path: str, text: str | bytes) -> None:
        # A weak secret could be guessed from its hash.
        if isinstance(text, str):
            data = without_secrets(text).encode(errors="surrogatepass")
        else:
            data = without_secrets(text.decode("latin-1")).encode("latin-1")
        self.texts.setdefault(path, hashlib.sha256()).update(b"%d:%b" % (len(data), data))

    def _add_numbers(self, path: str, value: Any) -> None:
        sketch = self.sketches.setdefault(path, Sketch())
        if isinstance(value, int | float):
            value = [value]
        if not isinstance(value, list | tuple):
            dtype = _dtype(value)
            for block in _blocks(value):
                sketch.add(_in_float64(block))
        elif _is_list_of_numbers(value):
            dtype = "float" if any(isinstance(item, float) for item in value) else "int"
            sketch.add(list(value))
        else:
            for item in value:
                self._add_numbers(path, _plain(item))
            return
        self.dtypes[path] = max(self.dtypes.get(path, dtype), dtype, key=rounding_tolerance)


def describe_output(value: Any, max_values: int) -> OutputDescription:
    """Returns a value's layout and parts, which keep about `max_values` numbers together."""
    collector = _PartCollector()
    layout = collector.visit("", value)
    large = sum(sketch.size > _MIN_SKETCH_WIDTH for sketch in collector.sketches.values())
    width = 2 ** int(math.log2(max(max_values // max(large, 1), _MIN_SKETCH_WIDTH)))
    parts = [
        OutputPart(
            path,
            collector.dtypes[path],
            values=sketch.sums(width),
            nans=sketch.nans,
            infinities=sketch.infinities,
            non_finite_places=sketch.non_finite_places,
            masked_places=sketch.masked_places,
        )
        for path, sketch in collector.sketches.items()
    ]
    parts += [OutputPart(path, TEXT, digest=digest.hexdigest()[:32]) for path, digest in collector.texts.items()]
    parts += [OutputPart(path, OTHER, digest=kind) for path, kind in collector.others.items()]
    return OutputDescription(layout, parts)


def count_non_finite_values(parts: list[OutputPart]) -> int:
    """Returns the number of NaNs and infinities. A tuple's items count once, also if the tuple is a part too."""
    counts = {part.path: part.nans + part.infinities for part in parts if part.nans or part.infinities}
    inner = {path for path in counts for outer in counts if path != outer and path.startswith(outer)}
    return sum(count for path, count in counts.items() if path not in inner)
