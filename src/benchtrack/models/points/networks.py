"""Defines PointNet, PointNet++ MSG, PointNeXt-XL and PointVector-XL, as set up for the SUM Parts benchmark.

Each takes positions [batch, points, 3] and features [batch, points, 6], and gives logits [batch, 13, points].
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from benchtrack.models.points import CHANNELS
from benchtrack.models.points.layers import (
    BatchNorm,
    Checkpointable,
    Decoder,
    SetAbstraction,
    centres_of,
    segmentation_head,
    shared_mlp,
)
from benchtrack.models.points.neighbours import ball_query, gather

Levels = list[tuple[Tensor, Tensor]]


class TNet(nn.Module):
    """Learns a matrix for each cloud, and applies it to the first `size` channels."""

    def __init__(self, channels: int, size: int) -> None:
        super().__init__()
        self.size = size
        self.points = shared_mlp(channels, 64, 128, 1024, bias=True)
        self.cloud = nn.Sequential(shared_mlp(1024, 512, 256, bias=True), nn.Linear(256, size * size))

    def forward(self, features: Tensor) -> Tensor:
        matrix = self.cloud(self.points(features).max(dim=1).values).view(-1, self.size, self.size)
        turned = features[..., : self.size] @ (matrix + torch.eye(self.size, device=matrix.device, dtype=matrix.dtype))
        return torch.cat([turned, features[..., self.size :].to(turned.dtype)], dim=-1)


class PointNetEncoder(Checkpointable):
    def __init__(self) -> None:
        super().__init__()
        self.turn_points = TNet(CHANNELS, 3)
        self.local = shared_mlp(CHANNELS, 64, 64, bias=True)
        self.turn_features = TNet(64, 64)
        self.trunk = shared_mlp(64, 64, 128, 1024, bias=True)

    def forward(self, positions: Tensor, features: Tensor) -> Tensor:
        local = self.run(self.turn_features, self.local(self.run(self.turn_points, features)))
        whole = self.run(self.trunk, local).max(dim=1, keepdim=True).values
        return torch.cat([local, whole.expand(-1, local.shape[1], -1)], dim=-1)


class MultiScaleEncoder(Checkpointable):
    _SCALES = (
        ((16, 16, 32), (32, 32, 64)),
        ((64, 64, 128), (64, 96, 128)),
        ((128, 196, 256), (128, 196, 256)),
        ((256, 256, 512), (256, 384, 512)),
    )

    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        channels = CHANNELS
        for stage, scales in enumerate(self._SCALES):
            self.stages.append(
                nn.ModuleList(
                    SetAbstraction((channels, *widths), 0.2 * 2 ** (stage + scale), 16 * 2**scale, scale_offsets=False)
                    for scale, widths in enumerate(scales)
                )
            )
            channels = sum(widths[-1] for widths in scales)

    def forward(self, positions: Tensor, features: Tensor) -> Levels:
        levels = [(positions, features)]
        for scales in self.stages:
            centres = centres_of(levels[-1][0])
            pooled = [self.run(scale, centres, *levels[-1]) for scale in scales.children()]
            levels.append((centres, torch.cat(pooled, dim=-1)))
        return levels


class InvertedResidual(nn.Module):
    def __init__(self, width: int, radius: float) -> None:
        super().__init__()
        self.grouped = SetAbstraction((width, width), radius, 32, scale_offsets=True)
        self.pointwise = shared_mlp(width, 4 * width, width, last_relu=False)

    def forward(self, positions: Tensor, features: Tensor) -> Tensor:
        return (features + self.pointwise(self.grouped(positions, positions, features))).relu_()


class VectorBlock(nn.Module):
    """Turns each neighbour's channel into a 3-vector, by two angles and a magnitude."""

    def __init__(self, width: int, radius: float) -> None:
        super().__init__()
        self.radius = radius
        self.offset = shared_mlp(3, width, last_relu=False)
        self.azimuth = shared_mlp(width, width)
        self.elevation = shared_mlp(width, width)
        self.magnitude = nn.Linear(width, width, bias=False)
        self.reduce = nn.Parameter(torch.randn(width, 3) / 3**0.5)
        self.reduced_norm = BatchNorm(width)
        self.mix = shared_mlp(width, width, last_relu=False)
        self.skip = shared_mlp(width, width, last_relu=False)

    def forward(self, positions: Tensor, features: Tensor) -> Tensor:
        near = ball_query(positions, positions, self.radius, 8)
        offsets = ((gather(positions, near) - positions.unsqueeze(2)) / self.radius).to(features.dtype)
        relative = (gather(features, near) - features.unsqueeze(2) + self.offset(offsets)).relu_()
        azimuth = self.azimuth(relative)
        elevation = self.elevation(relative)
        magnitude = self.magnitude(relative)
        level = magnitude * elevation.cos()
        parts = (level * azimuth.cos(), level * azimuth.sin(), magnitude * elevation.sin())
        vectors = torch.stack([part.sum(dim=2) for part in parts], dim=-1)
        return (self.mix(self.reduced_norm((vectors * self.reduce).sum(dim=-1))) + self.skip(features)).relu_()


class XlEncoder(Checkpointable):
    def __init__(self, block: Callable[[int, float], nn.Module]) -> None:
        super().__init__()
        self.stem = nn.Linear(CHANNELS, 64)
        self.stages = nn.ModuleList()
        for stage, blocks in enumerate((3, 6, 3, 3)):
            width = 128 * 2**stage
            radius = 2.0**stage
            opening = SetAbstraction((width // 2, width), radius, 32, scale_offsets=True)
            self.stages.append(nn.ModuleList([opening, *(block(width, 2 * radius) for _ in range(blocks))]))

    def forward(self, positions: Tensor, features: Tensor) -> Levels:
        levels = [(positions, self.stem(features))]
        for stage in self.stages:
            opening, *blocks = stage.children()
            centres = centres_of(levels[-1][0])
            features = self.run(opening, centres, *levels[-1])
            for block in blocks:
                features = self.run(block, centres, features)
            levels.append((centres, features))
        return levels


class Segmenter(Checkpointable):
    def __init__(self, encoder: nn.Module, decoder: Sequence[Sequence[int]], head_widths: Sequence[int]) -> None:
        super().__init__()
        self.encoder = encoder
        self.decoder = Decoder(decoder) if decoder else nn.Identity()
        self.head = segmentation_head(*head_widths)

    def forward(self, positions: Tensor, features: Tensor) -> Tensor:
        features = features.to(next(self.parameters()).dtype)
        return self.run(self.head, self.decoder(self.encoder(positions, features))).transpose(1, 2)


def build_network(name: str) -> Segmenter:
    if name == "pointnet":
        return Segmenter(PointNetEncoder(), (), (1088, 512, 256, 128, 128))
    if name == "pointnet++msg":
        decoder = ((1536, 512, 512), (768, 512, 512), (608, 256, 256), (256 + CHANNELS, 128, 128))
        return Segmenter(MultiScaleEncoder(), decoder, (128, 128))
    encoder = XlEncoder({"pointnext-xl": InvertedResidual, "pointvector-xl": VectorBlock}[name])
    return Segmenter(encoder, [(3 * width, width, width) for width in (512, 256, 128, 64)], (64, 64))
