"""One real training step: forward, loss, backward and the optimizer."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch

from benchtrack.instruments.runtime import Runtime
from benchtrack.instruments.tensor_tally import TensorTally
from benchtrack.models import batches
from benchtrack.models.training import Training
from benchtrack.spec.errors import Unsupported
from benchtrack.workloads.train_fit.variants import TrainFitSettings

_PARTS = ("weights", "gradients", "optimizer_state")


def make_optimizer(name: str, model: torch.nn.Module, rate: float = 1e-4, decay: float = 1e-4) -> torch.optim.Optimizer:
    """Without decay on biases and norms. `foreach` is a GPU's default; on everywhere, a CPU can answer for a GPU."""
    trainable = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups = [
        {"params": members, "weight_decay": decay if decays else 0.0}
        for decays in (True, False)
        if (members := [parameter for parameter in trainable if (parameter.ndim > 1) == decays])
    ]
    if not groups:
        raise Unsupported("the model has no trainable parameter")
    if name == "adafactor":
        return torch.optim.Adafactor(groups, lr=rate)
    if name == "sgd":
        return torch.optim.SGD(groups, lr=rate, momentum=0.9, foreach=True)
    return {"adamw": torch.optim.AdamW, "adam": torch.optim.Adam}[name](groups, lr=rate, foreach=True)


class Stepper:
    def __init__(self, training: Training, feed: Iterator[Any], device: Runtime, settings: TrainFitSettings) -> None:
        self.model, self._loss, self._feed, self._device = training.model.train(), training.loss, feed, device
        self._accumulate, self._amp = settings.grad_accum, settings.amp
        self._input_dtype = getattr(torch, settings.dtype) if settings.target and settings.dtype else None
        self.optimizer = training.optimizer or make_optimizer("adamw", self.model)
        if settings.grad_checkpointing:
            try:
                self.model.gradient_checkpointing_enable()  # type: ignore[operator]
            except (AttributeError, ValueError):
                raise Unsupported("--grad-checkpointing needs a model with gradient_checkpointing_enable()") from None
        # From a low scale, since a step that overflows skips the optimizer and would look quick.
        scales = self._amp == "float16" and not settings.predict
        self._scaler = torch.amp.GradScaler(device.kind, init_scale=64.0, enabled=scales)
        self.last_loss = torch.zeros(())
        self.batch_sizes: dict[str, int | None] = {}  # the largest, since a loader's last batch may be short
        workers, each = (getattr(training.loader, name, 0) or 0 for name in ("num_workers", "prefetch_factor"))
        self._prefetched = workers * each

    def _autocast(self) -> contextlib.AbstractContextManager[Any]:
        if self._amp == "none":
            return contextlib.nullcontext()
        return torch.autocast(self._device.kind, getattr(torch, self._amp))

    def _gradients(self) -> list[torch.Tensor | None]:
        return [parameter.grad for parameter in self.model.parameters()]

    def _state(self) -> list[torch.Tensor]:
        return batches.tensors_in(list(self.optimizer.state.values()))

    def step(self, tally: TensorTally | None = None) -> dict[str, float]:
        now, waited, moved = self._device.now, 0.0, 0.0
        start, samples = now(), 0
        for _ in range(self._accumulate):
            asked = now()
            batch = next(self._feed)
            got = now()
            batch = batches.to_device(batch, self._device.name, self._input_dtype)
            waited, moved = waited + got - asked, moved + now() - got
            samples += (count := batches.samples_in(batch) or 0)
            for name, size in (("samples", count), ("tokens", batches.tokens_in(batch))):
                self.batch_sizes[name] = max(self.batch_sizes.get(name) or 0, size or 0) or None
            with self._autocast():
                loss = batches.loss_of(self.model, self._loss, batch)
            self._scaler.scale(loss / self._accumulate).backward()
            self.last_loss = loss.detach()
        if tally:
            tally.new_kind = "the optimizer's temporaries"
        self._scaler.step(self.optimizer)
        self._scaler.update()
        if tally:
            tally.count(self._gradients(), "gradients")
            tally.count(self._state(), "optimizer_state")
        self.optimizer.zero_grad(set_to_none=True)
        step_ms = now() - start - waited - moved
        return {"step_ms": step_ms, "data_wait_ms": waited, "data_move_ms": moved, "samples_per_step": samples}

    def drain_loader(self) -> None:
        """What its workers made during a slow warm-up would hide that they cannot keep up."""
        if self._prefetched:
            for _ in range(self._prefetched):
                next(self._feed)
            self.step()

    def tallied_step(self) -> dict[str, float]:
        """The MiB of its tensors. Take another step before it, which makes the optimizer's state."""
        tally = TensorTally(self._device.kind)
        tally.count([*self.model.parameters(), *self.model.buffers()], "weights")
        tally.count(self._state(), "optimizer_state")
        with tally:
            self.step(tally)
        parts = {f"{part}_mib": tally.peak_of_mib(part) for part in _PARTS}
        return parts | {"activations_mib": tally.peak_of_mib(None), "peak_mib": tally.peak_mib()}
