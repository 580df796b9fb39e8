"""This module finds the bytes, the FLOPs and the overhead of a generation, from its first few steps."""

import contextlib
import itertools
import math
import re
import statistics
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn
from torch.utils._python_dispatch import TorchDispatchMode
from transformers import DynamicCache

from benchtrack.engines.engine import PHASE_TIME_METRICS
from benchtrack.instruments.profiling.overhead import overhead_by_phase
from benchtrack.instruments.roofline.counting import PassCount, counting_passes
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.results.roofline import Work

# This generates that many tokens, and calls its second argument after each step.
Generate = Callable[[int, Callable[[], None]], object]

_OVERHEAD_TOKENS = 4  # a prefill and three steps of decoding
_COUNTED_STEPS = 2  # these show what a step needs, and how that grows with the KV cache
_COUNTED_STEPS_WITH_EXPERTS = 16  # the sequences of a batch share more or fewer experts from step to step
# Between two prompts that are this far apart in length, a straight line misses attention's square by at most 4%.
_LENGTH_RATIO = 1.5
_COUNTS = ("flops", "moved_bytes", "weight_bytes")  # the fields of `Work` that are counted
_LINEAR_LAYERS = (torch.ops.aten.mm.default, torch.ops.aten.addmm.default)


class Shape(NamedTuple):
    """This is the size of a batch of prompts."""

    sequences: int
    length: int  # with padding, which is computed too


class _ZeroProducts(TorchDispatchMode):
    supports_higher_order_operators = True

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if operator in _LINEAR_LAYERS and not types:
            left, right = args[-2:]
            return left.new_zeros(len(left), right.shape[1])
        return operator(*args, **(kwargs or {}))


def has_experts(model: nn.Module) -> bool:
    names = (f"{name} {type(module).__name__}" for name, module in model.named_modules())
    return any(re.search("expert|moe|rout", name, re.IGNORECASE) for name in names)


def without_arithmetic(model: nn.Module) -> contextlib.AbstractContextManager[Any]:
    """Makes linear layers return zeros, for a pass of which only the operators and their shapes are wanted.

    That saves a CPU seconds. A model with experts computes as always, since its values choose its operators.
    """
    is_on_cpu = all(weight.is_cpu for weight in model.parameters())
    return _ZeroProducts() if is_on_cpu and not has_experts(model) else contextlib.nullcontext()


@contextlib.contextmanager
def _with_dynamic_cache(model: Any) -> Iterator[None]:
    """Puts a static cache aside. It attends over positions that are still empty, which the model does not need."""
    config = model.generation_config
    cache = config.cache_implementation
    disable_compile = config.disable_compile
    config.cache_implementation = None
    config.disable_compile = True
    try:
        yield
    finally:
        config.cache_implementation = cache
        config.disable_compile = disable_compile


def _attended_positions(model: Any, lengths: range) -> list[int]:
    """Returns for each length how many positions all layers together attend to. A sliding window stops growing."""
    layers = DynamicCache(config=model.config.get_text_config(decoder=True)).layers
    windows = [getattr(layer, "sliding_window", None) for layer in layers if hasattr(layer, "keys")] or [None]
    return [sum(min(length, window or length) for window in windows) for length in lengths]


def _sum_over_steps(counted: Sequence[int], positions: Sequence[int]) -> float:
    """Returns the sum of a figure over all steps, from the first few. It grows with the positions that a step sees."""
    last = len(counted) - 1
    added_positions = positions[last] - positions[0]
    per_position = (counted[last] - counted[0]) / added_positions if added_positions else 0
    return sum(counted) + sum(counted[last] + per_position * (seen - positions[last]) for seen in positions[last + 1 :])


def _prefill_work(passes: Sequence[PassCount]) -> Work:
    largest = max(passes, key=lambda count: count.weight_bytes)
    flops = sum(count.flops for count in passes)
    moved_bytes = sum(count.moved_bytes for count in passes)
    work = Work(PHASE_TIME_METRICS["prefill"], largest.dtype, flops, moved_bytes, largest.weight_bytes)
    return replace(work, operator_calls=sum(count.operator_calls for count in passes))


def _decode_work(counted: Sequence[PassCount], positions: Sequence[int]) -> Work:
    """Returns the work of all steps. Their outputs are left out: those are copies of a cache that grows by one row."""
    weight_bytes = statistics.fmean(count.weight_bytes for count in counted)
    state_bytes = _sum_over_steps([count.state_bytes for count in counted], positions)
    flops = _sum_over_steps([count.flops for count in counted], positions)
    moved_bytes = weight_bytes * len(positions) + state_bytes
    work = Work(PHASE_TIME_METRICS["decode"], counted[0].dtype, round(flops), round(moved_bytes), round(weight_bytes))
    return replace(work, operator_calls=counted[0].operator_calls)


def count_generation(model: Any, generate: Generate, shape: Shape, new_tokens: int) -> dict[str, Work]:
    """Returns the work of each phase of one batch. `shape` is that of the decoder's prompts."""
    steps = _COUNTED_STEPS_WITH_EXPERTS if shape.sequences > 1 and has_experts(model) else _COUNTED_STEPS
    counted_tokens = min(1 + steps, new_tokens)
    passes: list[PassCount] = []
    with _with_dynamic_cache(model), without_arithmetic(model), counting_passes(model) as counter:
        generate(counted_tokens, lambda: passes.append(counter.end_pass()))
    work = {"prefill": _prefill_work(passes[:1])}
    if decoded := passes[1:counted_tokens]:
        positions = _attended_positions(model, range(shape.length + 1, shape.length + new_tokens))
        work["decode"] = _decode_work(decoded, positions)
    return work


def count_speculation(models: Sequence[nn.Module], generate: Generate, new_tokens: int) -> dict[str, Work]:
    """Counts every pass of the model and of its draft, since their number depends on what is accepted."""
    passes: list[PassCount] = []
    step_ends: list[int] = []  # the number of passes up to the end of each step
    with counting_passes(nn.ModuleList(models)) as counter, contextlib.ExitStack() as hooks:
        for model in models:
            hooks.enter_context(model.register_forward_hook(lambda *call: passes.append(counter.end_pass())))
        generate(new_tokens, lambda: step_ends.append(len(passes)))
    prefill = _prefill_work(passes[: step_ends[0]])
    decoded = passes[step_ends[0] :]
    decode = replace(
        prefill,
        time_metric=PHASE_TIME_METRICS["decode"],
        flops=sum(count.flops for count in decoded),
        moved_bytes=sum(count.weight_bytes + count.state_bytes for count in decoded),
    )
    return {"prefill": prefill, "decode": decode}


def profiled_calls(counted: Mapping[str, Work]) -> float:
    """Returns about how many operators `overhead_shares` will call."""
    steps = {"prefill": 1, "decode": _OVERHEAD_TOKENS - 1}
    return sum(steps[phase] * (work.operator_calls or 0) for phase, work in counted.items())


def overhead_shares(generate: Generate, new_tokens: int, device: Runtime) -> dict[str, float]:
    """Returns the overhead's share of each phase, with the model compiled or not as in the samples."""

    def run(begin: Callable[[str | None], None]) -> None:
        begin("prefill")
        generate(min(_OVERHEAD_TOKENS, new_tokens), lambda: begin("decode"))

    return overhead_by_phase(run, device)


def shapes_to_count(shapes: Sequence[Shape]) -> list[Shape]:
    """Returns a few of the batches' shapes, in order, such that each of the others lies between two that are close."""
    chosen = []
    for sequences in sorted({shape.sequences for shape in shapes}):
        lengths = sorted({shape.length for shape in shapes if shape.sequences == sequences})
        kept = lengths[:1]
        for length, following in itertools.pairwise([*lengths[1:], math.inf]):
            if following > _LENGTH_RATIO * kept[-1]:
                kept.append(int(length))
        chosen += [Shape(sequences, length) for length in kept]
    return chosen


def mean_work(works: Sequence[Work]) -> Work:
    counts: dict[str, Any] = {name: round(statistics.fmean(getattr(work, name) for work in works)) for name in _COUNTS}
    return replace(works[0], **counts)


def interpolate(counted: Mapping[Shape, Work], shape: Shape) -> Work:
    """Returns the work of a batch, from that of the `shapes_to_count`."""
    alike = {known.length: work for known, work in counted.items() if known.sequences == shape.sequences}
    counts: dict[str, Any] = {
        name: np.interp(shape.length, list(alike), [getattr(work, name) for work in alike.values()]) for name in _COUNTS
    }
    return replace(alike[max(alike)], **counts)
