"""A target for the `custom` workload: benchtrack run custom --target examples/bench.py --set size=100,110"""

from collections.abc import Callable

import torch


def build(size: int = 100, device: str = "cpu") -> Callable[[], torch.Tensor]:
    """Everything here is set-up. Only the function that it returns is timed."""
    layer = torch.nn.Linear(512, 512, device=device)
    batch = torch.randn(256, 512, device=device)

    @torch.no_grad()
    def step() -> torch.Tensor:
        for _ in range(size):
            output = layer(batch).relu_()
        return output  # so that a comparison can check it

    return step
