"""`Traffic` follows torch's operators, to find the least number of bytes that must cross the memory bus.

That is each byte that existed before and is read, each that is overwritten, and each new one that lasts. What is made
and dropped on the way does not count, since a perfect kernel would keep it in the cache.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch.multiprocessing.reductions import StorageWeakRef

from benchtrack.instruments.profiling.flops import GROUPED_PRODUCTS
from benchtrack.instruments.tensors import plain_tensors, size_mib
from benchtrack.spec.values import MIB

# These look only at the shape of their tensor.
_SHAPE_READERS = r"prim\..*|aten\.(\w+_like|new_\w+|sym_\w+|is_\w+|size|stride|numel|dim)"
# These overwrite their first argument without reading it.
_OVERWRITERS = r"aten\.(_foreach_)?(copy|fill|zero|normal|uniform|bernoulli|random)_"
# These write their last tensor into a part of their first, as a static KV cache does.
_SCATTERS = r"aten\._?(index_(put|put_impl|copy|add)|scatter(_add)?)_"
# These read only some rows of their first argument. The value is the position of the rows' numbers.
_GATHERS = {
    "aten.embedding": 1,
    "aten.index": 1,
    "aten.index_select": 2,
    "aten.gather": 2,
    "aten.take": 1,
    "aten.embedding_bag": 1,
    "aten._embedding_bag": 1,
    "aten._embedding_bag_forward_only": 1,
}


class _Region(NamedTuple):
    """An operator has touched `size` bytes of a storage, all of them between `start` and `end`."""

    start: int
    end: int
    size: int


class _Access(NamedTuple):
    """This is what an operator does with one of its arguments."""

    name: str
    reads: bool
    writes: bool


def storage_key(tensor: torch.Tensor) -> int:
    return id(tensor) if tensor.is_mkldnn else tensor.untyped_storage()._cdata


def _tensors_in(value: Any) -> Iterator[torch.Tensor]:
    if type(value) is torch.Tensor and value.layout == torch.strided and not value.is_quantized:
        yield value  # most are, and `plain_tensors` is slow for them
    elif isinstance(value, torch.Tensor):
        yield from plain_tensors(value)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _tensors_in(item)


def _region_of(tensor: torch.Tensor) -> _Region:
    width = tensor.element_size()
    if tensor.is_mkldnn or tensor.is_nested or not tensor.numel():
        return _Region(0, tensor.numel() * width, tensor.numel() * width)
    elements = 1
    span = 1
    for length, stride in zip(tensor.shape, tensor.stride(), strict=True):
        if stride:  # a broadcast dimension reads the same elements again
            elements *= length
            span += (length - 1) * stride
    start = int(tensor.storage_offset()) * width
    return _Region(start, start + span * width, min(elements, span) * width)


def _covered_bytes(regions: Collection[_Region]) -> int:
    """Returns the bytes in these regions of one storage. Those that lie within a gapless one do not count again."""
    total = 0
    gapless_end = 0
    for start, end, size in sorted(regions, key=lambda region: (region.start, -region.end, -region.size)):
        if size == end - start:
            total += max(end - max(start, gapless_end), 0)
            gapless_end = max(gapless_end, end)
        elif end > gapless_end:
            total += size
    return min(total, max(region.end for region in regions) - min(region.start for region in regions))


@functools.cache
def _accesses(operator: Any) -> list[_Access]:
    name = str(operator.overloadpacket)
    if re.fullmatch(_SHAPE_READERS, name) or torch.Tag.inplace_view in operator.tags:
        return [_Access(argument.name, False, False) for argument in operator._schema.arguments]
    overwrites = bool(re.fullmatch(f"{_OVERWRITERS}|{_SCATTERS}", name))
    accesses = []
    for argument in operator._schema.arguments:
        writes = bool(argument.alias_info and argument.alias_info.is_write)
        accesses.append(_Access(argument.name, not (writes and (overwrites or argument.is_out)), writes))
    return accesses


def _gathered_share(name: str, args: Sequence[Any], output: torch.Tensor) -> float:
    """Returns the share of a table that a lookup reads. A row that is chosen twice is read once."""
    table = args[0]
    indices = list(_tensors_in(args[_GATHERS[name]]))
    if "embedding" in name:
        return len(indices[0].unique()) / len(table)
    elements: float = output.numel()
    chooses_rows = name in ("aten.index", "aten.index_select") and len(indices) == 1
    if chooses_rows and elements and indices[0].dtype != torch.bool:
        elements *= len(indices[0].unique()) / indices[0].numel()
    return min(elements / max(table.numel(), 1), 1)


def _partial_shares(name: str, args: Sequence[Any], result: Any) -> dict[int, float]:
    """Returns, by position, the share of each argument that the operator touches only in part."""
    if name in _GATHERS:
        return {0: _gathered_share(name, args, next(_tensors_in(result)))}
    if name in GROUPED_PRODUCTS and args[0].ndim == 2 and args[1].ndim == 3:
        ends = args[2].tolist()  # of each expert's rows
        return {1: len(set(ends) - {0}) / len(ends)}
    if name.endswith("_") and re.fullmatch(_SCATTERS, name):
        values = list(_tensors_in(args))[-1]
        return {0: min(values.numel() / max(args[0].numel(), 1), 1)}
    return {}


def _packed_bytes(name: str, packed: Any) -> int:
    """Returns the size of the weights that torch.ao's quantized layers keep in an object of their own."""
    weight, bias = packed.unpack()
    weight_mib = size_mib([weight.half() if name.endswith("fp16") else weight])
    return round((weight_mib + size_mib([bias])) * MIB)


class Traffic:
    def __init__(self) -> None:
        # All of these have storages' keys. A weak reference keeps a key from being used again.
        self._read: defaultdict[int, set[_Region]] = defaultdict(set)
        self._overwritten: defaultdict[int, set[_Region]] = defaultdict(set)
        self._made: dict[int, tuple[StorageWeakRef, int]] = {}  # with the size
        self._packed: dict[int, int] = {}  # the sizes of packed weights, by their objects' hashes

    def add_call(self, operator: Any, args: Sequence[Any], kwargs: Mapping[str, Any], result: Any) -> None:
        inputs = {storage_key(tensor) for tensor in _tensors_in([args, list(kwargs.values())])}
        outputs = [tensor for tensor in _tensors_in(result) if not tensor.is_mkldnn]
        new = [tensor.untyped_storage() for tensor in outputs if storage_key(tensor) not in inputs]
        self._made |= {storage._cdata: (StorageWeakRef(storage), storage.nbytes()) for storage in new}
        is_view = outputs and not new and not operator._schema.is_mutable
        if is_view or (inputs <= self._made.keys() and operator.namespace != "quantized"):
            return

        name = str(operator.overloadpacket)
        shares = _partial_shares(name, args, result)
        for position, access in enumerate(_accesses(operator)):
            value = args[position] if position < len(args) else kwargs.get(access.name)
            if isinstance(value, torch.ScriptObject) and operator.namespace == "quantized":
                self._packed[hash(value)] = _packed_bytes(name, value)
            for tensor in _tensors_in(value):
                self._add_access(tensor, access, shares.get(position, 1))

    def _add_access(self, tensor: torch.Tensor, access: _Access, share: float) -> None:
        key = storage_key(tensor)
        if key in self._made:
            return
        whole = _region_of(tensor)
        region = whole._replace(size=round(whole.size * share))
        if access.reads:
            self._read[key].add(region)
        if access.writes:
            self._overwritten[key].add(region)

    def has_read_any(self, keys: Collection[int]) -> bool:
        return any(key in self._read for key in keys)

    def read_bytes(self, only: Collection[int] | None = None) -> int:
        """Returns the bytes that were read, of all storages or of some. Packed weights always count."""
        read = (regions for key, regions in self._read.items() if only is None or key in only)
        return sum(map(_covered_bytes, read)) + sum(self._packed.values())

    def overwritten_bytes(self) -> int:
        return sum(map(_covered_bytes, self._overwritten.values()))

    def output_bytes(self) -> int:
        """Returns the size of the new tensors that are still alive."""
        return sum(size for storage, size in self._made.values() if not storage.expired())
