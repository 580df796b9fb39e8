"""Counts the floating-point operations of matrix products, convolutions and attention."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch.utils.flop_counter import FlopCounterMode


def _attention(query: Sequence[int], key: Sequence[int], value: Sequence[int], *rest: Any, **named: Any) -> int:
    """Two products over the whole square, causal or not, as torch counts it on a GPU."""
    batch, heads, length, width = query
    return 2 * batch * heads * length * key[2] * (width + value[3])


def _attention_backward(gradient: Sequence[int], *shapes: Any, **named: Any) -> int:
    """Four products. The fifth, with which a fused kernel recomputes the scores, is no work of the model's."""
    return 2 * _attention(*shapes)


@contextlib.contextmanager
def _unfused(model: torch.nn.Module | None) -> Iterator[None]:
    """The counter cannot see into the fused kernels of torch's own transformer and recurrent layers."""
    backends: Any = torch.backends
    before = backends.mha.get_fastpath_enabled(), backends.mkldnn.enabled, backends.cudnn.enabled
    backends.mha.set_fastpath_enabled(False)
    if model is not None and any(isinstance(layer, torch.nn.RNNBase) for layer in model.modules()):
        backends.mkldnn.enabled = backends.cudnn.enabled = False
    try:
        yield
    finally:
        backends.mha.set_fastpath_enabled(before[0])
        backends.mkldnn.enabled, backends.cudnn.enabled = before[1:]


def count_flops(work: Callable[[], object], model: torch.nn.Module | None = None) -> int:
    # torch counts a CPU's fused attention as nothing, and refuses fewer KV heads than heads.
    mapping: dict[Any, Any] = {}
    for kernel in ("flash_attention_for_cpu", "flash_attention", "efficient_attention", "cudnn_attention"):
        mapping[getattr(torch.ops.aten, f"_scaled_dot_product_{kernel}")] = _attention
        mapping[getattr(torch.ops.aten, f"_scaled_dot_product_{kernel}_backward")] = _attention_backward
    with _unfused(model), FlopCounterMode(display=False, custom_mapping=mapping) as counter:
        work()
    return counter.get_total_flops()
