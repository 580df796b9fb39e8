"""Builds an openpoints cfg through the user's own openpoints, so that its CUDA kernels are what is measured."""

import importlib
import sys
from pathlib import Path
from typing import Any

import torch

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.models.training import Training
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.spec.identity import file_sha256
from benchtrack.workloads.train_fit.variants import CfgFiles


def _merge(base: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    """Merges as openpoints does: mappings are merged, and lists and scalars are replaced."""
    merged = dict(base)
    for key, value in overrides.items():
        is_nested = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merge(base[key], value) if is_nested else value
    return merged


class OpenpointsCfg:
    def __init__(self, path: str, files: CfgFiles) -> None:
        import yaml

        self.path = path
        self.hashes = {file: file_sha256(file) for file in files.texts}
        self._values: dict[str, Any] = {}
        for file, text in files.texts.items():
            try:
                self._values = _merge(self._values, yaml.safe_load(text))
            except yaml.YAMLError as error:
                raise BadInput(f"--cfgs: cannot read {file}: {one_line(error)}") from None
        for key in ("model", "criterion_args", "optimizer"):
            if not self.get(key, "NAME"):
                raise BadInput(f"--cfgs: neither {path} nor a default.yaml above it gives {key}.NAME")

    def get(self, *keys: str) -> Any:
        found: Any = self._values
        for key in keys:
            found = found.get(key) if isinstance(found, dict) else None
        return found

    def module(self, name: str) -> Any:
        """Imports a module of openpoints from a checkout above the cfg, the current folder, or the environment."""
        folders = [folder for folder in (*Path(self.path).parents, Path.cwd()) if (folder / "openpoints").is_dir()]
        sys.path[:0] = [str(folder) for folder in folders if str(folder) not in sys.path]
        try:
            return importlib.import_module(f"openpoints.{name}")
        except Exception as error:
            raise BadInput(
                f"--cfgs: {self.path} needs openpoints, which does not import ({one_line(error, 200)}); "
                "install it, or name its environment with --python"
            ) from error

    def _config(self, overrides: dict[str, Any]) -> Any:
        config = self.module("utils.config").EasyConfig()
        config.update(_merge(self._values, overrides))
        return config

    def loader(self, batch_size: int, points: int | None, data: str | None, workers: int | None) -> Any:
        dataset = {"train": {"voxel_max": points} if points else {}, "common": {"data_root": data} if data else {}}
        if workers is None:
            workers = self.get("dataloader", "num_workers") or 0
        config = self._config({"dataset": dataset, "dataloader": {"num_workers": workers}})
        build = self.module("dataset").build_dataloader_from_cfg
        try:
            return build(batch_size, config.dataset, config.dataloader, config.get("datatransforms"), "train", False)
        except Exception as error:
            if is_out_of_memory(error):
                raise
            raise BadInput(f"--cfgs: the data set of {self.path} does not load: {one_line(error, 250)}") from error

    def training(self, loader: Any, device: str) -> Training:
        config = self._config({})
        try:
            if config.model.get("in_channels") is None and "encoder_args" in config.model:
                config.model.in_channels = config.model.encoder_args.get("in_channels")
            network = self.module("models").build_model_from_cfg(config.model).to(device)
            criterion = self.module("loss").build_criterion_from_cfg(config.criterion_args).to(device)
            arguments = {"lr": config.get("lr"), **config.optimizer}
            optimizer = self.module("optim").build_optimizer_from_cfg(network, **arguments)
        except Exception as error:
            if isinstance(error, BadInput) or is_out_of_memory(error):
                raise
            raise BadInput(f"--cfgs: openpoints cannot build {self.path}: {one_line(error, 250)}") from error

        def loss(logits: torch.Tensor, batch: dict[str, torch.Tensor]) -> torch.Tensor:
            return criterion(logits, batch["y"].squeeze(-1).long())

        model = _WithFeatures(network, config.get("feature_keys", "pos,x").split(","))
        return Training(model, loader, loss, optimizer)


class _WithFeatures(torch.nn.Module):
    """Joins the features on the device just before the model, as openpoints' training script does."""

    def __init__(self, network: torch.nn.Module, keys: list[str]) -> None:
        super().__init__()
        self.network = network
        self._keys = keys

    def forward(self, **batch: torch.Tensor) -> torch.Tensor:
        features = torch.cat([batch[key] for key in self._keys], dim=-1).transpose(1, 2).contiguous()
        try:
            return self.network(batch | {"x": features})
        except Exception as error:
            if features.is_cuda or is_out_of_memory(error):
                raise
            raise Unsupported(f"most openpoints networks need its CUDA operations: {one_line(error, 200)}") from error
