"""The four point networks with their loss, optimizer and loader."""

from typing import Any

import torch
from torch.utils.data import DataLoader

from benchtrack.models.points.networks import build_network
from benchtrack.models.points.scenes import Tiles
from benchtrack.models.training import Training
from benchtrack.workloads.train_fit.stepping import make_optimizer
from benchtrack.workloads.train_fit.variants import TrainFitSettings

FULL_POINTS, CPU_POINTS = 64_000, 1024


def scene_loader(files: list[str], batch_size: int, points: int, workers: int, device: str) -> DataLoader[Any]:
    tiles = Tiles(files, points, batch_size)
    pinned, kept = device.startswith("cuda"), workers > 0
    return DataLoader(
        tiles, batch_size, True, num_workers=workers, drop_last=True, pin_memory=pinned, persistent_workers=kept
    )


def point_training(settings: TrainFitSettings, loader: Any, device: str) -> Training:
    # A default dtype in place of a cast, so that the weights are never there in float32.
    torch.set_default_dtype(getattr(torch, settings.dtype or "float32"))
    try:
        with torch.device(device):
            model = build_network(settings.cfgs)
    finally:
        torch.set_default_dtype(torch.float32)
    plain = settings.cfgs == "pointnet++msg"
    optimizer = make_optimizer(settings.optimizer or ("adam" if plain else "adamw"), model, 0.001 if plain else 0.01)
    return Training(model, loader, torch.nn.CrossEntropyLoss(label_smoothing=0 if plain else 0.2), optimizer)
