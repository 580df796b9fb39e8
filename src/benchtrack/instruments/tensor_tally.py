"""Follows the bytes of live tensors, real or fake."""

import itertools
import weakref
from collections.abc import Iterable
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from benchtrack.instruments.tensors import plain_tensors
from benchtrack.spec.values import MIB


class TensorTally(TorchDispatchMode):
    """Sees what operators return, so not the workspace that one frees before it returns."""

    def __init__(self, device_kind: str) -> None:
        super().__init__()
        self._device_kind = device_kind
        self._live: dict[int, int] = {}  # a storage's id -> its number; ids are used again
        self._changes: list[tuple[int, int]] = []  # number, bytes
        self._kinds: dict[int, str] = {}
        self.new_kind: str | None = None  # of the tensors that are made from now on

    def count(self, tensors: Iterable[Any], kind: str | None = None) -> None:
        for tensor in (part for one in tensors if isinstance(one, torch.Tensor) for part in plain_tensors(one)):
            if tensor.device.type == self._device_kind and not tensor.is_mkldnn:
                storage = tensor.untyped_storage()
                if id(storage) not in self._live:
                    self._live[id(storage)] = len(self._changes)
                    self._changes.append((len(self._changes), storage.nbytes()))
                    if self.new_kind:
                        self._kinds[self._live[id(storage)]] = self.new_kind
                    weakref.finalize(storage, self._freed, id(storage), storage.nbytes())
                if kind:
                    self._kinds[self._live[id(storage)]] = kind

    def _freed(self, identity: int, size: int) -> None:
        self._changes.append((self._live.pop(identity), -size))

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = operator(*args, **(kwargs or {}))
        self.count(tree_leaves(result))
        return result

    def peak_mib(self) -> float:
        return max(itertools.accumulate((size for _, size in self._changes), initial=0)) / MIB

    def peak_of_mib(self, kind: str | None) -> float:
        """None is for the tensors that were given no kind."""
        sizes = (size for number, size in self._changes if self._kinds.get(number) == kind)
        return max(itertools.accumulate(sizes, initial=0)) / MIB
