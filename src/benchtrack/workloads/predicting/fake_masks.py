"""Lets transformers choose its attention mask for fake tensors as it does for real ones.

It cannot read fake values, so it builds a mask to be safe. With a mask, attention takes another kernel.
"""

import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from unittest import mock

import torch

_SKIP_CHECKS = ("_ignore_causal_mask_sdpa", "_ignore_bidirectional_mask_sdpa")


def _without_padding(check: Callable[..., bool]) -> Callable[..., bool]:
    return lambda padding_mask, *rest, **named: check(None, *rest, **named)


@contextlib.contextmanager
def masks_as_for(real_batch: Any) -> Iterator[None]:
    fields = real_batch if isinstance(real_batch, Mapping) else {}
    masking = sys.modules.get("transformers.masking_utils")
    patches: dict[str, Callable[..., Any]] = {}
    if "position_ids" not in fields:  # only those tell where packed sequences begin
        patches["find_packed_sequence_indices"] = lambda position_ids: None
    if torch.is_tensor(mask := fields.get("attention_mask")) and mask.all():
        patches |= {name: _without_padding(getattr(masking, name)) for name in _SKIP_CHECKS if hasattr(masking, name)}
    with contextlib.ExitStack() as stack:
        for name in (name for name in patches if hasattr(masking, name)):
            stack.enter_context(mock.patch.object(masking, name, patches[name]))
        yield
