"""Where a model, loader, loss and optimizer come from: one class for each kind of network."""

from dataclasses import replace
from typing import Any

import torch

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import adapters, recipes
from benchtrack.models.loader_survey import Survey, survey
from benchtrack.models.loaders import Feed
from benchtrack.models.points.scenes import VISITS, find_tiles, read_scene
from benchtrack.models.training import Training
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.options.sized_cases import Sizes, sized_cases
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder
from benchtrack.workloads.targets.training import build_training, check_sizes
from benchtrack.workloads.train_fit import point_clouds
from benchtrack.workloads.train_fit.openpoints_cfg import OpenpointsCfg
from benchtrack.workloads.train_fit.variants import FSDP, QUANT_NEEDS_LORA, TrainFitSettings, is_cfg_file

_OPTIMIZERS_COPIES = {"adamw": 2, "adam": 2, "sgd": 1}  # beside a weight and its gradient


class Source:
    builds_skeleton = True  # False: other people's code, which a prediction builds for real and then copies as fake

    def __init__(self, session: Session) -> None:
        self.session, self.settings, self.config = session, TrainFitSettings(session.settings), session.findings.config

    def _resolution(self, **defaults: int | None) -> Resolution:
        sizes = {name: self.settings[name] or ([default] if default else None) for name, default in defaults.items()}
        return Resolution(sized_cases(sizes), sizes)

    def resolve(self) -> Resolution:
        raise NotImplementedError

    def build(self, sizes: Sizes, device: Runtime) -> Training:
        raise NotImplementedError

    def training(self, sizes: Sizes, device: Runtime) -> Training:
        """What `build` gives, with the adapter of --lora."""
        training = self.build(sizes, device)
        if self.session.context.get("adapter"):
            adapters.cast_trainable(training.model, torch.float32)  # as peft does for training
        if self.settings.lora:
            adapters.add_lora(training.model, self.settings.lora, self.settings.lora_modules)
            if optimizer := training.optimizer:  # the user's own, which now trains the adapter
                optimizer.param_groups.clear()
                optimizer.add_param_group({"params": [one for one in training.model.parameters() if one.requires_grad]})
        return training

    def epoch(self, feed: Feed) -> tuple[int | None, int | None]:
        """Its batches and its samples."""
        return feed.epoch()

    def survey(self, feed: Feed) -> Survey:
        """Our own loaders, and openpoints', give batches of one size."""
        return Survey()

    def finish(self) -> None:
        pass

    def _with_chosen_optimizer(self, training: Training) -> Training:
        """Drops the training's own optimizer where --optimizer names one, which `Stepper` then makes."""
        return replace(training, optimizer=None) if self.settings.optimizer else training


class PointNetwork(Source):
    def resolve(self) -> Resolution:
        reduced = self.session.device.kind == "cpu" and not self.settings.predict
        if reduced and not self.settings.voxel_max:
            self.session.findings.note(
                f"on a CPU the default is {point_clouds.CPU_POINTS:,} points a sample, "
                f"not the full {point_clouds.FULL_POINTS:,}; see --voxel-max and --predict"
            )
        points = point_clouds.CPU_POINTS if reduced else point_clouds.FULL_POINTS
        resolution = self._resolution(batch_size=2, voxel_max=points)
        files = find_tiles(self.settings.data) if self.settings.data else []
        if files:
            with self.session.untimed(f"checking {len(files)} PLY files"):
                for file in files:
                    read_scene(file)
        resolution.context["files"] = files
        if self.settings.workers is None:
            resolution.settings["workers"] = 0 if self.session.device.kind == "cpu" else 4
        self.config["data_source"] = f"{len(files)} PLY files" if files else "generated scenes"
        self.config["operations"] = "benchtrack's, in plain PyTorch"
        return resolution

    def build(self, sizes: Sizes, device: Runtime) -> Training:
        batch_size, points = sizes["batch_size"] or 1, sizes["voxel_max"] or 1
        if self.settings.predict:
            with torch.device(device.name):
                inputs = torch.empty(batch_size, points, 3), torch.empty(batch_size, points, 6)
                loader: Any = [(inputs, torch.empty(batch_size, points, dtype=torch.long))]
        else:
            files = self.session.context["files"]
            loader = point_clouds.scene_loader(files, batch_size, points, self.settings.workers, device.name)
        return point_clouds.point_training(self.settings, loader, device.name)

    def epoch(self, feed: Feed) -> tuple[int | None, int | None]:
        return None, len(self.session.context["files"]) * VISITS or None


class Openpoints(Source):
    builds_skeleton = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cfg = OpenpointsCfg(self.settings.cfgs, session.context["cfg_texts"])
        session.findings.sources = self._cfg.sources

    def resolve(self) -> Resolution:
        cfg = self._cfg
        if self.settings.dtype not in (None, "float32"):
            raise BadInput("--dtype: openpoints' kernels take float32; use --amp")
        if not cfg.get("dataset", "common", "NAME"):
            raise BadInput(f"--cfgs: neither {cfg.path} nor a default.yaml above it gives dataset.common.NAME")
        sizes = {"batch_size": cfg.get("batch_size") or 2, "voxel_max": cfg.get("dataset", "train", "voxel_max")}
        for name, size in sizes.items():
            if size is not None and (type(size) is not int or size < 1):
                raise BadInput(f"--cfgs: {cfg.path}: {name} should be a whole number above zero, and is {size!r}")
        self.config["operations"] = f"openpoints', from {cfg.module('models').__path__[0].removesuffix('/models')}"
        self.config["data_source"] = f"openpoints' {cfg.get('dataset', 'common', 'NAME')}"
        self.session.findings.pin("cfg_sha256", fingerprint(list(cfg.sources.values())), "cfg")
        return self._resolution(**sizes)

    def build(self, sizes: Sizes, device: Runtime) -> Training:
        data, workers = self.settings.data, self.settings.workers
        loader = self._cfg.loader(sizes["batch_size"] or 1, sizes["voxel_max"], data, workers)
        return self._with_chosen_optimizer(self._cfg.training(loader, device.name))


class LanguageModel(Source):
    def __init__(self, session: Session) -> None:
        if session.settings["quant"] != recipes.NONE:  # QLoRA computes in bfloat16
            session.settings["dtype"] = session.settings["dtype"] or "bfloat16"
        super().__init__(session)

    @property
    def _needs_weights(self) -> bool:
        return not (self.settings.no_weights or self.settings.predict)

    def resolve(self) -> Resolution:
        from benchtrack.workloads.hub_models import language_models

        resolution = self._resolution(batch_size=2, seq_length=512)
        settings = self.settings
        resolution.settings["dtype"] = settings.dtype
        copies = 1 if settings.lora else 2 + _OPTIMIZERS_COPIES.get(settings.optimizer or "adamw", 0)
        shards = settings.ranks if settings.parallel == FSDP else 1
        language_models.resolve_model(self.session, resolution, self._needs_weights, copies / shards)
        if resolution.context.get("adapter") and settings.lora:
            raise BadInput(f"--lora: {settings.model} has an adapter already, and that is what is trained")
        if settings.quant != recipes.NONE and not (settings.lora or resolution.context.get("adapter")):
            raise BadInput(QUANT_NEEDS_LORA)
        self.config["data_source"] = "random inputs" if resolution.context.get("shapes") else "random tokens"
        return resolution

    def build(self, sizes: Sizes, device: Runtime) -> Training:
        from benchtrack.workloads.hub_models import language_models

        session, length = self.session, sizes["seq_length"]
        # The whole model may not fit on a card. FSDP moves it there one block at a time.
        place = "cpu" if self.settings.parallel == FSDP and device.kind == "cuda" else device.name
        model = language_models.build_model(session, place, length, self._needs_weights)
        if not self.settings.predict:
            return Training(model, language_models.random_loader(session, model, sizes))
        with torch.device(device.name):
            return Training(model, [language_models.random_batch(session, model, sizes["batch_size"] or 1, length)])

    def epoch(self, feed: Feed) -> tuple[int | None, int | None]:
        return None, None


class Target(Source):
    builds_skeleton = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._builder = TargetBuilder(session)

    def resolve(self) -> Resolution:
        if self.settings.find_max_batch and not self._builder.names("batch_size"):
            raise BadInput(f"--find-max-batch: {self._builder.target} has no argument batch_size; add one")
        first_batch = 2 if self.settings.find_max_batch else None
        resolution = self._resolution(batch_size=first_batch, seq_length=None, voxel_max=None)
        check_sizes(self._builder, resolution.settings)
        self.config["data_source"] = "the target's loader"
        return resolution

    def build(self, sizes: Sizes, device: Runtime) -> Training:
        return self._with_chosen_optimizer(build_training(self._builder, device.name, self.settings.dtype, sizes))

    def survey(self, feed: Feed) -> Survey:
        if (found := survey(feed)).note:
            self.session.findings.note(found.note)
        return found

    def finish(self) -> None:
        self._builder.record_code()


def source_of(session: Session) -> Source:
    settings = TrainFitSettings(session.settings)
    if settings.cfgs:
        return (Openpoints if is_cfg_file(settings.cfgs) else PointNetwork)(session)
    return (Target if settings.target else LanguageModel)(session)
