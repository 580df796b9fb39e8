"""This module reduces what a function returned to a layout and a few parts. It imports neither torch nor numpy.

The layout is a short text that shows the structure, such as `{'logits': 2x8, 'label': text}`. A part is a sketch of
numbers or a digest of text, under a path such as `['logits']`. Runs store both, so a change to their spelling needs a
new `METHOD`.
"""

import hashlib
import math
import numbers
import re
from collections import OrderedDict
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from benchtrack.instruments.outputs.conversion import LARGEST_EXACT_INTEGER, MAX_OBJECTS, Converter, is_array
from benchtrack.instruments.outputs.number_part import NumberPart, Shape
from benchtrack.results.result import OutputCall, OutputPart, ReturnedValue
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.secrets import without_secrets

# The first method read only the values of tables and masked arrays, and no dates or sparse matrices.
METHOD = 2

# These are the dtypes of the parts that are not numbers.
TEXT = "text"
OTHER = "other"  # an object that cannot be compared

OBJECT_LAYOUT = "an object"  # the layout of such an object
UNREAD_PATH = ".*"  # this path stands for what the objects hold besides the values that were read

_MAX_NAMED_ITEMS = 32  # the items of a longer container share their parts
_MAX_PARTS = 64  # all further parts are kept as one
_FURTHER_PARTS_PATH = "[…]"
_MAX_UNREAD = 4  # at most this many unread attributes are named
_MIN_SKETCH_WIDTH = 64  # a part keeps at least this many sums, however many parts there are
_MAX_KEY_LENGTH = 40
_MAX_LAYOUT_LENGTH = 100  # a longer layout is replaced by its hash


class OutputDescription(NamedTuple):
    layout: str
    parts: list[OutputPart]
    oldest_method: int  # the oldest method that describes this value in the same way

    def of_call(self, call: OutputCall, draws: str = "") -> ReturnedValue:
        return ReturnedValue(call, self.layout, self.parts, draws, METHOD, self.oldest_method)


def is_shape_layout(layout: str) -> bool:
    """Returns whether a layout is that of one array, such as `2x8`."""
    return bool(re.fullmatch(r"[\dx]+", layout))


class TooManyObjects(Exception):
    def __str__(self) -> str:
        return f"it holds more than {MAX_OBJECTS:,} objects"


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float | complex | Decimal | numbers.Rational)


def _is_list_of_numbers(items: Any) -> bool:
    """Returns whether the items are floats and integers that need no conversion."""
    kinds = set(map(type, items))
    if not kinds <= {float, int, bool}:
        return False
    return int not in kinds or all(abs(item) <= LARGEST_EXACT_INTEGER for item in items if type(item) is int)


def _has_unlike_items(value: Any) -> bool:
    """Returns whether it is a short tuple or a short list of arrays, where a large item must not hide a small one."""
    if not isinstance(value, list | tuple) or len(value) > _MAX_NAMED_ITEMS:
        return False
    return isinstance(value, tuple) or any(is_array(item) and item.ndim > 0 for item in value)


class _PartCollector:
    """Walks through a nested value, and collects its parts by path."""

    def __init__(self) -> None:
        self.converter = Converter()
        self.numbers: dict[str, NumberPart] = {}
        self.texts: dict[str, Any] = {}
        self.others: dict[str, str] = {}
        self._objects = 0

    def visit(self, path: str, given: Any) -> str:
        """Adds a value to the parts, and returns its layout."""
        self._objects += 1
        if self._objects > MAX_OBJECTS:
            raise TooManyObjects
        value = self.converter.plain(given)
        # Field names count only if the other side has some too.
        if isinstance(given, tuple) and hasattr(given, "_fields"):
            self._add_text(self._path_within_limit(self.texts, f"{path}._fields"), repr(given._fields))
        if (shape := self._shape(value)) is not None:
            own_path = self._path_within_limit(self.numbers, path)
            if own_path not in self.numbers:
                self.numbers[own_path] = NumberPart()
            self.numbers[own_path].begin_item(shape, is_one_of_many="[*]" in path or own_path != path)
            self._add_numbers(self.numbers[own_path], value)
            if _has_unlike_items(value):
                self._visit_items(path, list(enumerate(value)))
            return "x".join(map(str, shape)) or "a number"
        if isinstance(value, str | bytes):
            self._add_text(self._path_within_limit(self.texts, path), value)
            return "text"
        if isinstance(value, dict):
            if type(given) is OrderedDict:  # as in Python, the order counts only if the other side has one too
                self._add_text(self._path_within_limit(self.texts, f"{path}.keys()"), repr(list(value)))
            items = sorted(value.items(), key=lambda item: self.converter.spelled(item[0]))
            return "{" + self._visit_items(path, items, has_keys=True) + "}"
        if isinstance(value, list | tuple):
            return "(" + self._visit_items(path, list(enumerate(value))) + ")"
        if value is None:
            return "None"
        self.others[self._path_within_limit(self.others, path)] = type(given).__name__
        return OBJECT_LAYOUT

    def _shape(self, value: Any) -> Shape | None:
        """Returns the shape of numbers in even rows, or else None. So a list equals the array that it could be."""
        if isinstance(value, list | tuple):
            if _is_list_of_numbers(value):
                return (len(value),)
            shapes = (self._shape(self.converter.plain(item)) for item in value)
            first = next(shapes)
            return None if first is None or any(shape != first for shape in shapes) else (len(value), *first)
        if _is_number(value):
            return ()
        return tuple(value.shape) if is_array(value) else None

    def _visit_items(self, path: str, items: list[tuple[Any, Any]], has_keys: bool = False) -> str:
        layouts = []
        for key, item in items:
            name = without_secrets(self.converter.spelled(key.item() if hasattr(key, "item") else key))
            step = name[:_MAX_KEY_LENGTH] if len(items) <= _MAX_NAMED_ITEMS else "*"
            layout = self.visit(f"{path}[{step}]", item)
            layouts.append(f"{name}: {layout}" if has_keys else layout)
        text = ", ".join(layouts)
        return text if len(text) <= _MAX_LAYOUT_LENGTH else f"{len(items):,} items, #{fingerprint(text)[:8]}"

    @staticmethod
    def _path_within_limit(parts: Mapping[str, Any], path: str) -> str:
        return path if path in parts or len(parts) < _MAX_PARTS else _FURTHER_PARTS_PATH

    def _add_text(self, path: str, text: str | bytes) -> None:
        # A weak secret could be guessed from its hash.
        if isinstance(text, str):
            data = without_secrets(text).encode(errors="surrogatepass")
        else:
            data = without_secrets(text.decode("latin-1")).encode("latin-1")
        self.texts.setdefault(path, hashlib.sha256()).update(b"%d:%b" % (len(data), data))

    def _add_numbers(self, part: NumberPart, value: Any) -> None:
        if _is_number(value):
            part.add_number(value)
        elif not isinstance(value, list | tuple):
            part.add_array(value)
        elif _is_list_of_numbers(value):
            part.add_list(value)
        else:
            for item in value:
                self._add_numbers(part, self.converter.plain(item))


def describe_output(value: Any, max_values: int) -> OutputDescription:
    """Returns a value's layout and parts, which keep about `max_values` numbers together."""
    collector = _PartCollector()
    layout = collector.visit("", value)
    large = sum(part.sketch.size > _MIN_SKETCH_WIDTH for part in collector.numbers.values())
    width = 2 ** int(math.log2(max(max_values // max(large, 1), _MIN_SKETCH_WIDTH)))
    parts = [part.record(path, width) for path, part in collector.numbers.items()]
    parts += [OutputPart(path, TEXT, digest=digest.hexdigest()[:32]) for path, digest in collector.texts.items()]
    parts += [OutputPart(path, OTHER, digest=kind) for path, kind in collector.others.items()]
    parts += [OutputPart(UNREAD_PATH, OTHER, digest=what) for what in list(collector.converter.unread)[:_MAX_UNREAD]]
    return OutputDescription(layout, parts, METHOD if collector.converter.differs_from_first_method else 1)


def count_non_finite_values(parts: list[OutputPart]) -> int:
    """Returns the number of NaNs and infinities. A tuple's items count once, also if the tuple is a part too."""
    counts = {part.path: part.nans + part.infinities for part in parts if part.nans or part.infinities}
    inner = {path for path in counts for outer in counts if path != outer and path.startswith(outer)}
    return sum(count for path, count in counts.items() if path not in inner)
