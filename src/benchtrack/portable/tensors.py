"""Walks the tensors of a batch or of an output, however they are nested."""

from collections.abc import Callable, Mapping
from typing import Any

import torch


def map_tensors(batch: Any, change: Callable[[torch.Tensor], Any]) -> Any:
    if isinstance(batch, torch.Tensor):
        return change(batch)
    if isinstance(batch, Mapping):
        return {key: map_tensors(value, change) for key, value in batch.items()}
    if isinstance(batch, list | tuple):
        items = [map_tensors(item, change) for item in batch]
        return type(batch)(*items) if hasattr(batch, "_fields") else type(batch)(items)
    return batch


def tensors_in(batch: Any) -> list[torch.Tensor]:
    found: list[torch.Tensor] = []
    map_tensors(batch, found.append)
    return found


def to_device(batch: Any, device: str, dtype: torch.dtype | None = None) -> Any:
    """Moves the batch's tensors, and casts the floating-point ones to `dtype`."""
    return map_tensors(batch, lambda tensor: tensor.to(device, dtype if tensor.is_floating_point() else None))
