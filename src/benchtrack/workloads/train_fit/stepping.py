"""One real training step: forward, loss, backward and the optimizer."""

import contextlib
import inspect
import math
from collections.abc import Iterable, Mapping
from typing import Any

import torch
from torch._subclasses.fake_tensor import unset_fake_temporarily

from benchtrack.instruments.memory.tensor_tally import TensorTally, Workspace
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import adapters, batches, weights
from benchtrack.models.loaders import Counted, Feed
from benchtrack.models.training import Training
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.values import MIB
from benchtrack.workloads.train_fit.parallel import Rank
from benchtrack.workloads.train_fit.variants import ADAMW_8BIT, NOT_PARALLEL, TrainFitSettings

_PARTS = ("weights", "gradients", "optimizer_state", "optimizer_temporaries")
_RATE, _ADAPTER_RATE = 1e-4, 1e-3  # with less, rounding to bfloat16 hides the first steps of a new adapter
_WEIGHT_DECAY = 1e-4
_BUFFERS = "parallel_buffers"


def make_optimizer(name: str, model: torch.nn.Module, rate: float) -> torch.optim.Optimizer:
    """Without decay on biases and norms. `foreach` is a GPU's default; on everywhere, a CPU can answer for a GPU."""
    trainable = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups = [
        {"params": members, "weight_decay": _WEIGHT_DECAY if decays else 0.0}
        for decays in (True, False)
        if (members := [parameter for parameter in trainable if (parameter.ndim > 1) == decays])
    ]
    if not groups:
        raise Unsupported("the model has no trainable parameter")
    if name == ADAMW_8BIT:
        from bitsandbytes.optim import AdamW8bit

        with unset_fake_temporarily():  # it computes its tables, also for a prediction
            return AdamW8bit(groups, lr=rate)
    if name == "adafactor":
        return torch.optim.Adafactor(groups, lr=rate)
    if name == "sgd":
        return torch.optim.SGD(groups, lr=rate, momentum=0.9, foreach=True)
    return {"adamw": torch.optim.AdamW, "adam": torch.optim.Adam}[name](groups, lr=rate, foreach=True)


class Stepper:
    def __init__(self, training: Training, feed: Feed, device: Runtime, settings: TrainFitSettings, rank: Rank) -> None:
        self.model, self._loss, self._feed, self._device = training.model, training.loss, feed, device
        self._batches = iter(feed)
        batches.set_training(self.model, True)
        self._accumulate, self._amp = settings.grad_accum, settings.amp
        self._input_dtype = getattr(torch, settings.dtype) if settings.target and settings.dtype else None
        self._is_parallel = settings.parallel != NOT_PARALLEL
        self._wrapped = rank.wrap(training)
        self._bucket_bytes = rank.bucket_bytes(self.model)
        rate = _ADAPTER_RATE if adapters.adapted_layers(self.model) else _RATE
        self.optimizer = training.optimizer or make_optimizer(settings.optimizer or "adamw", self.model, rate)
        closure = inspect.signature(self.optimizer.step).parameters.get("closure")
        self.needs_closure = closure is not None and closure.default is closure.empty
        if self.needs_closure and self._is_parallel:
            raise Unsupported("an optimizer with a closure decides by its own rank's loss, so the ranks would part")
        has_sparse_gradients = any(getattr(layer, "sparse", None) is True for layer in self.model.modules())
        if has_sparse_gradients and isinstance(self.optimizer, torch.optim.Adam | torch.optim.AdamW):
            raise Unsupported("Adam takes no sparse gradients; give --optimizer sgd, or the target's own `optimizer`")
        if settings.grad_checkpointing:
            try:
                self.model.gradient_checkpointing_enable()  # type: ignore[operator]
            except (AttributeError, ValueError):
                raise Unsupported("--grad-checkpointing needs a model with gradient_checkpointing_enable()") from None
        # From a low scale, since a step that overflows skips the optimizer and would look quick.
        scales = self._amp == "float16" and not settings.predict and not self.needs_closure
        self._scaler = torch.amp.GradScaler(device.kind, init_scale=64.0, enabled=scales)
        self.last_loss = torch.zeros(())
        self.gradient_note: str | None = None  # from a tallied step
        self.batch_sizes: dict[str, int | None] = {}  # the largest, since a loader's last batch may be short
        workers, each = (getattr(training.loader, name, 0) or 0 for name in ("num_workers", "prefetch_factor"))
        self._prefetched = workers * each

    def _autocast(self) -> contextlib.AbstractContextManager[Any]:
        if self._amp == "none":
            return contextlib.nullcontext()
        return torch.autocast(self._device.kind, getattr(torch, self._amp))

    def _sending(self, is_last: bool) -> contextlib.AbstractContextManager[Any]:
        """DDP sends the gradients once a step. FSDP does after each batch, or it would have to keep them whole."""
        if isinstance(self._wrapped, torch.nn.parallel.DistributedDataParallel) and not is_last:
            return self._wrapped.no_sync()
        return contextlib.nullcontext()

    def _gradients(self) -> list[torch.Tensor | None]:
        return [parameter.grad for parameter in self.model.parameters()]

    def _state(self) -> list[torch.Tensor]:
        return batches.tensors_in(list(self.optimizer.state.values()))

    def _next_batch(self, given: Counted | None, figures: dict[str, float]) -> Any:
        """On the device. Adds what it took to `figures`."""
        now = self._device.now
        asked = now()
        batch, samples = given or next(self._batches)
        got = now()
        for name, size in (("samples", samples), ("tokens", self._feed.tokens_in(batch))):
            self.batch_sizes[name] = max(self.batch_sizes.get(name) or 0, size or 0) or None
        counted = now()
        batch = batches.to_device(batch, self._device.name, self._input_dtype)
        figures["data_move_ms"] += (moved := now()) - counted
        figures["data_wait_ms"] += got - asked
        figures["step_ms"] -= moved - asked
        figures["samples_per_step"] += math.nan if samples is None else samples  # and so left out
        return batch

    def _backward(self, step_batches: Iterable[Any]) -> torch.Tensor:
        total: Any = 0
        for number, batch in enumerate(step_batches, start=1):
            with self._sending(is_last=number == self._accumulate):
                with self._autocast():
                    loss = batches.loss_of(self._wrapped, self._loss, batch) / self._accumulate
                self._scaler.scale(loss).backward()
            total = total + loss.detach()
        self.last_loss = total
        return total

    def step(self, batch: Counted | None = None, tally: TensorTally | None = None) -> dict[str, float]:
        """On `batch`, or else on the feed's next."""
        figures = dict.fromkeys(("step_ms", "data_wait_ms", "data_move_ms", "samples_per_step"), 0.0)
        start = self._device.now()
        step_batches = (self._next_batch(batch, figures) for _ in range(self._accumulate))
        if self.needs_closure:  # as LBFGS does, which goes over the same batches several times
            held = list(step_batches)
            self.optimizer.step(lambda: self.optimizer.zero_grad() or self._backward(held))  # type: ignore
        else:
            self._backward(step_batches)
            if tally:
                tally.new_kind = "optimizer_temporaries"
            self._scaler.step(self.optimizer)
            self._scaler.update()
        if tally:
            tally.count(self._gradients(), "gradients")
            tally.count(self._state(), "optimizer_state")
            self.gradient_note = batches.without_gradient(self.model)
        self.optimizer.zero_grad(set_to_none=True)
        figures["step_ms"] += self._device.now() - start
        return figures

    def drain_loader(self) -> None:
        """What its workers made during a slow warm-up would hide that they cannot keep up."""
        if self._prefetched:
            for _ in range(self._prefetched):
                next(self._batches)
            self.step()

    def next_batch(self) -> Counted:
        return next(self._batches)

    def tallied_step(self, batch: Counted | None = None, workspace: Workspace | None = None) -> dict[str, float]:
        """The MiB of a step's tensors. The optimizer's state counts from the start, even if this step creates it."""
        tally = TensorTally(self._device.kind, workspace)
        tally.count([*weights.all_weights(self.model), *self.model.buffers()], "weights")
        tally.count(self._state(), "optimizer_state")
        tally.hold(self._bucket_bytes, _BUFFERS)
        with tally.following_resizes(_BUFFERS), tally:
            self.step(batch, tally)
        tally.hold_from_the_start("optimizer_state")
        parts = {f"{part}_mib": tally.peak_of_mib(part) for part in _PARTS}
        if self._is_parallel:
            parts[f"{_BUFFERS}_mib"] = tally.peak_of_mib(_BUFFERS)
        return parts | {"activations_mib": tally.peak_of_mib(None), "peak_mib": tally.peak_mib()}

    def held_mib(self, parts: Mapping[str, float]) -> float:
        """Between two steps, given the parts of a tallied one."""
        return parts["weights_mib"] + parts["optimizer_state_mib"] + self._bucket_bytes / MIB
