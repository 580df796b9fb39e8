"""One rank of data-parallel training: its process group, DDP or FSDP, and its share of the batches."""

import contextlib
import datetime
import itertools
import math
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import torch
import torch.distributed as dist
from torch import nn
from torch.utils.data import DistributedSampler

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import recipes
from benchtrack.models.loaders import Feed
from benchtrack.models.training import Training, same_optimizer
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.job import RankPlace
from benchtrack.workloads.train_fit.variants import ADAMW_8BIT, DDP, FSDP, NOT_PARALLEL, TrainFitSettings

_LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"
_BUILDING_LIMIT = datetime.timedelta(hours=1)
# Ranks that wait for a hanging one give up just before the parent would, which tells it from them.
_WAITED_SHARE = 0.9
_MOST_REAL_RANKS = 64
_PACKED = f"FSDP does not shard bitsandbytes' packed weights here; use --parallel {DDP}"
_SAME_BATCHES = "the loader cannot be dealt out, so each rank reads it from its start"


def backend_of(device: Runtime) -> str:
    return "nccl" if device.kind == "cuda" else "gloo"


def why_impossible(settings: TrainFitSettings, device: Runtime, is_dry_run: bool) -> str | None:
    """As far as the options and the machine tell."""
    if settings.parallel == FSDP and settings.quant != recipes.NONE:
        return _PACKED
    if settings.parallel == FSDP and settings.optimizer == ADAMW_8BIT:
        return f"bitsandbytes' optimizers take no sharded weights; use --parallel {DDP}, or --optimizer adamw"
    if settings.parallel == NOT_PARALLEL or settings.predict or is_dry_run:
        return None
    if device.kind not in ("cpu", "cuda") or sys.platform == "win32":
        return "ranks run on NVIDIA cards or the CPU, under Linux or macOS; --predict works anywhere"
    if settings.ranks > _MOST_REAL_RANKS:
        return f"at most {_MOST_REAL_RANKS} ranks are started on one machine; --predict answers for more"
    cards = torch.cuda.device_count() - (torch.device(device.name).index or 0) if device.kind == "cuda" else math.inf
    if settings.ranks > cards:
        return f"each rank needs a card, and there are {cards} from {device.name} on; --predict answers for more"
    return None


def _blocks(model: nn.Module) -> list[nn.Module]:
    """What FSDP gathers at once: the members of the outermost lists, such as a transformer's layers."""

    def outermost(module: nn.Module) -> Iterator[nn.Module]:
        is_list = isinstance(module, nn.ModuleList | nn.Sequential)
        for child in module.children():
            if is_list and not isinstance(child, nn.ModuleList | nn.ModuleDict):
                yield child
            else:
                yield from outermost(child)

    uses = Counter(id(weight) for _, weight in model.named_parameters(remove_duplicate=False))
    # A weight that two blocks share has to be in one group, which is then the model's own.
    return [block for block in outermost(model) if {uses[id(weight)] for weight in block.parameters()} == {1}]


class Rank:
    """The only one, where training is not parallel."""

    def __init__(self, settings: TrainFitSettings) -> None:
        self._settings, self.count = settings, settings.ranks
        self.index = 0
        self._mesh: Any = None
        self._store: Any = None
        self._meetings = itertools.count()

    @property
    def is_real(self) -> bool:
        """Whether it has a real process group."""
        return self._store is not None

    def _export(self) -> None:
        """As torchrun does, for a target that reads them."""
        os.environ.update(RANK=str(self.index), LOCAL_RANK=str(self.index), WORLD_SIZE=str(self.count))

    def join(self, place: RankPlace, device: Runtime) -> None:
        """The ranks meet through a file, and talk over loopback, so no port is open to other machines."""
        self.index, self._device = place.index, device
        os.environ.update(GLOO_SOCKET_IFNAME=_LOOPBACK, NCCL_SOCKET_IFNAME=_LOOPBACK)
        self._export()
        self._store = dist.FileStore(place.rendezvous_file, self.count)  # type: ignore[attr-defined]
        self.meet()
        dist.init_process_group(
            backend_of(device),
            timeout=datetime.timedelta(seconds=_WAITED_SHARE * self._settings.timeout),
            world_size=self.count,
            rank=self.index,
            store=self._store,
        )
        self._mesh = dist.device_mesh.DeviceMesh.from_group(dist.group.WORLD, device.kind)  # type: ignore[arg-type]

    @contextlib.contextmanager
    def among_fake_ranks(self) -> Iterator[None]:
        """This process is the first of them, and their collectives do nothing."""
        if self._settings.parallel == NOT_PARALLEL:
            yield
            return
        from torch.testing._internal.distributed.fake_pg import FakeStore

        self._export()
        dist.init_process_group("fake", rank=0, world_size=self.count, store=FakeStore())
        try:
            self._mesh = dist.device_mesh.init_device_mesh("cpu", (self.count,))
            yield
        finally:
            dist.destroy_process_group()

    def meet(self) -> None:
        """Waits for the others, for longer than a collective would: they may still be loading."""
        if self.is_real:
            meeting = next(self._meetings)
            self._store.set(f"{meeting}-{self.index}", "here")
            self._store.wait([f"{meeting}-{index}" for index in range(self.count)], _BUILDING_LIMIT)

    def line_up(self) -> None:
        """So that no rank's clock runs while another has not begun."""
        self.summed(0)

    def summed(self, *values: float) -> list[float]:
        return self._reduced(values, dist.ReduceOp.SUM)

    def least(self, value: float) -> float:
        return self._reduced((value,), dist.ReduceOp.MIN)[0]

    def _reduced(self, values: tuple[float, ...], how: Any) -> list[float]:
        if not self.is_real:
            return list(values)
        dist.all_reduce(tensor := torch.tensor(values, dtype=torch.float64, device=self._device.name), how)
        return tensor.tolist()

    def deal_out(self, feed: Feed, note: Callable[[str], None]) -> None:
        """Of each `count` batches in a row this rank gets one, as under accelerate."""
        if self.count == 1 or is_dealt_out(feed):
            return

        def own_places(batches: int) -> list[int]:
            return [(turn * self.count + self.index) % batches for turn in range(math.ceil(batches / self.count))]

        if (own := feed.in_order(own_places)) is None:
            note(_SAME_BATCHES)
        else:
            feed.loader = own

    def wrap(self, training: Training) -> nn.Module:
        """Gives what to call in the model's place."""
        self.meet()
        if self._settings.parallel == FSDP:
            self._shard(training)
        elif self.is_real and self.count > 1:  # among fake ranks, `bucket_bytes` stands for it
            # As transformers' Trainer does. Otherwise a parameter without a gradient would end the training.
            return nn.parallel.DistributedDataParallel(training.model, find_unused_parameters=True)
        return training.model

    def _shard(self, training: Training) -> None:
        from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard

        model, policy = training.model, MixedPrecisionPolicy()
        if any(type(layer).__module__.startswith("bitsandbytes") for layer in model.modules()):
            raise Unsupported(_PACKED)
        # FSDP would cast a BatchNorm's weights and not its statistics. Autocast alone then does the work.
        if self._settings.amp != "none" and not any(hasattr(layer, "running_mean") for layer in model.modules()):
            policy = MixedPrecisionPolicy(getattr(torch, self._settings.amp), reduce_dtype=torch.float32)
        with same_optimizer(training):
            for module in (*_blocks(model), model):
                fully_shard(module, mesh=self._mesh, mp_policy=policy)

    def bucket_bytes(self, model: nn.Module) -> int:
        """DDP keeps a second copy of all gradients, from which it sends them."""
        trainable = (weight for weight in model.parameters() if weight.requires_grad)
        return sum(weight.nbytes for weight in trainable) if self._settings.parallel == DDP and self.count > 1 else 0


def is_dealt_out(feed: Feed) -> bool:
    """Whether the user's loader gives each rank its own share."""
    return isinstance(getattr(feed.loader, "sampler", None), DistributedSampler)
