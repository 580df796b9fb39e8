"""Defines the layers that the point networks share."""

import itertools
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from benchtrack.models.points import CLASSES
from benchtrack.models.points.neighbours import ball_query, farthest_points, gather, interpolate

STRIDE = 4  # each stage keeps one point in four


class BatchNorm(nn.BatchNorm1d):
    def forward(self, features: Tensor) -> Tensor:
        return super().forward(features.flatten(0, -2)).view(features.shape)


def shared_mlp(*widths: int, bias: bool = False, last_relu: bool = True) -> nn.Sequential:
    """Returns pointwise linear maps, each with BatchNorm and ReLU."""
    steps: list[nn.Module] = []
    for before, after in itertools.pairwise(widths):
        steps += [nn.Linear(before, after, bias=bias), BatchNorm(after), nn.ReLU(inplace=True)]
    return nn.Sequential(*(steps if last_relu else steps[:-1]))


def segmentation_head(*widths: int) -> nn.Sequential:
    hidden = (step for pair in itertools.pairwise(widths) for step in (shared_mlp(*pair), nn.Dropout(0.5)))
    return nn.Sequential(*hidden, nn.Linear(widths[-1], CLASSES))


def centres_of(positions: Tensor) -> Tensor:
    return gather(positions, farthest_points(positions, max(positions.shape[1] // STRIDE, 1)))


class SetAbstraction(nn.Module):
    """Applies an MLP to each centre's neighbours and their offsets, and max-pools over them."""

    def __init__(self, widths: Sequence[int], radius: float, neighbours: int, scale_offsets: bool) -> None:
        super().__init__()
        self.radius = radius
        self.neighbours = neighbours
        self.offset_unit = radius if scale_offsets else 1.0
        self.layers = shared_mlp(widths[0] + 3, *widths[1:])

    def forward(self, centres: Tensor, positions: Tensor, features: Tensor) -> Tensor:
        near = ball_query(centres, positions, self.radius, self.neighbours)
        offsets = ((gather(positions, near) - centres.unsqueeze(2)) / self.offset_unit).to(features.dtype)
        return self.layers(torch.cat([offsets, gather(features, near)], dim=-1)).max(dim=2).values


class Decoder(nn.Module):
    def __init__(self, stages: Sequence[Sequence[int]]) -> None:
        super().__init__()
        self.stages = nn.ModuleList(shared_mlp(*widths) for widths in stages)

    def forward(self, levels: list[tuple[Tensor, Tensor]]) -> Tensor:
        """Returns the finest level's features. `levels` holds positions and features, the finest first."""
        coarse, features = levels[-1]
        for stage, (fine, skipped) in zip(self.stages, reversed(levels[:-1]), strict=True):
            features = stage(torch.cat([skipped, interpolate(fine, coarse, features)], dim=-1))
            coarse = fine
        return features


class Checkpointable(nn.Module):
    """Gives a module transformers' switch for gradient checkpointing."""

    checkpointing = False

    def run(self, part: nn.Module, *inputs: Tensor) -> Any:
        return checkpoint(part, *inputs, use_reentrant=False) if self.checkpointing else part(*inputs)

    def gradient_checkpointing_enable(self) -> None:
        for module in self.modules():
            if isinstance(module, Checkpointable):
                module.checkpointing = True
