"""`Training` is the contract between a user's model and the `profile` and `train_fit` workloads."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from benchtrack.spec.errors import Unsupported

if TYPE_CHECKING:
    import torch


@dataclass
class Training:
    """A target's `build` returns this. Each batch of `loader` is moved to the device, and is one of:

    - `(inputs, *targets)`: gives `loss(model(inputs), *targets)`. Inputs that are a tuple or a dict are unpacked.
    - a dict: gives `loss(model(**batch), batch)`.
    - a tensor: gives `loss(model(batch))`.

    Without `loss` it is the output's own `loss`, else the sum of its losses, else its mean. Without `optimizer` it is
    AdamW.
    """

    model: "torch.nn.Module"
    loader: Iterable[Any]
    loss: "Callable[..., torch.Tensor] | None" = None
    optimizer: "torch.optim.Optimizer | None" = None


@contextlib.contextmanager
def same_optimizer(training: Training) -> Iterator[None]:
    """Gives the optimizer the new parameters if the block replaces the model's."""
    groups = training.optimizer.param_groups if training.optimizer else []
    names = {id(weight): name for name, weight in training.model.named_parameters()}
    if any(id(weight) not in names for group in groups for weight in group["params"]):
        raise Unsupported("the optimizer has parameters that are not the model's")
    yield
    for group in groups:
        group["params"] = [training.model.get_parameter(names[id(weight)]) for weight in group["params"]]
