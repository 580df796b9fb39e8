"""Looks beyond a loader's first batches, which are short where it is sorted by length."""

import itertools
import math
import statistics
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils.data import IterableDataset

from benchtrack.instruments.tensors import stored_values
from benchtrack.models.loaders import Counted, Feed, length_of

_MOST_SURVEYED_BATCHES = 64
_LONGEST_SURVEY_S = 5
_FIRST_BATCHES = 8  # about as many as a round times
_UNTYPICAL_RATIO = 1.25  # of their mean size to that of all batches, or the reverse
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
    return [position for position in positions if 0 <= position < count][:_MOST_SURVEYED_BATCHES]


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
