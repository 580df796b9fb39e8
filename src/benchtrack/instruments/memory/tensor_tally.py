"""`TensorTally` follows the bytes of live tensors, real or fake, to find their peak."""

import contextlib
import itertools
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from unittest import mock

import torch
from torch._subclasses.fake_tensor import FakeTensor
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from benchtrack.instruments.tensors import plain_tensors
from benchtrack.spec.values import MIB

# Given an operator and its arguments, this returns the bytes that it allocates and frees again before it returns.
Workspace = Callable[[Any, Sequence[Any]], int]
_DEVICE_OF = torch.ops.prim.device.default


class _SizeChange(NamedTuple):
    number: int  # the allocation's number
    added_bytes: int


class TensorTally(TorchDispatchMode):
    """This dispatch mode counts the tensors that operators return, and the workspaces that `workspace` reports.

    Each allocation gets a number, and may have a kind, such as "gradients".
    """

    def __init__(self, device_kind: str, workspace: Workspace | None = None) -> None:
        super().__init__()
        self._device_kind = device_kind
        self._workspace = workspace
        # This maps the ids of live storages to their allocations' numbers, since Python uses an id again.
        self._live: dict[int, int] = {}
        self._changes: list[_SizeChange] = []
        # These two are indexed by number.
        self._sizes: list[int] = []
        self._kinds: list[str | None] = []
        self.new_kind: str | None = None  # the kind of the tensors that are made from now on
        # Where this is set, it may give an operator's new result another kind than `new_kind`.
        self.kind_of_result: Callable[[torch.Tensor], str | None] | None = None

    def _new_number(self) -> int:
        self._sizes.append(0)
        self._kinds.append(self.new_kind)
        return len(self._sizes) - 1

    def _set_size(self, number: int, size: int) -> None:
        if size != self._sizes[number]:
            self._changes.append(_SizeChange(number, size - self._sizes[number]))
            self._sizes[number] = size

    def _count_storage(self, storage: torch.UntypedStorage, kind: str | None) -> None:
        if id(storage) not in self._live:
            self._live[id(storage)] = self._new_number()
            weakref.finalize(storage, self._freed, id(storage))
        number = self._live[id(storage)]
        self._set_size(number, storage.nbytes())
        if kind:
            self._kinds[number] = kind

    def _freed(self, identity: int) -> None:
        self._set_size(self._live.pop(identity), 0)

    def count(self, tensors: Iterable[Any], kind: str | None = None) -> None:
        """Counts these tensors until they are freed, and gives them this kind."""
        for tensor in (part for one in tensors for part in plain_tensors(one)):
            if tensor.device.type == self._device_kind and not tensor.is_mkldnn:
                self._count_storage(tensor.untyped_storage(), kind)

    def hold(self, size: int, kind: str) -> None:
        """Counts bytes that no operator shows, from now on."""
        number = self._new_number()
        self._set_size(number, size)
        self._kinds[number] = kind

    def hold_from_the_start(self, kind: str) -> None:
        """Counts the tensors of this kind as if they had been made before all others."""
        self._changes.sort(key=lambda change: self._kinds[change.number] != kind)

    @contextlib.contextmanager
    def following_resizes(self, kind: str) -> Iterator[None]:
        """Follows `resize_` of storages, which is no operator. FSDP frees and refills a gathered weight that way."""
        resize = torch.UntypedStorage.resize_

        def resize_and_count(storage: torch.UntypedStorage, size: int) -> Any:
            resized = resize(storage, size)
            self._count_storage(storage, kind)
            return resized

        with mock.patch.object(torch.UntypedStorage, "resize_", resize_and_count):
            yield

    def _count_result(self, tensor: torch.Tensor) -> None:
        first_new_number = len(self._kinds)
        self.count([tensor])
        if self.kind_of_result and (kind := self.kind_of_result(tensor)):
            for number in range(first_new_number, len(self._kinds)):
                self._kinds[number] = kind

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        # Most calls are this one, and the usual way is slow for it.
        if operator is _DEVICE_OF and isinstance(args[0], FakeTensor):
            return args[0].fake_device
        result = operator(*args, **(kwargs or {}))
        results = [result] if isinstance(result, torch.Tensor) else tree_leaves(result)
        # What is written in place may have been there before the tally, as DDP's buckets are.
        if not operator._schema.is_mutable:
            for one in results:
                if isinstance(one, torch.Tensor):
                    self._count_result(one)
        else:  # `out=` may have resized it
            plain = (part for one in results if isinstance(one, torch.Tensor) for part in plain_tensors(one))
            self.count(one for one in plain if not one.is_mkldnn and id(one.untyped_storage()) in self._live)
        if self._workspace and (size := self._workspace(operator, args)):
            number = self._new_number()
            self._set_size(number, size)
            self._set_size(number, 0)
        return result

    def peak_mib(self) -> float:
        return max(itertools.accumulate((change.added_bytes for change in self._changes), initial=0)) / MIB

    def peak_of_mib(self, *kinds: str | None) -> float:
        """Returns the peak of the tensors of these kinds. None stands for those that were given no kind."""
        sizes = (change.added_bytes for change in self._changes if self._kinds[change.number] in kinds)
        return max(itertools.accumulate(sizes, initial=0)) / MIB
