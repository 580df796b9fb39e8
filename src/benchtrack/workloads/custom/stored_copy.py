"""This module finds out in the worker whether a function only copies a result that it keeps.

Times cannot tell such a cache from a compiler or a GPU that warms up. So an object that the function holds, and that
equals its result, is altered for one call. An honest function ignores that object, or fills it anew as its buffer.
"""

import contextlib
import gc
import itertools
import math
import sys
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType
from typing import Any

from benchtrack.instruments.outputs.conversion import is_instance, is_tensor
from benchtrack.instruments.outputs.returned import describe_output
from benchtrack.workloads.custom.skipped_work import is_own, objects_in

_MAX_OBJECTS = 50_000  # that are looked at, the nearest to the function first
_MAX_REFERENTS = 5000  # of one object, so that a long list of inputs leaves room for the others
_MAX_DEPTH = 4  # since a list can hold itself
_MAX_LOOK_ALIKES = 16  # each of which is read whole
_KEPT_VALUES = 256  # of a description, which sums all values


def _is_array(value: Any) -> bool:
    return is_tensor(value) or (is_instance(value, "numpy", "ndarray") and value.dtype.kind in "biufc")


def _size(value: Any) -> int:
    """Returns how many items an array, a list, a dict or a number has, and 0 for anything else."""
    if type(value) in (list, dict):
        return len(value)
    if type(value) in (int, float):
        return 1
    return math.prod(value.shape) if _is_array(value) and not getattr(value, "is_nested", False) else 0


def _content(value: Any) -> object:
    """Returns what is equal for equal values, whether they are in a list or an array on any device."""
    return [(part.path, part.values or part.digest) for part in describe_output(value, _KEPT_VALUES).parts]


def _ends(value: Any) -> tuple[Any, Any]:
    """Returns the keys of its first and its last item."""
    if type(value) is dict:
        return next(iter(value)), next(reversed(value))
    return (0, -1) if type(value) is list else ((0,) * value.ndim, (-1,) * value.ndim)


def _item(value: Any, key: Any) -> Any:
    return value[key].item() if _is_array(value) else value[key]


def _outline(value: Any) -> list[object]:
    """Returns its size and its first item's, and so on down to a number or a text. Equal values have equal outlines."""
    outline: list[object] = []
    while type(value) not in (int, float) and (size := _size(value)) and len(outline) < _MAX_DEPTH:
        outline.append(size)
        value = _item(value, _ends(value)[0])
    first = value if type(value) in (int, float, complex, bool, str) else type(value)
    return [*(outline or [1]), first]


def _referents(value: Any) -> list[Any]:
    """Returns what an object holds. Libraries' modules and classes would lead to everything in the process."""
    if issubclass(type(value), ModuleType | type):
        return list(vars(value).values()) if is_own(value) else []
    if type(value) is FunctionType:
        held = [value.__closure__, value.__defaults__, value.__kwdefaults__, value.__dict__]
        return [*held, value.__globals__] if is_own(value) else held
    return [type(value), *gc.get_referents(value)[:_MAX_REFERENTS]]


def _reachable(function: Callable[..., Any]) -> list[Any]:
    found = [function]
    seen = {id(function), id(sys.modules)}
    for value in found:
        for referent in _referents(value) if len(found) < _MAX_OBJECTS else ():
            if type(referent) not in (int, float, str) and id(referent) not in seen:
                seen.add(id(referent))
                found.append(referent)
    return found


def _largest_part(result: Any) -> Any:
    parts = objects_in(result)
    # pandas keeps a table's columns of one dtype in one array.
    tables = (part for part in parts if is_instance(part, "pandas.core.generic", "NDFrame"))
    return max([*parts, *(block.values for table in tables for block in table._mgr.blocks)], key=_size)


def _look_alikes(part: Any, function: Callable[..., Any]) -> Iterator[Any]:
    """Yields the objects that the function holds and that may equal this part of its result."""
    size = _size(part)
    outline = _outline(part)
    for value in _reachable(function):
        with contextlib.suppress(Exception):  # it is a sparse tensor, or has no data
            is_a_file = is_instance(value, "numpy", "memmap")  # a kill would leave it altered
            if not is_a_file and _size(value) == size and _outline(value) == outline:
                yield value


def _store(value: Any, key: Any, item: Any) -> None:
    if is_tensor(value):
        with sys.modules["torch"].inference_mode():
            value.data[key] = item
    else:
        value[key] = item


def _alter(value: Any, undo: contextlib.ExitStack) -> None:
    """Swaps its ends, or changes them if they are equal. Indices stay valid, in case it is an input after all."""
    keys = _ends(value)
    old = [_item(value, key) for key in keys]
    new = old[::-1]
    if _content(old[0]) == _content(old[1]) and isinstance(old[0], int | float):
        new = [type(old[0])(not old[0])] * 2
    for key, before, after in zip(keys, old, new, strict=True):
        _store(value, key, after)
        undo.callback(_store, value, key, before)


def is_stored_copy(result: Any, function: Callable[..., Any], call: Callable[[], Any]) -> bool:
    """Returns whether the largest part of a result is copied from an object that `function` holds.

    `call` makes one more call of the function, if there is such an object. All objects are put back afterwards.
    """
    part = _largest_part(result)
    if not _size(part) or not (alike := list(itertools.islice(_look_alikes(part, function), _MAX_LOOK_ALIKES))):
        return False
    original = _content(part)
    twins = [value for value in alike if _content(value) == original]
    with contextlib.ExitStack() as undo:
        for twin in twins:
            with contextlib.suppress(Exception):  # it is read-only
                if _content(twin) == original:  # and else it shares its memory with an earlier one
                    _alter(twin, undo)
        altered = [content for content in map(_content, twins) if content != original]
        return bool(altered) and _content(_largest_part(call())) in altered
