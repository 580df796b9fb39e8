"""This module builds the `Training` that a target returns, for `profile` and `train_fit`."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from typing import Any

import torch

from benchtrack.models import batches
from benchtrack.models.training import Training
from benchtrack.portable.tensors import to_device
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.options import as_flag
from benchtrack.workloads.targets.builder import TargetBuilder


def check_sizes(builder: TargetBuilder, sizes: Mapping[str, Any]) -> None:
    """Refuses a size that `build` cannot receive, since the case would be named after something that did not happen."""
    for name, size in sizes.items():
        if size and not builder.names(name):
            raise BadInput(f"{as_flag(name)}: {builder.target} has no argument {name}; add one")
    builder.arguments(**sizes)


def build_training(builder: TargetBuilder, device: str, dtype: str | None, sizes: Mapping[str, Any]) -> Training:
    """Calls `build`, checks what it returned, and moves the model to the device."""
    built = builder.build(device=device, **sizes)
    # A dict with the same keys serves too, so that a target need not import benchtrack.
    if isinstance(built, Mapping):
        keys = [field.name for field in fields(Training)]
        for key in built.keys() - keys:
            raise BadInput(f"--target: what {builder.target} returned has an {unknown('key', str(key), keys)}")
        built = Training(*(built.get(key) for key in keys))  # type: ignore[arg-type]
    if isinstance(built, Training) and isinstance(built.model, torch.export.ExportedProgram):
        built.model = built.model.module()
    if not isinstance(built, Training) or not isinstance(built.model, torch.nn.Module):
        raise BadInput(
            f"--target: {builder.target} should return benchtrack.extend.Training(model, loader, loss, optimizer), "
            "where model is a torch.nn.Module"
        )
    gives_batches = isinstance(built.loader, Iterable) and not isinstance(built.loader, torch.Tensor | Mapping)
    if not gives_batches:
        raise BadInput(f"--target: the loader of {builder.target} should give batches; for one, write [batch]")
    chosen_dtype = getattr(torch, dtype) if dtype else None
    built.model.to(device, chosen_dtype)
    if any(map(torch.nn.parameter.is_lazy, itertools.chain(built.model.parameters(), built.model.buffers()))):
        _initialise_lazy_layers(built, device, chosen_dtype)
    return built


@torch.no_grad()
def _initialise_lazy_layers(training: Training, device: str, dtype: torch.dtype | None) -> None:
    """Runs one batch, which gives lazy layers their shapes. An iterator gets that batch back."""
    batch = next(batches.endless(training.loader))
    if isinstance(training.loader, Iterator):
        training.loader = itertools.chain([batch], training.loader)
    batches.forward(training.model, to_device(batch, device, dtype))
