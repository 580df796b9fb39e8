"""Reads or generates labelled scenes, and makes training samples of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.utils.data import Dataset

from benchtrack.models.points import CLASSES
from benchtrack.models.points.ply import read_vertices
from benchtrack.spec.errors import BadInput

VISITS = 30  # an epoch visits each tile this often
UNLABELLED = -100  # cross-entropy ignores this label
_VOXEL_SIZE = 0.02
_GENERATED_TILES = 8


@dataclass
class Scene:
    positions: Any
    colours: Any  # from 0 to 1
    labels: Any


def find_tiles(folder: str) -> list[str]:
    for place in (Path(folder, "train"), Path(folder)):
        files = sorted(place.iterdir()) if place.is_dir() else []
        # macOS leaves a ._name beside each file on other disks.
        if tiles := [str(file) for file in files if file.suffix.lower() == ".ply" and not file.name.startswith(".")]:
            return tiles
    raise BadInput(f"--data: there is no .ply file in {folder} or in its folder train")


def read_scene(path: str) -> Scene:
    columns, types = read_vertices(path)

    def first_of(what: str, *spellings: Sequence[str]) -> tuple[Any, str]:
        for names in spellings:
            if all(name in columns for name in names):
                table = np.stack([columns[name] for name in names], axis=1).astype(np.float64)
                if not np.isfinite(table).all():
                    raise BadInput(f"{path} has {what} that are not finite numbers")
                return table, types[names[0]]
        expected = " or ".join(" ".join(names) for names in spellings)
        raise BadInput(f"{path} has no {what}: its vertices need {expected}, and have {' '.join(columns)}")

    positions, _ = first_of("positions", "xyz")
    colours, colour_type = first_of("colours", "rgb", ("red", "green", "blue"))
    labels = first_of("labels", ["label"], ["scalar_label"])[0][:, 0]
    if (labels < 0).all():
        raise BadInput(f"{path} is unlabelled: all its labels are negative")
    if len(wrong := labels[(labels >= CLASSES) | (labels % 1 != 0)]):
        raise BadInput(f"{path} has the label {wrong[0]:g}; labels are 0 to {CLASSES - 1}, or negative for none")
    if colours.max() > 255:
        colours /= 65535
    elif colours.max() > 1 or not colour_type.startswith("f"):
        colours /= 255
    # It is moved to the origin in double precision, since map coordinates are too large for single.
    return Scene(positions - positions.min(axis=0), colours, np.where(labels < 0, UNLABELLED, labels).astype(np.int64))


def generate_scene(points: int, seed: int) -> Scene:
    """Returns blocks of a town, each with its class's height and colour, at 25 points a square metre."""
    random = np.random.default_rng(seed)
    ground = random.uniform(0, (points / 25) ** 0.5, (points, 2))
    plots = (ground / ground.max() * 5.999).astype(int)
    labels = random.integers(CLASSES, size=(6, 6))[plots[:, 0], plots[:, 1]]
    heights = labels * 0.5 + random.normal(0, 0.05, points)
    colours = np.random.default_rng(0).uniform(0.1, 0.9, (CLASSES, 3))[labels] + random.normal(0, 0.03, (points, 3))
    return Scene(np.column_stack([ground, heights]), colours.clip(0, 1), labels)


def make_sample(
    scene: Scene, points: int, random: np.random.Generator
) -> tuple[tuple[torch.Tensor, ...], torch.Tensor]:
    """Thins the scene to one point a voxel, and then crops or pads, shuffles, scales, rotates and jitters it."""
    order = random.permutation(len(scene.positions))
    voxels = (scene.positions[order] // _VOXEL_SIZE).astype(np.int64)
    voxels -= voxels.min(axis=0)
    _, wide, high = voxels.max(axis=0) + 1
    kept = order[np.unique((voxels[:, 0] * wide + voxels[:, 1]) * high + voxels[:, 2], return_index=True)[1]]
    if len(kept) > points:
        distances = np.square(scene.positions[kept] - scene.positions[random.choice(kept)]).sum(axis=1)
        kept = kept[np.argpartition(distances, points)[:points]]
    kept = random.permutation(np.concatenate([kept, random.choice(kept, points - len(kept))]))

    angle = random.uniform(0, 2 * np.pi)
    rotation = np.array([[np.cos(angle), np.sin(angle), 0], [-np.sin(angle), np.cos(angle), 0], [0, 0, 1]])
    positions = (scene.positions[kept] - scene.positions[kept].min(axis=0)) * random.uniform(0.9, 1.1)
    # This avoids a matrix product, whose BLAS threads would go on spinning during the timed step.
    positions = np.einsum("pi,ij->pj", positions, rotation) + random.normal(0, 0.005, positions.shape).clip(-0.02, 0.02)
    features = torch.tensor(np.hstack([positions, scene.colours[kept]]), dtype=torch.float32)
    return (features[:, :3].clone(), features), torch.from_numpy(scene.labels[kept])


class Tiles(Dataset[Any]):
    """This is a data set of scenes.

    A file is read at every visit, as a data set that is larger than the memory would be.
    """

    def __init__(self, files: Sequence[str], points: int, batch_size: int) -> None:
        self._files = files
        self._points = points
        self._length = max((len(files) or _GENERATED_TILES) * VISITS, batch_size)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> Any:
        if self._files:
            scene = read_scene(self._files[index % len(self._files)])
        else:
            scene = generate_scene(2 * self._points, index % _GENERATED_TILES)
        return make_sample(scene, self._points, np.random.default_rng(int(torch.randint(2**62, ()))))
