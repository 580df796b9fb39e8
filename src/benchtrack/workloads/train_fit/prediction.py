"""Predicts the memory of a training step on fake tensors: for a case as it is, and for its possible remedies."""

import copy
import itertools
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeCopyMode, FakeTensorMode

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import skeletons
from benchtrack.models.loaders import Counted, Feed
from benchtrack.models.training import Training, same_optimizer
from benchtrack.portable.tensors import map_tensors
from benchtrack.results.result import Remedy
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.hub_models.downloading import SyntheticModel
from benchtrack.workloads.options.sized_cases import SizedCase
from benchtrack.workloads.prediction import fake_tensors, verdict
from benchtrack.workloads.prediction.kernels import Workspaces
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder
from benchtrack.workloads.train_fit.metrics import MemoryBreakdown
from benchtrack.workloads.train_fit.parallel import Rank
from benchtrack.workloads.train_fit.remedies import Change, RemedySearch, TrainingConfig
from benchtrack.workloads.train_fit.sources import TrainingSource, source_of
from benchtrack.workloads.train_fit.trainer import Trainer
from benchtrack.workloads.train_fit.variants import ADAMW, ADAMW_8BIT, FSDP, TrainFitSettings, is_cfg_file

_MAX_GRAD_ACCUM = 2  # later batches of a step meet the same gradients as the second
_MAX_SEARCH_S = 180  # after this time, no further remedy is predicted


@dataclass
class _FakeTraining:
    training: Training
    batch: Counted
    real_batch: Any = None  # the one that `batch` stands for, if there is one


def _fake_from_skeleton(source: TrainingSource, case: SizedCase, mode: FakeTensorMode) -> _FakeTraining:
    training = source.build(case, Runtime(skeletons.META))
    with same_optimizer(training):
        skeletons.make_fake(training.model, mode)
    with mode:
        batch = map_tensors(next(iter(training.loader)), lambda meta: torch.empty(meta.shape, dtype=meta.dtype))
    return _FakeTraining(training, Counted(batch, case.batch_size))


def _fake_from_real(source: TrainingSource, case: SizedCase, mode: FakeTensorMode) -> _FakeTraining:
    training = source.build(case, Runtime())
    feed = Feed(training.loader, training.model, case.batch_size)
    real_batch, samples = source.survey(feed).largest or next(iter(feed))
    with FakeCopyMode(mode):
        training = copy.deepcopy(replace(training, loader=()))
    return _FakeTraining(training, Counted(map_tensors(real_batch, mode.from_tensor), samples), real_batch)


def _use_foreach(optimizer: torch.optim.Optimizer) -> None:
    """Chooses the implementation that torch would on a GPU, which takes more memory than a CPU's loop."""
    if isinstance(optimizer, torch.optim.Adafactor):
        return
    for group in optimizer.param_groups:
        if "foreach" in group and group["foreach"] is None and not group.get("fused"):
            group["foreach"] = True


def _step_on_local_shards(optimizer: torch.optim.Optimizer, *unused: Any) -> None:
    """Gives the optimizer the same tensors without DTensor, whose planning takes quadratic time for a list."""
    for group in optimizer.param_groups:
        shards = []
        for weight in group["params"]:
            if weight.grad is not None:
                shard = weight._local_tensor.detach()
                shard.grad = weight.grad._local_tensor
                shards.append(shard)
        group["params"] = shards


@dataclass
class Prediction:
    memory: MemoryBreakdown  # the memory of one rank
    trainer: Trainer  # its model is fake


def predict_step(source: TrainingSource, case: SizedCase) -> Prediction:
    settings = TrainFitSettings(source.settings, grad_accum=min(source.settings.grad_accum, _MAX_GRAD_ACCUM))
    mode = fake_tensors.new_mode()
    rank = Rank(settings)
    with rank.among_fake_ranks():
        make_fake = _fake_from_skeleton if source.builds_on_meta else _fake_from_real
        fake = make_fake(source, case, mode)
        batch, samples = fake.batch
        with fake_tensors.fake_work(source.session, mode, fake.real_batch):
            copies = (Counted(map_tensors(batch, torch.clone), samples) for _ in itertools.count())
            trainer = Trainer(fake.training, Feed(copies, fake.training.model), Runtime(), settings, rank)
            _use_foreach(trainer.optimizer)
            if settings.parallel == FSDP:
                trainer.optimizer.register_step_pre_hook(_step_on_local_shards)
            if trainer.needs_closure:  # its history grows with each step
                trainer.step()
            workspaces = Workspaces(on_gpu=verdict.is_for_gpu(source.session), is_training=True)
            return Prediction(trainer.memory_breakdown(workspace=workspaces), trainer)


def _possible_changes(session: Session, memory: MemoryBreakdown) -> list[Change]:
    settings = TrainFitSettings(session.settings)
    impossible = set()
    if not memory.loss_mib:
        impossible.add(Change.CHUNKED_LOSS)
    # Another network's own optimizer may be of any kind. An adapter has next to no temporaries.
    has_adamw = settings.optimizer == ADAMW or (not settings.optimizer and (settings.size or settings.model))
    if not has_adamw or settings.lora:
        impossible.add(Change.FUSED_ADAMW)
    if settings.cfgs:
        impossible |= {Change.LORA, Change.QLORA}
    if is_cfg_file(settings.cfgs):
        impossible.add(Change.CHECKPOINTING)
    if settings.target:
        impossible.add(Change.QLORA)
    ranks_share_the_memory = not (verdict.is_for_gpu(session) or settings.memory_limit)
    if ranks_share_the_memory or settings.optimizer == ADAMW_8BIT:
        impossible.add(Change.MORE_RANKS)
    return [change for change in Change if change not in impossible]


def _is_mostly_convolutions(model: torch.nn.Module) -> bool:
    layers = (layer for layer in model.modules() if isinstance(layer, torch.nn.modules.conv._ConvNd))
    return 2 * sum(layer.weight.numel() for layer in layers) > sum(weight.numel() for weight in model.parameters())


class _Predictor:
    """Predicts one case under other settings, until its time is up."""

    def __init__(self, session: Session, case: SizedCase) -> None:
        self._session = session
        self._case = case
        self._deadline = time.monotonic() + _MAX_SEARCH_S
        self.is_cut_short = False
        self.failures: list[str] = []

    def memory(self, config: TrainingConfig) -> MemoryBreakdown | None:
        metrics = self.metrics(config)
        return None if metrics is None else MemoryBreakdown.from_predicted_metrics(metrics)

    def metrics(self, config: TrainingConfig) -> dict[str, float] | None:
        """Returns the metrics that --predict would give the case, or None if it cannot run with these settings."""
        # The variants of one command arrive at the same settings, so their workers share the answers through files.
        key = fingerprint([self._session.settings | config.as_settings(), self._case.name])
        file = Path(self._session.job.scratch, f"prediction-{key}.json")
        if file.exists():
            return json.loads(file.read_text())
        if time.monotonic() > self._deadline:
            self.is_cut_short = True
            return None
        if metrics := self._predict(config):
            file.write_text(json.dumps(metrics))
        return metrics

    def _predict(self, config: TrainingConfig) -> dict[str, float] | None:
        session = self._session
        settings = session.settings | config.as_settings() | {"predict": True}
        # It gets a session of its own, so that what it finds is not taken for the run's.
        changed = Session(settings, {}, session.device, session.untimed, session.job)
        try:
            prediction = predict_step(source_of(changed), replace(self._case, batch_size=config.batch_size))
        except Exception as error:  # such as a model without checkpointing, or BatchNorm on one sample
            self.failures.append(one_line(error, 200))
            return None
        adds_lora = config.lora != session.settings["lora"]
        if adds_lora and _is_mostly_convolutions(prediction.trainer.model):
            return None  # a LoRA on its linear layers would leave most of it untrained
        samples = prediction.trainer.samples_per_batch or 0
        return prediction.memory.as_predicted_metrics() | {"samples_per_batch": samples}


def find_remedies(session: Session, case: SizedCase, metrics: Mapping[str, float]) -> list[Remedy]:
    """Returns changes with which the case would fit. With --predict, its `metrics` spare the first prediction."""
    settings = TrainFitSettings(session.settings)
    start = TrainingConfig(
        grad_checkpointing=settings.grad_checkpointing,
        batch_size=case.batch_size,
        grad_accum=settings.grad_accum,
        lora=settings.lora,
        quant=settings.quant,
        parallel=settings.parallel,
        ranks=settings.ranks,
        loss=settings.loss,
        optimizer=settings.optimizer,
        has_own_adapter=isinstance(session.resolved, SyntheticModel) and session.resolved.has_adapter,
    )
    predictor = _Predictor(session, case)
    if session.device.kind == "cpu" and session.device.can_limit_memory:  # a target is built in real memory
        session.device.start_counting(session.device.free_mib())
    predicted = metrics if settings.predict else predictor.metrics(start)
    if predicted is None:
        raise Unsupported(predictor.failures[0])
    if start.batch_size is None and settings.target and TargetBuilder(session).names("batch_size"):
        start = replace(start, batch_size=int(predicted.get("samples_per_batch", 0)) or None)  # the target's default

    def budget_for(ranks: int) -> verdict.MemoryBudget:
        return verdict.memory_budget(session, ranks) or verdict.MemoryBudget(0)

    memory = MemoryBreakdown.from_predicted_metrics(predicted)
    allowed = _possible_changes(session, memory)
    search = RemedySearch(start, memory, predictor.memory, budget_for)
    remedies = search.find(allowed)
    for remedy in remedies:  # its command runs this case alone, and the options of sizes take lists
        changed_case = replace(case, batch_size=remedy.changes.get("batch_size", case.batch_size))
        remedy.changes |= {option: [size] for option, size in changed_case.sizes.items()}

    if predictor.is_cut_short:
        session.findings.note(f"the search for what would fit {case.name} stopped after {_MAX_SEARCH_S} s")
    elif not remedies:
        tried = ", ".join(change.value for change in allowed)
        session.findings.note(f"no change is predicted to make {case.name} fit; these were tried: {tried}")
    if settings.lora and not (settings.dtype or settings.target):
        session.findings.note("its frozen weights are in float32, and --dtype bfloat16 would halve them")
    return remedies
