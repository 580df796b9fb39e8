"""Makes a worker one rank of data-parallel training, with DDP or FSDP and its share of the batches."""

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
from benchtrack.models.loaders import Feed
from benchtrack.models.training import Training, same_optimizer
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.job import RankPlace
from benchtrack.workloads.train_fit.variants import ADAMW_8BIT, DDP, FSDP, NOT_PARALLEL, TrainFitSettings

_LOOPBACK_INTERFACE = "lo0" if sys.platform == "darwin" else "lo"
_LOADING_TIMEOUT = datetime.timedelta(hours=1)  # a rank waits so long for the others to load their models
# A collective times out just before the parent would. That tells a rank that hangs from those that wait for it.
_COLLECTIVE_SHARE_OF_TIMEOUT = 0.9
_MAX_REAL_RANKS = 64
_CANNOT_SHARD_8BIT = f"FSDP cannot shard bitsandbytes' 8bit layers; use --quant 4bit, or --parallel {DDP}"
_TORCH_THAT_SHARDS_INTEGERS = "2.13"  # this is the oldest with which 4bit weights were sharded


def backend_of(device: Runtime) -> str:
    return "nccl" if device.kind == "cuda" else "gloo"


def why_impossible(settings: TrainFitSettings, device: Runtime, is_dry_run: bool) -> str | None:
    """Returns why these ranks cannot train, as far as the options and the machine tell."""
    if settings.parallel == FSDP and settings.quant == "8bit":
        return _CANNOT_SHARD_8BIT
    if settings.parallel == FSDP and settings.optimizer == ADAMW_8BIT:
        return f"bitsandbytes' optimizers take no sharded weights; use --parallel {DDP}, or --optimizer adamw"
    if settings.parallel == NOT_PARALLEL or settings.predict or is_dry_run:
        return None
    if device.kind not in ("cpu", "cuda") or sys.platform == "win32":
        return "ranks run on NVIDIA GPUs or the CPU, under Linux or macOS; --predict works anywhere"
    if settings.ranks > _MAX_REAL_RANKS:
        return f"at most {_MAX_REAL_RANKS} ranks are started on one machine; --predict answers for more"
    if device.kind == "cuda":
        gpus = torch.cuda.device_count() - (torch.device(device.name).index or 0)
        if settings.ranks > gpus:
            return f"each rank needs a GPU, and there are {gpus} from {device.name} on; --predict answers for more"
    return None


def has_distributed_sampler(feed: Feed) -> bool:
    return isinstance(getattr(feed.loader, "sampler", None), DistributedSampler)


def _members_of_outermost_lists(module: nn.Module) -> Iterator[nn.Module]:
    is_list = isinstance(module, nn.ModuleList | nn.Sequential)
    for child in module.children():
        if is_list and not isinstance(child, nn.ModuleList | nn.ModuleDict):
            yield child
        else:
            yield from _members_of_outermost_lists(child)


def _fsdp_units(model: nn.Module) -> list[nn.Module]:
    """Returns the modules whose weights FSDP gathers at once, such as a transformer's layers."""
    uses = Counter(id(weight) for _, weight in model.named_parameters(remove_duplicate=False))
    # A weight that two modules share has to be in one unit, which is then the whole model's.
    members = _members_of_outermost_lists(model)
    return [member for member in members if {uses[id(weight)] for weight in member.parameters()} == {1}]


def _shardable_4bit_layers(model: nn.Module) -> list[Any]:
    """Returns bitsandbytes' layers. Raises Unsupported if FSDP cannot shard them."""
    layers = [layer for layer in model.modules() if type(layer).__module__.startswith("bitsandbytes")]
    if any(getattr(layer, "quant_state", None) is None for layer in layers):
        raise Unsupported(_CANNOT_SHARD_8BIT)
    if layers and torch.__version__ < _TORCH_THAT_SHARDS_INTEGERS:
        raise Unsupported(f"FSDP with 4bit weights needs torch {_TORCH_THAT_SHARDS_INTEGERS}; use --parallel {DDP}")
    return layers


def _attach_scales(layer: Any, *unused: Any) -> None:
    """Gives a 4bit layer's scales, which stay whole on each rank, to the weight that FSDP has put in it.

    bitsandbytes would do so in a tensor subclass, which a fake tensor cannot be.
    """
    layer.weight.quant_state = layer.quant_state


class Rank:
    """A rank is this process's place in the training. Without parallel training it is the only one."""

    def __init__(self, settings: TrainFitSettings) -> None:
        self._settings = settings
        self.world_size = settings.ranks
        self._index = 0
        self._device_name = "cpu"
        self._mesh: Any = None
        self._store: Any = None
        self._rendezvous_numbers = itertools.count()

    @property
    def has_process_group(self) -> bool:
        """Tells whether it has joined a real process group. Among fake ranks it has not."""
        return self._store is not None

    def _set_torchrun_variables(self) -> None:
        # A target may read them.
        os.environ.update(RANK=str(self._index), LOCAL_RANK=str(self._index), WORLD_SIZE=str(self.world_size))

    def join(self, place: RankPlace, device: Runtime) -> None:
        """Joins the process group. The ranks meet through a file and talk over loopback, so no port is exposed."""
        self._index = place.index
        self._device_name = device.name
        os.environ.update(GLOO_SOCKET_IFNAME=_LOOPBACK_INTERFACE, NCCL_SOCKET_IFNAME=_LOOPBACK_INTERFACE)
        self._set_torchrun_variables()
        self._store = dist.FileStore(place.rendezvous_file, self.world_size)  # type: ignore[attr-defined]
        self._rendezvous()
        dist.init_process_group(
            backend_of(device),
            timeout=datetime.timedelta(seconds=_COLLECTIVE_SHARE_OF_TIMEOUT * self._settings.timeout),
            world_size=self.world_size,
            rank=self._index,
            store=self._store,
        )
        self._mesh = dist.device_mesh.DeviceMesh.from_group(dist.group.WORLD, device.kind)  # type: ignore[arg-type]

    @contextlib.contextmanager
    def among_fake_ranks(self) -> Iterator[None]:
        """Makes this process the first rank of a group whose collectives do nothing."""
        if self._settings.parallel == NOT_PARALLEL:
            yield
            return
        from torch.testing._internal.distributed.fake_pg import FakeStore

        self._set_torchrun_variables()
        dist.init_process_group("fake", rank=0, world_size=self.world_size, store=FakeStore())
        try:
            self._mesh = dist.device_mesh.init_device_mesh("cpu", (self.world_size,))
            yield
        finally:
            dist.destroy_process_group()

    def _rendezvous(self) -> None:
        """Waits for the other ranks for longer than a collective would, since they may still be loading."""
        if self.has_process_group:
            number = next(self._rendezvous_numbers)
            self._store.set(f"{number}-{self._index}", "here")
            self._store.wait([f"{number}-{index}" for index in range(self.world_size)], _LOADING_TIMEOUT)

    def barrier(self) -> None:
        self.all_sum(0)

    def all_sum(self, *values: float) -> list[float]:
        """Returns each value's sum over the ranks."""
        return self._all_reduce(values, dist.ReduceOp.SUM)

    def all_min(self, value: float) -> float:
        return self._all_reduce((value,), dist.ReduceOp.MIN)[0]

    def _all_reduce(self, values: tuple[float, ...], operation: Any) -> list[float]:
        if not self.has_process_group:
            return list(values)
        tensor = torch.tensor(values, dtype=torch.float64, device=self._device_name)
        dist.all_reduce(tensor, operation)
        return tensor.tolist()

    def split_batches(self, feed: Feed, note: Callable[[str], None]) -> None:
        """Leaves this rank one of each `world_size` batches in a row, as accelerate does."""
        if self.world_size == 1 or has_distributed_sampler(feed):
            return

        def own_places(batches: int) -> list[int]:
            turns = math.ceil(batches / self.world_size)
            return [(turn * self.world_size + self._index) % batches for turn in range(turns)]

        own_batches = feed.in_order(own_places)
        if own_batches is None:
            note("the loader cannot be dealt out, so each rank reads it from its start")
        else:
            feed.loader = own_batches

    def wrap(self, training: Training) -> nn.Module:
        """Applies DDP or FSDP, and returns what to call in the model's place."""
        self._rendezvous()
        if self._settings.parallel == FSDP:
            self._shard(training)
        elif self.has_process_group and self.world_size > 1:  # among fake ranks, `ddp_bucket_bytes` stands for DDP
            # transformers' Trainer looks for unused parameters too. Otherwise one without a gradient ends the training.
            return nn.parallel.DistributedDataParallel(training.model, find_unused_parameters=True)
        return training.model

    def _shard(self, training: Training) -> None:
        from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard

        model = training.model
        packed_layers = _shardable_4bit_layers(model)
        policy = MixedPrecisionPolicy()
        # FSDP would cast a BatchNorm's weights and not its statistics. Autocast alone then does the work.
        has_batch_norm = any(hasattr(layer, "running_mean") for layer in model.modules())
        if self._settings.amp != "none" and not has_batch_norm:
            policy = MixedPrecisionPolicy(getattr(torch, self._settings.amp), reduce_dtype=torch.float32)
        with same_optimizer(training):
            for module in (*_fsdp_units(model), model):
                fully_shard(module, mesh=self._mesh, mp_policy=policy)
        for layer in packed_layers:
            _attach_scales(layer)
            layer.register_forward_pre_hook(_attach_scales)

    def ddp_bucket_bytes(self, model: nn.Module) -> int:
        """Returns the size of DDP's second copy of all gradients, from which it sends them."""
        if self._settings.parallel != DDP or self.world_size == 1:
            return 0
        return sum(weight.nbytes for weight in model.parameters() if weight.requires_grad)
