"""Reads a user's data loader: the samples and tokens of a batch, the length of an epoch, and the largest batch.

The loader and the model are asked, and what neither tells is None.
"""

import contextlib
import copy
import inspect
import itertools
import math
import statistics
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch.utils.data import BatchSampler, DataLoader, IterableDataset

from benchtrack.instruments.tensors import stored_values
from benchtrack.models.batches import endless
from benchtrack.portable.tensors import tensors_in

UNKNOWN_BATCH_SIZE = (
    "the samples of a batch are not counted, since neither the loader nor the shapes tell them; "
    "use a DataLoader, or give --batch-size"
)
_MAX_LISTED_BATCHES = 200_000


class Counted(NamedTuple):
    batch: Any
    samples: int | None


@dataclass
class _CountingCollate:
    collate: Callable[[Any], Any]

    def __call__(self, rows: Any) -> Counted:
        return Counted(self.collate(rows), len(rows) if isinstance(rows, list) else None)


def _is_plain_dataloader(loader: Any) -> bool:
    """Tells whether it is a DataLoader that makes batches, and gives them as they were collated."""
    has_usual_iter = isinstance(loader, DataLoader) and type(loader).__iter__ is DataLoader.__iter__
    return has_usual_iter and loader.batch_sampler is not None


def _has_indices(loader: Any) -> bool:
    return (
        _is_plain_dataloader(loader)
        and not isinstance(loader.dataset, IterableDataset)
        and length_of(loader) is not None
    )


def _copy_with(loader: DataLoader[Any], **fields: Any) -> DataLoader[Any]:
    changed = copy.copy(loader)
    vars(changed).update(fields, _iterator=None)
    return changed


def length_of(loader: Any) -> int | None:
    try:
        return len(loader)
    except (TypeError, NotImplementedError):
        return None


def _model_arguments(batch: Any) -> list[Any]:
    inputs = batch[0] if isinstance(batch, list | tuple) and batch else batch
    if isinstance(inputs, Mapping):
        return list(inputs.values())
    return list(inputs) if isinstance(inputs, list | tuple) else [inputs]


def _padding_id(model: torch.nn.Module) -> int | None:
    embedding = next((layer for layer in model.modules() if isinstance(layer, torch.nn.Embedding)), None)
    if embedding is not None and embedding.padding_idx is not None:
        return embedding.padding_idx
    return getattr(getattr(model, "config", None), "pad_token_id", None)


class Feed:
    """Yields a loader's batches without end, each with the number of its samples."""

    def __init__(self, loader: Any, model: torch.nn.Module, asked_size: int | None = None) -> None:
        self._stated_size = getattr(loader, "batch_size", None) or asked_size
        self._is_time_major = any(getattr(layer, "batch_first", True) is False for layer in model.modules())
        self._padding = _padding_id(model)
        self._argument_names: list[str] = []
        with contextlib.suppress(TypeError, ValueError):
            self._argument_names = list(inspect.signature(model.forward).parameters)
        self.loader: Any = loader
        if _is_plain_dataloader(loader):
            self.loader = _copy_with(self.loader, collate_fn=_CountingCollate(self.loader.collate_fn))

    def __iter__(self) -> Iterator[Counted]:
        return map(self.counted, endless(self.loader))

    def counted(self, given: Any) -> Counted:
        if isinstance(given, Counted):
            return given if given.samples else Counted(given.batch, self._samples_in(given.batch))
        return Counted(given, self._samples_in(given))

    def _samples_in(self, batch: Any) -> int | None:
        inputs = _model_arguments(batch)
        lists = [len(one) for one in inputs if isinstance(one, list | tuple)]
        shapes = [one.shape for one in inputs if isinstance(one, torch.Tensor) and one.ndim and not one.is_nested]
        if self._stated_size in (*lists, *itertools.chain(*shapes)):
            return self._stated_size
        if self._is_time_major and any(len(shape) > 1 for shape in shapes):
            return None
        leading_sizes = {shape[0] for shape in shapes}
        return leading_sizes.pop() if len(leading_sizes) == 1 else None

    def tokens_in(self, batch: Any) -> int | None:
        """Counts the tokens if the first input is a matrix of ids. Padding is no token."""
        inputs = batch[0] if isinstance(batch, list | tuple) and batch else batch
        named = inputs if isinstance(inputs, Mapping) else {}
        ids = named.get("input_ids") if named else next(iter(tensors_in(batch)), None)
        if not isinstance(ids, torch.Tensor) or ids.ndim != 2 or ids.is_floating_point() or ids.layout != torch.strided:
            return None
        if ids.untyped_storage().device.type == "meta":  # in a prediction it has no values
            return ids.numel()
        arguments = named or dict(zip(self._argument_names, _model_arguments(batch), strict=False))
        mask = arguments.get("attention_mask", arguments.get("mask"))
        if isinstance(mask, torch.Tensor) and mask.shape == ids.shape:
            return int(mask.count_nonzero())
        return ids.numel() if self._padding is None else int((ids != self._padding).sum())

    def epoch(self) -> tuple[int | None, int | None]:
        """Returns an epoch's numbers of batches and of samples. A list has none, since it is only some to repeat."""
        loader = self.loader
        if isinstance(loader, Sequence) or (batches := length_of(loader)) is None:
            return None, None
        if not isinstance(loader, DataLoader) or (sampler := loader.batch_sampler) is None:
            return batches, None
        if type(sampler) is not BatchSampler:
            return batches, sum(map(len, sampler)) if batches <= _MAX_LISTED_BATCHES else None
        if sampler.drop_last:
            return batches, batches * sampler.batch_size
        return batches, length_of(loader.dataset if isinstance(loader.dataset, IterableDataset) else sampler.sampler)

    def in_order(self, positions: Callable[[int], Iterable[int]]) -> Iterable[Any] | None:
        """Returns the batches at `positions(number of batches)`, or None if the loader can only start at its first."""
        loader = self.loader
        if isinstance(loader, Sequence):
            return [loader[position] for position in positions(len(loader))]
        if _has_indices(loader) and len(loader) <= _MAX_LISTED_BATCHES:
            batches = list(loader.batch_sampler)
            return _copy_with(loader, batch_sampler=[batches[position] for position in positions(len(batches))])
        return None


_MAX_SURVEYED_BATCHES = 64
_LONGEST_SURVEY_S = 5
_FIRST_BATCHES = 8  # this is about as many as a round times
_UNTYPICAL_RATIO = 1.25  # the first batches are untypical if their mean size differs from that of all by this factor
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2


@dataclass
class Survey:
    largest: Counted | None = None  # None where the batches have one size
    is_typical: bool = True  # whether the batches that will be timed are like the others
    note: str | None = None


def values_in(batch: Any, depth: int = 6) -> int:
    """Counts the values of the batch's tensors, also within objects such as a dataclass or a graph."""
    if isinstance(batch, torch.Tensor):
        return stored_values(batch)
    parts = batch.values() if isinstance(batch, Mapping) else batch
    if not isinstance(batch, Mapping | list | tuple):
        parts = getattr(batch, "__dict__", {}).values()
    return sum(values_in(part, depth - 1) for part in parts) if depth else 0


def _spread(count: int) -> list[int]:
    """Returns all positions, in an order in which any few are spread over the whole."""
    stride = next(step for step in itertools.count(round(count * _GOLDEN_RATIO)) if math.gcd(step, count) == 1)
    return [(count // 2 + index * stride) % count for index in range(count)]


def _ends_and_spread(count: int) -> list[int]:
    positions = dict.fromkeys([count - 1, count - 2, 0, *_spread(count)])
    return [position for position in positions if 0 <= position < count][:_MAX_SURVEYED_BATCHES]


def _read_sizes(feed: Feed, batches: Iterable[Any]) -> tuple[list[int], Counted | None]:
    """Returns the batches' sizes, and the largest batch."""
    sizes: list[int] = []
    largest = None
    deadline = time.monotonic() + _LONGEST_SURVEY_S
    for counted in map(feed.counted, batches):
        size = values_in(counted.batch)
        if size > max(sizes, default=-1):
            largest = counted
        sizes.append(size)
        if time.monotonic() > deadline:
            break
    return sizes, largest


def _have_one_size(sizes: list[int]) -> bool:
    """Allows one short last batch among three or more."""
    smaller = len(sizes) - sizes.count(max(sizes, default=0))
    return smaller == 0 or (smaller == 1 and len(sizes) > 2)


def survey(feed: Feed) -> Survey:
    """Finds the largest batch. It also reorders the feed if the first batches are not typical."""
    length = length_of(feed.loader)
    if length is None or isinstance(getattr(feed.loader, "dataset", None), IterableDataset):
        # It may give its batches only once.
        return Survey(note="the loader is a stream and is not read ahead, so the peak is that of its first batches")
    chosen = feed.in_order(_ends_and_spread)
    sizes, largest = _read_sizes(feed, itertools.islice(feed.loader, length) if chosen is None else chosen)
    if _have_one_size(sizes):
        return Survey()
    first_sizes = sizes[:_FIRST_BATCHES]
    if chosen is not None:
        first_sizes, _ = _read_sizes(feed, itertools.islice(feed.loader, _FIRST_BATCHES))
    note = f"the batches differ in size, and the peak is that of the largest among {len(sizes):,} of {length:,}"
    if 1 / _UNTYPICAL_RATIO < statistics.fmean(first_sizes) / statistics.fmean(sizes) < _UNTYPICAL_RATIO:
        return Survey(largest, True, note)
    if chosen is None:
        return Survey(largest, False, f"{note}; the timed ones are not typical, so there are no hours")
    feed.loader = feed.in_order(_spread)
    return Survey(largest, True, f"{note}; the first are not typical, so the timed ones are from all over the epoch")
