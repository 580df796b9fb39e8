"""Feeds a batch to a model as `Training` describes."""

import contextlib
import dataclasses
import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import torch

from benchtrack.portable.tensors import tensors_in
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.text.numerals import some_of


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


def _as_one_loss(output: Any) -> torch.Tensor:
    """Returns the output's own `loss`, else the sum of its losses, else the mean of its first trainable tensor."""
    own_loss = output.get("loss") if isinstance(output, Mapping) else getattr(output, "loss", None)
    if own_loss is not None:
        output = own_loss
    elif dataclasses.is_dataclass(output) and not isinstance(output, Mapping):
        output = vars(output)
    if isinstance(output, torch.Tensor) and output.ndim == 0:
        return output
    trainable = [tensor for tensor in tensors_in(output) if tensor.requires_grad]
    if not trainable:
        raise Unsupported("no output of the model has a gradient; give the target a `loss`, or unfreeze a parameter")
    losses = [tensor for tensor in trainable if tensor.ndim == 0]
    if isinstance(output, Mapping):
        named = tensors_in([value for key, value in output.items() if "loss" in str(key).lower()])
        losses = [tensor for tensor in named if tensor.requires_grad] or losses
    return functools.reduce(torch.add, (tensor.float().mean() for tensor in losses or trainable[:1]))


def loss_of(model: Callable[..., Any], loss: Callable[..., torch.Tensor] | None, batch: Any) -> torch.Tensor:
    output = forward(model, batch)
    if loss is None:
        return _as_one_loss(output)
    if isinstance(batch, list | tuple):
        return _as_one_loss(loss(output, *batch[1:]))
    if isinstance(batch, Mapping):
        return _as_one_loss(loss(output, batch))
    return _as_one_loss(loss(output))


def set_training(model: torch.nn.Module, is_training: bool) -> None:
    with contextlib.suppress(NotImplementedError):  # an exported module stays as it was exported
        model.train(is_training)


def without_gradient(model: torch.nn.Module) -> str | None:
    """Returns a note about the trainable parameters that the last backward pass did not reach."""
    trainable = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    if not (missed := [name for name, weight in trainable.items() if weight.grad is None]):
        return None
    return (
        f"{len(missed)} of {len(trainable)} trainable tensors got no gradient ({some_of(missed)}), so the figures "
        "leave out their training; if that is not meant, give the target a `loss` that uses all outputs"
    )
