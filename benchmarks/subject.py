"""The function that `verdicts.py` times. Its work is in proportion to `size`."""

from collections.abc import Callable

import torch


def build(size: int, rows: int) -> Callable[[], None]:
    layer = torch.nn.Linear(512, 512)
    batch = torch.randn(rows, 512)

    @torch.no_grad()
    def step() -> None:
        for _ in range(size):
            layer(batch).relu_()

    return step
