"""Feeds a batch to a model as `Training` describes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import torch

from benchtrack.spec.errors import BadInput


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
    """`dtype` is for the floating-point tensors."""
    return map_tensors(batch, lambda tensor: tensor.to(device, dtype if tensor.is_floating_point() else None))


def samples_in(batch: Any) -> int | None:
    return next((len(tensor) for tensor in tensors_in(batch) if tensor.ndim), None)


def tokens_in(batch: Any) -> int | None:
    """Where the first input is a matrix of ids."""
    first = batch.get("input_ids") if isinstance(batch, Mapping) else next(iter(tensors_in(batch)), None)
    return first.numel() if first is not None and first.ndim == 2 and not first.is_floating_point() else None


def endless(loader: Iterable[Any]) -> Iterator[Any]:
    while True:
        empty = True
        for batch in loader:
            empty = False
            yield batch
        if empty:
            raise BadInput("the loader gives no batch: it is empty, smaller than one batch, or a spent generator")


def forward(model: Callable[..., Any], batch: Any) -> Any:
    if isinstance(batch, list | tuple):
        batch = batch[0]
        if isinstance(batch, list | tuple):
            return model(*batch)
    return model(**batch) if isinstance(batch, Mapping) else model(batch)


def loss_of(model: Callable[..., Any], loss: Callable[..., torch.Tensor] | None, batch: Any) -> torch.Tensor:
    output = forward(model, batch)
    if loss is not None:
        targets = batch[1:] if isinstance(batch, list | tuple) else [batch] if isinstance(batch, Mapping) else []
        return loss(output, *targets)
    own = output.get("loss") if isinstance(output, Mapping) else getattr(output, "loss", None)
    return tensors_in(output)[0].float().mean() if own is None else own
