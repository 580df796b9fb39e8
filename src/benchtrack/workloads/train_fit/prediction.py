"""The peak of a training step, from tensors that have shapes and no memory."""

import copy
import itertools
from dataclasses import replace

import torch
from torch._subclasses.fake_tensor import FakeCopyMode, FakeTensorMode

from benchtrack.instruments.attention import note_kernels
from benchtrack.instruments.runtime import Runtime
from benchtrack.models import batches
from benchtrack.models.loaders import Counted, Feed
from benchtrack.spec.errors import BenchtrackError, Unsupported, one_line
from benchtrack.workloads.sized_cases import Sizes
from benchtrack.workloads.train_fit.card_kernels import card_kernels
from benchtrack.workloads.train_fit.fake_masks import masks_as_for
from benchtrack.workloads.train_fit.sources import Source
from benchtrack.workloads.train_fit.stepping import Stepper

CONTEXT_MIB = 512
LEFT_OUT = (
    "a prediction counts tensors only. It leaves out the CUDA context (about 0.5 GiB), the kernels' workspaces, "
    "the allocator's fragmentation and other users of the card"
)
_FOR_A_CPU = "it is predicted with a CPU's kernels; for a card, whose attention can need far more, give its --capacity"


def predict(source: Source, sizes: Sizes) -> tuple[dict[str, float], Stepper]:
    """With a card's kernels where it answers for a card, and else with this machine's."""
    device, findings = source.session.device, source.session.findings
    if not (source.settings.capacity or device.kind == "cuda"):
        findings.config["predicted_for"] = "cpu"
        findings.note(_FOR_A_CPU)
        return _fake_steps(source, sizes)
    findings.config["predicted_for"] = "cuda"
    # Flash attention came with the same cards as bfloat16.
    with card_kernels(has_flash=not device.emulates_bfloat16()) as attention:
        found = _fake_steps(source, sizes)
    note_kernels(findings, "cuda", sorted(attention))
    return found


def _fake_steps(source: Source, sizes: Sizes) -> tuple[dict[str, float], Stepper]:
    mode, device = FakeTensorMode(allow_non_fake_inputs=True), Runtime()
    if source.builds_fake:
        with mode:
            training = source.build(sizes, device)
        real_batch, batch, samples = None, next(iter(training.loader)), sizes["batch_size"]
    else:
        training = source.build(sizes, device)
        feed = Feed(training.loader, training.model, sizes["batch_size"])
        real_batch, samples = source.survey(feed).largest or next(iter(feed))
        batch = batches.map_tensors(real_batch, mode.from_tensor)
        with FakeCopyMode(mode):
            training = copy.deepcopy(replace(training, loader=()))
    with masks_as_for(real_batch), mode:
        copies = (Counted(batches.map_tensors(batch, torch.clone), samples) for _ in itertools.count())
        stepper = Stepper(training, Feed(copies, training.model), device, source.settings)
        has_foreach = not isinstance(stepper.optimizer, torch.optim.Adafactor)
        for group in stepper.optimizer.param_groups:
            # What torch would choose on a GPU, which takes more memory than a CPU's loop.
            if has_foreach and group.get("foreach", False) is None and not group.get("fused"):
                group["foreach"] = True
        try:
            stepper.step()
            return stepper.tallied_step(), stepper
        except (Unsupported, BenchtrackError):
            raise
        except Exception as error:
            if not type(error).__module__.startswith("torch"):
                raise
            raise Unsupported(f"the step needs real values, so measure it: {one_line(error, 200)}") from error
