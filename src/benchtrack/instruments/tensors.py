"""The bytes behind a tensor, and whether its values are numbers."""

from collections.abc import Iterable, Iterator
from typing import Any

import torch


def plain_tensors(holder: Any) -> Iterator[torch.Tensor]:
    """The tensors that hold the bytes of a tensor, a tensor subclass or a bitsandbytes state."""
    if hasattr(holder, "__tensor_flatten__"):
        for name in holder.__tensor_flatten__()[0]:
            yield from plain_tensors(getattr(holder, name))
        return
    if isinstance(holder, torch.Tensor):
        if holder.layout == torch.strided:
            yield holder
        else:
            yield from (holder.crow_indices(), holder.col_indices(), holder.values())
    for name in ("quant_state", "absmax", "code", "offset", "state2", "SCB"):
        if (part := getattr(holder, name, None)) is not None:
            yield from plain_tensors(part)


def count_non_finite(tensors: Iterable[torch.Tensor]) -> int | None:
    """None where all are finite, as the metric is then left out."""
    floats = (tensor for tensor in tensors if tensor.is_floating_point() or tensor.is_complex())
    dense = (tensor.coalesce().values() if tensor.is_sparse else tensor for tensor in floats)
    return sum(tensor.numel() - int(tensor.isfinite().count_nonzero()) for tensor in dense) or None
