"""`benchtrack doctor` times this target against itself."""

from collections.abc import Callable

import torch


def build(device: str) -> Callable[[], None]:
    """Returns work that is the same in every process, and takes some tens of milliseconds."""
    width = 512 if device == "cpu" else 4096
    steps = 20 if device == "cpu" else 10
    layer = torch.nn.Linear(width, width, device=device)
    batch = torch.randn(width, width, device=device)

    @torch.no_grad()
    def step() -> None:
        for _ in range(steps):
            layer(batch).relu_()

    return step
