"""The peak of a training step, from tensors that have shapes and no memory."""

import copy
import itertools
from dataclasses import replace
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeCopyMode, FakeTensorMode

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import batches, skeletons
from benchtrack.models.loaders import Counted, Feed
from benchtrack.models.training import Training, same_optimizer
from benchtrack.workloads.options.sized_cases import Sizes
from benchtrack.workloads.predicting import faking, verdict
from benchtrack.workloads.predicting.workspaces import Workspaces
from benchtrack.workloads.train_fit.parallel import Rank
from benchtrack.workloads.train_fit.sources import Source
from benchtrack.workloads.train_fit.stepping import Stepper
from benchtrack.workloads.train_fit.variants import FSDP, TrainFitSettings

_MOST_ACCUMULATED = 2  # later batches of a step meet the same gradients as the second


def _fake_training(source: Source, sizes: Sizes, mode: FakeTensorMode) -> tuple[Training, Counted, Any]:
    """With a fake batch, and the real one that it stands for if there is one."""
    if source.builds_skeleton:
        training = source.training(sizes, Runtime(skeletons.META))
        with same_optimizer(training):
            skeletons.make_fake(training.model, mode)
        with mode:
            batch = batches.map_tensors(
                next(iter(training.loader)), lambda one: torch.empty(one.shape, dtype=one.dtype)
            )
        return training, Counted(batch, sizes["batch_size"]), None
    training = source.training(sizes, Runtime())
    feed = Feed(training.loader, training.model, sizes["batch_size"])
    real_batch, samples = source.survey(feed).largest or next(iter(feed))
    with FakeCopyMode(mode):
        training = copy.deepcopy(replace(training, loader=()))
    return training, Counted(batches.map_tensors(real_batch, mode.from_tensor), samples), real_batch


def _use_a_cards_loop(optimizer: torch.optim.Optimizer) -> None:
    """What torch would choose on a GPU, which takes more memory than a CPU's loop."""
    for group in optimizer.param_groups:
        is_open = group.get("foreach", False) is None and not group.get("fused")
        if is_open and not isinstance(optimizer, torch.optim.Adafactor):
            group["foreach"] = True


def _step_on_own_shards(optimizer: torch.optim.Optimizer, *unused: Any) -> None:
    """The same tensors, without DTensor, whose planning for a list of them takes the square of its length."""
    for group in optimizer.param_groups:
        sharded, group["params"] = group["params"], []
        for weight in (weight for weight in sharded if weight.grad is not None):
            group["params"].append(shard := weight._local_tensor.detach())
            shard.grad = weight.grad._local_tensor


def predict(source: Source, sizes: Sizes) -> tuple[dict[str, float], Stepper]:
    """The MiB of one rank's tensors."""
    settings = TrainFitSettings(source.settings, grad_accum=min(source.settings.grad_accum, _MOST_ACCUMULATED))
    mode, rank = faking.new_mode(), Rank(settings)
    with rank.among_fake_ranks():
        training, (batch, samples), real_batch = _fake_training(source, sizes, mode)
        with faking.fake_work(source.session, mode, real_batch):
            copies = (Counted(batches.map_tensors(batch, torch.clone), samples) for _ in itertools.count())
            stepper = Stepper(training, Feed(copies, training.model), Runtime(), settings, rank)
            _use_a_cards_loop(stepper.optimizer)
            if settings.parallel == FSDP:
                stepper.optimizer.register_step_pre_hook(_step_on_own_shards)
            if stepper.needs_closure:  # its history grows with each step
                stepper.step()
            workspaces = Workspaces(verdict.is_for_a_card(source.session), is_training=True)
            return stepper.tallied_step(workspace=workspaces), stepper
