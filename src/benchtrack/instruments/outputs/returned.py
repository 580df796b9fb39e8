"""Keeps what a function returned, as a few sketches and digests. It imports neither torch nor numpy."""

import dataclasses
import hashlib
import math
import numbers
import sys
from array import array
from collections import deque
from collections.abc import Iterator, Mapping, Set
from decimal import Decimal
from types import SimpleNamespace
from typing import Any

from benchtrack.instruments.outputs.sketch import Sketch
from benchtrack.results.result import Part
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.secrets import without_secrets

TEXT, OTHER = "text", "other"

_MOST_NAMED_ITEMS = 32  # of one container; those of a longer one share their parts
_MOST_PARTS = 64
_MOST_OBJECTS = 2_000_000
_NARROWEST = 64
_VALUES_AT_ONCE = 2**14  # few, so that the copies in float64 raise no peak
_LARGEST_DENSE = 2**27
_LARGEST_EXACT_INTEGER = 2**53

# The relative L2 error that rounding explains, with room for a deep network's many steps. Other dtypes are exact.
# Python's own floats are often a float32's `item()`.
_ROUNDING = {"float64": 1e-8, "float": 1e-4, "float32": 1e-4, "float16": 1e-2, "bfloat16": 5e-2, "float8": 0.25}
_COMPLEX = {"complex32": "float16", "complex64": "float32", "complex128": "float64", "longdouble": "float64"}

Shape = tuple[int, ...]


def rounding_of(dtype: str) -> float:
    return _ROUNDING.get(dtype, 0.0)


class TooManyObjects(Exception):
    def __str__(self) -> str:
        return f"it holds more than {_MOST_OBJECTS:,} objects"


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
    """As a number, a dense array, text, a list, a tuple or a dict, where it can be one."""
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
        return list(value) if len(value) <= _MOST_OBJECTS else repr(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return vars(value) if isinstance(value, SimpleNamespace) else value


def _dtype(values: Any) -> str:
    name = str(values.dtype).removeprefix("torch.")
    return "float8" if name.startswith("float8") else _COMPLEX.get(name, name)


def _blocks(values: Any) -> Iterator[Any]:
    """Flat, and small. Flattening all at once would copy a transposed array."""
    size = math.prod(values.shape)
    if size <= _VALUES_AT_ONCE:
        yield values.reshape(-1)
    elif rows := _VALUES_AT_ONCE // (size // len(values)):
        yield from (values[start : start + rows].reshape(-1) for start in range(0, len(values), rows))
    else:
        for row in values:
            yield from _blocks(row)


def _in_float64(block: Any) -> Any:
    """A complex value is two."""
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
    """Numbers in even rows have a shape, so a list equals the array that it could be."""
    if isinstance(value, int | float):
        return ()
    if _is_tensor(value) or _is_array(value):
        return tuple(value.shape)
    if not isinstance(value, list | tuple):
        return None
    if _is_list_of_numbers(value):
        return (len(value),)
    if (first := _shape(_plain(value[0]))) is None or any(_shape(_plain(item)) != first for item in value[1:]):
        return None
    return len(value), *first


class _Walk:
    def __init__(self) -> None:
        self.sketches: dict[str, Sketch] = {}
        self.dtypes: dict[str, str] = {}
        self.texts: dict[str, Any] = {}
        self.others: dict[str, str] = {}
        self._objects = 0

    def visit(self, path: str, given: Any) -> str:
        """Returns its layout."""
        self._objects += 1
        if self._objects > _MOST_OBJECTS:
            raise TooManyObjects
        value = _plain(given)
        if (shape := _shape(value)) is not None:
            self._add_numbers(self._room(self.sketches, path), value)
            # A tuple's items are different things, and a large one must not hide a small one's error.
            if isinstance(value, tuple) and len(value) <= _MOST_NAMED_ITEMS:
                self._visit_items(path, list(enumerate(value)))
            return "x".join(map(str, shape)) or "a number"
        if isinstance(value, str | bytes):
            # A weak secret could be guessed from its hash.
            if isinstance(value, str):
                data = without_secrets(value).encode(errors="surrogatepass")
            else:
                data = without_secrets(value.decode("latin-1")).encode("latin-1")
            self.texts.setdefault(self._room(self.texts, path), hashlib.sha256()).update(b"%d:%b" % (len(data), data))
            return "text"
        if isinstance(value, dict):
            return "{" + self._visit_items(path, sorted(value.items(), key=lambda item: repr(item[0])), True) + "}"
        if isinstance(value, list | tuple):
            return "(" + self._visit_items(path, list(enumerate(value))) + ")"
        if value is None:
            return "None"
        self.others[self._room(self.others, path)] = type(given).__name__
        return "an object"

    def _visit_items(self, path: str, items: list[tuple[Any, Any]], has_keys: bool = False) -> str:
        layouts = []
        for key, item in items:
            name = without_secrets(repr(key.item() if hasattr(key, "item") else key))
            layout = self.visit(f"{path}[{name[:40] if len(items) <= _MOST_NAMED_ITEMS else '*'}]", item)
            layouts.append(f"{name}: {layout}" if has_keys else layout)
        text = ", ".join(layouts)
        return text if len(text) <= 100 else f"{len(items):,} items, #{fingerprint(text)[:8]}"

    @staticmethod
    def _room(parts: Mapping[str, Any], path: str) -> str:
        return path if path in parts or len(parts) < _MOST_PARTS else "[…]"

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
        self.dtypes[path] = max(self.dtypes.get(path, dtype), dtype, key=rounding_of)


def describe_output(value: Any, most_values: int) -> tuple[str, list[Part]]:
    """Its layout and its parts, in about `most_values` numbers."""
    walk = _Walk()
    layout = walk.visit("", value)
    large = sum(sketch.size > _NARROWEST for sketch in walk.sketches.values())
    width = 2 ** int(math.log2(max(most_values // max(large, 1), _NARROWEST)))
    parts = [
        Part(path, walk.dtypes[path], sketch.sums(width), "", sketch.nans, sketch.infinities, *sketch.checksums)
        for path, sketch in walk.sketches.items()
    ]
    parts += [Part(path, TEXT, digest=digest.hexdigest()[:32]) for path, digest in walk.texts.items()]
    parts += [Part(path, OTHER, digest=kind) for path, kind in walk.others.items()]
    return layout, parts


def non_finite_in(parts: list[Part]) -> int:
    """A tuple's items are counted in the tuple, if that is a part too."""
    counts = {part.path: part.nans + part.infinities for part in parts if part.nans or part.infinities}
    inner = {path for path in counts for outer in counts if path != outer and path.startswith(outer)}
    return sum(count for path, count in counts.items() if path not in inner)
