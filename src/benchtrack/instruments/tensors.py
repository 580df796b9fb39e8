"""The bytes and the values behind a tensor, however it is stored."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import torch

from benchtrack.spec.values import MIB


def _sparse_parts(tensor: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """Its values, and then their indices."""
    if tensor.layout == torch.sparse_coo:
        return tensor._values(), tensor._indices()
    if tensor.layout in (torch.sparse_csr, torch.sparse_bsr):
        return tensor.values(), tensor.crow_indices(), tensor.col_indices()
    if tensor.layout in (torch.sparse_csc, torch.sparse_bsc):
        return tensor.values(), tensor.ccol_indices(), tensor.row_indices()
    return ()


def plain_tensors(holder: Any) -> Iterator[torch.Tensor]:
    """The tensors that hold the bytes of a tensor, a tensor subclass or a bitsandbytes state."""
    if hasattr(holder, "__tensor_flatten__"):
        for name in holder.__tensor_flatten__()[0]:
            yield from plain_tensors(getattr(holder, name))
        return
    if isinstance(holder, torch.Tensor) and not torch.nn.parameter.is_lazy(holder):
        yield from _sparse_parts(holder) or [holder]
        if holder.is_quantized and holder.qscheme() not in (torch.per_tensor_affine, torch.per_tensor_symmetric):
            yield from (holder.q_per_channel_scales(), holder.q_per_channel_zero_points())
    for name in ("quant_state", "absmax", "code", "offset", "state2", "SCB"):
        if (part := getattr(holder, name, None)) is not None:
            yield from plain_tensors(part)


def stored_values(tensor: Any) -> int:
    """How many numbers it stands for: more than its elements if it is packed, and fewer if it is sparse."""
    if torch.nn.parameter.is_lazy(tensor):
        return 0
    if (packed := getattr(tensor, "quant_state", None)) is not None:
        return math.prod(packed.shape)
    return (_sparse_parts(tensor) or [tensor])[0].numel()


def size_mib(tensors: Iterable[Any]) -> float:
    """Scales, zero points and indices count. Bytes that several share count once."""
    parts = [part for tensor in tensors for part in plain_tensors(tensor)]
    sizes = {}
    for part in parts:
        place = id(part) if part.is_mkldnn else (part.untyped_storage()._cdata, part.storage_offset())
        is_in_halves = part.dtype == torch.quint4x2
        sizes[place] = part.numel() * part.element_size() / (2 if is_in_halves else 1)
    return sum(sizes.values()) / MIB


def count_non_finite(tensors: Iterable[torch.Tensor]) -> int | None:
    """None where all are finite, as the metric is then left out."""
    floats = (tensor for tensor in tensors if tensor.is_floating_point() or tensor.is_complex())
    dense = ((_sparse_parts(tensor) or [tensor])[0] for tensor in floats)
    return sum(tensor.numel() - int(tensor.isfinite().count_nonzero()) for tensor in dense) or None
