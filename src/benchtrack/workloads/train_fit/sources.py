"""A source gives `train_fit` its model, loader, loss and optimizer. There is one class for each kind of network."""

from dataclasses import dataclass, replace
from typing import Any

import torch
from torch.utils.data import DataLoader

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import recipes
from benchtrack.models.load_config import LoadConfig, Lora
from benchtrack.models.loaders import Feed, Survey, survey
from benchtrack.models.points.networks import build_network
from benchtrack.models.points.scenes import VISITS, Tiles, find_tiles, read_scene
from benchtrack.models.prepare import PreparedModel, prepare_model
from benchtrack.models.training import Training
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.hub_models.downloading import SyntheticModel
from benchtrack.workloads.options.sized_cases import DEFAULT_BATCH_SIZE, SizedCase, sized_cases
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder
from benchtrack.workloads.targets.training import build_training, check_sizes
from benchtrack.workloads.train_fit.openpoints import OpenpointsCfg
from benchtrack.workloads.train_fit.trainer import DEFAULT_OPTIMIZER, make_optimizer
from benchtrack.workloads.train_fit.variants import FSDP, QUANT_NEEDS_LORA, SceneFiles, TrainFitSettings, is_cfg_file

_FULL_POINTS = 64_000  # a sample of the SUM Parts benchmark has this many points
_CPU_POINTS = 1024  # a step on the full sample would take a CPU minutes
_GPU_LOADER_WORKERS = 4
# An optimizer keeps this many copies of each weight. The other optimizers' state is much smaller.
_OPTIMIZER_STATE_COPIES = {"adamw": 2, "adamw_fused": 2, "adam": 2, "sgd": 1}


@dataclass(frozen=True)
class Epoch:
    """Holds the size of an epoch. What is not known is None."""

    batches: int | None = None
    samples: int | None = None


class TrainingSource:
    # This is False for other people's code, which a prediction builds in real memory and then copies as fake.
    builds_on_meta = True

    def __init__(self, session: Session) -> None:
        self.session = session
        self.settings = TrainFitSettings(session.settings)

    def resolve(self) -> Resolution:
        raise NotImplementedError

    def _build_without_lora(self, case: SizedCase, runtime: Runtime) -> Training:
        raise NotImplementedError

    def build(self, case: SizedCase, runtime: Runtime) -> Training:
        training = self._build_without_lora(case, runtime)
        # The LoRA comes last, so that its random weights do not change which random data a variant gets.
        if self.settings.lora:
            lora = Lora(self.settings.lora, self.settings.lora_modules)
            prepare_model(training.model, LoadConfig(lora=lora), runtime, self.session.findings)
            if training.optimizer:  # it is the user's own, and now trains the adapter
                trainable = [weight for weight in training.model.parameters() if weight.requires_grad]
                training.optimizer.param_groups.clear()
                training.optimizer.add_param_group({"params": trainable})
        return training

    def epoch(self, feed: Feed) -> Epoch:
        return Epoch(*feed.epoch())

    def survey(self, feed: Feed) -> Survey:
        """Looks for the largest batch. The built-in loaders and openpoints' give batches of one size."""
        return Survey()

    def check_after_steps(self) -> None:
        """Raises Unsupported if the steps have not trained the model that was named."""

    def forget_model(self) -> None:
        """Lets go of the model that it has built, so that its memory can be freed."""

    def record_code(self) -> None:
        """Records at the end of a round which of the user's files ran."""

    def _resolution(self, **defaults: int | None) -> Resolution:
        """Makes the cases from these options of size. Each has its default unless the user gave it."""
        sizes = {}
        for option, default in defaults.items():
            sizes[option] = self.settings[option] or (None if default is None else [default])
        return Resolution(sized_cases(sizes), sizes)

    def _with_chosen_optimizer(self, training: Training) -> Training:
        """Drops the training's own optimizer where --optimizer names one, which the Trainer then makes."""
        return replace(training, optimizer=None) if self.settings.optimizer else training


class PointNetworkSource(TrainingSource):
    """Provides the four built-in point networks, as they are set up for the SUM Parts benchmark."""

    @property
    def _scenes(self) -> SceneFiles:
        return self.session.resolved

    def resolve(self) -> Resolution:
        session = self.session
        on_cpu = session.device.kind == "cpu"
        points = _CPU_POINTS if on_cpu and not self.settings.predict else _FULL_POINTS
        if points < _FULL_POINTS and not self.settings.voxel_max:
            session.findings.note(
                f"on a CPU the default is {points:,} points a sample, "
                f"not the full {_FULL_POINTS:,}; see --voxel-max and --predict"
            )
        resolution = self._resolution(batch_size=DEFAULT_BATCH_SIZE, voxel_max=points)
        files = find_tiles(self.settings.data) if self.settings.data else []
        if files:
            with session.untimed(f"checking {len(files)} PLY files"):
                for file in files:
                    read_scene(file)
        resolution.resolved = SceneFiles(files)
        if self.settings.workers is None:
            resolution.settings["workers"] = 0 if on_cpu else _GPU_LOADER_WORKERS
        session.findings.config["data_source"] = f"{len(files)} PLY files" if files else "generated scenes"
        session.findings.config["operations"] = "benchtrack's, in plain PyTorch"
        return resolution

    def _loader(self, batch_size: int, points: int, runtime: Runtime) -> Any:
        if self.settings.predict:
            with torch.device(runtime.name):
                positions = torch.empty(batch_size, points, 3)
                features = torch.empty(batch_size, points, 6)
                return [((positions, features), torch.empty(batch_size, points, dtype=torch.long))]
        return DataLoader(
            Tiles(self._scenes.paths, points, batch_size),
            batch_size,
            shuffle=True,
            num_workers=self.settings.workers,
            drop_last=True,
            pin_memory=runtime.kind == "cuda",
            persistent_workers=self.settings.workers > 0,
        )

    def _network(self, runtime: Runtime) -> torch.nn.Module:
        # With a default dtype in place of a cast, the weights are never there in float32.
        torch.set_default_dtype(getattr(torch, self.settings.dtype or "float32"))
        try:
            with torch.device(runtime.name):
                return build_network(self.settings.cfgs)
        finally:
            torch.set_default_dtype(torch.float32)

    def _build_without_lora(self, case: SizedCase, runtime: Runtime) -> Training:
        assert case.batch_size and case.voxel_max
        loader = self._loader(case.batch_size, case.voxel_max, runtime)
        model = self._network(runtime)
        if self.settings.cfgs == "pointnet++msg":
            loss = torch.nn.CrossEntropyLoss()
            optimizer = make_optimizer(self.settings.optimizer or "adam", model, learning_rate=0.001)
        else:
            loss = torch.nn.CrossEntropyLoss(label_smoothing=0.2)
            optimizer = make_optimizer(self.settings.optimizer or "adamw", model, learning_rate=0.01)
        return Training(model, loader, loss, optimizer)

    def epoch(self, feed: Feed) -> Epoch:
        files = self._scenes.paths
        return Epoch(samples=len(files) * VISITS if files else None)


class OpenpointsSource(TrainingSource):
    """Provides the network of a cfg file, which the user's own openpoints builds."""

    builds_on_meta = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cfg = OpenpointsCfg(self.settings.cfgs, session.inputs)
        session.findings.sources = self._cfg.hashes

    def resolve(self) -> Resolution:
        cfg = self._cfg
        if self.settings.dtype not in (None, "float32"):
            raise BadInput("--dtype: openpoints' kernels take float32; use --amp")
        dataset = cfg.get("dataset", "common", "NAME")
        if not dataset:
            raise BadInput(f"--cfgs: neither {cfg.path} nor a default.yaml above it gives dataset.common.NAME")
        sizes = {
            "batch_size": cfg.get("batch_size") or DEFAULT_BATCH_SIZE,
            "voxel_max": cfg.get("dataset", "train", "voxel_max"),
        }
        for name, size in sizes.items():
            if size is not None and (type(size) is not int or size < 1):
                raise BadInput(f"--cfgs: {cfg.path}: {name} should be a whole number above zero, and is {size!r}")
        findings = self.session.findings
        findings.config["operations"] = f"openpoints', from {cfg.module('models').__path__[0].removesuffix('/models')}"
        findings.config["data_source"] = f"openpoints' {dataset}"
        findings.pin("cfg_sha256", fingerprint(list(cfg.hashes.values())), "cfg")
        return self._resolution(**sizes)

    def _build_without_lora(self, case: SizedCase, runtime: Runtime) -> Training:
        assert case.batch_size
        loader = self._cfg.loader(case.batch_size, case.voxel_max, self.settings.data, self.settings.workers)
        return self._with_chosen_optimizer(self._cfg.training(loader, runtime.name))


class SyntheticSource(TrainingSource):
    """Provides a decoder preset or a Hub model, with random batches.

    Its methods import `synthetic`, since transformers must be no part of the other networks' memory.
    """

    _prepared: PreparedModel | None = None

    def _load_config(self, model: SyntheticModel) -> LoadConfig:
        settings = self.settings
        config = replace(LoadConfig.from_settings(settings), trains_adapter=bool(settings.lora or model.has_adapter))
        if settings.dtype is None and settings.quant != recipes.NONE:
            return replace(config, dtype="bfloat16")  # QLoRA computes in bfloat16
        return config

    def _copies_of_weights(self) -> float:
        """Returns how many tensors of a weight's size one rank keeps for it, the weight included."""
        settings = self.settings
        copies = 1
        if not settings.lora:
            # The 1 is for the gradient.
            copies += 1 + _OPTIMIZER_STATE_COPIES.get(settings.optimizer or DEFAULT_OPTIMIZER, 0)
        return copies / settings.ranks if settings.parallel == FSDP else copies

    def resolve(self) -> Resolution:
        from benchtrack.workloads.hub_models import synthetic

        settings = self.settings
        model = synthetic.find_model(self.session)
        if model.has_adapter and settings.lora:
            raise BadInput(f"--lora: {settings.model} has an adapter already, and that is what is trained")
        if settings.quant != recipes.NONE and not (settings.lora or model.has_adapter):
            raise BadInput(QUANT_NEEDS_LORA)
        config = self._load_config(model)
        sizes = {"batch_size": settings["batch_size"] or [DEFAULT_BATCH_SIZE], "seq_length": model.seq_lengths}
        resolution = Resolution(sized_cases(sizes), {**sizes, "dtype": config.dtype})
        if not config.trains_adapter:
            synthetic.refuse_to_train_packed_weights(self.session, resolution, model, config)
        resolution.resolved = synthetic.resolve_weights(
            self.session, resolution, model, config, self._copies_of_weights(), is_prediction=settings.predict
        )
        self.session.findings.config["data_source"] = "random inputs" if model.input_shapes else "random tokens"
        return resolution

    def _build_without_lora(self, case: SizedCase, runtime: Runtime) -> Training:
        from benchtrack.workloads.hub_models import synthetic

        assert case.batch_size
        found: SyntheticModel = self.session.resolved
        config = self._load_config(found)
        # The whole model may not fit on a GPU. FSDP moves it there one block at a time.
        home = Runtime("cpu") if self.settings.parallel == FSDP and runtime.kind == "cuda" else runtime
        self._prepared = synthetic.prepare(self.session, found, config, home, case.seq_length)
        model = self._prepared.model
        if self.settings.predict:
            with torch.device(runtime.name):
                batch = synthetic.random_batch(found, model, config.dtype, case.batch_size, case.seq_length)
            return Training(model, [batch])
        return Training(model, synthetic.random_loader(found, model, config.dtype, case.batch_size, case.seq_length))

    def epoch(self, feed: Feed) -> Epoch:
        return Epoch()

    def check_after_steps(self) -> None:
        if self._prepared:
            self._prepared.coverage_after_first_pass()

    def forget_model(self) -> None:
        self._prepared = None


class TargetSource(TrainingSource):
    """Provides what the user's own `build` function returns."""

    builds_on_meta = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._builder = TargetBuilder(session)

    def resolve(self) -> Resolution:
        if self.settings.find_max_batch and not self._builder.names("batch_size"):
            raise BadInput(f"--find-max-batch: {self._builder.target} has no argument batch_size; add one")
        first_batch = DEFAULT_BATCH_SIZE if self.settings.find_max_batch else None
        resolution = self._resolution(batch_size=first_batch, seq_length=None, voxel_max=None)
        check_sizes(self._builder, resolution.settings)
        self.session.findings.config["data_source"] = "the target's loader"
        return resolution

    def _build_without_lora(self, case: SizedCase, runtime: Runtime) -> Training:
        return self._with_chosen_optimizer(build_training(self._builder, runtime.name, self.settings.dtype, case.sizes))

    def survey(self, feed: Feed) -> Survey:
        found = survey(feed)
        if found.note:
            self.session.findings.note(found.note)
        return found

    def record_code(self) -> None:
        self._builder.record_code()


def source_of(session: Session) -> TrainingSource:
    settings = TrainFitSettings(session.settings)
    if is_cfg_file(settings.cfgs):
        return OpenpointsSource(session)
    if settings.cfgs:
        return PointNetworkSource(session)
    if settings.target:
        return TargetSource(session)
    return SyntheticSource(session)
