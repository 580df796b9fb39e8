"""These functions count the bytes and the values of a tensor, whether it is dense, sparse or quantized."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import torch

from benchtrack.spec.values import MIB


def _sparse_parts(tensor: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """Returns a sparse tensor's values and then its indices, or nothing for a dense tensor."""
    if tensor.layout == torch.sparse_coo:
        return tensor._values(), tensor._indices()
    if tensor.layout in (torch.sparse_csr, torch.sparse_bsr):
        return tensor.values(), tensor.crow_indices(), tensor.col_indices()
    if tensor.layout in (torch.sparse_csc, torch.sparse_bsc):
        return tensor.values(), tensor.ccol_indices(), tensor.row_indices()
    return ()


def _values(tensor: torch.Tensor) -> torch.Tensor:
    """Returns the values that a sparse tensor stores, or a dense tensor itself."""
    parts = _sparse_parts(tensor)
    return parts[0] if parts else tensor


def plain_tensors(holder: Any) -> Iterator[torch.Tensor]:
    """Yields the tensors that hold the bytes of a tensor, a tensor subclass or a bitsandbytes state."""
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
    """Returns how many numbers a tensor stores: more than its elements if it is packed, and fewer if it is sparse."""
    if torch.nn.parameter.is_lazy(tensor):
        return 0
    if (packed := getattr(tensor, "quant_state", None)) is not None:
        return math.prod(packed.shape)
    return _values(tensor).numel()


def size_mib(tensors: Iterable[Any]) -> float:
    """Returns the size of these tensors with their scales, zero points and indices. Shared bytes count once."""
    parts = [part for tensor in tensors for part in plain_tensors(tensor)]
    sizes = {}
    for part in parts:
        place = id(part) if part.is_mkldnn else (part.untyped_storage()._cdata, part.storage_offset())
        values_per_element = 2 if part.dtype == torch.quint4x2 else 1
        sizes[place] = part.numel() * part.element_size() / values_per_element
    return sum(sizes.values()) / MIB


def count_non_finite(tensors: Iterable[torch.Tensor]) -> int | None:
    """Returns the number of NaNs and infinities. Without any it returns None, so that the metric is left out."""
    floats = (tensor for tensor in tensors if tensor.is_floating_point() or tensor.is_complex())
    count = sum(values.numel() - int(values.isfinite().count_nonzero()) for values in map(_values, floats))
    return count or None
