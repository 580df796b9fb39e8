"""Implements farthest point sampling, ball query and interpolation. Positions are [batch, points, 3]."""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch._subclasses.fake_tensor import is_fake

# A whole distance matrix of the first stage would be 8 GB, and would decide whether the network fits.
CHUNK_ELEMENTS = 2**23


def gather(values: Tensor, indices: Tensor) -> Tensor:
    """Indexes values [batch, points, C] by indices [batch, ...], which gives [batch, ..., C]."""
    rows = torch.arange(len(values), device=values.device).view(-1, *[1] * (indices.ndim - 1))
    flat = (indices + rows * values.shape[1]).flatten()
    return values.flatten(0, 1).index_select(0, flat).view(*indices.shape, -1)


@torch.no_grad()
def farthest_points(positions: Tensor, count: int) -> Tensor:
    """Returns the indices of `count` points, starting at the first."""
    chosen = positions.new_zeros((len(positions), count), dtype=torch.long)
    nearest = positions.new_full(positions.shape[:2], torch.inf)
    latest = positions[:, :1]
    # Every step allocates alike, so a prediction needs no more than two.
    for step in range(1, min(count, 3) if is_fake(positions) else count):
        torch.minimum(nearest, (positions - latest).square_().sum(dim=-1), out=nearest)
        index = nearest.argmax(dim=1)
        chosen[:, step] = index
        latest = positions.gather(1, index.view(-1, 1, 1).expand(-1, 1, 3))
    return chosen


def _squared_distances(queries: Tensor, points: Tensor) -> Iterator[Tensor]:
    """Yields the distances for one chunk of queries at a time. It subtracts, since a matmul loses small ones."""
    for chunk in queries.split(max(CHUNK_ELEMENTS // (len(points) * points.shape[1]), 1), dim=1):
        distances = (chunk[:, :, None, 0] - points[:, None, :, 0]).square_()
        for axis in (1, 2):
            distances += (chunk[:, :, None, axis] - points[:, None, :, axis]).square_()
        yield distances


@torch.no_grad()
def ball_query(centres: Tensor, points: Tensor, radius: float, count: int) -> Tensor:
    """Returns the first `count` points within the radius, in index order, padded with the first."""
    total = points.shape[1]
    order = torch.arange(total, device=points.device, dtype=torch.int32)
    found = torch.cat(
        [
            torch.where(distances < radius**2, order, total).topk(min(count, total), largest=False).values
            for distances in _squared_distances(centres, points)
        ],
        dim=1,
    )
    found = torch.nn.functional.pad(found, (0, count - found.shape[-1]), value=total).long()
    return torch.where(found < total, found, found[..., :1] % total)


def interpolate(positions: Tensor, known_positions: Tensor, known_features: Tensor) -> Tensor:
    """Returns the features of the three nearest known points, weighted by their inverse distances."""
    with torch.no_grad():
        count = min(3, known_positions.shape[1])
        nearest = [chunk.topk(count, largest=False) for chunk in _squared_distances(positions, known_positions)]
        weights = 1 / (torch.cat([chunk.values for chunk in nearest], dim=1).sqrt() + 1e-8)
        weights = (weights / weights.sum(dim=-1, keepdim=True)).to(known_features.dtype)
    neighbours = gather(known_features, torch.cat([chunk.indices for chunk in nearest], dim=1))
    return (neighbours * weights.unsqueeze(-1)).sum(dim=2)
