"""Runs work on tensors that have shapes and no memory, with the kernels of the device that it answers for."""

import contextlib
import logging
from collections.abc import Iterator
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensorMode

from benchtrack.instruments.profiling.attention import note_kernels
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.workloads.predicting import verdict
from benchtrack.workloads.predicting.card_kernels import card_kernels
from benchtrack.workloads.predicting.fake_masks import masks_as_for
from benchtrack.workloads.session import Session

_GROUPED_PRODUCT = torch.ops.aten._grouped_mm.default
_FOR_A_CPU = "it is predicted with a CPU's kernels; for a card, whose attention can need far more, give its --capacity"


class _Mode(FakeTensorMode):
    """The fake product of a mixture of experts takes only bfloat16, and the real one any dtype."""

    def dispatch(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is not _GROUPED_PRODUCT:
            return super().dispatch(func, types, args, kwargs or {})
        left, right = args[:2]
        groups = () if left.ndim != right.ndim else left.shape[:1] if left.ndim == 3 else args[2].shape
        with self:
            return left.new_empty(*groups, left.shape[-2], right.shape[-1])


def new_mode() -> FakeTensorMode:
    # It logs a traceback for each operator that fails, which is then reported anyway.
    logging.getLogger("torch._subclasses.fake_tensor").setLevel(logging.CRITICAL)
    return _Mode(allow_non_fake_inputs=True)


@contextlib.contextmanager
def _kernels(session: Session) -> Iterator[None]:
    findings = session.findings
    if not verdict.is_for_a_card(session):
        findings.config["predicted_for"] = "cpu"
        findings.note(_FOR_A_CPU)
        yield
        return
    findings.config["predicted_for"] = "cuda"
    # Flash attention came with the same cards as bfloat16.
    with card_kernels(has_flash=not session.device.emulates_bfloat16()) as attention:
        yield
    note_kernels(findings, "cuda", sorted(attention))


@contextlib.contextmanager
def fake_work(session: Session, mode: FakeTensorMode, real_batch: Any = None) -> Iterator[None]:
    """Raises Unsupported for work that reads a tensor's values."""
    with _kernels(session), masks_as_for(real_batch), mode:
        try:
            yield
        except Exception as error:
            if not type(error).__module__.startswith("torch"):
                raise
            raise Unsupported(f"the step needs real values, so measure it: {one_line(error, 200)}") from error
