"""Takes training steps: forward, loss, backward and the optimizer."""

import contextlib
import inspect
import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import torch
from torch._subclasses.fake_tensor import unset_fake_temporarily

from benchtrack.instruments.memory.tensor_tally import TensorTally, Workspace
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import adapters, batches, weights
from benchtrack.models.loaders import Counted, Feed, values_in
from benchtrack.models.training import Training
from benchtrack.portable.tensors import tensors_in, to_device
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.values import MIB
from benchtrack.workloads.train_fit.chunked_loss import chunking, vocabulary_head
from benchtrack.workloads.train_fit.metrics import MemoryBreakdown, StepFigures
from benchtrack.workloads.train_fit.parallel import Rank
from benchtrack.workloads.train_fit.variants import (
    ADAMW,
    ADAMW_8BIT,
    ADAMW_FUSED,
    CHUNKED_LOSS,
    NOT_PARALLEL,
    TrainFitSettings,
)

DEFAULT_OPTIMIZER = ADAMW
_LEARNING_RATE = 1e-4
_ADAPTER_LEARNING_RATE = 1e-3  # with less, rounding to bfloat16 hides the first steps of a new adapter
_WEIGHT_DECAY = 1e-4
_TRIES_FOR_TYPICAL_BATCH = 4  # the next batch may be the short one that ends an epoch
_INITIAL_LOSS_SCALE = 64.0  # it is low, since a step that overflows skips the optimizer and would look quick


def make_optimizer(name: str, model: torch.nn.Module, learning_rate: float) -> torch.optim.Optimizer:
    """Makes the optimizer of --optimizer, without weight decay on biases and norms."""
    trainable = [parameter for parameter in model.parameters() if parameter.requires_grad]
    if not trainable:
        raise Unsupported("the model has no trainable parameter")
    matrices = {"params": [parameter for parameter in trainable if parameter.ndim > 1], "weight_decay": _WEIGHT_DECAY}
    vectors = {"params": [parameter for parameter in trainable if parameter.ndim <= 1], "weight_decay": 0.0}
    groups = [group for group in (matrices, vectors) if group["params"]]
    if name == ADAMW_8BIT:
        from bitsandbytes.optim import AdamW8bit

        with unset_fake_temporarily():  # it computes its tables, also for a prediction
            return AdamW8bit(groups, lr=learning_rate)
    if name == "adafactor":
        return torch.optim.Adafactor(groups, lr=learning_rate)
    if name == ADAMW_FUSED:
        return torch.optim.AdamW(groups, lr=learning_rate, fused=True)
    # `foreach` is the default on a GPU. With it on everywhere, a CPU can answer for a GPU.
    if name == "sgd":
        return torch.optim.SGD(groups, lr=learning_rate, momentum=0.9, foreach=True)
    if name == "adam":
        return torch.optim.Adam(groups, lr=learning_rate, foreach=True)
    return torch.optim.AdamW(groups, lr=learning_rate, foreach=True)


def _needs_closure(optimizer: torch.optim.Optimizer) -> bool:
    closure = inspect.signature(optimizer.step).parameters.get("closure")
    return closure is not None and closure.default is closure.empty


def _enable_checkpointing(model: Any) -> None:
    try:
        model.gradient_checkpointing_enable()
    except (AttributeError, ValueError):
        raise Unsupported("--grad-checkpointing needs a model with gradient_checkpointing_enable()") from None


def _prefetched_batches(loader: Any) -> int:
    workers = getattr(loader, "num_workers", None) or 0
    return workers * (getattr(loader, "prefetch_factor", None) or 0)


@contextlib.contextmanager
def _counting_logits(tally: TensorTally, head: Any) -> Iterator[None]:
    """Gives the kind "loss" to the tensors that are as wide as the vocabulary, from the head to its backward pass."""

    def kind_of(tensor: torch.Tensor) -> str | None:
        return "loss" if tensor.shape[-1:] == (head.out_features,) and tally.new_kind is None else None

    def stop(gradient: torch.Tensor) -> None:
        tally.kind_of_result = None

    def start(layer: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        tally.kind_of_result = kind_of
        if inputs and inputs[0].requires_grad:
            inputs[0].register_hook(stop)

    with head.register_forward_pre_hook(start) if head else contextlib.nullcontext():
        yield


class Trainer:
    def __init__(self, training: Training, feed: Feed, device: Runtime, settings: TrainFitSettings, rank: Rank) -> None:
        self.model = training.model
        self._loss = training.loss
        self._feed = feed
        self._batches = iter(feed)
        self._prefetched_batches = _prefetched_batches(training.loader)
        self._batch_sizes: Counter[int] = Counter()  # how many of the feed's batches had each number of values
        self._device = device
        self._grad_accum = settings.grad_accum
        self._amp = settings.amp
        self._input_dtype = getattr(torch, settings.dtype) if settings.target and settings.dtype else None
        self._is_parallel = settings.parallel != NOT_PARALLEL
        self._chunks_loss = settings.loss == CHUNKED_LOSS
        if self._chunks_loss and self._is_parallel and training.loss:
            raise Unsupported("with ranks, --loss chunked needs the model's own loss, which DDP and FSDP follow")

        batches.set_training(self.model, True)
        self._wrapped_model = rank.wrap(training)
        self._bucket_bytes = rank.ddp_bucket_bytes(self.model)
        # The optimizer is made after the wrapping, since FSDP replaces the parameters.
        self.optimizer = training.optimizer or self._make_optimizer(settings.optimizer or DEFAULT_OPTIMIZER)
        self.needs_closure = _needs_closure(self.optimizer)
        self._check_optimizer()
        if settings.grad_checkpointing:
            _enable_checkpointing(self.model)
        scales_loss = self._amp == "float16" and not settings.predict and not self.needs_closure
        self._scaler = torch.amp.GradScaler(device.kind, init_scale=_INITIAL_LOSS_SCALE, enabled=scales_loss)

        self.last_loss = torch.zeros(())
        # This note names the parameters that `memory_breakdown` found without a gradient.
        self.gradient_note: str | None = None
        # These are the largest so far, since a loader's last batch may be short.
        self.samples_per_batch: int | None = None
        self.tokens_per_batch: int | None = None

    def _make_optimizer(self, name: str) -> torch.optim.Optimizer:
        learning_rate = _ADAPTER_LEARNING_RATE if adapters.adapted_layers(self.model) else _LEARNING_RATE
        return make_optimizer(name, self.model, learning_rate)

    def _check_optimizer(self) -> None:
        if self.needs_closure and self._is_parallel:
            raise Unsupported("an optimizer with a closure decides by its own rank's loss, so the ranks would part")
        has_sparse_gradients = any(getattr(layer, "sparse", None) is True for layer in self.model.modules())
        if has_sparse_gradients and isinstance(self.optimizer, torch.optim.Adam | torch.optim.AdamW):
            raise Unsupported("Adam takes no sparse gradients; give --optimizer sgd, or the target's own `optimizer`")

    def _autocast(self) -> contextlib.AbstractContextManager[Any]:
        if self._amp == "none":
            return contextlib.nullcontext()
        return torch.autocast(self._device.kind, getattr(torch, self._amp))

    def _gradient_sync(self, is_last_batch: bool) -> contextlib.AbstractContextManager[Any]:
        """Lets DDP send the gradients once a step. FSDP does after each batch, or it would have to keep them whole."""
        if isinstance(self._wrapped_model, torch.nn.parallel.DistributedDataParallel) and not is_last_batch:
            return self._wrapped_model.no_sync()
        return contextlib.nullcontext()

    def _optimizer_state(self) -> list[torch.Tensor]:
        return tensors_in(list(self.optimizer.state.values()))

    def next_batch(self) -> Counted:
        return next(self._batches)

    def typical_batch(self) -> Counted:
        """Returns a batch of the size that most steps so far had throughout. Raises Unsupported if there is none."""
        usual_size, usual_batches = self._batch_sizes.most_common(1)[0]
        steps = self._batch_sizes.total() / self._grad_accum
        if self._batch_sizes.total() - usual_batches >= steps / 2:
            raise Unsupported("the batches differ in size, so no one step stands for all")
        for counted in itertools.islice(self._batches, _TRIES_FOR_TYPICAL_BATCH):
            if values_in(counted.batch) == usual_size:
                return counted
        raise Unsupported("the loader gave no further batch of the usual size")

    def _load_batch(self, given: Counted | None, figures: StepFigures) -> Any:
        """Returns the batch on the device. What that took moves from the step's time to the data's."""
        now = self._device.now
        asked_at = now()
        batch, samples = given or next(self._batches)
        received_at = now()
        if samples:
            self.samples_per_batch = max(samples, self.samples_per_batch or 0)
        if tokens := self._feed.tokens_in(batch):
            self.tokens_per_batch = max(tokens, self.tokens_per_batch or 0)
        if given is None:
            self._batch_sizes[values_in(batch)] += 1
        counted_at = now()
        batch = to_device(batch, self._device.name, self._input_dtype)
        moved_at = now()
        figures.data_wait_ms += received_at - asked_at
        figures.data_move_ms += moved_at - counted_at
        figures.step_ms -= moved_at - asked_at
        figures.samples_per_step += math.nan if samples is None else samples
        return batch

    def _forward_backward(self, step_batches: Iterable[Any]) -> torch.Tensor:
        total_loss: Any = 0
        for number, batch in enumerate(step_batches, start=1):
            with self._gradient_sync(is_last_batch=number == self._grad_accum):
                with self._autocast(), chunking(self.model) if self._chunks_loss else contextlib.nullcontext():
                    loss = batches.loss_of(self._wrapped_model, self._loss, batch) / self._grad_accum
                self._scaler.scale(loss).backward()
            total_loss = total_loss + loss.detach()
        self.last_loss = total_loss
        return total_loss

    def _step_with_closure(self, step_batches: list[Any]) -> None:
        """Steps an optimizer such as LBFGS, which goes over the same batches several times."""

        def closure() -> Any:
            self.optimizer.zero_grad()
            return self._forward_backward(step_batches)

        self.optimizer.step(closure)

    def step(self, batch: Counted | None = None, tally: TensorTally | None = None) -> StepFigures:
        """Takes one step, on `batch` or else on the feed's next batches."""
        figures = StepFigures()
        started_at = self._device.now()
        step_batches = (self._load_batch(batch, figures) for _ in range(self._grad_accum))
        if self.needs_closure:
            held_batches = list(step_batches)
            self._step_with_closure(held_batches)
        else:
            self._forward_backward(step_batches)
            if tally:
                tally.new_kind = "optimizer_temporaries"
            self._scaler.step(self.optimizer)
            self._scaler.update()
        if tally:
            tally.count([parameter.grad for parameter in self.model.parameters()], "gradients")
            tally.count(self._optimizer_state(), "optimizer_state")
            self.gradient_note = batches.without_gradient(self.model)
        self.optimizer.zero_grad(set_to_none=True)
        figures.step_ms += self._device.now() - started_at
        return figures

    def drain_loader(self) -> None:
        """Drops what the loader's workers made during a slow warm-up, which would hide that they cannot keep up."""
        if self._prefetched_batches:
            for _ in range(self._prefetched_batches):
                next(self._batches)
            self.step()

    def memory_breakdown(self, batch: Counted | None = None, workspace: Workspace | None = None) -> MemoryBreakdown:
        """Takes a step while it follows the tensors."""
        tally = TensorTally(self._device.kind, workspace)
        tally.count([*weights.all_weights(self.model), *self.model.buffers()], "weights")
        tally.count(self._optimizer_state(), "optimizer_state")
        tally.hold(self._bucket_bytes, "parallel_buffers")
        with tally.following_resizes("parallel_buffers"), _counting_logits(tally, vocabulary_head(self.model)), tally:
            self.step(batch, tally)
        tally.hold_from_the_start("optimizer_state")  # this step may have created it, and all later ones start with it
        return MemoryBreakdown(
            weights_mib=tally.peak_of_mib("weights"),
            gradients_mib=tally.peak_of_mib("gradients"),
            optimizer_state_mib=tally.peak_of_mib("optimizer_state"),
            optimizer_temporaries_mib=tally.peak_of_mib("optimizer_temporaries"),
            parallel_buffers_mib=tally.peak_of_mib("parallel_buffers") if self._is_parallel else None,
            activations_mib=tally.peak_of_mib(None, "loss"),
            loss_mib=tally.peak_of_mib("loss") or None,
            peak_mib=tally.peak_mib(),
        )

    def resident_mib(self, breakdown: MemoryBreakdown) -> float:
        """Returns the size of the tensors that stay between two steps."""
        return breakdown.weights_mib + breakdown.optimizer_state_mib + self._bucket_bytes / MIB
