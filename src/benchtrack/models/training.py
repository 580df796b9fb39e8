"""The contract between a user's model and the `profile` and `train_fit` workloads."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import torch


@dataclass
class Training:
    """What a target's `build` returns. Each batch of `loader` is moved to the device, and is one of:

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
