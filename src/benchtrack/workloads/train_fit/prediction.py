"""The peak of a training step, from tensors that have shapes and no memory."""

import copy
import itertools
from dataclasses import replace

import torch
from torch._subclasses.fake_tensor import FakeCopyMode, FakeTensorMode

from benchtrack.instruments.runtime import Runtime
from benchtrack.models import batches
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
        batch = next(iter(training.loader))
    else:
        training = source.build(sizes, device)
        batch = batches.map_tensors(next(batches.endless(training.loader)), mode.from_tensor)
        with FakeCopyMode(mode):
            training = copy.deepcopy(replace(training, loader=()))
    with mode:
        feed = (batches.map_tensors(batch, torch.clone) for _ in itertools.count())
        stepper = Stepper(training, feed, device, source.settings)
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
