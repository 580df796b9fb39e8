"""The peak of a training step, from tensors that have shapes and no memory."""

import copy
import itertools
from dataclasses import replace

import torch
from torch._subclasses.fake_tensor import FakeCopyMode, FakeTensorMode

from benchtrack.instruments.runtime import Runtime
from benchtrack.models import batches
from benchtrack.models.loaders import Counted, Feed
from benchtrack.spec.errors import BenchtrackError, Unsupported, one_line
from benchtrack.workloads.sized_cases import Sizes
from benchtrack.workloads.train_fit.sources import Source
from benchtrack.workloads.train_fit.stepping import Stepper

CONTEXT_MIB = 512
LEFT_OUT = (
    "a prediction counts tensors only. It leaves out the CUDA context (about 0.5 GiB), the kernels' workspaces, "
    "the allocator's fragmentation and other users of the card"
)


def predict(source: Source, sizes: Sizes) -> tuple[dict[str, float], Stepper]:
    mode, device = FakeTensorMode(allow_non_fake_inputs=True), Runtime()
    if source.builds_fake:
        with mode:
            training = source.build(sizes, device)
        batch, samples = next(iter(training.loader)), sizes["batch_size"]
    else:
        training = source.build(sizes, device)
        feed = Feed(training.loader, training.model, sizes["batch_size"])
        batch, samples = source.survey(feed).largest or next(iter(feed))
        batch = batches.map_tensors(batch, mode.from_tensor)
        with FakeCopyMode(mode):
            training = copy.deepcopy(replace(training, loader=()))
    with mode:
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
