"""Runs a model on fake tensors, which have shapes and no memory, as it would run on the device that is asked about."""

import contextlib
import logging
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from unittest import mock

import torch
from torch._subclasses.fake_tensor import FakeTensorMode

from benchtrack.instruments.profiling.attention import note_kernels
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.workloads.prediction import verdict
from benchtrack.workloads.prediction.kernels import cuda_kernels
from benchtrack.workloads.session import Session

_GROUPED_MM = torch.ops.aten._grouped_mm.default
# With these functions transformers decides that attention needs no mask.
_MASK_CHECKS = ("_ignore_causal_mask_sdpa", "_ignore_bidirectional_mask_sdpa")
_FOR_A_CPU = "it is predicted with a CPU's kernels; for a GPU, whose attention can need far more, give its --capacity"


class _FakeMode(FakeTensorMode):
    """Gives the grouped product of a mixture of experts any dtype. torch's fake one takes only bfloat16."""

    def dispatch(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is not _GROUPED_MM:
            return super().dispatch(func, types, args, kwargs or {})
        left, right = args[:2]
        if left.ndim != right.ndim:
            groups = ()
        elif left.ndim == 3:
            groups = left.shape[:1]
        else:
            groups = args[2].shape  # the offsets of the groups
        with self:
            return left.new_empty(*groups, left.shape[-2], right.shape[-1])


def new_mode() -> FakeTensorMode:
    # torch logs a traceback for each operator that fails, which is then reported anyway.
    logging.getLogger("torch._subclasses.fake_tensor").setLevel(logging.CRITICAL)
    return _FakeMode(allow_non_fake_inputs=True)


def _without_padding(check: Callable[..., bool]) -> Callable[..., bool]:
    return lambda padding_mask, *args, **kwargs: check(None, *args, **kwargs)


@contextlib.contextmanager
def _attention_masks_as_for(real_batch: Any) -> Iterator[None]:
    """Lets transformers choose its attention mask as it would for this batch.

    It cannot read fake values, so it would build a mask to be safe. With a mask, attention takes another kernel.
    """
    fields = real_batch if isinstance(real_batch, Mapping) else {}
    masking = sys.modules.get("transformers.masking_utils")
    padding_mask = fields.get("attention_mask")
    with contextlib.ExitStack() as patches:
        # Only position ids tell where packed sequences begin.
        if "position_ids" not in fields and hasattr(masking, "find_packed_sequence_indices"):
            patches.enter_context(mock.patch.object(masking, "find_packed_sequence_indices", lambda position_ids: None))
        if torch.is_tensor(padding_mask) and padding_mask.all():
            for name in _MASK_CHECKS:
                if hasattr(masking, name):
                    patches.enter_context(mock.patch.object(masking, name, _without_padding(getattr(masking, name))))
        yield


@contextlib.contextmanager
def _device_kernels(session: Session) -> Iterator[None]:
    findings = session.findings
    if not verdict.is_for_gpu(session):
        findings.config.predicted_for = "cpu"
        findings.note(_FOR_A_CPU)
        yield
        return
    findings.config.predicted_for = "cuda"
    # Flash attention came with the same GPUs as bfloat16.
    with cuda_kernels(has_flash=not session.device.emulates_bfloat16()) as attention_kernels:
        yield
    note_kernels(findings, "cuda", sorted(attention_kernels))


@contextlib.contextmanager
def fake_work(session: Session, mode: FakeTensorMode, real_batch: Any = None) -> Iterator[None]:
    """Runs the block on fake tensors, and raises Unsupported if it reads a tensor's values."""
    with _device_kernels(session), _attention_masks_as_for(real_batch), mode:
        try:
            yield
        except Exception as error:
            if not type(error).__module__.startswith("torch"):
                raise
            raise Unsupported(f"the step needs real values, so measure it: {one_line(error, 200)}") from error
