"""This module finds out in the worker whether a function only copies a result that it keeps.

Times cannot tell such a cache from a compiler or a GPU that warms up. So an object that the function holds, and that
equals its result, is altered for one call. An honest function ignores that object, or fills it anew as its buffer.
"""

import contextlib
import gc
import itertools
import math
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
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
_NUMBERS = (int, float, bool)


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


def _keys(container: Any) -> Iterable[Any]:
    return container if type(container) is dict else range(len(container))


def _first_item(value: Any) -> Any:
    if _is_array(value):
        return value[(0,) * value.ndim].item()
    return value[next(iter(_keys(value)))]


def _outline(value: Any) -> list[object]:
    """Returns its size and its first item's, and so on down to a number or a text. Equal values have equal outlines."""
    outline: list[object] = []
    while type(value) not in (int, float) and (size := _size(value)) and len(outline) < _MAX_DEPTH:
        outline.append(size)
        value = _first_item(value)
    first = value if type(value) in (int, float, complex, bool, str) else type(value)
    return [*(outline or [1]), first]


def _variables(namespace: Mapping[str, Any]) -> list[Any]:
    """Returns what a module or a class defines. A module's loader would lead to everything in the process."""
    return [value for name, value in namespace.items() if name not in ("__builtins__", "__loader__", "__spec__")]


def _referents(value: Any) -> list[Any]:
    """Returns what an object holds. Libraries' modules and classes would lead to everything in the process."""
    if issubclass(type(value), ModuleType | type):
        return _variables(vars(value)) if is_own(value) else []
    if type(value) is FunctionType:
        held = [value.__closure__, value.__defaults__, value.__kwdefaults__, value.__dict__]
        return [*held, *_variables(value.__globals__)] if is_own(value) else held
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
            if _size(value) == size and _outline(value) == outline:
                yield value


def _shared_memory() -> list[range]:
    """Returns the addresses at which a change would reach a file or another process."""
    mappings = re.findall(rb"^(\w+)-(\w+) ...s ", Path("/proc/self/maps").read_bytes(), re.M)
    return [range(int(start, 16), int(end, 16)) for start, end in mappings]


def _may_be_altered(value: Any, shared: list[range]) -> bool:
    """Returns whether it has only numbers of this process. A text may name a file that the function removes."""
    if type(value) in (list, dict):
        return all(_may_be_altered(value[key], shared) for key in _keys(value))
    if not _is_array(value):
        return type(value) in _NUMBERS
    if is_tensor(value) and not value.is_cpu:
        return True
    address = value.data_ptr() if is_tensor(value) else value.ctypes.data
    return not any(address in addresses for addresses in shared)


def _fill_array(array: Any, values: Any) -> None:
    if is_tensor(array):
        with sys.modules["torch"].inference_mode():
            array.data[...] = values
    else:
        array[...] = values


def _alter_array(array: Any, undo: contextlib.ExitStack) -> None:
    if is_tensor(array):
        before = array.detach().clone()
        after = before.roll(1)
    else:
        before = array.copy()
        after = sys.modules["numpy"].roll(before, 1)
    _fill_array(array, before == 0 if (after == before).all() else after)
    undo.callback(_fill_array, array, before)


def _alter_container(container: Any, undo: contextlib.ExitStack) -> None:
    before = {}
    for key in _keys(container):
        if type(container[key]) in _NUMBERS:
            before[key] = container[key]
        else:
            _alter(container[key], undo)
    numbers = list(before.values())
    moved = numbers[-1:] + numbers[:-1]
    if moved == numbers:
        moved = [type(number)(not number) for number in numbers]
    _fill_container(container, dict(zip(before, moved, strict=True)))
    undo.callback(_fill_container, container, before)


def _fill_container(container: Any, items: dict[Any, Any]) -> None:
    for key, item in items.items():
        container[key] = item


def _alter(value: Any, undo: contextlib.ExitStack) -> None:
    """Moves each number one place on, or changes them if all are equal. Indices stay in range, if it is an input.

    All are moved, since a function may fill only a part of its buffer. All are put back, since it may work in place.
    """
    if _is_array(value):
        _alter_array(value, undo)
    else:
        _alter_container(value, undo)


def is_stored_copy(result: Any, function: Callable[..., Any], call: Callable[[], Any]) -> bool:
    """Returns whether the largest part of a result is copied from an object that `function` holds.

    `call` makes a call of the function, and is used only if there is such an object. All objects are put back.
    """
    part = _largest_part(result)
    if not _size(part) or not (alike := list(itertools.islice(_look_alikes(part, function), _MAX_LOOK_ALIKES))):
        return False
    original = _content(part)
    shared = _shared_memory()
    twins = [value for value in alike if _content(value) == original and _may_be_altered(value, shared)]
    with contextlib.ExitStack() as undo:
        for twin in twins:
            with contextlib.suppress(Exception):  # it is read-only
                if _content(twin) == original:  # and else it shares its memory with an earlier one
                    _alter(twin, undo)
        altered = [content for content in map(_content, twins) if content != original]
        if not altered:
            return False
        try:
            return _content(_largest_part(call())) in altered
        finally:
            undo.close()
            call()  # this renews whatever the function has derived from the altered numbers
