"""This module observes in the worker whether a call does its work. `doubts.py` judges what it finds."""

import contextlib
import dataclasses
import enum
import functools
import gc
import inspect
import io
import itertools
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.machinery import ModuleSpec
from types import FunctionType, MethodType, ModuleType
from typing import Any

from benchtrack.instruments.imports import ImportHook, is_library
from benchtrack.instruments.outputs.conversion import is_instance
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.compilation import compiled_so_far

_MAX_ITEMS = 100  # that are looked at in one container
_MAX_OBJECTS = 2000  # in one result
_MAX_HOLDING_DEPTH = 3  # a proxy holds its function directly, or in its __dict__ or a list there
_MAX_ITERATING_S = 1  # since an iterable may have no end
_WARM_UP_ALLOWANCE = 1.1  # since code that has just been imported or compiled starts cold
_READINGS = 3  # the quickest counts, since a disturbance can slow any one

# Their first call can take any time, and unlike torch.compile they do not say how much of it went into compiling.
_JIT_LIBRARIES = ("numba", "jax", "cupy", "tensorflow", "taichi", "warp")
# These objects describe work, and do it when they are asked for its result.
_PLANS = (
    ("polars", "LazyFrame"),
    ("duckdb", "DuckDBPyRelation"),
    ("pyspark.sql", "DataFrame"),
    ("pyarrow", "RecordBatchReader"),
    ("pyarrow.dataset", "Scanner"),
    ("pandas.core.groupby", "GroupBy"),
    ("datasets", "IterableDataset"),
    ("torch.utils.data", "DataLoader"),
)
_CONTAINERS: dict[type, Callable[[Any], Iterable[Any]]] = {
    dict: dict.values,
    list: list.__iter__,
    tuple: tuple.__iter__,
    deque: deque.__iter__,
}
_READY_ITERATORS = tuple(type(items) for items in map(iter, ([0], (0,), range(1), {0}, {0: 0})))
_CODE = (FunctionType, MethodType, functools.partial)
_READING_METHODS = ("__array__", "__float__", "result", "compute", "collect", "materialize", "tolist")
# Only the user's own classes are read through these too. Other methods may do anything, such as delete a file.
_OWN_READING_METHODS = re.compile(
    r"__(str|int|len|bool)__|get_\w+|(to|as)_(list|dict|array|numpy|tensor|pandas)"
    r"|get|values?|items?|data|rows|results|output|force|resolve|realize|numpy|unwrap"
)
# The objects of these libraries hold their values, apart from `_PLANS`. Reading one would only time a conversion.
_EAGER_LIBRARIES = {"numpy", "torch", "scipy", "pandas", "pyarrow", "polars", "PIL", *sys.stdlib_module_names}


class WarmUpClock(ImportHook):
    """Within a `with` block this adds up the time of imports and of torch.compile, which is surely warm-up."""

    def __init__(self, device: Runtime) -> None:
        super().__init__(self._timed, applies_to=lambda file: True)
        self.ms = 0.0
        self.may_have_compiled = device.kind != "cpu"  # a GPU loads and tunes its kernels at their first use

    def find_spec(self, name: str, path: Any, target: ModuleType | None = None) -> ModuleSpec | None:
        with self._timed():  # within another import it returns at once
            return super().find_spec(name, path, target)

    def rest_of(self, call_ms: float) -> float:
        """Returns the part of a call's time that the warm-up does not explain."""
        return max(call_ms - _WARM_UP_ALLOWANCE * self.ms, 0.0)

    @contextlib.contextmanager
    def _timed(self) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.ms += 1000 * (time.perf_counter() - start)

    def __enter__(self) -> "WarmUpClock":
        self._compiled_before = compiled_so_far()
        sys.meta_path.insert(0, self)
        return self

    def __exit__(self, *error: object) -> None:
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]
        compiled = compiled_so_far() - self._compiled_before
        self.ms += 1000 * compiled.seconds
        self.may_have_compiled |= compiled.graphs > 0 or _has_other_compiler()


def _has_other_compiler() -> bool:
    torch_jit = sys.modules.get("torch.jit")
    has_run_torchscript = bool(torch_jit and torch_jit.last_executed_optimized_graph() is not None)
    return has_run_torchscript or any(name in sys.modules for name in _JIT_LIBRARIES)


def _items_of(value: Any) -> list[Any]:
    """Returns the first items that a container holds. It runs none of a subclass's code."""
    for kind, items_of in _CONTAINERS.items():
        if issubclass(type(value), kind):
            return list(itertools.islice(items_of(value), _MAX_ITEMS))
    is_record = dataclasses.is_dataclass(value) or is_instance(value, "types", "SimpleNamespace")
    return list(getattr(value, "__dict__", {}).values()) if is_record and not isinstance(value, type) else []


def objects_in(result: Any) -> list[Any]:
    """Returns a result and what it holds, the outer objects first."""
    found = [result]
    for value in found:
        if len(found) < _MAX_OBJECTS:
            found += _items_of(value)
    return found


def _is_lazy(value: Any) -> bool:
    """Returns whether an object's type or state says that its work is still to come."""
    if is_instance(value, "concurrent.futures", "Future") or is_instance(value, "asyncio", "Future"):
        return not value.done()
    if is_instance(value, "torch", "Future"):
        return not value.done()
    if is_instance(value, "multiprocessing.pool", "ApplyResult"):
        return not value.ready()
    if isinstance(value, threading.Thread) or is_instance(value, "multiprocessing.process", "BaseProcess"):
        return value.is_alive()
    if is_instance(value, "subprocess", "Popen"):
        return value.poll() is None
    if is_instance(value, "jax", "Array"):
        return not value.is_ready()
    if hasattr(type(value), "__dask_graph__"):
        return value.__dask_graph__() is not None
    if isinstance(value, Iterator):
        return not isinstance(value, (io.IOBase, *_READY_ITERATORS))
    is_asynchronous = inspect.isawaitable(value) or hasattr(type(value), "__anext__")
    return is_asynchronous or any(is_instance(value, *plan) for plan in _PLANS)


def count_lazy(result: Any) -> int:
    """Returns how many objects of a result have yet to do their work."""
    return sum(map(_is_lazy, objects_in(result)))


def _is_unknown(value: Any) -> bool:
    """Returns whether its type is neither Python's nor an array's or a table's. It runs none of the object's code."""
    kind = type(value)
    return is_own(kind) or (
        kind.__module__.partition(".")[0] not in _EAGER_LIBRARIES and not hasattr(kind, "__dlpack__")
    )


def count_held_code(result: Any) -> int:
    """Returns how many functions a result has, and how many functions and iterators its unknown objects hold.

    A closure or a proxy keeps its work so. None is called, since it could as well be one that cleans up.
    """
    objects = objects_in(result)
    code = {id(value) for value in objects if type(value) in _CODE}
    held = [value for value in objects if _is_unknown(value) and not issubclass(type(value), type)]
    for _ in range(_MAX_HOLDING_DEPTH):
        referents = (one for value in held[:_MAX_OBJECTS] for one in gc.get_referents(value)[:_MAX_ITEMS])
        held = []
        for value in referents:
            if type(value) in _CODE or (hasattr(type(value), "__next__") and not issubclass(type(value), io.IOBase)):
                code.add(id(value))
            elif not issubclass(type(value), type | ModuleType):
                held.append(value)
    return len(code)


def is_own(definition: Any) -> bool:
    """Returns whether a module, a class or a function is the user's own."""
    is_module = isinstance(definition, ModuleType)
    return _is_own_module(vars(definition).get("__name__") if is_module else definition.__module__)


@functools.cache
def _is_own_module(name: str) -> bool:
    file = getattr(sys.modules.get(name), "__dict__", {}).get("__file__")
    return isinstance(file, str) and not is_library(file)


@functools.cache
def _own_members(kind: type) -> dict[str, Any]:
    """Returns what the user's own classes among a type's bases define."""
    members: dict[str, Any] = {}
    for base in filter(is_own, reversed(kind.__mro__)):
        members |= vars(base)
    return members


def _iterate(value: Any) -> None:
    deadline = time.perf_counter() + _MAX_ITERATING_S
    items = iter(value.values() if isinstance(value, Mapping) else value)
    for count in itertools.count():
        # Ever more at once, so that reading the clock adds little to the time.
        wanted = min(2**count, _MAX_ITEMS)
        if len(list(itertools.islice(items, wanted))) < wanted or time.perf_counter() > deadline:
            return


def _ways_to_read(value: Any) -> Iterator[Callable[[], object]]:
    """Yields the code that would run when somebody reads this object, unless its type is known to hold its values."""
    kind = type(value)
    members = _own_members(kind)  # type: ignore[arg-type]
    for name, member in members.items():
        if isinstance(member, property | functools.cached_property) and not name.startswith("_"):
            yield functools.partial(getattr, value, name)
        elif inspect.isfunction(member) and (name in _READING_METHODS or _OWN_READING_METHODS.fullmatch(name)):
            yield functools.partial(member, value)
    is_of_a_library = not members and _is_unknown(value)
    if is_of_a_library:
        yield from (functools.partial(getattr(kind, name), value) for name in _READING_METHODS if hasattr(kind, name))
    if "__iter__" in members or "__getitem__" in members or (is_of_a_library and hasattr(kind, "__iter__")):
        yield functools.partial(_iterate, value)


def has_code_to_read(result: Any) -> bool:
    return any(any(_ways_to_read(value)) for value in objects_in(result))


def reading_ms(call: Callable[[], Any], device: Runtime) -> float:
    """Returns how long it takes to read a fresh result in all the ways that its objects offer."""
    times = []
    for _ in range(_READINGS):
        ways = [way for value in objects_in(call()) for way in _ways_to_read(value)]
        start = device.now()
        for way in ways:
            with contextlib.suppress(Exception):  # it may need arguments, or not suit this object
                way()
        times.append(device.now() - start)
    return min(times)


def has_own_identity(result: Any) -> bool:
    """Returns whether computing a result again would give another object. Python has only one of some values."""
    if isinstance(result, int):
        return not -5 <= result <= 256
    if isinstance(result, str | bytes | tuple):
        return len(result) > 1
    return not (result is None or isinstance(result, enum.Enum) or is_instance(result, "numpy", "bool_"))
