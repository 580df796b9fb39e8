"""The function that `benchtrack doctor` times against itself."""

from collections.abc import Callable

import torch


def build(device: str) -> Callable[[], None]:
    """The same work in every process, of some tens of milliseconds."""
    width, steps = (512, 20) if device == "cpu" else (4096, 10)
    layer, batch = torch.nn.Linear(width, width, device=device), torch.randn(width, width, device=device)

    @torch.no_grad()
    def step() -> None:
        for _ in range(steps):
            layer(batch).relu_()

    return step
